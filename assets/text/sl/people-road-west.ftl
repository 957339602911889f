## Zmago Lipušček
character-zmago = Zmago Lipušček
character-zmago-about = ugrabitelj
line-zmago-hello = Nihče naj se ne gane, talko imam! Tu nekje je. Majhna, siva, najbrž bere.
line-zmago-stranger = Za profesorico sem zahteval petdeset tisoč. Do zdaj me je stala šest pa še vložke za čevlje.
line-zmago-friend = Marca mi je ušla. Ko je prišla nazaj, sem imel juho že na ognju, in o tem nisva govorila.
line-zmago-close = Devet let sem mamo česal in ji štel tablete. Nekega jutra pa sem stal sam z glavnikom. Na, za čez oči so bile.
line-zmago-early = Odpeljali so jo in niso pustili niti listka? To ni ugrabitev, to je navadna neotesanost.
line-zmago-late = Videl sem, kako jo ima. Brez šala, pa na tisti strani kamiona, kjer vleče. Zaradi takih smo vsi na slabem glasu.
line-zmago-ruined = Pa ti beži po takih cestah z nekom, ki ima umeten kolk.
line-zmago-restored = Vse so popravili, pa jo peljem pogledat. Proti njeni volji, okrog enajstih.
line-zmago-loved = Te bo pa jedla! Zadnje čase pušča skorjo, čisto sem že iz sebe.
line-zmago-liked = Položi na tla in se počasi umakni. Oprosti. Hvala.
line-zmago-hated = Skrij to! Če vidi, bo mislila, da je kdo plačal.
line-zmago-hand = Ponoči jo straži. Prišla sta že do ponudbe in povpraševanja.
line-zmago-feared = Če že koga hočeš, vzemi mene. Več me je, pa še ne ugovarjam.
line-zmago-after-ear = Fantje zdaj vstanejo, ko vstopim. Ne vem, kaj jim je natvezla, ampak baretko nosi čisto postrani.

## Prof. Vlasta Premrl
character-vlasta = Prof. Vlasta Premrl
character-vlasta-about = ekonomistka in talka
line-vlasta-hello = Na pomoč, na pomoč. Tako, za danes je opravljeno. Premrlova, javne finance. In kaj proizvajaš ti?
line-vlasta-stranger = Zmagu sem dokazala, da sem nepovraten strošek. Šel mi je gret nogavice.
line-vlasta-friend = Vozle si delam sama. Njegovi so popuščali in sem jih morala ves čas držati.
line-vlasta-close = Nova Lab je prosil za debelejši zid. Ovrednotila sem življenje, zmnožila in zavrnila. Spij in preveri moj račun.
line-vlasta-early = Devet tovornjakov za eno dekle. Karkoli že je, mladenič, drugega dobavitelja ni.
line-vlasta-late = Srečali sva se na zapori, dve osnovni sredstvi. Vprašala je, s čim jaz zaviram svojega. Z muzeji, sem rekla.
line-vlasta-ruined = Za te ceste smo se zadolžili do leta 2140. Prav sem imela, da ne bomo nikoli odplačali.
line-vlasta-restored = Naložba se ti ne bo nikoli povrnila. Dvakrat sem šla naokrog in si morala sposoditi robec.
line-vlasta-loved = Štirideset let sem predavala, da druga prinese manj užitka. Imaš še drugo?
line-vlasta-liked = Gotovina bi bila učinkovitejša. Ne, ne dam nazaj.
line-vlasta-hated = Hvala, eno že nosim.
line-vlasta-hand = Brez plače, brez pokojnine, brez malice. Takega sem včasih priporočala vladam.
line-vlasta-feared = Vsak tvoj korak je bil racionalen. To pot poznam, prehodila sem jo do konca.
line-vlasta-after-ransom = Šestdeset tisoč, slišim. Prvič po letu 2061 mi je zrasla vrednost.

