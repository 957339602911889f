use super::{Chore, Crop, Fixture, Picture};
use crate::{Id, Variants};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Coins(pub u32);

impl Coins {
    pub fn times(self, count: u32) -> Coins {
        Coins(self.0.saturating_mul(count))
    }
}

/// An entry of `items.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub icon: Id<Picture>,
    pub role: Role,
    /// The part of Kai's puppet that shows it in his hand.
    pub held: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Role {
    Tool(Chore),
    Hewer(Hewing),
    Weapon {
        damage: f32,
    },
    Seed(Id<Crop>),
    /// What the cart takes.
    Produce {
        price: Coins,
    },
    Food {
        #[serde(default)]
        hunger: f32,
        #[serde(default)]
        stamina: f32,
        #[serde(default)]
        health: f32,
    },
    Material,
    Keepsake,
}

/// Work on a tree or a rock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Hewing {
    Chop,
    Mine,
}

impl Role {
    /// The chore that Kai does with it.
    pub fn chore(self) -> Option<Chore> {
        match self {
            Role::Tool(chore) => Some(chore),
            Role::Seed(_) => Some(Chore::Plant),
            _ => None,
        }
    }

    pub fn is_food(self) -> bool {
        matches!(self, Role::Food { .. })
    }

    pub fn is_weapon(self) -> bool {
        matches!(self, Role::Weapon { .. })
    }

    /// Whether one is all that anybody needs.
    pub fn is_single(self) -> bool {
        matches!(self, Role::Tool(_) | Role::Hewer(_) | Role::Weapon { .. } | Role::Keepsake)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    pub item: Id<Item>,
    pub quantity: u32,
}

/// An entry of `recipes.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub station: Fixture,
    pub inputs: Variants<Stack>,
    pub output: Stack,
    pub seconds: u16,
}

/// An entry of `shops.ron`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Shop {
    pub sells: Vec<(Id<Item>, Coins)>,
    pub buys: Vec<(Id<Item>, Coins)>,
}

impl Shop {
    /// On either side of its counter.
    pub const MOST_WARES: usize = 7;
}
