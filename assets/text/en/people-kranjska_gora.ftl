## Greta Hlebanja
character-greta = Greta Hlebanja
character-greta-about = furrier
line-greta-hello = Thirty-six chest, long in the arm, dead by morning in that. Come here, darling, let me save your life.
line-greta-stranger = It's wolf. For another fifty it's silver wolf.
line-greta-friend = I tried to give Ilonka a coat. She won't have one. She says she's only stopping till the post comes.
line-greta-close = I cut this for my husband, the first winter. He'd only gone out to the car. It's never been worn. Arms up.
line-greta-early = That army coat was three sizes too big for her. I itched to pin it.
line-greta-late = They came through twice. The second time it was four sizes too big, and it was the same coat.
line-greta-ruined = Forty thousand came to Planica each March, all underdressed. I bought my house with their ears.
line-greta-restored = People standing still in the cold, looking up. It's what I was born for.
line-greta-loved = Oh, feel that. A lining is the only part the wearer ever meets.
line-greta-liked = Sweet of you. It's not my colour, but so little is.
line-greta-hated = A moth? You bring a moth here? Out!
line-greta-hand = He models for me. Such cheekbones, and you can see one of them.
line-greta-feared = Something in black, I think. It doesn't show the work.
line-greta-after-closed = I've unpicked that coat and made mittens. I give them to the ones we turn away.
line-greta-after-partner = Seven times now. I've stopped sewing the buttons back on.

## Izidor Pečar
character-izidor = Izidor Pečar
character-izidor-about = mountain guide
line-izidor-hello = Over Vršič? Two hundred, in advance, and leave your heavy things with me. No? Another day, then.
line-izidor-stranger = Fifty bends to the other side. I've never had a complaint.
line-izidor-friend = Jelka and I were roped together for twenty years. Now she checks the knot when I say good morning.
line-izidor-close = The first party, I really tried. My own mother was in it. After that it seemed unfair to try harder. Take these.
line-izidor-early = The army didn't need a guide. They had a helicopter, and no respect for anything.
line-izidor-late = Your sister asked my price, and then how many I'd taken. She did it in her head. She stopped smiling.
line-izidor-ruined = One fellow tried leaving by the flying hill. Cheaper than me, and much the same.
line-izidor-restored = From the top of the in-run you can see the pass. I wish you'd built it lower.
line-izidor-loved = That'll get me to sleep by three. You're a gentleman.
line-izidor-liked = Light, and it keeps. You pack well.
line-izidor-hated = Who are those for? Who told you to bring me those?
line-izidor-hand = He keeps turning out his pockets for me. I think he's paid me once before.
line-izidor-feared = We're in the same trade, you and I. It's not pleasant, seeing it from the front.
line-izidor-after-confess = I bring down two a day on the sledge. Nobody speaks to me, but somebody's been waxing the runners.

## Ilonka Horvat
character-ilonka = Ilonka Horvat
character-ilonka-about = stranded schoolteacher
line-ilonka-hello = Have you come from the other side? No. Sorry. I ask everyone, it saves lying awake over the one I didn't.
line-ilonka-stranger = I'm from Prekmurje. I don't see the need for all this scenery.
line-ilonka-friend = I teach Iza her fractions. She does them in rations, and is never wrong.
line-ilonka-close = We had the fare for one. Miška said toss for it, and I used the coin I keep for probability lessons. Take these.
line-ilonka-early = No news isn't good news, it's a missing value. But one may leave the cell empty for a long time.
line-ilonka-late = You have evidence, and I'm so envious that I can hardly be civil. Go on, show me again.
line-ilonka-ruined = A parabola with the end broken off. I can't look at it without wanting chalk.
line-ilonka-restored = I took the children to see the jumping. Everything that went up came down, where one could see it.
line-ilonka-loved = It smells flat. Oh, it smells perfectly flat, for miles.
line-ilonka-liked = Thank you. I shan't unpack it, as I'm not staying.
line-ilonka-hated = At home we have the decency to keep that on ponds.
line-ilonka-hand = I use him for subtraction. The children count him on Monday and again on Friday.
line-ilonka-feared = I've had boys like you. One can never find the day it started, afterwards.
line-ilonka-after-confess = I've unpacked. There are nineteen more for soup and two more for fractions, and the portions make good examples.
line-ilonka-after-closed = An avalanche, they're saying. I write the number on the chapel door each morning, and each night it's washed.

