quest-first_morning = Prvo jutro
quest-first_morning-about = Za iskanje bo treba denarja, denar pa zraste iz zemlje.
objective-reap = Požanji zrelo pšenico
objective-hoe = Prekoplji zapleveljeno zemljo
objective-sow = Posej pšenico v brazde
objective-water = Zalij posevke
objective-order = Zaupaj njivo zombiju

quest-second_pair_of_hands = Še en par rok
quest-second_pair_of_hands-about = Nekateri mrtvi se še spomnijo, kako se dela.
objective-tame = Ukroti potepuškega zombija

quest-susi = Mrtvi ne lajajo
quest-susi-about = Ob zahodni cesti je v stiski nekaj živega.
objective-find_susi = Sledi laježu

quest-first_trade = Prva kupčija
quest-first_trade-about = Kjer je dim, nekdo nekaj prodaja.
objective-reach_town = Pojdi v Pepelngrad
objective-meet_trader = Govori s trgovko
objective-buy_seeds = Kupi 10 pšeničnih semen

quest-cold_forge = Mrzla kovačija
quest-cold_forge-about = Ivan ima orodje, nima pa nikogar več, ki bi ga nosil.
objective-meet_ivan = Govori s kovačem Ivanom
objective-chop = Nasekaj drv
objective-mine = Nalomi kamenja
objective-return_to_ivan = Prinesi Ivanu 6 polen in 4 kamne

quest-the_stranger = Kruh za tujca
quest-the_stranger-about = Neža nahrani vsakogar, ki še lahko žveči.
objective-meet_healer = Govori z zdravilko
objective-bake = Speci kruh na ognju
objective-search_inn = Medtem preišči skrinjo pred gostilno
objective-fetch_loaf = Počakaj na hlebec
objective-deliver_loaf = Odnesi hlebec zdravilki

quest-dusk = Pridejo ob mraku
quest-dusk-about = Tujec pozna moje ime. Pozna tudi njeno.
objective-meet_traveler = Poišči tujca pri cerkvi
objective-fight_zombies = Odbij zombije
objective-fight_wolves = Odbij volkove
objective-take_locket = Vrni se k popotniku

quest-the_thread = Nit za rebri
quest-the_thread-about = Prvič po enem letu ima smer.
objective-follow_bond = Sledi vezi dvojčkov do mostu

quest-make_it_pay = Naj dolina obrodi
quest-make_it_pay-about = Voz ponoči odpelje in se vrne s kovanci.
objective-load = Naloži pšenico na voz
objective-sleep = Prespi v šotoru
objective-harvest = Pospravi letino
objective-earn = Zasluži s pridelkom
objective-prosper = Skupaj zasluži 2000 kovancev

## What Kai can answer

answer-share = Najprej ji ponudi skorjico.
answer-cut = Prereži žico.
answer-wares = Pokaži, kaj imaš.
answer-town = Kaj se je zgodilo tukaj?
answer-sister = Si videla dekle z rožnatimi lasmi?
answer-bye = Danes nič.
answer-enough = Zame je dovolj dober.
answer-better = Prodaj mi boljšega.
answer-no-pain = Ne.
answer-at-night = Ponoči. Vse jih slišim.
answer-where = Kje je?
answer-who = Kdo si?
answer-ready = Naj pridejo.
answer-not-yet = Ne še.

quest-red_moon = Rdeča luna
quest-red_moon-about = Pot do Ane bo dolga in plačati jo bo morala kmetija. Najprej pa mora preživeti noč.
objective-dig_grave = Izkoplji grob, da ti delavec ne strohni
objective-order_seed = Naroči seme za delavce
objective-order_seed-about = Delavci sejejo le iz skrinj. Seme, kupljeno na strani Posevki v knjigi, gre naravnost vanje.
objective-post_guards = Ob njivi označi stražarska mesta
objective-survive = Dočakaj zoro po Krvavi žetvi

quest-more_land = Več zemlje
quest-more_land-about = Gozd severno od njive so bila nekoč polja. Listino je še mogoče dobiti.
objective-first_deed = Kupi njivo 16×16
objective-first_deed-about = Stane 400 kovancev. Njiva naj bo vedno posejana: kar je zvečer na vozu, je plačano ob zori.
objective-fell_timber = Daj v gozdiču nasekati les
objective-build_chest = Ob novi njivi postavi skrinjo
objective-eight_hands = Ukroti potepuhe, ki pridejo ob zori
objective-eight_hands-about = Vsako jutro čakajo na robu tvoje zemlje. Vsak potrebuje grob za spanje.

