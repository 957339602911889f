//! XML elements that know their file and line, and so can say what is wrong with them.

use crate::path;
use glam::{IVec2, UVec2, Vec2};
use kosa_core::assets::{Fault, decode_text};
use kosa_core::draw::Colour;
use roxmltree::{Document, Node, ParsingOptions};
use std::fmt::Display;

/// Groups and properties are read by recursion, which must end before the stack does.
const DEEPEST: usize = 128;
/// Each element, and each run of text between two, takes 80 bytes.
const MOST_NODES: u32 = 1 << 22;
/// No length or coordinate is larger, so sums of them cannot overflow.
const FURTHEST: i32 = 1 << 24;

/// Parses a file, and hands `read` its root, which must be a `tag`.
pub(crate) fn parse<T>(
    (path, bytes): (&str, &[u8]),
    tag: &str,
    read: impl FnOnce(Element) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let text = decode_text(path, bytes)?;
    if text.trim_start().starts_with('{') {
        return Err(Fault::new(path, "this is JSON; have Tiled save it as XML").on_line(1));
    }
    // Old maps name a DTD, but none declares entities, which can swell a small file to gigabytes.
    if let Some(offset) = text.find("<!ENTITY") {
        return Err(Fault::new(path, "XML entities are not supported").at_offset(&text, offset));
    }
    let options = ParsingOptions { allow_dtd: true, nodes_limit: MOST_NODES, ..ParsingOptions::default() };
    let document = Document::parse_with_options(&text, options).map_err(|error| {
        use roxmltree::Error::{UnclosedRootNode, UnexpectedEndOfStream};
        let fault = Fault::new(path, format!("the XML is damaged: {error}"));
        match error {
            UnclosedRootNode | UnexpectedEndOfStream => fault.at_offset(&text, text.trim_end().len()),
            _ => fault.on_line(error.pos().row),
        }
    })?;
    let file = File { path, line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect() };
    let root = Element { node: document.root_element(), file: &file };
    if root.tag() != tag {
        return Err(root.fault(format!("expected a <{tag}>, but this is a <{}>", root.tag())));
    }
    read(root)
}

struct File<'a> {
    path: &'a str,
    line_ends: Vec<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Element<'a> {
    node: Node<'a, 'a>,
    file: &'a File<'a>,
}

impl<'a> Element<'a> {
    pub(crate) fn tag(self) -> &'a str {
        self.node.tag_name().name()
    }

    pub(crate) fn line(self) -> u32 {
        self.file.line_ends.partition_point(|end| *end < self.node.range().start) as u32 + 1
    }

    pub(crate) fn fault(self, message: impl Display) -> Fault {
        Fault::new(self.file.path, message).on_line(self.line())
    }

    pub(crate) fn check_depth(self) -> Result<(), Fault> {
        match self.node.ancestors().nth(DEEPEST) {
            Some(_) => Err(self.fault(format!("elements nest more than {DEEPEST} deep"))),
            None => Ok(()),
        }
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Self> {
        self.node.children().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub(crate) fn descendants(self) -> impl Iterator<Item = Self> {
        self.node.descendants().filter(Node::is_element).map(move |node| Self { node, ..self })
    }

    pub(crate) fn all(self, tag: &'static str) -> impl Iterator<Item = Self> {
        self.children().filter(move |child| child.tag() == tag)
    }

    pub(crate) fn child(self, tag: &'static str) -> Option<Self> {
        self.all(tag).next()
    }

    /// The text between its tags.
    pub(crate) fn content(self) -> &'a str {
        self.node.text().unwrap_or_default()
    }

    /// An empty attribute counts as a missing one, as it does in Tiled.
    pub(crate) fn text(self, name: &str) -> Option<&'a str> {
        self.node.attribute(name).filter(|text| !text.is_empty())
    }

    /// Tiled 1.9 wrote `class` where versions before and after it write `type`.
    pub(crate) fn class(self) -> Option<&'a str> {
        self.text("class").or_else(|| self.text("type"))
    }

    pub(crate) fn locate(self, name: &str) -> String {
        path::beside(self.file.path, name)
    }

    pub(crate) fn get<T: Attribute>(self, name: &str) -> Result<Option<T>, Fault> {
        let refuse = |text| self.fault(format!("`{name}` must be {}, not `{text}`", T::EXPECTED));
        self.text(name).map(|text| T::parse(text.trim()).ok_or_else(|| refuse(text))).transpose()
    }

    pub(crate) fn or<T: Attribute>(self, name: &str, default: T) -> Result<T, Fault> {
        Ok(self.get(name)?.unwrap_or(default))
    }

    pub(crate) fn need<T: Attribute>(self, name: &str) -> Result<T, Fault> {
        self.get(name)?.ok_or_else(|| self.fault(format!("this <{}> needs a `{name}`", self.tag())))
    }

    pub(crate) fn point(self, [x, y]: [&str; 2], default: Vec2) -> Result<Vec2, Fault> {
        Ok(Vec2::new(self.or(x, default.x)?, self.or(y, default.y)?))
    }

    /// Its `x` and `y`, which are 0 if left out.
    pub(crate) fn corner(self) -> Result<IVec2, Fault> {
        Ok(IVec2::new(self.or("x", 0)?, self.or("y", 0)?))
    }

    pub(crate) fn size(self, [width, height]: [&str; 2], default: UVec2) -> Result<UVec2, Fault> {
        let side = |name, default| self.get(name).map(|side| side.map_or(default, |Length(side)| side));
        Ok(UVec2::new(side(width, default.x)?, side(height, default.y)?))
    }
}

/// What an attribute can hold.
pub(crate) trait Attribute: Sized {
    const EXPECTED: &str;
    fn parse(text: &str) -> Option<Self>;
}

/// An id.
impl Attribute for u32 {
    const EXPECTED: &str = "a whole number from 0 to 4294967295";
    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }
}

/// A coordinate.
impl Attribute for i32 {
    const EXPECTED: &str = "a whole number within 16777216 of 0";
    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|number| (-FURTHEST..=FURTHEST).contains(number))
    }
}

pub(crate) struct Length(pub(crate) u32);

impl Attribute for Length {
    const EXPECTED: &str = "a whole number from 0 to 16777216";
    fn parse(text: &str) -> Option<Self> {
        i32::parse(text)?.try_into().ok().map(Self)
    }
}

impl Attribute for f32 {
    const EXPECTED: &str = "a number within 16777216 of 0";
    fn parse(text: &str) -> Option<Self> {
        text.parse().ok().filter(|number: &f32| number.abs() <= FURTHEST as f32)
    }
}

impl Attribute for bool {
    const EXPECTED: &str = "0 or 1";
    fn parse(text: &str) -> Option<Self> {
        match text {
            "1" | "true" => Some(true),
            "0" | "false" => Some(false),
            _ => None,
        }
    }
}

impl Attribute for Colour {
    const EXPECTED: &str = "a colour such as #rrggbb or #aarrggbb";
    fn parse(text: &str) -> Option<Self> {
        let digits = text.trim_start_matches('#');
        let [alpha, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        match digits.len() {
            6 => Some(Self::opaque([red, green, blue])),
            8 => Some(Self([red, green, blue, alpha])),
            _ => None,
        }
    }
}
