use super::{Boon, Chore, Crop, Hazard, Picture, Structure, Tier};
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
    /// What the cart pays for it, if it is not produce.
    #[serde(default)]
    pub worth: Coins,
    /// They hold while it is worn, or for `lasts` seconds after it is used up.
    #[serde(default)]
    pub boons: Vec<Boon>,
    #[serde(default)]
    pub lasts: u16,
    /// Where it is worn, and the parts of Kai's puppet that show it.
    pub worn: Option<(Garb, Vec<String>)>,
    /// A tool's tier, and what the smith can make of it.
    pub tier: Option<Tier>,
    pub next: Option<Id<Item>>,
    /// What he asks for that, if it is a weapon.
    pub reforging: Option<super::Cost>,
}

impl Item {
    /// A market takes about this many coins' worth of something before its price halves.
    const APPETITE: u32 = 6000;

    pub fn price(&self) -> Coins {
        if let Role::Produce { price, .. } = self.role { price } else { self.worth }
    }

    /// So many sold lately halve its price.
    pub fn saturation(&self) -> u32 {
        match self.role {
            Role::Produce { glut, .. } => glut.map_or(1500, |glut| glut.max(1).into()),
            _ => (Self::APPETITE / self.worth.0.max(1)).max(3),
        }
    }

    /// A scythe is one too, and hits as much harder as its tier works.
    pub fn weapon(&self, content: &crate::Content) -> Option<super::Weapon> {
        match (self.role, self.tier) {
            (Role::Weapon(weapon), _) => Some(weapon),
            (Role::Tool(Chore::Harvest), Some(tier)) => {
                let scythe = content.smithing.scythe;
                Some(super::Weapon { damage: scythe.damage * content.smithing.grade(tier).power, ..scythe })
            }
            _ => None,
        }
    }

    /// What the smith can make of it, and what he asks.
    pub fn upgrade<'a>(&'a self, content: &'a crate::Content) -> Option<(Id<Item>, &'a super::Cost)> {
        self.next.zip(self.tier.map(|tier| &content.smithing.grade(tier).upgrade).or(self.reforging.as_ref()))
    }

    /// Whether Kai would part with it as a present.
    pub fn is_gift(&self) -> bool {
        self.tier.is_none() && !matches!(self.role, Role::Weapon(_) | Role::Keepsake | Role::Net { .. })
    }

    /// Whether it can be thrown away: no tool, and nothing of the story.
    pub fn is_expendable(&self) -> bool {
        (self.price() > Coins(0) || matches!(self.role, Role::Seed(_)))
            && self.tier.is_none()
            && self.role != Role::Keepsake
    }

    /// Whether one is all that anybody needs.
    pub fn is_single(&self) -> bool {
        self.tier.is_some() || self.worn.is_some() || matches!(self.role, Role::Weapon(_) | Role::Keepsake)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum Garb {
    Head,
    Body,
    Feet,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Role {
    Tool(Chore),
    Hewer(Hewing),
    Weapon(super::Weapon),
    /// A bow shoots it while it is chosen on the hotbar.
    Arrow(Id<super::Spell>),
    Seed(Id<Crop>),
    /// What the cart takes.
    Produce {
        price: Coins,
        /// So many sold lately halve the price. Without it, that takes a crop's 1,500.
        #[serde(default)]
        glut: Option<u16>,
    },
    Rod,
    /// The share of its sweeps that catch, and how fast they are.
    Net {
        chance: f32,
        speed: f32,
    },
    Food {
        #[serde(default)]
        hunger: f32,
        #[serde(default)]
        stamina: f32,
        #[serde(default)]
        health: f32,
        #[serde(default)]
        mana: f32,
    },
    /// A brawler lets it off as a cloud of this colour, which gives Kai its boons.
    Vape(kosa_core::draw::Colour),
    /// Adds this to the quality of a tile's soil.
    Fertiliser(u8),
    /// Answers a hazard from anywhere in the pack.
    Gear(Hazard),
    /// Gives a tool back half of its durability.
    RepairKit,
    /// It goes into the purse as it is made.
    Money,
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
        matches!(self, Role::Weapon(_))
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
    pub station: Id<Structure>,
    pub inputs: Variants<Stack>,
    pub output: Stack,
    pub seconds: u16,
    /// Kai's.
    #[serde(default)]
    pub level: u32,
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
    pub(crate) const MOST_WARES: usize = 7;
}
