//! Reads the valley from `maps/valley.tmx`. `docs/modding.md` says what its layers and objects mean.

use crate::{Placed, SURFACE, Terrain, Valley};
use glam::{IVec2, Vec2};
use kosa_core::assets::{Assets, Fault, Faults};
use kosa_core::space::{Area, Position, TILE, Tile};
use std::io::{self, Cursor};
use std::path::{Component, Path};
use tiled::{LayerType, ObjectShape, PropertyValue};
use zetev_content::{Content, Fixture};

const FILE: &str = "maps/valley.tmx";
const LONGEST_SIDE_TILES: u32 = 512;

impl Valley {
    pub fn load(assets: &Assets, content: &Content) -> Result<Self, Faults> {
        let text = assets.text(FILE)?;
        let map = tiled::Loader::with_reader(AssetFiles(assets)).load_tmx_map(FILE).map_err(|error| {
            let cause =
                std::error::Error::source(&error).map(|cause| format!(" ({cause})")).unwrap_or_default();
            Fault::new(FILE, format!("{error}{cause}"))
        })?;
        let is_square_grid = map.orientation == tiled::Orientation::Orthogonal
            && [map.tile_width, map.tile_height] == [TILE as u32; 2];
        if !is_square_grid
            || map.infinite()
            || ![map.width, map.height].iter().all(|side| (1..=LONGEST_SIDE_TILES).contains(side))
        {
            let rule = format!(
                "the valley must be orthogonal, with 32×32 tiles, at most {LONGEST_SIDE_TILES} a side"
            );
            return Err(Fault::new(FILE, rule).at_text(&text, "<map").into());
        }
        let origin = Tile::new(SURFACE, IVec2::ZERO);
        let area = Area::spanning(origin, origin.offset(IVec2::new(map.width as i32, map.height as i32) - 1));
        let count = area.tiles().count();
        let mut reader = Reader {
            content,
            text,
            area,
            terrain: vec![Terrain::Grass; count],
            walls: vec![false; count],
            props: Vec::new(),
            workers: Vec::new(),
            kai: None,
            plot: None,
            homestead: None,
            faults: Faults::default(),
        };
        map.layers().for_each(|layer| reader.layer(layer));
        reader.finish()
    }
}

/// Lets a map refer to tilesets and templates among the assets, and nowhere else.
struct AssetFiles<'a>(&'a Assets);

impl tiled::ResourceReader for AssetFiles<'_> {
    type Resource = Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let mut names = Vec::new();
        for component in path.components() {
            match component {
                Component::Normal(name) => names.push(name.to_string_lossy()),
                Component::ParentDir => drop(names.pop()),
                _ => {}
            }
        }
        self.0.text(&names.join("/")).map(Cursor::new).map_err(io::Error::other)
    }
}

struct Reader<'a> {
    content: &'a Content,
    text: String,
    area: Area,
    terrain: Vec<Terrain>,
    walls: Vec<bool>,
    props: Vec<Placed>,
    workers: Vec<Position>,
    kai: Option<Position>,
    plot: Option<Area>,
    homestead: Option<Area>,
    faults: Faults,
}

