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

struct Point {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    // Where to read the light map, or what was read from it.
    @location(1) light: vec4f,
    @location(2) @interpolate(flat, either) tint: vec4f,
    @location(3) @interpolate(flat, either) look: vec3f,
}

fn place(quad: Quad, vertex: u32) -> Point {
    let along = strip_corner(vertex);
    let clip = quad.corner + quad.edge_x * along.x + quad.edge_y * along.y;
    return Point(
        vec4f(clip, 0.0, 1.0),
        mix(quad.uv.xy, quad.uv.zw, along),
        vec4f(clip * vec2f(0.5, -0.5) + 0.5, 0.0, 0.0),
        quad.tint,
        vec3f(quad.look.xyz) / vec3f(1.0, 1.0, 255.0),
    );
}

@vertex
fn place_unlit(quad: Quad, @builtin(vertex_index) vertex: u32) -> Point {
    return place(quad, vertex);
}

@vertex
fn place_lit(quad: Quad, @builtin(vertex_index) vertex: u32) -> Point {
    var point = place(quad, vertex);
    if !LIGHT_PER_PIXEL {
        point.light = textureSampleLevel(light_map, linear, point.light.xy, 0.0);
    }
    return point;
}

fn colour_at(point: Point) -> vec4f {
    return textureSampleLevel(atlas, linear, point.uv, i32(point.look.x), point.look.y) * point.tint;
}

@fragment
fn unlit(point: Point) -> @location(0) vec4f {
    return colour_at(point);
}

@fragment
fn lit(point: Point) -> @location(0) vec4f {
    var light = point.light;
    if LIGHT_PER_PIXEL {
        light = textureSampleLevel(light_map, linear, point.light.xy, 0.0);
    }
    return apply_light(colour_at(point), light, point.look.z);
}

@fragment
fn silhouette(point: Point) -> @location(0) vec4f {
    return point.tint * textureSampleLevel(atlas, linear, point.uv, i32(point.look.x), point.look.y).a;
}
