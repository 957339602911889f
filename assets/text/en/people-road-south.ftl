## Bernarda Novak
character-bernarda = Bernarda Novak
character-bernarda-about = postwoman
line-bernarda-hello = Marković, Kai, the Tent? Nothing today. I just like to put a face to an address.
line-bernarda-stranger = Eleven thousand letters left. If the addressee is walking about, I tuck it in a pocket.
line-bernarda-friend = I don't deliver the bills. It's the only crime I have ever committed, and I do it daily.
line-bernarda-close = There's one for me in here, from my son. While it's in the bag it's still on its way. Take these, I'm in no hurry.
line-bernarda-early = Gone away, no forwarding address. I've found people on less.
line-bernarda-late = Fifty items, by hand, with no stamps. I ought to report her. It's the best service in the country.
line-bernarda-ruined = The house numbers have fallen off, and so have the houses.
line-bernarda-restored = Somebody has put up a letterbox! I gave it three, to start it off.
line-bernarda-loved = Oh, my feet will write to thank you.
line-bernarda-liked = For me? Not care of anybody?
line-bernarda-hated = I will not negotiate with them.
line-bernarda-hand = The dogs go for him now. He's very good about the leg.
line-bernarda-feared = I'm getting a lot of returns from places you've been.

## Aleš Zobec
character-ales = Aleš Zobec
character-ales-about = travelling dentist
line-ales-hello = Zobec, teeth. Drawn, bought and sold. You're carrying about forty coins' worth, did you know?
line-ales-stranger = The drill runs off the bicycle. If you want it over quickly, you pedal.
line-ales-friend = I've a miller in Ribnica wearing a judge's uppers. His wife says he's become very hard to argue with.
line-ales-close = My girl had a loose one, and I said let it come by itself. I still carry the coin. Take this, I can't spend any.
line-ales-early = I ask every patient about your sister. They all say the same thing, but I've my hands in there.
line-ales-late = I saw a corporal from that convoy. He says she smiles all day. That's terrible for the jaw.
line-ales-ruined = I need a wall to brace my foot on. In this town I have to ask the family.
line-ales-restored = A room with a door, at last. The queue used to hear, and leave.
line-ales-loved = I've a gap just that shape in a nun at Stična.
line-ales-liked = Let me just bite it. Yes, that's genuine. Thank you.
line-ales-hated = Eat it yourself. I'll be back this way in March.
line-ales-hand = He holds the patients. Since he came, nobody has asked for anaesthetic. They faint.
line-ales-feared = People clench when I say your name. I've lost two mirrors and a fingertip.

## Angela Krpan
character-angela = Angela Krpan
character-angela-about = salt smuggler
line-angela-hello = It's whetstones and tinder. Who's asking? Oh, nobody. Then it's salt.
line-angela-stranger = Two hundredweight, from the sea to here. I could use a cart, but then I'd have to carry that too.
line-angela-friend = My forefather lifted his mare off the road for the Emperor. I'd have lifted the Emperor.
line-angela-close = I carried my mare two days when she went lame. Then I ate her, all winter, saying sorry. Drink this when it's heavy.
line-angela-early = Army checkpoints look in the sack. They never look under the woman. Remember that.
line-angela-late = They say she's down to forty kilos, and carrying the lot. I know a porter when I hear of one.
line-angela-ruined = I moved a lorry off the Unec road. Nobody said thank you, so I put it back.
line-angela-restored = All this mending. Next there'll be a customs house. Oh, I do hope so.
line-angela-loved = Three meats! That'll hold me till the top of the hill.
line-angela-liked = Is that all it weighs? Put it behind my ear.
line-angela-hated = It's all holes. Somebody has cheated you.
line-angela-hand = Poor little scrap. I end up carrying him and the sack.
line-angela-feared = I could throw you over that roof. I just want us both to know it.

