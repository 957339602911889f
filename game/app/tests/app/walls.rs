//! Which crates may know of which.

use crate::checkout;
use serde_json::Value;
use std::collections::BTreeSet;
use std::process::Command;

/// The names of all that `package` needs, however indirectly.
fn reach(metadata: &Value, package: &str) -> BTreeSet<String> {
    let [packages, nodes] =
        [&metadata["packages"], &metadata["resolve"]["nodes"]].map(|list| list.as_array().unwrap());
    let mut open = vec![&packages.iter().find(|known| known["name"] == package).unwrap()["id"]];
    let mut seen = Vec::new();
    while let Some(id) = open.pop() {
        if !seen.contains(&id) {
            seen.push(id);
            open.extend(
                nodes.iter().find(|node| node["id"] == *id).unwrap()["dependencies"].as_array().unwrap(),
            );
        }
    }
    packages
        .iter()
        .filter(|known| seen.contains(&&known["id"]))
        .map(|known| known["name"].as_str().unwrap().into())
        .collect()
}

#[test]
fn the_engine_knows_no_game_and_the_rules_know_no_device() {
    let arguments = ["metadata", "--format-version=1", "--filter-platform=host-tuple", "--offline"];
    let output = Command::new(env!("CARGO")).args(arguments).current_dir(checkout()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let metadata: Value = serde_json::from_slice(&output.stdout).unwrap();

    let everything = reach(&metadata, "krvava-zetev");
    let example = reach(&metadata, "kosa-example");
    let engine: Vec<_> = everything.union(&example).filter(|name| name.starts_with("kosa-")).collect();
    assert_eq!(engine.len(), std::fs::read_dir(checkout().join("engine")).unwrap().count());
    for package in engine {
        assert!(!reach(&metadata, package).iter().any(|name| name.contains("zetev")), "{package}");
    }
    for device in ["wgpu", "winit", "kira"] {
        assert!(everything.contains(device));
        for package in ["zetev-content", "zetev-worldgen", "zetev-rules", "zetev-bot"] {
            assert!(!reach(&metadata, package).contains(device), "{package} reaches {device}");
        }
    }
}
