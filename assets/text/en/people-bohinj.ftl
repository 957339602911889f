## Minca Cvetek
character-minca = Minca Cvetek
character-minca-about = dairywoman
line-minca-hello = Buy or shift. And pull that hood back, I don't care for the shape of your face. I've seen it somewhere.
line-minca-stranger = It's meant to smell like that. Mohant is for people who are staying.
line-minca-friend = Florjan wants to take my cows' temperature. I told him where he could take it.
line-minca-close = I held the little ones still for her needle. Told them it was for their good. Take the cheese and don't speak.
line-minca-early = Pink hair, army coat. She stood us in a line and milked us, down to the babies. If she's yours, keep it quiet.
line-minca-late = She warmed the needle in her hand first. I've hated her a year, and that's the bit that keeps me awake.
line-minca-ruined = St Christopher's got no eyes. As well for him, with what goes past to be milked.
line-minca-restored = Now I've to look at the saint every morning and not die. As if I'd the time.
line-minca-loved = Hm. Dry, too. You were brought up by somebody.
line-minca-liked = Put it there. I'll not say thank you, it only encourages people.
line-minca-hated = That's the sort of thing she handed out afterwards. Take it off my board.
line-minca-hand = He turns the cheeses. A customer asked which of the two I'd had longer.
line-minca-feared = Now I know where I've seen that face. It looked better under pink hair.
line-minca-after-pasture = I take salt up on Sundays. I tell them the news. They were never great listeners.
line-minca-after-herd = They thank me, you know. They hold out the bowl and call me mother.

## Florjan Arh
character-florjan = Florjan Arh
character-florjan-about = vet
line-florjan-hello = Forgive me if I don't shake hands. This one has been in a cow, and I think something shook it.
line-florjan-stranger = A cow has four stomachs. I'd like that on record as my training.
line-florjan-friend = Minca and I were engaged once, for a fortnight. She's been provisionally right about everything since.
line-florjan-close = I signed the paper that sent them up to pasture. Safest place, I wrote. Have these, I mixed them for three.
line-florjan-early = The army tested every person here and not one animal. I did put my hand up.
line-florjan-late = That girl borrowed my labels, two hundred of them. For a hundred tubes. I've tentatively not wondered why.
line-florjan-ruined = The claw marks on the fresco are four metres up. I'm hoping for a ladder.
line-florjan-restored = Mortality is down since the saint was repainted. I've checked the figures twice, with distaste.
line-florjan-loved = Is it moving? It is! I shan't sleep for a week, thank you.
line-florjan-liked = And it's only the one thing? It won't turn out to have a second mouth?
line-florjan-hated = I don't, any more. Not since one of them said my name.
line-florjan-hand = I send him to the back end. He has seen what's there now, and it has brought us closer.
line-florjan-feared = In a bull we'd put a ring through that. I'm only thinking aloud. I'll stop.
line-florjan-after-herd = Forty-seven. The newest was a geography teacher. She still turns to face north.

## Jernejc Sodja
character-jernejc = Jernejc Sodja
character-jernejc-about = cowherd's boy
line-jernejc-hello = I can tell all forty-three by the bell. Shut your eyes. That's Liska. That's Liska again, she's got two necks.
line-jernejc-stranger = I'm eight and I've a stick. You can't have a go.
line-jernejc-friend = Aunt Minca shouts at the cheese so as not to shout at me. You can taste the days I was bad.
line-jernejc-close = My sisters went up with the herd. I had mumps. Mojca said she'd bring me one of these, so I got my own. Have it.
line-jernejc-early = The pink lady took my blood and said it was rubbish. She said it really loudly, and winked.
line-jernejc-late = You do the same thing with your eyebrow as she did. Does it hurt?
line-jernejc-ruined = The gold goat's lost a horn. I haven't got it. Don't look in the hay.
line-jernejc-restored = I look at the saint first thing, and then I can climb anything I like all day.
line-jernejc-loved = All of it? I don't have to cut it in four?
line-jernejc-liked = That's going in my hat.
line-jernejc-hated = Yuck. That's been in somebody.
line-jernejc-hand = We put a bell on him. He's a D flat, and he comes when I call.
line-jernejc-feared = The cows all face the other way when you come. Even the extra faces.
line-jernejc-after-cup = Mojca's got her old bed back. Well, she's standing on where it was.
line-jernejc-after-pasture = If the wind's right I can hear them. I gave the girls my three best bells.

