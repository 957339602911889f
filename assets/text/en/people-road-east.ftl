## Terezija Grabnar
character-terezija = Terezija Grabnar
character-terezija-about = mother of bandits
line-terezija-hello = Your money or your life, and stand up straight when you're being robbed. Is that all? Put it away, you'll need it.
line-terezija-stranger = Six sons, six gangs, and not one of them can find a clean vest without me.
line-terezija-friend = That Tibor's been seen mending a fence. I knew his mother. It's a mercy she was eaten.
line-terezija-close = The seventh went straight. Ambulances. I hadn't spoken to him in four years. Take these, I'd put them by for him.
line-terezija-early = It wasn't any of mine took your sister. I lined them up and looked at them.
line-terezija-late = I held up that convoy, and she picked my pocket while I was at it. I'd have her for any of my six.
line-terezija-ruined = In my day you had to fell a tree to block a road. They've had it all handed to them.
line-terezija-restored = Very nice. I've told the boys it's for looking at, until Easter.
line-terezija-loved = Walnut, and no skimping. Who did you take this off? You never made it!
line-terezija-liked = Handed over without being asked. Somebody frightened you properly as a child.
line-terezija-hated = I caught Polde with one of those. He's fifty-two, and he ate it.
line-terezija-hand = I've sat him at table with my six. Guess who I hold up as an example.
line-terezija-feared = I raised six villains, and each of them knows when to stop. Who raised you?
line-terezija-after-crate = Polde is rolling bandages on Sundays until I say. He's to wear the little hat.

## Tibor Lainšček
character-tibor = Tibor Lainšček
character-tibor-about = protection racketeer
line-tibor-hello = Nice little country you've got here. Be a shame if anything... well. If anything else.
line-tibor-stranger = Twenty years I took money for protection. Then something turned up, and they all looked at me.
line-tibor-friend = I went round to break a man's window and it was out already. He'd a baby in there. So now I do glazing.
line-tibor-close = The barber rang nine times that night. He was a week behind, so I let it ring. Here. I never used to need these.
line-tibor-early = Who's your sister with? The army? That's a big firm. They don't even pretend it's a favour.
line-tibor-late = So he leaves you alone as long as she pays. I know that contract, friend. The rate only goes one way.
line-tibor-ruined = I stand by a road like this and say 'accidents happen', and people just nod.
line-tibor-restored = Lovely job. Very flammable. Oh, hell, I'll have to sit up with it.
line-tibor-loved = All the layers! That's you covered for life: fire, flood and me.
line-tibor-liked = Same time next week? No, it's a present. I know what a present is. I've read about them.
line-tibor-hated = Don't hand me breakables. My elbow goes by itself.
line-tibor-hand = He stands behind me and cracks his knuckles. Then we both look for them.
line-tibor-feared = My clients have been asking if you're covered. I've had to put you under acts of God.
line-tibor-after-cover = Pepca's recommended me to her sister-in-law. I've never been so frightened.

## Tatjana Logar
character-tatjana = Tatjana Logar
character-tatjana-about = dialectologist
line-tatjana-hello = Say 'milk'. Again? Ljubljana, north of the railway, and a year or so with your mouth shut. How do you do.
line-tatjana-stranger = We had forty-eight dialects. I know the last speakers of nine, and two of those aren't speaking to me.
line-tatjana-friend = The dead keep their vowels, you know. A Styrian goes up at the end even while he's eating you.
line-tatjana-close = Six hundred hours of strangers' grandmothers, and I taped over my own. We were short of tape. These are for your voice.
line-tatjana-early = You still say 'we two', did you know? Even about breakfast. I shouldn't correct it.
line-tatjana-late = I have nine seconds of her, asking for water. She drops her L just where you do. I could play it. No. Well.
line-tatjana-ruined = Bad roads are how we got the dialects. Give these three centuries and I shall be delighted.
line-tatjana-restored = They've three different words for your scaffolding already. One is printable.
line-tatjana-loved = The devil sharpening a woman's tongue! I had this on my office door.
line-tatjana-liked = And what did your mother call one of these? Slowly, into the tin.
line-tatjana-hated = One of those sat through the last speaker of Upper Kolpa. I have him, and none of her.
line-tatjana-hand = Lower Carniola, the Krka side. I've sat him facing home, and he's far more forthcoming.
line-tatjana-feared = You have dropped the conditional. It's all imperatives now.
line-tatjana-after-dual = I answer them now, when I pass. 'In a minute.' It's shocking method.

