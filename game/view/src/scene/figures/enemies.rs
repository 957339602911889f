use super::{Figures, figure, phase};
use crate::Kit;
use crate::kit::{Hue, Pic, Pose};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::draw::{Colour, Layer, Sprite};
use kosa_core::ease;
use kosa_core::random::Dice;
use kosa_core::table::Table;
use zetev_rules::combat::{Enemies, LYING_TICKS, Mode, Origin, REELING_TICKS, RISING_TICKS};
use zetev_rules::player::BLOW_PHASE;

const MOONLIT: Colour = Colour::opaque([255, 190, 175]);
const WOUNDED: Colour = Colour::opaque([255, 185, 170]);

pub(crate) fn show_enemies(scene: &Scene, kit: &Kit, enemies: &Enemies, figures: &mut Figures) {
    let (in_view, beats) = (scene.camera.view().grown(Sprite::REACH / 2.0), Dice::new(0, "beat"));
    for row in 0..enemies.len() {
        let (kind, clips) =
            (&kit.content.enemies[enemies.kind[row]], &kit.cast.enemies[enemies.kind[row].index()]);
        let (feet, mode) = (scene.between(enemies.previous[row], enemies.position[row]), enemies.mode[row]);
        if !in_view.contains(feet) {
            continue;
        }
        let through = |ticks| phase(scene.game, enemies.since[row], ticks);
        let beat = beats.with(enemies.handle(row).key()).unit();
        let is_moving = enemies.origin[row] == Origin::Horde
            || enemies.previous[row].distance(enemies.position[row]) > 0.3;
        let pose = match mode {
            Mode::Rising => Pose::of(clips.rise, through(RISING_TICKS)),
            Mode::Chasing if is_moving => clips.rig.looping(clips.walk, scene.game, beat),
            Mode::Lurking | Mode::Chasing => clips.rig.looping(clips.idle, scene.moment, beat),
            Mode::Attacking { .. } => Pose::of(clips.attack, through(kind.attack_ticks)),
            Mode::Reeling => Pose::of(clips.hurt, through(REELING_TICKS)),
            Mode::Fallen => Pose::of(
                clips.fall,
                scene.game.seconds_since(enemies.since[row]) / clips.rig.puppet.seconds(clips.fall),
            ),
        };
        // The red moon lies on the horde, and so sets it apart from the workers.
        let mut look = figure(Layer::Characters, feet, enemies.aim[row].x < 0.0)
            .tinted(Colour::WHITE.mixed(MOONLIT, scene.blood));
        match mode {
            Mode::Reeling => look = look.tinted(WOUNDED),
            Mode::Fallen => {
                look = look.faded(1.0 - ease::progress(through(LYING_TICKS), 0.75, 1.0)).casting(0.0)
            }
            Mode::Attacking { has_struck: false } if through(kind.attack_ticks) < BLOW_PHASE => {
                let above = feet + Vec2::Y * (kit.art.bounds(kind.puppet).min.y - 20.0);
                let size = 0.45 + 0.4 * through(kind.attack_ticks) / BLOW_PHASE;
                figures.sprites.push(
                    Sprite::new(kit.sprite(Pic::IconAlert), Layer::Effects, above).scaled(size).lit(0.0),
                );
            }
            _ => {}
        }
        if mode != Mode::Fallen {
            figures.add_spot(Hue::Fire, feet, scene, kit);
        }
        figures.add(&clips.rig, pose, look, scene, kit);
    }
}
