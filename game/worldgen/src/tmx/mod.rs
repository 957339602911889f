//! Reads the maps under `maps/`. `docs/modding.md` says what their layers and objects mean.

mod objects;
mod sheet;

use crate::{Door, Maps, Rounds, roads};
use kosa_core::assets::{Assets, Fault, Faults};
use kosa_core::space::{Area, Position, Tile};
use kosa_tiled::{LayerKind, Reader};
use zetev_content::{Content, Fixture, Id, Place};

const FOLDER: &str = "maps/";
/// The classes of the rectangles that the maps must have.
const AREAS: [&str; 5] = ["plot", "homestead", "yard", "woodlot", "quarry"];

impl Maps {
    pub fn load(assets: &Assets, content: &Content) -> Result<Self, Faults> {
        let files = |path: &str| assets.bytes(path).map(<[u8]>::to_vec);
        let mut reader = Reader::new(&files);
        let mut tally = Tally::new(content);
        let mut are_all_open = true;
        for (_, file) in assets.list(FOLDER, ".tmx") {
            let opened = reader.map(file).and_then(|map| Ok((sheet::lay(&map, file, content)?, map)));
            let Some(((mut sheet, origin), map)) = tally.faults.check(opened) else {
                are_all_open = false;
                continue;
            };
            for layer in &map.layers {
                let LayerKind::Objects(objects) = &layer.kind else { continue };
                for object in objects {
                    let place = Fault::new(file, "").on_line(object.line);
                    let read = tally.object(object, &map, origin.moved(layer.offset), &mut sheet, &place);
                    let fault = |cause| Fault { message: format!("object {}: {cause}", object.id), ..place };
                    tally.faults.check(read.map_err(fault));
                }
            }
            tally.maps.sheets.push(sheet);
        }
        if are_all_open { tally.finish() } else { Err(tally.faults) }
    }
}

/// What the maps have shown so far.
struct Tally<'a> {
    content: &'a Content,
    maps: Maps,
    kai: Option<Position>,
    areas: [Option<Area>; AREAS.len()],
    places: Vec<(Id<Place>, Position)>,
    /// Each with its name, and where it is written.
    doors: Vec<(String, Position, Fault)>,
    faults: Faults,
}

impl<'a> Tally<'a> {
    fn new(content: &'a Content) -> Self {
        let (maps, kai, areas, places, doors, faults) = Default::default();
        Self { content, maps, kai, areas, places, doors, faults }
    }

    fn finish(self) -> Result<Maps, Faults> {
        let Self { content, mut maps, kai, areas, places, doors, mut faults } = self;
        let missing = |what: &str| Fault::new(FOLDER, format!("the maps need {what}"));
        maps.kai = faults.check(kai.ok_or_else(|| missing("an object of class `kai`"))).unwrap_or_default();
        let [plot, homestead, yard, woodlot, quarry] = std::array::from_fn(|index| {
            let lack = || missing(&format!("a rectangle of class `{}`, within a map's edges", AREAS[index]));
            faults.check(areas[index].ok_or_else(lack)).unwrap_or_default()
        });
        let field_foot = Tile { x: yard.centre().tile().x, y: yard.first.y - 1, ..yard.first };
        if field_foot.y >= plot.first.y || (field_foot.xy() - plot.first.xy()).abs().max_element() > 32 {
            faults.add(missing("the `yard` to begin north of the `plot`, and within 32 tiles of it"));
        }
        for fixture in
            Fixture::ALL.into_iter().filter(|kind| maps.fixtures.iter().all(|(other, _)| other != kind))
        {
            faults.add(missing(&format!("a {}", fixture.name())));
        }
        let locate = |(id, _)| {
            let found = places.iter().rfind(|(other, _)| *other == id).map(|(_, at)| *at);
            faults.check(
                found.ok_or_else(|| missing(&format!("a `place` named `{}`", content.places.name(id)))),
            )
        };
        maps.places = content.places.iter().filter_map(locate).collect();
        for (index, (name, at, place)) in doors.iter().enumerate() {
            let mut others =
                doors.iter().enumerate().filter(|(other, door)| *other != index && door.0 == *name);
            match (others.next(), others.next()) {
                (Some((_, (_, to, _))), None) => maps.doors.push(Door { at: *at, to: *to }),
                _ => faults.add(Fault {
                    message: format!("there must be just two doors named `{name}`"),
                    ..place.clone()
                }),
            }
        }
        maps = Maps { plot, homestead, field_foot, woodlot, quarry, ..maps };
        if faults.0.is_empty() {
            match Rounds::plan(&maps, content) {
                Ok(rounds) => maps.rounds = rounds,
                Err(causes) => causes.into_iter().for_each(|cause| faults.add(Fault::new(FOLDER, cause))),
            }
            let planned = roads::plan(&maps, content).map_err(|cause| Fault::new("data/country.ron", cause));
            maps.roads = faults.check(planned).unwrap_or_default();
        }
        faults.or_value(Some(maps))
    }
}
