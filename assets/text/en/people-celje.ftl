## Barbara Zlatečan

character-barbara = Barbara Zlatečan
character-barbara-about = goldsmith
line-barbara-hello = Stand in the light. Hm. Base metal, roughly handled, and something under it I can't assay.
line-barbara-stranger = Everyone's plated. I only want to know how thick.
line-barbara-friend = The Count is brass right through. I've a weakness for brass; it never claims to be anything else. Well, he does.
line-barbara-close = I made nine hundred wedding rings, and most have come back over this bench. This one was my husband's.
line-barbara-early = Soldiers sell me teeth. I don't ask, but I know my own work when I see it.
line-barbara-late = Best hands I ever had at this bench, your sister, and she could hardly lift the pliers.
line-barbara-ruined = Three stars on that tower once. Gilt copper. I've known since I was twelve and never told.
line-barbara-restored = I did the third star in solid gold. At that height nobody will ever know, which is the pleasure of it.
line-barbara-loved = Not a flaw. Thirty years I've looked for one thing like that, and it's rather dull. I adore it.
line-barbara-liked = Fourteen carats. That's a compliment; eighteen dents.
line-barbara-hated = I've been insulted in better alloys.
line-barbara-hand = No pulse, so no tremor. He sets stones better than I do, and I can't even resent him.
line-barbara-feared = The plating's worn off you. I had hoped it went deeper.
line-barbara-after-crowned = I cut her name inside the band, where it rubs. He asked me not to file it smooth.
line-barbara-after-tried = The crown's in my drawer. Sabina has borrowed it twice to weigh down the minutes.
line-barbara-after-bled = He's sold me the spoons and the drain covers. I know whose pocket it goes to.

## Rajko I

character-rajko = Rajko I
character-rajko-about = Count of Celje, lately a traffic warden
line-rajko-hello = We are Rajko, by the grace of nobody objecting. You can't leave that there.
line-rajko-stranger = Bins are Tuesdays, beheadings Fridays. We've not needed a Friday yet, but it gets the bins out.
line-rajko-friend = Sabina writes us a denunciation every week. They're very sound. We've adopted most of them.
line-rajko-close = I clamped a car that morning. A family, by the hospital. It's still there. I... we'd like you to have this.
line-rajko-early = The army parked across three bays. We ticketed every lorry. It was the start of our reign.
line-rajko-late = We offered your sister asylum. She asked how many men we had, did a sum, and said thank you anyway.
line-rajko-ruined = The tower can wait until the drains are done. Our forebears had it the other way round.
line-rajko-restored = A proper dungeon at last. It keeps the potatoes beautifully.
line-rajko-loved = Kneel! No, it's wet. Consider yourself a baron.
line-rajko-liked = Tribute. We'll write you a receipt.
line-rajko-hated = We don't keep a dog. We don't discuss dogs.
line-rajko-hand = Your serf has stood on the same corner for a week, looking at a cart. He's a natural.
line-rajko-feared = We have had a bay painted for you, outside the walls. There is no time limit.
line-rajko-after-crowned = We now sleep on every sentence for three nights. We don't sleep, but the principle stands.
line-rajko-after-tried = Ten years on the drains, I got. I. It's lovely, saying I.
line-rajko-after-bled = Your money is ready. The school will have to wait another year.

## Sabina Lešnik

character-sabina = Sabina Lešnik
character-sabina-about = district nurse and last councillor
line-sabina-hello = Lešnik, district nurse. I'm also the lawful government, if you should need that.
line-sabina-stranger = Two hundred and twelve people voted for me. I still do the dressings for three of them.
line-sabina-friend = Clean water, full granary, no typhus. It's the worst thing that ever happened to my argument.
line-sabina-close = We debated shutting the gates for six hours. I moved to adjourn for lunch. These are for you; I don't eat lunch.
line-sabina-early = Who appointed that army doctor? Somebody must have signed something.
line-sabina-late = I saw your sister's arms. No consent form covers that, whatever she put her name to.
line-sabina-ruined = Let it fall. Nothing good was ever decided in a tower.
line-sabina-restored = It was rebuilt without planning permission. It does look well.
line-sabina-loved = I move that this be accepted with cheers. Seconded. Carried. Hurrah.
line-sabina-liked = Under the threshold for the gifts register. Thank you.
line-sabina-hated = I'm a republican. Take it off my table.
line-sabina-hand = If he works here he ought to have a vote. I've been canvassing him.
line-sabina-feared = I keep a file on the Count. I've had to start one on you, and it's thicker.
line-sabina-after-crowned = I stood at the back with my arms folded. Then I went home and drank his clean water.
line-sabina-after-tried = Four hours on the bins and no decision. God, I've missed it.
line-sabina-after-bled = You said the grave told you nothing. Since then he goes grey whenever you walk in.

