biome-volcanic = Volcanic Zones
biome-volcanic-about = It slept for twenty million years and woke in a foul mood.

prop-volcano_florian = Saint Florian
prop-volcano_florian-about = Patron against fire. The lava went round him, and round nobody else.
prop-volcano_safe = Safe of the mountain hut
find-florians_stand = Florian's Last Stand
find-smrekovec_hut = The Hut on Smrekovec
