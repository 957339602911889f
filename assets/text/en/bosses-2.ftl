place-arena_mutant_king = The Last Petrol Station
place-arena_mutant_king-about = Open all hours. Something has widened the door.

## The Troll King
enemy-troll_king = Troll King
enemy-troll_king-about =
    Gronk's cousin. He carried Ana off for a doctor's promise and a church bell. His knees have never forgiven the bell.
enemy-troll_king-title = Breaker of Walls
enemy-troll_king-tactic = Set your zombies' blades on his legs, and strike his head when he kneels.
enemy-troll_king-gear = Bring the Ice Titan's hammer, your best armour and five healing potions.
place-arena_troll_king = The Quarry Throne
place-arena_troll_king-about = The viaduct stood for two centuries. Then he needed a chair.

## The Fire Dragon
enemy-fire_dragon = Fire Dragon
enemy-fire_dragon-about =
    She sat on a Ljubljana bridge from 1901, being photographed. When the city burned, she was warm for the first time.
enemy-fire_dragon-title = She Who Left the Bridge
enemy-fire_dragon-tactic = She hunts your zombies first, so post them apart as decoys and strike her back.
enemy-fire_dragon-gear = Bring orichalcum armour, frost, many potions, and a sun cloak and ember boots from Velenje.
place-arena_fire_dragon = The Dragon's Roost
place-arena_fire_dragon-about = She brought the plinths and the street lamps with her. Anyone can be homesick.

## King Slime
enemy-king_slime = King Slime
enemy-king_slime-about =
    All that ever went down the drain, united under one crown. The driver of the Fičo still has right of way.
enemy-king_slime-title = His Viscous Majesty
enemy-king_slime-tactic = He heals by swallowing zombies, so keep yours well away from him.
enemy-king_slime-gear = Bring a silver sabre or better, and four healing potions.
place-arena_king_slime = The Flooded Cistern
place-arena_king_slime-about = Somebody walled it up from the outside, and did not stop to point the bricks.
quest-slay_king_slime = Not Drinking Water
quest-slay_king_slime-about = Something behind the petrol station gurgles, and expects to be bowed to.
objective-slay_king_slime = Defeat King Slime in the cistern

## Viktor Krnić
enemy-viktor = Dr Viktor Krnić
enemy-viktor-about =
    An army surgeon who counts the end of the world as a side effect. What runs in the pink tubes is Ana's.
enemy-viktor-title = The Doctor Will See You Now
enemy-viktor-tactic = Leave a zombie on each of the three floor plates to bring down his field.
enemy-viktor-gear = Bring your best weapon, six healing potions and three zombies.
place-arena_viktor = The Operating Theatre
place-arena_viktor-about = The only clean floor left in the world. It slopes towards a drain.
