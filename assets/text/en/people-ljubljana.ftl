## Breda Kregar
character-breda = Breda Kregar
character-breda-about = mayor and scrap dealer
line-breda-hello = Welcome to the most beautiful city in the world. Which bit would you like?
line-breda-stranger = I was elected by the market, eleven to nine. The nine have since lost their pitches.
line-breda-friend = We had three bridges in one spot. Who needs three? That was flour until Easter.
line-breda-close = I've sold every street but Gallusovo. My daughter's bike is still locked to the railing. This was for her.
line-breda-early = The convoy crossed the Dragon Bridge without a permit. I have the complaint ready, if you catch them.
line-breda-late = Someone sold me a pink hair, as a relic. Dyed horse. But she's worth faking, and that's something.
line-breda-ruined = I could get four thousand for the castle, if somebody would carry it down.
line-breda-restored = I've cut the ribbon three times. We only have the one, so I knot it.
line-breda-loved = Idrija work! That is a bribe, young man, and a beautifully judged one.
line-breda-liked = The municipality accepts.
line-breda-hated = That beast ate my Trnovo lettuce. It is banned within the ring road.
line-breda-hand = I've put him in Planning. Permits are coming through faster.
line-breda-feared = How would you like the freedom of the city? You could use it somewhere else.
line-breda-after-seal-market = The castle is a covered market now. Stalls in the dungeon are half price.
line-breda-after-seal-state = Dušan has taxed me. I was so touched that I nearly paid.
line-breda-after-seal-guard = Boris takes one cabbage in ten. Nobody's been eaten on my square since, I'll give him that.
line-breda-after-seal-sold = I've sold a thing twice myself. But never to people with rifles.

## Dušan Pirnat
character-dusan = Dušan Pirnat
character-dusan-about = acting president
line-dusan-hello = Pirnat, Statistical Office. I was two hundred and twelfth in the line of succession. I am so sorry.
line-dusan-stranger = The Republic is open from eight until noon.
line-dusan-friend = Unemployment is nil and housing has never been cheaper. I try not to take the credit.
line-dusan-close = I saw the curve in February. I thought it must be a typing error, and smoothed it. Take these. Check everything.
line-dusan-early = In theory the army answers to me. I have written to it about your sister, quite sharply.
line-dusan-late = Krnić still files his returns. They are nonsense, in a left-handed script, and add up perfectly.
line-dusan-ruined = The flag should fly from the castle. For now it is on my balcony, between the shirts.
line-dusan-restored = From the tower one can see a third of the country. I counted nine chimneys smoking. Up two.
line-dusan-loved = Walnut! I shall have to declare it. I shall declare what is left.
line-dusan-liked = That raises the state reserves by roughly half.
line-dusan-hated = I had one by mistake, and pardoned everybody.
line-dusan-hand = I cannot decide whether he counts as employed. I have opened a third column.
line-dusan-feared = You have begun to show in the national figures.
line-dusan-after-seal-state = I have called an election. With luck I shall lose.
line-dusan-after-seal-market = The Republic rents a stall now, between eggs and buttons. More people drop in.
line-dusan-after-seal-sold = Thirty-one dead on the castle steps, all with valid papers.

## Boris Hadžić
character-boris = Boris Hadžić
character-boris-about = marshal of Fužine
line-boris-hello = Shoes off if you come in my bus. Marshal Boris, Committee of Public Safety. You eaten?
line-boris-stranger = Thirty years I was a bouncer. Now it's the whole city, and nobody's on the list.
line-boris-friend = Azra knew me when I was six. If she says anything about a paddling pool, it's propaganda.
line-boris-close = I held block nine for a month. Mama was in block ten. I could see her curtains, brate. Here. Stay in one piece.
line-boris-early = Somebody takes your sister, you go and get her. What's to discuss? Take a jacket.
line-boris-late = I know when a girl is with a man and when she's looking for the exit. My boys say she counts doors.
line-boris-ruined = One hill, one door, no queue. Best venue in town, and look at the state of it.
line-boris-restored = First time I was ever up there. Born four kilometres away. It's nice, isn't it?
line-boris-loved = Ten, with onion! Come here. No, you're getting hugged.
line-boris-liked = Respect. I didn't even have to lean on you.
line-boris-hated = Leaves. Brate, what did I do to you?
line-boris-hand = I put him on the door. You can't tell him you know the owner.
line-boris-feared = I hurt people so it stops. With you I don't see where it stops.
line-boris-after-seal-guard = Kids from Fužine sleeping in a castle. I go round at night and look at them.
line-boris-after-seal-state = So I'm a civil servant. There's a form for when I hit somebody.
line-boris-after-seal-sold = I sent boys up those steps with your paper in their hands. Don't ask me if I've eaten.

