biome-desert = Desert Wasteland
biome-desert-about = It was a sea, then a granary. The storks still come back to check.

prop-desert_bell = Buried belfry
prop-desert_bell-about = The congregation is twelve metres down. Ring once for rain, and not too loudly.
prop-desert_cart = Bride's chest
find-buried_parish = The Buried Parish
find-dowry_cart = The Dowry That Never Came