## Črt Romih
character-crt = Črt Romih
character-crt-about = pilgrim
line-crt-hello = Peace on you, shepherd. Have you seen a lady in a green cardigan? About so fast?
line-crt-stranger = My wife rose on the third day and set off. I follow at forty paces, as at the shops.
line-crt-friend = The brethren say that her path spells the name of God. I think she has forgotten something.
line-crt-close = You could tell her to stop. I have known since we met. Thank you for not offering. This is from her hem.
line-crt-early = You follow someone too. Change your socks at noon, that is the whole of my teaching.
line-crt-late = From behind, one cannot tell fleeing from leading. Keep walking.
line-crt-ruined = She goes straight through the rubble. I go round, and apologise to people.
line-crt-restored = She stopped to look at the new roof. Nearly a minute. I had a sit.
line-crt-loved = Her size! I shall leave them on the road ahead, pointing the right way.
line-crt-liked = The road provides, and today it looks like you.
line-crt-hated = Others have suggested it. No.
line-crt-hand = He walks with her when my knees give out. I try not to be jealous.
line-crt-feared = She has a bad hip and would be no use in a field. Please remember that.

## Damjana Kozler
character-damjana = Damjana Kozler
character-damjana-about = mapmaker
line-damjana-hello = You're at the crossing of two folds, so I'm afraid that you aren't anywhere. Kozler, national survey.
line-damjana-stranger = There's a desert where Ptuj should have fields. I've drawn it faintly, in case it's a mistake.
line-damjana-friend = It used to be shaped like a hen. I regret that the hen has been through something.
line-damjana-close = I drew the evacuation map. One bridge on it was only planned. I've left my own village blank. Here, for the road.
line-damjana-early = The army bought my north sheet and my south. So they don't know where they're going either.
line-damjana-late = I plotted where she's been seen. No sane search goes like that. Somebody is wasting his petrol.
line-damjana-ruined = I've run out of the symbol for ruins. I now mark what isn't.
line-damjana-restored = You've made my map wrong. Please go on.
line-damjana-loved = A left-wing goose primary! I can do footpaths with this.
line-damjana-liked = I'll name a hillock after you.
line-damjana-hated = It won't stay where I've drawn it.
line-damjana-hand = His stride is exactly sixty centimetres, with a drag. I've adopted it as the unit.
line-damjana-feared = People ask me to mark where you live. They want the way round.

## Dejan Hudorovac
character-dejan = Dejan Hudorovac
character-dejan-about = accordionist
line-dejan-hello = Weddings and funerals, second funeral half price! What'll it be?
line-dejan-stranger = One coin to play, two to stop. I've never been so well off.
line-dejan-friend = The dead can't resist a polka. I once led three hundred into a quarry, and took a bow.
line-dejan-close = Five of us, and the van wouldn't start. I said I'd run ahead with the accordion, it was worth most. Here, be quick.
line-dejan-early = I've a song about you! It only has a first verse, and it's mostly wheat.
line-dejan-late = In one town she's a traitor and in the next a saint. Same tune, I just change the chorus.
line-dejan-ruined = No roofs, no echo. It's like playing into a sock.
line-dejan-restored = Hear that come back off the wall? That's the first duet I've had all year.
line-dejan-loved = Ay, brother! For that you get the slow one, with the crying in it.
line-dejan-liked = Into the hat it goes!
line-dejan-hated = One note, all summer, and he gets the reviews.
line-dejan-hand = He goes round with the hat. People put in whatever they're holding, and once a baby.
line-dejan-feared = I've had to put your song in a minor key. Children ask me not to.

## Quest: Second Class
quest-road_south_post = Second Class
quest-road_south_post-about = Bernarda has two letters for the living, and no time to walk them.
objective-road_south_post_loka = Deliver a card to Tončka in Škofja Loka
objective-road_south_post_city = Deliver a letter to Dušan in Ljubljana
line-bernarda-post-offer-1 = Two for people with a pulse! I can't do those, I get upset. Loka and Ljubljana. Wait while they read.
line-bernarda-post-reminder = They're fourteen months late, so don't dawdle.
line-toncka-post-card-1 = "Dear Gran, the sea is warm, we're staying another week." Another week. Good. That's good, they had that.
line-dusan-post-notice-1 = From Personnel. My post was abolished the day before the outbreak. I think we might regard this as lost.
line-bernarda-post-thanks-1 = One cried and one ate it? That's about the usual. Ten thousand nine hundred and ninety-eight.

