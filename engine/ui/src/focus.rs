//! One list of controls serves the mouse, the keyboard and the gamepad, so none can reach less.

use glam::Vec2;
use kosa_core::Rect;

/// Where each control was painted, in screen pixels.
#[derive(Clone, Debug)]
pub struct Hotspots<Control>(Vec<(Rect, Control)>);

impl<Control> Default for Hotspots<Control> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<Control: Copy + PartialEq> Hotspots<Control> {
    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn add(&mut self, rect: Rect, control: Control) {
        self.0.push((rect, control));
    }

    /// The topmost control under a pointer.
    pub fn at(&self, pixel: Vec2) -> Option<Control> {
        self.0.iter().rev().find(|(rect, _)| rect.contains(pixel)).map(|(_, control)| *control)
    }

    pub fn first(&self) -> Option<Control> {
        self.0.first().map(|(_, control)| *control)
    }

    pub fn controls(&self) -> impl Iterator<Item = Control> {
        self.0.iter().map(|(_, control)| *control)
    }

    pub fn place_of(&self, control: Control) -> Option<Rect> {
        self.0.iter().find(|(_, other)| *other == control).map(|(rect, _)| *rect)
    }

    /// The nearest control in `direction`, wrapping round to the far side when there is none.
    pub fn step(&self, from: Control, direction: Vec2) -> Option<Control> {
        const WRAP: f32 = 1e5;
        let start = self.place_of(from)?;
        // What counts against a control is how far it lies clear to one side, and a little how far off centre.
        let cost = |rect: &Rect| {
            let (way, side) = (rect.centre() - start.centre(), direction.perp().abs());
            let (ahead, aside) = (way.dot(direction), way.dot(side).abs());
            let gap = (aside - (rect.size() + start.size()).dot(side) / 2.0).max(0.0);
            let is_level = ahead.abs() < (rect.size() + start.size()).dot(direction.abs()) / 4.0;
            (!is_level).then_some(ahead + gap * 3.0 + aside * 0.25 + if ahead < 0.0 { WRAP } else { 0.0 })
        };
        let candidates = self.0.iter().filter_map(|(rect, control)| Some((cost(rect)?, *control)));
        candidates.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, control)| control)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn focus_steps_through_a_column_and_wraps() {
        let mut menu = Hotspots::default();
        crate::column(Vec2::ZERO, 3, Vec2::splat(10.0), 2.0)
            .zip('a'..)
            .for_each(|(rect, name)| menu.add(rect, name));
        assert_eq!(['a', 'b', 'c'].map(|from| menu.step(from, Vec2::Y)), ['b', 'c', 'a'].map(Some));
        assert_eq!(menu.step('a', Vec2::NEG_Y), Some('c'));
        assert_eq!(menu.step('a', Vec2::X), None);
        assert_eq!([0.0, 6.0, 12.0].map(|y| menu.at(Vec2::new(0.0, y))), [Some('b'), None, Some('c')]);
    }
}
