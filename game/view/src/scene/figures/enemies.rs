//! Enemies, and what ails them.

use super::tells::element_hue;
use super::{Figures, figure, phase, see_through};
use crate::interface::Interface;
use crate::kit::{EnemyPuppet, Hue, Kit, Pic, Pose};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Colour, Layer, Sprite};
use kosa_core::ease;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use zetev_content::Trait;
use zetev_rules::combat::{Duel, Enemies, LYING_TICKS, Mode, Origin, REELING_TICKS, rising_ticks};
use zetev_rules::folk::Folk;
use zetev_rules::player::BLOW_PHASE;

const MOONLIT: Colour = Colour::opaque([255, 190, 175]);
const WOUNDED: Colour = Colour::opaque([255, 185, 170]);
const FLASH_TICKS: u16 = 7;
/// How much is seen of one that lies in ambush, and of one that is not solid.
const LURKING: f32 = 0.22;
const ETHEREAL: f32 = 0.5;
/// A dog gives away an ambush within this.
const SCENT: f32 = 240.0;
/// A mark over a head is no higher than this, so that a boss's stays on the screen.
const HIGHEST_MARK: f32 = 120.0;

pub(crate) fn show_enemies(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    enemies: &Enemies,
    duel: &Duel,
    folk: &Folk,
    figures: &mut Figures,
) {
    let in_view = scene.camera.view().grown(Sprite::REACH / 2.0);
    for row in 0..enemies.len() {
        let (feet, mode) = (scene.between(enemies.previous[row], enemies.position[row]), enemies.mode[row]);
        if !in_view.contains(feet) {
            continue;
        }
        let (kind, puppet) =
            (&kit.content.enemies[enemies.kind[row]], &kit.cast.enemies[enemies.kind[row].index()]);
        let (bout, through) = (&enemies.bout[row], |ticks| phase(scene.game, enemies.since[row], ticks));
        let mut pose = pose(enemies, row, puppet, scene, kit);
        if let Some(contest) = duel.0.filter(|contest| contest.boss == enemies.handle(row)) {
            let marks = puppet
                .phases
                .into_iter()
                .take(contest.phase.into())
                .chain(contest.is_guarded.then_some(puppet.guard));
            pose.show = marks.fold(pose.show, |all, part| all | part);
        }
        // The red moon lies on the horde, and so sets it apart from the workers.
        let tint = bout.ailments.causes().fold(Colour::WHITE.mixed(MOONLIT, scene.blood), |tint, cause| {
            tint.mixed(kit.hue(element_hue(cause)), 0.55)
        });
        let mut look = figure(Layer::Characters, feet, enemies.aim[row].x < 0.0).tinted(tint);
        if kind.boss.is_some() {
            look = see_through(look, kit.art.bounds(kind.puppet), scene);
        }
        let mark = |pic: Pic| {
            let height = (20.0 - kit.art.bounds(kind.puppet).min.y).min(HIGHEST_MARK);
            Sprite::new(kit.sprite(pic), Layer::Effects, feet - Vec2::Y * height).lit(0.0)
        };
        match mode {
            Mode::Reeling if bout.reel > REELING_TICKS => {
                figures.sprites.push(mark(Pic::FxStars).mirrored(scene.moment.cycle(0.3) < 0.5))
            }
            Mode::Reeling => look = look.tinted(WOUNDED),
            Mode::Fallen => {
                look = look.faded(1.0 - ease::progress(through(LYING_TICKS), 0.75, 1.0)).casting(0.0)
            }
            Mode::Attacking { has_struck: false } if pose.phase < BLOW_PHASE => {
                let is_heavy = kit.content.moves[enemies.swing(row, &kit.content)].heavy;
                figures.sprites.push(
                    mark(if is_heavy { Pic::IconHeavy } else { Pic::IconAlert })
                        .scaled(0.45 + 0.4 * pose.phase / BLOW_PHASE),
                );
            }
            Mode::Lurking if kind.has(Trait::Ambushes) && enemies.origin[row] != Origin::Horde => {
                let is_scented =
                    folk.companion.is_some_and(|dog| dog.position.distance(enemies.position[row]) < SCENT);
                figures.sprites.extend(is_scented.then(|| mark(Pic::IconAlert).scaled(0.45).faded(0.8)));
                look = look.faded(LURKING).casting(0.0);
            }
            Mode::Lurking | Mode::Chasing if kind.has(Trait::Ethereal) => {
                look = look.faded(ETHEREAL).casting(0.0)
            }
            _ => {}
        }
        if mode != Mode::Fallen {
            figures.add_spot(Hue::Fire, feet, scene, kit);
        }
        figures.add(&puppet.clips.rig, pose, look, scene, kit);
        let flash = 1.0 - phase(scene.game, bout.struck, FLASH_TICKS);
        if flash > 0.0 && interface.settings.flashes && !scene.is_far {
            let glare = look
                .tinted(Colour::WHITE)
                .faded(flash * if kind.boss.is_some() { 0.3 } else { 0.8 })
                .glowing()
                .casting(0.0);
            puppet
                .clips
                .rig
                .pose(pose, |limb, transform| figures.sprites.push(glare.showing(limb).posed(transform)));
        }
    }
}

fn pose(enemies: &Enemies, row: usize, puppet: &EnemyPuppet, scene: &Scene, kit: &Kit) -> Pose {
    let (clips, content, since) = (&puppet.clips, &kit.content, enemies.since[row]);
    let beat = Dice::new(0, "beat").with(enemies.handle(row).key()).unit();
    let is_moving =
        enemies.origin[row] == Origin::Horde || enemies.previous[row].distance(enemies.position[row]) > 0.3;
    match enemies.mode[row] {
        Mode::Rising => {
            Pose::of(clips.rise, phase(scene.game, since, rising_ticks(&content.enemies[enemies.kind[row]])))
        }
        Mode::Chasing if is_moving => clips.rig.looping(clips.walk, scene.game, beat),
        Mode::Lurking | Mode::Chasing => clips.rig.looping(clips.idle, scene.moment, beat),
        Mode::Attacking { .. } => {
            let clip = puppet.moves.get(usize::from(enemies.bout[row].act)).copied().unwrap_or(clips.attack);
            Pose::of(clip, phase(scene.game, since, content.moves[enemies.swing(row, content)].ticks))
        }
        Mode::Reeling => puppet
            .dazed
            .map_or(Pose::of(clips.hurt, phase(scene.game, since, enemies.bout[row].reel)), |dazed| {
                clips.rig.looping(dazed, scene.game, beat)
            }),
        Mode::Fallen => {
            Pose::of(clips.fall, scene.game.seconds_since(since) / clips.rig.puppet.seconds(clips.fall))
        }
    }
}
