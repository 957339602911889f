// Lays the cached ground under the shadows that are already in the target.

struct Plane {
    // The part of the cache that is in view. The cache wraps around, so it has no seams.
    uv: vec4f,
    ink: vec4f,
    // In rough light the screen is drawn as this many patches, each lit at its corners.
    patches: vec2u,
}

@group(0) @binding(0) var<uniform> plane: Plane;
@group(0) @binding(1) var wrapping: sampler;
@group(0) @binding(2) var cache: texture_2d<f32>;
@group(0) @binding(3) var linear: sampler;
@group(0) @binding(4) var light_map: texture_2d<f32>;

struct RoughPoint {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
    @location(1) gain: vec3f,
    @location(2) haze: vec3f,
}

@vertex
fn place_roughly_lit(@builtin(vertex_index) vertex: u32, @builtin(instance_index) index: u32) -> RoughPoint {
    let cell = vec2u(index % plane.patches.x, index / plane.patches.x);
    let screen = (vec2f(cell) + strip_corner(vertex)) / vec2f(plane.patches);
    let light = rough_light(textureSampleLevel(light_map, linear, screen, 0.0), 1.0);
    return RoughPoint(uv_to_clip(screen), mix(plane.uv.xy, plane.uv.zw, screen), light.gain, light.haze);
}

@fragment
fn roughly_lit(point: RoughPoint) -> @location(0) vec4f {
    return vec4f(textureSampleLevel(cache, wrapping, point.uv, 0.0).rgb * point.gain + point.haze, 1.0);
}

@fragment
fn lit(point: ScreenPoint) -> @location(0) vec4f {
    let ground = textureSampleLevel(cache, wrapping, mix(plane.uv.xy, plane.uv.zw, point.uv), 0.0);
    let light = textureSampleLevel(light_map, linear, point.uv, 0.0);
    // The cache's alpha holds hatching, which shows only towards the edge of the screen.
    let outwards = (point.uv - 0.5) * 1.82;
    let hatch = ground.a * clamp((dot(outwards, outwards) - 0.64) * 2.0, 0.0, 0.6);
    return apply_light(vec4f(mix(ground.rgb, plane.ink.rgb, hatch), 1.0), light, 1.0);
}
