//! The mixing desk: three buses into a limited master, and voices started on them.

use std::time::Duration;

use kira::{
    AudioManager, AudioManagerSettings, Panning, PlaybackRate, Tween,
    sound::{Region, streaming::StreamingSoundData},
    track::{MainTrackBuilder, TrackBuilder, TrackHandle},
};

use crate::{
    Bus, Volumes,
    backend::Tap,
    cue::Heard,
    decoder::Decoder,
    limiter::Limiter,
    sounds::{Clip, decode},
    voice::{Handle, Voice, fade_in},
    volumes::decibels,
};

#[derive(Copy, Clone)]
pub(crate) enum Playback {
    Once,
    Looped { fade: Duration },
}

pub(crate) struct Desk {
    manager: AudioManager<Tap>,
    /// Indexed by [`Bus`].
    buses: [Option<TrackHandle>; 3],
    volumes: Volumes,
    /// Streams decode on a thread, which only keeps up with a mix that runs in real time.
    may_stream: bool,
}

impl Desk {
    pub(crate) fn new(may_stream: bool) -> Self {
        let main_track_builder = MainTrackBuilder::new().with_built_effect(Box::new(Limiter::default()));
        let settings = AudioManagerSettings { main_track_builder, ..Default::default() };
        let Ok(mut manager) = AudioManager::<Tap>::new(settings);
        let volumes = Volumes::default();
        let buses = by_bus(volumes)
            .map(|volume| manager.add_sub_track(TrackBuilder::new().volume(decibels(volume))).ok());
        Self { manager, buses, volumes, may_stream }
    }

    pub(crate) fn tap(&mut self) -> Tap {
        self.manager.backend_mut().clone()
    }

    pub(crate) fn set_volumes(&mut self, volumes: Volumes) {
        let volumes = volumes.clamped();
        if volumes == self.volumes {
            return;
        }
        self.volumes = volumes;
        self.manager.main_track().set_volume(decibels(volumes.master), Tween::default());
        for (bus, volume) in self.buses.iter_mut().zip(by_bus(volumes)) {
            if let Some(bus) = bus {
                bus.set_volume(decibels(volume), Tween::default());
            }
        }
    }

    /// `None` if the bus is full.
    pub(crate) fn start(&mut self, clip: &Clip, bus: Bus, heard: Heard, playback: Playback) -> Option<Voice> {
        let bus = self.buses[bus as usize].as_mut().filter(|bus| bus.num_sounds() < bus.sound_capacity())?;
        let (region, fade) = match playback {
            Playback::Once => (None, None),
            Playback::Looped { fade } => (Some(Region::from(..)), Some(fade_in(fade))),
        };
        // Like their handles, kira's two kinds of sound share methods but no trait.
        macro_rules! play {
            ($sound:expr) => {{
                let sound = $sound.volume(decibels(heard.gain)).panning(Panning(heard.pan));
                let sound = sound.playback_rate(PlaybackRate(heard.rate.into()));
                bus.play(sound.loop_region(region).fade_in_tween(fade)).ok()?
            }};
        }
        let open = || Decoder::open(clip.bytes.clone()).ok();
        let handle = match &clip.decoded {
            Some(decoded) => Handle::Decoded(play!(decoded)),
            None if self.may_stream => Handle::Streamed(play!(StreamingSoundData::from_decoder(open()?))),
            None => Handle::Decoded(play!(decode(open()?).ok()?)),
        };
        Some(Voice::new(handle, heard))
    }
}

fn by_bus(volumes: Volumes) -> [f32; 3] {
    [volumes.music, volumes.sfx, volumes.voice]
}
