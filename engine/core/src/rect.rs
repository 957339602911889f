use glam::Vec2;

/// An axis-aligned rectangle. `y` grows downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub min: Vec2,
    pub max: Vec2,
}

impl Rect {
    pub fn sized(min: Vec2, size: Vec2) -> Self {
        Self { min, max: min + size }
    }

    pub fn centred(centre: Vec2, size: Vec2) -> Self {
        Self::sized(centre - size / 2.0, size)
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    pub fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }

    pub fn moved(self, offset: Vec2) -> Self {
        Self { min: self.min + offset, max: self.max + offset }
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmplt(self.max).all()
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.min.cmplt(other.max).all() && other.min.cmplt(self.max).all()
    }

    /// The point of the rectangle that is closest to `point`.
    pub fn nearest(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }
}
