//! What the game itself opens: the pack, a chest, a shop, a station or another building.

pub(super) mod lookup;
mod pack;
mod pens;
mod shop;
mod smithy;
mod station;

use super::layout::show_refusal_at_focus;
use super::wanted_deed;
use crate::canvas::{Canvas, Pen};
use crate::interface::{Control, Interface};
use crate::kit::Pic;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::{bundle, ease};
use zetev_content::{Deed, Purpose};
use zetev_rules::attention::Attention;
use zetev_rules::collecting::Album;
use zetev_rules::crafting::Stations;
use zetev_rules::estate::Works;
use zetev_rules::folk::Folk;
use zetev_rules::herd::Herd;
use zetev_rules::market::Cart;
use zetev_rules::pack::Pack;
use zetev_rules::player::{Needs, PlayerEvent};
use zetev_rules::story::{Journal, Standing};
use zetev_rules::workers::{Wants, Workers};

bundle! {
    /// What the counters show, beside Kai's means.
    pub(crate) struct Homestead<'a> {
        cart: &'a Cart, stations: &'a Stations, wants: &'a Wants, herd: &'a Herd, album: &'a Album, folk: &'a Folk, workers: &'a Workers, needs: &'a Needs,
    }
}

pub(crate) fn show_counter(
    scene: &Scene,
    interface: &Interface,
    attention: &Attention,
    works: Works,
    home: Homestead,
    journal: &Journal,
    events: &Events<PlayerEvent>,
    canvas: &mut Canvas,
) {
    let Works { content, pack, chests, estate, prowess, .. } = works;
    let mut pen = canvas.pen(interface);
    let wanted = wanted_deed(journal, content);
    let counter = Counter {
        pack,
        cart: home.cart,
        standing: &journal.standing,
        wanted,
        bob: ease::arc(scene.moment.cycle(0.9)) * 6.0,
    };
    match *attention {
        _ if interface.screen().is_some() => return,
        Attention::World
        | Attention::Scene(_)
        | Attention::Chat(_)
        | Attention::Book
        | Attention::Crossing(_)
        | Attention::Sight(_) => return,
        _ if let Some(item) = interface.looked_up => {
            lookup::look_up(&mut pen, item, &works, home.stations, home.wants)
        }
        Attention::Pack => pack::pack(&mut pen, pack, prowess),
        Attention::Chest(at) => {
            pack::chest(&mut pen, chests.on(at.tile()).map_or(&[], |chest| &chest.goods), pack)
        }
        Attention::Shop(shop) => counter.shop(&mut pen, shop, works.purse.0),
        Attention::Smithy => smithy::anvil(&mut pen, &works, home.workers),
        Attention::Enchanting(kind) => {
            let name = pen.kit.name(&content.structures, kind);
            smithy::enchanting_table(&mut pen, &name, &works, home.needs.mana(prowess))
        }
        Attention::Station(kind, at) => {
            let button =
                station::station(&mut pen, (kind, at), &works, home.stations, wanted, scene.game.tick);
            button.into_iter().for_each(|button| counter.mark(&mut pen, button));
        }
        Attention::Building(door) => {
            let Some(kind) = estate.on(door).map(|row| estate.structures.kind[row]) else { return };
            let name = pen.kit.name(&content.structures, kind);
            match content.structures[kind].purpose {
                Purpose::RepairBench => smithy::repair_bench(&mut pen, &name, &works),
                Purpose::Pen(_) => pens::pen(&mut pen, (kind, door), &works, home.herd),
                _ => pens::building(&mut pen, kind, &works, home.folk, home.album),
            }
        }
    }
    show_refusal_at_focus(&mut pen, scene, events);
}

struct Counter<'a> {
    pack: &'a Pack,
    cart: &'a Cart,
    standing: &'a Standing,
    /// What the objective on screen asks for. Its button gets the marker.
    wanted: Option<Deed>,
    bob: f32,
}

impl Counter<'_> {
    fn mark(&self, pen: &mut Pen, control: Control) {
        if let Some(rect) = pen.place_of(control) {
            pen.pic(Pic::UiMarker, Vec2::new(rect.centre().x, rect.min.y + 4.0 - self.bob), 1.0);
        }
    }
}
