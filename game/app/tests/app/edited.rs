//! Files that people edit give the same result however they were saved, and beyond a limit are refused.

use crate::{Sandbox, checkout};
use serde_json::Value;
use std::path::Path;

/// As Notepad saves "Unicode", and with the other byte order and only a mark.
fn resaved(text: &str) -> [Vec<u8>; 3] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let units = || windows.encode_utf16();
    [
        units().flat_map(u16::to_le_bytes).collect(),
        units().flat_map(u16::to_be_bytes).collect(),
        windows.clone().into(),
    ]
}

fn copy(from: &Path, to: &Path, change: &dyn Fn(String, String) -> (String, Vec<u8>)) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            copy(&entry.path(), &to.join(change(name, String::new()).0), change);
        } else {
            let (name, bytes) = change(name, std::fs::read_to_string(entry.path()).unwrap());
            std::fs::write(to.join(name), bytes).unwrap();
        }
    }
}

#[test]
fn a_mod_and_a_script_give_the_same_picture_in_any_encoding_and_letter_case() {
    let script = "teleport patch\ngive rhubarb_seeds\nwait 1s\nhash\nshot shot.png\n";
    let outcome = |change: &dyn Fn(String, String) -> (String, Vec<u8>)| {
        let sandbox = Sandbox::new();
        copy(&checkout().join("docs/example-mod"), &sandbox.path("módček"), change);
        std::fs::write(sandbox.path("play.txt"), change("play.txt".into(), script.into()).1).unwrap();
        (sandbox.succeed("script play.txt --assets módček --size 320x180", ""), sandbox.picture("shot.png"))
    };
    let clean = outcome(&|name, text| (name, text.into()));
    for way in 0..3 {
        assert!(outcome(&|name, text| (name, resaved(&text)[way].clone())) == clean, "encoding {way}");
    }
    let shouted = |name: String, text: String| {
        let text = match name.rsplit('.').next() {
            Some("ron") => {
                text.replace("rhubarb", "Rhubarb").replace("Spring", "SPRING").replace("days:", "Days:")
            }
            Some("svg") => text.replace("class=\"shape", "class=\"Shape").replace("blood\"", "BLOOD\""),
            Some("tmx") => text.replace("\"place\"", "\"Place\"").replace("\"patch\"", "\"Patch\""),
            Some("txt") => text.replace("teleport patch", "Teleport PATCH"),
            _ => text,
        };
        (name.to_uppercase(), text.into())
    };
    assert!(outcome(&shouted) == clean);
}

#[test]
fn a_save_loads_the_same_after_an_editor_has_sorted_and_resaved_it() {
    let sandbox = Sandbox::new();
    let hash = sandbox.script("", "order all field; wait 9s; save clean.json; hash");
    let sorted =
        format!("{:#}", serde_json::from_str::<Value>(&sandbox.read("clean.json").unwrap()).unwrap());
    for bytes in resaved(&sorted.replace("\"wheat\"", "\"Wheat\"")) {
        std::fs::write(sandbox.path("žetev.json"), bytes).unwrap();
        assert_eq!(sandbox.script("--load žetev.json", "hash"), hash);
    }
    for (from, to, cause) in
        [("\"hoe\"", "\"ho\"", "no item `ho`"), ("\"purse\"", "\"wallet\"", "unknown field `wallet`")]
    {
        sandbox.write("typo.json", &sorted.replacen(from, to, 1));
        let line = 1 + sorted.lines().position(|line| line.contains(from)).unwrap();
        let complaint = sandbox.fail(1, "script - --load typo.json", "");
        assert!(
            complaint.contains(&format!("typo.json:{line}: ")) && complaint.contains(cause),
            "{complaint}"
        );
    }
}

#[test]
fn a_file_beyond_its_limit_is_refused_unread() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/data/big-items.ron", "");
    for (file, arguments) in [
        ("big.json", "script - --load big.json"),
        ("big.json", "replay big.json"),
        ("big.txt", "script big.txt"),
        ("big.tmx", "map big.tmx"),
        ("mod/data/big-items.ron", "content --assets mod"),
    ] {
        std::fs::File::create(sandbox.path(file)).unwrap().set_len(1025 << 20).unwrap();
        let complaint = sandbox.fail(1, arguments, "");
        assert!(complaint.contains(file) && complaint.contains("larger than the limit"), "{complaint}");
    }
    #[cfg(unix)]
    assert!(sandbox.fail(1, "script /dev/zero", "").contains("larger than the limit"));
}

#[test]
fn what_nests_without_end_is_refused() {
    let deep = |open: &str| open.repeat(200_000);
    for (file, text) in [
        ("data/deep-items.ron", format!("{{\"deep\": {}", deep("["))),
        ("text/en/deep.ftl", format!("deep = {}", deep("{"))),
        ("text/en/deep.ftl", format!("deep = {{ {}", deep("F("))),
        ("slike/deep.svg", format!("<svg>{}", deep("<g>"))),
        (
            "maps/deep.tmx",
            format!("<map tilewidth='32' tileheight='32'>{}{}</map>", deep("<group>"), deep("</group>")),
        ),
        ("slike/liki/kai/kai.clips.ron", format!("{{\"idle\": (show: {}", deep("["))),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("mod/{file}"), &text);
        assert!(sandbox.fail(1, "content --assets mod", "").contains(&format!("{file}:1: ")), "{file}");
    }
    let sandbox = Sandbox::new();
    sandbox.write("deep.json", &format!(r#"{{"version": "1.0", "player": {}"#, deep("[")));
    assert!(sandbox.fail(1, "script - --load deep.json", "").contains("deep.json:1: "));
}

#[test]
#[cfg(unix)]
fn a_mod_cannot_reach_outside_its_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("private/secret.tsx", "<tileset tilewidth='32' tileheight='32'/>");
    for source in
        ["../../private/secret.tsx".into(), sandbox.path("private/secret.tsx").display().to_string()]
    {
        let map = format!(
            "<map tilewidth='32' tileheight='32' width='1' height='1'><tileset source='{source}'/></map>"
        );
        sandbox.write("mod/maps/spy.tmx", &map);
        assert!(sandbox.fail(1, "content --assets mod", "").contains("secret.tsx: the file is missing"));
        sandbox.succeed("map mod/maps/spy.tmx", "");
    }
    for (target, link) in [("private/secret.tsx", "mod/maps/a.tsx"), ("private", "mod/more")] {
        std::os::unix::fs::symlink(sandbox.path(target), sandbox.path(link)).unwrap();
        assert!(
            sandbox.fail(1, "content --assets mod", "").contains(&format!("{link}: this link leads out"))
        );
        std::fs::remove_file(sandbox.path(link)).unwrap();
    }
}
