crop-lettuce = Lamb's Lettuce
crop-lettuce-about = Ripe in two days, even under snow. Quick money, not much of it.
item-lettuce = { crop-lettuce }
item-lettuce-about = { crop-lettuce-about }
item-lettuce_seeds = Lamb's Lettuce Seeds
item-lettuce_seeds-about = { crop-lettuce-about }

crop-carrot = Carrot
crop-carrot-about = A day quicker than wheat, and nearly as well paid. Goes into jota.
item-carrot = { crop-carrot }
item-carrot-about = { crop-carrot-about }
item-carrot_seeds = Carrot Seeds
item-carrot_seeds-about = { crop-carrot-about }

crop-potato = Potato
crop-potato-about = Bury one, dig up three. The dead approve.
item-potato = { crop-potato }
item-potato-about = { crop-potato-about }
item-potato_seeds = Seed Potatoes
item-potato_seeds-about = { crop-potato-about }

crop-turnip = Turnip
crop-turnip-about = Grows through the winter and takes nothing from the soil.
item-turnip = { crop-turnip }
item-turnip-about = { crop-turnip-about }
item-turnip_seeds = Turnip Seeds
item-turnip_seeds-about = { crop-turnip-about }

crop-buckwheat = Buckwheat
crop-buckwheat-about = Never needs watering. Two make a loaf.
item-buckwheat = { crop-buckwheat }
item-buckwheat-about = { crop-buckwheat-about }
item-buckwheat_seeds = Buckwheat Seeds
item-buckwheat_seeds-about = { crop-buckwheat-about }

crop-beans = Beans
crop-beans-about = Keeps bearing, and every picking mends the soil.
item-beans = { crop-beans }
item-beans-about = { crop-beans-about }
item-beans_seeds = Seed Beans
item-beans_seeds-about = { crop-beans-about }

crop-garlic = Garlic
crop-garlic-about = The horde tramples neither it nor what grows beside it.
item-garlic = { crop-garlic }
item-garlic-about = { crop-garlic-about }
item-garlic_seeds = Garlic Cloves
item-garlic_seeds-about = { crop-garlic-about }

crop-mesojedka = Mesojedka
crop-mesojedka-about = Once grown, it bites any enemy in reach. Mind your fingers.
item-mesojedka = { crop-mesojedka }
item-mesojedka-about = { crop-mesojedka-about }
item-mesojedka_seeds = Mesojedka Seeds
item-mesojedka_seeds-about = { crop-mesojedka-about }

crop-hemp = Hemp
crop-hemp-about = Rope and hose for the larger sprinklers.
item-hemp = { crop-hemp }
item-hemp-about = { crop-hemp-about }
item-hemp_seeds = Hemp Seeds
item-hemp_seeds-about = { crop-hemp-about }

crop-cabbage = Cabbage
crop-cabbage-about = The best money there is in winter.
item-cabbage = { crop-cabbage }
item-cabbage-about = { crop-cabbage-about }
item-cabbage_seeds = Cabbage Seeds
item-cabbage_seeds-about = { crop-cabbage-about }

crop-corn = Corn
crop-corn-about = Pays well, and bleeds the soil white.
item-corn = { crop-corn }
item-corn-about = { crop-corn-about }
item-corn_seeds = Corn Seeds
item-corn_seeds-about = { crop-corn-about }

crop-tomato = Tomato
crop-tomato-about = Sow it once and pick it all summer.
item-tomato = { crop-tomato }
item-tomato-about = { crop-tomato-about }
item-tomato_seeds = Tomato Seeds
item-tomato_seeds-about = { crop-tomato-about }

crop-sunflower = Sunflower
crop-sunflower-about = A summer crop that finds its own water.
item-sunflower = { crop-sunflower }
item-sunflower-about = { crop-sunflower-about }
item-sunflower_seeds = Sunflower Seeds
item-sunflower_seeds-about = { crop-sunflower-about }

crop-poppy = Poppy
crop-poppy-about = The horde wades through it half asleep. Good for potions.
item-poppy = { crop-poppy }
item-poppy-about = { crop-poppy-about }
item-poppy_seeds = Poppy Seeds
item-poppy_seeds-about = { crop-poppy-about }

crop-glowcap = Bioluminescent Fungi
crop-glowcap-about = Grows all year, and gives workers light to see by.
item-glowcap = { crop-glowcap }
item-glowcap-about = { crop-glowcap-about }
item-glowcap_seeds = Glowing Spawn
item-glowcap_seeds-about = { crop-glowcap-about }

crop-strawberry = Strawberry
crop-strawberry-about = Spring's best crop, if it is in the ground early.
item-strawberry = { crop-strawberry }
item-strawberry-about = { crop-strawberry-about }
item-strawberry_seeds = Strawberry Runners
item-strawberry_seeds-about = { crop-strawberry-about }

crop-pumpkin = Pumpkin
crop-pumpkin-about = One slow, fat harvest, for very little work.
item-pumpkin = { crop-pumpkin }
item-pumpkin-about = { crop-pumpkin-about }
item-pumpkin_seeds = Pumpkin Seeds
item-pumpkin_seeds-about = { crop-pumpkin-about }

crop-beet = Blood Beet
crop-beet-about = Ripens at once when an enemy falls beside it.
item-beet = { crop-beet }
item-beet-about = { crop-beet-about }
item-beet_seeds = Blood Beet Seeds
item-beet_seeds-about = { crop-beet-about }

crop-hops = Hops
crop-hops-about = Picked every other day. It takes many hands.
item-hops = { crop-hops }
item-hops-about = { crop-hops-about }
item-hops_seeds = Hop Roots
item-hops_seeds-about = { crop-hops-about }

crop-grapes = Grapes
crop-grapes-about = Slow to start, and then the richest crop of all.
item-grapes = { crop-grapes }
item-grapes-about = { crop-grapes-about }
item-grapes_seeds = Vine Cuttings
item-grapes_seeds-about = { crop-grapes-about }
