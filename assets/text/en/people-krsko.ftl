## Stipe Barišić

character-stipe = Stipe Barišić
character-stipe-about = storeman for the Croatian half
line-stipe-hello = Welcome to Croatia. One step left, that's Slovenia. Stay here, it's warmer and we have the kettle.
line-stipe-stranger = I came for a two-day audit. Zagreb hasn't recalled me, so I'm still on expenses.
line-stipe-friend = Sonja and I have disputed one metre of corridor for a year. It's what gets us both up.
line-stipe-close = I ring Šibenik every night. It rings, you know. In the hall, by her coat. Take this, it's from my half.
line-stipe-early = Your army took fuel from my side without a form. When I have a government, there'll be a note.
line-stipe-late = She stood on my side of the chalk for a minute. She said she'd never been abroad without you.
line-stipe-ruined = The hole is on their side. The draught, I admit, is shared.
line-stipe-restored = Now that it's mended, I find that the hole was ours. We'd like half the repair.
line-stipe-loved = The sea! It's been in a pocket, but it's the sea!
line-stipe-liked = Duty free. Hvala, susjed.
line-stipe-hated = You people had a coast, even a small one, and still you invented this.
line-stipe-hand = He crosses the border forty times a day. I've run out of pages to stamp.
line-stipe-feared = The border is closed. I know it's chalk.
line-stipe-after-cold = I've ceded the metre of corridor. She says she doesn't want it like that.
line-stipe-after-running = Nights in the chair, days at the stall. With the exchange powered, it rings so much clearer.
line-stipe-after-pickers = I signed for them. Six, in good condition. It's the only form I ever wished I'd lost.

## Sonja Kerin

character-sonja = Sonja Kerin
character-sonja-about = shift supervisor
line-sonja-hello = State your name. Kai. I understand: Kai. That's correct. We say everything three times here.
line-sonja-stranger = I'm on shift until relieved. I understand I am not relieved. That's correct.
line-sonja-friend = Stipe moves the chalk line at night. I move it back at five. It's how I know he's alive.
line-sonja-close = My relief was my husband. He got as far as the car park. He's still there, looking for his pass. Take his counter.
line-sonja-early = A colonel asked how to run a dead reactor. I said you can't. He wrote down how I said it.
line-sonja-late = She asked to sit by the pool, for the light. She had a mug with her, and wasn't drinking from it.
line-sonja-ruined = Containment is at present a figure of speech.
line-sonja-restored = Pressure holding. I looked away from the dial for a whole second. There's a window in here.
line-sonja-loved = It's hot, and it's in a cup. I understand it's for me. That's... correct.
line-sonja-liked = Received, surveyed, below limits. Thank you.
line-sonja-hated = Not on shift. And I'm always on shift.
line-sonja-hand = I say, close valve six. He says, hhh. I have amended the procedure so that that's correct.
line-sonja-feared = You are outside your design limits. Repeat that back to me.
line-sonja-after-cold = Two years, Rebeka thinks. I slept fourteen hours. I understand I am relieved.
line-sonja-after-running = Four per cent, steady. Stipe says “that's correct” with an accent. I check on him hourly.
line-sonja-after-pickers = I gave them the instructions and they repeated them back. They thought it was for the apples.

## Rebeka Žarn

character-rebeka = Rebeka Žarn
character-rebeka-about = orchardist and dose nurse
line-rebeka-hello = Arms out, I'll just run this over you. Oh, you're lovely and quiet. Most people crackle.
line-rebeka-stranger = I measure everything in apples. A day here is nine apples. Hugging Sonja is forty.
line-rebeka-friend = Stipe leaves his badge in a lead tin so it reads nothing. He thinks I'm proud of him.
line-rebeka-close = Matej went in to look at a pump this spring. Eleven million apples. I worked it out while I held his hand. Drink these.
line-rebeka-early = The convoy bought every iodine tablet we had. Wherever they took her, it's worse than here.
line-rebeka-late = Where you're going I'd need a bigger fruit.
line-rebeka-ruined = It leaks towards the orchard. At least I can pick after dark.
line-rebeka-restored = The apples have gone dim. I walked into a tree last night, and I was so happy.
line-rebeka-loved = Give it here. No fork. I don't know what's come over me lately.
line-rebeka-liked = Hardly half an apple. What a clean present.
line-rebeka-hated = Oh no. Take it downwind. Excuse me.
line-rebeka-hand = He goes in where it's a thousand apples. I still give him a badge. It seemed rude not to.
line-rebeka-feared = Don't stand so near me. No, it's not the dose. I'd just rather nobody heard your voice yet.
line-rebeka-after-cold = Down to two apples a day. I do Sonja's dressings, and she tells me when I've missed a step.
line-rebeka-after-running = There's a fridge for the medicines and a lamp to be born by. It's still nine apples. I try not to add up.
line-rebeka-after-pickers = They asked me if it was safe, and you were standing behind them.

## Peter Avsec

