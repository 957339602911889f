//! Picking workers out, squads, and direct orders.

use super::{Arm, Duty, Workers, stagger};
use crate::Command;
use crate::clock::Clock;
use crate::combat::Duel;
use crate::command::Inbox;
use crate::estate::Layout;
use crate::land::Land;
use crate::player::{Kai, PlayerEvent, Refusal};
use crate::story::StoryEvent;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::{Area, Position, Tile};
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::{Character, Content, Id};

/// How far from Kai his power tames, and gives direct orders.
pub const COMMAND_RANGE: f32 = 500.0;
pub const SQUADS: u8 = 8;
const LEVY: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Call {
    /// Each of these replaces the selection. `One` is by serial.
    Within(Area),
    Squad(u8),
    One(u32),
    Nobody,
    /// The selected become this squad, from 0.
    Enlist(u8),
    /// Sends the selected back to the zones. It is heard at any distance.
    Dismiss,
    Follow,
    Hold(Position),
    /// Those who follow or hold change their weapon, and the others stop where they are with it.
    Arm(Arm),
    /// The first of the selected goes to work for a resident who has none.
    Lease(Id<Character>),
    /// To those around Kai, whoever is selected.
    Drill(Drill),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Drill {
    /// The nearest ten who are at work fall in behind him.
    Levy,
    Arm(Arm),
    /// The nearest follower takes his place, or all of them hold around it.
    Post,
    Halt,
    Regroup,
    Dismiss,
}

impl Workers {
    pub fn selected(&self) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(|row| self.is_selected[*row])
    }

    /// Those whose feet or chest is in an area.
    pub fn within(&self, area: Area) -> impl Iterator<Item = usize> {
        (0..self.len()).filter(move |row| self.is_within(*row, area))
    }

    fn is_within(&self, row: usize, area: Area) -> bool {
        [0.0, 24.0].iter().any(|height| area.contains(self.position[row].moved(Vec2::NEG_Y * *height).tile()))
    }

    /// Every boss is beaten with their help, so in a duel the levy carries all the way home.
    pub fn hears(&self, row: usize, drill: Drill, kai: &Kai, duel: &Duel) -> bool {
        let is_near = self.position[row].distance(kai.position) <= COMMAND_RANGE;
        self.health[row] > 0.0 && (is_near || (drill == Drill::Levy && duel.raging().is_some()))
    }

    pub fn is_escort(&self, row: usize) -> bool {
        matches!(self.duty[row], Duty::Follow(_) | Duty::Hold(..))
    }

    pub fn is_leased_to(&self, who: Id<Character>) -> bool {
        self.duty.contains(&Duty::Leased(who))
    }

    /// The least skilled of the zombies who are at the zones.
    pub fn spare(&self) -> Option<usize> {
        let free = (0..self.len()).filter(|row| {
            self.duty[*row] == Duty::Zones && self.kin[*row].is_none() && self.health[*row] > 0.0
        });
        free.min_by_key(|row| self.level(*row))
    }

    fn select(&mut self, is_meant: impl Fn(&Self, usize) -> bool) {
        (0..self.len()).for_each(|row| self.is_selected[row] = is_meant(self, row));
    }
}

pub(crate) fn muster(
    inbox: &Inbox,
    clock: &Clock,
    content: &Content,
    kai: &Kai,
    land: &Land,
    layout: &Layout,
    duel: &Duel,
    workers: &mut Workers,
    events: &mut Events<PlayerEvent>,
) {
    for command in &inbox.0 {
        let Command::Call(call) = *command else { continue };
        match call {
            Call::Within(area) => workers.select(|all, row| all.is_within(row, area)),
            Call::Squad(squad) => workers.select(|all, row| all.squad[row] == Some(squad)),
            Call::One(serial) => workers.select(|all, row| all.serial[row] == serial),
            Call::Nobody => workers.is_selected.fill(false),
            Call::Enlist(squad) => {
                for (own, is_selected) in workers.squad.iter_mut().zip(&workers.is_selected) {
                    *own = if *is_selected && squad < SQUADS {
                        Some(squad)
                    } else {
                        own.filter(|own| *own != squad)
                    };
                }
            }
            Call::Lease(who) if !content.characters[who].hires || workers.is_leased_to(who) => {
                events.send(PlayerEvent::Refused(Refusal::NothingThere));
                continue;
            }
            _ => {
                let duties = duties(call, kai, land, layout, duel, workers);
                if duties.is_empty() {
                    let is_anybody_selected = workers.selected().next().is_some();
                    events.send(PlayerEvent::Refused(if matches!(call, Call::Drill(_)) {
                        Refusal::NoEscort
                    } else if is_anybody_selected {
                        Refusal::OutOfRange
                    } else {
                        Refusal::NobodySelected
                    }));
                    continue;
                }
                for (turn, (row, duty)) in duties.into_iter().enumerate() {
                    workers.duty[row] = duty;
                    workers.halt(row, clock.tick, clock.tick + 1 + stagger(turn));
                }
            }
        }
        events.send(PlayerEvent::Called(call));
    }
}

