//! Turns panels, pictures and text into sprites.

use crate::{Face, Fonts};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::draw::{Colour, Layer, Sprite, SpriteId};
use smallvec::SmallVec;

/// From the middle of a line of capitals down to its baseline, in ems.
const BASELINE_DROP: f32 = 0.33;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    pub face: Face,
    pub size: f32,
    pub colour: Colour,
    /// Width and colour.
    pub outline: Option<(f32, Colour)>,
    pub align: Align,
}

impl TextStyle {
    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

/// A picture, centred on its origin, whose middle stretches while its corners keep their shape.
#[derive(Clone, Copy, Debug)]
pub struct Slices {
    pub sprite: SpriteId,
    /// Its natural size and that of a corner, in points.
    pub size: Vec2,
    pub corner: Vec2,
}

/// Paints in *points*, which are pixels at the size that the interface was designed for.
pub struct Painter<'a> {
    pub sprites: &'a mut Vec<Sprite>,
    pub fonts: &'a mut Fonts,
    pub px_per_point: f32,
    /// How large a unit of a picture is shown at its natural size.
    pub points_per_unit: f32,
    /// Applies to all that is painted.
    pub opacity: f32,
}

impl Painter<'_> {
    pub fn to_pixels(&self, rect: Rect) -> Rect {
        Rect { min: rect.min * self.px_per_point, max: rect.max * self.px_per_point }
    }

    pub fn picture(&mut self, sprite: SpriteId, at: Vec2, scale: f32) {
        self.sprite(Sprite::new(sprite, Layer::Ui, at).scaled(scale));
    }

    /// Paints a sprite whose origin is in points.
    pub fn sprite(&mut self, mut sprite: Sprite) {
        sprite.origin *= self.px_per_point;
        self.sprites.push(sprite.scaled(self.points_per_unit * self.px_per_point).faded(self.opacity));
    }

    pub fn panel(&mut self, slices: Slices, rect: Rect) {
        let (half, px_per_unit) = (slices.size / 2.0, self.points_per_unit * self.px_per_point);
        let corner = slices.corner.min(rect.size() / 2.0);
        // Pieces meet on whole pixels, so no crack opens between them.
        let shown = [rect.min, rect.min + corner, rect.max - corner, rect.max]
            .map(|p| (p * self.px_per_point).round());
        let drawn = [-half, corner - half, half - corner, half]
            .map(|point| (point / self.points_per_unit * Sprite::CLIP_STEPS).round() / Sprite::CLIP_STEPS);
        for (x, y) in (0..3).flat_map(|y| (0..3).map(move |x| (x, y))) {
            let piece = |cuts: [Vec2; 4]| Rect {
                min: Vec2::new(cuts[x].x, cuts[y].y),
                max: Vec2::new(cuts[x + 1].x, cuts[y + 1].y),
            };
            let (to, from) = (piece(shown), piece(drawn));
            if to.size().min_element() > 0.0 && from.size().min_element() > 0.0 {
                let scale = to.size() / from.size();
                // The outer pieces run on past the edge, where the ink's outline is.
                let beyond = Vec2::splat(slices.size.max_element() / px_per_unit);
                let clip = piece([drawn[0] - beyond, drawn[1], drawn[2], drawn[3] + beyond]);
                let sprite = Sprite::new(slices.sprite, Layer::Ui, to.min - from.min * scale);
                self.sprites.push(sprite.stretched(scale).clipped(clip).faded(self.opacity));
            }
        }
    }

    pub fn text_width(&mut self, text: &str, style: TextStyle) -> f32 {
        self.fonts.shape(style.face, text).0.width * style.size
    }

    /// `style`, made just small enough for `text` to fit in `width`.
    pub fn fitted(&mut self, text: &str, style: TextStyle, width: f32) -> TextStyle {
        let size = style.size * (width / self.text_width(text, style)).min(1.0);
        style.sized((size * 2.0).floor() / 2.0)
    }

    /// Paints one line, with its capitals centred on `at.y`.
    pub fn text(&mut self, text: &str, at: Vec2, style: TextStyle) {
        let size_px = style.size * self.px_per_point;
        let (line, images) = self.fonts.shape(style.face, text);
        let left = at.x * self.px_per_point - line.width * size_px * f32::from(style.align as u8) / 2.0;
        let pen = Vec2::new(left, at.y * self.px_per_point + BASELINE_DROP * size_px).round();
        // All outlines go under all letters.
        for (outline, colour) in style.outline.into_iter().chain([(0.0, style.colour)]) {
            for (glyph, offset) in &line.glyphs {
                let image = images.sprite(style.face, *glyph, size_px, outline * self.px_per_point);
                let sprite = Sprite::new(image, Layer::Ui, pen + *offset * size_px);
                self.sprites.push(sprite.tinted(colour.faded(self.opacity)));
            }
        }
    }

    /// Breaks `text` between words into lines no wider than `width`.
    pub fn wrap<'t>(&mut self, text: &'t str, style: TextStyle, width: f32) -> SmallVec<[&'t str; 8]> {
        let mut lines = SmallVec::new();
        for paragraph in text.lines() {
            let (mut start, mut last_break) = (0, 0);
            for end in paragraph.match_indices(' ').map(|(space, _)| space).chain([paragraph.len()]) {
                if last_break > start && self.text_width(&paragraph[start..end], style) > width {
                    lines.push(&paragraph[start..last_break]);
                    start = last_break + 1;
                }
                last_break = end;
            }
            lines.push(&paragraph[start..]);
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use kosa_core::assets::Assets;

    const STYLE: TextStyle =
        TextStyle { face: Face(0), size: 20.0, colour: Colour::WHITE, outline: None, align: Align::Left };

    fn painted(paint: impl FnOnce(&mut Painter)) -> (Vec<Sprite>, Fonts) {
        let assets =
            Assets::built_in(&[("font.ttf", include_bytes!("../../../assets/fonts/Vollkorn-Black.ttf"))]);
        let (mut sprites, mut fonts) =
            (Vec::new(), Fonts::load(&assets, &["font.ttf"], SpriteId(10)).unwrap());
        paint(&mut Painter {
            sprites: &mut sprites,
            fonts: &mut fonts,
            px_per_point: 1.5,
            points_per_unit: 2.0,
            opacity: 1.0,
        });
        (sprites, fonts)
    }

    #[test]
    fn slovene_letters_have_glyphs_of_their_own() {
        let (sprites, fonts) = painted(|painter| painter.text("čšžćđcszcd", Vec2::ZERO, STYLE));
        assert!("čšžćđČŠŽĆĐ".chars().all(|letter| fonts.covers(Face(0), letter)));
        for (marked, plain) in sprites[..5].iter().zip(&sprites[5..]) {
            let ink = |sprite: &Sprite| {
                fonts.image(sprite.id).unwrap().pixels.iter().map(|c| u32::from(*c)).sum::<u32>()
            };
            assert!(ink(marked) > ink(plain));
        }
        assert!(fonts.image(SpriteId(9)).is_none());
    }

    #[test]
    fn wrapped_lines_fit_and_lose_no_word() {
        painted(|painter| {
            let text = "Požanji pšenico pred nočjo in jo naloži na voz";
            let lines = painter.wrap(text, STYLE, 180.0);
            assert!(lines.len() > 2 && lines.iter().all(|line| painter.text_width(line, STYLE) <= 180.0));
            assert_eq!(lines.join(" "), text);
        });
    }

    #[test]
    fn a_panel_stretches_its_middle_and_not_its_corners() {
        let slices = Slices { sprite: SpriteId(0), size: Vec2::splat(100.0), corner: Vec2::splat(20.0) };
        let (pieces, _) =
            painted(|painter| painter.panel(slices, Rect::sized(Vec2::ZERO, Vec2::new(400.0, 100.0))));
        assert_eq!(pieces.iter().map(|piece| piece.x_axis.x).collect::<Vec<_>>(), [3.0, 18.0, 3.0].repeat(3));
    }
}
