## Uršula
character-ursula = Uršula
character-ursula-about = witch
line-ursula-hello = Yes, a witch. No, I can't fly. The broom is for customers who ask.
line-ursula-stranger = By day they spit when I pass. By night they come round the back with their rashes.
line-ursula-friend = It's willow bark and boiled water. But they won't take it unless I cackle.
line-ursula-close = I always charge, so that nobody need be grateful. I've taken things I can't look at. This is free. Don't tell.
line-ursula-early = I know that fever. I've seen its bill. So you lived, did you? Stand straighter, you were expensive.
line-ursula-late = She came for one bottle and left with three. That doctor has no idea what he has let in.
line-ursula-ruined = With the tower down, I get blamed for the weather as well.
line-ursula-restored = Cvetka's back up her tower, so hail complaints go to her. I've had a whole afternoon off.
line-ursula-loved = Ooh, that's nasty. It's taken the pattern off the saucer. Sit down, I'll tell your fortune nicely.
line-ursula-liked = For nothing? Then I'll give you a wart, or people will talk.
line-ursula-hated = It took me forty years to smell like this.
line-ursula-hand = He stirs to the left however I tell him. We've had hail twice.
line-ursula-feared = Mothers used to say that the witch would get them. Now it's you. I've had a child hide behind me.
line-ursula-after-lake-read = They come to the front door now, and can't look at me. I preferred the spitting.
line-ursula-after-lake-rain = An act of God, they've decided. He and I take it in turns.
line-ursula-after-lake-ducked = I float, it turns out. The hands won't close any more. Count your own change.

## Boštjan Kebe
character-bostjan = Boštjan Kebe
character-bostjan-about = fire chief and boatman
line-bostjan-hello = Kebe, Volunteer Fire Brigade. Contributions are voluntary too. I'll wait.
line-bostjan-stranger = Not one of ours was bitten. Not one. You ask any other town for its figures.
line-bostjan-friend = When there's water I row, and when there isn't I mow. I don't look down in either case.
line-bostjan-close = Thirty years I pulled people out of that lake. Nineteen saved. I do the subtraction every night. Take these.
line-bostjan-early = A girl came through for the witch. I told her we were closed. She went under my arm.
line-bostjan-late = One for the many, that's the doctor's line? It sounds all right at the meeting.
line-bostjan-ruined = That tower's a fire risk, standing or lying.
line-bostjan-restored = An open cauldron, at height, in a thunderstorm. I've had to pass it. She knows about my knee.
line-bostjan-loved = Nine kilos! By the time she's over the bar at the station I'll have caught her myself.
line-bostjan-liked = The brigade thanks you. You'll get a calendar.
line-bostjan-hated = That's one of hers. Did she say anything over it?
line-bostjan-hand = I've had him on the pump since Monday. Forgot to say stop.
line-bostjan-feared = You don't even call a vote first.
line-bostjan-after-lake-read = We're digging eighty graves. Everybody who put a hand up has a spade in it.
line-bostjan-after-lake-rain = It was a very wet autumn. People remember it more clearly every day.
line-bostjan-after-lake-ducked = It's done, and nobody feels better. They're saying now that she had help.

## Dunja Gaspari
character-dunja = Dunja Gaspari
character-dunja-about = hydrologist
line-dunja-hello = You're standing in the lake. It's all right, it isn't in at the moment.
line-dunja-stranger = I came for three weeks, for my thesis. I suppose my supervisor has been eaten.
line-dunja-friend = I poured dye down a sinkhole in April. It has just come up in Boštjan's well. He thinks it's a curse.
line-dunja-close = Someone asked me how fast it would fill if the sluice were shut. I was so pleased to be asked. Here. For breathing.
line-dunja-early = In karst, a river vanishes and you'd swear it's gone. It comes up elsewhere with another name.
line-dunja-late = She's leaving traces at every spring, your sister. That's how I'd map something underground.
line-dunja-ruined = I don't believe that the tower made the rain. But my gauge has been very odd without it.
line-dunja-restored = Cvetka promised twelve millimetres and it was twelve. I've put it down as a coincidence, nine times.
line-dunja-loved = It breathes through its gut and waits in the mud for better days! It's my favourite animal.
line-dunja-liked = Oh, thanks. Where exactly did you collect it?
line-dunja-hated = I don't like water when it keeps still.
line-dunja-hand = I've painted a scale on him and stood him in the shallows. It's up to his second button.
line-dunja-feared = I've started taking readings of you. I don't like the curve, and I can't find where it levels off.
line-dunja-after-lake-read = It's in the record, with my name under the sum. Nobody sits by me. I sleep, though.
line-dunja-after-lake-rain = I invented two hundred millimetres of rain. It's the only thing of mine anyone will ever cite.
line-dunja-after-lake-ducked = Four minutes, they held her under. I timed it. I didn't know what else to do.