## Ciril Grajzar
character-ciril = Ciril Grajzar
character-ciril-about = castellan
line-ciril-hello = Mind the seedlings! Nine hundred years of history, and at last it has a use.
line-ciril-stranger = The moat is all Trnovo lettuce now. And the funicular stays up here, whoever rings.
line-ciril-friend = All three governments have made me a colonel. I use the commissions to keep off slugs.
line-ciril-close = On the nineteenth day somebody rang from below, so politely. I pressed the button. Plant these somewhere high.
line-ciril-early = I saw the convoy from the tower. It went round the same block twice. Someone was giving bad directions.
line-ciril-late = People ask why she doesn't run. I stayed in a castle. It isn't always the walls.
line-ciril-ruined = You saw it before the roof went back on. The Turks never managed that. It took visitors.
line-ciril-restored = I've wound the clock. It is wrong, but it's wrong over the whole city again.
line-ciril-loved = What a heart on it! Who's your slug man?
line-ciril-liked = Carried all the way up on foot. That's how I like things to arrive.
line-ciril-hated = It chimes. I want nothing up here that chimes.
line-ciril-hand = I think he came up in the second car. We don't speak of it. He weeds.
line-ciril-feared = If you ever ring, I shan't be in.

## Albin Souvan
character-albin = Albin Souvan
character-albin-about = head waiter
line-albin-hello = Has the young gentleman a reservation? Is the young gentleman alive? We can seat him regardless.
line-albin-stranger = The coffee is acorns and the paper is last year's. Not that table, please. It is still reserved.
line-albin-friend = The departed are the ideal guests. They sit all day over one cup, exactly as before.
line-albin-close = The table is for two, at five. I was to sit down, for once, with my son. He left this for his mother. Do take it.
line-albin-early = Marković, Sundays, by the window. Two hot chocolates, and the young lady checked the bill.
line-albin-late = One does not judge a guest by her companion. One notices who pays.
line-albin-ruined = We charge extra for the castle view. At present I deduct it.
line-albin-restored = I have turned the chairs to face the hill again, and those in them.
line-albin-loved = Seven centimetres, and it trembles. I shall need a moment in the pantry.
line-albin-liked = Too kind. Service was included.
line-albin-hated = I shall have it taken round to the tradesmen's entrance.
line-albin-hand = Slow, silent and never catches your eye. He might have trained in Vienna.
line-albin-feared = I regret that we are full. Yes, all of those.

## Azra Begić
character-azra = Azra Begić
character-azra-about = night baker
line-azra-hello = Meat or cheese? Don't tell me your name, sine, tell me meat or cheese.
line-azra-stranger = This isn't a pie with something in it, sine. It's burek. The apple one we don't discuss.
line-azra-friend = I feed all three governments from one tray. Don't tell them, they'd want separate trays.
line-azra-close = I did the hospital's night shift, forty pies at four. Then thirty. The last night, one. She said it was good. Eat.
line-azra-early = My grandmother looked for her brother eleven years. She said, eat first, every day, then look.
line-azra-late = Dough you can read a paper through, and it doesn't tear. That's your sister, from what I hear.
line-azra-ruined = I used to time the oven by the castle clock. Now everything's a bit brown.
line-azra-restored = There's a light on the hill when I get up. So that's two of us.
line-azra-loved = No sawdust in it at all! Mašala. I'd forgotten it was white.
line-azra-liked = May your hands turn to gold, sine.
line-azra-hated = The world ended, I didn't. Give it to Albin.
line-azra-hand = I put the crusty end by for him. He doesn't eat it, but he holds it.
line-azra-feared = I'll feed you. I feed everybody. But you'll eat it outside.

## Quest: Three Governments
quest-ljubljana_claims = Three Governments
quest-ljubljana_claims-about = Three governments claim the castle, and none will speak to the others.
objective-ljubljana_claims_mayor = Serve notice on Breda, the Mayor, in Ljubljana
objective-ljubljana_claims_marshal = Serve notice on Boris, the Marshal, in Ljubljana
line-dusan-claims-offer-1 = The castle has the only clean cistern, and two other governments claim it. Would you serve them notice?
line-dusan-claims-offer-2 = I would go myself, but that would amount to recognising them.
line-dusan-claims-reminder = They have eight days to appeal. To me, unfortunately.
line-breda-claims-city-1 = Tell him I've kept two thousand people fed on door handles. Good paper, this. Has he more?
line-boris-claims-bus-1 = Who stands on the ring road every night? His decimal points? Show me the state seal, then I'll salute.
line-dusan-claims-thanks-1 = Ah. The seal. I have been using a potato.

