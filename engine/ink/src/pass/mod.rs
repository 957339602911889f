//! The ink pass: flat shapes and centre lines in, filled paths out.

mod brush;
mod cluster;
mod random;
mod recorder;
mod shading;

use cluster::Cluster;
use random::Random;
use recorder::Recorder;

use crate::drawing::{Contents, ROOT};
use crate::geometry::Region;
use crate::source::{Group, Node, Source};
use crate::{Drawing, InkError};

pub(crate) fn ink(source: Source) -> Result<Drawing, InkError> {
    let mut pass =
        Pass { source: &source, random: Random::seeded_by(&source.name), recorder: Recorder::default() };
    pass.group(&source.root, ROOT, Cluster::new(Region::default()))?;
    let (runs, marks) = pass.recorder.finish();
    Ok(Drawing::new(Contents { colours: source.colours, parts: source.parts, runs }, &marks))
}

struct Pass<'a> {
    source: &'a Source,
    random: Random,
    recorder: Recorder,
}

impl Pass<'_> {
    fn group(&mut self, group: &Group, part: usize, mut cluster: Cluster) -> Result<(), InkError> {
        if let Some(fade) = group.fade {
            self.recorder.begin_fade(fade);
        }
        for node in &group.children {
            match node {
                Node::Figure(figure) => {
                    cluster.add(figure, &self.source.colours[figure.colour].name, &mut self.random)?;
                }
                Node::Group(child) => {
                    self.record(&mut cluster, part);
                    match child.part {
                        Some(part) => self.group(child, part, Cluster::new(self.joint(part, child.joint)))?,
                        None => self.group(child, part, cluster.nested())?,
                    }
                }
            }
        }
        self.record(&mut cluster, part);
        if group.fade.is_some() {
            self.recorder.end_fade();
        }
        Ok(())
    }

    fn joint(&self, part: usize, radius: f32) -> Region {
        if radius > 0.0 { Region::disc(self.source.parts[part].pivot, radius) } else { Region::default() }
    }

    fn record(&mut self, cluster: &mut Cluster, part: usize) {
        for fill in cluster.take(&mut self.random) {
            self.recorder.fill(part, &fill);
        }
    }
}
