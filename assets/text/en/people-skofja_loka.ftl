## Tončka Šink
character-toncka = Tončka Šink
character-toncka-about = honey-bread baker
line-toncka-hello = Look at the neck on you! Like a wren's. Suck this, don't bite. It's older than you are.
line-toncka-stranger = Hearts, cockerels and babies. I've a mould for everything but what people look like now.
line-toncka-friend = Father Ambrož has given up sweet things. So I tell him they're roof tiles, and he takes three.
line-toncka-close = I baked one for each grandchild's wedding, ahead, in case I died first. They keep. Take them, pob.
line-toncka-early = I never forget a hungry face. You've got one I have seen before.
line-toncka-late = In with the army, they tell me. Well, the army has a kitchen. I won't hear a word against her.
line-toncka-ruined = With the gate down, anything can walk in. And none of it buys.
line-toncka-restored = Grain in the granary again! I went and put my arms in up to the elbow.
line-toncka-loved = Linden, from a south slope. Oh, you good boy. Bend down, I can't reach your cheek.
line-toncka-liked = That'll be a cockerel by morning.
line-toncka-hated = Sugar! Three hundred years we've kept that out of this house.
line-toncka-hand = I pressed a biscuit on his face, for a new mould. They're selling for All Saints.
line-toncka-feared = Take what you like. I fed the army too, when they had that look.
line-toncka-after-play-living = I was Pilate, Eve and the back of a horse. I haven't had such a night since my wedding.
line-toncka-after-play-dead = My Francelj went by with the thieves. He looked at the shop. He always did look at the shop.
line-toncka-after-play-taken = There's an angel digging your turnips, I hear. I sewed those wings.

## Father Ambrož
character-ambroz = Father Ambrož
character-ambroz-about = friar and director
line-ambroz-hello = Stop! Turn to the light. Sorrow, underfeeding, good bones. Have you ever been crucified?
line-ambroz-stranger = Nine hundred parts and eighty horses. I have a baker and a goat.
line-ambroz-friend = I run the infirmary between rehearsals. The dying take direction beautifully.
line-ambroz-close = I called a dress rehearsal against the curfew. Everyone came. Everyone, Kai. Take this, I cannot use it.
line-ambroz-early = A lost sister, a long road. It's sound, but your second act will drag.
line-ambroz-late = She has held the stage for a year with no prompter and no interval. Do not miss your entrance, my son.
line-ambroz-ruined = The procession enters by the bridge. At present it would enter the river.
line-ambroz-restored = What an entrance that arch makes! I came in through it four times this morning.
line-ambroz-loved = For the altar, naturally. I shall just see whether it is worthy.
line-ambroz-liked = God reward you. The budget cannot.
line-ambroz-hated = It is Friday, my son. In this town it has been Friday for a year.
line-ambroz-hand = He stands where he's put and has no ideas about his part. I could weep.
line-ambroz-feared = I had you down for the apostle John. I have moved you to Herod.
line-ambroz-after-play-living = Eleven hours, and the goat ate the crown of thorns. It was the best we ever gave.
line-ambroz-after-play-dead = Not one missed cue. I said sorry to each as they passed, and it ran only slightly over.
line-ambroz-after-play-taken = I sold them by the head. I keep looking for the part where Judas is allowed to sit down.

## Brina Hafner
character-brina = Brina Hafner
character-brina-about = keeper of the dead
line-brina-hello = Blessed be he whom they obey. May I ask what you use on their hair? Mine tangle so.
line-brina-stranger = I keep two hundred in the castle barn. Each is washed on its name day.
line-brina-friend = I was a hairdresser. It is the same work, and they still don't tell me if they like it.
line-brina-close = Third stall from the door is my mother. She never let me touch her hair. Here, for your own ones' joints.
line-brina-early = One night last year they all turned to the east and sighed. Was that her, or you?
line-brina-late = Such a pink cannot be kept up on army soap. Someone who still does her roots has not given in.
line-brina-ruined = They wander off the broken bridge, and I fetch them from the weir with a rake.
line-brina-restored = Cene wants a toll for each of mine. I told him they have crossed already.
line-brina-loved = Praised be the giver. They will be so fine on Sunday.
line-brina-liked = I shall walk it down the stalls, so that everyone has a look.
line-brina-hated = I know what that is made from. I may know who.
line-brina-hand = You sent me one of your own! I have given him a side parting.
line-brina-feared = They flinch when you pass. I didn't know that they still could.
line-brina-after-play-living = They stood at the barn door in their costumes all night. I hadn't the heart to undress them.
line-brina-after-play-dead = They have been quiet ever since. I think they were only waiting to go on.
line-brina-after-play-taken = The one in the blue veil likes her fringe short. Please. It gets in her eyes.

