use super::{Chore, Crop, Fixture, Hazard, Picture};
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
    /// Adds this to the quality of a tile's soil.
    Fertiliser(u8),
    /// Answers a hazard from anywhere in the pack.
    Gear(Hazard),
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
            Role::Hewer(hewing) => Some(hewing.into()),
            Role::Fertiliser(_) => Some(Chore::Fertilise),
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
        matches!(self, Role::Tool(_) | Role::Hewer(_) | Role::Weapon { .. } | Role::Gear(_) | Role::Keepsake)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stack {
    pub item: Id<Item>,
    pub quantity: u32,
    /// How many of them are silver, gold and iridium.
    #[serde(default, skip_serializing_if = "is_plain")]
    pub fine: [u32; 3],
}

fn is_plain(fine: &[u32; 3]) -> bool {
    *fine == [0; 3]
}

/// A finer harvest sells for more, gives back more seed, and teaches more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Quality {
    Basic,
    Silver,
    Gold,
    Iridium,
}

impl Stack {
    /// What silver, gold and iridium add to a price, in percent.
    const PREMIUMS: [u64; 3] = [25, 50, 100];

    pub fn of(item: Id<Item>, quantity: u32) -> Self {
        Self { item, quantity, fine: [0; 3] }
    }

    pub fn graded(mut self, quality: Quality) -> Self {
        self.fine = [Quality::Silver, Quality::Gold, Quality::Iridium]
            .map(|fine| if fine == quality { self.quantity } else { 0 });
        self
    }

    pub fn merge(&mut self, other: Stack) {
        self.quantity = self.quantity.saturating_add(other.quantity);
        self.fine = std::array::from_fn(|grade| self.fine[grade].saturating_add(other.fine[grade]));
    }

    /// Takes up to `most` off it, the plainest first.
    pub fn split(&mut self, most: u32) -> Stack {
        let mut taken = Stack::of(self.item, most.min(self.quantity));
        self.quantity -= taken.quantity;
        let mut room = self.quantity;
        for (kept, gone) in self.fine.iter_mut().zip(&mut taken.fine).rev() {
            (*kept, *gone) = ((*kept).min(room), kept.saturating_sub(room));
            room -= *kept;
        }
        taken
    }

    /// At `price` for a plain one.
    pub fn worth(self, price: Coins) -> Coins {
        let premium: u64 =
            self.fine.iter().zip(Self::PREMIUMS).map(|(count, percent)| u64::from(*count) * percent).sum();
        let hundredths = (u64::from(self.quantity) * 100 + premium).saturating_mul(price.0.into());
        Coins((hundredths / 100).try_into().unwrap_or(u32::MAX))
    }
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
