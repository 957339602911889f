//! The picture: a painted meadow with a pond, lit by the lantern and by each firefly.

use crate::rules::{FLIES, Flies, Lantern, MEADOW, State};
use glam::{UVec2, Vec2, Vec3};
use kosa_core::draw::*;
use kosa_core::jobs::Schedule;
use kosa_core::space::{Area, Tile};
use kosa_core::table::Table;
use kosa_core::time::Moment;
use kosa_core::{Rect, resources};
use std::f32::consts::TAU;

const SPARK: SpriteId = SpriteId(0);
const SPARK_RADIUS: f32 = 12.0;
const FLY: Colour = Colour::opaque([214, 255, 120]);
const FLAME: Colour = Colour::opaque([255, 196, 110]);

#[derive(Default)]
pub(crate) struct Layers {
    scratch: Vec<Sprite>,
    world: SpriteList,
    ui: SpriteList,
}

resources! {
    #[derive(Default)]
    pub(crate) struct Stage { camera: Camera, moment: Moment, layers: Layers, lighting: Lighting }
}

fn show_sparks(camera: &Camera, moment: &Moment, lantern: &Lantern, flies: &Flies, layers: &mut Layers) {
    let spark = |at: Vec2, velocity: Vec2, colour| {
        Sprite::new(SPARK, Layer::Effects, at - velocity * (1.0 - moment.blend)).tinted(colour).glowing()
    };
    layers.scratch.clear();
    layers.scratch.push(spark(lantern.position, lantern.velocity, FLAME).scaled(2.5));
    layers.scratch.extend((0..flies.len()).map(|row| {
        spark(flies.position[row], flies.velocity[row], FLY).scaled(0.4 + 0.5 * glow(flies, row, *moment))
    }));
    layers.world.sort(&[&layers.scratch], camera.view());
}

fn show_score(camera: &Camera, lantern: &Lantern, layers: &mut Layers) {
    let pitch = camera.screen.x as f32 / (FLIES + 1) as f32;
    layers.scratch.clear();
    layers.scratch.extend((1..=FLIES).map(|place| {
        let dot =
            Sprite::new(SPARK, Layer::Ui, Vec2::new(place as f32, 1.0) * pitch).scaled(pitch / SPARK_RADIUS);
        dot.tinted(FLY.faded(if place <= lantern.caught { 1.0 } else { 0.15 }))
    }));
    layers.ui.sort(&[&layers.scratch], Rect::sized(Vec2::ZERO, camera.screen.as_vec2()));
}

fn light_up(moment: &Moment, lantern: &Lantern, flies: &Flies, lighting: &mut Lighting) {
    (lighting.ambient, lighting.corner_shade) = (Vec3::new(0.26, 0.32, 0.52), Vec3::splat(0.7));
    lighting.lights.clear();
    let radius = 90.0 + 2.0 * lantern.caught as f32;
    lighting.lights.push(Light { at: lantern.position, radius, colour: FLAME.rgb(), glow: 0.2 });
    lighting.lights.extend((0..flies.len()).map(|row| Light {
        at: flies.position[row],
        radius: 30.0,
        colour: FLY.rgb() * 0.5 * glow(flies, row, *moment),
        glow: 0.0,
    }));
}

/// From 0 to 1. A handle outlasts its row, so each fly keeps its own beat.
fn glow(flies: &Flies, row: usize, moment: Moment) -> f32 {
    0.5 + 0.5 * (moment.cycle(1.7) * TAU + flies.handle(row).key() as u16 as f32).sin()
}

/// The one image, drawn at whatever size the atlas asks for.
struct Spark(Revision);

impl ImageSource for Spark {
    fn revision(&self) -> Revision {
        self.0
    }

    fn image(&self, _: SpriteId, px_per_unit: f32) -> Image {
        let side = (2.0 * SPARK_RADIUS * px_per_unit).ceil() as u32;
        let texel = |index: u32| {
            let outwards =
                ((UVec2::new(index % side, index / side).as_vec2() + 0.5) / side as f32 * 2.0 - 1.0).length();
            [((1.0 - outwards).max(0.0).powi(3) * 600.0) as u8; 4]
        };
        let pixels = (0..side * side).flat_map(texel).collect();
        Image { width: side, height: side, top_left: Vec2::splat(-SPARK_RADIUS), px_per_unit, pixels }
    }
}

fn meadow() -> Ground {
    let area = Area::spanning(Tile::default(), Tile::default()).grown(32);
    let coats = |tile: Tile| {
        let at = tile.xy().as_vec2();
        let is_pond = ((at - Vec2::new(4.0, -2.0)) * Vec2::new(0.6, 1.0)).length() < 1.9;
        Coats::default()
            .with(Coat::Water, is_pond)
            .with(Coat::Trail, (at.y - 2.0 - (at.x * 0.4).sin()).abs() < 0.8)
    };
    let rgb = |hex: u32| Colour((hex << 8 | 0xff).to_be_bytes());
    let palette = GroundPalette {
        turf: rgb(0x5d7f3c),
        turf_dark: rgb(0x4c6c35),
        turf_light: rgb(0x6f9245),
        trail: rgb(0xa88a5c),
        trail_dark: rgb(0x8f7249),
        trail_light: rgb(0xbb9f70),
        water: rgb(0x4a86a8),
        water_deep: rgb(0x356888),
        foam: rgb(0xc9e4ea),
        ink: rgb(0x1d1a17),
        grit: 0.6,
        ..Default::default()
    };
    Ground { area, coats: area.tiles().map(coats).collect(), palettes: vec![palette], ..Default::default() }
}

pub(crate) struct View {
    stage: Stage,
    schedule: Schedule<Stage, State>,
    ground: Ground,
    spark: Spark,
}

impl View {
    pub(crate) fn new() -> Self {
        let schedule = Schedule::new("view").then(show_sparks).then(show_score).then(light_up);
        Self { stage: Stage::default(), schedule, ground: meadow(), spark: Spark(Revision::default()) }
    }

    /// The frame that lies `blend` of the way through the last tick.
    pub(crate) fn compose(&mut self, state: &State, screen: UVec2, blend: f32) -> Frame<'_> {
        let px_per_unit = (screen.as_vec2() / (MEADOW + 20.0) / 2.0).min_element();
        let camera = Camera { centre: Vec2::ZERO, px_per_unit, screen };
        (*self.stage.camera.get_mut(), *self.stage.moment.get_mut()) =
            (camera, Moment { tick: *state.tick.read(), blend });
        self.schedule.run(&mut self.stage, state);
        let Layers { world, ui, .. } = &*self.stage.layers.get_mut();
        let batch = |sprites| Batch { sprites, images: &self.spark, px_per_unit };
        Frame {
            ground: &self.ground,
            lighting: self.stage.lighting.get_mut(),
            ui: batch(ui),
            ..Frame::plain(camera, batch(world))
        }
    }
}
