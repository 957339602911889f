crop-lettuce = Motovilec
crop-lettuce-about = Zraste v dveh dneh, tudi pod snegom. Hiter denar, a droben.
item-lettuce = { crop-lettuce }
item-lettuce-about = { crop-lettuce-about }
item-lettuce_seeds = Seme motovilca
item-lettuce_seeds-about = { crop-lettuce-about }

crop-carrot = Korenje
crop-carrot-about = Dan hitrejši od pšenice in skoraj enako plačan. Gre v joto.
item-carrot = { crop-carrot }
item-carrot-about = { crop-carrot-about }
item-carrot_seeds = Seme korenja
item-carrot_seeds-about = { crop-carrot-about }

crop-potato = Krompir
crop-potato-about = Enega zakoplješ, tri izkoplješ. Mrtvim je to všeč.
item-potato = { crop-potato }
item-potato-about = { crop-potato-about }
item-potato_seeds = Semenski krompir
item-potato_seeds-about = { crop-potato-about }

crop-turnip = Repa
crop-turnip-about = Raste vso zimo in zemlji nič ne vzame.
item-turnip = { crop-turnip }
item-turnip-about = { crop-turnip-about }
item-turnip_seeds = Seme repe
item-turnip_seeds-about = { crop-turnip-about }

crop-buckwheat = Ajda
crop-buckwheat-about = Nikoli je ni treba zalivati. Iz dveh je hlebec.
item-buckwheat = { crop-buckwheat }
item-buckwheat-about = { crop-buckwheat-about }
item-buckwheat_seeds = Seme ajde
item-buckwheat_seeds-about = { crop-buckwheat-about }

crop-beans = Fižol
crop-beans-about = Rodi znova in znova, vsako obiranje pa popravi zemljo.
item-beans = { crop-beans }
item-beans-about = { crop-beans-about }
item-beans_seeds = Semenski fižol
item-beans_seeds-about = { crop-beans-about }

crop-garlic = Česen
crop-garlic-about = Horda ne potepta ne njega ne tega, kar raste ob njem.
item-garlic = { crop-garlic }
item-garlic-about = { crop-garlic-about }
item-garlic_seeds = Stroki česna
item-garlic_seeds-about = { crop-garlic-about }

crop-mesojedka = Mesojedka
crop-mesojedka-about = Ko zraste, ugrizne vsakega sovražnika v dosegu. Pazi na prste.
item-mesojedka = { crop-mesojedka }
item-mesojedka-about = { crop-mesojedka-about }
item-mesojedka_seeds = Seme mesojedke
item-mesojedka_seeds-about = { crop-mesojedka-about }

crop-hemp = Konoplja
crop-hemp-about = Vrvi in cevi za večje škropilnike.
item-hemp = { crop-hemp }
item-hemp-about = { crop-hemp-about }
item-hemp_seeds = Seme konoplje
item-hemp_seeds-about = { crop-hemp-about }

crop-cabbage = Zelje
crop-cabbage-about = Pozimi ni boljšega zaslužka.
item-cabbage = { crop-cabbage }
item-cabbage-about = { crop-cabbage-about }
item-cabbage_seeds = Seme zelja
item-cabbage_seeds-about = { crop-cabbage-about }

crop-corn = Koruza
crop-corn-about = Dobro se plača, zemljo pa izpije do kraja.
item-corn = { crop-corn }
item-corn-about = { crop-corn-about }
item-corn_seeds = Seme koruze
item-corn_seeds-about = { crop-corn-about }

crop-tomato = Paradižnik
crop-tomato-about = Enkrat ga poseješ, vse poletje ga obiraš.
item-tomato = { crop-tomato }
item-tomato-about = { crop-tomato-about }
item-tomato_seeds = Seme paradižnika
item-tomato_seeds-about = { crop-tomato-about }

crop-sunflower = Sončnica
crop-sunflower-about = Poletna rastlina, ki si vodo poišče sama.
item-sunflower = { crop-sunflower }
item-sunflower-about = { crop-sunflower-about }
item-sunflower_seeds = Seme sončnice
item-sunflower_seeds-about = { crop-sunflower-about }

crop-poppy = Mak
crop-poppy-about = Horda brede skozenj napol v snu. Dober za napoje.
item-poppy = { crop-poppy }
item-poppy-about = { crop-poppy-about }
item-poppy_seeds = Makovo seme
item-poppy_seeds-about = { crop-poppy-about }

crop-glowcap = Svetleče gobe
crop-glowcap-about = Rastejo vse leto in delavcem ponoči svetijo.
item-glowcap = { crop-glowcap }
item-glowcap-about = { crop-glowcap-about }
item-glowcap_seeds = Svetleče podgobje
item-glowcap_seeds-about = { crop-glowcap-about }

crop-strawberry = Jagoda
crop-strawberry-about = Najboljši pomladni pridelek, če jo posadiš zgodaj.
item-strawberry = { crop-strawberry }
item-strawberry-about = { crop-strawberry-about }
item-strawberry_seeds = Sadike jagod
item-strawberry_seeds-about = { crop-strawberry-about }

crop-pumpkin = Buča
crop-pumpkin-about = Ena sama počasna, debela letina za zelo malo dela.
item-pumpkin = { crop-pumpkin }
item-pumpkin-about = { crop-pumpkin-about }
item-pumpkin_seeds = Bučno seme
item-pumpkin_seeds-about = { crop-pumpkin-about }

crop-beet = Krvava pesa
crop-beet-about = Dozori v hipu, ko ob njej pade sovražnik.
item-beet = { crop-beet }
item-beet-about = { crop-beet-about }
item-beet_seeds = Seme krvave pese
item-beet_seeds-about = { crop-beet-about }

crop-hops = Hmelj
crop-hops-about = Obira se vsak drugi dan. Zahteva veliko rok.
item-hops = { crop-hops }
item-hops-about = { crop-hops-about }
item-hops_seeds = Sadike hmelja
item-hops_seeds-about = { crop-hops-about }

crop-grapes = Grozdje
crop-grapes-about = Počasi začne, potem pa rodi bogateje od vsega.
item-grapes = { crop-grapes }
item-grapes-about = { crop-grapes-about }
item-grapes_seeds = Trsne cepljenke
item-grapes_seeds-about = { crop-grapes-about }
