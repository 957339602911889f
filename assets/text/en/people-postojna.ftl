## Gvido Čeč
character-gvido = Gvido Čeč
character-gvido-about = cave guide
line-gvido-hello = Welcome, willkommen, benvenuti. Is this the whole group? Keep together, please.
line-gvido-stranger = On your left, a rock resembling a camel. On your right, a bank resembling a ruin.
line-gvido-friend = Jolanda and I did the tour together for twenty years. I know the back of her head better than my own face.
line-gvido-close = I counted four hundred in, and my wife was the last. I stayed to count. Take these, she sent them out for bread.
line-gvido-early = We had an army party. One young lady left the marked route for six minutes. I never lose count, so I lost it.
line-gvido-late = One grows down and one grows up, from the same drip. They do meet, ladies and gentlemen. It only looks like a gap.
line-gvido-ruined = The combined ticket includes the castle. You'll find most of it at the foot of the cliff.
line-gvido-restored = Predjama is open again, and I have been asked where the toilets are. I had to sit down.
line-gvido-loved = And here, a formation resembling... no. No, that's just what it is. Thank you.
line-gvido-liked = Gratuities are not expected, and go in this pocket.
line-gvido-hated = A million years, and somebody's snapped it off. Please do not touch the formations!
line-gvido-hand = He brings up the rear. Nobody has dawdled since.
line-gvido-feared = At this point in the tour we switch off the lights, to show true darkness. Today there's no need.
line-gvido-after-daylight = She's home. She sleeps in the wardrobe for now, and says my tomatoes taste of nothing.
line-gvido-after-letters = She has replied! She thinks I'm a forgery, but a good one, and I'm to keep writing.
line-gvido-after-parade = They've moved two kilometres further in. That part isn't on the tour. I don't know what it resembles.

## Jolanda Šibenik
character-jolanda = Jolanda Šibenik
character-jolanda-about = cave train driver
line-jolanda-hello = Heads down, arms in. Anything that goes in or out of that hole goes with me, and a third of it stays with me.
line-jolanda-stranger = Two kilometres in, ring the bell, swap the crates. No passengers.
line-jolanda-friend = Gvido gives me a letter for his wife every morning. Lovely handwriting.
line-jolanda-close = The last train in, I left with people on the platform. My dad waved. He thought I'd be back. Here. It's no use to me.
line-jolanda-early = The army wanted a free ride. The doctor paid up in the end, exact change. I didn't like how warm it wasn't.
line-jolanda-late = That girl had a jar up her coat going in, and it sloshed. Coming out it didn't. I charged for one.
line-jolanda-ruined = Erazem had the right idea. One way in, and own it.
line-jolanda-restored = So the castle's got its back door again. That's competition, that is.
line-jolanda-loved = She's been squealing on the bends since May. You ride up front, you.
line-jolanda-liked = I'd have had a third of it anyway.
line-jolanda-hated = Don't bring that near the train. They'd smell summer on it.
line-jolanda-hand = Won't duck for the low bit. Twice I've had to go back for his hat, and what was in it.
line-jolanda-feared = For you it's a quarter. A fifth. What would you like it to be?
line-jolanda-after-daylight = Three hundred and ninety-one. Fourteen to wolves and one to a ladder. I'm not saying anything. I'm just keeping count.

## Irena Valvasor
character-irena = Irena Valvasor
character-irena-about = keeper of the olms
line-irena-hello = Softly, please. Number seven moved on Thursday and we're all still rather shaken.
line-irena-stranger = A hundred years, no eyes, a meal a decade. People ask what it's for. I don't ask them.
line-irena-friend = Erazem calls them baby dragons. I've corrected him, but I've also moved the tank away from the curtains.
line-irena-close = The eggs were hatching, so I didn't go home that week. I didn't hear a thing. There were five at home. Take these.
line-irena-early = I'm one olm short since the army came. The lid was put back so gently that I haven't reported it.
line-irena-late = There's a wild one in the Pivka now that's distinctly pinker. Nothing sickens in that pool. I'm only noting it.
line-irena-ruined = The bats have left the castle. They were the only ones who'd kept up the rent, in their way.
line-irena-restored = Nine hundred bats are back in the chapel. I'm told there are also some people.
line-irena-loved = That's dinner until 2095! I must go and tell them slowly.
line-irena-liked = Oh. I'll react in a while, if that's all right.
line-irena-hated = Put it out, they can feel it through their skin!
line-irena-hand = Pale, slow, never eats. I caught myself changing his water.
line-irena-feared = They're born with eyes, you know. The skin grows over when they stop using them.
line-irena-after-letters = They send the children to the entrance for an hour on Sundays. By cave standards it's a stampede.
line-irena-after-parade = The sieve has fingernails in it now. They're digging very hard.

