## Leopold Bergant

character-leopold = Leopold Bergant
character-leopold-about = pharmacist
line-leopold-hello = Welcome to Novo mesto. May cause drowsiness. Do not take with other towns.
line-leopold-stranger = One in the morning, with water, facing away from the window.
line-leopold-friend = Karolina failed me in chemistry in 2049. She still checks my change.
line-leopold-close = Batch 212 was my wife. Nine minutes, and I spent six of them looking for coffee. These are real. Take them.
line-leopold-early = Soldiers searched my shop with torches. I stood very close to the counter throughout.
line-leopold-late = She corrected a dose on my label, you know. From the floor, in the dark. She was right.
line-leopold-ruined = Common side effects of the Breg include falling masonry.
line-leopold-restored = People stroll out to look at the Breg and forget to come for their dose. I am not offended.
line-leopold-loved = An active ingredient! Forgive me. It has been so long.
line-leopold-liked = Well tolerated, thank you.
line-leopold-hated = Is that meant as a remark?
line-leopold-hand = I keep him in the back. In the front he would raise questions about the product.
line-leopold-feared = If symptoms persist, one consults somebody. I cannot think whom, in your case.
line-leopold-after-told = They broke my window, and then they queued at the hole to ask what else I had.
line-leopold-after-kept = I have started taking them myself. I do sleep better.
line-leopold-after-priced = A woman paid with her shoes today. She thanked me for keeping it in stock.
quest-novo_mesto_label = Read the Label
quest-novo_mesto_label-about = A boy who trusted the pill has been bitten, and Leopold must write a new leaflet.
objective-novo_mesto_label_go = Go to Novo mesto, where the dead have followed the boy
objective-novo_mesto_label_fight = Put down the dead in the town
objective-novo_mesto_label_ask = Ask Karolina what she means to do
line-leopold-label-offer-1 = The miller's boy walked up to them with his sleeves rolled. He is on his way home, and bringing friends.
line-leopold-label-offer-2 = Deal with it, please. Then ask Karolina what she means to do to me.
line-leopold-label-reminder = I told him two was the maximum. I had to say something.
line-karolina-label-karolina-1 = Thirty-one dead of the truth, and one of the lie. I can do the sum. I still will not teach it.
line-leopold-label-thanks-1 = The leaflet goes out tonight. They will believe whatever it says. They would pay whatever it said, God help me.
answer-novo-mesto-told = Write 'chalk'.
answer-novo-mesto-kept = Keep it. Add 'avoid being bitten'.
answer-novo-mesto-priced = Announce a shortage. I take half.
line-leopold-told-1 = The shortest leaflet I ever wrote. Would you take the guns off the wall as you go?
line-leopold-kept-1 = 'For best results.' Yes. It is even true.
line-leopold-priced-1 = Wedding rings and two gold teeth. It came in within the hour. Nobody even haggled.
quest-novo_mesto_real = Something That Works
quest-novo_mesto_real-about = Leopold would like to hand one real medicine, freshly made, across his counter.
objective-novo_mesto_real_make = Make medicine in a laboratory
objective-novo_mesto_real_bring = Bring the medicine to Leopold
line-leopold-real-offer-1 = Karolina's heart is missing beats, and she will take nothing that I have made. She saw my practical.
line-leopold-real-reminder = Make it yourself, and label it neatly. She takes marks off.
line-leopold-real-thanks-1 = She says that is how it should be done. It is my formula. I got it into a textbook under another name.

## Mojca Hrovat

