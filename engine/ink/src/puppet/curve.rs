//! One animated number: a monotone cubic through its keys.

/// Never overshoots a key, and keeps its speed through a key that does not change direction.
#[derive(Debug)]
pub(super) struct Curve {
    /// Never empty. A looping curve's keys span exactly one cycle.
    keys: Vec<Key>,
    looping: bool,
}

#[derive(Debug)]
struct Key {
    phase: f32,
    value: f32,
    slope: f32,
}

/// Keys closer than this count as one moment.
const LEAST_GAP: f32 = 1e-5;
const MAX_VALUE: f32 = 1e6;

impl Curve {
    /// `keys` are (phase, value). With none, the curve stays at `rest`.
    pub(super) fn new(keys: &[(f32, f32)], rest: f32, looping: bool) -> Result<Curve, String> {
        check(keys)?;
        let mut keys: Vec<Key> =
            keys.iter().map(|&(phase, value)| Key { phase, value, slope: 0.0 }).collect();
        if keys.is_empty() {
            keys.push(Key { phase: 0.0, value: rest, slope: 0.0 });
        }
        let next_cycle = keys[0].phase + 1.0;
        if looping && keys.len() > 1 && next_cycle - keys[keys.len() - 1].phase >= LEAST_GAP {
            keys.push(Key { phase: next_cycle, ..keys[0] });
        }
        let secants: Vec<f32> = keys
            .windows(2)
            .map(|pair| (pair[1].value - pair[0].value) / (pair[1].phase - pair[0].phase))
            .collect();
        // A clip that plays once starts and ends at rest.
        let across_seam = |secant: Option<&f32>| secant.copied().filter(|_| looping).unwrap_or(0.0);
        let arriving = [across_seam(secants.last())].into_iter().chain(secants.iter().copied());
        let leaving = secants.iter().copied().chain([across_seam(secants.first())]);
        for (key, (arriving, leaving)) in keys.iter_mut().zip(arriving.zip(leaving)) {
            // The harmonic mean is at most twice the gentler secant, too little to overshoot.
            key.slope =
                if arriving * leaving > 0.0 { 2.0 * arriving * leaving / (arriving + leaving) } else { 0.0 };
        }
        Ok(Curve { keys, looping })
    }

    /// `phase` lies in 0..=1.
    pub(super) fn at(&self, phase: f32) -> f32 {
        let first = &self.keys[0];
        if self.keys.len() == 1 {
            return first.value;
        }
        let phase = if self.looping && phase < first.phase { phase + 1.0 } else { phase };
        let next = self.keys.partition_point(|key| key.phase <= phase).clamp(1, self.keys.len() - 1);
        let (from, to) = (&self.keys[next - 1], &self.keys[next]);
        let span = to.phase - from.phase;
        let t = ((phase - from.phase) / span).clamp(0.0, 1.0);
        let eased = t * t * (3.0 - 2.0 * t);
        let momentum = span * t * (1.0 - t) * (from.slope * (1.0 - t) - to.slope * t);
        from.value + (to.value - from.value) * eased + momentum
    }
}

fn check(keys: &[(f32, f32)]) -> Result<(), String> {
    if let Some((phase, _)) = keys.iter().find(|(phase, _)| !(0.0..=1.0).contains(phase)) {
        return Err(format!("phase {phase} is not between 0 and 1"));
    }
    if let Some((_, value)) = keys.iter().find(|(_, value)| !(-MAX_VALUE..=MAX_VALUE).contains(value)) {
        return Err(format!("value {value} is out of range"));
    }
    match keys.windows(2).find(|pair| pair[1].0 - pair[0].0 < LEAST_GAP) {
        Some(pair) => Err(format!("phases must rise, but {} follows {}", pair[1].0, pair[0].0)),
        None => Ok(()),
    }
}
