use super::*;
use glam::IVec2;
use kosa_core::assets::Faults;
use kosa_core::space::Tile;
use zetev_content::Chore;

fn with(file: &str, text: String) -> Result<Maps, Faults> {
    let mut assets = ASSETS.clone();
    assets.insert(file, text.into_bytes());
    Maps::load(&assets, &CONTENT)
}

#[test]
fn a_mistake_in_a_map_is_named() {
    let complaint = |file: &str, from, to| {
        with(file, ASSETS.text(file).unwrap().replacen(from, to, 1)).unwrap_err().0.remove(0)
    };
    let unknown = complaint("maps/valley.tmx", "type=\"kai\"", "type=\"castle\"");
    assert!(unknown.message.contains("castle") && unknown.line.is_some(), "{unknown}");
    for (file, from, to, cause) in [
        ("maps/valley.tmx", "type=\"plot\"", "type=\"log\"", "plot"),
        ("maps/valley.tmx", "orthogonal", "isometric", "isometric"),
        ("maps/valley.tmx", "terrain.tsx", "gone.tsx", "gone.tsx"),
        ("maps/valley.tmx", "type=\"gate\"", "type=\"log\"", "`bridge` to `ljubljana`"),
        ("maps/towns/bled.tmx", "value=\"lakes\"", "value=\"moon\"", "no biome `moon`"),
        ("maps/towns/bled.tmx", "name=\"bled_inside\"", "name=\"nowhere\"", "two doors"),
    ] {
        let fault = complaint(file, from, to);
        assert!(fault.to_string().contains(cause), "{fault}");
    }
}

#[test]
fn an_infinite_map_with_groups_and_the_specs_worker_is_stamped_in() {
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="32" tileheight="32" infinite="1">
        <properties><property name="x" type="int" value="3000"/><property name="biome" value="Desert"/></properties>
        <tileset firstgid="1" source="../terrain.tsx"/>
        <layer name="terrain"><data encoding="csv"><chunk x="-2" y="-1" width="4" height="2">4,7,4,6,1,0,1,8</chunk></data></layer>
        <group offsetx="-32"><objectgroup name="EVENTS">
            <object name="zombie_worker" class="enemy" x="16" y="16"><properties>
                <property name="controllable" type="bool" value="true"/><property name="hp" type="int" value="25"/>
                <property name="tasks" value="[&quot;dig&quot;, &quot;plant&quot;]"/>
            </properties></object>
            <object name="bridge" type="trigger" x="0" y="0" width="64" height="32"/>
        </objectgroup></group>
    </map>"#;
    let maps = Arc::new(with("maps/mod/oasis.tmx", map.into()).unwrap());
    let (world, tile) =
        (Geography::new(0, Arc::clone(&maps), CONTENT.clone()), |x, y| Tile::new(SURFACE, IVec2::new(x, y)));
    assert_eq!(
        [2998, 2999, 3001].map(|x| world.cell(tile(x, -1)).terrain),
        [Terrain::Water, Terrain::Bridge, Terrain::Paving]
    );
    assert_eq!([2999, 3000].map(|x| world.cell(tile(x, 0)).is_authored), [false, true]);
    assert_eq!(world.cell(tile(3020, 0)).biome, id("desert"));
    assert!(maps.workers.contains(&Hand {
        at: tile(2999, 0).centre(),
        health: Some(25.0),
        tasks: vec![Chore::Dig, Chore::Plant]
    }));
    assert!(
        maps.triggers
            .iter()
            .any(|(area, scene)| (area.first, area.last, *scene)
                == (tile(2999, 0), tile(3000, 0), id("bridge")))
    );
}
