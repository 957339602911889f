## Safet Hodžić

character-safet = Safet Hodžić
character-safet-about = kiosk keeper
line-safet-hello = Komšija! Sit, sit. Not there, that's molten. Coffee? I just hold the pot out of the window.
line-safet-stranger = Polako. The lava does four metres a day, and it gets everywhere it wants to.
line-safet-friend = The doctor and I haven't spoken since spring. I send her coffee, she sends me X-rays.
line-safet-close = Grandfather came for one year, to save for a roof in Tuzla. I finished that roof. Nobody ever slept under it. Take this.
line-safet-early = A sister is a sister. Even in their coat. Mine married a man from Celje and I still looked for her.
line-safet-late = She drank her coffee in one go, like someone used to having it taken away. I poured four.
line-safet-ruined = The Marshal's leaning. Every morning he's a little more interested in my kiosk.
line-safet-restored = He's straight again. I tucked my shirt in; I don't know what came over me.
line-safet-loved = Joj, mother. Close the shutter. If anybody wants me, I'm in Tuzla.
line-safet-liked = You shouldn't have. Now I must give you something, and so on until one of us dies.
line-safet-hated = Komšija. Look at the name over the kiosk. Take your time.
line-safet-hand = Finally, someone who understands polako.
line-safet-feared = Drink it quickly, komšija. I never thought I would say that to a man.
line-safet-after-quenched = I'm selling off what's cooled. After that, maybe postcards. I had to light a stove today, like a peasant.
line-safet-after-banked = Business is good. I made two coffees and a cocoa this morning, and drank the cocoa.
line-safet-after-stoked = Best month I ever had. I count it at night, with the wireless on so I can't hear the boy.

## Dr Romana Vrabič

character-romana = Dr Romana Vrabič
character-romana-about = chest doctor
line-romana-hello = Breathe in. Hold it. Good; now try to keep that one until you've left.
line-romana-stranger = I know everyone here by their cough. That's Pavel, behind the slag heap, avoiding me.
line-romana-friend = Safet's the kindest man in town, and he sells the stuff that's killing it, and gives me a discount.
line-romana-close = We had one ventilator and I had a daughter. I went by the guidelines. Have these; I bottle them on the hill.
line-romana-early = Krnić drove through with his windows shut, and sent me a note on our air. It was the best paper I've read on it.
line-romana-late = Your sister took the stairs in three goes, and admired the view at each. There's no window on those stairs.
line-romana-ruined = No headframe, no fans. We're breathing the same air we had in April.
line-romana-restored = The fans are turning. I saw the far side of the square today; it's nothing much.
line-romana-loved = Oh, that's Pohorje in February. I'll ration it. No, I won't.
line-romana-liked = It isn't yellow. How restful.
line-romana-hated = I scrape that out of people.
line-romana-hand = I show the smokers his left lung. He's very good about getting it out.
line-romana-feared = The whole waiting room stops coughing when you pass. I've never managed that, and I don't like it.
line-romana-after-quenched = Someone walked up behind me today and I'd no idea who. Not a sound out of him.
line-romana-after-banked = Rok's on the hill all week and down on Sundays. The rest of us are adults, and may be idiots.
line-romana-after-stoked = I've stopped telling them apart. It's all one cough now.

## Pavel Jelen

character-pavel = Pavel Jelen
character-pavel-about = mine safety engineer
line-pavel-hello = Sign here to say you've been told about the lava. There's lava. Thank you.
line-pavel-stranger = Days since the last accident: four hundred and six. It's all been the same accident.
line-pavel-friend = I have a slight tickle, nothing for Romana. If she asks, I went the other way.
line-pavel-close = They rang up from the face and said it felt warm. I said, within tolerance. These were the driver's spares.
line-pavel-early = That convoy had a girl riding unsecured in the back. I did raise it.
line-pavel-late = Your sister checked my figures in ten seconds. Then she looked at me, and didn't tell anyone.
line-pavel-ruined = Ten tons of bronze over an open shaft. I've put a cone there.
line-pavel-restored = It's passed inspection. I went round three more times; it kept passing.
line-pavel-loved = With a calibration sticker! Excuse me, it's the fumes.
line-pavel-liked = No sharp edges. That's thoughtful.
line-pavel-hated = Here? You've brought that here?
line-pavel-hand = He wears the helmet, the goggles and the harness, and never asks why. It's a year too late, but thank you.
line-pavel-feared = I've put up a sign with you on it. It's the yellow triangle. I didn't need to add anything.
line-pavel-after-quenched = I changed the board this morning. Days since the last accident: one.
line-pavel-after-banked = Half a fire. I said “within tolerance” again, and this time I'd measured.
line-pavel-after-stoked = I showed you which wheel. That's twice now.

## Roza Napotnik