/// Carries out what has been agreed face to face.
pub(crate) fn lend(clock: &Clock, story: &Events<StoryEvent>, workers: &mut Workers) {
    for event in story.this_step() {
        let (row, duty) = match *event {
            StoryEvent::Lent(who) => (workers.spare(), Duty::Leased(who)),
            StoryEvent::Reclaimed(who) => {
                (workers.duty.iter().position(|duty| *duty == Duty::Leased(who)), Duty::Zones)
            }
            _ => continue,
        };
        if let Some(row) = row {
            workers.duty[row] = duty;
            workers.halt(row, clock.tick, clock.tick + 1);
        }
    }
}

/// The new duty of each selected worker that hears an order.
fn duties(
    call: Call,
    kai: &Kai,
    land: &Land,
    layout: &Layout,
    duel: &Duel,
    workers: &Workers,
) -> Vec<(usize, Duty)> {
    let arm = |row: usize| {
        if let Duty::Follow(arm) | Duty::Hold(arm, _) = workers.duty[row] { arm } else { Arm::Blade }
    };
    let in_range =
        workers.selected().filter(|row| workers.position[*row].distance(kai.position) <= COMMAND_RANGE);
    let posts = |centre: Position| {
        let rings =
            (0..16).flat_map(move |reach| Area::spanning(centre.tile(), centre.tile()).grown(reach).rim());
        let is_open = |tile: &Tile| {
            land.is_bare(*tile)
                && (layout.ways.region(*tile).is_some() || !layout.ways.area().contains(*tile))
        };
        rings.filter(is_open).map(Tile::centre)
    };
    match call {
        Call::Drill(drill) => {
            let distance = |row: &usize| workers.position[*row].distance(kai.position);
            let mut near: Vec<_> =
                (0..workers.len()).filter(|row| workers.hears(*row, drill, kai, duel)).collect();
            near.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
            let escort = near.iter().copied().filter(|row| workers.is_escort(*row));
            let followers = escort.clone().filter(|row| matches!(workers.duty[*row], Duty::Follow(_)));
            let armed = |row: usize, arm| {
                if let Duty::Hold(_, post) = workers.duty[row] {
                    Duty::Hold(arm, post)
                } else {
                    Duty::Follow(arm)
                }
            };
            match drill {
                Drill::Levy => near
                    .iter()
                    .filter(|row| workers.duty[**row] == Duty::Zones)
                    .take(LEVY)
                    .map(|row| (*row, Duty::Follow(Arm::Blade)))
                    .collect(),
                Drill::Arm(arm) => escort.map(|row| (row, armed(row, arm))).collect(),
                Drill::Post => {
                    followers.take(1).map(|row| (row, Duty::Hold(arm(row), kai.position))).collect()
                }
                Drill::Halt => followers
                    .zip(posts(kai.position))
                    .map(|(row, post)| (row, Duty::Hold(arm(row), post)))
                    .collect(),
                Drill::Regroup => escort.map(|row| (row, Duty::Follow(arm(row)))).collect(),
                Drill::Dismiss => escort.map(|row| (row, Duty::Zones)).collect(),
            }
        }
        Call::Dismiss => workers.selected().map(|row| (row, Duty::Zones)).collect(),
        Call::Lease(who) => workers.selected().take(1).map(|row| (row, Duty::Leased(who))).collect(),
        Call::Follow => in_range.map(|row| (row, Duty::Follow(arm(row)))).collect(),
        Call::Hold(centre) if centre.is_valid() => {
            in_range.zip(posts(centre)).map(|(row, post)| (row, Duty::Hold(arm(row), post))).collect()
        }
        Call::Arm(arm) => {
            let armed = |row: usize| match workers.duty[row] {
                Duty::Follow(_) => Some(Duty::Follow(arm)),
                Duty::Hold(_, post) => Some(Duty::Hold(arm, post)),
                _ => posts(workers.position[row]).next().map(|post| Duty::Hold(arm, post)),
            };
            in_range.filter_map(|row| Some((row, armed(row)?))).collect()
        }
        _ => Vec::new(),
    }
}