## Evgen Gorišek
character-evgen = Evgen Gorišek
character-evgen-about = distance judge
line-evgen-hello = Arms untidy, but a safe arrival. Sixteen and a half. Good morning.
line-evgen-stranger = The last man off the hill did two hundred and twelve metres, going by the boots. No marks for the landing.
line-evgen-friend = I gave Greta nineteen once, for a remark. She's been insufferable about the other point.
line-evgen-close = That last man was my grandson, with them behind him. And I looked at the tape. One does. Have these.
line-evgen-early = You're leaning out too early. Everyone does who has someone waiting at the bottom.
line-evgen-late = You're over the knoll now. Nothing to be done but keep still and go a long way.
line-evgen-ruined = While the hill was down there was only falling, and anyone can judge that.
line-evgen-restored = We've no jumpers yet, so I send down a barrel. It's improving.
line-evgen-loved = Twenty! I have never given a twenty. I feel quite ill.
line-evgen-liked = Seventeen, with a point for the wind.
line-evgen-hated = Both hands on the snow. I can't mark that.
line-evgen-hand = A hundred and ninety metres on Sunday, and a further six for the head.
line-evgen-feared = A great distance, certainly. There's also a mark for style.

## Jelka Robič
character-jelka = Jelka Robič
character-jelka-about = mountain rescuer
line-jelka-hello = Where are you going, when are you back, and who do I tell? In those shoes I'll need the third.
line-jelka-stranger = Nobody's dead until they're warm and dead. It's kept me very busy.
line-jelka-friend = I dug Iza out of a bus. She asked if there was a charge, and I've had her ever since.
line-jelka-close = My dog found forty people in one day, and every one bit. She kept on finding them. Take these, they were in her vest.
line-jelka-early = Search from the last place seen, and don't run. You're no use to her as a second casualty.
line-jelka-late = The ones we find alive have nearly always been digging from their side too.
line-jelka-ruined = That ramp drops a beam a week, and there's always somebody under it having a picnic.
line-jelka-restored = So now they can hurt themselves at one known address. I'm honestly grateful.
line-jelka-loved = Never been fallen on! I can tell. It's still got hope in it.
line-jelka-liked = Tell someone before you go giving things. That could have caught me off balance.
line-jelka-hated = I've carried fourteen people off Prisank in those.
line-jelka-hand = I bury him and the volunteers practise. Only he will keep digging himself out to help.
line-jelka-feared = We post the danger on a board, one to five. I've had to paint a six, for market days.

## Iza Mrak
character-iza = Iza Mrak
character-iza-about = snowman builder
line-iza-hello = Shh. You're standing in the congregation.
line-iza-stranger = I make one for everybody who goes up the pass. Then they've got somewhere to come back to.
line-iza-friend = Jelka checks that I'm breathing every night. I do it extra loud, so she can go to bed.
line-iza-close = These two are Mummy and Daddy. I hope it's never spring. Is that a sin? You can have my fishes.
line-iza-early = Are you the saint of dead people? I thought you'd be wider.
line-iza-late = I made one of your sister, with beetroot for the hair. It's the only one that melts.
line-iza-ruined = The big slide's broken. That's how people used to get to heaven, nearly.
line-iza-restored = Mr Evgen gave my snowman eighteen for keeping still.
line-iza-loved = A nose! Mr Kovač has been waiting since Easter.
line-iza-liked = I'll put it in the collection.
line-iza-hated = That's murder, that is.
line-iza-hand = He stands at the end of the row all day and I hardly have to pat him.
line-iza-feared = I've made one of you. I'm keeping it away from the others.
line-iza-after-partner = I can't keep up. I've had to start doing them smaller.

