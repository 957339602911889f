//! Life that is only seen: jumping fish, ripples and fireflies. Each is a function of place and time.

use super::{Floor, Scene};
use crate::Kit;
use crate::kit::{Hue, Pic};
use glam::{IVec2, Vec2};
use kosa_core::draw::{Coat, Layer, Sprite};
use kosa_core::ease;
use kosa_core::random::Dice;
use kosa_core::space::{Area, Position, TILE, Tile};
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use std::f32::consts::TAU;
use zetev_content::{Id, Liquid, Sky};
use zetev_rules::Seed;
use zetev_rules::clock::Clock;
use zetev_rules::collecting::Shoal;
use zetev_rules::estate::Estate;

/// Each spot of open water tries for a jump once in a round of this length.
const TRY_TICKS: u32 = 10 * TICKS_PER_SECOND;
/// In water of middling abundance.
const JUMP_CHANCE: f32 = 0.3;
const SPOT_TILES: i32 = 2;
pub(crate) const JUMP_TICKS: u32 = 36;
const JUMP: Vec2 = Vec2::new(22.0, 32.0);
const RIPPLE_SECONDS: f32 = 1.0;
const RIPPLE_RADIUS: f32 = 48.0;

#[derive(Clone, Copy)]
pub(crate) struct FishJump {
    pub(crate) from: Position,
    pub(crate) to: Position,
    pub(crate) tick: Tick,
    /// It glitters, as a sign of rare fish.
    pub(crate) is_fine: bool,
}

#[derive(Default)]
pub(crate) struct Wildlife {
    pub(super) sprites: Vec<Sprite>,
    /// The place and brightness of each.
    pub(super) fireflies: Vec<(Vec2, f32)>,
    /// Where lava gives light.
    pub(super) embers: Vec<Vec2>,
    /// Those of the last few seconds and the next.
    pub(crate) jumps: Vec<FishJump>,
    pub(crate) nearest_water: Option<Vec2>,
}

pub(crate) fn show_wildlife(
    scene: &Scene,
    kit: &Kit,
    floor: &Floor,
    seed: &Seed,
    clock: &Clock,
    estate: &Estate,
    wildlife: &mut Wildlife,
) {
    let Wildlife { sprites, fireflies, embers, jumps, nearest_water } = wildlife;
    embers.clear();
    sprites.clear();
    fireflies.clear();
    jumps.clear();
    *nearest_water = None;
    let liquid = |tile| {
        let coats = Some(floor.ground.coats_at(tile))
            .filter(|coats| coats.has(Coat::Water) && !coats.has(Coat::Planks))?;
        Some(kit.content.biomes[Id::from_index(coats.palette().into())].lay.liquid)
    };
    let is_water = |tile| matches!(liquid(tile), Some(Liquid::Fresh | Liquid::Sea));
    let dusk = if scene.climate.sky == Sky::Temperate {
        ease::progress(scene.daylight.dark, 0.75, 1.0)
    } else {
        0.0
    };
    for tile in scene.tiles(2).tiles().take_while(|_| !scene.is_far) {
        let (centre, mut dice) = (scene.place(tile.centre()), Dice::new(0, "wildlife").at(tile));
        if is_water(tile) {
            let is_nearer =
                nearest_water.is_none_or(|other| centre.distance(scene.kai) < other.distance(scene.kai));
            *nearest_water = if is_nearer { Some(centre) } else { *nearest_water };
            if [IVec2::X, IVec2::NEG_X, IVec2::NEG_Y].into_iter().all(|side| is_water(tile.offset(side))) {
                sprites.extend(dice.chance(0.55).then(|| ripple(centre, &mut dice, scene, kit)));
                jumps.extend(fish_jumps(tile, scene.moment.tick, || Shoal::at(tile, seed, clock)));
            }
        } else if liquid(tile) == Some(Liquid::Lava) {
            embers.extend(((tile.x + tile.y * 2).rem_euclid(7) == 0).then_some(centre));
        } else if dusk > 0.0 && scene.blood == 0.0 && !estate.holding.is_arable(tile) {
            let is_by_water = Area::spanning(tile, tile).grown(1).tiles().any(is_water);
            if dice.chance(if is_by_water { 0.3 } else { 0.045 }) {
                let (at, brightness) = firefly(centre, &mut dice, scene);
                let mote = Sprite::new(kit.sprite(Pic::Mote), Layer::Effects, at).scaled(0.8).lit(0.0);
                sprites.push(mote.faded(brightness * dusk));
                fireflies.push((at, brightness * dusk));
            }
        }
    }
    jumps.iter().for_each(|jump| show_jump(jump, scene, kit, sprites));
}

