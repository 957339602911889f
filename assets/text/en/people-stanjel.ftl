## Marica Švagelj

character-marica = Marica Švagelj
character-marica-about = ham curer
line-marica-hello = Ma, look at you. Taken down too early. Another year in a draught and you might be something.
line-marica-stranger = Salt, wind and leaving it alone. It works on husbands too.
line-marica-friend = Karlo says I owe him for nine years of water. I say he owes me for nine years of smelling my ham.
line-marica-close = I hung these for my daughter's wedding. They are ready now. Ham doesn't know.
line-marica-early = An army doctor had me slice it so thin he could read through it. Then he read through it.
line-marica-late = The pupa with him ate like a wolf and put half up her sleeve. For the guards, she said. Thin as a rind.
line-marica-ruined = With the tower down, the bora comes in at the wrong angle. You can taste it.
line-marica-restored = The lemon is back on the belfry. A whole year I had nothing to complain about looking at.
line-marica-loved = What a leg! Who were its people? Come back in eighteen months.
line-marica-liked = Bon, bon. Hang it there.
line-marica-hated = You put it on a fire. It had its whole life ahead of it.
line-marica-hand = Three weeks in my loft and he has stopped smelling. There's a nice marbling coming.
line-marica-feared = I push a horse bone in and sniff, and I know when one has gone off inside. I needn't with you.
line-marica-after-discharged = One of them left his helmet on my step. I keep the garlic in it.
line-marica-after-shared = They come up for salt on the first of the month. Nadja says it is their wages.
line-marica-after-drafted = They went past my door in step. The last one looked round at the well.
quest-stanjel_well = Until Water
quest-stanjel_well-about = The legion is a day from the well's floor, and the cellars are giving way.
objective-stanjel_well_go = Stand guard in Štanjel
objective-stanjel_well_fight = Kill the spiders that the digging has driven up
objective-stanjel_well_ask = Hear Karlo out at the well
line-marica-well-offer-1 = They have come through my cellar wall, and all that lived down there is running ahead of them. Over my hams!
line-marica-well-reminder = Spiders, then Karlo. He has gone quiet, and I don't like it.
line-karlo-well-karlo-1 = One has got a finger through. Just the one, feeling about. I let a drop fall on it. Don't tell anybody.
line-marica-well-thanks-1 = Nadja has the pen wet. Eighty men who never tire, and a pay chest. Whatever she writes, they will do.
answer-stanjel-discharged = 'Water found. Dismissed.'
answer-stanjel-shared = 'Stay, and build us an aqueduct.'
answer-stanjel-drafted = 'Wrong hill. Bring the chest to my farm.'
line-nadja-discharged-1 = Karlo let down the bucket. They passed it along, and it ran straight through them, and they lay down.
line-nadja-shared-1 = They cheered. They have wanted to do it properly since Tiberius.
line-nadja-drafted-1 = The finger went back down the hole. Then somebody said 'of course', and they picked up their tools.
quest-stanjel_leg = A Second Opinion
quest-stanjel_leg-about = Marica wants to taste a ham that somebody else has cured.
objective-stanjel_leg_make = Cure prosciutto in a smokehouse
objective-stanjel_leg_bring = Bring your prosciutto to Marica
line-marica-leg-offer-1 = Forty years I have hated the ham from Dutovlje. Now there is no Dutovlje. Cure one, so I have something to beat.
line-marica-leg-reminder = And no help from anyone who knows how.
line-marica-leg-thanks-1 = Smoked! Rushed! Salty as a sailor! Oh, it is just like Štefka's. Leave it. Leave me with it.

## Karlo Furlan

