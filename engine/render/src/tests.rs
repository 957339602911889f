//! Real frames on a real adapter: lavapipe and llvmpipe where there is no GPU.

use crate::{Backend, Culling, Options, Picture, RenderError, Renderer};
use glam::{IVec2, UVec2, Vec2, Vec3};
use kosa_core::Rect;
use kosa_core::assets::Assets;
use kosa_core::draw::*;
use kosa_core::random::Dice;
use kosa_core::space::{Area, Tile};
use std::path::Path;

const SCREEN: UVec2 = UVec2::new(256, 160);
const RED: SpriteId = SpriteId(0);
const GREEN: SpriteId = SpriteId(1);
const MAGENTA: SpriteId = SpriteId(2);

/// Solid squares of 16 units standing on their origin: red, green, and then magenta without end.
struct Squares(Revision);

impl ImageSource for Squares {
    fn revision(&self) -> Revision {
        self.0
    }

    fn image(&self, sprite: SpriteId, px_per_unit: f32) -> Image {
        let colour = [[255, 0, 0, 255], [0, 255, 0, 255], [255, 0, 255, 255]][sprite.0.min(2) as usize];
        let side = (16.0 * px_per_unit) as u32;
        let pixels = colour.repeat((side * side) as usize);
        Image { width: side, height: side, top_left: Vec2::new(-8.0, -16.0), px_per_unit, pixels }
    }
}

/// Lopsided shapes with soft edges and a hole, in three colours.
struct Blobs(Revision);

impl ImageSource for Blobs {
    fn revision(&self) -> Revision {
        self.0
    }

    fn image(&self, sprite: SpriteId, px_per_unit: f32) -> Image {
        let square = Squares(self.0).image(sprite, px_per_unit);
        let faded = square.pixels.iter().zip(0..).map(|(channel, index)| {
            let at = UVec2::new(index / 4 % square.width, index / 4 / square.width).as_vec2() / px_per_unit;
            let depth = (6.5 - at.distance(Vec2::new(7.0, 8.0))).min(at.distance(Vec2::new(4.0, 6.0)) - 1.0);
            (f32::from(*channel) * depth.clamp(0.0, 1.0)) as u8
        });
        Image { pixels: faded.collect(), ..square }
    }
}

struct Scene {
    camera: Camera,
    ground: Ground,
    world: SpriteList,
    ui: SpriteList,
    lighting: Lighting,
    post: PostFx,
    reveal: Option<Rect>,
    images: Squares,
}

impl Scene {
    fn new(statics: &[Sprite], movers: &[Sprite]) -> Self {
        let camera = Camera { centre: Vec2::ZERO, px_per_unit: 2.0, screen: SCREEN };
        let mut world = SpriteList::default();
        world.set_statics(statics.iter().copied());
        world.sort(&[movers], camera.view());
        let area = Area::spanning(Tile::default(), Tile::default()).grown(16);
        let grey = Colour::opaque([100; 3]);
        let palette = GroundPalette { turf: grey, turf_dark: grey, turf_light: grey, ..Default::default() };
        let ground = Ground {
            area,
            coats: area.tiles().map(|_| Coats::default()).collect(),
            palettes: vec![palette],
            ..Default::default()
        };
        let (ui, lighting, post) = Default::default();
        Self { camera, ground, world, ui, lighting, post, reveal: None, images: Squares(Revision::default()) }
    }