## Quest: The Last Minister
quest-ljubljana_minister = The Last Minister
quest-ljubljana_minister-about = The state seal is still in the pocket of a minister, who is still about.
objective-ljubljana_minister_night = Wait in Ljubljana after dark
objective-ljubljana_minister_cabinet = Defeat the Minister and his four secretaries
line-boris-minister-offer-1 = The real one's on the Minister. Big guy, bigger now. Crosses the square at night with four secretaries.
line-boris-minister-offer-2 = If I do it, it's a coup. If you do it, it's pest control.
line-boris-minister-reminder = After dark. He never did turn up before.
line-boris-minister-thanks-1 = Small, isn't it? No, you keep it. I'd only want to use it.

## Quest: A Round Table
quest-ljubljana_seal = A Round Table
quest-ljubljana_seal-about = The three governments will meet, if somebody feeds them, and Kai holds the seal.
objective-ljubljana_seal_bake = Bake six loaves at a campfire or bakery
objective-ljubljana_seal_bring = Bring six loaves to Breda
line-breda-seal-offer-1 = We've agreed that whoever you stamp gets the castle. Each of us thinks you like us best.
line-breda-seal-offer-2 = Bake six loaves. Nobody in this city ever came to a meeting without a buffet.
line-breda-seal-reminder = Two each. Boris will count.
line-dusan-seal-thanks-1 = I can offer only the law. It is slow, and it would be the same for everybody.
line-boris-seal-thanks-2 = I offer you'll wake up in the morning.
line-breda-seal-thanks-3 = And I, dinner. Mind, any of us would pay well for a quiet stamp, and never ask who else had one.
answer-ljubljana-seal-market = The Mayor. People have to eat.
answer-ljubljana-seal-state = The Republic.
answer-ljubljana-seal-guard = The Marshal. He holds the line.
answer-ljubljana-seal-sold = See me one at a time. Bring money.
line-breda-seal-market-1 = Water at a coin a bucket, and free on my birthday. You won't regret it much.
line-dusan-seal-state-1 = Oh. Oh dear. I had prepared only the other speech.
line-boris-seal-guard-1 = Everybody drinks, everybody's in by ten. And tell the professor he can keep his flag.
line-breda-seal-sold-1 = Very wise. We'll go up at dawn and take possession. I wonder why the other two are smiling.

## Quest: Beyond the Ring Road
quest-ljubljana_census = Beyond the Ring Road
quest-ljubljana_census-about = Dušan would like evidence that the country is still there.
objective-ljubljana_census_ig = Go to Ig, to see whether it exists
objective-ljubljana_census_kranj = Go to Kranj, to see whether it exists
line-dusan-census-offer-1 = I have had no returns from the provinces for a year. Would you see whether they exist? Two would be a sample.
line-dusan-census-reminder = Ig and Kranj. A simple yes or no.
line-dusan-census-thanks-1 = Both! And had they noticed that there was no government? No. Well, that is continuity of a kind.

## Quest: Somebody Is Ringing
quest-ljubljana_bell = Somebody Is Ringing
quest-ljubljana_bell-about = Every night something rings for the funicular.
objective-ljubljana_bell_slay = Kill ghosts in the city's ruins at night
line-ciril-bell-offer-1 = It rings at the bottom station. Two short ones, every night. I cut the wire in June.
line-ciril-bell-reminder = Two short ones. So as not to be a nuisance.
line-ciril-bell-thanks-1 = A woman and two children? Then they were alive, when they rang. The others only came in behind.
line-ciril-bell-thanks-2 = So I was right to press it. I don't know what to do with that.

## Quest: The Five O'Clock Table
quest-ljubljana_table = The Five O'Clock Table
quest-ljubljana_table-about = Albin asks Kai to look for a guest at Žale.
objective-ljubljana_table_zale = Read the gravedigger's book at Žale
line-albin-table-offer-1 = A guest is somewhat late. Souvan, twenty-four. Were you passing Žale, you might glance at their bookings.
line-albin-table-reminder = There is no hurry. We hold a table for fifteen minutes.
line-albin-table-thanks-1 = Only numbers, and no names? Then he is merely delayed. Thank you. I shall change the water in the vase.

## Quest: Sawdust
quest-ljubljana_mill = Sawdust
quest-ljubljana_mill-about = Azra has been stretching her flour with the furniture.
objective-ljubljana_mill_grind = Grind flour at a windmill
objective-ljubljana_mill_bring = Bring the flour to Azra
line-azra-mill-offer-1 = Don't look at me, sine. This week's burek is one third wardrobe. Grind me six bags of the real thing.
line-azra-mill-reminder = Hurry. I've started on the piano.
line-azra-mill-thanks-1 = Boris tried one and said it's not as good as usual. Walnut veneer, he misses.