## Ubald Močnik
character-ubald = Ubald Močnik
character-ubald-about = carrier of the correct time
line-ubald-hello = At the third cough it will be the hour precisely. Hem. Hem. Hem. Močnik, Institute of Metrology.
line-ubald-stranger = When the atomic clock stopped I set my watch by it and walked out. This is the nation's time. Don't jog it.
line-ubald-friend = Dr Vesna asks what I feel would happen if I didn't wind it. She has had thirteen hours of me, and four seconds.
line-ubald-close = I told Marta five minutes. I have had every one since through my hands, and cannot find those. Take these. Be early.
line-ubald-early = Nine minutes older? That is five hundred and forty seconds. I should defer to her.
line-ubald-late = She asked me the date, and wrote it on her wrist. There were a good many crossed out above it.
line-ubald-ruined = I carry it over the potholes in both hands. Last week the whole country lost a second near Zidani Most.
line-ubald-restored = People here have begun to be late for things. I cannot tell you how it cheers me.
line-ubald-loved = This will see the nation through to 2140. I have allowed for leap years.
line-ubald-liked = Most timely. I do not use the word loosely.
line-ubald-hated = I had one in May. It is still not known what became of the ninth.
line-ubald-hand = He sways once in two seconds, in any weather. I have known worse pendulums in Geneva.
line-ubald-feared = It is later than you think. I say so professionally.
line-ubald-after-time = I slept until the bird went. Seven hours, and they all passed without supervision.

## Urh Savnik
character-urh = Urh Savnik
character-urh-about = penitent angler
line-urh-hello = It was me. All this. I like to tell people straight off, so they can get on with their day.
line-urh-stranger = The world lies on the back of the fish Faronika. That evening I had a bite, a big one. And I struck.
line-urh-friend = There's no hook on it now. I lower a little bread, and we sit there, not mentioning it.
line-urh-close = I'd promised to be home by six. One more cast, I thought. They'd laid my place. These were in a mussel; I've no right.
line-urh-early = Your sister too? I'm sorry. I'll put her on the list, after Maribor.
line-urh-late = I apologised to her. She said there was a queue for that, and the man at the front wasn't in it.
line-urh-ruined = See how the tarmac ripples? That's the tail did that.
line-urh-restored = You go about putting it all back, and never a word of reproach. It's unbearable.
line-urh-loved = She likes the crust. I say likes. It goes down and nothing else has ended.
line-urh-liked = For me? After what I did to your country?
line-urh-hated = That's somebody's niece! Do you want her to turn right over?
line-urh-hand = I've explained to him whose fault he is. He patted me, or it fell on me.
line-urh-feared = I did mine by accident.
line-urh-after-hook = That was a very common pattern of hook. I've been thinking it over. Anybody might have lost one.

