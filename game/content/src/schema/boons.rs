//! The one kind of bonus that food, clothes, buildings and companions all give.

use super::Hazard;
use serde::Deserialize;

macro_rules! boons {
    ($($(#[$doc:meta])* $aptitude:ident $name:literal),+ $(,)?) => {
        /// Something that Kai can be made better at.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Aptitude { $($(#[$doc])* $aptitude),+ }

        /// So many percent more of an aptitude, or an answer to a hazard.
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
        pub enum Boon {
            $($aptitude(u8),)+
            Shield(Hazard),
        }

        impl Aptitude {
            pub const ALL: [Aptitude; [$($name),+].len()] = [$(Aptitude::$aptitude),+];

            /// As it is written in Fluent keys.
            pub fn name(self) -> &'static str {
                [$($name),+][self as usize]
            }
        }

        impl Boon {
            /// What it raises and by how much, or else what it shields from.
            pub fn gain(self) -> Result<(Aptitude, u8), Hazard> {
                match self {
                    $(Boon::$aptitude(percent) => Ok((Aptitude::$aptitude, percent)),)+
                    Boon::Shield(hazard) => Err(hazard),
                }
            }
        }
    };
}

boons! {
    Speed "speed",
    Might "might",
    Armour "armour",
    Luck "luck",
    /// How fast stamina returns.
    Vigour "vigour",
    /// How fast tools swing.
    Haste "haste",
    /// How fast health returns.
    Mending "mending",
    /// How fast mana returns.
    Focus "focus",
    /// The workers' pace.
    Command "command",
    Learning "learning",
    /// What the cart and contracts pay.
    Trade "trade",
}
