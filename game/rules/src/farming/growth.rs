//! What the fields do by themselves.

use super::{Field, Soil};
use crate::clock::{Clock, Weather};
use crate::estate::{EstateEvent, Layout};
use kosa_core::events::Events;
use zetev_content::{Content, Gift};

/// At dawn, what was watered grows by a day and the soil dries. Rain and sprinklers then wet it again.
pub(crate) fn grow(
    clock: &Clock,
    content: &Content,
    layout: &Layout,
    estate: &Events<EstateEvent>,
    field: &mut Field,
) {
    if clock.has_dawned() {
        let season = clock.season(content);
        let Soil { crop, is_wet, days_grown, .. } = &mut field.soil;
        for (row, ((crop, is_wet), days_grown)) in crop.iter().zip(is_wet).zip(days_grown).enumerate() {
            let (crop, was_wet) = (crop.map(|crop| &content.crops[crop]), std::mem::take(is_wet));
            let grows = crop.is_some_and(|crop| {
                (crop.seasons.contains(&season) || layout.is_warm(field.area.tile_at(row)))
                    && (was_wet || crop.gift == Some(Gift::Thrifty))
            });
            *days_grown = days_grown.saturating_add(grows.into());
        }
    }
    if clock.has_dawned() || estate.this_step().any(|event| matches!(event, EstateEvent::Built(..))) {
        field.irrigate(clock.weather, layout);
    }
}

impl Field {
    pub(crate) fn irrigate(&mut self, weather: Weather, layout: &Layout) {
        for (row, is_wet) in self.soil.is_wet.iter_mut().enumerate() {
            *is_wet |=
                self.soil.tilth[row].is_tilled() && (weather == Weather::Rain || layout.is_sprinkled(row));
        }
        self.touch_all();
    }
}
