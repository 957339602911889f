## Filomena Rikli
character-filomena = Filomena Rikli
character-filomena-about = pastry cook
line-filomena-hello = Seven by seven by seven. You may measure it. People who don't measure have given up.
line-filomena-stranger = Fork goes in from the top. If you tip it on its side I shall have to ask you to leave Bled.
line-filomena-friend = Dr Helena says custard isn't a diet. She has buried more of her regulars than I have.
line-filomena-close = My son always cut them crooked. I sent him home early for it, that day, by the main road. Take these.
line-filomena-early = An army doctor took the lake table once. He ate only the pastry. I knew then what he was.
line-filomena-late = The girl in the army coat ate left-handed and smiled throughout. I was one fork short that night.
line-filomena-ruined = I timed my custard by the island bell. For a year it has been guesswork, and it shows.
line-filomena-restored = Three strokes and off the heat! Taste that. That is what a church is for.
line-filomena-loved = Fresh? Hold it to the light. Oh, you dear, dreadful boy.
line-filomena-liked = Not quite square, but it was kindly meant. Wipe your feet.
line-filomena-hated = Not on the marble! Now I must scald the whole cart.
line-filomena-hand = He holds the ruler. He has no feelings about millimetres, so I have them for both of us.
line-filomena-feared = I've cut yours at eight centimetres. Please notice that I did.
line-filomena-after-widow = Two hundred slices, all eaten. On Friday I sat down. I can't say I recommend it.

## Jerica Mulej
character-jerica = Jerica Mulej
character-jerica-about = bride
line-jerica-hello = Bride's side or groom's? Sit anywhere. We're running a little late.
line-jerica-stranger = Mind the hem. I've taken this dress in four times, and it won't stand a fifth.
line-jerica-friend = Gašper crosses the road when he sees me. At school he did that when he had broken something.
line-jerica-close = I told him I was too heavy for those steps. I only wanted him to say I wasn't. Have these, they were his mother's.
line-jerica-early = They say you're waiting for someone too. Don't let them move your chair.
line-jerica-late = A girl with pink hair straightened my veil. She said a late person is still a person on the way.
line-jerica-ruined = The church has no roof, so really it's as well we were delayed.
line-jerica-restored = Jaka offered me the first pull on the bell. I stood with the rope, and couldn't think how to word it.
line-jerica-loved = It would just cover the place where the moths have been. How did you know?
line-jerica-liked = Presents go on the long table, with the five toasters.
line-jerica-hated = Keep that away from the dress!
line-jerica-hand = He carries my train so nicely. I did look under the hat, just in case.
line-jerica-feared = I've moved you to the table by the door. It's nothing personal. The others asked.
line-jerica-after-widow = I've dyed it black. I had soup yesterday. I'd forgotten that things could be salty.
line-jerica-after-dowry = What does he carry for you? Is it heavier than me?

## Gašper Piber
character-gasper = Gašper Piber
character-gasper-about = best man
line-gasper-hello = Halt. Wedding toll. It's a custom, we put a pole across the road. I've just never taken it down.
line-gasper-stranger = Two coins or a song. I've heard the songs, so two coins.
line-gasper-friend = I keep revising the speech. Everyone in the funny story is dead now, and it drags in the middle.
line-gasper-close = I was to row him over that night. I was drunk, so he went alone. Take the spare ring, it burns my pocket.
line-gasper-early = The army wouldn't pay the toll. Nine trucks. I waved them through with great contempt.
line-gasper-late = A girl in that convoy asked who the pole was for. I told her everything. I've never told anyone. She just asked.
line-gasper-ruined = No church, no wedding, no questions. I'm in no hurry about that roof.
line-gasper-restored = You had to go and mend it. Now she looks at the island and then she looks at me.
line-gasper-loved = Ladies and gentlemen, be upstanding. No, it's only you. Your health.
line-gasper-liked = I'll put you in the speech. You can have Rok's bit, he won't be needing it.
line-gasper-hated = Get that out of my sight. I have my reasons.
line-gasper-hand = I tried the speech on your man. He groaned in all the right places.
line-gasper-feared = There's a bit in the service where anyone may object. If you're there, I don't think anybody will.
line-gasper-after-wed = I gave the speech. The groom tried to eat a bridesmaid, so nobody noticed the middle.
line-gasper-after-dowry = A year I kept him from the river men. I should have let them have him.