character-karlo = Karlo Furlan
character-karlo-about = keeper of the well
line-karlo-hello = Wine is free. Water is four coins, and I watch you drink it.
line-karlo-stranger = Eleven metres and a hand. I measure at dawn, and again if anybody looks clean.
line-karlo-friend = Maks steals two cans a night for his roses. I leave them filled, so he doesn't spill.
line-karlo-close = In the fire summer I kept the well locked, to save it. My own house, with Nona in. Her stone. It didn't burn.
line-karlo-early = The army washed a lorry here. A lorry. I have the number.
line-karlo-late = Any well gives less if you draw on it daily. That doctor is from the city.
line-karlo-ruined = That tower had forty metres of gutter. Every shower, I stand here and watch it miss.
line-karlo-restored = Hear it in the downpipe? Shut up and listen.
line-karlo-loved = Water that you can stack. Orka, what a country they have up north.
line-karlo-liked = Have a sip on the house. That was the sip.
line-karlo-hated = That is a whole bucket of thirst. Put it down slowly.
line-karlo-hand = He fell in on Monday. I have told nobody, and the water has more body.
line-karlo-feared = You have been washing your hands a lot. I notice these things. It has not helped.
line-karlo-after-discharged = Eleven metres and a hand, and quiet. I knock on it myself sometimes.
line-karlo-after-shared = It runs day and night, from under the Reka. People wash things. I am nobody.
line-karlo-after-drafted = Two thousand years they dug for one drink, and you marched them past the bucket.
quest-stanjel_knock = A Hand Short
quest-stanjel_knock-about = Something is digging up towards Štanjel's only well.
objective-stanjel_knock_down = Follow the digging to the catacombs' second level
objective-stanjel_knock_read = Tell Nadja what is scratched on the tunnel wall
line-karlo-knock-offer-1 = There are rings on my water. Picks, from underneath, in shifts. If they hole the floor, we are dry in a night.
line-karlo-knock-offer-2 = Go down and see who. If they have left anything in writing, that is Nadja's trouble.
line-karlo-knock-reminder = They stop for lunch. What stops for lunch?
line-nadja-knock-nadja-1 = 'Fifteenth Legion, third cohort. Ordered to dig until water. Day 756,000. No water.'
line-nadja-knock-nadja-2 = They missed the river, went under it and have come round. Not one mistake in the grammar, poor things.
line-karlo-knock-thanks-1 = Romans. And not a coin paid in rates.

## Nadja Kobal

character-nadja = Nadja Kobal
character-nadja-about = Latinist
line-nadja-hello = Salve. I chose a dead language for the quiet, and now look.
line-nadja-stranger = It is 'the dead have risen', not 'are risen'. If we give that up, what was it all for?
line-nadja-friend = I lodge in Marica's loft, between two hams. She turns me when she turns them.
line-nadja-close = Father's last message had a comma wrong, and I wrote back to say so. Take these. I know enough.
line-nadja-early = Gemini: always plural. There is a singular, but it is only found on graves.
line-nadja-late = An unknown script needs only one reader who shared a bedroom with the author.
line-nadja-ruined = The inscription over the gate now reads 'this will stand for'.
line-nadja-restored = The mason has put the date back with four I's. I am trying to be happy.
line-nadja-loved = It has an abbreviation I have never seen! Go away. I mean thank you.
line-nadja-liked = Gratias. That is an accusative, so you did it to me.
line-nadja-hated = That may have been a native speaker.
line-nadja-hand = He has one vowel and uses it correctly.
line-nadja-feared = 'They make a desert and call it peace.' I used to set that for translation.
line-nadja-after-discharged = The only people who ever corrected my pronunciation, and I sent them home.
line-nadja-after-drafted = It was a beautiful sentence. I keep finding nothing wrong with it.
quest-stanjel_orders = The Centurion's Seal
quest-stanjel_orders-about = The diggers obey only sealed orders, and their officers have the seal.
objective-stanjel_orders_officers = Kill legionaries in the ancient ruins or the catacombs
objective-stanjel_orders_wax = Ask Marica for something to seal an order with
line-nadja-orders-offer-1 = I called down the well that Rome has fallen. They asked for that in writing.
line-nadja-orders-offer-2 = It must be sealed. The officers have the ring, and naturally they are nowhere near the digging.
line-nadja-orders-reminder = Look for the ones with clean bones.
line-marica-orders-marica-1 = Wax, no. Lard and pepper, what I close the hams with. It keeps out flies, it will do for an empire.
line-nadja-orders-thanks-1 = One blank order, with the seal of the Fifteenth. I am a legate. I feel slightly sick.

## Maks Ferjančič

character-maks = Maks Ferjančič
character-maks-about = gardener
line-maks-hello = Visiting hours are until dusk. Don't sit on the beds.
line-maks-stranger = The Ferrari garden has a pond, a bridge and no spring. I carry every drop, so eat it slowly.
line-maks-friend = I rob Karlo nightly, and the poor fool has never noticed. He even leaves the cans full.
line-maks-close = I was a surgeon in Trieste. I chose who got the beds. Now I cannot thin seedlings. Take the extra ones.
line-maks-early = I heard Krnić lecture once. Beautiful slides. There was not a face in any of them.
line-maks-late = Your sister walked down my beds and turned every weak one to the light. She had to be helped back to the lorry.
line-maks-ruined = All that year I told people the tower was comfortable. That is what we say.
line-maks-restored = A good clean join. It will ache before rain.
line-maks-loved = Oh, the real thing, still warm. The whole ward will sit up.
line-maks-liked = How kind. Most visitors bring cut flowers, to a garden.
line-maks-hated = That is a pathogen with knees.
line-maks-hand = Something has seeded in his collar. I have put him on the south wall.
line-maks-feared = I had a colleague with your eyes. Wonderful results. One did not leave him alone with the weak ones.
quest-stanjel_ward = A Locum
quest-stanjel_ward-about = Maks wants to know that somebody else can keep things alive.
objective-stanjel_ward_plant = Sow seeds on your farm
objective-stanjel_ward_water = Water what you have sown
line-maks-ward-offer-1 = I am eighty-one, and have not sat down since March. Show me that you can sow and water, and I might risk a chair.
line-maks-ward-reminder = At the root, and tell them what you are going to do first.
line-maks-ward-thanks-1 = I slept a whole afternoon, and nothing died. I am a little hurt.

