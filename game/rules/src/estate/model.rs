//! A well-run estate, ready made: where Horde mode starts, and what the benches run.

use super::building::Builder;
use super::{Estate, sites};
use crate::Seed;
use crate::clock::Clock;
use crate::command::Inbox;
use crate::farming::Tilth;
use crate::gathering::Clearings;
use crate::land::Land;
use crate::player::Kai;
use crate::workers::{Chores, Workers};
use crate::{Cheat, Command};
use glam::{IVec2, Vec2};
use kosa_core::random::Dice;
use kosa_core::space::{Area, Tile};
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::{Chore, Content, Gift, Id, Purpose, Stack, Structure};
use zetev_worldgen::Holding;

/// The field is cut into square beds of this side by lanes one tile wide.
const BED_TILES: i32 = 16;
const SEEDS_A_CHEST: u32 = 40;
const MOST_CROPS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blueprint {
    pub side: u16,
    pub workers: u32,
}

impl Blueprint {
    pub const FULL: Self = Self { side: 64, workers: 500 };
    const SIDES: (f32, f32) = (16.0, 320.0);

    /// With as much land for each worker as the full estate has.
    pub fn for_workers(workers: u32) -> Self {
        let side = f32::from(Self::FULL.side) * (workers as f32 / Self::FULL.workers as f32).sqrt();
        Self { side: side.clamp(Self::SIDES.0, Self::SIDES.1).round() as u16, workers }
    }
}

/// The blueprints asked for in this step, with the side of the field that each will have.
fn asked_for(inbox: &Inbox, holding: Holding) -> impl Iterator<Item = Blueprint> {
    let owned = holding.field.map_or(0, |field| field.size().x as u16);
    inbox.0.iter().filter_map(move |command| {
        let Command::Cheat(Cheat::Found(blueprint)) = *command else { return None };
        let side = blueprint.side.clamp(Blueprint::SIDES.0 as u16, Blueprint::SIDES.1 as u16).max(owned);
        Some(Blueprint { side, ..blueprint })
    })
}

/// Clears the land, so that there is room to build.
pub(crate) fn stake_out(
    inbox: &Inbox,
    content: &Content,
    clearings: &Clearings,
    kai: &Kai,
    estate: &Estate,
    land: &mut Land,
) {
    if let Some(side) = asked_for(inbox, estate.holding).map(|blueprint| blueprint.side).max() {
        land.follow(kai.position, land.maps.holding(Some(side)), clearings, content);
    }
}

pub(crate) fn found(inbox: &Inbox, clock: &Clock, seed: &Seed, mut builder: Builder, workers: &mut Workers) {
    let Builder { content, kai, land, .. } = builder;
    let Some(blueprint) = asked_for(inbox, builder.estate.holding).max_by_key(|blueprint| blueprint.side)
    else {
        return;
    };
    let Some(area) = land.maps.holding(Some(blueprint.side)).field else { return };
    builder.estate.deeds =
        content.estate.deeds.all().iter().filter(|title| title.side <= blueprint.side).count() as u8;
    builder.expand(blueprint.side);
    builder.lay_out(area, blueprint.workers);
    builder.sow(area, clock, Dice::new(seed.0, "model"));
    builder.purse.earn(content.estate.model.coins);

    let mut dice = Dice::new(seed.0, "crew");
    let open: Vec<_> = area.tiles().filter(|tile| builder.field.row(*tile).is_some()).collect();
    for _ in workers.len() as u32..blueprint.workers {
        let at = dice.pick(&open).map_or(kai.position, |tile| tile.centre());
        workers.raise(at.moved(dice.spread(Vec2::splat(8.0))), clock.tick, content);
    }
}

