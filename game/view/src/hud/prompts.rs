//! What a press would do, said beside the thing that it would do it to.

use super::orders::bracket;
use crate::canvas::Canvas;
use crate::interface::{Aims, Device, Interface};
use crate::kit::{Family, Hue, Say};
use crate::labels::{excuse, title_of};
use crate::scene::Scene;
use crate::{Action, Kit};
use ecow::EcoString;
use glam::Vec2;
use kosa_core::Rect;
use kosa_core::space::{Area, Position};
use kosa_ui::Align;
use zetev_content::{Feat, Fixture, Hewing, Offer};
use zetev_rules::Intent;
use zetev_rules::estate::Estate;
use zetev_rules::farming::Field;
use zetev_rules::folk::Folk;
use zetev_rules::herd::{Activity, Animal, Fauna};
use zetev_rules::pack::Pack;
use zetev_rules::player::{Doing, Kai, plan_chore};
use zetev_rules::travel::Sights;
use zetev_rules::workers::Workers;
use zetev_worldgen::{SURFACE, Sight, Subject};

/// About the room that one takes, in world units.
const PROMPT: Vec2 = Vec2::new(80.0, 16.0);

pub(crate) fn show_aim(
    scene: &Scene,
    interface: &Interface,
    aims: &Aims,
    kai: &Kai,
    sights: Sights,
    field: &Field,
    estate: &Estate,
    workers: &Workers,
    pack: &Pack,
    folk: &Folk,
    fauna: Fauna,
    canvas: &mut Canvas,
) {
    let Some(mut pen) = canvas
        .play_pen(interface)
        .filter(|_| !matches!(kai.doing, Doing::Sleeping | Doing::Fallen | Doing::Angling(_)))
    else {
        return;
    };
    let (kit, Sights { content, land, .. }) = (pen.kit, sights);
    let is_pointing = interface.device == Device::Mouse && !pen.is_pointer_on_control();
    let pointed = aims.pointed.filter(|lead| is_pointing && !matches!(lead.intent, Some(Intent::Go(_))));
    let Some((lead, action)) =
        pointed.map(|lead| (lead, Action::Point)).or(aims.ahead.map(|lead| (lead, Action::Interact)))
    else {
        return;
    };
    // It goes beside the thing if Kai stands where it would go below.
    let (place, is_tile) = (scene.place(lead.at), matches!(lead.intent, Some(Intent::Tend(_))));
    let below = place + Vec2::Y * if is_tile { 24.0 } else { 14.0 };
    let (side, align) = if place.x < scene.kai.x { (-1.0, Align::Right) } else { (1.0, Align::Left) };
    let is_hidden = scene.kai_figure().overlaps(Rect::centred(below, PROMPT));
    let (at, align) = if is_hidden { (place + Vec2::X * side * 22.0, align) } else { (below, Align::Centre) };
    // A worker's name goes below what it has to say.
    let at = pen.over(scene, at) + Vec2::Y * if lead.intent.is_none() { 8.0 } else { 0.0 };
    let text = match lead.intent {
        None => workers
            .position
            .iter()
            .position(|at| *at == lead.at)
            .map_or(kit.say(Say::HintOrders), |row| title_of(workers, row, kit)),
        Some(Intent::Enter(door)) => estate
            .on(door)
            .map(|row| kit.name(&content.structures, estate.structures.kind[row]))
            .unwrap_or_default(),
        Some(Intent::Greet(animal, at)) => greeting(animal, at, &fauna, kit),
        Some(Intent::Open(_)) => kit.say_of(Family::Use, Fixture::Chest.name()),
        Some(Intent::Tend(tile)) => {
            bracket(&mut pen, Area::spanning(tile, tile), scene);

            match plan_chore(tile, field, estate, pack, content) {
                Ok((chore, _)) => kit.say_of(Family::Chore, chore.name()),
                Err(refusal) => {
                    let style = pen.loud(14.0, Hue::White);
                    return pen.text(&excuse(refusal, kit), at, style.aligned(align));
                }
            }
        }
        Some(Intent::Use(fixture)) => kit.say_of(Family::Use, fixture.name()),
        Some(Intent::Talk(who)) if folk.companion.is_some_and(|dog| dog.who == who) => kit.say(Say::HintPet),
        Some(Intent::Talk(who)) if content.characters[who].finds.is_some() => kit.say(Say::HintHelp),
        Some(Intent::Talk(who)) if content.characters[who].person.is_some() => {
            kit.pair(Say::Pair, &kit.say(Say::HintTalk), &kit.name(&content.characters, who))
        }
        Some(Intent::Talk(_)) => kit.say(Say::HintTalk),
        Some(Intent::Net(_)) => kit.say(Say::HintNet),
        Some(Intent::Cast(_)) => kit.say(Say::HintCast),
        Some(Intent::Tame(_)) => kit.say(Say::HintTame),
        Some(Intent::Gather(at)) => {
            kit.say(match land.gatherable_at(at, content).and_then(|(_, gather)| gather.by) {
                Some(Hewing::Chop) => Say::HintChop,
                Some(Hewing::Mine) => Say::HintMine,
                None => Say::HintPick,
            })
        }
        Some(Intent::Visit(at)) => {
            land.sight_at(at).map(|sight| invitation(sight, sights, kit)).unwrap_or_default()
        }
        Some(
            Intent::Strike(_)
            | Intent::Go(_)
            | Intent::Eat
            | Intent::DuckIn
            | Intent::Camp
            | Intent::Nap
            | Intent::Recall,
        ) => return,
    };
    pen.hint(&pen.key_of(action), &text, at, align);
}