## Jaka Zupan
character-jaka = Jaka Zupan
character-jaka-about = pletna rower
line-jaka-hello = Sit in the middle and don't help. Maria Theresa gave my family this oar, and she said nothing about help.
line-jaka-stranger = One wish each, and form a queue. We saw what comes of all wishing together.
line-jaka-friend = Ignac carved the swan on my prow. It's the only one left, and it has tooth marks.
line-jaka-close = She takes eighteen. There were fifty on the jetty, and I used the oar. Have this. I daren't wish on it.
line-jaka-early = Rowing, you stand and face where you're going. Try it. You've the neck of a boy who looks back.
line-jaka-late = I took an officer round the lake, and his girl. She sat so as to trim the boat. He never noticed it needed it.
line-jaka-ruined = A year I had nowhere to row to. I was just a man standing in a lake.
line-jaka-restored = Four hundred and six strokes to the steps. I'd been dreaming it as four hundred and five.
line-jaka-loved = Look at the jaw on her! That's for the cygnets, madam.
line-jaka-liked = Stow it under the bench, to the left. She pulls right.
line-jaka-hated = That's off an engine. There'll be no engines on this lake.
line-jaka-hand = Fell overboard on Tuesday and met me at the island. He walked.
line-jaka-feared = Pay me on this side, if it's all the same. And sit where I can see your hands.

## Ignac Pretnar
character-ignac = Ignac Pretnar
character-ignac-about = woodcarver
line-ignac-hello = Hold still. Linden, I think, with a knot by the left eye. I do everyone in advance now.
line-ignac-stranger = Grandfather's balcony had forty hearts. I cut one for each dead neighbour, and I need a longer balcony.
line-ignac-friend = Filomena has been to see hers. She says it's two millimetres out and she won't die until it's put right.
line-ignac-close = A heart in a balcony is only a hole, you know. My wife's is where the draught comes in. Here, her bowls.
line-ignac-early = I tried a heart for your sister, to be ready. The board split. They do, when the party won't have it.
line-ignac-late = Tried your sister's again. Split clean through, and took the tip off my thumb. Good girl.
line-ignac-ruined = All that gilded linden on the island, out in the rain. I can hear it swelling from here.
line-ignac-restored = I did the new cherubs from memory. Several mothers have thanked me. One won't go in.
line-ignac-loved = Smell that. Somebody patient has been at this.
line-ignac-liked = For that I'll move you to the sunny side of the balcony. When the time comes.
line-ignac-hated = That could have been a cherub.
line-ignac-hand = He went along my balcony until he found his own heart, and put a finger through it.
line-ignac-feared = These days I ask which way you went, and then I go and sharpen the gouge.

## Helena Vovk
character-helena = Helena Vovk
character-helena-about = spa doctor
line-helena-hello = Tongue. Hm. Water is good, air is better, light is best of all, and you've had none of them.
line-helena-stranger = Barefoot in the dew at five. It's what I prescribed when I had drugs, so nobody can tell I've run out.
line-helena-friend = Jerica has lived a year on wedding cake. I'd publish, if she weren't so annoyingly alive.
line-helena-close = Ninety guests came to me with the fever and I sent them out for fresh air. Into town. Take the real ones.
line-helena-early = A year lying down, in a tent, in a valley? Somebody gave you my whole cure, and I'd like to know who.
line-helena-late = I saw her across the terrace. White gums, long sleeves in July. Somebody is spending that child.
line-helena-ruined = Ninety-nine steps and nobody climbing them. The calves in this town are a disgrace.
line-helena-restored = They go up to wish for health and come down out of breath. In time it will work.
line-helena-loved = Something that has been outdoors! I shall chew it thirty times.
line-helena-liked = Harmless, in moderation. Thank you.
line-helena-hated = You survived the end of the world in order to do this to yourself?
line-helena-hand = Up all night, no sun, nothing but meat. I show him to patients.
line-helena-feared = Your colour has improved. I've heard on what, and I wish it hadn't.
line-helena-after-wed = She has him on a chain in the spare room and has never looked better. I am furious.

## Two Hundred for Saturday
quest-bled_saturday = Two Hundred for Saturday
quest-bled_saturday-about = Filomena bakes the wedding order afresh every week, and her wrists are giving out.
line-filomena-bled-saturday-offer-1 = The wedding is on Saturday. It has been on Saturday for a year. Nobody has cancelled, so I bake.
line-filomena-bled-saturday-offer-2 = I'm four short and my wrists have gone. Bake them yourself. I shall know if you buy mine.
objective-bled_saturday_bake = Bake cream cakes in a bakery
objective-bled_saturday_bring = Bring Filomena the cream cakes
line-filomena-bled-saturday-reminder = Four slices. The groom may be late, but the cake will not.
line-filomena-bled-saturday-thanks-1 = Six point nine. They can go to the cousins.
line-filomena-bled-saturday-thanks-2 = Every week one slice goes missing. Gašper takes it to the boathouse, and Gašper can't abide custard.

## The Best Man's Duty
quest-bled_boathouse = The Best Man's Duty
quest-bled_boathouse-about = Something is trying to get into the boathouse that Gašper keeps locked.
line-gasper-bled-boathouse-offer-1 = So she counts them. Of course she counts them. All right: I keep something in the boathouse.
line-gasper-bled-boathouse-offer-2 = The river men can smell it, and the door won't last. Come after dark, and don't look through the slats.
objective-bled_boathouse_wait = Go to Bled after dark
objective-bled_boathouse_fight = Drive the river men from the boathouse
line-gasper-bled-boathouse-reminder = After dark, by the water. Dress is informal.
line-gasper-bled-boathouse-thanks-1 = You looked. That's Tine. He went over the night before, to practise on the steps with a sack of flour.
line-gasper-bled-boathouse-thanks-2 = Something bit him on the sixtieth. He has never put the sack down. It's her weight exactly.

