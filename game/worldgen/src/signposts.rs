//! Which way to head for a far goal: by road and bridge, unless it is quicker across country.
//!
//! All is worked out on the plan, in tiles, where roads and rivers are straight.

use crate::lines::{Line, extent};
use crate::{Geography, SURFACE};
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Position, Tile};

const SPACING: f32 = 6.0;
/// What a tile across country costs against one of road, and what a river in the way adds.
const CROSS_COUNTRY: f32 = 1.8;
const FORDING: f32 = 300.0;
/// The post that is headed for is at least this far on.
const FORESIGHT: f32 = 8.0;
/// Somebody who strolls about is not planned for anew within this.
const SAME_GOAL: f32 = 12.0;

#[derive(Default)]
pub struct Signposts {
    posts: Vec<Post>,
    /// Each stretch of road or street, by the posts at its ends.
    links: Vec<(usize, usize)>,
    goal: Option<Vec2>,
    /// The last answer, with the tiles that it was from and to.
    last: Option<((Tile, Tile), Option<Position>)>,
}

struct Post {
    at: Vec2,
    /// The cost from here to the goal, and the next post on that way.
    left: f32,
    next: Option<usize>,
}

impl Signposts {
    /// `None` if it is best to go straight there.
    pub fn waypoint(&mut self, from: Position, to: Position, world: &Geography) -> Option<Position> {
        let ends = (from.tile(), to.tile());
        if (ends.0.realm, ends.1.realm) != (SURFACE, SURFACE) {
            return None;
        }
        if self.last.is_none_or(|(last, _)| last != ends) {
            let ahead = self.ahead(world.on_plan(ends.0.xy()), world.on_plan(ends.1.xy()), world);
            self.last = Some((ends, ahead.map(|at| world.off_plan(at))));
        }
        self.last?.1
    }

    fn ahead(&mut self, here: Vec2, goal: Vec2, world: &Geography) -> Option<Vec2> {
        if self.posts.is_empty() {
            self.put_up(world);
        }
        if self.goal.is_none_or(|old| old.distance(goal) > SAME_GOAL) {
            self.point_to(goal, world);
        }
        let start = End::new(here, world);
        let (mut least, mut first) = (start.cost_to(goal, world), None);
        for (index, post) in self.posts.iter().enumerate() {
            // Looking for rivers is the dear part.
            if post.left + here.distance(post.at) < least
                && let cost = post.left + start.cost_to(post.at, world)
                && cost < least
            {
                (least, first) = (cost, Some(index));
            }
        }
        let mut way =
            std::iter::successors(first, |index| self.posts[*index].next).map(|index| self.posts[index].at);
        way.find(|at| at.distance(here) >= FORESIGHT)
    }

    fn put_up(&mut self, world: &Geography) {
        for Line { from, to, .. } in &world.maps.roads {
            let count = (from.distance(*to) / SPACING).ceil();
            let mut last = self.post_at(*from);
            for step in 1..=count as u32 {
                let next = self.post_at(from.lerp(*to, step as f32 / count));
                self.links.push((std::mem::replace(&mut last, next), next));
            }
        }
        for sheet in world.maps.sheets.iter().filter(|sheet| sheet.area.first.realm == SURFACE) {
            let gates: Vec<_> =
                sheet.gates.iter().map(|gate| self.post_at(gate.xy().as_vec2() + 0.5)).collect();
            for (index, gate) in gates.iter().enumerate() {
                self.links.extend(gates[..index].iter().map(|other| (*gate, *other)));
            }
        }
    }

    /// Roads that meet share a post.
    fn post_at(&mut self, at: Vec2) -> usize {
        self.posts.iter().position(|post| post.at.distance_squared(at) < 1.0).unwrap_or_else(|| {
            self.posts.push(Post { at, left: 0.0, next: None });
            self.posts.len() - 1
        })
    }

    fn point_to(&mut self, goal: Vec2, world: &Geography) {
        self.goal = Some(goal);
        let end = End::new(goal, world);
        self.posts.iter_mut().for_each(|post| (post.left, post.next) = (end.cost_to(post.at, world), None));
        let mut is_settled = false;
        while !std::mem::replace(&mut is_settled, true) {
            for (from, to) in self.links.iter().map(|(a, b)| (*b, *a)).chain(self.links.iter().rev().copied())
            {
                let left = self.posts[to].left + self.posts[from].at.distance(self.posts[to].at);
                if left < self.posts[from].left {
                    (self.posts[from].left, self.posts[from].next, is_settled) = (left, Some(to), false);
                }
            }
        }
    }
}

/// One end of the ways that leave the roads.
#[derive(Clone, Copy)]
struct End {
    at: Vec2,
    /// The map that it is on, which has streets and bridges of its own.
    map: Option<Rect>,
}

impl End {
    fn new(at: Vec2, world: &Geography) -> Self {
        let sheets = world.maps.sheets.iter().filter(|sheet| sheet.area.first.realm == SURFACE);
        Self { at, map: sheets.map(|sheet| extent(sheet.area)).find(|map| map.contains(at)) }
    }

    fn cost_to(self, other: Vec2, world: &Geography) -> f32 {
        if self.map.is_some_and(|map| map.contains(other)) {
            return self.at.distance(other);
        }
        let rivers = world.rivers.iter().filter(|river| river.parts(self.at, other)).count();
        self.at.distance(other) * CROSS_COUNTRY + rivers as f32 * FORDING
    }
}
