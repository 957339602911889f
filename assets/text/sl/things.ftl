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
fixture-workbench = Delovna miza
fixture-chest = Skrinja

item-axe = Sekira
item-axe-about = Podira drevesa. Ivan želi, da ostane na suhem.
item-pickaxe = Kramp
item-pickaxe-about = Lomi skale in v njih najde železo.
item-wooden_sword = Lesen meč
item-wooden_sword-about = Nekoč je bil plot. Še vedno koga zadrži.
item-bone_club = Koščena gorjača
item-bone_club-about = Prejšnji lastnik kosti ni več potreboval.
item-iron_sword = Železni meč
item-iron_sword-about = O tem Ivan nima kaj reči. To je pohvala.
item-cooked_meat = Pečenka
item-cooked_meat-about = Raje ne sprašuj, čigava.
item-broth = Kostna juha
item-broth-about = Nedeljsko kosilo, kolikor ga je še ostalo.
item-mushroom = Goba
item-mushroom-about = Raste v gozdu. Najbrž je užitna.
item-healing_potion = Zdravilni napoj
item-healing_potion-about = Nežin recept: arnika, med in predvsem žganje.
item-wood = Les
item-wood-about = Nasekaš ga v gozdu. Hrani ogenj in kovačijo.
item-stone = Kamen
item-stone-about = Nalomiš ga iz skal. Edino, česar ne zmanjka.
item-iron_ore = Železova ruda
item-iron_ore-about = Iz skal z rjastimi žilami. Ivan jo odkupi.
item-meat = Surovo meso
item-meat-about = Speci ga na ognju.
item-bone = Kost
item-bone-about = Dobra za juho ali gorjačo. Susi misli drugače.
item-pelt = Volčji kožuh
item-pelt-about = Metka ga dobro plača, z bolhami vred.
item-rotten_flesh = Gnilo meso
item-rotten_flesh-about = Neža ga preučuje. Drugi ga nočejo niti videti.
item-mothers_locket = Mamin medaljon
item-mothers_locket-about = V njem je Anina slika. Še vedno je topel.

enemy-basic_zombie = Navadni zombi
enemy-basic_zombie-about = Počasen, a včasih še vreden ukrotitve. Preden udari, dvigne kremplje.
enemy-wolf = Volk
enemy-wolf-about = Potuhne se, nato skoči naravnost.

shop-trader = Metkina stojnica
shop-ivan = Ivanova kovačija
shop-healer = Nežina zdravila

character-narrator = Pripovedovalec
character-kai = Kai
character-ana = Ana
character-susi = Susi
character-trader = Trgovka Metka
character-ivan = Kovač Ivan
character-healer = Zdravilka Neža
character-traveler = Skrivnostni popotnik

place-farm = Dolina Smrti
place-farm-about = Šotor, grob in štiriinšestdeset zaplat upanja.
place-pepelngrad = Pepelngrad
place-pepelngrad-about = Pred požarom se je imenoval drugače.
place-square = Trg
place-west_gate = Zahodna vrata
place-bridge = Podrti most
place-bridge-about = Tu se konča cesta proti jugu.

clue-locket = Mamin medaljon
clue-locket-about = Najin sedmi rojstni dan na Zmajskem mostu. Mami je imela en medaljon in dva otroka.
enemy-runner_zombie = Tekač
enemy-runner_zombie-about = Prvi je pri zidu in prvi pade.
enemy-bloated_zombie = Napihnjenec
enemy-bloated_zombie-about = Razpoči se ob zidu ali straži. Ustreli ga zgodaj.
enemy-dreadlocks_zombie = Kuštravec
enemy-dreadlocks_zombie-about = Meče žolč čez zid.
enemy-zombie_horde = Klobčič
enemy-zombie_horde-about = Trije v eni žici. Ko ga podreš, se dva odplazita ven.
enemy-crawler = Plazač
enemy-crawler-about = Zleze pod plot in leso. Ustavi ga le kamen.
enemy-screamer = Kričalka
enemy-screamer-about = Njen krik žene druge naprej.

item-fertiliser = Gnojilo
item-fertiliser-about = Zemljo na polju izboljša za 10. Boljša zemlja da boljši pridelek.

structure-path = Pot
structure-path-about = Delavci so po njej precej hitrejši.
structure-lamp = Svetilka
structure-lamp-about = V temi so delavci počasni. Osvetli štiri polja naokrog.
structure-chest = Skrinja
structure-chest-about = Delavci gredo do najbližje, zato jo postavi ob vsako njivo.
structure-grave = Grob
structure-grave-about = En delavec si v njem dvakrat hitreje odpočije in ne razpada.
structure-crypt = Kostnica
structure-crypt-about = Grob za petindvajset.
structure-fence = Plot
structure-fence-about = Hordo za hip zadrži.
structure-wall = Zid
structure-wall-about = Dolgo zdrži. Loki streljajo čezenj.
structure-gate = Lesa
structure-gate-about = Odpre se tebi in tvojim delavcem, nikomur drugemu.
structure-sprinkler_small = Škropilnik 3×3
structure-sprinkler_small-about = Luknjasto vedro, ki je našlo smisel.
structure-sprinkler_medium = Škropilnik 5×5
structure-sprinkler_medium-about = Baker iz nekega kotla za žganje.
structure-sprinkler_large = Škropilnik 7×7
structure-sprinkler_large-about = Klopotec, ki se je naučil črpati.
structure-water_tower = Vodni stolp
structure-water_tower-about = Vsak dan zalije vso kmetijo.
structure-tree = Smreka
structure-tree-about = Osem naročij lesa, do zore pa spet stoji. Nič več ne raste kot nekoč.
structure-rock = Kamnolom
structure-rock-about = Dvajset bremen kamna na dan.
