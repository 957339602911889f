//! From SVG elements to groups, parts and figures.

use glam::Vec2;
use roxmltree::{Document, Error as XmlError, Node as Element};

use super::attributes::{OPACITY, WIDTH, number, numbers, point};
use super::{Figure, Group, Node, Role, Source, nesting, outline};
use crate::InkError;
use crate::drawing::{Colour, MAX_PARTS, Part, ROOT};
use crate::error::without_bom;
use crate::marks::Fade;

const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";
const DEFAULT_STROKE_WIDTH: f32 = 2.4;

pub(crate) fn read(text: &str) -> Result<Source, InkError> {
    let text = without_bom(text);
    nesting::check(text)?;
    let document = Document::parse(text).map_err(|error| malformed(text, &error))?;
    let svg = document.root_element();
    let mut reader = Reader {
        line_breaks: text.match_indices('\n').map(|(offset, _)| offset).collect(),
        colours: Vec::new(),
        parts: vec![Part { name: "root".into(), parent: ROOT, pivot: Vec2::ZERO, optional: false }],
    };
    let fault = |message| InkError::new(reader.line(svg), message);
    if svg.tag_name().name() != "svg" {
        return Err(fault("the outermost element must be <svg>".into()));
    }
    refuse_unsupported(svg).map_err(fault)?;
    let root = Group { part: Some(ROOT), joint: 0.0, fade: None, children: reader.children(svg, ROOT)? };
    let name = svg.attribute("id").unwrap_or_default().into();
    Ok(Source { name, colours: reader.colours, parts: reader.parts, root })
}

fn malformed(text: &str, error: &XmlError) -> InkError {
    let line = match error {
        // The parser gives these no position.
        XmlError::UnclosedRootNode | XmlError::UnexpectedEndOfStream => text.lines().count().max(1) as u32,
        _ => error.pos().row,
    };
    InkError::new(line, format!("malformed XML: {error}"))
}

struct Reader {
    line_breaks: Vec<usize>,
    colours: Vec<Colour>,
    parts: Vec<Part>,
}

impl Reader {
    fn line(&self, element: Element) -> u32 {
        self.line_breaks.partition_point(|&offset| offset < element.range().start) as u32 + 1
    }

    fn children(&mut self, parent: Element, part: usize) -> Result<Vec<Node>, InkError> {
        let mut nodes = Vec::new();
        for element in parent.children().filter(|&element| is_artwork(element)) {
            let line = self.line(element);
            let fault = |message| InkError::new(line, message);
            refuse_unsupported(element).map_err(fault)?;
            nodes.push(if element.tag_name().name() == "g" {
                let mut group = self.empty_group(element, part).map_err(fault)?;
                group.children = self.children(element, group.part.unwrap_or(part))?;
                Node::Group(group)
            } else {
                Node::Figure(self.figure(element, line).map_err(fault)?)
            });
        }
        Ok(nodes)
    }

    fn empty_group(&mut self, element: Element, parent: usize) -> Result<Group, String> {
        let opacity = number(element, "opacity", OPACITY)?.unwrap_or(1.0);
        let grit = match element.attribute("class").map(str::trim) {
            None | Some("") => false,
            Some(class) if class.eq_ignore_ascii_case("grit") => true,
            Some(other) => return Err(format!("a group's only class is `grit`, not `{other}`")),
        };
        Ok(Group {
            part: element.attribute("id").map(|name| self.add_part(element, name, parent)).transpose()?,
            joint: number(element, "data-joint", WIDTH)?.unwrap_or(0.0),
            fade: (grit || opacity < 1.0).then_some(Fade { opacity, grit }),
            children: Vec::new(),
        })
    }

    fn add_part(&mut self, element: Element, name: &str, parent: usize) -> Result<usize, String> {
        if self.parts.iter().any(|part| part.name == name) {
            return Err(format!("there is already a part named `{name}`"));
        }
        if self.parts.len() == MAX_PARTS {
            return Err(format!("a drawing holds at most {} parts", MAX_PARTS - 1));
        }
        let pivot = point(element, "data-pivot")?.unwrap_or_default();
        self.parts.push(Part { name: name.into(), parent, pivot, optional: is_hidden(element) });
        Ok(self.parts.len() - 1)
    }

    fn figure(&mut self, element: Element, line: u32) -> Result<Figure, String> {
        let polylines = match element.tag_name().name() {
            "path" => outline::path(element)?,
            "ellipse" => outline::ellipse(element, ["rx", "ry"])?,
            "circle" => outline::ellipse(element, ["r", "r"])?,
            other => return Err(format!("<{other}> cannot be inked; use <path>, <ellipse> or <circle>")),
        };
        let class = element.attribute("class").unwrap_or_default().to_lowercase();
        let class: Vec<&str> = class.split_whitespace().collect();
        let [role, colour] = class[..] else { return Err("expected class=\"ROLE COLOUR\"".into()) };
        if element.has_attribute("opacity") {
            return Err("`opacity` belongs on a group: wrap the element in <g opacity=\"…\">".into());
        }
        let stroke_width = number(element, "stroke-width", WIDTH)?.unwrap_or(DEFAULT_STROKE_WIDTH);
        let widths = numbers(element, "data-w", WIDTH)?.unwrap_or_else(|| vec![stroke_width]);
        let role = Role::parse(role)?;
        let is_tube = matches!(role, Role::Tube | Role::Dread | Role::Stalk);
        outline::check_tangle(
            &polylines,
            if is_tube { widths.iter().copied().fold(0.0, f32::max) } else { 0.0 },
        )?;
        Ok(Figure { line, role, colour: self.colour(colour, line), stroke_width, widths, polylines })
    }

    fn colour(&mut self, name: &str, line: u32) -> usize {
        self.colours.iter().position(|colour| colour.name == name).unwrap_or_else(|| {
            self.colours.push(Colour { name: name.into(), line });
            self.colours.len() - 1
        })
    }
}

/// False for text, for an editor's own notes, and for hidden things that no clip could ever show.
fn is_artwork(element: Element) -> bool {
    let tag = element.tag_name();
    let is_part = tag.name() == "g" && element.has_attribute("id");
    element.is_element()
        && tag.namespace().is_none_or(|namespace| namespace == SVG_NAMESPACE)
        && !matches!(tag.name(), "title" | "desc" | "metadata" | "style" | "defs")
        && (is_part || !is_hidden(element))
}

fn is_hidden(element: Element) -> bool {
    element.attribute("display") == Some("none")
}

/// Ignoring one of these would silently ink something other than what an SVG viewer shows.
fn refuse_unsupported(element: Element) -> Result<(), String> {
    match ["transform", "clip-path", "mask", "filter"].into_iter().find(|&name| element.has_attribute(name)) {
        Some(name) => Err(format!("`{name}` is not supported; draw the result in plain coordinates")),
        None => Ok(()),
    }
}
