## Slavica Kocbek

character-slavica = Slavica Kocbek
character-slavica-about = wine seller
line-slavica-hello = Well, hello! You're not from Ljubljana? Then the first one's free.
line-slavica-stranger = Five million litres and ninety of us. I worked it out: we have to start at breakfast.
line-slavica-friend = Simona spits it out, you know. Lovely wine, into a bucket. And she went to university for that.
line-slavica-close = I shut the cellar door on my Drago to keep him safe. Told him I'd be back in an hour. Take these, I can't sell his year.
line-slavica-early = Trust the capital to have the laboratory. We only got the apocalypse second-hand.
line-slavica-late = I gave your sister a glass of red, for her colour. You could watch it go down.
line-slavica-ruined = If that house stood in Ljubljana it'd have had a new roof twice by now.
line-slavica-restored = And not a coin from the ministry! I'm almost sorry; what will I say now?
line-slavica-loved = Oh, you good boy! Now that wants a Riesling. So do I.
line-slavica-liked = That'll soak something up.
line-slavica-hated = Go and drink that in Laško, with the other heathens.
line-slavica-hand = He sways, he mumbles, he can't find the door. I keep trying to give him his bill.
line-slavica-feared = There's some get nasty with drink. You've done it sober.
line-slavica-after-buried = It's only wine now. I had a whole bottle and nobody said a thing.
line-slavica-after-willed = I've put my name down. Next to Drago, third root from the left. We'll make a rosé.
line-slavica-after-fattened = This year's sells like mad. It tastes of someone asking the way to Graz.

## Pankrac Vrbnjak

character-pankrac = Pankrac Vrbnjak
character-pankrac-about = cellarman
line-pankrac-hello = Forgive the squint. I was some time in the cellar. Do you sing? We're short of everything but a bass.
line-pankrac-stranger = Forty of us went down, and we had four-part harmony by the third week.
line-pankrac-friend = Slavica leaves soup at my door and runs. I'd tell her he never blamed her, but she's very quick.
line-pankrac-close = I found a dripping pipe in week two. Enough for one. I meant to mention it. Have this; there's no grape in it.
line-pankrac-early = They say you bring the dead back walking. It seems a coarse method.
line-pankrac-late = Your sister asked how much of a person gets into the fruit. Nobody else has asked it so cheerfully.
line-pankrac-ruined = She doesn't mind the roof. It's the company she misses.
line-pankrac-restored = They've a fine house over them now. I went round and told each one.
line-pankrac-loved = Give me an A. Oh, there they all are.
line-pankrac-liked = God repay you. I'll take it downstairs.
line-pankrac-hated = Eleven weeks I had nothing else. Is there any water?
line-pankrac-hand = He holds one note all day. I've built a whole Mass on it.
line-pankrac-feared = We had one like you in the cellar. By the fifth week he had the whole barrel end to himself.
line-pankrac-after-buried = Thirty-nine crosses, in rows, by surname. The tenors are all split up.
line-pankrac-after-willed = I'm to wait my turn like anyone else. So I've started a choir, to pass the time.
line-pankrac-after-fattened = The new ones don't know the words. They only scream, down in the low notes.

## Dr Simona Pušnik

character-simona = Dr Simona Pušnik
character-simona-about = oenologist
line-simona-hello = Wet dog, turned earth, wheat, and a long finish of grave. You've come from the west.
line-simona-stranger = I can smell a fault at forty metres. The end of the world has been very tiring.
line-simona-friend = Slavica serves everything at the temperature of Slavica.
line-simona-close = I smelt it on my son two days before the fever. I took him to the zoo. This was an attempt at his hair; it's not right.
line-simona-early = The army doctor smells of nothing. It must take him hours.
line-simona-late = Iodine, diesel and, under her nails, fresh soil. What was a prisoner doing with soil?
line-simona-ruined = Dry rot, with notes of pigeon.
line-simona-restored = New oak. It'll be insufferable for ten years, then rather good.
line-simona-loved = South slope, picked in the morning. I may even swallow.
line-simona-liked = Honest, simple, a little short. I mean the gift.
line-simona-hated = That's me blind until Thursday.
line-simona-hand = I've put him downwind, with a long list.
line-simona-feared = You've turned. It's quite distinct, even from here.
line-simona-after-buried = Thin, sour, eleven per cent. It's the real Old Vine again, and I'm the only one who's pleased.
line-simona-after-willed = I keep the register. I'm to put who's in it on the label, under allergens.
line-simona-after-fattened = Fear, boot leather, somebody's packed lunch. Ninety-eight points. I've resigned.

## Otilija Zafošnik

