biome-chernobyl = Rdeči gozd
biome-chernobyl-about = Bori so umrli stoje in nočejo strohneti. Kar raste pod njimi, ne potrebuje sonca.

prop-zone_wheel = Blagajna pri kolesu
prop-zone_wheel-about = »Slovesno odprtje prvega maja.« Nekdo vsako pomlad prečrta letnico in pripiše novo.
prop-zone_stash = Svinčeni zaboj
find-may_day_fair = Prvomajski lunapark
find-liquidators_stash = Likvidatorjeva zaloga
