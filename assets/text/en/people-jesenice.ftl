## Fadila Hodžić
character-fadila = Fadila Hodžić
character-fadila-about = storekeeper
line-fadila-hello = Name, shift, works number. No number? Then you're visitors, bolan, and visitors sign twice.
line-fadila-stranger = Nothing leaves this store without a docket. The world ended without one, and look.
line-fadila-friend = Edo and the director have been at it so long that I issue them one teapot.
line-fadila-close = It was Senad's night off. I made him swap, we wanted a new sofa. Take this. I've written it off as rust.
line-fadila-early = The army had forty metres of chain off me. Too light for trolls, I said. He said it wasn't for the troll.
line-fadila-late = The girl signed for her own chain, bolan. Under 'condition' she put 'temporary'.
line-fadila-ruined = The washing comes in white since the furnace stopped. It doesn't feel like ours.
line-fadila-restored = Red dust on the sheets again! I stood in the yard and had a little cough, for old times.
line-fadila-loved = With meat, so it's the real thing. Sit, sine. No docket.
line-fadila-liked = No stock number, no shelf, no use to the works. Then I suppose it's mine.
line-fadila-hated = That's been misdelivered, sine. By about five hundred years.
line-fadila-hand = I've put him down as shelving. It's less paperwork than staff.
line-fadila-feared = Take what you came for. I'll put it under breakages.
line-fadila-after-sound = I sleep through the night now. I don't know what people see in it.
line-fadila-after-transfer = It's Friday. They came to the hatch anyway, all sixty, and stood.

## Edo Klinar
character-edo = Edo Klinar
character-edo-about = shop steward
line-edo-hello = You're the one with the dead on his farm. What are their hours? Don't answer, comrade, you'll only upset me.
line-edo-stranger = This is a picket. You may cross it for five coins and a look from me.
line-edo-friend = Hinko stood godfather to my eldest. I called him a bloodsucker at the font, so no one would talk.
line-edo-close = They rang to ask if they could leave the furnace. I said not without it in writing. Have my boots. I don't go in.
line-edo-early = Sixteen, and taken on without a contract? Bring me your sister's case. I've never lost one I understood.
line-edo-late = I watched that girl work for the doctor. Every order obeyed, to the letter, slowly. Beautiful. I took my cap off.
line-edo-ruined = You can't threaten to let a furnace go out when it's out. It has weakened our position.
line-edo-restored = She's roaring again. At last, something to walk out of.
line-edo-loved = A hot meal, on a break, sitting down. Men died for this.
line-edo-liked = Accepted, without prejudice to further demands.
line-edo-hated = A bird that comes out to check on you. Management would love it.
line-edo-hand = He's the first member ever to stay for any other business. I've proposed him for treasurer.
line-edo-feared = All my life I've drawn the boss with fangs. It was meant as a cartoon.
line-edo-after-sound = Eight hours and a break. We won. I've put a tin by the gate for the widows, and I can't walk past it.
line-edo-after-overtime = Another lad's lost a thumb. I took the widows' envelopes round myself, to see if it felt worth it.

## Hinko Ruard
character-hinko = Hinko Ruard
character-hinko-about = works director
line-hinko-hello = Output is up thirty per cent on last year. I'd be grateful if you didn't ask about morale.
line-hinko-stranger = Keep inside the yellow line. Outside it I'm not insured, and inside it I'm only ashamed.
line-hinko-friend = Edo threw a bolt through my window with a note on. It said happy birthday, parasite. He never forgets.
line-hinko-close = I had the order to evacuate typed. I was looking for a better word than abandon. Take my bonus. Please.
line-hinko-early = We rolled a collar for the army, two metres across. I told myself that it was a flange.
line-hinko-late = The doctor's assistant hummed as she crossed the hall, and the night shift stopped. Four minutes. It's in the log.
line-hinko-ruined = With the furnace cold they roll the same slab all night. It's now the size of a car park, and you can read through it.
line-hinko-restored = Fifteen hundred degrees. I go and stand by it when I want a reason to be red.
line-hinko-loved = Involute teeth, cut by hand. I trained as an engineer, you know, before they promoted me.
line-hinko-liked = Thirty years of gifts from the workforce, and this is the first that wasn't docked from anybody's pay.
line-hinko-hated = That is what the consultants said we were worth.
line-hinko-hand = An agency worker. I have him take the minutes, and they've never been fairer.
line-hinko-feared = I began with small efficiencies too.
line-hinko-after-overtime = I've put myself on the day shift. I'm told that I lower the average, which helps.

