//! What is said in the world: why a worker stands idle, what is on the fire, and why Kai will not.

use crate::canvas::{Canvas, Pen, show_refusal};
use crate::interface::Interface;
use crate::kit::{Hue, Pic, Say};
use crate::labels::{Status, say_stall};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::events::Events;
use kosa_core::table::Table;
use kosa_core::time::TICKS_PER_SECOND;
use kosa_ui::Align;
use zetev_content::Fixture;
use zetev_rules::crafting::{Stall, Station, Stations};
use zetev_rules::land::Land;
use zetev_rules::market::{Cart, MarketEvent};
use zetev_rules::player::PlayerEvent;
use zetev_rules::prowess::Prowess;
use zetev_rules::workers::{Errand, Workers};

/// A worker's reason is spelled out within this distance of Kai.
const CHATTING_RANGE: f32 = 80.0;
const MOST_REMARKS: usize = 4;

pub(crate) fn show_remarks(
    scene: &Scene,
    interface: &Interface,
    land: &Land,
    workers: &Workers,
    cart: &Cart,
    prowess: &Prowess,
    stations: &Stations,
    player: &Events<PlayerEvent>,
    market: &Events<MarketEvent>,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let kit = pen.kit;
    let range = if interface.commanding.is_some() && workers.len() <= MOST_REMARKS {
        f32::MAX
    } else {
        CHATTING_RANGE
    };
    let idle = (0..workers.len()).filter(|row| matches!(workers.errand[*row], Errand::Idle(_)));
    let near = idle
        .map(|row| (row, scene.place(workers.position[row])))
        .filter(|(_, feet)| feet.distance(scene.kai) < range);
    let mut taken = [None; MOST_REMARKS];
    for (index, (row, feet)) in near.take(if scene.is_far { 0 } else { MOST_REMARKS }).enumerate() {
        let (at, style) = (pen.over(scene, feet + Vec2::Y * 3.0), pen.loud(13.0, Hue::Paper));
        let reason = Status::of(workers.errand[row]).name(kit);
        let room = Rect::centred(at, Vec2::new(pen.text_width(&reason, style), style.size));
        if !taken.iter().flatten().any(|other| room.overlaps(*other)) {
            pen.text(&reason, at, style);
            taken[index] = Some(room);
        }
    }
    stations
        .all
        .iter()
        .filter(|station| scene.is_near(scene.place(station.at), 0.0))
        .for_each(|own| station(&mut pen, own, scene));
    if market.recent().any(|(_, event)| matches!(event, MarketEvent::Loaded(_))) && !cart.cargo.is_empty() {
        let at = pen.over(
            scene,
            scene.place(land.maps.fixture(Fixture::Cart, scene.origin.moved(scene.kai)).at) - Vec2::Y * 42.0,
        );
        pen.tip(&kit.say_count(Say::HudLoaded, cart.worth(prowess, &kit.content).0), "", at);
    }
    let speaker = interface
        .commanding
        .map_or(scene.kai - Vec2::Y * 62.0, |view| scene.place(view.cursor.centre()) - Vec2::Y * 24.0);
    let foot = pen.over(scene, speaker);
    show_refusal(&mut pen, foot, scene, player);
}

/// What is on it and for how long, or why nothing is.
fn station(pen: &mut Pen, station: &Station, scene: &Scene) {
    let (kit, place, style) =
        (pen.kit, scene.place(station.at), pen.loud(15.0, Hue::White).aligned(Align::Left));
    let at = pen.over(scene, place + Vec2::new(26.0, -24.0));
    if let Some(job) = station.job() {
        let seconds = job.ready.since(scene.game.tick).div_ceil(TICKS_PER_SECOND.into()) as u32;
        pen.icon(kit.content.items[kit.content.recipes[job.recipe].output.item].icon, at, 0.6);
        if !scene.is_far && seconds > 0 {
            pen.text(&kit.say_count(Say::HudSeconds, seconds), at + Vec2::X * 20.0, style);
        }
    } else if let Some(Stall::Lacks(item)) = station.stall {
        pen.icon(kit.content.items[item].icon, at, 0.6);
        pen.pic(Pic::IconOrderClear, at + 9.0, 0.42);
    }
    if place.distance(scene.kai) < 2.0 * CHATTING_RANGE
        && let Some(stall) = say_stall(station, kit)
    {
        let (at, style) = (pen.over(scene, place + Vec2::Y * 30.0), pen.loud(13.0, Hue::Paper));
        pen.text(&stall, at, style);
    }
}
