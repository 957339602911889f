//! Whether Kai can do what he intends, and with what.

use super::needs::WANTING;
use super::{Doing, FULL, Kai, Needs, Refusal};
use crate::Intent;
use crate::combat::Enemies;
use crate::estate::Estate;
use crate::farming::Field;
use crate::folk::Folk;
use crate::gathering::Clearings;
use crate::land::Land;
use crate::pack::Pack;
use crate::prowess::Prowess;
use crate::restoration::Site;
use crate::siege::Siege;
use kosa_core::bundle;
use kosa_core::space::{Position, Tile};
use zetev_content::{Aptitude, Charm, Chore, Content, Fixture, Purpose, Role};

pub(super) const HEWING_STAMINA: f32 = 3.0;
/// He will not sleep with an enemy closer than this.
const PEACE: f32 = 320.0;

bundle! {
    /// All but Kai and his pack that decides whether he can do something.
    pub(crate) struct Means<'a> {
        pub(super) content: &'a Content,
        pub(super) land: &'a Land,
        field: &'a Field,
        estate: &'a Estate,
        siege: &'a Siege,
        needs: &'a Needs,
        pub(super) folk: &'a Folk,
        enemies: &'a Enemies, prowess: &'a Prowess, clearings: &'a Clearings, }
}

impl Means<'_> {
    pub(super) fn is_home(&self, at: Position) -> bool {
        self.field.area.contains(at.tile())
    }

    /// Of what he has in his hand.
    pub(super) fn haste(&self, pack: &Pack) -> f32 {
        let own =
            pack.tool_in_hand(self.content).map_or(1.0, |tool| match self.content.items[tool.item].role {
                Role::Net { speed, .. } => speed * (1.0 + f32::from(tool.strength(Charm::Speed)) / 100.0),
                _ => tool.speed(),
            });
        own * self.prowess.factor(Aptitude::Haste)
    }

    /// What Kai will be doing once he is there, and the slot that he needs for it.
    pub(super) fn plan(
        &self,
        intent: Intent,
        kai: &Kai,
        pack: &Pack,
    ) -> Result<(Doing, Option<usize>), Refusal> {
        let content = self.content;
        let breath_for = |cost: f32| (self.needs.stamina >= cost).then_some(()).ok_or(Refusal::OutOfBreath);
        match intent {
            Intent::Use(Fixture::Tent) | Intent::Camp | Intent::Nap
                if self.enemies.nearest(kai.position, PEACE).is_some() =>
            {
                Err(Refusal::EnemiesNear)
            }
            Intent::Camp | Intent::Nap if self.needs.is_exposed => Err(Refusal::Exposed),
            Intent::Use(Fixture::Tent) | Intent::Camp | Intent::Nap => Ok((Doing::Sleeping, None)),
            Intent::Recall => kai
                .recall_to(self.siege.phase, self.land, self.field)
                .map(|to| (Doing::Recalling(to), None))
                .ok_or(Refusal::NoWay),
            Intent::Talk(who) if self.folk.place_of(who, &self.land.maps, content).is_none() => {
                Err(Refusal::NothingThere)
            }
            Intent::Visit(at) if self.land.is_known(at) && self.land.sight_at(at).is_none() => {
                Err(Refusal::NothingThere)
            }
            Intent::Visit(at) if self.clearings.site(at).is_some_and(Site::is_under_way) => {
                let slot = pack.choose(content, |role| role == Role::Tool(Chore::Mend));
                let slot =
                    slot.map_err(
                        |refusal| if refusal == Refusal::NoTool { Refusal::NoHammer } else { refusal },
                    )?;
                breath_for(content.balance.stamina_cost[Chore::Mend])
                    .map(|()| (Doing::Hammering(at), Some(slot)))
            }
            Intent::Greet(animal, _) => Ok((Doing::Greeting(animal), None)),
            Intent::Enter(_)
            | Intent::DuckIn
            | Intent::Go(_)
            | Intent::Use(_)
            | Intent::Open(_)
            | Intent::Talk(_)
            | Intent::Visit(_) => Ok((Doing::Nothing, None)),
            Intent::Tend(tile) => {
                let (chore, slot) = plan_chore(tile, self.field, self.estate, pack, content)?;
                breath_for(content.balance.stamina_cost[chore]).map(|()| (Doing::Chore(chore, tile), slot))
            }
            Intent::Gather(at) => {
                let by = self.land.gatherable_at(at, content).ok_or(Refusal::NothingThere)?.1.by;
                let slot =
                    by.map(|hewing| pack.choose(content, |role| role == Role::Hewer(hewing))).transpose()?;
                breath_for(if by.is_some() { HEWING_STAMINA } else { 0.0 })
                    .map(|()| (Doing::Gathering(by, at), slot))
            }
            Intent::Net(at) => {
                Ok((Doing::Netting(at), Some(pack.choose(content, |role| matches!(role, Role::Net { .. }))?)))
            }
            Intent::Cast(at) => {
                let slot = pack.choose(content, |role| role == Role::Rod)?;
                self.land
                    .is_fishable(at.tile())
                    .then_some((Doing::Angling(at), Some(slot)))
                    .ok_or(Refusal::NothingThere)
            }
            Intent::Tame(at) => self
                .folk
                .stray_places()
                .any(|stray| stray == at)
                .then_some((Doing::Taming(at), None))
                .ok_or(Refusal::NothingThere),
            Intent::Strike(goal) => {
                let (slot, weapon) = pack.weapon(content).ok_or(Refusal::NoTool)?;
                if self.needs.mana(self.prowess) < content.moves[weapon.swing].mana.into() {
                    return Err(Refusal::NoMana);
                }
                // Chosen arrows stay chosen.
                let slot = pack.arrow(content).is_none().then_some(slot);
                Ok((Doing::Slashing { is_backhand: !kai.cut_backhand, swing: weapon.swing, goal }, slot))
            }
            Intent::Eat => {
                let is_fed_or_fighting =
                    self.needs.food >= WANTING || self.enemies.nearest(kai.position, PEACE).is_some();
                let is_wounded = self.needs.health < if is_fed_or_fighting { WANTING } else { FULL / 2.0 };
                let in_hand = pack
                    .find(content, Role::is_food)
                    .filter(|(slot, _)| *slot == pack.selected && pack.is_chosen);
                let apt = |role| matches!(role, Role::Food { hunger, health, .. } if if is_wounded { health > hunger } else { hunger > health });
                let (_, food) = (in_hand.or(pack.find(content, apt)).or(pack.find(content, Role::is_food)))
                    .ok_or(Refusal::NoFood)?;
                let is_wanted = self.needs.would_gain_from(&content.items[food.item]);
                let refusal = if self.needs.food < FULL / 2.0 { Refusal::NoFood } else { Refusal::NotHungry };
                // The weapon that he has chosen stays chosen.
                is_wanted.then_some((Doing::Eating(food.item), None)).ok_or(refusal)
            }
        }
    }
}

