//! Getting on and off, and what each mount does on the way.

use super::hazards::has_gear;
use super::{Passage, Stable, Wayfaring};
use crate::clock::Clock;
use crate::combat::{Duel, Enemies};
use crate::command::Inbox;
use crate::land::{Going, Land};
use crate::pack::Pack;
use crate::player::{Doing, FULL, Kai, Needs, PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::{Command, Seed};
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::{Area, Position, TILE, Tile};
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::{Content, Effect, Hazard, Hewing, Id, Liquid, Shape, Speeds, Talent, Transport, Weapon};
use zetev_worldgen::{SURFACE, Terrain};

/// What is left of a mount's speed when it is out of its hours, or Kai out of breath.
const FLAGGING: f32 = 0.5;
const MOST_BEARERS: u32 = 100;
/// Each second.
const SOOTHING: f32 = 1.5;
const FORAGE_CHANCE: f32 = 0.025;
const TRAMPLE_REACH: f32 = 46.0;
const TRAMPLE_TICKS: u64 = 20;
const SAW_TICKS: u64 = 5;
const SAW_REACH: f32 = 34.0;

fn on_foot(pack: &Pack, content: &Content) -> Speeds {
    let run = content.balance.run_speed;
    let lava = if has_gear(Hazard::Lava, pack, content) { run * FLAGGING } else { 0.0 };
    Speeds { road: run, open: run, lava, ..Speeds::default() }
}

pub(crate) fn going<'a>(kai: &Kai, land: &'a Land, pack: &Pack, content: &Content) -> Going<'a> {
    Going::with(land, kai.mount(content).map_or_else(|| on_foot(pack, content), |mount| mount.speeds))
}

/// How fast Kai can go where he is, in units a second.
pub(crate) fn speed(
    kai: &Kai,
    going: Going,
    needs: &Needs,
    workers: u32,
    clock: &Clock,
    content: &Content,
) -> f32 {
    let Some(mount) = kai.mount(content) else { return going.speed(kai.position, &[]) * needs.pace(content) };
    let factor = |talent: &Talent| match *talent {
        Talent::Nocturnal if !clock.is_dark() => FLAGGING,
        Talent::Tiring(_) if needs.stamina < 1.0 => FLAGGING,
        Talent::Borne(share) => 1.0 + share * workers.min(MOST_BEARERS) as f32,
        _ => 1.0,
    };
    going.speed(kai.position, &mount.favours) * mount.talents.iter().map(factor).product::<f32>()
}

/// Where Kai's mount would come out if it dived, or came up.
fn dive(kai: &Kai, land: &Land, content: &Content) -> Option<Position> {
    let (seabed, tile) = (land.geography.seabed().filter(|_| kai.can_dive(content))?, kai.position.tile());
    let (above, below) = (Tile { realm: SURFACE, ..tile }, Tile { realm: seabed, ..tile });
    let around = |tile| land.geography.survey(Area::spanning(tile, tile).grown(1));
    let (sea, floor) = (around(above), around(below));
    let is_open_sea = |tile| {
        sea.terrain(tile) == Terrain::Water && content.biomes[sea.cell(tile).biome].lay.liquid == Liquid::Sea
    };
    let is_clear = sea.area.tiles().all(is_open_sea)
        && floor.area.tiles().all(|tile| floor.terrain(tile) != Terrain::Rock);
    is_clear.then(|| if tile.realm == seabed { above } else { below }.centre())
}

/// Where Kai would be once he was on it.
fn boarding(
    transport: Id<Transport>,
    kai: &Kai,
    land: &Land,
    clock: &Clock,
    content: &Content,
) -> Result<Position, Refusal> {
    let mount = content.transports[transport].mount().ok_or(Refusal::NotHere)?;
    let is_in_its_element = match land.geography.shape(kai.position.chunk().realm) {
        Shape::Country => true,
        Shape::Seabed => mount.speeds.seabed > 0.0,
        Shape::Dug { .. } => mount.has(Talent::Burrows),
        Shape::Rooms => false,
    };
    if mount.has(Talent::Nocturnal) && !clock.is_dark() {
        return Err(Refusal::OnlyByNight);
    }
    Going::with(land, mount.speeds)
        .foothold(kai.position)
        .filter(|_| is_in_its_element)
        .ok_or(Refusal::NotHere)
}

