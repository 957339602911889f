//! The page of what to sow.

use super::catalogue::{DETAILS_LEFT, cell, facts, heading, lock};
use super::mark;
use crate::canvas::Pen;
use crate::interface::{Control, Device};
use crate::kit::{Family, Hue, Pic, Say};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::{Argument, Crop, Id, Picture, Role};
use zetev_rules::Command;
use zetev_rules::estate::{Plan, Works};
use zetev_rules::market::Cart;

const PACKETS: [u32; 3] = [10, 50, 250];

/// Pressing a crop chooses it, and the buttons beside it act on the chosen one.
pub(super) fn crops(pen: &mut Pen, page: Rect, works: &Works, cart: &Cart, is_seed_wanted: bool) {
    let (kit, content) = (pen.kit, works.content);
    let Some(chosen) = pen.ui.commanding.map(|view| view.crop) else { return };
    let mut all: Vec<_> = content.crops.iter().collect();
    all.sort_by_key(|(id, crop)| (crop.deeds, *id != content.start.crop, crop.days));
    let mut shown = chosen;
    for (index, (id, crop)) in all.into_iter().enumerate() {
        let rect = cell(
            pen,
            page,
            index,
            Control::Crop(id),
            content.items[crop.produce].icon,
            id == chosen,
            crop.deeds > works.estate.deeds,
        );
        let (stock, style) =
            (works.chests.count(crop.seed), pen.loud(14.0, Hue::White).aligned(Align::Right));
        if stock > 0 {
            pen.text_within(&stock.to_string(), rect.max - Vec2::new(9.0, 15.0), style, 56.0);
        }
        if !crop.seasons.contains(&kit.season) {
            pen.pic(Pic::IconTired, rect.min + 17.0, 0.4);
        }
        let is_looked_at = pen.ui.focus == Some(Control::Crop(id))
            && (pen.ui.device != Device::Mouse || pen.is_pointed(rect));
        shown = if is_looked_at { id } else { shown };
    }
    let (at, crop) = (heading(pen, page, &content.crops, shown), &content.crops[shown]);
    let lines = crop_facts(pen, crop, works, cart).into_iter().chain(lock(pen, crop.deeds, works));
    facts(pen, at, lines);
    if shown != chosen {
        let at = Vec2::new(at.x, page.max.y - 30.0);
        pen.hint(&pen.key_of(pen.acting()), &kit.say(Say::BookChoose), at, Align::Left);
    }
    // They stay in place while another crop is looked at, so that the focus can get to them.
    pen.opacity = if shown == chosen { 1.0 } else { 0.0 };
    let width = (page.size().x - DETAILS_LEFT) / PACKETS.len() as f32;
    for (index, count) in PACKETS.into_iter().enumerate() {
        let rect = Rect::sized(
            Vec2::new(at.x + index as f32 * width, page.max.y - 92.0),
            Vec2::new(width - 4.0, 42.0),
        );
        let figures =
            [("count", Argument::Count(count)), ("coins", Argument::Count(crop.seed_price.times(count).0))];
        pen.button(
            rect,
            Control::Send(Command::Plan(Plan::BuySeeds(chosen, count))),
            &kit.say_with(Say::BookPacket, &figures),
        );
        if is_seed_wanted && index == 0 {
            mark(pen, rect);
        }
    }
    let rect =
        Rect::sized(Vec2::new(at.x, page.max.y - 44.0), Vec2::new(page.size().x - DETAILS_LEFT - 4.0, 42.0));
    pen.button(rect, Control::Sow, &kit.say(Say::BookSow));
    pen.opacity = 1.0;
}

fn crop_facts(pen: &Pen, crop: &Crop, works: &Works, cart: &Cart) -> Vec<(Id<Picture>, String, Hue)> {
    let (kit, content, count) = (pen.kit, works.content, Argument::Count);
    let price = if let Role::Produce { price, .. } = content.items[crop.produce].role { price.0 } else { 0 };
    let seasons: Vec<_> =
        crop.seasons.iter().map(|season| kit.say_of(Family::Season, season.name())).collect();
    let daily = (u32::from(crop.amount) * price) as f32 / f32::from(crop.regrows.unwrap_or(crop.days));
    let figures = [
        ("daily", count(daily.round() as u32)),
        ("amount", count(crop.amount.into())),
        ("price", count(price)),
        ("demand", count((cart.demand(crop.produce, 0, content) * 100.0).round() as u32)),
    ];
    let days = [
        Some(kit.say_count(Say::TileDays, crop.days.into())),
        crop.regrows.map(|days| kit.say_count(Say::BookRegrows, days.into())),
    ];
    vec![
        (
            kit.picture(Pic::IconSun),
            seasons.join(", "),
            if crop.seasons.contains(&kit.season) { Hue::HairD } else { Hue::Blood },
        ),
        (kit.picture(Pic::IconSpeed), days.into_iter().flatten().collect::<Vec<_>>().join(" · "), Hue::Ink),
        (kit.picture(Pic::IconCoin), kit.say_with(Say::BookWorth, &figures).into(), Hue::Ink),
        (
            kit.picture(Pic::IconSoil),
            kit.say_with(
                Say::BookSoil,
                &[("change", Argument::Text(&format!("{:+}", crop.soil).replace('-', "−")))],
            )
            .into(),
            Hue::Ink,
        ),
        (
            content.items[crop.seed].icon,
            kit.say_count(Say::BookSeeds, works.chests.count(crop.seed)).into(),
            Hue::Ink,
        ),
    ]
}
