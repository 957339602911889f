biome-coast = Obala
biome-coast-about = Šestinštirideset kilometrov morja in končno dovolj prostora za brisačo.
find-smugglers_boat = Tihotapčev čoln
prop-coast_stash = Tihotapčeva skrinja
find-stone_hut = Kažun
prop-coast_kazun = Ogenj pred kažunom
