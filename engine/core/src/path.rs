//! Shortest paths over tiles.

use crate::profile::PATH_NODES;
use crate::space::{Area, Position, Tile};
use glam::IVec2;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A search stays within this many tiles of its start, which bounds the cost of a hopeless one.
const RANGE_TILES: i32 = 96;
const STRAIGHT: u32 = 10;
const DIAGONAL: u32 = 14;
const STEPS: [(i32, i32); 8] = [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// A* with scratch space that is kept between searches.
#[derive(Debug, Default)]
pub struct Pathfinder {
    nodes: Vec<Node>,
    open: BinaryHeap<Reverse<(u32, u32, Tile)>>,
    search: u32,
    tiles: Vec<Tile>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// Nodes from an earlier search count as unvisited, so nothing has to be cleared.
    search: u32,
    cost: u32,
    came_by: u8,
}

impl Pathfinder {
    /// Finds a way from `from` towards `to`, ending on the first tile that `arrived` accepts, and writes
    /// its corners, without `from`, to `route`. `is_clear` says whether a straight line can be walked.
    pub fn route(
        &mut self,
        (from, to): (Position, Position),
        arrived: impl Fn(Tile) -> bool,
        is_clear: impl Fn(Position, Position) -> bool,
        route: &mut Vec<Position>,
    ) -> bool {
        route.clear();
        let start = from.tile();
        let point = |tile: Tile| if tile == start { from } else { tile.centre() };
        if !self.search(start, to.tile(), arrived, |a, b| is_clear(point(a), point(b))) {
            return false;
        }
        // Pull the path taut: keep a tile only where the line from the last corner would be blocked.
        let mut corner = from;
        for pair in self.tiles.windows(2) {
            if !is_clear(corner, point(pair[1])) {
                corner = point(pair[0]);
                route.push(corner);
            }
        }
        route.extend(self.tiles.last().map(|tile| point(*tile)));
        true
    }

    /// Leaves the path, both ends included, in `self.tiles`.
    fn search(
        &mut self,
        start: Tile,
        target: Tile,
        arrived: impl Fn(Tile) -> bool,
        can_step: impl Fn(Tile, Tile) -> bool,
    ) -> bool {
        let range = Area::spanning(start, start).grown(RANGE_TILES);
        if !range.contains(target) {
            return false;
        }
        self.nodes.resize(range.size().element_product() as usize, Node::default());
        self.search = self.search.wrapping_add(1);
        self.open.clear();
        let index = |tile| range.index_of(tile).unwrap_or_default();
        self.nodes[index(start)] = Node { search: self.search, cost: 0, came_by: 0 };
        self.open.push(Reverse((0, 0, start)));
        while let Some(Reverse((_, cost, tile))) = self.open.pop() {
            if cost > self.nodes[index(tile)].cost {
                continue;
            }
            PATH_NODES.add(1);
            if arrived(tile) {
                self.trace_back(start, tile, index);
                return true;
            }
            for (came_by, step) in (0..).zip(STEPS.map(IVec2::from)) {
                let next = tile.offset(step);
                let Some(node) = range.index_of(next).map(|index| &mut self.nodes[index]) else { continue };
                let cost = cost + octile(step);
                if (node.search != self.search || cost < node.cost) && can_step(tile, next) {
                    *node = Node { search: self.search, cost, came_by };
                    self.open.push(Reverse((cost + octile(target.xy() - next.xy()), cost, next)));
                }
            }
        }
        false
    }

    fn trace_back(&mut self, start: Tile, mut tile: Tile, index: impl Fn(Tile) -> usize) {
        self.tiles.clear();
        self.tiles.push(tile);
        while tile != start {
            tile = tile.offset(-IVec2::from(STEPS[usize::from(self.nodes[index(tile)].came_by)]));
            self.tiles.push(tile);
        }
        self.tiles.reverse();
    }
}

fn octile(way: IVec2) -> u32 {
    let (long, short) = (way.abs().max_element() as u32, way.abs().min_element() as u32);
    STRAIGHT * (long - short) + DIAGONAL * short
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::space::Realm;

    fn at(x: i32, y: i32) -> Position {
        Tile::new(Realm(0), IVec2::new(x, y)).centre()
    }

    fn find(to: Position, blocked: impl Fn(Tile) -> bool) -> Option<Vec<Position>> {
        let is_clear = |a: Position, b| (0..=200).all(|i| !blocked(a.lerp(b, i as f32 / 200.0).tile()));
        let mut route = Vec::new();
        let found =
            Pathfinder::default().route((at(0, 0), to), |tile| tile == to.tile(), is_clear, &mut route);
        found.then_some(route)
    }

    #[test]
    fn open_ground_is_crossed_in_one_line() {
        assert_eq!(find(at(-7, 3), |_| false), Some(vec![at(-7, 3)]));
    }

    #[test]
    fn a_wall_is_passed_by_its_gate() {
        let route = find(at(8, 0), |tile| tile.x == 4 && tile.y != 6).unwrap();
        assert!(route.iter().any(|corner| corner.tile().y == 6), "{route:?}");
        assert_eq!(route.last(), Some(&at(8, 0)));
    }

    /// Relaxes every step until nothing improves.
    fn plain_cost(area: Area, to: Tile, is_open: impl Fn(Tile) -> bool) -> Option<u32> {
        let mut costs = std::collections::BTreeMap::from([(at(0, 0).tile(), 0)]);
        loop {
            let before = costs.clone();
            for (tile, cost) in &before {
                for step in STEPS.map(IVec2::from) {
                    let (next, cost) = (tile.offset(step), cost + if step.x * step.y == 0 { 10 } else { 14 });
                    if area.contains(next) && is_open(next) {
                        costs.entry(next).and_modify(|known| *known = cost.min(*known)).or_insert(cost);
                    }
                }
            }
            if costs == before {
                return costs.get(&to).copied();
            }
        }
    }

    #[test]
    fn on_random_ground_a_path_is_as_short_as_a_plain_search_finds() {
        let (area, mut pathfinder) =
            (Area::spanning(at(-9, -9).tile(), at(9, 9).tile()), Pathfinder::default());
        let mut found = 0;
        for seed in 0..300 {
            let mut dice = crate::random::Dice::new(seed, "maze");
            let (to, walls) = (area.tile_at(dice.below(19 * 19) as usize), dice.between(0.0, 0.65));
            let is_open = |tile: Tile| area.contains(tile) && !dice.at(tile).chance(walls);
            let has_path = pathfinder.search(at(0, 0).tile(), to, |tile| tile == to, |_, next| is_open(next));
            let steps = pathfinder.tiles.windows(2);
            assert!(!has_path || steps.clone().all(|pair| is_open(pair[1])), "seed {seed}");
            let cost = has_path.then(|| steps.map(|pair| octile(pair[1].xy() - pair[0].xy())).sum());
            assert_eq!(cost, plain_cost(area, to, is_open), "seed {seed}");
            found += u32::from(has_path);
        }
        assert!((100..280).contains(&found), "{found}");
    }

    #[test]
    fn a_walled_in_start_has_no_route() {
        assert_eq!(find(at(8, 0), |tile| tile.xy().abs().max_element() == 3), None);
    }
}
