## Julka Lapajne
character-julka = Julka Lapajne
character-julka-about = lace mistress
line-julka-hello = Hands. Turn them over. You may look at the lace from there.
line-julka-stranger = Cross, twist, pin. It's only holes, child. The thread is there to tell them where to be.
line-julka-friend = Frančiška and I shared a bolster at school. She pulled too tight then as well.
line-julka-close = I had thirty pupils and I have six. I still wind bobbins for thirty. Take these, nobody's coming to finish them.
line-julka-early = The army brought a girl who asked for a lesson. Left-handed. I had to teach her in a mirror.
line-julka-late = She made the same mistake every seventh pin. Nobody is that regular by accident.
line-julka-ruined = Without the wheel I can hear the bobbins. I'd no idea that we made such a noise.
line-julka-restored = Four and a half turns a minute. The girls have all dropped back into time with it.
line-julka-loved = Finer than hair. I shall save it for something that I don't expect to finish.
line-julka-liked = Adequate. From me that's a good deal.
line-julka-hated = Black! On this table! Don't breathe until you're outside.
line-julka-hand = He holds my skeins. I dropped off on Sunday, and woke to find that he had not presumed to move.
line-julka-feared = One wrong cross, and every row after it is perfectly neat and wrong. I'd unpick, if I were you.
line-julka-after-shift = I drowned them to keep them from being that. I might have saved myself the thread.

## Filip Kogej
character-filip = Filip Kogej
character-filip-about = pump engineer
line-filip-hello = Srečno. Excuse the hand, it's the mercury. I'm really quite calm. I'm told.
line-filip-stranger = It rises four centimetres a day. I've marked the date on my stairs when I move to the attic.
line-filip-friend = Joško listens to a pump and says what's wrong. I take it apart for three days, and it's that.
line-filip-close = It took nine hours to fill. They rang up on the pit telephone for seven of them. Have my helmet. I can't wear it.
line-filip-early = The army wanted mercury, two flasks. For a preservative, the doctor said. I didn't ask of what.
line-filip-late = His girl looked at my gauge and said that I'd dropped a zero. We have ten times less time. I was quite grateful.
line-filip-ruined = The wheel's in pieces and the rods still move. I have a theory, and I'd like a different one.
line-filip-restored = Seventeen-ninety, and it runs. Nothing I studied has lasted so well.
line-filip-loved = Straight as a die. Hold it for me, I'll only ring it like a bell.
line-filip-liked = Put it in my pocket, would you? It's quicker.
line-filip-hated = Those come up the intake. I know what they've been threaded through.
line-filip-hand = He carries the full cups. You can't imagine what that's meant.
line-filip-feared = It isn't the mercury, just now.
line-filip-after-pump = The wells are sweet. I went down and hung up the pit telephone.
line-filip-after-flooded = I've moved to the attic. I get about a third of each bucket home.

## Frančiška Vončina
character-franciska = Frančiška Vončina
character-franciska-about = miner's wife
line-franciska-hello = Wife, not widow. He's on the eleventh level. It's a long shift, that's all.
line-franciska-stranger = I lower his dinner at one. The pot comes up clean, and he never washed a pot in his life.
line-franciska-friend = Julka crosses herself when I go by with the pot. Fifty years, and she's never been short of a word before.
line-franciska-close = We'd quarrelled, so I sent him down with dry bread. That's what he had. Here, it came up in the pot.
line-franciska-early = They'll tell you to let her go. Ask them who they've let go, and watch their faces.
line-franciska-late = You feel her pull, don't you? Two tugs is all's well. Learn to send it back.
line-franciska-ruined = The men are working those rods by hand, from below. Somebody has to.
line-franciska-restored = It's a comfort to hear the wheel. He always slept better with it.
line-franciska-loved = Pinched like little hats! I'll say they're mine. He'll know, but he'll be polite.
line-franciska-liked = I'll send it down at one. He likes to know who's been calling.
line-franciska-hated = Nobody in my house has any need of that.
line-franciska-hand = I asked if he knew my Lojze. He thought about it for such a long time. Lovely manners.
line-franciska-feared = The rope goes slack when you walk by. They're holding their breath, and they haven't any.
line-franciska-after-pump = He looked so well. He had the pot with him. I still make too much at one o'clock.
line-franciska-after-flooded = He's eating again. Julka does the pastry now, and we lower it together.
line-franciska-after-shift = It's a long way to your farm, and it's cold when I get there. He doesn't look up.

