//! A page of the album. What has not been caught shows as a shadow, with where and when to look for it.

use crate::Kit;
use crate::canvas::Pen;
use crate::interface::Control;
use crate::kit::{Family, Hue, Pic, Say};
use crate::menus::desk::Page;
use ecow::{EcoString, eco_format};
use glam::Vec2;
use kosa_core::Rect;
use kosa_ui::Align;
use zetev_content::{Collection, Deed, Element, Habitat, Hours, Id, Picture, Place, Rarity};
use zetev_rules::collecting::Album;
use zetev_rules::story::Journal;

const GRID: Vec2 = Vec2::new(500.0, 330.0);
const RARITIES: [Say; 5] =
    [Say::RarityCommon, Say::RarityUncommon, Say::RarityRare, Say::RarityEpic, Say::RarityLegendary];

struct Specimen<'a> {
    picture: Id<Picture>,
    name: EcoString,
    about: EcoString,
    rarity: Option<Rarity>,
    habitat: Option<&'a Habitat>,
    haunts: &'a [Id<Place>],
    is_known: bool,
    /// What is said of it beside its rarity.
    notes: [Option<EcoString>; 2],
    /// What is learned with it, a line each.
    facts: Vec<EcoString>,
}

pub(super) fn catches(pen: &mut Pen, room: Rect, collection: Collection, album: &Album) {
    let (kit, items) = (pen.kit, &pen.kit.content.items);
    let specimens = kit.content.species(collection).map(|(item, rarity, habitat)| {
        let is_known = album.count(item) > 0;
        let notes = [
            Some(kit.say_count(Say::Coins, items[item].price().0)),
            is_known.then(|| kit.say_count(Say::AlbumCaught, album.count(item))),
        ];
        Specimen {
            picture: items[item].icon,
            name: kit.name(items, item),
            about: kit.about(items, item),
            rarity: Some(rarity),
            facts: Vec::new(),
            haunts: &[],
            habitat: Some(habitat),
            is_known,
            notes,
        }
    });
    page(
        pen,
        room,
        specimens.collect(),
        Some(kit.say_count(Say::AlbumBonus, Album::completion_bonus(collection).0)),
    );
}

pub(super) fn beasts(pen: &mut Pen, room: Rect, album: &Album) {
    let (kit, content) = (pen.kit, &pen.kit.content);
    let specimens = content.beasts.iter().map(|(id, beast)| Specimen {
        picture: beast.puppet,
        name: kit.name(&content.beasts, id),
        about: kit.about(&content.beasts, id),
        rarity: Some(beast.rarity),
        facts: beast.favour.iter().map(|boon| kit.say_favour(*boon)).collect(),
        haunts: &[],
        habitat: beast.habitat.as_ref(),
        is_known: album.met.contains(&id),
        notes: [
            beast.kept.as_ref().map(|kept| kit.name(&content.structures, kept.pen)),
            album.rescued.contains(&id).then(|| kit.say(Say::AlbumRescued)),
        ],
    });
    page(pen, room, specimens.collect(), None);
}

pub(super) fn foes(pen: &mut Pen, room: Rect, journal: &Journal) {
    let (kit, content) = (pen.kit, &pen.kit.content);
    let elements =
        |all: &[Element]| kit.list(all.iter().map(|element| kit.say_of(Family::Element, element.name())));
    let mut all: Vec<_> = content.enemies.iter().collect();
    all.sort_by_key(|(_, enemy)| (enemy.boss.as_ref().map(|boss| boss.level), enemy.experience));
    let specimens = all.into_iter().map(|(id, enemy)| {
        let slain = journal.tally(Deed::Slay(id));
        let loot = kit.list(enemy.loot.iter().map(|(item, _)| kit.name(&content.items, *item)));
        let facts = [
            (Say::FoeWeak, elements(&enemy.weak)),
            (Say::FoeResists, elements(&enemy.resists)),
            (Say::FoeDrops, loot),
        ];
        Specimen {
            picture: enemy.puppet,
            name: kit.name(&content.enemies, id),
            about: kit.about(&content.enemies, id),
            rarity: None,
            habitat: enemy.habitat.as_ref(),
            is_known: slain > 0,
            notes: [
                (slain > 0).then(|| kit.say_count(Say::FoeHealth, enemy.hp as u32)),
                enemy
                    .boss
                    .as_ref()
                    .map(|boss| kit.say_count(Say::FoeLevel, boss.level))
                    .or((slain > 0).then(|| kit.say_count(Say::FoeSlain, slain))),
            ],
            haunts: &enemy.haunts,
            facts: facts
                .into_iter()
                .filter(|(_, list)| !list.is_empty())
                .map(|(label, list)| kit.say_named(label, &list))
                .collect(),
        }
    });
    page(pen, room, specimens.collect(), None);
}

