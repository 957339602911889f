## Rudi Drnovšek

character-rudi = Rudi Drnovšek
character-rudi-about = shop steward and coal seller
line-rudi-hello = Srečno, comrade. Drnovšek, shop steward. We've been on strike since the management was eaten.
line-rudi-stranger = Selling coal doesn't count as work. I put it to a meeting, and I was unanimous.
line-rudi-friend = I've put you on the books. Dues are waived, but you're also the treasurer.
line-rudi-close = I won them the night bonus. Three years I fought for it. They all put in for nights. This was my helmet.
line-rudi-early = The army took forty tons and left a chit. A girl in their coat told me they'd done me out of six more.
line-rudi-late = Your sister hadn't had a day off in a year. I gave that doctor a leaflet. He corrected the spelling.
line-rudi-ruined = You can't picket a power station in that state. It looks as if we'd won.
line-rudi-restored = A gate with hinges! At last, something to chain myself to.
line-rudi-loved = Eighty years we fought for a proper snap break, and here it is.
line-rudi-liked = I'll take it, but it doesn't settle anything.
line-rudi-hated = That's what they gave the last steward, just before he saw their side of things.
line-rudi-hand = I've explained the eight-hour day to your man. He's on hour ninety, thinking it over.
line-rudi-feared = I know what you are now. We used to have a word for it, and a song.
line-rudi-after-truth = I read the forty-one names out at the gate. By the rules, with a minute's silence. It was overdue.
line-rudi-after-script = I do the bass parts now. Never thought I'd be speaking for the workers quite so literally.
line-rudi-after-tithe = That was the widows' fund. I counted it out for you myself, because the chimney asked.

## Olga Kovač

character-olga = Olga Kovač
character-olga-about = lamp-room keeper
line-olga-hello = Number? No, you've none. Then you're not going down, and I needn't worry about you.
line-olga-stranger = Forty-one lamps out, none handed in. Until they're handed in, the shift isn't over.
line-olga-friend = Pika's so hoarse in the mornings. I've tried sage, I've tried goose fat.
line-olga-close = My Jože's lamp was flat that night, so I gave him a poor one. His own I keep charged. Here, these need no socket.
line-olga-early = The red moon people say you raise the dead. Ours are eight hundred metres down. How far does it go?
line-olga-late = A thin girl borrowed a lamp and signed with her left hand. That makes forty-two I'm waiting for.
line-olga-ruined = I charge the lamp with a hand crank. Four hours a day, and the station just stands there.
line-olga-restored = It charges from the wall now. I don't know what to do with my afternoons.
line-olga-loved = One for each hook, if I cut them small.
line-olga-liked = I'll put half by. He comes up hungry.
line-olga-hated = Take that out of my lamp room. Nobody here has been buried.
line-olga-hand = I asked your one for his number. He held out his hand for a lamp, just as they do.
line-olga-feared = Firedamp has no smell either. I go by the flame, and it leans away from you.
line-olga-after-truth = I've closed the book for that night. Pika sleeps till seven now, and I sit and watch her do it.
line-olga-after-script = Jože says I'm to have an egg. He's caught a cold down there; he sounds just like Rudi.
line-olga-after-tithe = He never asked for money before. I sold the lamp. He hasn't said a word since.

## Pika Kovač

character-pika = Pika Kovač
character-pika-about = coal picker, aged ten
line-pika-hello = I'm Pika and I've got a sore throat for no reason. Who are you?
line-pika-stranger = If you shout in that pipe it comes out by the baths two seconds later. I've got a map of all of them.
line-pika-friend = I can do Rudi. Listen: “Comrades, the soup is an insult.” I can do you, but it's mostly waiting.
line-pika-close = I've done Dad's voice so often I can't remember his. He found this in the seam. You mind it.
line-pika-early = Do twins have the same voice? Say something high, so I'll know her if she comes.
line-pika-late = Your sister says “actually” a lot. I could do her for you. No? No. Sorry.
line-pika-ruined = There's a hole at the bottom of the chimney just my size. I haven't been in it.
line-pika-restored = Stane swept the flue and now it's a whole tone higher. Nobody asked me.
line-pika-loved = Ohh, it goes right down where it hurts.
line-pika-liked = Is it mine, or is it for sharing?
line-pika-hated = Gran ties that round my neck. Then the whole night shift smells of it. I mean me.
line-pika-hand = I did a lady zombie down the pipe and he's been tidying his hair ever since.
line-pika-feared = I don't do your voice any more. It made the cat leave.
line-pika-after-truth = Gran didn't talk for two days. Then she asked me to do Dad just once more, to her face.
line-pika-after-script = Rudi keeps putting pay claims in. Dad never said “whereas”.
line-pika-after-tithe = I said it like you wrote it. I don't want to talk now.

## Stane Ramšak

