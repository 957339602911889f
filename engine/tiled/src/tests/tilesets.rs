use super::*;
use std::cell::RefCell;

#[test]
fn a_file_is_found_beside_the_one_that_names_it() {
    let map = map_of("<tileset firstgid='1' source='../../sets/./a.tsx'/>");
    let tileset = "<tileset tilewidth='8' tileheight='8'><image source='art\\a.png'/></tileset>";
    let map = read_files(&[("maps/a.tmx", &map), ("../sets/a.tsx", tileset)]).unwrap();
    assert_eq!(map.tilesets[0].image_of(0).unwrap().pixels, Pixels::File("../sets/art/a.png".into()));
    for (file, name, path) in [("/a.tmx", "b", "/b"), ("a/b.tmx", "/c", "/c"), ("a/b.tmx", "C:/d", "C:/d")] {
        assert_eq!(crate::path::beside(file, name), path);
    }
}

#[test]
fn maps_share_their_tilesets_and_templates() {
    let map = map_of("<tileset source='a.tsx'/><objectgroup><object template='a.tx'/></objectgroup>");
    let opened = RefCell::new(Vec::new());
    let files = |path: &str| {
        opened.borrow_mut().push(path.to_owned());
        Ok(Vec::from(match path {
            "a.tsx" => SHEET,
            "a.tx" => "<template><tileset source='a.tsx'/><object gid='1'/></template>",
            _ => &map,
        }))
    };
    let mut reader = Reader::new(&files);
    for path in ["a.tmx", "deep/../b.tmx"] {
        assert_eq!(reader.map(path).unwrap().tilesets.len(), 1);
    }
    assert_eq!(*opened.borrow(), ["a.tmx", "a.tsx", "a.tx", "b.tmx"]);
}

#[test]
fn a_sheet_is_cut_by_its_margin_its_spacing_and_its_true_size() {
    let map = read(&SHEET.replace("firstgid", "margin='1' spacing='2' columns='9' firstgid")).unwrap();
    let corner = |id| map.tilesets[0].part_of(id, UVec2::new(29, 20)).map(|(corner, _)| corner.to_array());
    assert_eq!([2, 4, 6, u32::MAX].map(corner), [Some([21, 1]), Some([11, 11]), None, None]);
}

#[test]
fn the_tiles_of_a_collection_have_sizes_of_their_own() {
    let map = read(
        "<tileset firstgid='1'>
        <tile id='0' class='oak'><image source='a.png' width='5' height='6'/>
          <animation><frame tileid='7' duration='100'/></animation></tile>
        <tile id='7' x='1' y='1' width='2' height='3'><image source='a.png'/></tile>
        <tile id='9'><image source='b.png'/></tile></tileset>",
    )
    .unwrap();
    let cell = |id| Cell { id, ..Cell::default() };
    let sizes = [0, 7, 9].map(|id| map.tile_size_of(cell(id)));
    assert_eq!(sizes, [Some(Vec2::new(5.0, 6.0)), Some(Vec2::new(2.0, 3.0)), None]);
    let oak = map.tile(cell(0)).unwrap();
    assert_eq!((&*oak.class, &*oak.animation), ("oak", &[AnimationFrame { id: 7, duration_ms: 100 }][..]));
    assert!(map.tile(cell(1)).is_none());
}
