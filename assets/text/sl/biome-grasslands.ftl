biome-grasslands = Travnik
biome-grasslands-about = Nihče ni prišel kosit. Trava se ne pritožuje.
find-mowers_rest = Počivališče koscev
prop-grasslands_mowers_fire = Ogenj koscev
find-widows_apiary = Vdovin čebelnjak
prop-grasslands_apiary = Poslikani panji
