enemy-raider = Raider
enemy-raider-about =
    Once flew two hundred metres at Planica. Now he circles you with a billhook: keep facing him, and dodge the leap.
enemy-raider_bomber = Raider Bomber
enemy-raider_bomber-about =
    His plum brandy was never fit to drink, and he has found it a use. The fire lingers, so fight somewhere else.
enemy-raider_sniper = Raider Sniper
enemy-raider_sniper-about =
    The last of his hunting club, and he still keeps the tally. When he kneels, step out of the line.
enemy-raider_thief = Magpie
enemy-raider_thief-about =
    The shops are long shut, but she is still saving up. Snatches your coins and runs; bring her down and they spill.
enemy-cultist = Red Moon Cultist
enemy-cultist-about =
    Somebody's neighbour, under the straw. When he steps into the smoke, turn round: he comes out behind you.
enemy-cult_priest = Red Moon Priest
enemy-cult_priest-about =
    He reads out the parish burial register, and the dead answer to their names. Stop him before he turns the page.
enemy-mad_kurent = Mad Kurent
enemy-mad_kurent-about =
    He went out to chase off winter and nobody told him to stop. His bells rouse the others, so silence him first.
enemy-sentry_turret = Sentry Turret
enemy-sentry_turret-about =
    Still waiting for a password that nobody alive knows. It cannot follow you, and lightning cooks its wiring.
enemy-lab_drone = Nova Lab Drone
enemy-lab_drone-about =
    Built for house calls, and it still makes them. When the coil crackles, leave the mark before the lightning lands.
enemy-liquidator = Liquidator
enemy-liquidator-about =
    They promised him ninety seconds on the roof, then home. His tank leaves a cloud when he falls: stand well back.
enemy-troll_whelp = Troll Whelp
enemy-troll_whelp-about =
    Only forty, and teething. From afar he throws rocks, so keep moving and close in between tantrums.
