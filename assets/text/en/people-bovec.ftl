## Anton Kravanja
character-anton = Anton Kravanja
character-anton-about = angler
line-anton-hello = Your shadow's on my pool. No, leave it now. She's seen you.
line-anton-stranger = They're fat this year. I don't ask, and I gut them facing away.
line-anton-friend = I leave a trout on a stump for young Just. He reports it as captured.
line-anton-close = My wife went in at the Napoleon bridge. I've fished every pool below it, in order. Take these. They're only fish.
line-anton-early = When a thing's lying just where you'd look for it, I generally look for the line.
line-anton-late = That girl watched me cast for an hour. Said her father dropped his wrist the same way. Then they whistled for her.
line-anton-ruined = Half of Kluže is in the gorge. Made a lovely lie for grayling.
line-anton-restored = You've taken all the masonry out of my pool. Well. It looks nice.
line-anton-loved = One day to live, and no mouth to complain with. I've always admired them.
line-anton-liked = Leave it on the stone. I'll rise to it in my own time.
line-anton-hated = I know men who fish with those. I know where they're buried, in several places.
line-anton-hand = Stands in the Soča all day and the trout come up to nibble. It feels like cheating.
line-anton-feared = Big ones turn cannibal. It's how they get big, and it's why they're on their own.

## Just Mlekuž
character-just = Just Mlekuž
character-just-about = the garrison
line-just-hello = Halt! You are surrounded by the Kluže garrison. Please don't look behind me.
line-just-stranger = Walk where I walk. No, where I walk now, not where I walked then.
line-just-friend = I call the roll every morning, all two hundred. Ida's ewes have started answering for B Company.
line-just-close = I was on potatoes. I left the kitchen door open, for the peelings. That's how they got in. Take these, they're spare.
line-just-early = A Medical Corps convoy came by. I asked if I was relieved, and the doctor said that I seemed so.
line-just-late = The girl with the convoy saluted me. Wrong hand. It's the only one I've had, so I've counted it.
line-just-ruined = The fort is intact, in the sense that I know where all of it is.
line-just-restored = There's a sergeant again! She shouted at me for twenty minutes. I slept like a baby.
line-just-loved = Permission to eat it with a finger? Thank you, sir. Sorry. Thank you.
line-just-liked = The garrison thanks you, and will share it out fairly.
line-just-hated = Don't! Somebody will kick it, and somebody will go after it.
line-just-hand = Our strength has doubled. I've had to bring in a rota for the mug.
line-just-feared = I've been told what to do if someone like you comes. I'm going to pretend I haven't.
line-just-after-lift = I went home. She wasn't in. I've come back, if nobody minds, as a civilian who stands here.
line-just-after-dance = The whole town went to Mass in step on Sunday. I've never been so proud, and we only lost a hat.
line-just-after-sell = I cleaned every one before it went. I thought they were going to a museum.

## Ida Berginc
character-ida = Ida Berginc
character-ida-about = shepherd
line-ida-hello = It's ash, since you're staring. The other's my own. Stay on the path and you can keep the pair.
line-ida-stranger = I was only ever a shepherd. But do enough legs and people start calling you doctor.
line-ida-friend = Just carried me home, you know, crying the whole way. I knit him socks and throw them at him.
line-ida-close = It was my brother I'd gone in after. I got about as much of him as I left of me. Take the wool, I knit for fewer now.
line-ida-early = A ewe that's lost her twin calls for three days. You've been at it a year, I hear.
line-ida-late = I've seen a lamb wear a dead one's skin to get fed. Think of that, when they tell you about the army coat.
line-ida-ruined = Turks, French, Italians, and every one of them came through my grazing.
line-ida-restored = It has a dry room with a table and a drain. I've asked for Tuesdays.
line-ida-loved = Cut from somewhere flat and safe! They'll think it's Christmas.
line-ida-liked = And you walked here with it, on both feet. Show-off.
line-ida-hated = A pair. How thoughtful.
line-ida-hand = The dog keeps rounding him up. He's been dipped twice and he's down for shearing.
line-ida-feared = When a dog gets the taste, it doesn't matter how good he was.
line-ida-after-lift = I walked across the meadow in a straight line. Took four minutes. I'd thought it was enormous.
line-ida-after-dance = There's a hop in the chorus. Did you think about that, when you chose? I think about it daily.
line-ida-after-sell = They bring them up from the Tolmin road in a barrow. I've run out of ash, and I'm on to the chairs.