character-otilija = Otilija Zafošnik
character-otilija-about = city vine-dresser
line-otilija-hello = You want cutting back. All that growth and no fruit.
line-otilija-stranger = Popes and emperors used to get these grapes. They've stopped writing, so it's you.
line-otilija-friend = I did Robi's foot with the secateurs when it turned black. Two buds above the joint. He's thriving.
line-otilija-close = You leave two canes, in case frost takes one. I had the two boys. It was a hard frost. Plant these somewhere.
line-otilija-early = Twins are one root. Pull at the one and you'll feel where the other's got to.
line-otilija-late = A vine weeps where it's cut, and fools think it's dying. Don't you go by how she looks.
line-otilija-ruined = All last year she held that wall up, and they thought it was the other way about.
line-otilija-restored = Five hundred years old and putting out shoots like a hussy.
line-otilija-loved = Well rotted! You do know how to treat a woman.
line-otilija-liked = It'll do. Most things will, if you tie them in.
line-otilija-hated = Not near the roots, you Turk's horse!
line-otilija-hand = Dead wood, but it makes a decent stake.
line-otilija-feared = I know canker when I see it. I know what's done about it, too.

## Robi Šauperl

character-robi = Robi Šauperl
character-robi-about = baker and football ultra
line-robi-hello = Violet! You've got it in your veins! Actually in your veins! Come here, brother!
line-robi-stranger = Buy a roll or I'll break your legs. Sorry. Habit. They're poppy seed.
line-robi-friend = Silvester taught me to fold a napkin. Tell anyone and you're in the Drava.
line-robi-close = The whole south stand turned at once. They're still there, still facing the pitch. I was in the toilet. Eat something.
line-robi-early = Took your sister, and they wear green? Say when, brother.
line-robi-late = She's a goal down, away from home, and still wasting their time. That's class.
line-robi-ruined = Wasn't us did that. We'd have signed it.
line-robi-restored = Champions! I don't know what of. Champions!
line-robi-loved = Hand-stitched. I'm not crying, it's the flares.
line-robi-liked = Nice one. You're on the list of people I don't hit.
line-robi-hated = You can't throw it, you can't set fire to it. What's it for?
line-robi-hand = Stands in one place, groans, never goes home. I've given him a scarf.
line-robi-feared = We had rules, you know. Never a man on the ground. Never anyone with a kid.

## Silvester Orel

character-silvester = Silvester Orel
character-silvester-about = head waiter
line-silvester-hello = Good evening, sir. It has been evening since the outbreak; I have not yet cashed up.
line-silvester-stranger = I shall recite the menu, sir, and then what is off. It is the same speech, but I do it lower.
line-silvester-friend = Our baker delivers with menaces. But the lamination, sir, is Viennese.
line-silvester-close = Sixty got out, sir. I counted the spoons, and only then the waiters. I have had the spoons melted. Please.
line-silvester-early = A military party, yes. The doctor ordered for the young lady. One notices that.
line-silvester-late = The young lady left a button as a tip, and apologised. I have had less from archdukes.
line-silvester-ruined = I seat guests with their backs to it.
line-silvester-restored = I have taken the napkin off the window. It had hung there a year, folded as a bishop.
line-silvester-loved = For me? I don't... Where does one sit?
line-silvester-liked = I shall bring it back under a silver cover, sir, and be surprised.
line-silvester-hated = It opens with a key, sir. So does a lavatory.
line-silvester-hand = He carries the tray beautifully level. It is the arm that one must go back for.
line-silvester-feared = I have added it all up, sir. I would not care to be the one who brings you the bill.

## A Fault in the Wine

quest-maribor_vintage = A Fault in the Wine
quest-maribor_vintage-about = The Old Vine's wine has become wonderful, and Simona suspects foul play.
objective-maribor_vintage_taste = Ask Slavica what she tastes in the new wine
objective-maribor_vintage_watch = Watch the vine in Maribor by night
line-simona-vintage-offer-1 = For five centuries the Old Vine made a thin, sour wine fit only for giving to popes. This year's is magnificent.
line-simona-vintage-offer-2 = I drank a glass and remembered a tram in Zagreb. I've never been. Ask Slavica, then watch that vine.
line-simona-vintage-reminder = Somebody is putting something on it. After dark, I should think.
line-slavica-tasted-1 = Blackberry, bit of smoke. And on the third glass, being Drago, and seeing me come down the stairs in the yellow frock.
line-slavica-tasted-2 = I never knew he liked it. Don't you go finding anything out.
line-simona-vintage-thanks-1 = A wheelbarrow, from the cellar, with a blanket tucked round the load. And he was singing to it?

## The Forty

quest-maribor_cellar = The Forty
quest-maribor_cellar-about = Forty people sheltered in the Great Cellar, and only Pankrac came up.
objective-maribor_cellar_count = Enter Maribor's Great Cellar and count the dead
objective-maribor_cellar_roots = Cut back the roots that rise in Maribor
objective-maribor_cellar_ask = Ask Pankrac where the dead are
line-simona-cellar-offer-1 = Thirty-nine people died in that cellar, and it smells of nothing but oak. Go and count them.
line-simona-cellar-offer-2 = And tread lightly. The cobbles have been lifting.
line-simona-cellar-reminder = Thirty-nine. I'd settle for thirty.
line-pankrac-confessed-1 = They asked me to. It's the last song in the book: when I die, lay me under the vine. We all signed.
line-pankrac-confessed-2 = One every ten days. I took the last on Sunday. She's got used to it, and now she's feeling about.
line-simona-cellar-thanks-1 = “We all signed.” That's forty signatures and thirty-nine meals. Has he been giving his things away?

