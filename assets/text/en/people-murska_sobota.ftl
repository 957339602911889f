## Piroška Kerčmar

character-piroska = Piroška Kerčmar
character-piroska-about = pumpkin grower
line-piroska-hello = God give you a good day! You've eaten? You haven't. Sit. We'll find out who you are afterwards.
line-piroska-stranger = One cup of water a day, and I split it with forty pumpkins. They've all got names, so it's hard.
line-piroska-friend = I curse Pišta to the ninth generation, and then he looks so thin. He has his dinner here Sundays.
line-piroska-close = Mine all went to Austria for the season, like every year. I still cook for seven. Take the seed; I've too much.
line-piroska-early = Everybody leaves through here and nobody tells us why. Your sister will have too, dear.
line-piroska-late = I threw a loaf at that train and a hand came out and caught it. The left.
line-piroska-ruined = A floating mill with nothing to float on. It's like seeing your father without his teeth.
line-piroska-restored = Flour of our own! Now I can really start feeding people.
line-piroska-loved = Somebody cooked for me? I don't know what to do with my hands.
line-piroska-liked = Now you'll have to take a pie. No, the big one.
line-piroska-hated = Who was it? Was it Marička? She had a little stripe.
line-piroska-hand = He won't touch a thing. I've never been so provoked in my life.
line-piroska-feared = There's nothing in the pot. I've never said that before, and it's full.
line-piroska-after-breached = Water's on its way, and we stand the bank in turns with pitchforks. I look at every face.
line-piroska-after-waged = I send dinner up to the dam now. They keep a list for me of any in a blue jacket.
line-piroska-after-sluiced = I'm down to six pumpkins. I let them draw lots.

## Ferenc Žižek

character-ferenc = Ferenc Žižek
character-ferenc-about = potter and signalman
line-ferenc-hello = The 6.14 to Hodoš is running a year late. We apologise. Would you like a jug while you wait?
line-ferenc-stranger = One pot between trains, that was the rule. They've been getting very large.
line-ferenc-friend = Piroška returns my pots full. I have never managed to get one back empty.
line-ferenc-close = I gave the evacuation train a green. My Ilonka was on it. Hers is the face on the pots. Take some; she liked to travel.
line-ferenc-early = Military specials aren't in the timetable. I write them in anyway, in pencil.
line-ferenc-late = Eastbound, four wagons, one with slats. I held it at red for as long as a signal can be broken.
line-ferenc-ruined = I set my watch by that wheel. It has been ten past three for some time.
line-ferenc-restored = Eleven turns a minute. Something in this country is on time.
line-ferenc-loved = Fat, blue and cold. There's a whole afternoon in that.
line-ferenc-liked = That has arrived early. I don't have an announcement for that.
line-ferenc-hated = Road transport. Not in this house.
line-ferenc-hand = He waits on the platform all day without complaint. The ideal passenger.
line-ferenc-feared = I have set everything to red. I know it won't stop you; it's for the record.
line-ferenc-after-breached = The Mura is expected, with a delay. So are the passengers.
line-ferenc-after-waged = The sluice opens at six and at eighteen hundred. I drew up the timetable. It's good to have one obeyed.
line-ferenc-after-sluiced = At your price I can't wet the clay. I sit at the wheel and go through the motions.

## Pišta Toplak

character-pista = Pišta Toplak
character-pista-about = collector of the water toll
line-pista-hello = Water's ten a bucket. Looking at the bucket's two. I'm very frightening, ask anyone.
line-pista-stranger = Pay up or I'll... sorry. Long night. Where had I got to?
line-pista-friend = Piroška spits when she sees me, and then there's seconds. It's a lot like home.
line-pista-close = There were thirty of us at the dam, and it's eleven now. I've got all their hooks in my shed. You'll need these more.
line-pista-early = We tried tolling the army train. That's how I got this ear. That's how I got the other one back.
line-pista-late = Nobody comes back down that line. If you do, with her, the water's on me.
line-pista-ruined = That's not our fault, the mill. Well, it is. But it was old.
line-pista-restored = Now it stands there, all mended, looking at me.
line-pista-loved = Lavender. I might get it off my hands with this.
line-pista-liked = I'm meant to take things. It's confusing when they're given.
line-pista-hated = I know what they eat.
line-pista-hand = Could he stand further off? I think we've met.
line-pista-feared = How do you do that with your face? No, don't show me.
line-pista-after-breached = I'm out of work. I still wake at two and go and stand on the bank.
line-pista-after-waged = A kid said good morning to me. I didn't know where to look, so I robbed him a bit.
line-pista-after-sluiced = Here's the week's takings, boss. I've stopped going for Sunday dinner.

## Števan Babič

