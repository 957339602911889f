use super::*;
use kosa_core::draw::Colour;

#[test]
fn every_encoding_gives_the_same_tiles() {
    let plain = [
        "<data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='1610612739'/></data>",
        "<data encoding='csv'>\r\n1,0,\r\n2147483650, 1610612739\r\n</data>",
        "<data encoding='base64'> AQAAAAAAAAAC\n AACAAwAAYA== </data>",
    ];
    let expected = [
        (IVec2::ZERO, Cell::default()),
        (IVec2::Y, Cell { id: 1, flip_x: true, ..Cell::default() }),
        (IVec2::ONE, Cell { id: 2, flip_y: true, flip_diagonal: true, ..Cell::default() }),
    ];
    for data in plain.map(String::from).into_iter().chain(packed(&[1, 0, 0x8000_0002, 0x6000_0003])) {
        assert_eq!(cells(&read(&format!("{SHEET}<layer>{data}</layer>")).unwrap()), expected, "{data}");
    }
}

#[test]
fn every_chunk_of_an_infinite_map_is_read() {
    let chunks = "<chunk x='-32' y='-16' width='2' height='1'>0,1</chunk>
        <chunk x='0' y='0' width='1' height='2'>0,2</chunk><chunk x='48' y='-1' width='1' height='1'>3</chunk>";
    let map = read(&format!("{SHEET}<layer><data encoding='csv'>\n{chunks}</data></layer>")).unwrap();
    let found: Vec<_> = cells(&map).iter().map(|(at, cell)| (at.x, at.y, cell.id)).collect();
    assert_eq!(found, [(-31, -16, 0), (0, 1, 1), (48, -1, 2)]);
}

#[test]
fn a_blank_layer_is_empty_however_large() {
    for data in ["", "<data/>", "<data encoding='base64' compression='zlib'>\n</data>"] {
        assert_eq!(cells(&read(&format!("<layer width='99999' height='99999'>{data}</layer>")).unwrap()), []);
    }
}

#[test]
fn groups_hand_their_look_down() {
    let map = read(
        "<group offsetx='10' opacity='0.5' tintcolor='#ff8000'>
           <group offsety='-3' visible='0'><layer name='deep' offsetx='1.5' opacity='0.5'/></group>
           <imagelayer name='old' x='2' y='4' tintcolor='#80ffffff'/>
         </group>
         <objectgroup name='top' tintcolor='123456'/>",
    );
    let layers = map.unwrap().layers;
    let looks = layers.iter().map(|it| (&*it.name, it.line, it.offset, it.is_visible, it.opacity, it.tint));
    assert_eq!(
        looks.collect::<Vec<_>>(),
        [
            ("deep", 3, Vec2::new(11.5, -3.0), false, 0.25, Colour([255, 128, 0, 255])),
            ("old", 4, Vec2::new(12.0, 4.0), true, 0.5, Colour([255, 128, 0, 128])),
            ("top", 6, Vec2::ZERO, true, 1.0, Colour::WHITE),
        ]
    );
}

#[test]
fn what_older_and_newer_versions_write_is_skipped() {
    let map = map_of("<editorsettings><export/></editorsettings><layer mode='add' parallaxx='2'/><novelty/>");
    let text = format!("\u{feff}<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'>{map}");
    assert_eq!(read_files(&[("a.tmx", &text)]).unwrap().layers.len(), 1);
}