## Emir Begić
character-emir = Emir Begić
character-emir-about = furnace hand
line-emir-hello = Don't mind the eyebrows, they come back in winter. Want to see her? Look through the blue glass.
line-emir-stranger = I do days, the night shift does nights. We leave each other notes. Theirs are all thumb.
line-emir-friend = Aunt Fadila still packs two lunches. I eat Uncle Senad's and tell her that he liked it.
line-emir-close = I was late that night. First time ever. I could see the gate shut from the bridge. Here, you go to hot places.
line-emir-early = You can tell iron's ready by the colour. You're about cherry. Give it a while.
line-emir-late = You've gone straw-yellow, brother. That's when we stand back and open the hole.
line-emir-ruined = She had six hundred tonnes gone solid in her belly. I was like that once, after a wedding.
line-emir-restored = Hear her? She likes her coke at six and no sudden remarks.
line-emir-loved = Give them here. Four seconds on the shovel, and you'll never want them off a grill again.
line-emir-liked = Cheers. Stand it further off, things catch round me.
line-emir-hated = Wet! Near the iron! Do you want to see Austria from above?
line-emir-hand = Yours caught fire twice and didn't make a thing of it. I like him.
line-emir-feared = There's a skin forms on top when it cools. You can walk on it, till you can't.

## Ivanka Noč
character-ivanka = Ivanka Noč
character-ivanka-about = works nurse
line-ivanka-hello = Hold up your hands. Ten? You're not from here.
line-ivanka-stranger = If it's off, bring it with you. If it's still on, it can wait till I've had my tea.
line-ivanka-friend = Emir comes in with a burn every Friday. He's the only one who asks how my week was, so I let him.
line-ivanka-close = The first one came in bitten and I gave him a plaster and passed him fit. Back to work, I said. Take these.
line-ivanka-early = That's a transfusion scar, and whoever did it was left-handed and crying. Neat, considering.
line-ivanka-late = A body makes half a litre in two months. Whatever he's taking from her, do that sum and walk faster.
line-ivanka-ruined = No furnace, no burns. I've been reduced to listening to people.
line-ivanka-restored = Three scalds before breakfast. It's like having the swallows back.
line-ivanka-loved = The proper stuff! I've been using lard and a confident manner.
line-ivanka-liked = Ta. I'll boil it and see.
line-ivanka-hated = I've a jar of those, and I know whose foot each came out of.
line-ivanka-hand = I practise my stitches on him. He's got a rather good cockerel on his back now.
line-ivanka-feared = I've started a new column in the accident book. It's just your initial.

## Jure Razinger
character-jure = Jure Razinger
character-jure-about = ice-hockey hopeful
line-jure-hello = Are you from Ljubljana? Say you're not, or I've got to hit you.
line-jure-stranger = I lost this tooth in a fight. It was loose, but there was a fight.
line-jure-friend = Edo lets me do the picket when he goes for a wee. I've made nine coins and turned back a nun.
line-jure-close = Dad's on nights. He was going to teach me to stop. I can do everything else. Have these, they're for champions.
line-jure-early = So you're a man down. You don't go chasing. You stay in your box and wait till she's let back on.
line-jure-late = It's the third period and you're behind. That's when we always used to win. Or there was a riot.
line-jure-ruined = The cooling pond's frozen since the furnace broke. Don't fix it till March.
line-jure-restored = You melted my rink. It's all right. Everyone's got soup now, I suppose.
line-jure-loved = Home ice! If you bring about nine hundred more we can have a match.
line-jure-liked = Nice pass.
line-jure-hated = Salad's for figure skaters.
line-jure-hand = Best goalie I ever had. It goes in him and it stays there.
line-jure-feared = That's not hard play, what you do. That's from behind.
line-jure-after-transfer = Dad's been sent to work at yours. Does he get Saturdays? Only there's a match.

## A Show of Hands
quest-jesenice_ballot = A Show of Hands
quest-jesenice_ballot-about = Edo cannot call a strike until the night shift has been balloted, and the night shift is dead.
line-edo-jesenice-ballot-offer-1 = The night shift died a year ago and hasn't missed a shift since. No breaks. And our norm is set by theirs.
line-edo-jesenice-ballot-offer-2 = I can't strike without balloting all members. You speak the language. Go in after dark, then serve notice upstairs.
objective-jesenice_ballot_hall = Enter the Jesenice casting hall after dark
objective-jesenice_ballot_notice = Give Hinko the result of the ballot
line-hinko-jesenice-ballot-notice-talk-1 = Sixty abstentions, and one hand raised. Was it attached? No. I'm afraid that's a spoiled paper.
line-edo-jesenice-ballot-reminder = They start at ten. Don't let them give you a shovel.
line-edo-jesenice-ballot-thanks-1 = Abstained. That's my lads, they never came to meetings alive. Was Senad still on the tongs? He had a bad shoulder.

## The Payroll
quest-jesenice_payroll = The Payroll
quest-jesenice_payroll-about = Hinko needs the way to the pay office cleared, for a reason he would rather not give.
line-hinko-jesenice-payroll-offer-1 = Tar has got into the pay office, and it's moving about. I must have the ledger by Friday.
line-hinko-jesenice-payroll-offer-2 = Take it straight to Fadila. You needn't open it. It's very dull.
objective-jesenice_payroll_yard = Go to the works yard in Jesenice
objective-jesenice_payroll_fight = Kill the tar slimes in the yard
objective-jesenice_payroll_book = Take the ledger to Fadila
line-fadila-jesenice-payroll-book-talk-1 = Sixty men, full pay, night rate. He has never reported them dead, bolan. Every Friday I take it round the wives.
line-fadila-jesenice-payroll-book-talk-2 = So long as they clock in, sixty kitchens eat. That's what the day shift is breaking its back for. Edo doesn't know.
line-hinko-jesenice-payroll-reminder = By Friday. People are very particular about Friday.
line-hinko-jesenice-payroll-thanks-1 = She told you. Well, the rules say that a man is employed until he stops turning up. I have always respected rules.

