//! `gallery`: a picture of every screen, hour, effect, biome and place, and contact sheets of the art.

use super::script::Player;
use crate::cli::Options;
use crate::library::Library;
use crate::output::Report;
use crate::session::Session;
use glam::Vec2;
use kosa_core::draw::{Colour, ColourMatrix, Frame, MotionBlur, PostFx};
use std::path::{Path, PathBuf};
use zetev_content::{Content, Language, Role};
use zetev_view::{Settings, Sheet};

/// Scripts whose `shot`s name the pictures.
const SCREENS: &str = include_str!("gallery/screens.script");
const ESTATE: &str = include_str!("gallery/estate.script");
const TRAVEL: &str = include_str!("gallery/travel.script");
const HOMESTEAD: &str = include_str!("gallery/homestead.script");
const STORY: &str = include_str!("gallery/story.script");
const SCENES: &str = include_str!("gallery/scenes.script");

/// By its radius. A lesser place is only a spot in another.
const SMALLEST_PLACE: f32 = 300.0;
const DUEL_FRAMES: u32 = 3;

pub(crate) fn run(folder: &Path, options: &Options) -> anyhow::Result<Report> {
    // The screens' script saves a game, and that must not land among the player's.
    let scratch = tempfile::tempdir()?;
    let session =
        Session::new(Library::load(options)?, options, options.settings())?.saving_in(scratch.path());
    let mut player = Player::new(session, options);
    let mut files = Vec::new();
    for language in Language::ALL {
        for (file, script) in [
            ("screens.script", SCREENS),
            ("estate.script", ESTATE),
            ("travel.script", TRAVEL),
            ("homestead.script", HOMESTEAD),
            ("story.script", STORY),
        ] {
            player.restart(Settings { language, ..options.settings() })?;
            files.extend(
                player.perform(file, script, |name| {
                    folder.join(format!("screen-{}-{name}", language.code()))
                })?,
            );
        }
    }
    player.restart(options.settings())?;
    files.extend(player.perform("scenes.script", SCENES, |name| folder.join(name))?);

    player.restart(options.settings())?;
    let tour = tour(&player.session.library.rulebook.content);
    files.extend(player.perform("the tour", &tour, |name| folder.join(name))?);

    player.restart(options.settings())?;
    let duels = duels(&player.session.library.rulebook.content);
    files.extend(player.perform("the duels", &duels, |name| folder.join(name))?);

    let session = &mut player.session;
    let studio = &mut session.studio;
    let mut shoot = |frame: &Frame, name: &str, library: &Library| {
        let path: PathBuf = folder.join(format!("{name}.png"));
        studio.shoot(frame, &path, library, options).map(|()| files.push(path))
    };
    for (name, post) in post_effects() {
        shoot(&Frame { post, ..session.view.frame() }, &format!("effect-{name}"), &session.library)?;
    }
    for (name, sheet) in Sheet::all(&session.library.kit) {
        session.view.exhibit(sheet);
        shoot(&session.view.frame(), &name, &session.library)?;
    }
    Report::new(
        &serde_json::json!({ "files": files }),
        format!("{} pictures are in {}", files.len(), folder.display()),
    )
}

/// A script that photographs each biome and each place.
fn tour(content: &Content) -> String {
    let gear = content.items.iter().filter(|(_, item)| matches!(item.role, Role::Gear(_)));
    let gear = gear.map(|(id, _)| format!("give {}\n", content.items.name(id)));
    let stop = |kind: &str, name: &str, hour: &str| {
        // Arriving may start a scene.
        format!("teleport {name}\nwait 1s\nleave\ntime {hour}\nwait 4s\nshot {kind}-{name}.png\n")
    };
    let lands =
        content.biomes.iter().filter(|(_, biome)| !biome.minor).map(|(id, _)| content.biomes.name(id));
    let lands = lands.map(|name| stop("biome", name, "16:30").replacen("teleport", "teleport wild", 1));
    let places = content.places.iter().filter(|(_, place)| place.radius >= SMALLEST_PLACE);
    let places = places
        .map(|(id, place)| stop(if place.town { "town" } else { "place" }, content.places.name(id), "17:45"));
    gear.chain(lands).chain(places).collect()
}

/// A script that photographs each boss's entrance and a strip of its fight.
fn duels(content: &Content) -> String {
    let gear = content.items.iter().filter(|(_, item)| matches!(item.role, Role::Gear(_)));
    let gear = gear.map(|(id, _)| format!("give {}\n", content.items.name(id)));
    let bosses = content
        .enemies
        .iter()
        .filter_map(|(id, enemy)| Some((content.enemies.name(id), enemy.boss.as_ref()?)));
    let fights = bosses.map(|(name, boss)| {
        let frames: String = (1..=DUEL_FRAMES).map(|frame| format!("fight 190t\nshot boss-{name}-{frame}.png\n")).collect();
        let arena = content.places.name(boss.arena);
        format!("give healing_potion 9\nteleport {arena}\npress s 50t\nwait 70t\nshot boss-{name}-entrance.png\n{frames}teleport farm\nwait 4s\n")
    });
    gear.chain(["cause Experience(60000)\ntime 14:00\nwait 6s\n".into()]).chain(fights).collect()
}

fn post_effects() -> [(&'static str, PostFx); 5] {
    let off = PostFx::default();
    [
        ("vignette", PostFx { vignette: 0.7, ..off }),
        ("blur", PostFx { blur_px: 8.0, ..off }),
        ("colour-matrix", PostFx { colour: Some(ColourMatrix::graded(0.5, 1.1)), ..off }),
        ("fade", PostFx { fade: Some(Colour::opaque([0; 3]).faded(0.6)), ..off }),
        (
            "motion-blur",
            PostFx { motion: Some(MotionBlur { drift_px: Vec2::new(14.0, 0.0), zoom: 0.0 }), ..off },
        ),
    ]
}
