biome-volcanic = Smrekovec
biome-volcanic-about = Spal je dvajset milijonov let in vstal z levo nogo.

prop-volcano_florian = Sveti Florjan
prop-volcano_florian-about = Zavetnik pred ognjem. Lava se je ognila njemu in nikomur drugemu.
prop-volcano_safe = Blagajna planinske koče
find-florians_stand = Florjanova zadnja straža
find-smrekovec_hut = Koča na Smrekovcu
