biome-forest = Forest
biome-forest-about = The firs of Kočevje have never heard an axe. The bears would like to keep it so.
find-charcoal_pile = The Charcoal Pile
prop-forest_charcoal_fire = Charcoal burner's fire
find-bear_shrine = The Old One's Post
prop-forest_bear_shrine = Bear shrine
prop-forest_bear_shrine-about = The hunters stopped praying to Saint Hubert and went straight to the owner. The honey is fresh.
