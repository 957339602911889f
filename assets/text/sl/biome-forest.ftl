biome-forest = Gozd
biome-forest-about = Kočevske jelke še niso slišale sekire. Medvedi bi radi, da tako ostane.
find-charcoal_pile = Oglarska kopa
prop-forest_charcoal_fire = Oglarjev ogenj
find-bear_shrine = Kosmatinčevo znamenje
prop-forest_bear_shrine = Medvedje znamenje
prop-forest_bear_shrine-about = Lovci so nehali moliti k svetemu Hubertu in se obrnili kar na gospodarja. Med je svež.