character-stevan = Števan Babič
character-stevan-about = miller
line-stevan-hello = Walk softly, you're in the river. It isn't here just now, but that's no reason to be rude.
line-stevan-stranger = I sleep with the mooring rope round my ankle. If the Mura leaves again, I go too.
line-stevan-friend = Ferenc thinks things come because it's time. They come because they're missed.
line-stevan-close = We give our dead to the Mura, with a candle. I'd just set my Verona on it when the water dropped. She got forty metres.
line-stevan-early = The dead follow you as chaff follows a current. I don't say it's a virtue in the current.
line-stevan-late = Two arms of one river, you and she. They go round an island and it's the same water after.
line-stevan-ruined = A year she lay aground, poor thing, with her skirts up. I took the long way, so as not to see.
line-stevan-restored = I turn the wheel by hand at dusk, so she keeps the habit.
line-stevan-loved = Three-cornered, every grain. Who thinks of such things?
line-stevan-liked = I'll take my tenth, and then the other nine.
line-stevan-hated = That's what dams are made of.
line-stevan-hand = Flour suits him. He looks quite his old self, whoever that was.
line-stevan-feared = It grinds slowly, you know. But I've seen what comes out.

## Sidonija Baranja

character-sidonija = Sidonija Baranja
character-sidonija-about = midwife
line-sidonija-hello = Second twin, and you came out facing backwards. I can always tell.
line-sidonija-stranger = Two thousand I've delivered, and none since. I keep the water hot.
line-sidonija-friend = They wouldn't have us Roma in the front room, except when it was coming out feet first. Piroška always did.
line-sidonija-close = I know them when they come over the fields. I slapped every one of those backs. Take these; I've no use for them.
line-sidonija-early = The first twin does the work and the second gets carried. It evens out later; it's later now.
line-sidonija-late = When it's worst and she says she can't, it's nearly over. Remember that when you get there.
line-sidonija-ruined = The storks stand about by that wreck like fathers.
line-sidonija-restored = A pair's nesting on the mill. I'm not superstitious, but I've ironed everything.
line-sidonija-loved = Still warm. That smell! Give me a minute.
line-sidonija-liked = There now, that wasn't so hard. Well done.
line-sidonija-hated = Wrong end of the business.
line-sidonija-hand = That's Bela's youngest. Four kilos two hundred. Hasn't he got tall?
line-sidonija-feared = Somebody was glad when you breathed. I try to keep that in mind.

## Rozika Šiftar

character-rozika = Rozika Šiftar
character-rozika-about = treasure hunter
line-rozika-hello = Mind the hole. And that one. Sorry, you're in one.
line-rozika-stranger = Attila's here somewhere, in gold, silver and iron. I've ruled out three hundred and twelve places.
line-rozika-friend = Ferenc buys whatever I dig out, for pots. He thinks I don't know it's the same clay he's standing on.
line-rozika-close = The first five holes weren't for Attila. After those I found I couldn't stop. This turned up in number ninety.
line-rozika-early = You're looking for someone too? The trick is to write down where they aren't.
line-rozika-late = You actually know where yours is. What's that like? Isn't it frightening?
line-rozika-ruined = They turned a river aside to bury him. So he could be under the mill. I'm only saying.
line-rozika-restored = I had a quick look before they put the floor back. Three hundred and thirteen.
line-rozika-loved = Where? Exactly where? How deep? Which way was it facing?
line-rozika-liked = Could be Hunnic. Anything could.
line-rozika-hated = Oh, good. More of that.
line-rozika-hand = I said dig and went to lunch. I can still hear him, faintly, if I lie down.
line-rozika-feared = He killed everyone who dug his grave, Attila. I used to think that was a great bit.

## Ten a Bucket

quest-murska_sobota_toll = Ten a Bucket
quest-murska_sobota_toll-about = Piroška has had enough of paying raiders for her own river.
objective-murska_sobota_toll_raiders = Kill raiders round Murska Sobota by day
objective-murska_sobota_toll_pista = Tell Pišta to open the dam
line-piroska-toll-offer-1 = They've dammed the Mura and they sell it back by the bucket. Our own river! I was christened in it!
line-piroska-toll-offer-2 = Knock a few down, then tell Pišta to open up. Not Pišta himself, I've a duck in for Sunday.
line-piroska-toll-reminder = Five of them. And take something for the road.
line-pista-warned-1 = Five? Off the day shift? Who's going to do tonight, then? You stupid, stupid...
line-pista-warned-2 = I mean: you'll pay for this. Grr. Have you any idea where I could get five men by dark?
line-piroska-toll-thanks-1 = Shifts? What does a robber want with shifts? It's a dam. It just stands there.

## Unscheduled Arrivals

quest-murska_sobota_night = Unscheduled Arrivals
quest-murska_sobota_night-about = With the dam short of men, Ferenc expects something down the riverbed.
objective-murska_sobota_night_wait = Watch the riverbed at Murska Sobota by night
objective-murska_sobota_night_fight = Stop what got past the dam
objective-murska_sobota_night_pista = Ask Pišta what the dam is for
line-ferenc-night-offer-1 = Every night I log lamps on the dam, from dusk until four. Last night there were five fewer, and a splash.
line-ferenc-night-offer-2 = At a walking pace, I make it due here after dark. Somebody should meet it.
line-ferenc-night-reminder = Arriving by the riverbed. Stand well back from the edge.
line-pista-the-grate-1 = It's Graz. All of it, a few hundred a night, floating. We hook them out and burn them.
line-pista-the-grate-2 = We did ask for a collection, at the start. Got a jar of gherkins. So I bought the axe.
line-ferenc-night-thanks-1 = I remember the collection. They were my gherkins.

