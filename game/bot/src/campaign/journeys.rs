//! How the bot gets anywhere: by road, through doors, down ladders and under the sea, fighting what stops it.

use super::Campaign;
use super::wayfinding::Ground;
use crate::Stuck;
use kosa_core::space::{Position, TILE, Tile};
use zetev_content::{Id, Speeds, Transport};
use zetev_rules::attention::Attention;
use zetev_rules::combat::Enemies;
use zetev_rules::land::Land;
use zetev_rules::player::Kai;
use zetev_rules::story::Lead;
use zetev_rules::travel::Stable;
use zetev_rules::{Command, Deal, Intent};
use zetev_worldgen::SURFACE;

/// It heads for every so manyth tile of a way, and gets on a mount for a way of so many.
const STRIDE: usize = 8;
const WORTH_RIDING: usize = 30;
/// It stops to fight what is this near.
const THREATENED: f32 = 70.0;
const MOST_STAGES: u32 = 40;
/// The tiles from its goal at which it leaves the rest to Kai's own feet.
const NEAR: i32 = 2;

impl Campaign<'_, '_> {
    pub(super) fn kai(&self) -> Position {
        self.bot.world.read::<Kai>().position
    }

    /// The fastest that he has, by a measure that is 0 for those that will not do.
    pub(super) fn mount_for(&self, speed: fn(Speeds) -> f32) -> Option<Id<Transport>> {
        let speed = |id: &Id<Transport>| {
            self.content.transports[*id].mount().map_or(0.0, |mount| speed(mount.speeds))
        };
        self.bot
            .world
            .read::<Stable>()
            .mounts(&self.content)
            .filter(|id| speed(id) > 0.0)
            .max_by(|a, b| speed(a).total_cmp(&speed(b)))
    }

    /// Ends a few steps from `goal`, or in a fight with a boss.
    pub(super) fn travel(&mut self, goal: Position) -> Result<(), Stuck> {
        for _ in 0..MOST_STAGES {
            self.settle()?;
            let has_arrived = match self.bot.world.with_guide(|guide| guide.passage_to(goal)) {
                None => self.follow_way(goal, NEAR)?,
                Some(Lead { at, intent: Some(_) }) => self.pass(at).map(|()| false)?,
                Some(Lead { intent: None, .. }) => self.change_depth(goal).map(|()| false)?,
            };
            if has_arrived {
                return Ok(());
            }
        }
        Err(Stuck(format!("it could not get from {:?} to {:?}", self.kai().tile(), goal.tile())))
    }

    /// Through the door or down the ladder that is exactly here.
    pub(super) fn pass(&mut self, at: Position) -> Result<(), Stuck> {
        if self.follow_way(at, NEAR)? {
            self.bot.try_to(Intent::Visit(at))?;
            if matches!(*self.bot.world.read::<Attention>(), Attention::Sight(_)) {
                self.bot.step(&[Command::Deal(Deal::Descend(1))]);
            }
        }
        self.settle()
    }

    /// Dives as near to the goal as it can, or comes up where it can.
    fn change_depth(&mut self, goal: Position) -> Result<(), Stuck> {
        let (realm, here) = (self.kai().chunk().realm, self.kai());
        let over = if realm == SURFACE { Tile::new(realm, goal.tile().xy()).centre() } else { here };
        for offset in [(0, 0), (0, -6), (6, 0), (-6, 0), (0, 6), (0, -14), (0, -24)] {
            if !self.follow_way(over.tile().offset(offset.into()).centre(), NEAR)? {
                break;
            }
            self.ride(self.mount_for(|speeds| speeds.seabed));
            self.bot.step(&[Command::Dive]);
            if self.kai().chunk().realm != realm {
                break;
            }
        }
        Ok(())
    }

    fn ride(&mut self, mount: Option<Id<Transport>>) {
        if mount.is_some() && self.bot.world.read::<Kai>().riding != mount {
            self.bot.step(&[Command::Mount(mount)]);
        }
    }

    /// Returns whether it got there. If not, it is worth planning again.
    fn follow_way(&mut self, goal: Position, reach: i32) -> Result<bool, Stuck> {
        let (wheels, boat) = (self.mount_for(|speeds| speeds.road), self.mount_for(|speeds| speeds.seabed));
        let ends = (self.kai().tile(), goal.tile());
        let is_afloat =
            |tile: Tile| self.bot.world.read::<Land>().cell(tile).terrain.is_wet() || tile.realm != SURFACE;
        let can_sail = boat.is_some() && (is_afloat(ends.0) || is_afloat(ends.1));
        if ends.0.realm != ends.1.realm {
            return Ok(false);
        }
        let way = [reach, 3 * reach]
            .into_iter()
            .find_map(|reach| self.atlas.way(ends, reach, can_sail, self.bot.world));
        let way = way.ok_or_else(|| Stuck(format!("there is no way from {:?} to {:?}", ends.0, ends.1)))?;
        let is_at_sea = |index: usize| way[index].1 == Ground::Sea;
        let is_shore = |index: usize| index + 1 < way.len() && is_at_sea(index) != is_at_sea(index + 1);
        let stops =
            (1..way.len()).filter(|index| index % STRIDE == 0 || index + 1 == way.len() || is_shore(*index));
        let mut misses = 0;
        for index in stops {
            if self.bot.world.read::<Enemies>().nearest(self.kai(), THREATENED).is_some() && !is_at_sea(index)
            {
                self.fight()?;
            }
            self.settle()?;
            if self.is_duelling() {
                return Ok(true);
            }
            let corner = way[index].0.centre();
            if misses > 2 || corner.distance(self.kai()) > 4.0 * STRIDE as f32 * TILE {
                return Ok(false);
            }
            let is_stepping_ashore =
                self.bot.world.read::<Kai>().can_dive(&self.content) && !is_at_sea(index);
            if is_stepping_ashore {
                self.bot.step(&[Command::Mount(None)]);
            }
            self.ride(if is_at_sea(index) {
                boat
            } else {
                wheels.filter(|_| way.len() - index > WORTH_RIDING && corner.chunk().realm == SURFACE)
            });
            misses = if self.bot.try_to(Intent::Go(corner))?.is_some() { misses + 1 } else { 0 };
        }
        Ok(self.is_duelling() || self.kai().distance(goal) < (4 * reach + 2) as f32 * TILE)
    }
}