## No Post from Bovec
quest-kranjska_gora_post = No Post from Bovec
quest-kranjska_gora_post-about = Ilonka's son paid to be taken over the pass in the autumn, and has not written.
line-ilonka-kranjska-gora-post-offer-1 = My Miška went over with Izidor's party, to the green side, where there's no winter. He was to send for me.
line-ilonka-kranjska-gora-post-offer-2 = He's a poor correspondent. Would you ask in Bovec? Tall, red scarf, argues.
objective-kranjska_gora_post_ask = Ask Anton in Bovec about the refugees
line-anton-kranjska-gora-post-ask-talk-1 = Over Vršič? Nobody's come over Vršič since the snow. I sit facing that road all day.
line-anton-kranjska-gora-post-ask-talk-2 = The river brings a glove now and then. I've a box of them. Small ones too.
line-ilonka-kranjska-gora-post-reminder = Horvat, Miška. He may have grown a beard, he was always threatening to.
line-ilonka-kranjska-gora-post-thanks-1 = Nobody. Out of three hundred and six. That isn't bad luck, you know. Bad luck has a spread.

## The Same Coat
quest-kranjska_gora_coats = The Same Coat
quest-kranjska_gora_coats-about = Greta has sold one coat four times, and would like to know where it goes in between.
line-greta-kranjska-gora-coats-offer-1 = Izidor brings me second-hand. They don't need furs on the green side, he says. I've sold this one four times.
line-greta-kranjska-gora-coats-offer-2 = Today it came back cut off at the buttons. Go up and see who's been wearing it, darling.
objective-kranjska_gora_coats_climb = Follow the refugees' track to Frozen Peak
objective-kranjska_gora_coats_fight = Defeat the frost wraiths on Frozen Peak
line-greta-kranjska-gora-coats-reminder = Wrap up. I can do you a very good price on this one.
line-greta-kranjska-gora-coats-thanks-1 = In a queue, in their shirts. Waiting where he told them to wait. And one in a red scarf.
line-greta-kranjska-gora-coats-thanks-2 = I knew the second time, you know. I know my own stitching. I sold it twice more.

## The Fare
quest-kranjska_gora_fare = The Fare
quest-kranjska_gora_fare-about = Izidor wants you to see the town's accounts before you decide what he is.
line-izidor-kranjska-gora-fare-offer-1 = You've been up. There's no way over, there hasn't been for a year. I walk them to the hut and go to check the route.
line-izidor-kranjska-gora-fare-offer-2 = We can feed sixty, and they keep coming. Ask Greta what bought the turnips. Ask the teacher what she wants.
objective-kranjska_gora_fare_turnips = Ask Greta what the town lives on
line-greta-kranjska-gora-fare-turnips-talk-1 = He's never kept a coin. It all goes in the soup. We've every one of us had seconds.
objective-kranjska_gora_fare_mother = Tell Ilonka about the red scarf
line-ilonka-kranjska-gora-fare-mother-talk-1 = Was it done up? He never did it up. I've been fed all winter on my own son's fare, then.
line-ilonka-kranjska-gora-fare-mother-talk-2 = I want it said aloud, in the square, with the number. After that I don't care what's done.
line-izidor-kranjska-gora-fare-reminder = I'm not going anywhere. I of all people know there's nowhere to go.
line-izidor-kranjska-gora-fare-thanks-1 = There are nineteen more in the lodge, paid up for Thursday. Two are children. What do I tell them?
answer-kranjska-gora-confess = The truth. In the square, with the number.
line-izidor-kranjska-gora-confess-1 = Three hundred and six. They'll stay, then, and we'll all be hungry together. I'd thought it would feel worse.
answer-kranjska-gora-closed = That the pass is shut. Send them back.
line-izidor-kranjska-gora-closed-1 = An avalanche, nobody's fault. Some will reach Jesenice. And the town can go on meeting its own eye.
answer-kranjska-gora-partner = Thursday. You keep the coats, I the rest.
line-izidor-kranjska-gora-partner-1 = Half the fares, and they keep beautifully up there. I'd hoped you had come to stop me.

