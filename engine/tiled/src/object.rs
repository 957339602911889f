//! Objects, and the templates that they are made from.

use crate::cell::Numbering;
use crate::map::Draft;
use crate::xml::{Attribute, Element};
use crate::{Cell, Properties, Reader, Tileset};
use glam::Vec2;
use kosa_core::assets::Fault;
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// 0 in a map too old to number its objects.
    pub id: u32,
    pub line: u32,
    pub name: String,
    /// Its own, its template's, or its tile's.
    pub class: String,
    /// Within its layer. It is the top left of a shape, and the [anchor](Tileset::anchor) of a tile.
    pub at: Vec2,
    pub size: Vec2,
    /// Clockwise, about `at`.
    pub rotation_degrees: f32,
    pub is_visible: bool,
    pub opacity: f32,
    pub shape: Shape,
    /// The tile that it shows.
    pub cell: Option<Cell>,
    /// Over its template's, which are over its tile's.
    pub properties: Properties,
}

/// Points are measured from the object's position.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Rectangle,
    Ellipse,
    Capsule,
    Point,
    Polygon(Vec<Vec2>),
    Polyline(Vec<Vec2>),
    Text(String),
}

impl Object {
    pub(crate) fn read(element: Element, draft: &mut Draft) -> Result<Self, Fault> {
        let base = match element.text("template") {
            Some(name) => draft.reader.template(element, name)?.instance(&mut draft.tilesets),
            None => Self::blank(),
        };
        let object = base.changed_by(element, &draft.numbering)?;
        Ok(match object.cell {
            Some(cell) => object.showing(&draft.tilesets[cell.tileset], cell.id),
            None => object,
        })
    }

    fn blank() -> Self {
        Self {
            id: 0,
            line: 0,
            name: String::new(),
            class: String::new(),
            at: Vec2::ZERO,
            size: Vec2::ZERO,
            rotation_degrees: 0.0,
            is_visible: true,
            opacity: 1.0,
            shape: Shape::Rectangle,
            cell: None,
            properties: Properties::default(),
        }
    }

    /// With all that `element` says in place of its own.
    fn changed_by(self, element: Element, numbering: &Numbering) -> Result<Self, Fault> {
        let gid = element.or("gid", 0)?;
        numbering.check(&[gid], element)?;
        Ok(Self {
            id: element.or("id", 0)?,
            line: element.line(),
            name: element.text("name").map_or(self.name, String::from),
            class: element.class().map_or(self.class, String::from),
            at: element.point(["x", "y"], Vec2::ZERO)?,
            size: element.point(["width", "height"], self.size)?,
            rotation_degrees: element.or("rotation", self.rotation_degrees)?,
            is_visible: element.or("visible", self.is_visible)?,
            opacity: element.or("opacity", self.opacity)?.clamp(0.0, 1.0),
            shape: Shape::of(element)?.unwrap_or(self.shape),
            cell: numbering.cell(gid).or(self.cell),
            properties: Properties::of(element)?.over(&self.properties),
        })
    }

    /// Takes from its tile what nothing else has given it.
    fn showing(mut self, tileset: &Tileset, id: u32) -> Self {
        let natural = tileset.size_of(id).unwrap_or_default().as_vec2();
        self.size = Vec2::select(self.size.cmpeq(Vec2::ZERO), natural, self.size);
        if let Some(tile) = tileset.tiles.get(&id) {
            self.properties = self.properties.over(&tile.properties);
            if self.class.is_empty() {
                self.class.clone_from(&tile.class);
            }
        }
        self
    }
}

impl Shape {
    fn of(object: Element) -> Result<Option<Self>, Fault> {
        let points = |element: Element| element.or("points", Points(Vec::new())).map(|points| points.0);
        for element in object.children() {
            return Ok(Some(match element.tag() {
                "ellipse" => Self::Ellipse,
                "capsule" => Self::Capsule,
                "point" => Self::Point,
                "polygon" => Self::Polygon(points(element)?),
                "polyline" => Self::Polyline(points(element)?),
                "text" => Self::Text(element.content().into()),
                _ => continue,
            }));
        }
        Ok(None)
    }
}

struct Points(Vec<Vec2>);

impl Attribute for Points {
    const EXPECTED: &str = "pairs of numbers such as `0,0 32,16`";
    fn parse(text: &str) -> Option<Self> {
        let point = |pair: &str| {
            let (x, y) = pair.split_once(',')?;
            Some(Vec2::new(f32::parse(x)?, f32::parse(y)?))
        };
        text.split_ascii_whitespace().map(point).collect::<Option<_>>().map(Self)
    }
}

pub(crate) struct Template {
    object: Object,
    /// Its own, which its object's cell counts in.
    tilesets: Vec<Arc<Tileset>>,
}

impl Template {
    pub(crate) fn read(root: Element, reader: &mut Reader) -> Result<Self, Fault> {
        let element = root.child("object").ok_or_else(|| root.fault("this template has no <object>"))?;
        if let Some(other) = element.text("template") {
            return Err(element.fault(format!("a template cannot be made from a template (`{other}`)")));
        }
        let (numbering, tilesets) = reader.tilesets_of(root)?;
        Ok(Self { object: Object::blank().changed_by(element, &numbering)?, tilesets })
    }

    /// Its object, for a map that has `tilesets`. They gain the object's, if they lack it.
    fn instance(&self, tilesets: &mut Vec<Arc<Tileset>>) -> Object {
        let mut object = self.object.clone();
        if let Some(cell) = &mut object.cell {
            let ours = &self.tilesets[cell.tileset];
            cell.tileset =
                tilesets.iter().position(|theirs| Arc::ptr_eq(ours, theirs)).unwrap_or_else(|| {
                    tilesets.push(Arc::clone(ours));
                    tilesets.len() - 1
                });
        }
        object
    }
}
