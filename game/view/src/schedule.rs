//! The one list that defines a frame. Its jobs may read the game's state, and write only the view's own.

use crate::canvas::{self, Canvas};
use crate::hud::{self, Vitals};
use crate::interface::{self, Aims, Interface};
use crate::scene::{
    self, Effects, FieldSprites, Figures, Floor, Scene, Scenery, Sky, StructureSprites, Viewport, Wildlife,
    WorldSprites,
};
use crate::sound::{self, Soundscape};
use crate::{Kit, menus};
use kosa_core::draw::{Lighting, PostFx};
use kosa_core::jobs::Schedule;
use kosa_core::resources;
use zetev_content::Season;
use zetev_rules::State;

resources! {
    pub(crate) struct Stage {
        pub(crate) kit: Kit,
        pub(crate) interface: Interface,
        pub(crate) viewport: Viewport,
        pub(crate) vitals: Vitals,
        pub(crate) scene: Scene,
        pub(crate) floor: Floor,
        scenery: Scenery,
        field: FieldSprites,
        structures: StructureSprites,
        pub(crate) figures: Figures,
        wildlife: Wildlife,
        pub(crate) effects: Effects,
        sky: Sky,
        aims: Aims,
        pub(crate) world: WorldSprites,
        pub(crate) lighting: Lighting,
        pub(crate) post: PostFx,
        pub(crate) canvas: Canvas,
        pub(crate) sound: Soundscape,
    }
}

impl Stage {
    pub(crate) fn new(kit: &Kit, interface: Interface, viewport: Viewport, season: Season) -> Self {
        let kit = kit.seen_with(&interface.settings, season);
        Self {
            canvas: Canvas::new(&kit, &interface.saves).into(),
            kit: kit.into(),
            interface: interface.into(),
            viewport: viewport.into(),
            vitals: Default::default(),
            scene: Default::default(),
            floor: Default::default(),
            scenery: Default::default(),
            field: Default::default(),
            structures: Default::default(),
            figures: Default::default(),
            wildlife: Default::default(),
            effects: Default::default(),
            sky: Default::default(),
            aims: Default::default(),
            world: Default::default(),
            lighting: Default::default(),
            post: Default::default(),
            sound: Default::default(),
        }
    }

    /// Drops what was cached of one game, before another is shown.
    pub(crate) fn forget_game(&mut self) {
        (self.floor, self.scenery, self.effects, self.sound) = Default::default();
    }
}

pub(crate) fn schedule() -> Schedule<Stage, State> {
    Schedule::new("view")
        .then(scene::aim_camera)
        .then(scene::lay_ground)
        .then(scene::set_scenery)
        .then(scene::show_field)
        .then(scene::show_structures)
        .then(scene::show_kai)
        .then(scene::show_mounts)
        .then(scene::show_bugs)
        .then(scene::show_animals)
        .then(scene::show_people)
        .then(scene::show_clues)
        .then(scene::show_workers)
        .then(scene::show_folk)
        .then(scene::show_enemies)
        .then(scene::show_plates)
        .then(scene::show_tells)
        .then(scene::show_spells)
        .then(scene::show_flourishes)
        .then(scene::show_missiles)
        .then(scene::show_wildlife)
        .then(scene::show_sky)
        .then(scene::emit_ambience)
        .then(scene::emit_kai)
        .then(scene::emit_work)
        .then(scene::emit_fight)
        .then(scene::emit_estate)
        .then(scene::show_particles)
        .then(scene::sort_world)
        .then(scene::light_up)
        .then(scene::grade)
        .then(sound::hear_place)
        .then(sound::hear_work)
        .then(sound::hear_fight)
        .then(sound::hear_estate)
        .then(sound::hear_travel)
        .then(sound::hear_sport)
        .then(sound::hear_homestead)
        .then(sound::hear_story)
        .then(sound::choose_music)
        .then(interface::take_aim)
        // The UI, from back to front.
        .then(canvas::begin_canvas)
        .then(hud::show_orders)
        .then(hud::show_remarks)
        .then(hud::show_fight)
        .then(hud::show_objective)
        .then(hud::show_siege)
        .then(hud::show_boss)
        .then(hud::show_gauges)
        .then(hud::show_almanac)
        .then(hud::show_minimap)
        .then(hud::show_exposure)
        .then(hud::show_sport)
        .then(hud::show_pins)
        .then(hud::show_hints)
        .then(hud::show_hotbar)
        .then(hud::show_palette)
        .then(hud::show_aim)
        .then(hud::show_headline)
        .then(menus::show_scene)
        .then(menus::show_chat)
        .then(menus::show_counter)
        .then(menus::show_sight)
        .then(menus::show_book)
        .then(hud::show_gains)
        .then(menus::show_journal)
        .then(menus::show_map)
        .then(menus::show_menu)
        .then(hud::show_notice)
        .then(hud::show_overlay)
        .then(canvas::finish_canvas)
}
