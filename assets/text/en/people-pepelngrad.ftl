## Metka
character-trader-about = trader
line-trader-stranger = Look all you like. Breathing on the goods is free until Friday.
line-trader-friend = I've opened a page for you in the ledger. In ink! I gave up ink last winter.
line-trader-close = My husband bought these for the spring. I've priced them every morning since. Take them before I find a buyer.
line-trader-early = Army trucks? They never stopped here. Well, they never bought anything.
line-trader-late = They say she wears an army coat now. Good wool, that. I hope it's warm, at least.
line-trader-ruined = No church, no Sunday. No Sunday, no hats sold. It all hangs together.
line-trader-restored = The bell rang and I shut up shop out of habit. Lost a whole hour. It was lovely.
line-trader-loved = For me? And no invoice? Wait, I don't know where to write that.
line-trader-liked = I shan't sell it. Not while you're looking.
line-trader-hated = Take that off my counter. I can smell it in my sleep as it is.
line-trader-hand = Your man can't count and never takes lunch. I've had worse from the commercial school.
line-trader-feared = Whatever price you think is fair. No, really. You say.
line-trader-after-fire-told = They both come to my stall at different hours now. I carry messages. I haven't the heart to charge.
line-trader-after-fire-army = Soldiers, was it? Then I must have misread my own ledger. I'll tear out the page.
line-trader-after-fire-names = I saw the schoolmaster go by with your hoe. He taught me long division.

## Ivan
character-ivan-about = blacksmith
line-ivan-stranger = Stand left of the anvil. The sparks go right.
line-ivan-friend = You hold a blade less like a rake these days. Don't thank me.
line-ivan-close = I put this iron by for my boy's first anvil. He had your wrists. Useless. Go on, take it.
line-ivan-early = The army came through twice. Took my diesel both times. Whatever they want her for, they were in a hurry.
line-ivan-late = Iron takes the shape of what hits it. It's still iron. Remember that when you see her.
line-ivan-ruined = The bell is lying in the nave. I go and tap it. No crack yet.
line-ivan-restored = My grandfather forged that clapper. Always was a shade flat.
line-ivan-loved = Hm. That's smoke in my eye. Go and look at something else.
line-ivan-liked = That'll do a job.
line-ivan-hated = I had nineteen of those one night. Take it away.
line-ivan-hand = He works the bellows and says nothing. Best conversation in years.
line-ivan-feared = I gave you an axe for firewood. I think about that.
line-ivan-after-fire-told = I slept ten hours. Then I woke up and hated her. It's a change from hating the other fellow.
line-ivan-after-fire-army = I'm making a spike for every army tyre in the country. Neža says I should rest.
line-ivan-after-fire-names = You never found who bought the oil? No. Then it was the forge. I knew it was.

## Neža
character-healer-about = healer
line-healer-stranger = Are you eating? Raw wheat is not eating.
line-healer-friend = Your pulse is forty and you look well on it. I've stopped consulting the book.
line-healer-close = I delivered half this town, child. I kept these back for the next birth. You had better have them.
line-healer-early = A year in a fever, and not one bedsore. Somebody turned you, you know.
line-healer-late = If he's bleeding her, she needs liver and nettles. Tell her that first. Embrace afterwards.
line-healer-ruined = I don't mind the church being shut. I wouldn't know how to begin.
line-healer-restored = They've put the confessional back. I go round by the well now.
line-healer-loved = Oh, I might sleep tonight. Don't wake me unless it's arterial.
line-healer-liked = Somebody will need that by Thursday. Thank you, child.
line-healer-hated = Not that. It gets under the nails and never comes out.
line-healer-hand = I took his temperature, from habit. Then I gave him a blanket.
line-healer-feared = It gets easier each time, doesn't it? That's the symptom.
line-healer-after-fire-told = Ivan burned his hand and dressed it himself. Badly. I left the salve on his anvil.
line-healer-after-fire-army = He brought me firewood today. Stacked it, too. I wish he wouldn't.
line-healer-after-fire-names = Keep the little ones out of the rain. That's all. What do you need?

## Blaž Zvonar
character-blaz = Blaž Zvonar
character-blaz-about = bell-ringer
line-blaz-hello = WHO? Speak up, forty years of bells! The one they bow to? I thought you'd be taller, Your Holiness.
line-blaz-stranger = I ring for the living at seven. The others come whether I ring or not.
line-blaz-friend = Danica says I shout. I said grace last night and Avgust put his hands up.
line-blaz-close = I slept on my good ear that night. Nobody rang the alarm. I've blessed these, for whatever comes next.
line-blaz-early = A SISTER? Then there are two saints! We shall need another niche.
line-blaz-late = Pilgrims say the dead turn their heads when she passes. Like barley, they say.
line-blaz-ruined = When we had no tower I used to stand there at seven and pull on the air.
line-blaz-restored = One stroke for each of the four thousand. Twice for the miller, who never came when he was called.
line-blaz-loved = From your own hand! I'll light one and venerate the rest.
line-blaz-liked = A WHAT? Ah, a present. I heard pheasant.
line-blaz-hated = That was somebody's bell once. I can tell by the way it keeps quiet.
line-blaz-hand = The blessed departed has a fine long pull. Doesn't know when to let go, though. Up he goes.
line-blaz-feared = Some saints are painted with a sword. I had hoped for the kind with a lamb.