## Uroš Makuc
character-uros = Uroš Makuc
character-uros-about = prodajalec relikvij
line-uros-hello = Prst svetega Kaija, mladi mož? Zajamčeno z njegove... Aha. Bi lahko, prosim, držal roke v žepih?
line-uros-stranger = Tole je tvoja lobanja, tale manjša pa tvoja lobanja iz otroških let.
line-uros-friend = Zdenka jih spravi v jok, jaz pridem zadaj s pladnjem. Vrana mi pravi. Sobo pa plačava na pol.
line-uros-close = Tole je mlečni zob. Od mojega Lana. Edino pristno na pladnju, pa čisto nič ne pomaga. Vzemi dve od ostalih.
line-uros-early = Dvojčica! Blagoslovljen ta dan. Cela nova kolekcija, pa še kalupov ni treba menjati.
line-uros-late = Vojak mi je ponujal stekleničko njene krvi. Prava je bila, pa je nisem vzel. Za vozom sem bruhal.
line-uros-ruined = Po jarkih je robe, kolikor hočeš, to je treba cestam priznati.
line-uros-restored = Si se vsega dotaknil? Vsakega kamna? Joj, večje dleto bom rabil.
line-uros-loved = Iz tvoje roke! Potem je to, strogo vzeto, tvoja kost. Nič ne reci, da ne pokvariš cene.
line-uros-liked = Bi samo dahnil nanj? Krasno. Pa je trikrat dražje.
line-uros-hated = Mesec dni rabim, da dobijo tako barvo.
line-uros-hand = Vsak večer ga preštejem, preden vprašaš. Nič mu ne manjka.
line-uros-feared = Ne kupujejo te več proti urokom. Zdaj sprašujejo, kaj imam proti tebi.
line-uros-after-fingers = Zdaj gor napišem »kurje«. Ljudje mi pomežiknejo in kupijo dva.

## Zdenka Pahor
character-zdenka = Zdenka Pahor
character-zdenka-about = najeta žalovalka
line-zdenka-hello = Ojoooj, tako mlad, tako suh, pa nikoli poštenega plašča! To je za pokušino. S puljenjem las je dvanajst.
line-zdenka-stranger = Dva milijona jih imam za objokat in grem po imeniku. Sem pri Babnikih.
line-zdenka-friend = Težko tuliš »Kam si odšel?«, ko pa stoji za oknom. Moram se obrniti stran.
line-zdenka-close = Za svojo Nevo sem odprla usta in ven je prišla tista za dvanajst. Nisem več poskusila. Na, s temi je plačala vdova.
line-zdenka-early = S pogrešanimi si nimam kaj pomagat. Pol ojoja, pa še tega moraš kar naprej jemat nazaj.
line-zdenka-late = Ustavila je konvoj in naročila dve, za moža in ženo. Obe je prestala miže in še napitnino je dala.
line-zdenka-ruined = V vsakem jarku kdo leži. Od križišča do sem sem hodila devet dni.
line-zdenka-restored = To stavbo sem že objokala. Zdaj pa izpadem neumna.
line-zdenka-loved = Ah, to pa namaže. S tem pridem čez vse Bajce.
line-zdenka-liked = Ko pride tvoja ura, dobiš padec na kolena zastonj.
line-zdenka-hated = Ta reč je pokvarila več dobrih pogrebov kot vstajenje.
line-zdenka-hand = Na njem vadim. Prva stranka, ki me je potrepljala po roki.
line-zdenka-feared = Že tako sem v zaostanku, svetnik. Nehaj mi dopisovati v imenik.
line-zdenka-after-epitaph = Zdaj grem ob mraku noter in pojem kaj toplega. Babniki bodo počakali. Zelo so potrpežljivi.