character-mojca = Mojca Hrovat
character-mojca-about = pill presser
line-mojca-hello = Four thousand and six, four thousand and seven. Hello. Damn. One, two.
line-mojca-stranger = The dust? Flour. I bake a lot. At night, in the quarry.
line-mojca-friend = Three hundred and twelve people, one a day. I know the town is all right when nothing is left over.
line-mojca-close = I still press three hundred and fourteen. The twins were four. Have these, they are how I get through the night shift.
line-mojca-early = One of two, are you? It shows. You leave room beside you in doorways.
line-mojca-late = Fifty things, she left? Then count them twice. Nobody makes a round number by accident.
line-mojca-ruined = Nine houses on the Breg yesterday. Eight today, and the river is lumpy.
line-mojca-restored = Twenty-six windows lit on the Breg. I count them instead of sheep.
line-mojca-loved = Sour enough to pass for cviček! One glass, two. I may lose count.
line-mojca-liked = That makes one nice thing today.
line-mojca-hated = I have that in my bed, my bread and my ears.
line-mojca-hand = He pulls the lever and I count. Seven fingers, as of this morning.
line-mojca-feared = Two pills left over this week. Would you know anything about that?
line-mojca-after-told = I press chalk for the school now. Same machine, longer mould.
line-mojca-after-kept = I have put a drop of beetroot in. They all say the pink ones are stronger.
line-mojca-after-priced = Forty left over. They are all alive; they just sit indoors, tied to the bed, in case.
quest-novo_mesto_quarry = Three Days' Supply
quest-novo_mesto_quarry-about = The chalk is running out, and the town has begun to load its guns.
objective-novo_mesto_quarry_mine = Break rocks for limestone
objective-novo_mesto_quarry_bring = Bring Mojca the stone
line-mojca-quarry-offer-1 = You know, so you can carry. I'm on half pills, and the baker has tied up his wife for looking pale.
line-mojca-quarry-reminder = The white sort. The grey gives them side effects.
line-mojca-quarry-thanks-1 = Whole ones again. The baker has untied her, and she says she felt it coming on and is grateful.
line-mojca-quarry-thanks-2 = But the miller's boy went out without his stick. Said he'd taken two.

## Karolina Vovk

character-karolina = Karolina Vovk
character-karolina-about = retired chemistry teacher
line-karolina-hello = You are late. I do not know for what, but you have the look.
line-karolina-stranger = The end of the world is not an excuse. It is a set of conditions.
line-karolina-friend = I taught everybody here. It is hard to put your life in hands that you have marked.
line-karolina-close = My best pupil went to work for Krnić. I wrote the reference. Drink these, and learn faster than I did.
line-karolina-early = Marković? The national olympiad, two of you. She showed her working. You merely got it right.
line-karolina-late = If a clever girl starts getting her sums wrong, look at who is copying from her.
line-karolina-ruined = Limestone, water and neglect. I could write you the equation for the Breg.
line-karolina-restored = Satisfactory. Do not look so hurt; I gave it twice in forty years.
line-karolina-loved = Ah, that smell. The second floor, on a Wednesday.
line-karolina-liked = It will not affect your mark. Leave it on the desk.
line-karolina-hated = Name one ingredient. I thought not.
line-karolina-hand = Sits still, faces the front, retains nothing. I have had whole years like him.
line-karolina-feared = I have seen this in able boys before. It was usually ants.
line-karolina-after-told = They are frightened, and they are asking questions. It is the best class I ever had.
line-karolina-after-kept = I collect my pill with the others and do the crossword with it.
quest-novo_mesto_blackboard = Show Your Working
quest-novo_mesto_blackboard-about = Karolina wants an acid, to test the pill that keeps the town from turning.
objective-novo_mesto_blackboard_geese = Kill acid geese by the river, by day
objective-novo_mesto_blackboard_ask = Ask Mojca why the pill fizzed
line-karolina-blackboard-offer-1 = We all take Bergant's pill, so that we shall not turn. Yesterday I dropped mine, and it drew a line.
line-karolina-blackboard-offer-2 = One does not accuse on a single result. Fetch acid; the geese have some. If it fizzes, see Mojca.
line-karolina-blackboard-reminder = Three geese. One is an anecdote.
line-mojca-blackboard-mojca-1 = Keep your voice down. The real ones ran out on day nine, and they didn't work either.
line-mojca-blackboard-mojca-2 = Before the pill, they shot anyone who yawned. Thirty-one in a week. Since the pill, none.
line-karolina-blackboard-thanks-1 = Calcium carbonate. So that is where the school's chalk went. I blamed a boy.

## Ladislav Jarc

