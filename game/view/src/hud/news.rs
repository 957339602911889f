//! Passing news of gains and losses, down the left side.

use crate::canvas::{Canvas, Frame};
use crate::interface::{Engagement, Interface};
use crate::kit::{Hue, Pic, Say};
use crate::labels::gain;
use crate::scene::Scene;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::time::Tick;
use kosa_core::{Rect, ease};
use kosa_ui::Align;
use smallvec::SmallVec;
use zetev_content::Effect;
use zetev_rules::attention::Attention;
use zetev_rules::estate::EstateEvent;
use zetev_rules::market::MarketEvent;
use zetev_rules::player::PlayerEvent;
use zetev_rules::story::{Playing, StoryEvent};
use zetev_rules::tools::Smithed;
use zetev_rules::workers::name_of;

const FIRST_GAIN: Vec2 = Vec2::new(30.0, 178.0);
const GAIN_AT_COUNTER: Vec2 = Vec2::new(30.0, 22.0);
const LINE: f32 = 34.0;
const MOST_GAINS: usize = 7;

pub(super) fn opacity(scene: &Scene, tick: Tick) -> f32 {
    let age = scene.moment.seconds_since(tick);
    ease::progress(age, 0.0, 0.2) - ease::progress(age, 3.4, 3.95)
}

/// All that was given of one item makes one line, as new as the last of it.
fn merged<'a>(effects: impl Iterator<Item = (Tick, &'a Effect)>) -> SmallVec<[(Tick, Effect); 32]> {
    let mut lines: SmallVec<[(Tick, Effect); 32]> = SmallVec::new();
    for (tick, effect) in effects {
        let alike = lines.iter_mut().find_map(|(last, other)| match (other, *effect) {
            (Effect::Give(own, sum), Effect::Give(item, count)) if *own == item => Some((last, sum, count)),
            _ => None,
        });
        match alike {
            Some((last, sum, count)) => (*last, *sum) = (tick, sum.saturating_add(count)),
            None => lines.push((tick, *effect)),
        }
    }
    lines
}

pub(crate) fn show_gains(
    scene: &Scene,
    interface: &Interface,
    attention: &Attention,
    effects: &Events<Effect>,
    story: &Events<StoryEvent>,
    estate: &Events<EstateEvent>,
    market: &Events<MarketEvent>,
    player: &Events<PlayerEvent>,
    canvas: &mut Canvas,
) {
    if interface.screen().is_some()
        || *attention == Attention::Book
        || attention.scene().is_some_and(Playing::is_illustrated)
    {
        return;
    }
    let mut pen = canvas.pen(interface);
    let (kit, content) = (pen.kit, &pen.kit.content);
    let done = story.recent().filter_map(|(tick, event)| {
        let StoryEvent::QuestDone(quest) = event else { return None };
        Some((
            tick,
            (
                kit.picture(Pic::IconTick),
                kit.say_counted(Say::NewsQuestDone, &kit.name(&content.quests, *quest), 0),
            ),
        ))
    });
    let losses = estate.recent().filter_map(|(tick, event)| {
        let (icon, message, name) = match *event {
            EstateEvent::Rotted(serial, _) => {
                (Pic::IconDecay, Say::NewsRotted, name_of(serial, content).into())
            }
            EstateEvent::Departed(town) => {
                (Pic::IconCaravan, Say::NewsDeparted, kit.name(&content.places, town))
            }
            EstateEvent::Fed(town) => (Pic::IconCaravan, Say::NewsFed, kit.name(&content.places, town)),
            _ => return None,
        };
        Some((tick, (kit.picture(icon), kit.say_named(message, &name))))
    });
    let smithing = player.recent().filter_map(|(tick, event)| {
        let (icon, message, name) = match *event {
            PlayerEvent::Smithed(Smithed::Broke(tool)) => {
                (kit.picture(Pic::IconBroken), Say::NewsBroke, kit.name(&content.items, tool))
            }
            PlayerEvent::Smithed(Smithed::Repaired(tool)) => {
                (content.items[tool].icon, Say::NewsRepaired, kit.name(&content.items, tool))
            }
            PlayerEvent::Smithed(Smithed::Trained(serial)) => {
                (kit.picture(Pic::IconZombie), Say::NewsTrained, name_of(serial, content).into())
            }
            _ => return None,
        };
        Some((tick, (icon, kit.say_named(message, &name))))
    });
    let rents = market.recent().filter_map(|(tick, event)| {
        let (MarketEvent::Leased(coins) | MarketEvent::Served(coins) | MarketEvent::Contracted(coins)) =
            event
        else {
            return None;
        };
        Some((tick, (kit.picture(Pic::IconLease), gain(Effect::Pay(*coins), kit)?.1)))
    });
    // An act opens all its leads at once, and they make one line.
    let is_lead =
        |effect: &Effect| matches!(effect, Effect::Start(quest) if content.quests[*quest].clue.is_some());
    let leads = || effects.recent().filter(|(_, effect)| is_lead(effect));
    let bundle = leads().nth(1).map(|(tick, _)| {
        (tick, (kit.picture(Pic::IconLocket), kit.say_count(Say::NewsLeads, leads().count() as u32)))
    });
    let is_bundled = bundle.is_some();
    let singles = merged(
        effects
            .recent()
            .filter(|(_, effect)| !(is_bundled && is_lead(effect)) && gain(**effect, kit).is_some()),
    );
    let mut gains: SmallVec<[_; 16]> = done
        .chain(losses)
        .chain(rents)
        .chain(smithing)
        .chain(bundle)
        .chain(singles.into_iter().filter_map(|(tick, effect)| Some((tick, gain(effect, kit)?))))
        .collect();
    gains.sort_by_key(|(tick, _)| *tick);
    let style = pen.loud(16.0, Hue::White).aligned(Align::Left);
    // A counter fills the screen but for its rim.
    let (first, most) = if interface.engagement == Engagement::Counter {
        (GAIN_AT_COUNTER, 1)
    } else {
        (FIRST_GAIN, MOST_GAINS)
    };
    for (index, (tick, (icon, text))) in gains.iter().skip(gains.len().saturating_sub(most)).enumerate() {
        let at = first
            + Vec2::Y * if interface.commanding.is_some() { 90.0 } else { 0.0 }
            + Vec2::new(
                -40.0 * (1.0 - ease::out_quad(scene.moment.seconds_since(*tick) * 5.0)),
                index as f32 * LINE,
            );
        pen.opacity = opacity(scene, *tick);
        let width = pen.text_width(text, style);
        pen.frame(Frame::Tip, Rect::sized(at - Vec2::new(20.0, 16.0), Vec2::new(width + 56.0, 32.0)));
        pen.icon(*icon, at, 0.56);
        pen.text(text, at + Vec2::X * 22.0, style);
    }
}
