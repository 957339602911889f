biome-catacombs = Ancient Catacombs
biome-catacombs-about = Six centuries of parishioners, sorted by size. The candles are fresh.
find-brother_anzelm = Brother Anzelm's Seat
find-bishops_crypt = The Bishop's Crypt
prop-catacomb_monk = Brother Anzelm
prop-catacomb_monk-about = He sat down to pray in 1611. Of all the dead, he alone has had the manners to stay seated.
prop-catacomb_casket = Gilded casket
