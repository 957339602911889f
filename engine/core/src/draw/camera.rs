use crate::Rect;
use glam::{UVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: Vec2,
    pub px_per_unit: f32,
    pub screen: UVec2,
}

impl Default for Camera {
    fn default() -> Self {
        Self { centre: Vec2::ZERO, px_per_unit: 1.0, screen: UVec2::ONE }
    }
}

impl Camera {
    /// What the screen shows. It starts on a whole pixel, so still things do not shimmer in a pan.
    pub fn view(self) -> Rect {
        let screen = self.screen.as_vec2();
        let corner = (self.centre * self.px_per_unit - screen / 2.0).round();
        Rect::sized(corner / self.px_per_unit, screen / self.px_per_unit)
    }

    pub fn to_screen(self, point: Vec2) -> Vec2 {
        (point - self.view().min) * self.px_per_unit
    }

    pub fn to_scene(self, pixel: Vec2) -> Vec2 {
        self.view().min + pixel / self.px_per_unit
    }
}
