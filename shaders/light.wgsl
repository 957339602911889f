// Fills the light map: half of the light in RGB, so that it can exceed 1, and haze in alpha.

struct Light {
    // Centre and radii, as shares of the screen.
    place: vec4f,
    // RGB and glow.
    colour: vec4f,
}

struct Lighting {
    ambient: vec3f,
    count: u32,
    corner_shade: vec3f,
    mist: f32,
    shafts: vec3f,
    // Ties shafts and mist to the ground, so that they do not slide along with the camera.
    view: vec4f,
    lights: array<Light, 64>,
}

const TAU = 6.2831853;

@group(0) @binding(0) var<uniform> lighting: Lighting;

@fragment
fn gather(point: ScreenPoint) -> @location(0) vec4f {
    var light = lighting.ambient;
    var haze = 0.0;
    for (var i = 0u; i < lighting.count + u32(unforeseen_zero(point)); i++) {
        let source = lighting.lights[i];
        let distance = length((point.uv - source.place.xy) / source.place.zw);
        light += source.colour.rgb * smoothstep(0.0, 1.0, 1.0 - distance);
        let core = saturate(1.0 - distance / 0.55);
        haze += source.colour.a * core * core * sqrt(core);
    }

    // Every wave repeats within a chunk, so a new origin of scene space does not show.
    let ground = mix(lighting.view.xy, lighting.view.zw, point.uv) / 1024.0 * TAU;
    let across = ground.y * 2.0 - ground.x;
    let shaft = smoothstep(0.1, 1.5, sin(across * 7.0) + 0.6 * sin(across * 3.0 + 1.0));
    let sun = lighting.shafts * shaft * saturate(1.1 - point.uv.x) * saturate(point.uv.x * 4.0);

    let outwards = length((point.uv - 0.5) / vec2f(0.594, 0.653));
    let corner = saturate((outwards - 0.55) / 0.6);
    light = light * (1.0 - corner * sqrt(corner) * lighting.corner_shade) + sun;
    let wisp = sin(ground.y * 13.0 + 2.0 * sin(ground.x * 4.0)) * sin(ground.x * 3.0 + ground.y * 5.0);
    haze += sun.r * 0.35 + lighting.mist * saturate(wisp * 0.6 + 0.3) * saturate((outwards - 0.65) * 3.0);
    // Thick mist is fog, which closes in from all sides.
    haze += max(lighting.mist - 0.5, 0.0) * 1.3 * smoothstep(0.1, 0.85, outwards) * (0.85 + 0.15 * wisp);
    return vec4f(light / 2.0, haze);
}
