//! The library of loaded sounds.

use std::{collections::BTreeMap, sync::Arc};

use kira::sound::{static_sound::StaticSoundData, streaming::Decoder as _};

use crate::{SoundError, SoundId, decoder::Decoder};

/// A decoded second takes 350 kB, a stream takes a thread: effects want the first, music the second.
const LONGEST_DECODED_SECONDS: f64 = 8.0;

/// Every sound the game can play. Clones share the audio.
#[derive(Clone, Default)]
pub struct Sounds {
    clips: BTreeMap<SoundId, Clip>,
}

#[derive(Clone)]
pub(crate) struct Clip {
    pub(crate) bytes: Arc<[u8]>,
    /// `None` for a long sound, which is streamed from `bytes`.
    pub(crate) decoded: Option<StaticSoundData>,
}

impl Sounds {
    /// Adds or replaces a sound. On an error, whatever `id` named before is kept.
    pub fn insert(&mut self, id: SoundId, ogg_or_wav: Arc<[u8]>) -> Result<(), SoundError> {
        let decoder = Decoder::open(ogg_or_wav.clone())?;
        let decoded = if decoder.seconds() <= LONGEST_DECODED_SECONDS {
            Some(decode(decoder)?)
        } else {
            decoder.check()?;
            None
        };
        self.clips.insert(id, Clip { bytes: ogg_or_wav, decoded });
        Ok(())
    }

    /// The same for a sound that is seldom played, such as a line of speech. It takes no memory until then.
    pub fn insert_streamed(&mut self, id: SoundId, ogg_or_wav: Arc<[u8]>) -> Result<(), SoundError> {
        Decoder::open(ogg_or_wav.clone())?.check()?;
        self.clips.insert(id, Clip { bytes: ogg_or_wav, decoded: None });
        Ok(())
    }

    /// Adds or replaces all of `other`, so that sounds can be decoded side by side.
    pub fn append(&mut self, mut other: Sounds) {
        self.clips.append(&mut other.clips);
    }

    pub(crate) fn get(&self, id: SoundId) -> Option<&Clip> {
        self.clips.get(&id)
    }
}

pub(crate) fn decode(mut decoder: Decoder) -> Result<StaticSoundData, SoundError> {
    let frames = decoder.decode_all()?;
    Ok(StaticSoundData {
        sample_rate: decoder.sample_rate(),
        frames,
        settings: Default::default(),
        slice: None,
    })
}
