biome-industrial = Mrtve fabrike
biome-industrial-about = Nihče ni zatulil konca šihta. Nekatere cevi so še tople.

prop-works_furnace = Peč, ki ni ugasnila
prop-works_lockers = Delovodjeva omarica
find-night_shift = Nočni šiht
find-last_payday = Zadnja plača
