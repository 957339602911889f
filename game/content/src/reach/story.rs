//! How far the story can be got: who can be met, and which quests can be started and then finished.

use super::{Reach, add};
use crate::*;

impl Reach {
    /// Whether it can be brought about with what has been reached so far. A tally of plain work always can.
    fn can(&self, condition: &Condition, content: &Content) -> bool {
        match *condition {
            Condition::Has(item, _) | Condition::Did(Deed::Buy(item), _) => self.items.contains(&item),
            Condition::Did(Deed::Make(item) | Deed::Begin(item), _) => {
                content.recipes.iter().any(|(_, recipe)| recipe.output.item == item && self.can_make(recipe))
            }
            Condition::Did(Deed::Build(kind), _) => self.structures.contains(&kind),
            Condition::Did(Deed::Slay(enemy), _) => self.enemies.contains(&enemy),
            Condition::Did(Deed::Read(prop), _) => {
                matches!(content.props[prop].offers, Some(Offer::Note)) && self.props.contains(&prop)
            }
            Condition::Saw(scene) => self.scenes.contains(&scene),
            Condition::Done(quest) => self.quests.contains(&quest),
            Condition::Clues(count) => self.clues.len() >= count as usize,
            Condition::Found(clue) => self.clues.contains(&clue),
            Condition::Told(who, _) | Condition::Hearts(who, _) | Condition::Hired(who) => {
                self.characters.contains(&who)
            }
            Condition::Rebuilt(place, prop) => self.can_rebuild(place, prop, content),
            Condition::Deep(plane, depth) => depth <= content.planes[plane].levels(),
            Condition::All(ref all) => all.iter().all(|part| self.can(part, content)),
            Condition::Any(ref any) => any.iter().any(|part| self.can(part, content)),
            _ => true,
        }
    }

    fn can_rebuild(&self, place: Id<Place>, prop: Id<Prop>, content: &Content) -> bool {
        let Some(Offer::Ruin { materials, phases, .. }) = &content.props[prop].offers else { return false };
        self.ruins.contains(&(place, prop))
            && phases.iter().flatten().chain([materials]).all(|stacks| self.has_all(stacks))
    }

    /// Adds the people, omens and quests that what has been reached so far leads to.
    pub(super) fn unfold(&mut self, content: &Content) {
        for (id, person) in content.people() {
            if person.returns.is_none_or(|(ruin, _)| self.can_rebuild(person.town, ruin, content)) {
                self.character(id, content);
                add(&mut self.items, person.keepsake.0);
            }
        }
        for (_, omen) in content.omens.iter() {
            if self.can(&omen.when, content) {
                self.scene(omen.scene, content);
            }
        }
        for (id, quest) in content.quests.iter() {
            let request = quest.request.as_ref().filter(|request| {
                self.characters.contains(&request.giver)
                    && request.needs.iter().all(|needs| self.can(needs, content))
            });
            request.iter().for_each(|request| self.scene(request.offer, content));
            if request.is_some()
                || self.started.contains(&id)
                || quest.opens.iter().any(|opens| self.can(opens, content))
            {
                self.pursue(id, content);
            }
        }
    }

    fn pursue(&mut self, id: Id<Quest>, content: &Content) {
        let quest = &content.quests[id];
        for objective in quest.steps.all().iter().map(|step| &content.objectives[*step]) {
            objective.on_start.iter().for_each(|effect| self.effect(*effect, content));
            if !self.can(&objective.done_when, content) {
                return;
            }
            if let Condition::Told(_, scene) = objective.done_when {
                self.scene(scene, content);
            }
        }
        add(&mut self.quests, id);
        quest.request.iter().for_each(|request| self.scene(request.thanks, content));
        quest.reward.iter().for_each(|effect| self.effect(*effect, content));
    }

    pub(super) fn character(&mut self, id: Id<Character>, content: &Content) {
        if add(&mut self.characters, id) {
            content.characters[id].greeting.into_iter().for_each(|scene| self.scene(scene, content));
        }
    }

    pub(super) fn scene(&mut self, id: Id<Scene>, content: &Content) {
        if !add(&mut self.scenes, id) {
            return;
        }
        for beat in &content.scenes[id].0 {
            match beat {
                Beat::Ask(_, _, answers) => {
                    answers.all().iter().for_each(|(_, scene)| self.scene(*scene, content))
                }
                Beat::When(_, scene) | Beat::Goto(scene) => self.scene(*scene, content),
                Beat::Do(effect) => self.effect(*effect, content),
                Beat::Shop(shop) => self.shop(*shop, content),
                Beat::Chat(who) => {
                    let person = content.characters[*who].person.iter();
                    person.filter_map(|person| person.counters).for_each(|scene| self.scene(scene, content))
                }
                Beat::Smithy => self.has_smith = true,
                Beat::Credits(ending) => {
                    self.endings.extend(Some(*ending).filter(|ending| !self.endings.contains(ending)))
                }
                _ => {}
            }
        }
    }

    pub(super) fn effect(&mut self, effect: Effect, content: &Content) {
        match effect {
            Effect::Give(item, _) => _ = add(&mut self.items, item),
            Effect::Recruit(kin, _) => {
                add(&mut self.kins, kin);
                content.kins[kin].brings.iter().for_each(|stack| _ = add(&mut self.items, stack.item));
            }
            Effect::Find(clue) => _ = add(&mut self.clues, clue),
            Effect::Play(scene) => self.scene(scene, content),
            Effect::Appear(character) | Effect::Summon(character, _) => self.character(character, content),
            Effect::Spawn(enemy, ..) => self.enemy(enemy, content),
            Effect::Join(companion) => {
                let finds = content.characters[companion].finds.iter().flat_map(Variants::all);
                finds.for_each(|item| _ = add(&mut self.items, *item));
            }
            Effect::Start(quest) => _ = add(&mut self.started, quest),
            _ => {}
        }
    }
}
