item-hoe = Hoe
item-hoe-about = Breaks fallow ground. Older than the end of the world.
item-watering_can = Watering Can
item-watering_can-about = Crops grow only on the days they are watered.
item-scythe = Scythe
item-scythe-about = Cuts ripe wheat. The stain came with it.
item-wheat_seeds = Wheat Seeds
item-wheat_seeds-about = Ripe after four watered days. Every harvest gives some back.
item-wheat = Wheat
item-wheat-about = Sell it from the cart, or bake three into bread.
item-bread = Bread
item-bread-about = Ash on the crust, but it fills you up.

crop-wheat = Wheat
crop-wheat-about = Grows from spring to autumn.

coins = { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
season-spring = Spring
season-summer = Summer
season-autumn = Autumn
season-winter = Winter

fixture-tent = Tent
fixture-cart = Cart
fixture-campfire = Campfire
worker-zombie = Worker Zombie
fixture-workbench = Workbench
fixture-chest = Chest

item-axe = Axe
item-axe-about = Fells trees. Ivan wants it kept dry.
item-pickaxe = Pickaxe
item-pickaxe-about = Breaks rocks, and finds the iron in them.
item-wooden_sword = Wooden Sword
item-wooden_sword-about = Once a fence. Still keeps things out.
item-bone_club = Bone Club
item-bone_club-about = The previous owner had no further use for the bones.
item-iron_sword = Iron Sword
item-iron_sword-about = Ivan has nothing to say about this one. That is praise.
item-cooked_meat = Cooked Meat
item-cooked_meat-about = Best not to ask whose.
item-broth = Bone Broth
item-broth-about = Sunday lunch, as near as it gets now.
item-mushroom = Mushroom
item-mushroom-about = Grows in the woods. Probably the good kind.
item-healing_potion = Healing Potion
item-healing_potion-about = Neža's recipe: arnica, honey and mostly brandy.
item-wood = Wood
item-wood-about = Chopped from trees. Feeds fires and forges.
item-stone = Stone
item-stone-about = Mined from rocks. The one thing there is no shortage of.
item-iron_ore = Iron Ore
item-iron_ore-about = From rocks with rusty veins. Ivan buys it.
item-meat = Raw Meat
item-meat-about = Roast it at a campfire.
item-bone = Bone
item-bone-about = Good for broth or a club. Susi has other ideas.
item-pelt = Wolf Pelt
item-pelt-about = Metka pays well for these, fleas included.
item-rotten_flesh = Rotten Flesh
item-rotten_flesh-about = Neža studies it. Nobody else wants to.
item-mothers_locket = Mother's Locket
item-mothers_locket-about = Ana's picture is inside. It is still warm.

enemy-basic_zombie = Basic Zombie
enemy-basic_zombie-about = Too far gone to tame. Raises its claws before it strikes.
enemy-wolf = Wolf
enemy-wolf-about = Crouches, then leaps in a straight line.

shop-trader = Metka's Stall
shop-ivan = Ivan's Forge
shop-healer = Neža's Remedies

character-narrator = Narrator
character-kai = Kai
character-ana = Ana
character-susi = Susi
character-trader = Metka the Trader
character-ivan = Ivan the Blacksmith
character-healer = Neža the Healer
character-traveler = Mysterious Traveler

place-farm = Dolina Smrti
place-farm-about = A tent, a grave and sixty-four squares of hope.
place-pepelngrad = Pepelngrad
place-pepelngrad-about = It had another name before the fire.
place-square = The Square
place-west_gate = The West Gate
place-bridge = The Broken Bridge
place-bridge-about = The road south ends here.
place-ljubljana = Ljubljana
place-ljubljana-about = The capital, far beyond the river. They took Ana that way.

clue-locket = Mother's Locket
clue-locket-about = Our seventh birthday, on the Dragon Bridge. Mum had one locket and two children.
