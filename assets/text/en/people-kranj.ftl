## Bogomir Šparovec
character-bogomir = Bogomir Šparovec
character-bogomir-about = vulcaniser
line-bogomir-hello = Buying? Then stand on the mat. The floor wears.
line-bogomir-stranger = I take my glasses off when I'm not looking at anything. Lost them that way.
line-bogomir-friend = Good morning. That one's free. Don't tell Alenka, she'll want one.
line-bogomir-close = My wife wanted to see the sea. I said, when petrol comes down. These were for the trip. Never been on a road.
line-bogomir-early = Your sister? Pink? She got a metre of hose out of me at cost. I had to lie down.
line-bogomir-late = Six army tyres went north and came back bald. Whatever he's looking for, he isn't finding it.
line-bogomir-ruined = A theatre with no roof costs nothing to heat. I don't see the hurry.
line-bogomir-restored = If you stand by the side door you can hear it all. I've had half of Hamlet.
line-bogomir-loved = A whole lump. And you want nothing? Say it again slowly, I like the sound.
line-bogomir-liked = I'll have the wrapping too.
line-bogomir-hated = It's gone as soon as you use it! What sort of present is that?
line-bogomir-hand = Doesn't eat, doesn't drink, doesn't need the light on. If only I'd had a son like that.
line-bogomir-feared = Take it. No charge. There, you've heard me say it, now go.
line-bogomir-after-cold-boy = Two thousand and six days left. He wasted one being rude to me. I didn't mind.
line-bogomir-after-cold-shared = The fridge is off. I'm saving a fortune. I can't sleep without the hum.
line-bogomir-after-cold-sold = You got a good price. I've gone over it and over it, and it was a good price.

## Alenka Rozman
character-alenka = Alenka Rozman
character-alenka-about = district nurse
line-alenka-hello = Bleeding? Feverish? Pregnant? Then walk with me, I've eleven villages before dark.
line-alenka-stranger = I do my round on a bicycle with no tyres. They hear me coming from Naklo.
line-alenka-friend = Somebody has oiled my bicycle. It smells of rubber, and there was a bill on the saddle.
line-alenka-close = My list had two hundred names. I don't cross them out, I just walk past the gate. Take these, I packed too many.
line-alenka-early = A girl asked me how much blood a person can spare. Then she asked about a small person.
line-alenka-late = Thirsty, cold, short of breath on the stairs. That's how you'll find her. Sugar, blankets, and don't let her stand.
line-alenka-ruined = I need one big dry room. There's the theatre, with the rain coming in on row F.
line-alenka-restored = I've a clinic in the cloakroom now. They get a numbered ticket, and most are collected.
line-alenka-loved = Still sealed! I shall walk it past the other nurses. Slowly.
line-alenka-liked = Hang it on the handlebar, I can't stop. Well, I can, but it takes a hedge.
line-alenka-hated = In this town? Put it away before Domen sees.
line-alenka-hand = He carries my bag. The patients take one look and say they feel much better.
line-alenka-feared = There's a twelfth village on my round now. It's wherever you were yesterday.
line-alenka-after-cold-boy = My round is shorter now. I'm home by three. Don't ask me to be glad for him yet.
line-alenka-after-cold-shared = Forty alive, and the days ticking. I've written to every laboratory on the map.
line-alenka-after-cold-sold = They sell it by the drop at the crossroads. A woman in Šenčur paid with her stove.

## Domen Zaplotnik
character-domen = Domen Zaplotnik
character-domen-about = would-be bandit
line-domen-hello = Your money or your life! Or, like, directions. I also do directions.
line-domen-stranger = The gang says I can join when I can go a whole day without a snack.
line-domen-friend = I let down old Šparovec's tyres every night. He pumps them up and says nothing. Weirdo.
line-domen-close = Mum went out to find my medicine. That was March. I made this to go after her, and it's too heavy. You wear it.
line-domen-early = If the army took my sister I'd just, you know. Get them. Is that your plan too?
line-domen-late = She's in their gang now? Maybe she only joined for the medicine. People do.
line-domen-ruined = I dared myself to sleep in the theatre. Somebody shushed me.
line-domen-restored = They made me do a poem. It had a massacre in it, so that was all right.
line-domen-loved = No way! Go in goal. Go on, just one. Bandits can have one.
line-domen-liked = I'm telling people I robbed you, okay?
line-domen-hated = Are you trying to kill me? Serious question.
line-domen-hand = I've got a henchman! He's called Skullcrusher. His badge says Marjan.
line-domen-feared = I used to want to be like you. It looks different close up.
line-domen-after-cold-boy = I know what it cost. Alenka reads me the names if I ask. I ask.
line-domen-after-cold-shared = Fifty days, same as everyone. I'm going to learn the drums.
line-domen-after-cold-sold = The gang took me after all. I work, I get a shot. So, thanks, I suppose.

