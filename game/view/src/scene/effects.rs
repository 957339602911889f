//! Particles. The table is only a cache: an empty one catches up from the events that the state remembers.

use super::wildlife::JUMP_TICKS;
use super::{Scene, Scenery, Wildlife, scenery};
use crate::Kit;
use crate::kit::{Puff, sprite_of};
use glam::Vec2;
use kosa_core::draw::Sprite;
use kosa_core::events::{Events, MEMORY_TICKS};
use kosa_core::particles::{Burst, Particles};
use kosa_core::random::Dice;
use kosa_core::space::Position;
use kosa_core::time::Tick;
use zetev_content::{Emission, Fixture, Hours, Id};
use zetev_rules::cooking::CookingEvent;
use zetev_rules::farming::Worked;
use zetev_rules::land::Land;
use zetev_rules::market::MarketEvent;
use zetev_rules::player::{Kai, PlayerEvent};
use zetev_rules::workers::Ordered;

#[derive(Default)]
pub(crate) struct Effects {
    particles: Particles,
    /// Bursts are let go for the ticks after `.0`, up to and including `.1`.
    news: (Tick, Tick),
    origin: Position,
    pub(super) sprites: Vec<Sprite>,
}

impl Effects {
    fn emit(&mut self, kit: &Kit, id: Id<Emission>, at: Position, tick: Tick, mirrored: bool) {
        if self.news.0 < tick && tick <= self.news.1 {
            let Emission { picture, preset } = &kit.content.particles[id];
            let dice = Dice::new(0, "burst").at(at.tile()).with(tick.0).with(id.index() as u64);
            let (at, sprite) = (at.relative_to(self.origin), sprite_of(*picture));
            self.particles.emit(
                Burst { preset: id.index() as u16, sprite, at, tick, mirrored },
                preset,
                dice,
            );
        }
    }
}

pub(crate) fn emit_ambience(
    scene: &Scene,
    kit: &Kit,
    scenery: &Scenery,
    wildlife: &Wildlife,
    effects: &mut Effects,
) {
    let now = scene.moment.tick;
    effects.news = (effects.news.1.max(Tick(now.0.saturating_sub(MEMORY_TICKS.into()))), now);
    effects.particles.shift(std::mem::replace(&mut effects.origin, scene.origin).relative_to(scene.origin));

    let is_dark = scene.daylight.dark > 0.6;
    for placed in scenery.lively.iter().filter(|placed| scene.is_near(scene.place(placed.at), Sprite::REACH))
    {
        let emitters = kit.content.props[placed.prop].emitters.iter();
        for emitter in emitters.filter(|e| e.hours == Hours::Always || (e.hours == Hours::Dark) == is_dark) {
            let every = u64::from(emitter.every_ticks);
            let own_beat = u64::from(scenery::dice_of(placed).below(emitter.every_ticks.into()));
            for tick in (effects.news.0.0 / every * every + own_beat..=now.0).step_by(every as usize) {
                effects.emit(
                    kit,
                    emitter.particle,
                    placed.at.moved(placed.offset(emitter.at)),
                    Tick(tick),
                    false,
                );
            }
        }
    }
    for jump in &wildlife.jumps {
        effects.emit(kit, kit.puff(Puff::Splash), jump.from, jump.tick, false);
        effects.emit(kit, kit.puff(Puff::Splash), jump.to, jump.tick + JUMP_TICKS, false);
    }
}

pub(crate) fn emit_deeds(
    kit: &Kit,
    land: &Land,
    kai: &Kai,
    player: &Events<PlayerEvent>,
    worked: &Events<Worked>,
    ordered: &Events<Ordered>,
    market: &Events<MarketEvent>,
    cooking: &Events<CookingEvent>,
    effects: &mut Effects,
) {
    let seen = effects.news.0;
    let above = |fixture: Fixture, height: f32| land.valley.fixture(fixture).at.moved(Vec2::NEG_Y * height);
    for (tick, event) in player.after(seen) {
        match *event {
            PlayerEvent::Stepped(at) => effects.emit(kit, kit.puff(Puff::Step), at, tick, kai.faces_left),
            PlayerEvent::Ate => {
                effects.emit(kit, kit.puff(Puff::Crumbs), kai.position.moved(Vec2::NEG_Y * 30.0), tick, false)
            }
            _ => {}
        }
    }
    for (tick, work) in worked.after(seen) {
        for particle in &kit.content.looks.chores[work.chore].particles {
            effects.emit(kit, *particle, work.tile.centre(), tick, false);
        }
    }
    for (tick, Ordered(area, _)) in ordered.after(seen) {
        effects.emit(kit, kit.puff(Puff::Magic), area.centre(), tick, false);
    }
    for (tick, event) in market.after(seen) {
        if let MarketEvent::Sold(_) = event {
            effects.emit(kit, kit.puff(Puff::Coins), above(Fixture::Cart, 16.0), tick, false);
        }
    }
    for (tick, _) in cooking.after(seen) {
        effects.emit(kit, kit.puff(Puff::Smoke), above(Fixture::Campfire, 24.0), tick, false);
    }
}

pub(crate) fn show_particles(scene: &Scene, kit: &Kit, effects: &mut Effects) {
    effects.sprites.clear();
    let preset = |index: u16| &kit.content.particles[Id::from_index(index.into())].preset;
    effects.particles.draw(scene.moment, preset, &mut effects.sprites);
}
