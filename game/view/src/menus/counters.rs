//! What the game itself opens: the pack, a chest, a shop, a station or another building.

use super::items::{self, DETAILS_HEIGHT, deal, details, footer};
use super::{BUTTON, GAP, lookup, panel, pens, smithy, station};
use crate::canvas::{Canvas, Frame, Pen};
use crate::hud::show_refusal;
use crate::interface::{Control, Interface};
use crate::kit::{Hue, Pic, Say};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::{Rect, bundle, ease};
use kosa_ui::Align;
use zetev_content::{Coins, Condition, Deed, Id, Item, Purpose, Shop, Stack};
use zetev_rules::Deal;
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

const ROW: f32 = 44.0;
const COLUMN: f32 = 450.0;
const SMALL_BUTTON: Vec2 = Vec2::new(78.0, 34.0);
const MANY: u32 = 10;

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
    let objective = journal.errands.first().map(|errand| &content.objectives[errand.objective].done_when);
    let wanted = if let Some(Condition::Did(deed, _)) = objective { Some(*deed) } else { None };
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
        | Attention::Sight(_) => return,
        _ if let Some(item) = interface.looked_up => {
            lookup::look_up(&mut pen, item, &works, home.stations, home.wants)
        }
        Attention::Pack => items::pack(&mut pen, pack, prowess),
        Attention::Chest(at) => {
            items::chest(&mut pen, chests.on(at.tile()).map_or(&[], |chest| &chest.goods), pack)
        }
        Attention::Shop(shop) => counter.shop(&mut pen, shop, works.purse.0),
        Attention::Smithy => smithy::anvil(&mut pen, &works, home.workers),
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
                Purpose::EnchantingTable => {
                    smithy::enchanting_table(&mut pen, &name, &works, home.needs.mana(prowess))
                }
                Purpose::Pen(_) => pens::pen(&mut pen, (kind, door), &works, home.herd),
                _ => pens::building(&mut pen, kind, &works, home.folk, home.album),
            }
        }
    }
    let focus = interface.focus.and_then(|control| pen.place_of(control));
    let foot = focus.map_or(pen.screen.centre(), |rect| Vec2::new(rect.centre().x, rect.min.y));
    show_refusal(&mut pen, foot, scene, events);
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
    fn shop(&self, pen: &mut Pen, id: Id<Shop>, coins: Coins) {
        let (kit, shop) = (pen.kit, &pen.kit.content.shops[id]);
        let list_height = 30.0 + shop.sells.len().max(shop.buys.len()) as f32 * ROW;
        let size = Vec2::new(2.0 * COLUMN + 20.0, list_height + DETAILS_HEIGHT + 2.0 * GAP + BUTTON.y);
        let inside = panel(pen, &kit.content.text.name(kit.language, &kit.content.shops, id), size);
        pen.purse(Vec2::new(inside.max.x - 110.0, inside.min.y - 34.0), coins);

        let mut focused = None;
        for (is_buying, wares, left) in
            [(true, &shop.sells, inside.min.x), (false, &shop.buys, inside.max.x - COLUMN)]
        {
            let style = pen.plain(19.0, Hue::Blood);
            pen.text(
                &kit.say(if is_buying { Say::ShopBuy } else { Say::ShopSell }),
                Vec2::new(left + COLUMN / 2.0, inside.min.y + 10.0),
                style,
            );
            for (index, (item, price)) in wares.iter().enumerate() {
                let row = Rect::sized(
                    Vec2::new(left, inside.min.y + 30.0 + index as f32 * ROW),
                    Vec2::new(COLUMN, ROW - 2.0),
                );
                let price = if is_buying {
                    self.standing.price(id, (*item, *price), &kit.content)
                } else {
                    self.cart.quote(Stack::of(*item, 1), *price, &kit.content)
                };
                let is_possible = if is_buying { coins >= price } else { self.pack.count(*item) > 0 };
                focused = focused.or(self
                    .ware(pen, row, (*item, price), is_buying, is_possible)
                    .then_some(Stack::of(*item, 1)));
            }
        }
        details(
            pen,
            Rect::sized(inside.min + Vec2::Y * (list_height + GAP), Vec2::new(size.x, DETAILS_HEIGHT)),
            focused,
            self.pack,
        );
        footer(pen, inside, &[]);
        if let Some(Deed::Buy(item)) = self.wanted {
            self.mark(pen, deal(Deal::Buy(Stack::of(item, MANY))));
        }
    }

    /// Returns whether it has the focus.
    fn ware(
        &self,
        pen: &mut Pen,
        row: Rect,
        (item, price): (Id<Item>, Coins),
        is_buying: bool,
        is_possible: bool,
    ) -> bool {
        let (kit, at) = (pen.kit, |x: f32, y: f32| Vec2::new(row.min.x + x, row.centre().y + y));
        let style = pen.plain(16.0, if is_possible { Hue::White } else { Hue::Ash }).aligned(Align::Left);
        pen.frame(Frame::Tip, row);
        pen.icon(kit.content.items[item].icon, at(26.0, 0.0), 0.62);
        pen.text_within(
            &kit.content.text.name(kit.language, &kit.content.items, item),
            at(52.0, -7.0),
            style,
            150.0,
        );
        pen.text(
            &kit.say_count(Say::ShopOwned, self.pack.count(item)),
            at(52.0, 9.0),
            style.sized(12.0).coloured(kit.hue(Hue::Paper)),
        );
        pen.pic(Pic::IconCoin, at(268.0, 0.0), 0.42);
        pen.text(
            &price.0.to_string(),
            at(254.0, 0.0),
            style.aligned(Align::Right).coloured(kit.hue(if is_possible { Hue::Gold } else { Hue::Ash })),
        );

        let more = if is_buying {
            (MANY, kit.say_count(Say::ShopTimes, MANY))
        } else {
            (u32::MAX, kit.say(Say::ShopAll))
        };
        let amounts = [(1, kit.say_count(Say::ShopTimes, 1)), more]
            .into_iter()
            .take(if kit.content.items[item].is_single() { 1 } else { 2 });
        amounts.zip([324.0, 404.0]).fold(false, |is_focused, ((quantity, label), x)| {
            let control = deal(if is_buying { Deal::Buy } else { Deal::Sell }(Stack::of(item, quantity)));
            pen.button(Rect::centred(at(x, 0.0), SMALL_BUTTON), control, &label) || is_focused
        })
    }

    fn mark(&self, pen: &mut Pen, control: Control) {
        if let Some(rect) = pen.place_of(control) {
            pen.pic(Pic::UiMarker, Vec2::new(rect.centre().x, rect.min.y + 4.0 - self.bob), 1.0);
        }
    }
}
