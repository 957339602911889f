//! Reads the valley from the maps under `maps/`. `docs/modding.md` says what their layers and objects mean.

use crate::{Placed, SURFACE, Terrain, Valley};
use glam::{IVec2, Vec2};
use kosa_core::assets::{Assets, Fault, Faults};
use kosa_core::space::{Area, Position, TILE, Tile};
use std::io::{self, Cursor};
use std::path::{Component, Path};
use tiled::{LayerType, ObjectShape, PropertyValue};
use zetev_content::{Content, Fixture, Id, Kind, Place, Prop};

const FOLDER: &str = "maps/";
/// The classes of the rectangles that the maps must have.
const AREAS: [&str; 5] = ["plot", "homestead", "yard", "woodlot", "quarry"];
const LONGEST_SIDE_TILES: u32 = 512;
/// How far from the origin a map or an object may lie, in tiles.
const FURTHEST_TILE: i32 = 1024;

impl Valley {
    pub fn load(assets: &Assets, content: &Content) -> Result<Self, Faults> {
        let mut faults = Faults::default();
        let sheets: Vec<_> = assets
            .list(FOLDER, ".tmx")
            .filter_map(|(_, file)| faults.check(Sheet::open(assets, file)))
            .collect();
        let corners = sheets.iter().flat_map(|sheet| [sheet.area.first.xy(), sheet.area.last.xy()]);
        let [first, last] = [IVec2::min, IVec2::max]
            .map(|pick| Tile::new(SURFACE, corners.clone().reduce(pick).unwrap_or_default()));
        let area = Area::spanning(first, last);
        let count = area.tiles().count();
        let valley = Valley {
            area,
            terrain: vec![Terrain::Woods; count],
            walls: vec![false; count],
            ..Valley::default()
        };

        let mut survey =
            Survey { content, valley, kai: None, areas: [None; AREAS.len()], places: Vec::new(), faults };
        let are_all_open = survey.faults.0.is_empty();
        for sheet in &sheets {
            sheet.map.layers().for_each(|layer| survey.layer(sheet, layer));
        }
        if are_all_open { survey.finish() } else { Err(survey.faults) }
    }
}

/// One map, and the tiles of the world that it covers.
struct Sheet<'a> {
    file: &'a str,
    text: String,
    map: tiled::Map,
    area: Area,
}

impl<'a> Sheet<'a> {
    fn open(assets: &Assets, file: &'a str) -> Result<Self, Fault> {
        let text = assets.text(file)?;
        let map = tiled::Loader::with_reader(AssetFiles(assets)).load_tmx_map(file).map_err(|error| {
            let cause =
                std::error::Error::source(&error).map(|cause| format!(" ({cause})")).unwrap_or_default();
            Fault::new(file, format!("{error}{cause}"))
        })?;
        let refuse = |rule: String| Err(Fault::new(file, rule).at_text(&text, "<map"));
        let is_square_grid = map.orientation == tiled::Orientation::Orthogonal
            && [map.tile_width, map.tile_height] == [TILE as u32; 2];
        if !is_square_grid
            || map.infinite()
            || ![map.width, map.height].iter().all(|side| (1..=LONGEST_SIDE_TILES).contains(side))
        {
            return refuse(format!(
                "a map must be orthogonal, with 32×32 tiles, at most {LONGEST_SIDE_TILES} a side"
            ));
        }
        let [Some(x), Some(y)] = ["x", "y"].map(|name| match map.properties.get(name) {
            None => Some(0),
            Some(PropertyValue::IntValue(tile)) => {
                (-FURTHEST_TILE..=FURTHEST_TILE).contains(tile).then_some(*tile)
            }
            Some(_) => None,
        }) else {
            return refuse(format!(
                "the map's `x` and `y` must be whole numbers within {FURTHEST_TILE} of 0"
            ));
        };
        let first = Tile::new(SURFACE, IVec2::new(x, y));
        let area = Area::spanning(first, first.offset(IVec2::new(map.width as i32, map.height as i32) - 1));
        Ok(Self { file, text, map, area })
    }

    fn fault(&self, near: &str, message: String) -> Fault {
        Fault::new(self.file, message).at_text(&self.text, near)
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

/// What the maps have shown so far.
struct Survey<'a> {
    content: &'a Content,
    valley: Valley,
    kai: Option<Position>,
    areas: [Option<Area>; AREAS.len()],
    places: Vec<(Id<Place>, Position)>,
    faults: Faults,
}

impl Survey<'_> {
    fn layer(&mut self, sheet: &Sheet, layer: tiled::Layer) {
        match layer.layer_type() {
            LayerType::Group(group) => group.layers().for_each(|layer| self.layer(sheet, layer)),
            LayerType::Objects(objects) => {
                for object in objects.objects() {
                    let near = format!("<object id=\"{}\"", object.id());
                    let read = self
                        .object(sheet, &object)
                        .map_err(|cause| sheet.fault(&near, format!("object {}: {cause}", object.id())));
                    self.faults.check(read);
                }
            }
            LayerType::Tiles(tiles) => {
                for tile in sheet.area.tiles() {
                    let on_map = tile.xy() - sheet.area.first.xy();
                    let (Some(painted), Some(index)) =
                        (tiles.get_tile(on_map.x, on_map.y), self.valley.area.index_of(tile))
                    else {
                        continue;
                    };
                    if layer.name.eq_ignore_ascii_case("Collision") {
                        self.valley.walls[index] = true;
                    } else if let Some(terrain) = terrain_of(&painted) {
                        self.valley.terrain[index] = terrain;
                    } else {
                        let complaint =
                            format!("the class of tile {} must be grass, woods, dirt or water", painted.id());
                        self.faults.add(sheet.fault(&format!("name=\"{}\"", layer.name), complaint));
                    }
                }
            }
            LayerType::Image(_) => {}
        }
    }

