//! What the game itself opens: the pack, a chest, a shop or a station.

use super::items::{self, DETAILS_HEIGHT, deal, details, footer};
use super::{BUTTON, GAP, panel};
use crate::canvas::{Canvas, Frame, Pen};
use crate::hud::show_refusal;
use crate::interface::{Control, Interface};
use crate::kit::{Family, Hue, Pic, Say};
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::Position;
use kosa_core::time::TICKS_PER_SECOND;
use kosa_core::{Rect, ease};
use kosa_ui::Align;
use zetev_content::{Coins, Condition, Deed, Fixture, Id, Item, Shop, Stack};
use zetev_rules::Deal;
use zetev_rules::attention::Attention;
use zetev_rules::crafting::Stations;
use zetev_rules::market::Purse;
use zetev_rules::pack::Pack;
use zetev_rules::player::PlayerEvent;
use zetev_rules::prowess::Prowess;
use zetev_rules::storage::Chests;
use zetev_rules::story::Journal;

const ROW: f32 = 44.0;
const COLUMN: f32 = 450.0;
const SMALL_BUTTON: Vec2 = Vec2::new(78.0, 34.0);
const MANY: u32 = 10;
const RECIPE_ROW: f32 = 64.0;
const MOST_RECIPES: usize = 5;

pub(crate) fn show_counter(
    scene: &Scene,
    interface: &Interface,
    attention: &Attention,
    pack: &Pack,
    purse: &Purse,
    prowess: &Prowess,
    chests: &Chests,
    stations: &Stations,
    journal: &Journal,
    events: &Events<PlayerEvent>,
    canvas: &mut Canvas,
) {
    let mut pen = canvas.pen(interface);
    let objective =
        journal.errands.first().map(|errand| &pen.kit.content.objectives[errand.objective].done_when);
    let wanted = if let Some(Condition::Did(deed, _)) = objective { Some(*deed) } else { None };
    let counter = Counter { pack, wanted, bob: ease::arc(scene.moment.cycle(0.9)) * 6.0 };
    match *attention {
        _ if interface.screen().is_some() => return,
        Attention::World | Attention::Scene(_) | Attention::Book | Attention::Sight(_) => return,
        Attention::Pack => items::pack(&mut pen, pack, prowess),
        Attention::Chest(at) => {
            items::chest(&mut pen, chests.on(at.tile()).map_or(&[], |chest| &chest.goods), pack)
        }
        Attention::Shop(shop) => counter.shop(&mut pen, shop, purse.0),
        Attention::Station(fixture, at) => counter.station(&mut pen, fixture, at, stations, scene),
    }
    let focus = interface.focus.and_then(|control| pen.place_of(control));
    let foot = focus.map_or(pen.screen.centre(), |rect| Vec2::new(rect.centre().x, rect.min.y));
    show_refusal(&mut pen, foot, scene, events);
}

