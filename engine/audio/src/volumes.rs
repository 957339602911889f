//! The player's volume settings.

use kira::Decibels;
use serde::{Deserialize, Serialize};

/// Linear, from 0 to 1. The mixer clamps anything else, and takes NaN as 0.
#[derive(Copy, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Volumes {
    pub master: f32,
    pub music: f32,
    pub sfx: f32,
    pub voice: f32,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { master: 1.0, music: 0.7, sfx: 0.8, voice: 0.9 }
    }
}

impl Volumes {
    pub(crate) fn clamped(self) -> Self {
        let [master, music, sfx, voice] =
            [self.master, self.music, self.sfx, self.voice].map(|volume| clamp_or_zero(volume, 1.0));
        Self { master, music, sfx, voice }
    }
}

/// Unlike `f32::clamp`, does not let NaN through.
pub(crate) fn clamp_or_zero(value: f32, most: f32) -> f32 {
    if value > 0.0 { value.min(most) } else { 0.0 }
}

pub(crate) fn decibels(gain: f32) -> Decibels {
    Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0))
}
