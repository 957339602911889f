//! What each of the story's objectives takes, and how the bot meets it.

use super::Campaign;
use super::armoury::Work;
use super::provisions::{MEAL, REMEDY};
use crate::Stuck;
use kosa_core::events::Events;
use kosa_core::space::Position;
use zetev_content::{
    Beat, Chore, Coins, Condition, Cost, Deed, Marker, Offer, Role, Scene, Shape, Speeds, Stack,
};
use zetev_rules::attention::Attention;
use zetev_rules::land::Land;
use zetev_rules::player::PlayerEvent;
use zetev_rules::prowess::Prowess;
use zetev_rules::story::{Errand, Journal};
use zetev_rules::{Command, Deal, Intent};

/// It takes on a boss this many levels early, with a remedy for each so many of the boss's health, within bounds.
const BOLDNESS: u32 = 6;
const REMEDIES: (f32, u32, u32) = (500.0, 10, 80);
/// For a boss of this level it forges what it can first.
const FORMIDABLE: u32 = 25;
const MEALS: u32 = 6;
const MOST_BLOWS: u32 = 400;

/// Something to do away from home.
pub(super) struct Outing {
    pub(super) at: Position,
    pub(super) cost: Cost,
    task: Task,
}

enum Task {
    Buy,
    Forge(Vec<Work>),
    /// Does what the marker says until the errand moves on.
    Follow(Errand, Marker),
}

impl Outing {
    pub(super) fn is_forging(&self) -> bool {
        matches!(self.task, Task::Forge(_))
    }
}

impl Campaign<'_, '_> {
    /// The purchase of a mount of a kind that it lacks.
    pub(super) fn purchase(&self, speed: fn(Speeds) -> f32) -> Option<Outing> {
        let (at, cost) = self.best_mount(speed).filter(|_| self.mount_for(speed).is_none())?;
        Some(Outing { at, cost, task: Task::Buy })
    }

    /// `None` if the estate will see to it, or Kai is not ready.
    pub(super) fn outing(&self, errand: Errand) -> Option<Outing> {
        let (content, land) = (&self.content, self.bot.world.read::<Land>());
        let (objective, marker) = (&content.objectives[errand.objective], errand.marker(content)?);
        let at = self.bot.world.with_guide(|guide| guide.goal(marker))?.at;
        let mut cost = Cost { coins: Coins(0), materials: self.gear_for(at) };
        match (&objective.done_when, marker) {
            (Condition::Did(Deed::Slay(enemy), _), _) => {
                let enemy = &content.enemies[*enemy];
                let level = enemy.boss.as_ref()?.level;
                (self.bot.world.read::<Prowess>().level() + BOLDNESS >= level).then_some(())?;
                if let Some((cost, works)) = self.forging().filter(|_| level >= FORMIDABLE) {
                    return Some(Outing { at: self.home(), cost, task: Task::Forge(works) });
                }
                let meal = self.on_sale(|item| matches!(item.role, Role::Food { hunger: MEAL.., .. }));
                cost.materials.extend(meal.map(|meal| Stack::of(meal, MEALS)));
                let remedy = self.on_sale(|item| matches!(item.role, Role::Food { health: REMEDY.., .. }))?;
                cost.materials
                    .push(Stack::of(remedy, ((enemy.hp / REMEDIES.0) as u32).clamp(REMEDIES.1, REMEDIES.2)));
                cost.materials
                    .extend(self.on_sale(|item| item.role.is_weapon()).map(|blade| Stack::of(blade, 1)));
            }
            (Condition::Did(Deed::Heave, _), _) => {}
            (Condition::Did(..), _) => return None,
            (Condition::Rebuilt(_, prop), _) => {
                let Some(Offer::Ruin { coins, materials, opens, .. }) = &content.props[*prop].offers else {
                    return None;
                };
                let hammer = self.on_sale(|item| item.role == Role::Tool(Chore::Mend)).filter(|_| !opens);
                cost.coins = *coins;
                cost.materials
                    .extend(materials.iter().copied().chain(hammer.map(|hammer| Stack::of(hammer, 1))));
            }
            (Condition::Saw(wanted), Marker::Character(who)) => {
                let greeting = &content.scenes[content.characters[who].greeting?];
                cost.materials.extend(price_of(greeting, *wanted));
            }
            _ if land.geography.shape(at.chunk().realm) == Shape::Seabed
                && let Some(boat) = self.purchase(|speeds| speeds.seabed) =>
            {
                return Some(boat);
            }
            _ => {}
        }
        Some(Outing { at, cost, task: Task::Follow(errand, marker) })
    }

    pub(super) fn go_on(&mut self, Outing { at, cost, task }: Outing) -> Result<(), Stuck> {
        self.obtain(&cost.materials)?;
        self.travel(at)?;
        let (errand, marker) = match task {
            Task::Buy => return self.bot.try_to(Intent::Visit(at)).and_then(|_| self.pay()).map(drop),
            Task::Forge(works) => return self.carry_out(&works),
            Task::Follow(errand, marker) => (errand, marker),
        };
        let deaths = self.bot.world.read::<Prowess>().deaths;
        for _ in 0..MOST_BLOWS {
            self.fight()?;
            self.settle()?;
            let is_open = self
                .bot
                .world
                .read::<Journal>()
                .errands
                .iter()
                .any(|other| other.objective == errand.objective);
            let goal = self.bot.world.with_guide(|guide| guide.goal(marker));
            let Some(goal) = goal.filter(|_| is_open && self.bot.world.read::<Prowess>().deaths == deaths)
            else {
                return Ok(());
            };
            self.travel(goal.at)?;
            let intent = match self.content.objectives[errand.objective].done_when {
                Condition::Did(Deed::Heave, _) => self.obstacle().map(Intent::Visit),
                _ => goal.intent,
            };
            if let Some(intent) = intent.filter(|_| !self.is_duelling()) {
                self.bot.try_to(intent)?;
            }
            // The workers may have used up what it counted on.
            if !self.pay()? {
                return Ok(());
            }
            self.bot.rest(1);
            // Asking twice gets the same answer.
            if matches!(intent, Some(Intent::Talk(_))) {
                return Ok(());
            }
        }
        Err(Stuck(format!(
            "it could not meet the objective `{}`",
            self.content.objectives.name(errand.objective)
        )))
    }

    fn obstacle(&self) -> Option<Position> {
        let land = self.bot.world.read::<Land>();
        let all = land.maps.offering(&self.content, |offer| matches!(offer, Offer::Obstacle(..)));
        all.map(|placed| placed.at).min_by_key(|at| self.tiles_to(*at))
    }

    /// For the sight that is open, if one is. Returns whether he could.
    fn pay(&mut self) -> Result<bool, Stuck> {
        let is_open = matches!(*self.bot.world.read::<Attention>(), Attention::Sight(_));
        if is_open {
            self.bot.step(&[Command::Deal(Deal::Pay)]);
        }
        let is_refused =
            self.bot.world.read::<Events<PlayerEvent>>().this_step().any(|event| event.refusal().is_some());
        self.settle().map(|()| !(is_open && is_refused))
    }
}

/// What Kai must have for a greeting to lead to a scene.
fn price_of(greeting: &Scene, wanted: zetev_content::Id<Scene>) -> Vec<Stack> {
    let conditions = greeting.0.iter().filter_map(|beat| match beat {
        Beat::When(Condition::All(all), scene) if *scene == wanted => Some(all),
        _ => None,
    });
    conditions
        .flatten()
        .filter_map(|part| {
            if let Condition::Has(item, count) = part { Some(Stack::of(*item, *count)) } else { None }
        })
        .collect()
}
