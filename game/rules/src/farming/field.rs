use crate::clock::{Clock, Weather};
use crate::{Broken, ensure};
use kosa_core::space::{Area, Tile};
use kosa_core::table;
use kosa_core::table::Table;
use serde::{Deserialize, Serialize};
use zetev_content::{Chore, Content, Crop, Id};

const LONGEST_SIDE_TILES: i32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tilth {
    Fallow,
    Tilled,
    /// Tilled, with the remains of this crop on it.
    Stubble(Id<Crop>),
}

table! {
    /// A row for each tile of the field, in the order of [`Area::tiles`].
    #[derive(Clone, Debug, Serialize, Deserialize)]
    #[serde(deny_unknown_fields)]
    pub struct Soil of SoilTile {
        pub tilth: Tilth,
        pub is_wet: bool,
        pub crop: Option<Id<Crop>>,
        pub days_grown: u8,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Field {
    pub area: Area,
    pub soil: Soil,
    /// Changes whenever the soil does.
    pub edits: u32,
}

impl Field {
    pub(crate) fn first_plot(area: Area, content: &Content) -> Self {
        let mut soil = Soil::default();
        for tile in area.tiles() {
            let offset = (tile.xy() - area.first.xy()).as_uvec2();
            let row = content.start.plot.get(offset.y as usize);
            let mark = row.and_then(|row| row.chars().nth(offset.x as usize)).unwrap_or('.');
            let days = mark.to_digit(10);
            let tilth = if mark == '.' { Tilth::Fallow } else { Tilth::Tilled };
            let (crop, days_grown) = (days.map(|_| content.start.crop), days.unwrap_or(0) as u8);
            soil.insert(SoilTile { tilth, is_wet: false, crop, days_grown });
        }
        Self { area, soil, edits: 0 }
    }

    /// Watered days until the crop on a row is ripe, if it has one.
    pub fn days_left(&self, row: usize, content: &Content) -> Option<u8> {
        Some(content.crops[self.soil.crop[row]?].days.saturating_sub(self.soil.days_grown[row]))
    }

    pub fn allows(&self, row: usize, chore: Chore, content: &Content) -> bool {
        let (is_fallow, days_left) = (self.soil.tilth[row] == Tilth::Fallow, self.days_left(row, content));
        match chore {
            Chore::Dig => is_fallow,
            Chore::Plant => !is_fallow && days_left.is_none(),
            Chore::Water => !is_fallow && !self.soil.is_wet[row] && days_left != Some(0),
            Chore::Harvest => days_left == Some(0),
        }
    }

    /// The chore that would bring a row's next harvest closer.
    pub fn need(&self, row: usize, content: &Content) -> Option<Chore> {
        Chore::ALL.into_iter().find(|chore| self.allows(row, *chore, content))
    }

    pub fn tiles_needing(&self, chore: Chore, content: &Content) -> impl Iterator<Item = Tile> {
        self.area
            .tiles()
            .enumerate()
            .filter(move |(row, _)| self.need(*row, content) == Some(chore))
            .map(|(_, tile)| tile)
    }

    /// Rain wets all that is tilled.
    pub(crate) fn weather(&mut self, weather: Weather) {
        if weather == Weather::Rain {
            self.soil
                .is_wet
                .iter_mut()
                .zip(&self.soil.tilth)
                .for_each(|(is_wet, tilth)| *is_wet = *tilth != Tilth::Fallow);
            self.edits = self.edits.wrapping_add(1);
        }
    }

    pub(crate) fn check(&self) -> Result<(), Broken> {
        let (size, corners) = (self.area.size(), [self.area.first, self.area.last]);
        let is_in_world = corners.iter().all(|tile| tile.centre().tile() == *tile);
        ensure(
            is_in_world && size.min_element() > 0 && size.max_element() <= LONGEST_SIDE_TILES,
            "the field has an impossible place",
        )?;
        let has_all_rows = self.soil.is_consistent() && self.soil.len() == size.element_product() as usize;
        ensure(has_all_rows, "the soil does not match the field")
    }
}

/// At dawn, what was watered grows by a day, and the soil dries unless it rains.
pub(crate) fn grow(clock: &Clock, content: &Content, field: &mut Field) {
    if !clock.has_dawned() {
        return;
    }
    let season = clock.season(content);
    let Soil { crop, is_wet, days_grown, .. } = &mut field.soil;
    for ((crop, is_wet), days_grown) in crop.iter().zip(is_wet).zip(days_grown) {
        let is_in_season = crop.is_some_and(|crop| content.crops[crop].seasons.contains(&season));
        *days_grown = days_grown.saturating_add((std::mem::take(is_wet) && is_in_season).into());
    }
    field.edits = field.edits.wrapping_add(1);
    field.weather(clock.weather);
}
