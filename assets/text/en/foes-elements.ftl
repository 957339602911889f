enemy-green_slime = Green Slime
enemy-green_slime-about =
    It ate a farmer, and is still working on the boot. Splits in three when it dies, so leave yourself room.
enemy-slimelet = Slimelet
enemy-slimelet-about = One eye, one tooth and a great many siblings. A wide swing mops up several.
enemy-tar_slime = Tar Slime
enemy-tar_slime-about = The roadworks were never finished, and now they walk. Keep off its trail: it slows you.
enemy-shark = Shark
enemy-shark-about =
    It kept the net of the last man who caught it. It circles, then rushes: step aside when the jaws open.
enemy-jellyfish = Jellyfish
enemy-jellyfish-about =
    The last steady power supply on the coast. It shocks all around it, so back off when the bulb swells.
enemy-giant_crab = Giant Crab
enemy-giant_crab-about =
    The boat is still registered in Koper. The great claw guards its front, so go round by the stern.
enemy-river_man = River Man
enemy-river_man-about =
    He danced Urška into the Ljubljanica and wants a new partner. He hides by water: walk wide of the bank.
enemy-sand_worm = Sand Worm
enemy-sand_worm-about = Dunes do not follow people. Get off the mound as it swells, and strike while the worm is up.
enemy-scorpion = Scorpion
enemy-scorpion-about =
    Raised on scrap iron, and it shows. Hit hard to get through the armour, and dodge the poisoned sting.
enemy-frost_wraith = Frost Wraith
enemy-frost_wraith-about =
    Someone who sat down in the snow, only for a minute. Its ice chills you, but those rags burn well.
enemy-ember_salamander = Ember Salamander
enemy-ember_salamander-about =
    Grandmothers said it was born in the fire, and nobody listened. It leaves flames behind. Use ice.
enemy-atlantean_sentinel = Atlantean Sentinel
enemy-atlantean_sentinel-about =
    Eleven thousand years on watch, and no relief. Geysers burst in a row where it points: leave the line.
