## Zmago Lipušček
character-zmago = Zmago Lipušček
character-zmago-about = kidnapper
line-zmago-hello = Nobody move, I have a hostage! She's about somewhere. Small, grey, probably reading.
line-zmago-stranger = I asked fifty thousand for the Professor. So far she has cost me six, and a pair of insoles.
line-zmago-friend = She escaped in March. I'd got the soup on by the time she was back, and we didn't discuss it.
line-zmago-close = I did Mum's pills and hair for nine years. Then there I was at seven, up, with a comb. Have these, they were blindfolds.
line-zmago-early = They took her and sent no note? That's not kidnapping, that's just bad manners.
line-zmago-late = I saw how he keeps her. No scarf, and on the draughty side of the lorry. It gives us all a name.
line-zmago-ruined = You try making a getaway on these roads with somebody who's had a hip done.
line-zmago-restored = They've got it all mended, so I'm taking her to see it. Against her will, at about eleven.
line-zmago-loved = She'll eat these! She's been leaving her crusts, I've been beside myself.
line-zmago-liked = Put it on the ground and step away. Sorry. Thank you.
line-zmago-hated = Put that away! If she sees it she'll think somebody's paid.
line-zmago-hand = He guards her at night. She's got him as far as supply and demand.
line-zmago-feared = If you want somebody, take me. I'm heavier and I don't answer back.
line-zmago-after-ear = The lads stand up when I come in now. I don't know what she's told them, but she wears her beret on one side.

## Prof. Vlasta Premrl
character-vlasta = Prof. Vlasta Premrl
character-vlasta-about = economist and hostage
line-vlasta-hello = Help, help. There, that's today's. Premrl, public finance. And what do you produce?
line-vlasta-stranger = I have shown Zmago that I am a sunk cost. He went and warmed my socks.
line-vlasta-friend = I tie the knots myself. His came undone, and I was forever having to hold them.
line-vlasta-close = Nova Lab asked for a thicker wall. I priced a life, multiplied, and said no. Drink these and check my working.
line-vlasta-early = Nine lorries to move one girl. Whatever she is, young man, there is no second supplier.
line-vlasta-late = We met at a checkpoint, one asset to another. She asked how I slow mine down. I said museums.
line-vlasta-ruined = We borrowed for these roads until 2140. I am glad to have been right that we should never pay.
line-vlasta-restored = It will never earn back what you spent. I went round it twice, and had to borrow a handkerchief.
line-vlasta-loved = I taught for forty years that the second one gives less pleasure. Have you a second one?
line-vlasta-liked = Cash would have been more efficient. No, I am keeping it.
line-vlasta-hated = Thank you, I have one on.
line-vlasta-hand = No wage, no pension, no lunch. I used to recommend him to governments.
line-vlasta-feared = Every step you have taken was rational. I know that road; I have been to the end of it.
line-vlasta-after-ransom = Sixty thousand, I hear. It is the first time that I have gone up since 2061.

## Uroš Makuc
character-uros = Uroš Makuc
character-uros-about = seller of relics
line-uros-hello = Finger of Saint Kai, young man? Guaranteed off the... Ah. Would you mind keeping your hands in your pockets?
line-uros-stranger = This is your skull, and this smaller one is your skull as a boy.
line-uros-friend = Zdenka gets them crying and I come along behind with the tray. She calls me the crow. We split the room.
line-uros-close = This one's a milk tooth. My Lan's. It's the only real thing on the tray and it does nothing. Have two of the others.
line-uros-early = A twin! Blessed be the day. That's a whole second line, and I needn't change the moulds.
line-uros-late = A soldier offered me a phial of her blood. It was real, so I didn't take it. I was sick behind the cart.
line-uros-ruined = The ditches are full of stock, I'll say that for the roads.
line-uros-restored = Did you touch all of it? Every stone? Oh, I'll need a bigger chisel.
line-uros-loved = From your own hand! Then it is, strictly speaking, a bone of yours. Don't say anything, you'll spoil the price.
line-uros-liked = Would you just breathe on it? Lovely. That's trebled it.
line-uros-hated = It takes me a month to get them that colour.
line-uros-hand = I count him every evening, before you ask. He's all there.
line-uros-feared = They've stopped buying you to keep things off. Now they ask what I've got that keeps off you.
line-uros-after-fingers = I label them 'chicken' now. People wink at me and buy two.

