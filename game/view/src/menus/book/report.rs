//! The pages of figures: the daily report with its chart, and the land with its deeds and its danger.

use crate::canvas::{Frame, Pen};
use crate::hud::{tally_lines, verdict};
use crate::interface::Control;
use crate::kit::{Hue, Pic, Say};
use crate::menus::BUTTON;
use glam::Vec2;
use kosa_core::{Rect, bundle};
use kosa_ui::Align;
use zetev_content::Argument;
use zetev_rules::Command;
use zetev_rules::clock::Clock;
use zetev_rules::estate::{Day, Layout, Ledger, Plan};
use zetev_rules::prowess::Prowess;
use zetev_rules::siege::{Siege, Stakes, nights_until};

type Series = (Pic, Say, fn(&Day) -> u32);

const SERIES: [Series; 6] = [
    (Pic::IconWheat, Say::ReportHarvested, |day| day.harvested),
    (Pic::IconCoin, Say::ReportCoins, |day| day.coins),
    (Pic::IconSeeds, Say::ReportSown, |day| day.sown),
    (Pic::IconWood, Say::ReportWood, |day| day.wood),
    (Pic::IconStone, Say::ReportStone, |day| day.stone),
    (Pic::IconBloodMoon, Say::TallyTrampled, |day| day.trampled),
];
const LIST: Vec2 = Vec2::new(380.0, 44.0);

/// The line with the focus is the one that is charted.
pub(super) fn report(pen: &mut Pen, page: Rect, ledger: &Ledger, siege: &Siege, today: u32) {
    let (kit, yesterday, mut charted) = (pen.kit, ledger.past.last().copied().unwrap_or_default(), SERIES[0]);
    let style = pen.plain(15.0, Hue::Blood).aligned(Align::Right);
    pen.text(&kit.say(Say::ReportYesterday), page.min + Vec2::new(272.0, 8.0), style);
    pen.text(&kit.say(Say::ReportToday), page.min + Vec2::new(348.0, 8.0), style);
    for (index, series @ (icon, label, figure)) in SERIES.into_iter().enumerate() {
        let rect = Rect::sized(page.min + Vec2::Y * (24.0 + index as f32 * (LIST.y + 2.0)), LIST);
        let (style, at) = (pen.plank(rect, Control::Entry(index)).sized(16.0), |x: f32| {
            Vec2::new(rect.min.x + x, rect.centre().y)
        });
        pen.pic(icon, at(44.0), 0.55);
        pen.text_within(&kit.say(label), at(66.0), style.aligned(Align::Left), 140.0);
        pen.text(&figure(&yesterday).to_string(), at(272.0), style.aligned(Align::Right));
        pen.text(&figure(&ledger.today).to_string(), at(348.0), style.aligned(Align::Right));
        charted = if pen.ui.focus == Some(Control::Entry(index)) { series } else { charted };
    }
    let figures: Vec<u32> = ledger.past.iter().chain([&ledger.today]).map(charted.2).collect();
    chart(
        pen,
        Rect { min: page.min + Vec2::X * (LIST.x + 24.0), max: Vec2::new(page.max.x, page.min.y + 300.0) },
        charted.1,
        &figures,
        today,
    );

    let Some((_, tally)) = siege.last else { return };
    let style = pen.plain(17.0, Hue::Blood).aligned(Align::Left);
    pen.text(&kit.say(Say::ReportLastNight), page.min + Vec2::Y * 320.0, style);
    for (index, (icon, label, figure)) in tally_lines(tally).into_iter().enumerate() {
        let at = page.min + Vec2::new(14.0 + (index % 4) as f32 * 245.0, 348.0 + (index / 4) as f32 * 28.0);
        pen.pic(icon, at, 0.48);
        pen.text_within(
            &format!("{}: {figure}", kit.say(label)),
            at + Vec2::X * 20.0,
            style.sized(15.0).coloured(kit.hue(Hue::Ink)),
            205.0,
        );
    }
}

/// A bar for each day, the last being today's.
fn chart(pen: &mut Pen, rect: Rect, title: Say, figures: &[u32], today: u32) {
    let (kit, most) = (pen.kit, figures.iter().copied().max().unwrap_or(0).max(1));
    pen.frame(Frame::Tip, rect);
    let (plot, style) = (
        Rect { min: rect.min + Vec2::new(16.0, 58.0), max: rect.max - Vec2::new(16.0, 30.0) },
        pen.plain(12.0, Hue::Paper),
    );
    pen.text(
        &kit.say(title),
        Vec2::new(rect.centre().x, rect.min.y + 20.0),
        style.sized(18.0).coloured(kit.hue(Hue::Gold)),
    );
    pen.wash(
        Rect::sized(Vec2::new(plot.min.x, plot.max.y), Vec2::new(plot.size().x, 2.0)),
        kit.hue(Hue::Ash),
    );
    let width = plot.size().x / (Ledger::MOST_DAYS + 1) as f32;
    for (index, figure) in figures.iter().enumerate() {
        let (foot, days_ago) = (
            Vec2::new(plot.min.x + (index as f32 + 0.5) * width, plot.max.y),
            (figures.len() - 1 - index) as u32,
        );
        let height = plot.size().y * *figure as f32 / most as f32;
        let bar = Rect::sized(foot - Vec2::new(width * 0.36, height), Vec2::new(width * 0.72, height));
        pen.wash(bar, kit.hue(if days_ago == 0 { Hue::Violet } else { Hue::Gold }));
        pen.text_within(
            &figure.to_string(),
            foot - Vec2::Y * (height + 10.0),
            style.coloured(kit.hue(Hue::White)),
            width - 2.0,
        );
        pen.text(&today.saturating_sub(days_ago).to_string(), foot + Vec2::Y * 15.0, style);
    }
}

