//! No farm is lost: to damage, a kill, a full disk, a missing mod or a second copy of the game.

use crate::{Sandbox, checkout};
use kosa_core::random::Dice;
use serde_json::Value;
use std::time::Duration;

const SLOT: &str = "Žiga Čeč/saves/farm-1-1.json";
const SAVE_AGAIN: &str = "wait 1s\npress f5\n";

impl Sandbox {
    /// With so many saves made in one slot, a second apart.
    fn with_saves(count: usize) -> Self {
        let sandbox = Self::new();
        sandbox.succeed("script -", &SAVE_AGAIN.repeat(count));
        sandbox
    }

    fn playtime(&self, file: &str) -> Option<u64> {
        serde_json::from_str::<Value>(&self.read(file)?).ok()?["playtime"].as_u64()
    }

    fn files(&self, folder: &str) -> Vec<String> {
        let folder = format!("Žiga Čeč/saves/{folder}");
        let names = std::fs::read_dir(self.path(&folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().file_name());
        let mut files: Vec<_> = names.map(|name| format!("{folder}/{}", name.display())).collect();
        files.sort();
        files
    }

    fn going_on(&self, script: &str) -> std::process::Command {
        self.write("script.txt", script);
        let mut command = self.command("script script.txt");
        command.args(["--load", SLOT]);
        command
    }
}

#[test]
fn a_slot_keeps_its_last_five_saves_as_backups() {
    let sandbox = Sandbox::with_saves(8);
    let backups: Vec<_> = sandbox.files("backups").iter().filter_map(|file| sandbox.playtime(file)).collect();
    assert_eq!((sandbox.playtime(SLOT), backups), (Some(8), vec![3, 4, 5, 6, 7]));
}

#[test]
fn a_damaged_save_is_refused_its_newest_good_backup_is_offered_and_it_is_never_lost() {
    let sandbox = Sandbox::with_saves(4);
    let damaged = sandbox.read(SLOT).unwrap()[..5000].to_owned();
    sandbox.write(SLOT, &damaged);
    sandbox.write("Žiga Čeč/saves/backups/farm-1-1.3.json", "rot");
    let complaint = String::from_utf8(sandbox.going_on("hash").output().unwrap().stderr).unwrap();
    assert!(
        complaint.contains("farm-1-1.json:1: not a whole save") && complaint.contains("farm-1-1.2.json"),
        "{complaint}"
    );

    let open_the_backup = "press escape; press s; press s; press s; press s; press e; press e; press e; ";
    sandbox.script("", &format!("{open_the_backup}{}", SAVE_AGAIN.repeat(9)));
    assert_eq!(sandbox.playtime(SLOT), Some(2 + 9));
    let kept: Vec<_> = sandbox.files("kept").iter().filter_map(|file| sandbox.read(file)).collect();
    assert_eq!(kept, [damaged, "rot".into()]);
}

#[test]
fn a_save_of_a_newer_version_or_of_a_missing_mod_is_refused_by_name_and_left_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("make.txt", "give rhubarb_seeds\nsave modded.json");
    assert!(
        sandbox
            .command("script make.txt")
            .arg("--assets")
            .arg(checkout().join("docs/example-mod"))
            .status()
            .unwrap()
            .success()
    );
    let modded = sandbox.read("modded.json").unwrap();
    sandbox.write("newer.json", &modded.replacen(r#""1.0""#, r#""1.7", "novelty": 1"#, 1));
    for (file, cause) in
        [("modded.json", "needs the mod `example-mod`"), ("newer.json", r#"newer version "1.7""#)]
    {
        let before = sandbox.read(file);
        let complaint = sandbox.fail(1, &format!("script - --load {file}"), "");
        assert!(complaint.contains(file) && complaint.contains(cause), "{complaint}");
        assert_eq!(sandbox.read(file), before);
    }
    sandbox.script("", "save modded.json");
    assert_eq!(sandbox.read("kept/modded.1.json"), Some(modded));
}

/// `KILLS` sets how often.
#[test]
fn killing_the_game_while_it_saves_loses_no_save_that_was_complete() {
    let (sandbox, mut dice) = (Sandbox::with_saves(1), Dice::new(1, "kills"));
    let script = "wait 1s\npress f5\nhash\n".repeat(2000);
    for kill in 0..std::env::var("KILLS").map_or(12, |kills| kills.parse().unwrap()) {
        let before = sandbox.playtime(SLOT).unwrap();
        let mut game = sandbox.going_on(&script).stdout(std::process::Stdio::piped()).spawn().unwrap();
        // It prints a line once each save is complete.
        let mut completed = std::io::BufRead::lines(std::io::BufReader::new(game.stdout.take().unwrap()));
        assert!(completed.next().is_some(), "the save does not load after kill {kill}");
        std::thread::sleep(Duration::from_micros(dice.below(60_000).into()));
        game.kill().unwrap();
        game.wait().unwrap();
        let saves = 1 + completed.count() as u64;
        assert!(sandbox.playtime(SLOT) >= Some(before + saves), "kill {kill}");
        assert!(
            sandbox.files("backups").iter().all(|backup| sandbox.playtime(backup).is_some()),
            "kill {kill}"
        );
    }
    assert!(sandbox.files("kept").is_empty() && sandbox.files(".").len() <= 4, "{:?}", sandbox.files("."));
}

#[test]
#[cfg(target_os = "linux")]
fn a_disk_that_fills_at_any_step_of_a_write_costs_no_save() {
    let (sandbox, mut warnings) = (Sandbox::with_saves(6), 0);
    sandbox.write("again.txt", SAVE_AGAIN);
    std::os::unix::fs::symlink(SLOT, sandbox.path("slot.json")).unwrap();
    let every_step =
        "write,copy_file_range,fsync,fchmod,fchown,mkdir,linkat,renameat,renameat2,unlink,unlinkat";
    let alone = every_step.split(',').flat_map(|call| ["1", "2", "3"].map(|when| (call, when)));
    for (calls, when) in
        alone.chain([("linkat,copy_file_range", "1+"), (every_step, "1+"), (every_step, "2+")])
    {
        let before = sandbox.playtime(SLOT).unwrap();
        let tracing = format!("-e trace={calls} -e inject={calls}:error=ENOSPC:when={when}");
        let output = sandbox.traced(&tracing, "script again.txt --load slot.json");
        let has_warned = String::from_utf8_lossy(&output.stderr).contains("No space left");
        let whole: Vec<_> = sandbox.files("backups").iter().map(|backup| sandbox.playtime(backup)).collect();
        let after = sandbox.playtime(SLOT).unwrap_or_else(|| panic!("{tracing}"));
        assert!(
            output.status.success() && whole.len() >= 5 && !whole.contains(&None),
            "{tracing}: {output:?}"
        );
        // Where writes fail, so does the one to standard error.
        assert!(
            after == before + 1 || (after == before && (has_warned || calls.contains("write"))),
            "{tracing}"
        );
        warnings += u32::from(has_warned);
    }
    assert!(warnings >= 2, "{warnings}");
}

#[test]
fn a_save_that_fails_says_so_on_screen_and_the_game_is_not_left() {
    let pictures = [false, true].map(|is_blocked| {
        let sandbox = Sandbox::new();
        is_blocked.then(|| sandbox.write("Žiga Čeč/saves", "in the way"));
        sandbox.script("--size 640x360", "press f5; shot shot.png");
        let printed = sandbox.script("", "press escape; press w; press e; hash");
        assert_eq!(printed.is_empty(), !is_blocked);
        sandbox.picture("shot.png")
    });
    assert!(crate::difference(&pictures[0], &pictures[1]) > 0.02);
}

#[test]
fn a_second_copy_of_the_game_saves_the_same_farm_as_another() {
    let sandbox = Sandbox::with_saves(1);
    let script = format!("hash\n{}", SAVE_AGAIN.repeat(100_000));
    let mut first = sandbox.going_on(&script).stdout(std::process::Stdio::piped()).spawn().unwrap();
    std::io::Read::read_exact(&mut first.stdout.take().unwrap(), &mut [0; 17]).unwrap();
    let second = sandbox.going_on(&format!("cause Pay(777)\n{}", SAVE_AGAIN.repeat(20))).status().unwrap();
    first.kill().and_then(|()| first.wait()).unwrap();
    let is_cheated = |file: &str| {
        serde_json::from_str::<Value>(&sandbox.read(file).unwrap()).unwrap()["world"]["cheated"].take()
    };
    assert!(second.success());
    assert_eq!([SLOT, "Žiga Čeč/saves/farm-2-1.json"].map(is_cheated), [false, true]);
}

#[test]
fn a_farms_name_is_no_part_of_a_files() {
    let sandbox = Sandbox::new();
    let name = "../../{ $x } Čeč";
    sandbox.script("", &format!("press escape; press s; press s; press s; press e; press s; press e; type {name}; press enter; press e"));
    assert_eq!(serde_json::from_str::<Value>(&sandbox.read(SLOT).unwrap()).unwrap()["world"]["name"], name);
    assert_eq!(std::fs::read_dir(sandbox.path(".")).unwrap().count(), 1);
}
