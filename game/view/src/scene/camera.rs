//! Where the camera stands. It has no memory of its own, so a frame follows from the state alone.

use super::{Climate, Scene, Viewport, light};
use crate::Kit;
use crate::interface::Interface;
use glam::{UVec2, Vec2};
use kosa_core::draw::Camera;
use kosa_core::ease;
use kosa_core::events::Events;
use kosa_core::space::{Area, Position, TILE};
use kosa_core::time::Moment;
use zetev_content::{Content, Shape, Sky};
use zetev_rules::clock::Clock;
use zetev_rules::combat::{CombatEvent, Duel};
use zetev_rules::land::Land;
use zetev_rules::player::Kai;
use zetev_rules::siege::{Phase, Siege};

/// At zoom 1, whatever the size of the screen.
const TILES_IN_VIEW: Vec2 = Vec2::new(20.0, 11.25);
/// More would look past the active chunks.
const MOST_TILES_IN_VIEW: f32 = 52.0;
/// The camera looks at his chest, not his feet.
const KAI_CENTRE: Vec2 = Vec2::new(0.0, -20.0);
const CLEAR_OF_DIALOGUE: Vec2 = Vec2::new(0.0, 36.0);
/// Where the homestead's view is centred, from the middle of its area: room for the HUD on all sides.
const HOMESTEAD_CENTRE: Vec2 = Vec2::new(-8.0, 2.0);
/// The share of the way to the edge of the screen that Kai may go before the camera starts to follow.
const FREE_SHARE: Vec2 = Vec2::new(0.62, 0.5);
/// Once he has gone this much further, he is back in the middle.
const CATCH_UP: f32 = 420.0;
/// Keeps a door in the southern wall clear of the hotbar.
const ROOM_MARGIN: Vec2 = Vec2::new(0.0, 24.0);
/// The command view cuts to a field that is further off than this.
const LONGEST_GLIDE: f32 = 640.0;
const WIDEST_SHAPE: f32 = 2.0;
/// The view is far once it is this many times as high as at zoom 1.
const FAR_HEIGHTS: f32 = 2.6;

/// For a boss the view widens, and leans towards it and up to its head, over so long.
const DUEL_ZOOM: f32 = 0.72;
const DUEL_LEAN: f32 = 0.35;
const DUEL_LIFT: Vec2 = Vec2::new(0.0, -36.0);
const MOST_LEAN: f32 = 120.0;
const DUEL_SECONDS: f32 = 1.2;
const DUEL_LINGER_TICKS: u32 = 100;

