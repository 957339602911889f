item-hoe = Motika
item-hoe-about = Razbije ledino. Starejša je od konca sveta.
item-watering_can = Zalivalka
item-watering_can-about = Posevki rastejo le na dneve, ko so zaliti.
item-scythe = Kosa
item-scythe-about = Požanje zrelo pšenico. Madež je bil že na njej.
item-wheat_seeds = Pšenično seme
item-wheat_seeds-about = Dozori po štirih dneh zalivanja. Vsaka žetev ga nekaj vrne.
item-wheat = Pšenica
item-wheat-about = Prodaj jo z voza ali iz treh snopov speci kruh.
item-bread = Kruh
item-bread-about = Skorja je pepelnata, a nasiti.

crop-wheat = Pšenica
crop-wheat-about = Raste od pomladi do jeseni.

objective-reap = Požanji zrelo pšenico
objective-hoe = Prekoplji zapleveljeno zemljo
objective-sow = Posej pšenico v brazde
objective-water = Zalij posevke
objective-order = Daj zombiju ukaz
objective-load = Naloži pšenico na voz
objective-sleep = Prespi v šotoru
objective-harvest = Pospravi letino
objective-bake = Speci kruh na ognju
objective-earn = Zasluži s prodajo z voza
objective-prosper = Naj dolina obrodi

coins = { $count ->
    [one] { $count } kovanec
    [two] { $count } kovanca
    [few] { $count } kovanci
   *[other] { $count } kovancev
}
season-spring = Pomlad
season-summer = Poletje
season-autumn = Jesen
season-winter = Zima

fixture-tent = Šotor
fixture-cart = Voz
fixture-campfire = Ognjišče
worker-zombie = Zombi delavec
