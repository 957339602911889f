//! What a map says of an image. Decoding it is left to whoever draws.

use crate::encoding;
use crate::xml::Element;
use glam::UVec2;
use kosa_core::assets::Fault;
use kosa_core::draw::Colour;
use std::fmt::Display;

#[derive(Clone, Debug)]
pub struct Image {
    pub pixels: Pixels,
    /// As it was when the map was saved. Tiled goes by the image itself.
    pub size: Option<UVec2>,
    /// The colour that stands for transparency.
    pub colour_key: Option<Colour>,
    /// Where it is named, with no message yet.
    named_at: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pixels {
    /// A path like those that the reader opens.
    File(String),
    /// The bytes of an image file.
    Embedded(Vec<u8>),
}

impl Image {
    /// Points at the line that names it.
    pub fn fault(&self, message: impl Display) -> Fault {
        Fault { message: message.to_string(), ..self.named_at.clone() }
    }

    pub(crate) fn of(owner: Element) -> Result<Option<Self>, Fault> {
        let Some(image) = owner.child("image") else { return Ok(None) };
        let pixels = match (image.text("source"), image.child("data")) {
            (Some(source), _) => Pixels::File(image.locate(source)),
            (None, Some(data)) => Pixels::Embedded(encoding::base64(data)?),
            (None, None) => return Ok(None),
        };
        Ok(Some(Self {
            pixels,
            size: Some(image.size(["width", "height"], UVec2::ZERO)?).filter(|size| size.min_element() > 0),
            colour_key: image.get("trans")?,
            named_at: image.fault(""),
        }))
    }
}