## Any Just Impediment
quest-bled_groom = Any Just Impediment
quest-bled_groom-about = Jerica has seen flour on the best man's sleeve, and wants it explained.
line-jerica-bled-groom-offer-1 = Gašper has had flour on his sleeve for a year. Now you have it too.
line-jerica-bled-groom-offer-2 = Get the key from him. And ask Filomena what it would cost to cancel. I've never dared.
objective-bled_groom_key = Ask Gašper for the boathouse key
line-gasper-bled-groom-key-talk-1 = My one job was to get him there. Tell her I've kept him shaved.
line-gasper-bled-groom-key-talk-2 = The ballroom key is on the same ring. That's his side of the family. They came early.
objective-bled_groom_bill = Ask Filomena what cancelling would cost
line-filomena-bled-groom-bill-talk-1 = Nothing. I tore the bill up last winter. But what am I to do on Fridays?
line-jerica-bled-groom-reminder = I'm quite calm. I've had time to get ready.
line-jerica-bled-groom-thanks-1 = I can hear him through the wall. Up three steps and down again. So he did mean to come.
line-jerica-bled-groom-thanks-2 = He'll do whatever you tell him. They all will. What are you going to tell him?
answer-bled-wed = To put down the sack and carry you.
line-jerica-bled-wed-1 = Ninety-nine, and he never stopped for breath. We left out the part about death.
answer-bled-widow = To lie down. It's over, Jerica.
line-jerica-bled-widow-1 = Then it's a wake, and the cake will do for that too. Somebody undo these buttons. I can't reach.
answer-bled-dowry = He's mine. So are the guests and gifts.
line-jerica-bled-dowry-1 = Six strong cousins, and all the silver. Yes, I see it adds up. Could he not even turn round?

## Three Strokes
quest-bled_bell = Three Strokes
quest-bled_bell-about = Filomena wants the island bell back, for strictly professional reasons.
line-filomena-bled-bell-offer-1 = I want a sound church on that island and its bell rung at six. I don't pray, but custard needs timing.
objective-bled_bell_church = Restore the island church
objective-bled_bell_rower = Ask Jaka to ring at six each morning
line-jaka-bled-bell-rower-talk-1 = For custard, is it? She had the rope the day it fell. Hauling like a carter, and calling for her boy.
line-filomena-bled-bell-reminder = The bell, please. I have curdled twice this week.
line-filomena-bled-bell-thanks-1 = Whatever Jaka told you, it is for the custard. I may go over on Sunday to check the rope.

## What Ate the Swans
quest-bled_swans = What Ate the Swans
quest-bled_swans-about = Jaka blames the geese for the swans, and wants a reckoning.
line-jaka-bled-swans-offer-1 = Thirty swans we had. Now there's geese, and they spit holes in my awning. Thin them for me.
objective-bled_swans_geese = Kill acid geese by lakes or rivers, by day
line-jaka-bled-swans-reminder = You'll know them by the hiss, and then by the smell of your trousers.
line-jaka-bled-swans-thanks-1 = There's a ring on this one's leg. Number twelve. I put that on a cygnet myself.
line-jaka-bled-swans-thanks-2 = So nothing ate them. Well. She always was bad-tempered.

## A Longer Balcony
quest-bled_hearts = A Longer Balcony
quest-bled_hearts-about = Ignac has run out of balcony before running out of neighbours.
line-ignac-bled-hearts-offer-1 = I've reached the corner of the house and only got to the letter K. Twenty planks, and a dozen nails.
objective-bled_hearts_planks = Bring Ignac 20 planks and 12 nails
line-ignac-bled-hearts-reminder = The Kunšičes are waiting, and there were nine of them.
line-ignac-bled-hearts-thanks-1 = That takes me right round to the Zupans. And when the sun is low it throws every one on the kitchen floor.

## The Air Cure
quest-bled_cure = The Air Cure
quest-bled_cure-about = Helena prescribes a walk, and would like to know whether it is still survivable.
line-helena-bled-cure-offer-1 = I send my chests up to Bohinj and on to the snow line. None has come back to complain.
line-helena-bled-cure-offer-2 = I've been counting that as a cure. Walk it for me, would you?
objective-bled_cure_lake = Walk to Bohinj
objective-bled_cure_snow = Climb to the snow round Kranjska Gora
objective-bled_cure_wolves = Kill wolves in the snow by night
line-helena-bled-cure-reminder = Breathe through the nose, and note any bones.
line-helena-bled-cure-thanks-1 = Wolves. Fat ones, you say, and one of them coughing. I shall amend the leaflet.
