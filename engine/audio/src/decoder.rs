//! Turns the bytes of a file into frames.
//!
//! kira's own streaming decoder does not reset Vorbis when it seeks, which clicks at the seam of a loop,
//! and it spins for ever on a file that is shorter than its header says. This one does neither.

use std::{io::Cursor, sync::Arc};

use kira::Frame;
use symphonia::core::{
    codecs::{CodecParameters, audio::AudioDecoder},
    errors::Error,
    formats::{FormatReader, TrackType},
    io::MediaSourceStream,
};

use crate::{sounds::Bytes, volumes::clamp_or_zero};

/// Why a file cannot be played.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct SoundError(#[from] Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("not a readable Ogg Vorbis or WAV file: {0}")]
    Unreadable(Error),
    #[error("the file holds no sound")]
    Empty,
    #[error("{0} channels: only mono and stereo can be played")]
    Channels(usize),
    #[error("a sample rate of {0} Hz: it must be from 1000 to 384000")]
    SampleRate(u32),
}

/// Frames of silence handed out at a time past the real end of a damaged stream.
const PADDING: usize = 1024;

pub(crate) struct Decoder {
    bytes: Bytes,
    container: Box<dyn FormatReader>,
    codec: Box<dyn AudioDecoder>,
    track: u32,
    sample_rate: u32,
    length: usize,
    is_rewound: bool,
    interleaved: Vec<f32>,
}

impl Decoder {
    pub(crate) fn open(bytes: Bytes) -> Result<Self, SoundError> {
        let source = MediaSourceStream::new(Box::new(Cursor::new(bytes.clone())), Default::default());
        let container = symphonia::default::get_probe()
            .probe(&Default::default(), source, Default::default(), Default::default())
            .map_err(Cause::Unreadable)?;
        let track = container.default_track(TrackType::Audio).ok_or(Cause::Empty)?;
        let Some(CodecParameters::Audio(format)) = &track.codec_params else {
            return Err(Cause::Empty.into());
        };
        let sample_rate = format.sample_rate.unwrap_or(0);
        if !(1000..=384_000).contains(&sample_rate) {
            return Err(Cause::SampleRate(sample_rate).into());
        }
        let length = track.num_frames.and_then(|frames| usize::try_from(frames).ok());
        let length = length.filter(|&frames| frames > 0).ok_or(Cause::Empty)?;
        let codec = symphonia::default::get_codecs()
            .make_audio_decoder(format, &Default::default())
            .map_err(Cause::Unreadable)?;
        let track = track.id;
        Ok(Self {
            bytes,
            container,
            codec,
            track,
            sample_rate,
            length,
            is_rewound: true,
            interleaved: vec![],
        })
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.length as f64 / f64::from(self.sample_rate)
    }

    /// Decodes the start only: enough to know that the rest is worth streaming.
    pub(crate) fn check(mut self) -> Result<(), SoundError> {
        self.next_frames()?.ok_or(Cause::Empty)?;
        Ok(())
    }

    pub(crate) fn decode_all(&mut self) -> Result<Arc<[Frame]>, SoundError> {
        let mut all = self.next_frames()?.ok_or(Cause::Empty)?;
        while all.len() < self.length
            && let Some(frames) = self.next_frames()?
        {
            all.extend(frames);
        }
        Ok(all.into())
    }

    /// At least one frame, or `None` at the end.
    fn next_frames(&mut self) -> Result<Option<Vec<Frame>>, Cause> {
        self.is_rewound = false;
        while let Some(packet) = self.container.next_packet().map_err(Cause::Unreadable)? {
            if packet.track_id != self.track {
                continue;
            }
            let decoded = self.codec.decode(&packet).map_err(Cause::Unreadable)?;
            let channels = decoded.num_planes();
            if !(1..=2).contains(&channels) {
                return Err(Cause::Channels(channels));
            }
            decoded.copy_to_vec_interleaved(&mut self.interleaved);
            if !self.interleaved.is_empty() {
                let frames = self.interleaved.chunks_exact(channels);
                return Ok(Some(frames.map(|f| Frame::new(tame(f[0]), tame(f[channels - 1]))).collect()));
            }
        }
        Ok(None)
    }
}

/// A floating-point WAV may hold NaN or infinity, which would poison the whole mix.
fn tame(sample: f32) -> f32 {
    clamp_or_zero(sample.abs(), 2.0).copysign(sample)
}

impl kira::sound::streaming::Decoder for Decoder {
    type Error = SoundError;

    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn num_frames(&self) -> usize {
        self.length
    }

    fn decode(&mut self) -> Result<Vec<Frame>, SoundError> {
        Ok(self.next_frames().ok().flatten().unwrap_or_else(|| vec![Frame::ZERO; PADDING]))
    }

    /// Loops only ever go back to the start; kira decodes forward from wherever a seek lands.
    fn seek(&mut self, _frame: usize) -> Result<usize, SoundError> {
        if !self.is_rewound {
            *self = Self::open(self.bytes.clone())?;
        }
        Ok(0)
    }
}
