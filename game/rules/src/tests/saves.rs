use super::*;
use serde_json::{Value, json};

fn busy_save() -> Value {
    let mut world = new_game(1);
    world.order(whole_plot(), Chores::LABOUR);
    world.tend(plot(0, 0));
    world.step(&[Command::Do(Intent::Use(Fixture::Cart))]);
    serde_json::from_str(&world.save("2085-03-01T07:00:00Z")).unwrap()
}

fn load(save: &Value) -> Result<World, String> {
    World::load("slot.json", &save.to_string(), &RULEBOOK).map_err(|fault| fault.to_string())
}

#[test]
fn a_save_has_six_keys_and_names_its_content() {
    let save = busy_save();
    let keys: Vec<_> = save.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["player", "playtime", "quests", "timestamp", "version", "world"]);
    assert_eq!(save["player"]["pack"]["slots"][0], json!({"item": "hoe", "quantity": 1}));
    assert_eq!(save["world"]["cheated"], false);
}

#[test]
fn a_cheat_marks_the_save() {
    let mut world = new_game(1);
    world.cheat(Cheat::SetHour(12.0));
    assert!(world.save("").contains(r#""cheated":true"#));
}

#[test]
fn a_save_survives_new_content_that_renumbers_the_ids() {
    let mut assets = assets();
    assets.insert("data/more-items.ron", br#"{ "acorn": (icon: "seed", role: Produce(price: 1)) }"#.to_vec());
    ["en", "sl"]
        .iter()
        .for_each(|l| assets.insert(&format!("text/{l}/more.ftl"), b"item-acorn = Acorn".to_vec()));
    let save = busy_save();
    let world = World::load("slot.json", &save.to_string(), &Rulebook::load(&assets).unwrap()).unwrap();
    assert_eq!(serde_json::from_str::<Value>(&world.save("2085-03-01T07:00:00Z")).unwrap(), save);
}

#[test]
fn a_bad_save_is_refused_with_its_name_and_cause() {
    let cases = [
        ("/version", json!("9.0"), "version \"9.0\""),
        ("/player/pack/slots/0/item", json!("laser"), "no item `laser`"),
        ("/player/pack/selected", json!(99), "pack"),
        ("/world/field/soil/is_wet", json!([]), "soil"),
        ("/world/clock", json!(null), "not a whole save"),
    ];
    for (pointer, value, cause) in cases {
        let mut save = busy_save();
        *save.pointer_mut(pointer).unwrap() = value;
        let refusal = load(&save).err().unwrap();
        assert!(refusal.starts_with("slot.json") && refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn no_absurd_number_in_a_save_can_crash_the_game() {
    fn numbers(value: &Value, path: String, found: &mut Vec<String>) {
        match value {
            Value::Number(_) => found.push(path),
            Value::Array(items) => {
                items.iter().take(2).enumerate().for_each(|(i, v)| numbers(v, format!("{path}/{i}"), found))
            }
            Value::Object(fields) => {
                fields.iter().for_each(|(key, v)| numbers(v, format!("{path}/{key}"), found))
            }
            _ => {}
        }
    }
    let (save, mut pointers) = (busy_save(), Vec::new());
    numbers(&save, String::new(), &mut pointers);
    let mut refused = 0;
    for pointer in &pointers {
        for absurd in [json!(0), json!(-32768), json!(i32::MAX), json!(u64::MAX), json!(1e39)] {
            let mut save = save.clone();
            *save.pointer_mut(pointer).unwrap() = absurd;
            match load(&save) {
                Ok(mut world) => (0..40).for_each(|_| world.step(&[])),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > pointers.len(), "{refused} of {}", pointers.len() * 5);
}

#[test]
fn a_farms_name_is_kept_letter_for_letter_and_has_a_limit() {
    let mut world = new_game(1);
    for name in ["Žiga Čeč", "../{ $farm }\\\"", ""] {
        world.step(&[Command::Name(name.to_owned().try_into().unwrap())]);
        assert_eq!(Summary::of("", &world.save(""), &RULEBOOK.content).unwrap().name.as_str(), name);
    }
    for name in ["ž".repeat(16), "two\nlines".into()] {
        let mut save = busy_save();
        save["world"]["name"] = json!(name);
        assert!(load(&save).err().unwrap().contains("a farm's name"));
    }
}

#[test]
fn a_save_in_capitals_loads_as_the_same_game() {
    let json = busy_save().to_string();
    let shouted =
        json.to_uppercase().replace("NULL", "null").replace("TRUE", "true").replace("FALSE", "false");
    let [clean, edited] = [json, shouted].map(|json| World::load("", &json, &RULEBOOK).unwrap().hash());
    assert_eq!(clean, edited);
}
