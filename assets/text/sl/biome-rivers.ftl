biome-rivers = Prodišča
biome-rivers-about = Beli prod, zelena voda. Kar doline izgubijo, naplavi sem.
find-gold_panner = Izpirališče zlata
prop-rivers_sluice = Izpiralčev zaboj
find-last_raft = Zadnji splav
prop-rivers_raft_fire = Flosarski ogenj
