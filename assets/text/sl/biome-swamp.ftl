biome-swamp = Barje
biome-swamp-about = Gobe so v eni sami mokri pomladi prerasle vrbe. Ne hodi za lučkami.
find-eel_catcher = Pri lovcu na jegulje
prop-swamp_eel_fire = Ogenj za dimljenje
find-pile_dwellers = Koliščarski pristan
prop-swamp_dugout = Koliščarski drevak
