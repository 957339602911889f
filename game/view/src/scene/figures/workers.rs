//! The workers, and the strays that could join them.

use super::{Figures, PERSON, figure, see_through};
use crate::Kit;
use crate::interface::Interface;
use crate::kit::{Hue, KinClips, Pic, Pose};
use crate::labels::Status;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Colour, Layer, Sprite};
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use std::f32::consts::TAU;
use zetev_content::Chore;
use zetev_rules::estate::Layout;
use zetev_rules::folk::Folk;
use zetev_rules::player::BLOW_PHASE;
use zetev_rules::workers::{Errand, Idleness, ROTTEN, Stage, Workers};

/// An idle worker dozes off after this long.
const DOZE_SECONDS: f32 = 14.0;
/// In a larger crew only those near Kai show what they are doing. All show what they lack.
const CHATTY_CREW: usize = 12;
const CHATTING_RANGE: f32 = 70.0;
const FALLING_SECONDS: f32 = 1.1;
/// The colour that a worker is tinted towards as it decays.
const ROT: Colour = Colour::opaque([150, 130, 95]);
/// An irrational step, so that no two workers are in time.
const BEAT_STEP: f32 = 0.618_034;

pub(crate) fn show_workers(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    workers: &Workers,
    layout: &Layout,
    folk: &Folk,
    figures: &mut Figures,
) {
    let bob = |beat: f32| Vec2::Y * ((scene.moment.cycle(1.8) + beat) * TAU).sin() * 1.2;
    let in_view = scene.camera.view().grown(Sprite::REACH / 2.0);
    for row in 0..workers.len() {
        let feet = scene.between(workers.previous[row], workers.position[row]);
        if !in_view.contains(feet) || workers.is_below(row) {
            continue;
        }
        let (serial, errand, stage) = (workers.serial[row], workers.errand[row], workers.stage[row]);
        let is_abed = (errand, stage) == (Errand::Rest, Stage::Waiting);
        let is_indoors = is_abed
            && layout
                .beds
                .get(row)
                .is_some_and(|bed| bed.is_indoors && bed.at.tile() == workers.place[row].tile());
        let beat = (serial as f32 * BEAT_STEP).fract();
        let Some((pose, opacity)) = pose(workers, row, beat, scene, kit).filter(|_| !is_indoors) else {
            continue;
        };
        let rot = f32::from(workers.decay[row]) / f32::from(ROTTEN);
        let look = figure(Layer::Characters, feet, workers.faces_left[row])
            .tinted(kit.complexion(serial).mixed(ROT, rot))
            .faded(opacity);
        let look = if scene.is_far { look } else { see_through(look, PERSON, scene) };
        if errand != Errand::Downed {
            figures.add_spot(
                if workers.is_selected[row] { Hue::White } else { Hue::Violet },
                feet,
                scene,
                kit,
            );
        }
        match workers.kin[row].map(|kin| &kit.cast.kins[kin.index()]) {
            Some(clips) => figures.add(
                &clips.rig,
                kin_pose(clips, workers, row, pose, scene),
                look.tinted(Colour::WHITE).faded(opacity),
                scene,
                kit,
            ),
            None => figures.add_worker(serial, pose, look, scene, kit),
        }
        if workers.is_selected[row] && interface.overview.now > 0.0 && !scene.is_far {
            let ring = Sprite::new(kit.sprite(Pic::SelectRing), Layer::Collision, feet);
            figures.sprites.push(ring.faded(interface.overview.now).lit(0.0));
        }
        let is_chatty =
            !scene.is_far && (workers.len() <= CHATTY_CREW || feet.distance(scene.kai) < CHATTING_RANGE);
        let is_content = errand == Errand::Idle(Idleness::AllDone);
        let shows = if matches!(errand, Errand::Idle(_)) {
            !is_content || (interface.commanding.is_some() && !scene.is_far)
        } else {
            is_chatty
        };
        if shows && !matches!(errand, Errand::Burrow(_) | Errand::Downed | Errand::Escort(_)) {
            let is_lacking = matches!(
                errand,
                Errand::Idle(Idleness::NoSeeds | Idleness::ChestsFull | Idleness::OutOfSeason)
            );
            figures.add_bubble(Status::of(errand).icon(kit), is_lacking, feet + bob(beat), scene, kit);
        }
    }
    for (serial, stray) in (workers.next_serial()..).zip(&folk.strays) {
        let feet = scene.place(stray.at);
        let look = figure(Layer::Characters, feet, scene.kai.x < feet.x).lit(0.6);
        match stray.weakened.map(|(kind, _)| &kit.cast.enemies[kind.index()].clips) {
            Some(clips) => {
                figures.add(&clips.rig, Pose::of(clips.fall, 0.22 + bob(0.0).y * 0.02), look, scene, kit)
            }
            None => {
                let clips = &kit.cast.zombie.clips;
                figures.add_worker(
                    serial,
                    clips.rig.looping(clips.idle, scene.moment, serial as f32 * BEAT_STEP),
                    look,
                    scene,
                    kit,
                );
            }
        }
        figures.add_bubble(kit.picture(Pic::IconTame), false, feet + bob(0.0), scene, kit);
    }
}

