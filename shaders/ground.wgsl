// Lays the cached ground under the shadows that are already in the target.

override LIGHT_PER_PIXEL = true;

struct Plane {
    // The part of the cache that is in view. The cache wraps around, so it has no seams.
    uv: vec4f,
    ink: vec4f,
    // The screen is drawn as this many patches, each lit at its corners.
    patches: vec2u,
}

@group(0) @binding(0) var<uniform> plane: Plane;
@group(0) @binding(1) var wrapping: sampler;
@group(0) @binding(2) var cache: texture_2d<f32>;
@group(0) @binding(3) var linear: sampler;
@group(0) @binding(4) var light_map: texture_2d<f32>;

struct Point {
    @builtin(position) position: vec4f,
    @location(0) screen: vec2f,
    @location(1) light: vec4f,
}

@vertex
fn place(@builtin(vertex_index) vertex: u32, @builtin(instance_index) index: u32) -> Point {
    let cell = vec2u(index % plane.patches.x, index / plane.patches.x);
    let screen = (vec2f(cell) + strip_corner(vertex)) / vec2f(plane.patches);
    return Point(uv_to_clip(screen), screen, textureSampleLevel(light_map, linear, screen, 0.0));
}

@fragment
fn lay(point: Point) -> @location(0) vec4f {
    let ground = textureSampleLevel(cache, wrapping, mix(plane.uv.xy, plane.uv.zw, point.screen), 0.0);
    var light = point.light;
    if LIGHT_PER_PIXEL {
        light = textureSampleLevel(light_map, linear, point.screen, 0.0);
    }
    // The cache's alpha holds hatching, which shows only towards the edge of the screen.
    let outwards = (point.screen - 0.5) * 1.82;
    let hatch = ground.a * clamp((dot(outwards, outwards) - 0.64) * 2.0, 0.0, 0.6);
    return apply_light(vec4f(mix(ground.rgb, plane.ink.rgb, hatch), 1.0), light, 1.0);
}
