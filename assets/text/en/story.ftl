# Spoken lines: `line-SPEAKER-NAME`. A sound of the same name is the line's voice.

## The opening
line-narrator-lab = Slovenia, 2084. Under the mountains, Nova Lab was one week from a cure.
line-narrator-twins = Its two best minds were sixteen years old, and shared a birthday.
line-ana-last-test = One more test, Kai. Then we go home, and you do the dishes.
line-narrator-troll = Then the wall came down. The Troll King had not come by chance.
line-ana-hold-on = Kai! Don't let go!
line-narrator-gone = The Alfa strain got into his blood. When he woke, the dead bowed to him. And Ana was gone.
line-kai-my-name = My name is Kai Marković. One year ago, the world ended.
line-kai-everything = One year ago, I lost everything. My parents. My sister Ana. Everything.
line-kai-thread = But twins know. She is alive. I feel it, like a thread behind my ribs.

## The first morning
line-kai-morning = Morning. The wheat is ripe, and the help is dead. Time to work.
line-kai-stray = Another one, over by the old linden. He still has his hat on. A farmer, then.
line-kai-tamed = Easy. You had a field once. Now you have one again.
line-kai-barking = Was that a dog? The dead don't bark.

## Susi
line-kai-snare = A wire snare. Hold still, girl. The collar says Susi.
line-kai-susi-bread = Half for you. I have eaten in worse company.
line-kai-susi-free = There. Off you go. No? All right, but you walk.
line-kai-smoke = There is smoke over Pepelngrad. Somebody there is still alive.

## The Trader
line-trader-hello = Hello, traveler! A customer with a pulse. I may cry.
line-trader-you = You're the boy the dead work for. Relax. I only care that they grow wheat.
line-trader-ana = Pink hair? No. I'd have sold her a hat. Ask the man in the cloak, when he turns up.
line-trader-town = Four thousand lived here. Now it's three of us, and we don't get on.
line-trader-deal = Looking for seeds? Buy ten, and I'll make it worth the walk.
line-trader-paid = First trade in a month! Here's fifty. Call it an investment. Now go and see Ivan.

## Ivan
line-ivan-hello = A wooden sword. Did you lose a bet?
line-ivan-pride = It has kept you alive, so I'll say no more. For today.
line-ivan-price = With what? Wheat? Well. I have been paid in worse.
line-ivan-task = My forge is cold. Take this axe and this pick. Bring me six wood and four stone.
line-ivan-waiting = Six wood, four stone. They won't walk here. Though with you, who knows.
line-ivan-thanks = Dry wood, honest stone. Keep the tools. And look in on Neža. She hasn't slept.
line-ivan-again = Iron, if you have coin. Silence, if you don't.

## The Healer
line-healer-hello = Let me see your eyes. Violet. So it's true. Does it hurt?
line-healer-brave = They all say that. Come back when you want to tell the truth.
line-healer-honest = I have nothing for that, child. But I'm glad you said it aloud.
line-healer-task = A stranger came in last night, half starved. Take this wheat and bake him a loaf on the fire.
line-healer-waiting = Three wheat make a loaf. The fire is in the square.
line-healer-thanks = Still warm. Take these for your trouble. He's by the church, and he asked for you by name.

## The Traveler
line-traveler-hello = Kai Marković. You have your sister's way of frowning.
line-traveler-where = Further than you can walk today. Closer than you fear.
line-traveler-who = A man who carries things. It is safer than having a name.
line-traveler-followed = I have something of hers. But I was followed, and the sun is going. Are you ready?
line-traveler-later = Then eat, and see the healer. I will wait. They won't.
line-traveler-fight = These are too far gone to hear you. Use the sword.
line-kai-wolves = Wolves. Watch them crouch, then get out of the way.
line-traveler-locket = You'll do. She pushed this through the bars of a truck. She said you would know it.
line-traveler-again = Forty-nine more. She dropped them like crumbs. Clever girl.

## Mother's Locket
line-ana-locket = Kai, remember that day?
line-ana-come-home = Whoever has the locket has to come home.
line-kai-ljubljana = The Dragon Bridge. Ljubljana. She's telling me where they took her.
line-kai-bond = The thread is pulling. South, over the river. Hold on, Ana.
line-kai-bridge = The bridge is gone. I'll need timber, coin and many more hands. So: the farm.
