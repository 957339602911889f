//! Enemies and bosses.

use super::{Effect, Element, Habitat, Item, Line, Move, Picture, Place, Sound, Spell};
use crate::{Id, Variants};
use serde::Deserialize;

/// An entry of `enemies.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Enemy {
    pub puppet: Id<Picture>,
    pub hp: f32,
    pub damage: f32,
    pub speed: f32,
    /// Of its body.
    #[serde(default = "Enemy::usual_radius")]
    pub radius: f32,
    /// In a horde it makes only the first.
    pub moves: Variants<Id<Move>>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// These do double damage, and these a quarter.
    #[serde(default)]
    pub weak: Vec<Element>,
    #[serde(default)]
    pub resists: Vec<Element>,
    /// Where it roams, and the places that it haunts at the same hours.
    pub habitat: Option<Habitat>,
    #[serde(default)]
    pub haunts: Vec<Id<Place>>,
    /// It leaves their friends alone, and hunts their enemies everywhere.
    pub faction: Option<super::Faction>,
    pub experience: u32,
    /// Each with its chance, 0 to 1.
    pub loot: Vec<(Id<Item>, f32)>,
    pub cries: Cries,
    /// What it sheds when it is hit.
    pub gore: Id<super::Emission>,
    /// The chance that it is weakened, and can be tamed, where another would fall.
    #[serde(default)]
    pub yields: f32,
    pub knack: Option<Knack>,
    pub boss: Option<Boss>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Trait {
    /// So many roam together.
    Pack(u8),
    /// It goes round its quarry between attacks, or keeps so far from it.
    Circles,
    Skittish(f32),
    /// Nothing on the ground is in its way.
    Floats,
    /// It lies nearly unseen until Kai is close.
    Ambushes,
    /// It cannot be hit while it moves.
    Burrows,
    /// Blows from the front glance off, unless it is attacking.
    Shielded,
    /// Each blow does this much less.
    Armoured(f32),
    /// Only elements hurt it, unless it is attacking.
    Ethereal,
    /// So much a second, until it is hit with its weakness.
    Regenerates(f32),
    /// A cut at it costs Kai this much.
    Thorny(f32),
    /// It is quicker below half its health.
    Enrages,
    /// It takes so many coins with a blow, and runs.
    Steals(u32),
    /// It gets up once, unless its weakness felled it.
    Revives,
    /// Workers' blades do five times their damage.
    Timber,
    /// As it moves, and where it falls.
    Trails(Id<Spell>),
    Leaves(Id<Spell>),
}

/// What an enemy does differently in a horde.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Knack {
    /// Its attack is its end, and hurts all workers and barriers around it.
    Bursts,
    /// It throws bile at workers from this far, over walls.
    Throws(f32),
    /// It hurries on those around it.
    Screams,
    /// It gets under gates and fences.
    Crawls,
    /// So many of these come out of it when it falls, there or anywhere.
    Splits(Id<Enemy>, u8),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Cries {
    pub rise: Id<Sound>,
    pub attack: Id<Sound>,
    pub fall: Id<Sound>,
}

/// It rises when Kai comes into its arena, until it has been beaten once.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// The one that Kai should have.
    pub level: u32,
    pub arena: Id<Place>,
    pub music: Id<Sound>,
    pub entrance: Id<Line>,
    pub tactic: Tactic,
    /// After the first.
    pub phases: Vec<BossPhase>,
    #[serde(default)]
    pub reward: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    /// The share of its health at which it begins.
    pub below: f32,
    pub(crate) adds: Vec<Id<Move>>,
    /// How much faster it walks, and how much less it pauses. Its attacks are wound up no quicker.
    pub pace: f32,
    pub line: Option<Id<Line>>,
    /// From now on, what Kai shoots finds its head.
    #[serde(default)]
    pub bares_head: bool,
}

/// What a boss asks of Kai's escort.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Tactic {
    /// Its charge stops dead on a worker, and dazes it.
    Baited,
    /// Its minions shield it, and each downed worker raises one of these.
    Usurps(Id<Enemy>),
    /// What it summons heals it.
    Fed,
    /// So many arrows crack its shell for a while.
    Shelled(u16),
    /// So many cuts at its legs bring it to its knees.
    Toppled(u16),
    /// It hunts workers first, and its back is soft.
    Decoyed,
    /// It hunts workers too, and each one downed heals it.
    Gorges,
    /// Its guard is down while all of so many plates are stood on.
    Warded(u8),
}

impl Enemy {
    pub const USUAL_RADIUS: f32 = 14.0;
    pub const MOST_MOVES: usize = 6;

    fn usual_radius() -> f32 {
        Self::USUAL_RADIUS
    }

    pub fn has(&self, wanted: Trait) -> bool {
        self.traits.contains(&wanted)
    }

    pub fn phases(&self) -> &[BossPhase] {
        self.boss.as_ref().map_or(&[], |boss| &boss.phases)
    }

    /// What it can do after so many changes of phase.
    pub fn repertoire(&self, phase: usize) -> impl Iterator<Item = Id<Move>> + Clone {
        self.moves.all().iter().chain(self.phases().iter().take(phase).flat_map(|phase| &phase.adds)).copied()
    }

    /// One of all its moves, or else the first.
    pub fn move_at(&self, index: u8) -> Id<Move> {
        self.repertoire(usize::MAX).nth(index.into()).unwrap_or(self.moves.all()[0])
    }
}

impl crate::Content {
    /// Where the bosses wait.
    pub fn arenas(&self) -> impl Iterator<Item = Id<Place>> {
        self.enemies.iter().filter_map(|(_, enemy)| Some(enemy.boss.as_ref()?.arena))
    }
}