struct Counter<'a> {
    pack: &'a Pack,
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
                let is_possible = if is_buying { coins >= *price } else { self.pack.count(*item) > 0 };
                focused = focused.or(self
                    .ware(pen, row, (*item, *price), is_buying, is_possible)
                    .then_some(Stack::of(*item, 1)));
            }
        }
        details(
            pen,
            Rect::sized(inside.min + Vec2::Y * (list_height + GAP), Vec2::new(size.x, DETAILS_HEIGHT)),
            focused,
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
            .take(if kit.content.items[item].role.is_single() { 1 } else { 2 });
        amounts.zip([324.0, 404.0]).fold(false, |is_focused, ((quantity, label), x)| {
            let control = deal(if is_buying { Deal::Buy } else { Deal::Sell }(Stack::of(item, quantity)));
            pen.button(Rect::centred(at(x, 0.0), SMALL_BUTTON), control, &label) || is_focused
        })
    }

    fn station(&self, pen: &mut Pen, fixture: Fixture, at: Position, stations: &Stations, scene: &Scene) {
        let (kit, content) = (pen.kit, &pen.kit.content);
        let mut recipes: Vec<_> =
            content.recipes.iter().filter(|(_, recipe)| recipe.station == fixture).collect();
        if recipes.len() > MOST_RECIPES {
            recipes.sort_by_key(|(_, recipe)| self.pack.times_can_make(recipe) == 0);
            recipes.truncate(MOST_RECIPES);
        }
        let list_height = recipes.len() as f32 * RECIPE_ROW;
        let size = Vec2::new(800.0, list_height + 40.0 + DETAILS_HEIGHT + 2.0 * GAP + BUTTON.y);
        let (inside, mut focused) = (panel(pen, &kit.say_of(Family::Fixture, fixture.name()), size), None);
        for (index, (id, recipe)) in recipes.iter().enumerate() {
            let row = Rect::sized(
                inside.min + Vec2::Y * index as f32 * RECIPE_ROW,
                Vec2::new(size.x, RECIPE_ROW - 4.0),
            );
            let (at, style) = (
                |x: f32, y: f32| Vec2::new(row.min.x + x, row.centre().y + y),
                pen.plain(18.0, Hue::White).aligned(Align::Left),
            );
            pen.frame(Frame::Tip, row);
            items::item(pen, recipe.output, at(38.0, -1.0), 0.8);
            pen.text_within(
                &content.text.name(kit.language, &content.items, recipe.output.item),
                at(76.0, -9.0),
                style,
                160.0,
            );
            pen.text(
                &kit.say_count(Say::HudSeconds, recipe.seconds.into()),
                at(76.0, 11.0),
                style.sized(14.0).coloured(kit.hue(Hue::Paper)),
            );
            for (input, x) in recipe.inputs.all().iter().zip([262.0, 358.0, 454.0]) {
                let held = self.pack.count(input.item);
                pen.icon(content.items[input.item].icon, at(x, 0.0), 0.62);
                let style = style.sized(16.0).coloured(kit.hue(if held >= input.quantity {
                    Hue::White
                } else {
                    Hue::Fire
                }));
                pen.text_within(&format!("{held}/{}", input.quantity), at(x + 21.0, 0.0), style, 52.0);
            }
            for (times, label, x) in [(1, Say::CraftOne, 596.0), (u32::MAX, Say::CraftAll, 726.0)] {
                let is_on = pen.button(
                    Rect::centred(at(x, 0.0), Vec2::new(126.0, 40.0)),
                    deal(Deal::Make(*id, times)),
                    &kit.say(label),
                );
                focused = focused.or(is_on.then_some(recipe.output));
            }
        }
        if let Some(last) = stations.queue(at).next_back() {
            let seconds = last.ready.since(scene.game.tick).div_ceil(TICKS_PER_SECOND.into()) as u32;
            let (left, style) = (
                inside.min + Vec2::new(10.0, list_height + 20.0),
                pen.plain(17.0, Hue::Hair).aligned(Align::Left),
            );
            pen.text_within(&kit.say_count(Say::CraftQueue, seconds), left, style, 390.0);
            for (index, job) in stations.queue(at).take(11).enumerate() {
                pen.icon(
                    content.items[content.recipes[job.recipe].output.item].icon,
                    left + Vec2::X * (420.0 + index as f32 * 34.0),
                    0.55,
                );
            }
        }
        details(
            pen,
            Rect::sized(inside.min + Vec2::Y * (list_height + 40.0 + GAP), Vec2::new(size.x, DETAILS_HEIGHT)),
            focused,
        );
        footer(pen, inside, &[]);
        if let Some((id, _)) =
            recipes.iter().find(|(_, recipe)| self.wanted == Some(Deed::Begin(recipe.output.item)))
        {
            self.mark(pen, deal(Deal::Make(*id, 1)));
        }
    }

    fn mark(&self, pen: &mut Pen, control: Control) {
        if let Some(rect) = pen.place_of(control) {
            pen.pic(Pic::UiMarker, Vec2::new(rect.centre().x, rect.min.y + 4.0 - self.bob), 1.0);
        }
    }
}
