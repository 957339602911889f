use super::*;

#[test]
fn class_and_type_give_the_same_object() {
    let [class, kind] = ["class", "type"]
        .map(|word| read(&format!("<objectgroup><object {word}='well' x='1'/></objectgroup>")).unwrap());
    assert_eq!(objects(&class), objects(&kind));
    assert_eq!(objects(&class)[0].class, "well");
}

#[test]
fn an_instance_overrides_its_template_and_that_its_tile() {
    let tileset = "<tileset tilewidth='8' tileheight='8'><image source='a.png'/><tile id='1' type='tree'>
        <properties><property name='a' value='tile'/><property name='b' value='tile'/></properties>
        </tile></tileset>";
    let template = "<template><tileset firstgid='5' source='trees.tsx'/>
        <object name='oak' gid='6' width='16' height='24'>
        <properties><property name='b' value='template'/><property name='c' value='template'/></properties>
        </object></template>";
    let map = map_of(&format!(
        "{SHEET}<objectgroup><object template='kit/oak.tx' x='4' y='30'/>
        <object template='kit/oak.tx' width='40' height='50' class='ash'>
        <properties><property name='c' value='own'/></properties></object>
        <object template='kit/oak.tx' gid='2147483651'/></objectgroup>"
    ));
    let map = read_files(&[("a.tmx", &map), ("kit/oak.tx", template), ("kit/trees.tsx", tileset)]).unwrap();
    let [plain, resized, retiled] = objects(&map) else { panic!("not three objects") };

    assert_eq!((&*plain.name, &*plain.class, plain.size), ("oak", "tree", Vec2::new(16.0, 24.0)));
    assert_eq!(plain.cell, Some(Cell { tileset: 1, id: 1, ..Cell::default() }));
    assert_eq!(map.top_left(plain), Vec2::new(4.0, 6.0));
    assert_eq!((&*resized.class, resized.size, resized.line), ("ash", Vec2::new(40.0, 50.0), 3));
    for (name, source) in [("a", "tile"), ("b", "template"), ("c", "own")] {
        assert_eq!(resized.properties.get(name), Some(&Value::Text(source.into())));
    }
    assert_eq!(retiled.cell, Some(Cell { id: 2, flip_x: true, ..Cell::default() }));
    assert_eq!((&*retiled.class, retiled.properties.get("a")), ("", None));
    assert_eq!(map.tilesets.len(), 2);
}

#[test]
fn a_tile_object_has_its_tiles_size_and_its_tilesets_alignment() {
    for (alignment, x, y) in [("unspecified", 0.0, -8.0), ("top", -4.0, 0.0), ("bottomright", -8.0, -8.0)] {
        let sheet = SHEET.replace("firstgid", &format!("objectalignment='{alignment}' firstgid"));
        let map = read(&format!("{sheet}<objectgroup><object gid='1'/></objectgroup>")).unwrap();
        assert_eq!(map.top_left(&objects(&map)[0]), Vec2::new(x, y), "{alignment}");
    }
}

#[test]
fn shapes_are_read() {
    let map = read(
        "<objectgroup><object/><object><properties/><point/></object>
        <object><polygon points='0,0 1.5,-2'/></object><object><text>Žetev</text></object></objectgroup>",
    );
    let shapes: Vec<_> = objects(&map.unwrap()).iter().map(|object| object.shape.clone()).collect();
    let polygon = Shape::Polygon(vec![Vec2::ZERO, Vec2::new(1.5, -2.0)]);
    assert_eq!(shapes, [Shape::Rectangle, Shape::Point, polygon, Shape::Text("Žetev".into())]);
}

#[test]
fn properties_keep_their_types() {
    let map = read(
        "<properties><property name='lines'>a\nb</property><property name='tint' type='color' value=''/>
        <property name='list' type='list'><item type='int' value='-3'/><item type='float' value='0.5'/>
          <item type='list'><item type='bool' value='true'/></item></property>
        <property name='class' type='class'>
          <properties><property name='who' type='object' value='7'/></properties></property></properties>",
    );
    let properties = map.unwrap().properties;
    let list = vec![Value::Int(-3), Value::Float(0.5), Value::List(vec![Value::Bool(true)])];
    assert_eq!(properties.get("lines"), Some(&Value::Text("a\nb".into())));
    assert_eq!(properties.get("tint"), Some(&Value::Colour(None)));
    assert_eq!(properties.get("list"), Some(&Value::List(list)));
    let Some(Value::Class(members)) = properties.get("class") else { panic!("not a class") };
    assert_eq!(members.get("who"), Some(&Value::Object(7)));
}
