//! What to play, and how its place in the world turns into gain and pan.

use glam::Vec2;

use crate::volumes::clamp_or_zero;

/// Names a sound. The caller chooses the numbers.
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SoundId(pub u32);

/// A group of sounds with a volume of its own. Each feeds the master bus.
#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Bus {
    Music,
    Sfx,
    Voice,
}

/// One sound and how to play it.
#[derive(Copy, Clone, Debug, PartialEq)]
pub struct Cue {
    pub sound: SoundId,
    pub bus: Bus,
    /// Linear; 1 is the level of the file.
    pub volume: f32,
    /// Playback rate; 2 is an octave up.
    pub pitch: f32,
    /// From the listener, in units of earshot: full volume near 0, silent from length 1. `x` pans.
    pub offset: Option<Vec2>,
}

/// Within this part of earshot, distance makes no difference.
const NEAR: f32 = 0.1;
/// A sound in one ear only is unpleasant in headphones.
const WIDEST_PAN: f32 = 0.8;
const LOUDEST: f32 = 4.0;
/// -60 dB, which kira treats as silence.
const QUIETEST: f32 = 0.001;

/// A cue as the listener hears it. Every field is finite and in range.
#[derive(Copy, Clone, PartialEq)]
pub(crate) struct Heard {
    pub(crate) gain: f32,
    pub(crate) pan: f32,
    pub(crate) rate: f32,
}

impl Cue {
    /// `None` if the cue is too quiet or too far away to deserve a voice.
    pub(crate) fn heard(&self) -> Option<Heard> {
        let offset = self.offset.unwrap_or(Vec2::ZERO);
        let nearness = clamp_or_zero((1.0 - offset.length()) / (1.0 - NEAR), 1.0);
        let gain = clamp_or_zero(self.volume, LOUDEST) * nearness * nearness;
        (gain > QUIETEST).then(|| Heard {
            gain,
            // Steep enough that a sound is well to one side before distance takes it.
            pan: (offset.x * 1.5).clamp(-WIDEST_PAN, WIDEST_PAN),
            rate: if self.pitch > 0.0 { self.pitch.clamp(0.125, 8.0) } else { 1.0 },
        })
    }
}
