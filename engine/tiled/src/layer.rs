//! Layers, taken out of their groups.

use crate::map::Draft;
use crate::xml::Element;
use crate::{Image, Object, Properties, Tiles};
use glam::{BVec2, Vec2, Vec4};
use kosa_core::assets::Fault;
use kosa_core::draw::Colour;

/// Its offset, visibility, opacity and tint include those of the groups that it was in.
#[derive(Clone, Debug)]
pub struct Layer {
    pub name: String,
    pub class: String,
    pub line: u32,
    pub offset: Vec2,
    pub is_visible: bool,
    pub opacity: f32,
    pub tint: Colour,
    /// Whether its objects are drawn in the order of their `y`, and not as they are listed.
    pub is_top_down: bool,
    pub properties: Properties,
    pub kind: LayerKind,
}

#[derive(Clone, Debug)]
pub enum LayerKind {
    Tiles(Tiles),
    Objects(Vec<Object>),
    Image(Backdrop),
}

#[derive(Clone, Debug)]
pub struct Backdrop {
    pub image: Option<Image>,
    pub repeats: BVec2,
}

/// What a group hands down.
#[derive(Clone, Copy)]
struct Look {
    offset: Vec2,
    is_visible: bool,
    opacity: f32,
    tint: Vec4,
}

impl Look {
    const PLAIN: Self = Self { offset: Vec2::ZERO, is_visible: true, opacity: 1.0, tint: Vec4::ONE };

    fn of_member(self, element: Element) -> Result<Self, Fault> {
        // An image layer had a position before layers had offsets.
        let position =
            if element.tag() == "imagelayer" { element.point(["x", "y"], Vec2::ZERO)? } else { Vec2::ZERO };
        // Tiled takes a tint without its `#` for none, though a colour key needs no `#`.
        let has_tint = element.text("tintcolor").is_some_and(|tint| tint.starts_with('#'));
        let tint = if has_tint { element.need("tintcolor")? } else { Colour::WHITE };
        Ok(Self {
            offset: self.offset + element.point(["offsetx", "offsety"], position)?,
            is_visible: self.is_visible & element.or("visible", true)?,
            opacity: self.opacity * element.or("opacity", 1.0_f32)?.clamp(0.0, 1.0),
            tint: self.tint * tint.rgba(),
        })
    }
}

/// From the back to the front.
pub(crate) fn read_all(map: Element, draft: &mut Draft) -> Result<Vec<Layer>, Fault> {
    let mut layers = Vec::new();
    read_group(map, Look::PLAIN, draft, &mut layers)?;
    Ok(layers)
}

fn read_group(group: Element, look: Look, draft: &mut Draft, layers: &mut Vec<Layer>) -> Result<(), Fault> {
    group.check_depth()?;
    for element in group.children() {
        let kind = match element.tag() {
            "layer" => LayerKind::Tiles(Tiles::read(element, draft)?),
            "objectgroup" => LayerKind::Objects(
                element.all("object").map(|object| Object::read(object, draft)).collect::<Result<_, _>>()?,
            ),
            "imagelayer" => LayerKind::Image(Backdrop {
                image: Image::of(element)?,
                repeats: BVec2::new(element.or("repeatx", false)?, element.or("repeaty", false)?),
            }),
            "group" => {
                read_group(element, look.of_member(element)?, draft, layers)?;
                continue;
            }
            _ => continue,
        };
        let Look { offset, is_visible, opacity, tint } = look.of_member(element)?;
        layers.push(Layer {
            name: element.text("name").unwrap_or_default().into(),
            class: element.class().unwrap_or_default().into(),
            line: element.line(),
            offset,
            is_visible,
            opacity,
            tint: Colour((tint * 255.0).round().to_array().map(|channel| channel as u8)),
            is_top_down: element.text("draworder") != Some("index"),
            properties: Properties::of(element)?,
            kind,
        });
    }
    Ok(())
}
