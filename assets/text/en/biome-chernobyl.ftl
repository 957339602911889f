biome-chernobyl = Chernobyl
biome-chernobyl-about = The pines died standing and will not rot. What grows under them needs no sun.

prop-zone_wheel = Ticket booth
prop-zone_wheel-about = “Grand opening on the first of May.” Somebody crosses out the year each spring and writes the next.
prop-zone_stash = Lead-lined chest
find-may_day_fair = The May Day Fair
find-liquidators_stash = The Liquidator's Stash