## The Six O'Clock Siren
quest-jesenice_siren = The Six O'Clock Siren
quest-jesenice_siren-about = The siren that ends the night shift for good has lain in Fadila's store for a year.
line-fadila-jesenice-siren-offer-1 = They work because nobody has sounded the end of shift. The siren's on my top shelf. I took two gears out myself.
line-fadila-jesenice-siren-offer-2 = A day man fell in the rollers yesterday, asleep. Tell Edo everything, and cut me new gears.
objective-jesenice_siren_edo = Tell Edo where the night shift's wages go
line-edo-jesenice-siren-edo-talk-1 = To the widows? That bloodsucker. A year I've been shouting at him, and he stood there and let me enjoy it.
line-edo-jesenice-siren-edo-talk-2 = It changes nothing. I've lads of nineteen who can't close their hands.
objective-jesenice_siren_cut = Cut gears in a workshop
objective-jesenice_siren_gears = Bring Fadila the gears
line-fadila-jesenice-siren-reminder = Two gears. I threw the old ones in the Sava, and I'd do it again.
line-fadila-jesenice-siren-thanks-1 = It turns. I see him every night through that window, you know. From behind he's just the same. You do it, or don't.
answer-jesenice-sound = Sound it. The shift is over.
line-fadila-jesenice-sound-1 = They've hung up their gloves. They're sitting down along the wall. Oh, look, he's rubbing his shoulder.
answer-jesenice-overtime = Leave it. Sixty kitchens need the pay.
line-fadila-jesenice-overtime-1 = Back on the shelf, then. I'll issue the day shift more liniment, and not look at them while I do it.
answer-jesenice-transfer = Trained, and tireless. I'll take them.
line-fadila-jesenice-transfer-1 = The pick of the shift and Friday's cash box, all on one docket. Sign. Twice. He likes his collar turned up.

## The Apprentice Piece
quest-jesenice_heat = The Apprentice Piece
quest-jesenice_heat-about = Emir will not discuss steel with anyone who has not made some.
line-emir-jesenice-heat-offer-1 = You can't be a friend of the works on wheat. Make six of steel, your own fire. I'll show them to the night shift.
objective-jesenice_heat_make = Make steel in your own furnace
objective-jesenice_heat_show = Show Emir your steel
line-emir-jesenice-heat-reminder = Less coal than you think, and don't stare at it. It knows.
line-emir-jesenice-heat-thanks-1 = Too much sulphur, and there's a feather in it. My first was worse. Uncle Senad used it as a doorstop for ten years.

## The Only Puck
quest-jesenice_rink = The Only Puck
quest-jesenice_rink-about = A two-headed hound has swallowed the last puck in Jesenice.
line-jure-jesenice-rink-offer-1 = A dog ate my puck. The left head. It's the last one in Jesenice, and Dad scored with it.
line-jure-jesenice-rink-offer-2 = I don't know which dog. You'll have to try a few.
objective-jesenice_rink_hounds = Kill mutant hounds round the works to find the puck
line-jure-jesenice-rink-reminder = Give them a shake first. He rattles.
line-jure-jesenice-rink-thanks-1 = That's a bit of tyre. You've cut it round with a knife.
line-jure-jesenice-rink-thanks-2 = No, it's the one. I remember now. That's where he hit the post.

## Four Families, One Stair
quest-jesenice_stair = Four Families, One Stair
quest-jesenice_stair-about = Fadila has held a parcel for a year, and cannot deliver it to an address without a roof.
line-fadila-jesenice-stair-offer-1 = I've a parcel for the workers' houses, a year overdue. I can't release it unless the address has a roof.
objective-jesenice_stair_house = Restore a miners' house in Jesenice
objective-jesenice_stair_sign = Ask Edo to witness the delivery
line-edo-jesenice-stair-sign-talk-1 = Parcel? It took four of us. It's a sofa. Green, with the plastic still on. She had us face it to the works.
line-fadila-jesenice-stair-reminder = It takes up half my store, and I'm tired of walking round it.
line-fadila-jesenice-stair-thanks-1 = Delivered, one. I've tried the left end. It's not even comfortable.

## Days Without an Accident
quest-jesenice_board = Days Without an Accident
quest-jesenice_board-about = Ivanka would like to put an honest number on the safety board.
line-ivanka-jesenice-board-offer-1 = Somebody keeps lobbing bombs over the slag heap. Strictly that isn't an accident, so the board says 412.
line-ivanka-jesenice-board-offer-2 = I'm out of thread. Go and do some prevention.
objective-jesenice_board_bombers = Defeat raider bombers round the works by day
line-ivanka-jesenice-board-reminder = Lift with the knees, and hit with whatever's handy.
line-ivanka-jesenice-board-thanks-1 = A whole day and nobody bled. I went to put it up, and fell off the ladder.
