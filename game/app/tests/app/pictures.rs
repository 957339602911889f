//! The commands that draw.

use crate::{Sandbox, difference};

#[test]
fn a_shot_depends_only_on_the_state_and_the_options() {
    let sandbox = Sandbox::new();
    sandbox.script(
        "--size 640x360",
        "shot first.png; order all field; time 18:40; use 32 19; save mid.json; shot played.png",
    );
    sandbox.script("--size 640x360 --load mid.json", "shot loaded.png");
    assert!(sandbox.picture("played.png") == sandbox.picture("loaded.png"));
    for (options, least, most) in [
        ("--culling cpu", 0.0, 0.001),
        ("--backend gl", 0.0, 0.01),
        ("--lang sl", 0.001, 0.05),
        ("--style a", 0.5, 1.0),
    ] {
        sandbox.script(&format!("--size 640x360 --load mid.json {options}"), "shot other.png");
        let difference = difference(&sandbox.picture("loaded.png"), &sandbox.picture("other.png"));
        assert!((least..=most).contains(&difference), "{options}: {difference}");
    }
}

#[test]
fn the_farm_is_drawn_with_one_indirect_draw_an_atlas() {
    let figures = Sandbox::new().json("bench farm --frames 60 --size 320x180");
    let count = |key: &str| figures[key].as_u64().unwrap();
    assert!(
        (1..=count("atlases")).contains(&count("indirect_draws")) && count("draw_calls") <= 16,
        "{figures}"
    );
}

#[test]
fn the_blood_harvest_bench_keeps_its_load_and_its_few_draws() {
    let figures = Sandbox::new().json("bench blood-harvest --frames 20 --size 320x180 --quality low");
    let count = |key: &str| figures[key].as_u64().unwrap();
    assert!(
        count("hostiles") >= 2000
            && count("projectiles") >= 1000
            && count("particles") >= 20_000
            && count("draw_calls") <= 16,
        "{figures}"
    );
}

#[test]
fn the_gallery_has_a_different_picture_for_each_thing() {
    let sandbox = Sandbox::new();
    let listing = sandbox.json("gallery pictures --size 320x180 --quality low");
    let files: Vec<_> =
        listing["files"].as_array().unwrap().iter().map(|file| file.as_str().unwrap()).collect();
    for name in [
        "screen-en-title",
        "screen-sl-settings-controls",
        "valley-dusk",
        "effect-motion-blur",
        "sprites-01",
        "clips-kai-1",
    ] {
        assert!(files.contains(&format!("pictures/{name}.png").as_str()), "{name}");
    }
    let pictures: std::collections::HashSet<_> = files.iter().map(|file| sandbox.picture(file)).collect();
    assert_eq!(pictures.len(), files.len());
    assert!(!sandbox.path("Žiga Čeč/saves").exists(), "the player's saves are left alone");
}

#[test]
fn drawing_more_frames_takes_no_more_memory() {
    let peak = |frames| {
        Sandbox::new().json(&format!("bench farm --size 160x90 --frames {frames}"))["peak_rss_mb"]
            .as_f64()
            .unwrap()
    };
    let (short, long) = (peak(20), peak(620));
    assert!(long < short + 60.0, "{short} MB grew to {long} MB");
}