## Moved Again on Tuesday
quest-kranjska_gora_bear = Moved Again on Tuesday
quest-kranjska_gora_bear-about = The stuffed bear in the trappers' lodge does not stay where it is put.
line-greta-kranjska-gora-bear-offer-1 = The bear in the lodge was shot in 1974, and every Tuesday he's nearer the stove. I stuffed him again to be sure.
objective-kranjska_gora_bear_watch = Enter the trappers' lodge in Kranjska Gora after dark
objective-kranjska_gora_bear_ask = Ask Ilonka about the chalk on the bear's paws
line-ilonka-kranjska-gora-bear-ask-talk-1 = I sleep behind him, out of the draught. I move him a little each week, so that it looks natural.
line-ilonka-kranjska-gora-bear-ask-talk-2 = If I asked for a bed I'd be living here.
line-greta-kranjska-gora-bear-reminder = Don't be brave, darling. Just note which foot he starts on.
line-greta-kranjska-gora-bear-thanks-1 = Haunted, is he? Then I'd better leave a quilt behind him. To calm him down.

## The Hill Record
quest-kranjska_gora_hill = The Hill Record
quest-kranjska_gora_hill-about = Evgen has a record that he cannot ratify until the landing slope is clear of wolves.
line-evgen-kranjska-gora-hill-offer-1 = That last jump was never properly measured. I've the boots, but I believe that the wolves moved them.
line-evgen-kranjska-gora-hill-offer-2 = Clear the slope, and twist me a new tape. Five lengths of rope will do, if we're optimistic.
objective-kranjska_gora_hill_wolves = Kill wolves in the snow by night
objective-kranjska_gora_hill_twist = Make rope at a workbench
objective-kranjska_gora_hill_rope = Bring Evgen the rope
line-evgen-kranjska-gora-hill-reminder = The jury is waiting. I am the jury.
line-evgen-kranjska-gora-hill-thanks-1 = Two hundred and fifty-five, to the first mark. Two marks, one a little ahead of the other. He did a telemark.
line-evgen-kranjska-gora-hill-thanks-2 = With all that behind him. The silly boy. He knew I'd be watching.

## Noses
quest-kranjska_gora_noses = Noses
quest-kranjska_gora_noses-about = Iza's congregation cannot breathe.
line-iza-kranjska-gora-noses-offer-1 = The grown-ups came in the night and ate everybody's noses. They said sorry, but they still ate them.
objective-kranjska_gora_noses_carrots = Bring Iza 20 carrots and 6 coal
line-iza-kranjska-gora-noses-reminder = Twenty noses, and six coals for eyes. They're all breathing through their mouths. It's not dignified.
line-iza-kranjska-gora-noses-thanks-1 = I'll put them in loose, and low down. Jelka won't take food off me, but she'll steal it off a snowman.

## The Overdue Walker
quest-kranjska_gora_lamps = The Overdue Walker
quest-kranjska_gora_lamps-about = Jelka has one name left open in her call-out book.
line-jelka-kranjska-gora-lamps-offer-1 = One call-out I never closed. Male, fifty, went for a walk at full moon. His wife says he's been seen, and is taller.
line-jelka-kranjska-gora-lamps-offer-2 = Put up a wayside shrine first. She wants somewhere to leave his slippers.
objective-kranjska_gora_lamps_shrine = Build a wayside shrine on your farm
objective-kranjska_gora_lamps_find = Kill a werewolf in the snow by night
objective-kranjska_gora_lamps_warm = Bring Jelka a Hearth Potion to warm him
line-jelka-kranjska-gora-lamps-reminder = He answers to Milan. Bring a Hearth Potion to warm him, either way.
line-jelka-kranjska-gora-lamps-thanks-1 = There. Warm and dead. Now I can write it down.
line-jelka-kranjska-gora-lamps-thanks-2 = Proper boots, look, what's left of them. He did everything right.
