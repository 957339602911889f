//! The commands that need no graphics adapter.

use crate::{Sandbox, checkout};
use serde_json::{Value, json};

#[test]
fn wrong_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    for arguments in [
        "dance",
        "--size 0x0",
        "--threads 0",
        "--lang de",
        "bench",
        "autoplay moon",
        "--new story --load a.json",
    ] {
        assert!(sandbox.fail(2, arguments, "").contains("error"));
    }
}

#[test]
fn a_bad_file_exits_with_1_and_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("half.json", r#"{"version": "1.0", "play"#);
    for arguments in
        ["script - --load half.json", "replay half.json", "script gone.txt", "content --assets gone"]
    {
        let file = arguments.split(' ').next_back().unwrap();
        assert!(sandbox.fail(1, arguments, "").contains(file));
    }
    assert!(sandbox.fail(1, "--new story", "").contains("no window"));
    assert!(sandbox.fail(1, "script -", "save half.json/a.json").contains("half.json/a.json"));
}

#[test]
fn a_script_is_checked_whole_before_it_runs() {
    let sandbox = Sandbox::new();
    let complaint = sandbox.fail(1, "script -", "save early.json\nwait 5x\n# fine\ngive laser\nfly");
    assert!(
        [":2: `5x`", ":4: `laser`", ":5: `fly`"].iter().all(|fault| complaint.contains(fault)),
        "{complaint}"
    );
    assert!(sandbox.read("early.json").is_none());
}

#[test]
fn waits_agree_and_the_hash_is_the_same_on_any_thread_count() {
    let sandbox = Sandbox::new();
    let hash = |options, wait| sandbox.script(options, &format!("order all field; wait {wait}; hash"));
    assert_eq!(hash("--threads 1", "0.125d"), hash("--threads 2", "180s"));
    assert_eq!(hash("--threads 8", "10800t"), hash("--threads 2", "180s"));
    assert_ne!(hash("--seed 2", "1t"), hash("--seed 3", "1t"));
}

#[test]
fn a_saved_script_goes_on_as_if_it_had_not_stopped() {
    let sandbox = Sandbox::new();
    let whole = sandbox.script("", "order all field; use 33 19; wait 77t; save my farm.json; wait 1d; hash");
    std::fs::rename(sandbox.path("my farm.json"), sandbox.path("farm.json")).unwrap();
    assert_eq!(sandbox.script("--load farm.json", "wait 1d; hash"), whole);
}

#[test]
fn wheat_goes_from_the_field_to_the_purse() {
    let printed = Sandbox::new().script("", "use cart; use 32 19; use 33 19; use cart; use tent; inventory");
    assert!(printed.starts_with("refused NothingToSell\ncoins 44\n"), "{printed}");
}

#[test]
fn autoplay_reaches_the_first_harvest_and_its_recording_replays() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.json("autoplay first-harvest --seed 77 --record run.json --save end.json");
    assert_eq!((&outcome["goal"], &outcome["reached"]), (&json!("first-harvest"), &json!(true)));
    assert!(
        ["ticks", "game_days", "level", "coins", "zombies", "clues", "deaths"]
            .iter()
            .all(|key| outcome[key].is_u64())
    );
    assert_eq!(sandbox.json("replay run.json --threads 1")["state_hash"], outcome["state_hash"]);
    assert_eq!(sandbox.script("--load end.json", "hash").trim(), outcome["state_hash"]);
}

#[test]
fn autoplay_finishes_chapter_one_and_the_game_goes_on_from_its_save() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.json("autoplay chapter-1 --seed 9 --record run.json --save end.json");
    assert_eq!(
        (&outcome["reached"], &outcome["clues"], &outcome["zombies"]),
        (&json!(true), &json!(1), &json!(2))
    );
    assert_eq!(sandbox.json("replay run.json")["state_hash"], outcome["state_hash"]);
    assert_eq!(sandbox.json("autoplay first-harvest --load end.json")["reached"], true);
}

#[test]
fn a_script_can_talk_trade_gather_and_craft() {
    let script = "use 32 19; talk trader; next; look; answer 3; next; sell wheat; buy wheat_seeds 14; buy bread; leave; \
                  talk ivan; answer 1; leave; gather stone; gather stone; give wheat; use workbench; \
                  craft wheat_seeds; leave; wait 3s; inventory";
    let printed = Sandbox::new().script("", script);
    for line in ["line trader-you", "answer 3 wares", "refused NoCoins", "coins 1\n", "pickaxe 1", "stone 2"]
    {
        assert!(printed.contains(line), "{line}: {printed}");
    }
}