## Valter Gruden
character-valter = Valter Gruden
character-valter-about = potujoči optik
line-valter-hello = Pokrij eno oko in mi preberi tisti zid. »V kleti so, bežite.« Zelo dobro. Pa vrstico niže?
line-valter-stranger = Devetsto parov, vsi od prvega lastnika. Nekje v tej torbi je pokojnik s tvojimi očmi.
line-valter-friend = Je bolje tako ali tako? Polovica se enkrat ozre naokrog in prosi, naj jim vrnem meglo.
line-valter-close = Ženina očala sem imel v popravilu. Tisto pri vrtnih vratih je zamenjala zame in mu je šla naproti. Na. Prosim.
line-valter-early = Vsake toliko poglej v oddaljen hrib. Kdor ves dan hodi po sledi, postane kratkoviden.
line-valter-late = Izprosila je mojo najmočnejšo lupo. Za trske, je rekla. Zelo drobne in zelo dolge trske mora imeti.
line-valter-ruined = Med kraji svoja snamem. Pri minus šest je to prekrasna dežela.
line-valter-restored = Dvakrat sem obrisal steklo, pa je še kar stalo.
line-valter-loved = Niti mehurčka! V Bohinju je fant, ki bo zdaj izvedel, da ima drevo liste.
line-valter-liked = Podrži malo dlje. A! Zame?
line-valter-hated = Stran od torbe! Eno zrno, pa bo imel nekdo komet do smrti.
line-valter-hand = Nataknil sem mu plus dve. Eno uro si je ogledoval roke, pa sem mu jih spet snel.
line-valter-feared = Vid imaš brezhiben. Upal sem, da je v tem težava.
line-valter-after-sights = Zdaj vsakega vprašam za poklic. Presenetljivo veliko je opazovalcev ptic.

## Tinkara Zavadlav
character-tinkara = Tinkara Zavadlav
character-tinkara-about = direktorica cirkusa, enajst let
line-tinkara-hello = Dame in gospod! Veliki cirkus Zavadlav! Stoj pri miru, skoraj si stopil nanj.
line-tinkara-stranger = En kovanec za ogled, pa še eden, če kakšnega artista odneseš domov.
line-tinkara-friend = Zmago me je hotel ugrabit, da bi bila na toplem. Sem rekla, da imam matinejo.
line-tinkara-close = Dali so me na trapez in rekli, naj ne grem dol, dokler ne zaploskajo. Pa sem vseeno šla. Na, za hitro preoblačenje.
line-tinkara-early = Kadar gospa izgine, je zmeraj še v škatli. Gledat moraš tja, kamor ne kažejo.
line-tinkara-late = Tvoja sestra se smeje kot asistentka. Mami se je tudi tako. To pomeni, da trik v resnici delaš ti.
line-tinkara-ruined = Včasih smo za to cesto rabili enajst kamionov. S škatlico od vžigalic gre dosti laže.
line-tinkara-restored = To je pa pravo prizorišče. Jim bom rekla, naj se umijejo.
line-tinkara-loved = Odmor! Zdaj je odmor! Nihče naj me ne ogovarja!
line-tinkara-liked = Velik aplavz za gospoda v prvi vrsti!
line-tinkara-hated = Tako sta končala Leteča brata.
line-tinkara-hand = Dvakrat na dan ga prežagam. Pa še ogledala ne rabim.
line-tinkara-feared = Naš lev je tudi tako utihnil. Ati je rekel, da ne smeš pokazat hrbta in da se moraš smejat.
line-tinkara-after-fleas = Stric Pepi je pobegnil z nekim psom. Take je počel že prej.

## Quest: Proof of Life
quest-road_west_ransom = Dokaz, da je živa
quest-road_west_ransom-about = Zmago mora znanstvenike spomniti, da ima njihovo profesorico. Kdor prinese novice, bo pri njih dobro zapisan.
line-zmago-ransom-offer-1 = Enkrat na leto moram poslati zahtevo, sicer sva samo dva na sprehodu. Nesi jo znanstvenikom.
line-zmago-ransom-offer-2 = Mislijo, da je mrtva, zato ti bodo vse odpustili. Jesenice in Koper. Ne pritiskaj, saj nimajo denarja.
line-zmago-ransom-reminder = Če začnejo brskati po predalih, reci, da se ti mudi.
objective-road_west_ransom_works = Nesi zahtevo za odkupnino Hinku na Jesenice
line-hinko-ransom-works-1 = Premrlova je živa? Dvakrat me je vrgla. »Plačajte, sicer bo še naprej kašljala.« Ljubi bog. Takoj začnem zbirati.
objective-road_west_ransom_port = Vprašaj Nives v Kopru, koliko se je nabralo
line-nives-ransom-port-1 = Prispeval je vsak laboratorij, kar jih je še. Natanko petdeset tisoč. Samo podpiše naj, tukaj in tukaj.
line-zmago-ransom-thanks-1 = Vse? Saj sploh ne vejo za njene noge. V sobo s stopnicami jo bodo dali.
line-zmago-ransom-thanks-2 = Šestdeset je. Vedno je bilo šestdeset, tako pač pišem. Sporočil jim bom, da si se boril zanjo kot lev.

