// Draws the quads that the cull wrote: sprites, the UI, shadows and ground decals.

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
    // Where to read the light map, and how much of it to take.
    @location(2) light: vec3f,
}

// The light is in its tint.
struct RoughPoint {
    @builtin(position) position: vec4f,
    @location(0) source: vec4f,
    @location(1) tint: vec4f,
    @location(2) haze: vec3f,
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

fn light_share(quad: Quad) -> f32 {
    return f32(quad.look.z) / 255.0;
}

@vertex
fn place_lit(quad: Quad, @builtin(vertex_index) vertex: u32) -> LitPoint {
    let along = strip_corner(vertex);
    let point = place(quad, along);
    return LitPoint(point.position, point.source, point.tint, vec3f(on_screen(quad, along), light_share(quad)));
}

// Tinted, and in steps that add up exactly.
fn light_at(quad: Quad, along: vec2f) -> RoughLight {
    let light = rough_light(textureSampleLevel(light_map, linear, on_screen(quad, along), 0.0), light_share(quad));
    return RoughLight(round(light.gain * quad.tint.rgb * 256.0) / 256.0, round(light.haze * quad.tint.a * 256.0) / 256.0);
}

@vertex
fn place_roughly_lit(quad: Quad, @builtin(vertex_index) vertex: u32) -> RoughPoint {
    let along = strip_corner(vertex);
    let point = place(quad, along);
    // The middles of the two edges that meet here: their means lie in a plane, as the corners' light does not.
    let beside = light_at(quad, vec2f(along.x, 0.5));
    let above = light_at(quad, vec2f(0.5, along.y));
    let tint = vec4f((beside.gain + above.gain) / 2.0, quad.tint.a);
    return RoughPoint(point.position, point.source, tint, (beside.haze + above.haze) / 2.0);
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
    let light = textureSampleLevel(light_map, linear, point.light.xy, 0.0);
    return apply_light(texel_at(point.source) * point.tint, light, point.light.z);
}

@fragment
fn roughly_lit(point: RoughPoint) -> @location(0) vec4f {
    let texel = texel_at(point.source);
    return texel * point.tint + vec4f(point.haze * texel.a, 0.0);
}

@fragment
fn silhouette(point: Point) -> @location(0) vec4f {
    return point.tint * texel_at(point.source).a;
}
