//! Great moments, across the middle.

use super::news::opacity;
use crate::Action;
use crate::canvas::{Canvas, Frame, Pen};
use crate::interface::Interface;
use crate::kit::{Hue, Say};
use crate::labels::PHASE_NAMES;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::events::Events;
use kosa_core::time::Tick;
use zetev_content::{Effect, Offer};
use zetev_rules::clock::Clock;
use zetev_rules::collecting::Sport;
use zetev_rules::combat::CombatEvent;
use zetev_rules::estate::EstateEvent;
use zetev_rules::herd::Herded;
use zetev_rules::market::MarketEvent;
use zetev_rules::player::PlayerEvent;
use zetev_rules::siege::{Phase, Siege};
use zetev_rules::trade::Contracts;
use zetev_rules::travel::Wayfaring;

const HEADLINE_WIDTH: f32 = 700.0;
/// A boss's title is up for so many ticks less than other headlines.
const BOSS_TITLE_CUT: u64 = 96;

pub(crate) fn show_headline(
    scene: &Scene,
    interface: &Interface,
    clock: &Clock,
    player: &Events<PlayerEvent>,
    market: &Events<MarketEvent>,
    combat: &Events<CombatEvent>,
    estate: &Events<EstateEvent>,
    effects: &Events<Effect>,
    siege: &Siege,
    contracts: &Contracts,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas.hud_pen(interface) else { return };
    let (kit, content, ride) = (pen.kit, &pen.kit.content, pen.key_of(Action::Ride));
    let sold = market.recent().find_map(|(tick, event)| {
        if let MarketEvent::Sold(coins) = event { Some((tick, *coins)) } else { None }
    });
    let takings = sold.map(|(_, coins)| kit.say_count(Say::HudSold, coins.0)).unwrap_or_default();
    let own = player.recent().filter_map(|(tick, event)| match event {
        PlayerEvent::Woke => {
            let offers = contracts.all.iter().filter(|contract| !contract.is_accepted).count() as u32;
            let offers = (offers > 0).then(|| kit.say_count(Say::NewsContracts, offers));
            let news = kit.list(sold.map(|_| takings.clone()).into_iter().chain(offers));
            Some((tick, kit.say_count(Say::HudDay, clock.day), news))
        }
        PlayerEvent::Levelled(level) => {
            Some((tick, kit.say_count(Say::HudLevel, *level), kit.say(Say::NewsLevel)))
        }
        PlayerEvent::Wayfared(Wayfaring::Entered(biome)) => {
            Some((tick, kit.name(&content.biomes, *biome), kit.about(&content.biomes, *biome)))
        }
        PlayerEvent::Wayfared(Wayfaring::Restored(prop, _)) => Some(match content.props[*prop].offers {
            Some(Offer::Lot(kind)) => (tick, kit.name(&content.structures, kind), kit.say(Say::NewsBuilt)),
            Some(Offer::Ruin { opens: true, .. }) => {
                (tick, kit.name(&content.props, *prop), kit.say(Say::NewsOpened))
            }
            _ => (tick, kit.name(&content.props, *prop), kit.say(Say::NewsRestored)),
        }),
        PlayerEvent::Wayfared(Wayfaring::Acquired(transport))
            if content.transports[*transport].mount().is_some() =>
        {
            Some((tick, kit.name(&content.transports, *transport), kit.say_named(Say::NewsAcquired, &ride)))
        }
        PlayerEvent::Sported(Sport::Caught { item, is_new: true, .. }) => {
            Some((tick, kit.name(&content.items, *item), kit.say(Say::NewsSpecies)))
        }
        PlayerEvent::Sported(Sport::Completed(_)) => {
            Some((tick, kit.say(Say::NewsAlbum), kit.say(Say::NewsAlbumAbout)))
        }
        PlayerEvent::Wayfared(Wayfaring::Raised(prop, at, phase)) if scene.is_near(scene.place(*at), 0.0) => {
            Some((tick, kit.say(*PHASE_NAMES.get(usize::from(*phase))?), kit.name(&content.props, *prop)))
        }
        PlayerEvent::Herded(Herded::Met(beast)) => {
            let favour = content.beasts[*beast].favour.map(|boon| kit.say_favour(boon));
            Some((tick, kit.name(&content.beasts, *beast), favour.unwrap_or(kit.say(Say::NewsSpecies))))
        }
        PlayerEvent::Herded(Herded::Freed(beast)) => {
            Some((tick, kit.name(&content.beasts, *beast), kit.say(Say::NewsFreed)))
        }
        PlayerEvent::Herded(Herded::Became(beast)) => {
            Some((tick, kit.name(&content.beasts, *beast), kit.say(Say::NewsBecame)))
        }
        PlayerEvent::Revived(lost) => Some((tick, "".into(), kit.say_count(Say::NewsRevived, lost.0))),
        _ => None,
    });
    let falls = combat.recent().filter_map(|(tick, event)| match *event {
        CombatEvent::KaiFell => Some((tick, kit.say(Say::NewsFallen), "".into())),
        CombatEvent::Rose(kind, _) if content.enemies[kind].boss.is_some() => {
            // It is gone before the first blow.
            Some((
                Tick(tick.0.saturating_sub(BOSS_TITLE_CUT)),
                kit.name(&content.enemies, kind),
                kit.say_of_boss(kind, "title"),
            ))
        }
        CombatEvent::Vanquished(kind) => {
            Some((tick + 1, kit.name(&content.enemies, kind), kit.say(Say::NewsVanquished)))
        }
        _ => None,
    });
    let deeds = estate.recent().filter_map(|(tick, event)| {
        let EstateEvent::Expanded(field) = event else { return None };
        Some((tick, kit.say_count(Say::NewsLand, field.size().x as u32), kit.say(Say::NewsLandAbout)))
    });
    let endings = effects.recent().filter(|(_, effect)| matches!(effect, Effect::End(_)));
    let resumed = endings.map(|(tick, _)| (tick, kit.say(Say::NewsResumed), kit.say(Say::NewsResumedAbout)));
    let sale = sold.map(|(tick, _)| (tick, "".into(), takings.clone()));
    if let Some((tick, large, small)) =
        sale.into_iter().chain(falls).chain(deeds).chain(own).chain(resumed).max_by_key(|(tick, ..)| *tick)
    {
        pen.opacity = opacity(scene, tick);
        // It goes under the banner of a Blood Harvest.
        headline(&mut pen, &large, &small, if siege.phase == Phase::Warned { 190.0 } else { 136.0 });
    }
}

fn headline(pen: &mut Pen, large: &str, small: &str, y: f32) {
    let (middle, styles) = (pen.screen.centre().x, [pen.loud(44.0, Hue::White), pen.loud(20.0, Hue::Gold)]);
    pen.text_within(large, Vec2::new(middle, y), styles[0], HEADLINE_WIDTH);
    let lines = pen.wrap(small, styles[1], HEADLINE_WIDTH);
    let width = lines.iter().map(|line| pen.text_width(line, styles[1])).fold(0.0, f32::max);
    if width > 0.0 {
        let size = Vec2::new(width + 36.0, lines.len() as f32 * 26.0 + 10.0);
        pen.frame(Frame::Tip, Rect::sized(Vec2::new(middle - size.x / 2.0, y + 26.0), size));
    }
    pen.paragraph(&lines, Vec2::new(middle, y + 44.0), styles[1]);
}