## Cvetka Slivnik
character-cvetka = Cvetka Slivnik
character-cvetka-about = storm-brewer
line-cvetka-hello = The Red Moon's own darling, and me with my fog on! Come in, it's just coming to the boil.
line-cvetka-stranger = Hail is on Thursdays, by appointment. If the lake is gone again, that wasn't my pot.
line-cvetka-friend = Uršula says it's all air pressure. Sixty years in the coven and she's never believed a word.
line-cvetka-close = We were thirteen. They flew off to fetch help, and I kept the sky clear for them. I still do, Sundays. Have these.
line-cvetka-early = Tell me where she is and I'll send her a mild evening. No? I'll do it generally, then.
line-cvetka-late = I've had mud under that doctor's wheels since Easter. It's little enough.
line-cvetka-ruined = While the tower was down I brewed at ground level. All I ever got was a draught.
line-cvetka-restored = Did you hear that thunder? Home-made!
line-cvetka-loved = Hail starter! One lump in a warm cloud, and I've enough for all August.
line-cvetka-liked = Sunny spells for you, my duck.
line-cvetka-hated = A sun hat! In my tower! After I was up all night with that drizzle!
line-cvetka-hand = The dear departed holds the rod. Struck four times, and I'd swear he's perkier.
line-cvetka-feared = That cloud over you isn't one of mine.

## Branko Butalec
character-branko = Branko Butalec
character-branko-about = constable of Butale
line-branko-hello = Stop in the name of the law! Are you a robber? No? Well, that's the third today. Carry on.
line-branko-stranger = I joined the raiders, to keep an eye on them. They let me carry the loot, so I know where it is.
line-branko-friend = We moved the sign to the other end of town, and the plague went right past.
line-branko-close = I was the carnival fool. My girl laughed so. When she turned I kept it on, in case she still. Well. Have the hat.
line-branko-early = Missing sister? Where did you last have her? Have you tried your other coat?
line-branko-late = If she is in an army coat, then the army's one coat short. That's how you wear them down.
line-branko-ruined = I've put a sign on the tower: No Falling Down. It was just too late for the top part.
line-branko-restored = I've arrested the weathercock. It kept changing its story.
line-branko-loved = Seed salt! We sowed some before, but it came up nettles.
line-branko-liked = Somebody's lost this into my hand. I'll hold it until he comes forward.
line-branko-hated = No, thank you. I had a thought once, and I know where they lead.
line-branko-hand = My deputy is the brains of the force. He's always on about them.
line-branko-feared = I'm only pretending to be stupid, Kai. I saw what you did.

## Anže
character-anze = Anže
character-anze-about = eel boy, aged twelve
line-anze-hello = I'm not from here. It's all right, I'm going to be useful.
line-anze-stranger = I sleep in the boat. Even when it's on grass. Especially then.
line-anze-friend = Boštjan leaves boots on my step, a size up every month. He runs off before I can say they're too big.
line-anze-close = Ours was the blue tent. I'd gone up a tree for a pear. It was a really good pear. I smoked these myself.
line-anze-early = You don't know that she's dead, so you have to keep going. I'm lucky, I can stop.
line-anze-late = I'm nice to everyone here. It doesn't mean anything. It won't with her either.
line-anze-ruined = There's nowhere high. There ought to be somewhere high.
line-anze-restored = Ninety-four steps. I can do it in a minute, carrying someone.
line-anze-loved = That's ours! That's from home! You break it, you don't cut it. I'll show you.
line-anze-liked = What do I have to do for it?
line-anze-hated = You can hear water in it.
line-anze-hand = I checked his face first. It's fine, I don't know him.
line-anze-feared = I'll be very useful. I promise.

## Quest: What the Lake Left
quest-cerknica_bed = What the Lake Left
quest-cerknica_bed-about = The lake has drained, and eighty drowned strangers are lying on its bed.
objective-cerknica_bed_there = Go down to the lake bed at Cerknica
objective-cerknica_bed_drowned = Put down the drowned who have risen
line-bostjan-bed-offer-1 = Lake's gone down. There's a camp on the bottom, tents and all. Eighty, from the south. Some are getting up.
line-bostjan-bed-reminder = Quickly, before they get to the houses. They know which ones.
line-bostjan-bed-thanks-1 = See what's in their pockets? Her bottles, every one. She called the water down on them. Everybody says so.

