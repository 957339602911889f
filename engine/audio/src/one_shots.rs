//! Sounds that play once, rationed so that a crowd stays a crowd and does not become a roar.

use std::time::Duration;

use crate::{
    Cue, Sounds,
    desk::{Desk, Playback},
    voice::Voice,
};

const MOST_COPIES: usize = 4;
/// Well under the 128 sounds of a bus, so that loops always find room.
const MOST_VOICES: usize = 48;
/// Copies that start closer together than this are heard as one, only louder and hollow.
const SAME_MOMENT_SECONDS: f64 = 0.03;
const CUT_OFF: Duration = Duration::from_millis(30);

/// Oldest first.
#[derive(Default)]
pub(crate) struct OneShots(Vec<(Cue, Voice)>);

impl OneShots {
    pub(crate) fn play(&mut self, cue: Cue, sounds: &Sounds, desk: &mut Desk) {
        let (Some(heard), Some(clip)) = (cue.heard(), sounds.get(cue.sound)) else { return };
        self.0.retain(|(_, voice)| !voice.is_finished());
        let is_copy = |other: &Cue| other.sound == cue.sound && other.bus == cue.bus;

        let is_fresh = |voice: &Voice| voice.seconds_played() < SAME_MOMENT_SECONDS;
        if let Some((_, twin)) = self.0.iter_mut().find(|(other, voice)| is_copy(other) && is_fresh(voice)) {
            if heard.gain > twin.gain() {
                twin.glide_to(heard, Duration::from_millis(2));
            }
            return;
        }

        let has_room = if self.0.iter().filter(|(other, _)| is_copy(other)).count() >= MOST_COPIES {
            self.cut_quietest(heard.gain, is_copy)
        } else {
            self.0.len() < MOST_VOICES || self.cut_quietest(heard.gain, |_| true)
        };
        if has_room && let Some(voice) = desk.start(clip, cue.bus, heard, Playback::Once) {
            self.0.push((cue, voice));
        }
    }

    /// Ends the quietest rival (the oldest of equals), unless even that is much louder than the newcomer.
    fn cut_quietest(&mut self, newcomer_gain: f32, is_rival: impl Fn(&Cue) -> bool) -> bool {
        let rivals = self.0.iter().enumerate().filter(|(_, (cue, _))| is_rival(cue));
        let quietest =
            rivals.map(|(index, (_, voice))| (index, voice.gain())).min_by(|a, b| a.1.total_cmp(&b.1));
        let Some((index, _)) = quietest.filter(|&(_, gain)| gain <= 2.0 * newcomer_gain) else {
            return false;
        };
        self.0.remove(index).1.fade_out(CUT_OFF);
        true
    }
}