## Cene Demšar
character-cene = Cene Demšar
character-cene-about = toll-keeper
line-cene-hello = Halt. The toll is a handful of grain. Bishops must dismount.
line-cene-stranger = I used to do this behind a bush. It's the same job with a roof.
line-cene-friend = Dorica made a lock for my barrier and rents me the key. And they call me a bandit.
line-cene-close = I held up an ambulance once. Four minutes, for the look of it. It was going to my brother's. Here. Never be late.
line-cene-early = Army never pays. Drove through my bush without slowing.
line-cene-late = Lads up north stopped the doctor's convoy. A girl leaned out and told them they were undercharging.
line-cene-ruined = With the bridge down I tried charging for the ford. People just went slightly to the left.
line-cene-restored = I've put in a handrail. Seven hundred years too late for the bishop.
line-cene-loved = With the little skewer in it! Pass, friend. Pass twice.
line-cene-liked = Given freely? It feels wrong. Could you look a bit frightened?
line-cene-hated = Nothing that bounces. I've been in that river enough.
line-cene-hand = The barrier broke, so he's the barrier. You lift him by the left arm.
line-cene-feared = I've been taking money off people who are running from you. Even I give them change.

## Dorica Kalan
character-dorica = Dorica Kalan
character-dorica-about = locksmith
line-dorica-hello = Who let you in? Nobody? Exactly. That is what's wrong with this town.
line-dorica-stranger = Laugh if you like, but this roof has a lock on it.
line-dorica-friend = Little Bine picks my locks to leave carvings inside. I am up to seven levers. So is he.
line-dorica-close = I made the seals for a laboratory once. They held perfectly. There were people on the wrong side. Take this.
line-dorica-early = Army handcuffs have three pins. A bright girl with a hairgrip would need about a day.
line-dorica-late = If she could get out and hasn't, the lock is not on the door.
line-dorica-ruined = A town gate with no gate in it. I have to look away when I pass.
line-dorica-restored = Oak, iron and two turns of the key. I only got up to check it five times.
line-dorica-loved = Twenty-four teeth and no play at all. I'll keep it where even I can't get at it.
line-dorica-liked = Useful. Did anyone see you give it to me?
line-dorica-hated = Have you any idea what that does to a keyhole?
line-dorica-hand = I use him for testing. If he's still outside at dawn, the door passes.
line-dorica-feared = I have added a bolt. It is at about your height.

## Bine Jelenc
character-bine = Bine Jelenc
character-bine-about = woodcarver, aged ten
line-bine-hello = Hold still, I'm doing your nose. Oh. Well, now you're a duck.
line-bine-stranger = Grandad's balcony had forty hearts. I carve one for each neighbour, and I need a longer balcony.
line-bine-friend = Tončka pays me in broken biscuits. I've seen her breaking them.
line-bine-close = It's Mum. I did the face last, and by then I wasn't sure. You have it, you won't know it's wrong.
line-bine-early = If she's your twin, can't you just look in a puddle when you miss her?
line-bine-late = I did your sister as a soldier. The coat comes off, look. There's a peg.
line-bine-ruined = There's a saint in the river under the bridge. I wave.
line-bine-restored = I carved a rude thing on the new beam. It's on top, so only God knows.
line-bine-loved = Whoa! Is it all mine? Even the legs?
line-bine-liked = Thanks! There's a badger in that, I can tell.
line-bine-hated = I ate those all winter in the hayloft. I'd rather eat the hayloft.
line-bine-hand = He holds the wood for me. I slipped twice and he was really nice about it.
line-bine-feared = I'm not doing people this week. Just ducks. You can't make me.

## Quest: The Prompt Book
quest-skofja_loka_book = The Prompt Book
quest-skofja_loka_book-about = Raiders are rolling cigarettes from the oldest play in Slovene.
objective-skofja_loka_book_slay = Kill raiders in the grasslands by day, for the pages
line-ambroz-book-offer-1 = The town vowed to give the Passion until the plague should end. We missed last year, and look.
line-ambroz-book-offer-2 = Raiders have the book, and are smoking it. They were at the Last Supper on Tuesday. Hurry.
line-ambroz-book-reminder = Every evening I see a little glow on the hill, and lose a scene.
line-ambroz-book-thanks-1 = Paradise is gone, and most of Hell. But we have Death on horseback, and he was always the draw.

