// A Gaussian blur at a quarter of the screen's size: shrink, then across, then down.

override ACROSS = true;

// The curve is cut off at this many deviations.
const REACH = 2.4;
const FEWEST_TAPS = 6.0;
const MOST_TAPS = 32.0;

@group(0) @binding(0) var<uniform> deviation_px: vec4f;
@group(0) @binding(1) var linear: sampler;
@group(0) @binding(2) var source: texture_2d<f32>;

fn tap(uv: vec2f) -> vec4f {
    return textureSampleLevel(source, linear, uv, 0.0);
}

@fragment
fn shrink(point: ScreenPoint) -> @location(0) vec4f {
    let px = 1.0 / vec2f(textureDimensions(source));
    let other = vec2f(px.x, -px.y);
    return (tap(point.uv - px) + tap(point.uv + px) + tap(point.uv - other) + tap(point.uv + other)) / 4.0;
}

@fragment
fn smear(point: ScreenPoint) -> @location(0) vec4f {
    // Taps more than a texel apart would leave a grid in the picture.
    let reach = deviation_px.x / 4.0 * REACH + unforeseen_zero(point);
    let taps = clamp(ceil(reach), FEWEST_TAPS, MOST_TAPS);
    let direction = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), ACROSS);
    let stride = direction * reach / taps / vec2f(textureDimensions(source));
    var sum = vec4f();
    var weights = 0.0;
    for (var i = -i32(taps); i <= i32(taps); i++) {
        let deviations = f32(i) / taps * REACH;
        let weight = exp(-0.5 * deviations * deviations);
        sum += tap(point.uv + stride * f32(i)) * weight;
        weights += weight;
    }
    return sum / weights;
}
