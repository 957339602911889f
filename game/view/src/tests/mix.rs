//! The sound as a player gets it: the view's cues, through the real mixer.

use super::*;
use crate::kit::sound_id;
use glam::Vec2;
use kosa_audio::{Bus, Cue, Mixer, Sounds, Volumes};
use zetev_content::Effect;
use zetev_rules::clock::Weather;
use zetev_rules::estate::Blueprint;
use zetev_rules::workers::Chores;
use zetev_rules::{Cheat, Intent};

const RATE: usize = 48_000 * 2;

static SOUNDS: LazyLock<Sounds> = LazyLock::new(|| load_sounds(&SHIPPED.0, &SHIPPED.1.content).unwrap());

fn decibels(samples: &[f32]) -> f32 {
    10.0 * (samples.iter().map(|sample| sample * sample).sum::<f32>() / samples.len() as f32).log10()
}

fn listen(volumes: Volumes, seconds: u32, setup: &[Command]) -> Vec<f32> {
    let mut seat = Seat::new(Settings { volumes, ..Settings::default() }, UVec2::new(640, 360));
    let (mut mixer, mut mix) = (Mixer::offline(SOUNDS.clone()), Vec::new());
    seat.look();
    seat.step(setup);
    for _ in 0..seconds * 20 {
        let target = seat.world.with_guide(|guide| guide.enemies.nearest(guide.kai.position, 60.0));
        (0..3).for_each(|_| seat.step(target.map(|at| Command::Do(Intent::Strike(at))).as_slice()));
        seat.look();
        seat.view.sound(&mut mixer);
        mix.extend(mixer.render(0.05));
    }
    mix
}

#[test]
fn each_kind_of_moment_is_heard_at_a_like_loudness_and_never_clips() {
    let cause = |effect| Command::Cheat(Cheat::Cause(effect));
    let square = Command::Cheat(Cheat::Teleport(SHIPPED.1.maps.place(id("west_gate"))));
    let (found, gate) = (Command::Cheat(Cheat::Found(Blueprint::FULL)), SHIPPED.1.maps.field_foot.centre());
    let moments = [
        ("farm", vec![Command::Order(SHIPPED.1.maps.plot, Chores::LABOUR)]),
        (
            "rainy night",
            vec![Command::Cheat(Cheat::SetHour(23.0)), Command::Cheat(Cheat::SetWeather(Weather::Rain))],
        ),
        ("estate", vec![found, Command::Cheat(Cheat::Teleport(gate.moved(Vec2::NEG_Y * 750.0)))]),
        (
            "blood harvest",
            [
                Cheat::Found(Blueprint::FULL),
                Cheat::SetHour(22.0),
                Cheat::Horde(2000),
                Cheat::Teleport(gate.moved(Vec2::new(-990.0, -750.0))),
            ]
            .map(Command::Cheat)
            .into(),
        ),
        ("opening", vec![cause(Effect::Play(id("opening")))]),
        (
            "fight",
            vec![
                square,
                cause(Effect::Spawn(id("wolf"), 2, id("square"))),
                cause(Effect::Spawn(id("basic_zombie"), 4, id("square"))),
            ],
        ),
    ];
    for (name, setup) in moments {
        let usual = decibels(&listen(Volumes::default(), 30, &setup));
        let loudest = listen(Volumes { master: 1.0, music: 1.0, sfx: 1.0, voice: 1.0 }, 30, &setup);
        let peak = loudest.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
        println!("{name}: {usual:.1} dB RMS, peak {peak:.2} at full volume");
        assert!((-36.0..-18.0).contains(&usual) && peak < 0.95, "{name}: {usual} dB, peak {peak}");
    }
}

#[test]
fn speech_stands_clear_of_the_music() {
    let opening = [Command::Cheat(Cheat::Cause(Effect::Play(id("opening"))))];
    let [speech, rest] = [
        Volumes { music: 0.0, sfx: 0.0, ..Volumes::default() },
        Volumes { voice: 0.0, ..Volumes::default() },
    ]
    .map(|volumes| decibels(&listen(volumes, 15, &opening)));
    assert!(speech > rest + 8.0, "{speech} dB over {rest} dB");
}

#[test]
fn every_voiced_line_is_spoken_within_the_time_that_it_is_shown() {
    let lines = &SHIPPED.1.content.lines;
    for (id, line) in lines.iter().filter(|(_, line)| line.voice.is_some()) {
        let mut mixer = Mixer::offline(SOUNDS.clone());
        mixer.speak(line.voice.map(|voice| Cue {
            sound: sound_id(voice),
            bus: Bus::Voice,
            volume: 1.0,
            pitch: 1.0,
            offset: None,
        }));
        let [shown, after] = [line.ticks as f32 / 60.0, 0.5].map(|seconds| decibels(&mixer.render(seconds)));
        assert!(shown > -35.0 && after < -50.0, "{}: {shown} dB, then {after} dB", lines.name(id));
    }
}

#[test]
fn no_loop_clicks_where_it_starts_over() {
    let sounds = &SHIPPED.1.content.sounds;
    let is_loop = |file: &str| file.starts_with("sound/ambience/") || file.starts_with("sound/music/music-");
    for (id, _) in sounds.iter().filter(|(_, sound)| is_loop(&sound.file)) {
        let cue = Cue { sound: sound_id(id), bus: Bus::Sfx, volume: 1.0, pitch: 1.0, offset: None };
        let mut once = Mixer::offline(SOUNDS.clone());
        once.play(cue);
        let end = once.render(100.0).iter().rposition(|sample| *sample != 0.0).unwrap();
        let mut looped = Mixer::offline(SOUNDS.clone());
        looped.sustain(&[cue]);
        let mix = looped.render(end as f32 / RATE as f32 + 1.5);
        let sharpest = |samples: &[f32]| {
            samples.windows(5).map(|w| (w[0] - 2.0 * w[2] + w[4]).abs()).fold(0.0, f32::max)
        };
        let (seam, body) = (
            sharpest(&mix[end - 200..end + 200]),
            sharpest(&mix[end.saturating_sub(4 * RATE)..end - 200]).max(sharpest(&mix[end + 200..])),
        );
        assert!(
            seam <= body * 1.2 && decibels(&mix[end..]) > -60.0,
            "{}: {seam} against {body}",
            sounds.name(id)
        );
    }
}
