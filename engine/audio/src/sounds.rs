//! The library of loaded sounds.

use std::{borrow::Cow, collections::BTreeMap, sync::Arc};

use kira::sound::{static_sound::StaticSoundData, streaming::Decoder as _};

use crate::{SoundError, SoundId, decoder::Decoder};

/// A decoded second takes 350 kB, a stream takes a thread: effects want the first, music the second.
const LONGEST_DECODED_SECONDS: f64 = 1.5;

/// Every sound the game can play. Clones share the audio.
#[derive(Clone, Default)]
pub struct Sounds {
    clips: BTreeMap<SoundId, Clip>,
}

/// Those of a file. If they are part of the program, they are left where they lie.
#[derive(Clone, PartialEq)]
pub(crate) struct Bytes(Arc<Cow<'static, [u8]>>);

impl Bytes {
    pub(crate) fn of(file: impl Into<Cow<'static, [u8]>>) -> Self {
        Self(Arc::new(file.into()))
    }
}

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

#[derive(Clone)]
pub(crate) struct Clip {
    pub(crate) bytes: Bytes,
    /// `None` for a long sound, which is streamed from `bytes`.
    pub(crate) decoded: Option<StaticSoundData>,
}

impl Sounds {
    /// Adds or replaces a sound. On an error, whatever `id` named before is kept.
    pub fn insert(
        &mut self,
        id: SoundId,
        ogg_or_wav: impl Into<Cow<'static, [u8]>>,
    ) -> Result<(), SoundError> {
        let bytes = Bytes::of(ogg_or_wav);
        let decoder = Decoder::open(bytes.clone())?;
        let decoded = if decoder.seconds() <= LONGEST_DECODED_SECONDS {
            Some(decode(decoder)?)
        } else {
            decoder.check()?;
            None
        };
        self.clips.insert(id, Clip { bytes, decoded });
        Ok(())
    }

    /// Adds one of the program's own files, to be streamed. It is not read, and so takes no memory, until it is played.
    pub fn insert_unread(&mut self, id: SoundId, ogg_or_wav: &'static [u8]) {
        self.clips.insert(id, Clip { bytes: Bytes::of(ogg_or_wav), decoded: None });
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
