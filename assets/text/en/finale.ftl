## The rescue
quest-the_rescue = Whoever Has the Locket
quest-the_rescue-about = She is at the end of the railway, behind a gate that will take a fortune to cut. She has to come home.
objective-win_the_scales = Slay the Fire Dragon: only her scales stop the radiation
objective-cut_the_seal = Take the train to the reactor and cut open the gate
objective-cut_the_seal-about = The gate takes 100,000 coins, 60 steel, 200 rations and 20 medicine, from the pack or the chests. The station there is a ruin, and a cure takes all fifty clues.
objective-face_viktor = Enter the reactor and defeat Viktor Krnić
line-kai-barred-volcano = The thread doesn't pull up there yet, and I'm not climbing a volcano on a guess. Thirty-five of her things first.
line-kai-barred-reactor = Not yet. The thread goes slack that way. With thirty-five of her things, I'll know where I'm going.

## The reactor's door
line-kai-threshold-1 = This door only opens one way. Once I'm through, there is no coming back until it's over, however it ends.
line-kai-threshold-2 = I don't have all fifty of her things. Without them there is no cure, and somebody in there will pay for it.
answer-threshold-search = Turn back, and find the rest.
answer-threshold-anyway = Go in without them. There is no return.
line-kai-threshold-3 = I have all fifty, and I know them by heart. If anything else needs doing, it has to be done now.
answer-threshold-wait = Not yet.
answer-threshold-enter = Go in. There is no return.
line-kai-threshold-4 = Susi, stay. If I'm long, the dead know where the biscuits are.
line-rebeka-threshold-1 = Krško dose station, on your radio. Hand off that door, dear. I can hear you crackle from here.
line-rebeka-threshold-2 = A suit will do for the yard. In there it would last you eleven steps, and your sister is further than that.
line-rebeka-threshold-3 = Only dragon scale stops it. Slay the Fire Dragon on Volcano Peak, and then you may knock.

## The core
line-narrator-rescue-1 = The tank had a lock, and he had the key. He used his hands.
line-kai-rescue-1 = Ana. I've got you. You don't weigh anything. Ana.
line-ana-rescue-1 = I said, don't let go.
line-kai-rescue-2 = I know. I'm sorry.
line-ana-rescue-2 = No, I mean now.
line-viktor-rescue-1 = I hate to interrupt. You have cracked the core. In nine minutes it will throw what is in that machine into the sky.
line-viktor-rescue-2 = It will rain on everyone. At present it is Alfa. Five litres from either of you would make it the cure.
line-ana-rescue-3 = I had another way. I know I had. He's taken so much, Kai, I can't find it. Did you get my post?
line-kai-rescue-3 = Not all of it.
line-ana-rescue-4 = Oh. Well. It was a lot to ask. Help me into the seat.
line-kai-rescue-4 = All fifty. Your handwriting is a disgrace.
line-viktor-rescue-3 = An untested recipe, off some rubbish, by a child who cannot do her tables. You would stake the world on that?
answer-rescue-cure = Make the cure. A drop each.
answer-rescue-flee = Take Ana and run. Let it rain.
line-viktor-rescue-4 = It might work. And then who would reap for you? Let it rain as it is, and every soul on earth will do as you say.
answer-rescue-cure-after-all = I've taken enough. Make the cure.
answer-rescue-rule = Take his hand. Keep her, and rule.
line-viktor-rescue-5 = One seat, two candidates. I have no clinical preference.
answer-rescue-self = Take the seat myself.
answer-rescue-her = Let her. Let the machine finish.
answer-rescue-leave = Take Ana and leave the world to it.
line-viktor-rescue-6 = Or leave the seat empty. Let it rain as it is. She lives, and every soul on earth will do as you say.
answer-rescue-self-after-all = I owe it. Take the seat myself.
answer-rescue-her-after-all = Let her. Let the machine finish.
answer-rescue-rule-instead = Take his hand. Keep her, and rule.
line-ana-rescue-5 = And live where? Among everyone who was ever kind to us, shuffling? I'd walk back, Kai. You know I would.
line-kai-rescue-5 = One, wash your hands. Two, properly. Give me your finger.
line-narrator-rescue-2 = He said all fifty lines, and she corrected two. With a minute left, they put one red ear of wheat in the seat.
line-ana-rescue-6 = Divide by two. Oh, that's good. Who thought of that?
line-kai-rescue-6 = All right. Up you come. Look, is that Granny?
line-narrator-rescue-3 = It was her own trick, and nobody had ever tried it on her. When she turned back, he had shut himself in.
line-kai-rescue-7 = I can't find another way. I said I would, and I can't.
line-ana-rescue-7 = I know. You looked everywhere. It's not even a hard sum.
line-kai-rescue-8 = I've lost her once. Everyone else can take a turn.
line-viktor-rescue-7 = A cold hand. That's good. It is the mark of a surgeon.

