//! Who is near whom, as the step begins.

use crate::clock::Clock;
use crate::combat::{Enemies, Mode, Origin};
use crate::estate::{Estate, Layout};
use crate::player::Kai;
use crate::workers::Workers;
use glam::Vec2;
use kosa_core::crowd::Crowd;
use kosa_core::space::{Area, Position};
use kosa_core::table::{Handle, Table};
use zetev_content::Content;

const CELL: f32 = 96.0;

pub(crate) struct Sighted<T> {
    pub(crate) who: Handle<T>,
    pub(crate) at: Position,
}

impl<T> Clone for Sighted<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Sighted<T> {}

/// Those of one table who are on their feet. Only those on the estate are many enough to need a grid.
struct Side<T> {
    estate: Area,
    crowd: Crowd,
    points: Vec<Vec2>,
    on_estate: Vec<Sighted<T>>,
    elsewhere: Vec<Sighted<T>>,
}

impl<T> Default for Side<T> {
    fn default() -> Self {
        let (estate, crowd, points, on_estate, elsewhere) = Default::default();
        Self { estate, crowd, points, on_estate, elsewhere }
    }
}

impl<T> Side<T> {
    fn gather(&mut self, estate: Area, all: impl Iterator<Item = Sighted<T>>) {
        self.estate = estate;
        self.on_estate.clear();
        self.elsewhere.clear();
        for one in all {
            if estate.contains(one.at.tile()) { &mut self.on_estate } else { &mut self.elsewhere }.push(one);
        }
        self.points.clear();
        self.points.extend(self.on_estate.iter().map(|one| one.at.relative_to(estate.first.corner())));
        self.crowd.gather(&self.points, CELL);
    }

    /// Each with the square of its distance.
    fn within(&self, centre: Position, range: f32) -> impl Iterator<Item = (&Sighted<T>, f32)> {
        let is_same_realm = centre.chunk().realm == self.estate.first.realm;
        let near = self
            .crowd
            .within(centre.relative_to(self.estate.first.corner()), if is_same_realm { range } else { 0.0 });
        let afar = self.elsewhere.iter().map(move |one| (one, one.at.distance(centre).powi(2)));
        near.map(|(index, squared)| (&self.on_estate[index], squared))
            .chain(afar.filter(move |(_, squared)| *squared <= range * range))
    }

    fn nearest(&self, centre: Position, range: f32) -> Option<Sighted<T>> {
        // In a crowd somebody is usually close by, and a short look finds them.
        let within =
            |range| self.within(centre, range).min_by(|a, b| a.1.total_cmp(&b.1)).map(|(one, _)| *one);
        [CELL, 3.0 * CELL].into_iter().filter(|near| near * 1.5 < range).chain([range]).find_map(within)
    }
}

/// Scratch space.
#[derive(Default)]
pub(crate) struct Sightings {
    foes: Side<Enemies>,
    /// The foes who are among the crops.
    intruders: Side<Enemies>,
    hands: Side<Workers>,
}

impl Sightings {
    pub(crate) fn has_foes(&self) -> bool {
        self.foes.on_estate.len() + self.foes.elsewhere.len() > 0
    }

    pub(crate) fn nearest_foe(&self, centre: Position, range: f32) -> Option<Sighted<Enemies>> {
        self.has_foes().then(|| self.foes.nearest(centre, range))?
    }

    pub(crate) fn nearest_intruder(&self, centre: Position, range: f32) -> Option<Sighted<Enemies>> {
        (!self.intruders.on_estate.is_empty()).then(|| self.intruders.nearest(centre, range))?
    }

    pub(super) fn foes_within(&self, centre: Position, range: f32) -> impl Iterator<Item = Sighted<Enemies>> {
        self.foes.within(centre, range).map(|(one, _)| *one)
    }

    pub(super) fn foes_on_estate(&self) -> &[Sighted<Enemies>] {
        &self.foes.on_estate
    }

    pub(crate) fn nearest_hand(&self, centre: Position, range: f32) -> Option<Sighted<Workers>> {
        self.hands.nearest(centre, range)
    }

    pub(crate) fn hands_within(
        &self,
        centre: Position,
        range: f32,
    ) -> impl Iterator<Item = Sighted<Workers>> {
        self.hands.within(centre, range).map(|(one, _)| *one)
    }
}

pub(crate) fn scout(
    clock: &Clock,
    content: &Content,
    layout: &Layout,
    estate: &Estate,
    kai: &Kai,
    enemies: &Enemies,
    workers: &Workers,
    sightings: &mut Sightings,
) {
    let risen = enemies.standing().filter(|row| enemies.mode[*row] != Mode::Rising);
    sightings.foes.gather(
        layout.ways.area(),
        risen.map(|row| Sighted {
            who: enemies.handle(row),
            at: match enemies.origin[row] {
                // Blades must reach it, and they come from Kai's side.
                Origin::Boss => enemies.near_side(row, kai.position, content),
                _ => enemies.place_at(row, clock.tick),
            },
        }),
    );
    let intruders = sightings.foes.on_estate.iter().filter(|foe| estate.holding.is_arable(foe.at.tile()));
    sightings.intruders.gather(layout.ways.area(), intruders.copied());
    let hands = (0..if enemies.is_empty() { 0 } else { workers.len() }).filter(|row| workers.is_up(*row));
    sightings.hands.gather(
        layout.ways.area(),
        hands.map(|row| Sighted { who: workers.handle(row), at: workers.place_at(row, clock.tick) }),
    );
}
