//! Cold, heat, lava, radiation and want of air. Each fills a gauge first, so that there is time to turn back.

use crate::clock::Clock;
use crate::combat::CombatEvent;
use crate::land::Land;
use crate::pack::Pack;
use crate::player::{Doing, FULL, Kai, Needs};
use crate::prowess::Prowess;
use crate::terms::Terms;
use glam::Vec2;
use kosa_core::events::Events;
use kosa_core::space::Area;
use kosa_core::time::TICKS_PER_SECOND;
use zetev_content::{Content, Hazard, Liquid, Offer, Role, Talent};
use zetev_worldgen::{Subject, Terrain};

const SECONDS_TO_RECOVER: f32 = 8.0;
/// Each second, once the gauge is full.
const DAMAGE: f32 = 6.0;
/// How near a camp keeps the cold off.
const HEARTH: f32 = 120.0;

/// The seconds that Kai can bear it for.
fn patience(hazard: Hazard) -> f32 {
    match hazard {
        Hazard::Cold | Hazard::Heat => 60.0,
        Hazard::Radiation | Hazard::Air => 20.0,
        Hazard::Lava => 3.0,
    }
}

pub(super) fn has_gear(hazard: Hazard, pack: &Pack, content: &Content) -> bool {
    pack.find(content, |role| role == Role::Gear(hazard)).is_some()
}

/// What Kai has no answer to, where he is.
fn threat(kai: &Kai, land: &Land, pack: &Pack, prowess: &Prowess, content: &Content) -> Option<Hazard> {
    let (at, tile) = (kai.position, kai.position.tile());
    let biome = land.biome(tile);
    let is_by_lava = biome.lay.liquid == Liquid::Lava
        && !kai.is_aloft(content)
        && Area::spanning(tile, tile).grown(1).tiles().any(|tile| land.cell(tile).terrain == Terrain::Water)
        && !land.cell(tile).terrain.is_road();
    let is_in_town = || land.maps.places_at(at, content).any(|(_, place)| place.town);
    let is_by_camp = || {
        land.sights(at).filter(|sight| sight.at.distance(at) < HEARTH).any(|sight| {
            matches!(sight.subject, Subject::Prop(placed) if matches!(content.props[placed.prop].offers, Some(Offer::Camp)))
        })
    };
    let lasting = biome
        .hazard
        .filter(|hazard| !(matches!(hazard, Hazard::Cold | Hazard::Heat) && (is_in_town() || is_by_camp())));
    let is_answered = |hazard: Hazard| {
        has_gear(hazard, pack, content)
            || prowess.is_shielded_from(hazard)
            || kai.talents(content).contains(&Talent::Shields(hazard))
    };
    is_by_lava.then_some(Hazard::Lava).into_iter().chain(lasting).find(|hazard| !is_answered(*hazard))
}

pub(crate) fn endure(
    clock: &Clock,
    content: &Content,
    terms: &Terms,
    land: &Land,
    pack: &Pack,
    prowess: &Prowess,
    kai: &mut Kai,
    needs: &mut Needs,
    events: &mut Events<CombatEvent>,
) {
    let threat = threat(kai, land, pack, prowess, content)
        .filter(|_| !matches!(kai.doing, Doing::Fallen | Doing::Sleeping));
    let seconds = threat.map_or(-SECONDS_TO_RECOVER, patience);
    needs.exposure = (needs.exposure + FULL / seconds / TICKS_PER_SECOND as f32).clamp(0.0, FULL);
    needs.is_exposed = threat.is_some();
    needs.hazard = threat.or(needs.hazard).filter(|_| needs.exposure > 0.0);
    if needs.exposure == FULL && clock.tick.0.is_multiple_of(TICKS_PER_SECOND.into()) {
        let damage = DAMAGE * terms.difficulty.damage_taken();
        needs.health = (needs.health - damage).max(0.0);
        events.send(CombatEvent::KaiHit { damage, is_blocked: false });
        if needs.health == 0.0 {
            kai.stagger(Doing::Fallen, Vec2::ZERO, 0, clock.tick);
            events.send(CombatEvent::KaiFell);
        }
    }
}
