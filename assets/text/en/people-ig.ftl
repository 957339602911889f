## Cilka Mavec
character-cilka = Cilka Mavec
character-cilka-about = potter
line-cilka-hello = Come up, and pull the ladder after you. Clay, peat or pots? I shan't be here long, so choose.
line-cilka-stranger = Two wheels done. Two more, an axle, a horse and a road, and I'm off.
line-cilka-friend = Bojan weighed my cart and it isn't even built. He says I'm to stop thinking about it so heavily.
line-cilka-close = I had the third wheel finished. I burned it the night my sister's baby had croup. It didn't help. These were hers.
line-cilka-early = There was a barrow track across the marsh last year. One wheel, dead straight. I did envy it.
line-cilka-late = They say she's seen the whole country from a truck. I know, I know. But the whole country.
line-cilka-ruined = The oldest wheel in the world is lying out in the rain. I put a bowl over it.
line-cilka-restored = Now it's indoors I can measure it properly. The hole is square on purpose, it turns out.
line-cilka-loved = It's round all the way round! Oh, let me just roll it to the end and back.
line-cilka-liked = That's going in the luggage.
line-cilka-hated = It's got wings, and it stayed here. I've no patience with it.
line-cilka-hand = He treads clay all day. Walks and walks and gets nowhere. We're very close.
line-cilka-feared = Wherever I go, I'll ask first if you've been.
line-cilka-after-room-lots = Twenty left, and I drew a long straw. The one person here who wanted to go.
line-cilka-after-room-urns = I made every one of those urns. They floated for a bit. I was quite proud.
line-cilka-after-room-cut = I still count out bowls for the east deck. Then I put them back.

## Bojan Železnikar
character-bojan = Bojan Železnikar
character-bojan-about = structural engineer
line-bojan-hello = Fifty-eight kilos, with boots. Would you stand over a post? Any post. Not that one.
line-bojan-stranger = Four millimetres a day. You can't feel it. I can.
line-bojan-friend = I have banned dancing, hiccups and standing in groups. They still invite me to things.
line-bojan-close = I said the first deck would take forty, so I pulled up the ladder at forty. It would have taken forty-three. Here.
line-bojan-early = You walk like a beam with one support gone. It can be done, for a span.
line-bojan-late = A member under that much load, showing no deflection. I'd worry, frankly. Go quickly.
line-bojan-ruined = The longhouse fell exactly as I predicted. It was no comfort.
line-bojan-restored = You used oak, and braced it. I went in and, very briefly, jumped.
line-bojan-loved = So light, for what it does. I could look at that all day.
line-bojan-liked = Thank you. I'll throw out something of equal mass.
line-bojan-hated = Put it down! No! Not down! Off!
line-bojan-hand = He needs no air, so he inspects the footings. Thumbs up, he says. I think it's a thumb.
line-bojan-feared = You weigh the same as before. I find that remarkable.
line-bojan-after-room-lots = Zero millimetres. I can see their fire from here, on the hill. I check that too.
line-bojan-after-room-urns = We've risen by a finger. A woman is expecting, and I said congratulations first.
line-bojan-after-room-cut = The structure is sound. I wish I had never shown you which rope.

## Agata Kramar
character-agata = Agata Kramar
character-agata-about = keeper of the urns
line-agata-hello = The bog said you were coming. Blup, it said. It says that for most people.
line-agata-stranger = What the marsh takes, it keeps. My first husband still has his moustache.
line-agata-friend = The engineer asks what I weigh. I tell him ninety-one years.
line-agata-close = Seven I bore, and seven are on that shelf. I dust them in order of age. The bog gave me this for them. Poor trade.
line-agata-early = You've been through here before, lying down. You were less trouble.
line-agata-late = Five thousand years of girls in that mud, and each one given for the good of all. Get yours back.
line-agata-ruined = It has fallen down eleven times. You can see the others if you dig.
line-agata-restored = That makes twelve. Yours is the first with nails.
line-agata-loved = Roomy. I'll try it for size when nobody's looking.
line-agata-liked = I'll show it to the shelf. The youngest always wants to see.
line-agata-hated = We don't salt things here. We let them lie.
line-agata-hand = A holy thing, and I've got it shelling beans.
line-agata-feared = The bog has gone quiet about you. I don't care for that.
line-agata-after-room-lots = The living can walk, and mine can't. It was right. I don't go to that side of the deck.
line-agata-after-room-urns = I dust the shelf.
line-agata-after-room-cut = They'll keep, down there. In five thousand years someone will see the rope was cut.

