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

objective-reap = Harvest the ripe wheat
objective-hoe = Hoe the weedy ground
objective-sow = Sow wheat in the tilled soil
objective-water = Water the crops
objective-order = Give your zombie an order
objective-load = Load wheat onto the cart
objective-sleep = Sleep in the tent
objective-harvest = Bring in the harvest
objective-bake = Bake bread at the campfire
objective-earn = Earn coins from the cart
objective-prosper = Make the valley pay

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
