prop-portal = Portal
prop-station = Railway Station
prop-signpost = Signpost
prop-mine_mouth = Mine Entrance
prop-bunker_hatch = Bunker Hatch
prop-catacomb_stairs = Catacomb Stairs
prop-ladder_up = Ladder Up
prop-ladder_down = Ladder Down
prop-bridge_gap = Broken Bridge
prop-bridge_gap-about = Somebody pulled it down to keep the dead on the other bank. They were on both.
prop-enchanting_lot = Chalk Circle
prop-enchanting_lot-about = Room for an enchanting table, by order of a council that asked for it to be downwind.

prop-bed = Bed
prop-strongbox = Strongbox
