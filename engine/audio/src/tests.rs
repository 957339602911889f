//! Tests of the real mix, rendered offline.

use std::{
    f32::consts::TAU,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use glam::{Vec2, vec2};
use kira::sound::streaming::Decoder as _;

use crate::{decoder::Decoder, desk::Desk, *};

const LOW: SoundId = SoundId(0);
const HIGH: SoundId = SoundId(1);
const LONG: SoundId = SoundId(2);
const LOW_HZ: f32 = 400.0;
const HIGH_HZ: f32 = 1000.0;
const AMPLITUDE: f32 = 0.1;
const FULL: Volumes = Volumes { master: 1.0, music: 1.0, sfx: 1.0, voice: 1.0 };
const BUSES: [Bus; 3] = [Bus::Music, Bus::Sfx, Bus::Voice];

/// A mono 16-bit WAV of a sine.
fn tone(hertz: f32, seconds: f32) -> Vec<u8> {
    let frames = (seconds * 48_000.0) as u32;
    let words = |words: &[u32]| words.iter().flat_map(|word| word.to_le_bytes()).collect::<Vec<_>>();
    let format = words(&[16, 0x0001_0001, 48_000, 96_000, 0x0010_0002]);
    let mut wav =
        [b"RIFF", &words(&[36 + frames * 2])[..], b"WAVEfmt ", &format, b"data", &words(&[frames * 2])]
            .concat();
    for frame in 0..frames {
        let sample = AMPLITUDE * (TAU * hertz * (frame % 48_000) as f32 / 48_000.0).sin();
        wav.extend(((sample * 32_768.0) as i16).to_le_bytes());
    }
    wav
}

fn tones() -> Sounds {
    let mut sounds = Sounds::default();
    for (id, hertz, seconds) in [(LOW, LOW_HZ, 1.0), (HIGH, HIGH_HZ, 1.0), (LONG, LOW_HZ, 9.0)] {
        sounds.insert(id, tone(hertz, seconds)).unwrap();
    }
    sounds
}

fn mixer_at(volumes: Volumes) -> Mixer {
    let mut mixer = Mixer::offline(tones());
    mixer.set_volumes(volumes);
    mixer.render(0.05);
    mixer
}

fn cue(sound: SoundId, bus: Bus) -> Cue {
    Cue { sound, bus, volume: 1.0, pitch: 1.0, offset: None }
}

fn at(x: f32, y: f32) -> Cue {
    Cue { offset: Some(vec2(x, y)), ..cue(LOW, Bus::Sfx) }
}

/// The strength of one frequency in the left and right channels, where 1 is that of the file.
fn level(mix: &[f32], hertz: f32) -> Vec2 {
    let channel = |side: usize| {
        let samples = mix.chunks(2).map(|frame| frame[side]).enumerate();
        let sum: Vec2 = samples.map(|(n, x)| Vec2::from_angle(TAU * hertz * n as f32 / 48_000.0) * x).sum();
        sum.length() * 4.0 / mix.len() as f32 / AMPLITUDE
    };
    vec2(channel(0), channel(1))
}

fn peak(mix: &[f32]) -> f32 {
    assert!(mix.iter().all(|sample| sample.is_finite()));
    mix.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn level_of_one_shot(volumes: Volumes, cue: Cue) -> Vec2 {
    let mut mixer = mixer_at(volumes);
    mixer.play(cue);
    level(&mixer.render(0.1), LOW_HZ)
}

/// Sustains `loops` for some frames of 20 ms, and returns the last.
fn hold(mixer: &mut Mixer, loops: &[Cue], seconds: f32) -> Vec<f32> {
    let frames = (0..(seconds * 50.0).round() as usize).map(|_| {
        mixer.sustain(loops);
        mixer.render(0.02)
    });
    frames.fold(Vec::new(), |_, frame| frame)
}

#[track_caller]
fn assert_level(level: Vec2, expected: f32) {
    assert!(level.abs_diff_eq(Vec2::splat(expected), 0.02), "{level} is not {expected}");
}

fn shipped_files() -> Vec<(PathBuf, Arc<[u8]>)> {
    let list = |folder: &Path| folder.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/sound");
    let paths = list(&root).flat_map(|folder| list(&folder));
    let paths = paths.filter(|path| path.extension().is_some_and(|extension| extension == "ogg"));
    let files: Vec<_> = paths.map(|path| (path.clone(), std::fs::read(path).unwrap().into())).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn each_bus_follows_its_own_volume_and_the_master() {
    for master in [1.0, 0.5, 0.0] {
        let volumes = Volumes { master, music: 0.2, sfx: 0.5, voice: 0.9 };
        for (bus, volume) in BUSES.into_iter().zip([0.2, 0.5, 0.9]) {
            assert_level(level_of_one_shot(volumes, cue(LOW, bus)), master * volume);
        }
    }
}

#[test]
fn a_new_mixer_has_the_default_volumes() {
    for (bus, volume) in BUSES.into_iter().zip([0.7, 0.8, 0.9]) {
        let mut mixer = Mixer::offline(tones());
        mixer.play(cue(LOW, bus));
        assert_level(level(&mixer.render(0.1), LOW_HZ), volume);
    }
}

#[test]
fn wild_volumes_are_clamped() {
    let volumes = Volumes { master: f32::INFINITY, music: f32::NAN, sfx: 7.0, voice: -1.0 };
    for (bus, volume) in BUSES.into_iter().zip([0.0, 1.0, 0.0]) {
        assert_level(level_of_one_shot(volumes, cue(LOW, bus)), volume);
    }
}

#[test]
fn a_cue_sets_volume_and_pitch_and_plays_once() {
    let mut mixer = mixer_at(FULL);
    mixer.play(Cue { volume: 0.5, pitch: 2.0, ..cue(LOW, Bus::Sfx) });
    assert_level(level(&mixer.render(0.5), 2.0 * LOW_HZ), 0.5);
    mixer.render(0.01);
    assert_eq!(peak(&mixer.render(0.1)), 0.0);
}

#[test]
fn x_pans() {
    let [left, right] = [-0.4, 0.4].map(|x| level_of_one_shot(FULL, at(x, 0.0)));
    assert!(left.x > 1.5 * left.y && left.y > 0.0, "{left}");
    assert!(right.abs_diff_eq(vec2(left.y, left.x), 0.001), "{right}");
}

#[test]
fn distance_fades_to_silence_at_earshot() {
    for (distance, expected) in [(0.0, 1.0), (0.1, 1.0), (0.55, 0.25), (1.0, 0.0), (9.0, 0.0)] {
        assert_level(level_of_one_shot(FULL, at(0.0, distance)), expected);
    }
}

#[test]
fn wild_cues_do_no_harm() {
    let mut mixer = mixer_at(FULL);
    for wild in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, f32::MAX, -1.0, 0.0] {
        let plain = cue(HIGH, Bus::Voice);
        let unknown = cue(SoundId(u32::MAX), Bus::Music);
        for cue in [Cue { volume: wild, ..plain }, Cue { pitch: wild, ..plain }, at(wild, wild), unknown] {
            mixer.play(cue);
            assert!(peak(&hold(&mut mixer, &[cue], 0.1)) < 1.0);
        }
    }
    assert_eq!(peak(&hold(&mut mixer, &[], 3.0)), 0.0);
    assert!(mixer.render(f32::NAN).is_empty() && mixer.render(-1.0).is_empty());
}

#[test]
fn a_crowd_in_one_frame_is_as_loud_as_its_nearest_member() {
    let mut mixer = mixer_at(FULL);
    for member in (0..500).rev() {
        mixer.play(at(0.0, member as f32 / 500.0));
    }
    mixer.play(cue(HIGH, Bus::Sfx));
    let mix = mixer.render(0.2);
    assert_level(level(&mix, LOW_HZ), 1.0);
    assert_level(level(&mix, HIGH_HZ), 1.0);
}

#[test]
fn at_most_four_copies_sound_together() {
    let mut mixer = mixer_at(FULL);
    for _ in 0..12 {
        mixer.play(cue(LOW, Bus::Sfx));
        // A whole number of periods, so the copies add up in phase.
        mixer.render(0.05);
    }
    assert_level(level(&mixer.render(0.1), LOW_HZ), 4.0);
}

#[test]
fn a_din_neither_clips_nor_keeps_loops_out() {
    let mut sounds = tones();
    let din = tone(LOW_HZ, 1.0);
    let ids = (10..210).map(SoundId);
    ids.clone().for_each(|id| sounds.insert(id, din.clone()).unwrap());
    let mut mixer = Mixer::offline(sounds);
    ids.for_each(|id| mixer.play(cue(id, Bus::Sfx)));
    assert!((0.8..0.9).contains(&peak(&mixer.render(0.1))));
    assert!(level(&hold(&mut mixer, &[cue(HIGH, Bus::Sfx)], 0.7), HIGH_HZ).x > 0.1);
}

#[test]
fn music_cross_fades_in_two_seconds_without_a_hole() {
    let mut mixer = mixer_at(FULL);
    assert_level(level(&hold(&mut mixer, &[cue(LONG, Bus::Music)], 0.04), LOW_HZ), 0.0);
    assert_level(level(&hold(&mut mixer, &[cue(LONG, Bus::Music)], 10.0), LOW_HZ), 1.0);
    let next = [cue(HIGH, Bus::Music)];
    let halfway = hold(&mut mixer, &next, 1.0);
    assert_level(level(&halfway, LOW_HZ), 0.65);
    assert_level(level(&halfway, HIGH_HZ), 0.65);
    let after = hold(&mut mixer, &next, 1.1);
    assert_level(level(&after, LOW_HZ), 0.0);
    assert_level(level(&after, HIGH_HZ), 1.0);
}

#[test]
fn a_loop_listed_again_comes_back_as_the_same_voice() {
    let mut mixer = mixer_at(FULL);
    let music = [cue(LOW, Bus::Music)];
    hold(&mut mixer, &music, 2.0);
    hold(&mut mixer, &[], 1.0);
    for _ in 0..25 {
        let level = level(&hold(&mut mixer, &music, 0.1), LOW_HZ).x;
        assert!((0.6..1.01).contains(&level), "{level}");
    }
}

#[test]
fn a_loop_glides_after_its_cue() {
    let mut mixer = mixer_at(FULL);
    assert_level(level(&hold(&mut mixer, &[at(0.0, 0.0)], 1.0), LOW_HZ), 1.0);
    let moved = [at(0.55, 0.0)];
    assert!(level(&hold(&mut mixer, &moved, 0.02), LOW_HZ).x > 0.7);
    let settled = level(&hold(&mut mixer, &moved, 0.2), LOW_HZ);
    assert!(settled.abs_diff_eq(level_of_one_shot(FULL, moved[0]), 0.01), "{settled}");
}

#[test]
fn two_sources_of_one_loop_share_a_voice_between_them() {
    let mix = hold(&mut mixer_at(FULL), &[at(-0.55, 0.0), at(0.55, 0.0)], 1.0);
    assert_level(level(&mix, LOW_HZ), 0.25);
}

#[test]
fn a_reload_restarts_only_the_loops_that_changed() {
    let mut mixer = mixer_at(FULL);
    let loops = [cue(LOW, Bus::Sfx), cue(HIGH, Bus::Sfx)];
    hold(&mut mixer, &loops, 1.0);
    let mut sounds = tones();
    sounds.insert(HIGH, tone(2000.0, 1.0)).unwrap();
    mixer.set_sounds(sounds);
    assert_level(level(&hold(&mut mixer, &loops, 0.3), LOW_HZ), 1.0);
    let mix = hold(&mut mixer, &loops, 0.5);
    assert_level(level(&mix, HIGH_HZ), 0.0);
    assert_level(level(&mix, 2000.0), 1.0);
}

#[test]
fn a_long_sound_streams_round_its_seam() {
    let sounds = tones();
    assert!(sounds.get(LOW).unwrap().decoded.is_some() && sounds.get(LONG).unwrap().decoded.is_none());
    let mut mixer = Mixer::new(sounds, Desk::new(true), None);
    mixer.sustain(&[cue(LONG, Bus::Sfx)]);
    // This outruns the decoding thread, so count the blocks that were whole and wait after the others.
    let whole_blocks = (0..20_000).filter(|_| {
        let is_whole = (level(&mixer.render(0.02), LOW_HZ).x - 0.8).abs() < 0.01;
        if !is_whole {
            std::thread::sleep(Duration::from_millis(2));
        }
        is_whole
    });
    assert_eq!(whole_blocks.take(1000).count(), 1000);
}

#[test]
fn bad_bytes_are_refused_and_the_old_sound_is_kept() {
    let good = tone(LOW_HZ, 0.1);
    let no_rate = [&good[..24], &[0; 4], &good[28..]].concat();
    let mut sounds = tones();
    for bad in [&[][..], b"not a sound", b"OggS\0\x02", &good[..30], &good[..44], &tone(1.0, 0.0), &no_rate] {
        assert!(!sounds.insert(LOW, bad.to_vec()).unwrap_err().to_string().is_empty());
    }
    assert!(sounds.get(LOW).is_some());
}

#[test]
fn damaged_files_never_panic() {
    let ogg = shipped_files().into_iter().map(|(_, bytes)| bytes).min_by_key(|bytes| bytes.len()).unwrap();
    for (file, stride) in [(tone(LOW_HZ, 0.001), 1), (ogg.to_vec(), 97)] {
        for index in (0..file.len()).step_by(stride) {
            Sounds::default().insert(LOW, file[..index].to_vec()).ok();
            for byte in [0, 0x7f, 0xff] {
                let mut damaged = file.clone();
                damaged[index] = byte;
                Sounds::default().insert(LOW, damaged).ok();
            }
        }
    }
}

#[test]
fn a_stream_shorter_than_its_header_is_padded() {
    let mut decoder = Decoder::open(crate::sounds::Bytes::of(tone(LOW_HZ, 9.0)[..20_000].to_vec())).unwrap();
    assert!((0..100).all(|_| !decoder.decode().unwrap().is_empty()));
}

#[test]
fn the_shipped_files_load_with_headroom_and_loop_to_the_sample() {
    let files = shipped_files();
    let started = Instant::now();
    for (_, bytes) in &files {
        Sounds::default().insert(LOW, bytes.to_vec()).unwrap();
    }
    println!("{} files loaded in {:?}", files.len(), started.elapsed());
    for (path, bytes) in files {
        let mut decoder = Decoder::open(crate::sounds::Bytes::of(bytes.to_vec())).unwrap();
        let frames = decoder.decode_all().unwrap();
        assert_eq!(frames.len(), decoder.num_frames(), "{path:?}");
        assert!(frames.iter().all(|frame| frame.left.abs().max(frame.right.abs()) < 0.708), "{path:?}");
        decoder.seek(0).unwrap();
        assert!(frames.starts_with(&decoder.decode().unwrap()), "{path:?}");
    }
}

#[test]
fn opening_works_with_a_sound_card_or_without() {
    let mut mixer = Mixer::open(tones());
    mixer.set_volumes(Volumes { master: 0.0, ..Volumes::default() });
    mixer.sustain(&[cue(LONG, Bus::Music)]);
    assert!(mixer.render(1.0).is_empty(), "the mix goes to the device alone");
}
