## Melee weapons

item-legendary_sword = Legendary Sword
item-legendary_sword-about = Every cut throws a golden wave. King Matjaž will want it back when he wakes.
item-pitchfork = Pitchfork
item-pitchfork-about = A lunging thrust with a long reach. Local politics since 1515.
item-skinning_knife = Skinning Knife
item-skinning_knife-about = Very quick stabs, from close enough to smell them.
item-flail = Threshing Flail
item-flail-about = Sweeps nearly all round you and knocks the chaff a long way.
item-silver_sabre = Silver Sabre
item-silver_sabre-about = Dashes you through the enemy, silver first. Until now it had only seen parades.
item-frost_hammer = Frost Hammer
item-frost_hammer-about = A slam that spreads a ring of ice. Do not lick it.
item-legendary_club = Legendary Club
item-legendary_club-about = Sends a row of rock spikes through the ground. Trolls call this a conversation.

## Ranged weapons

item-wooden_bow = Wooden Bow
item-wooden_bow-about = Hazel and string. Shoots one arrow at a time, from where nothing can bite you.
item-crystal_bow = Crystal Bow
item-crystal_bow-about = Its arrows pierce one enemy and go on to the next. Encourage them to queue.
item-dragon_bow = Dragon Bow
item-dragon_bow-about = Looses three arrows in a fan. Aiming becomes a matter of opinion.
item-alpha_bow = Alpha Bow
item-alpha_bow-about = Five rainbow arrows that seek their own targets. There is no gold at the other end.
item-crossbow = Crossbow
item-crossbow-about = Slow to wind. The heavy bolt knocks back whatever used that time to get close.
item-sling = Sling
item-sling-about = Quick pebbles that stun. Confiscated in year four and never given back.
item-throwing_sickle = Throwing Sickle
item-throwing_sickle-about = Throw it and it comes back, which is more than the neighbours did.

## Magic weapons

item-necromancer_staff = Necromancer's Staff
item-necromancer_staff-about = Spends mana on seeking skulls that heal you. Lets you keep 50 more workers.
item-nature_staff = Nature Staff
item-nature_staff-about = Spends mana to drive up a row of roots. Do not leave it standing in wet soil.
item-ember_wand = Ember Wand
item-ember_wand-about = Turns mana into a cone of flame. Keep it away from the hayrack.
item-storm_rod = Storm Rod
item-storm_rod-about = Spends mana to call lightning on a spot, and it jumps from there. The church was not using it.
item-censer = Censer
item-censer-about = Burns mana and leaves a holy cloud that lingers. The dead never could sit through Mass.

## Arrows

item-fire_arrow = Fire Arrow
item-fire_arrow-about = Sets the target alight. Choose it on the hotbar, with a bow in your pack.
item-ice_arrow = Ice Arrow
item-ice_arrow-about = Chills whatever was in a hurry. Choose it on the hotbar, with a bow in your pack.
item-lightning_arrow = Lightning Arrow
item-lightning_arrow-about = The last working power supply. Choose it on the hotbar, with a bow in your pack.
item-bomb_arrow = Bomb Arrow
item-bomb_arrow-about = Explodes, so near enough will do. Choose it on the hotbar, with a bow in your pack.
item-poison_arrow = Poison Arrow
item-poison_arrow-about = The poison works while you run. Choose it on the hotbar, with a bow in your pack.
item-holy_arrow = Holy Arrow
item-holy_arrow-about = Last rites for the dead, at a distance. Choose it on the hotbar, with a bow in your pack.
item-silver_arrow = Silver Arrow
item-silver_arrow-about = Grandmother's spoon, for werewolves. Choose it on the hotbar, with a bow in your pack.

## What bosses drop

item-mutant_crown = Mutant Crown
item-mutant_crown-about = Rebar and used syringes, worn on the head. Put it on slowly.
item-zombie_heart = Zombie Heart
item-zombie_heart-about = It still beats, and the dead keep step. Lets you keep 50 more workers.
item-ancient_wood = Ancient Wood
item-ancient_wood-about = Nine hundred rings of village gossip. Too good for the stove: make something of it.
item-troll_heart = Troll Heart
item-troll_heart-about = Mostly stone, and hardly used. Keep it for the forge.
item-ice_core = Ice Core
item-ice_core-about = The last of the Triglav glacier. Not even a forge will melt it, so take it to one.
item-dragon_heart = Dragon Heart
item-dragon_heart-about = Has not cooled and does not intend to. A smith could make use of that.
item-dragon_scale_armour = Dragon Scale Armour
item-dragon_scale_armour-about = Wear it against blows and radiation. It used to be a listed monument.
item-viktors_key = Viktor's Key
item-viktors_key-about = Opens Ana's cell. It weighs almost nothing.

## Loot

item-ectoplasm = Ectoplasm
item-ectoplasm-about = What is left of what was left of someone. Good for crafting.
item-fang = Fang
item-fang-about = Better in your pack than in your leg. Good for crafting.
item-venom = Venom
item-venom-about = Goes on arrowheads. Do not shelve it next to the brandy.
item-slime_gel = Slime Gel
item-slime_gel-about = Sticks anything to anything, starting with your fingers. Good for crafting.
