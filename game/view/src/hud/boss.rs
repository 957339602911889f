//! A boss's name and health, and what it asks of the escort.

use crate::canvas::{Canvas, Frame};
use crate::interface::Interface;
use crate::kit::{Hue, Pic, Say};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::table::Table;
use kosa_core::{Rect, ease};
use zetev_content::Tactic;
use zetev_rules::combat::{Duel, ESCORTS_SHARE, Enemies, Mode};

const BAR: Vec2 = Vec2::new(420.0, 14.0);
/// From the top of the screen to the bar.
const DEPTH: f32 = 46.0;
/// It comes up over these seconds, as the boss's title fades.
const COMING: (f32, f32) = (1.8, 2.4);
/// The tactic is shown between these seconds of the fight, and whenever the boss's guard is up.
const ADVICE: std::ops::Range<f32> = 0.0..18.0;
const WEAK_POINT_HEIGHT: f32 = 0.85;

pub(crate) fn show_boss(
    scene: &Scene,
    interface: &Interface,
    enemies: &Enemies,
    duel: &Duel,
    canvas: &mut Canvas,
) {
    let Some((contest, mut pen)) = duel.raging().zip(canvas.hud_pen(interface)) else { return };
    let (kit, age) = (pen.kit, scene.game.seconds_since(contest.since));
    let Some((row, boss)) = enemies.row(contest.boss).zip(contest.rules(&kit.content)) else { return };
    let kind = &kit.content.enemies[contest.kind];
    let bar = Rect::centred(Vec2::new(pen.screen.centre().x, pen.screen.min.y + DEPTH), BAR);
    let part = |share: f32| Rect::sized(bar.min, BAR * Vec2::new(share.clamp(0.0, 1.0), 1.0));
    pen.opacity = ease::progress(age, COMING.0, COMING.1);
    pen.frame(Frame::Tip, bar.grown(7.0));
    pen.wash(
        part(enemies.health[row] / kind.hp),
        kit.hue(if contest.is_guarded { Hue::Steel } else { Hue::Tomato }),
    );
    for phase in &boss.phases {
        pen.wash(
            Rect::centred(Vec2::new(part(phase.below).max.x, bar.centre().y), BAR.with_x(2.0)),
            kit.hue(Hue::Paper),
        );
    }
    if let Tactic::Shelled(needed) | Tactic::Toppled(needed) = boss.tactic {
        let strain = part(f32::from(contest.strain) / f32::from(needed));
        pen.wash(Rect { min: strain.min + Vec2::Y * (BAR.y - 4.0), ..strain }, kit.hue(Hue::Gold));
    }
    if contest.is_guarded {
        pen.pic(Pic::IconBoonArmour, Vec2::new(bar.min.x - 26.0, bar.centre().y), 0.6);
    }
    super::fight::elements(
        &mut pen,
        enemies.bout[row].ailments.causes(),
        Vec2::new(bar.max.x + 26.0, bar.centre().y),
        0.5,
    );
    let styles = [pen.loud(19.0, Hue::White), pen.loud(15.0, Hue::Gold)];
    pen.text(&kit.name(&kit.content.enemies, contest.kind), bar.centre() - Vec2::Y * 25.0, styles[0]);
    let advice = match () {
        () if ADVICE.contains(&age) || contest.is_guarded => Some(kit.say_of_boss(contest.kind, "tactic")),
        () => (contest.escorts_damage >= kind.hp * ESCORTS_SHARE - 1.0).then(|| kit.say(Say::HudEscortSpent)),
    };
    advice
        .into_iter()
        .for_each(|advice| pen.plaque(&advice, bar.centre() + Vec2::Y * 28.0, styles[1], BAR.x * 1.4));
    if contest.is_head_bare(&kit.content) || enemies.mode[row] == Mode::Reeling {
        let height = kit.art.bounds(kind.puppet).min.y
            * WEAK_POINT_HEIGHT
            * if enemies.mode[row] == Mode::Reeling { 0.5 } else { 1.0 };
        let at =
            pen.over(scene, scene.between(enemies.previous[row], enemies.position[row]) + Vec2::Y * height);
        pen.pic(Pic::IconWeakPoint, at, 0.55 + 0.1 * scene.moment.cycle(0.5));
    }
}