## Erazem Kobal
character-erazem = Erazem Kobal
character-erazem-about = castle steward
line-erazem-hello = Have you come to besiege us? No? Pity. Stay to lunch anyway, I'll throw it down.
line-erazem-stranger = The first Erazem pelted his besiegers with roast ox. I keep up the custom. I do not use his privy.
line-erazem-friend = Jolanda robs with a timetable. No hat, no laugh. I've offered her lessons.
line-erazem-close = I'm Bojan, really. I did the two o'clock show. Bojan hid in a cupboard and listened, so I don't use him. Have a ham.
line-erazem-early = Every fortress has a servant with a candle, boy. Find the doctor's.
line-erazem-late = A year and a day he held out, eating cherries at them. Your sister has the look of one with a tunnel.
line-erazem-ruined = I had a year without the castle. A robber baron is then a fat man shouting in a field.
line-erazem-restored = Impregnable! And this time I have shut the cave.
line-erazem-loved = Ammunition! Stand under the east window at noon, with bread.
line-erazem-liked = I seize this. Thank you very much for bringing it.
line-erazem-hated = I know where that leads. It leads to the small room, and the cannon.
line-erazem-hand = My garrison! I've put him in the armour, and the smell has hardly changed.
line-erazem-feared = I have had the drawbridge up since Thursday. It's for draughts. Nothing to do with you.

## Gaja Milavec
character-gaja = Gaja Milavec
character-gaja-about = mushroom picker
line-gaja-hello = I know you're not real. It's all right. I got out through a crack, and I'm being polite to everyone.
line-gaja-stranger = Your ceiling's too far away. How do you know when it's going to drip?
line-gaja-friend = Mr Gvido tells me what everything resembles. I don't know the other things either, but he enjoys it.
line-gaja-close = They had a funeral for me. I listened at the crack. Mum said I was no trouble. Have these, they're from our bit.
line-gaja-early = Inside, we say the lost ones are just round the next bend. It's usually true. You can hear them.
line-gaja-late = A pink angel came to the pool and told a fish to be brave. I got smacked for seeing it.
line-gaja-ruined = That house tried to get into the cave and got stuck.
line-gaja-restored = I like the castle. It's half indoors and half properly indoors.
line-gaja-loved = A sensible light! You can look straight at it.
line-gaja-liked = Drip bless you.
line-gaja-hated = It's got the Big Lamp's face. Turn it round.
line-gaja-hand = This one's real. He's the right colour.
line-gaja-feared = You're what they said was out here.

## Hubert Penko
character-hubert = Hubert Penko
character-hubert-about = dentist
line-hubert-hello = Wider. Thank you. And now, what's your name?
line-hubert-stranger = A plague spread by biting, and did anybody consult a dentist?
line-hubert-friend = Irena grinds her teeth. It's the most activity I've ever seen in her.
line-hubert-close = I knew who'd had my wife by the marks. I did that bridge myself, and it held beautifully. Take the gold, it's his.
line-hubert-early = Twins have mirrored mouths. If that one's aching on the left, she's chewing on the right.
line-hubert-late = You've been clenching since about Kranj. It won't get you there sooner.
line-hubert-ruined = Look at that cliff. One great cavity, with the filling falling out.
line-hubert-restored = A very decent crown. Tell it not to chew anything for an hour.
line-hubert-loved = What a root! And never flossed. There's no justice.
line-hubert-liked = Most kind. Rinse, please.
line-hubert-hated = This has done more harm than the dead, and it's had longer.
line-hubert-hand = I've had all his out. Now he can only give you a nasty suck.
line-hubert-feared = I usually say that this won't hurt. I expect you do too.

## Proof of the Sun
quest-postojna_proof = Proof of the Sun
quest-postojna_proof-about = Four hundred people in the cave believe that nothing lives outside. Gvido wants to send them evidence.
line-gvido-postojna-proof-offer-1 = Four hundred went into the cave, and they think we're all dead out here. I write daily. They don't reply.
line-gvido-postojna-proof-offer-2 = Grow me something that can't be done in the dark, and see it on to Jolanda's train.
objective-postojna_proof_book = Ask Jolanda to take a crate on her train
line-jolanda-postojna-proof-book-talk-1 = Flowers. Fine. Leave them with Gvido and I'll load them myself. No, you can't come. Insurance.
objective-postojna_proof_crop = Bring Gvido 3 sunflowers and 3 tomatoes
line-gvido-postojna-proof-reminder = Sunflowers and tomatoes. She always said that mine tasted of nothing, so do your best.
line-gvido-postojna-proof-thanks-1 = Back already, and the answer's the usual crystal. Jolanda says they took them for wax.
line-gvido-postojna-proof-thanks-2 = She has a seed on her chin. I expect that it blew there.

## What the River Brings
quest-postojna_water = What the River Brings
quest-postojna_water-about = Something is blocking Irena's sieve where the river leaves the cave.
line-irena-postojna-water-offer-1 = I keep a sieve where the river comes out. It's been clogging with paper, and now spiders have moved in.
objective-postojna_water_sieve = Go to Irena's sieve in Postojna
objective-postojna_water_fight = Kill the spiders and bats at the cave's mouth
line-irena-postojna-water-reminder = No rush. Well, by my standards, a great rush.
line-irena-postojna-water-thanks-1 = Three hundred letters in Gvido's hand, none opened. And a notice: SURFACE STILL BURNING. DIG ON. THE DRIVER.
line-irena-postojna-water-thanks-2 = There's a milk tooth too. It's soft. They need daylight within the year, I'd say.