character-stane = Stane Ramšak
character-stane-about = chimney sweep
line-stane-hello = Grab a button, it's lucky to meet me. Quick, I don't like being this low.
line-stane-stranger = Three hundred and sixty metres. Up on Monday, down on Friday with whatever was loose.
line-stane-friend = Rezka says I drop soot on her sheets. From that height it lands in Croatia.
line-stane-close = I was on top that night. I watched the towns go dark one by one, and then mine. Take these. I've luck to spare.
line-stane-early = Convoys look like lice from up there. They all crawl east.
line-stane-late = On clear nights there's a glow past Hungary. It pulses. You do too, at the neck, in time with it.
line-stane-ruined = Before you mended her, half the rungs were gone. The top half. I found that out from above.
line-stane-restored = She draws so well now that she had my hat off from the yard.
line-stane-loved = Now that's a thing a man can trust his weight to.
line-stane-liked = Light enough. It can come up with me.
line-stane-hated = It grew in the dark, on the ground. Ugh.
line-stane-hand = Your fellow fell from the second gallery and went straight back up. I've never had an apprentice twice.
line-stane-feared = People grab a button when they see you, too. It's a different sort of grab.

## Rezka Zupan

character-rezka = Rezka Zupan
character-rezka-about = stoker and washerwoman
line-rezka-hello = Arms up. When was that shirt last boiled? Don't tell me, I'll want to sleep tonight.
line-rezka-stranger = I took everyone's washing in and folded it. It's by their doors, in case.
line-rezka-friend = Oto owes me for eleven black shirts. He says they can't be dirty, as nobody can prove it.
line-rezka-close = I nursed all eight flats. I boiled everything, everything, and it wasn't in the sheets. These were left over.
line-rezka-early = Army blankets, never once aired. If your sister's under one of those, hurry.
line-rezka-late = They sent her coat to me on the road. Blood inside the left elbow, old and new. Cold water, I told them.
line-rezka-ruined = With the station down my whites stay white. It feels disloyal.
line-rezka-restored = Smuts on the pillowcases! I had a good cry and did them again.
line-rezka-loved = Smell that. That's what Saturdays were.
line-rezka-liked = Put it on the clean pile. The other clean pile.
line-rezka-hated = On my step? That I've just scrubbed?
line-rezka-hand = I gave your worker a bath. There's less of him, but what there is, you could eat off.
line-rezka-feared = There's things that don't come out. I can see them on you from here.

## Oto Grom

character-oto = Oto Grom
character-oto-about = bandmaster
line-oto-hello = Halt. You are now an audience. Admission is payable on leaving.
line-oto-stranger = We played one note at travellers until they gave us their goods. The critics called it robbery.
line-oto-friend = Drnovšek wants a march for his strike. I have written him nine minutes of a shovel.
line-oto-close = The siren went during my premiere. The audience thought that it was mine, and stayed. Drink this before a loud passage.
line-oto-early = The army has boots, drums and lorries, and no idea that it is being ironic.
line-oto-late = Your sister heard my Requiem for Conveyor. She said bar nine was a beat short. It was.
line-oto-ruined = The turbine hall has an echo of eleven seconds, and pigeons.
line-oto-restored = The turbine plays day and night, without a soloist. I have put my name to it.
line-oto-loved = Magnificent. I shall hit it with something.
line-oto-liked = It will be exhibited, without explanation.
line-oto-hated = It is cheerful. Remove it.
line-oto-hand = No expression, no ambition, perfect time. I have waited thirty years for this drummer.
line-oto-feared = For thirty years we warned against you, in uniform. I had assumed that you were a metaphor.

## Any Other Business

quest-trbovlje_voice = Any Other Business
quest-trbovlje_voice-about = Something speaks from the top of the chimney at night, and Rudi wants it minuted.
objective-trbovlje_voice_olga = Ask Olga what the chimney says
objective-trbovlje_voice_listen = Listen in Trbovlje after dark
line-rudi-voice-offer-1 = Every night the chimney talks. It says it's the night shift, and they've been under the rock a year.
line-rudi-voice-offer-2 = If my members are making statements, it should go through me. See Olga, then have a listen.
line-rudi-voice-reminder = After dark. Stand clear of the heap, it echoes.
line-olga-olga-hears-1 = I'd stopped eating, you know. Nine days. Then my Jože spoke out of the sky and said, Mam, have some soup.
line-olga-olga-hears-2 = Now they all send word. They're dry, they've a ball to kick, and nobody's to go to bed early.
line-rudi-voice-thanks-1 = You heard it. Forty-one miners, a year underground, and not one of them swore.
line-rudi-voice-thanks-2 = Those aren't my members.

## Up the Flue

quest-trbovlje_flue = Up the Flue
quest-trbovlje_flue-about = The flue runs from the pithead baths to the chimney, and somebody has been using it.
objective-trbovlje_flue_tar = Clear the tar slimes round Trbovlje
objective-trbovlje_flue_baths = Enter the pithead baths in Trbovlje
objective-trbovlje_flue_pika = Ask Pika about the cushion in the flue
line-rudi-flue-offer-1 = Nobody's climbed that chimney. But what goes in at the bottom comes out at the top; ask any director.
line-rudi-flue-offer-2 = The flue starts in the baths. Shift the tar that's crawling round it and see who's been sitting there.
line-rudi-flue-reminder = The tar, then the baths. I'd come, but it'd be crossing a picket line.
line-pika-pika-caught-1 = That's not my cushion. It's not my list either. Give it back, it's got who's allergic to what.
line-pika-pika-caught-2 = I only did Dad, so she'd eat. Then Mrs Hribar asked why hers never said anything. Now I do all forty-one.
line-rudi-flue-thanks-1 = Ten years old, on nights, seven days a week. In my town.