    /// Thousands of turned, clipped, swaying sprites under a lamp, over every coat of ground.
    fn busy() -> Self {
        let mut dice = Dice::new(7, "scene");
        let sprites: Vec<Sprite> = (0..6000)
            .map(|index| {
                Sprite::new(SpriteId(index % 2), Layer::Objects, dice.spread(Vec2::splat(500.0)))
                    .scaled(dice.between(0.2, 1.0))
                    .turned(dice.unit())
                    .clipped(Rect { min: Vec2::new(-5.0, -20.0), max: Vec2::splat(20.0) })
                    .swaying(dice.unit())
                    .casting(1.0)
                    .fading(true)
            })
            .collect();
        let mut scene = Self::new(&sprites[..3000], &sprites[3000..]);
        scene.reveal = Some(Rect::centred(Vec2::ZERO, Vec2::ONE));
        scene.lighting = Lighting {
            ambient: Vec3::splat(0.5),
            lights: vec![Light { at: Vec2::ZERO, radius: 50.0, colour: Vec3::X, glow: 0.3 }],
            shadow_slant: Vec2::new(0.6, 0.3),
            shadow_colour: Colour([0, 0, 0, 120]),
            ..Default::default()
        };
        for (coats, coat) in scene.ground.coats.iter_mut().zip(
            [
                Coat::Trail,
                Coat::Bed,
                Coat::Water,
                Coat::Water,
                Coat::Damp,
                Coat::Paving,
                Coat::Planks,
                Coat::Rock,
            ]
            .iter()
            .cycle(),
        ) {
            *coats = coats.with(*coat, true);
        }
        scene
    }

    fn frame(&self) -> Frame<'_> {
        let batch = |sprites| Batch { sprites, images: &self.images, px_per_unit: 2.0 };
        let Self { camera, ground, lighting, post, reveal, .. } = self;
        let (world, ui) = (batch(&self.world), batch(&self.ui));
        Frame {
            camera: *camera,
            ground,
            shadows: &[],
            world,
            wind: 0.3,
            reveal: *reveal,
            lighting,
            post: *post,
            render_scale: 1.0,
            ui,
        }
    }

    fn picture(&self, renderer: &mut Renderer) -> Picture {
        renderer.capture(&self.frame()).unwrap()
    }

    fn pixel(&self, picture: &Picture, point: Vec2) -> [u8; 3] {
        let at = self.camera.to_screen(point).as_uvec2();
        let index = (at.y * picture.size.x + at.x) as usize * 4;
        [0, 1, 2].map(|channel| picture.pixels[index + channel])
    }
}

fn shaders() -> Assets {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shaders"), "shaders/").unwrap();
    assets
}

fn renderer(options: Options) -> Renderer {
    Renderer::headless(
        Options { quality: options.quality.or(Some(Quality::High)), ..options },
        &Assets::default(),
    )
    .unwrap()
}

fn standing(id: SpriteId, x: f32, y: f32) -> Sprite {
    Sprite::new(id, Layer::Objects, Vec2::new(x, y))
}

fn share_that_differs(a: &Picture, b: &Picture, tolerance: u8) -> f32 {
    let differ = a.pixels.iter().zip(&b.pixels).filter(|(a, b)| a.abs_diff(**b) > tolerance);
    differ.count() as f32 / a.pixels.len() as f32
}

#[test]
fn the_cpu_twin_writes_the_same_quads_and_picture() {
    let scene = Scene::busy();
    let [(gpu_picture, gpu_quads), (cpu_picture, cpu_quads)] = [Culling::Gpu, Culling::Cpu].map(|culling| {
        let mut renderer = renderer(Options { culling, ..Default::default() });
        renderer.crops_from = f32::MAX;
        assert_eq!(renderer.culling(), culling);
        (scene.picture(&mut renderer), renderer.world.read_back(&renderer.gpu))
    });
    assert!((50..scene.world.order().len() / 4).contains(&gpu_quads.len()), "{} quads", gpu_quads.len());
    assert_eq!(gpu_quads.len(), cpu_quads.len());
    for (gpu, cpu) in gpu_quads.iter().zip(&cpu_quads) {
        let points = |q: &crate::cull::Quad| [q.uv[0], q.uv[1], q.corner, q.edge_x, q.edge_y];
        assert!(points(gpu).iter().zip(points(cpu)).all(|(a, b)| a.abs_diff_eq(b, 1e-5)), "{gpu:?}\n{cpu:?}");
        assert!(gpu.look == cpu.look && gpu.tint.iter().zip(cpu.tint).all(|(a, b)| a.abs_diff(b) <= 1));
    }
    assert!(share_that_differs(&gpu_picture, &cpu_picture, 2) < 0.001);
}