## Joško Rupnik
character-josko = Joško Rupnik
character-josko-about = wheelwright
line-josko-hello = Hush a moment. There. Bucket sixty-one is dripping. Now, who are you?
line-josko-stranger = Oak for the shaft, larch for the wet, spruce for the bits that the inspector sees.
line-josko-friend = Filip's the cleverest man I know. I let him find things out, it's good for his nerves.
line-josko-close = It didn't fall, my wheel. I was asked to stop it, and I knew just which peg. Take this, it's what they send me.
line-josko-early = The top of a wheel thinks it's going forward and the bottom thinks it's going back. Don't judge her yet.
line-josko-late = You've a knock in you that wasn't there. It's not a bad one. Something's seating.
line-josko-ruined = Thirteen metres, and it lay a year in the nettles. It was like seeing your mother drunk.
line-josko-restored = When the rods tug twice I let down a sandwich, and silver comes up. The real kind, that keeps still.
line-josko-loved = Larch, from the north side. You've made an old man sticky and happy.
line-josko-liked = I'll find a gap that shape.
line-josko-hated = That stuff gives no warning. Wood at least screams first.
line-josko-hand = Creaks in the left hip. I've put a wedge in, and he's a different man.
line-josko-feared = You're running very smooth. They do, just before the axle goes.

## Gabrijela Scopoli
character-gabrijela = Gabrijela Scopoli
character-gabrijela-about = pit doctor
line-gabrijela-hello = Sign your name here. It's not a form, I want to see the wobble. Oh, how dull.
line-gabrijela-stranger = Don't eat the fish, don't lick the walls, and if the puddle is shiny it isn't a puddle.
line-gabrijela-friend = I've told Frančiška that it's grief and not dinner. She asked who's washing the pot, then. I've referred her.
line-gabrijela-close = There were four bitten, in sixty-one. I could have sorted them in an hour. I was out after moths. Take these.
line-gabrijela-early = I trained with Krnić. He was the only one of us who never fainted, and we thought it a gift.
line-gabrijela-late = He'll keep her alive as long as the sum says to. He has never been cruel, which is what's wrong with him.
line-gabrijela-ruined = The water has reached the bakery cellar. The rolls are getting heavier.
line-gabrijela-restored = Gums are improving all over town. I take the credit, as the wheel can't.
line-gabrijela-loved = My ancestor named this! Six spots, just as he said. He was right about so little.
line-gabrijela-liked = Not toxic. You do know how to stand out here.
line-gabrijela-hated = From our river? You could take a temperature with it.
line-gabrijela-hand = There are four kinds of beetle in him, and one is new to Carniola. I shan't be treating it.
line-gabrijela-feared = You've stopped fainting, I see.

## Ilja Tratnik
character-ilja = Ilja Tratnik
character-ilja-about = smuggler
line-ilja-hello = You haven't seen me. Good, isn't it? Forty years' practice.
line-ilja-stranger = There's no border now, so I've had to put one up. It's behind the sawmill. I get through most nights.
line-ilja-friend = I wind Julka's lace round my middle to carry it. She says it's never been on a worse figure, and gives me soup.
line-ilja-close = There's an old air shaft to the eleventh level. I never told, it was my best route. Take these. I'd have been quick.
line-ilja-early = Follow a convoy? Never. Find where it'll want coffee on Thursday, and be sitting there.
line-ilja-late = Your sister had something in her cheek, her hem and her hair, and asked the sentry the time. An artist.
line-ilja-ruined = No wheel, no noise. I've had to go back to socks.
line-ilja-restored = With that thing clanking I could bring a piano through. I've ordered one.
line-ilja-loved = Sugar! I was born under two kilos of that. Mother was crossing at the time.
line-ilja-liked = Take it round the back and pass it through the window. I can't enjoy it by the door.
line-ilja-hated = My father was taken by one of those. A birthday cake, on the Italian side.
line-ilja-hand = I've made him my customs man. He caught me on Tuesday, by the ankle. I was so proud.
line-ilja-feared = I've nothing to declare. First time it's been true, and I've never sweated so.

## Four Centimetres a Day
quest-idrija_pipes = Four Centimetres a Day
quest-idrija_pipes-about = The mine is filling, and Filip needs pipe before it reaches the town's wells.
line-filip-idrija-pipes-offer-1 = The pit water will be in the wells by winter, mercury and all. I can pump it, if someone steadier makes the pipe.
objective-idrija_pipes_make = Make pipes in a workshop
objective-idrija_pipes_bring = Bring Filip the pipes
line-filip-idrija-pipes-reminder = Four lengths. Mine come out like springs.
line-filip-idrija-pipes-thanks-1 = I ran it for ten minutes, and it brought up a boot. Then the intake was very politely taken out of the water.
line-filip-idrija-pipes-thanks-2 = There are sixty-one men down there. Mercury keeps things, you know. They'll look just as they did.

## Lojze's Dinner
quest-idrija_dinner = Lojze's Dinner
quest-idrija_dinner-about = Since the pump ran, the pot has come up full. Frančiška wants it taken down by hand.
line-franciska-idrija-dinner-offer-1 = Since that pump ran he's not touched his food. Take it down as far as it's dry, and see what's upset them.
objective-idrija_dinner_down = Carry the pot down to level 3 of the Idrija mine
objective-idrija_dinner_spiders = Kill cave spiders in the mine
line-franciska-idrija-dinner-reminder = Call out before you go round corners. He doesn't like being crept up on.
line-franciska-idrija-dinner-thanks-1 = A door, with the bar on our side. No, that's wrong. We were told it was a rockfall.
line-franciska-idrija-dinner-thanks-2 = And the bar tied down with what? Show me. That's a lacemaker's knot.