## Dr Vesna Kanoni
character-vesna = Dr Vesna Kanoni
character-vesna-about = psychiatrist
line-vesna-hello = You hear your sister in your head, and the dead obey you. Mm. And it's true. How disappointing.
line-vesna-stranger = My paranoiacs all survived. They send me cards.
line-vesna-friend = Urh thinks that he ended the world. I could cure him in a month, and then it would have happened for no reason.
line-vesna-close = A patient rang to say his wife had got up off the slab. I raised his dose. He lived next to my son. Time's up. Here.
line-vesna-early = And when you find her, what will you do with your mornings? Mm. We'll come back to that.
line-vesna-late = I had Krnić on the couch once, for the army. Perfectly sane. I cancelled my afternoon and lay on it myself.
line-vesna-ruined = People tell me that they feel they're going nowhere and it's all uphill. I've walked it. They are.
line-vesna-restored = So you lose a sister and rebuild a town. No, do go on. I'm only writing.
line-vesna-loved = An infantile substitute for the breast. Give it here.
line-vesna-liked = What do you suppose you meant by that? I'll have it while you think.
line-vesna-hated = People have to want to change.
line-vesna-hand = He sits behind the patient and goes 'mm'. I was gone two days before anyone noticed.
line-vesna-feared = You have started turning up in other people's dreams. I'd call it symbolic, but you're just standing there.
line-vesna-after-fear = I see Safet on Thursdays. Last week we had the door ajar. I've had a stiff neck since, which is coincidence.

## Quest: Give It Back
quest-road_east_crate = Give It Back
quest-road_east_crate-about = Terezija's son has robbed the Medics. Whoever returns the crate will be in their good books.
line-terezija-crate-offer-1 = My Polde has robbed an ambulance. There's one thing we don't touch in this family, and he knows why.
line-terezija-crate-offer-2 = It's three floors down the Kočevje bunker. Take it to the nurse in Celje, and let the Medics think it was your idea.
line-terezija-crate-reminder = He'd fetch it himself, but he can't sit, stand or carry at present.
objective-road_east_crate_stash = Find Polde's hoard on level 3 of the bunkers
objective-road_east_crate_nurse = Return the crate to Sabina in Celje
line-sabina-crate-nurse-1 = Morphine, sutures, all there. I'll have it minuted in every surgery that you brought it.
line-sabina-crate-nurse-2 = That's Grabnar's writing on the lid. Our best driver. Wore a vest in August; he said his mother would know.
line-terezija-crate-thanks-1 = Did she say anything? I don't want to hear it. In August?
line-terezija-crate-thanks-2 = The wool one, that would be. Here's your money. Go on, I've something in my patch.

## Quest: Fully Covered
quest-road_east_cover = Fully Covered
quest-road_east_cover-about = One of Tibor's victims has made a claim, and he has only one good arm.
line-tibor-cover-offer-1 = Pepca at Ptuj has paid me a head of garlic a week since the spring of '66. Now she's got scorpions.
line-tibor-cover-offer-2 = I did my shoulder on a worm in Sobota. Go and lean on them. Say Tibor's disappointed.
line-tibor-cover-reminder = If it gets about that I only take the money, I'm finished.
objective-road_east_cover_town = Go to Ptuj on Tibor's behalf
objective-road_east_cover_lean = Kill the scorpions in Ptuj
objective-road_east_cover_client = Tell Pepca in Ptuj that she is protected
line-pepca-cover-client-1 = Protection? Is that what he thinks it is? He came in at sixteen with a stick, and such a chest on him.
line-pepca-cover-client-2 = It was the only way to get garlic into the boy. Don't tell him. He's not had a cold since.
line-tibor-cover-thanks-1 = Was she trembling? She always has to turn away and put her apron over her mouth.
line-tibor-cover-thanks-2 = Twenty years of terror, poor woman. Take some of this. She makes me eat it in front of her.

## Quest: What the Dead Say
quest-road_east_dual = What the Dead Say
quest-road_east_dual-about = Tatjana thinks that the groan is a word. The Cultists would forgive much of whoever brought it to them.
line-tatjana-dual-offer-1 = I think the groan is a word, slowed down. I need a clean sample: Žale, at night, from somebody they won't interrupt.
line-tatjana-dual-offer-2 = Then play it fast to Lojzka in Ribnica. The Cultists have prayed a year for a word. They'd forgive you anything.
line-tatjana-dual-reminder = Red button. And don't prompt them.
objective-road_east_dual_tape = Go to Žale by night to record the dead
objective-road_east_dual_sieve = Play the tape to Lojzka in Ribnica
line-lojzka-dual-sieve-1 = Again. That is no prophecy. That is 'let's go'. Tone said it at every wedding, from nine o'clock, holding my coat.
line-lojzka-dual-sieve-2 = I shall tell the brethren who brought it. Leave the machine a minute.
line-tatjana-dual-thanks-1 = Which 'let's go'? We have one for a crowd and one for just two. Play it. Oh. It's the one for two.
line-tatjana-dual-thanks-2 = All those thousands, and each of them is talking to one person.