## Hermina Komac
character-hermina = Hermina Komac
character-hermina-about = quartermaster sergeant
line-hermina-hello = Name? Never mind. Boots, nine; cap, small; attitude, to be handed in.
line-hermina-stranger = Stores for two hundred and a garrison of two. The kitchen door has three bolts now.
line-hermina-friend = Private Mlekuž held this valley alone for a year. If you tell him I said so, I'll have you both painting stones.
line-hermina-close = He thinks he left that door open. I'd sold the lock. I'll tell him when I can stand to. Take these and go away.
line-hermina-early = Krnić indented for one child's cot with straps. I sent it back marked no such item. He made his own.
line-hermina-late = An army is lorries, boy. Find where the diesel went and you've found her.
line-hermina-ruined = I never once called it a ruin. It went in my returns as a deficiency of wall.
line-hermina-restored = Every stone counted back in. We're four over, which means that somebody is lying.
line-hermina-loved = That never saw a tin. There's an onion in it that I could name. At ease, I'm going to cry.
line-hermina-liked = Taken on charge. You'll get no receipt, and there was no conversation.
line-hermina-hated = I have served that. I didn't expect to be handed it.
line-hermina-hand = Boots, one pair. Rations, nil. Backchat, nil. Have you got two hundred?
line-hermina-feared = You'd have made colonel. I've never said that to anyone I liked.

## Iztok Kenda
character-iztok = Iztok Kenda
character-iztok-about = raft guide
line-iztok-hello = Whoa. You're him. The Ferryman. I do the same, man, only with helmets.
line-iztok-stranger = Everyone who goes in the Soča gets to the sea in the end. That's the whole religion. There's a T-shirt.
line-iztok-friend = Anton says I scare the fish. I say we're all the fish. He's stopped saying it.
line-iztok-close = Eight Dutch, and one had a bite he didn't mention. I flipped the raft on purpose. Take these, I keep them for eight.
line-iztok-early = Don't fight it, feet first, and breathe in the gaps. That's for rivers, but try it.
line-iztok-late = Under a waterfall the only way out is down, where it's worst. I reckon your sister knew that.
line-iztok-ruined = The fort's letting go, man. Bit by bit, onto my slalom course.
line-iztok-restored = Walls again. The sergeant charges me toll per paddle. I've blessed her, and she's charged for that.
line-iztok-loved = Holy communion! Don't ask me anything after about four.
line-iztok-liked = What floats to you is yours. Cheers.
line-iztok-hated = It was on its way to the sea, man.
line-iztok-hand = Capsized at noon and rolled up at five, totally calm. I've so much to learn.
line-iztok-feared = You've got a siphon in you. Flat on top, and nothing comes out.

## Eva Trebše
character-eva = Eva Trebše
character-eva-about = fish biologist
line-eva-hello = Have you been in the river? Did you bleed in it at all? Roughly where?
line-eva-stranger = Thirty years we spent saving the marble trout from extinction. It may now be our turn to ask.
line-eva-friend = Anton knows everything that I've proved, and knew it first, and has never once said so. It's unbearable.
line-eva-close = I saw it in the fry a month before the first case. I held it back for a better journal. Have the fish.
line-eva-early = The trout eat the infected and don't sicken. I wrote to Dr Krnić. He was not interested in fish.
line-eva-late = His assistant read my whole paper standing up, and asked if it would work in a plant. Nobody asks good questions now.
line-eva-ruined = Something's leaking from the fort's magazine. The bullheads downstream go off if you drop them.
line-eva-restored = The water's clean below Kluže again. I've lost a fascinating result.
line-eva-loved = Two eyes, one tail, smells of thyme. A normal one! I'd nearly forgotten.
line-eva-liked = From upstream or downstream? Never mind. I'll be grateful with gloves on.
line-eva-hated = That's number 114. I knew her mother.
line-eva-hand = I've tagged him and let him go. He's been recaptured every day at the same desk.
line-eva-feared = We have a term for a newcomer that does this well. We usually drain the pond.

## A Word with the Garrison
quest-bovec_ewes = A Word with the Garrison
quest-bovec_ewes-about = Ida has lost another ewe to the mines, and wants the map.
line-ida-bovec-ewes-offer-1 = That bang was Belka. Four thousand mines round this town, and one boy who knows where. I can't ask, I'd hit him.
objective-bovec_ewes_map = Ask Just for the map of the minefield
line-just-bovec-ewes-map-talk-1 = Orders were to eat it if the fort fell. It was on very good paper.
line-just-bovec-ewes-map-talk-2 = I learnt it first, as a polka. So many steps left, so many right. Only I can't get past verse two without the tune.
objective-bovec_ewes_tune = Ask Anton what became of the garrison's accordion
line-anton-bovec-ewes-tune-talk-1 = The squeezebox? Magpies had it off his washing line. You can hear them downriver, learning.
line-ida-bovec-ewes-reminder = Go gently. He jumps, and round here that's dangerous.
line-ida-bovec-ewes-thanks-1 = A polka. I've a leg in a tree on Rombon because that child can't hum.

## The Minefield Polka
quest-bovec_polka = The Minefield Polka
quest-bovec_polka-about = Just needs his accordion back from the Magpies, and cord to mark what he remembers.
line-just-bovec-polka-offer-1 = The garrison requests an offensive. The Magpies have my accordion, and I can't leave my post to get it.
line-just-bovec-polka-offer-2 = And six ropes, to mark the lanes as they come back to me. There are ninety verses.
objective-bovec_polka_magpies = Defeat Magpies, the thieves along the river, by day
objective-bovec_polka_rope = Bring Just rope to mark the lanes
line-just-bovec-polka-reminder = Left, two, three, and mind the pear tree. That's all I've got.
line-just-bovec-polka-thanks-1 = It's all there! Every verse. And the chorus, where you hop.
line-just-bovec-polka-thanks-2 = I could lift them all by autumn. And then there'd be nothing to guard, and I'd have to go and see if Mum's in.

