//! How play goes on after a bug, or after the graphics device has gone.

use super::Game;
use crate::cli::Rehearsal;
use crate::crash::Crash;
use crate::output::warn;
use kosa_core::time::TICKS_PER_SECOND;
use kosa_render::{RenderError, Renderer};
use kosa_shell::Flow;
use std::time::{Duration, Instant};
use zetev_rules::clock::Clock;
use zetev_view::{Mishap, Notice, View};

/// A machine that has just woken can take a while to offer its GPU. It is asked so often, at this interval.
const PATIENCE: (u32, Duration) = (20, Duration::from_millis(500));
/// A second crash this soon would only be followed by a third.
const RELAPSE: Duration = Duration::from_secs(5);
const REHEARSAL_TICKS: u64 = 3 * TICKS_PER_SECOND as u64;

#[derive(Default)]
pub(super) struct Recovery {
    /// One that input caused, which the next frame deals with.
    pub(super) crash: Option<Crash>,
    /// In a row.
    pub(super) failed_frames: u32,
    last_crash: Option<Instant>,
    rehearsal: Option<Rehearsal>,
}

impl Recovery {
    pub(super) fn rehearsing(rehearsal: Option<Rehearsal>) -> Self {
        Self { rehearsal, ..Self::default() }
    }
}

impl Game<'_> {
    /// Rescues the farm, and goes to the title with nothing that the bug may have left broken.
    pub(super) fn start_over(&mut self, crash: &Crash) -> anyhow::Result<Flow> {
        let session = &mut *self.session;
        let files = session.rescue(crash, &self.options.data_folder());
        let files = files.iter().map(|file| file.display().to_string()).collect::<Vec<_>>().join(", ");
        warn(format!("rescued: {files}"));
        anyhow::ensure!(
            self.recovery.last_crash.is_none_or(|last| last.elapsed() > RELAPSE),
            "the bug came back at once"
        );
        (session.studio.renderer, self.is_shown) = (None, false);
        session.view = View::new(&session.library.kit, self.settings.clone(), session.size);
        session.show_title();
        session.view.notify(Notice::Mishap(Mishap::Crashed, files));
        self.recovery.last_crash = Some(Instant::now());
        Ok(Flow::ContinueIn(Duration::ZERO))
    }

    /// The game stands still until a new renderer draws.
    pub(super) fn wait_for_graphics(&mut self, error: RenderError) -> anyhow::Result<Flow> {
        (self.session.studio.renderer, self.is_shown) = (None, false);
        self.recovery.failed_frames += 1;
        if self.recovery.failed_frames > PATIENCE.0 {
            return Err(error.into());
        }
        warn(format!("{error}; starting the graphics again"));
        Ok(Flow::ContinueIn(PATIENCE.1))
    }

    pub(super) fn rehearse(&mut self) {
        let session = &mut *self.session;
        let is_due =
            |_: &mut _| session.world.read::<Clock>().now.0 >= REHEARSAL_TICKS && !session.view.is_at_title();
        match self.recovery.rehearsal.take_if(is_due) {
            Some(Rehearsal::Panic) => panic!("this is only a rehearsal"),
            Some(Rehearsal::LostDevice) => session.studio.renderer.iter().for_each(Renderer::lose_device),
            None => {}
        }
    }
}
