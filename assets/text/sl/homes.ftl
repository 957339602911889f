place-tent_inside = Kaijev šotor
place-shack_inside = Kaijeva bajta
place-house_inside = Kaijeva hiša
place-mansion_inside = Kaijev dvorec

prop-home_door = Izhod
prop-home_bedroll = Spalna vreča
prop-home_four_poster = Postelja z baldahinom
prop-home_iron_stove = Gašperček
prop-home_range = Štedilnik
prop-home_workbench = Delovna miza
prop-home_sewing_corner = Šiviljski kotiček

prop-home_photo_wall = Anine fotografije
prop-home_photo_wall-about = Vse njene slike, kar sem jih našel. Nit naj bi mi pokazala vzorec. Za zdaj kaže le to, da se niti enkrat ni držala resno.
prop-home_ana_bed = Anina postelja
prop-home_ana_bed-about = Ob nedeljah zamenjam rjuhe. V življenju si ni postlala, zato bo v minuti vse razmetala. Komaj čakam.
prop-home_lab_coats = Beli halji
prop-home_lab_coats-about = V maminem žepu je še vedno kuli. Očetovo sem enkrat pomeril. Rokavi so mi že skoraj prav, zato sem jo slekel.
prop-home_map_table = Miza z zemljevidom
prop-home_map_table-about = Bucika za vsak kraj, kjer sem vprašal po njej. V šoli so nas učili, da je Slovenija majhna. Nikoli jim ni bilo treba v njej koga iskati.