## Danica Pogačar
character-danica = Danica Pogačar
character-danica-about = innkeeper
line-danica-hello = Sit down, it's goulash. And yes, I know what the meat was. I knew it by name.
line-danica-stranger = It's ash outside and ash inside, but mine is swept.
line-danica-friend = Ivan owes me nineteen beers and crosses the square to avoid me. I only want to ask how he is.
line-danica-close = The fourth at that tarok table was my Jože. I still cook his portion. It's piling up, so eat.
line-danica-early = Those drivers drank my best brandy and left a child out in the truck. I've underlined them.
line-danica-late = I don't care whose coat she has on. Bring her here, she was thin even then.
line-danica-ruined = An inn needs a church opposite. People have to be coming from somewhere.
line-danica-restored = Mass ends at ten, and by five past I've a full house. Blaž, that is.
line-danica-loved = Now there's something to put in a pot! Stay, you're having seconds.
line-danica-liked = That's one beer off the slate. Ivan's, not yours. He'll never know why.
line-danica-hated = Tinned! In my house! Outside with it, and then wash.
line-danica-hand = He carries six plates and his thumb's only been in the soup once. We found it.
line-danica-feared = The corner table is yours. It emptied when you came in.

## Avgust Kobal
character-avgust = Avgust Kobal
character-avgust-about = card sharp
line-avgust-hello = Do you play tarok, young man? No? And you have money? What a pleasure this is.
line-avgust-stranger = I spent the year with a road gang. Dreadful people. They wouldn't follow suit.
line-avgust-friend = Never play Metka. She doesn't cheat, she simply remembers.
line-avgust-close = I dealt Jože the Škis from the bottom, for his birthday. He stayed to play it. Have my luck, I'm done with it.
line-avgust-early = Nobody sends a truck for a low card. Your sister is a trump, and somebody knows it.
line-avgust-late = Sitting at the doctor's table, is she? Watch her hands. I would.
line-avgust-ruined = Six people in the parish owe me money, and there's nowhere to swear they don't.
line-avgust-restored = I put a button in the collection and Blaž had it framed. I feel obliged to go back with a coin.
line-avgust-loved = Plum! You've seen my hand, you villain.
line-avgust-liked = I'll take the trick, with thanks.
line-avgust-hated = I pass. Emphatically.
line-avgust-hand = I keep the spare kings in him. Nobody has ever asked to look.
line-avgust-feared = You win. I know we haven't dealt. You win.

## Quest: Nineteen Beers
quest-pepelngrad_forge = Nineteen Beers
quest-pepelngrad_forge-about = Ivan believes that his forge burned the town, and has never dared to look.
objective-pepelngrad_forge_yard = Go to the old forge yard by the west gate
objective-pepelngrad_forge_clear = Clear the dead from the yard
objective-pepelngrad_forge_dig = Break some rocks, then tell Ivan
line-ivan-forge-offer-1 = The night of the fire I was drunk. I don't remember banking the forge. I've tried.
line-ivan-forge-offer-2 = My old yard is by the west gate. Break some stone out there. Burnt stone is red inside.
line-ivan-forge-reminder = West gate. I'd go myself, but my legs turn round.
line-ivan-forge-thanks-1 = Grey. Grey right through. The fire hardly touched my end of town.
line-ivan-forge-thanks-2 = Sparks carry, mind. But it stank of lamp oil that night, and only Metka sold that.

## Quest: Forty Litres
quest-pepelngrad_oil = Forty Litres
quest-pepelngrad_oil-about = A page of Metka's ledger is scorched, and says who bought the lamp oil.
objective-pepelngrad_oil_lamp = Build a lamp on the farm, to read the page by
objective-pepelngrad_oil_ivan = Show Ivan the mark on the page
line-trader-oil-offer-1 = Forty litres, the evening before. Left at the back door, on account. My best sale of the year.
line-trader-oil-offer-2 = My husband wrote it down, and the page is scorched. Hold it to a good lamp. I don't keep one any more.
line-trader-oil-reminder = A lamp, then Ivan. He knows every mark in town.
line-ivan-oil-mark-1 = No name, just a key number. I cut that one. It's the school. Could be anybody's, they all had the loan of it.
line-trader-oil-thanks-1 = The school? It was shut. It was where they put the bitten, and only one person went in and out.
line-trader-oil-thanks-2 = I'm closing that account. Go and see if Neža needs anything.