## Hedvika Odar
character-hedvika = Hedvika Odar
character-hedvika-about = alpine herder
line-hedvika-hello = Have you looked at him today? The big one, on the wall. Look first and say good morning after.
line-hedvika-stranger = Who sees St Christopher won't die that day. I'm eighty-eight, and I have never had a lie-in.
line-hedvika-friend = Gregor shoots at the Goldhorn and I pray that he misses. It's given us both something to do for thirty years.
line-hedvika-close = My Matevž was in pain. One morning I drew the curtain on the church side. He thanked me. Take these, child.
line-hedvika-early = Christopher carried a child who grew heavier at every step. You walk like that.
line-hedvika-late = It's deepest just before the far bank. He'd tell you so, if he were not plaster.
line-hedvika-ruined = All the while he had no eyes, he was only a tall man standing in a river. I looked anyway.
line-hedvika-restored = I drive the herd past him every dawn. It takes longer now, with all the eyes.
line-hedvika-loved = Now I can see him at five past midnight, and have the whole day free.
line-hedvika-liked = Bless you. May you be missed by everything that's thrown.
line-hedvika-hated = Somebody was wearing that.
line-hedvika-hand = I showed him the saint. A day late, poor soul, but he looked and looked.
line-hedvika-feared = I used to remind you to look at the wall. I find I've been forgetting.

## Gregor Škantar
character-gregor = Gregor Škantar
character-gregor-about = poacher
line-gregor-hello = I smelt you at the bridge. So did every chamois from here to Triglav, so that's my morning gone.
line-gregor-stranger = White, so high, horns of gold. If you see him he's mine. He owes me three toes.
line-gregor-friend = Hedvika prays against me. I leave her a haunch at Christmas so that she keeps her strength up.
line-gregor-close = I had him in my sights the day the valley rang the bells. I heard them, and I stayed on the shot. Take the hat.
line-gregor-early = Tracking someone? Never mind where she trod. Ask what she was walking round.
line-gregor-late = Their helicopter went over Triglav low and came back light. Something fell out that they minded.
line-gregor-ruined = I never took that statue's horn. It's bronze. I bit it to be sure.
line-gregor-restored = They've gilded the statue. Twice now I've shot it coming home.
line-gregor-loved = Well, now I'm in your debt, and I hate that. Give it here.
line-gregor-liked = If anyone asks, I found it dead.
line-gregor-hated = This is what my dinner eats.
line-gregor-hand = Lies in a bog nine hours without a twitch. The crows do give us away.
line-gregor-feared = I know when I'm not the biggest thing in the wood. Good day to you, sir.

## Iva Rozman
character-iva = Iva Rozman
character-iva-about = village nurse
line-iva-hello = Up on the scales, please. Everybody gets weighed. It's the one treatment I haven't run out of.
line-iva-stranger = Eleven children in the parish and all gaining. I do the round twice, for the pleasure of it.
line-iva-friend = Jernejc puts stones in his pockets so I won't worry. I take off a kilo and we say nothing.
line-iva-close = Mine was three kilos two hundred. I've only the one entry for her. Take these, I'd saved them for the nights.
line-iva-early = They came for blood with a list, and left with nobody. In the next valley they took six.
line-iva-late = She found every vein first time. You only get that good by practising on yourself.
line-iva-ruined = Mothers keep holding babies up to that blank wall. It's terrible for their backs.
line-iva-restored = Half my patients have left me for a fresco. He keeps better hours.
line-iva-loved = Iron! That's eleven pink tongues by Sunday.
line-iva-liked = Four hundred grams, about. That's a Žmitek baby's whole March.
line-iva-hated = I've seen what that does to a household. No.
line-iva-hand = Forty-one kilos on Monday, forty on Friday. I found it behind the stove and sewed it back.
line-iva-feared = The children are indoors today. They'll be indoors whenever you come.
line-iva-after-cup = They're all gaining beautifully. The Žmitek baby has started chewing sideways.

