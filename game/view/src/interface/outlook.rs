//! Where the command view looks, and from how high.

use glam::Vec2;
use kosa_core::space::{Area, Position, TILE};
use zetev_worldgen::Holding;

/// Heights of the view, in tiles.
const NEAREST: f32 = 11.25;
const AROUND_KAI: f32 = 18.0;
const MOST_TILES_HIGH: f32 = 104.0;
/// What the HUD covers of the view's height, as a share.
const HUD_SHARE: f32 = 0.12;
const ZOOM_STEP: f32 = 1.35;
/// The share of the way to its goal that the view goes in a second, as a rate.
const EASING: f32 = 12.0;
/// In heights of the view a second.
const PANNING: f32 = 1.1;
/// The cursor may go this far from the middle, in shares of the view, before the view follows.
const FREE_SHARE: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outlook {
    pub(crate) centre: Position,
    pub(crate) tiles_high: f32,
    /// What the two are easing towards.
    goal: (Position, f32),
    /// What the cursor and the middle of the view stay within.
    pub(crate) bounds: Area,
    highest: f32,
    /// `None` while it is on Kai.
    pub(super) holding: Option<Holding>,
}

impl Outlook {
    pub(super) fn over(holding: Holding) -> Self {
        let height_for = |area: Area| (area.size().y as f32 * (1.0 + HUD_SHARE)).min(MOST_TILES_HIGH);
        // The largest field fills the screen, and the homestead is a step further out.
        let (whole, great) =
            (holding.bounds(), holding.field.filter(|field| field.size().y > 48).map(|field| field.grown(7)));
        let tiles_high = height_for(great.unwrap_or(whole));
        let centre = great.unwrap_or(whole).centre().moved(Vec2::Y * tiles_high * TILE * HUD_SHARE / 5.0);
        let highest = (height_for(whole) * ZOOM_STEP).min(MOST_TILES_HIGH);
        Self {
            centre,
            tiles_high,
            goal: (centre, tiles_high),
            bounds: whole.grown(2),
            highest,
            holding: Some(holding),
        }
    }

    pub(super) fn around(kai: Position) -> Self {
        let bounds = Area::spanning(kai.tile(), kai.tile()).grown(14);
        Self {
            centre: kai,
            tiles_high: AROUND_KAI,
            goal: (kai, AROUND_KAI),
            bounds,
            highest: AROUND_KAI,
            holding: None,
        }
    }

    /// Draws back to show land that has just been bought.
    pub(super) fn widen_to(&mut self, holding: Holding) {
        *self = Self { centre: self.centre, tiles_high: self.tiles_high, ..Self::over(holding) };
    }

    /// What lies at `pivot` stays where it is on the screen.
    pub(super) fn zoom(&mut self, is_inwards: bool, pivot: Position) {
        let tiles_high = (self.goal.1 * if is_inwards { ZOOM_STEP.recip() } else { ZOOM_STEP })
            .clamp(NEAREST, self.highest);
        self.goal = (pivot.lerp(self.goal.0, tiles_high / self.goal.1), tiles_high);
    }

    pub(super) fn pan(&mut self, way: Vec2, seconds: f32) {
        self.goal.0 = self.goal.0.moved(way * (self.goal.1 * TILE * PANNING * seconds.min(0.25)));
    }

    pub(super) fn keep_in_sight(&mut self, at: Position, screen: Vec2) {
        let (way, free) = (at.relative_to(self.goal.0), screen / screen.y * self.goal.1 * TILE * FREE_SHARE);
        self.goal.0 = self.goal.0.moved(way - way.clamp(-free, free));
    }

    /// A direction that is held moves the cursor in longer and longer steps.
    pub(super) fn cursor_step(self, repeats: u32) -> i32 {
        (1 + repeats as i32 / 4).min((self.tiles_high / NEAREST).ceil() as i32)
    }

    pub(super) fn ease(&mut self, seconds: f32) {
        // The higher it is, the less there is to pan to.
        let (middle, half) = (self.bounds.centre(), self.bounds.size().as_vec2() * TILE / 2.0);
        let room = half * (1.15 - self.goal.1 / self.highest).clamp(0.0, 1.0);
        self.goal.0 = middle.moved(self.goal.0.relative_to(middle).clamp(-room, room));
        let share = 1.0 - (-EASING * seconds).exp();
        self.centre = self.centre.lerp(self.goal.0, share);
        self.tiles_high += (self.goal.1 - self.tiles_high) * share;
    }
}
