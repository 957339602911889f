//! Labels that are too small for a file of their own.

use crate::Kit;
use crate::kit::{Pic, Say};
use ecow::{EcoString, eco_format};
use zetev_content::{Argument, Faction};
use zetev_rules::crafting::{Stall, Station};
use zetev_rules::prowess::Prowess;

pub(crate) const FACTION_ICONS: [Pic; Faction::ALL.len()] = [
    Pic::IconFactionScavengers,
    Pic::IconFactionRaiders,
    Pic::IconFactionCultists,
    Pic::IconFactionMedics,
    Pic::IconFactionScientists,
];
pub(crate) const PHASE_NAMES: [Say; 5] =
    [Say::PhaseRuined, Say::PhaseFoundation, Say::PhaseWalls, Say::PhaseRoof, Say::PhaseComplete];

/// The time of day, to ten minutes.
pub(crate) fn clock_face(hour: f32, kit: &Kit) -> EcoString {
    // A hair is added, so that rounding never shows the ten minutes before.
    let tens = ((hour + 1e-3) * 6.0) as u32;
    let (hour, minute) = (tens / 6 % 24, eco_format!("{}0", tens % 6));
    kit.say_with(Say::HudTime, &[("hour", Argument::Count(hour)), ("minute", Argument::Text(&minute))])
}

pub(crate) fn experience(prowess: &Prowess, kit: &Kit) -> EcoString {
    if prowess.experience >= Prowess::threshold(prowess.level() + 1) {
        return kit.say_count(Say::HudTopLevel, prowess.level());
    }
    let figures = [
        ("level", prowess.level()),
        ("points", prowess.experience),
        ("next", Prowess::threshold(prowess.level() + 1)),
    ];
    kit.say_with(Say::HudExperience, &figures.map(|(name, figure)| (name, Argument::Count(figure))))
}

/// Why a station with orders is not at work.
pub(crate) fn say_stall(station: &Station, kit: &Kit) -> Option<EcoString> {
    (!station.orders.is_empty() && station.tended.is_none()).then(|| match station.stall {
        Some(Stall::Lacks(item)) => kit.say_named(Say::CraftLacks, &kit.name(&kit.content.items, item)),
        Some(Stall::Stocked) => kit.say(Say::CraftStocked),
        None => kit.say(Say::CraftNoHands),
    })
}
