//! Greeting somebody, and small talk: their news, their requests, gifts and the loan of a worker.

use super::standing::FEARED;
use super::{Facts, Journal, Regard, StoryEvent, quests};
use crate::attention::Attention;
use crate::command::{Deal, Inbox};
use crate::player::{PlayerEvent, Refusal};
use kosa_core::bundle;
use kosa_core::events::Events;
use kosa_core::time::Tick;
use serde::{Deserialize, Serialize};
use zetev_content::{Character, Condition, Deed, Effect, Id, Item, Line, Mood, Offer, Person, Quest, Topic};

/// The friendship that the day's first talk brings, and a gift of each [`Taste`].
const TALK: i32 = 8;
const GIFTS: [i32; 4] = [70, 35, 10, -30];
/// And a request that is met, with the repute that it brings.
const HELP: (i32, i32) = (80, 3);
const CLOSE_HEARTS: u32 = 3;
/// From so many clues on, people speak of the story's second half.
const LATE_CLUES: usize = 21;
const NEWEST_FIRST: [Topic; 9] = [
    Topic::Close,
    Topic::Feared,
    Topic::Hand,
    Topic::Restored,
    Topic::Friend,
    Topic::Late,
    Topic::Stranger,
    Topic::Ruined,
    Topic::Early,
];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chat {
    pub who: Id<Character>,
    pub line: Id<Line>,
    pub mood: Mood,
    pub since: Tick,
    pub is_choosing_gift: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Gesture {
    Talk,
    /// Hears a request, or is reminded of it.
    Ask(Id<Quest>),
    /// Opens the pack to choose a gift, or shuts it.
    Rummage,
    Give(Id<Item>),
    /// Leases them a worker, or takes it back.
    Lend,
    Trade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taste {
    Loved,
    Liked,
    Indifferent,
    Hated,
}

impl Taste {
    pub fn of(person: &Person, item: Id<Item>) -> Self {
        let lists =
            [(&person.loves, Taste::Loved), (&person.likes, Taste::Liked), (&person.hates, Taste::Hated)];
        lists
            .into_iter()
            .find(|(list, _)| list.contains(&item))
            .map_or(Taste::Indifferent, |(_, taste)| taste)
    }
}

impl Facts<'_> {
    /// What somebody would ask of Kai now. Those of a faction that hunts him ask nothing, unless they are his friends.
    pub fn offers<'a>(&'a self, who: Id<Character>, journal: &'a Journal) -> impl Iterator<Item = Id<Quest>> {
        let faction = self.content.characters[who].person.as_ref().map(|person| person.faction);
        let is_shunned = faction.is_some_and(|faction| journal.standing.regard(faction) == Regard::Hunted)
            && journal.standing.hearts(who) == 0;
        let open = self.content.requests(who).filter(move |(quest, request)| {
            !is_shunned
                && journal.is_new(*quest)
                && request.needs.as_ref().is_none_or(|needs| self.hold(needs, journal))
        });
        open.map(|(quest, _)| quest)
    }

    fn is_apt(&self, topic: Topic, who: Id<Character>, person: &Person, journal: &Journal) -> bool {
        let (hearts, is_late) = (journal.standing.hearts(who), journal.clues.len() >= LATE_CLUES);
        let is_landmark =
            |prop| matches!(self.content.props[prop].offers, Some(Offer::Ruin { landmark: true, .. }));
        let is_restored = || {
            journal.rebuilt.iter().any(|(prop, at)| {
                is_landmark(*prop)
                    && person.towns().iter().any(|town| self.land.maps.is_on_map_of(*town, *at))
            })
        };
        match topic {
            Topic::Stranger => hearts == 0,
            Topic::Friend => hearts > 0,
            Topic::Close => hearts >= CLOSE_HEARTS,
            Topic::Early => !is_late,
            Topic::Late => is_late,
            // Whoever came back with the landmark remembers it so.
            Topic::Ruined => !is_restored() || person.returns.is_some_and(|(ruin, _)| is_landmark(ruin)),
            Topic::Restored => is_restored(),
            Topic::Hand => self.workers.is_leased_to(who),
            Topic::Feared => journal.standing.ruthlessness >= FEARED,
            Topic::Hello | Topic::Loved | Topic::Liked | Topic::Hated => false,
        }
    }
}

