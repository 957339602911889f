// Paints cells of the ground cache. Each coat's tile mask is blurred, roughened with noise and cut at one
// half, and the cut is inked. Lengths are in art units: 128 to a tile.

const TILE = 128.0;
const CELL_TILES = 2.0;
const BANK_HEIGHT = 34.0;
const CLIFF_HEIGHT = 150.0;

// A tile has two texels: trail, bed, damp and water; and paving, planks, rock and its palette.
struct Texel {
    index: i32,
    // `Coat::softness` agrees.
    softness: vec4f,
    // Tiles further off than this have no say, so that the cache knows what a changed tile spoils.
    reach: vec4f,
}

const EARTH = Texel(0, vec4f(0.42, 0.24, 0.16, 0.55), vec4f(1.5, 1.0, 1.0, 1.5));
const WORKS = Texel(1, vec4f(0.22, 0.1, 0.22, 0.22), vec4f(0.8));

const MIRE = 1;
const DUNES = 2;
const DRIFTS = 3;
const SCREE = 4;
const CRACKS = 5;
const SLABS = 6;

struct Palette {
    turf: vec3f,
    pattern: f32,
    turf_dark: vec3f,
    turf_light: vec3f,
    trail: vec3f,
    trail_dark: vec3f,
    trail_light: vec3f,
    bed: vec3f,
    damp: vec3f,
    water: vec3f,
    water_deep: vec3f,
    foam: vec3f,
    rock: vec3f,
    rock_face: vec3f,
    paving: vec3f,
    planks: vec3f,
    ink: vec3f,
    grit: f32,
}

struct Paints {
    palettes: array<Palette, 48>,
    cache_cells: vec2f,
    px_per_tile: f32,
}

@group(0) @binding(0) var<uniform> paints: Paints;
@group(0) @binding(1) var tiles: texture_2d<f32>;

struct Cell {
    @location(0) slot: vec2i,
    // Its first tile: in the world, wrapped to the period of the noise, and in the tile texture.
    @location(1) first_tile: vec4i,
}

struct Point {
    @builtin(position) position: vec4f,
    @location(0) in_cell: vec2f,
    @location(1) @interpolate(flat, either) first_tile: vec4i,
}

@vertex
fn place(cell: Cell, @builtin(vertex_index) vertex: u32) -> Point {
    let corner = strip_corner(vertex);
    return Point(uv_to_clip((vec2f(cell.slot) + corner) / paints.cache_cells), corner * CELL_TILES, cell.first_tile);
}

fn hash(x: vec4i, y: vec4i, salt: u32) -> vec4u {
    var h = vec4u((x & vec4i(255)) + (y & vec4i(255)) * 256) * 0x9e3779b1u + salt * 0x85ebca6bu;
    h = (h ^ (h >> vec4u(15u))) * 0x2c1b3c6du;
    return (h ^ (h >> vec4u(13u))) * 0x297a2d39u;
}

// Gradient noise with a deviation near 1. Frequencies are sixteenths, so it repeats after 4,096 tiles.
fn noise(tile: vec2f, frequency: vec2f, salt: u32) -> f32 {
    let p = tile * frequency + f32(salt) * 0.37;
    let cell = vec2i(floor(p));
    let f = fract(p);
    let h = hash(cell.x + vec4i(0, 1, 0, 1), cell.y + vec4i(0, 0, 1, 1), salt);
    let slope_x = vec4f(vec4i(h >> vec4u(24u))) / 127.5 - 1.0;
    let slope_y = vec4f(vec4i((h >> vec4u(16u)) & vec4u(255u))) / 127.5 - 1.0;
    let corners = slope_x * (f.x - vec4f(0.0, 1.0, 0.0, 1.0)) + slope_y * (f.y - vec4f(0.0, 0.0, 1.0, 1.0));
    let s = f * f * (3.0 - 2.0 * f);
    let rows = mix(corners.xz, corners.yw, s.x);
    return mix(rows.x, rows.y, s.y) * 4.2;
}

// A blurred step and its slope, for all four coats.
struct Step {
    height: vec4f,
    slope: vec4f,
}