## Zdenka Pahor
character-zdenka = Zdenka Pahor
character-zdenka-about = hired mourner
line-zdenka-hello = Aiii, so young, so thin, and never a decent coat! That's a sample. With the hair-tearing it's twelve.
line-zdenka-stranger = Two million to get through, and I do them from the telephone book. I've reached Babnik.
line-zdenka-friend = It's hard to cry 'Where have you gone?' when he's at the window. I have to face the other way.
line-zdenka-close = For my Neva I opened my mouth and out came the twelve-coin one. I've not tried since. Here, a widow paid in these.
line-zdenka-early = A missing one's no good to me. Half the wail, and you have to keep taking it back.
line-zdenka-late = She stopped the convoy to order two, a man and a woman. Stood through both with her eyes shut, and tipped.
line-zdenka-ruined = Every ditch has somebody in it. It took me nine days to get here from the crossroads.
line-zdenka-restored = I'd already done that building. Now I feel a fool.
line-zdenka-loved = Ah, that coats it. I'll get right through the Bajcs on this.
line-zdenka-liked = When your time comes you'll have the knees for nothing.
line-zdenka-hated = That thing has ruined more good funerals than the resurrection.
line-zdenka-hand = I practise on him. He's the first client who's ever patted my hand.
line-zdenka-feared = I'm behind enough, Saint. Stop adding to the book.
line-zdenka-after-epitaph = I go in at dusk now, and have something hot. The Babniks can wait. They've been very good.

## Valter Gruden
character-valter = Valter Gruden
character-valter-about = travelling optician
line-valter-hello = Cover one eye and read me that wall. 'They are in the cellar, run.' Very good. And the line below?
line-valter-stranger = Nine hundred pairs, all one careful owner. Somewhere in this bag is a dead man with your eyes.
line-valter-friend = Better like this, or like this? Half of them take one look round and ask for the blur back.
line-valter-close = I had my wife's pair in for a new screw. She took the thing at the gate for me, and went to meet it. Here. Please.
line-valter-early = Look at the far hill now and then. People who follow tracks all day go short-sighted.
line-valter-late = She had my strongest lens off me. For splinters, she said. She must get very small, very long splinters.
line-valter-ruined = I take mine off between towns. At minus six it's a lovely country.
line-valter-restored = I cleaned my lens twice, and it was still standing.
line-valter-loved = Not a bubble in it! There's a boy in Bohinj who is going to find out about leaves.
line-valter-liked = Hold it a little further off. Ah! For me?
line-valter-hated = Not near the bag! One grain, and somebody has a comet for life.
line-valter-hand = I tried him with a plus two. He looked at his hands for an hour, and I took them off again.
line-valter-feared = Your sight is perfect. I had been hoping that it was that.
line-valter-after-sights = I ask people's occupation now. There are a surprising number of birdwatchers.

