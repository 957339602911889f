//! Bugs about their haunts, and in their jars.

use super::Figures;
use crate::Kit;
use crate::kit::Pic;
use crate::scene::{Scene, structure_figure};
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::ease;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use std::f32::consts::TAU;
use zetev_content::{Bug, Gait, Id, Rarity};
use zetev_rules::collecting::{Critter, Swarm};
use zetev_rules::estate::Estate;

const SIZE: f32 = 0.62;
const ROAM: Vec2 = Vec2::new(13.0, 6.0);

/// Where it is over the ground, how high above that, and whether it is heading left.
fn roaming(critter: Critter, scene: &Scene, kit: &Kit) -> (Vec2, f32, bool) {
    let (gait, beat) =
        (kit.content.bugs[critter.bug].gait, Dice::new(0, "bug").at(critter.haunt.tile()).unit());
    let cycle = |seconds| (scene.moment.cycle(seconds) + beat).fract();
    // It goes round in so many bursts, and rests between them.
    let in_bursts = |round: f32, count: f32| {
        ((round * count).floor() + ease::smooth((round * count).fract() * 3.0)) / count
    };
    let (round, height) = match gait {
        Gait::Flutter => (cycle(6.0), 20.0 + (cycle(1.1) * TAU).sin() * 4.0),
        Gait::Dart => (in_bursts(cycle(4.0), 3.0), 22.0),
        Gait::Crawl => (cycle(14.0), 4.0),
        Gait::Hop => (in_bursts(cycle(7.0), 4.0), 5.0 + ease::arc((cycle(7.0) * 4.0).fract() * 3.0) * 12.0),
    };
    (scene.place(critter.haunt) + Vec2::from_angle(round * TAU) * ROAM, height, round < 0.5)
}

/// Where it is seen.
pub(crate) fn place_of(critter: Critter, scene: &Scene, kit: &Kit) -> Vec2 {
    let (ground, height, _) = roaming(critter, scene, kit);
    ground - Vec2::Y * height
}

pub(crate) fn show_bugs(scene: &Scene, kit: &Kit, swarm: Swarm, estate: &Estate, figures: &mut Figures) {
    if scene.is_far {
        return;
    }
    let mut add = |id: Id<Bug>, body: Sprite| {
        let (bug, clips) = (&kit.content.bugs[id], &kit.cast.bugs[id.index()]);
        let halo =
            |colour| body.showing(kit.sprite(Pic::Mote)).scaled(3.0).tinted(colour).faded(0.5).glowing();
        figures.sprites.extend(bug.glow.map(halo));
        let twinkle = scene.moment.cycle(1.3);
        let star = body
            .showing(kit.sprite(Pic::IconStarGold))
            .posed(glam::Affine2::from_translation(Vec2::new(12.0, -14.0)))
            .scaled(0.4 * ease::arc(twinkle) + 0.01);
        clips.rig.pose(clips.rig.looping(clips.r#move, scene.moment, 0.0), |limb, transform| {
            figures.sprites.push(body.showing(limb).posed(transform))
        });
        figures.sprites.extend((bug.rarity >= Rarity::Rare).then_some(star));
    };
    let body = |at: Vec2, foot_y: f32| {
        Sprite::new(Default::default(), Layer::Characters, at).footed(foot_y).scaled(SIZE).lit(0.2)
    };
    for critter in swarm.within(scene.tiles(2)) {
        let (ground, height, is_heading_left) = roaming(critter, scene, kit);
        add(critter.bug, body(ground - Vec2::Y * height, ground.y).mirrored(is_heading_left));
    }

    // The first jar has the rarest.
    let rarities =
        [Rarity::Legendary, Rarity::Epic, Rarity::Rare, Rarity::Uncommon, Rarity::Common].into_iter();
    let caught =
        rarities.flat_map(|rarity| kit.content.bugs.iter().filter(move |(_, bug)| bug.rarity == rarity));
    let caught = caught.filter(|(_, bug)| swarm.album.count(bug.item) > 0).map(|(id, _)| id);
    let jars = (0..estate.structures.len()).filter_map(|row| {
        let structure = &kit.content.structures[estate.structures.kind[row]];
        structure
            .exhibit
            .map(|offset| (structure_figure(structure, estate.structures.corner[row], scene), offset))
    });
    for ((jar, offset), bug) in jars.zip(caught.cycle()) {
        add(bug, body(jar.origin + offset, jar.foot_y + 1.0));
    }
}
