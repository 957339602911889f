enemy-mutant_king = Mutant King
enemy-mutant_king-about = Eleven people queued for the last petrol in the country. They are still together, and
    they have agreed on a leader.
enemy-mutant_king-title = First in the Queue
enemy-mutant_king-tactic = Keep a zombie between you and him: his charge stops dead on it and dazes him.
enemy-mutant_king-gear = Bring an iron sword from Ivan, some armour and three healing potions.

enemy-horde_leader = Horde Leader
enemy-horde_leader-about = He dug graves at Žale for forty years. When the bishop came his way, he kept the hat and
    took over the flock.
enemy-horde_leader-title = Shepherd of the Unburied
enemy-horde_leader-tactic = Let archers clear his minions from afar: they shield him, and your fallen join them.
enemy-horde_leader-gear = Bring a silver sabre from your own smithy, a cuirass and four healing potions.
place-arena_horde_leader = The Plague Pit
place-arena_horde_leader-about = Where they put the dead once the graves ran out. Someone has sorted them by size.

enemy-ancient_tree = Ancient Tree
enemy-ancient_tree-about = For six hundred years the village tied its wishes to this linden. The last was that
    nobody should ever have to leave.
enemy-ancient_tree-title = The Linden That Listened
enemy-ancient_tree-tactic = Cut the heart roots that heal it. Zombies with blades strike at the one nearest you.
enemy-ancient_tree-gear = Bring armour from head to foot, and five healing potions.
place-arena_ancient_tree = The Village Green
place-arena_ancient_tree-about = A stone seat for every farm. The council is still in session.

enemy-ice_titan = Ice Titan
enemy-ice_titan-about = Triglav's glacier shrank for two centuries while people came to measure it. It has grown
    back, and it remembers them.
enemy-ice_titan-title = The Mountain That Stood Up
enemy-ice_titan-tactic = Bring archers: arrows crack his shell, and his blizzard fells all who come close.
enemy-ice_titan-gear = Bring a good bow, five healing potions, and a fur coat from Kranjska Gora.
place-arena_ice_titan = The Last Glacier
place-arena_ice_titan-about = The ice is very clear here. It is better not to look down.
