//! The peers' sprite scenes: soft discs bounce about an arena, and are drawn from the top down.

use super::{PeerDice, Workload};
use glam::{UVec2, Vec2};
use kosa_core::draw::{
    Batch, Camera, Frame, Image, ImageSource, Layer, Revision, Sprite, SpriteId, SpriteList,
};
use kosa_core::hash::StateHash;
use kosa_core::jobs::{self, Schedule};
use kosa_core::table::Table;
use kosa_core::{resources, table, zone};

pub(super) const SCREEN: Arena = Arena(Vec2::new(1280.0, 720.0));
pub(super) const WORLD: Arena = Arena(Vec2::splat(8192.0));
const SIDE: u32 = 32;
const RADIUS: f32 = SIDE as f32 / 2.0;
const SOFT_EDGE: f32 = 4.0;
const TOP_SPEED: f32 = 2.0;

pub(super) struct Arena(Vec2);

table! {
    struct Discs of Disc { position: Vec2, velocity: Vec2 }
}

#[derive(Default)]
struct InView(Vec<Sprite>);

resources! {
    struct State { arena: Arena, discs: Discs }
}

resources! {
    #[derive(Default)]
    struct Stage { camera: Camera, sprites: InView, list: SpriteList }
}

fn bounce(&Arena(size): &Arena, discs: &mut Discs) {
    jobs::update_rows((&mut discs.position, &mut discs.velocity), move |_, position, velocity| {
        *position += *velocity;
        *velocity = Vec2::select(position.cmplt(Vec2::ZERO) | position.cmpgt(size), -*velocity, *velocity);
    });
}

fn show_discs(camera: &Camera, discs: &Discs, InView(sprites): &mut InView) {
    sprites.clear();
    camera.view().grown(RADIUS).for_each_within(&discs.position, |row| {
        sprites.push(Sprite::new(SpriteId(0), Layer::Objects, discs.position[row]));
    });
}

fn sort_discs(camera: &Camera, InView(sprites): &InView, list: &mut SpriteList) {
    list.sort(&[sprites], camera.view());
}

struct DiscImage(Revision);

impl ImageSource for DiscImage {
    fn revision(&self) -> Revision {
        self.0
    }

    fn image(&self, _: SpriteId, _: f32) -> Image {
        let texel = |index: u32| {
            let at = UVec2::new(index % SIDE, index / SIDE);
            let depth = RADIUS - (at.as_vec2() + 0.5 - RADIUS).length();
            let alpha = ((depth / SOFT_EDGE).clamp(0.0, 1.0) * 255.0) as u32;
            [90, 230 - at.y * 5, 70, 255].map(|channel| ((channel * alpha + 127) / 255) as u8)
        };
        let pixels = (0..SIDE * SIDE).flat_map(texel).collect();
        Image { width: SIDE, height: SIDE, top_left: Vec2::splat(-RADIUS), px_per_unit: 1.0, pixels }
    }
}

pub(super) struct Bounce {
    state: State,
    stage: Stage,
    sim: Schedule<State>,
    view: Schedule<Stage, State>,
    image: DiscImage,
}

impl Bounce {
    pub(super) fn new(count: u32, arena: Arena) -> Self {
        let (mut discs, mut dice) = (Discs::default(), PeerDice(1));
        for _ in 0..count {
            discs.insert(Disc {
                position: dice.pair() * arena.0,
                velocity: dice.pair() * 2.0 * TOP_SPEED - TOP_SPEED,
            });
        }
        Self {
            state: State { arena: arena.into(), discs: discs.into() },
            stage: Stage::default(),
            sim: Schedule::new("sim").then(bounce),
            view: Schedule::new("view").then(show_discs).then(sort_discs),
            image: DiscImage(Revision::default()),
        }
    }
}

impl Workload for Bounce {
    fn step(&mut self) {
        zone!("sim");
        self.sim.run(&mut self.state, &());
    }

    fn compose(&mut self, screen: UVec2) {
        zone!("view");
        *self.stage.camera.get_mut() =
            Camera { centre: self.state.arena.get_mut().0 / 2.0, px_per_unit: 1.0, screen };
        self.view.run(&mut self.stage, &self.state);
    }

    fn frame(&mut self) -> Option<Frame<'_>> {
        let discs = Batch { sprites: self.stage.list.get_mut(), images: &self.image, px_per_unit: 1.0 };
        Some(Frame::plain(*self.stage.camera.get_mut(), discs))
    }

    fn hash(&self) -> StateHash {
        StateHash::of(&self.state.discs.read().position)
    }
}