impl Builder<'_> {
    fn place(&mut self, kind: Id<Structure>, corners: impl Iterator<Item = Tile>) {
        for corner in corners {
            if self.estate.on(corner).is_none() && self.works().is_free(kind, corner) {
                self.put_up(kind, corner);
            }
        }
    }

    /// A wall with gates, and within it lanes, chests, lamps and sprinklers. Crypts stand outside.
    fn lay_out(&mut self, area: Area, workers: u32) {
        let (content, wall) = (self.content, area.grown(3));
        let model = &content.estate.model;
        let across = |tile: Tile| (tile.xy() - area.first.xy()).rem_euclid(IVec2::splat(BED_TILES));
        let lane = IVec2::splat(BED_TILES / 2);
        let is_lane = |tile: &Tile| across(*tile).cmpeq(lane).any();
        self.place(model.gate, wall.rim().filter(is_lane));
        self.place(model.wall, wall.rim());
        self.place(model.chest, area.tiles().filter(|tile| across(*tile) == lane + 1));
        self.place(model.lamp, area.tiles().filter(|tile| across(*tile) == lane - 1));
        self.place(model.path, wall.grown(1).tiles().filter(is_lane));
        let sprinkled = Area::spanning(area.first, Tile { y: area.first.y + area.size().y / 4, ..area.last });
        self.place(model.sprinkler, sites(&content.structures[model.sprinkler], sprinkled));

        let crypt = &content.structures[model.crypt];
        let beds = if let Purpose::Beds(beds) = crypt.purpose { u32::from(beds.max(1)) } else { 1 };
        let columns = [wall.first.x - i32::from(crypt.size.0) - 1, wall.last.x + 2];
        let rows = (area.first.y..area.last.y).rev().step_by(5).skip(1);
        let corners = rows.flat_map(|y| columns.map(|x| Tile { x, y, ..area.first }));
        self.place(model.crypt, corners.take(workers.div_ceil(beds) as usize));

        self.estate.holding.parts().for_each(|part| self.orders.paint(part, Chores::LABOUR));
        for (ring, chore) in [(2, Chore::Guard), (1, Chore::Shoot)] {
            let posts = area
                .grown(ring)
                .rim()
                .filter(|tile| (tile.x + tile.y + ring) % 4 != 0 && tile.y <= area.last.y && !is_lane(tile));
            posts.for_each(|tile| self.orders.paint(Area::spanning(tile, tile), Chores::only(chore)));
        }
    }

    /// Strips of what is in season, at all stages, inside a hedge of whatever bites.
    fn sow(&mut self, area: Area, clock: &Clock, dice: Dice) {
        let content = self.content;
        let in_season =
            content.crops.iter().filter(|(_, crop)| crop.seasons.contains(&clock.season(content)));
        let (biters, mut crops): (Vec<_>, Vec<_>) =
            in_season.partition(|(_, crop)| matches!(crop.gift, Some(Gift::Bites { .. })));
        crops.sort_by_key(|(id, _)| dice.with(id.index() as u64).below(u32::MAX));
        crops.truncate(MOST_CROPS);
        for tile in area.tiles() {
            let strip = (tile.xy() - area.first.xy() + BED_TILES / 2) / IVec2::new(BED_TILES, BED_TILES / 2);
            let mut dice = dice.at(Tile::new(tile.realm, strip));
            let hedge = biters.first().filter(|_| !area.grown(-1).contains(tile));
            let (Some(row), Some((id, crop))) = (self.field.row(tile), hedge.or(dice.pick(&crops))) else {
                continue;
            };
            let days_left = if hedge.is_some() {
                1
            } else {
                dice.below(u32::from(crop.days) + 3).saturating_sub(3) as u8
            };
            let soil = &mut self.field.soil;
            (soil.tilth[row], soil.crop[row], soil.days_grown[row]) =
                (Tilth::Tilled, Some(*id), crop.days - days_left);
            self.orders.crop[row] = Some(*id);
        }
        for chest in self.chests.0.iter_mut().filter(|chest| area.contains(chest.at.tile())) {
            let seeds = crops.iter().chain(&biters).map(|(_, crop)| Stack::of(crop.seed, SEEDS_A_CHEST));
            seeds.chain(content.estate.model.stores.iter().copied()).for_each(|stack| _ = chest.put(stack));
        }
    }
}
