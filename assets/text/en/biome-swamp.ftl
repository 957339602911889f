biome-swamp = Swamps
biome-swamp-about = The mushrooms outgrew the willows in one wet spring. Do not follow the small lights.
find-eel_catcher = The Eel Catcher's Camp
prop-swamp_eel_fire = Smoking fire
find-pile_dwellers = The Pile Dwellers' Landing
prop-swamp_dugout = Ancient dugout