## Ožbej Hmeljak

character-ozbej = Ožbej Hmeljak
character-ozbej-about = tower warden
line-ozbej-hello = Counts of Celje today, and nevermore. Mind the step. I say both to everyone.
line-ozbej-stranger = Everything ends. Hops, though, come up that wall every spring, and I've stopped arguing with them.
line-ozbej-friend = I've composed Rajko's funeral oration. He's read it and fixed the dates of the drainage works.
line-ozbej-close = A herald breaks the shield when a line dies out. I did ours with a chopping board. I'd made these for the boys.
line-ozbej-early = The brethren say you'll raise every soul that ever died. I hope not. I've given speeches.
line-ozbej-late = I began an oration for your sister, from the look of her. She told me to leave the date blank.
line-ozbej-ruined = I gave that tower its funeral oration, all forty minutes. Then you turned up with mortar.
line-ozbej-restored = Good for another five centuries. Then, of course, nevermore.
line-ozbej-loved = Savinja goldings! It's enough to make a man put off despair till Thursday.
line-ozbej-liked = This too shall pass, probably by supper.
line-ozbej-hated = That was buried with someone. They were using it.
line-ozbej-hand = I said nevermore over that one personally. It's embarrassing for us both.
line-ozbej-feared = Yours will be a short oration, and well attended.

## Polona Desenič

character-polona = Polona Desenič
character-polona-about = baker
line-polona-hello = Morning. Is it? I've been up since three, the one hour when the dead and I look alike.
line-polona-stranger = Speak softly, the starter's resting. She's older than the republic and has lasted better.
line-polona-friend = The Count buys a loaf every day, overpays, and can't look at me. Barbara says it isn't love.
line-polona-close = Veronika stayed to feed the starter while I ran. My sister. I still roll these for two.
line-polona-early = Looking for a sister? Don't stop to sleep. I stopped one night, at Laško.
line-polona-late = When you set off for her, tell me the night before. I'll bake two, and this time both will get eaten.
line-polona-ruined = Bits of that tower come down at night. One came through the flour store. I've been selling it as wholemeal.
line-polona-restored = There's a lamp up there at three now. Ožbej waves. It's nice having somebody on my shift.
line-polona-loved = Real butter! Pinch me. No, really, I think I've dropped off.
line-polona-liked = Put it by the starter. She likes to see who's been.
line-polona-hated = Nothing from the river. Please.
line-polona-hand = I had to tell somebody about Veronika, so I told him. He went on kneading. It was just right.
line-polona-feared = The dough won't rise when you've been in. Stay on the step.

## Regina Karel

character-regina = Regina Karel
character-regina-about = travel writer
line-regina-hello = A native of the interior! Hold still. “Sullen, violet about the veins, does not return a greeting.”
line-regina-stranger = Eight years round the world with a typewriter. I came home and nobody had noticed, being dead.
line-regina-friend = I've met seven kings. Rajko is the only one who asked whether I'd been offered a chair.
line-regina-close = I wrote to Mother from every port, to annoy her. She'd filed them all, and been learning the languages. Here.
line-regina-early = One can cross any border with a clipboard. Your sister's captors have several.
line-regina-late = East of the Mura my notes just say “red trees, don't”. I was usually more descriptive.
line-regina-ruined = As a ruin it's middling. I've seen better in Peru.
line-regina-restored = You've spoilt a perfectly good paragraph about decay.
line-regina-loved = It still smells of the sea. I was sick on that sea for six weeks, and so happy.
line-regina-liked = “The natives press small objects on one.” Thank you.
line-regina-hated = That is precisely what I emigrated from.
line-regina-hand = I dictate and he groans. It's like having my publisher back.
line-regina-feared = I've met your sort on four continents. Usually as a statue, being pulled over.

## Gold for a Crown

quest-celje_gold = Gold for a Crown
quest-celje_gold-about = Barbara has a crown to make, and the Romans are sitting on the gold.
objective-celje_gold_legion = Defeat legionaries in the Roman ruins round Celje
objective-celje_gold_fit = Talk to Count Rajko and measure his head
line-barbara-gold-offer-1 = Our traffic warden has declared himself Count. Since then we've had bread, drains and no murders.
line-barbara-gold-offer-2 = The town's voted him a crown. The gold is on some legionaries. Fetch it, and get his hat size.
line-barbara-gold-reminder = Five Romans and one circumference.
line-rajko-measured-1 = Fifty-eight. They really want it? All of them?
line-rajko-measured-2 = Ask her to make it heavy.
line-barbara-gold-thanks-1 = Heavy. In thirty years, the only customers who asked for heavy had done something.

## One Short

