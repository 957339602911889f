biome-tundra = Bela pustinja
biome-tundra-about = Sneg tu ne skopni več. Mrtvi se v njem dobro držijo, živi pa potrebujejo kožuh.
find-last_gondola = Zadnja gondola
find-tin_bivouac = Pločevinasti bivak
prop-tundra_gondola = Gondola št. 7
prop-tundra_bivouac = Bivak
