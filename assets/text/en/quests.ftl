quest-first_morning = The First Morning
quest-first_morning-about = The search will need coin, and coin comes out of the ground.
objective-reap = Harvest the ripe wheat
objective-hoe = Hoe the weedy ground
objective-sow = Sow wheat in the tilled soil
objective-water = Water the crops
objective-order = Give your zombie the field

quest-second_pair_of_hands = A Second Pair of Hands
quest-second_pair_of_hands-about = Some of the dead still remember how to work.
objective-tame = Tame the stray zombie

quest-susi = The Dead Don't Bark
quest-susi-about = Something alive is in trouble by the west road.
objective-find_susi = Follow the barking

quest-first_trade = First Trade
quest-first_trade-about = Where there is smoke, somebody is selling something.
objective-reach_town = Walk to Pepelngrad
objective-meet_trader = Talk to the Trader
objective-buy_seeds = Buy 10 wheat seeds

quest-cold_forge = A Cold Forge
quest-cold_forge-about = Ivan has the tools, and nobody left to carry them.
objective-meet_ivan = Talk to Ivan the Blacksmith
objective-chop = Chop trees for wood
objective-mine = Break rocks for stone
objective-return_to_ivan = Bring Ivan 6 wood and 4 stone

quest-the_stranger = Bread for a Stranger
quest-the_stranger-about = Neža feeds anyone who is still able to chew.
objective-meet_healer = Talk to the Healer
objective-bake = Bake bread at the campfire
objective-search_inn = While it bakes, search the inn's chest
objective-fetch_loaf = Wait for the loaf
objective-deliver_loaf = Bring the Healer a loaf

quest-dusk = They Come at Dusk
quest-dusk-about = The stranger knows my name. He knows hers too.
objective-meet_traveler = Find the stranger by the church
objective-fight_zombies = Fight off the zombies
objective-fight_wolves = Fight off the wolves
objective-take_locket = Return to the Traveler

quest-the_thread = A Thread Behind the Ribs
quest-the_thread-about = For the first time in a year, it has a direction.
objective-follow_bond = Follow the Twin Bond to the bridge

quest-make_it_pay = Make the Valley Pay
quest-make_it_pay-about = The cart leaves at night and comes back with coins.
objective-load = Load wheat onto the cart
objective-sleep = Sleep in the tent
objective-harvest = Bring in the harvest
objective-earn = Earn coins from your crops
objective-prosper = Earn 2,000 coins in all

## What Kai can answer

answer-share = Offer her a crust first.
answer-cut = Cut the wire.
answer-wares = Show me your wares.
answer-town = What happened here?
answer-sister = Have you seen a girl with pink hair?
answer-bye = Nothing today.
answer-enough = It's enough for me.
answer-better = Sell me a better one.
answer-no-pain = No.
answer-at-night = At night. I can hear them all.
answer-where = Where is she?
answer-who = Who are you?
answer-ready = Let them come.
answer-not-yet = Not yet.

quest-red_moon = Red Moon
quest-red_moon-about = The road to Ana will be long, and the farm must pay for it. First it must last the night.
objective-dig_grave = Build a grave, so that no worker rots
objective-order_seed = Order seed for your workers
objective-order_seed-about = Workers sow only from the chests. Seed bought on the book's Crops page goes straight there.
objective-post_guards = Paint guard posts by the field
objective-survive = Last until dawn after the Blood Harvest

quest-more_land = More Land
quest-more_land-about = The woods north of the plot were once fields. The deed can still be had.
objective-first_deed = Buy the 16×16 field
objective-first_deed-about = It costs 400 coins. Keep the plot sown: what is on the cart at night is paid for at dawn.
objective-fell_timber = Have wood chopped in the woodlot
objective-build_chest = Build a chest by the new field
objective-eight_hands = Tame the strays who come at dawn
objective-eight_hands-about = They wait at the edge of your land each morning. Each needs a grave to sleep in.

