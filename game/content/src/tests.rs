use crate::*;
use kosa_core::assets::Assets;
use std::path::Path;

fn shipped() -> Assets {
    let mut assets = Assets::default();
    assets.add_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets"), "").unwrap();
    assets
}

/// Loads the shipped content with these replacements, and returns each fault with the line it points at.
fn faults_after(edits: &[(&str, &str, &str)]) -> Vec<(String, String)> {
    let mut assets = shipped();
    for (file, from, to) in edits {
        let text = assets.text(file).unwrap();
        assert!(text.contains(from), "{file} has no {from}");
        assets.insert(file, text.replacen(from, to, 1).into_bytes());
    }
    let faults = Content::load(&assets).err().expect("the edit is refused").0.into_iter();
    let line =
        |file: &str, line: u32| assets.text(file).unwrap().lines().nth(line as usize - 1).unwrap().to_owned();
    faults.map(|fault| (line(&fault.file, fault.line.unwrap()), fault.message)).collect()
}

#[test]
fn every_shipped_line_has_a_voice_or_its_speakers_mumble() {
    let content = Content::load(&shipped()).unwrap();
    for (id, line) in content.lines.iter() {
        let mumble = content.characters[line.speaker].person.as_ref().and_then(|person| person.voice);
        assert!(line.voice.is_some() || mumble.is_some(), "{}", content.lines.name(id));
    }
}

#[test]
fn a_missing_sound_or_speaker_is_a_fault() {
    assert_eq!(
        faults_after(&[("data/enemies.ron", "wolf-howl", "wolf-song")])[0].1,
        "there is no sound `wolf-song`"
    );
    let renamed =
        ["text/en/story.ftl", "text/sl/story.ftl"].map(|file| (file, "line-ivan-again", "line-igor-again"));
    assert!(faults_after(&renamed)[0].1.contains("no character `igor`"));
}

#[test]
fn all_faults_are_reported_at_once_with_their_lines() {
    let faults = faults_after(&[
        ("data/tool-items.ron", "icon-hoe", "icon-spade"),
        ("data/tool-items.ron", "icon-can", "icon-jug"),
        ("data/crops.ron", "days:", "dayz:"),
        ("text/sl/things.ftl", "item-hoe =", "item-motika ="),
    ]);
    for culprit in ["icon-spade", "icon-jug", "dayz", "item-motika", "item-hoe"] {
        assert!(
            faults.iter().any(|(line, message)| line.contains(culprit) && message.contains(culprit)),
            "{faults:?}"
        );
    }
    assert_eq!(faults.len(), 5);
}

#[test]
fn figures_out_of_bounds_and_repeated_names_are_refused() {
    assert!(
        faults_after(&[("data/balance.ron", "minutes_per_day: 24", "minutes_per_day: 0")])[0]
            .0
            .contains("minutes_per_day")
    );
    assert!(faults_after(&[("data/tool-items.ron", "\"scythe\":", "\"HOE\":")])[0].1.contains("twice"));
}

#[test]
fn a_mod_adds_entries_and_reach_is_computed() {
    let mut assets = shipped();
    assets
        .insert("data/my-items.ron", br#"{ "Ring": (icon: "ICON-COIN", role: Produce(price: 9)) }"#.to_vec());
    assert!(
        Content::load(&assets).err().unwrap().to_string().starts_with("data/my-items.ron:1"),
        "it has no name yet"
    );
    Language::ALL
        .iter()
        .for_each(|l| assets.insert(&format!("text/{}/my.ftl", l.code()), b"item-ring = Ring".to_vec()));
    let content = Content::load(&assets).unwrap();
    assert!(
        !Reach::of(&content, std::iter::empty(), std::iter::empty(), Vec::new(), &[])
            .items
            .contains(&content.find("ring").unwrap())
    );
}

#[test]
fn slovene_has_its_dual() {
    let content = Content::load(&shipped()).unwrap();
    let coins = |count| {
        content.text.get(Language::Slovene, "coins", &[("count", Argument::Count(count))]).to_string()
    };
    assert_eq!(
        [1, 2, 3, 5, 102].map(coins),
        ["1 kovanec", "2 kovanca", "3 kovanci", "5 kovancev", "102 kovanca"]
    );
}

#[test]
fn no_shipped_trade_is_a_windfall_and_a_planted_one_is_found() {
    let mut assets = shipped();
    assert_eq!(Content::load(&assets).unwrap().windfalls(), []);
    let recipe = r#"{ "bread": (station: "campfire", inputs: [(item: "wheat_seeds", quantity: 1)],
        output: (item: "bread", quantity: 9), seconds: 1) }"#;
    assets.insert("data/zz-recipes.ron", recipe.into());
    let content = Content::load(&assets).unwrap();
    assert!(content.windfalls().contains(&content.find("bread").unwrap()));
}