character-roza = Roza Napotnik
character-roza-about = collier and shock worker
line-roza-hello = Srečno! You're standing still. Are you injured?
line-roza-stranger = We beat the quota every day. You try slacking with him looking down the shaft.
line-roza-friend = Some say the dead will all return. I only need the one, and he's got his coat on already.
line-roza-close = I swapped shifts to go to a medal ceremony. My own. My brigade went down without me. This is over quota; have it.
line-roza-early = Your dead work without pay or sleep, for the common good. Comrade, you've done it. You've got there.
line-roza-late = A litre a week they had out of that girl. Even I wouldn't set a norm like that.
line-roza-ruined = When he was leaning he couldn't see down the shaft. Output fell by a fifth.
line-roza-restored = I polished his boots and he looked a shade less disappointed. Pavel says it's the light.
line-roza-loved = With this in me I could dig to Šoštanj!
line-roza-liked = Logged as a voluntary contribution.
line-roza-hated = What are these for? Sitting?
line-roza-hand = He did a hundred and sixty per cent yesterday. I've not been home since.
line-roza-feared = He had an island for people who argued. I leave that out, usually. You've reminded me.

## Primož Ring

character-primoz = Primož Ring
character-primoz-about = lifeguard
line-primoz-hello = Oi! No running by the lake!
line-primoz-stranger = Red flag again today. It's been a very consistent season.
line-primoz-friend = I'm teaching Rok front crawl on a bench. He'll be ready, if there's ever water.
line-primoz-close = It went from twenty-four degrees to a thousand with the beach full. I blew the whistle. I did blow it. Here.
line-primoz-early = The quiet ones are the ones drowning, you know. That girl with the soldiers never made a sound.
line-primoz-late = When you reach her, come from behind and keep her chin up. They always try to save you instead.
line-primoz-ruined = That statue's going in head first, and it's the shallow end.
line-primoz-restored = Best view of the lake's from his shoulder. Roza says I may, with my shoes off.
line-primoz-loved = From the kiosk by the steps! There was always a wasp. Is there a wasp?
line-primoz-liked = Cheers. I'll wait half an hour before going in.
line-primoz-hated = Don't tell me things swim in there. I'd be responsible for them.
line-primoz-hand = I've resuscitated your bloke six times. He's very patient about it.
line-primoz-feared = Somebody always holds another kid under, and says it's a game. I've got my eye on you.

## Oblak

character-oblak = Oblak
character-oblak-about = salamander poacher
line-oblak-hello = Oblak. Just the surname; the rest got burnt off. You're standing on my snare.
line-oblak-stranger = Seven fingers, forty salamanders. I'd call that a profit.
line-oblak-friend = I pay Safet for his silence and he talks all day. About other things, to be fair.
line-oblak-close = Thirty years I tested washing machines. Nobody ever knew I was good at anything. My Franc died not knowing. Have these.
line-oblak-early = The army wanted a live one for their doctor. I sold them a newt and some paprika.
line-oblak-late = A thing in a cage that's stopped pacing is either dying or planning. Your sister wasn't pacing.
line-oblak-ruined = They nest in the Marshal's overcoat. Don't you go mending it.
line-oblak-restored = There go my best coverts. I'll be sending you a bill, with a man attached.
line-oblak-loved = Ooh, that bites. Come to Granny.
line-oblak-liked = Bait or supper. I'll see how the night goes.
line-oblak-hated = Do I look as if I've a cat?
line-oblak-hand = They nest in him now. I just tip him over the sack of a morning.
line-oblak-feared = I'd not set a snare for you. I'd move.

## Small Lungs

quest-velenje_cough = Small Lungs
quest-velenje_cough-about = Rok, the last child in Velenje, is coughing yellow, and Romana wants someone to blame.
objective-velenje_cough_make = Make medicine for Rok in a laboratory
objective-velenje_cough_safet = Ask Safet why the boy has not been sent away
objective-velenje_cough_bring = Take the medicine to Romana
line-romana-cough-offer-1 = There's one child left here. Rok is six, and has the chest of a retired miner.
line-romana-cough-offer-2 = Make me something for it. And ask his grandfather why the fire's still burning. I'd only shout.
line-romana-cough-reminder = Two doses, and Safet. He'll offer coffee. Be strong.
line-safet-his-boy-1 = You think I don't hear him? One wall between us. But nothing grows here. Every crumb he eats, the fire bought.
line-safet-his-boy-2 = Anyway it can't be put out. Pavel says so, and he has a folder.
line-romana-cough-thanks-1 = This buys him a winter. “Pavel says.” Pavel coughs when he lies, and I'd put it down to the air.

## Appendix F