#[test]
#[cfg(target_os = "linux")]
fn gl_draws_what_vulkan_draws() {
    let mut scene = Scene::busy();
    let mut renderers =
        [Backend::Vulkan, Backend::Gl].map(|b| renderer(Options { backend: Some(b), ..Default::default() }));
    for post in [PostFx::default(), PostFx { blur_px: 2.0, vignette: 0.5, ..Default::default() }] {
        scene.post = post;
        let [vulkan, gl] = renderers.each_mut().map(|renderer| scene.picture(renderer));
        assert!(share_that_differs(&vulkan, &gl, 8) < 0.005, "{}", share_that_differs(&vulkan, &gl, 8));
    }
}

#[test]
fn cropping_a_dense_crowd_spares_a_third_of_its_pixels_and_changes_none() {
    let mut dice = Dice::new(3, "crowd");
    let crowd: Vec<Sprite> = (0..1500)
        .map(|index| {
            let sprite = Sprite::new(SpriteId(index % 3), Layer::Objects, dice.spread(Vec2::splat(80.0)));
            let sprite = sprite.scaled(dice.between(0.7, 1.6)).mirrored(dice.chance(0.5));
            match index % 8 {
                0 | 4 => sprite.turned(dice.between(-3.2, 3.2)),
                5 => sprite
                    .turned(0.3)
                    .clipped(Rect { min: Vec2::new(-1.0, -12.0), max: Vec2::new(9.0, -5.0) }),
                1 => sprite.faded(0.6),
                2 => sprite.swaying(1.0),
                3 => sprite.clipped(Rect { min: Vec2::new(-3.0, -11.0), max: Vec2::new(9.0, -2.0) }),
                _ => sprite,
            }
        })
        .collect();
    let (scene, blobs) = (Scene::new(&crowd[..500], &crowd[500..]), Blobs(Revision::default()));
    let frame = Frame::plain(scene.camera, Batch { images: &blobs, ..scene.frame().world });
    for culling in [Culling::Gpu, Culling::Cpu] {
        let mut renderer = renderer(Options { culling, counts_pixels: true, ..Default::default() });
        let [(whole, all_px), (cropped, fewer_px)] = [f32::MAX, 2.0].map(|crops_from| {
            renderer.crops_from = crops_from;
            (renderer.capture(&frame).unwrap(), renderer.draw(&frame).unwrap().pixels_shaded)
        });
        assert!(
            fewer_px < all_px * 2 / 3 && fewer_px > SCREEN.element_product().into(),
            "{fewer_px} of {all_px}"
        );
        // A pixel whose centre is within the GPU's precision of a clipped edge can fall either way.
        let differing = share_that_differs(&whole, &cropped, 3);
        assert!(differing < 0.0005, "{differing}");
    }
}

#[test]
fn statics_and_movers_interleave_in_one_indirect_draw() {
    let scene =
        Scene::new(&[standing(RED, 0.0, 0.0), standing(RED, 16.0, 8.0)], &[standing(GREEN, 8.0, 4.0)]);
    let mut renderer = renderer(Options::default());
    let picture = scene.picture(&mut renderer);
    assert_eq!(scene.pixel(&picture, Vec2::new(4.0, -4.0)), [0, 255, 0]);
    assert_eq!(scene.pixel(&picture, Vec2::new(12.0, -4.0)), [255, 0, 0]);
    let stats = renderer.draw(&scene.frame()).unwrap();
    assert_eq!((stats.indirect_draws, stats.atlases, stats.draw_calls), (1, 1, 3));
}

#[test]
fn no_seam_and_no_neighbour_shows_at_any_pan_or_zoom() {
    let mut scene = Scene::new(&[standing(GREEN, 0.0, 0.0)], &[]);
    let mut renderer = renderer(Options::default());
    renderer.warm_up(&scene.frame(), (MAGENTA.0..200).chain([GREEN.0]).map(SpriteId)).unwrap();
    for step in 0..24 {
        scene.camera.px_per_unit = 0.6 * 1.09_f32.powi(step);
        scene.camera.centre = Vec2::new(1.37, -0.61) * (step - 12) as f32;
        let picture = scene.picture(&mut renderer);
        // Green over grey is all that there should be.
        let is_clean = |p: &[u8]| p[0] == p[2] && p[0] <= 101 && p[1] >= 99;
        assert!(picture.pixels.chunks(4).all(is_clean), "at step {step}");
    }
}

