## The gnom of Idrija
character-perk = Perk the Gnom
quest-miners_due = The Miner's Due
quest-miners_due-about = Idrija's miners left Perk a crust every shift. He has gone a year unpaid, and kept count.
objective-perk_dig = Mine 5 iron ore
objective-perk_fetch = Get 3 loaves of bread
objective-perk_return = Bring both to Perk in Idrija
line-perk-hello = Good luck, as we say below. Down here, boy. And no whistling.
line-perk-tale = Five hundred years I knocked before the roof fell. The miners paid me in bread.
line-perk-task = Rule one, dig me five lumps of iron ore. Rule two, three loaves of bread. Then we talk.
line-perk-waiting = Five lumps of iron, three loaves. Rule three, no excuses.
line-perk-thanks = Blisters and a good crust. You'd have made a miner.
line-perk-kin = I stay with the pit. Four cousins will dig for you, and bring up ore. Don't pat them.
line-perk-again = Rule four. If you hear knocking, run.

## The vilinec of Ribnica
character-urban = Urban the Vilinec
quest-piecework = Piecework
quest-piecework-about = Urban has nephews to place, but only in a workshop that is properly run.
objective-urban_tool = Upgrade a tool
objective-urban_order = Give a station a standing order
objective-urban_return = Return to Urban in Ribnica
line-urban-hello = Spoons, sieves, boots! Quick, quick, which? No? Then why are you standing still?
line-urban-tale = You thought people made all those spoons? People slept. We worked. Now nobody wakes up.
line-urban-task = Upgrade a tool, give a station a standing order. Show me a proper shop. Go, go!
line-urban-waiting = One better tool, one standing order. I made nine spoons while you blinked.
line-urban-thanks = Good, good, slow, but good! I can't leave the stall, so take three nephews.
line-urban-kin = Three times as quick at any bench. And they hum, so your mana comes back faster.
line-urban-again = Busy, busy. Never give them new clothes. They get ideas.

## The vila of the Sacred Grove
character-zora = Zora the Vila
quest-small_lights = Small Lights
quest-small_lights-about = Zora wants the snares opened and her grove lit. Glow-worms crawl in forests and mines by night.
objective-zora_snares = Free 3 kinds of animal from snares
objective-zora_fetch = Catch 3 glow-worms
objective-zora_return = Bring them to Zora in the Sacred Grove
line-zora-hello = Who walks my ring with the dead in tow? Look at my face, and not below.
line-zora-tale = The sky turned green, my lamps all died. Now wire bites where the hares would hide.
line-zora-task = Three kinds of beast from the snare set free. Three living glow-worms bring to me.
line-zora-waiting = Three from the wire, and three that glow. The night is long, but you are slow.
line-zora-thanks = A light, a light, on root and stone! I had forgotten how they shone.
line-zora-kin = I keep the grove. Two sisters go. Whatever they water, at once will grow.
line-zora-again = Come when you like, and leave by day. Those who dance here tend to stay.

## The yeti of Kranjska Gora
character-kosmac = Kosmač the Yeti
quest-gentle_hands = Gentle Hands
quest-gentle_hands-about = Kosmač will trust his little brother only to a farm that feeds its animals.
objective-kosmac_herd = Buy 6 animals for the farm
objective-kosmac_fetch = Cook 5 bowls of žganci
objective-kosmac_return = Bring them to Kosmač in Kranjska Gora
line-kosmac-hello = Small one does not scream? Good. Screaming brings the snow down.
line-kosmac-tale = Not mutant. Always looked like this. Now everyone is ugly, so yeti can come to town.
line-kosmac-task = Keep six animals. Show kind hands. Then bring hot buckwheat mush. Five bowls.
line-kosmac-waiting = Six animals. Five bowls. Belly is making the thunder.
line-kosmac-thanks = Warm. Old woman left this on the step, every winter. Same taste.
line-kosmac-kin = Big brother stays with her house. Little brother goes. Cuts wood, finds berries.
line-kosmac-again = Little brother eats well? Brush him. He says no, but he likes.

