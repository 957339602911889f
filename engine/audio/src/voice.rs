//! One playing sound, whether decoded or streamed.

use std::time::Duration;

use kira::{
    Easing, Panning, PlaybackRate, Tween,
    sound::{PlaybackState, static_sound::StaticSoundHandle, streaming::StreamingSoundHandle},
};

use crate::{SoundError, cue::Heard, volumes::decibels};

pub(crate) enum Handle {
    Decoded(StaticSoundHandle),
    Streamed(StreamingSoundHandle<SoundError>),
}

/// kira's two handles have the same methods, but no trait in common.
macro_rules! either {
    ($handle:expr, $name:ident => $body:expr) => {
        match $handle {
            Handle::Decoded($name) => $body,
            Handle::Streamed($name) => $body,
        }
    };
}

pub(crate) struct Voice {
    handle: Handle,
    heard: Heard,
}

impl Voice {
    pub(crate) fn new(handle: Handle, heard: Heard) -> Self {
        Self { handle, heard }
    }

    pub(crate) fn gain(&self) -> f32 {
        self.heard.gain
    }

    pub(crate) fn seconds_played(&self) -> f64 {
        either!(&self.handle, handle => handle.position())
    }

    pub(crate) fn is_fading_out(&self) -> bool {
        either!(&self.handle, handle => handle.state() == PlaybackState::Stopping)
    }

    pub(crate) fn is_finished(&self) -> bool {
        either!(&self.handle, handle => handle.state() == PlaybackState::Stopped)
    }

    pub(crate) fn glide_to(&mut self, heard: Heard, duration: Duration) {
        if heard == self.heard {
            return;
        }
        self.heard = heard;
        let tween = Tween { duration, ..Tween::default() };
        either!(&mut self.handle, handle => {
            handle.set_volume(decibels(heard.gain), tween);
            handle.set_panning(Panning(heard.pan), tween);
            handle.set_playback_rate(PlaybackRate(heard.rate.into()), tween);
        });
    }

    pub(crate) fn fade_back_in(&mut self, duration: Duration) {
        either!(&mut self.handle, handle => handle.resume(fade_in(duration)));
    }

    pub(crate) fn fade_out(&mut self, duration: Duration) {
        let tween = Tween { duration, easing: Easing::InPowi(FADE_CURVE), ..Tween::default() };
        either!(&mut self.handle, handle => handle.stop(tween));
    }
}

/// kira fades in decibels, where straight lines would cross at -30 dB. These curves cross at -3.75 dB.
const FADE_CURVE: i32 = 4;

pub(crate) fn fade_in(duration: Duration) -> Tween {
    Tween { duration, easing: Easing::OutPowi(FADE_CURVE), ..Tween::default() }
}