## Together Forever
ending-together = Together Forever
line-narrator-together-1 = That morning it rained seed, from Lisbon to the Urals. They walked out through it, arguing over who was carrying whom.
line-narrator-together-2 = Viktor Krnić was given her method to read in his cell. He looked for a mistake for thirty years.
line-ana-together-1 = There are holes all through me, Kai. I don't know what our kitchen looked like.
line-kai-together-1 = I've got it here, in a sack. We'll start with the towel.
line-narrator-together-3 = The wheat came up red. The dead who ate it woke, some wholly and some halfway, and asked what they were owed.
line-narrator-together-4 = He paid. Ten years on, the Valley of Death was only on old maps. Letters came to Hope Valley, and Bevk drove the van.
line-narrator-together-6 = The twins led Hope Valley together. She did the talking, he did the sowing, and each said the other was in charge.
line-gronk-together-1 = Everybody's alive, and it's lunch. I knew it was something simple.
line-narrator-together-5 = The locket hung on a nail in the kitchen. Nobody had to have it. Everybody was home.
line-ana-together-2 = One more test, I said, and then you do the dishes. With interest, that's four thousand and twelve evenings.
line-kai-together-2 = Divide by two.
line-ana-together-3 = Oh, give me the cloth.

## The Sacrifice
ending-sacrifice = The Sacrifice
line-ana-sacrifice-1 = Open it. Kai, open it. I'm the eldest. I go first, I always go first!
line-kai-sacrifice-1 = You lent me some of this. I'm only giving it back. The wheat needs water in the evening.
line-kai-sacrifice-2 = I left the locket in your pocket. So that's you. You have to go home.
line-narrator-sacrifice-1 = It rained violet for three days. In the valley the dead put down their hoes, and remembered their names.
line-narrator-sacrifice-2 = They built him forty metres high, and nobody had ordered them to. A dog lay at the left foot for six years.
line-ana-sacrifice-2 = They've made him look as if he had something to say. He'd hate it. I come most days.
line-narrator-sacrifice-3 = She found her method again, in a sack, and the missing lines took her nine years. It would have needed a drop each.
line-narrator-sacrifice-4 = She led the world into a new era, going first, as always. When she had a son, she named him Kai the Second.
line-ana-sacrifice-3 = Hold still, Kai. This was your uncle's, and mine, and your granny's. You can go as far as you like.
line-ana-sacrifice-4 = But whoever has the locket has to come home.

## Darkness
ending-darkness = Darkness
line-ana-darkness-1 = Count with me. You can't cry and count.
line-narrator-darkness-1 = She got to two hundred and six. Behind his ribs something was let go, quite gently, and the sky turned pink.
line-kai-darkness-1 = Two hundred and seven. You can, Ana. You were wrong. You can do both.
line-narrator-darkness-2 = Nine minutes later, he was the older twin.
line-narrator-darkness-3 = The world was saved. It was the right answer, and everybody told him so. They named a cake after her.
line-narrator-darkness-4 = A chair was kept for him at the feast. He was seen on the north road, carrying a sack.
line-narrator-darkness-5 = Some of the dead stayed in out of the rain, so as not to leave him. One of them still brought soup.
line-narrator-darkness-6 = Each evening he took one thing out of the sack, and held it, and she said what she always said.
line-ana-darkness-2 = Kai, remember that day?
line-kai-darkness-2 = Yes.

## The Dark Path
ending-dark-path = The Dark Path
line-narrator-dark-path-1 = The coat fitted. Outside it had begun to rain, and town by town he felt them arrive in his head.
line-kai-dark-path-1 = You're safe now. Nobody will ever touch you again. I can make sure of every one of them.
line-ana-dark-path-1 = I gave you my blood so that you wouldn't turn into something.
line-narrator-dark-path-2 = There was no more war, and no hunger. He named it Hope Valley, and there was nobody to laugh.
line-viktor-dark-path-1 = A record harvest, and not one complaint. I wonder only who it is for.
line-narrator-dark-path-3 = By winter the doctor was hoeing too. Her room had everything, and a good lock. She had a hairpin.
line-narrator-dark-path-4 = She found the living in caves and cellars. In the seventh summer they came to the edge of the wheat.
line-kai-dark-path-2 = I have eight billion, Ana. You have nine hundred. It's not even a hard sum.
line-ana-dark-path-2 = You never could carry the one. You've still got the locket, Kai. I've come to take you home.
line-narrator-dark-path-5 = Behind his ribs, the thread pulled. It had never stopped.
