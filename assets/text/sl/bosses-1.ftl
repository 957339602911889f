enemy-mutant_king = Kralj mutantov
enemy-mutant_king-about = Enajst ljudi je čakalo v vrsti za zadnji bencin v državi. Še vedno držijo skupaj, le da
    imajo zdaj vodjo.
enemy-mutant_king-title = Prvi v vrsti
enemy-mutant_king-tactic = Med vama naj stoji zombi: kralj se v naskoku zaleti vanj in obstane omamljen.
enemy-mutant_king-gear = Vzemi Ivanov železni meč, nekaj oklepa in tri zdravilne napoje.

enemy-horde_leader = Vodja horde
enemy-horde_leader-about = Štirideset let je kopal grobove na Žalah. Ko je prišel na vrsto škof, je obdržal
    njegovo mitro in prevzel še čredo.
enemy-horde_leader-title = Pastir nepokopanih
enemy-horde_leader-tactic = Služabnike naj od daleč postrelijo lokostrelci: ščitijo ga, padli pa se jim pridružijo.
enemy-horde_leader-gear = Vzemi srebrno sabljo iz domače kovačije, prsni oklep in štiri zdravilne napoje.
place-arena_horde_leader = Kužna jama
place-arena_horde_leader-about = Sem so vozili mrliče, ko je zmanjkalo grobov. Nekdo jih je zložil po velikosti.

enemy-ancient_tree = Prastaro drevo
enemy-ancient_tree-about = Šeststo let so vaščani na to lipo privezovali želje. Zadnja je bila, da nikomur ne bi
    bilo treba nikoli od doma.
enemy-ancient_tree-title = Lipa, ki je uslišala
enemy-ancient_tree-tactic = Posekaj srčne korenine, ki ga celijo. Zombiji z rezili udarijo po tebi najbližji.
enemy-ancient_tree-gear = Vzemi oklep od glave do pet in pet zdravilnih napojev.
place-arena_ancient_tree = Pod vaško lipo
place-arena_ancient_tree-about = Vsak grunt ima svoj kamen. Srenja še vedno zaseda.

enemy-ice_titan = Ledeni titan
enemy-ice_titan-about = Triglavski ledenik je dve stoletji kopnel, ljudje pa so ga hodili merit. Zdaj je spet
    zrasel in ničesar ni pozabil.
enemy-ice_titan-title = Gora, ki je vstala
enemy-ice_titan-tactic = Pripelji lokostrelce: puščice mu drobijo oklep, njegov metež pa podre vse v bližini.
enemy-ice_titan-gear = Vzemi dober lok, pet zdravilnih napojev in kožuh iz Kranjske Gore.
place-arena_ice_titan = Zadnji ledenik
place-arena_ice_titan-about = Led je tu zelo bister. Bolje, da ne gledaš pod noge.
