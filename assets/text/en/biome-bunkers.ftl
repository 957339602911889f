biome-bunkers = Underground Bunkers
biome-bunkers-about = Dug for a war that never came, and stocked for it. Somebody left the alarm on.
find-colonels_office = The Colonel's Office
find-last_watch = The Last Watch
prop-bunker_safe = Colonel's safe
prop-bunker_stove = Barracks stove