## Cecilija Bleiweis
character-cecilija = Cecilija Bleiweis
character-cecilija-about = prompter
line-cecilija-hello = You say, "Good day, I am Kai." Then I say, "We have been expecting you." Go on.
line-cecilija-stranger = The last audience is still in. Nobody coughs, nobody leaves early. I call that holy.
line-cecilija-friend = Drago has been trying to tell Darja something for a month. I've whispered it. It is "sorry".
line-cecilija-close = I saw the doors give, from my box. I called out "run". In a whisper, Kai. Thirty years' habit. Take these.
line-cecilija-early = You've dried, dear. The line is "I miss her." No? We'll come back to it.
line-cecilija-late = They repeat what she said in Bled, and it is too well learnt. That girl is playing a part.
line-cecilija-ruined = For a year it rained on the stalls, and they sat there and took it. Subscribers.
line-cecilija-restored = The curtain rose last night, and four hundred jaws dropped. We swept up afterwards.
line-cecilija-loved = She takes it. She is overcome. She turns upstage.
line-cecilija-liked = A small pause here, and then: thank you.
line-cecilija-hated = Nobody could be heard over that. Take it off.
line-cecilija-hand = The blessed one has a single line, and I need never give it to him.
line-cecilija-feared = I know this play. You won't care for the fifth act.

## Drago Bajt
character-drago = Drago Bajt
character-drago-about = night-bus driver
line-drago-hello = Move down inside, please. Sorry. I say it to everybody, and there's no inside.
line-drago-stranger = I walk the route every night. Stop at the stops. It's running about nine hours late.
line-drago-friend = Darja's my sister. She'll tell you she is an only child.
line-drago-close = Our dad was at the stop in Stražišče. I was full. Sixty aboard. He put his hand out. Here, don't miss yours.
line-drago-early = Twins, back seat, last bus from the lab. I used to take the corners slowly so you wouldn't wake.
line-drago-late = Being on the bus doesn't mean you like where it's going.
line-drago-ruined = The stop is called Theatre. I've been announcing it as Rubble, for accuracy.
line-drago-restored = The play lets out at ten. I stand outside with a torch, and see them home in a line.
line-drago-loved = Still greasy! That's three in the morning at the depot, that is.
line-drago-liked = Exact fare. Much obliged.
line-drago-hated = I had twenty years of those on the windscreen.
line-drago-hand = He walks behind me holding a strap. It's nice to have a passenger.
line-drago-feared = If I saw you at a stop, I'd say I was full.

## Darja Bajt
character-darja = Darja Bajt
character-darja-about = rubber chemist
line-darja-hello = Darja. Formerly of the tyre works, provisionally of here. Don't sit there, it's curing.
line-darja-stranger = Everything perishes. I can give you the rate, to two places.
line-darja-friend = Somebody is leaving sonnets on the poet's desk. I wouldn't know who. The scansion is excellent.
line-darja-close = I told Father to wait at the stop, because Drago would come. I've let Drago think it was his fault. Here.
line-darja-early = Nova Lab ordered gloves from us. Two pairs in a child's size. I remember querying it.
line-darja-late = Krnić reviewed a paper of mine. He was courteous and entirely right, and I was ill for a week.
line-darja-ruined = Bronze loses a micron a year. The poet will outlast his readers by some margin.
line-darja-restored = I went in only to inspect the sealant. I appear to have stayed for three acts.
line-darja-loved = Ninety-eight per cent, at a guess. It smells of my whole youth.
line-darja-liked = I can think of three uses, two of them safe.
line-darja-hated = That's my own compound. I can see everything I did wrong.
line-darja-hand = His soles have done a year with no measurable wear. I have asked him for the compound.
line-darja-feared = Past a certain heat it never goes soft again. I mean rubber.

## Quest: The Only Stock
quest-kranj_ask = The Only Stock
quest-kranj_ask-about = Bogomir has all the tyres and all the insulin in Gorenjska.
objective-kranj_ask_miser = Ask Bogomir for the insulin
objective-kranj_ask_boy = Ask Domen how he is still alive
line-alenka-ask-offer-1 = Šparovec bought the hospital's fridge for scrap, full. I have forty diabetics eating nettles. You ask him.
line-alenka-ask-offer-2 = And see Domen. By my sums that boy died in May.
line-alenka-ask-reminder = I've asked nine times. He charged me for the doorbell.
line-bogomir-ask-no-1 = Not for sale. Nor the big tyres. No, there isn't a price. Do you think I enjoy saying that?
line-domen-ask-sill-1 = It's just on the windowsill every morning. I thought it was Mum. It smells of rubber, a bit.
line-alenka-ask-thanks-1 = Of rubber. That old goat. What is he up to?

