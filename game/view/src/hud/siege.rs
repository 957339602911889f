//! The Blood Harvest on the HUD: the warning, how the night is going, and the dawn tally.

use crate::Kit;
use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::Interface;
use crate::kit::{Hue, Pic, Say, numeral};
use crate::labels::{tally_lines, verdict};
use crate::scene::Scene;
use ecow::EcoString;
use glam::Vec2;
use kosa_core::{Rect, ease};
use kosa_ui::Align;
use zetev_content::Argument;
use zetev_rules::clock::Clock;
use zetev_rules::combat::{Duel, Enemies, Origin};
use zetev_rules::siege::{Phase, Side, Siege, Stakes, Tally, Trial};
use zetev_rules::story::Journal;

const BANNER_WIDTH: f32 = 470.0;
const ASIDE_WIDTH: f32 = 290.0;
/// The tally is up between these seconds after dawn.
const TALLY_SECONDS: (f32, f32) = (1.0, 16.0);
/// Outside the command view, the warning is up only as the day begins.
const WARNING_HOURS: std::ops::Range<f32> = 6.0..6.5;
const CARD_WIDTH: f32 = 330.0;
const LINE: f32 = 27.0;

pub(crate) fn show_siege(
    scene: &Scene,
    interface: &Interface,
    clock: &Clock,
    siege: &Siege,
    duel: &Duel,
    enemies: &Enemies,
    stakes: Stakes,
    journal: &Journal,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface).filter(|_| duel.raging().is_none()) else { return };
    let has_top = journal.errands.is_empty() || siege.is_on();
    let (kit, pen) = (pen.kit, &mut pen);
    // In the command view it stands aside, so that the whole estate can be seen.
    let (width, top) = match interface.commanding {
        Some(_) => (ASIDE_WIDTH, Vec2::new(8.0 + ASIDE_WIDTH / 2.0, pen.screen.max.y - 250.0)),
        None => (BANNER_WIDTH, Vec2::new(pen.screen.centre().x, if has_top { 6.0 } else { 94.0 })),
    };
    let count = Argument::Count;
    let lines = match siege.phase {
        Phase::Beaten if siege.nights == 0 && siege.trial.is_none() => {
            Some((kit.say(Say::SiegeBeaten), kit.say(Say::SiegeBeatenAbout), Hue::Foam))
        }
        Phase::Calm | Phase::Beaten => None,
        Phase::Warned if interface.commanding.is_none() && !WARNING_HOURS.contains(&scene.daylight.hour) => {
            None
        }
        Phase::Warned | Phase::Alarm => {
            let forecast = stakes.forecast(siege);
            let (word, hue) = verdict(forecast);
            let (sides, word) = (sides(siege, kit), kit.say(word));
            let figures = [
                ("horde", count(forecast.horde)),
                ("sides", Argument::Text(&sides)),
                ("defence", count(forecast.defence)),
                ("verdict", Argument::Text(&word)),
            ];
            let heading = if siege.phase == Phase::Alarm { Say::SiegeAlarm } else { Say::SiegeWarning };
            Some((kit.say_with(heading, &figures), kit.say_with(Say::SiegeForecast, &figures), hue))
        }
        Phase::Raging => {
            let standing =
                enemies.standing().filter(|row| enemies.origin[*row] == Origin::Horde).count() as u32;
            let lull = siege.next_wave(clock).filter(|_| standing == 0);
            let left = standing + siege.size.saturating_sub(siege.risen);
            let ruin = (siege.tally.ruin() * 100.0) as u32;
            let losses = [
                ("ruin", count(ruin)),
                ("downed", count(siege.tally.downed)),
                ("breaches", count(siege.tally.breaches)),
            ];
            Some((
                lull.map_or(kit.say_count(Say::SiegeRaging, left), |wait| {
                    kit.say_count(Say::SiegeLull, wait)
                }),
                kit.say_with(Say::SiegeLosses, &losses),
                if ruin < 25 { Hue::Paper } else { Hue::Fire },
            ))
        }
    };
    if let Some((heading, detail, hue)) = lines {
        let styles = [pen.plain(17.0, Hue::White), pen.plain(14.0, hue)];
        let [heading, detail] = [(&heading, styles[0]), (&detail, styles[1])]
            .map(|(text, style)| pen.wrap(text, style, width - 74.0));
        let height = heading.len() as f32 * 22.0 + detail.len() as f32 * 18.0 + 14.0;
        let rect = Rect::sized(top - Vec2::X * width / 2.0, Vec2::new(width, height));
        pen.frame(Frame::Tip, rect);
        pen.pic(
            Pic::IconBloodMoon,
            Vec2::new(rect.min.x + 30.0, rect.centre().y),
            0.8 + 0.06 * ease::arc(scene.moment.cycle(1.4)),
        );
        let below = pen.paragraph(&heading, top + Vec2::new(24.0, 18.0), styles[0]);
        pen.paragraph(&detail, Vec2::new(top.x + 24.0, below - 2.0), styles[1]);
    }
    if let Some((dawn, tally)) = siege.last {
        let (age, is_lost) = (scene.game.seconds_since(dawn), siege.trial.is_some_and(|trial| trial.is_lost));
        pen.opacity = ease::progress(age, TALLY_SECONDS.0, TALLY_SECONDS.0 + 0.4)
            - if is_lost { 0.0 } else { ease::progress(age, TALLY_SECONDS.1 - 0.6, TALLY_SECONDS.1) };
        if pen.opacity > 0.0 {
            card(pen, tally, siege.trial, siege.nights);
        }
    }
}