    fn object(&mut self, sheet: &Sheet, object: &tiled::Object) -> Result<(), String> {
        let point = Vec2::new(object.x, object.y);
        if !point.is_finite() || point.abs().max_element() > FURTHEST_TILE as f32 * TILE {
            return Err("it lies far outside the map".into());
        }
        let at = sheet.area.first.corner().moved(point);
        let class = if object.user_type.is_empty() { &object.name } else { &object.user_type }.to_lowercase();
        match class.as_str() {
            "kai" => self.kai = Some(at),
            "zombie_worker" => self.valley.workers.push(at),
            "zombie_stray" => self.valley.strays.push(at),
            class if let Some(index) = AREAS.iter().position(|area| *area == class) => {
                self.areas[index] = tiles_under(object, at, sheet.area)
            }
            "place" => self.places.push((self.find(&object.name)?, at)),
            "character" => {
                let character = self.find(&object.name)?;
                self.valley.characters.push((character, at));
            }
            prop => {
                let placed = placed(self.find(prop)?, at, object)?;
                self.valley.props.push(placed);
                self.valley
                    .fixtures
                    .extend(self.content.props[placed.prop].fixture.map(|fixture| (fixture, placed)));
            }
        }
        Ok(())
    }

    fn find<T: Kind>(&self, name: &str) -> Result<Id<T>, String> {
        self.content.find(name).ok_or_else(|| format!("there is no {} `{name}`", T::NOUN))
    }

    fn finish(self) -> Result<Valley, Faults> {
        let Self { content, valley, kai, areas, places, mut faults } = self;
        let missing = |what: &str| Fault::new(FOLDER, format!("the maps need {what}"));
        let kai = faults.check(kai.ok_or_else(|| missing("an object of class `kai`")));
        let [plot, homestead, yard, woodlot, quarry] = std::array::from_fn(|index| {
            let lack = || missing(&format!("a rectangle of class `{}`, within a map's edges", AREAS[index]));
            faults.check(areas[index].ok_or_else(lack)).unwrap_or_default()
        });
        let field_foot = Tile { x: yard.centre().tile().x, y: yard.first.y - 1, ..yard.first };
        if field_foot.y >= plot.first.y || (field_foot.xy() - plot.first.xy()).abs().max_element() > 32 {
            faults.add(missing("the `yard` to begin north of the `plot`, and within 32 tiles of it"));
        }
        for fixture in
            Fixture::ALL.into_iter().filter(|kind| valley.fixtures.iter().all(|(other, _)| other != kind))
        {
            faults.add(missing(&format!("a {}", fixture.name())));
        }
        let locate = |(id, _)| {
            let found = places.iter().find(|(other, _)| *other == id).map(|(_, at)| *at);
            faults.check(
                found.ok_or_else(|| missing(&format!("a `place` named `{}`", content.places.name(id)))),
            )
        };
        let places = content.places.iter().filter_map(locate).collect();
        faults.or_value(kai.map(|kai| Valley {
            kai,
            plot,
            homestead,
            field_foot,
            woodlot,
            quarry,
            places,
            ..valley
        }))
    }
}

fn terrain_of(painted: &tiled::LayerTile) -> Option<Terrain> {
    match painted.get_tile()?.user_type.to_lowercase().as_str() {
        "grass" => Some(Terrain::Grass),
        "woods" => Some(Terrain::Woods),
        "dirt" => Some(Terrain::Dirt),
        "water" => Some(Terrain::Water),
        _ => None,
    }
}

fn placed(prop: Id<Prop>, at: Position, object: &tiled::Object) -> Result<Placed, String> {
    let number = |name| match object.properties.get(name) {
        Some(PropertyValue::FloatValue(number)) => Some(*number),
        Some(PropertyValue::IntValue(number)) => Some(*number as f32),
        _ => None,
    };
    let (scale, lift) = (number("scale").unwrap_or(1.0), number("lift").unwrap_or(0.0));
    if !(0.1..=1.5).contains(&scale) || !(0.0..=128.0).contains(&lift) {
        return Err("`scale` must be from 0.1 to 1.5, and `lift` from 0 to 128".into());
    }
    let mirrored = object.properties.get("mirrored") == Some(&PropertyValue::BoolValue(true));
    Ok(Placed { prop, at, scale, mirrored, lift, is_wild: false })
}

fn tiles_under(object: &tiled::Object, corner: Position, map: Area) -> Option<Area> {
    let ObjectShape::Rect { width, height } = object.shape else { return None };
    let [first, last] =
        [Vec2::ZERO, Vec2::new(width, height) - TILE].map(|by| corner.moved(by + TILE / 2.0).tile());
    Some(Area::spanning(first, last)).filter(|_| map.contains(first) && map.contains(last))
}