## Dolfe Virant
character-dolfe = Dolfe Virant
character-dolfe-about = peat-cutter
line-dolfe-hello = Eh. Dolfe. You're standing in the Bronze Age.
line-dolfe-stranger = Every third spadeful is somebody's pot. They lived on stilts, you know. I begin to see why.
line-dolfe-friend = A millimetre a year, peat. All this we've been through, you couldn't get a fingernail in it.
line-dolfe-close = Lost my wife in the fog, off the causeway. I cut a bit nearer every day. Found her ring. Have it, I want the rest.
line-dolfe-early = Looking for someone? Go in rows.
line-dolfe-late = Top layer's always muck. You don't judge till you're three spades down. Same with her.
line-dolfe-ruined = It was sinking nicely before you came. Another thousand years and it'd have been a find.
line-dolfe-restored = Dry floor. Took my boots off. There was a newt.
line-dolfe-loved = With crackling. Eh. Eh!
line-dolfe-liked = Not been buried at all, this. Makes a change.
line-dolfe-hated = Nothing keeps in that.
line-dolfe-hand = Dug one up like him once. Mine was three thousand years old and had more colour.
line-dolfe-feared = There's a black line, four feet down. Somebody like you came through.

## Andraž Škrjanc
character-andraz = Andraž Škrjanc
character-andraz-about = thatcher
line-andraz-hello = Lovely roof you've got. Sorry, old habit. I mean it nicely now.
line-andraz-stranger = At this rate my grandchildren will come in by the chimney. But they will be dry.
line-andraz-friend = I burned thatch for the gang, so I know where it's weak. Agata calls that an apprenticeship.
line-andraz-close = Thirty-one roofs. I was told they were empty, and thirty were. Take these, I don't want them in the house.
line-andraz-early = The army paid us to look in barns for a sick boy. We didn't look very hard. It was raining.
line-andraz-late = I wore a gang's colours for a year. It's what you do with the matches that counts.
line-andraz-ruined = That one wasn't me. I'd like that known.
line-andraz-restored = Nine hundred bundles on that ridge. It'd go up in four minutes. I sleep next to it with a bucket.
line-andraz-loved = A little roof, just for me! Look at that pitch.
line-andraz-liked = People used to give me things with their hands shaking. This is nicer. Slower, but nicer.
line-andraz-hated = Don't. It makes my fingers happy.
line-andraz-hand = I let him mind the matches. It's the first week I've not counted them.
line-andraz-feared = My old chief had that walk. I'd like to say I didn't miss it.

## Ajda Mavec
character-ajda = Ajda Mavec
character-ajda-about = leech catcher, aged nine
line-ajda-hello = I'm the doctor. There was a bigger one, but now it's me. Say aah.
line-ajda-stranger = This is Gregor, this is Other Gregor, and this one's full.
line-ajda-friend = Aunt Cilka says we're leaving soon. I let her. It's good for her circulation.
line-ajda-close = I did everything on the card when Mummy was ill. In the right order. You take these, they work on other people.
line-ajda-early = The leeches won't have you. They just sit there with their heads down.
line-ajda-late = Even a leech lets go when it's had enough. Somebody should tell that doctor.
line-ajda-ruined = My surgery is under that bit that's going to fall down.
line-ajda-restored = I've got a waiting room! I make them wait even when there's nobody.
line-ajda-loved = She's a colleague! She does mosquitoes.
line-ajda-liked = Thank you. That covers the consultation.
line-ajda-hated = Doctors don't have to. It's a rule.
line-ajda-hand = I've been treating him for a week and he's no worse.
line-ajda-feared = You've got something I haven't got a card for.

## Quest: Four Millimetres
quest-ig_piles = Four Millimetres
quest-ig_piles-about = Ig is sinking, and Bojan needs new piles.
objective-ig_piles_fell = Fell trees for new piles
objective-ig_piles_bring = Bring Bojan 40 wood and 4 resin
line-bojan-piles-offer-1 = Built for forty, carrying sixty. By spring the floor will be where the dead can reach it.
line-bojan-piles-offer-2 = Forty of green timber, and four of resin to tar it. Bring it up one piece at a time.
line-bojan-piles-reminder = Twelve millimetres since we spoke. I'm rounding down, to be kind.
line-bojan-piles-thanks-1 = Driven, braced, and we're still going down. There are two tonnes on this deck that I can't account for.