## Forty-Three
quest-bohinj_count = Forty-Three
quest-bohinj_count-about = Forty cows went up to pasture, and Minca does not like the number that came down.
line-minca-bohinj-count-offer-1 = Forty went up. They came down in February, in the dark, with more legs than I care for. Best milk I ever had.
line-minca-bohinj-count-offer-2 = Something follows them down of a night. Kill it. Then have the boy count them, I keep getting it wrong.
objective-bohinj_count_wait = Watch the herd in Bohinj after dark
objective-bohinj_count_fight = Kill the werewolf and wolves that follow the herd
objective-bohinj_count_boy = Have Jernejc count the herd
line-jernejc-bohinj-count-boy-talk-1 = Forty-three. The new ones haven't got bells. They stand round me when it rains, and one does my hair.
line-minca-bohinj-count-reminder = Wolves first, then sums.
line-minca-bohinj-count-thanks-1 = Forty-three. So I can count. Strays, then. Cows stray. Here's your money.

## A Control Group
quest-bohinj_sample = A Control Group
quest-bohinj_sample-about = Florjan needs ordinary milk and clean glass, to find out what the three new cows are giving.
line-florjan-bohinj-sample-offer-1 = The milk knits bones. The children thrive on it. I'd like to be pleased, but I've looked at the three strays.
line-florjan-bohinj-sample-offer-2 = Blow me three clean bottles, and find milk for each from a boring cow. I need to be wrong against something.
objective-bohinj_sample_glass = Make bottles in a kiln
objective-bohinj_sample_milk = Bring Florjan 3 bottles and 3 milk
line-florjan-bohinj-sample-reminder = Any cow will do, so long as she has never looked at you with pity.
line-florjan-bohinj-sample-thanks-1 = I wasn't wrong. Three dairymaids went up with that herd, and had nothing but its milk all winter.
line-florjan-bohinj-sample-thanks-2 = The smallest stray has a filling. Lower left.

## The Three Strays
quest-bohinj_strays = The Three Strays
quest-bohinj_strays-about = Minca has known for some time whom she is milking.
line-minca-bohinj-strays-offer-1 = Don't tell me. I taught those girls to plait. D'you think I don't know my own nieces by the way they stand?
line-minca-bohinj-strays-offer-2 = Ask the vet how much it takes. Then find out what the boy knows, and be gentle or I'll have your ears.
objective-bohinj_strays_dose = Ask Florjan how much milk is too much
line-florjan-bohinj-strays-dose-talk-1 = A cup a day is medicine, probably. Nothing else for three months, and it's hooves. Possibly it adds up.
objective-bohinj_strays_boy = Ask Jernejc what he knows about the strays
line-jernejc-bohinj-strays-boy-talk-1 = That's Mojca, that's Neja and that's Urška. Don't tell Aunt Minca. She thinks they're cows.
line-minca-bohinj-strays-reminder = Vet, then boy. I've the evening milking to get through.
line-minca-bohinj-strays-thanks-1 = He said that? The little wretch.
line-minca-bohinj-strays-thanks-2 = That milk is all that got eleven children through the winter. Well? You're the one who keeps things that were people.
answer-bohinj-cup = A cup a day, and Florjan keeps watch.
line-minca-bohinj-cup-1 = A cup. And I'll feel their foreheads every night for bumps. The girls sleep in the house from now on.
answer-bohinj-pasture = Send them all back up. No more milk.
line-minca-bohinj-pasture-1 = Turnips it is, and thin children with ten toes. I'll walk them to the tree line myself.
answer-bohinj-herd = Feed it to beggars. Grow the herd.
line-minca-bohinj-herd-1 = A bed and all they can drink, and sixty head by spring. I'd thought of it. I wanted it to be someone else who said.

