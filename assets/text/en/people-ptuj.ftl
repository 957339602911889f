## Pepca Horvat

character-pepca = Pepca Horvat
character-pepca-about = garlic seller
line-pepca-hello = Garlic? Good for the blood, the bowels and getting a bench to yourself.
line-pepca-stranger = That's my Tonček, with the red ribbons. Four hundred days he's been jumping. He was never a sticker before.
line-pepca-friend = Srečko brought all the others' boys home by midnight, twenty years running. I've mentioned it to him.
line-pepca-close = We had words that morning, about a wet towel. I've not been able to catch his eye since. Take a string, go on.
line-pepca-early = Soldiers bought the lot, for vampires. I said there's worse than vampires. They said yes, he's in the car.
line-pepca-late = Your sister stood watching the Kurents with her fists shut. Then she thanked them. Nobody does.
line-pepca-ruined = The tower clock stopped at five to midnight, Shrove Tuesday. I've been meaning to start Lent.
line-pepca-restored = It strikes again. I'd forgotten how much of the day there is.
line-pepca-loved = Down the back of my neck, quick! Ohh. January.
line-pepca-liked = Well, that's handsome. Have a clove.
line-pepca-hated = Four hundred days of doughnuts. Get it away from me.
line-pepca-hand = I've hung a string round him. It's a toss-up which of them's winning.
line-pepca-feared = I've eaten three heads this morning and you're still here.
line-pepca-after-ashes = The suits stand empty in the square. I washed his face. He needed a shave; isn't that odd?
line-pepca-after-tuesday = I told him about the towel, that it didn't matter. He jumped. But it was a different jump.
line-pepca-after-belled = Does he get a rest, at yours? He doesn't like turnip. He won't say, but he doesn't.

## Srečko Zelenik

character-srecko = Srečko Zelenik
character-srecko-about = the Kurents' devil
line-srecko-hello = Make way, make way! I'm the Devil. Only since the age of nineteen; before that I did tiling.
line-srecko-stranger = Happy Tuesday! Same as yesterday! Keep moving, keep smiling!
line-srecko-friend = Renata wants it to be a high-pressure system. I'd love it to be a high-pressure system.
line-srecko-close = The Devil goes in front to see the road's safe. I stopped for a doughnut. This was to be my boy's, when I had one.
line-srecko-early = A saint and a devil in the one square! We should do a turn.
line-srecko-late = Your sister looked in through one of the eyeholes. Then she squeezed my arm and never said a word.
line-srecko-ruined = No rush with that clock. Really. Do the roofs first.
line-srecko-restored = It struck twelve and I rang every bell we had, so the lads wouldn't hear.
line-srecko-loved = Hellfire! That'll get me to Tuesday.
line-srecko-liked = For the Devil? Nobody thinks of the Devil.
line-srecko-hated = Winter! Get it out, get it out, they'll smell it!
line-srecko-hand = He fell in with the lads straight off. Same step and everything. Funny, that.
line-srecko-feared = The children used to run from me. Now they get behind me.
line-srecko-after-ashes = I slept for two days. When I woke it was Friday. I'd forgotten there were Fridays.
line-srecko-after-tuesday = The mothers take turns leading now. Pepca's a terrifying Devil.
line-srecko-after-belled = I still go in front. There's nothing behind me but suits, but I go in front.

## Renata Murko

character-renata = Renata Murko
character-renata-about = meteorologist
line-renata-hello = Good morning. It will be sunny. I used to have to go to university to say that.
line-renata-stranger = I wear the raincoat on principle. There's a two per cent chance, and I rounded up to get it.
line-renata-friend = Pepca's knee has outperformed my model for eleven years. We're publishing jointly.
line-renata-close = I forecast a fine evening, so everybody came. Seventy thousand. I was right, too. Take these, for the heat.
line-renata-early = Outlook for anyone following that convoy: unsettled, becoming fatal in the east.
line-renata-late = Your sister asked where the wind goes from Chernobyl, and how far it could carry seed.
line-renata-ruined = My rain gauge was on that tower. It's the only instrument whose readings weren't affected.
line-renata-restored = From the top you can see a cloud over Austria. I go up at lunchtime and look at it.
line-renata-loved = Below zero! Let me get the thermometer, it'll be so pleased.
line-renata-liked = I didn't see that coming. Put it down as a scattered kindness.
line-renata-hated = Thank you. I'll put it with the county.
line-renata-hand = He's damp. I don't know how he does it. I take readings off him.
line-renata-feared = The glass drops when you walk in. It's the first time it's moved, and I can't enjoy it.
line-renata-after-ashes = Nought point two millimetres! It'll take years, but I've had the raincoat cleaned.
line-renata-after-tuesday = Sunny. I know why now, at least. I've put “mothers” under causes.
line-renata-after-belled = Outlook for your farm: bells, persisting overnight. I do hope they keep you awake.

