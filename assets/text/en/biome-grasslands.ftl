biome-grasslands = Grasslands
biome-grasslands-about = Nobody came to mow. The grass has not complained.
find-mowers_rest = The Mowers' Rest
prop-grasslands_mowers_fire = Mowers' fire
find-widows_apiary = The Widow's Apiary
prop-grasslands_apiary = Painted hives
