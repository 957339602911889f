//! What has gone wrong for players of other games on this stack. `docs/saves.md` lists the test of each kind.

use crate::desktop::{Desktop, eventually, soil};
use crate::{Sandbox, difference};
use serde_json::{Value, json};
use std::process::Command;

const PLAY: &str = "--new story --quality low --seed 4";

fn steering(save: &Value) -> &Value {
    &save["player"]["kai"]["steer"]
}

impl Sandbox {
    /// Of the first morning. Returns the picture, or else the complaint.
    fn shot(&self, options: &str, environment: &[(&str, &str)]) -> Result<Vec<u8>, String> {
        self.write("shot.txt", "shot shot.png");
        let output = self
            .command(&format!("script shot.txt {options}"))
            .envs(environment.iter().copied())
            .output()
            .unwrap();
        match output.status.code() {
            Some(0) => Ok(self.picture("shot.png")),
            Some(1) => Err(String::from_utf8_lossy(&output.stderr).into()),
            _ => panic!("{output:?}"),
        }
    }
}

#[test]
fn an_old_gl_driver_draws_the_game_and_with_none_the_player_is_told_what_to_install() {
    let sandbox = Sandbox::new();
    let no_vulkan = ("VK_ICD_FILENAMES", "none.json");
    let old = [no_vulkan, ("MESA_GL_VERSION_OVERRIDE", "3.3"), ("MESA_GLES_VERSION_OVERRIDE", "3.0")];
    let usual = sandbox.shot("--size 640x360", &[]).unwrap();
    for options in ["--size 640x360", "--size 640x360 --lowest-limits"] {
        assert!(difference(&usual, &sandbox.shot(options, &old).unwrap()) < 0.01, "{options}");
    }
    let complaint =
        sandbox.shot("", &[no_vulkan, ("__EGL_VENDOR_LIBRARY_FILENAMES", "none.json")]).unwrap_err();
    assert!(complaint.contains("mesa-vulkan-drivers"), "{complaint}");
}

#[test]
fn a_4k_picture_is_drawn_under_a_limit_of_2048() {
    let sandbox = Sandbox::new();
    let [whole, stretched] = ["", "--lowest-limits"]
        .map(|limits| sandbox.shot(&format!("--size 3840x2160 --quality low {limits}"), &[]).unwrap());
    assert!((0.001..0.15).contains(&difference(&whole, &stretched)), "{}", difference(&whole, &stretched));
}

#[test]
fn after_a_launch_that_died_in_the_driver_the_next_tries_another_backend() {
    let sandbox = Sandbox::new();
    // Vulkan's loader waits for ever to read this driver's manifest.
    let driver = sandbox.path("driver.json").display().to_string();
    assert!(Command::new("mkfifo").arg(&driver).status().unwrap().success());
    let environment = [("VK_ICD_FILENAMES", driver.as_str())];
    let first = Desktop::launch(sandbox, PLAY, &environment);
    let Desktop { game, sandbox, .. } = first;
    eventually("the driver", || sandbox.read("Žiga Čeč/failed-backends.txt"));
    drop(game);
    let desktop = Desktop::launch(sandbox, PLAY, &environment).shown();
    assert!(desktop.hear("a driver failed").contains("(gl)"));
    desktop.wait_for("play", |save| save["playtime"].as_u64() >= Some(1));
    assert_eq!(desktop.sandbox.read("Žiga Čeč/failed-backends.txt").unwrap(), "vulkan (avoided)\n");
}

#[test]
fn play_goes_on_after_the_device_is_lost() {
    let desktop = Desktop::open(Sandbox::new(), &format!("{PLAY} --rehearse lost-device"));
    desktop.hear("starting the graphics again");
    desktop.wait_for("more play", |save| save["playtime"].as_u64() >= Some(5));
    let before = desktop.screenshot();
    desktop.xdotool("key Escape");
    eventually("the menu", || (difference(&before, &desktop.screenshot()) > 0.3).then_some(()));
}

#[test]
fn a_window_with_no_room_does_no_harm() {
    let desktop = Desktop::open(Sandbox::new(), PLAY);
    let window = desktop.xdotool("search --name Krvava");
    for (seconds, size) in (1..).zip(["1 1", "640 1", "1 360", "640 360"]) {
        desktop.xdotool(&format!("windowsize --sync {} {size}", window.trim()));
        desktop.wait_for(size, |save| save["playtime"].as_u64() >= Some(seconds));
    }
    eventually("a picture", || {
        (desktop.screenshot().iter().filter(|channel| **channel > 60).count() > 200_000).then_some(())
    });
    assert!(!desktop.sandbox.read("stderr").unwrap().contains("krvava-zetev:"));
}

