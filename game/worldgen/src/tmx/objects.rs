//! What each class of object means.

use super::{AREAS, Tally};
use crate::{Hand, Lair, Placed, Sheet};
use glam::Vec2;
use kosa_core::assets::Fault;
use kosa_core::space::{Area, Position, TILE};
use kosa_tiled::{Map, Object, Value};
use zetev_content::{Chore, Id, Kind, Prop};

impl Tally<'_> {
    /// `place` says where it is written.
    pub(super) fn object(
        &mut self,
        object: &Object,
        map: &Map,
        origin: Position,
        sheet: &mut Sheet,
        place: &Fault,
    ) -> Result<(), String> {
        let (corner, foot) = (map.top_left(object), foot(object, map));
        let at = origin.moved(foot);
        if !foot.is_finite() || !sheet.area.grown(2).contains(at.tile()) || foot.abs().max_element() > 1e6 {
            return Err("it lies outside the map".into());
        }
        let rectangle = || tiles_under(origin.moved(corner), object.size, sheet.area);
        let (name, maps) = (object.name.to_lowercase(), &mut self.maps);
        let class = if object.class.is_empty() || name == "zombie_worker" {
            name.clone()
        } else {
            object.class.to_lowercase()
        };
        let content = self.content;
        match class.as_str() {
            "kai" => self.kai = Some(at),
            "zombie_worker" if object.properties.get("controllable") == Some(&Value::Bool(false)) => {
                maps.strays.push(at)
            }
            "zombie_worker" => maps.workers.push(hand(object, at)?),
            "zombie_stray" => maps.strays.push(at),
            class if let Some(index) = AREAS.iter().position(|area| *area == class) => {
                self.areas[index] = rectangle()
            }
            "place" => self.places.push((find(&name, content)?, at)),
            "character" => maps.characters.push((find(&name, content)?, at)),
            "enemy" => maps.lairs.push(Lair { enemy: find(&name, content)?, at }),
            "transport" => maps.transports.push((find(&name, content)?, at)),
            "trigger" => {
                let area = rectangle().ok_or("a trigger must be a rectangle within the map")?;
                maps.triggers.push((area, find(&name, content)?));
            }
            "door" => self.doors.push((name, at, place.clone())),
            "gate" => sheet.gates.push(sheet.area.nearest(at.tile())),
            prop => {
                let placed = placed(find(prop, content)?, at, object, map)?;
                let prop = &content.props[placed.prop];
                sheet.props.push(placed);
                maps.fixtures.extend(prop.fixture.map(|fixture| (fixture, placed)));
                maps.offers.extend(prop.offers.as_ref().map(|_| placed));
            }
        }
        Ok(())
    }
}

fn find<T: Kind>(name: &str, content: &zetev_content::Content) -> Result<Id<T>, String> {
    content.find(name).ok_or_else(|| format!("there is no {} `{name}`", T::NOUN))
}

fn number(object: &Object, name: &str) -> Option<f32> {
    match object.properties.get(name)? {
        Value::Float(number) => Some(*number),
        Value::Int(number) => Some(*number as f32),
        _ => None,
    }
}

/// A tile object stands where its tile says that its picture does, and any other at its own point.
fn foot(object: &Object, map: &Map) -> Vec2 {
    let Some(cell) = object.cell else { return object.at };
    let picture = map.tile_size_of(cell).unwrap_or(object.size).max(Vec2::ONE);
    let share = number(object, "foot_x")
        .zip(number(object, "foot_y"))
        .map_or(Vec2::new(0.5, 1.0), |(x, y)| Vec2::new(x, y) / picture);
    map.top_left(object) + object.size * if cell.flip_x { Vec2::new(1.0 - share.x, share.y) } else { share }
}

fn placed(prop: Id<Prop>, at: Position, object: &Object, map: &Map) -> Result<Placed, String> {
    let stretch =
        object.cell.and_then(|cell| map.tile_size_of(cell)).map(|picture| object.size.y / picture.y);
    let (scale, lift) =
        (number(object, "scale").or(stretch).unwrap_or(1.0), number(object, "lift").unwrap_or(0.0));
    if !(0.1..=1.501).contains(&scale) || !(0.0..=128.0).contains(&lift) {
        return Err("`scale` must be from 0.1 to 1.5, and `lift` from 0 to 128".into());
    }
    let mirrored = object.properties.get("mirrored") == Some(&Value::Bool(true))
        || object.cell.is_some_and(|cell| cell.flip_x);
    Ok(Placed { prop, at, scale, mirrored, lift, is_wild: false })
}

fn hand(object: &Object, at: Position) -> Result<Hand, String> {
    let health = number(object, "hp");
    if health.is_some_and(|health| !(1.0..=1e4).contains(&health)) {
        return Err("`hp` must be from 1 to 10000".into());
    }
    // Before Tiled had lists, one was written out in a string.
    let listed = match object.properties.get("tasks") {
        Some(Value::List(list)) => list.as_slice(),
        other => other.map_or(&[][..], std::slice::from_ref),
    };
    let texts =
        listed.iter().filter_map(|value| if let Value::Text(text) = value { Some(text) } else { None });
    let words = texts
        .flat_map(|text| text.split(|letter: char| !letter.is_alphabetic()))
        .filter(|word| !word.is_empty());
    let chore = |word: &str| {
        let known = Chore::ALL.into_iter().find(|chore| word.eq_ignore_ascii_case(chore.name()));
        known.ok_or_else(|| format!("`{word}` among its `tasks` is not a chore"))
    };
    Ok(Hand { at, health, tasks: words.map(chore).collect::<Result<_, _>>()? })
}

fn tiles_under(corner: Position, size: Vec2, map: Area) -> Option<Area> {
    let is_rectangle = size.cmpgt(Vec2::ZERO).all() && size.max_element() < 1e6;
    let [first, last] = [Vec2::ZERO, size - TILE].map(|by| corner.moved(by + TILE / 2.0).tile());
    Some(Area::spanning(first, last)).filter(|_| is_rectangle && map.contains(first) && map.contains(last))
}