## Tinkara Zavadlav
character-tinkara = Tinkara Zavadlav
character-tinkara-about = circus director, aged eleven
line-tinkara-hello = Ladies and gentleman! The Grand Circus Zavadlav! Stand still, you're nearly on it.
line-tinkara-stranger = One coin to watch, and one more if you take any of the artistes home.
line-tinkara-friend = Zmago tried to kidnap me so I'd have somewhere warm. I said I'd a matinee.
line-tinkara-close = They put me up the trapeze and said don't come down till we clap. I came down anyway. These were for the quick change.
line-tinkara-early = When a lady vanishes she's always still in the box. You look where they're not pointing.
line-tinkara-late = Your sister's got the assistant's smile. Mum had it. It means you're the one doing the trick.
line-tinkara-ruined = We used to need eleven lorries for this road. It's much easier with a matchbox.
line-tinkara-restored = That's a proper venue, that is. I'll tell them to wash.
line-tinkara-loved = Interval! It's the interval! Nobody talk to me!
line-tinkara-liked = A big hand for the gentleman in the front row!
line-tinkara-hated = That's what happened to the Flying Brothers.
line-tinkara-hand = I saw him in half twice daily. I don't even need the mirror.
line-tinkara-feared = Our lion went quiet like that. Dad said never turn your back, and keep smiling.
line-tinkara-after-fleas = Uncle Pepi's run off with a dog. He did that sort of thing before, too.

## Quest: Proof of Life
quest-road_west_ransom = Proof of Life
quest-road_west_ransom-about = Zmago must remind the Scientists that he has their Professor. They will think well of whoever brings news.
line-zmago-ransom-offer-1 = Once a year I have to send a demand, or it's just two people on a walk. Take it round the Scientists.
line-zmago-ransom-offer-2 = They think she's dead, so they'll forgive you anything. Jesenice and Koper. Don't push it, they've no money.
line-zmago-ransom-reminder = If they start looking in drawers, say you can't stop.
objective-road_west_ransom_works = Take the ransom note to Hinko in Jesenice
line-hinko-ransom-works-1 = Premrl, alive? She failed me twice. 'Pay, or she goes on having a cough.' Good God. I'll send a hat round.
objective-road_west_ransom_port = Ask Nives in Koper what has been collected
line-nives-ransom-port-1 = Every laboratory left has given something. Fifty thousand exactly. He need only sign for it, here and here.
line-zmago-ransom-thanks-1 = All of it? But they don't know about her feet. They'll put her in a room with stairs.
line-zmago-ransom-thanks-2 = It's sixty. It was always sixty, that's my handwriting. I'll write and say you fought me on it like a tiger.

## Quest: Payment in Kind
quest-road_west_ear = Payment in Kind
quest-road_west_ear-about = The Raiders think that Zmago has gone soft. Vlasta has a plan that would restore his name with them, and Kai's.
line-vlasta-ear-offer-1 = The Raiders are reviewing Zmago's membership. If he is struck off, I go to somebody competent.
line-vlasta-ear-offer-2 = Find out from the Captain at Lipica what would satisfy them. Whoever supplies it will have credit with every gang.
line-vlasta-ear-reminder = In any market, what is demanded and what will be accepted are two different goods.
objective-road_west_ear_terms = Ask Kazimir in Lipica for the Raiders' terms
line-kazimir-ear-terms-1 = An ear, sir, by the first of the month. Small, pale, with a fold in it. I shall not look closely. I faint.
objective-road_west_ear_cook = Cook žlikrofi in a summer kitchen
objective-road_west_ear_bring = Bring Vlasta the žlikrofi
line-vlasta-ear-thanks-1 = That one is me to the life. I shall put my earring in it, and say that you held me down.
line-vlasta-ear-thanks-2 = They are very hungry at Lipica. I expect to be asked for the other by Friday.

## Quest: The Eleventh Finger
quest-road_west_fingers = The Eleventh Finger
quest-road_west_fingers-about = The Scavengers have counted the fingers that Uroš sold them. A refund from the saint himself would win them over.
line-uros-fingers-offer-1 = The stallkeepers have got together and counted. It seems you have thirty-one fingers, and they blame us both.
line-uros-fingers-offer-2 = Here's their money. Take it back in person, with your gloves off, and no Scavenger will hear a word against you.
line-uros-fingers-reminder = Štanjel, then Kranjska Gora. If you could limp a bit; I've also sold a foot.
objective-road_west_fingers_ham = Refund Marica in Štanjel
line-marica-fingers-ham-1 = Ma, I knew it was pig. I cured that pig. I only wanted to see if somebody would have the decency to come.
objective-road_west_fingers_fur = Refund Greta in Kranjska Gora
line-greta-fingers-fur-1 = Chicken, darling, I know. But I've held it every night since January, and one does get off to sleep.
line-greta-fingers-fur-2 = Keep the money. Let me have a go of the real one, just a moment. No. Mine's warmer.
line-uros-fingers-thanks-1 = She wouldn't part with it? And it works?
line-uros-fingers-thanks-2 = I had that hen for Sunday lunch. I never thought to ask her for anything.