fn sides(siege: &Siege, kit: &Kit) -> EcoString {
    let named = Side::ALL.into_iter().zip([Say::SiegeWest, Say::SiegeNorth, Say::SiegeEast]);
    let mut names = named.filter(|(side, _)| siege.sides.contains(side)).map(|(_, name)| kit.say(name));
    let last = names.next_back().unwrap_or_default();
    match names.reduce(|first, second| kit.pair(Say::SiegeComma, &first, &second)) {
        Some(others) => kit.pair(Say::SiegeAnd, &others, &last),
        None => last,
    }
}

fn card(pen: &mut Pen, tally: Tally, trial: Option<Trial>, nights: u32) {
    let (kit, best) = (pen.kit, pen.ui.settings.best_score);
    let scores = trial.into_iter().flat_map(|trial| {
        [
            (Pic::IconStarGold, Say::TallyScore, trial.score),
            (Pic::IconStarIridium, Say::TallyBest, best.max(trial.score)),
        ]
    });
    let lines: Vec<_> = tally_lines(tally).into_iter().chain(scores).collect();
    let is_lost = trial.is_some_and(|trial| trial.is_lost);
    let size = Vec2::new(CARD_WIDTH, lines.len() as f32 * LINE + 62.0);
    let rect = Rect::sized(
        if is_lost {
            pen.screen.centre() - size / 2.0
        } else {
            Vec2::new(pen.screen.max.x - size.x - 124.0, 186.0)
        },
        size,
    );
    pen.frame(Frame::Tip, rect);
    let style = pen.loud(22.0, if is_lost { Hue::Fire } else { Hue::Gold });
    pen.text_within(
        &kit.say_count(if is_lost { Say::TallyLost } else { Say::TallyTitle }, nights),
        Vec2::new(rect.centre().x, rect.min.y + 26.0),
        style,
        size.x - 24.0,
    );
    for (index, (icon, label, figure)) in lines.into_iter().enumerate() {
        let (at, style) =
            (rect.min + Vec2::new(28.0, 60.0 + index as f32 * LINE), pen.plain(16.0, Hue::White));
        pen.pic(icon, at, 0.48);
        pen.text_within(&kit.say(label), at + Vec2::X * 22.0, style.aligned(Align::Left), 196.0);
        pen.text(
            &numeral(figure),
            Vec2::new(rect.max.x - 18.0, at.y),
            style.aligned(Align::Right).coloured(kit.hue(Hue::Gold)),
        );
    }
}
