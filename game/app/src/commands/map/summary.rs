//! What a map holds, as JSON and as text.

use kosa_tiled::{Image, Layer, LayerKind, Map, Object, Pixels, Properties, Shape, Tileset, Value};
use serde::Serialize;
use serde_json::json;
use std::fmt::{self, Display};

#[derive(Serialize)]
pub(super) struct Summary<'a> {
    file: &'a str,
    width: u32,
    height: u32,
    tile_width: u32,
    tile_height: u32,
    infinite: bool,
    /// In all layers, as is `objects`.
    tiles: usize,
    objects: usize,
    properties: serde_json::Value,
    tilesets: Vec<TilesetSummary<'a>>,
    layers: Vec<LayerSummary<'a>>,
}

#[derive(Serialize)]
struct TilesetSummary<'a> {
    name: &'a str,
    tile_width: u32,
    tile_height: u32,
    image: Option<&'a str>,
}

#[derive(Serialize)]
struct LayerSummary<'a> {
    name: &'a str,
    kind: &'static str,
    visible: bool,
    opacity: f32,
    offset: [f32; 2],
    tiles: usize,
    objects: Vec<ObjectSummary<'a>>,
    image: Option<&'a str>,
    properties: serde_json::Value,
}

#[derive(Serialize)]
struct ObjectSummary<'a> {
    id: u32,
    name: &'a str,
    class: &'a str,
    shape: &'static str,
    x: f32,
    y: f32,
    width: f32,
    height: f32,
    rotation: f32,
    properties: serde_json::Value,
}

impl<'a> Summary<'a> {
    pub(super) fn of(file: &'a str, map: &'a Map) -> Self {
        let layers: Vec<_> = map.layers.iter().map(LayerSummary::of).collect();
        Self {
            file,
            width: map.size.x,
            height: map.size.y,
            tile_width: map.tile_size.x,
            tile_height: map.tile_size.y,
            infinite: map.is_infinite,
            tiles: layers.iter().map(|layer| layer.tiles).sum(),
            objects: layers.iter().map(|layer| layer.objects.len()).sum(),
            properties: properties(&map.properties),
            tilesets: map.tilesets.iter().map(|tileset| TilesetSummary::of(tileset)).collect(),
            layers,
        }
    }
}

impl<'a> TilesetSummary<'a> {
    fn of(Tileset { name, tile_size, sheet, .. }: &'a Tileset) -> Self {
        Self { name, tile_width: tile_size.x, tile_height: tile_size.y, image: sheet.as_ref().map(source) }
    }
}

impl<'a> LayerSummary<'a> {
    fn of(layer: &'a Layer) -> Self {
        let (kind, tiles, objects, image) = match &layer.kind {
            LayerKind::Tiles(tiles) => ("tiles", tiles.cells().count(), &[][..], None),
            LayerKind::Objects(objects) => ("objects", 0, &objects[..], None),
            LayerKind::Image(backdrop) => ("image", 0, &[][..], backdrop.image.as_ref()),
        };
        Self {
            name: &layer.name,
            kind,
            visible: layer.is_visible,
            opacity: layer.opacity,
            offset: layer.offset.into(),
            tiles,
            objects: objects.iter().map(ObjectSummary::of).collect(),
            image: image.map(source),
            properties: properties(&layer.properties),
        }
    }
}

impl<'a> ObjectSummary<'a> {
    fn of(object: &'a Object) -> Self {
        Self {
            id: object.id,
            name: &object.name,
            class: &object.class,
            shape: match object.shape {
                _ if object.cell.is_some() => "tile",
                Shape::Rectangle => "rectangle",
                Shape::Ellipse => "ellipse",
                Shape::Capsule => "capsule",
                Shape::Point => "point",
                Shape::Polygon(_) => "polygon",
                Shape::Polyline(_) => "polyline",
                Shape::Text(_) => "text",
            },
            x: object.at.x,
            y: object.at.y,
            width: object.size.x,
            height: object.size.y,
            rotation: object.rotation_degrees,
            properties: properties(&object.properties),
        }
    }
}

fn source(image: &Image) -> &str {
    match &image.pixels {
        Pixels::File(path) => path,
        Pixels::Embedded(_) => "(embedded)",
    }
}

fn properties(properties: &Properties) -> serde_json::Value {
    properties.iter().map(|(name, it)| (name, value(it))).collect()
}

fn value(property: &Value) -> serde_json::Value {
    match property {
        Value::Bool(truth) => json!(truth),
        Value::Int(number) => json!(number),
        // By way of its digits, or 0.1 would widen to 0.10000000149.
        Value::Float(number) => json!(number.to_string().parse::<f64>().ok()),
        Value::Text(text) | Value::File(text) => json!(text),
        Value::Colour(colour) => {
            json!(colour.map(|colour| format!("#{:08x}", u32::from_be_bytes(colour.0).rotate_right(8))))
        }
        Value::Object(id) => json!(id),
        Value::Class(members) => properties(members),
        Value::List(items) => items.iter().map(value).collect(),
    }
}

impl Display for Summary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { file, width, height, tile_width, tile_height, .. } = self;
        let extent = if self.infinite { "infinite, with".into() } else { format!("{width}×{height}") };
        write!(f, "{file}: {extent} tiles of {tile_width}×{tile_height}")?;
        for TilesetSummary { name, tile_width, tile_height, image } in &self.tilesets {
            write!(f, "\ntileset {name:?}: {tile_width}×{tile_height}, {}", image.unwrap_or("a collection"))?;
        }
        self.layers.iter().try_for_each(|layer| write!(f, "\n{layer}"))
    }
}

impl Display for LayerSummary<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "layer {:?}{}: ", self.name, if self.visible { "" } else { " (hidden)" })?;
        match (self.image, self.tiles + self.objects.len()) {
            (Some(image), _) => write!(f, "{image}")?,
            (None, 0) => write!(f, "empty")?,
            (None, count) => write!(f, "{} ({count})", self.kind)?,
        }
        for ObjectSummary { id, name, class, shape, x, y, width, height, .. } in &self.objects {
            write!(f, "\n  {shape} {id} {name:?} of class {class:?}: {width}×{height} at {x}, {y}")?;
        }
        Ok(())
    }
}
