biome-catacombs = Katakombe
biome-catacombs-about = Šest stoletij faranov, zloženih po velikosti. Sveče so sveže.
find-brother_anzelm = Sedež brata Anzelma
find-bishops_crypt = Škofova kripta
prop-catacomb_monk = Brat Anzelm
prop-catacomb_monk-about = Leta 1611 je sedel k molitvi. Edini med mrtvimi je toliko olikan, da je obsedel.
prop-catacomb_casket = Pozlačena skrinjica