fn blurred_step(x: f32, texel: Texel) -> Step {
    let sharpness = 1.702 / texel.softness;
    let tail = 1.0 / (1.0 + exp(sharpness * texel.reach));
    let s = 1.0 / (1.0 + exp(-sharpness * clamp(vec4f(x), -texel.reach, texel.reach)));
    return Step((s - tail) / (1.0 - 2.0 * tail), sharpness * max(s * (1.0 - s) - tail * (1.0 - tail), vec4f()));
}

fn load(tile: vec2i, texel: Texel) -> vec4f {
    return textureLoad(tiles, vec2i(tile.x * 2 + texel.index, tile.y), 0);
}

fn tile_row(first: vec2i, a: Step, b: Step, c: Step, texel: Texel) -> Step {
    let t0 = load(first, texel);
    let t1 = load(first + vec2i(1, 0), texel);
    let t2 = load(first + vec2i(2, 0), texel);
    let t3 = load(first + vec2i(3, 0), texel);
    return Step(
        t0 + (t1 - t0) * a.height + (t2 - t1) * b.height + (t3 - t2) * c.height,
        (t1 - t0) * a.slope + (t2 - t1) * b.slope + (t3 - t2) * c.slope,
    );
}

// Each coat's blurred mask at a point of the cell, and how steep it is per art unit.
fn masks(first_tile: vec2i, in_cell: vec2f, texel: Texel) -> Step {
    let corner = floor(in_cell - 1.5);
    let first = first_tile + vec2i(corner);
    let p = in_cell - corner;
    let a = blurred_step(p.x - 1.0, texel);
    let b = blurred_step(p.x - 2.0, texel);
    let c = blurred_step(p.x - 3.0, texel);
    var above = tile_row(first, a, b, c, texel);
    var mask = above;
    var slope_y = vec4f();
    for (var y = 1; y < 4; y++) {
        let row = tile_row(first + vec2i(0, y), a, b, c, texel);
        let down = blurred_step(p.y - f32(y), texel);
        mask.height += (row.height - above.height) * down.height;
        mask.slope += (row.slope - above.slope) * down.height;
        slope_y += (row.height - above.height) * down.slope;
        above = row;
    }
    return Step(mask.height, max(sqrt(mask.slope * mask.slope + slope_y * slope_y) / TILE, vec4f(0.004)));
}

// How much of a pixel lies inside an edge that is `distance` away.
fn inside(distance: f32) -> f32 {
    return saturate(distance * paints.px_per_tile / TILE / 1.2 + 0.5);
}

fn patches(field: f32) -> f32 {
    return saturate(field * 9.0);
}

// One stone of a pavement or a wall.
struct Stone {
    // How far inside its edge a point is.
    depth: f32,
    // From -1 to 1.
    tone: f32,
}

// Stones of no order, so many to a tile.
fn crazed(tile: vec2f, frequency: vec2f) -> Stone {
    let p = tile * frequency;
    let cell = vec2i(floor(p));
    let h = hash(cell.x + vec4i(0, 1, 0, 1), cell.y + vec4i(0, 0, 1, 1), 9u);
    let x = fract(p.x) - vec4f(0.0, 1.0, 0.0, 1.0) + (vec4f(vec4i(h >> vec4u(24u))) / 255.0 - 0.5) * 0.62;
    let y = fract(p.y) - vec4f(0.0, 0.0, 1.0, 1.0) + (vec4f(vec4i((h >> vec4u(16u)) & vec4u(255u))) / 255.0 - 0.5) * 0.62;
    let away = sqrt(x * x + y * y);
    let low = min(away.xy, away.zw);
    let high = max(away.xy, away.zw);
    let nearest = min(low.x, low.y);
    let second = min(max(low.x, low.y), min(high.x, high.y));
    let tones = vec4f(vec4i((h >> vec4u(8u)) & vec4u(255u))) / 127.5 - 1.0;
    return Stone((second - nearest) * TILE / (frequency.x + frequency.y), dot(tones, step(away, vec4f(nearest))));
}

