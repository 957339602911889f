//! The real window, on an X server of its own, driven with keys and the mouse.

use crate::desktop::{Desktop, eventually, soil};
use crate::{Sandbox, checkout, difference};
use serde_json::{Value, json};

fn wheat(save: &Value) -> u64 {
    let slots = save["player"]["pack"]["slots"].as_array().unwrap();
    slots.iter().find(|slot| slot["item"] == "wheat").map_or(0, |slot| slot["quantity"].as_u64().unwrap())
}

#[test]
fn keys_and_mouse_hoe_sow_and_harvest() {
    let mut desktop = Desktop::open(Sandbox::new(), "--new story --quality low --seed 4");
    let kai = |save: &Value| save["player"]["kai"].clone();
    let start = desktop.wait_for("a first save", |save| soil(save, "tilth", 0, 5) == "Fallow");

    desktop.xdotool("mousemove 280 226 click 1");
    desktop.wait_for("hoeing by mouse", |save| {
        soil(save, "tilth", 0, 5) == "Tilled" && kai(save)["doing"] == "Nothing"
    });
    desktop.xdotool("key e");
    desktop.wait_for("sowing by key", |save| soil(save, "crop", 0, 5) == "wheat");
    desktop.xdotool("mousemove 312 130 click 1");
    desktop.wait_for("harvesting by mouse", |save| soil(save, "crop", 1, 2).is_null() && wheat(save) == 1);

    desktop.xdotool("keydown w");
    desktop.wait_for("running by key", |save| kai(save)["steer"] == json!([0.0, -1.0]));
    desktop.xdotool("keyup w");
    let end = desktop.wait_for("stopping", |save| kai(save)["steer"] == json!([0.0, 0.0]));
    assert_ne!(kai(&start)["position"], kai(&end)["position"]);

    desktop.xdotool("key Escape key Up key Return");
    assert!(eventually("quitting", || desktop.game.0.try_wait().unwrap()).success());
    assert!(desktop.sandbox.read("Žiga Čeč/saves/farm-1-auto.json").is_some());
}

#[test]
fn edits_are_reloaded_and_a_broken_one_keeps_the_last_good_version() {
    let sandbox = Sandbox::new();
    let shipped = |file: &str| std::fs::read_to_string(checkout().join(file)).unwrap();
    let (style, shader) = (shipped("assets/slike/style-b.css"), shipped("shaders/sprite.wgsl"));
    // Pictures are compared, so a busy machine must not change their scale.
    sandbox.write("Žiga Čeč/settings.ron", "(adaptive_scale: false)");
    sandbox.write("mod/slike/style-b.css", &style);
    sandbox.write("mod/shaders/sprite.wgsl", &shader);
    let desktop = Desktop::open(sandbox, "--new story --quality low --assets mod");
    // A new game comes up out of the dark, which takes less than a second.
    desktop.wait_for("the light", |save| save["playtime"].as_u64() >= Some(2));
    let before = desktop.screenshot();

    desktop.sandbox.write("mod/slike/style-b.css", &shipped("assets/slike/style-a.css"));
    let after = eventually("the new colours", || {
        Some(desktop.screenshot()).filter(|now| difference(&before, now) > 0.5)
    });

    desktop.sandbox.write("mod/shaders/sprite.wgsl", &shader.replace("return Point(", "return Pint("));
    desktop.hear("shaders/sprite.wgsl:");
    desktop.sandbox.write("mod/data/balance.ron", "(minutes_per_day: ");
    desktop.hear("data/balance.ron:1");
    desktop.wait_for("the game to go on", |save| save["version"] == "1.0");
    assert!(difference(&after, &desktop.screenshot()) < 0.4);
}

#[test]
fn an_edit_to_a_map_shows_in_the_running_game() {
    let (sandbox, valley) =
        (Sandbox::new(), std::fs::read_to_string(checkout().join("assets/maps/valley.tmx")).unwrap());
    sandbox.write("Žiga Čeč/settings.ron", "(adaptive_scale: false)");
    sandbox.write("mod/maps/valley.tmx", &valley);
    let desktop = Desktop::open(sandbox, "--new story --quality low --assets mod");
    desktop.wait_for("the light", |save| save["playtime"].as_u64() >= Some(2));
    let before = desktop.screenshot();
    desktop.sandbox.write("mod/maps/valley.tmx", &valley.replace("1,", "7,"));
    eventually("planks for grass", || (difference(&before, &desktop.screenshot()) > 0.25).then_some(()));
}

#[test]
fn a_changed_setting_is_stored_and_a_damaged_file_is_kept() {
    let sandbox = Sandbox::new();
    sandbox.write("Žiga Čeč/settings.ron", "(zoom: lots)");
    let desktop = Desktop::open(sandbox, "--new story --quality low");
    desktop.xdotool("key minus");
    let stored = eventually("the new zoom", || {
        desktop.sandbox.read("Žiga Čeč/settings.ron").filter(|file| file.contains("zoom: 0.875"))
    });
    assert!(stored.contains("quality: High"), "the command line's quality is not stored");
    assert_eq!(desktop.sandbox.read("Žiga Čeč/settings.ron.damaged").unwrap(), "(zoom: lots)");
}

#[test]
fn it_plays_on_one_core() {
    let desktop = Desktop::open(Sandbox::new(), "--new story --quality low --threads 1");
    desktop.wait_for("time to pass", |save| save["playtime"].as_u64() >= Some(1));
}

#[test]
fn a_first_launch_stores_the_preset_that_suits_the_adapter() {
    let adapter = Sandbox::new().json("bench sprites-world --count 1 --frames 1")["adapter"].to_string();
    let desktop = Desktop::open(Sandbox::new(), "--new story");
    desktop.xdotool("key minus");
    let stored = eventually("the settings", || desktop.sandbox.read("Žiga Čeč/settings.ron"));
    assert_eq!(stored.contains("quality: Low"), adapter.contains("llvmpipe"), "{adapter}: {stored}");
}

#[test]
fn a_paused_or_hidden_game_rests_and_still_answers_keys_and_repaints_its_window() {
    let desktop = Desktop::open(Sandbox::new(), "--new story --quality low");
    // A window that comes back under the pointer gives the focus to the button there.
    desktop.xdotool("mousemove 5 5 key Escape");
    desktop.wait_for_rest();
    let (paused, window) = (desktop.screenshot(), desktop.xdotool("search --name Krvava"));
    desktop.xdotool(&format!(
        "windowunmap --sync {0} windowmap --sync {0} windowfocus --sync {0}",
        window.trim()
    ));
    eventually("the same picture", || (difference(&paused, &desktop.screenshot()) < 0.01).then_some(()));
    desktop.xdotool("key Escape");
    eventually("play", || (difference(&paused, &desktop.screenshot()) > 0.3).then_some(()));
    desktop.xdotool(&format!("windowunmap --sync {}", window.trim()));
    desktop.wait_for_rest();
}