pub(crate) fn aim_camera(
    viewport: &Viewport,
    interface: &Interface,
    kit: &Kit,
    clock: &Clock,
    kai: &Kai,
    land: &Land,
    siege: &Siege,
    duel: &Duel,
    combat: &Events<CombatEvent>,
    scene: &mut Scene,
) {
    let (screen, maps) = (viewport.size, &land.maps);
    let (moment, is_still) =
        (Moment { tick: clock.now, blend: viewport.blend }, !clock.is_running() && clock.now > clock.tick);
    let game = Moment { tick: clock.tick, blend: if is_still { 1.0 } else { viewport.blend } };
    let feet = kai.previous.lerp(kai.position, game.blend);
    let jolt = if interface.settings.shake { shake(combat, &kit.content, moment) } else { Vec2::ZERO };
    let (drama, boss) = duel.0.map_or((0.0, feet), |contest| {
        let glide = |tick| ease::smooth(game.seconds_since(tick) / DUEL_SECONDS);
        (
            glide(contest.since) - contest.ended.map_or(0.0, |ended| glide(ended + DUEL_LINGER_TICKS)),
            contest.at,
        )
    });
    let zoom = interface.zoom.now + (interface.zoom.now.min(DUEL_ZOOM) - interface.zoom.now) * drama;
    let own_scale = px_per_unit(screen, zoom);
    let lean = if boss.distance(feet).is_finite() {
        (boss.relative_to(feet) * DUEL_LEAN + DUEL_LIFT).clamp_length_max(MOST_LEAN) * drama
    } else {
        Vec2::ZERO
    };
    let (watched, view) = (feet.moved(KAI_CENTRE + lean), screen.as_vec2() / own_scale);
    // Under the red moon the view leaves its place at home, since the fight is at the edges.
    let siege_night = if siege.phase == Phase::Calm { 0.0 } else { light::night_at(clock.hour()) };
    let is_indoors = land.geography.shape(feet.chunk().realm) == Shape::Rooms;
    let near_kai = match is_indoors.then(|| maps.sheet_at(feet)).flatten() {
        Some(sheet) => within(watched, maps.sheets[sheet].area, view),
        None => follow(watched, maps.homestead, view).lerp(watched, siege_night),
    };
    let near_kai = near_kai.lerp(watched.moved(CLEAR_OF_DIALOGUE), ease::smooth(interface.close_up.now));

    let outlook = interface.commanding.or(interface.last_commanding).map(|view| view.outlook);
    let glide = ease::smooth(interface.overview.now);
    let (centre, scale) = outlook.filter(|_| glide > 0.0).map_or((near_kai, own_scale), |outlook| {
        let is_cut = near_kai.distance(outlook.centre) > LONGEST_GLIDE + outlook.tiles_high * TILE;
        let share = if is_cut { glide.round() } else { glide };
        // A very wide screen is not allowed to look past the active chunks.
        let tiles =
            (screen.y as f32 / outlook.tiles_high).max(screen.x as f32 / (outlook.tiles_high * WIDEST_SHAPE));
        let high = tiles.round().max(1.0) / TILE;
        (
            if share == 1.0 { outlook.centre } else { near_kai.lerp(outlook.centre, share) },
            1.0 / (1.0 / own_scale + (1.0 / high - 1.0 / own_scale) * glide),
        )
    });

    let (origin, hour) = (centre.chunk().corner(), clock.hour());
    let climate = Climate::at(centre, land, &kit.content);
    let weather = climate.weather(clock.weather);
    let blood = if climate.sky == Sky::None { 0.0 } else { siege_night };
    let daylight = climate.light(light::under(weather, light::daylight_at(hour, &kit.content.looks)));
    *scene = Scene {
        origin,
        camera: Camera { centre: centre.relative_to(origin) + jolt, px_per_unit: scale, screen },
        moment,
        game,
        is_still,
        weather,
        climate,
        kai: Vec2::ZERO,
        is_mounted: kai.riding.is_some(),
        daylight: light::blend(daylight, kit.content.looks.blood_moon, blood),
        is_far: scale * FAR_HEIGHTS < px_per_unit(screen, 1.0),
        blood,
    };
    scene.kai = scene.place(feet);
}

fn shake(combat: &Events<CombatEvent>, content: &Content, now: Moment) -> Vec2 {
    const SECONDS: f32 = 0.25;
    let jolt = |(tick, event): (_, &CombatEvent)| {
        let strength = match event {
            CombatEvent::KaiHit { is_blocked: false, .. } | CombatEvent::Hit { is_critical: true, .. } => 3.5,
            CombatEvent::Enraged(..) | CombatEvent::Heaved(..) | CombatEvent::Opened(_) => 5.0,
            CombatEvent::Made { swing, .. } if content.moves[*swing].heavy => 2.5,
            CombatEvent::KaiHit { .. } | CombatEvent::Parried | CombatEvent::Hit { is_cut: true, .. } => 1.2,
            _ => 0.0,
        };
        let age = now.seconds_since(tick);
        Vec2::new((age * 83.0).cos(), (age * 67.0).sin()) * strength * (1.0 - age / SECONDS).max(0.0)
    };
    combat.recent().rev().take_while(|(tick, _)| now.seconds_since(*tick) < SECONDS).map(jolt).sum()
}

/// A tile is a whole number of pixels, so that the ground's cache is copied and not resampled.
pub(crate) fn px_per_unit(screen: UVec2, zoom: f32) -> f32 {
    let px_per_tile = (screen.as_vec2() / TILES_IN_VIEW).min_element() * zoom;
    px_per_tile.round().max((screen.max_element() as f32 / MOST_TILES_IN_VIEW).ceil()) / TILE
}

/// Indoors the view shows as little as it can of the dark beyond the walls.
fn within(kai: Position, room: Area, view: Vec2) -> Position {
    let slack = ((room.size().as_vec2() * TILE - view) / 2.0 + ROOM_MARGIN).max(Vec2::ZERO);
    room.centre().moved(kai.relative_to(room.centre()).clamp(-slack, slack))
}

/// At home the view holds still, which makes tiles easy to click. Towards its edge it is drawn after Kai.
fn follow(kai: Position, homestead: Area, view: Vec2) -> Position {
    let home = homestead.centre().moved(HOMESTEAD_CENTRE);
    if kai.distance(home).is_infinite() {
        return kai;
    }
    let away = kai.relative_to(home);
    let free = view.min(homestead.size().as_vec2() * TILE) / 2.0 * FREE_SHARE;
    let lead = away.clamp(-free, free);
    kai.moved(-lead * (1.0 - ease::smooth((away - lead).length() / CATCH_UP)))
}