character-peter = Peter Avsec
character-peter-about = reactor operator
line-peter-hello = Sorry I'm late. The bus didn't come, and then there was all that.
line-peter-stranger = Half this wire is Croatia's. Take it from the left end and I shall note it in the log.
line-peter-friend = Sonja hasn't mentioned it. She just looked at the clock, and then at the calendar.
line-peter-close = There was a bus. I watched it go. I sat in a vineyard hut for a year, where I could see the dome. Have some wire.
line-peter-early = A year late for your sister? People are nicer about it than you'd think. It's awful.
line-peter-late = When you get there, don't explain. I had a speech. Just hang up your coat and start.
line-peter-ruined = I could see the hole from the vineyard. I kept thinking, it wasn't like that when I left on the Friday.
line-peter-restored = All the little lights are green. I keep bringing people in to look.
line-peter-loved = With a bird that shouts! I'll never be late again.
line-peter-liked = Is it for last year's birthday? I'm behind with those too.
line-peter-hated = One of those has my locker now.
line-peter-hand = He has my old job. I'm told that I may have it back when I'm as reliable.
line-peter-feared = I've just remembered a bus I have to catch.

## Ožbolt Dalmatin

character-ozbolt = Ožbolt Dalmatin
character-ozbolt-about = baker and preacher
line-ozbolt-hello = Peace and half-life be with you. Take a roll. They stay warm by themselves.
line-ozbolt-stranger = I am putting the Operating Manual into plain Slovene, that every ploughboy may read it.
line-ozbolt-friend = Sister Sonja denies that she is a prophet. She denied it three times; I need hardly say more.
line-ozbolt-close = Twenty-four thousand years, and it will be half gone. I only wanted something that would outlast the children. Drink.
line-ozbolt-early = You were dead and did not decay. We have a whole chapter on stable isotopes.
line-ozbolt-late = When one is split, the two halves fly apart, and there is a great light. I say no more.
line-ozbolt-ruined = The veil of the temple is rent, and we're all getting the benefit.
line-ozbolt-restored = The glory is shut up again. My hair's coming back, which I take as a rebuke.
line-ozbolt-loved = Behold, it sees past, present and bait!
line-ozbolt-liked = May it be returned to you in small, frequent doses.
line-ozbolt-hated = It is written: decontaminate. But I hold that to be a later insertion.
line-ozbolt-hand = He sits through the whole sermon. Even the tables.
line-ozbolt-feared = Time, distance and shielding, saith the Manual. I shall be behind the oven.

## Saša Pirc

character-sasa = Saša Pirc
character-sasa-about = smuggler
line-sasa-hello = Saša. Import, export, and a bit of neither. Don't lean on that cart, it's a false one.
line-sasa-stranger = Six generations we've run things over that border. Then they go and abolish everybody.
line-sasa-friend = I take coffee over Stipe's chalk line in my boot. He searches the other boot. He's a gentleman.
line-sasa-close = I got forty over the Sotla the last night, full fare. It was worse on that side. I knew by the third trip. Take these.
line-sasa-early = Best way to move a girl across a country? Put her in uniform, in the front seat. He's a pro, your doctor.
line-sasa-late = I offered her a way out, under the apples. She asked if I'd take a thimble west instead. Paid in advance.
line-sasa-ruined = That hole is the best thing that's happened to logistics in years.
line-sasa-restored = A door, a lock and a guard. Thank you. I was getting so out of practice.
line-sasa-loved = Small, dear and easy to swallow. You've been paying attention.
line-sasa-liked = In the open, from hand to hand? My grandmother would have died of shame.
line-sasa-hated = Switch it off. Switch it off! It's a medical condition.
line-sasa-hand = I send him over the line looking shifty. While they search him, I take the cart through.
line-sasa-feared = Three people have asked me to get them over the border. They didn't care which, so long as you're this side.

## Decay Heat

quest-krsko_pumps = Decay Heat
quest-krsko_pumps-about = Sonja has kept the core cool alone, and the pumps are wearing out.
objective-krsko_pumps_make = Make gears for the pumps in a workshop
objective-krsko_pumps_read = Enter the control room in Krško
objective-krsko_pumps_bring = Take the gears to Sonja
line-sonja-pumps-offer-1 = The reactor is neither on nor off. I've held it there for a year, like a sneeze. I need six gears.
line-sonja-pumps-offer-2 = And read me the big gauge. I've stopped being able to look at it.
line-sonja-pumps-reminder = Six gears, one reading. Repeat back.
line-sonja-pumps-thanks-1 = Three hundred and ten. I understand three hundred and ten. Say it's not correct.
line-sonja-pumps-thanks-2 = Then one rod is stuck. Someone must go under and wind it in, or we run her properly and someone never leaves.

## The Short Straw