impl Chat {
    /// They say the newest of what they have not yet said, and otherwise each thing in turn.
    pub(super) fn next(
        who: Id<Character>,
        facts: &Facts,
        journal: &mut Journal,
        effects: &mut Events<Effect>,
    ) -> Option<Self> {
        let Facts { content, clock, .. } = *facts;
        let character = &content.characters[who];
        let person = character.person.as_ref()?;
        let is_unmet =
            character.greeting.is_none() && journal.standing.with(who).is_none_or(|known| known.said == 0);
        let topics = NEWEST_FIRST.into_iter().filter(|topic| facts.is_apt(*topic, who, person, journal));
        let on = |topic: Topic| Some((1_u32 << topic as u32, content.line_on(topic, who)?, topic.mood()));
        let asides = (Topic::ALL.len()..)
            .zip(&person.asides)
            .filter(|(_, (condition, ..))| facts.hold(condition, journal));
        let asides = asides.map(|(bit, (_, line, mood))| (1 << bit, *line, *mood));
        let apt: Vec<_> = if is_unmet {
            on(Topic::Hello).into_iter().collect()
        } else {
            asides.chain(topics.filter_map(on)).collect()
        };

        let known = journal.standing.meet(who);
        let fresh = apt.iter().find(|(bit, ..)| known.heard & bit == 0);
        let (bit, line, mood) = *fresh.or(apt.get((known.said as usize).checked_rem(apt.len())?))?;
        if fresh.is_some() && bit == 1 << Topic::Close as u32 {
            effects.send(Effect::Give(person.keepsake.0, person.keepsake.1));
        }
        if std::mem::replace(&mut known.talked, clock.day) < clock.day {
            effects.send(Effect::Befriend(who, TALK));
        }
        (known.heard, known.said) = (known.heard | bit, known.said.saturating_add(1));
        Some(Self { who, line, mood, since: clock.now, is_choosing_gift: false })
    }
}

bundle! {
    /// All that talk can change.
    pub(crate) struct Talker<'a> {
        journal: &'a mut Journal,
        attention: &'a mut Attention,
        effects: &'a mut Events<Effect>,
        story: &'a mut Events<StoryEvent>,
        player: &'a mut Events<PlayerEvent>,
    }
}

pub(crate) fn converse(inbox: &Inbox, facts: Facts, mut talker: Talker) {
    let greeted = talker
        .player
        .this_step()
        .find_map(|event| if let PlayerEvent::Greeted(who) = event { Some(*who) } else { None });
    greeted.into_iter().for_each(|who| talker.greet(who, &facts));
    for deal in inbox.deals() {
        if let (Deal::Chat(gesture), Attention::Chat(chat)) = (deal, &*talker.attention) {
            talker
                .make(gesture, *chat, &facts)
                .unwrap_or_else(|refusal| talker.player.send(PlayerEvent::Refused(refusal)));
        }
    }
}

