biome-ancient_ruins = Ancient Ruins
biome-ancient_ruins-about = They, too, thought it would all go on. Their roads are still better than ours.

prop-roman_emonec = Citizen of Emona
prop-roman_emonec-about = This is his second end of the world. Somebody has knitted him a scarf.
prop-roman_tomb = Sarcophagus
find-emona_forum = The Forum of Emona
find-celeia_necropolis = The Necropolis of Celeia
