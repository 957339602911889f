//! Top right: the dial of the day, the date, the purse, Ana's trail, the workforce and the Twin Bond.

use crate::canvas::Canvas;
use crate::interface::Interface;
use crate::kit::{Family, Hue, Pic, Pose, Say, numeral};
use crate::labels::clock_face;
use crate::scene::Scene;
use ecow::eco_format;
use glam::Vec2;
use kosa_core::draw::{Layer, Sprite};
use kosa_core::ease;
use kosa_core::events::Events;
use zetev_content::{Argument, Deed};
use zetev_rules::clock::{Clock, Weather};
use zetev_rules::estate::{Estate, Layout};
use zetev_rules::market::{MarketEvent, Purse};
use zetev_rules::prowess::Prowess;
use zetev_rules::siege::{Phase, Siege, nights_until};
use zetev_rules::story::{CLUES, Journal};
use zetev_rules::workers::{Duty, Workers};

/// Takings are counted into the purse between these seconds after a sale.
const COUNTING: (f32, f32) = (0.75, 1.9);

const BOND_NEAR: f32 = 600.0;

pub(crate) fn show_almanac(
    scene: &Scene,
    interface: &Interface,
    clock: &Clock,
    purse: &Purse,
    journal: &Journal,
    workers: &Workers,
    prowess: &Prowess,
    estate: &Estate,
    layout: &Layout,
    siege: &Siege,
    market: &Events<MarketEvent>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, right) = (pen.kit, pen.screen.max.x);
    let at = |from_right: f32, y| Vec2::new(right - from_right, y);

    kit.cast.clock.rig.pose(Pose::of(kit.cast.clock.day, clock.hour() / 24.0), |limb, turn| {
        pen.sprite(Sprite::new(limb, Layer::Ui, at(88.0, 72.0)).posed(turn))
    });
    let style = pen.loud(15.0, Hue::White);
    pen.text(&clock_face(clock.hour(), kit), at(88.0, 86.0), style);
    let sky = match scene.weather {
        _ if scene.blood > 0.0 => Pic::IconBloodMoon,
        Weather::Sun if scene.night() > 0.0 => Pic::IconMoon,
        Weather::Sun => Pic::IconSun,
        Weather::Rain if scene.is_wintry(kit) => Pic::IconSnow,
        Weather::Rain => Pic::IconRain,
        Weather::Fog => Pic::IconFog,
    };
    pen.pic(sky, at(160.0, 26.0), 0.7);
    pen.pic(Pic::UiRibbon, at(88.0, 138.0), 1.0);
    let season = kit.say_of(Family::Season, clock.season(&kit.content).name());
    let date = kit
        .say_with(Say::HudDate, &[("day", Argument::Count(clock.day)), ("season", Argument::Text(&season))]);
    pen.text_within(&date, at(88.0, 139.0), style.sized(16.0), 112.0);

    let (uncounted, pulse) =
        market.recent().fold((0.0, 0.0), |(uncounted, pulse), (tick, event)| match event {
            MarketEvent::Sold(coins) => {
                let counted = ease::progress(scene.moment.seconds_since(tick), COUNTING.0, COUNTING.1);
                (uncounted + coins.0 as f32 * (1.0 - counted), ease::arc(counted))
            }
            _ => (uncounted, pulse),
        });
    pen.pic(Pic::UiTag, at(60.0, 182.0), 1.0);
    pen.pic(Pic::IconCoin, at(102.0, 182.0), 0.8 + pulse * 0.2);
    let style = pen.loud(19.0, Hue::Gold);
    pen.text_within(&numeral(purse.0.0.saturating_sub(uncounted as u32)), at(53.0, 183.0), style, 62.0);

    let clues = (Pic::IconLocket, Some(Say::HudClues), eco_format!("{}/{CLUES}", journal.clues.len()));
    let goal =
        siege.trial.map_or(clues, |trial| (Pic::IconStarGold, Some(Say::HudScore), numeral(trial.score)));
    let has_crew = journal.tally(Deed::Order) > 0 || siege.trial.is_some();
    let crew = (
        Pic::IconZombie,
        None,
        eco_format!("{}/{}", workers.zombies(), prowess.worker_cap(estate, &kit.content)),
    );
    let has_passed = u32::from(siege.phase == Phase::Beaten);
    let nights = nights_until(clock.day + has_passed, siege, &kit.content) + has_passed;
    let moon = (Pic::IconBloodMoon, None, kit.say_count(Say::HudMoon, nights));
    let has_moon = siege.trial.is_none() && (clock.day > 1 || !journal.clues.is_empty());
    let unbedded = workers.zombies().saturating_sub(layout.beds.len());
    let rotting = (unbedded > 0 && siege.trial.is_none() && !journal.clues.is_empty())
        .then(|| (Pic::IconDecay, Some(Say::HudNoGraves), numeral(unbedded)));
    let escort = workers
        .duty
        .iter()
        .zip(&workers.health)
        .filter(|(duty, health)| matches!(duty, Duty::Follow(_)) && **health > 0.0)
        .count();
    let escort = (escort > 0).then(|| (Pic::IconSword, Some(Say::HudEscort), numeral(escort)));
    let mut y = 224.0;
    for (icon, caption, figure) in
        [Some(goal), has_crew.then_some(crew), escort, rotting, has_moon.then_some(moon)]
            .into_iter()
            .flatten()
    {
        let styles =
            [pen.plain(11.0, Hue::PinkL), pen.plain(if caption.is_some() { 15.0 } else { 18.0 }, Hue::White)];
        pen.pic(Pic::UiTag, at(60.0, y), 1.0);
        pen.pic(icon, at(102.0, y - 1.0), 0.8);
        caption
            .into_iter()
            .for_each(|caption| pen.text_within(&kit.say(caption), at(51.0, y - 7.0), styles[0], 64.0));
        pen.text_within(&figure, at(52.0, y + if caption.is_some() { 6.0 } else { 1.0 }), styles[1], 62.0);
        y += 42.0;
    }
    if let Some(place) = journal.bond.filter(|_| interface.commanding.is_none()) {
        let (centre, way) = (at(60.0, y + 26.0), scene.bearing(place).normalize_or(Vec2::NEG_Y));
        // It beats harder with each clue, and twice as fast when one is near.
        let (strength, is_near) =
            (journal.clues.len() as f32 / CLUES as f32, scene.is_near(scene.place(place), BOND_NEAR));
        let beat = 1.15
            + (0.1 + 0.2 * strength) * ease::arc(scene.moment.cycle(if is_near { 0.6 } else { 1.2 }) * 4.0);
        pen.sprite(
            Sprite::new(kit.sprite(Pic::UiPortrait), Layer::Ui, centre).scaled(0.7).tinted(kit.hue(Hue::Ash)),
        );
        pen.sprite(
            Sprite::new(kit.sprite(Pic::UiBond), Layer::Ui, centre)
                .scaled(beat)
                .turned(Vec2::NEG_Y.angle_to(way)),
        );
        let style = pen.loud(13.0, Hue::PinkL);
        pen.text_within(&kit.say(Say::HudBond), centre + Vec2::Y * 48.0, style, 108.0);
    }
}