## Quest: Auditions
quest-skofja_loka_cast = Auditions
quest-skofja_loka_cast-about = The Passion has nine hundred parts, and somebody must play them.
objective-skofja_loka_cast_toncka = Offer Tončka a part
objective-skofja_loka_cast_brina = Ask Brina what she keeps in the barn
line-ambroz-cast-offer-1 = Now, a cast. Flatter Tončka. And ask that Brina why my costumes keep disappearing.
line-ambroz-cast-reminder = Tončka first. Say that she has a tragic forehead.
line-toncka-cast-baker-1 = Sixty years I've been Third Weeping Woman. I'll do it if I get to be somebody who shouts.
line-brina-cast-barn-1 = I took nothing. They died in those costumes. At dusk they line up in order, Adam first.
line-brina-cast-barn-2 = They know their places, holy one. Tell him that he has a cast.
line-ambroz-cast-thanks-1 = Adam first? Then Eve, then the Serpent, a little late? He was always a little late.

## Quest: The Passion
quest-skofja_loka_play = The Passion
quest-skofja_loka_play-about = The stage must be built, and then somebody must decide who walks on it.
objective-skofja_loka_play_saw = Saw planks for the stage at a sawmill
objective-skofja_loka_play_bring = Bring Ambrož ten planks and two ropes
line-ambroz-play-offer-1 = I cannot think about the cast. I shall think about carpentry. Ten planks, two ropes.
line-ambroz-play-reminder = Fresh planks. The old cross went for soup in January.
line-brina-play-thanks-1 = They have waited a year to go on, Father. Let them finish.
line-ambroz-play-thanks-2 = It is a play about one man getting up again. It rather loses its point if they all have.
line-ambroz-play-thanks-3 = They would follow you anywhere, and the alms box with them. I can't choose. You direct.
answer-skofja-loka-play-living = The living play it. All the parts.
answer-skofja-loka-play-dead = Let the dead finish their play.
answer-skofja-loka-play-taken = I'll take the strong ones. And the box.
line-ambroz-play-living-1 = Three hundred parts each. Tončka, you are the Roman army! Brina, shut the barn. Gently.
line-brina-play-dead-1 = Places, my darlings. Heads up. Mother, your veil.
line-ambroz-play-dead-2 = Look at them. They've kept the new blocking.
line-brina-play-taken-1 = Not in their costumes. At least let me. They don't understand, they think it's the procession.

## Quest: Telling the Bees
quest-skofja_loka_bees = Telling the Bees
quest-skofja_loka_bees-about = Tončka's bees have not been told who died, and want a new home.
objective-skofja_loka_bees_hive = Build an apiary on the farm
line-toncka-bees-offer-1 = When somebody dies you must knock on the hive and say the name, or the bees leave.
line-toncka-bees-offer-2 = I knocked for nine days, and they left because of the knocking. Build them somewhere quiet.
line-toncka-bees-reminder = Facing the morning sun, pob. They're old ladies too.
line-toncka-bees-thanks-1 = That'll be mine, the cross ones. When it's my turn, you knock. Once is plenty.

## Quest: Fare Dodgers
quest-skofja_loka_boars = Fare Dodgers
quest-skofja_loka_boars-about = Boars cross Cene's bridge without paying.
objective-skofja_loka_boars_slay = Hunt razorbacks in the grasslands, by day
line-cene-boars-offer-1 = Three boars, over and back, every day since I opened. I've kept a tally. They owe more than they weigh.
line-cene-boars-reminder = Let one off and they'll all want it.
line-cene-boars-thanks-1 = Account settled. Quiet, isn't it? They were most of the traffic.

## Quest: The Spare Key
quest-skofja_loka_key = The Spare Key
quest-skofja_loka_key-about = Dorica holds a spare key to a house in Kranj, and promised to return it.
objective-skofja_loka_key_kranj = Take the key to Bogomir in Kranj
line-dorica-key-offer-1 = I held six hundred spare keys, and have traced one living owner. Bogomir, in Kranj. Get a signature.
line-dorica-key-reminder = Inside pocket. The other inside pocket.
line-bogomir-key-back-1 = My wife's sewing room. She had the only other one on her. I wasn't going to break a good door.
line-bogomir-key-back-2 = Take it back. Tell her I'll pay the storage. Another year, say.
line-dorica-key-thanks-1 = Bogomir offered to pay? Then I'll hang it on the top row, where it won't get knocked.

## Quest: A Life Model
quest-skofja_loka_model = A Life Model
quest-skofja_loka_model-about = Bine needs to see a live fish before he can carve one.
objective-skofja_loka_model_fish = Catch fish and describe them to Bine
line-bine-model-offer-1 = Tončka wants a fish mould. I'm not allowed near the river, so I gave it legs. Go and check?
line-bine-model-reminder = Look at three. The first one might be wrong.
line-bine-model-thanks-1 = None? On any of them? Dad said that's how they got up the weir. He said loads of things.
line-bine-model-thanks-2 = I'm leaving them on.