quest-velenje_valve = Appendix F
quest-velenje_valve-about = Pavel admits that there is a way to flood the seam, if it can still be reached.
objective-velenje_valve_clear = Kill ember salamanders round Velenje
objective-velenje_valve_gallery = Enter Velenje's lowest gallery and find the valve
line-pavel-valve-offer-1 = I said it couldn't be put out. That was the summary. There's an Appendix F.
line-pavel-valve-offer-2 = A valve in the lowest gallery lets in the Paka. If it's melted, I never lied. Would you check? Mind the salamanders.
line-pavel-valve-reminder = A red wheel. I'm rather hoping for a puddle.
line-pavel-valve-thanks-1 = Intact. I see. It's just that since the fire they all have a living, and they say good morning to me.
line-pavel-valve-thanks-2 = If it stops being an industry, it goes back to being something I did.

## The Red Wheel

quest-velenje_wheel = The Red Wheel
quest-velenje_wheel-about = The valve needs new pipe, and then somebody has to decide which way to turn it.
objective-velenje_wheel_safet = Tell Safet about the valve
objective-velenje_wheel_pipe = Bring Pavel pipes for the valve
line-pavel-wheel-offer-1 = Four lengths of pipe and it'll work. And someone must tell Safet. I'd go, but I've drafted a resignation.
line-pavel-wheel-reminder = Four pipes. How did he take it? No, don't.
line-safet-told-safet-1 = So it can. Eh. It was a good thing, not having a choice. I slept.
line-safet-told-safet-2 = Sixty people eat off that fire, and one of them's Rok. You turn it, komšija. I have to live here.
line-pavel-wheel-thanks-1 = Left floods it. Halfway damps it. Right opens the air doors and triples the yield, but I only mention it for safety.
answer-velenje-quenched = Left. Put it out.
answer-velenje-banked = Halfway. Send the boy up the hill.
answer-velenje-stoked = Right. I'll take the difference.
line-pavel-quenched-1 = There. The lakes will take years to cool, but nothing's feeding them. Listen. That's sixty people out of work.
line-pavel-banked-1 = Everyone keeps their job and loses about ten years. I'll put up a notice, so that it's voluntary.
line-pavel-stoked-1 = It's a lovely colour. They'll be rich by spring, those who... It's within tolerance.

## Forty Years of Coffee

quest-velenje_coffee = Forty Years of Coffee
quest-velenje_coffee-about = Safet has a message for the man he argued with every Sunday.
objective-velenje_coffee_rudi = Tell Rudi in Trbovlje that lignite is real coal
line-safet-coffee-offer-1 = Forty years, every Sunday, I rang Drnovšek in Trbovlje to quarrel. Then the phones went, and it was my turn.
line-safet-coffee-offer-2 = Tell him lignite is real coal. If he's dead, say it to the grave, but nicely.
line-safet-coffee-reminder = Real coal. Those words.
line-rudi-rudi-replies-1 = He's alive? Safet's alive? Give me a moment. It's the dust.
line-rudi-rudi-replies-2 = Tell him it's wet firewood.
line-safet-coffee-thanks-1 = Wet firewood! That donkey! That blessed old donkey. Eat, komšija. Are you free next Sunday?

## Socialist Competition

quest-velenje_norm = Socialist Competition
quest-velenje_norm-about = Roza has nobody left to beat.
objective-velenje_norm_mine = Break rocks, for Roza to beat
line-roza-norm-offer-1 = I've been first for a year, and last. Go and break some rock, and try, damn you.
line-roza-norm-reminder = I've done nine while you stood there.
line-roza-norm-thanks-1 = Forty? I did thirty-nine. Second! I'm second!
line-roza-norm-thanks-2 = Put your name above mine on the board. Bigger. It looks like a brigade.

## The Shallow End

quest-velenje_pool = The Shallow End
quest-velenje_pool-about = Primož wants his pupil to know what being wet is like.
objective-velenje_pool_ice = Bring Primož enough ice to melt a pool
line-primoz-pool-offer-1 = Rok's ready for his badge, bar the water. I've got a washing-machine drum. Bring ice; it'll be a pool by the gate.
line-primoz-pool-reminder = Twenty blocks, and run. You can run, I'm allowing it.
line-primoz-pool-thanks-1 = He slipped! Went right under! And I got him out. I just reached in and got him out.
line-primoz-pool-thanks-2 = It was thirty centimetres. I'm going to sit down for a bit.

## Old Scores

quest-velenje_sting = Old Scores
quest-velenje_sting-about = Something has been robbing Oblak's snares.
objective-velenje_sting_wait = Lie up by the snares in Velenje at night
objective-velenje_sting_fight = Defeat the snare robbers
line-oblak-sting-offer-1 = Something's opening my snares. Something with thumbs, that leaves a candle.
line-oblak-sting-reminder = After dark. Sit on something you don't mind losing.
line-oblak-sting-thanks-1 = They think salamanders are the souls of our miners? Rubbish.
line-oblak-sting-thanks-2 = There is one that sits by my door and sulks, mind. I've never had the heart. It has Franc's neck.