## Quest: Fresh Material
quest-road_west_epitaph = Fresh Material
quest-road_west_epitaph-about = Zdenka has worn out every lament that she knows, and hopes that the Romans left a better one.
line-zdenka-epitaph-offer-1 = I've said 'flower cut down' four thousand times. Last week I yawned in it. I need new words.
line-zdenka-epitaph-offer-2 = Five floors under Štanjel there's a little stone with the floor worn hollow in front. Whatever it says, it worked.
line-zdenka-epitaph-reminder = Copy it all, and take it to the Latin woman. Don't let her improve it.
objective-road_west_epitaph_stone = Copy the small stone on level 5 of the catacombs
objective-road_west_epitaph_latin = Have Nadja in Štanjel translate it
line-nadja-epitaph-latin-1 = 'Prima, nine years, four months.' Then the girl speaks. 'That will do, Mother. Go in, it is getting cold.'
line-nadja-epitaph-latin-2 = There is a mistake in the imperative. I find that I do not mind it.
line-zdenka-epitaph-thanks-1 = That's all? There's no aiii in it. There's nowhere to breathe. 'That will do, Mother.' Who'd pay for...
line-zdenka-epitaph-thanks-2 = Don't look. It's an ugly little noise, I'd never charge for it. Take your silver and go away.

## Quest: Twenty-Twenty
quest-road_west_sights = Twenty-Twenty
quest-road_west_sights-about = Valter has cured four snipers of missing, and would like the spectacles back.
line-valter-sights-offer-1 = Four nice lads came down from the crags, complaining that things far off wouldn't keep still. I fitted them all.
line-valter-sights-offer-2 = They hadn't hit anybody in a year. It's been nine since. Get them back, and take them to Julka's girls.
line-valter-sights-reminder = If you see a glint on the mountain, that's my anti-glare coating. I've been meaning to complain.
objective-road_west_sights_crags = Kill snipers in the mountains, for their spectacles
objective-road_west_sights_lace = Take the spectacles to Julka in Idrija
line-julka-sights-lace-1 = Wipe them first. The small pair for Rezika. I have been calling that child careless for two years.
line-julka-sights-lace-2 = They fit without bending. How old was the one who had them?
line-valter-sights-thanks-1 = Fourteen. He walked out of my tent looking up. He said he'd thought that the stars were just something people said.

## Quest: The Whole Company
quest-road_west_fleas = The Whole Company
quest-road_west_fleas-about = Tinkara's circus is five artistes short, and the best jumpers live in the snow.
line-tinkara-fleas-offer-1 = I sneezed during the pyramid. That's the whole company gone, and we open on Saturday.
line-tinkara-fleas-offer-2 = Snow fleas are best, they're used to hardship. It has to be five. One big, one pretty, two the same and a stupid one.
line-tinkara-fleas-reminder = Up where it's white. Look for pepper that's showing off.
objective-road_west_fleas_snow = Go up into the Snow Tundra
objective-road_west_fleas_net = Hold auditions: catch five bugs with a net
objective-road_west_fleas_five = Bring Tinkara five snow fleas
line-tinkara-fleas-thanks-1 = That's Dad, that's Mum, those are the boys. And that's Uncle Pepi, look, he's facing the wrong way.
line-tinkara-fleas-thanks-2 = They only last about three weeks. It's all right. I'm getting really good at it.
