//! Input while Kai is being played.

use super::aim::Aimer;
use super::{Controls, Flap, Leaf, Recall, Screen};
use crate::Action;
use crate::kit::Sfx;
use crate::settings::Setting;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::Position;
use zetev_content::{Chore, Fixture, Offer, Role, Shape};
use zetev_rules::clock::Clock;
use zetev_rules::collecting::Line;
use zetev_rules::gathering::Clearings;
use zetev_rules::land::Land;
use zetev_rules::pack::{HOTBAR_SLOTS, Pack};
use zetev_rules::player::DAYTIME;
use zetev_rules::player::{Doing, Kai, Needs, PlayerEvent, plan_chore};
use zetev_rules::restoration::Site;
use zetev_rules::siege::Siege;
use zetev_rules::story::Lead;
use zetev_rules::travel::Sights;
use zetev_rules::{Command, Intent};
use zetev_worldgen::{Sight, Subject};

const OUT_OF_BREATH: f32 = 5.0;
/// The command view does not show his health, so a blow that leaves him below this closes it.
const BADLY_HURT: f32 = 60.0;
const THRESHOLD: f32 = 20.0;
const WALKING_PACE: f32 = 0.45;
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
            Action::Roll if self.world.read::<Kai>().can_dive(&self.kit.content) => {
                self.ui.commands.push(Command::Dive)
            }
            // A tap may be over before the next step.
            Action::Point | Action::Interact if self.is_angling() => {
                self.ui.commands.extend([Command::Reel(false), Command::Reel(true)])
            }
            Action::Point | Action::Interact => self.act(action),
            Action::Eat => self.intend(Intent::Eat),
            Action::Roll => self.roll(),
            Action::Command => self.open_command_view(),
            Action::Pack => {
                self.ui.commands.push(Command::OpenPack);
                self.ui.sounds.push(Sfx::ItemMove);
            }
            Action::Journal => self.open(Screen::Journal(Leaf::Quests)),
            Action::Map => self.open(Screen::Map(Flap::Chart)),
            Action::Ride => self.ui.commands.push(Command::Mount(None)),
            Action::Camp => self.open(Screen::Camp(self.recall())),
            Action::Slot(slot) => self.select(usize::from(slot.saturating_sub(1))),
            Action::Previous => self.select((selected.min(HOTBAR_SLOTS) + HOTBAR_SLOTS - 1) % HOTBAR_SLOTS),
            Action::Next => self.select((selected + 1) % HOTBAR_SLOTS),
            Action::ZoomIn => Setting::Zoom.step(&mut self.ui.settings, 1),
            Action::ZoomOut => Setting::Zoom.step(&mut self.ui.settings, -1),
            Action::Menu => self.open(Screen::Pause),
            _ => {}
        }
    }

    fn recall(&self) -> Option<Recall> {
        let (kai, world) = (self.world.read::<Kai>(), self.world);
        let to = kai.recall_to(world.read::<Siege>().phase, &world.read(), &world.read())?;
        Some(if Some(to) == kai.recalled_from { Recall::Back } else { Recall::Home })
    }

    /// Adds the commands of what is held down. Call it before each step.
    pub(crate) fn poll(&mut self) {
        let (steer, is_blocking, is_idle) = {
            let kai = self.world.read::<Kai>();
            (kai.steer, kai.is_blocking, kai.is_idle())
        };
        if self.ui.commanding.is_some() && !self.ui.is_in_menu() && self.is_being_beaten() {
            self.close_command_view();
        }
        let wanted = self.steering();
        if wanted.distance(steer) > 0.01 || (wanted == Vec2::ZERO && steer != Vec2::ZERO) {
            self.ui.commands.push(Command::Steer(wanted));
        }
        if is_blocking
            != (self.ui.actions.is_pressed(Action::Block)
                && !self.ui.is_in_menu()
                && self.ui.commanding.is_none())
        {
            self.ui.commands.push(Command::Block(!is_blocking));
        }
        let is_reeling =
            [Action::Point, Action::Interact].into_iter().any(|action| self.ui.actions.is_pressed(action));
        if self.is_angling() && !is_reeling && self.world.read::<Line>().is_reeling {
            self.ui.commands.push(Command::Reel(false));
        }
        if let Some(door) = self.door_walked_into(wanted).filter(|_| is_idle) {
            self.intend(Intent::Visit(door));
        }
        let Some(hold) = &mut self.ui.hold else { return };
        hold.ticks += 1;
        let Hold { action, is_walking, ticks } = *hold;
        if is_walking && ticks % FOLLOW_TICKS == 0 {
            self.intend(Intent::Go(self.scene.under(self.ui.pointer)));
        } else if !is_walking && is_idle && ticks > 1 {
            let intent = self.aim(action).and_then(|lead| lead.intent);
            intent
                .filter(|intent| self.is_worth_repeating(*intent))
                .into_iter()
                .for_each(|intent| self.intend(intent));
        }
    }

    fn is_being_beaten(&self) -> bool {
        self.world.read::<Kai>().doing == Doing::Reeling && self.world.read::<Needs>().health < BADLY_HURT
    }

    /// A room's way out needs no button: it is in the south wall, and Kai only has to walk into it.
    fn door_walked_into(&self, steer: Vec2) -> Option<Position> {
        let (kai, land, content) = (self.world.read::<Kai>(), self.world.read::<Land>(), &self.kit.content);
        if steer.y < 0.5 || land.geography.shape(kai.position.chunk().realm) != Shape::Rooms {
            return None;
        }
        if self.world.read::<Events<PlayerEvent>>().recent().any(|(_, event)| event.refusal().is_some()) {
            return None;
        }
        let is_exit = |sight: &&Sight| match sight.subject {
            Subject::Door(_) => true,
            Subject::Prop(placed) => matches!(content.props[placed.prop].offers, Some(Offer::Homeward)),
            Subject::Transport(_) => false,
        };
        let mut exits = land.sights(kai.position).filter(is_exit).map(|sight| sight.at);
        exits.find(|at| at.distance(kai.position) < THRESHOLD)
    }

    /// A held button repeats only work and blows, and only while they would not be refused.
    fn is_worth_repeating(&self, intent: Intent) -> bool {
        let (world, content) = (self.world, &self.kit.content);
        match intent {
            Intent::Strike(_) => world.read::<Pack>().weapon(content).is_some(),
            _ if world.read::<Needs>().stamina < OUT_OF_BREATH => false,
            Intent::Tend(tile) => {
                plan_chore(tile, &world.read(), &world.read(), &world.read(), content).is_ok()
            }
            Intent::Gather(_) => true,
            Intent::Visit(at) => {
                world.read::<Clearings>().site(at).is_some_and(Site::is_under_way)
                    && world.read::<Pack>().choose(content, |role| role == Role::Tool(Chore::Mend)).is_ok()
            }
            _ => false,
        }
    }

    /// The direction goes first, since both keys may have gone down within one tick.
    fn roll(&mut self) {
        self.ui.commands.extend([Command::Steer(self.steering()), Command::Roll]);
    }

    fn steering(&self) -> Vec2 {
        if self.ui.is_in_menu() || self.ui.commanding.is_some() {
            return Vec2::ZERO;
        }
        self.direction() * if self.ui.actions.is_pressed(Action::Walk) { WALKING_PACE } else { 1.0 }
    }

    pub(super) fn direction(&self) -> Vec2 {
        let axis = |less, more| self.ui.actions.strength(more) - self.ui.actions.strength(less);
        Vec2::new(axis(Action::Left, Action::Right), axis(Action::Up, Action::Down)).clamp_length_max(1.0)
    }

    fn aim(&self, action: Action) -> Option<Lead> {
        self.world.with_guide(|guide| {
            let (clearings, stable) = (self.world.read(), self.world.read());
            let sights =
                Sights { content: guide.content, land: guide.land, clearings: &clearings, stable: &stable };
            self.world.with_fauna(|fauna| {
                let aimer = Aimer {
                    guide,
                    sights,
                    fauna,
                    scene: self.scene,
                    pack: &self.world.read(),
                    kit: self.kit,
                };
                if action == Action::Point {
                    Some(aimer.at(self.scene.under(self.ui.pointer)))
                } else {
                    aimer.ahead()
                }
            })
        })
    }

    fn is_angling(&self) -> bool {
        matches!(self.world.read::<Kai>().doing, Doing::Angling(_))
    }

    fn act(&mut self, action: Action) {
        let intent = self.aim(action).map(|lead| lead.intent);
        self.ui.hold =
            Some(Hold { action, is_walking: matches!(intent, Some(Some(Intent::Go(_)))), ticks: 0 });
        match intent {
            Some(Some(Intent::Use(Fixture::Tent)))
                if DAYTIME.contains(&self.world.read::<Clock>().hour()) =>
            {
                self.open(Screen::EarlySleep);
            }
            Some(Some(intent)) => self.intend(intent),
            Some(None) => self.open_command_view(),
            None => {}
        }
    }

    /// Choosing the food that is already in hand eats it.
    fn select(&mut self, slot: usize) {
        let pack = self.world.read::<Pack>();
        let is_food = pack.in_hand().is_some_and(|stack| self.kit.content.items[stack.item].role.is_food());
        self.ui.sounds.push(Sfx::UiMove);
        let is_again = slot == pack.selected && is_food;
        self.ui.commands.push(if is_again { Command::Do(Intent::Eat) } else { Command::Select(slot as u8) });
    }

    pub(super) fn intend(&mut self, intent: Intent) {
        self.ui.commands.push(Command::Do(intent));
    }
}
