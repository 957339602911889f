//! Scenes, characters and clues, and the one language of conditions and effects that they share with quests.

use super::{
    Biome, Chore, Coins, Crop, Ending, Enemy, Faction, Item, Objective, Person, Picture, Plane, Prop, Quest,
    Sound, Stack, Structure, Transport,
};
use crate::Id;
use serde::{Deserialize, Serialize};

/// `start.ron`: how a new story begins.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub hour: u8,
    pub coins: Coins,
    pub pack: Vec<Stack>,
    pub crop: Id<Crop>,
    /// The plot from its top left: `.` is fallow, `_` is tilled, and a digit is `crop` at that many days.
    pub plot: Vec<String>,
    pub opening: Id<Scene>,
    pub quests: Vec<Id<Quest>>,
    pub finale: Finale,
}

/// What is undone after the credits, so that play can go on from before the end.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Finale {
    pub quest: Id<Quest>,
    pub boss: Id<Enemy>,
    pub resumes_at: Id<Place>,
}

#[derive(Clone, Debug, Deserialize)]
pub enum Condition {
    /// Counted over the whole game, so doing something early is never held against the player.
    Did(Deed, u32),
    Has(Id<Item>, u32),
    /// The scene has begun at least once.
    Saw(Id<Scene>),
    Doing(Id<Objective>),
    /// Kai has slept since the objective came up.
    SleptOn(Id<Objective>),
    Done(Id<Quest>),
    At(Id<Place>),
    /// Kai has at least this many workers.
    Workers(u32),
    /// No enemy that an effect spawned is left standing.
    Won,
    In(Id<Biome>),
    /// On this level of a dug realm, or a lower one.
    Deep(Id<Plane>, u16),
    Night,
    Level(u32),
    Clues(u32),
    Found(Id<Clue>),
    /// Kai stands where it lies, and it has been dug up if it was buried.
    Reached(Id<Clue>),
    Ruthless(u32),
    Hearts(Id<Character>, u32),
    /// A worker is leased to the character.
    Hired(Id<Character>),
    /// A ruin of that place's map.
    Rebuilt(Id<Place>, Id<Prop>),
    /// As an objective, it has the character play the scene when greeted.
    Told(Id<Character>, Id<Scene>),
    Not(Box<Condition>),
    All(Vec<Condition>),
    Any(Vec<Condition>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    Give(Id<Item>, u32),
    Take(Id<Item>, u32),
    Pay(Coins),
    Experience(u32),
    /// In percent.
    Hope(u32),
    /// Raises the cap on workers for good.
    Dominion(u32),
    Start(Id<Quest>),
    Play(Id<Scene>),
    /// A line that is spoken and captioned while play goes on.
    Remark(Id<Line>),
    Appear(Id<Character>),
    Vanish(Id<Character>),
    /// A companion begins to follow Kai.
    Join(Id<Character>),
    Spawn(Id<Enemy>, u8, Id<Place>),
    /// Moves the clock on to this hour, unless the day is already past it.
    SkipTo(f32),
    /// Enters a place in the journal.
    Reveal(Id<Place>),
    Find(Id<Clue>),
    /// The Twin Bond points here from now on.
    Bond(Id<Place>),
    /// Kai has it from now on.
    Grant(Id<Transport>),
    /// So many of them join the workers.
    Recruit(Id<super::Kin>, u8),
    /// So many zombies do.
    Raise(u8),
    /// Takes as many of these as Kai has.
    Charge(Coins),
    Ruthless(u32),
    Repute(Faction, i32),
    Befriend(Id<Character>, i32),
    /// The character waits there from now on.
    Summon(Id<Character>, Id<Place>),
    /// Kai is there, or at its door if it has one.
    Move(Id<Place>),
    Unearth(Id<Clue>),
    /// The credits are over.
    End(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deed {
    /// By anybody's hands.
    Chore(Chore),
    /// Any order, and one that includes this chore.
    Order,
    Assign(Chore),
    Build(Id<Structure>),
    /// Buying a deed.
    Expand,
    Sharpen,
    /// Ordering seed from the cart.
    Stock,
    /// Seeing the dawn after a Blood Harvest.
    Survive,
    Load,
    Sleep,
    Tame,
    /// Any enemy, and one of this kind.
    Defeat,
    Slay(Id<Enemy>),
    /// A boulder lifted or a wall broken.
    Heave,
    /// Taking something from a chest that was found full.
    Loot,
    /// A ruin of any kind, a biome seen for the first time, a transport earned, and a trip by portal or train.
    Restore,
    Explore,
    Acquire,
    Journey,
    /// Any catch, and one of a kind that is new to the album.
    Catch(super::Collection),
    Collect(super::Collection),
    /// A tool made the next tier, and one enchanted.
    Upgrade,
    Enchant,
    /// An animal bought, and one freed from a snare.
    Keep,
    Rescue,
    /// A standing order given, and a town's contract met.
    Commission,
    Supply,
    /// One for each coin.
    Earn,
    Buy(Id<Item>),
    /// Putting it on to be made, and then getting it.
    Begin(Id<Item>),
    Make(Id<Item>),
    Gift,
    /// Looking at a prop that offers a note.
    Read(Id<Prop>),
}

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mood {
    Calm,
    Glad,
    Grim,
}

impl Mood {
    pub const ALL: [Mood; 3] = [Mood::Calm, Mood::Glad, Mood::Grim];

    /// As it is written in the names of files.
    pub fn name(self) -> &'static str {
        ["calm", "glad", "grim"][self as usize]
    }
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
    /// On the open ground nearest to so many tiles from a place.
    pub lies: Option<(Id<Place>, glam::IVec2)>,
    /// A dog has to dig it up.
    #[serde(default)]
    pub buried: bool,
}
