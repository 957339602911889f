// Appended to every shader that draws.

struct ScreenPoint {
    @builtin(position) position: vec4f,
    @location(0) uv: vec2f,
}

// The corners of a triangle strip over the unit square.
fn strip_corner(vertex: u32) -> vec2f {
    return vec2f(f32(vertex & 1u), f32(vertex >> 1u));
}

fn uv_to_clip(uv: vec2f) -> vec4f {
    return vec4f(uv * vec2f(2.0, -2.0) + vec2f(-1.0, 1.0), 0.0, 1.0);
}

@vertex
fn whole_screen(@builtin(vertex_index) vertex: u32) -> ScreenPoint {
    let uv = strip_corner(vertex);
    return ScreenPoint(uv_to_clip(uv), uv);
}

// Add this to a uniform that decides a branch or a loop. Otherwise lavapipe (Mesa 22) specialises the shader
// for the uniform's value at every draw, and leaks a third of a megabyte each time.
fn unforeseen_zero(point: ScreenPoint) -> f32 {
    return point.position.z;
}

// Haze has the light's own hue, deepened.
fn haze_of(texel: vec4f) -> vec3f {
    let hue = texel.rgb / max(max(texel.r, texel.g), max(texel.b, 0.01));
    return hue * hue * hue * texel.a;
}

// Lights a premultiplied colour by `share` of a texel of the light map.
fn apply_light(colour: vec4f, texel: vec4f, share: f32) -> vec4f {
    let lit = min(colour.rgb * mix(vec3f(1.0), texel.rgb * 2.0, share), max(colour.rgb, vec3f(colour.a)));
    // Haze is weak over dark pixels, so that ink stays dark.
    let brightness = clamp(max(lit.r, max(lit.g, lit.b)) * 3.2 - 0.2, 0.25, 1.0);
    let haze = haze_of(texel) * (share * brightness);
    return vec4f(lit + haze * (colour.a - lit), colour.a);
}

// Light that can be worked out at a quad's corners, and costs a pixel only a product and a sum.
struct RoughLight {
    gain: vec3f,
    // For each unit of alpha.
    haze: vec3f,
}

// Close to `apply_light` for the colours of the art.
fn rough_light(texel: vec4f, share: f32) -> RoughLight {
    let haze = haze_of(texel) * share;
    return RoughLight(mix(vec3f(1.0), texel.rgb * 2.0, share) * (1.0 + haze * 0.4), haze * 0.3);
}