## Quest: No Rain That Night
quest-cerknica_gauge = No Rain That Night
quest-cerknica_gauge-about = The lake rose on a dry night, and Dunja's figures say so.
objective-cerknica_gauge_witch = Ask Uršula about the bottles
objective-cerknica_gauge_toads = Kill mutant toads in the marsh
line-dunja-gauge-offer-1 = It's probably nothing. Only it didn't rain that night. The lake rose three metres under a clear sky.
line-dunja-gauge-offer-2 = Ask Uršula why she was out there. And I can't get near the old sluice for toads.
line-dunja-gauge-reminder = I may have misread the gauge. I've hoped so for a year.
line-ursula-gauge-bottles-1 = Cough mixture. I went from tent to tent, telling them to move uphill. Would you believe a witch?
line-dunja-gauge-thanks-1 = I've been to look. It's chained shut, with a fire brigade padlock. And there's a tin box wedged behind.

## Quest: Any Other Business
quest-cerknica_lake = Any Other Business
quest-cerknica_lake-about = The town means to duck Uršula, and the minutes of a meeting could stop it.
objective-cerknica_lake_brew = Brew healing potions at a campfire
objective-cerknica_lake_chief = Show Boštjan the tin box
line-ursula-lake-offer-1 = They're ducking me on Sunday. Learn to brew, so there's someone to do it on Monday.
line-ursula-lake-offer-2 = Then take the girl's tin box to Boštjan. He writes a lovely clear hand.
line-ursula-lake-reminder = Poppy and glowcap. Don't cackle, you haven't the chest.
line-bostjan-lake-minutes-1 = The dead were a day off. We needed a moat. Item four: shut the sluice. Item five: whether to tell the camp.
line-bostjan-lake-minutes-2 = They'd have come into town, and some were coughing. Two hundred and six hands. One against.
line-ursula-lake-thanks-1 = They can't live with it, so it has to be me. Read it out, and they'll have to. Some won't manage.
line-ursula-lake-thanks-2 = Or the girl finds some rain. Or you sell them the box. They'd give the whole brigade fund, and the bodies.
answer-cerknica-lake-read = I'll read out every name.
answer-cerknica-lake-rain = It rained. Nobody is to blame.
answer-cerknica-lake-ducked = The whole fund? Then you're a witch.
line-bostjan-lake-read-1 = Give it here. I wrote it, I'll read it. Kebe, Boštjan. For.
line-ursula-lake-rain-1 = A cloudburst, then. Put the box under my cauldron. I'll go on treating their rashes.
line-ursula-lake-ducked-1 = Three bottles she bought, to keep you breathing. I should have charged her more.

## Quest: Unfair Competition
quest-cerknica_rivals = Unfair Competition
quest-cerknica_rivals-about = Plague doctors walk the marsh at night, and Uršula's patients prefer them.
objective-cerknica_rivals_slay = Kill plague doctors in the marsh at night
line-ursula-rivals-offer-1 = Three beaked quacks in the reeds, dead since the sixteen hundreds, and people go to them first.
line-ursula-rivals-reminder = They make house calls, that's all it is.
line-ursula-rivals-thanks-1 = Never cured a soul. But they were men, and had a hat.

## Quest: Rain in a Pipe
quest-cerknica_drought = Rain in a Pipe
quest-cerknica_drought-about = Cvetka has heard that Kai makes rain without a cauldron.
objective-cerknica_drought_build = Build two 5×5 sprinklers on the farm
line-cvetka-drought-offer-1 = They say you have rain that comes up out of the ground. Build two, and I'll watch from the tower.
line-cvetka-drought-reminder = I've got the spyglass out and a bun.
line-cvetka-drought-thanks-1 = Every morning? On the crops, and nowhere else? And nobody's wedding spoiled? There's no love in it, duck.

## Quest: The Stolen Lake
quest-cerknica_thief = The Stolen Lake
quest-cerknica_thief-about = Somebody has stolen the lake again, and Branko has a suspect.
objective-cerknica_thief_ask = Ask Dunja where the lake has gone
objective-cerknica_thief_cave = Follow the water to Postojna
line-branko-thief-offer-1 = The lake's been stolen. Same time every year, so it's an inside job. Question the young lady with the stick.
line-branko-thief-reminder = It's large, wet and answers to Lake.
line-dunja-thief-witness-1 = It goes down the holes. I've told him. Say it's in the caves, out towards Postojna. He likes to have an address.
line-branko-thief-thanks-1 = Gone underground, and it'll come back by itself? Then I'll leave the file open. I do with all the missing.

## Quest: Something to Climb
quest-cerknica_pear = Something to Climb
quest-cerknica_pear-about = Anže thinks that Kai's farm is too flat to be safe.
objective-cerknica_pear_tree = Plant an apple tree on the farm
line-anze-pear-offer-1 = You live in a valley? In a valley? Plant an apple tree. Near where you sleep.
line-anze-pear-reminder = It has to be fruit. Otherwise you've no reason to be up it.
line-anze-pear-thanks-1 = Good. When you go up, take somebody. Even if they say they're too tired. Make them.
