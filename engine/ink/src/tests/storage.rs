use std::fs;
use std::path::Path;

use super::*;
use crate::InkCache;
use crate::cache::PASS_CODE;

#[test]
fn inking_is_repeatable_and_survives_a_round_trip() {
    let body = format!("<g id='head'>{}</g>", square("shape red"));
    let drawing = ink(&body);
    assert_eq!(drawing.to_bytes(), ink(&body).to_bytes());
    let loaded = Drawing::from_bytes(&drawing.to_bytes()).unwrap();
    assert_eq!(loaded.bounds(), drawing.bounds());
    assert_eq!(loaded.rasterize(0, &style(""), 1.0), paint(&body));
}

#[test]
fn any_damage_is_noticed() {
    let bytes = ink(&square("flat red")).to_bytes();
    for index in 0..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[index] ^= 1;
        assert!(Drawing::from_bytes(&flipped).is_none() && Drawing::from_bytes(&bytes[..index]).is_none());
    }
}

#[test]
fn the_cache_reads_what_it_wrote_and_repairs_damage() {
    let dir = tempfile::tempdir().unwrap();
    let cache = InkCache::new(dir.path().join("ink"));
    let source = svg(&square("flat red"));
    let inked = cache.ink(&source).unwrap().to_bytes();
    let files: Vec<_> =
        fs::read_dir(dir.path().join("ink")).unwrap().map(|entry| entry.unwrap().path()).collect();
    let [file] = &files[..] else { panic!("expected one file, found {files:?}") };

    let planted = ink(&square("blob blue")).to_bytes();
    fs::write(file, &planted).unwrap();
    assert_eq!(cache.ink(&source).unwrap().to_bytes(), planted);
    assert_eq!(cache.ink(&format!("{source} ")).unwrap().to_bytes(), inked);

    fs::write(file, "rubbish").unwrap();
    assert_eq!(cache.ink(&source).unwrap().to_bytes(), inked);
    assert_eq!(fs::read(file).unwrap(), inked);
}

#[test]
fn an_unwritable_cache_still_inks() {
    let not_a_directory = tempfile::NamedTempFile::new().unwrap();
    assert!(InkCache::new(not_a_directory.path().into()).ink(&svg(&square("flat red"))).is_ok());
}

#[test]
fn the_cache_key_covers_every_file_of_the_pass() {
    for module in ["geometry", "pass", "source"] {
        for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)).unwrap() {
            let path = entry.unwrap().path();
            if path.extension().is_some_and(|extension| extension == "rs") {
                assert!(
                    PASS_CODE.contains(&&*fs::read_to_string(&path).unwrap()),
                    "add {path:?} to PASS_CODE"
                );
            }
        }
    }
}