## Rafko Klinc

character-rafko = Rafko Klinc
character-rafko-about = Kurent-maker
line-rafko-hello = Stand still and let me smell you. Wheat. Good, I took you for a sheep. I'm deaf, and the eyes are going.
line-rafko-stranger = Our bells see off winter every year. With bigger bells, who knows? Taxes?
line-rafko-friend = Pavla says something to me every morning. I say “Tuesday”. We've never had a cross word.
line-rafko-close = They tell me my wife called for a good while. I was in the next room, sewing on a tongue. Take her coat.
line-rafko-early = Lost someone? Hang five bells on them next time. I've never mislaid a Kurent.
line-rafko-late = Your sister tried on a mask, and stayed in it a good while. The lining was wet after.
line-rafko-ruined = I never heard the old tower fall. I just noticed it was lighter in the kitchen.
line-rafko-restored = I feel it strike through my feet. Lovely tone.
line-rafko-loved = Look at the length on that! That would frighten an ice age!
line-rafko-liked = With two horns and a tongue on, that'll be lovely.
line-rafko-hated = Who's that going to scare?
line-rafko-hand = I fit the masks on him. Customers keep ordering the one underneath.
line-rafko-feared = Hold that face. I want it for next year's masks.

## Pavla Toplak

character-pavla = Pavla Toplak
character-pavla-about = doughnut fryer
line-pavla-hello = Have a doughnut, pet. There. Now you owe me, and we can have a proper chat.
line-pavla-stranger = Nice little farm, I hear. It'd be a shame if nobody brought it any doughnuts.
line-pavla-friend = Every morning I tell Rafko what I'll do if he doesn't pay. He says “Tuesday”. I respect that.
line-pavla-close = I held the shop with boiling fat, and I didn't look who was at the door. He'd only forgotten his key. No charge, pet.
line-pavla-early = The army owes me for two hundred with apricot. If you find them, I'd like the interest.
line-pavla-late = I gave that girl one for nothing. Don't spread it about.
line-pavla-ruined = That tower was behind with its payments. I'm saying no more.
line-pavla-restored = A clock again! Now I can tell people when their time's up.
line-pavla-loved = Something sour! Oh, pet. Whom would you like hurt?
line-pavla-liked = Aren't you good? Some people leave it until I've been round.
line-pavla-hated = I dust people with that when they're late, and sit them by the wasps. Is it a hint?
line-pavla-hand = He does the jam. One squeeze and it's in. I've had him demonstrate to a few customers.
line-pavla-feared = Your slate's clean, Mr Marković. No, I insist.

## Samo Vidovič

character-samo = Samo Vidovič
character-samo-about = snow expert, aged eight
line-samo-hello = I'm not hot. It's my winter hat and I'm keeping it on till it's needed.
line-samo-stranger = I take the prickles out of people. It's a coin a prickle, or two if you cry.
line-samo-friend = Renata says snow has six sides. I remember it as round, but she's got a book.
line-samo-close = Mum said she'd be back by the first snow. So she's not late. These are for when it comes; you can have some.
line-samo-early = Did your sister say when she'd be back? You should always get them to say.
line-samo-late = I took a prickle out of the pink lady. It didn't bleed. She said she was a bit short that week.
line-samo-ruined = You can sledge down where the tower fell. It takes your skin off, though.
line-samo-restored = From the top I'll see her coming a whole day early.
line-samo-loved = It's going! It's going already! Look at it quick!
line-samo-liked = That can go in the snowman box.
line-samo-hated = One of those was in my boot. I've only got the one sort of toe now.
line-samo-hand = He had two hundred and six prickles and didn't cry once.
line-samo-feared = I'm shut. I'm shut for you all day.

## A Ridge of High Pressure

quest-ptuj_bells = A Ridge of High Pressure
quest-ptuj_bells-about = Renata has noticed that the summer is hottest wherever the Kurents are.
objective-ptuj_bells_strays = Kill mad Kurents in the desert round Ptuj
line-renata-bells-offer-1 = The centre of this heatwave is twelve men in sheepskins. It moves when they do. I'm as upset as you are.
line-renata-bells-offer-2 = They say the masks won't come off. Some from other villages have run mad in the dunes. Stop two, and try.
line-renata-bells-reminder = Follow the heat haze. Then the clanking.
line-renata-bells-thanks-1 = They were sewn on? From the outside, in red thread. And underneath he'd been dead how long?

## Red Thread

