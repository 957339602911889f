//! A kira backend that only keeps the renderer, for a sound card or a test to pull the mix from.
//!
//! kira's cpal backend cannot start without a device, and panics if a replacement fails to open.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
};

use kira::backend::{Backend, Renderer};

/// The rate of the offline mix, and of the live one until a device asks for another.
pub(crate) const SAMPLE_RATE: u32 = 48_000;

/// Where the mix comes out. It has one reader at a time, so the lock is never contended.
#[derive(Clone, Default)]
pub(crate) struct Tap(Arc<Mutex<Option<Renderer>>>);

impl Tap {
    pub(crate) fn fill(&self, interleaved: &mut [f32], channels: u16) {
        self.with_renderer(|renderer| {
            renderer.on_start_processing();
            renderer.process(interleaved, channels.max(1));
        });
    }

    pub(crate) fn set_sample_rate(&self, sample_rate: u32) {
        self.with_renderer(|renderer| renderer.on_change_sample_rate(sample_rate));
    }

    fn with_renderer(&self, act: impl FnOnce(&mut Renderer)) {
        if let Ok(Some(renderer)) = self.0.lock().as_deref_mut() {
            act(renderer);
        }
    }
}

impl Backend for Tap {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _internal_buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self::default(), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Arc::new(Mutex::new(Some(renderer)));
        Ok(())
    }
}
