//! Plans the roads from gate to gate.

use crate::lines::{Line, extent};
use crate::{Maps, SURFACE, Sheet};
use glam::{IVec2, Vec2};
use kosa_core::space::Tile;
use zetev_content::{Content, Id, Place};

const WIDTH: f32 = 2.5;
/// A road leaves a gate squarely for this many tiles. From a gate that has none, a track goes as far.
const APPROACH: f32 = 9.0;
/// It keeps this far from every map.
const BERTH: f32 = 4.0;

pub(crate) fn plan(maps: &Maps, content: &Content) -> Result<Vec<Line>, String> {
    let sheets = || maps.sheets.iter().filter(|sheet| sheet.area.first.realm == SURFACE);
    let mut roads: Vec<Line> = sheets().flat_map(approaches).collect();
    let ends = |place: Id<Place>| {
        let sheet = sheets().rfind(|sheet| sheet.area.contains(maps.place(place).tile()));
        sheet.into_iter().flat_map(approaches).map(|approach| approach.to)
    };
    for (from, to) in &content.country.roads {
        let ways =
            ends(*from).flat_map(|from| ends(*to).map(move |to| Line { from, to, reach: WIDTH / 2.0 }));
        let mut ways: Vec<Line> = ways.collect();
        ways.sort_by(|a, b| a.from.distance(a.to).total_cmp(&b.from.distance(b.to)));
        let clear =
            ways.into_iter().find(|way| !sheets().any(|sheet| way.crosses(extent(sheet.area).grown(BERTH))));
        let [from, to] = [from, to].map(|place| content.places.name(*place));
        roads.push(clear.ok_or_else(|| {
            format!(
                "a road from `{from}` to `{to}` needs a `gate` in each one's map, with no map between the two"
            )
        })?);
    }
    Ok(roads)
}

fn approaches(sheet: &Sheet) -> impl Iterator<Item = Line> {
    sheet.gates.iter().map(|gate| {
        let from = gate.xy().as_vec2() + 0.5;
        Line { from, to: from + outwards(*gate, sheet) * APPROACH, reach: WIDTH / 2.0 }
    })
}

/// Towards the nearest edge of the map.
fn outwards(gate: Tile, sheet: &Sheet) -> Vec2 {
    let (before, after) = (gate.xy() - sheet.area.first.xy(), sheet.area.last.xy() - gate.xy());
    let sides =
        [(before.x, IVec2::NEG_X), (before.y, IVec2::NEG_Y), (after.x, IVec2::X), (after.y, IVec2::Y)];
    sides.into_iter().min_by_key(|(tiles, _)| *tiles).map_or(Vec2::Y, |(_, way)| way.as_vec2())
}
