//! What a click or the interact button would do.

use super::Interface;
use crate::Kit;
use crate::scene::{Scene, place_of_bug};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Area, Position, TILE, Tile};
use zetev_content::{Beast, Character, Enemy, Fixture, Gather, Id, Marker, Purpose, Role};
use zetev_rules::Intent;
use zetev_rules::collecting::{Critter, Swarm};
use zetev_rules::combat::Origin;
use zetev_rules::herd::Fauna;
use zetev_rules::pack::Pack;
use zetev_rules::player::{
    CHEST_REACH, FIXTURE_REACH, GATHERING_REACH, GREETING_REACH, TALKING_REACH, plan_chore,
};
use zetev_rules::siege::{Phase, Siege};
use zetev_rules::story::{Guide, Journal, Lead};
use zetev_rules::travel::{self, Sights};
use zetev_rules::workers::{Errand, Workers};
use zetev_worldgen::{Placed, Sight, Signposts, Subject};

/// How far in front of Kai his tools land.
const AHEAD: f32 = 24.0;
/// What can be clicked of a figure, and of a trunk or a rock, from its foot.
const FIGURE: Rect = Rect { min: Vec2::new(-20.0, -62.0), max: Vec2::new(20.0, 6.0) };
const TRUNK: Rect = Rect { min: Vec2::new(-16.0, -44.0), max: Vec2::new(16.0, 6.0) };
const DOOR: Rect = Rect { min: Vec2::new(-20.0, -56.0), max: Vec2::new(20.0, 18.0) };
const MOUNT: Rect = Rect { min: Vec2::new(-44.0, -64.0), max: Vec2::new(44.0, 10.0) };
const CHEST: Rect = Rect { min: Vec2::new(-17.0, -22.0), max: Vec2::new(17.0, 14.0) };
/// With an enemy this near, every press near Kai is a blow.
const FIGHTING_RANGE: f32 = 110.0;
const DANGER: f32 = 420.0;
const STEERING_BIAS: f32 = 0.8;
/// A fixture further round than this, as a cosine, is behind him.
const BEHIND: f32 = -0.5;
const BUG_RADIUS: f32 = 20.0;
const BECKONING_RANGE: f32 = 130.0;
/// The arrow goes by the roads to what is further off than this.
const BY_ROAD: f32 = 24.0 * TILE;

/// What the pointer is on, what Kai faces, and what the objective's arrow points at.
#[derive(Default)]
pub(crate) struct Aims {
    pub(crate) pointed: Option<Lead>,
    pub(crate) ahead: Option<Lead>,
    pub(crate) objective: Option<Lead>,
    /// Where the road to it leads first.
    pub(crate) waypoint: Option<Position>,
    signposts: Signposts,
}

pub(crate) fn take_aim(
    scene: &Scene,
    kit: &Kit,
    interface: &Interface,
    guide: Guide,
    sights: Sights,
    fauna: Fauna,
    pack: &Pack,
    journal: &Journal,
    siege: &Siege,
    aims: &mut Aims,
) {
    if interface.commanding.is_some() {
        return (aims.pointed, aims.ahead, aims.objective) = (None, None, None);
    }
    let aimer = Aimer { guide: &guide, sights, fauna: &fauna, scene, pack, kit };
    let is_defending = siege.phase == Phase::Raging && guide.field.area.contains(guide.kai.position.tile());
    let goal = if is_defending {
        guide.lead(Marker::Enemy)
    } else {
        journal.errands.first().and_then(|errand| guide.destination(errand))
    };
    (aims.pointed, aims.ahead) = (Some(aimer.at(scene.under(interface.pointer))), aimer.ahead());
    aims.objective = goal.map(|goal| guide.passage_to(goal.at).unwrap_or(goal));
    let Guide { content, land, kai, .. } = guide;
    let needs_roads =
        kai.mount(content).is_none_or(|mount| mount.speeds.air == 0.0 && mount.speeds.road > 0.0);
    let afar = aims.objective.filter(|lead| needs_roads && lead.at.distance(kai.position) > BY_ROAD);
    aims.waypoint = afar.and_then(|lead| aims.signposts.waypoint(kai.position, lead.at, &land.geography));
}

pub(super) struct Aimer<'a> {
    pub(super) guide: &'a Guide<'a>,
    pub(super) sights: Sights<'a>,
    pub(super) fauna: &'a Fauna<'a>,
    pub(super) scene: &'a Scene,
    pub(super) pack: &'a Pack,
    pub(super) kit: &'a Kit,
}

fn lead(at: Position, intent: Intent) -> Lead {
    Lead { at, intent: Some(intent) }
}