impl Reader<'_> {
    fn layer(&mut self, layer: tiled::Layer) {
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| self.layer(layer)),
            LayerType::Objects(objects) => objects.objects().for_each(|object| self.object(&object)),
            LayerType::Tiles(tiles) => {
                for (index, tile) in self.area.tiles().enumerate() {
                    let Some(painted) = tiles.get_tile(tile.x, tile.y) else { continue };
                    if layer.name.eq_ignore_ascii_case("Collision") {
                        self.walls[index] = true;
                    } else if let Some(terrain) = self.terrain_of(&painted, &layer.name) {
                        self.terrain[index] = terrain;
                    }
                }
            }
            LayerType::Image(_) => {}
        }
    }

    fn terrain_of(&mut self, painted: &tiled::LayerTile, layer: &str) -> Option<Terrain> {
        match painted
            .get_tile()
            .map(|tile| tile.user_type.clone())
            .unwrap_or_default()
            .to_lowercase()
            .as_str()
        {
            "grass" => Some(Terrain::Grass),
            "woods" => Some(Terrain::Woods),
            "dirt" => Some(Terrain::Dirt),
            "water" => Some(Terrain::Water),
            _ => {
                let complaint =
                    format!("the class of tile {} must be grass, woods, dirt or water", painted.id());
                self.faults
                    .add(Fault::new(FILE, complaint).at_text(&self.text, &format!("name=\"{layer}\"")));
                None
            }
        }
    }

    fn object(&mut self, object: &tiled::Object) {
        let point = Vec2::new(object.x, object.y);
        let at = self.area.first.corner().moved(point);
        let class = if object.user_type.is_empty() { &object.name } else { &object.user_type }.to_lowercase();
        if !point.is_finite() || point.abs().max_element() > LONGEST_SIDE_TILES as f32 * TILE * 2.0 {
            return self.complain(object, "it lies far outside the map");
        }
        match class.as_str() {
            "kai" => self.kai = Some(at),
            "zombie_worker" => self.workers.push(at),
            "plot" => self.plot = self.tiles_under(object, at),
            "homestead" => self.homestead = self.tiles_under(object, at),
            name => {
                let Some(prop) = self.content.find(name) else {
                    return self.complain(object, &format!("there is no prop `{name}`"));
                };
                let number = |name| match object.properties.get(name) {
                    Some(PropertyValue::FloatValue(number)) => Some(*number),
                    Some(PropertyValue::IntValue(number)) => Some(*number as f32),
                    _ => None,
                };
                let (scale, lift) = (number("scale").unwrap_or(1.0), number("lift").unwrap_or(0.0));
                if !(0.1..=1.5).contains(&scale) || !(0.0..=128.0).contains(&lift) {
                    return self
                        .complain(object, "`scale` must be from 0.1 to 1.5, and `lift` from 0 to 128");
                }
                let mirrored = object.properties.get("mirrored") == Some(&PropertyValue::BoolValue(true));
                self.props.push(Placed { prop, at, scale, mirrored, lift });
            }
        }
    }

    fn tiles_under(&mut self, object: &tiled::Object, corner: Position) -> Option<Area> {
        let ObjectShape::Rect { width, height } = object.shape else { return None };
        let [first, last] =
            [Vec2::ZERO, Vec2::new(width, height) - TILE].map(|by| corner.moved(by + TILE / 2.0).tile());
        Some(Area::spanning(first, last)).filter(|_| self.area.contains(first) && self.area.contains(last))
    }

    fn complain(&mut self, object: &tiled::Object, complaint: &str) {
        let fault = Fault::new(FILE, format!("object {}: {complaint}", object.id()));
        self.faults.add(fault.at_text(&self.text, &format!("<object id=\"{}\"", object.id())));
    }

    fn finish(self) -> Result<Valley, Faults> {
        let Self { content, area, terrain, walls, props, workers, kai, plot, homestead, mut faults, .. } =
            self;
        let missing = |what: &str| Fault::new(FILE, format!("the map needs {what}"));
        let kai = faults.check(kai.ok_or_else(|| missing("an object of class `kai`")));
        let plot = faults.check(plot.ok_or_else(|| missing("a rectangle of class `plot`, within its edges")));
        let [tent, cart, campfire] = Fixture::ALL.map(|fixture| {
            let placed = props.iter().find(|placed| content.props[placed.prop].fixture == Some(fixture));
            faults.check(placed.copied().ok_or_else(|| missing(&format!("a {}", fixture.name()))))
        });
        let assemble = || {
            let (plot, fixtures) = (plot?, [tent?, cart?, campfire?]);
            Some(Valley {
                plot,
                homestead: homestead.unwrap_or(plot),
                kai: kai?,
                workers,
                area,
                terrain,
                walls,
                props,
                fixtures,
            })
        };
        faults.or_value(assemble())
    }
}
