// Draws the quads that the cull wrote: sprites, the UI, shadows and ground decals.

// Reading the light at the corners only saves a texture sample a pixel.
override LIGHT_PER_PIXEL = true;

@group(0) @binding(0) var linear: sampler;
@group(0) @binding(1) var atlas: texture_2d_array<f32>;
@group(0) @binding(2) var light_map: texture_2d<f32>;

struct Quad {
    @location(0) uv: vec4f,
    @location(1) corner: vec2f,
    @location(2) edge_x: vec2f,
    @location(3) edge_y: vec2f,
    @location(4) tint: vec4f,
    // Page, mip level, light.
    @location(5) look: vec4u,
}

// Nothing here is `flat`. Mesa's software rasteriser fills an upright quad as one rectangle, a third more
// quickly than as two triangles, but only if all its values are interpolated and lie in a plane.
struct Point {
    @builtin(position) position: vec4f,
    // U, V, page and mip level.
    @location(0) source: vec4f,
    @location(1) tint: vec4f,
}

struct LitPoint {
    @builtin(position) position: vec4f,
    @location(0) source: vec4f,
    @location(1) tint: vec4f,
    // Where to read the light map, or what was read from it.
    @location(2) light: vec4f,
    @location(3) light_share: f32,
}

fn in_clip_space(quad: Quad, along: vec2f) -> vec2f {
    return quad.corner + quad.edge_x * along.x + quad.edge_y * along.y;
}

fn on_screen(quad: Quad, along: vec2f) -> vec2f {
    return in_clip_space(quad, along) * vec2f(0.5, -0.5) + 0.5;
}

fn place(quad: Quad, along: vec2f) -> Point {
    let source = vec4f(mix(quad.uv.xy, quad.uv.zw, along), f32(quad.look.x) + 0.5, f32(quad.look.y));
    return Point(vec4f(in_clip_space(quad, along), 0.0, 1.0), source, quad.tint);
}

@vertex
fn place_unlit(quad: Quad, @builtin(vertex_index) vertex: u32) -> Point {
    return place(quad, strip_corner(vertex));
}

// In steps that add up exactly.
fn light_at(quad: Quad, along: vec2f) -> vec4f {
    return round(textureSampleLevel(light_map, linear, on_screen(quad, along), 0.0) * 256.0) / 256.0;
}

@vertex
fn place_lit(quad: Quad, @builtin(vertex_index) vertex: u32) -> LitPoint {
    let along = strip_corner(vertex);
    let point = place(quad, along);
    var light = vec4f(on_screen(quad, along), 0.0, 0.0);
    if !LIGHT_PER_PIXEL {
        light = light_at(quad, vec2f(along.x, 0.5)) + light_at(quad, vec2f(0.5, along.y)) - light_at(quad, vec2f(0.5));
    }
    return LitPoint(point.position, point.source, point.tint, light, f32(quad.look.z) / 255.0);
}

fn texel_at(source: vec4f) -> vec4f {
    return textureSampleLevel(atlas, linear, source.xy, i32(source.z), source.w);
}

@fragment
fn unlit(point: Point) -> @location(0) vec4f {
    return texel_at(point.source) * point.tint;
}

@fragment
fn lit(point: LitPoint) -> @location(0) vec4f {
    var light = max(point.light, vec4f());
    if LIGHT_PER_PIXEL {
        light = textureSampleLevel(light_map, linear, point.light.xy, 0.0);
    }
    return apply_light(texel_at(point.source) * point.tint, light, point.light_share);
}

@fragment
fn silhouette(point: Point) -> @location(0) vec4f {
    return point.tint * texel_at(point.source).a;
}
