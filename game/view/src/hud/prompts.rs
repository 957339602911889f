//! What is said in the world: what a press would do, why Kai will not, and why a worker stands idle.

use super::orders::bracket;
use crate::canvas::{Canvas, Pen};
use crate::interface::{Aim, Device, Interface, aim_ahead, aim_at};
use crate::kit::{Family, Hue, Pic, Say};
use crate::scene::Scene;
use crate::{Action, Kit};
use glam::Vec2;
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::space::{Area, Tile};
use kosa_core::time::TICKS_PER_SECOND;
use kosa_ui::Align;
use std::borrow::Cow;
use zetev_content::Fixture;
use zetev_rules::cooking::{Campfire, CookingEvent};
use zetev_rules::farming::Field;
use zetev_rules::land::Land;
use zetev_rules::market::{Cart, MarketEvent};
use zetev_rules::pack::Pack;
use zetev_rules::player::{Doing, Kai, PlayerEvent, Refusal, plan_chore};
use zetev_rules::workers::{Activity, Idleness, Workers};

const REMARK_SECONDS: f32 = 2.2;
/// A worker's reason is spelled out within this distance of Kai.
const CHATTING_RANGE: f32 = 80.0;

pub(crate) fn show_aim(
    scene: &Scene,
    interface: &Interface,
    kai: &Kai,
    land: &Land,
    field: &Field,
    pack: &Pack,
    workers: &Workers,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.play_pen(interface).filter(|_| kai.doing != Doing::Sleeping) else { return };
    let (kit, is_pointing) = (pen.kit, interface.device == Device::Mouse);
    let pointed = Some(aim_at(interface.pointer, scene, kit, land, workers))
        .filter(|aim| is_pointing && !matches!(aim, Aim::Ground(_)) && !pen.is_pointer_on_control());
    let ahead = aim_ahead(kai, land, field, pack, &kit.content);
    let Some((aim, action)) =
        pointed.map(|aim| (aim, Action::Point)).or(ahead.map(|aim| (aim, Action::Interact)))
    else {
        return;
    };
    let (foot, text) = match aim {
        Aim::Tile(tile) => return show_tile(&mut pen, tile, action, scene, field, pack),
        Aim::Fixture(fixture) => {
            let foot = scene.place(land.valley.fixture(fixture).at) + Vec2::Y * 14.0;
            (pen.over(scene, foot), kit.say_of(Family::Use, fixture.name()))
        }
        Aim::Worker => (interface.pointer / pen.px_per_point + Vec2::Y * 36.0, kit.say(Say::HintOrders)),
        Aim::Ground(_) => return,
    };
    pen.hint(&pen.key_of(action), &text, foot, Align::Centre);
}

fn show_tile(pen: &mut Pen, tile: Tile, action: Action, scene: &Scene, field: &Field, pack: &Pack) {
    let kit = pen.kit;
    bracket(pen, Area::spanning(tile, tile), scene);
    let below = pen.over(scene, scene.place(tile.centre()) + Vec2::Y * 24.0);
    match plan_chore(tile, field, pack, &kit.content) {
        Ok((chore, _)) => {
            _ = pen.hint(&pen.key_of(action), &kit.say_of(Family::Chore, chore.name()), below, Align::Centre)
        }
        Err(refusal) => {
            let style = pen.loud(14.0, Hue::Paper);
            pen.text(&excuse(refusal, kit), below, style);
        }
    }
}