quest-bone_house = Hiša kosti
quest-bone_house-about = Vsako jutro jih je več in vsak mora nekam leči.
objective-quarry_stone = Daj v kamnolomu nalomiti kamen
objective-build_crypt = Zgradi kostnico
objective-second_deed = Kupi njivo 32×32
objective-second_deed-about = Stane 2000 kovancev. Naroči seme za vse polje in medtem ko raste, pojdi po sledi iz dnevnika.
objective-thirty_hands = Zberi trideset delavcev
objective-thirty_hands-about = Ob vsaki zori pridejo novi potepuhi, zato imaš čas za sled iz dnevnika.

quest-the_estate = Posestvo
quest-the_estate-about = Kmetija, ki bi nahranila pol Slovenije. Tudi horda je to opazila.
objective-build_wall = Zgradi zid proti hordi
objective-third_deed = Kupi njivo 64×64
objective-third_deed-about = Stane 15.000 kovancev. Posej več dragih pridelkov, saj presežek zniža ceno, in izpolnjuj pogodbe z mesti.
objective-hundred_hands = Zberi sto delavcev
objective-hundred_hands-about = Ob vsaki zori pridejo novi potepuhi, zato imaš čas za sled iz dnevnika.

quest-many_hands = Več rok več zmore
quest-many_hands-about = Vsako mesto, ki dobi nazaj svojo znamenitost, mi zaupa še deset svojih mrtvih. Vodja horde jih ima še sto.
objective-raise_ig = Obnovi dolgo hišo na Igu
objective-raise_skofja_loka = Obnovi vrata na mostu v Škofji Loki
objective-raise_kranj = Obnovi Prešernovo gledališče v Kranju
objective-raise_ljubljana = Obnovi Ljubljanski grad
objective-ten_crypts = Zgradi skupaj deset kostnic
objective-two_fifty_hands = Zberi 250 delavcev

quest-hands_of_the_south = Dober glas seže v deveto vas
quest-hands_of_the_south-about = Na jugu so slišali, da popravljam strehe in odpeljem mrtve. Obojega imajo na pretek.
objective-raise_cerknica = Obnovi coprniški stolp v Cerknici
objective-raise_ribnica = Obnovi grajsko delavnico v Ribnici
objective-raise_kocevje = Obnovi parno žago v Kočevju
objective-raise_novo_mesto = Obnovi Breg v Novem mestu
objective-raise_postojna = Obnovi Predjamski grad pri Postojni
objective-raise_idrija = Obnovi kamšt v Idriji

quest-hands_of_the_west = Od morja do snega
quest-hands_of_the_west-about = Še šest krajev, še šest ruševin. Njihovi mrtvi bi na poti v službo radi videli kaj lepega.
objective-raise_stanjel = Obnovi vhodni stolp v Štanjelu
objective-raise_lipica = Obnovi Velbanco v Lipici
objective-raise_koper = Obnovi Pretorsko palačo v Kopru
objective-raise_piran = Obnovi zvonik v Piranu
objective-raise_bohinj = Obnovi cerkev sv. Janeza v Bohinju
objective-raise_bled = Obnovi cerkev na blejskem otoku

quest-hands_of_the_east = Stari šiht
quest-hands_of_the_east-about = V mestih jekla, premoga in vina mrtvi še vedno vstajajo ob petih. Škoda bi bilo, da zaman.
objective-raise_jesenice = Obnovi plavž na Jesenicah
objective-raise_trbovlje = Obnovi termoelektrarno v Trbovljah
objective-raise_celje = Obnovi Friderikov stolp v Celju
objective-raise_velenje = Obnovi izvozni stolp v Velenju
objective-raise_maribor = Obnovi Hišo Stare trte v Mariboru
objective-raise_ptuj = Obnovi Mestni stolp na Ptuju

quest-five_hundred = Petsto
quest-five_hundred-about = Dovolj rok, da nahranijo vso deželo, in za vsakega ležišče. Ana jih bo hotela prešteti sama.
objective-raise_murska_sobota = Obnovi plavajoči mlin v Murski Soboti
objective-raise_krsko = Obnovi jedrsko elektrarno v Krškem
objective-twenty_crypts = Zgradi skupaj dvajset kostnic
objective-five_hundred_hands = Zberi 500 delavcev

quest-hold_out = Zdrži
quest-hold_out-about = Pridejo vsako noč in vsako noč jih je več. Kmetija pade, ko v eni noči poteptajo polovico posevkov.
objective-sharpen = Kupi straži ostrejše orožje
objective-man_the_side = Kamor kažejo puščice, postavi več lokov
objective-keep_half = Do zore ohrani polovico posevkov
objective-tame_weakened = Pojdi in ukroti oslabljene
objective-second_wall = Zgradi drugo vrsto zidu
objective-ten_nights = Zdrži deset noči
