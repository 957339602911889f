//! A source file as a checked tree of groups and figures. Whatever gets past here can be inked.

mod attributes;
mod nesting;
mod outline;
mod reader;

use glam::Vec2;
pub(crate) use reader::read;

use crate::drawing::{Colour, Part};
use crate::marks::Fade;

/// No coordinate lies further from the origin than this.
const MAX_COORDINATE: f32 = 4096.0;

pub(crate) struct Source {
    /// The root's `id`, which seeds the pass's randomness.
    pub(crate) name: String,
    pub(crate) colours: Vec<Colour>,
    pub(crate) parts: Vec<Part>,
    pub(crate) root: Group,
}

pub(crate) enum Node {
    Group(Group),
    Figure(Figure),
}

pub(crate) struct Group {
    /// The part that this group begins, if it has an `id`.
    pub(crate) part: Option<usize>,
    /// The radius around the part's pivot that gets no outline.
    pub(crate) joint: f32,
    pub(crate) fade: Option<Fade>,
    pub(crate) children: Vec<Node>,
}

pub(crate) struct Figure {
    pub(crate) line: u32,
    pub(crate) role: Role,
    /// An index into the source's colours.
    pub(crate) colour: usize,
    pub(crate) stroke_width: f32,
    /// A tube's widths, evenly spread from its start to its end. Never empty.
    pub(crate) widths: Vec<f32>,
    /// One chain of points for each sub-path. None of them is empty.
    pub(crate) polylines: Vec<Vec<Vec2>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Shape,
    Tube,
    Dread,
    Stalk,
    Flat,
    Blob,
    Mark,
    Shadow,
    Line,
}

impl Role {
    const NAMED: [(&str, Role); 9] = [
        ("shape", Role::Shape),
        ("tube", Role::Tube),
        ("dread", Role::Dread),
        ("stalk", Role::Stalk),
        ("flat", Role::Flat),
        ("blob", Role::Blob),
        ("mark", Role::Mark),
        ("shadow", Role::Shadow),
        ("line", Role::Line),
    ];

    fn parse(word: &str) -> Result<Role, String> {
        let known = Role::NAMED.iter().find(|(name, _)| *name == word);
        known.map(|&(_, role)| role).ok_or_else(|| {
            format!("unknown role `{word}`; the roles are {}", Role::NAMED.map(|(name, _)| name).join(", "))
        })
    }
}