## Quest: Two Tonnes
quest-ig_weight = Two Tonnes
quest-ig_weight-about = Something heavy is hidden in Ig, and something else is climbing towards it.
objective-ig_weight_agata = Ask Agata where all the urns go
objective-ig_weight_slay = Kill the crawlers in the marsh
line-cilka-weight-offer-1 = Two tonnes? Oh. I've sold Agata four hundred urns and never seen one leave.
line-cilka-weight-offer-2 = Ask her. And see to the crawlers, they've started scratching at the floor.
line-cilka-weight-reminder = I heard one under my bed. The bed's on the floor.
line-agata-weight-loft-1 = In the lofts. Everyone who came brought their ashes. Put them in the ground, where those things walk? No.
line-cilka-weight-thanks-1 = I made the walls extra thick. She said they were to last. I've sunk us with good workmanship.

## Quest: Room for Forty
quest-ig_room = Room for Forty
quest-ig_room-about = The east deck has dipped into the marsh, and two tonnes must go tonight.
objective-ig_room_there = Get to the east deck at Ig
objective-ig_room_hold = Drive the dead off the deck
line-bojan-room-offer-1 = A pile has gone. The east deck is touching the water, and they're walking up it like a ramp.
line-bojan-room-reminder = Run! Lightly!
line-bojan-room-thanks-1 = Two tonnes, by morning. That is twenty people with their bedding, or four hundred urns.
line-agata-room-thanks-2 = The raiders on the hill take in lodgers, for work. Nobody takes in ashes.
line-bojan-room-thanks-3 = Or the east deck hangs by that rope, with the latecomers asleep on it, and their savings stored here. Forget I spoke.
answer-ig-room-lots = Draw lots. Twenty go to the hill.
answer-ig-room-urns = The urns go in the marsh.
answer-ig-room-cut = I can use the hands. Lend me your knife.
line-bojan-room-lots-1 = I'll cut the straws. To the millimetre, so that nobody can say anything.
line-agata-room-urns-1 = Then I'll do it myself. One at a time, and nobody is to hurry me.
line-bojan-room-cut-1 = Up eleven centimetres. It hardly made a sound. Some of them are already standing up.

## Quest: Two More and We Can Leave
quest-ig_wheels = Two More and We Can Leave
quest-ig_wheels-about = Cilka needs two more wheels for her cart.
objective-ig_wheels_tyres = Bring Cilka two tyres from Kranj
line-cilka-wheels-offer-1 = They say in Kranj there are wheels just lying about. Get me two, and you'll not see me for dust.
line-cilka-wheels-reminder = I've said my goodbyes. It's getting awkward.
line-cilka-wheels-thanks-1 = That's four. So I can go. Any time. Today, even.
line-cilka-wheels-thanks-2 = You'd be mad to set off without a spare, though.

## Quest: False Lights
quest-ig_lights = False Lights
quest-ig_lights-about = Wisps lead people off the causeway, as they led Dolfe's wife.
objective-ig_lights_slay = Defeat wisps in the marsh at night
objective-ig_lights_lamps = Build two lamps on the farm
line-dolfe-lights-offer-1 = Lights on the marsh. Look like a kitchen window. Put five out. Then put up a couple that mean it.
line-dolfe-lights-reminder = If it looks like home, hit it.
line-dolfe-lights-thanks-1 = I'd not lit ours that night. Saving oil. Eh.

## Quest: The Thirty-First Roof
quest-ig_roof = The Thirty-First Roof
quest-ig_roof-about = Andraž wants every roof in Ig made good, and one above all.
objective-ig_roof_cut = Gather 40 fibre for Andraž's thatch
line-andraz-roof-offer-1 = There's a house out past the ditch that I owe a roof. Forty bundles. I can't be seen buying them.
line-andraz-roof-reminder = Dry as you can. Listen to me. Dry.
line-andraz-roof-thanks-1 = Nobody lives there. He was deaf, it seems, and didn't hear us shout. It'll be a very good roof.

## Quest: A Second Opinion
quest-ig_opinion = A Second Opinion
quest-ig_opinion-about = Ajda wants to consult a colleague about an old case.
objective-ig_opinion_witch = Show Ajda's notes to Uršula in Cerknica
line-ajda-opinion-offer-1 = Take these notes to the witch. It's a lady, thirty-four. Ask what the doctor did wrong. It's not anyone I know.
line-ajda-opinion-reminder = Don't fold it. The crayon comes off.
line-ursula-opinion-read-1 = Water, blanket, sang to her. Nothing on earth would have cured this. Tell my colleague I'd have forgotten the song.
line-ajda-opinion-thanks-1 = Nothing wrong? She said colleague?
line-ajda-opinion-thanks-2 = The surgery is closed for a bit now. You can stay, though.
