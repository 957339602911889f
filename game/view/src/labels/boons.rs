//! Boons and enchantments, as icons and in words.

use crate::kit::{Family, Kit, Pic, Say};
use ecow::{EcoString, eco_format};
use zetev_content::{Aptitude, Boon, Charm};

pub(crate) const CHARM_ICONS: [Pic; Charm::ALL.len()] = [
    Pic::IconEnchantPower,
    Pic::IconEnchantSpeed,
    Pic::IconEnchantFortune,
    Pic::IconEnchantUnbreaking,
    Pic::IconEnchantCollect,
];
pub(crate) const APTITUDE_ICONS: [Pic; Aptitude::ALL.len()] = [
    Pic::IconBoonSpeed,
    Pic::IconBoonMight,
    Pic::IconBoonArmour,
    Pic::IconBoonLuck,
    Pic::IconBoonVigour,
    Pic::IconBoonHaste,
    Pic::IconBoonMending,
    Pic::IconBoonFocus,
    Pic::IconBoonCommand,
    Pic::IconBoonLearning,
    Pic::IconBoonTrade,
];

pub(crate) fn icon_of(boon: Boon) -> Pic {
    boon.gain().map_or(Pic::IconBoonShield, |(aptitude, _)| APTITUDE_ICONS[aptitude as usize])
}

impl Kit {
    pub(crate) fn say_gain(&self, aptitude: Aptitude, percent: u32) -> EcoString {
        self.say_counted(Say::BoonGain, &self.say_of(Family::Aptitude, aptitude.name()), percent)
    }

    pub(crate) fn say_favour(&self, boon: Boon) -> EcoString {
        self.say_named(Say::AlbumFavour, &self.say_boon(boon))
    }

    pub(crate) fn say_boon(&self, boon: Boon) -> EcoString {
        match boon.gain() {
            Ok((aptitude, percent)) => self.say_gain(aptitude, percent.into()),
            Err(hazard) => self.say_of(Family::Hazard, format_args!("{}-shield", hazard.name())),
        }
    }

    pub(crate) fn say_boons(&self, boons: &[Boon]) -> EcoString {
        self.list(boons.iter().map(|boon| self.say_boon(*boon)))
    }

    /// Such as "Power II".
    pub(crate) fn say_charm(&self, charm: Charm, level: u8) -> EcoString {
        eco_format!("{} {}", self.say_of(Family::Charm, charm.name()), "I".repeat(level.into()))
    }
}