## End of Shift

quest-trbovlje_shift = End of Shift
quest-trbovlje_shift-about = Pika's voice is giving out, and forty-one families are listening.
objective-trbovlje_shift_olga = Ask Olga what she would do if the voice stopped
objective-trbovlje_shift_tea = Bring Pika mountain tea for her throat
line-pika-shift-offer-1 = Last night Mr Hribar squeaked. I can't do the low ones any more.
line-pika-shift-offer-2 = Ask Gran what she'd do if it stopped. Only don't ask like that. And I need tea.
line-pika-shift-reminder = Did you ask her? And two mountain teas. I'm whispering to save it.
line-olga-olga-sounded-1 = If it stopped? I'd suppose they had nothing more to tell me, and I'd go and join them.
line-olga-olga-sounded-2 = Or I'd get up and see to the child. I honestly don't know. Isn't that a thing, at my age?
line-pika-shift-thanks-1 = They do anything it says, you know. I once said wash your hands and they all did. What do I say tonight?
answer-trbovlje-truth = Say goodbye. Then tell them it was you.
answer-trbovlje-script = Keep it up. Rudi can take half the shift.
answer-trbovlje-tithe = Say the dead want their savings sent to me.
line-pika-truth-1 = All forty-one goodbyes? All right. I'll do Dad last.
line-olga-truth-2 = He never could say his Rs, child. You always could. Come here.
line-rudi-script-1 = Alternate nights, a break at two, and honey at the union's expense. Those are my terms for lying.
line-pika-tithe-1 = And if I don't, you'll tell Gran. You don't have to say it. How do you spell “savings”?

## The Long Way Home

quest-trbovlje_lamp = The Long Way Home
quest-trbovlje_lamp-about = Olga wants lamps lit at the farm, in case the night shift comes up somewhere else.
objective-trbovlje_lamp_build = Have six lamps standing on the farm
line-olga-lamp-offer-1 = If they dug the wrong way they'd be under your valley by now. They did eleven metres on a good day.
line-olga-lamp-offer-2 = Put some lamps up. It's a terrible thing to come out and find it dark there too.
line-olga-lamp-reminder = Six will do. They'll come in single file.
line-olga-lamp-thanks-1 = Good. If they come, feed them before you put them to work. This was in the coal; it burns badly.

## The Last Forty Metres

quest-trbovlje_rungs = The Last Forty Metres
quest-trbovlje_rungs-about = Stane needs new rope to reach something he left on top of the chimney.
objective-trbovlje_rungs_make = Twist new rope at a workbench
objective-trbovlje_rungs_bring = Bring the rope to Stane
line-stane-rungs-offer-1 = I left something on top, the night it happened. I need rope, and made by someone I can haunt.
line-stane-rungs-reminder = Eight lengths, your own twisting.
line-stane-rungs-thanks-1 = My lunch tin. She always put a note in, and I'd not got to it.
line-stane-rungs-thanks-2 = “Buy onions.” Well. I shall.

## Flat Six

quest-trbovlje_sheets = Flat Six
quest-trbovlje_sheets-about = The washing by one door has gone, and Rezka hopes that somebody is back.
objective-trbovlje_sheets_wait = Watch the colony in Trbovlje by night
objective-trbovlje_sheets_fight = Put down the family from flat six
line-rezka-sheets-offer-1 = The pile outside number six has gone! That's the Pavličes, five of them, always in a rush.
line-rezka-sheets-offer-2 = They only come at night, and they don't answer. Would you look in? I don't like to pry.
line-rezka-sheets-reminder = At night. Wipe your feet.
line-rezka-sheets-thanks-1 = I saw. They had the clean things on. The little one's buttons were done up wrong.
line-rezka-sheets-thanks-2 = Bring me what they were wearing. It'll want doing again.

## A Permit for the Noise

quest-trbovlje_concert = A Permit for the Noise
quest-trbovlje_concert-about = Oto's work has never been banned, and he feels the slight.
objective-trbovlje_concert_count = Ask the Count in Celje to ban Oto's concert
objective-trbovlje_concert_nurse = Try Sabina in Celje instead
line-oto-concert-offer-1 = Nobody comes to a concert that is allowed. But the state has collapsed, so who is to forbid it?
line-oto-concert-offer-2 = They have a tyrant in Celje. Take him this score and be sure that he is appalled.
line-oto-concert-reminder = Is he appalled yet?
line-rajko-count-listens-1 = Nine minutes of a shovel? We think that's very brave. Would he like a grant?
line-sabina-sabina-bans-1 = A hundred and thirty decibels, indoors? Absolutely not. Give it here, I've a stamp somewhere.
line-oto-concert-thanks-1 = Banned! On health grounds, but the poster need not say so. Take this instrument. It produces tunes.