impl Talker<'_> {
    /// Business comes first: what a quest has sent him to say, and then what he has come back with.
    fn greet(&mut self, who: Id<Character>, facts: &Facts) {
        let (content, journal) = (facts.content, &mut *self.journal);
        let message =
            journal.errands.iter().find_map(|errand| match content.objectives[errand.objective].done_when {
                Condition::Told(other, scene) if other == who && !journal.seen.contains(&scene) => {
                    Some(scene)
                }
                _ => None,
            });
        let due = journal.errands.iter().enumerate().find_map(|(index, errand)| {
            Some((
                index,
                content.quests[errand.quest]
                    .request
                    .as_ref()
                    .filter(|request| errand.is_due && request.giver == who)?,
            ))
        });
        match (message, due, content.characters[who].greeting) {
            (Some(scene), ..) | (None, None, Some(scene)) => journal.pending.push(scene),
            (None, Some((index, request)), _) => {
                let goods = content.objectives[journal.errands[index].objective].goods();
                goods.for_each(|(item, count)| self.effects.send(Effect::Take(item, count)));
                self.effects.send(Effect::Befriend(who, HELP.0));
                content.characters[who]
                    .person
                    .iter()
                    .for_each(|person| self.effects.send(Effect::Repute(person.faction, HELP.1)));
                journal.pending.push(request.thanks);
                quests::finish(index, content, journal, self.effects, self.story);
            }
            (None, None, None) => self.talk(who, facts),
        }
    }

    fn talk(&mut self, who: Id<Character>, facts: &Facts) {
        *self.attention =
            Chat::next(who, facts, self.journal, self.effects).map_or(Attention::World, Attention::Chat);
    }

    fn make(&mut self, gesture: Gesture, chat: Chat, facts: &Facts) -> Result<(), Refusal> {
        let (Facts { content, clock, pack, workers, .. }, who) = (facts, chat.who);
        let person = content.characters[who].person.as_ref().ok_or(Refusal::NothingThere)?;
        let saying =
            |line, mood| Attention::Chat(Chat { who, line, mood, since: clock.now, is_choosing_gift: false });
        let on = |topic: Topic| {
            content.line_on(topic, who).map(|line| saying(line, topic.mood())).ok_or(Refusal::NothingThere)
        };
        match gesture {
            Gesture::Talk => self.talk(who, facts),
            Gesture::Ask(quest) => {
                let (_, request) =
                    content.requests(who).find(|(other, _)| *other == quest).ok_or(Refusal::NothingThere)?;
                if self.journal.errands.iter().any(|errand| errand.quest == quest) {
                    *self.attention = saying(request.reminder, Mood::Calm);
                } else if facts.offers(who, self.journal).any(|other| other == quest) {
                    self.journal.pending.push(request.offer);
                    self.effects.send(Effect::Start(quest));
                }
            }
            Gesture::Rummage | Gesture::Give(_) if !self.journal.standing.would_take_gift(who, clock.day) => {
                return Err(Refusal::GiftedToday);
            }
            Gesture::Rummage => {
                *self.attention = Attention::Chat(Chat { is_choosing_gift: !chat.is_choosing_gift, ..chat })
            }
            Gesture::Give(item) if pack.count(item) == 0 || !content.items[item].is_gift() => {
                return Err(Refusal::NotAGift);
            }
            Gesture::Give(item) => {
                let taste = Taste::of(person, item);
                *self.attention =
                    on([Topic::Loved, Topic::Liked, Topic::Liked, Topic::Hated][taste as usize])?;
                let known = self.journal.standing.meet(who);
                known.gifted = clock.day;
                known.tried.extend(
                    Some(item).filter(|item| taste != Taste::Indifferent && !known.tried.contains(item)),
                );
                self.journal.count(Deed::Gift, 1);
                self.effects.send(Effect::Take(item, 1));
                self.effects.send(Effect::Befriend(who, GIFTS[taste as usize]));
                if taste == Taste::Loved {
                    self.effects.send(Effect::Repute(person.faction, 1));
                }
            }
            Gesture::Lend if workers.is_leased_to(who) => {
                self.story.send(StoryEvent::Reclaimed(who));
                self.talk(who, facts);
            }
            Gesture::Lend => {
                workers.spare().ok_or(Refusal::NoSpareHand)?;
                *self.attention = on(Topic::Hand)?;
                self.story.send(StoryEvent::Lent(who));
            }
            Gesture::Trade if let Some(scene) = person.counters => self.journal.pending.push(scene),
            Gesture::Trade => *self.attention = Attention::Shop(person.keeps.ok_or(Refusal::NothingThere)?),
        }
        Ok(())
    }
}
