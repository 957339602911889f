// Merges all post-FX into one pass. Those that need more texture samples are separate pipelines.

override BLUR = false;
override MOTION = false;

const MOTION_TAPS = 6;

struct Post {
    colour: mat3x3f,
    fade: vec4f,
    drift: vec2f,
    zoom: f32,
    vignette: f32,
    // Turns an offset in UV into shares of the vignette's radius.
    to_radius: vec2f,
    // A blur finer than a texel of the small image is a mix with the sharp one.
    blur_share: f32,
    // The scene is smaller than the screen, so it has to be filtered.
    is_scaled: u32,
}

@group(0) @binding(0) var<uniform> post: Post;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var scene: texture_2d<f32>;
@group(0) @binding(3) var blurred: texture_2d<f32>;

@fragment
fn merge(point: ScreenPoint) -> @location(0) vec4f {
    var c: vec3f;
    if post.is_scaled == u32(unforeseen_zero(point)) {
        c = textureLoad(scene, vec2i(point.position.xy), 0).rgb;
    } else {
        c = textureSampleLevel(scene, linear, point.uv, 0.0).rgb;
    }
    if MOTION {
        let stride = (post.drift - (point.uv - 0.5) * post.zoom) / f32(MOTION_TAPS - 1);
        for (var i = 1; i < MOTION_TAPS; i++) {
            c += textureSampleLevel(scene, linear, point.uv + stride * f32(i), 0.0).rgb;
        }
        c /= f32(MOTION_TAPS);
    }
    if BLUR {
        c = mix(c, textureSampleLevel(blurred, linear, point.uv, 0.0).rgb, post.blur_share);
    }
    c = post.colour * c;
    c *= 1.0 - post.vignette * saturate(length((point.uv - 0.5) * post.to_radius));
    return vec4f(mix(c, post.fade.rgb, post.fade.a), 1.0);
}

// For a scene that is smaller than the screen, and has no effect.
@fragment
fn enlarge(point: ScreenPoint) -> @location(0) vec4f {
    return textureSample(scene, linear, point.uv);
}