#[test]
fn a_full_atlas_grows_and_keeps_drawing() {
    let scene = Scene::new(&[standing(GREEN, 0.0, 0.0)], &[standing(SpriteId(1999), 30.0, 0.0)]);
    let mut renderer = renderer(Options::default());
    renderer.warm_up(&scene.frame(), (0..2000).map(SpriteId)).unwrap();
    let picture = scene.picture(&mut renderer);
    assert_eq!([0.0, 30.0].map(|x| scene.pixel(&picture, Vec2::new(x, -8.0))), [[0, 255, 0], [255, 0, 255]]);
}

#[test]
fn a_changed_tile_repaints_only_its_surroundings_and_leaves_no_trace() {
    let mut scene = Scene::busy();
    scene.camera.px_per_unit = 1.0;
    let mut cached = renderer(Options::default());
    let all = cached.draw(&scene.frame()).unwrap().ground_cells_painted;
    assert_eq!(cached.draw(&scene.frame()).unwrap().ground_cells_painted, 0);

    let index = scene.ground.area.index_of(Tile::default().offset(IVec2::ONE)).unwrap();
    let coats = &mut scene.ground.coats[index];
    *coats = coats.with(Coat::Bed, !coats.has(Coat::Bed));
    scene.ground.revision = Revision::default();
    let some = cached.draw(&scene.frame()).unwrap().ground_cells_painted;
    assert!((1..=4).contains(&some) && some < all, "{some} of {all}");
    scene.camera.centre += 90.0;
    assert_eq!(scene.picture(&mut cached), scene.picture(&mut renderer(Options::default())));
}

#[test]
fn light_falls_on_what_takes_it_and_shadows_merge() {
    let caster = standing(RED, -40.0, 0.0).casting(1.0);
    let mut scene = Scene::new(&[caster, caster, standing(GREEN, 0.0, -20.0).lit(0.0)], &[]);
    scene.lighting.ambient = Vec3::splat(0.5);
    scene.lighting.lights.push(Light { at: Vec2::new(40.0, 0.0), radius: 30.0, colour: Vec3::X, glow: 0.0 });
    (scene.lighting.shadow_slant, scene.lighting.shadow_colour) = (Vec2::Y, Colour([0, 0, 0, 128]));
    for quality in [Quality::Low, Quality::High] {
        let picture = scene.picture(&mut renderer(Options { quality: Some(quality), ..Default::default() }));
        let expected = [
            ((-40.0, -8.0), [128, 0, 0]),
            ((0.0, -28.0), [0, 255, 0]),
            ((-40.0, 8.0), [25; 3]),
            ((40.0, 0.0), [148, 50, 50]),
        ];
        for (point, colour) in expected {
            let seen = scene.pixel(&picture, point.into());
            assert!(seen.iter().zip(colour).all(|(a, b)| a.abs_diff(b) <= 4), "{seen:?} at {point:?}");
        }
    }
}

#[test]
fn what_hides_the_figure_fades() {
    let mut scene = Scene::new(&[standing(RED, 0.0, 30.0).scaled(3.0).fading(true)], &[]);
    let mut renderer = renderer(Options::default());
    let mut red = |scene: &Scene| scene.pixel(&scene.picture(&mut renderer), Vec2::ZERO)[0];
    scene.reveal = Some(Rect::centred(Vec2::new(0.0, 5.0), Vec2::splat(10.0)));
    assert!(red(&scene) < 180);
    scene.reveal = Some(Rect::centred(Vec2::new(0.0, 20.0), Vec2::splat(30.0)));
    assert_eq!(red(&scene), 255, "the figure stands in front");
}