## Proper Hay
quest-bohinj_hayrack = Proper Hay
quest-bohinj_hayrack-about = Jernejc has opinions on how hay should be dried for cows who matter.
line-jernejc-bohinj-hayrack-offer-1 = Our hay's gone black and the new cows won't touch it. Have you got a hayrack? You can't be a farmer without.
objective-bohinj_hayrack_rack = Build a hayrack on your farm
objective-bohinj_hayrack_hay = Bring Jernejc hay
line-jernejc-bohinj-hayrack-reminder = With flowers in, if you can. One of them likes the blue ones.
line-jernejc-bohinj-hayrack-thanks-1 = She's picking the flowers out! She's not eating them, look. She's putting them in a row.

## Who Clawed the Saint
quest-bohinj_eyes = Who Clawed the Saint
quest-bohinj_eyes-about = The white ladies come down to the lake by night and scratch at St Christopher's new eyes.
line-hedvika-bohinj-eyes-offer-1 = There's plaster on the grass again. It's the white ladies. They come over the water and go for his eyes.
objective-bohinj_eyes_ladies = Defeat white ladies by the lakes at night
line-hedvika-bohinj-eyes-reminder = After dark, by the shore. Look at him before you go, it's good until midnight.
line-hedvika-bohinj-eyes-thanks-1 = They went quietly? I thought they might. They used to sit facing that wall, every morning, for centuries.
line-hedvika-bohinj-eyes-thanks-2 = I suppose they only wanted one day off.

## The Goldhorn's Track
quest-bohinj_goldhorn = The Goldhorn's Track
quest-bohinj_goldhorn-about = Gregor's knees will not take him up the mountain any more, though he blames the weather.
line-gregor-bohinj-goldhorn-offer-1 = He's on the peak. I'd go, but the weather's wrong for my knees. Get up there and read the snow for me.
line-gregor-bohinj-goldhorn-offer-2 = Then tell the old woman what you saw. I want her to hear it from a neutral party.
objective-bohinj_goldhorn_peak = Climb Frozen Peak and look for the Goldhorn
objective-bohinj_goldhorn_tell = Tell Hedvika what lay on the peak
line-hedvika-bohinj-goldhorn-tell-talk-1 = White bones and a yellow horn. Yes. Nine years he's lain there. I go up and make the tracks with a stick.
line-hedvika-bohinj-goldhorn-tell-talk-2 = Tell Gregor they were fresh. What else would he get up for?
line-gregor-bohinj-goldhorn-reminder = A cloven print, deep at the toe. He's been going a bit lame lately.
line-gregor-bohinj-goldhorn-thanks-1 = Fresh, were they? Good. Good. She's eighty-eight, you know. It's the only exercise she gets.

## Forty-Nine Kilos
quest-bohinj_weights = Forty-Nine Kilos
quest-bohinj_weights-about = Somebody is using Iva's scales at night, and is getting lighter.
line-iva-bohinj-weights-offer-1 = Somebody has been getting on my scales at night. Leaves them set at forty-nine kilos, and the door shut.
line-iva-bohinj-weights-offer-2 = I keep them in the dairy. Sit up and see, would you? Whoever it is was fifty-two a month ago.
objective-bohinj_weights_watch = Keep watch in the Bohinj dairy after dark
objective-bohinj_weights_ask = Ask Minca what she does at night
line-minca-bohinj-weights-ask-talk-1 = So you saw. I was seventy-four kilos last year. The children get my share, and I like to know how long I've got.
line-minca-bohinj-weights-ask-talk-2 = It's three skirts and a bad temper that keep me this shape. Tell her it's cheeses.
line-iva-bohinj-weights-reminder = It was forty-eight and a half last night.
line-iva-bohinj-weights-thanks-1 = Cheeses. I see. Then I'll be needing someone to taste the children's dinner, every day. A large taste.
