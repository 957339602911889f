biome-bunkers = Vojaški bunkerji
biome-bunkers-about = Skopali in založili so jih za vojno, ki je ni bilo. Nekdo je pustil prižgan alarm.
find-colonels_office = Polkovnikova pisarna
find-last_watch = Zadnja straža
prop-bunker_safe = Polkovnikova blagajna
prop-bunker_stove = Gašperček