## The golem of Celje
character-herman = Herman the Golem
quest-load_bearing = Load-Bearing
quest-load_bearing-about = The Counts of Celje told Herman to keep the walls up. Nobody has told him to stop.
objective-herman_ruins = Restore 6 ruins
objective-herman_fetch = Fire 80 bricks and 40 roof tiles
objective-herman_return = Bring them to Herman in Celje
line-herman-hello = Halt. Inspection. Two legs, no foundation. You will not last a century.
line-herman-tale = Order of the Count: keep the walls up. Status of the Count: dead. Status of the walls: poor.
line-herman-task = Required: six ruins restored. Also eighty bricks, and forty roof tiles. Reason: personal.
line-herman-waiting = Outstanding: six ruins, eighty bricks, forty tiles. I can wait. It is most of what I do.
line-herman-thanks = Materials accepted. Stand back. There. I have built a son.
line-herman-kin = My post is here. His is with you. He builds, he guards. Keep him out of the frost.
line-herman-again = Query: is he level? Is he dry? Good. That is only smoke in my eye.

## The zmaj of Ljubljana
character-ljubo = Ljubo the Zmaj
quest-a_proper_hoard = A Proper Hoard
quest-a_proper_hoard-about = The heir to the Dragon Bridge hatched last spring. His whole treasure is one padlock.
objective-ljubo_fame = Meet 10 town contracts
objective-ljubo_magic = Work 3 enchantments
objective-ljubo_return = Bring 25 gold bars to Ljubo in Ljubljana
line-ljubo-hello = Kneel! We are the Terror of the Marsh. That is not an eggshell. It is a crown.
line-ljubo-tale = Our ancestors are on the bridge. Our treasure is one padlock. It is embarrassing.
line-ljubo-task = Meet ten town contracts. Work three enchantments. And bring us twenty five bars of gold.
line-ljubo-waiting = Ten contracts, three enchantments, twenty five gold bars. We are sleeping on cobbles!
line-ljubo-thanks = Gold! Gold, gold, gold! That is to say, it will do. We must now stay and lie on it.
line-ljubo-kin = Our brother shall burn your foes and sniff out treasure. And Mother says you may ride her.
line-ljubo-again = You may approach. You may scratch behind the royal horn. Lower.

## The dogs
character-burja = Burja
line-kai-burja = A Karst shepherd. The flock is long gone, and she is still counting it.
line-kai-burja-hint = She won't leave her post for nothing. A biscuit from a bakery might do it.
line-kai-burja-joins = One biscuit, and I'm a sheep. All right, girl. Guard me.
character-tartini = Tartini
line-kai-tartini = An Istrian hound, singing to the sea. He waits for a boat that isn't coming.
line-kai-tartini-hint = That nose has been through all my pockets. It wants a biscuit from a bakery.
line-kai-tartini-joins = Gone in one bite. Come on, maestro. Find me something lucky.
character-sodcek = Sodček
line-kai-sodcek = A Saint Bernard, with the keg still full. Nobody was left to rescue.
line-kai-sodcek-hint = I can't lift him. A biscuit from a bakery could.
line-kai-sodcek-joins = Up you get. Yes, you found me. I'm saved. Good boy.
character-hrenovka = Hrenovka
line-kai-hrenovka = A dachshund in a cowbell. She drove off the winter, and she'll take me next.
line-kai-hrenovka-hint = She has terms. I think they are a biscuit from a bakery.
line-kai-hrenovka-joins = We have a deal. I'm not sure which of us is in charge.

## Animal Rescue
quest-animal_rescue = Animal Rescue
quest-animal_rescue-about = Fox, deer, rabbit, hedgehog, bear, wolf and boar lie in poachers' snares in the valley, forests and grasslands; owl and bat by night. Eight kinds will do.
objective-first_rescue = Free an animal from a snare
objective-eight_rescues = Free 8 kinds of animal
objective-build_sanctuary = Build a sanctuary