pub(crate) fn show_remarks(
    scene: &Scene,
    interface: &Interface,
    land: &Land,
    workers: &Workers,
    cart: &Cart,
    campfire: &Campfire,
    player: &Events<PlayerEvent>,
    market: &Events<MarketEvent>,
    cooking: &Events<CookingEvent>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, age) = (pen.kit, |tick| scene.moment.seconds_since(tick));
    let above = |pen: &Pen, fixture, height: f32| {
        pen.over(scene, scene.place(land.valley.fixture(fixture).at) - Vec2::Y * height)
    };

    for (activity, position) in workers.activity.iter().zip(&workers.position) {
        let (Activity::Idle(why) | Activity::GoingHome(why), feet) = (activity, scene.place(*position))
        else {
            continue;
        };
        if interface.commanding.is_some() || feet.distance(scene.kai) < CHATTING_RANGE {
            let (at, style) = (pen.over(scene, feet + Vec2::Y * 9.0), pen.loud(13.0, Hue::Paper));
            pen.text(&kit.say(reason(*why)), at, style);
        }
    }
    if let Some((recipe, ready)) = campfire.cooking {
        let (at, style) =
            (above(&pen, Fixture::Campfire, 44.0), pen.loud(15.0, Hue::White).aligned(Align::Left));
        let seconds = ready.since(scene.moment.tick).div_ceil(TICKS_PER_SECOND.into()) as u32;
        pen.icon(kit.content.items[kit.content.recipes[recipe].output.item].icon, at - Vec2::X * 16.0, 0.6);
        pen.text(&kit.say_count(Say::HudBaking, seconds), at + Vec2::X * 4.0, style);
    }
    if let Some((tick, CookingEvent::Served(stack))) =
        cooking.recent().next_back().filter(|(tick, _)| age(*tick) < REMARK_SECONDS)
    {
        let (at, style) =
            (pen.over(scene, scene.kai - Vec2::Y * (62.0 + age(tick) * 8.0)), pen.loud(19.0, Hue::White));
        pen.icon(kit.content.items[stack.item].icon, at - Vec2::X * 14.0, 0.7);
        pen.text(&format!("+{}", stack.quantity), at + Vec2::X * 20.0, style);
    }
    if market.recent().any(|(_, event)| matches!(event, MarketEvent::Loaded(_))) && !cart.cargo.is_empty() {
        let at = above(&pen, Fixture::Cart, 42.0);
        pen.tip("", &kit.say_count(Say::HudLoaded, cart.worth(&kit.content).0), at);
        pen.pic(Pic::IconCoin, at - Vec2::Y * 44.0, 0.6);
    }
    let refusals = player.recent().filter_map(|(tick, event)| Some((age(tick), event.refusal()?)));
    if let Some((age, refusal)) = refusals.last().filter(|(age, _)| *age < REMARK_SECONDS) {
        pen.opacity = 1.0 - ease::progress(age, REMARK_SECONDS - 0.3, REMARK_SECONDS);
        let at = pen.over(scene, scene.kai - Vec2::Y * (60.0 + ease::out_quad(age * 6.0) * 4.0));
        pen.tip("", &excuse(refusal, kit), at);
    }
}

fn excuse(refusal: Refusal, kit: &Kit) -> Cow<'_, str> {
    kit.say(match refusal {
        Refusal::StillGrowing { days } => return kit.say_count(Say::RefuseStillGrowing, days.into()),
        Refusal::NoWay => Say::RefuseNoWay,
        Refusal::NotTheField => Say::RefuseNotTheField,
        Refusal::NoTool => Say::RefuseNoTool,
        Refusal::NoSeeds => Say::RefuseNoSeeds,
        Refusal::PackFull => Say::RefusePackFull,
        Refusal::OutOfBreath => Say::RefuseOutOfBreath,
        Refusal::NoFood => Say::RefuseNoFood,
        Refusal::NotHungry => Say::RefuseNotHungry,
        Refusal::NothingToSell => Say::RefuseNothingToSell,
        Refusal::NothingToCook => Say::RefuseNothingToCook,
        Refusal::StillCooking => Say::RefuseStillCooking,
    })
}

fn reason(why: Idleness) -> Say {
    match why {
        Idleness::NoOrders => Say::IdleNoOrders,
        Idleness::AllDone => Say::IdleAllDone,
        Idleness::NoSeeds => Say::IdleNoSeeds,
        Idleness::PackFull => Say::IdlePackFull,
        Idleness::NoPath => Say::IdleNoPath,
    }
}
