biome-coast = Coastal Regions
biome-coast-about = Forty-six kilometres of sea, and at last there is room for a towel.
find-smugglers_boat = The Smuggler's Boat
prop-coast_stash = Smuggler's chest
find-stone_hut = The Stone Hut
prop-coast_kazun = Fire by the stone hut