pub(crate) fn ride(
    inbox: &Inbox,
    clock: &Clock,
    content: &Content,
    land: &Land,
    pack: &Pack,
    stable: &mut Stable,
    kai: &mut Kai,
    events: &mut Events<PlayerEvent>,
) {
    for command in inbox.0.iter().filter(|_| clock.is_running()) {
        let outcome = match *command {
            _ if matches!(kai.doing, Doing::Sleeping | Doing::Fallen | Doing::Recalling(_)) => continue,
            Command::Mount(None) if kai.riding.is_some() => {
                let shore = Going::with(land, on_foot(pack, content)).foothold(kai.position);
                shore.ok_or(Refusal::NoFooting).map(|at| (None, at, Wayfaring::Alighted))
            }
            Command::Mount(wish) => {
                let board = |transport| {
                    Ok((Some(transport), boarding(transport, kai, land, clock, content)?, Wayfaring::Mounted))
                };
                let mut choices: Vec<_> =
                    stable.mounts(content).filter(|mount| wish.is_none_or(|wish| wish == *mount)).collect();
                // Facing water, he means what can cross it.
                let ahead = kai.position.moved(kai.facing * TILE * 1.5);
                let crosses = |id: &Id<Transport>| {
                    content.transports[*id]
                        .mount()
                        .is_some_and(|mount| !Going::with(land, mount.speeds).is_solid(ahead))
                };
                choices.sort_by_key(|mount| {
                    land.cell(ahead.tile()).terrain == Terrain::Water && !crosses(mount)
                });
                choices.into_iter().map(board).reduce(Result::or).unwrap_or(Err(Refusal::NoMount))
            }
            Command::Dive => dive(kai, land, content)
                .ok_or(Refusal::TooShallow)
                .map(|at| (kai.riding, at, Wayfaring::Passed(Passage::Dive))),
            _ => continue,
        };
        events.send(outcome.map_or_else(PlayerEvent::Refused, |(riding, at, news)| {
            kai.step_to(at, riding);
            stable.0.sort_by_key(|other| Some(*other) != riding);
            PlayerEvent::Wayfared(news)
        }));
    }
}

/// Nothing can reach Kai in the air, so a boss is not to be fought from there.
pub(crate) fn breathe(
    inbox: &Inbox,
    clock: &Clock,
    content: &Content,
    prowess: &Prowess,
    duel: &Duel,
    kai: &mut Kai,
    needs: &mut Needs,
    events: &mut Events<PlayerEvent>,
) {
    let asked = kai.breath(content).filter(|_| inbox.0.contains(&Command::Roll) && kai.is_idle());
    let Some(Weapon { damage, swing }) = asked else { return };
    let breath = &content.moves[swing];
    if clock.tick < kai.since + u32::from(breath.ticks) {
        return;
    }
    events.send(if duel.raging().is_some() {
        PlayerEvent::Refused(Refusal::NotHere)
    } else if needs.mana(prowess) < breath.mana.into() {
        PlayerEvent::Refused(Refusal::NoMana)
    } else {
        needs.mana_spent += f32::from(breath.mana);
        kai.since = clock.tick;
        PlayerEvent::Struck {
            damage,
            swing,
            goal: kai.position.moved(kai.facing * breath.range),
            arrow: None,
        }
    });
}

/// Carries out the mount's talents.
pub(crate) fn exert(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    land: &Land,
    kai: &Kai,
    enemies: &Enemies,
    needs: &mut Needs,
    effects: &mut Events<Effect>,
    events: &mut Events<PlayerEvent>,
) {
    let (second, is_due) = (1.0 / TICKS_PER_SECOND as f32, |ticks| clock.tick.0.is_multiple_of(ticks));
    let is_moving = kai.position != kai.previous;
    for talent in kai.talents(content) {
        match *talent {
            Talent::Restful => needs.rest = (needs.rest + SOOTHING * second).min(FULL),
            Talent::Healing => needs.health = (needs.health + SOOTHING * second).min(FULL),
            Talent::Fells if is_due(SAW_TICKS) && kai.velocity.length() > 1.0 => {
                let blade = kai.position.moved(kai.facing * SAW_REACH / 2.0);
                let mut trees =
                    land.gatherables(blade, content).filter(|(_, gather)| gather.by == Some(Hewing::Chop));
                if let Some((tree, _)) = trees.find(|(tree, _)| tree.at.distance(blade) < SAW_REACH) {
                    events.send(PlayerEvent::Hewed(tree.at, 1.0));
                }
            }
            _ if !is_moving => {}
            Talent::Tiring(rate) => needs.tire(rate.max(0.0) * second),
            Talent::Tramples(damage)
                if is_due(TRAMPLE_TICKS) && enemies.nearest(kai.position, TRAMPLE_REACH).is_some() =>
            {
                events.send(PlayerEvent::Trampled(damage));
            }
            Talent::Forages(item)
                if is_due(TICKS_PER_SECOND.into())
                    && land.cell(kai.position.tile()).terrain.is_turf()
                    && Dice::new(seed.0, "forage").with(clock.tick.0).chance(FORAGE_CHANCE) =>
            {
                effects.send(Effect::Give(item, 1))
            }
            _ => {}
        }
    }
}