quest-ptuj_thread = Red Thread
quest-ptuj_thread-about = Pepca's son will not take food through his mask, and she wants to know why.
objective-ptuj_thread_shrine = Enter the Mithraeum in Ptuj and see what Srečko hides
objective-ptuj_thread_devil = Ask Srečko about the straw man
line-pepca-thread-offer-1 = I leave Tonček a plate every night, and it's never touched. And Srečko's bought all my red thread.
line-pepca-thread-offer-2 = He goes down to that Roman hole with it. Have a look. I'm sure it's nothing.
line-pepca-thread-reminder = He'll be getting thin in there.
line-srecko-devil-tells-1 = That's Pust. You bury him on Ash Wednesday, and the masks come off. So I hid him.
line-srecko-devil-tells-2 = They were bitten on the Tuesday, all twelve. While it's Tuesday they dance. I couldn't face twelve kitchens.
line-pepca-thread-thanks-1 = Don't. I can see it on you. I've washed that boy's socks for twenty years; do you think I can't smell?
line-pepca-thread-thanks-2 = Why do you suppose I took up garlic?

## Ash Wednesday

quest-ptuj_lent = Ash Wednesday
quest-ptuj_lent-about = Pust can be buried at last, if anyone can bear it to be Wednesday.
objective-ptuj_lent_wells = Ask Renata how long the wells will last
objective-ptuj_lent_coffin = Bring Srečko a coffin for Pust
line-srecko-lent-offer-1 = She knew? They all know? And I've been smiling for four hundred days.
line-srecko-lent-offer-2 = Get a coffin, in case. And ask Renata how much Tuesday we can afford.
line-srecko-lent-reminder = One coffin, straw man's size. I haven't said I'll use it.
line-renata-wells-1 = Nine years, with care. Then Ptuj has to move. The youngest mother's forty-four; I looked it up, I don't know why.
line-srecko-lent-thanks-1 = It fits him. They'll follow this bell anywhere, you know, and they never tire. What day is it, then?
answer-ptuj-ashes = Wednesday. Bury him, and let them lie down.
answer-ptuj-tuesday = Tuesday, while their mothers want it.
answer-ptuj-belled = A working day. Give me the bell.
line-srecko-ashes-1 = That's it, lads. Good turn. Best we ever did. Hats off, now.
line-renata-ashes-2 = Something just landed on my notebook. Nobody move.
line-srecko-tuesday-1 = Nine more years of carnival. I'll need thread. And I might sit down now and then, since everyone knows.
line-srecko-belled-1 = Twelve strong lads, and no wages. Leave us the suits, at least. And don't take them past the garlic stall.

## Something in the Onions

quest-ptuj_worms = Something in the Onions
quest-ptuj_worms-about = Sand worms are taking Pepca's crop from below.
objective-ptuj_worms_worms = Kill sand worms round Ptuj
line-pepca-worms-offer-1 = I used to go out with a torch and pick the worms off by hand. Last night one picked up the donkey.
line-pepca-worms-reminder = Salt doesn't work. I tried a saucer of beer and lost the saucer.
line-pepca-worms-thanks-1 = And look how they've turned the ground over. Best tilth in years. You might have left me one.

## A Bigger Bell

quest-ptuj_bigger = A Bigger Bell
quest-ptuj_bigger-about = Rafko wants to hear a bell once more, and needs a large one.
objective-ptuj_bigger_tower = Build a bell tower on the farm
line-rafko-bigger-offer-1 = Cowbells do for winter. I've a theory a church bell would do for death. Build one, and I'll come and stand in it.
line-rafko-bigger-reminder = BIGGER! Whatever you were going to say!
line-rafko-bigger-thanks-1 = I went. Put my head right inside. Your dead never turned a hair, so that's that theory.
line-rafko-bigger-thanks-2 = But I heard it. A little tiny ting.

## A Friendly Reminder

quest-ptuj_debt = A Friendly Reminder
quest-ptuj_debt-about = Pavla wants a debt mentioned to the Raiders' man in Murska Sobota.
objective-ptuj_debt_pista = Give Pavla's love to Pišta in Murska Sobota
line-pavla-debt-offer-1 = There's a big tattooed brute at Sobota called Pišta. Just say Pavla sends her love, and is he eating.
line-pavla-debt-reminder = Those exact words, pet. And watch his knees.
line-pista-pista-pales-1 = She knows where I am? Take this. Take all of it. Tell her I'm wearing the vest.
line-pavla-debt-thanks-1 = Money again. Keep it. A year, and he can't write his mother two lines.

## First Snow

quest-ptuj_snow = First Snow
quest-ptuj_snow-about = Samo wants to build a snowman, and has thought it over.
objective-ptuj_snow_parts = Bring Samo 12 ice, 1 carrot and 2 coal
line-samo-snow-offer-1 = If you grate ice, it's snow. I asked Renata. I've thought about it a lot and I want to do it anyway.
line-samo-snow-reminder = Twelve ice, two coals for eyes, and a carrot. People forget the nose.
line-samo-snow-thanks-1 = That was the first snow, then. I watched the road the whole time it lasted.
line-samo-snow-thanks-2 = Can you hold my hat? It's really hot.
