biome-ancient_ruins = Rimske razvaline
biome-ancient_ruins-about = Tudi oni so mislili, da bo trajalo. Njihove ceste so še zmeraj boljše od naših.

prop-roman_emonec = Emonec
prop-roman_emonec-about = To je že njegov drugi konec sveta. Nekdo mu je spletel šal.
prop-roman_tomb = Sarkofag
find-emona_forum = Emonski forum
find-celeia_necropolis = Celejska nekropola
