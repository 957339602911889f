enemy-mutant_hound = Mutant Hound
enemy-mutant_hound-about =
    A Karst shepherd with a head to spare and no flock left. They circle in pairs: watch the one behind you.
enemy-mutant_brute = Mutant Brute
enemy-mutant_brute-about =
    He went to the clinic with a sore elbow. Wounds make him faster, so save your breath for the finish.
enemy-mutant_rat = Mutant Rat
enemy-mutant_rat-about = Lost its fur, gained two tails. The bite is poisonous, so sweep the pack before it closes in.
enemy-mutant_toad = Mutant Toad
enemy-mutant_toad-about = Someone kissed it once, and it only grew more eyes. When it jumps, roll off the mark.
enemy-mutant_stag = Mutant Stag
enemy-mutant_stag-about =
    The hunting club would have given it a medal. Dodge the charge, and keep off the poison in its tracks.
enemy-acid_goose = Acid Goose
enemy-acid_goose-about =
    Fattened for St Martin's Day, and it knows. It spits from afar: run it down, and mind the pools that linger.
enemy-werewolf = Werewolf
enemy-werewolf-about =
    Someone still mends his shirt every morning. He hunts only at night, and heals unless you strike with silver.
enemy-bear = Trap-Paw Bear
enemy-bear-about =
    He has worn that trap for three winters and blames everyone. When he rears, get clear: the stamp hits all round.
enemy-boar = Razorback
enemy-boar-about = Every arrow in its hide is a hunter who stood his ground. When it paws the earth, step aside.
enemy-cave_spider = Cave Spider
enemy-cave_spider-about =
    It grew fat on guided tours. It lies hidden until you are close; sidestep the web, or you will be slow to leave.
enemy-vampire_bat = Vampire Bat
enemy-vampire_bat-about =
    It hears your pulse from across the valley. Each bite heals it with your blood, so strike as it dives.
