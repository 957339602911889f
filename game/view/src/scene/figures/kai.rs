//! Kai on foot, with what he holds and wears.

use super::{Figures, figure, phase, tackle};
use crate::Kit;
use crate::interface::Interface;
use crate::kit::{KaiPuppet, Pic, Pose};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Colour, Layer, Sprite};
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::time::TICKS_PER_SECOND;
use std::f32::consts::TAU;
use zetev_content::{Charm, Content, Hewing, Role, Stroke};
use zetev_rules::collecting::{CASTING_TICKS, Line, Stage};
use zetev_rules::combat::CombatEvent;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Doing, Kai, Needs};
use zetev_rules::tools::Tool;
use zetev_rules::workers::Ordered;

/// Kai is seen from behind when he faces this far up the screen.
const AWAY: f32 = -0.6;
/// The share of his full speed from which he runs.
const RUNNING: f32 = 0.6;
const WOUNDED: Colour = Colour::opaque([255, 150, 140]);

pub(crate) fn show_kai(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    kai: &Kai,
    pack: &Pack,
    needs: &Needs,
    combat: &Events<CombatEvent>,
    line: &Line,
    ordered: &Events<Ordered>,
    figures: &mut Figures,
) {
    // The schedule runs this before the other figures.
    figures.sprites.clear();
    figures.shadows.clear();
    let (content, seconds) = (&kit.content, scene.game.seconds_since(kai.since));
    if kai.riding.is_some() {
        // `show_mounts` seats him.
        return;
    }
    if kai.doing == Doing::Sleeping && kai.camp.is_some() {
        figures.sprites.push(
            Sprite::new(kit.sprite(Pic::Bedroll), Layer::Decorations, scene.kai).mirrored(kai.faces_left),
        );
    } else if kai.doing == Doing::Sleeping && seconds > 0.5 {
        // He has ducked into the tent.
        return;
    }
    let puppet =
        if kai.facing.y < AWAY && !matches!(kai.doing, Doing::Fallen | Doing::Sleeping | Doing::Angling(_)) {
            &kit.cast.kai_from_behind
        } else {
            &kit.cast.kai
        };
    let progress = kai.action_ticks(content).map_or(seconds, |ticks| phase(scene.game, kai.since, ticks));
    let slot = match kai.doing {
        Doing::Eating(item) => pack.slot_of(item),
        doing if kai.is_guarding() || matches!(doing, Doing::Slashing { .. }) => {
            pack.weapon(content).map(|(slot, _)| slot)
        }
        _ => Some(pack.selected),
    };
    let show = slot
        .and_then(|slot| pack.slots[slot])
        .map(|stack| puppet.held[stack.item.index()])
        .unwrap_or_default();
    let tint = if kai.doing == Doing::Reeling {
        WOUNDED
    } else {
        needs
            .ailments
            .causes()
            .fold(Colour::WHITE, |tint, cause| tint.mixed(kit.hue(super::tells::element_hue(cause)), 0.5))
    };
    let tool = pack.tool_in_hand(content);
    let pose = match kai.running_tool(pack, content) {
        Some(_) if kai.position == kai.previous => {
            puppet.clips.rig.looping(puppet.clips.motor, scene.moment, 0.0)
        }
        _ => pose(kai, line, progress, puppet, scene, content),
    };
    let hide = if (tool.is_some() && kai.doing.takes_tool()) || matches!(kai.doing, Doing::Slashing { .. }) {
        puppet.other_than(show)
    } else {
        Default::default()
    };
    let pose = Pose { show: show | puppet.outfit(pack), hide, ..pose };
    tool.into_iter().for_each(|tool| glow(figures, tool, kai.faces_left, scene, kit));
    clouds(figures, combat, scene, kit);
    if let Doing::Angling(float) = kai.doing {
        tackle::show(figures, (kai, pose), (float, line), scene, kit);
    }
    figures.add(
        &puppet.clips.rig,
        pose,
        figure(Layer::Player, scene.kai, kai.faces_left).tinted(tint),
        scene,
        kit,
    );

    let pulse = match kai.doing {
        Doing::Taming(_) | Doing::Recalling(_) => ease::out_quad(progress),
        _ => ordered
            .recent()
            .next_back()
            .map_or(1.0, |(tick, _)| ease::out_quad(scene.moment.seconds_since(tick) / 1.2)),
    };
    let ring = Sprite::new(kit.sprite(Pic::CommandRing), Layer::Collision, scene.kai).lit(0.0);
    let breath = 1.0 + (scene.moment.cycle(1.6) * TAU).sin() * 0.04;
    let rings = [(breath, interface.overview.now), (1.0 + pulse * 1.5, 1.0 - pulse)].into_iter();
    figures.sprites.extend(
        rings.filter(|(_, opacity)| *opacity > 0.0).map(|(size, opacity)| ring.scaled(size).faded(opacity)),
    );
}