## The Sluice

quest-murska_sobota_dam = The Sluice
quest-murska_sobota_dam-about = The dam is failing, and the town now knows what it holds back.
objective-murska_sobota_dam_tell = Tell Piroška what comes down the Mura
objective-murska_sobota_dam_planks = Bring Pišta planks for a sluice
line-pista-dam-offer-1 = With a proper sluice we could let a bit through. Get me planks. And you tell Piroška; I'd lose my Sundays.
line-pista-dam-reminder = Twenty planks. Or else. Please.
line-piroska-from-austria-1 = From Austria. So they are coming home, and those boys have been burning them on the doorstep.
line-piroska-from-austria-2 = I'd rather have the river and see for myself. I think I would. Don't ask me twice.
line-pista-dam-thanks-1 = That's the sluice, and this is the key. Whoever's got it owns everyone from here to Lendava. I'm sick of it.
answer-murska-sobota-breached = Break the dam. Let the town guard its bank.
answer-murska-sobota-waged = Keep it, and let the town pay you a wage.
answer-murska-sobota-sluiced = Mine. Thirty a bucket, and I keep the dead.
line-pista-breached-1 = It'll be a season soaking down to here, and it won't come alone. Tell them to hook under the arm.
line-pista-waged-1 = A wage. Like a person. They'd still be thirsty, mind. Could I keep the hair?
line-pista-sluiced-1 = Money from below and hands from above, every night, for ever. It's a beautiful business. We never saw it.

## Somebody Else's Pot

quest-murska_sobota_face = Somebody Else's Pot
quest-murska_sobota_face-about = Ferenc wants to see a pot that does not have the face.
objective-murska_sobota_face_make = Fire pottery in your own kiln
objective-murska_sobota_face_bring = Show the pots to Ferenc
line-ferenc-face-offer-1 = Either it's my hands or it's the clay. Fire three of your own, elsewhere, and we'll have a control.
line-ferenc-face-reminder = Three. Don't think of anyone while you do it.
line-ferenc-face-thanks-1 = Lopsided, underfired, and no sign of her. So it's the hands.
line-ferenc-face-thanks-2 = Who's the girl, though? There, where your thumb went. All three.

## Just in Case

quest-murska_sobota_cradle = Just in Case
quest-murska_sobota_cradle-about = Sidonija has heard a rumour from Krško, and wants it looked into tactfully.
objective-murska_sobota_cradle_ask = Ask Rebeka in Krško why she is off apples
objective-murska_sobota_cradle_cloth = Bring Sidonija cloth for nappies
line-sidonija-cradle-offer-1 = A pedlar says the apple woman at Krško can't stand the smell of apples. Go and ask. Delicately.
line-sidonija-cradle-reminder = Look at her ankles, if you can't manage delicately. If I'm right, I'll want six lengths of cloth.
line-rebeka-rebeka-admits-1 = Five months. Next to that thing. I haven't told anyone, because then I'd have to start counting its fingers.
line-rebeka-rebeka-admits-2 = She'd really come? All this way?
line-sidonija-cradle-thanks-1 = Two thousand and one. Ha! However many fingers it has, I'll count them out loud and say that's the right number.

## Hole 314

quest-murska_sobota_attila = Hole 314
quest-murska_sobota_attila-about = Rozika has struck a lid, and something has struck it back.
objective-murska_sobota_attila_dig = See fifteen plots dug on the farm
objective-murska_sobota_attila_come = Join Rozika's dig in Murska Sobota
objective-murska_sobota_attila_fight = Beat the tomb's bowmen
line-rozika-attila-offer-1 = I've hit iron! And it knocked back! I need a second digger, but practise first. I won't have it done badly.
line-rozika-attila-reminder = Straight sides, and lift with the knees.
line-rozika-attila-thanks-1 = Iron, then silver, then gold, and a little bandy man inside. Well. That's him found.
line-rozika-attila-thanks-2 = It's probably a different Attila. You take the boxes. I'll make a start over there.

## Forty Metres

quest-murska_sobota_candle = Forty Metres
quest-murska_sobota_candle-about = Števan's wife set out for the sea by river, and the river stopped.
objective-murska_sobota_candle_candle = Get grave candles to go with the ashes
objective-murska_sobota_candle_drava = Carry Verona's ashes to the Drava at Maribor
line-stevan-candle-offer-1 = My Verona's in this jug. She was promised the Black Sea, and she's been lying within sight of the washing line.
line-stevan-candle-offer-2 = The Drava still runs, and the Mura joins it in the end. Take her over. I can't be seen with another river.
line-stevan-candle-reminder = A grave candle, and then Maribor. Put her in on the left. She liked the window side.
line-stevan-candle-thanks-1 = Straight off, without turning round? That's her. She'll be at Osijek by Sunday, finding fault.