fn ripple(centre: Vec2, dice: &mut Dice, scene: &Scene, kit: &Kit) -> Sprite {
    let phase = (scene.moment.cycle(dice.between(3.5, 6.0)) + dice.unit()).fract();
    let at = centre + dice.spread(Vec2::splat(TILE * 0.3)) + Vec2::X * (4.0 - phase * 8.0);
    Sprite::new(kit.sprite(Pic::Ripple), Layer::Terrain, at).scaled(0.9).faded(ease::arc(phase))
}

fn firefly(home: Vec2, dice: &mut Dice, scene: &Scene) -> (Vec2, f32) {
    let mut wave = |low, high| ((scene.moment.cycle(dice.between(low, high)) + dice.unit()) * TAU).sin();
    let at = home + Vec2::new(wave(7.0, 12.0) * 18.0 + wave(2.0, 3.0) * 3.0, wave(5.0, 9.0) * 10.0 - 10.0);
    (at, ease::smooth(wave(3.0, 5.0) * 0.7 + 0.6))
}

/// The jumps of this round and the last. Two tries are 5 to 15 seconds apart.
fn fish_jumps(tile: Tile, now: Tick, shoal: impl Fn() -> Shoal) -> impl Iterator<Item = FishJump> {
    let is_spot = tile.xy().rem_euclid(IVec2::splat(SPOT_TILES)) == IVec2::ZERO;
    let own = Dice::new(0, "fish").at(tile);
    let start = u64::from(own.clone().below(TRY_TICKS));
    let round = now.since(Tick(start)) / u64::from(TRY_TICKS);
    (round.saturating_sub(1)..=round).filter(move |_| is_spot).filter_map(move |round| {
        let mut dice = own.with(round);
        let tick = Tick(start + round * u64::from(TRY_TICKS)) + dice.below(TRY_TICKS / 2);
        let half_way = Vec2::X * JUMP.x * if dice.chance(0.5) { 0.5 } else { -0.5 };
        let (from, to) = (tile.centre().moved(-half_way), tile.centre().moved(half_way));
        let Shoal { abundance, is_fine } = shoal();
        dice.chance(JUMP_CHANCE * 2.0 * abundance).then_some(FishJump { from, to, tick, is_fine })
    })
}

fn show_jump(jump: &FishJump, scene: &Scene, kit: &Kit, sprites: &mut Vec<Sprite>) {
    let (from, to) = (scene.place(jump.from), scene.place(jump.to));
    let flight = scene.moment.seconds_since(jump.tick) * TICKS_PER_SECOND as f32 / JUMP_TICKS as f32;
    if (0.0..1.0).contains(&flight) {
        let at = from.lerp(to, flight) - Vec2::Y * JUMP.y * ease::arc(flight);
        let middle = kit.art.bounds(kit.picture(Pic::Fish)).centre();
        let fish = Sprite::new(kit.sprite(Pic::Fish), Layer::Effects, at)
            .mirrored(to.x < from.x)
            .scaled(0.8)
            .lit(0.5);
        let fish = if jump.is_fine { fish.tinted(kit.hue(Hue::Gold)).lit(0.0) } else { fish };
        sprites.push(fish.turned(ease::smooth(flight) * TAU).posed(glam::Affine2::from_translation(-middle)));
    }
    for (at, tick, size) in [(from, jump.tick, 1.0), (to, jump.tick + JUMP_TICKS, 1.2)] {
        let age = scene.moment.seconds_since(tick) / RIPPLE_SECONDS;
        if (0.0..1.0).contains(&age) {
            let ring = kit.picture(Pic::RippleRing);
            let spread = RIPPLE_RADIUS / kit.art.bounds(ring).max.x * ease::out_quad(age).max(0.01);
            let ring = Sprite::new(kit.sprite(Pic::RippleRing), Layer::Terrain, at);
            sprites.push(ring.scaled(spread).faded(0.8 * (1.0 - age)));
        }
        if (0.0..0.35).contains(&age) {
            let crown = Sprite::new(kit.sprite(Pic::Splash), Layer::Effects, at).lit(0.5);
            sprites.push(crown.stretched(Vec2::new(1.0, ease::arc(age / 0.35).max(0.01)) * size));
        }
    }
}