## Quest: A Second Opinion
quest-road_east_time = The Nation's Time
quest-road_east_time-about = Ubald once let the nation's watch run down, and guessed. He would like to know by how much.
line-ubald-time-offer-1 = In February I had a fever, and it stopped. I looked at the sky and guessed. I have been distributing a guess.
line-ubald-time-offer-2 = Ferenc at Murska Sobota has railway time. Ask him, casually. Then build me a reserve, that wakes me to wind it.
line-ubald-time-reminder = A cuckoo clock, please. It must be one that shouts.
objective-road_east_time_rail = Ask Ferenc in Murska Sobota for the time
line-ferenc-time-rail-1 = Mine stopped in February, so I set it by Mr Močnik. Then the sun was forty minutes late, and I have reported it.
objective-road_east_time_make = Make a cuckoo clock at the workshop
objective-road_east_time_bring = Bring Ubald the cuckoo clock
line-ubald-time-thanks-1 = Forty minutes fast. Everybody, since February. The whole country has been getting home before dark.
line-ubald-time-thanks-2 = Give me the bird. I shall set it by mine.

## Quest: The One That Got Away
quest-road_east_hook = The One That Got Away
quest-road_east_hook-about = Urh wants to send an apology to the fish that carries the world, by a relative who looks important.
line-urh-hook-offer-1 = She's still got my hook in her. Red shank, bit of green wool. I want to send word that I'll take it out.
line-urh-hook-offer-2 = Below the works at Krško, where I did it, there's carp with three eyes. Those'll be her clergy. Fetch me one, gently.
line-urh-hook-reminder = If it feels like the whole world on the line, let go.
objective-road_east_hook_bank = Go to Krško, where Urh ended the world
objective-road_east_hook_cast = Catch fish, and strike gently
objective-road_east_hook_carp = Bring Urh a three-eyed carp from Krško or Trbovlje
line-urh-hook-thanks-1 = Your Reverence. If you'd tell her... What's that in your lip? Red shank. Green wool.
line-urh-hook-thanks-2 = It was a carp. Four kilos, at most. Then it wasn't me. Then I was only late home.

## Quest: Nothing to Be Afraid Of
quest-road_east_fear = Nothing to Be Afraid Of
quest-road_east_fear-about = Every fear in the country has become reasonable. Vesna would like one that she can treat.
line-vesna-fear-offer-1 = The dark, crowds, being eaten by one's mother. All perfectly sound now. I haven't met a phobia in a year.
line-vesna-fear-offer-2 = I have hopes of three people. Ask them what they're afraid of, and bring me something silly.
line-vesna-fear-reminder = Ask, and then say nothing. You have a gift for it.
objective-road_east_fear_toll = Ask Pišta in Murska Sobota what he fears
line-pista-fear-toll-1 = Me? Nothing. Geese. I know it's daft, only one spat at my cousin and we buried him in a bucket.
objective-road_east_fear_plant = Ask Sonja in Krško what she fears
line-sonja-fear-plant-1 = That the river is listening. I understand that sounds promising. We lowered a microphone, and something said 'hush'.
objective-road_east_fear_kiosk = Ask Safet in Velenje what he fears
line-safet-fear-kiosk-1 = Lava, no. The dead, poor things, no. But two windows open at once, komšija... A draught took my uncle. At ninety-six.
line-vesna-fear-thanks-1 = Draughts! In Velenje, after all that! Oh, the dear man. There's nothing in it whatever.
line-vesna-fear-thanks-2 = I could have him well in six weeks. I shall make it last for years.
