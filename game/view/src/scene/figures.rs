//! Kai and the workers, as posed puppets.

use super::Scene;
use crate::Kit;
use crate::interface::Interface;
use crate::kit::{Pic, Pose, Rig, sprite_of};
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite, SpriteId};
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use kosa_core::time::{TICKS_PER_SECOND, Tick};
use kosa_core::{ease, time::Moment};
use std::f32::consts::TAU;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Doing, EATING_TICKS, Kai};
use zetev_rules::workers::{Activity, Idleness, Ordered, Workers};

/// Figures keep most of their own colour in the dark, so that they always read.
const FIGURE_LIGHT: f32 = 0.3;
/// Kai is seen from behind when he faces this far up the screen.
const AWAY: f32 = -0.6;
/// The share of his full speed from which he runs.
const RUNNING: f32 = 0.6;
const BUBBLE_HEIGHT: f32 = 58.0;
/// An idle worker at home dozes off after this long.
const DOZE_SECONDS: f32 = 8.0;

#[derive(Default)]
pub(crate) struct Figures {
    pub(super) sprites: Vec<Sprite>,
    /// The dark patches under their feet.
    pub(crate) shadows: Vec<Sprite>,
}

impl Figures {
    /// `figure` gives the place and look of every limb.
    fn add(&mut self, rig: &Rig, pose: Pose, figure: Sprite, kit: &Kit) {
        rig.pose(pose, |limb, transform| self.sprites.push(figure.showing(limb).posed(transform)));
        self.shadows.push(Sprite::new(kit.sprite(Pic::ContactShadow), Layer::Terrain, figure.origin));
    }
}

fn figure(layer: Layer, feet: Vec2, faces_left: bool) -> Sprite {
    Sprite::new(SpriteId::default(), layer, feet).mirrored(faces_left).lit(FIGURE_LIGHT).casting(1.0)
}

fn phase(moment: Moment, since: Tick, ticks: u16) -> f32 {
    moment.seconds_since(since) * TICKS_PER_SECOND as f32 / f32::from(ticks)
}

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
    let puppet = if kai.facing.y < AWAY { &kit.cast.kai_from_behind } else { &kit.cast.kai };
    let (balance, moment) = (&kit.content.balance, scene.moment);
    let carrying = |pose| Pose {
        show: pack.in_hand().map(|stack| puppet.held[stack.item.index()]).unwrap_or_default(),
        ..pose
    };
    let pace = kai.position.distance(kai.previous) * TICKS_PER_SECOND as f32 / balance.run_speed;
    let pose = match kai.doing {
        Doing::Chore(chore, _) => {
            Pose::of(puppet.chores[chore], phase(moment, kai.since, balance.swing_ticks))
        }
        Doing::Eating(_) => Pose::of(puppet.eat, phase(moment, kai.since, EATING_TICKS)),
        // He has ducked into the tent.
        Doing::Sleeping if moment.seconds_since(kai.since) > 0.5 => return,
        _ if pace > RUNNING => carrying(Pose::of(puppet.run, kai.stride)),
        _ if pace > 0.05 => carrying(Pose::of(puppet.walk, kai.stride)),
        _ => carrying(Pose::of(puppet.idle, moment.cycle(puppet.rig.puppet.seconds(puppet.idle)))),
    };
    figures.add(&puppet.rig, pose, figure(Layer::Player, scene.kai, kai.faces_left), kit);

    let pulse = ordered
        .recent()
        .next_back()
        .map_or(1.0, |(tick, _)| ease::out_quad(moment.seconds_since(tick) / 1.2));
    let ring = Sprite::new(kit.sprite(Pic::CommandRing), Layer::Collision, scene.kai).lit(0.0);
    let breath = 1.0 + (moment.cycle(1.6) * TAU).sin() * 0.04;
    let rings = [(breath, interface.overview.now), (1.0 + pulse * 1.5, 1.0 - pulse)].into_iter();
    figures.sprites.extend(
        rings.filter(|(_, opacity)| *opacity > 0.0).map(|(size, opacity)| ring.scaled(size).faded(opacity)),
    );
}

pub(crate) fn show_workers(scene: &Scene, kit: &Kit, workers: &Workers, figures: &mut Figures) {
    let (puppet, moment) = (&kit.cast.zombie, scene.moment);
    for row in 0..workers.len() {
        let feet = scene.place(workers.previous[row].lerp(workers.position[row], moment.blend));
        if !scene.is_near(feet, Sprite::REACH) {
            continue;
        }
        let (activity, since) = (workers.activity[row], workers.since[row]);
        let own_beat = Dice::new(0, "beat").with(workers.handle(row).key()).unit();
        let looping = |clip| Pose::of(clip, moment.cycle(puppet.rig.puppet.seconds(clip)) + own_beat);
        let is_home = workers.place[row] == workers.home[row];
        let mut pose = match activity {
            Activity::Swinging(task) | Activity::Recovering(task) => Pose::of(
                puppet.chores[task.chore],
                phase(moment, since, kit.content.balance.worker_chore_ticks),
            ),
            Activity::GoingTo(task) => Pose { show: puppet.tools[task.chore], ..looping(puppet.walk) },
            Activity::GoingHome(_) => looping(puppet.walk),
            Activity::Idle(Idleness::AllDone) if is_home && moment.seconds_since(since) > DOZE_SECONDS => {
                looping(puppet.rest)
            }
            Activity::Idle(_) => looping(puppet.idle),
        };
        let (show, hide) = puppet.looks[row % puppet.looks.len()];
        (pose.show, pose.hide) = (pose.show | show, hide);
        figures.add(&puppet.rig, pose, figure(Layer::Characters, feet, workers.faces_left[row]), kit);

        let bob = ((moment.cycle(1.8) + own_beat) * TAU).sin() * 1.2;
        figures.sprites.extend(bubble(activity, feet - Vec2::Y * (BUBBLE_HEIGHT + bob), kit));
    }
}

/// Shows what a worker is doing, or what it lacks.
fn bubble(activity: Activity, tip: Vec2, kit: &Kit) -> impl Iterator<Item = Sprite> {
    let (icon, is_crossed_out) = match activity {
        Activity::GoingTo(task) | Activity::Swinging(task) | Activity::Recovering(task) => {
            (Some(kit.content.looks.chores[task.chore].icon), false)
        }
        Activity::Idle(why) | Activity::GoingHome(why) => match why {
            Idleness::AllDone => (None, false),
            Idleness::NoOrders => (Some(kit.picture(Pic::IconIdle)), false),
            Idleness::NoSeeds => (Some(kit.picture(Pic::IconSeeds)), true),
            Idleness::PackFull => (Some(kit.picture(Pic::IconWheat)), true),
            Idleness::NoPath => (Some(kit.picture(Pic::IconNoPath)), false),
        },
    };
    let piece =
        |id, offset: Vec2, scale| Sprite::new(id, Layer::Effects, tip + offset).scaled(scale).lit(0.0);
    let pieces = icon.map(|icon| {
        [
            piece(kit.sprite(Pic::UiTask), Vec2::ZERO, 0.95),
            piece(sprite_of(icon), Vec2::new(0.0, -13.0), 0.58),
            piece(kit.sprite(Pic::IconOrderClear), Vec2::new(7.0, -7.0), 0.4),
        ]
    });
    pieces.into_iter().flatten().take(if is_crossed_out { 3 } else { 2 })
}
