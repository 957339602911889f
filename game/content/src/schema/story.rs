//! Scenes and their lines, characters, places and clues.

use super::named::named;
use super::{Condition, Effect, Item, Person, Picture, Sound};
use crate::{Content, Id};
use serde::Deserialize;

/// An entry of `scenes.ron`: a conversation or a cutscene.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub struct Scene(pub Vec<Beat>);

#[derive(Debug, Deserialize)]
pub enum Beat {
    Say(Id<Line>, Mood),
    /// A line with answers, each of which leads to a scene.
    Ask(Id<Line>, Mood, crate::Variants<(Id<Answer>, Id<Scene>)>),
    Do(Effect),
    /// Leaves for another scene, if the condition holds.
    When(Condition, Id<Scene>),
    Goto(Id<Scene>),
    /// Ends the scene in a shop.
    Shop(Id<super::Shop>),
    /// Or at the anvil, where tools are repaired and upgraded, and workers trained.
    Smithy,
    /// Or in small talk with a person.
    Chat(Id<Character>),
    /// An illustration, which stays until the next. Over one, lines go on by themselves.
    Plate(Id<Picture>),
    Music(Id<Sound>),
    Sound(Id<Sound>),
    /// The blurred memory, the wait for a button, and the flashback.
    Memory(Id<Clue>),
    Credits(Ending),
}

named! {
    Mood { Calm = "calm", Glad = "glad", Grim = "grim" }
    Ending { Together = "together", Sacrifice = "sacrifice", Darkness = "darkness", DarkPath = "dark-path" }
}

/// A message `line-SPEAKER-NAME`.
#[derive(Debug)]
pub struct Line {
    pub speaker: Id<Character>,
    /// The one that it is named after.
    pub topic: Option<super::Topic>,
    /// The sound of the same name.
    pub voice: Option<Id<Sound>>,
    /// Long enough to hear or read it.
    pub ticks: u32,
}

/// A message `answer-NAME`.
#[derive(Debug)]
pub struct Answer;

/// An entry of `characters.ron`. Those with a puppet stand where a map puts them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub puppet: Option<Id<Picture>>,
    /// Calm, glad and grim.
    pub portraits: Option<[Id<Picture>; 3]>,
    pub greeting: Option<Id<Scene>>,
    /// Absent until an `Appear`.
    #[serde(default)]
    pub hidden: bool,
    /// Whether a worker can be leased to the character from the estate book, and not only face to face.
    #[serde(default)]
    pub hires: bool,
    /// What a companion digs up. It makes the character one.
    pub finds: Option<crate::Variants<Id<Item>>>,
    /// They hold while the companion is with Kai.
    #[serde(default)]
    pub boons: Vec<super::Boon>,
    pub brawler: Option<Brawler>,
    pub person: Option<Person>,
}

impl Character {
    /// Whether it takes an `Appear` for them to be there.
    pub fn is_away(&self) -> bool {
        self.hidden || self.person.as_ref().is_some_and(|person| person.returns.is_some())
    }
}

/// A companion who fights beside Kai, and moves what he cannot.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Brawler {
    pub hp: f32,
    pub damage: f32,
    /// The usual one, and the special.
    pub moves: [Id<super::Move>; 2],
    /// Kai gets its boons from his cloud.
    pub vape: Id<Item>,
    pub musings: crate::Variants<Id<Line>>,
}

/// An entry of `places.ron`. A map says where it is.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub radius: f32,
    /// Entered in the journal, and announced, when Kai gets there.
    #[serde(default)]
    pub notable: bool,
    #[serde(default)]
    pub town: bool,
    pub music: Option<Id<Sound>>,
    pub ambience: Option<Id<Sound>>,
    /// Until this holds, Kai turns back from its map with that line.
    pub opens: Option<(Condition, Id<Line>)>,
    /// A door into its map plays this instead, and does not let him out again.
    pub threshold: Option<Id<Scene>>,
    /// The enemies that its map places have so many times their usual health.
    pub hardens: Option<u8>,
}

/// An entry of `clues.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clue {
    /// Its place in the story.
    pub number: u8,
    pub icon: Id<Picture>,
    pub plate: Id<Picture>,
    /// Heard as the picture clears, and once it is clear.
    pub lines: [Id<Line>; 2],
    /// Of the face beside the second, if it is not calm.
    pub mood: Option<Mood>,
    /// On the open ground nearest to so many tiles from a place.
    pub lies: Option<(Id<Place>, glam::IVec2)>,
    /// A dog has to dig it up.
    #[serde(default)]
    pub buried: bool,
}

impl Content {
    /// The beats of a scene, and of the next few that it goes on to.
    pub fn sequel(&self, scene: Id<Scene>) -> impl Iterator<Item = &Beat> {
        let onward = |scene: &Id<Scene>| {
            self.scenes[*scene]
                .0
                .iter()
                .find_map(|beat| if let Beat::Goto(next) = beat { Some(*next) } else { None })
        };
        std::iter::successors(Some(scene), onward).take(4).flat_map(|scene| &self.scenes[scene].0)
    }
}