impl Aimer<'_> {
    /// The field comes before those who stand on it, so that they do not steal a click.
    pub(super) fn at(&self, place: Position) -> Lead {
        let Guide { content, land, kai, folk, enemies, .. } = *self.guide;
        let is_on = |shape: Rect, foot: Position| {
            place.chunk().realm == foot.chunk().realm && shape.contains(place.relative_to(foot))
        };
        let is_fighting = self.quarry().is_some();
        let figure = |row: usize| {
            if content.enemies[enemies.kind[row]].radius > Enemy::USUAL_RADIUS {
                self.kit.art.bounds(content.enemies[enemies.kind[row]].puppet)
            } else {
                FIGURE
            }
        };
        let enemy = || {
            enemies
                .standing()
                .find(|row| is_on(figure(*row), enemies.position[*row]))
                .map(|row| enemies.near_side(row, kai.position, content))
        };
        // Their boxes overlap, and the smaller is the one that is meant.
        let fixture = || {
            let pointed =
                land.maps.fixtures.iter().filter(|(_, placed)| is_on(self.outline(placed), placed.at));
            pointed.min_by_key(|(_, placed)| self.outline(placed).size().element_product() as u32)
        };
        // A door comes before the building that it is in.
        let sight = || {
            let pointed = self.sights().filter(|sight| match &sight.subject {
                Subject::Prop(placed) => is_on(self.outline(placed), sight.at),
                Subject::Door(_) => is_on(DOOR, sight.at),
                Subject::Transport(_) => is_on(MOUNT, sight.at),
            });
            pointed.min_by(|a, b| a.at.distance(place).total_cmp(&b.at.distance(place)))
        };
        // Those at his heels get in front of whatever he has come for.
        let somebody = |is_at_heel| {
            let mut pointed = folk.present(&land.maps, content).filter(|(_, at)| is_on(FIGURE, *at));
            pointed
                .find(|(who, _)| self.is_at_heel(*who) == is_at_heel)
                .map(|(who, at)| lead(at, Intent::Talk(who)))
        };
        (enemy().map(|at| lead(at, Intent::Strike(at))))
            .or_else(|| {
                (is_fighting && place.distance(kai.position) < self.fighting_range())
                    .then(|| self.cut_towards(place))
            })
            .or_else(|| {
                let is_pointed = |critter: &Critter| {
                    place_of_bug(*critter, self.scene, self.kit).distance(self.scene.place(place))
                        < BUG_RADIUS
                };
                self.bugs(place).find(is_pointed).map(|Critter { haunt, .. }| lead(haunt, Intent::Net(haunt)))
            })
            .or_else(|| {
                self.animals(place)
                    .find(|(kind, lead)| {
                        is_on(self.kit.art.bounds(content.beasts[*kind].puppet).grown(4.0), lead.at)
                    })
                    .map(|(_, lead)| lead)
            })
            .or_else(|| self.door_of(place.tile()))
            .or_else(|| self.built_chests().find(|at| is_on(CHEST, *at)).map(|at| lead(at, Intent::Open(at))))
            .or_else(|| {
                self.is_workable(place.tile())
                    .then(|| lead(place.tile().centre(), Intent::Tend(place.tile())))
            })
            .or_else(|| somebody(false))
            .or_else(|| {
                folk.stray_places().find(|at| is_on(FIGURE, *at)).map(|at| lead(at, Intent::Tame(at)))
            })
            .or_else(|| fixture().map(|(kind, placed)| lead(placed.at, Intent::Use(*kind))))
            .or_else(|| sight().map(|sight| lead(sight.at, Intent::Visit(sight.at))))
            .or_else(|| somebody(true))
            .or_else(|| self.workers().find(|worker| is_on(FIGURE, worker.at)))
            .or_else(|| {
                self.gatherables().find(|at| is_on(TRUNK, *at)).map(|at| lead(at, Intent::Gather(at)))
            })
            .or_else(|| self.cast_at(place))
            .unwrap_or(lead(place, Intent::Go(place)))
    }

    /// An enemy, or else a tile that needs something, or else the nearest thing within reach.
    pub(super) fn ahead(&self) -> Option<Lead> {
        let Guide { content, land, kai, field, estate, folk, .. } = *self.guide;
        let (here, front) = (kai.position, kai.position.moved(kai.facing * AHEAD));
        if let Some(enemy) = self.quarry() {
            return Some(self.cut_towards(enemy));
        }
        // Between one of the horde and the next, he does not take to felling trees.
        let enemies = self.guide.enemies;
        let is_near = |row: usize| enemies.position[row].distance(here) < 2.0 * FIGHTING_RANGE;
        if enemies.standing().any(|row| enemies.origin[row] == Origin::Horde && is_near(row)) {
            return Some(self.cut_towards(front));
        }
        let tiles = [front.tile(), here.tile()].into_iter().filter(|tile| self.is_workable(*tile));
        let needy = tiles.clone().find(|tile| plan_chore(*tile, field, estate, self.pack, content).is_ok());
        let tend = |tile: Tile| lead(tile.centre(), Intent::Tend(tile));

        let within = |reach: f32| move |lead: &Lead| lead.at.distance(here) <= reach;
        let talks = folk
            .present(&land.maps, content)
            .map(|(who, at)| (self.is_at_heel(who), lead(at, Intent::Talk(who))));
        let (pets, people): (Vec<_>, Vec<_>) =
            talks.filter(|(_, lead)| within(TALKING_REACH)(lead)).partition(|(is_pet, _)| *is_pet);
        let strays = folk.stray_places().map(|at| lead(at, Intent::Tame(at))).filter(within(BECKONING_RANGE));
        // A blow that falls short of a boss must not become a taming.
        let strays = strays
            .filter(|_| enemies.standing().all(|row| content.enemies[enemies.kind[row]].boss.is_none()));
        let fixtures =
            Fixture::ALL.into_iter().filter(|kind| land.distance_to(*kind, here, content) <= FIXTURE_REACH);
        let fixtures = fixtures.map(|kind| lead(land.maps.fixture(kind, here).at, Intent::Use(kind)));
        let fixtures =
            fixtures.filter(|lead| lead.at.relative_to(here).normalize_or_zero().dot(kai.facing) > BEHIND);
        let props = self.gatherables().map(|at| lead(at, Intent::Gather(at))).filter(within(GATHERING_REACH));
        let sights = self.sights().map(|sight| (travel::distance_to(sight, here, content), sight.at));
        let sight = sights
            .filter(|(distance, _)| *distance <= FIXTURE_REACH)
            .min_by(|a, b| a.1.distance(front).total_cmp(&b.1.distance(front)));
        let nearest = strays
            .chain(fixtures)
            .chain(props)
            .chain(self.animals(here).map(|(_, lead)| lead).filter(within(GREETING_REACH)))
            .chain(
                Area::spanning(here.tile(), here.tile())
                    .grown(1)
                    .tiles()
                    .filter_map(|tile| self.door_of(tile))
                    .filter(within(CHEST_REACH)),
            )
            .chain(self.built_chests().map(|at| lead(at, Intent::Open(at))).filter(within(CHEST_REACH)))
            .min_by(|a, b| a.at.distance(front).total_cmp(&b.at.distance(front)));
        // A blow that falls short must not open the command view, or pat the dog.
        let is_at_peace = self.guide.enemies.nearest(here, DANGER).is_none();
        let worker = self.workers().find(within(GATHERING_REACH)).filter(|_| is_at_peace);
        let pet =
            pets.first().map(|(_, lead)| *lead).filter(|pet| is_at_peace && pet.at.distance(front) < AHEAD);
        let has_weapon_out = self.pack.is_chosen
            && self.pack.in_hand().is_some_and(|stack| {
                content.items[stack.item].role.is_weapon() || self.pack.arrow(content).is_some()
            });
        let bug = self
            .bugs(here)
            .map(|Critter { haunt, .. }| lead(haunt, Intent::Net(haunt)))
            .find(within(GATHERING_REACH));
        let water = || {
            [2.0, 3.0, 1.0].into_iter().find_map(|tiles| self.cast_at(here.moved(kai.facing * tiles * TILE)))
        };
        // What he looks straight at comes before the soil under it.
        let faced = self
            .door_of(front.tile())
            .filter(within(CHEST_REACH))
            .or(self.animals(here).map(|(_, lead)| lead).find(|lead| lead.at.distance(front) < AHEAD));
        (bug.or(faced)
            .or(needy.map(tend))
            .or(people.first().map(|(_, lead)| *lead))
            .or(sight.map(|(_, at)| lead(at, Intent::Visit(at))))
            .or(nearest)
            .or(worker))
        .or(tiles.map(tend).next())
        .or_else(water)
        .or(pet)
        .or(has_weapon_out.then(|| self.cut_towards(here.moved(kai.facing * self.fighting_range()))))
    }

    fn is_at_heel(&self, who: Id<Character>) -> bool {
        let folk = self.guide.folk;
        folk.companion.is_some_and(|dog| dog.who == who) || folk.ally.is_some_and(|ally| ally.who == who)
    }

    /// Those at their work or waiting for some. To act on one opens the command view.
    fn workers(&self) -> impl Iterator<Item = Lead> {
        let Workers { position, errand, .. } = self.guide.workers;
        let seen = position
            .iter()
            .zip(errand)
            .filter(|(_, errand)| !matches!(errand, Errand::Burrow(_) | Errand::Downed | Errand::Escort(_)));
        seen.map(|(at, _)| Lead { at: *at, intent: None })
    }

    fn animals(&self, near: Position) -> impl Iterator<Item = (Id<Beast>, Lead)> {
        let seen = self.fauna.within(Area::spanning(near.tile(), near.tile()).grown(2), 0.0);
        seen.filter_map(|seen| Some((seen.kind, lead(seen.at, Intent::Greet(seen.animal?, seen.at)))))
    }

    /// The way into the building on a tile.
    fn door_of(&self, tile: Tile) -> Option<Lead> {
        let Guide { content, estate, .. } = *self.guide;
        let door = estate
            .on(tile)
            .filter(|row| estate.purpose(*row, content).has_door())
            .map(|row| estate.door(row, content))?;
        Some(lead(door.centre(), Intent::Enter(door)))
    }

    /// None without a net.
    fn bugs(&self, near: Position) -> impl Iterator<Item = Critter> {
        let Fauna { content, seed, clock, land, album, .. } = *self.fauna;
        let about = Swarm { content, seed, clock, land, album }
            .within(Area::spanning(near.tile(), near.tile()).grown(2));
        about.filter(|_| self.pack.find(&self.kit.content, |role| matches!(role, Role::Net { .. })).is_some())
    }

    /// From dry land, with a rod.
    fn cast_at(&self, place: Position) -> Option<Lead> {
        let Guide { content, land, kai, .. } = *self.guide;
        let can_cast = kai.riding.is_none()
            && land.is_fishable(place.tile())
            && self.pack.find(content, |role| role == Role::Rod).is_some();
        can_cast.then(|| lead(place, Intent::Cast(place)))
    }

    /// What is left to be used.
    fn sights(&self) -> impl Iterator<Item = &Sight> {
        self.guide.land.sights(self.guide.kai.position).filter(|sight| !self.sights.is_spent(sight))
    }

    /// The box around a prop's picture, from its place.
    fn outline(&self, placed: &Placed) -> Rect {
        let bounds = self.kit.art.bounds(self.kit.content.props[placed.prop].pictures.all()[0]);
        let [a, b] = [bounds.min, bounds.max].map(|corner| placed.offset(corner));
        Rect { min: a.min(b), max: a.max(b) }
    }

    /// Soil, a source such as a tree, or a barrier that needs mending.
    fn is_workable(&self, tile: Tile) -> bool {
        let Guide { content, field, estate, .. } = *self.guide;
        field.row(tile).is_some()
            || estate.need(tile, content).is_some()
            || estate
                .on(tile)
                .is_some_and(|row| matches!(estate.purpose(row, content), Purpose::Source { .. }))
    }

    fn built_chests(&self) -> impl Iterator<Item = Position> {
        self.guide.chests.kais().map(|chest| chest.at).filter(|at| self.guide.estate.on(at.tile()).is_some())
    }

    fn fighting_range(&self) -> f32 {
        self.pack.striking_distance(self.guide.content).max(FIGHTING_RANGE)
    }

    /// The nearest enemy that is worth a blow. The keys or the stick pick among them, by the way that they point.
    fn quarry(&self) -> Option<Position> {
        let Guide { content, kai, enemies, .. } = *self.guide;
        let sides = enemies.standing().map(|row| enemies.near_side(row, kai.position, content));
        let cost = |at: &Position| {
            at.distance(kai.position)
                * (1.0 - STEERING_BIAS * at.relative_to(kai.position).normalize_or_zero().dot(kai.steer))
        };
        let range = self.fighting_range();
        sides.filter(|at| at.distance(kai.position) <= range).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    /// A blow from where he stands.
    fn cut_towards(&self, place: Position) -> Lead {
        let kai = self.guide.kai.position;
        lead(
            place,
            Intent::Strike(kai.moved(place.relative_to(kai).clamp_length_max(
                self.pack.striking_distance(self.guide.content) - Enemy::USUAL_RADIUS / 2.0,
            ))),
        )
    }

    /// What he has the tool for.
    fn gatherables(&self) -> impl Iterator<Item = Position> {
        let Guide { content, land, kai, .. } = *self.guide;
        let has_tool = move |gather: &Gather| {
            gather.by.is_none_or(|by| self.pack.find(content, |role| role == Role::Hewer(by)).is_some())
        };
        let near = land
            .gatherables(kai.position, content)
            .filter(|(placed, _)| placed.at.distance(kai.position) < 700.0 && !kai.is_aloft(content));
        near.filter(move |(_, gather)| has_tool(gather)).map(|(placed, _)| placed.at)
    }
}
