## Hladno orožje

item-legendary_sword = Legendarni meč
item-legendary_sword-about = Vsak zamah požene zlat val. Kralj Matjaž ga bo hotel nazaj, ko se zbudi.
item-pitchfork = Vile
item-pitchfork-about = Dolg sunek z izpadnim korakom. Domača politika že od leta 1515.
item-skinning_knife = Nož za odiranje
item-skinning_knife-about = Zelo hitri vbodi, a tako od blizu, da nasprotnika vohaš.
item-flail = Cepec
item-flail-about = Pomete skoraj vse okoli tebe in pleve odnese daleč.
item-silver_sabre = Srebrna sablja
item-silver_sabre-about = Z njo švigneš skozi sovražnika, s srebrom naprej. Doslej je videla le parade.
item-frost_hammer = Ledeno kladivo
item-frost_hammer-about = Udarec ob tla razširi obroč ledu. Ne liži ga.
item-legendary_club = Legendarna gorjača
item-legendary_club-about = Po tleh požene vrsto skalnih konic. Troli temu pravijo pogovor.

## Strelno orožje

item-wooden_bow = Leseni lok
item-wooden_bow-about = Leska in vrvica. Strelja po eno puščico, od tam, kjer te nič ne ugrizne.
item-crystal_bow = Kristalni lok
item-crystal_bow-about = Puščica prebije prvega in leti k naslednjemu. Naj se lepo postavijo v vrsto.
item-dragon_bow = Zmajev lok
item-dragon_bow-about = Izstreli tri puščice v pahljači. Merjenje postane stvar okusa.
item-alpha_bow = Lok alfa
item-alpha_bow-about = Pet mavričnih puščic si samo poišče tarče. Na drugem koncu ni zlata.
item-crossbow = Samostrel
item-crossbow-about = Napenja se počasi. Težka strelica odbije vsakogar, ki se je medtem približal.
item-sling = Frača
item-sling-about = Hitri kamenčki, ki omamijo. Zaplenjena v četrtem razredu in nikoli vrnjena.
item-throwing_sickle = Metalni srp
item-throwing_sickle-about = Vržeš ga in se vrne, česar za sosede ni mogoče reči.

## Čarobno orožje

item-necromancer_staff = Nekromantova palica
item-necromancer_staff-about = Troši mano za lobanje, ki poiščejo plen in te zdravijo. Z njo imaš lahko 50 delavcev več.
item-nature_staff = Palica narave
item-nature_staff-about = Za nekaj mane požene iz tal vrsto korenin. Ne puščaj je v mokri zemlji.
item-ember_wand = Žareča paličica
item-ember_wand-about = Mano spremeni v stožec plamenov. Ne nosi je blizu kozolca.
item-storm_rod = Nevihtna palica
item-storm_rod-about = Za nekaj mane prikliče strelo, ki z zadetega mesta skače naprej. Cerkev je tako ni več rabila.
item-censer = Kadilnica
item-censer-about = Kuri mano in pušča svet oblak, ki se dolgo drži. Mrtvi maše pač ne prenesejo.

## Puščice

item-fire_arrow = Ognjena puščica
item-fire_arrow-about = Tarčo zažge. Izberi jo v hitri vrstici, lok pa imej v nahrbtniku.
item-ice_arrow = Ledena puščica
item-ice_arrow-about = Ohladi vsakogar, ki se mu mudi. Izberi jo v hitri vrstici, lok pa imej v nahrbtniku.
item-lightning_arrow = Puščica s strelo
item-lightning_arrow-about = Zadnja delujoča dobava elektrike. Izberi jo v hitri vrstici, lok pa imej v nahrbtniku.
item-bomb_arrow = Razstrelilna puščica
item-bomb_arrow-about = Raznese jo, zato zadošča že približno. Izberi jo v hitri vrstici, lok pa imej v nahrbtniku.
item-poison_arrow = Strupena puščica
item-poison_arrow-about = Strup dela, medtem ko bežiš. Izberi jo v hitri vrstici, lok pa imej v nahrbtniku.
item-holy_arrow = Blagoslovljena puščica
item-holy_arrow-about = Poslednje olje za mrtve, na daljavo. Izberi jo v hitri vrstici, lok pa imej v nahrbtniku.
item-silver_arrow = Srebrna puščica
item-silver_arrow-about = Babičina žlica, za volkodlake. Izberi jo v hitri vrstici, lok pa imej v nahrbtniku.

## Plen z velikih sovražnikov

item-mutant_crown = Mutantska krona
item-mutant_crown-about = Armatura in rabljene brizge za na glavo. Natakni si jo počasi.
item-zombie_heart = Zombijevo srce
item-zombie_heart-about = Še bije in mrtvi držijo korak. Z njim imaš lahko 50 delavcev več.
item-ancient_wood = Starodavni les
item-ancient_wood-about = Devetsto letnic vaških čenč. Škoda ga je za v peč: kaj naredi iz njega.
item-troll_heart = Trolje srce
item-troll_heart-about = Večinoma kamen in skoraj nerabljeno. Prihrani ga za kovačnico.
item-ice_core = Ledeno jedro
item-ice_core-about = Kar je ostalo od Triglavskega ledenika. Ne stali se niti v kovačnici, zato ga nesi tja.
item-dragon_heart = Zmajevo srce
item-dragon_heart-about = Ni se ohladilo in se niti ne namerava. Kovaču bi to prišlo prav.
item-dragon_scale_armour = Oklep iz zmajevih lusk
item-dragon_scale_armour-about = Obleci ga proti udarcem in sevanju. Nekoč je bil spomeniško zaščiten.
item-viktors_key = Viktorjev ključ
item-viktors_key-about = Odklene Anino celico. Skoraj nič ne tehta.

## Plen

item-ectoplasm = Ektoplazma
item-ectoplasm-about = Kar ostane od tistega, kar je od koga ostalo. Dobra za izdelovanje.
item-fang = Čekan
item-fang-about = Bolje v nahrbtniku kot v nogi. Dober za izdelovanje.
item-venom = Strup
item-venom-about = Za konice puščic. Ne hrani ga zraven žganja.
item-slime_gel = Sluz
item-slime_gel-about = Zlepi kar koli s čimer koli, najprej prste. Dobra za izdelovanje.