#[test]
fn each_effect_does_its_work_and_spares_the_ui() {
    let mut scene = Scene::new(&[standing(RED, 0.0, 8.0)], &[]);
    scene.ui.sort(
        &[&[Sprite::new(GREEN, Layer::Ui, Vec2::new(240.0, 20.0))]],
        Rect::sized(Vec2::ZERO, SCREEN.as_vec2()),
    );
    let mut renderer = renderer(Options::default());
    let (off, beside, corner) = (PostFx::default(), Vec2::new(-10.0, 0.0), Vec2::new(-63.0, 39.0));
    let motion = Some(MotionBlur { drift_px: Vec2::new(12.0, 0.0), zoom: 0.0 });
    let cases = [
        (off, beside, 100..=100, 4),
        (PostFx { vignette: 0.5, ..off }, corner, 49..=54, 5),
        (PostFx { blur_px: 8.0, ..off }, beside, 125..=165, 8),
        (PostFx { colour: Some(ColourMatrix::graded(0.0, 1.0)), ..off }, Vec2::ZERO, 75..=77, 5),
        (PostFx { fade: Some(Colour([0, 0, 0, 128])), ..off }, Vec2::ZERO, 126..=128, 5),
        (PostFx { motion, ..off }, beside, 180..=220, 5),
    ];
    for (post, point, red, draw_calls) in cases {
        scene.post = post;
        let picture = scene.picture(&mut renderer);
        assert!(
            red.contains(&scene.pixel(&picture, point)[0]),
            "{:?} under {post:?}",
            scene.pixel(&picture, point)
        );
        assert_eq!(scene.pixel(&picture, scene.camera.to_scene(Vec2::new(240.0, 12.0))), [0, 255, 0]);
        assert_eq!(renderer.draw(&scene.frame()).unwrap().draw_calls, draw_calls, "under {post:?}");
    }
}

#[test]
fn a_broken_shader_is_named_and_the_last_good_one_stays() {
    let scene = Scene::busy();
    let mut renderer = renderer(Options::default());
    let before = scene.picture(&mut renderer);
    for file in ["shaders/light.wgsl", "shaders/common.wgsl"] {
        let mut assets = shaders();
        assets.insert(file, format!("\n\nnonsense\n{}", assets.text(file).unwrap()).into_bytes());
        let fault = renderer.reload_shaders(&assets).unwrap_err();
        assert_eq!((fault.file.as_str(), fault.line), (file, Some(3)), "{fault}");
    }
    assert_eq!(scene.picture(&mut renderer), before);
}

#[test]
fn a_lost_device_is_an_error_and_a_new_one_draws_the_same() {
    let (scene, mut first) = (Scene::busy(), renderer(Options::default()));
    let before = scene.picture(&mut first);
    first.lose_device();
    assert!(matches!(first.wait(), Err(RenderError::Lost)));
    assert_eq!(scene.picture(&mut renderer(Options::default())), before);
}

#[test]
fn a_picture_beyond_the_texture_limit_is_drawn_smaller_and_stretched() {
    let mut scene = Scene::busy();
    (scene.camera.screen, scene.camera.px_per_unit) = (SCREEN * 10, scene.camera.px_per_unit * 10.0);
    let [whole, stretched] = [false, true]
        .map(|lowest_limits| scene.picture(&mut renderer(Options { lowest_limits, ..Options::default() })));
    assert!(whole != stretched && whole.size == stretched.size);
    assert!(
        share_that_differs(&whole, &stretched, 24) < 0.03,
        "{}",
        share_that_differs(&whole, &stretched, 24)
    );
}

#[test]
fn software_is_passed_over_when_hardware_is_asked_for() {
    let strict = Options {
        backend: Options::default().attempts().next().unwrap().backend,
        needs_hardware: true,
        ..Options::default()
    };
    match Renderer::headless(strict, &Assets::default()) {
        Ok(renderer) => assert!(!renderer.gpu.is_software()),
        Err(error) => assert!(matches!(error, RenderError::NoAdapter(_))),
    }
}
