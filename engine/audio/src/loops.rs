//! Makes the loops that are sounding follow the list of those that should be.

use std::time::Duration;

use crate::{
    Bus, Cue, SoundId, Sounds,
    cue::Heard,
    desk::{Desk, Playback},
    voice::Voice,
};

/// A few frames: hides the steps between one frame's position and the next.
const GLIDE: Duration = Duration::from_millis(80);

fn fade(bus: Bus) -> Duration {
    Duration::from_millis(if bus == Bus::Music { 2000 } else { 600 })
}

struct Loop {
    sound: SoundId,
    bus: Bus,
    voice: Voice,
}

#[derive(Default)]
pub(crate) struct Loops(Vec<Loop>);

impl Loops {
    pub(crate) fn sustain(&mut self, cues: &[Cue], sounds: &Sounds, desk: &mut Desk) {
        self.0.retain(|playing| !playing.voice.is_finished());
        for Loop { sound, bus, voice } in &mut self.0 {
            match blend(cues, *sound, *bus) {
                Some(heard) => {
                    if voice.is_fading_out() {
                        voice.fade_back_in(fade(*bus));
                    }
                    voice.glide_to(heard, GLIDE);
                }
                None if voice.is_fading_out() => {}
                None => voice.fade_out(fade(*bus)),
            }
        }
        for &Cue { sound, bus, .. } in cues.iter().filter(|cue| cue.heard().is_some()) {
            if !self.0.iter().any(|playing| playing.sound == sound && playing.bus == bus)
                && let Some(clip) = sounds.get(sound)
                && let Some(heard) = blend(cues, sound, bus)
                && let Some(voice) = desk.start(clip, bus, heard, Playback::Looped { fade: fade(bus) })
            {
                self.0.push(Loop { sound, bus, voice });
            }
        }
    }

    /// Fades out the loops whose file has changed; the next `sustain` starts the new version.
    pub(crate) fn release_changed(&mut self, old: &Sounds, new: &Sounds) {
        self.0.retain_mut(|Loop { sound, bus, voice }| {
            let is_same = old.get(*sound).zip(new.get(*sound)).is_some_and(|(a, b)| a.bytes == b.bytes);
            if !is_same {
                voice.fade_out(fade(*bus));
            }
            is_same
        });
    }
}

/// Several cues of one loop (two fires, the tiles of a river) share a voice: as loud as the loudest, and
/// panned between them, so that it does not jump when another becomes the nearest.
fn blend(cues: &[Cue], sound: SoundId, bus: Bus) -> Option<Heard> {
    let sources = || cues.iter().filter(|cue| cue.sound == sound && cue.bus == bus).filter_map(Cue::heard);
    let loudest = sources().max_by(|a, b| a.gain.total_cmp(&b.gain))?;
    let (pans, gains) = sources()
        .fold((0.0, 0.0), |(pans, gains), heard| (pans + heard.pan * heard.gain, gains + heard.gain));
    Some(Heard { pan: pans / gains, ..loudest })
}
