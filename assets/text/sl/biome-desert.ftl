biome-desert = Panonska pustinja
biome-desert-about = Najprej morje, potem žitnica. Štorklje še vedno hodijo pogledat.

prop-desert_bell = Zasuti zvonik
prop-desert_bell-about = Farani so dvanajst metrov niže. Pozvoni enkrat za dež, pa ne preglasno.
prop-desert_cart = Nevestina skrinja
find-buried_parish = Zasuta fara
find-dowry_cart = Bala, ki ni prispela