## The Driver's Notice
quest-postojna_driver = The Driver's Notice
quest-postojna_driver-about = Jolanda has been telling the cave that the world is still ending, and asks whether she is wrong.
line-jolanda-postojna-driver-offer-1 = Yes, I wrote it. Their crystal feeds this town. And four hundred went in, and there's four hundred and six now.
line-jolanda-postojna-driver-offer-2 = Name me another place that's gone up. Spend a night on those hills, talk to Gvido, then tell me it's over.
objective-postojna_driver_night = Be out in the mountains after dark
objective-postojna_driver_wolves = Kill wolves in the mountains at night
objective-postojna_driver_gvido = Give Gvido his letters
line-gvido-postojna-driver-gvido-talk-1 = So she hasn't been ignoring me. Do you know, that's the best news I've had all year.
line-gvido-postojna-driver-gvido-talk-2 = I want her out. And I've seen what gets people out here. Don't ask me, I only point at things.
line-jolanda-postojna-driver-reminder = Take a coat. Take a sword. That's my whole argument.
line-jolanda-postojna-driver-thanks-1 = Train goes in five minutes, and for once I'll take a passenger. What are you going to say at the grille?
answer-postojna-daylight = That there's a sun. Bring them out.
line-jolanda-postojna-daylight-1 = Seven trips, with scarves round their eyes. Some won't see spring. The kids have found a puddle, look.
answer-postojna-letters = Nothing. But the letters go through.
line-jolanda-postojna-letters-1 = Post both ways, fair weight, and the gate stays shut till they open it. Most won't. I wouldn't.
answer-postojna-parade = I'll show them my dead. They'll dig.
line-jolanda-postojna-parade-1 = One look at your lot and they've doubled the crates. Half's yours. I only ever told them a story.

## A Proper Siege
quest-postojna_siege = A Proper Siege
quest-postojna_siege-about = Erazem has insulted some raiders by post, and they have unexpectedly come.
line-erazem-postojna-siege-offer-1 = I've written to every bandit on the Karst, calling his mother a turnip. We shall have a siege at last!
line-erazem-postojna-siege-offer-2 = They've answered. They have real knives. I wonder if you'd go down first, as my champion.
objective-postojna_siege_field = Go to Postojna to meet the besiegers
objective-postojna_siege_fight = Defeat the raiders who besiege Erazem
line-erazem-postojna-siege-reminder = I shall direct matters from this cupboard.
line-erazem-postojna-siege-thanks-1 = Did you see? I came out! Right at the end, with a chop in my hand. I hit you, but I came out.

## Somewhere with a Lid
quest-postojna_ceiling = Somewhere with a Lid
quest-postojna_ceiling-about = Gaja would like to know that there is one sensible room in the outside world.
line-gaja-postojna-ceiling-offer-1 = I can't sleep out here, it's all edges. Have you got anywhere damp, with a lid? I wouldn't come. I'd just know.
objective-postojna_ceiling_cellar = Build a mushroom cellar on your farm
objective-postojna_ceiling_smell = Bring Gaja mushrooms to smell
line-gaja-postojna-ceiling-reminder = Low enough to bump your head. That's how you know it cares.
line-gaja-postojna-ceiling-thanks-1 = They smell like Mum's hair. I'm going to put them in my pillow, and you can be real if you want.

## Preventive Dentistry
quest-postojna_teeth = Preventive Dentistry
quest-postojna_teeth-about = Hubert believes that the plague could be ended by extraction, and needs a tame patient.
line-hubert-postojna-teeth-offer-1 = No teeth, no bite, no plague. I need one to sit still while I time it. Tame a fresh one, and lend me it.
line-hubert-postojna-teeth-offer-2 = And smelt me some iron. I have worn out every pair of forceps on the wolves.
objective-postojna_teeth_iron = Smelt iron bars in a furnace, for new forceps
objective-postojna_teeth_tame = Tame a zombie
objective-postojna_teeth_lend = Lease a zombie to Hubert
line-hubert-postojna-teeth-reminder = Any time on Tuesday. He needn't fast.
line-hubert-postojna-teeth-thanks-1 = Fifty minutes. At two million patients, with no lunch, that's a hundred and ninety years.
line-hubert-postojna-teeth-thanks-2 = Well. Next, please.

## Number Seven's Dinner
quest-postojna_seven = Number Seven's Dinner
quest-postojna_seven-about = An olm that last ate ten years ago is due a meal, and Irena cannot face it alone.
line-irena-postojna-seven-offer-1 = Number seven is due a meal. My supervisor gave her the last one. I've never done it, and I've been sick twice.
objective-postojna_seven_net = Catch bugs with a net, for the olm
objective-postojna_seven_attend = Be in Postojna's vivarium after dark
line-irena-postojna-seven-reminder = After dark. Wear something quiet.
line-irena-postojna-seven-thanks-1 = She took it. I've written the next one in the diary, for 2095.
line-irena-postojna-seven-thanks-2 = It's the first thing I've put in there since. I suppose that I'll have to be here.
