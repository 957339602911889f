//! Convex outlines, whose rows are quick to find however a sprite is turned.

use super::silhouette::Band;
use glam::{Vec2, Vec4};

/// An outline grows from its middle in about this many steps across the image.
const GROWTH_STEPS: usize = 24;

/// The texels whose [`measures`] all lie between `low` and `high`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Octagon {
    pub(super) low: Vec4,
    pub(super) high: Vec4,
}

/// How far a point is along each axis and each diagonal.
pub(super) fn measures(Vec2 { x, y }: Vec2) -> Vec4 {
    Vec4::new(x, y, x + y, x - y)
}

impl Default for Octagon {
    /// It holds nothing.
    fn default() -> Self {
        Self { low: Vec4::splat(1e9), high: Vec4::splat(-1e9) }
    }
}

impl Octagon {
    /// The smallest that holds all ink.
    pub(super) fn around(bands: &[Band]) -> Self {
        let inked = bands.iter().zip(0_u16..).filter(|(band, _)| band.x < band.y);
        let corners = inked.flat_map(|(band, y)| {
            [y, y + 1].map(|y| [band.x, band.y].map(|x| measures(Vec2::new(x, y.into()))))
        });
        corners
            .flatten()
            .fold(Self::default(), |Self { low, high }, at| Self { low: low.min(at), high: high.max(at) })
    }

    /// A large one in which all is opaque.
    pub(super) fn within(bands: &[Band]) -> Self {
        let reach = bands.len() / 8;
        let room = |row: &usize| {
            let near = &bands[row.saturating_sub(reach)..bands.len().min(row + reach + 1)];
            let (left, right) = near
                .iter()
                .fold((0.0, f32::MAX), |(left, right), band| (band.z.max(left), band.w.min(right)));
            ((right - left) as i32, Vec2::new((left + right) / 2.0, *row as f32).floor())
        };
        let roomiest = (0..bands.len()).map(|row| room(&row)).max_by_key(|(width, _)| *width);
        let Some((2.., middle)) = roomiest else { return Self::default() };
        let (mut octagon, step) = (
            Self { low: measures(middle), high: measures(middle) },
            bands.len().div_ceil(GROWTH_STEPS) as f32,
        );
        for _ in 0..GROWTH_STEPS {
            for push in [Vec4::X, Vec4::Y, Vec4::Z, Vec4::W].map(|axis| axis * step) {
                for (down, up) in [(push, Vec4::ZERO), (Vec4::ZERO, push)] {
                    let grown = Self { low: octagon.low - down, high: octagon.high + up };
                    octagon = if grown.is_solid(bands) { grown } else { octagon };
                }
            }
        }
        octagon
    }

    /// Its bounds are whole numbers, so its corners lie on the edges and the middles of bands.
    fn is_solid(self, bands: &[Band]) -> bool {
        let Self { low, high } = self;
        let fits = |band: &Band, y: f32| {
            let (left, right) = (low.x.max(low.z - y).max(low.w + y), high.x.min(high.z - y).min(high.w + y));
            left > right || (band.z <= left && right <= band.w)
        };
        let rows = bands.get(low.y as usize..high.y as usize).filter(|_| low.y >= 0.0);
        rows.is_some_and(|rows| {
            rows.iter()
                .zip(low.y as u16..)
                .all(|(band, y)| [0.0, 0.5, 1.0].iter().all(|part| fits(band, f32::from(y) + part)))
        })
    }

    pub(super) fn clipped(self, [first, last]: [Vec2; 2]) -> Self {
        Self {
            low: self.low.max(first.extend(f32::MIN).extend(f32::MIN)),
            high: self.high.min(last.extend(f32::MAX).extend(f32::MAX)),
        }
    }
}
