use glam::Affine2;

use super::*;
use crate::{InkError, Parts, Puppet};

/// Its runs are body, arm, hoe, arm.
fn puppet(clips: &str) -> Result<Puppet, InkError> {
    let blob = square("blob red");
    let hoe = format!("<g id='hoe' display='none'>{blob}</g>");
    let arm = format!("<g id='arm' data-pivot='10 0'>{blob}{hoe}{blob}</g>");
    Puppet::new(&ink(&format!("<g id='body'>{blob}{arm}</g>")), clips)
}

fn pose(puppet: &Puppet, phase: f32, show: Parts, hide: Parts) -> Vec<(usize, Affine2)> {
    let mut placed = Vec::new();
    puppet.pose(puppet.clip("c").unwrap(), phase, show, hide, |run, transform| placed.push((run, transform)));
    placed
}

/// The root's shift as a function of phase.
fn curve(looping: bool, keys: &str) -> impl Fn(f32) -> f32 {
    let clips = format!(r#"{{"c": (seconds: 1, looping: {looping}, tracks: {{"root": (x: [{keys}])}})}}"#);
    let puppet = puppet(&clips).unwrap();
    move |phase| pose(&puppet, phase, Parts::default(), Parts::default())[0].1.translation.x
}

fn slope(curve: &impl Fn(f32) -> f32, from: f32) -> f32 {
    (curve(from + 0.001) - curve(from)) / 0.001
}

#[test]
fn clips_keep_their_order_and_length() {
    let puppet = puppet("\u{feff}{\"walk\": (seconds: 0.7, looping: true), \"idle\": (seconds: 2)}").unwrap();
    assert_eq!(puppet.clip_names().collect::<Vec<_>>(), ["walk", "idle"]);
    let clips = ["walk", "idle"].map(|name| puppet.clip(name).unwrap());
    assert_eq!(
        clips.map(|clip| (puppet.seconds(clip), puppet.is_looping(clip))),
        [(0.7, true), (2.0, false)]
    );
    assert_eq!((puppet.clip("run"), puppet.part("leg")), (None, None));
}

#[test]
fn a_part_turns_clockwise_about_its_pivot_and_carries_its_children() {
    let tracks = r#"{"root": (y: [(0, -5)], scale_x: [(0, 2)]), "arm": (turn: [(0, 90)])}"#;
    let puppet = puppet(&format!(r#"{{"c": (seconds: 1, show: ["hoe"], tracks: {tracks})}}"#)).unwrap();
    let placed = pose(&puppet, 0.3, Parts::default(), Parts::default());
    let moved = |run: usize| placed[run].1.transform_point2(Vec2::new(30.0, 0.0)).round().to_array();
    assert_eq!([0, 1, 2, 3].map(moved), [[60.0, -5.0], [20.0, 15.0], [20.0, 15.0], [20.0, 15.0]]);
}

#[test]
fn hiding_wins_and_hides_children() {
    let puppet = puppet(r#"{"c": (seconds: 1)}"#).unwrap();
    let [hoe, arm, root] = ["hoe", "arm", "root"].map(|name| puppet.part(name).unwrap());
    let runs = |show, hide| pose(&puppet, 0.0, show, hide).iter().map(|&(run, _)| run).collect::<Vec<_>>();
    assert_eq!(runs(Parts::default(), Parts::default()), [0, 1, 3]);
    assert_eq!(runs(hoe, Parts::default()), [0, 1, 2, 3]);
    assert_eq!(runs(hoe, hoe), [0, 1, 3]);
    assert_eq!(runs(hoe | arm, arm), [0]);
    assert!(runs(hoe, root).is_empty());
}

#[test]
fn a_curve_meets_its_keys_without_overshoot_or_stops() {
    let x = curve(false, "(0.1, 0), (0.5, 1), (0.55, 40), (0.7, 40), (1, -3)");
    assert_eq!(
        [-9.0, 0.1, 0.5, 0.55, 0.6, 1.0, 9.0, f32::NAN].map(&x),
        [0.0, 0.0, 1.0, 40.0, 40.0, -3.0, -3.0, 0.0]
    );
    assert!((0..700).all(|step| slope(&x, step as f32 / 1000.0) > -0.01));
    let steady = curve(false, "(0, 0), (0.5, 10), (1, 20)");
    assert!((slope(&steady, 0.499) - 20.0).abs() < 0.5 && (slope(&steady, 0.5) - 20.0).abs() < 0.5);
}

#[test]
fn a_loop_runs_smoothly_from_its_last_key_to_its_first() {
    let x = curve(true, "(0.25, -10), (0.75, 10)");
    assert_eq!([0.0, 0.25, 1.0, 1.75, -0.25].map(&x), [0.0, -10.0, 0.0, 10.0, 10.0]);
    assert!((slope(&x, 0.999) - slope(&x, 0.0)).abs() < 0.1);
}

#[test]
fn a_loop_with_keys_at_both_ends_spins_evenly() {
    let x = curve(true, "(0, 0), (1, 360)");
    assert_eq!([0.25, 0.5, 1.75].map(x), [90.0, 180.0, 270.0]);
}

#[test]
fn clip_faults_name_their_line_and_cause() {
    let faults = [
        (r#""b": (seconds: 1, loop: true)"#, "loop"),
        (r#""b": (seconds: 1, tracks: {"arm": (spin: [])})"#, "spin"),
        (r#""b": (seconds: 1, tracks: {"leg": ()})"#, "unknown part `leg`"),
        (r#""b": (seconds: 1, hide: ["a"])"#, "unknown part `a`"),
        (r#""b": (seconds: 1, tracks: {"arm": (), "arm": ()})"#, "twice"),
        (r#""b": (seconds: 1, tracks: {"arm": (x: [(0.5, 0), (0.5, 1)])})"#, "must rise"),
        (r#""b": (seconds: 1, tracks: {"arm": (x: [(2, 0)])})"#, "between 0 and 1"),
        (r#""b": (seconds: 1, tracks: {"arm": (x: [(0, NaN)])})"#, "out of range"),
        (r#""b": (seconds: 0)"#, "more than 0"),
        (r#""b": ()"#, "seconds"),
        (r#""a": (seconds: 1)"#, "twice"),
    ];
    for (clip, cause) in faults {
        let error = puppet(&format!("{{\n\"a\": (seconds: 1),\n{clip},\n}}")).unwrap_err();
        assert!(error.line == 3 && error.message.contains(cause), "expected {cause}, got {error:?}");
    }
}
