//! Shapes text, and gives each glyph that is used an image of its own.

use glam::Vec2;
use kosa_core::assets::{Assets, Fault};
use kosa_core::draw::{Image, SpriteId};
use std::collections::HashMap;
use std::sync::Arc;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::{Join, Stroke};
use swash::{FontRef, GlyphId};

/// Glyphs are drawn twice as fine as they are shown, so that they can sit between pixels.
const OVERSAMPLING: f32 = 2.0;
const SIZE_STEPS_PER_PX: f32 = 4.0;
const MOST_CACHED_WORDS: usize = 2048;

/// An index into the files that the [`Fonts`] were loaded from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Face(pub u8);

/// Shaped text, measured in ems.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub(crate) glyphs: Vec<(GlyphId, Vec2)>,
    pub(crate) width: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Glyph {
    face: Face,
    id: GlyphId,
    size_steps: u16,
    /// 0 for the letter itself.
    outline_steps: u16,
}

/// Numbers the glyphs as they are first used.
#[derive(Clone, Debug, Default)]
pub(crate) struct GlyphImages {
    first: u32,
    glyphs: Vec<Glyph>,
    sprites: HashMap<Glyph, SpriteId>,
}

impl GlyphImages {
    pub(crate) fn sprite(&mut self, face: Face, id: GlyphId, size_px: f32, outline_px: f32) -> SpriteId {
        let [size_steps, outline_steps] =
            [size_px, outline_px].map(|px| (px * SIZE_STEPS_PER_PX).round() as u16);
        *self.sprites.entry(Glyph { face, id, size_steps, outline_steps }).or_insert_with_key(|glyph| {
            self.glyphs.push(*glyph);
            SpriteId(self.first + self.glyphs.len() as u32 - 1)
        })
    }
}

#[derive(Clone)]
struct Font {
    bytes: Arc<[u8]>,
    words: HashMap<Box<str>, Line>,
}

impl Font {
    fn word(&mut self, text: &str) -> &Line {
        if !self.words.contains_key(text) {
            if self.words.len() >= MOST_CACHED_WORDS {
                self.words.clear();
            }
            self.words.insert(
                text.into(),
                FontRef::from_index(&self.bytes, 0).map(|font| shape(font, text)).unwrap_or_default(),
            );
        }
        &self.words[text]
    }
}

#[derive(Clone)]
pub struct Fonts {
    fonts: Vec<Font>,
    /// The last that was set.
    line: Line,
    images: GlyphImages,
}

impl Fonts {
    /// Glyph images are numbered from `first_sprite` on, after whatever else shares their atlas.
    pub fn load(assets: &Assets, files: &[&str], first_sprite: SpriteId) -> Result<Self, Fault> {
        let load = |file: &&str| {
            let bytes: Arc<[u8]> = assets.bytes(file)?.into();
            let is_usable =
                FontRef::from_index(&bytes, 0).is_some_and(|font| font.metrics(&[]).units_per_em > 0);
            is_usable
                .then(|| Font { bytes, words: HashMap::new() })
                .ok_or_else(|| Fault::new(file, "not a font"))
        };
        let images = GlyphImages { first: first_sprite.0, ..GlyphImages::default() };
        Ok(Self { fonts: files.iter().map(load).collect::<Result<_, _>>()?, line: Line::default(), images })
    }

    /// Whether the face can show this character.
    pub fn covers(&self, face: Face, character: char) -> bool {
        self.font(face).is_some_and(|font| font.charmap().map(character) != 0)
    }

    pub(crate) fn shape(&mut self, face: Face, text: &str) -> (&Line, &mut GlyphImages) {
        let (font, line) = (&mut self.fonts[usize::from(face.0)], &mut self.line);
        line.glyphs.clear();
        line.width = 0.0;
        // Words and digits come round again where whole lines do not, so it is they that are shaped and kept.
        for word in text.split_inclusive(|sign: char| sign == ' ' || sign.is_ascii_digit()) {
            let (word, pen) = (font.word(word), Vec2::X * line.width);
            line.glyphs.extend(word.glyphs.iter().map(|(glyph, offset)| (*glyph, pen + *offset)));
            line.width += word.width;
        }
        (line, &mut self.images)
    }

    /// The image of a glyph, in screen pixels; `None` for a sprite that is not one.
    pub fn image(&self, sprite: SpriteId) -> Option<Image> {
        let glyph = self.images.glyphs.get(sprite.0.checked_sub(self.images.first)? as usize)?;
        let px = |steps: u16| f32::from(steps) / SIZE_STEPS_PER_PX * OVERSAMPLING;
        let mut context = ScaleContext::new();
        let mut scaler = context.builder(self.font(glyph.face)?).size(px(glyph.size_steps)).build();
        let (mut render, mut outline) =
            (Render::new(&[Source::Outline]), Stroke::new(px(glyph.outline_steps) * 2.0));
        if glyph.outline_steps > 0 {
            render.style(*outline.join(Join::Round));
        }
        let mask = render.render(&mut scaler, glyph.id).unwrap_or_default();
        Some(Image {
            width: mask.placement.width,
            height: mask.placement.height,
            top_left: Vec2::new(mask.placement.left as f32, -mask.placement.top as f32) / OVERSAMPLING,
            px_per_unit: OVERSAMPLING,
            pixels: mask.data.iter().flat_map(|coverage| [*coverage; 4]).collect(),
        })
    }

    fn font(&self, face: Face) -> Option<FontRef<'_>> {
        FontRef::from_index(&self.fonts.get(usize::from(face.0))?.bytes, 0)
    }
}

fn shape(font: FontRef, text: &str) -> Line {
    let mut context = ShapeContext::new();
    // Lining figures: old-style ones dance about in a counter.
    let mut shaper = context.builder(font).size(1.0).features([("lnum", 1)]).build();
    shaper.add_str(text);
    let mut line = Line::default();
    shaper.shape_with(|cluster| {
        for glyph in cluster.glyphs {
            line.glyphs.push((glyph.id, Vec2::new(line.width + glyph.x, -glyph.y)));
            line.width += glyph.advance;
        }
    });
    line
}
