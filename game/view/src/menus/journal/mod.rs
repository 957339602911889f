//! The journal: quests, Ana's clues, people, places and the album. Each leaf is a list, beside what its chosen line says.

mod album;
mod entries;
mod lists;
mod people;
mod quests;

use super::desk::foot;
use super::layout::{BUTTON, GAP, panel, tabs};
use crate::canvas::Canvas;
use crate::interface::{Interface, Leaf, Screen};
use crate::kit::{Hue, Pic, Say};
use crate::labels::FACTION_ICONS;
use entries::{bearing, entry, offer};
use glam::Vec2;
use kosa_core::Rect;
use lists::{list, named_list};
use zetev_content::Collection;
use zetev_rules::Command;
use zetev_rules::collecting::Album;
use zetev_rules::story::{Acquaintance, CLUES, Facts, Guide, Journal};

const SIZE: Vec2 = Vec2::new(900.0, 480.0);
const LIST_TOP: f32 = 60.0;
const ROW: Vec2 = Vec2::new(350.0, 37.0);

pub(crate) fn show_journal(
    interface: &Interface,
    journal: &Journal,
    facts: Facts,
    guide: Guide,
    album: &Album,
    canvas: &mut Canvas,
) {
    let Some(Screen::Journal(leaf)) = interface.screen() else { return };
    let pen = &mut canvas.pen(interface);
    let (kit, content) = (pen.kit, &pen.kit.content);
    let inside = panel(pen, &kit.say(Say::JournalTitle), SIZE);
    let titles = [
        Say::JournalQuests,
        Say::JournalClues,
        Say::JournalPeople,
        Say::JournalPlaces,
        Say::JournalBugs,
        Say::JournalFish,
        Say::JournalBeasts,
        Say::JournalFoes,
    ];
    tabs(
        pen,
        inside,
        Screen::Journal(leaf),
        &Leaf::ALL.map(|leaf| (Screen::Journal(leaf), titles[leaf as usize])),
    );
    let page = Rect {
        min: inside.min + Vec2::new(ROW.x + 30.0, LIST_TOP),
        max: inside.max - Vec2::Y * (BUTTON.y + GAP),
    };
    let spread = Rect { min: inside.min + Vec2::Y * LIST_TOP, ..page };
    match leaf {
        Leaf::Bugs => album::catches(pen, spread, Collection::Bugs, album),
        Leaf::Fish => album::catches(pen, spread, Collection::Fish, album),
        Leaf::Beasts => album::beasts(pen, spread, album),
        Leaf::Foes => album::foes(pen, spread, journal),
        Leaf::Quests => quests::quests(pen, (inside, page), &facts, &guide, journal),
        Leaf::Clues => {
            let mut found = journal.clues.clone();
            found.sort_by_key(|id| content.clues[*id].number);
            let all = found.into_iter().map(|id| (id, Some(Command::Recall(id)), content.clues[id].icon));
            let style = pen.plain(18.0, Hue::Ink);
            pen.text(
                &format!("{}/{CLUES}", journal.clues.len()),
                Vec2::new(inside.max.x - 50.0, inside.min.y - 34.0),
                style,
            );
            if let Some(id) = list(pen, inside, &content.clues, all) {
                let below = entry(pen, page, &content.clues, id);
                pen.icon(content.clues[id].icon, Vec2::new(page.centre().x, below + 90.0), 2.6);
                offer(pen, page, Command::Recall(id), Say::JournalRecall);
            } else {
                pen.text_within(&kit.say(Say::JournalNoClues), inside.centre(), style, SIZE.x);
            }
        }
        Leaf::People => {
            let known = journal.standing.acquaintances.iter().rev();
            let known = known
                .filter_map(|known| Some((known, content.characters[known.who].person.as_ref()?.faction)));
            let rows = known
                .map(|(known, faction)| (Some(known), None, kit.picture(FACTION_ICONS[faction as usize])));
            let name = |known: Option<&Acquaintance>| {
                known.map_or(kit.say(Say::JournalStanding), |known| kit.name(&content.characters, known.who))
            };
            match named_list(
                pen,
                inside,
                name,
                [(None, None, kit.picture(Pic::IconCrew))].into_iter().chain(rows),
            )
            .flatten()
            {
                Some(known) => people::person(pen, page, known),
                None => people::standing(pen, page, journal),
            }
        }
        Leaf::Places => {
            if let Some(id) = list(
                pen,
                inside,
                &content.places,
                journal.places.iter().map(|id| (*id, None, kit.picture(Pic::IconPlace))),
            ) {
                let below = entry(pen, page, &content.places, id);
                bearing(
                    pen,
                    Vec2::new(page.centre().x, below + 80.0),
                    facts.land.maps.place(id).relative_to(facts.kai.position),
                    content.places[id].radius,
                );
            }
        }
    }
    foot(pen, inside, &[]);
}
