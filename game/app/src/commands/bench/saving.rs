//! The estate at work, while it is saved once a second.

use super::figures::ms;
use super::game::Game;
use super::{Census, Workload};
use glam::UVec2;
use kosa_core::draw::Frame;
use kosa_core::hash::StateHash;
use kosa_core::time::TICKS_PER_SECOND;
use kosa_render::{RenderError, Renderer};
use serde::Serialize;
use std::time::Instant;
use tempfile::TempDir;
use zetev_view::Slot;

const TIMED_SAVES: usize = 9;

pub(super) struct Saver {
    game: Game,
    steps: u32,
    _folder: TempDir,
}

/// Medians. Only the copy is made within a frame.
#[derive(Clone, Copy, Serialize)]
pub(super) struct SaveFigures {
    pub(super) bytes: u64,
    pub(super) copy_ms: f64,
    pub(super) write_ms: f64,
    pub(super) load_ms: f64,
}

impl Saver {
    pub(super) fn new(game: Game) -> anyhow::Result<Self> {
        let folder = tempfile::tempdir()?;
        Ok(Self { game: game.saving_in(folder.path()), steps: 0, _folder: folder })
    }
}

impl Workload for Saver {
    fn plan(&mut self) {
        self.game.plan();
    }

    fn step(&mut self) {
        self.game.step();
        self.game.session.attend_to_saves();
        if self.steps.is_multiple_of(TICKS_PER_SECOND) {
            self.game.session.save(Slot::Auto);
        }
        self.steps += 1;
    }

    fn compose(&mut self, size: UVec2) {
        self.game.compose(size);
    }

    fn frame(&mut self) -> Option<Frame<'_>> {
        self.game.frame()
    }

    fn hash(&self) -> StateHash {
        self.game.hash()
    }

    fn warm_up(&mut self, renderer: &mut Renderer) -> Result<(), RenderError> {
        self.game.warm_up(renderer)
    }

    fn census(&mut self) -> Census {
        self.game.census()
    }

    fn time_a_save(&mut self) -> anyhow::Result<Option<SaveFigures>> {
        let (session, mut times, mut bytes) = (&mut self.game.session, Vec::new(), 0);
        session.finish_saving();
        for _ in 0..TIMED_SAVES {
            let began = Instant::now();
            let (path, copied) = (session.save(Slot::Auto), began.elapsed());
            session.finish_saving();
            let written = began.elapsed();
            session.library.load_world(&path)?;
            times.push([copied, written, began.elapsed() - written]);
            bytes = path.metadata()?.len();
        }
        let [copy_ms, write_ms, load_ms] = [0, 1, 2].map(|part| {
            times.sort_by_key(|time| time[part]);
            ms(times[TIMED_SAVES / 2][part])
        });
        Ok(Some(SaveFigures { bytes, copy_ms, write_ms, load_ms }))
    }
}
