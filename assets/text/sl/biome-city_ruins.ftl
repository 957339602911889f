biome-city_ruins = Mesto v ruševinah
biome-city_ruins-about = Bloki so bili zidani za petdeset let. Stanovalci so zdržali manj.

prop-city_kiosk = Rdeči kiosk
prop-city_bus_stop = Ogenj na postajališču
find-last_kiosk = Zadnja trafika
find-end_of_the_line = Končna postaja