## Four Thousand Mines
quest-bovec_mines = Four Thousand Mines
quest-bovec_mines-about = Bovec cannot agree whether its mines are a prison or a wall.
line-anton-bovec-mines-offer-1 = Everybody's for lifting them. Nobody's asked why we sleep so well. Sit up tonight by the lane the boy's cleared.
objective-bovec_mines_wait = Watch the cleared lane in Bovec after dark
objective-bovec_mines_fight = Kill the dead that come through the lane
objective-bovec_mines_ida = Ask Ida whether she still wants them lifted
line-ida-bovec-mines-ida-talk-1 = Eight, through one lane. I know. But I can bar a door against the dead. I can't bar it against the ground.
line-anton-bovec-mines-reminder = Take a cushion. It's the waiting that teaches.
line-anton-bovec-mines-thanks-1 = And there's a man from Tolmin offering money for them, live. He wants them for the road the refugees use.
line-anton-bovec-mines-thanks-2 = The boy will take an order from anyone who stands up straight. That's you. I've not stood straight in years.
answer-bovec-lift = Lift them, and relieve him of his post.
line-anton-bovec-lift-1 = Then we'll keep a watch like other people, and the children can run. They'll have to be shown how.
answer-bovec-dance = Leave them. Teach everyone the polka.
line-anton-bovec-dance-1 = Ninety verses, at my age. Well, it'll be a safe town for anyone with an ear.
answer-bovec-sell = Sell them. I'll collect what they leave.
line-anton-bovec-sell-1 = Paid for the mines, and paid again in whoever finds them. That's two fish on one hook. I'd not eat either.

## The Watch
quest-bovec_rise = The Watch
quest-bovec_rise-about = Anton has a watch that came out of a trout, and it has never stopped.
line-anton-bovec-rise-offer-1 = That watch out of the big trout has never stopped. I thought I'd ask the river whose it was. It takes two rods.
objective-bovec_rise_fish = Catch fish in any water
objective-bovec_rise_wind = Ask Ida about Anton's watch
line-ida-bovec-rise-wind-talk-1 = It's my brother's. It's a wind-up. I go in every morning while Anton's on the water.
line-ida-bovec-rise-wind-talk-2 = Don't you tell him. It's the only miracle the old fool's got.
line-anton-bovec-rise-reminder = No hurry. If you're hurrying it's only shopping.
line-anton-bovec-rise-thanks-1 = No word from the river? Never mind. I go out at four so that she needn't rush.

## A Deficiency of Tins
quest-bovec_stores = A Deficiency of Tins
quest-bovec_stores-about = There is an inspection due at Kluže, and the stores are not what Hermina has been saying.
line-hermina-bovec-stores-offer-1 = Stores for two hundred, I said. The front row is tins. Behind that it's gravel, in tins.
line-hermina-bovec-stores-offer-2 = The boy wants to do a stocktake, to please me. Pack me six real ones before he does.
objective-bovec_stores_pack = Make army rations in a smokehouse
objective-bovec_stores_bring = Bring Hermina the rations
line-hermina-bovec-stores-reminder = He's sharpened a pencil. Move.
line-hermina-bovec-stores-thanks-1 = He'd counted already. A year ago. He ate nettles all winter, and wrote all present, so I shouldn't get in trouble.

## All the Way to the Sea
quest-bovec_sea = All the Way to the Sea
quest-bovec_sea-about = Iztok preaches that the Soča carries everyone to the sea, and has never been to check.
line-iztok-bovec-sea-offer-1 = Small crisis of faith. I've never been past Tolmin. What if there's, like, a weir?
line-iztok-bovec-sea-offer-2 = The river men have been holding people up, I know that. Shift them, and go and see if the sea's there.
objective-bovec_sea_men = Defeat river men along the Soča
objective-bovec_sea_coast = Go to the coast at Koper and look at the sea
line-iztok-bovec-sea-reminder = Big, blue, tastes of soup. You'll know it.
line-iztok-bovec-sea-thanks-1 = It's there? And on the beach, were there any helmets? Yellow ones? No, don't. Just say it's there.

## The Pure Strain
quest-bovec_fry = The Pure Strain
quest-bovec_fry-about = Eva needs somewhere far from Bovec to keep the last trout that have never eaten anyone.
line-eva-bovec-fry-offer-1 = I have forty fry that have never tasted anybody. The geese have found the hatchery, and I want a copy kept elsewhere.
objective-bovec_fry_geese = Kill the acid geese on the river by day
objective-bovec_fry_tower = Build a water tower on your farm for the fry
line-eva-bovec-fry-reminder = Cold, clean and high up, where nobody can fall in.
line-eva-bovec-fry-thanks-1 = So there's one population with nothing on its conscience. Don't let your staff lean over it.