#[test]
fn content_lists_what_there_is_in_either_language() {
    let sandbox = Sandbox::new();
    let wheat = |listing: Value| {
        listing["crops"].as_array().unwrap().iter().find(|crop| crop["id"] == "wheat").cloned().unwrap()
    };
    let english = sandbox.json("content");
    assert_eq!((english.as_object().unwrap().len(), &english["faults"]), (23, &json!([])));
    for (list, least) in [("npcs", 180), ("side_quests", 200), ("clues", 50), ("endings", 4)] {
        let entries = english[list].as_array().unwrap();
        assert!(entries.len() >= least && entries.iter().all(|entry| entry["reachable"] == true), "{list}");
    }
    assert_eq!(
        wheat(english),
        json!({"id": "wheat", "name": "Wheat", "reachable": true, "text": ["Grows from spring to autumn."]})
    );
    assert_eq!(wheat(sandbox.json("content --lang sl"))["name"], "Pšenica");
}

#[test]
fn content_reports_faults_with_file_and_line() {
    let sandbox = Sandbox::new();
    let faults = || {
        let output = sandbox.run("content --assets mod --json", "");
        assert_eq!(output.status.code(), Some(1));
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["faults"].take()
    };
    sandbox.write(
        "mod/slike/post.svg",
        "<svg id=\"post\">\n<path class=\"shape mauve\" d=\"M0 0 L20 0 L9 30Z\"/>\n</svg>",
    );
    assert_eq!((&faults()[0]["file"], &faults()[0]["line"]), (&json!("slike/post.svg"), &json!(2)));
    let crops = std::fs::read_to_string(checkout().join("assets/data/crops.ron")).unwrap();
    sandbox.write("mod/data/crops.ron", &crops.replace("\"sheaf\"", "\"sheep\""));
    assert_eq!(faults()[0]["message"], "there is no picture `sheep`");
}

#[test]
fn a_bench_without_rendering_needs_no_adapter_and_traces_every_job() {
    let sandbox = Sandbox::new();
    let figures =
        sandbox.json("bench farm --no-render --frames 600 --count 3 --backend metal --trace trace.json");
    assert_eq!((&figures["frames"], &figures["draw_calls"]), (&json!(600), &json!(0)));
    assert!(figures["tasks_done"].as_u64().unwrap() > 5);
    let trace: Value = serde_json::from_str(&sandbox.read("trace.json").unwrap()).unwrap();
    let count = |zone: &str| {
        trace["traceEvents"].as_array().unwrap().iter().filter(|span| span["name"] == zone).count()
    };
    assert_eq!(["frame", "sim.work", "view.sort_world"].map(count), [600; 3]);
}

#[test]
fn the_horde_ends_where_the_peers_does_on_any_number_of_threads() {
    let sandbox = Sandbox::new();
    let [one, three] = [1, 3].map(|threads| sandbox.json(&format!("bench horde --threads {threads}")));
    assert!((one["mean_goal_dist"].as_f64().unwrap() - 1088.475).abs() < 0.01, "{one}");
    assert_eq!(one["state_hash"], three["state_hash"]);
}

#[test]
fn an_enforced_bench_names_the_zone_that_broke_its_budget() {
    let (sandbox, bench) = (Sandbox::new(), "bench sprites-world --no-render --frames 5 --assets mod");
    sandbox.write("mod/profiles/budgets.ron", r#"{"sim.bounce": 1e9, "view.show_discs": 0.0}"#);
    assert_eq!(sandbox.json(bench)["zones"]["view.show_discs"]["budget"], 0.0);
    let complaint = sandbox.fail(1, &format!("{bench} --enforce"), "");
    assert!(complaint.contains("`view.show_discs`") && !complaint.contains("bounce"), "{complaint}");
    sandbox.write("mod/profiles/budgets.ron", r#"{"sim.bounce": 1e9}"#);
    assert_eq!(sandbox.json(&format!("{bench} --enforce"))["frames"], 5);
}

#[test]
fn the_example_mod_adds_a_place_a_crop_and_a_sprite() {
    let (sandbox, example) = (Sandbox::new(), checkout().join("docs/example-mod"));
    sandbox.write("visit.txt", "teleport patch\nvisit\nseeds rhubarb 1\nwait 1t\ninventory\nlook");
    let output = sandbox.command("script visit.txt").arg("--assets").arg(example).output().unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && said.contains("rations") && said.contains("rhubarb_seeds"),
        "{output:?}"
    );
}

#[test]
fn a_script_can_chat_give_a_gift_and_take_a_request() {
    let script = "teleport bled; give butter; talk filomena; look; gift butter; gift wheat_seeds; ask bled_saturday; leave; look";
    let printed = Sandbox::new().script("", script);
    for line in [
        "line filomena-hello",
        "request bled_saturday",
        "refused GiftedToday",
        "objective bled_saturday_bake 0/4",
    ] {
        assert!(printed.contains(line), "{line}: {printed}");
    }
}
