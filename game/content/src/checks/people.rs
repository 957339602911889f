//! People, and the clues and requests that need them.

use super::{Checker, within};
use crate::*;

/// Two looks must differ in so many features of the face.
const LEAST_DIFFERENCES: usize = 2;

impl Checker<'_> {
    pub(super) fn people(&mut self) {
        let content = self.content;
        let mut topics = vec![0; content.characters.iter().len()];
        content
            .lines
            .iter()
            .for_each(|(_, line)| topics[line.speaker.index()] += usize::from(line.topic.is_some()));
        let names = Topic::ALL.map(Topic::name).join(", ");
        self.each_person(&format!("needs a line on each of these topics: {names}"), |id, _| {
            topics[id.index()] == Topic::ALL.len()
        });
        self.each_person("needs a trade, as the message `character-<its name>-about`", |id, _| {
            content.text.has(&format!("character-{}-about", content.characters.name(id)))
        });
        self.each_person(
            "must live in towns, and have a round whose hours rise from 0 to 23",
            |_, person| {
                person.towns().iter().chain([&person.town]).all(|town| content.places[*town].town)
                    && person.round.is_sorted_by(|a, b| a.0 < b.0)
                    && person.round.iter().all(|(hour, _)| *hour < 24)
            },
        );
        self.each_person(&format!("has more than {} asides", Person::MOST_ASIDES), |_, person| {
            person.asides.len() <= Person::MOST_ASIDES
        });
        self.each_person("likes or hates something that Kai cannot give away", |_, person| {
            [&person.loves, &person.likes, &person.hates]
                .into_iter()
                .flatten()
                .all(|item| content.items[*item].is_gift())
        });
        self.each_person("needs a `voice` that nobody else has, with a pitch from 0.5 to 2", |id, person| {
            person.voice.is_none_or(|voice| {
                within(0.5, 2.0, &[voice.1])
                    && content.people().all(|(other, rival)| other >= id || rival.voice != Some(voice))
            })
        });
        self.each_person(
            "needs a puppet and portraits, or a `look` with one each of head, eyes, nose, mouth, hair and coat, and no slot twice",
            |id, person| match &person.look {
                Some(look) => is_whole(look, content),
                None => content.characters[id].puppet.is_some() && content.characters[id].portraits.is_some(),
            },
        );
        self.each_person("has a face too like that of somebody else", |id, person| {
            let mut earlier = content
                .people()
                .take_while(|(other, _)| *other < id)
                .filter_map(|(_, rival)| rival.look.as_ref());
            person.look.as_ref().is_none_or(|look| {
                earlier.all(|rival| differences(look, rival, content) >= LEAST_DIFFERENCES)
            })
        });
        self.each(
            &content.features,
            "needs one or three pictures in each layer, and a stature of 0.5 to 1.5",
            |_, feature| {
                feature.face.iter().all(|layer| [1, Mood::ALL.len()].contains(&layer.pictures.all().len()))
                    && within(0.5, 1.5, feature.stature.as_slice())
            },
        );
        self.each(&content.quests, "has a giver who is not a person", |_, quest| {
            quest.request.iter().all(|request| content.characters[request.giver].person.is_some())
        });
        self.each(
            &content.objectives,
            "can be `afresh` only if its whole condition is a `Did`",
            |_, objective| !objective.afresh || matches!(objective.done_when, Condition::Did(..)),
        );
        self.each(&content.objectives, "asks to reach a clue that `lies` nowhere", |_, objective| {
            !matches!(objective.done_when, Condition::Reached(clue) if content.clues[clue].lies.is_none())
        });
    }

    fn each_person(&mut self, complaint: &str, holds: impl Fn(Id<Character>, &Person) -> bool) {
        let content = self.content;
        self.each(&content.characters, complaint, |id, character| {
            character.person.as_ref().is_none_or(|person| holds(id, person))
        });
    }
}

fn is_whole(look: &Look, content: &Content) -> bool {
    let mut counts = [0; Facet::Thing as usize + 1];
    look.features.iter().for_each(|feature| counts[content.features[*feature].slot as usize] += 1);
    counts.iter().all(|count| *count <= 1) && !counts[..=Facet::Coat as usize].contains(&0)
}

fn differences(look: &Look, rival: &Look, content: &Content) -> usize {
    let only_in = |own: &Look, other: &Look| {
        let apart = own.features.iter().filter(|feature| !other.features.contains(feature));
        apart
            .filter(|feature| !matches!(content.features[**feature].slot, Facet::Coat | Facet::Thing))
            .count()
    };
    only_in(look, rival).max(only_in(rival, look))
}
