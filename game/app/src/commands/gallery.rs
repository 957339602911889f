//! `gallery`: a picture of every screen, hour and effect, and contact sheets of the art.

use super::script::Player;
use crate::cli::Options;
use crate::library::Library;
use crate::output::Report;
use crate::session::Session;
use glam::Vec2;
use kosa_core::draw::{Colour, ColourMatrix, Frame, MotionBlur, PostFx};
use std::path::{Path, PathBuf};
use zetev_content::Language;
use zetev_view::{Settings, Sheet};

/// Scripts whose `shot`s name the pictures.
const SCREENS: &str = include_str!("gallery/screens.script");
const ESTATE: &str = include_str!("gallery/estate.script");
const SCENES: &str = include_str!("gallery/scenes.script");

pub(crate) fn run(folder: &Path, options: &Options) -> anyhow::Result<Report> {
    // The screens' script saves a game, and that must not land among the player's.
    let scratch = tempfile::tempdir()?;
    let session =
        Session::new(Library::load(options)?, options, options.settings())?.saving_in(scratch.path());
    let mut player = Player::new(session, options);
    let mut files = Vec::new();
    for language in Language::ALL {
        for (file, script) in [("screens.script", SCREENS), ("estate.script", ESTATE)] {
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
