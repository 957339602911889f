//! Lays posed frames out on one picture. Everything here is in pixels.

use glam::{Affine2, Vec2};
use tiny_skia::{Color, FilterQuality, Paint, Pixmap, PixmapPaint, Rect, Transform};

const PADDING: f32 = 6.0;
const WRAP_WIDTH: f32 = 1600.0;
pub(crate) const MAX_PIXELS: f32 = 8192.0 * 8192.0;
const TICK_LENGTH: f32 = 5.0;

/// One pose of one sprite.
pub(crate) struct Frame<'a> {
    pub(crate) pieces: Vec<Piece<'a>>,
}

pub(crate) struct Piece<'a> {
    pub(crate) image: &'a Pixmap,
    /// From the image's pixels to pixels from the sprite's origin.
    pub(crate) placement: Affine2,
}

#[derive(Default)]
pub(crate) struct Sheet<'a> {
    /// Each frame with the place of its origin.
    frames: Vec<(Frame<'a>, Vec2)>,
    guides: Vec<Rect>,
    size: Vec2,
}

impl<'a> Sheet<'a> {
    /// Frames side by side, wrapped into rows that each share a ground line.
    pub(crate) fn contact(frames: Vec<Frame<'a>>) -> Sheet<'a> {
        let mut sheet = Sheet::default();
        let (mut row, mut row_width) = (Vec::new(), 0.0);
        for frame in frames {
            let (min, max) = cell([&frame]);
            if row_width + max.x - min.x > WRAP_WIDTH && !row.is_empty() {
                sheet.add_row(std::mem::take(&mut row));
                row_width = 0.0;
            }
            row_width += max.x - min.x;
            row.push((frame, (min, max)));
        }
        sheet.add_row(row);
        sheet
    }

    /// A row for each strip. Its cells are all alike, so movement shows against the origin ticks.
    pub(crate) fn strips(strips: Vec<Vec<Frame<'a>>>) -> Sheet<'a> {
        let mut sheet = Sheet::default();
        for strip in strips {
            let (first, cell) = (sheet.frames.len(), cell(&strip));
            sheet.add_row(strip.into_iter().map(|frame| (frame, cell)).collect());
            for (_, origin) in &sheet.frames[first..] {
                sheet.guides.extend(Rect::from_xywh(origin.x + cell.0.x, origin.y, cell.1.x - cell.0.x, 1.0));
                sheet.guides.extend(Rect::from_xywh(origin.x, origin.y + 1.0, 1.0, TICK_LENGTH));
            }
        }
        sheet
    }

    fn add_row(&mut self, row: Vec<(Frame<'a>, (Vec2, Vec2))>) {
        let above = row.iter().map(|(_, (min, _))| -min.y).fold(0.0, f32::max);
        let below = row.iter().map(|(_, (_, max))| max.y).fold(0.0, f32::max);
        let mut pen = Vec2::new(0.0, self.size.y + above);
        for (frame, (min, max)) in row {
            self.frames.push((frame, pen - Vec2::X * min.x));
            pen.x += max.x - min.x;
        }
        self.size = self.size.max(pen + Vec2::Y * below);
    }

    pub(crate) fn paint(&self, background: Color) -> Result<Pixmap, String> {
        let fits = self.size.element_product() <= MAX_PIXELS;
        if !fits {
            return Err(format!("a picture of {}×{} is too large; lower --scale", self.size.x, self.size.y));
        }
        let mut picture =
            Pixmap::new(self.size.x as u32, self.size.y as u32).ok_or("there is nothing to show")?;
        picture.fill(background);
        let mut guide_paint = Paint::default();
        guide_paint.set_color_rgba8(255, 255, 255, 130);
        for &guide in &self.guides {
            picture.fill_rect(guide, &guide_paint, Transform::identity(), None);
        }
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        for (frame, origin) in &self.frames {
            for piece in &frame.pieces {
                let [a, b, c, d, x, y] =
                    (Affine2::from_translation(*origin) * piece.placement).to_cols_array();
                picture.draw_pixmap(
                    0,
                    0,
                    piece.image.as_ref(),
                    &smooth,
                    Transform::from_row(a, b, c, d, x, y),
                    None,
                );
            }
        }
        Ok(picture)
    }
}

/// The padded box of whole pixels that holds the origin and all of these frames.
fn cell<'a>(frames: impl IntoIterator<Item = &'a Frame<'a>>) -> (Vec2, Vec2) {
    let corners = frames.into_iter().flat_map(|frame| &frame.pieces).flat_map(|piece| {
        let size = Vec2::new(piece.image.width() as f32, piece.image.height() as f32);
        [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE]
            .map(|corner| piece.placement.transform_point2(corner * size))
    });
    let (min, max) =
        corners.fold((Vec2::ZERO, Vec2::ZERO), |(min, max), point| (min.min(point), max.max(point)));
    (min.floor() - PADDING, max.ceil() + PADDING)
}