// Stones in rows, each row shifted along.
fn coursed(tile: vec2f, frequency: vec2f) -> Stone {
    let row = floor(tile.y * frequency.y);
    let p = tile * frequency + vec2f(fract(row * 0.4375), 0.0);
    let to_edge = (0.5 - abs(fract(p) - 0.5)) * TILE / frequency;
    let rounded = 9.0 - length(max(9.0 - to_edge, vec2f()));
    return Stone(rounded, f32(hash(vec4i(i32(floor(p.x))), vec4i(i32(row)), 10u).x >> 24u) / 127.5 - 1.0);
}

// The noises that a point is painted with, from the broadest to the finest.
struct Grain {
    tile: vec2f,
    meadow: f32,
    broad: f32,
    streak: f32,
    wobble: f32,
    rough: f32,
    blade: f32,
    // The half width of an ink line.
    line: f32,
}

fn turf(p: Palette, g: Grain) -> vec3f {
    let pattern = i32(p.pattern);
    let ragged = g.wobble * 0.2 + select(g.rough * 0.06, g.blade * 0.2, pattern <= MIRE);
    let shade = g.meadow + ragged - 0.45;
    var c = mix(p.turf, p.turf_dark, patches(shade) * 0.6);
    c = mix(c, p.turf_light, patches(g.broad * 0.5 - g.meadow * 0.8 + ragged - 0.6) * 0.5);
    if pattern == MIRE {
        let puddle = (g.streak * 0.5 + shade - 0.75) * 26.0;
        c = mix(c, mix(p.water_deep, p.turf_dark, 0.4), inside(puddle));
        c = mix(c, p.foam, inside(puddle - 3.0) * inside(6.0 - puddle) * 0.22);
        c = mix(c, p.ink, inside(g.line * 0.5 - abs(puddle)) * 0.5);
    } else if pattern == DUNES || pattern == DRIFTS {
        let waves = select(0.4375, 1.75, pattern == DUNES);
        let crest = fract((g.tile.y + g.tile.x * 0.25 + g.broad * 0.1 + g.meadow * 0.13 + g.wobble * 0.02) * waves);
        let lee = saturate(0.3 - g.meadow * 0.22 + g.broad * 0.12) * TILE / waves * 0.6 - 5.0;
        let past = crest * TILE / waves;
        c = mix(c, p.turf_dark, inside(past - 1.0) * inside(lee - past) * 0.6);
        c = mix(c, p.turf_light, inside(past - TILE / waves + min(lee * 0.4, 7.0)) * 0.75);
    } else if pattern == SCREE {
        let stone = crazed(g.tile + vec2f(g.wobble, g.streak) * 0.07, vec2f(2.5, 3.5));
        let edge = stone.depth - 5.0 + min(g.broad * 9.0 + stone.tone * 9.0 - 5.0, 1.0) - 1.0;
        c = mix(c, select(p.turf_dark, p.turf_light, stone.tone > -0.3), inside(edge) * 0.6);
        c = mix(c, p.ink, inside(g.line * 0.4 - abs(edge)) * 0.28);
    } else if pattern == CRACKS {
        let stone = crazed(g.tile + vec2f(g.wobble, g.rough * 0.4) * 0.04, vec2f(0.75, 1.125));
        c *= 1.0 + stone.tone * 0.06;
        c = mix(c, p.turf_light, inside(stone.depth - 3.0) * inside(7.0 - stone.depth) * 0.3);
        c = mix(c, mix(p.ink, p.water_deep, patches(g.meadow - 0.7)), inside(1.6 + g.broad * 1.3 - stone.depth) * 0.62);
    } else if pattern == SLABS {
        let stone = coursed(g.tile + g.wobble * 0.012, vec2f(0.75, 1.125));
        let laid = inside((0.9 - shade + g.blade * 0.06) * 40.0);
        c = mix(c, select(p.turf_dark, p.turf_light, stone.tone > 0.0), abs(stone.tone) * 0.36 * laid);
        c = mix(c, p.ink, inside(1.7 + g.wobble * 0.9 - stone.depth) * 0.42 * laid);
    }
    return c;
}

