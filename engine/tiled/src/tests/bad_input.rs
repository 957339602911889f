use super::*;

fn assert_refused(result: Result<Map, Fault>, start: &str) {
    let fault = result.map(drop).unwrap_err().to_string();
    assert!(fault.starts_with(start), "{fault}");
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (body, start) in [
        ("<layer>", "2: the XML is damaged"),
        ("<layer opacity='much'/>", "2: `opacity` must be a number"),
        ("<layer tintcolor='#žž'/>", "2: `tintcolor` must be a colour"),
        ("<objectgroup><object x='NaN'/></objectgroup>", "2: `x` must be a number"),
        ("<objectgroup><object gid='3'/></objectgroup>", "2: tile 3 belongs to no tileset"),
        ("<tileset><image source='a.png'/></tileset>", "2: a tileset's `tilewidth`"),
        ("<tileset source='b.tsx'/>", "2: the tileset b.tsx: the file is missing"),
        ("<properties><property type='int' value='x'/></properties>", "2: a property of type `int`"),
        ("<layer><data encoding='csv'>\n0,0,\n0,-1</data></layer>", "4: `-1` is not a tile's number"),
        ("<layer><data encoding='csv'>0,0,0</data></layer>", "2: expected 4 tiles, but found 3"),
        ("<layer><data encoding='morse'>.-</data></layer>", "2: the encoding `morse`"),
        ("<layer><data encoding='base64'>*</data></layer>", "2: the base64 is damaged"),
        ("<layer><data encoding='base64'>AAAA</data></layer>", "2: the data ends in the middle"),
        ("<layer><data encoding='base64' compression='zstd'>AAAA</data></layer>", "2: the `zstd` data"),
        ("<layer width='99999' height='99999'><data>0</data></layer>", "2: with these 99999×99999"),
        ("<layer><data><chunk x='2147483647'/></data></layer>", "2: `x` must be a whole number"),
        (&("<group>".repeat(50_000) + &"</group>".repeat(50_000)), "2: elements nest"),
    ] {
        assert_refused(read(body), &format!("a.tmx:{start}"));
    }
}

#[test]
fn what_is_not_an_orthogonal_map_is_refused() {
    for (text, start) in [
        ("", "the XML is damaged"),
        ("{\"layers\": []}", "this is JSON"),
        (SHEET, "expected a <map>"),
        ("<map/>", "a map's `tilewidth`"),
        ("<map orientation='isometric'/>", "the map is isometric"),
        ("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "XML entities"),
    ] {
        assert_refused(read_files(&[("a.tmx", text)]), &format!("a.tmx:1: {start}"));
    }
}

#[test]
fn files_cannot_name_themselves() {
    let [tileset, instance] = ["<tileset source='b'/>", "<object template='b'/>"];
    let (layer, template) =
        (format!("<objectgroup>{instance}</objectgroup>"), format!("<template>{instance}</template>"));
    for (body, other, start) in [
        (tileset, tileset, "the tileset b:1: a tileset file cannot"),
        (&layer, &template, "the template b:1: a template cannot"),
        ("<tileset source='a.tmx'/>", "", "the tileset a.tmx:1: expected a <tileset>"),
    ] {
        assert_refused(read_files(&[("a.tmx", &map_of(body)), ("b", other)]), &format!("a.tmx:2: {start}"));
    }
}

#[test]
fn data_is_not_unpacked_beyond_its_layer() {
    for data in packed(&vec![0; 1 << 18]) {
        assert_refused(read(&format!("<layer>{data}</layer>")), "a.tmx:2: expected 4 tiles, but found more");
    }
}

#[test]
fn no_damage_to_one_character_panics() {
    let layers = packed(&[1, 2, 3, 4]).map(|data| format!("<layer x='1'>{data}</layer>")).concat();
    let text = map_of(&format!("{SHEET}{layers}<objectgroup><object gid='1' width='3'/></objectgroup>"));
    for (index, damage) in (0..text.len()).flat_map(|index| ["", "0", "/", "-", "ž"].map(|it| (index, it))) {
        let damaged = format!("{}{damage}{}", &text[..index], &text[index + 1..]);
        if let Err(fault) = read_files(&[("a.tmx", &damaged)]) {
            assert!(fault.line.is_some(), "{fault}");
        }
    }
}

#[test]
fn too_many_cells_are_refused_before_any_layer_is_unpacked() {
    let layer =
        "<layer width='8192' height='8192'><data encoding='base64' compression='zlib'>AAAA</data></layer>\n";
    assert_refused(read(&layer.repeat(2)), "a.tmx:3: with these 8192×8192, the map has more than");
}