## Quest: The Wind Turned
quest-pepelngrad_fire = The Wind Turned
quest-pepelngrad_fire-about = Neža will say what happened at the school, once its last patients are at rest.
objective-pepelngrad_fire_wait = Wait in Pepelngrad's square after 21:00
objective-pepelngrad_fire_ward = Lay Neža's last patients to rest
line-healer-fire-offer-1 = Metka gave me something for nothing today. So you both know.
line-healer-fire-offer-2 = Six got out of that school. They come to the square at night, for their drops. See to them, and I'll tell you.
line-healer-fire-reminder = After dark. They'll be queueing.
line-healer-fire-thanks-1 = Three hundred bitten, and the doors were giving. I put them to sleep first. I checked the wind twice.
line-healer-fire-thanks-2 = It turned. And I have let Ivan carry it for a year, because someone had to be fit to nurse.
line-healer-fire-thanks-3 = I still have the register. Every name, and they'd come if you called. Well, child? What do we tell him?
answer-pepelngrad-fire-told = The truth. From you.
answer-pepelngrad-fire-army = That the soldiers did it.
answer-pepelngrad-fire-names = Nothing, for the register and your savings.
line-healer-fire-told-1 = Ivan. Put the hammer down, please. It was never the forge.
line-ivan-fire-told-2 = My boy was in that school with a scratch. A scratch, Neža. Was he asleep? Say he was asleep.
line-healer-fire-army-1 = Two drivers with a can. Yes. He'll sleep, and he'll go on bringing me his burns.
line-healer-fire-army-2 = And I shall lie awake for both of us. That seems the right dose.
line-healer-fire-names-1 = Here. The ones in pencil are under ten. You'll want the ones in ink.

## Quest: Competition
quest-pepelngrad_sign = Competition
quest-pepelngrad_sign-about = Metka misses having a rival, and wants Kai to open a stall.
objective-pepelngrad_sign_stall = Build a market stall on the farm
line-trader-sign-offer-1 = For twenty years I undercut Mrs Zupan across the square. Now I set a price and nothing happens.
line-trader-sign-offer-2 = Open a stall. A bad one will do. I need somebody to be cheaper than.
line-trader-sign-reminder = No stall yet? How am I supposed to ruin you?
line-trader-sign-thanks-1 = I walked out to look. Crooked awning, no change, staff deceased. Oh, she'd have hated you.

## Quest: The Alarm
quest-pepelngrad_rope = The Alarm
quest-pepelngrad_rope-about = Blaž wants a rope long enough to reach from the bell to his bed.
objective-pepelngrad_rope_make = Twist rope at the workbench
objective-pepelngrad_rope_bring = Bring the rope to Blaž
line-blaz-rope-offer-1 = ROPE! Four lengths, of your own blessed twisting. From the tower, over the wall and in at my window.
line-blaz-rope-reminder = FOUR! I measured it in my nightshirt.
line-blaz-rope-thanks-1 = One end on the bell, one on my ankle. The middle hangs in the street, where anyone can pull it.
line-blaz-rope-thanks-2 = Next time I shall wake.

## Quest: Regulars
quest-pepelngrad_wolves = Regulars
quest-pepelngrad_wolves-about = Wolves come to Danica's back door every night, and she knows why.
objective-pepelngrad_wolves_slay = Kill wolves in the valley at night
line-danica-wolves-offer-1 = Five wolves at my back door, every night at closing. Bar them for me. For life.
line-danica-wolves-reminder = They're out there now, not ordering.
line-danica-wolves-thanks-1 = I'd been leaving a plate on the step for my husband. It was always clean by morning.
line-danica-wolves-thanks-2 = It's still full today. Well. Now I know.

## Quest: A Debt of Honour
quest-pepelngrad_debt = A Debt of Honour
quest-pepelngrad_debt-about = Avgust wants to pay Jože's winnings to his widow without being seen to.
objective-pepelngrad_debt_metka = Ask Metka what the last hand was worth
objective-pepelngrad_debt_danica = Tell Danica that you found the purse
line-avgust-debt-offer-1 = A hand was left unfinished here, and I would have lost it. Have Metka work out the score.
line-avgust-debt-offer-2 = Then give the widow this purse. Say it was up the chimney. I have a bad name to keep up.
line-avgust-debt-reminder = Metka, then Danica. Up the chimney, remember.
line-trader-debt-sum-1 = Solo, with the kings and the Škis? Ninety. There's nine hundred in here. He can count, you know.
line-danica-debt-paid-1 = Up the chimney, and not a speck of soot. Tell the chimney its dinner is at six.
line-avgust-debt-thanks-1 = At six? She has seen through me. Thirty years in the profession. Is this collar clean?
