// Culls the sorted sprites to the view and turns them into quads, keeping their order: count, scan,
// scatter. Appending with atomics would shuffle them, and barriers are slow on weak GPUs, so each
// thread takes a run of sprites instead. `cull/twin.rs` does the same on the CPU.

const RUN = 32u;
const CLIP_STEPS = 8.0;
const PAGE_PX = 2048.0;
const FADES = 0x80000000u;
const FRINGE_TEXELS = 0.75;
const SWAY = 0.07;
const LEAST_SWAYING_PX_PER_UNIT = 0.4;
const HIDING_OPACITY = 0.4;

struct Lens {
    view: vec4f,
    reveal: vec4f,
    px_per_unit: f32,
    wind: f32,
    count: u32,
    // Words for each entry of `order`: 2 if the second says what to trim off the quad.
    stride: u32,
}

struct Sprite {
    origin: vec2f,
    x_axis: vec2f,
    y_axis: vec2f,
    clip: vec2i,
    id: u32,
    tint: u32,
    foot_y: f32,
    // A byte each: light, sway, shadow, flags.
    look: u32,
}

// Where a sprite's image is, in its own units and in the atlas.
struct Entry {
    bounds: vec4f,
    uv: vec2f,
    px_per_unit: f32,
    page: u32,
}

struct Quad {
    uv: vec4f,
    corner: vec2f,
    edge_x: vec2f,
    edge_y: vec2f,
    tint: u32,
    // A byte each: page, mip level, light.
    look: u32,
}

struct Draw {
    vertex_count: u32,
    instance_count: u32,
    first_vertex: u32,
    first_instance: u32,
    // Visible sprites in each run; after the scan, where each run's quads start.
    runs: array<u32>,
}

@group(0) @binding(0) var<uniform> lens: Lens;
@group(0) @binding(1) var<storage> sprites: array<Sprite>;
@group(0) @binding(2) var<storage> order: array<u32>;
@group(0) @binding(3) var<storage> entries: array<Entry>;
@group(0) @binding(4) var<storage, read_write> draw: Draw;
@group(0) @binding(5) var<storage, read_write> quads: array<Quad>;

// A sine-like wave of period 1 that comes out the same on every GPU.
fn wave(phase: f32) -> f32 {
    let t = fract(phase) * 2.0 - 1.0;
    return 4.0 * t * (1.0 - abs(t));
}

// A quad with no tint is out of sight.
fn project(sprite: Sprite) -> Quad {
    let entry = entries[sprite.id];
    let shown_px_per_unit = lens.px_per_unit * max(length(sprite.x_axis), length(sprite.y_axis));
    let texels_per_px = entry.px_per_unit / shown_px_per_unit;
    let mip = u32(texels_per_px > 2.6) + u32(texels_per_px > 5.2);
    let fringe = f32(mip) * FRINGE_TEXELS / max(entry.px_per_unit, 1e-9);
    let clip = vec4f(vec4i(sprite.clip.xxyy << vec4u(16u, 0u, 16u, 0u)) >> vec4u(16u)) / CLIP_STEPS;
    let low = max(entry.bounds.xy - fringe, clip.xy);
    let high = min(entry.bounds.zw + fringe, clip.zw);

    let gust = wave(lens.wind - sprite.origin.x / 256.0 + sprite.origin.y / 512.0);
    let sway = SWAY * step(LEAST_SWAYING_PX_PER_UNIT, lens.px_per_unit);
    let y_axis = sprite.y_axis + vec2f(gust * sway * f32((sprite.look >> 8u) & 0xffu) / 255.0, 0.0);
    let corner = sprite.origin + sprite.x_axis * low.x + y_axis * low.y;
    let edge_x = sprite.x_axis * (high.x - low.x);
    let edge_y = y_axis * (high.y - low.y);
    let box_min = corner + min(edge_x, vec2f()) + min(edge_y, vec2f());
    let box_max = corner + max(edge_x, vec2f()) + max(edge_y, vec2f());
    if !(all(low < high) && all(box_min < lens.view.zw) && all(lens.view.xy < box_max)) {
        return Quad();
    }

    var tint = sprite.tint;
    if (sprite.look & FADES) != 0u {
        let figure = (lens.reveal.xy + lens.reveal.zw) / 2.0;
        let inside = min(figure - box_min, box_max - figure);
        let hiding = saturate(min(inside.x, inside.y) / 16.0) * saturate((sprite.foot_y - lens.reveal.w) / 8.0);
        tint = pack4x8unorm(unpack4x8unorm(tint) * mix(1.0, HIDING_OPACITY, hiding));
    }

    let to_clip = vec2f(2.0, -2.0) / (lens.view.zw - lens.view.xy);
    return Quad(
        entry.uv.xyxy + (vec4f(low, high) - entry.bounds.xyxy) * (entry.px_per_unit / PAGE_PX),
        (corner - lens.view.xy) * to_clip + vec2f(-1.0, 1.0),
        edge_x * to_clip,
        edge_y * to_clip,
        tint,
        entry.page | (mip << 8u) | ((sprite.look & 0xffu) << 16u),
    );
}

fn trimmed(quad: Quad, trim: vec4f) -> Quad {
    let kept = vec4f(trim.xy, 1.0 - trim.zw);
    return Quad(
        mix(quad.uv.xyxy, quad.uv.zwzw, kept),
        quad.corner + quad.edge_x * kept.x + quad.edge_y * kept.y,
        quad.edge_x * (kept.z - kept.x),
        quad.edge_y * (kept.w - kept.y),
        quad.tint,
        quad.look,
    );
}

@compute @workgroup_size(64)
fn count(@builtin(global_invocation_id) run: vec3u) {
    if run.x * RUN >= lens.count {
        return;
    }
    var visible = 0u;
    for (var i = run.x * RUN; i < min((run.x + 1u) * RUN, lens.count); i++) {
        visible += u32(project(sprites[order[i * lens.stride]]).tint != 0u);
    }
    draw.runs[run.x] = visible;
}

@compute @workgroup_size(1)
fn scan(@builtin(global_invocation_id) zero: vec3u) {
    var total = 0u;
    // `unforeseen_zero` in `common.wgsl` says why the zero is added.
    for (var run = 0u; run * RUN < lens.count + zero.x; run++) {
        let visible = draw.runs[run];
        draw.runs[run] = total;
        total += visible;
    }
    draw.vertex_count = 4u;
    draw.instance_count = total;
    draw.first_vertex = 0u;
    draw.first_instance = 0u;
}

@compute @workgroup_size(64)
fn scatter(@builtin(global_invocation_id) run: vec3u) {
    if run.x * RUN >= lens.count {
        return;
    }
    var next = draw.runs[run.x];
    for (var i = run.x * RUN; i < min((run.x + 1u) * RUN, lens.count); i++) {
        let quad = project(sprites[order[i * lens.stride]]);
        if quad.tint != 0u {
            quads[next] = trimmed(quad, unpack4x8unorm(order[(i + 1u) * lens.stride - 1u] * (lens.stride - 1u)));
            next++;
        }
    }
}
