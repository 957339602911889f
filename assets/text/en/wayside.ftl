find-wayside_farmhouse = The Stove That Stayed
prop-find_farmhouse = Tiled stove

find-wayside_hospital = The Partisan Hospital
prop-find_hospital = Surgeon's tin

find-wayside_watchtower = The Unrelieved Sentry
prop-find_watchtower = Sentry's log
prop-find_watchtower-about = “Day 6: relief is late. Day 19: I can see the relief from here. Day 20: I have knocked some rungs out of the ladder.”

find-wayside_carriage = The Morning Train to Koper
prop-find_carriage = Holiday suitcase

find-wayside_chapel = The Chapel of the Muffled Bell
prop-find_chapel = Sexton's notice
prop-find_chapel-about = “There will be no more ringing. Everybody came, the whole parish, even those we had buried.”

find-wayside_plane = Ten Minutes Short of Austria
prop-find_plane = Pilot's emergency box

find-wayside_lift = The Fallen Lift
prop-find_lift = Inspection certificate
prop-find_lift-about = “Cable inspected and found faultless.” The inspector signed it on the way down.

find-wayside_bathyscaphe = The Home-Made Submarine
prop-find_bathyscaphe = Specimen basket

find-wayside_still = The Last Batch
prop-find_still = Plum brandy still

find-wayside_fico = No Fixed Abode
prop-find_fico = Fičo with a chimney

find-wayside_kurent = The Kurent Who Chased Winter
prop-find_kurent = Kurent's fire

find-wayside_peddler = The Peddler from Ribnica
prop-find_peddler = Sieve seller's fire

find-wayside_tarok = Waiting for a Third
prop-find_tarok = Tarok players' fire

find-wayside_airdrop = Aid from Brussels
prop-find_airdrop = Relief crate

find-wayside_post_bike = Addressee Unknown
prop-find_post_bike = Postman's bag

find-wayside_mlekomat = Milk, Well Matured
prop-find_mlekomat = Milk machine

find-wayside_dormouser = The Dormice Won
prop-find_dormouser = Trapper's hollow

find-wayside_safe = Nobody Tried the Handle
prop-find_safe = Unlocked safe

find-wayside_cask = Provisions for the Siege
prop-find_cask = Cask of cviček

find-wayside_amphorae = The Eight-Armed Collector
prop-find_amphorae = Octopus's hoard

find-wayside_pensive = The Worried Christ
prop-find_pensive = Christ in a scarf
prop-find_pensive-about = He has sat with his head in his hand for two hundred years. Last winter somebody saw why, and knitted him a scarf.

find-wayside_kennel = A Good Dog
prop-find_kennel = Runo's kennel
prop-find_kennel-about = “He barked in time. There are nine of us.” The bowl is never empty.

find-wayside_goldhorn = Goldhorn's Cairn
prop-find_goldhorn = Gilded skull
prop-find_goldhorn-about = A common goat, gilded with wedding rings. The hunters wanted it known that they were sorry.

find-wayside_perkmandeljc = The Perkmandeljc's Share
prop-find_perkmandeljc = Mine imp's niche
prop-find_perkmandeljc-about = Leave him bread and he knocks before the roof falls. The loaf is fresh, and nobody has been down here for a year.