#[test]
fn a_click_finds_its_tile_at_any_scale_of_the_desktop() {
    for scale in ["1.25", "2"] {
        let desktop = Desktop::launch(Sandbox::new(), PLAY, &[("WINIT_X11_SCALE_FACTOR", scale)]).shown();
        desktop.xdotool("mousemove 280 226 click 1");
        desktop.wait_for(scale, |save| soil(save, "tilth", 0, 5) == "Tilled");
    }
}

#[test]
fn keys_act_by_their_place_and_type_by_the_layout() {
    // The codes are X's, of the keys that a US keyboard calls W, `;`, `[` and `\`.
    for (layout, typed) in [("si", "wčšž"), ("fr", "zm"), ("ru", "цжх\\")] {
        let desktop = Desktop::open(Sandbox::new(), PLAY);
        assert!(
            Command::new("setxkbmap")
                .args(["-display", &desktop.display, layout])
                .status()
                .unwrap()
                .success()
        );
        desktop.xdotool("keydown 25");
        desktop.wait_for(layout, |save| *steering(save) == json!([0.0, -1.0]));
        desktop.xdotool("keyup 25 key --delay 200 Escape Down Down Down Return Down Return");
        desktop.xdotool(&format!(
            "key --delay 100 {} Return Escape Escape",
            if layout == "fr" { "25 47" } else { "25 47 34 51" }
        ));
        let named = desktop.wait_for("a name", |save| save["world"]["name"] != "");
        assert_eq!(named["world"]["name"], typed);
    }
}

#[test]
fn no_key_sticks_or_fires_when_the_player_goes_to_another_window_and_back() {
    let desktop = Desktop::open(Sandbox::new(), PLAY);
    let (window, root) =
        (desktop.xdotool("search --name Krvava"), desktop.xdotool("search --maxdepth 0 --name ^$"));
    desktop.xdotool("keydown w");
    desktop.wait_for("running", |save| *steering(save) == json!([0.0, -1.0]));
    desktop.xdotool(&format!("windowfocus {} sleep 0.5 keyup w keydown Tab", root.trim()));
    desktop.xdotool(&format!("windowfocus --sync {} sleep 0.2 keyup Tab", window.trim()));
    desktop.wait_for("stopping", |save| *steering(save) == json!([0.0, 0.0]));
    // In the command view this would pan, and not steer.
    desktop.xdotool("keydown s");
    desktop.wait_for("running again", |save| *steering(save) == json!([0.0, 1.0]));
}

#[test]
fn a_panic_leaves_an_emergency_save_a_log_and_a_replay_and_the_game_can_be_continued() {
    let desktop = Desktop::open(Sandbox::new(), &format!("{PLAY} --rehearse panic"));
    let said = desktop.hear(".replay.json\n");
    let files: Vec<_> = said.split("rescued: ").nth(1).unwrap().lines().next().unwrap().split(", ").collect();
    let [save, log, replay] = files[..] else { panic!("{said}") };
    let sandbox = &desktop.sandbox;
    assert!(
        save.ends_with("saves/farm-1-emergency.json")
            && sandbox.read(log).unwrap().contains("only a rehearsal")
    );
    [(save, "save.json"), (replay, "replay.json")]
        .iter()
        .for_each(|(from, to)| sandbox.write(to, &sandbox.read(from).unwrap()));
    let replayed = sandbox.json("replay replay.json");
    assert!(replayed["ticks"].as_u64() >= Some(180));
    assert_eq!(sandbox.script("--load save.json", "hash").trim(), replayed["state_hash"]);
    desktop.xdotool("key Return");
    desktop
        .wait_for("the same farm", |save| save["world"]["seed"] == 4 && save["playtime"].as_u64() >= Some(3));
}

#[test]
fn the_game_opens_no_network_socket() {
    let sandbox = Sandbox::new();
    sandbox.write("play.txt", "wait 1s\npress f5\nshot shot.png");
    assert!(
        sandbox
            .traced("-e trace=socket,rename,renameat,renameat2", "script play.txt --size 320x180")
            .status
            .success()
    );
    let calls = sandbox.read("trace").unwrap();
    assert!(calls.contains("shot.png") && !calls.contains("AF_INET"), "{calls}");
}
