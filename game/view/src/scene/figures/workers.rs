use super::{Figures, figure, phase};
use crate::Kit;
use crate::kit::{Pic, Pose};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::random::Dice;
use kosa_core::table::Table;
use std::f32::consts::TAU;
use zetev_content::{Id, Picture};
use zetev_rules::folk::Folk;
use zetev_rules::workers::{Activity, Idleness, Workers};

/// An idle worker at home dozes off after this long.
const DOZE_SECONDS: f32 = 8.0;

pub(crate) fn show_workers(scene: &Scene, kit: &Kit, workers: &Workers, folk: &Folk, figures: &mut Figures) {
    let (puppet, clips) = (&kit.cast.zombie, &kit.cast.zombie.clips);
    let dressed = |pose: Pose, row: usize| {
        let (show, hide) = puppet.looks[row % puppet.looks.len()];
        Pose { show: pose.show | show, hide, ..pose }
    };
    let bob = |beat: f32| Vec2::Y * ((scene.moment.cycle(1.8) + beat) * TAU).sin() * 1.2;
    for row in 0..workers.len() {
        let feet = scene.between(workers.previous[row], workers.position[row]);
        if !scene.is_near(feet, Sprite::REACH) {
            continue;
        }
        let (activity, since) = (workers.activity[row], workers.since[row]);
        let beat = Dice::new(0, "beat").with(workers.handle(row).key()).unit();
        let is_dozy =
            workers.place[row] == workers.home[row] && scene.game.seconds_since(since) > DOZE_SECONDS;
        let pose = match activity {
            Activity::Swinging(task) | Activity::Recovering(task) => Pose::of(
                puppet.chores[task.chore],
                phase(scene.game, since, kit.content.balance.worker_chore_ticks),
            ),
            Activity::GoingTo(task) => {
                Pose { show: puppet.tools[task.chore], ..clips.rig.looping(clips.walk, scene.game, beat) }
            }
            Activity::GoingHome(_) => clips.rig.looping(clips.walk, scene.game, beat),
            Activity::Idle(Idleness::AllDone) if is_dozy => clips.rig.looping(clips.rest, scene.moment, beat),
            Activity::Idle(_) => clips.rig.looping(clips.idle, scene.moment, beat),
        };
        figures.add(
            &clips.rig,
            dressed(pose, row),
            figure(Layer::Characters, feet, workers.faces_left[row]),
            kit,
        );
        if let Some((icon, is_crossed_out)) = thought(activity, kit) {
            figures.add_bubble(icon, is_crossed_out, feet + bob(beat), kit);
        }
    }
    // A stray already wears what it will wear as the next worker.
    for (row, feet) in (workers.len()..).zip(&folk.strays).map(|(row, at)| (row, scene.place(*at))) {
        let pose = dressed(clips.rig.looping(clips.idle, scene.moment, 0.0), row);
        figures.add(&clips.rig, pose, figure(Layer::Characters, feet, scene.kai.x < feet.x).lit(0.7), kit);
        figures.add_bubble(kit.picture(Pic::IconTame), false, feet + bob(0.0), kit);
    }
}

/// What a worker is doing, or else what it lacks.
fn thought(activity: Activity, kit: &Kit) -> Option<(Id<Picture>, bool)> {
    let why = match activity {
        Activity::GoingTo(task) | Activity::Swinging(task) | Activity::Recovering(task) => {
            return Some((kit.content.looks.chores[task.chore].icon, false));
        }
        Activity::Idle(why) | Activity::GoingHome(why) => why,
    };
    let (pic, is_crossed_out) = match why {
        Idleness::AllDone => return None,
        Idleness::NoOrders => (Pic::IconIdle, false),
        Idleness::NoSeeds => (Pic::IconSeeds, true),
        Idleness::PackFull => (Pic::IconWheat, true),
        Idleness::NoPath => (Pic::IconNoPath, false),
    };
    Some((kit.picture(pic), is_crossed_out))
}
