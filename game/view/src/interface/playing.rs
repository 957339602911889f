//! Input while Kai is being played.

use super::{Aim, Controls, Screen, aim_ahead, aim_at};
use crate::Action;
use crate::kit::Sfx;
use crate::settings::Setting;
use glam::Vec2;
use zetev_content::{Fixture, Role};
use zetev_rules::clock::Clock;
use zetev_rules::pack::{HOTBAR_SLOTS, Pack};
use zetev_rules::player::{Kai, Needs, plan_chore};
use zetev_rules::{Command, Intent};

const WALKING_PACE: f32 = 0.45;
/// Going to bed between these hours is more likely a slip than a wish.
const WAKING_HOURS: std::ops::Range<f32> = 6.0..18.0;
/// A held button becomes a walk after the pointer once it has been down this long, and then looks this often.
const FOLLOW_TICKS: u32 = 12;

/// A button that is being held, so that what it began repeats.
#[derive(Clone, Copy, Debug)]
pub(super) struct Hold {
    pub(super) action: Action,
    is_walking: bool,
    ticks: u32,
}

impl Controls<'_> {
    pub(super) fn press_in_play(&mut self, action: Action) {
        let selected = self.world.read::<Pack>().selected;
        match action {
            Action::Point | Action::Interact => self.act(action),
            Action::Eat => self.intend(Intent::Eat),
            Action::Command => self.open_command_view(),
            Action::Slot(slot) => self.select(usize::from(slot.saturating_sub(1))),
            Action::Previous => self.select((selected + HOTBAR_SLOTS - 1) % HOTBAR_SLOTS),
            Action::Next => self.select((selected + 1) % HOTBAR_SLOTS),
            Action::ZoomIn => Setting::Zoom.step(&mut self.ui.settings, 1),
            Action::ZoomOut => Setting::Zoom.step(&mut self.ui.settings, -1),
            Action::Menu => self.open(Screen::Pause),
            _ => {}
        }
    }

    /// Adds the commands of what is held down. Call it before each step.
    pub(crate) fn poll(&mut self) {
        let (steer, is_idle) = {
            let kai = self.world.read::<Kai>();
            (kai.steer, kai.is_idle())
        };
        let wanted = self.steering();
        if wanted.distance(steer) > 0.01 || (wanted == Vec2::ZERO && steer != Vec2::ZERO) {
            self.ui.commands.push(Command::Steer(wanted));
        }
        let Some(hold) = &mut self.ui.hold else { return };
        hold.ticks += 1;
        let Hold { action, is_walking, ticks } = *hold;
        match self.aim(action) {
            _ if is_walking && ticks % FOLLOW_TICKS == 0 => {
                self.intend(Intent::Go(self.scene.under(self.ui.pointer)))
            }
            Some(Aim::Tile(tile)) if !is_walking && is_idle && ticks > 1 => {
                let (world, content) = (self.world, &self.kit.content);
                let has_breath = |chore| world.read::<Needs>().stamina >= content.balance.stamina_cost[chore];
                if plan_chore(tile, &world.read(), &world.read(), content)
                    .is_ok_and(|(chore, _)| has_breath(chore))
                {
                    self.intend(Intent::Tend(tile));
                }
            }
            _ => {}
        }
    }

    fn steering(&self) -> Vec2 {
        if self.ui.screen().is_some() || self.ui.commanding.is_some() {
            return Vec2::ZERO;
        }
        let axis = |less, more| self.ui.actions.strength(more) - self.ui.actions.strength(less);
        let pace = if self.ui.actions.is_pressed(Action::Walk) { WALKING_PACE } else { 1.0 };
        Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down)).clamp_length_max(1.0)
            * pace
    }

    fn aim(&self, action: Action) -> Option<Aim> {
        let world = self.world;
        if action == Action::Point {
            return Some(aim_at(self.ui.pointer, self.scene, self.kit, &world.read(), &world.read()));
        }
        aim_ahead(&world.read(), &world.read(), &world.read(), &world.read(), &self.kit.content)
    }

    fn act(&mut self, action: Action) {
        let aim = self.aim(action);
        let hold = |is_walking| Some(Hold { action, is_walking, ticks: 0 });
        match aim {
            Some(Aim::Fixture(Fixture::Tent))
                if WAKING_HOURS.contains(&self.world.read::<Clock>().hour()) =>
            {
                self.open(Screen::EarlySleep);
            }
            Some(Aim::Fixture(fixture)) => self.intend(Intent::Use(fixture)),
            Some(Aim::Worker) => self.open_command_view(),
            Some(Aim::Ground(place)) => {
                self.intend(Intent::Go(place));
                self.ui.hold = hold(true);
            }
            Some(Aim::Tile(tile)) => {
                self.intend(Intent::Tend(tile));
                self.ui.hold = hold(false);
            }
            None => self.ui.hold = hold(false),
        }
    }

    /// Choosing the food that is already in hand eats it.
    fn select(&mut self, slot: usize) {
        let pack = self.world.read::<Pack>();
        let is_food = pack
            .in_hand()
            .is_some_and(|stack| matches!(self.kit.content.items[stack.item].role, Role::Food { .. }));
        self.ui.sounds.push(Sfx::UiMove);
        let is_again = slot == pack.selected && is_food;
        self.ui.commands.push(if is_again { Command::Do(Intent::Eat) } else { Command::Select(slot as u8) });
    }

    pub(super) fn intend(&mut self, intent: Intent) {
        self.ui.commands.push(Command::Do(intent));
    }
}