quest-celje_ledger = One Short
quest-celje_ledger-about = The Count's ration book is perfect, except for a name that stops.
objective-celje_ledger_crypt = Enter the Counts' Crypt in Celje
objective-celje_ledger_lady = Go back out into Celje and defeat the white ladies
line-sabina-ledger-offer-1 = I've audited him for a year and found one fault. In March, Veronika Desenič stops drawing bread.
line-sabina-ledger-offer-2 = He says she left. He also takes flowers to the crypt, and he's no relation to anyone in it.
line-sabina-ledger-reminder = The crypt. Look for anything less than five centuries old.
line-sabina-ledger-thanks-1 = Dripping wet, with a bandage on her calf? I put that bandage on.
line-sabina-ledger-thanks-2 = It isn't proof. I need him to say it, and he won't to me.

## Today and Nevermore

quest-celje_crown = Today and Nevermore
quest-celje_crown-about = The Count will not be crowned until somebody knows what he did.
objective-celje_crown_bite = Ask Sabina what bit Veronika
objective-celje_crown_crown = Collect the crown from Barbara
line-rajko-crown-offer-1 = You've been in the crypt. She came in bitten, with two hundred people behind that gate. We had a minute.
line-rajko-crown-offer-2 = We had her put in the Savinja. She kept saying it was a dog. Find out, would you? Then fetch the crown.
line-rajko-crown-reminder = We've not dared ask. In nine months.
line-sabina-the-bite-1 = A dachshund. It's in my notes. Anyone could have come and asked me. Why, what has he said?
line-barbara-crown-ready-1 = Four kilos. He's lost one person, whatever it was. The council lost thirty thousand, all quite legally.
line-rajko-crown-thanks-1 = A dachshund. Thank you. Well, you're holding the crown and you're holding that. Which do we get?
answer-celje-crowned = Wear it. They need you, and you'll remember.
answer-celje-tried = Tell the town, and let it judge you.
answer-celje-bled = Keep the crown. I'll keep the treasury.
line-rajko-crowned-1 = It hurts the neck. Good. It's Tuesday; somebody should see to the bins.
line-rajko-tried-1 = Yes. The granary key is the one with the string. The sluice sticks; you have to kick it.
line-sabina-tried-2 = He'll have a lawyer and all the time he needs. It's more than a minute.
line-rajko-bled-1 = That was the winter's grain and a school. No, we quite see. It's a fine. We'd have set it higher.

## The Third Star

quest-celje_star = The Third Star
quest-celje_star-about = Barbara wants the tower rebuilt so that she can put right her father's work.
objective-celje_star_tower = Restore Friderik's Tower
line-barbara-star-offer-1 = My father made the stars for that tower. He billed the town for gold. I need to get up there before anyone looks.
line-barbara-star-reminder = Stairs would do. I don't ask for a banister.
line-barbara-star-thanks-1 = He'd scratched on the back of one: “Barbara's teeth, straightened.” So that's where it went.

## A Drink for the Wake

quest-celje_beer = A Drink for the Wake
quest-celje_beer-about = Ožbej wants beer for the world's wake, which nobody has held.
objective-celje_beer_brew = Brew beer in a brewery
objective-celje_beer_bring = Take the beer to Ožbej
line-ozbej-beer-offer-1 = The world has ended and nobody's stood a round. It isn't decent. Brew some; the old stock belongs to the deceased.
line-ozbej-beer-reminder = Six. It wasn't a large world, towards the end.
line-ozbej-beer-thanks-1 = I got as far as “it will be missed”, and somebody proposed doing this every year.
line-ozbej-beer-thanks-2 = They're making plans. At a wake.

## Three in the Morning

quest-celje_scream = Three in the Morning
quest-celje_scream-about = Screamers in the ruins keep making Polona's dough collapse.
objective-celje_scream_hush = Kill screamers in the ruins round Celje at night
line-polona-scream-offer-1 = Something screams in the ruins just as the dough's up, and down it goes. I've sold flatbread for a month.
line-polona-scream-offer-2 = If one has a plait like mine, don't tell me.
line-polona-scream-reminder = Still flat.
line-polona-scream-thanks-1 = So quiet. Look how they've risen. ...None of them did, did they? No. I asked you not to say.

## The Armchair Chapter

quest-celje_field = The Armchair Chapter
quest-celje_field-about = Regina has described a volcano without going, and wants the facts checked.
objective-celje_field_peak = Examine the fire engine on Volcano Peak
line-regina-field-offer-1 = Chapter forty is the volcano. It's my finest, and I wrote it in bed, with this hip.
line-regina-field-offer-2 = I've put in a fire engine and a dragon, for colour. Go up and tell me how much I must cut.
line-regina-field-reminder = The summit, please. Anyone can invent a foothill.
line-regina-field-thanks-1 = Both? Really there? Then it's mere reporting. I shall have to think of something else.