/// The chore that Kai would do on a tile, and the slot of what he would do it with, unless it is done by hand.
pub fn plan_chore(
    tile: Tile,
    field: &Field,
    estate: &Estate,
    pack: &Pack,
    content: &Content,
) -> Result<(Chore, Option<usize>), Refusal> {
    let chosen =
        pack.in_hand().filter(|_| pack.is_chosen).and_then(|stack| content.items[stack.item].role.chore());
    let (chore, gains) = match (estate.on(tile).map(|row| estate.purpose(row, content)), field.row(tile)) {
        (Some(Purpose::Source { gives, .. }), _) => (
            estate.need(tile, content).ok_or(Refusal::StillGrowing { days: 1 })?,
            std::slice::from_ref(gives),
        ),
        _ if estate.need(tile, content) == Some(Chore::Mend) => (Chore::Mend, &[][..]),
        (_, Some(row)) => {
            let chore = (chosen
                .filter(|chore| field.allows(row, *chore, content))
                .or_else(|| field.need(row, content)))
            .ok_or(Refusal::StillGrowing { days: field.days_left(row, content).unwrap_or(0) })?;
            match field.soil.crop[row].filter(|_| chore == Chore::Harvest).map(|crop| &content.crops[crop]) {
                Some(crop) => (chore, &[crop.produce, crop.seed][..]),
                None => (chore, &[][..]),
            }
        }
        _ => return Err(Refusal::NotTheField),
    };
    if !pack.has_room_for(gains) {
        return Err(Refusal::PackFull);
    }
    match pack.choose(content, |role| role.chore() == Some(chore)) {
        _ if chore == Chore::Tend => Ok((chore, None)),
        Err(_) if chore == Chore::Plant => Err(Refusal::NoSeeds),
        Err(Refusal::NoTool) if chore == Chore::Mend => Err(Refusal::NoHammer),
        slot => slot.map(|slot| (chore, Some(slot))),
    }
}
