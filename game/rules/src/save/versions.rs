//! How the save of an earlier version becomes one of this. `docs/saves.md` says how to add a step.

use super::{Flaw, Unreadable, damaged};
use kosa_core::assets::Fault;
use serde_json::Value;
use std::borrow::Cow;

pub(super) const VERSION: &str = "1.0";

/// The version that it takes, and what makes that into the next one.
pub(super) type Migration = (&'static str, fn(&mut Value));

/// Oldest first. The last leads to [`VERSION`].
pub(super) const MIGRATIONS: &[Migration] = &[];

pub(super) fn upgrade<'a>(
    file: &str,
    json: &'a str,
    version: &str,
    migrations: &[Migration],
) -> Result<Cow<'a, str>, Unreadable> {
    if version == VERSION {
        return Ok(json.into());
    }
    let Some(first) = migrations.iter().position(|(from, _)| *from == version) else {
        let numbers =
            |version: &str| version.split('.').map(|part| part.parse().ok()).collect::<Option<Vec<u32>>>();
        let (flaw, kind) = if numbers(version) > numbers(VERSION) {
            (Flaw::Newer, "newer")
        } else {
            (Flaw::Damaged, "unknown")
        };
        let cause =
            format!("the save has the {kind} version {version:?}, and this game reads up to {VERSION}");
        return Err(Unreadable { flaw, fault: Fault::new(file, cause) });
    };
    let mut save = serde_json::from_str(json).map_err(|error| damaged(file, &error))?;
    migrations[first..].iter().for_each(|(_, migrate)| migrate(&mut save));
    Ok(save.to_string().into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_goes_through_each_step_from_its_own_version_on() {
        let steps: [Migration; 2] = [
            ("0.8", |save| save["coins"] = save["gold"].take()),
            ("0.9", |save| save["purse"] = save["coins"].take()),
        ];
        let purse = |version, json| {
            serde_json::from_str::<Value>(&upgrade("f", json, version, &steps).unwrap()).unwrap()["purse"]
                .take()
        };
        let purses = [
            purse("0.8", r#"{"gold": 7}"#),
            purse("0.9", r#"{"coins": 7}"#),
            purse(VERSION, r#"{"purse": 7}"#),
        ];
        assert_eq!(purses, [7; 3]);
        let flaws = ["0.7", "one", "1.10", "10.0"]
            .map(|version| upgrade("f", "{}", version, &steps).unwrap_err().flaw);
        assert_eq!(flaws, [Flaw::Damaged, Flaw::Damaged, Flaw::Newer, Flaw::Newer]);
    }
}