quest-bone_house = The Bone House
quest-bone_house-about = There are more of them every morning, and they all need somewhere to lie down.
objective-quarry_stone = Have stone broken in the quarry
objective-build_crypt = Build a crypt
objective-second_deed = Buy the 32×32 field
objective-second_deed-about = It costs 2,000 coins. Order seed for the whole field, and follow a lead from the journal while it grows.
objective-thirty_hands = Command thirty workers
objective-thirty_hands-about = More strays come each dawn, so there is time for a lead from the journal.

quest-the_estate = The Estate
quest-the_estate-about = A farm that could feed half of Slovenia. The horde has noticed too.
objective-build_wall = Build a wall against the horde
objective-third_deed = Buy the 64×64 field
objective-third_deed-about = It costs 15,000 coins. Sow several dear crops, since a glut lowers the price, and meet the towns' contracts.
objective-hundred_hands = Command a hundred workers
objective-hundred_hands-about = More strays come each dawn, so there is time for a lead from the journal.

quest-many_hands = Many Hands
quest-many_hands-about = Each town that gets its landmark back trusts me with ten more of its dead. The Horde Leader has a hundred more.
objective-raise_ig = Restore the longhouse at Ig
objective-raise_skofja_loka = Restore the bridge gate at Škofja Loka
objective-raise_kranj = Restore Prešeren's theatre in Kranj
objective-raise_ljubljana = Restore Ljubljana Castle
objective-ten_crypts = Build ten crypts in all
objective-two_fifty_hands = Command 250 workers

quest-hands_of_the_south = Word Gets Round
quest-hands_of_the_south-about = The south has heard that I mend roofs and take the dead off their hands. They have plenty of both.
objective-raise_cerknica = Restore the witches' tower at Cerknica
objective-raise_ribnica = Restore the castle workshop at Ribnica
objective-raise_kocevje = Restore the steam sawmill at Kočevje
objective-raise_novo_mesto = Restore the Breg in Novo mesto
objective-raise_postojna = Restore Predjama Castle at Postojna
objective-raise_idrija = Restore the kamšt at Idrija

quest-hands_of_the_west = From the Sea to the Snow
quest-hands_of_the_west-about = Six more towns, six more ruins. Their dead would like something to look at on the way to work.
objective-raise_stanjel = Restore the gate tower at Štanjel
objective-raise_lipica = Restore the Velbanca at Lipica
objective-raise_koper = Restore the Praetorian Palace in Koper
objective-raise_piran = Restore the campanile at Piran
objective-raise_bohinj = Restore the Church of St John at Bohinj
objective-raise_bled = Restore the island church at Bled

quest-hands_of_the_east = The Old Shift
quest-hands_of_the_east-about = In the towns of steel, coal and wine the dead still get up at five. It seems a pity to waste it.
objective-raise_jesenice = Restore the blast furnace at Jesenice
objective-raise_trbovlje = Restore the power station at Trbovlje
objective-raise_celje = Restore Friderik's Tower in Celje
objective-raise_velenje = Restore the headframe at Velenje
objective-raise_maribor = Restore the House of the Old Vine in Maribor
objective-raise_ptuj = Restore the Town Tower at Ptuj

quest-five_hundred = Five Hundred
quest-five_hundred-about = Enough hands to feed the whole country, and a bed for each. Ana will want to count them herself.
objective-raise_murska_sobota = Restore the floating mill at Murska Sobota
objective-raise_krsko = Restore the nuclear plant at Krško
objective-twenty_crypts = Build twenty crypts in all
objective-five_hundred_hands = Command 500 workers

quest-hold_out = Hold Out
quest-hold_out-about = They come every night, and every night there are more. The farm falls when half its crops are trampled in one night.
objective-sharpen = Spend coins on sharper arms
objective-man_the_side = Post more bows where the arrows point
objective-keep_half = Keep half the crops standing until dawn
objective-tame_weakened = Go and tame the weakened
objective-second_wall = Build a second line of wall
objective-ten_nights = Last ten nights
