biome-tundra = Snow Tundra
biome-tundra-about = The snow stopped melting here. The dead keep well in it; the living need a fur coat.
find-last_gondola = The Last Gondola
find-tin_bivouac = The Tin Bivouac
prop-tundra_gondola = Gondola no. 7
prop-tundra_bivouac = Bivouac
