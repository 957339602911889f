// A Gaussian blur at a quarter of the screen's size: shrink, then across, then down.

override ACROSS = true;

const TAPS_EACH_WAY = 6;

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
    // Taps are 0.4 deviations apart.
    let direction = select(vec2f(0.0, 1.0), vec2f(1.0, 0.0), ACROSS);
    let stride = direction * deviation_px.x * 0.4 / 4.0 / vec2f(textureDimensions(source));
    var sum = vec4f();
    var weights = 0.0;
    for (var i = -TAPS_EACH_WAY; i <= TAPS_EACH_WAY; i++) {
        let weight = exp(-0.08 * f32(i * i));
        sum += tap(point.uv + stride * f32(i)) * weight;
        weights += weight;
    }
    return sum / weights;
}