## Quest: Payment in Kind
quest-road_west_ear = Plačilo v naravi
quest-road_west_ear-about = Razbojniki menijo, da se je Zmago pomehkužil. Vlasta ima načrt, ki bi pri njih opral njegovo ime in še Kaijevo.
line-vlasta-ear-offer-1 = Razbojniki preverjajo Zmagovo članstvo. Če ga črtajo, me dobi kdo sposoben.
line-vlasta-ear-offer-2 = Pri stotniku v Lipici poizvedi, kaj bi jih zadovoljilo. Kdor to dobavi, bo imel kredit pri vseh tolpah.
line-vlasta-ear-reminder = Na vsakem trgu je eno tisto, kar zahtevajo, in drugo tisto, kar vzamejo.
objective-road_west_ear_terms = Vprašaj Kazimirja v Lipici za pogoje razbojnikov
line-kazimir-ear-terms-1 = Uho, gospod, do prvega v mesecu. Majhno, bledo, z gubo. Od blizu ga ne bom gledal. Omedlevam.
objective-road_west_ear_cook = V letni kuhinji skuhaj žlikrofe
objective-road_west_ear_bring = Prinesi Vlasti žlikrofe
line-vlasta-ear-thanks-1 = Tale je pa čisto moj. Vanj bom vtaknila uhan in sporočila, da si me ti držal.
line-vlasta-ear-thanks-2 = V Lipici so zelo lačni. Pričakujem, da bodo do petka zahtevali še drugo.

## Quest: The Eleventh Finger
quest-road_west_fingers = Enajsti prst
quest-road_west_fingers-about = Brskači so prešteli prste, ki jim jih je prodal Uroš. Če denar vrne svetnik osebno, jih bo pridobil zase.
line-uros-fingers-offer-1 = Branjevke so stopile skupaj in preštele. Menda imaš enaintrideset prstov, in to zamerijo obema.
line-uros-fingers-offer-2 = Tu je njihov denar. Vrni ga osebno, brez rokavic, pa noben brskač ne bo več rekel žal besede o tebi.
line-uros-fingers-reminder = Štanjel, potem Kranjska Gora. Pa malo šepaj, če gre. Eno stopalo sem tudi prodal.
objective-road_west_fingers_ham = Vrni denar Marici v Štanjelu
line-marica-fingers-ham-1 = Ma, saj sem vedela, da je prašičji. Sama sem ga solila. Samo videt sem hotla, če bo kdo toliko pošten, da pride.
objective-road_west_fingers_fur = Vrni denar Greti v Kranjski Gori
line-greta-fingers-fur-1 = Kurji je, srček, vem. Ampak od januarja ga vsako noč držim in človek vsaj zaspi.
line-greta-fingers-fur-2 = Denar obdrži. Daj, da malo primem pravega, samo za hip. Ne. Moj je toplejši.
line-uros-fingers-thanks-1 = Ni ga hotela dati? In pomaga?
line-uros-fingers-thanks-2 = To kuro sem imel za nedeljsko kosilo. Pa mi ni prišlo na misel, da bi jo za kaj prosil.