## The Fortieth

quest-maribor_fortieth = The Fortieth
quest-maribor_fortieth-about = The vine is hungry, and Pankrac has only himself left to give it.
objective-maribor_fortieth_word = Take Pankrac's message to Slavica
objective-maribor_fortieth_feed = Bring Pankrac bones to keep the vine quiet
line-pankrac-fortieth-offer-1 = It's my turn on Friday. Tell Slavica that Drago never blamed her; I'd like it said before it's in the wine.
line-pankrac-fortieth-offer-2 = And some bones, to hold the old girl till then. I want to finish the washing-up.
line-pankrac-fortieth-reminder = Slavica, and the bones. There's no hurry until Friday.
line-slavica-goodbye-1 = I know he didn't, I've drunk him. What's that, Friday? Oh no he doesn't. I'm not pouring that man for anybody.
line-pankrac-fortieth-thanks-1 = She's taken my barrow and sat in it. Very well. But the vine must be fed or dug clear. Which?
answer-maribor-buried = Dig them out and bury them properly.
answer-maribor-willed = Only the willing, and only once they die.
answer-maribor-fattened = Travellers pass daily. I'll take half.
line-pankrac-buried-1 = She'll sulk, and then she'll be a plant. And they'll be dead. I suppose they've had a good extra year.
line-pankrac-willed-1 = Bones on weekdays, and a citizen when there is one. Nobody in Maribor need ever be quite gone.
line-pankrac-fattened-1 = A whole life in every bottle; people would pay anything. I've stayed alive that way before. I'll oil the barrow.

## Closing Time

quest-maribor_glasses = Closing Time
quest-maribor_glasses-about = Poltergeists are throwing Slavica's last glasses.
objective-maribor_glasses_out = Kill poltergeists in the ruins round Maribor
line-slavica-glasses-offer-1 = My regulars are back. Can't see them, they don't pay, and at midnight they throw the glasses. So, no change.
line-slavica-glasses-offer-2 = But I'm down to six. Tell them we're closed.
line-slavica-glasses-reminder = Be firm. They'll say it's just the one more.
line-slavica-glasses-thanks-1 = One of them put his chair up on the table before he went. Twenty years I asked him to do that.

## The Derby

quest-maribor_ball = The Derby
quest-maribor_ball-about = Robi wants a ball, for a crowd that has waited a year for the second half.
objective-maribor_ball_make = Stitch a football at the tannery
objective-maribor_ball_bring = Take the ball to Robi
line-robi-ball-offer-1 = It was nil-nil at half-time when they turned. Four thousand of them, and they won't leave before the end.
line-robi-ball-offer-2 = Make me a ball. I'll do the rest.
line-robi-ball-reminder = Round, brother. That's the main thing.
line-robi-ball-thanks-1 = Empty net, from six metres, on my bad foot. Took me three goes. Then I blew for time.
line-robi-ball-thanks-2 = They all sat down, brother. They've not got up. One-nil.

## An Heir

quest-maribor_heir = An Heir
quest-maribor_heir-about = Otilija wants grapes growing somewhere that is not Maribor.
objective-maribor_heir_sow = See twenty plots sown on the farm
objective-maribor_heir_bring = Bring Otilija grapes
line-otilija-heir-offer-1 = She needs an heir, and I don't hand her to a man who has corpses do his kneeling. Plant something. Then bring grapes.
line-otilija-heir-reminder = Twenty plots, ten bunches. Show me your knees. No, not yet.
line-otilija-heir-thanks-1 = The grapes are nothing much. The knees are excellent. When I drop, the secateurs are behind the clock.

## An Outstanding Bill

quest-maribor_bill = An Outstanding Bill
quest-maribor_bill-about = A guest from Ptuj left without paying on the last night, and it preys on Silvester.
objective-maribor_bill_bill = Present the bill to Renata in Ptuj
line-silvester-bill-offer-1 = On the last evening one guest left without paying. There was screaming, but there often is. One melange, one strudel.
line-silvester-bill-offer-2 = A meteorologist from Ptuj. I cannot close the day's takings until I have it.
line-silvester-bill-reminder = Four-eighty, sir. Service is not included.
line-renata-renata-pays-1 = He held the door with a cake trolley while sixty of us got out. And he wants four-eighty? Here's five.
line-silvester-bill-thanks-1 = It balances. Then that day is over.
line-silvester-bill-thanks-2 = I find I had not thought what comes after it. Would the gentleman sit with me a moment?