## Lucija Grča

character-lucija = Lucija Grča
character-lucija-about = shepherd
line-lucija-hello = The wind said you would come. It says a lot of things, so I didn't bake.
line-lucija-stranger = Stones on the roof, stones in my pockets. When the bora blows I count the ewes twice.
line-lucija-friend = Milko has carved me a headstone as a present. It is lovely. I use it to hold the gate.
line-lucija-close = The bora is everyone's last breath, going down to the sea. My brother goes by about four. Here, for standing in it.
line-lucija-early = I have listened for your sister, and she is not in the wind. That is good news.
line-lucija-late = Still not in the wind. But there is a gap in it, lately, about her size.
line-lucija-ruined = It howls in the broken tower, and I can't make out who is who.
line-lucija-restored = They ring the bell as they pass now. The children especially.
line-lucija-loved = From a ewe that has never been blown over! You can taste the calm.
line-lucija-liked = I'll put something heavy on it.
line-lucija-hated = That will be in Venice by noon.
line-lucija-hand = He has no breath, so he's here and up there both. He waves to himself.
line-lucija-feared = There are new ones in the wind, and they all say your name.
line-lucija-after-shared = The soldiers' breath went by long ago. It comes back now to see how they are getting on.
quest-stanjel_lady = Holding Her Breath
quest-stanjel_lady-about = White ladies walk the ruins by night, and Lucija says that they are stuck.
objective-stanjel_lady_free = Defeat white ladies in the ancient ruins at night
line-lucija-lady-offer-1 = The white ones died holding their breath, hiding in the castle. They are still holding it. Make them let go.
line-lucija-lady-reminder = They will fight you. They think that it is still outside the door.
line-lucija-lady-thanks-1 = Two gusts at dawn, and my washing went over the wall. One of them was laughing.

## Milko Abram

character-milko = Milko Abram
character-milko-about = monumental mason
line-milko-hello = Kai. Three letters! Bless your parents. I had a Maximilijana last week.
line-milko-stranger = 'Rest in peace' is off. I had too many brought back.
line-milko-friend = Nadja goes round my stones at night with a red chalk. She is always right, the viper.
line-milko-close = I cut this for my boy. Then he came by the window, and I thought, he won't want it yet. It's been a year.
line-milko-early = Same birthday, the two of you? I could do you a rate. No. Sorry. Habit.
line-milko-late = She gave me a tip: cut small, cut deep, and do it where nobody looks. I never asked what she was carving.
line-milko-ruined = All that dressed stone lying about, and I have not touched it. Hardly.
line-milko-restored = First thing I have cut in a year with only one date on it.
line-milko-loved = Not a vein in it. It is a pity to wait for somebody to deserve it.
line-milko-liked = 'Thank you' is eight letters, and I know what they cost. Ta.
line-milko-hated = Baked mud. They'll be making people out of it next.
line-milko-hand = He reads the stones with his finger, one after another. I've told him that I don't do back orders.
line-milko-feared = A widow wants your name on her man's stone. Straight after 'died of'.
quest-stanjel_epitaph = Paid in Advance
quest-stanjel_epitaph-about = Milko has a stone paid for by Kazimir of Lipica, and no words to put on it.
objective-stanjel_epitaph_ask = Ask Kazimir in Lipica what his stone should say
line-milko-epitaph-offer-1 = That captain at Lipica ordered a stone, two metres, with cannon. He never sent the words. Go and get them.
line-milko-epitaph-reminder = Remind him that it is by the letter.
line-kazimir-epitaph-kazimir-1 = 'Terror of the Karst, Scourge of...' By the letter, you say?
line-kazimir-epitaph-kazimir-2 = Then put 'Tinček's dad'. He would not know me by the rest.
line-milko-epitaph-thanks-1 = That leaves a great deal of room. I'll make the letters big, and low down, where a small boy could read them.