fn greeting(animal: Animal, at: Position, fauna: &Fauna, kit: &Kit) -> EcoString {
    let Some(seen) =
        fauna.within(Area::spanning(at.tile(), at.tile()), 0.0).find(|seen| seen.animal == Some(animal))
    else {
        return EcoString::new();
    };
    match fauna.herd.all.iter().find(|own| Animal::Kept(own.serial) == animal) {
        Some(own) => kit.pair(Say::Pair, &kit.say(Say::HintPet), own.name(&kit.content)),
        None => kit.pair(
            Say::Pair,
            &kit.say(if seen.activity == Activity::Snared { Say::HintFree } else { Say::HintGreet }),
            &kit.name(&kit.content.beasts, seen.kind),
        ),
    }
}

fn invitation(sight: &Sight, sights: Sights, kit: &Kit) -> EcoString {
    let Sights { content, land, .. } = sights;
    let name = match sight.subject {
        Subject::Door(to) if to.chunk().realm == SURFACE => return kit.say(Say::HintGoOut),
        Subject::Door(to) => land
            .maps
            .place_near(to, content)
            .map(|place| kit.name(&content.places, place))
            .unwrap_or_default(),
        Subject::Prop(placed) => kit.name(&content.props, placed.prop),
        Subject::Transport(transport) => kit.name(&content.transports, transport),
    };
    let verb = match sights.offer(sight) {
        None if matches!(sight.subject, Subject::Door(_)) => Say::HintEnter,
        Some(Offer::Homeward) => return kit.say(Say::HintGoOut),
        Some(Offer::Craft(_)) => return name,
        Some(Offer::Lot(kind)) if sights.clearings.is_used(sight.at) => {
            return kit.name(&content.structures, *kind);
        }
        _ if let Some(progress) = sights.clearings.site(sight.at).and_then(|site| site.progress) => {
            return kit.say_count(Say::HintHammer, (progress * 100.0) as u32);
        }
        Some(Offer::Up) => return kit.say(Say::HintClimbUp),
        Some(Offer::Down) => return kit.say(Say::HintClimbDown),
        Some(Offer::Shop(_)) => return kit.say(Say::HintTrade),
        Some(Offer::Descent(_)) => Say::HintEnter,
        Some(Offer::Cache { .. }) => Say::HintOpen,
        Some(Offer::Obstacle(Feat::Lift, _)) => Say::HintLift,
        Some(Offer::Obstacle(Feat::Smash, _)) => Say::HintSmash,
        Some(Offer::Shrine) => Say::HintPray,
        Some(Offer::Camp) => Say::HintRest,
        Some(Offer::Note | Offer::Signpost) => Say::HintRead,
        Some(Offer::Portal | Offer::Station) if sights.price(sight).is_none() => Say::HintTravel,
        _ => Say::HintLook,
    };
    kit.pair(Say::Pair, &kit.say(verb), &name)
}
