//! The `map` command, held to the pictures that Tiled makes of the maps in `tests/maps`.

use crate::{Sandbox, checkout};
use serde_json::json;
use std::path::Path;

const LETTERS: &str = r#"<tileset firstgid="1" source="maps/sets/letters.tsx"/>"#;

fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            std::fs::copy(from, to).unwrap();
        }
    }
}

/// The maps are in a folder of their own, so nothing that they name is in the working folder.
fn with_maps() -> Sandbox {
    let sandbox = Sandbox::new();
    copy_folder(&checkout().join("game/app/tests/maps"), &sandbox.path("maps"));
    sandbox
}

/// Writes `a.tmx`, with `body` on line 2.
fn write_map(sandbox: &Sandbox, [width, height]: [usize; 2], body: &str) {
    let size = format!("width='{width}' height='{height}' tilewidth='8' tileheight='8'");
    sandbox.write("a.tmx", &format!("<map orientation='orthogonal' {size}>\n{body}</map>"));
}

fn write_png(sandbox: &Sandbox, name: &str, [width, height]: [u32; 2], pixels: &[u8]) {
    let mut encoder = png::Encoder::new(std::fs::File::create(sandbox.path(name)).unwrap(), width, height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

fn assert_drawn_as_in_tiled(map: &str, options: &str) {
    let sandbox = with_maps();
    sandbox.succeed(&format!("map maps/{map}.tmx --png drawn.png {options}"), "");
    let expected = sandbox.picture(&format!("maps/expected/{}.png", map.rsplit('/').next().unwrap()));
    let drawn = sandbox.picture("drawn.png");
    assert_eq!(drawn.len(), expected.len());
    let worst = drawn.iter().zip(expected).map(|(ours, theirs)| ours.abs_diff(theirs)).max();
    assert!(worst <= Some(3), "{map} {options}: a channel is off by {worst:?}");
}

#[test]
fn a_letter_is_drawn_in_all_eight_orientations() {
    for options in ["", "--backend gl", "--culling cpu --quality high"] {
        assert_drawn_as_in_tiled("flips", options);
    }
}

#[test]
fn tiles_larger_than_the_grid_overlap_in_the_render_order() {
    assert_drawn_as_in_tiled("large-tiles", "");
}

#[test]
fn an_infinite_map_in_a_nested_folder_is_drawn_whole() {
    assert_drawn_as_in_tiled("deep/er/infinite", "");
}

#[test]
fn groups_move_fade_tint_and_hide_their_layers() {
    assert_drawn_as_in_tiled("groups", "");
}

#[test]
fn images_repeat_and_animations_show_their_first_frame() {
    assert_drawn_as_in_tiled("backdrops", "");
}

#[test]
fn tile_objects_are_aligned_resized_turned_and_sorted() {
    assert_drawn_as_in_tiled("objects", "");
}

#[test]
fn a_tile_can_be_fitted_to_the_grid() {
    let sandbox = Sandbox::new();
    write_png(&sandbox, "a.png", [32, 16], &[255; 32 * 16 * 4]);
    for (mode, rows) in [("stretch", 0..8), ("preserve-aspect-fit", 2..6)] {
        let tileset = format!("<tileset tilerendersize='grid' fillmode='{mode}'>");
        let rest =
            "<tile><image source='a.png'/></tile></tileset><layer><data encoding='csv'>1</data></layer>";
        write_map(&sandbox, [1, 1], &(tileset + rest));
        sandbox.succeed("map a.tmx --png drawn.png", "");
        let expected = (0..8).flat_map(|row| [if rows.contains(&row) { 255 } else { 0 }; 8 * 4]);
        assert!(sandbox.picture("drawn.png").into_iter().eq(expected), "{mode}");
    }
}

#[test]
fn an_image_wider_than_any_texture_has_no_seams() {
    let sandbox = Sandbox::new();
    let pixels: Vec<u8> =
        (0..40_000 * 8).flat_map(|index| [index % 251, index % 241, 0, 255].map(|it| it as u8)).collect();
    write_png(&sandbox, "a.png", [40_000, 8], &pixels);
    write_map(&sandbox, [5000, 1], "<imagelayer><image source='a.png'/></imagelayer>");
    sandbox.succeed("map a.tmx --png drawn.png", "");
    assert!(sandbox.picture("drawn.png") == pixels);
}

#[test]
fn the_report_needs_no_images() {
    let sandbox = with_maps();
    std::fs::remove_file(sandbox.path("maps/sets/letters.png")).unwrap();
    let report = sandbox.json("map maps/objects.tmx");
    assert_eq!((&report["width"], &report["objects"]), (&json!(10), &json!(7)));
    assert_eq!(
        report["layers"][0]["objects"][1],
        json!({
            "id": 2, "name": "sign", "class": "post", "shape": "tile", "x": 12.0, "y": 18.0,
            "width": 24.0, "height": 16.0, "rotation": 0.0, "properties": { "lean": 0.1 },
        })
    );
    assert!(sandbox.succeed("map maps/flips.tmx", "").contains("layer \"letters\": tiles (8)"));
}

#[test]
fn what_cannot_be_drawn_is_refused_with_its_file_and_line() {
    let sandbox = with_maps();
    let whole = std::fs::read(sandbox.path("maps/sets/letters.png")).unwrap();
    std::fs::write(sandbox.path("cut.png"), &whole[..whole.len() / 2]).unwrap();
    let backdrop = |source| format!("<imagelayer><image source='{source}'/></imagelayer>");
    for (size, body, complaint) in [
        ([1, 1], backdrop("none.png"), "a.tmx:2: the image none.png: the file is missing"),
        ([1, 1], backdrop("cut.png"), "a.tmx:2: the image cut.png: "),
        ([1, 1], backdrop("a.tmx"), "a.tmx:2: the image a.tmx: only PNG"),
        ([1, 1], backdrop("maps"), "a.tmx:2: the image maps: this is not a file"),
        ([1, 1], LETTERS.replace("letters", "none"), "a.tmx:2: the tileset maps/sets/none.tsx: the file is"),
        ([0, 0], String::new(), "a.tmx:1: its picture would be 0×0"),
        ([9000, 1], String::new(), "a.tmx:1: its picture would be 72000×8"),
    ] {
        write_map(&sandbox, size, &body);
        let said = sandbox.fail(1, "map a.tmx --png drawn.png", "");
        assert!(said.contains(complaint) && !sandbox.path("drawn.png").exists(), "{said}");
    }
    assert!(sandbox.fail(1, "map none.tmx", "").contains("none.tmx: the file is missing"));
}

#[test]
fn a_tile_that_its_tileset_lacks_is_crossed_out() {
    let sandbox = with_maps();
    write_map(&sandbox, [1, 1], &format!("{LETTERS}<layer><data encoding='csv'>268435455</data></layer>"));
    sandbox.succeed("map a.tmx --png drawn.png", "");
    assert_eq!(sandbox.picture("drawn.png")[..4], [255, 0, 0, 255]);
}
