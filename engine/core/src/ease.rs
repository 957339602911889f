//! Easing curves. Each maps progress, clamped to 0..=1, onto 0..=1.

pub fn in_quad(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t
}

pub fn out_quad(t: f32) -> f32 {
    1.0 - in_quad(1.0 - t)
}

pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Rises to 1 halfway and falls back: a hop or a pulse.
pub fn arc(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    4.0 * t * (1.0 - t)
}

/// How far `value` has come from `from` to `to`.
pub fn progress(value: f32, from: f32, to: f32) -> f32 {
    ((value - from) / (to - from)).clamp(0.0, 1.0)
}
