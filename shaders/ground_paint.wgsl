// Paints cells of the ground cache. Each coat's tile mask is blurred, roughened with noise and cut at one
// half, and the cut is inked. Lengths are in art units: 128 to a tile.

const TILE = 128.0;
const CELL_TILES = 2.0;
// Trail, bed, damp, water. `Coat::softness` agrees.
const SOFTNESS = vec4f(0.42, 0.24, 0.16, 0.55);
// Tiles further off than this have no say, so that the cache knows what a changed tile spoils.
const REACH = vec4f(1.5, 1.0, 1.0, 1.5);
const BANK_HEIGHT = 34.0;

struct Paints {
    turf: vec4f,
    turf_dark: vec4f,
    turf_light: vec4f,
    trail: vec4f,
    trail_dark: vec4f,
    trail_light: vec4f,
    bed: vec4f,
    damp: vec4f,
    water: vec4f,
    water_deep: vec4f,
    foam: vec4f,
    ink: vec4f,
    cache_cells: vec2f,
    px_per_tile: f32,
    grit: f32,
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

fn blurred_step(x: f32) -> Step {
    let sharpness = 1.702 / SOFTNESS;
    let tail = 1.0 / (1.0 + exp(sharpness * REACH));
    let s = 1.0 / (1.0 + exp(-sharpness * clamp(vec4f(x), -REACH, REACH)));
    return Step((s - tail) / (1.0 - 2.0 * tail), sharpness * max(s * (1.0 - s) - tail * (1.0 - tail), vec4f()));
}

fn tile_row(first: vec2i, a: Step, b: Step, c: Step) -> Step {
    let t0 = textureLoad(tiles, first, 0);
    let t1 = textureLoad(tiles, first + vec2i(1, 0), 0);
    let t2 = textureLoad(tiles, first + vec2i(2, 0), 0);
    let t3 = textureLoad(tiles, first + vec2i(3, 0), 0);
    return Step(
        t0 + (t1 - t0) * a.height + (t2 - t1) * b.height + (t3 - t2) * c.height,
        (t1 - t0) * a.slope + (t2 - t1) * b.slope + (t3 - t2) * c.slope,
    );
}

// Each coat's blurred mask at a point of the cell, and how steep it is per art unit.
fn masks(first_tile: vec2i, in_cell: vec2f) -> Step {
    let corner = floor(in_cell - 1.5);
    let first = first_tile + vec2i(corner);
    let p = in_cell - corner;
    let a = blurred_step(p.x - 1.0);
    let b = blurred_step(p.x - 2.0);
    let c = blurred_step(p.x - 3.0);
    var above = tile_row(first, a, b, c);
    var mask = above;
    var slope_y = vec4f();
    for (var y = 1; y < 4; y++) {
        let row = tile_row(first + vec2i(0, y), a, b, c);
        let down = blurred_step(p.y - f32(y));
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

@fragment
fn paint(point: Point) -> @location(0) vec4f {
    let tile = vec2f(point.first_tile.xy) + point.in_cell;
    let broad = noise(tile, vec2f(0.5625), 1u);
    let wobble = noise(tile, vec2f(1.75), 2u);
    let rough = noise(tile, vec2f(6.0), 3u);
    let blade = noise(tile, vec2f(14.0, 3.25), 4u);
    let meadow = noise(tile, vec2f(0.375, 0.5625), 5u);
    let streak = noise(tile, vec2f(1.1875, 3.0), 6u);
    let speck = noise(tile, vec2f(17.0), 7u);

    let mask = masks(point.first_tile.zw, point.in_cell);
    let unrest = (broad * 0.05 + wobble * 0.022) * vec4f(1.0, 1.3, 1.5, 0.7) + vec4f(0.1, 0.13, 0.0, 0.0) - 0.5;
    let edges = (mask.height + unrest) / mask.slope + rough * 0.9;
    let line = mix(2.6, clamp(2.2 + wobble * 0.9, 0.3, 5.0), paints.grit);
    let ink = paints.ink.rgb;

    var c = paints.turf.rgb;
    let ragged = wobble * 0.2 + blade * 0.2;
    c = mix(c, paints.turf_dark.rgb, patches(meadow + ragged - 0.45) * 0.6);
    c = mix(c, paints.turf_light.rgb, patches(broad * 0.5 - meadow * 0.8 + ragged - 0.6) * 0.5);

    let trail = edges.x + blade * 3.5;
    c = mix(c, paints.trail.rgb, inside(trail));
    c = mix(c, paints.trail_light.rgb, inside(trail - 26.0) * patches(streak + rough * 0.15 - 0.6) * 0.28);
    c = mix(c, paints.trail_dark.rgb, inside(trail) * patches(rough * 0.2 - streak - 0.8) * 0.25);
    c = mix(c, paints.trail_dark.rgb, inside(trail) * inside(12.0 - trail) * 0.45);
    c = mix(c, ink, inside(line * 0.7 - abs(trail)) * 0.7);

    let bed = edges.y + blade * 2.5;
    c = mix(c, paints.bed.rgb, inside(bed));
    c = mix(c, paints.trail.rgb, inside(bed) * patches(streak + rough * 0.2 - 0.3) * 0.5);
    c = mix(c, paints.damp.rgb, inside(bed) * max(inside(edges.z + 9.0 + rough * 4.0) * 0.35, inside(edges.z)));
    c = mix(c, ink, inside(bed) * inside(12.0 - bed) * 0.3);
    c = mix(c, ink, inside(line - abs(bed)) * 0.9);

    // The bank's face shows where the water, moved down by its height, has not yet begun.
    let bank = edges.w;
    let lip = bank + 24.0 + blade * 3.0;
    let above = masks(point.first_tile.zw, point.in_cell - vec2f(0.0, BANK_HEIGHT / TILE));
    let water = min(bank, (above.height.w + unrest.w) / above.slope.w + rough * 0.9);
    c = mix(c, paints.trail.rgb, inside(lip) * 0.9);
    c = mix(c, ink, inside(line * 0.6 - abs(lip)) * 0.6);
    c = mix(c, paints.damp.rgb, inside(bank));
    c = mix(c, ink, inside(bank) * saturate((blade - 0.5) * 4.0) * 0.7);
    c = mix(c, paints.water.rgb, inside(water));
    c = mix(c, paints.water_deep.rgb, inside(water - 62.0 + streak * 9.0) * 0.85);
    c = mix(c, ink, inside(water) * inside(20.0 - water) * 0.25);
    c = mix(c, paints.foam.rgb, inside(2.6 + wobble * 1.6 - abs(water - 6.0)) * 0.85);
    c = mix(c, paints.foam.rgb, inside(0.6 + streak * 1.8 - abs(water - 30.0)) * 0.5);
    c = mix(c, ink, max(inside(line * 1.3 - abs(bank)), inside(1.5 - abs(water)) * 0.8));

    c *= 1.0 + (speck * 0.018 + rough * 0.014) * paints.grit;
    let hatch = noise(vec2f(tile.x * 3.0 + tile.y * 2.0, tile.y * 3.0 - tile.x * 2.0), vec2f(3.5, 0.4375), 8u);
    return vec4f(c, saturate((hatch - 0.45) * 2.5) * (1.0 - inside(bank)) * paints.grit * 0.8);
}
