biome-industrial = Industrial Decay
biome-industrial-about = Nobody sounded the end of the shift. Some of the pipes are still warm.

prop-works_furnace = Furnace that never went out
prop-works_lockers = Foreman's locker
find-night_shift = The Night Shift
find-last_payday = The Last Payday