fn water(under: vec3f, p: Palette, g: Grain, bank: f32, surface: f32) -> vec3f {
    let lip = bank + 24.0 + g.blade * 3.0;
    var c = mix(under, p.trail, inside(lip) * 0.9);
    c = mix(c, p.ink, inside(g.line * 0.6 - abs(lip)) * 0.6);
    c = mix(c, p.damp, inside(bank));
    c = mix(c, p.ink, inside(bank) * saturate((g.blade - 0.5) * 4.0) * 0.7);
    c = mix(c, p.water, inside(surface));
    c = mix(c, p.water_deep, inside(surface - 62.0 + g.streak * 9.0) * (0.85 - 0.3 * patches(g.streak * 0.4 + g.meadow - 0.7)));
    c = mix(c, p.ink, inside(surface) * inside(20.0 - surface) * 0.25);
    c = mix(c, p.foam, inside(2.6 + g.wobble * 1.6 - abs(surface - 6.0)) * 0.85);
    c = mix(c, p.foam, inside(0.6 + g.streak * 1.8 - abs(surface - 30.0)) * 0.5);
    return mix(c, p.ink, max(inside(g.line * 1.3 - abs(bank)), inside(1.5 - abs(surface)) * 0.8));
}

fn paving(under: vec3f, p: Palette, g: Grain, edge: f32) -> vec3f {
    let stone = coursed(g.tile + vec2f(g.rough * 0.004, g.wobble * 0.014), vec2f(2.25, 3.5));
    let is_lost = stone.tone + g.broad * 0.3 > 1.2;
    var c = p.paving * (1.0 + stone.tone * 0.075 - patches(g.meadow + g.wobble * 0.2 - 0.5) * 0.1);
    c = mix(c, mix(p.ink, p.trail_dark, 0.4), max(inside(1.9 + g.wobble * 0.7 - stone.depth), f32(is_lost) * 0.8) * 0.45);
    return mix(mix(under, c, inside(edge)), p.ink, inside(g.line * 0.7 - abs(edge)) * 0.6);
}

fn planks(under: vec3f, p: Palette, g: Grain, edge: f32) -> vec3f {
    let board = coursed(g.tile + vec2f(0.0, g.broad * 0.008), vec2f(0.375, 3.25));
    let end = edge + board.tone * 5.0;
    var c = p.planks * (1.0 + board.tone * 0.09 + noise(g.tile, vec2f(0.75, 19.0), 11u) * 0.035);
    c = mix(c, p.ink, inside(1.6 + g.wobble * 0.6 - board.depth) * 0.7);
    let shaded = mix(under, p.ink, inside(end + 16.0) * 0.3);
    return mix(mix(shaded, c, inside(end)), p.ink, inside(g.line * 1.1 - abs(end)) * 0.9);
}

// The face shows where the rock, moved up by its height, has already ended.
fn rock(under: vec3f, p: Palette, g: Grain, foot: f32, top: f32) -> vec3f {
    let is_built = i32(p.pattern) == SLABS;
    var stone = crazed(g.tile + g.wobble * 0.03, vec2f(2.25, 0.875));
    if is_built {
        stone = coursed(g.tile + g.wobble * 0.008, vec2f(1.5, 3.0));
    }
    var face = p.rock_face * (1.0 + stone.tone * 0.13);
    face = mix(face, p.ink, max(inside(1.5 + g.wobble * 0.7 - stone.depth) * 0.55, inside(26.0 + g.streak * 7.0 - foot) * 0.3));
    let slab = crazed(g.tile + g.wobble * 0.05, vec2f(0.5625, 0.875));
    var crown = p.rock * (1.0 + slab.tone * 0.07 + 0.22 * inside(16.0 + g.rough * 2.0 - top));
    crown = mix(crown, p.ink, inside(1.2 + g.broad * 1.2 - slab.depth) * 0.4);
    var c = mix(under, p.ink, inside(foot + 24.0 + g.rough * 2.0) * 0.3);
    c = mix(mix(c, face, inside(foot)), crown, inside(top));
    return mix(c, p.ink, max(inside(g.line * 1.5 - abs(foot)), inside(g.line * 1.1 - abs(top))));
}

