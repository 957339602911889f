biome-ocean_floor = Ocean Floor
biome-ocean_floor-about = Forty-six kilometres of coast, and all this underneath. Count your breaths.
find-sunken_trabakula = The Sunken Trabaccolo
find-star_of_the_sea = Star of the Sea
prop-ocean_trunk = Skipper's trunk
prop-ocean_madonna = Our Lady of the Nets
prop-ocean_madonna-about = Fishermen sank her here to watch over the drowned. Lately they come to her on foot.
