//! How each character looks and sounds: portraits in layers, the dyed figure of a person, and their mumble.

use super::art::{Rig, sprite_of};
use glam::Vec3;
use kosa_core::assets::Fault;
use kosa_core::draw::{Colour, SpriteId};
use kosa_ink::Parts;
use zetev_content::{Character, Content, Dye, FaceLayer, Id, Look, Mood, Sound};

/// What the kit's skin is drawn in, and its hair and cloth. A dye is the wanted colour over these.
const UNDYED: [[u8; 3]; 2] = [[0xe8, 0xc8, 0xa4], [0xf4, 0xec, 0xd6]];
/// Hair from this depth forwards goes under a hat that covers it.
const CROWN: u8 = 60;

#[derive(Default)]
pub(crate) struct Likeness {
    /// From back to front, each with its picture for each mood.
    pub(crate) face: Vec<([SpriteId; 3], Colour)>,
    pub(crate) figure: Option<Dressing>,
    /// For each mood, with the pitch.
    pub(crate) mumble: Option<([Id<Sound>; 3], f32)>,
}

/// What makes the puppet `person` into somebody.
pub(crate) struct Dressing {
    pub(crate) show: Parts,
    pub(crate) hide: Parts,
    pub(crate) stature: f32,
    /// For each limb.
    pub(crate) tints: Vec<Colour>,
}

impl Likeness {
    /// `file` is that of the puppet.
    pub(super) fn of(
        character: &Character,
        (rig, file): (&Rig, &str),
        content: &Content,
    ) -> Result<Self, Fault> {
        let person = character.person.as_ref();
        let mumble = |(throat, pitch): (zetev_content::Throat, f32)| {
            let [calm, glad, grim] = Mood::ALL.map(|mood| {
                let name = format!("mumble-{}-{}", throat.name(), mood.name());
                content
                    .find(&name)
                    .ok_or_else(|| Fault::new("sound", format!("the game needs the sound `{name}`")))
            });
            Ok::<_, Fault>(([calm?, glad?, grim?], pitch))
        };
        let look = person.and_then(|person| person.look.as_ref());
        let own = character.portraits.map(|portraits| vec![(portraits.map(sprite_of), Colour::WHITE)]);
        Ok(Self {
            face: own.or(look.map(|look| layers(look, content))).unwrap_or_default(),
            figure: look
                .map(|look| {
                    Dressing::of(look, rig, content)
                        .map_err(|part| Fault::new(file, format!("the game needs the part `{part}`")))
                })
                .transpose()?,
            mumble: person.and_then(|person| person.voice).map(mumble).transpose()?,
        })
    }
}

impl Dressing {
    /// Fails with the name of a part that the puppet lacks.
    fn of<'a>(look: &Look, rig: &Rig, content: &'a Content) -> Result<Self, &'a str> {
        let (puppet, features) =
            (&rig.puppet, || look.features.iter().map(|feature| &content.features[*feature]));
        let mut worn = features().flat_map(|feature| &feature.figure);
        let tops = puppet.run_parts().filter(|name| name.ends_with("-top") && is_hair_covered(look, content));
        let dye = |part: &str| match part {
            _ if part == "head" || part.starts_with("skin") => Some(Dye::Skin),
            _ if part.starts_with("hair") || part.starts_with("beard") => Some(Dye::Hair),
            "body" | "arm-near" | "arm-far" => Some(Dye::Cloth),
            _ => part.starts_with("cloth").then_some(Dye::Cloth),
        };
        Ok(Self {
            show: worn.try_fold(Parts::default(), |all, name| {
                puppet.part(name).map(|part| all | part).ok_or(name.as_str())
            })?,
            hide: tops
                .filter(|name| name.starts_with("hair"))
                .filter_map(|name| puppet.part(name))
                .fold(Parts::default(), |all, part| all | part),
            stature: features().find_map(|feature| feature.stature).unwrap_or(1.0),
            tints: puppet.run_parts().map(|part| tint(dye(part), look)).collect(),
        })
    }
}

fn is_hair_covered(look: &Look, content: &Content) -> bool {
    look.features.iter().any(|feature| content.features[*feature].covers_hair)
}

fn layers(look: &Look, content: &Content) -> Vec<([SpriteId; 3], Colour)> {
    let shown = look.features.iter().map(|feature| &content.features[*feature]).flat_map(|feature| {
        let is_covered = feature.slot == zetev_content::Facet::Hair && is_hair_covered(look, content);
        feature.face.iter().filter(move |layer| !is_covered || layer.depth < CROWN)
    });
    let mut shown: Vec<&FaceLayer> = shown.collect();
    shown.sort_by_key(|layer| layer.depth);
    let painted = |FaceLayer { pictures, dye, .. }: &FaceLayer| {
        (
            Mood::ALL.map(|mood| sprite_of(pictures.all()[mood as usize % pictures.all().len()])),
            tint(*dye, look),
        )
    };
    shown.into_iter().map(painted).collect()
}

fn tint(dye: Option<Dye>, look: &Look) -> Colour {
    let (wanted, undyed) = match dye {
        None => return Colour::WHITE,
        Some(Dye::Skin) => (look.skin, UNDYED[0]),
        Some(Dye::Hair) => (look.hair, UNDYED[1]),
        Some(Dye::Cloth) => (look.cloth, UNDYED[1]),
    };
    let share = (wanted.rgb() / Colour::opaque(undyed).rgb()).min(Vec3::ONE) * 255.0;
    Colour::opaque(share.round().to_array().map(|channel| channel as u8))
}
