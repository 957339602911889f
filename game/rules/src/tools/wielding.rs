//! What a better tool does: more tiles to a swing, double gains, gathering as it goes, and working by itself.

use super::Tool;
use crate::farming::{Farm, Hands};
use crate::land::Land;
use crate::pack::Pack;
use crate::player::{Doing, Kai, PlayerEvent};
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::{Area, Position, Tile};
use zetev_content::{Charm, Chore, Content, Tier};

/// An ultimate tool works once in so many ticks, this far around Kai.
const MOTOR_TICKS: u64 = 15;
const MOTOR_TILES: i32 = 2;
/// Enough to pick anything.
const PLUCK: f32 = u8::MAX as f32;

/// Kai's hands on the estate.
pub(crate) struct Wielder<'a, 'b> {
    pub(crate) farm: &'a mut Farm<'b>,
    pub(crate) pack: &'a mut Pack,
}

/// Nearest first.
fn around(tile: Tile, reach: i32) -> impl Iterator<Item = Tile> {
    (0..=reach).flat_map(move |ring| Area::spanning(tile, tile).grown(ring).rim())
}

impl Wielder<'_, '_> {
    fn needing(&self, chore: Chore, tile: Tile, reach: i32) -> Option<Tile> {
        let Farm { content, field, estate, .. } = &*self.farm;
        let need = |tile: Tile| estate.need(tile, content).or_else(|| field.need(field.row(tile)?, content));
        around(tile, reach).find(|tile| need(*tile) == Some(chore))
    }

    fn dice(&self, tile: Tile) -> Dice {
        Dice::new(self.farm.seed.0, "tool").with(self.farm.clock.tick.0).at(tile)
    }

    /// Returns whether the tile allowed it.
    fn work(&mut self, chore: Chore, tile: Tile, tool: Option<Tool>) -> bool {
        let content = self.farm.content;
        let supply = self.pack.find(content, |role| role.chore() == Some(chore)).map(|(_, stack)| stack.item);
        let Some(worked) = self.farm.work(chore, tile, Hands::Kai, supply) else { return false };
        worked.spent.into_iter().for_each(|item| _ = self.pack.remove(item, 1));
        for _ in 0..tool.map_or(1, |tool| tool.bounty(&mut self.dice(tile))) {
            worked.gains(content).for_each(|stack| self.pack.receive(stack));
        }
        true
    }

    /// Does a chore on a tile, and on as many beside it as the tool has power for. Returns whether it could.
    pub(crate) fn swing(&mut self, chore: Chore, tile: Tile, tool: Option<Tool>) -> bool {
        if !self.work(chore, tile, tool) {
            return false;
        }
        let strokes = tool.map_or(1.0, |tool| tool.power() + self.dice(tile).with(1).unit());
        for _ in 1..strokes as u32 {
            self.needing(chore, tile, 1).into_iter().for_each(|next| _ = self.work(chore, next, tool));
        }
        true
    }
}

/// A tool with Auto-Collect takes in the ripe crops and wild pickings around where it has been used.
pub(crate) fn collect(land: &Land, mut farm: Farm, pack: &mut Pack, events: &mut Events<PlayerEvent>) {
    let content = farm.content;
    let used = events.this_step().find_map(|event| match *event {
        PlayerEvent::Wielded(item, at) => pack.tool(item, content).map(|tool| (tool, at.tile())),
        _ => None,
    });
    let Some((tool, tile)) = used.filter(|(tool, _)| tool.level(Charm::AutoCollect) > 0) else { return };
    let (reach, mut wielder) = (tool.strength(Charm::AutoCollect).into(), Wielder { farm: &mut farm, pack });
    around(tile, reach).for_each(|tile| _ = wielder.work(Chore::Harvest, tile, Some(tool)));
    let area = Area::spanning(tile, tile).grown(reach);
    for (placed, gather) in land.gatherables(tile.centre(), content) {
        if gather.by.is_none() && area.contains(placed.at.tile()) {
            events.send(PlayerEvent::Hewed(placed.at, PLUCK));
        }
    }
}

/// An ultimate tool that the player has taken up works on all around it, and costs no stamina.
pub(crate) fn run_ultimates(
    land: &Land,
    kai: &Kai,
    mut farm: Farm,
    pack: &mut Pack,
    events: &mut Events<PlayerEvent>,
) {
    let (content, here) = (farm.content, kai.position.tile());
    let Some(tool) =
        kai.running_tool(pack, content).filter(|_| farm.clock.tick.0.is_multiple_of(MOTOR_TICKS))
    else {
        return;
    };
    let Some(chore) = content.items[tool.item].role.chore() else { return };
    let mut wielder = Wielder { farm: &mut farm, pack };
    let is_near = |at: Position| Area::spanning(here, here).grown(MOTOR_TILES).contains(at.tile());
    let mut wild = land
        .gatherables(kai.position, content)
        .filter(|(_, gather)| gather.by.map(Chore::from) == Some(chore));
    if let Some(tile) = wielder.needing(chore, here, MOTOR_TILES) {
        wielder.swing(chore, tile, Some(tool));
        events.send(PlayerEvent::Wielded(tool.item, tile.centre()));
    } else if let Some((placed, _)) = wild.find(|(placed, _)| is_near(placed.at)) {
        events.send(PlayerEvent::Hewed(placed.at, tool.power()));
        events.send(PlayerEvent::Wielded(tool.item, placed.at));
    }
}

impl Kai {
    /// The ultimate tool that is working by itself in his hands.
    pub fn running_tool<'a>(&self, pack: &Pack, content: &'a Content) -> Option<Tool<'a>> {
        let is_free = pack.is_chosen && self.doing == Doing::Nothing && self.riding.is_none();
        pack.tool_in_hand(content).filter(|tool| is_free && tool.tier == Tier::Ultimate)
    }
}