/// A mote of each enchantment's colour circles the tool, and more of them at higher levels.
fn glow(figures: &mut Figures, tool: Tool, faces_left: bool, scene: &Scene, kit: &Kit) {
    let centre = scene.kai + Vec2::new(if faces_left { -16.0 } else { 16.0 }, -30.0);
    for charm in Charm::ALL {
        let (colour, level) = (kit.content.smithing.enchantment(charm).glow, tool.level(charm));
        for mote in 0..level {
            let turn =
                scene.moment.cycle(1.6 + charm as u8 as f32 * 0.35) + f32::from(mote) / f32::from(level);
            let at = centre
                + Vec2::from_angle(charm as u8 as f32 * 0.6)
                    .rotate(Vec2::from_angle(turn * TAU) * Vec2::new(11.0, 5.0));
            figures.sprites.push(
                Sprite::new(kit.sprite(Pic::Mote), Layer::Effects, at).scaled(0.9).tinted(colour).glowing(),
            );
        }
    }
}

/// What a vape lets off.
fn clouds(figures: &mut Figures, combat: &Events<CombatEvent>, scene: &Scene, kit: &Kit) {
    const PUFFS: u8 = 9;
    let vaped = combat.recent().filter_map(|(tick, event)| {
        if let CombatEvent::Vaped(item, at) = *event { Some((tick, item, scene.place(at))) } else { None }
    });
    for (tick, item, centre) in vaped {
        let (Role::Vape(colour), age @ 0.0..1.0) =
            (kit.content.items[item].role, scene.moment.seconds_since(tick) / 3.5)
        else {
            continue;
        };
        for puff in 0..PUFFS {
            let way =
                Vec2::from_angle(f32::from(puff) / f32::from(PUFFS) * TAU + age) * Vec2::new(46.0, 20.0);
            let at = centre + way * ease::out_quad(age) - Vec2::Y * (16.0 + 22.0 * age);
            figures.sprites.push(
                Sprite::new(kit.sprite(Pic::SmokePuff), Layer::Effects, at)
                    .scaled(1.0 + 2.0 * age)
                    .tinted(colour)
                    .faded(0.7 * (1.0 - age))
                    .lit(0.2),
            );
        }
    }
}

fn pose(kai: &Kai, line: &Line, progress: f32, puppet: &KaiPuppet, scene: &Scene, content: &Content) -> Pose {
    let clips = &puppet.clips;
    let pace = kai.position.distance(kai.previous) * TICKS_PER_SECOND as f32 / content.balance.run_speed;
    let clip = match kai.doing {
        Doing::Chore(chore, _) => puppet.chores[chore].unwrap_or(clips.kneel),
        Doing::Sleeping if kai.camp.is_some() => return Pose::of(clips.fall, progress * 1.5),
        Doing::Eating(_) => clips.eat,
        Doing::Gathering(Some(Hewing::Chop), _) => clips.chop,
        Doing::Gathering(Some(Hewing::Mine), _) => clips.mine,
        Doing::Hammering(_) => clips.hammer,
        Doing::Gathering(None, _) | Doing::Greeting(_) => clips.kneel,
        Doing::Slashing { is_backhand, swing, .. } => match content.moves[swing].stroke {
            Stroke::Slash => [clips.slash, clips.slash_back][usize::from(is_backhand)],
            Stroke::Smash => clips.smash,
            Stroke::Thrust => clips.thrust,
            Stroke::Spin => clips.spin,
            Stroke::Shoot => clips.shoot,
            Stroke::Throw => clips.throw,
            Stroke::Conjure => clips.conjure,
        },
        Doing::Taming(_) | Doing::Recalling(_) => clips.tame,
        Doing::Netting(..) => clips.net,
        Doing::Angling(_) => match (line.stage, phase(scene.game, kai.since, CASTING_TICKS)) {
            (Stage::Fighting { .. }, _) => return clips.rig.looping(clips.reel, scene.moment, 0.0),
            (_, 1.0..) => return clips.rig.looping(clips.angle, scene.moment, 0.0),
            (_, cast) => return Pose::of(clips.cast, cast),
        },
        Doing::Rolling => clips.roll,
        Doing::Reeling => clips.hurt,
        Doing::Fallen => clips.fall,
        _ if kai.is_guarding() => return clips.rig.looping(clips.block, scene.moment, 0.0),
        _ if pace < 0.05 || scene.is_still => return clips.rig.looping(clips.idle, scene.moment, 0.0),
        _ => return Pose::of(if pace > RUNNING { clips.run } else { clips.walk }, kai.stride),
    };
    Pose::of(clip, progress)
}
