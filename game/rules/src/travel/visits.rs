//! What comes of walking up to a sight, and of choosing something there.

use super::bounds::{objection, threshold};
use super::sights::DOORSTEP;
use super::{Chart, Crossing, Passage, Sights, Stable, Wayfaring};
use crate::attention::Attention;
use crate::clock::Clock;
use crate::combat::Enemies;
use crate::command::{Deal, Inbox};
use crate::estate::Estate;
use crate::gathering::Clearings;
use crate::land::Land;
use crate::player::{FULL, Kai, Needs, PlayerEvent, Refusal};
use crate::prowess::Prowess;
use crate::restoration::COINS_A_POINT;
use crate::storage::Stores;
use crate::story::{Facts, Journal};
use crate::workers::Workers;
use crate::{Intent, Seed};
use glam::IVec2;
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::random::Dice;
use kosa_core::space::Position;
use zetev_content::{Coins, Content, Cost, Effect, Means, Offer, Purpose, Transport};
use zetev_worldgen::{Sight, Subject};

const SHRINE_EXPERIENCE: u32 = 15;
const CACHE_EXPERIENCE: u32 = 10;

bundle! {
    /// All that a visit can change.
    pub(crate) struct Visitor<'a> {
        clock: &'a Clock,
        kai: &'a mut Kai,
        clearings: &'a mut Clearings,
        attention: &'a mut Attention,
        effects: &'a mut Events<Effect>,
        events: &'a mut Events<PlayerEvent>,
    }
}

impl Visitor<'_> {
    fn tell(&mut self, news: Wayfaring) {
        self.events.send(PlayerEvent::Wayfared(news));
    }

    fn pass(&mut self, to: Position, passage: Passage) {
        *self.attention = Attention::Crossing(Crossing { to, passage, since: self.clock.now });
        self.tell(Wayfaring::Departed(passage));
    }
}

pub(crate) fn visit(
    clock: &Clock,
    content: &Content,
    seed: &Seed,
    land: &Land,
    stable: &Stable,
    chart: &Chart,
    journal: &Journal,
    needs: &mut Needs,
    mut visitor: Visitor,
) {
    let visited = visitor
        .events
        .this_step()
        .find_map(|event| if let PlayerEvent::Visited(at) = event { land.sight_at(*at) } else { None });
    let sights = Sights { content, land, clearings: visitor.clearings, stable };
    let visited = visited.map(|sight| sights.barring(sight).unwrap_or(sight));
    let Some(sight @ &Sight { at, .. }) = visited.filter(|sight| !sights.is_spent(sight)) else { return };
    if let Some((to, passage)) = sights.exit(sight, chart) {
        return match [at, to].map(|side| threshold(side, land, content)) {
            [None, Some(scene)] => visitor.effects.send(Effect::Play(scene)),
            [Some(_), None] => visitor.events.send(PlayerEvent::Refused(Refusal::NoWayBack)),
            _ => visitor.pass(to, passage),
        };
    }
    let offer = if let Subject::Prop(placed) = sight.subject {
        content.props[placed.prop].offers.as_ref()
    } else {
        None
    };
    match offer {
        Some(Offer::Cache { coins, gives }) => {
            let mut dice = Dice::new(seed.0, "cache").at(at.tile());
            let mut roll = |fewest: u32, most: u32| fewest + dice.below(most - fewest + 1);
            let purse = Some(roll(coins.0, coins.1))
                .filter(|coins| *coins > 0)
                .map(|coins| Effect::Pay(Coins(coins)));
            let counts =
                gives.iter().map(|(item, fewest, most)| (*item, roll((*fewest).into(), (*most).into())));
            let goods = counts.filter(|(_, count)| *count > 0).map(|(item, count)| Effect::Give(item, count));
            goods
                .chain(purse)
                .chain([Effect::Experience(CACHE_EXPERIENCE)])
                .for_each(|effect| visitor.effects.send(effect));
            visitor.clearings.use_up(at, false);
            return visitor.tell(Wayfaring::Emptied(at));
        }
        Some(Offer::Camp) => {
            (needs.stamina, visitor.kai.camp) = (FULL, Some(visitor.kai.position));
            visitor.kai.intent = clock.is_dark().then_some(Intent::Camp);
            return visitor.tell(Wayfaring::Rested);
        }
        Some(Offer::Shop(shop)) => return *visitor.attention = Attention::Shop(*shop),
        Some(Offer::Craft(kind)) => return *visitor.attention = Attention::Station(*kind, at),
        Some(Offer::Lot(kind)) if visitor.clearings.is_used(at) => {
            return *visitor.attention = Attention::Enchanting(*kind);
        }
        Some(Offer::Homeward) => return,
        Some(Offer::Obstacle(..)) => return visitor.events.send(PlayerEvent::Pointed(at)),
        Some(Offer::Ruin { .. }) => visitor
            .clearings
            .collect(at, clock.day, content)
            .into_iter()
            .for_each(|gift| visitor.effects.send(gift)),
        Some(Offer::Shrine) => {
            needs.health = FULL;
            if visitor.clearings.use_up(at, false) {
                visitor.effects.send(Effect::Experience(SHRINE_EXPERIENCE));
            }
            visitor.tell(Wayfaring::Blessed(at));
        }
        Some(Offer::Note) if let Subject::Prop(placed) = sight.subject => {
            visitor.tell(Wayfaring::Read(placed.prop))
        }
        Some(Offer::Signpost) => {
            let unknown = sights.neighbours(at).into_iter().filter(|town| !journal.places.contains(town));
            unknown.for_each(|town| visitor.effects.send(Effect::Reveal(town)));
        }
        _ => {}
    }
    *visitor.attention = Attention::Sight(at);
}

