use super::{Chore, Crop, Picture};
use crate::Id;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Coins(pub u32);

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
    Seed(Id<Crop>),
    /// What the cart takes.
    Produce {
        price: Coins,
    },
    Food {
        hunger: f32,
        stamina: f32,
    },
}

impl Role {
    /// The chore that Kai does with it.
    pub fn chore(self) -> Option<Chore> {
        match self {
            Role::Tool(chore) => Some(chore),
            Role::Seed(_) => Some(Chore::Plant),
            Role::Produce { .. } | Role::Food { .. } => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    pub item: Id<Item>,
    pub quantity: u32,
}

/// An entry of `recipes.ron`: something to cook on the campfire.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub input: Stack,
    pub output: Stack,
    pub seconds: u16,
}
