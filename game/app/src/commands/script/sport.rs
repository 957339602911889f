//! The hands that a script lacks, for the net, the rod and animals.

use kosa_core::space::Area;
use zetev_rules::attention::Attention;
use zetev_rules::collecting::{Line, Stage};
use zetev_rules::player::Kai;
use zetev_rules::{Command, Intent, World};

const SIGHT_TILES: i32 = 30;
/// How far ahead the bar's speed is allowed for, in seconds.
const FORESIGHT: f32 = 0.2;

pub(super) fn nearest_bug(world: &World) -> Option<Intent> {
    let kai = world.read::<Kai>().position;
    world.with_swarm(|swarm| {
        let haunts = swarm
            .within(Area::spanning(kai.tile(), kai.tile()).grown(SIGHT_TILES))
            .map(|critter| critter.haunt);
        haunts.min_by(|a, b| a.distance(kai).total_cmp(&b.distance(kai))).map(Intent::Net)
    })
}

pub(super) fn nearest_animal(world: &World) -> Option<Intent> {
    let kai = world.read::<Kai>().position;
    world.with_fauna(|fauna| {
        let about = fauna
            .within(Area::spanning(kai.tile(), kai.tile()).grown(SIGHT_TILES), 0.0)
            .filter_map(|seen| Some((seen.animal?, seen.at)));
        about
            .min_by(|a, b| a.1.distance(kai).total_cmp(&b.1.distance(kai)))
            .map(|(animal, at)| Intent::Greet(animal, at))
    })
}

/// The next step's command, until the line is out of the water.
pub(super) fn play_fish(world: &World) -> Option<Command> {
    let line = world.read::<Line>();
    let is_held = match line.stage {
        Stage::Dry => return None,
        Stage::Waiting { .. } => false,
        Stage::Biting { .. } => !line.is_reeling,
        Stage::Fighting { at, bar, .. } => at > bar.x + bar.y * FORESIGHT,
    };
    (*world.read::<Attention>() == Attention::World).then_some(Command::Reel(is_held))
}