fn page(pen: &mut Pen, room: Rect, mut specimens: Vec<Specimen>, bonus: Option<EcoString>) {
    specimens.sort_by_key(|specimen| specimen.rarity);
    let columns = (specimens.len() as f32 * GRID.x / GRID.y).sqrt().ceil() as usize;
    let cell = (GRID / Vec2::new(columns as f32, specimens.len().div_ceil(columns) as f32)).min_element();
    let mut chosen = 0;
    for (index, specimen) in specimens.iter().enumerate() {
        let rect = Rect::sized(
            room.min + Vec2::new((index % columns) as f32, (index / columns) as f32) * cell,
            Vec2::splat(cell),
        );
        if pen.control(rect, Control::Entry(index)) {
            chosen = index;
            pen.pic(Pic::UiSlotOn, rect.centre(), cell / 56.0);
        }
        specimen.paint(pen, rect.grown(-cell / 10.0));
    }
    let known = specimens.iter().filter(|specimen| specimen.is_known).count();
    let (tally, style) = (
        pen.kit.list([eco_format!("{known}/{}", specimens.len())].into_iter().chain(bonus)),
        pen.plain(16.0, Hue::Ink),
    );
    pen.text(&tally, Vec2::new(room.min.x + GRID.x / 2.0, room.max.y - 16.0), style);
    specimens[chosen]
        .describe(pen, Page { room: Rect { min: room.min + Vec2::X * (GRID.x + 20.0), ..room } });
}

impl Specimen<'_> {
    fn paint(&self, pen: &mut Pen, room: Rect) {
        let (kit, sprite) = (pen.kit, pen.fit(self.picture, room, 2.0));
        pen.sprite(if self.is_known { sprite } else { sprite.tinted(kit.hue(Hue::Ink)).faded(0.3) });
    }

    fn describe(&self, pen: &mut Pen, mut page: Page) {
        let (kit, style) = (pen.kit, pen.plain(22.0, Hue::Blood).aligned(Align::Left));
        self.paint(pen, page.take(if self.facts.is_empty() { 84.0 } else { 56.0 }));
        let (name, line) = (
            if self.is_known {
                self.name.clone()
            } else {
                kit.say(if self.rarity.is_some() { Say::AlbumUnknown } else { Say::FoeUnknown })
            },
            page.take(32.0),
        );
        pen.text_within(&name, line.min + Vec2::Y * 17.0, style, line.size().x);
        page.text(
            pen,
            &kit.list(
                self.rarity
                    .map(|rarity| kit.say(RARITIES[rarity as usize]))
                    .into_iter()
                    .chain(self.notes.iter().flatten().cloned()),
            ),
            Hue::HairD,
        );
        page.text(pen, if self.is_known { &self.about } else { "" }, Hue::Ink);
        self.facts.iter().filter(|_| self.is_known).for_each(|fact| page.text(pen, fact, Hue::Blood));
        if let Some(habitat) = self.habitat {
            page.text(pen, &when(habitat, kit), Hue::HairD);
            page.text(
                pen,
                &kit.list(
                    habitat
                        .biomes
                        .iter()
                        .map(|biome| kit.name(&kit.content.biomes, *biome))
                        .chain(self.haunts.iter().map(|place| kit.name(&kit.content.places, *place))),
                ),
                Hue::WoodD,
            );
        }
    }
}

fn when(habitat: &Habitat, kit: &Kit) -> EcoString {
    let seasons = habitat.seasons.iter().map(|season| kit.say_of(Family::Season, season.name()));
    let hours = match habitat.hours {
        Hours::Always => None,
        Hours::Light => Some(Say::AlbumByDay),
        Hours::Dark => Some(Say::AlbumByNight),
    };
    kit.list(
        seasons.chain(
            habitat
                .seasons
                .is_empty()
                .then_some(Say::AlbumAllYear)
                .into_iter()
                .chain(hours)
                .map(|message| kit.say(message)),
        ),
    )
}