/// With its opacity. One that is underground has none.
fn pose(workers: &Workers, row: usize, beat: f32, scene: &Scene, kit: &Kit) -> Option<(Pose, f32)> {
    let (puppet, clips, errand) = (&kit.cast.zombie, &kit.cast.zombie.clips, workers.errand[row]);
    let seconds = scene.game.seconds_since(workers.since[row]);
    let progress = (seconds * TICKS_PER_SECOND as f32
        / workers.due[row].since(workers.since[row]).max(1) as f32)
        .min(1.0);
    let holding = |clip, moment| Pose {
        show: errand.chore().map(|chore| puppet.tools[chore]).unwrap_or_default(),
        ..clips.rig.looping(clip, moment, beat)
    };
    let pose = match (workers.stage[row], errand, errand.chore()) {
        (Stage::Swinging, Errand::Burrow(_), _) => {
            return Some((Pose::of(clips.fall, progress), (1.0 - progress) * 3.0));
        }
        (Stage::Waiting, Errand::Burrow(_), _) => return None,
        (Stage::Recovering, Errand::Burrow(_), _) => {
            return Some((Pose::of(clips.rise, progress), progress * 4.0));
        }
        (Stage::Recovering, Errand::Downed, _) => Pose::of(clips.rise, progress),
        (_, Errand::Downed, _) => Pose::of(clips.fall, seconds / FALLING_SECONDS),
        (Stage::Swinging, _, Some(chore)) => Pose::of(puppet.chores[chore], progress * BLOW_PHASE),
        (Stage::Recovering, _, Some(chore)) => {
            Pose::of(puppet.chores[chore], BLOW_PHASE + progress * (1.0 - BLOW_PHASE))
        }
        (Stage::Walking, Errand::Stow(_) | Errand::Sell | Errand::Bear, _) => {
            clips.rig.looping(clips.carry, scene.game, beat)
        }
        (Stage::Walking, _, Some(Chore::Haul)) => clips.rig.looping(clips.walk, scene.game, beat),
        (Stage::Walking, ..) => holding(clips.walk, scene.game),
        (_, Errand::Hired, _) => Pose::of(puppet.chores[Chore::Mend], scene.moment.cycle(1.5)),
        (Stage::Waiting, Errand::Rest, _) => clips.rig.looping(clips.rest, scene.moment, beat),
        (_, Errand::Idle(Idleness::AllDone), _) if seconds > DOZE_SECONDS => {
            clips.rig.looping(clips.rest, scene.moment, beat)
        }
        _ => holding(clips.idle, scene.moment),
    };
    Some((pose, 1.0))
}

/// A creature's counterpart of the pose that a zombie would have.
fn kin_pose(clips: &KinClips, workers: &Workers, row: usize, zombie: Pose, scene: &Scene) -> Pose {
    match (workers.stage[row], workers.errand[row], workers.errand[row].chore()) {
        (Stage::Swinging | Stage::Recovering, _, Some(chore)) => {
            Pose::of(if chore.is_watch() { clips.strike } else { clips.work }, zombie.phase)
        }
        (Stage::Walking, ..) => clips.rig.looping(clips.walk, scene.game, 0.0),
        (_, Errand::Rest | Errand::Downed, _) => clips.rig.looping(clips.rest, scene.moment, 0.0),
        _ => clips.rig.looping(clips.idle, scene.moment, workers.serial[row] as f32 * BEAT_STEP),
    }
}

impl Figures {
    fn add_worker(&mut self, serial: u32, pose: Pose, look: Sprite, scene: &Scene, kit: &Kit) {
        let puppet = &kit.cast.zombie;
        if scene.is_far {
            self.add(&puppet.clips.rig, pose, look, scene, kit);
            let hat = puppet
                .still_hat(serial, pose)
                .map(|(limb, place)| look.scaled(scene.emphasis()).casting(0.0).showing(limb).posed(place));
            self.sprites.extend(hat);
        } else {
            self.add(
                &puppet.clips.rig,
                Pose { show: pose.show | puppet.outfit(serial), ..pose },
                look,
                scene,
                kit,
            );
        }
    }
}