bundle! {
    pub(crate) struct Standing<'a> {
        pub(super) clock: &'a Clock,
        pub(super) layout: &'a Layout,
        pub(super) siege: &'a Siege,
        pub(super) stakes: Stakes<'a>,
        prowess: &'a Prowess,
    }
}

pub(super) fn land(pen: &mut Pen, page: Rect, standing: &Standing) {
    let Standing { clock, layout, siege, prowess, stakes: Stakes { estate, workers, .. } } = *standing;
    let (day, forecast) = (clock.day, standing.stakes.forecast(siege));
    let (kit, content, count) = (pen.kit, &pen.kit.content, Argument::Count);
    let titles = content.estate.deeds.all();
    let width = page.size().x / titles.len() as f32;
    for (index, title) in titles.iter().enumerate() {
        let card = Rect::sized(page.min + Vec2::X * index as f32 * width, Vec2::new(width - 8.0, 226.0));
        let (at, style) = (|y: f32| Vec2::new(card.centre().x, card.min.y + y), pen.plain(16.0, Hue::White));
        pen.frame(Frame::Tip, card);
        pen.pic(Pic::IconDeed, at(46.0), 1.0 + index as f32 * 0.15);
        pen.text(
            &kit.say_count(Say::LandField, title.side.into()),
            at(100.0),
            style.sized(22.0).coloured(kit.hue(Hue::Gold)),
        );
        pen.text_within(
            &kit.say_count(Say::LandWorkers, title.workers),
            at(128.0),
            style,
            card.size().x - 20.0,
        );
        pen.text_within(&kit.say(Say::LandUnlocks), at(150.0), style.sized(14.0), card.size().x - 20.0);
        let price = kit.say_count(Say::Coins, title.coins.0);
        match index.cmp(&estate.deeds.into()) {
            std::cmp::Ordering::Less => pen.pic(Pic::IconTick, at(192.0), 0.8),
            std::cmp::Ordering::Equal => {
                let label = kit.say_with(Say::LandBuy, &[("price", Argument::Text(&price))]);
                pen.button(
                    Rect::centred(at(192.0), Vec2::new(card.size().x - 30.0, BUTTON.y)),
                    Control::Send(Command::Plan(Plan::BuyLand)),
                    &label,
                );
            }
            std::cmp::Ordering::Greater => pen.text(&price, at(192.0), style.coloured(kit.hue(Hue::Ash))),
        }
    }
    let crew =
        [("count", count(workers.zombies() as u32)), ("cap", count(prowess.worker_cap(estate, content)))];
    let (word, unbedded) =
        (kit.say(verdict(forecast).0), workers.zombies().saturating_sub(layout.beds.len()) as u32);
    let danger = [
        ("horde", count(forecast.horde)),
        ("defence", count(forecast.defence)),
        ("verdict", Argument::Text(&word)),
    ];
    let lines = [
        (Pic::IconZombie, kit.say_with(Say::LandCap, &crew)),
        (if unbedded == 0 { Pic::IconGrave } else { Pic::IconDecay }, kit.say_count(Say::LandBeds, unbedded)),
        (Pic::IconBloodMoon, kit.say_count(Say::LandMoon, nights_until(day, siege, content))),
        (Pic::IconRampart, kit.say_with(Say::SiegeForecast, &danger)),
        (
            Pic::IconGuard,
            kit.say_count(Say::LandArms, ((estate.keenness(content) - 1.0) * 100.0).round() as u32),
        ),
    ];
    let (rect, price) = (
        Rect::sized(page.min + Vec2::new(430.0, 371.0), Vec2::new(330.0, BUTTON.y)),
        estate.sharpening_price(content),
    );
    pen.button(rect, Control::Send(Command::Plan(Plan::Sharpen)), &kit.say_count(Say::LandSharpen, price.0));
    for (index, (icon, text)) in lines.into_iter().enumerate() {
        let (at, style) = (
            page.min + Vec2::new(20.0, 252.0 + index as f32 * 35.0),
            pen.plain(18.0, Hue::Ink).aligned(Align::Left),
        );
        pen.pic(icon, at, 0.62);
        pen.text_within(&text, at + Vec2::X * 28.0, style, page.size().x - 60.0);
    }
}
