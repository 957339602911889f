//! A taste of the long checks, which `scripts/soak` runs in full.

use crate::{Sandbox, checkout};

#[test]
fn a_monkey_breaks_nothing_in_two_days() {
    for seed in [1, 2] {
        let outcome = Sandbox::new().json(&format!("monkey --days 2 --seed {seed}"));
        assert!(
            outcome["game_days"].as_u64() >= Some(3) && outcome["screens"].as_array().unwrap().len() >= 8,
            "{outcome}"
        );
    }
}

#[test]
fn each_parser_both_accepts_and_refuses_damaged_files() {
    let sandbox = Sandbox::new();
    sandbox.script("", "order all field; wait 9s; save save.json");
    let samples = [
        "docs/example-mod/slike/rhubarb.svg",
        "assets/slike/style-b.css",
        "assets/slike/liki/kai/kai.clips.ron",
        "docs/example-mod/maps/patch.tmx",
        "game/app/src/commands/gallery/story.script",
    ];
    let mut fuzz = sandbox.command("fuzz --seconds 6 --json save.json");
    let output = fuzz.args(samples.map(|sample| checkout().join(sample))).output().unwrap();
    let outcome: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let [runs, accepted] = ["runs", "accepted"].map(|key| outcome[key].as_u64());
    assert!(output.status.success() && accepted > Some(0) && accepted < runs, "{outcome}");
}
