biome-ocean_floor = Morsko dno
biome-ocean_floor-about = Šestinštirideset kilometrov obale in pod njo vse to. Štej vdihe.
find-sunken_trabakula = Potopljena trabakula
find-star_of_the_sea = Zvezda morja
prop-ocean_trunk = Kapitanova skrinja
prop-ocean_madonna = Marija ribiška
prop-ocean_madonna-about = Ribiči so jo potopili, da bi bdela nad utopljenci. Zadnje čase prihajajo k njej peš.