## Quest: Fresh Material
quest-road_west_epitaph = Nova snov
quest-road_west_epitaph-about = Zdenka je obrabila vse žalostinke, kar jih zna, in upa, da so Rimljani zapustili kakšno boljšo.
line-zdenka-epitaph-offer-1 = Štiri tisočkrat sem že rekla »cvet pokošeni«. Prejšnji teden sem vmes zazehala. Nove besede rabim.
line-zdenka-epitaph-offer-2 = Pet nadstropij pod Štanjelom je majhen kamen, pred njim pa v tla izklečana jamica. Karkoli piše, je prijelo.
line-zdenka-epitaph-reminder = Vse prepiši in nesi tisti latinistki. Pa naj nič ne popravlja.
objective-road_west_epitaph_stone = Prepiši mali kamen v petem nadstropju katakomb
objective-road_west_epitaph_latin = Prosi Nadjo v Štanjelu za prevod
line-nadja-epitaph-latin-1 = »Prima, devet let, štiri mesece.« Nato spregovori deklica. »Dovolj bo, mama. Pojdi noter, hladno postaja.«
line-nadja-epitaph-latin-2 = V velelniku je napaka. Ugotavljam, da me ne moti.
line-zdenka-epitaph-thanks-1 = To je vse? Saj ni nobenega ojoj. Še vdihnit nimaš kje. »Dovolj bo, mama.« Kdo bo pa plačal za...
line-zdenka-epitaph-thanks-2 = Ne glej. Grdo, drobno cviljenje, tega ne bi nikoli zaračunala. Vzemi srebro in pojdi.

## Quest: Twenty-Twenty
quest-road_west_sights = Sokolje oko
quest-road_west_sights-about = Odkar je Valter štirim ostrostrelcem popravil vid, ne zgrešijo več. Rad bi očala nazaj.
line-valter-sights-offer-1 = S pečin so prišli štirje prijazni fantje, češ da jim reči v daljavi nočejo biti pri miru. Vsem sem dal očala.
line-valter-sights-offer-2 = Celo leto niso nikogar zadeli. Od takrat že devet. Vzemi jim jih in jih nesi Julkinim dekletom.
line-valter-sights-reminder = Če se v hribu kaj zablešči, je to moj nanos proti bleščanju. Že dolgo se mislim pritožiti.
objective-road_west_sights_crags = V gorah pobij ostrostrelce in jim poberi očala
objective-road_west_sights_lace = Nesi očala Julki v Idrijo
line-julka-sights-lace-1 = Najprej jih obriši. Ta mala bodo za Reziko. Dve leti temu otroku pravim, da je površen.
line-julka-sights-lace-2 = Prav so ji, nič ni treba kriviti. Koliko je bil star tisti, ki jih je nosil?
line-valter-sights-thanks-1 = Štirinajst. Iz šotora je šel in gledal v nebo. Rekel je, da je mislil, da se o zvezdah samo tako govori.

## Quest: The Whole Company
quest-road_west_fleas = Ves ansambel
quest-road_west_fleas-about = Tinkarinemu cirkusu manjka pet artistov, najboljši skakalci pa živijo v snegu.
line-tinkara-fleas-offer-1 = Med piramido sem kihnila. Ves ansambel je šel, v soboto imamo pa premiero.
line-tinkara-fleas-offer-2 = Najboljše so snežne bolhe, so vajene hudega. Pet jih mora bit. Ena velika, ena lepa, dve enaki pa ena neumna.
line-tinkara-fleas-reminder = Gor, kjer je belo. Išči poper, ki se važi.
objective-road_west_fleas_snow = Povzpni se v Belo pustinjo
objective-road_west_fleas_net = Priredi avdicijo: z mrežo ujemi pet žuželk
objective-road_west_fleas_five = Prinesi Tinkari pet snežnih bolh
line-tinkara-fleas-thanks-1 = To je ati, to je mami, to sta brata. To je pa stric Pepi, glej ga, narobe je obrnjen.
line-tinkara-fleas-thanks-2 = Zdržijo samo kakšne tri tedne. Saj je v redu. Sem se že čisto navadila.