## Quest: A New Set
quest-road_south_recall = A New Set
quest-road_south_recall-about = Aleš needs teeth for a denture in Kočevje.
objective-road_south_recall_slay = Kill wolves in the forest at night, for their teeth
objective-road_south_recall_town = Take the teeth to Kočevje
line-ales-recall-offer-1 = There's a granny in Kočevje who has lived on soup for a year. I've promised her a set, and I'm out of porcelain.
line-ales-recall-offer-2 = Six wolves should do it. Drop them off there, and I'll fit them on my round.
line-ales-recall-reminder = Uppers and lowers, please.
line-ales-recall-thanks-1 = She's delighted. A little girl came to visit and remarked on them.

## Quest: An Honest Crime
quest-road_south_run = An Honest Crime
quest-road_south_run-about = Angela wants salt smuggled to Ribnica, past somebody who minds.
objective-road_south_run_carry = Carry five salt to Ribnica
objective-road_south_run_guards = Defeat the customs men in Ribnica
line-angela-run-offer-1 = Word is there are customs men at Ribnica! Take five of salt through and see. I daren't hope.
line-angela-run-reminder = If they ask, it's whetstones.
line-angela-run-thanks-1 = All four? I paid those boys a month ahead. Sewed the caps myself. Well, it was lovely while it lasted.

## Quest: Where She Is Going
quest-road_south_ahead = Where She Is Going
quest-road_south_ahead-about = Črt's wife walks the same round again and again, and he would like to know why.
objective-road_south_ahead_cave = Go ahead of her to Postojna
objective-road_south_ahead_stud = Go ahead of her to Lipica
line-crt-ahead-offer-1 = She pauses at Postojna and at Lipica, always on one spot. I only ever see her back. Go and see what she sees.
line-crt-ahead-reminder = You will easily overtake her. Say excuse me.
line-crt-ahead-thanks-1 = A ticket booth and a bench. That was our works outing. I was late, and she waited at both.
line-crt-ahead-thanks-2 = She is looking for me. And I have been keeping forty paces behind.

## Quest: Triangulation
quest-road_south_base = Triangulation
quest-road_south_base-about = Damjana needs three distances paced by somebody who is not interrupted.
objective-road_south_base_one = Pace the road to Cerknica
objective-road_south_base_two = Pace the road to Idrija
objective-road_south_base_three = Pace the road to Škofja Loka
line-damjana-base-offer-1 = People keep saying hello and I lose count. Nobody greets you. Would you pace Cerknica, Idrija and Loka?
line-damjana-base-reminder = Don't tell me yet! I'm carrying a seven.
line-damjana-base-thanks-1 = The triangle doesn't close. There's a whole wood too much. I walked round it for weeks and never saw it.
line-damjana-base-thanks-2 = I'll put it on your map. I don't think it wants to be on mine.

## Quest: The Clarinet's Part
quest-road_south_tune = The Clarinet's Part
quest-road_south_tune-about = Dejan has forgotten eight bars, and two people may have heard them.
objective-road_south_tune_chief = Ask Boštjan in Cerknica about the fete
objective-road_south_tune_club = Ask Boris in Ljubljana to hum the rest
line-dejan-tune-offer-1 = My brother had eight bars in our waltz, and this morning I couldn't hear them. Somebody must have them still.
line-dejan-tune-offer-2 = We played the firemen's fete at Cerknica, and got thrown out of a club in Ljubljana.
line-dejan-tune-reminder = It goes up, and then it sort of forgives you.
line-bostjan-tune-fete-1 = Ta-ra, ta-ra-ra, tiii. Then the raffle started. I won a ham, so I wasn't listening.
line-boris-tune-door-1 = Tiii, da-da, dum, and a squeak. He was still playing when I put him in the street. I let him finish.
line-dejan-tune-thanks-1 = You've no ear at all. Again. Yes. Yes, that's him. The squeak was a mistake, he made it every time.
line-dejan-tune-thanks-2 = I'll have to learn to get it wrong.
