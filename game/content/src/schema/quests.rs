//! Quests, their objectives, and where each leads.

use super::{
    Boss, Character, Chore, Clue, Condition, Deed, Effect, Enemy, Fixture, Item, Line, Place, Plane, Prop,
    Scene,
};
use crate::{Content, Id, Variants};
use serde::Deserialize;

/// An entry of `quests.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Quest {
    pub steps: Variants<Id<Objective>>,
    #[serde(default)]
    pub reward: Vec<Effect>,
    /// A side quest does not take the objective's place on screen when it starts, unless it is a request that leads no further off.
    #[serde(default)]
    pub side: bool,
    /// It starts by itself once this holds.
    pub opens: Option<Condition>,
    /// The one that it is the lead to.
    pub clue: Option<Id<Clue>>,
    pub request: Option<Request>,
}

/// How somebody asks for a quest. It is done once Kai is back with them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request {
    pub giver: Id<Character>,
    pub needs: Option<Condition>,
    pub offer: Id<Scene>,
    pub reminder: Id<Line>,
    pub thanks: Id<Scene>,
}

/// An entry of `objectives.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Objective {
    pub done_when: Condition,
    marker: Option<Marker>,
    /// Its deed is counted from the moment that it comes up.
    #[serde(default)]
    pub afresh: bool,
    /// A lone `Remark` is left out if the objective is already met when its turn comes.
    #[serde(default)]
    pub on_start: Vec<Effect>,
}

impl Objective {
    /// The one that it names, or else the one that its condition implies.
    pub fn marker(&self) -> Option<Marker> {
        self.marker.or(match self.done_when {
            Condition::Told(who, _) | Condition::Hired(who) | Condition::Hearts(who, _) => {
                Some(Marker::Character(who))
            }
            Condition::At(place) => Some(Marker::Place(place)),
            Condition::Rebuilt(place, prop) => Some(Marker::Ruin(place, prop)),
            Condition::Deep(plane, _) => Some(Marker::Below(plane)),
            Condition::Reached(clue) => Some(Marker::Clue(clue)),
            Condition::Did(Deed::Read(prop), _) => Some(Marker::Prop(prop)),
            Condition::Did(Deed::Slay(enemy), _) => Some(Marker::Quarry(enemy)),
            Condition::Did(Deed::Build(_), _) => Some(Marker::Build),
            Condition::Won => Some(Marker::Enemy),
            _ => None,
        })
    }

    /// The boss that it asks Kai to beat.
    pub fn boss<'a>(&self, content: &'a Content) -> Option<(Id<Enemy>, &'a Boss)> {
        let Condition::Did(Deed::Slay(kind), _) = self.done_when else { return None };
        Some((kind, content.enemies[kind].boss.as_ref()?))
    }

    /// What it asks Kai to have. The last step of a request hands that over.
    pub fn goods(&self) -> impl Iterator<Item = (Id<Item>, u32)> {
        let parts = if let Condition::All(all) = &self.done_when {
            all
        } else {
            std::slice::from_ref(&self.done_when)
        };
        parts.iter().filter_map(|part| {
            if let Condition::Has(item, count) = *part { Some((item, count)) } else { None }
        })
    }
}

/// What the objective's arrow points at. Of several, it is the nearest.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Marker {
    /// A tile that needs it, or else one that will.
    Chore(Chore),
    Fixture(Fixture),
    Worker,
    /// No place: it is done in the command view, with this brush or on this page.
    Zone(Chore),
    Build,
    Seeds,
    Trade,
    Land,
    Stray,
    Enemy,
    /// A chest that was found full.
    Loot,
    Character(Id<Character>),
    Place(Id<Place>),
    /// One that waits to be earned.
    Transport,
    /// A prop that gives it.
    Gather(Id<Item>),
    /// An enemy of this kind.
    Quarry(Id<Enemy>),
    Clue(Id<Clue>),
    Prop(Id<Prop>),
    /// One of that place's map.
    Ruin(Id<Place>, Id<Prop>),
    /// The way further down.
    Below(Id<Plane>),
}

/// An entry of `omens.ron`: a scene that plays once, as soon as its condition holds and Kai is at peace.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Omen {
    pub when: Condition,
    pub scene: Id<Scene>,
}
