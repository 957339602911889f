//! The characters who have a puppet of their own, Kai's dog and ally among them.

use super::{Figures, figure, see_through};
use crate::Kit;
use crate::kit::{Actor, BrawlerClips, Pose};
use crate::scene::Scene;
use kosa_core::draw::{Layer, Sprite};
use zetev_content::{Character, Content, Feat, Id};
use zetev_rules::attention::Attention;
use zetev_rules::combat::{Ally, Bearing, FEAT_TICKS, VAPING_TICKS};
use zetev_rules::folk::{Folk, Habit};
use zetev_rules::land::Land;
use zetev_rules::story::{Playing, Shown};

/// People turn to Kai when he is this near.
pub(super) const NOTICING: f32 = 110.0;
const SITS_AFTER_SECONDS: f32 = 2.5;

pub(super) fn speaker(attention: &Attention, content: &Content) -> Option<Id<Character>> {
    match attention {
        Attention::Scene(Playing { shown: Shown::Line(line, ..), .. }) => Some(content.lines[*line].speaker),
        Attention::Chat(chat) => Some(chat.who),
        _ => None,
    }
}

pub(crate) fn show_folk(
    scene: &Scene,
    kit: &Kit,
    land: &Land,
    folk: &Folk,
    attention: &Attention,
    figures: &mut Figures,
) {
    let speaker = speaker(attention, &kit.content);
    for (who, at) in folk.present(&land.maps, &kit.content) {
        let (companion, beat) =
            (folk.companion.filter(|companion| companion.who == who), who.index() as f32 * 0.37);
        let ally = folk.ally.filter(|ally| ally.who == who);
        let previous = companion.map(|dog| dog.previous).or(ally.map(|ally| ally.previous));
        let feet = scene.between(previous.unwrap_or(at), at);
        let is_noticed_from_the_left = scene.kai.distance(feet) < NOTICING && scene.kai.x < feet.x;
        let look = |faces_left| {
            let bounds = kit.content.characters[who].puppet.map(|puppet| kit.art.bounds(puppet));
            let plain = figure(Layer::Characters, feet, faces_left);
            bounds.filter(|_| companion.is_none()).map_or(plain, |bounds| see_through(plain, bounds, scene))
        };
        let (rig, clip) = match &kit.cast.characters[who.index()] {
            _ if !scene.is_near(feet, Sprite::REACH) => continue,
            Actor::Unseen => continue,
            Actor::Brawler(clips, [lettering, mirrored]) => {
                let faces_left = ally.map_or(is_noticed_from_the_left, |ally| ally.aim.x < 0.0);
                let mut pose = match ally {
                    Some(ally) => brawling(ally, clips, speaker == Some(who), scene, kit),
                    None => clips.rig.looping(clips.wounded, scene.moment, beat),
                };
                if faces_left {
                    (pose.show, pose.hide) = (*mirrored, *lettering);
                }
                figures.add(&clips.rig, pose, look(faces_left), scene, kit);
                continue;
            }
            Actor::Person(clips) => (&clips.rig, if speaker == Some(who) { clips.talk } else { clips.idle }),
            Actor::Dog(clips) => {
                let clip = companion.map_or(
                    if folk.dogs.contains(&who) { clips.sit } else { clips.trapped },
                    |dog| match dog.habit {
                        Habit::Following if !scene.is_still => clips.walk,
                        Habit::Barking => clips.bark,
                        Habit::Digging => clips.dig,
                        _ if scene.game.seconds_since(dog.since) > SITS_AFTER_SECONDS => clips.sit,
                        _ => clips.idle,
                    },
                );
                (&clips.rig, clip)
            }
        };
        let faces_left = companion.map_or(is_noticed_from_the_left, |dog| dog.faces_left);
        figures.add(rig, rig.looping(clip, scene.moment, beat), look(faces_left), scene, kit);
    }
}

fn brawling(ally: Ally, clips: &BrawlerClips, is_speaking: bool, scene: &Scene, kit: &Kit) -> Pose {
    let once = |clip, ticks| Pose::of(clip, super::phase(scene.game, ally.since, ticks));
    let clip = match ally.bearing {
        Bearing::Attacking { is_special }
            if let Some(brawler) = &kit.content.characters[ally.who].brawler =>
        {
            let index = usize::from(is_special);
            return once([clips.attack, clips.special][index], kit.content.moves[brawler.moves[index]].ticks);
        }
        Bearing::Heaving(feat, _) => {
            return once(if feat == Feat::Lift { clips.lift } else { clips.attack }, FEAT_TICKS);
        }
        Bearing::Vaping => return once(clips.vape, VAPING_TICKS),
        Bearing::Winded => clips.winded,
        _ if is_speaking => clips.talk,
        Bearing::Walking | Bearing::Called(..) if !scene.is_still => clips.walk,
        _ => clips.idle,
    };
    clips.rig.looping(clip, scene.moment, 0.0)
}