character-ladislav = Ladislav Jarc
character-ladislav-about = painter
line-ladislav-hello = Don't move! That violet under the eyes. I have only ever seen it on people who had stopped.
line-ladislav-stranger = I fish the Krka from my kitchen window and paint what bites. This one has finished posing.
line-ladislav-friend = I joined the cult for the models. Milena says I paint like a man bailing.
line-ladislav-close = I painted Mother every day as she turned. It is my best work, and I could have been holding her hand. Take one.
line-ladislav-early = A dab of pink went over the bridge one night, and a lot of khaki after it. It made the composition.
line-ladislav-late = Everybody who describes your sister uses less colour than the one before. Hurry.
line-ladislav-ruined = I never painted the Breg while it was down. Ruins are too easy. Any fool looks deep beside one.
line-ladislav-restored = You have made it straight! Never mind. Give it a winter.
line-ladislav-loved = I have been binding my colours with eel. You cannot imagine the studio.
line-ladislav-liked = I shall paint it, and then we shall see if it is still any use.
line-ladislav-hated = A detail, torn from the whole. Barbarous.
line-ladislav-hand = Eleven hours in one pose, and a new green every morning.
line-ladislav-feared = I have turned your portrait to the wall. It was putting the corpses off.
quest-novo_mesto_sitter = The Green of the Krka
quest-novo_mesto_sitter-about = Ladislav needs fresh sitters from the river for a great canvas.
objective-novo_mesto_sitter_fish = Catch fish for Ladislav to look at
objective-novo_mesto_sitter_show = Ask Milena to come and see the picture
line-ladislav-sitter-offer-1 = I am painting the river from underneath, with all who are in it. Catch me some fish for the foreground.
line-ladislav-sitter-offer-2 = And ask Milena to check the faces. She saw them last.
line-ladislav-sitter-reminder = Fish first. She may need the time.
line-milena-sitter-milena-1 = I've looked. He has all eighteen. Tell him the one in yellow was smiling. She thought I was coming back.
line-ladislav-sitter-thanks-1 = Smiling. I had given her a scream; it is so much easier. I shall have to start again.

## Milena Kastelic

character-milena = Milena Kastelic
character-milena-about = ferrywoman
line-milena-hello = Crossing is free, dear. It is the second half of the river that costs.
line-milena-stranger = I fitted left doors at the car works for twelve years. I still can't pass one without slamming it.
line-milena-friend = Nejc thinks he is stowing away. I've had to build him a bigger place to hide.
line-milena-close = The boat took twelve, and there were thirty on the bank. I let them bid. Here, I can't spend what I got.
line-milena-early = I took a girl over for nothing once. She told me my fares didn't add up, in her favour.
line-milena-late = The army paid full fare, both ways. The one in the big coat trailed her hand in the water like a child.
line-milena-ruined = I steer wide of the Breg. Last week I was hit by a bathroom.
line-milena-restored = With that view I can call it a cruise and double the fare.
line-milena-loved = Fifteen-inch! That's off one of ours. Hello, old girl.
line-milena-liked = That gets you three quarters of the way.
line-milena-hated = Goose. Get it off my boat before the rest smell it.
line-milena-hand = He walks along the bottom with the rope. I have sold the oars.
line-milena-feared = I know what it is to name a price on a riverbank. You look as though you sleep, though.
quest-novo_mesto_competitor = Unfair Competition
quest-novo_mesto_competitor-about = River men are taking Milena's passengers, and charging nothing.
objective-novo_mesto_competitor_kill = Kill river men along the Krka
line-milena-competitor-offer-1 = There's a green gentleman asking my passengers to dance. Takes them halfway for nothing. That's my half.
line-milena-competitor-reminder = Two of them, lovely manners. Go for the knees.
line-milena-competitor-thanks-1 = He asked me too, every evening. It was getting harder to say I was working.

## Nejc Golob

character-nejc = Nejc Golob
character-nejc-about = digger, aged eleven
line-nejc-hello = You're standing on a prince. It's all right, everybody is.
line-nejc-stranger = If it's green it's Iron Age. If it's green and moving it's last year.
line-nejc-friend = Miss Vovk says I label well. I've put that in a jar and labelled it.
line-nejc-close = I dig everywhere except behind our house. I know what layer that is. You can have my best find.
line-nejc-early = If your sister drops things, don't clean them. You lose information.
line-nejc-late = Scratches are nearly always writing. Grown-ups say 'ritual' when they give up.
line-nejc-ruined = The Breg's turning into archaeology while I watch. It's a bit quick.
line-nejc-restored = Now somebody has to wait another thousand years for it. But it's nice.
line-nejc-loved = That's a whole chapter! I'm going to have to move the Romans.
line-nejc-liked = Find two hundred and six. Source: you.
line-nejc-hated = I'm going to bury that for the future.
line-nejc-hand = He's the only find that helps you look for the rest of it.
line-nejc-feared = You're going to be a really thick layer.
quest-novo_mesto_layer = For Whoever Digs
quest-novo_mesto_layer-about = Nejc is burying a hoard, so that the future will know that somebody was here.
objective-novo_mesto_layer_bring = Bring Nejc 1 pottery and 5 wheat
line-nejc-layer-offer-1 = Our layer's just ash and bones. They'll think that's where it stops. I need a pot and some wheat to go on top.
line-nejc-layer-reminder = One pot, five wheat. It has to be this year's. They can tell.
line-nejc-layer-thanks-1 = There. Now it says 'and then there were farmers'. So you have to keep going, or it's fraud.
