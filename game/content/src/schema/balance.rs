use super::ByChore;
use serde::Deserialize;

/// `balance.ron`: the figures of play. Speeds are per second.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Balance {
    pub minutes_per_day: u8,
    pub days_per_season: u8,
    pub run_speed: f32,
    /// The share of his speed that Kai keeps when starving, and again when worn out.
    pub weak_pace: f32,
    pub reach: f32,
    pub swing_ticks: u16,
    pub stamina_cost: ByChore<f32>,
    pub stamina_per_second: f32,
    /// What a run takes out of that.
    pub running_stamina: f32,
    pub hunger_per_day: f32,
    pub tiredness_per_day: f32,
    /// How long a worker of the first level takes.
    pub worker_ticks: ByChore<u16>,
    pub weather: WeatherOdds,
}

/// The share of days that have each. The rest are sunny.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WeatherOdds {
    pub rain: f32,
    pub fog: f32,
}