/// Carries out what is chosen at the sight that Kai stands at.
pub(crate) fn deal(
    inbox: &Inbox,
    clock: &Clock,
    content: &Content,
    land: &Land,
    stable: &Stable,
    chart: &Chart,
    journal: &Journal,
    enemies: &Enemies,
    workers: &Workers,
    prowess: &Prowess,
    mut stores: Stores,
    mut visitor: Visitor,
) {
    for deal in inbox.deals() {
        let Attention::Sight(at) = *visitor.attention else { return };
        let Some(sight) = land.sight_at(at) else { return *visitor.attention = Attention::World };
        let sights = Sights { content, land, clearings: visitor.clearings, stable };
        let transport = sights.transport(sight).map(|(id, _)| (id, &content.transports[id]));
        let facts =
            Facts { content, land, kai: visitor.kai, pack: stores.pack, enemies, workers, clock, prowess };
        let dealt = match (deal, sights.offer(sight)) {
            (Deal::Pay, _) => {
                let needs = transport.and_then(|(_, transport)| transport.mount()?.needs.as_ref());
                let is_ready = needs.is_none_or(|needs| facts.hold(needs, journal));
                let price = sights
                    .price(sight)
                    .ok_or(Refusal::NothingThere)
                    .and_then(|price| if is_ready { Ok(price) } else { Err(Refusal::NotYet) });
                price.and_then(|Cost { coins, materials }| stores.pay(coins, &materials).map(|()| coins)).map(
                    |coins| {
                        visitor.take_over(sight, coins, content);
                        transport.into_iter().for_each(|(id, _)| visitor.effects.send(Effect::Grant(id)));
                    },
                )
            }
            (Deal::Journey(to), _) if let Some(line) = objection(to, &facts, journal) => {
                *visitor.attention = Attention::World;
                visitor.effects.send(Effect::Remark(line));
                Ok(())
            }
            (Deal::Journey(to), _) if sights.destinations(sight).any(|stop| stop.at == to) => match transport
            {
                Some((_, Transport { means: Means::Train { fare, hours, .. }, .. })) => {
                    stores.purse.spend(*fare).map(|()| {
                        visitor.effects.send(Effect::SkipTo(clock.hour_after(*hours)));
                        visitor.pass(to.moved(DOORSTEP), Passage::Train);
                    })
                }
                _ => {
                    visitor.pass(to.moved(DOORSTEP), Passage::Portal);
                    Ok(())
                }
            },
            (Deal::Descend(depth), Some(Offer::Descent(plane)))
                if Sights::landings(*plane, chart).any(|landing| landing == depth) =>
            {
                sights
                    .landing(*plane, depth)
                    .ok_or(Refusal::NoWay)
                    .map(|to| visitor.pass(to, Passage::Ladder))
            }
            (Deal::Journey(_) | Deal::Descend(_), _) => Err(Refusal::NoWay),
            _ => Ok(()),
        };
        dealt.unwrap_or_else(|refusal| visitor.events.send(PlayerEvent::Refused(refusal)));
    }
}

/// Takes Kai into his tent or house, and out again.
pub(crate) fn come_home(content: &Content, land: &Land, estate: &Estate, mut visitor: Visitor) {
    let is_way_out = |at| matches!(land.sight_at(at), Some(Sight { subject: Subject::Prop(placed), .. }) if matches!(content.props[placed.prop].offers, Some(Offer::Homeward)));
    let to = visitor.events.this_step().find_map(|event| match *event {
        PlayerEvent::DuckedIn => Some(land.maps.place(content.estate.tent_inside)),
        PlayerEvent::Knocked(tile) => match estate.purpose(estate.on(tile)?, content) {
            Purpose::Home { inside, .. } => Some(land.maps.place(*inside)),
            _ => None,
        },
        PlayerEvent::Visited(at) if is_way_out(at) => {
            let is_in_tent = land.maps.place_near(at, content) == Some(content.estate.tent_inside);
            let step = estate
                .home(content)
                .filter(|_| !is_in_tent)
                .map(|(row, _)| estate.door(row, content).offset(IVec2::Y).centre());
            Some(step.filter(|step| !land.is_solid(*step)).unwrap_or(land.maps.kai))
        }
        _ => None,
    });
    to.into_iter().for_each(|to| visitor.pass(to, Passage::Door));
}

impl Visitor<'_> {
    /// Makes good what has been paid for, and lets the player see it.
    fn take_over(&mut self, sight: &Sight, cost: Coins, content: &Content) {
        *self.attention = Attention::World;
        let Subject::Prop(placed) = sight.subject else { return };
        let offer = &content.props[placed.prop].offers;
        if matches!(offer, Some(Offer::Ruin { opens: false, .. })) {
            self.clearings.break_ground(&placed, 0.0);
            return self.tell(Wayfaring::Supplied);
        }
        self.clearings.use_up(sight.at, matches!(offer, Some(Offer::Ruin { opens: true, .. })));
        self.effects.send(Effect::Experience(cost.0 / COINS_A_POINT));

        self.tell(Wayfaring::Restored(placed.prop, sight.at));
    }
}
