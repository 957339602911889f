biome-mine = Rudnik
biome-mine-about = Zgoraj premog, spodaj zlato. Če kaj potrka, ne trkaj nazaj.
prop-mine_stash = Perkmandeljčev zaklad
