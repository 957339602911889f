//! Where each item comes from and what it is good for, and the proof that no trade makes money out of nothing.

use crate::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Recipe(Id<Recipe>),
    Crop(Id<Crop>),
    /// The cart brings its seed.
    Cart,
    Structure(Id<Structure>),
    Beast(Id<Beast>),
    Biome(Id<Biome>),
    Enemy(Id<Enemy>),
    Shop(Id<Shop>),
    /// The smith makes it of this.
    Upgrade(Id<Item>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Use {
    /// It is eaten, worn, sown, wielded or the like.
    Itself,
    Recipe(Id<Recipe>),
    /// As a material, or as fuel.
    Structure(Id<Structure>),
    Beast(Id<Beast>),
    Transport(Id<Transport>),
    Enchantment(Charm),
    Smithing,
    Restoration,
    /// A scene takes it.
    Story,
}

fn lists(stacks: &[Stack], item: Id<Item>) -> bool {
    stacks.iter().any(|stack| stack.item == item)
}

fn chosen<T, U>(
    catalog: &Catalog<T>,
    name: fn(Id<T>) -> U,
    is_it: impl Fn(&T) -> bool,
) -> impl Iterator<Item = U> {
    catalog.iter().filter(move |(_, entry)| is_it(entry)).map(move |(id, _)| name(id))
}

impl Husbandry {
    pub fn yields(&self) -> impl Iterator<Item = Id<Item>> {
        self.gives.iter().map(|(item, ..)| *item).chain(self.meat.map(|(item, _)| item))
    }
}

impl Content {
    /// Those that a player can go back to.
    pub fn sources(&self, item: Id<Item>) -> Vec<Source> {
        let yields = |prop: Id<Prop>| {
            self.props[prop].gather.iter().flat_map(|gather| gather.gives.all()).any(|gift| gift.0 == item)
        };
        let habitats =
            [Collection::Bugs, Collection::Fish].into_iter().flat_map(|collection| self.species(collection));
        let haunts = habitats.filter(|(other, ..)| *other == item).flat_map(|(.., habitat)| &habitat.biomes);
        chosen(&self.recipes, Source::Recipe, |recipe| recipe.output.item == item)
            .chain(chosen(&self.crops, Source::Crop, |crop| crop.produce == item))
            .chain(chosen(&self.crops, |_| Source::Cart, |crop| crop.seed == item))
            .chain(chosen(&self.items, Source::Upgrade, |tool| tool.next == Some(item)))
            .chain(chosen(
                &self.structures,
                Source::Structure,
                |structure| matches!(structure.purpose, Purpose::Source { gives, .. } if gives == item),
            ))
            .chain(chosen(&self.beasts, Source::Beast, |beast| {
                beast.sheds == Some(item)
                    || beast.kept.iter().flat_map(Husbandry::yields).any(|other| other == item)
            }))
            .chain(chosen(&self.biomes, Source::Biome, |biome| {
                biome.scatters().any(|scatter| yields(scatter.prop))
            }))
            .chain(haunts.map(|biome| Source::Biome(*biome)))
            .chain(chosen(&self.enemies, Source::Enemy, |enemy| {
                enemy.loot.iter().any(|(other, _)| *other == item)
            }))
            .chain(chosen(&self.shops, Source::Shop, |shop| {
                shop.sells.iter().any(|(other, _)| *other == item)
            }))
            .collect()
    }

    /// Being worth coins is a use only for produce, which is there to be sold.
    pub fn uses(&self, item: Id<Item>) -> Vec<Use> {
        let Item { role, worn, .. } = &self.items[item];
        let is_burnt = |purpose: &Purpose| matches!(purpose, Purpose::Station { fuel: Some((fuel, _)) } if *fuel == item);
        let is_eaten = |kept: &Husbandry| {
            kept.feed == item
                || item == self.estate.treat
                || kept.becomes.iter().any(|(other, _)| *other == item)
        };
        let is_smithed =
            |grade: &Grade| lists(&grade.upgrade.materials, item) || lists(grade.mending.as_slice(), item);
        let restores = |offer: &Offer| matches!(offer, Offer::Ruin { materials, phases, .. } if phases.iter().flatten().chain([materials]).any(|stacks| lists(stacks, item)));
        let takes = |beat: &Beat| matches!(beat, Beat::Do(Effect::Take(other, _)) if *other == item);
        let plain = [
            (Use::Itself, *role != Role::Material || worn.is_some()),
            (Use::Smithing, self.smithing.tiers.iter().any(is_smithed)),
            (Use::Restoration, self.props.iter().any(|(_, prop)| prop.offers.iter().any(restores))),
            (Use::Story, self.scenes.iter().any(|(_, scene)| scene.0.iter().any(takes))),
        ];
        chosen(&self.recipes, Use::Recipe, |recipe| lists(recipe.inputs.all(), item))
            .chain(chosen(&self.structures, Use::Structure, |structure| {
                lists(&structure.materials, item) || is_burnt(&structure.purpose)
            }))
            .chain(chosen(&self.beasts, Use::Beast, |beast| beast.kept.iter().any(is_eaten)))
            .chain(chosen(&self.transports, Use::Transport, |transport| {
                transport.cost().is_some_and(|cost| lists(&cost.materials, item))
            }))
            .chain(
                Charm::ALL
                    .into_iter()
                    .filter(|charm| self.smithing.enchantment(*charm).reagent == item)
                    .map(Use::Enchantment),
            )
            .chain(plain.into_iter().filter(|(_, holds)| *holds).map(|(plain, _)| plain))
            .collect()
    }

    /// The items that a shop or the mint pays more for than it costs to buy them, or to buy all that they are made
    /// of. All other ways to coins take a night or a journey.
    pub fn windfalls(&self) -> Vec<Id<Item>> {
        let mut costs = vec![f32::INFINITY; self.items.iter().len()];
        let seeds = self.crops.iter().map(|(_, crop)| (crop.seed, crop.seed_price));
        for (item, price) in self.shops.iter().flat_map(|(_, shop)| shop.sells.iter().copied()).chain(seeds) {
            costs[item.index()] = costs[item.index()].min(price.0 as f32);
        }
        // A chain is no longer than there are recipes. A loop that makes more than it takes drives its cost down.
        for _ in self.recipes.iter() {
            for (_, Recipe { inputs, output, .. }) in self.recipes.iter() {
                let cost: f32 =
                    inputs.all().iter().map(|input| costs[input.item.index()] * input.quantity as f32).sum();
                costs[output.item.index()] = costs[output.item.index()].min(cost / output.quantity as f32);
            }
        }
        let pays = |id: Id<Item>| {
            let offers = self.shops.iter().flat_map(|(_, shop)| &shop.buys).filter(|(other, _)| *other == id);
            offers.map(|(_, price)| price.0).fold(u32::from(self.items[id].role == Role::Money), u32::max)
        };
        self.items.iter().map(|(id, _)| id).filter(|id| pays(*id) as f32 > costs[id.index()]).collect()
    }
}
