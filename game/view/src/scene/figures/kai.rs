use super::{Figures, figure, phase};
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
use zetev_content::{Content, Hewing};
use zetev_rules::pack::Pack;
use zetev_rules::player::{BLOW_PHASE, Doing, Kai};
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
    ordered: &Events<Ordered>,
    figures: &mut Figures,
) {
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
    let puppet = if kai.facing.y < AWAY && !matches!(kai.doing, Doing::Fallen | Doing::Sleeping) {
        &kit.cast.kai_from_behind
    } else {
        &kit.cast.kai
    };
    let progress = kai.doing.ticks(content).map_or(seconds, |ticks| phase(scene.game, kai.since, ticks));
    let slot = if kai.is_guarding() { pack.weapon(content) } else { Some(pack.selected) };
    let show = slot
        .and_then(|slot| pack.slots[slot])
        .map(|stack| puppet.held[stack.item.index()])
        .unwrap_or_default();
    let tint = if kai.doing == Doing::Reeling { WOUNDED } else { Colour::WHITE };
    let pose = Pose { show, ..pose(kai, progress, puppet, scene, content) };
    figures.add(
        &puppet.clips.rig,
        pose,
        figure(Layer::Player, scene.kai, kai.faces_left).tinted(tint),
        scene,
        kit,
    );

    let cut = ease::progress(progress, BLOW_PHASE - 0.15, 1.0);
    if matches!(kai.doing, Doing::Slashing { .. }) && cut > 0.0 {
        let arc = Sprite::new(
            kit.sprite(Pic::SlashArc),
            Layer::Effects,
            scene.kai + kai.facing * (24.0 + 10.0 * cut) - Vec2::Y * 20.0,
        );
        figures.sprites.push(arc.turned(kai.facing.to_angle()).faded(1.0 - cut).lit(0.0));
    }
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

fn pose(kai: &Kai, progress: f32, puppet: &KaiPuppet, scene: &Scene, content: &Content) -> Pose {
    let clips = &puppet.clips;
    let pace = kai.position.distance(kai.previous) * TICKS_PER_SECOND as f32 / content.balance.run_speed;
    let clip = match kai.doing {
        Doing::Chore(chore, _) => puppet.chores[chore].unwrap_or(clips.kneel),
        Doing::Sleeping if kai.camp.is_some() => return Pose::of(clips.fall, progress * 1.5),
        Doing::Eating(_) => clips.eat,
        Doing::Gathering(Some(Hewing::Chop), _) => clips.chop,
        Doing::Gathering(Some(Hewing::Mine), _) => clips.mine,
        Doing::Gathering(None, _) => clips.kneel,
        Doing::Slashing { is_backhand } => [clips.slash, clips.slash_back][usize::from(is_backhand)],
        Doing::Taming(_) | Doing::Recalling(_) => clips.tame,
        Doing::Rolling => clips.roll,
        Doing::Reeling => clips.hurt,
        Doing::Fallen => clips.fall,
        _ if kai.is_guarding() => return clips.rig.looping(clips.block, scene.moment, 0.0),
        _ if pace < 0.05 || scene.is_still => return clips.rig.looping(clips.idle, scene.moment, 0.0),
        _ => return Pose::of(if pace > RUNNING { clips.run } else { clips.walk }, kai.stride),
    };
    Pose::of(clip, progress)
}
