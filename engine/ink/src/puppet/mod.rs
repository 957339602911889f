//! Cut-out animation: a drawing's parts, moved about their pivots by clips.

mod clip;
mod clip_file;
mod curve;

use std::ops::{BitOr, BitOrAssign};
use std::sync::Arc;

use clip::Clip;
use glam::{Affine2, Vec2};

use crate::drawing::{Contents, MAX_PARTS, ROOT};
use crate::error::without_bom;
use crate::{Drawing, InkError};

/// A drawing's skeleton and its clips. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Puppet {
    skeleton: Arc<Contents>,
    clips: Arc<[Clip]>,
}

/// A clip of the puppet that handed it out. Another puppet reads it as one of its own clips, or as none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClipId(usize);

/// A set of one puppet's parts, empty by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Parts(u128);

impl Puppet {
    /// Reads a clip file and checks it against the drawing's parts.
    pub fn new(drawing: &Drawing, clips_ron: &str) -> Result<Puppet, InkError> {
        let clips = clip::read_all(without_bom(clips_ron), &drawing.contents.parts)?;
        Ok(Puppet { skeleton: Arc::clone(&drawing.contents), clips: clips.into() })
    }

    pub fn clip(&self, name: &str) -> Option<ClipId> {
        self.clip_names().position(|known| known == name).map(ClipId)
    }

    /// In the order of the clip file.
    pub fn clip_names(&self) -> impl Iterator<Item = &str> {
        self.clips.iter().map(|clip| clip.name.as_str())
    }

    pub fn part(&self, name: &str) -> Option<Parts> {
        self.skeleton.parts.iter().position(|part| part.name == name).map(Parts::only)
    }

    /// The first run of a part, and the point that the part turns about.
    pub fn mount_point(&self, name: &str) -> Option<(usize, Vec2)> {
        let part = self.skeleton.parts.iter().position(|part| part.name == name)?;
        Some((self.skeleton.runs.iter().position(|run| run.part == part)?, self.skeleton.parts[part].pivot))
    }

    /// For each run, the name of the part that holds it.
    pub fn run_parts(&self) -> impl Iterator<Item = &str> {
        self.skeleton.runs.iter().map(|run| self.skeleton.parts[run.part].name.as_str())
    }

    /// How long one play or one cycle lasts. Always positive.
    pub fn seconds(&self, clip: ClipId) -> f32 {
        self.clips.get(clip.0).map_or(1.0, |clip| clip.seconds)
    }

    pub fn is_looping(&self, clip: ClipId) -> bool {
        self.clips.get(clip.0).is_some_and(|clip| clip.looping)
    }

    /// Calls `place(run, transform)` for each visible run in draw order, without allocating. The
    /// transform maps sprite SVG units to posed SVG units.
    ///
    /// `phase` wraps for a looping clip and clamps to 0..=1 otherwise. `show` and `hide` add to the
    /// clip's own lists; hiding wins, and hides a part's children too.
    pub fn pose(
        &self,
        clip: ClipId,
        phase: f32,
        show: Parts,
        hide: Parts,
        mut place: impl FnMut(usize, Affine2),
    ) {
        let Some(clip) = self.clips.get(clip.0) else { return };
        let phase = clip.bounded(phase);
        let (show, mut hide) = (show | clip.show, hide | clip.hide);
        // Parents come before their children, so one sweep settles both visibility and placement.
        let mut transforms = [Affine2::IDENTITY; MAX_PARTS];
        for (index, (part, track)) in self.skeleton.parts.iter().zip(&clip.tracks).enumerate() {
            if hide.contains(index) || hide.contains(part.parent) || (part.optional && !show.contains(index))
            {
                hide |= Parts::only(index);
                continue;
            }
            let parent = if index == ROOT { Affine2::IDENTITY } else { transforms[part.parent] };
            transforms[index] =
                track.as_ref().map_or(parent, |track| parent * track.transform(part.pivot, phase));
        }
        for (index, run) in self.skeleton.runs.iter().enumerate() {
            if !hide.contains(run.part) {
                place(index, transforms[run.part]);
            }
        }
    }
}

impl ClipId {
    /// Its place in [`Puppet::clip_names`].
    pub fn index(self) -> usize {
        self.0
    }
}

impl Parts {
    fn only(part: usize) -> Parts {
        Parts(1 << part)
    }

    fn contains(self, part: usize) -> bool {
        self.0 & Parts::only(part).0 != 0
    }
}

impl Parts {
    /// These, but for any that are among `others`.
    pub fn without(self, others: Parts) -> Parts {
        Parts(self.0 & !others.0)
    }
}

impl BitOr for Parts {
    type Output = Parts;

    fn bitor(self, other: Parts) -> Parts {
        Parts(self.0 | other.0)
    }
}

impl BitOrAssign for Parts {
    fn bitor_assign(&mut self, other: Parts) {
        self.0 |= other.0;
    }
}
