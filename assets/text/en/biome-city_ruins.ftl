biome-city_ruins = City Ruins
biome-city_ruins-about = The blocks were built to last fifty years. The tenants lasted less.

prop-city_kiosk = Red kiosk
prop-city_bus_stop = Fire at the bus stop
find-last_kiosk = The Last Kiosk
find-end_of_the_line = End of the Line
