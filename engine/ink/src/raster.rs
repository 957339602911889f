//! Marks to pixels.

use glam::{Affine2, UVec2, Vec2};
use tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, PixmapPaint, Stroke, Transform};

use crate::Style;
use crate::drawing::Colour;
use crate::marks::{Mark, PackedRings};
use crate::style::Finish;

const MAX_PIXELS: f32 = 8192.0 * 8192.0;
/// Points are rounded after a run's bounds are taken, and may move by up to half of this.
const ROUNDING_MARGIN: f32 = 0.1;

/// One run as pixels, trimmed to the ink and at least 1×1.
#[derive(Clone, Debug, PartialEq)]
pub struct Raster {
    pub width: u32,
    pub height: u32,
    /// The top-left corner of pixel (0, 0) in SVG units. It lies on the pixel grid through the origin.
    pub top_left: Vec2,
    /// Premultiplied RGBA8, row by row from the top.
    pub pixels: Vec<u8>,
}

impl Raster {
    pub(crate) fn blank() -> Raster {
        Raster { width: 1, height: 1, top_left: Vec2::ZERO, pixels: vec![0; 4] }
    }
}

/// `None` if nothing shows or the scale is unusable.
pub(crate) fn paint(
    runs: impl Iterator<Item = (Affine2, impl Iterator<Item = Mark>)>,
    (min, max): (Vec2, Vec2),
    colours: &[Colour],
    style: &Style,
    px_per_unit: f32,
) -> Option<Raster> {
    // The extra pixel is for anti-aliasing.
    let margin = (style.widest_stroke() / 2.0 + ROUNDING_MARGIN) * px_per_unit + 1.0;
    let corner = (min * px_per_unit - margin).floor();
    let size = (max * px_per_unit + margin).ceil() - corner;
    if !(px_per_unit > 0.0 && size.element_product() <= MAX_PIXELS) {
        return None;
    }
    let to_pixels = Transform::from_row(px_per_unit, 0.0, 0.0, px_per_unit, -corner.x, -corner.y);
    let mut canvas =
        Canvas { pixmap: Pixmap::new(size.x as u32, size.y as u32)?, fades: Vec::new(), to_pixels };
    for (place, marks) in runs {
        let [xx, xy, yx, yy, x, y] = place.to_cols_array();
        canvas.to_pixels = to_pixels.pre_concat(Transform::from_row(xx, xy, yx, yy, x, y));
        for mark in marks {
            match mark {
                Mark::Fill(pigment, rings) => canvas.fill(&rings, style.finish(pigment, colours)),
                Mark::BeginFade(fade) => canvas.begin_fade(style.opacity(fade))?,
                Mark::EndFade => canvas.end_fade(),
            }
        }
    }
    while !canvas.fades.is_empty() {
        canvas.end_fade();
    }
    trimmed(&canvas.pixmap, corner, px_per_unit)
}

struct Canvas {
    pixmap: Pixmap,
    /// For each open fade, its opacity and the picture that lies under it.
    fades: Vec<(f32, Pixmap)>,
    to_pixels: Transform,
}

impl Canvas {
    fn fill(&mut self, rings: &PackedRings, finish: Finish) {
        if finish.alpha() == 0.0 {
            return;
        }
        let Some(path) = to_path(rings) else { return };
        let paint = |[red, green, blue]: [u8; 3]| {
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, (finish.alpha() * 255.0).round() as u8);
            paint
        };
        self.pixmap.fill_path(&path, &paint(finish.fill), FillRule::Winding, self.to_pixels, None);
        if let Some(colour) = finish.stroke.filter(|_| finish.stroke_width > 0.0) {
            let stroke =
                Stroke { width: finish.stroke_width, line_join: LineJoin::Round, ..Stroke::default() };
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.to_pixels, None);
        }
    }

    fn begin_fade(&mut self, opacity: f32) -> Option<()> {
        let layer = Pixmap::new(self.pixmap.width(), self.pixmap.height())?;
        self.fades.push((opacity, std::mem::replace(&mut self.pixmap, layer)));
        Some(())
    }

    fn end_fade(&mut self) {
        let Some((opacity, under)) = self.fades.pop() else { return };
        let layer = std::mem::replace(&mut self.pixmap, under);
        let paint = PixmapPaint { opacity, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, layer.as_ref(), &paint, Transform::identity(), None);
    }
}

fn to_path(rings: &PackedRings) -> Option<Path> {
    let mut path = PathBuilder::new();
    for ring in rings.unpack() {
        let Some((first, rest)) = ring.split_first() else { continue };
        path.move_to(first.x, first.y);
        rest.iter().for_each(|point| path.line_to(point.x, point.y));
        path.close();
    }
    path.finish()
}

/// `corner` is the pixmap's top left, in pixels from the origin.
fn trimmed(pixmap: &Pixmap, corner: Vec2, px_per_unit: f32) -> Option<Raster> {
    let (mut min, mut max) = (UVec2::MAX, UVec2::ZERO);
    for (y, row) in (0..).zip(pixmap.pixels().chunks_exact(pixmap.width() as usize)) {
        let Some(left) = row.iter().position(|pixel| pixel.alpha() > 0) else { continue };
        let right = row.iter().rposition(|pixel| pixel.alpha() > 0)?;
        min = min.min(UVec2::new(left as u32, y));
        max = max.max(UVec2::new(right as u32, y) + 1);
    }
    let inked = tiny_skia::IntRect::from_ltrb(min.x as i32, min.y as i32, max.x as i32, max.y as i32)
        .filter(|_| min.x < max.x)?;
    Some(Raster {
        width: inked.width(),
        height: inked.height(),
        top_left: (corner + min.as_vec2()) / px_per_unit,
        pixels: pixmap.clone_rect(inked)?.take(),
    })
}
