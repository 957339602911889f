enemy-raider = Razbojnik
enemy-raider-about =
    Nekoč je v Planici letel dvesto metrov. Zdaj z vejnikom kroži okoli tebe: ne kaži mu hrbta in se umakni skoku.
enemy-raider_bomber = Požigalec
enemy-raider_bomber-about =
    Njegova slivovka nikoli ni bila za pit, zdaj pa je le za nekaj dobra. Ogenj dolgo gori, zato se tepi drugje.
enemy-raider_sniper = Ostrostrelec
enemy-raider_sniper-about =
    Zadnji iz lovske družine, a odstrel še vedno vestno beleži. Ko poklekne, se mu umakni z muhe.
enemy-raider_thief = Sraka
enemy-raider_thief-about =
    Trgovine so davno zaprte, ona pa še kar varčuje. Izmakne ti kovance in zbeži; podri jo, pa se ji raztresejo.
enemy-cultist = Častilec rdeče lune
enemy-cultist-about =
    Pod slamo je čisto navaden sosed. Ko stopi v dim, se obrni: prikazal se ti bo za hrbtom.
enemy-cult_priest = Svečenik rdeče lune
enemy-cult_priest-about =
    Na glas bere farno mrliško knjigo in mrtvi se oglašajo, ko jih pokliče. Ustavi ga, preden obrne list.
enemy-mad_kurent = Pobesneli kurent
enemy-mad_kurent-about =
    Šel je preganjat zimo in nihče mu ni rekel, naj neha. Z zvonci podžiga druge, zato ga utišaj prvega.
enemy-sentry_turret = Stražna strojnica
enemy-sentry_turret-about =
    Še vedno čaka na geslo, ki ga ne pozna nihče živ. Za tabo ne more, strela pa ji scvre napeljavo.
enemy-lab_drone = Dron Nova Laba
enemy-lab_drone-about =
    Narejen je bil za obiske na domu in še vedno jih opravlja. Ko tuljava zaprasketa, stopi z oznake: tja bo treščilo.
enemy-liquidator = Likvidator
enemy-liquidator-about =
    Obljubili so mu devetdeset sekund na strehi, potem pa domov. Ko pade, mu iz jeklenke uide oblak, zato se odmakni.
enemy-troll_whelp = Trolji mladič
enemy-troll_whelp-about =
    Komaj štirideset jih ima in zobje mu rastejo. Od daleč meče skale, zato ne stoj pri miru in se mu približaj.
