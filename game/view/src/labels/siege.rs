//! A Blood Harvest in words, before and after.

use crate::kit::{Hue, Pic, Say};
use zetev_rules::siege::{Forecast, Tally};

/// How the defence compares with the horde, in a word and a colour.
pub(crate) fn verdict(Forecast { horde, defence, lacks_posts }: Forecast) -> (Say, Hue) {
    match defence.saturating_mul(3) / horde.max(1) {
        0..2 if lacks_posts => (Say::SiegeWeak, Hue::Fire),
        0..2 => (Say::SiegeOutnumbered, Hue::Fire),
        2 => (Say::SiegeClose, Hue::Gold),
        _ => (Say::SiegeStrong, Hue::Foam),
    }
}

/// The lines of a night's tally.
pub(crate) fn tally_lines(tally: Tally) -> [(Pic, Say, u32); 7] {
    [
        (Pic::IconGuard, Say::TallySlain, tally.slain),
        (Pic::IconTame, Say::TallyWeakened, tally.weakened),
        (Pic::IconDecay, Say::TallyDowned, tally.downed),
        (Pic::IconRampart, Say::TallyBreaches, tally.breaches),
        (Pic::IconWheat, Say::TallyTrampled, tally.trampled),
        (Pic::IconFertiliser, Say::TallyFertiliser, tally.fertiliser),
        (Pic::IconCoin, if tally.was_attended { Say::TallyDoubled } else { Say::TallySpoils }, tally.coins.0),
    ]
}