## The Lacemaker's Knot
quest-idrija_knot = The Lacemaker's Knot
quest-idrija_knot-about = Julka barred the pit with the shift inside, and thinks that the town should be asked what comes next.
line-julka-idrija-knot-offer-1 = It's mine. There was biting on the eleventh level, and the shaft comes up under my schoolroom. I had thirty girls.
line-julka-idrija-knot-offer-2 = I tied the door, and had the water let in. Ask Filip what the pump will do. Then tell her. I've tried for a year.
objective-idrija_knot_pump = Ask Filip what pumping would mean
line-filip-idrija-knot-pump-talk-1 = Dry, they come up, and each wife must see to her own. Wet, we lose the wells and carry water from the hill for ever.
objective-idrija_knot_tell = Tell Frančiška who barred the door
line-franciska-idrija-knot-tell-talk-1 = Our Tinca was in that schoolroom. She's alive in Cerkno. Lojze would have tied it himself, and made a mess of it.
line-franciska-idrija-knot-tell-talk-2 = Only don't bring him up. While he's down there he's at work.
line-julka-idrija-knot-reminder = Go along. I shall be here, I have a border to finish.
line-julka-idrija-knot-thanks-1 = She said that? Then I've nothing left to be afraid of, and it's very tiring. I decided last time. You do it.
answer-idrija-pump = Pump it dry. Bury them by name.
line-julka-idrija-pump-1 = Sixty-one collars, then. I have them ready. I didn't know what else I was making.
answer-idrija-flooded = Leave them at work. Carry water.
line-julka-idrija-flooded-1 = Two buckets each, every morning, uphill. I shall take four.
answer-idrija-shift = Pump. Miners that keep are worth a lot.
line-julka-idrija-shift-1 = With a year's silver in their pockets, and they'll never wear out. Past their own doors, will you march them?

## A Hand from Outside
quest-idrija_peonies = A Hand from Outside
quest-idrija_peonies-about = Whatever Julka's pupils begin turns into the same face, and she wants a sample from somewhere else.
line-julka-idrija-peonies-offer-1 = I set peonies, and all six girls make a man's face. Make two pieces of lace at home. I must know if it's the thread.
objective-idrija_peonies_make = Make lace at your own loom
objective-idrija_peonies_show = Show Julka your lace
line-julka-idrija-peonies-reminder = Think of peonies, and nothing else.
line-julka-idrija-peonies-thanks-1 = Dreadful tension. And this is a girl, with her hair in ropes. You didn't notice?
line-julka-idrija-peonies-thanks-2 = So it isn't the thread. I had better stop keeping them in for it.

## Something in the Rods
quest-idrija_sandwich = Something in the Rods
quest-idrija_sandwich-about = Something is swinging on the pump rods, and Joško can hear that it is young.
line-josko-idrija-sandwich-offer-1 = Hear that? Two hundred kilos, swinging on my rods, and giggling. Troll whelps. It'll have the crank off.
objective-idrija_sandwich_whelps = Defeat troll whelps in the mine or the mountains
line-josko-idrija-sandwich-reminder = There it goes again. Wheee, it says.
line-josko-idrija-sandwich-thanks-1 = Running true. Not a sound. I could have hung them a tyre, I suppose. I've only just thought of it.

## Contraband
quest-idrija_border = Contraband
quest-idrija_border-about = Ilja needs a parcel run to Postojna, and a border worth the name.
line-ilja-idrija-border-offer-1 = It's no good with nobody trying to stop me. Put up a gate on your land, so there's one more in the country.
line-ilja-idrija-border-offer-2 = Then run this to Gvido in Postojna. Don't open it, don't shake it, and look guilty.
objective-idrija_border_gate = Build a new gate on your farm
objective-idrija_border_run = Slip the parcel to Gvido in Postojna
line-gvido-idrija-border-run-talk-1 = Ah, the brick. We've been sending it back and forth since the customs closed. Tell him I was nearly caught.
line-ilja-idrija-border-reminder = If you're stopped, you've never heard of me. Do try to be stopped.
line-ilja-idrija-border-thanks-1 = Nearly caught! Oh, that's good. He's not been out of the house much since his wife. It keeps him sharp.

## The Survey
quest-idrija_beetle = The Survey
quest-idrija_beetle-about = Gabrijela has not picked up a net since the day of the flooding, and the survey is a year behind.
line-gabrijela-idrija-beetle-offer-1 = My family has listed the insects of Carniola since 1763. There's a year missing. I don't go out now, in case I'm needed.
objective-idrija_beetle_net = Catch insects with a net
objective-idrija_beetle_night = Be in the mountains at night, to see what flies
line-gabrijela-idrija-beetle-reminder = Note the date, the plant, and whether it spoke.
line-gabrijela-idrija-beetle-thanks-1 = All still there. They haven't noticed a thing. Were the big grey ones out, by the stream? No, don't tempt me.
