biome-lakes = Jezera
biome-lakes-about = Mrzlo, bistro in po sezoni. Kopališče so prevzeli labodi.
find-sunken_bell = Potopljeni zvon
prop-lakes_bell = Vdovin zvon
prop-lakes_bell-about = Petsto let je ležal na dnu, nekega jutra pa na bregu. Še vedno kaplja. Pozvoni enkrat in ne prosi preveč.
find-patient_angler = Potrpežljivi ribič
prop-lakes_angler_fire = Ribičev ogenj
