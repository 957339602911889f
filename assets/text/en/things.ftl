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
enemy-basic_zombie-about = Slow, and sometimes still worth taming. Raises its claws before it strikes.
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

clue-locket = Mother's Locket
clue-locket-about = Our seventh birthday, on the Dragon Bridge. Mum had one locket and two children.
enemy-runner_zombie = Runner Zombie
enemy-runner_zombie-about = Reaches the wall first, and is dead first.
enemy-bloated_zombie = Bloated Zombie
enemy-bloated_zombie-about = Bursts against walls and guards. Shoot it early.
enemy-dreadlocks_zombie = Dreadlocks Zombie
enemy-dreadlocks_zombie-about = Throws bile over the wall.
enemy-zombie_horde = Zombie Horde
enemy-zombie_horde-about = Three in one wire. Cut it down, and two crawl out.
enemy-crawler = Crawler
enemy-crawler-about = Gets under fences and gates. Only stone stops it.
enemy-screamer = Screamer
enemy-screamer-about = Her scream drives the others on.

item-fertiliser = Fertiliser
item-fertiliser-about = Adds 10 to a tile's soil. Better soil gives finer harvests.

structure-path = Path
structure-path-about = Workers are much quicker on it.
structure-lamp = Lamp
structure-lamp-about = Workers are slow in the dark. This lights four tiles around.
structure-chest = Chest
structure-chest-about = Workers use the nearest, so put one by every field.
structure-grave = Grave
structure-grave-about = One worker rests twice as fast in it, and does not decay.
structure-crypt = Crypt
structure-crypt-about = A grave for twenty-five.
structure-fence = Fence
structure-fence-about = Holds the horde up for a moment.
structure-wall = Wall
structure-wall-about = Holds for a long time. Bows shoot over it.
structure-gate = Gate
structure-gate-about = Opens for you and your workers, and for nobody else.
structure-sprinkler_small = Sprinkler 3×3
structure-sprinkler_small-about = A bucket with holes, put to use.
structure-sprinkler_medium = Sprinkler 5×5
structure-sprinkler_medium-about = Copper from somebody's still.
structure-sprinkler_large = Sprinkler 7×7
structure-sprinkler_large-about = A klopotec that has learned to pump.
structure-water_tower = Water Tower
structure-water_tower-about = Waters the whole farm, every day.
structure-tree = Spruce
structure-tree-about = Eight loads of wood, and back by dawn. Nothing grows as it used to.
structure-rock = Quarry Face
structure-rock-about = Twenty loads of stone a day.