quest-krsko_lots = The Short Straw
quest-krsko_lots-about = The town drew lots for a volunteer, and two people claim the short straw.
objective-krsko_lots_sonja = Ask Sonja about her straw
objective-krsko_lots_stipe = Ask Stipe about his straw
line-rebeka-lots-offer-1 = We drew straws. I held them, and I'd made them all long, because I couldn't bear it.
line-rebeka-lots-offer-2 = Two people came up short. Would you ask them how?
line-rebeka-lots-reminder = Sonja and Stipe. Look for tooth marks.
line-sonja-sonja-straw-1 = It broke. I go under, I wind it in, it's cold for good. Nineteen minutes. Stipe has somebody to ring.
line-stipe-stipe-straw-1 = Croatian straws are shorter. We run it, I take the chair, and there's light to Zagreb. So I never see the sea.
line-stipe-stipe-straw-2 = She'd last two years, after. Who would I argue with?
line-rebeka-lots-thanks-1 = Each to spare the other. And they'd both rather die than have it mentioned.

## Relief

quest-krsko_relief = Relief
quest-krsko_relief-about = The hall must be cleared, and an outsider has the casting vote.
objective-krsko_relief_come = Report to the plant in Krško
objective-krsko_relief_fight = Defeat the three liquidators from the airlock
line-sonja-relief-offer-1 = Slovenia votes to shut down, Croatia to run. The treaty gives the casting vote to a neutral party. You're half dead.
line-sonja-relief-offer-2 = First I'm opening the airlock. The last three who tried are behind it.
line-sonja-relief-reminder = Three, in suits. Don't read the name tapes.
line-sonja-relief-thanks-1 = For completeness: six pickers came for the harvest. Sent under in turn, they'd free the fuel for sale.
line-sonja-relief-thanks-2 = State your decision.
answer-krsko-cold = Shut it down. You go under, Sonja.
answer-krsko-running = Run it. Stipe takes the chair.
answer-krsko-pickers = Send the pickers. The fuel is mine.
line-sonja-cold-1 = I understand: shut it down. That's correct. Hold my glasses; they're the only pair.
line-stipe-running-1 = Good. Put the chair facing south. No, I know there's a wall.
line-sonja-pickers-1 = Then Stipe and I both live, and you're rich. I did mention it. I understand that I mentioned it.

## An Ordinary Apple

quest-krsko_graft = An Ordinary Apple
quest-krsko_graft-about = Rebeka wants her family's variety to grow somewhere that it will not glow.
objective-krsko_graft_plant = Plant two apple trees on the farm
line-rebeka-graft-offer-1 = Five generations of Žarns bred this apple, and now you can read by it. Plant a couple, far away.
line-rebeka-graft-offer-2 = I'd like to be able to give one to a child. Any child. Hypothetically.
line-rebeka-graft-reminder = Two, so they've someone to flower at.
line-rebeka-graft-thanks-1 = And at night you can't see them at all? Not a glimmer? Tell me again.

## The Missing Page

quest-krsko_verse = The Missing Page
quest-krsko_verse-about = The last page of Ožbolt's scripture was carried off by a drone.
objective-krsko_verse_drones = Bring down drones round Krško
line-ozbolt-verse-offer-1 = The Manual ends, “If all the above has failed, turn over.” And a drone has sucked up the last page.
line-ozbolt-verse-reminder = Smite them all. It will be in an intake.
line-ozbolt-verse-thanks-1 = “This page is intentionally left blank.”
line-ozbolt-verse-thanks-2 = Intentionally! Oh, that's a comfort. That's such a comfort.

## Contraband

quest-krsko_run = Three Sardines
quest-krsko_run-about = Saša wants something carried past Stipe, for the sake of the tradition.
objective-krsko_run_fish = Get three sardines from the coast
objective-krsko_run_cross = Talk to Stipe, looking innocent
objective-krsko_run_drop = Get the sardines to Saša
line-sasa-run-offer-1 = Three sardines, from the coast, past Stipe, to me. Don't ask who the client is.
line-sasa-run-reminder = Walk normally. No, that's worse.
line-stipe-searched-1 = Halt. You smell of... no. It's nothing. I get this sometimes, around my birthday. Pass.
line-sasa-run-thanks-1 = Good. Tonight I'll run them over the line, very badly, and he'll confiscate them. I've hidden a lemon on me too.

## A Note from the Doctor

quest-krsko_note = A Note from the Doctor
quest-krsko_note-about = Peter has been absent for a year, and needs a sick note.
objective-krsko_note_doctor = Ask Dr Vrabič in Velenje for a sick note
objective-krsko_note_hand = Hand the note to Sonja
line-peter-note-offer-1 = Absences of over three days need a doctor's note. There's a doctor in Velenje. Could she put something with spots?
line-peter-note-reminder = And you give it to Sonja. I'll be just behind that cask.
line-romana-sick-note-1 = I don't invent spots. “Was frightened.” There. It's the commonest thing I see, and few recover as well.
line-sonja-note-read-1 = “Was frightened.” I understand: was frightened. So was I. Tell him he's on at six.
line-peter-note-thanks-1 = At six? She said that? What time is it now? I'll go and stand by the door.
