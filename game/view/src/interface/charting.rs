//! Input on the map: it is dragged or steered, zoomed, and pinned.

use super::{Control, Controls, Device, Flap, Interface, Screen};
use crate::Action;
use crate::canvas;
use crate::kit::Sfx;
use glam::{IVec2, Vec2};
use kosa_core::Rect;
use zetev_rules::Command;
use zetev_rules::player::Kai;
use zetev_rules::travel::Chart;

/// In points a tile.
const SCALES: [f32; 5] = [0.3, 0.55, 1.0, 2.0, 4.5];
const PAN_POINTS_A_SECOND: f32 = 480.0;
/// A press that moves further than this is a drag, and one within this of a pin is on it.
const SLOP_POINTS: f32 = 14.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Charting {
    /// From Kai to the middle of the map, in tiles.
    pub(super) shift: Vec2,
    pub(crate) scale: f32,
    /// How far the held pointer has moved, in points.
    pub(super) dragged: Option<f32>,
}

impl Default for Charting {
    fn default() -> Self {
        Self { shift: Vec2::ZERO, scale: SCALES[3], dragged: None }
    }
}

impl Charting {
    pub(crate) fn centre(self, kai: &Kai) -> Vec2 {
        kai.position.tile().xy().as_vec2() + self.shift
    }
}

impl Interface {
    /// With those that the game has not yet been told of, since it stands still under the map.
    pub(crate) fn pins(&self, chart: &Chart) -> Vec<IVec2> {
        let mut chart = chart.clone();
        for command in &self.commands {
            if let Command::Pin(tile) = command {
                chart.pin(*tile);
            }
        }
        chart.pins
    }

    /// The tile that the pointer is on, or else the one in the middle of the map's `face`.
    pub(crate) fn chart_cursor(&self, kai: &Kai, face: Rect, px_per_point: f32) -> Vec2 {
        let pointed = face.nearest(self.pointer / px_per_point) - face.centre();
        self.charting.centre(kai)
            + if self.device == Device::Mouse { pointed / self.charting.scale } else { Vec2::ZERO }
    }

    pub(crate) fn pin_near(&self, cursor: Vec2, chart: &Chart) -> Option<IVec2> {
        self.pins(chart)
            .into_iter()
            .find(|pin| pin.as_vec2().distance(cursor) * self.charting.scale < SLOP_POINTS)
    }
}

impl Controls<'_> {
    pub(super) fn is_charting(&self) -> bool {
        self.ui.screen() == Some(Screen::Map(Flap::Chart))
    }

    /// Returns whether the map has a use for it.
    pub(super) fn press_on_chart(&mut self, action: Action) -> bool {
        let scale = &mut self.ui.charting.scale;
        match action {
            Action::ZoomIn => *scale = SCALES.into_iter().find(|other| other > scale).unwrap_or(*scale),
            Action::ZoomOut => *scale = SCALES.into_iter().rfind(|other| other < scale).unwrap_or(*scale),
            Action::Interact => self.pin(),
            Action::Point if self.hotspots.at(self.ui.pointer) == Some(Control::Chart) => {
                self.ui.charting.dragged = Some(0.0)
            }
            _ if action.direction().is_some() && self.ui.device == Device::Mouse => {
                self.ui.device = Device::Keys
            }
            _ => return action.direction().is_some(),
        }
        true
    }

    pub(super) fn let_go_of_chart(&mut self, action: Action) {
        let dragged = self.ui.charting.dragged.take_if(|_| action == Action::Point);
        if self.is_charting() && dragged.is_some_and(|points| points < SLOP_POINTS) {
            self.pin();
        }
    }

    pub(super) fn drag_chart(&mut self, pixels: Vec2) {
        if let Some(dragged) = self.ui.charting.dragged {
            let points = pixels / self.px_per_point();
            self.ui.charting.dragged = Some(dragged + points.length());
            self.shift_chart(-points);
        }
    }

    pub(super) fn pan_chart(&mut self, seconds: f32) {
        if self.is_charting() {
            self.shift_chart(self.direction() * PAN_POINTS_A_SECOND * seconds);
        }
    }

    fn shift_chart(&mut self, points: Vec2) {
        let (kai, area, charting) =
            (self.world.read::<Kai>().position.tile().xy(), Chart::area(), &mut self.ui.charting);
        let [least, most] =
            [area.first.xy().min(kai), area.last.xy().max(kai)].map(|corner| (corner - kai).as_vec2());
        charting.shift = (charting.shift + points / charting.scale).clamp(least, most);
    }

    fn px_per_point(&self) -> f32 {
        canvas::px_per_point(self.scene.camera.screen.as_vec2(), &self.ui.settings)
    }

    fn pin(&mut self) {
        let (Some(face), px) = (self.hotspots.place_of(Control::Chart), self.px_per_point()) else { return };
        let cursor =
            self.ui.chart_cursor(&self.world.read(), Rect { min: face.min / px, max: face.max / px }, px);
        let tile = self.ui.pin_near(cursor, &self.world.read()).unwrap_or(cursor.as_ivec2());
        self.ui.commands.push(Command::Pin(tile));
        self.ui.sounds.push(Sfx::ItemMove);
    }
}