@fragment
fn paint(point: Point) -> @location(0) vec4f {
    let tile = vec2f(point.first_tile.xy) + point.in_cell;
    let first = point.first_tile.zw;
    var g = Grain(
        tile,
        noise(tile, vec2f(0.375, 0.5625), 5u),
        noise(tile, vec2f(0.5625), 1u),
        noise(tile, vec2f(1.1875, 3.0), 6u),
        noise(tile, vec2f(1.75), 2u),
        noise(tile, vec2f(6.0), 3u),
        noise(tile, vec2f(14.0, 3.25), 4u),
        0.0,
    );
    // Asking a tile some way off for the palette gives two lands a ragged border.
    let astray = vec2f(g.broad + g.streak * 0.3, g.meadow + g.wobble * 0.4) * 0.7 + g.blade * 0.05;
    let asked = first + vec2i(floor(point.in_cell + clamp(astray, vec2f(-1.9), vec2f(1.9))));
    let p = paints.palettes[min(u32(load(asked, WORKS).a * 255.0 + 0.5), 47u)];
    g.line = mix(2.6, clamp(2.2 + g.wobble * 0.9, 0.3, 5.0), p.grit);

    let mask = masks(first, point.in_cell, EARTH);
    let unrest = (g.broad * 0.05 + g.wobble * 0.022) * vec4f(1.0, 1.3, 1.5, 0.7) + vec4f(0.1, 0.13, 0.0, 0.0) - 0.5;
    let edges = (mask.height + unrest) / mask.slope + g.rough * 0.9;
    var c = turf(p, g);

    let trail = edges.x + g.blade * 3.5;
    c = mix(c, p.trail, inside(trail));
    c = mix(c, p.trail_light, inside(trail - 26.0) * patches(g.streak + g.rough * 0.15 - 0.6) * 0.28);
    c = mix(c, p.trail_dark, inside(trail) * patches(g.rough * 0.2 - g.streak - 0.8) * 0.25);
    c = mix(c, p.trail_dark, inside(trail) * inside(12.0 - trail) * 0.45);
    c = mix(c, p.ink, inside(g.line * 0.7 - abs(trail)) * 0.7);

    let bed = edges.y + g.blade * 2.5;
    c = mix(c, p.bed, inside(bed));
    c = mix(c, p.trail, inside(bed) * patches(g.streak + g.rough * 0.2 - 0.3) * 0.5);
    c = mix(c, p.damp, inside(bed) * max(inside(edges.z + 9.0 + g.rough * 4.0) * 0.35, inside(edges.z)));
    c = mix(c, p.ink, inside(bed) * inside(12.0 - bed) * 0.3);
    c = mix(c, p.ink, inside(g.line - abs(bed)) * 0.9);

    if edges.w > -60.0 {
        // The bank's face shows where the water, moved down by its height, has not yet begun.
        let above = masks(first, point.in_cell - vec2f(0.0, BANK_HEIGHT / TILE), EARTH);
        c = water(c, p, g, edges.w, min(edges.w, (above.height.w + unrest.w) / above.slope.w + g.rough * 0.9));
    }

    let works = masks(first, point.in_cell, WORKS);
    let crag = select(g.broad * 0.09 + g.wobble * 0.06, g.wobble * 0.012, i32(p.pattern) == SLABS);
    let laid = (works.height + vec4f(g.wobble * 0.05 + 0.06, 0.1, crag, 0.0) - 0.5) / works.slope + g.rough * 0.9;
    if laid.x > -10.0 {
        c = paving(c, p, g, laid.x);
    }
    if laid.y > -30.0 {
        c = planks(c, p, g, laid.y);
    }
    if laid.z > -40.0 {
        let below = masks(first, point.in_cell + vec2f(0.0, CLIFF_HEIGHT / TILE), WORKS);
        c = rock(c, p, g, laid.z, min(laid.z, (below.height.z + crag - 0.5) / below.slope.z + g.rough * 0.9));
    }

    c *= 1.0 + (noise(tile, vec2f(17.0), 7u) * 0.018 + g.rough * 0.014) * p.grit;
    let hatch = noise(vec2f(tile.x * 3.0 + tile.y * 2.0, tile.y * 3.0 - tile.x * 2.0), vec2f(3.5, 0.4375), 8u);
    return vec4f(c, saturate((hatch - 0.45) * 2.5) * (1.0 - inside(edges.w)) * p.grit * 0.8);
}
