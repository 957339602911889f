//! Each biome's ground, in each style and season.

use super::Hue;
use super::names::kebab_case;
use crate::ArtStyle;
use kosa_core::assets::Fault;
use kosa_core::draw::{Colour, GroundPalette};
use kosa_ink::Style;
use zetev_content::{Content, Paints, Sky};

/// For each season, a palette for each biome. The first of `seasons` has no season in it.
pub(super) fn palettes(
    seasons: &[Style],
    style: ArtStyle,
    content: &Content,
) -> Result<Vec<Vec<GroundPalette>>, Fault> {
    let in_season = |sheet: &Style| {
        let each = content.biomes.iter().map(|(id, biome)| {
            let sheet = if biome.air.sky == Sky::Temperate { sheet } else { &seasons[0] };
            palette(&biome.ground, sheet, style).map_err(|colour| {
                let biome = content.biomes.name(id);
                Fault::new(
                    "slike",
                    format!(
                        "the ground of the biome `{biome}` needs the colour `{colour}` in both stylesheets"
                    ),
                )
            })
        });
        each.collect()
    };
    seasons.iter().map(in_season).collect()
}

/// Fails with the name of a colour that is missing.
fn palette(paints: &Paints, sheet: &Style, style: ArtStyle) -> Result<GroundPalette, String> {
    let colour = |name: &str| sheet.colour(name).map(Colour::opaque).ok_or_else(|| name.to_owned());
    let hue = |hue: Hue| colour(&kebab_case(&format!("{hue:?}")));
    Ok(GroundPalette {
        turf: colour(&paints.turf[0])?,
        turf_dark: colour(&paints.turf[1])?,
        turf_light: colour(&paints.turf[2])?,
        trail: colour(&paints.trail[0])?,
        trail_dark: colour(&paints.trail[1])?,
        trail_light: colour(&paints.trail[2])?,
        bed: hue(Hue::Soil)?,
        damp: hue(Hue::Wet)?,
        water: colour(&paints.water[0])?,
        water_deep: colour(&paints.water[1])?,
        foam: colour(&paints.water[2])?,
        rock: colour(&paints.rock[0])?,
        rock_face: colour(&paints.rock[1])?,
        paving: colour(&paints.paving)?,
        planks: hue(Hue::Wood)?,
        ink: hue(Hue::Ink)?,
        pattern: paints.pattern,
        grit: if style == ArtStyle::B { 1.0 } else { 0.0 },
    })
}