## Quest: Four Degrees
quest-kranj_hum = Four Degrees
quest-kranj_hum-about = Rats are chewing the cable of Bogomir's fridge.
objective-kranj_hum_rats = Kill mutant rats in the city ruins
objective-kranj_hum_coal = Bring Bogomir coal for the boiler
line-bogomir-hum-offer-1 = Since you're so nosy. The tyres go in the boiler, the boiler runs the fridge. One a day. Best radials.
line-bogomir-hum-offer-2 = Now rats are at the cable. Kill them, and bring five of coal. I'll pay. Don't make me say it twice.
line-bogomir-hum-reminder = It's at six degrees. It should be four.
line-bogomir-hum-thanks-1 = His mother came for one vial, on credit. I said no credit. She set off for Ljubljana on foot.
line-bogomir-hum-thanks-2 = So I owe. I've never owed before. It's horrible.

## Quest: Long Division
quest-kranj_cold = Long Division
quest-kranj_cold-about = Raiders are coming for the fridge, and afterwards its contents must be divided.
objective-kranj_cold_there = Stand guard in Kranj
objective-kranj_cold_fight = Defeat the raiders who come for the fridge
line-alenka-cold-offer-1 = Domen has been boasting to his gang about the windowsill. They can add. They're on the bridge now.
line-alenka-cold-reminder = Bogomir's lying across the door with a tyre lever. Go!
line-bogomir-cold-thanks-1 = Two thousand doses and a few. That's five and a half years for the boy. He'd be twenty.
line-alenka-cold-thanks-2 = Or fifty days for forty people, and somebody might make more by then. Might.
line-alenka-cold-thanks-3 = Their chief has sent to say he'd pay a fortune. You have the key, and the sword. Well?
answer-kranj-cold-boy = It stays with Domen.
answer-kranj-cold-shared = Share it among the forty.
answer-kranj-cold-sold = A fortune, you said. Send for him.
line-bogomir-cold-boy-1 = One debt paid in full. Take some tyres. Take them quickly.
line-alenka-cold-shared-1 = Fifty days. I've done more with less. I'll tell the boy myself.
line-alenka-cold-sold-1 = Keep it upright and out of the sun. I'm telling you because they won't know.

## Quest: A Proper Weapon
quest-kranj_loot = A Proper Weapon
quest-kranj_loot-about = Domen wants a sling, for crime.
objective-kranj_loot_make = Make a sling at the workbench
objective-kranj_loot_bring = Bring the sling to Domen
line-domen-loot-offer-1 = I need a sling. For crimes. Big ones, you wouldn't have heard of them.
line-domen-loot-reminder = Crime's waiting, man.
line-domen-loot-thanks-1 = The crows sit on the swing. It was my little sister's go next. They've got to get off, that's all.

## Quest: Noises Off
quest-kranj_noise = Noises Off
quest-kranj_noise-about = Something in the ruins keeps throwing things during the quiet scenes.
objective-kranj_noise_slay = Defeat poltergeists in the city ruins
line-cecilija-noise-offer-1 = Two spirits bang seats all through the last act. I revere the dead, but there are limits.
line-cecilija-noise-reminder = Your cue was some time ago.
line-cecilija-noise-thanks-1 = One had a notebook? Then those were the critics. Oh dear. They were the only ones who noticed us.

## Quest: Request Stop
quest-kranj_stop = Request Stop
quest-kranj_stop-about = Drago wants the route to Škofja Loka checked, and one stop in particular.
objective-kranj_stop_route = Follow the bus route to Škofja Loka
objective-kranj_stop_barn = Ask Brina in Škofja Loka about the old man
line-drago-stop-offer-1 = There was an old man at the Stražišče stop, grey hat. Stood there all winter. Now he's gone. Try the Loka line.
line-drago-stop-reminder = Grey hat. One arm out.
line-brina-stop-found-1 = I brought him in at the thaw. He wasn't hailing anything, you know. The palm is the wrong way. He was waving it on.
line-drago-stop-thanks-1 = Waving it on. Show me. No, do it again.
line-drago-stop-thanks-2 = I'll just go and tell Darja.

## Quest: The Fourteenth Sonnet
quest-kranj_sonnet = The Fourteenth Sonnet
quest-kranj_sonnet-about = A friend of Darja's is stuck for a rhyme and needs to know what the poet is looking at.
objective-kranj_sonnet_poet = Examine the Poet's statue in Ljubljana
line-darja-sonnet-offer-1 = A colleague is writing a wreath of sonnets about how nothing lasts. She lacks one datum. Is the Poet still up?
line-darja-sonnet-reminder = My colleague is getting anxious.
line-darja-sonnet-thanks-1 = Standing, and somebody has knitted him a scarf? That ruins the whole argument.
line-darja-sonnet-thanks-2 = I'll have to start again from the first. She will. She'll have to.
