## Minca Cvetek
character-minca = Minca Cvetek
character-minca-about = sirarka
line-minca-hello = Kupi ali se umakni. Pa pokaži se no, tale obraz mi ni všeč. Nekje sem ga že videla.
line-minca-stranger = Tako mora smrdeti. Mohant je za tiste, ki mislijo ostati.
line-minca-friend = Florjan bi mojim kravam meril vročino. Sem mu povedala, kam naj si vtakne toplomer.
line-minca-close = Jaz sem ji držala otroke, ko jih je bodla. Rekla sem jim, da je za njihovo dobro. Vzemi sir in bodi tiho.
line-minca-early = Rožnati lasje, vojaški plašč. V vrsto nas je postavila in nas pomolzla, do dojenčkov. Če je tvoja, molči.
line-minca-late = Iglo je prej pogrela v dlani. Leto dni jo že sovražim, spati mi pa ne da ravno to.
line-minca-ruined = Sveti Krištof je brez oči. Še dobro zanj, glede na to, kaj hodi mimo na molžo.
line-minca-restored = Zdaj moram vsako jutro pogledat svetnika, da ne umrem. Kot da bi sploh utegnila.
line-minca-loved = Hm. Pa še suha je. Tebe je pa nekdo le vzgajal.
line-minca-liked = Tjale deni. Hvala ne bom rekla, ker se ljudje razvadijo.
line-minca-hated = Take reči je delila, ko je končala. Spravi mi to z dile.
line-minca-hand = Hlebe mi obrača. Neka stranka je vprašala, kaj od obojega zorim dlje.
line-minca-feared = Zdaj vem, kje sem videla ta obraz. Pod rožnatimi lasmi je bil manj grd.
line-minca-after-pasture = Ob nedeljah jim nesem sol. Povem jim, kaj je novega. Saj že prej niso kaj prida poslušale.
line-minca-after-herd = Zahvaljujejo se mi, veš. Molijo mi skledo in mi pravijo mati.

## Florjan Arh
character-florjan = Florjan Arh
character-florjan-about = živinozdravnik
line-florjan-hello = Oprosti, da ti ne dam roke. Tale je bila v kravi in zdi se mi, da se je že z nekom rokovala.
line-florjan-stranger = Krava ima štiri želodce. Rad bi, da se zapiše, da so me tako učili.
line-florjan-friend = Z Minco sva bila nekoč zaročena, štirinajst dni. Odtlej ima do nadaljnjega v vsem prav.
line-florjan-close = Jaz sem podpisal, naj gredo v planino. Najvarneje bo, sem napisal. Vzemi, za tri sem jih namešal.
line-florjan-early = Vojska je tu pregledala vse ljudi in niti ene živali. Pa sem dvignil roko.
line-florjan-late = Tisto dekle si je sposodilo moje nalepke, dvesto. Za sto epruvet. Zaenkrat se raje ne sprašujem, zakaj.
line-florjan-ruined = Sledi krempljev na freski so štiri metre visoko. Upam, da je šlo za lestev.
line-florjan-restored = Odkar so svetnika na novo naslikali, je umrljivost manjša. Dvakrat sem preveril, z odporom.
line-florjan-loved = Se premika? Se! Cel teden ne bom spal, hvala ti.
line-florjan-liked = In je res samo to, kar je videti? Nima kje še enih ust?
line-florjan-hated = Tega ne uživam več. Odkar me je ena poklicala po imenu.
line-florjan-hand = Njega pošljem k zadnjemu koncu. Zdaj je še on videl, kaj je tam, in to naju je zbližalo.
line-florjan-feared = Biku bi za kaj takega dali rinko v nos. Samo na glas razmišljam. Že neham.
line-florjan-after-herd = Sedeminštirideset. Zadnja je bila učiteljica zemljepisa. Še vedno se obrača proti severu.

## Jernejc Sodja
character-jernejc = Jernejc Sodja
character-jernejc-about = pastirček
line-jernejc-hello = Vseh triinštirideset poznam po zvoncu. Zamiži. To je Liska. To je spet Liska, ker ima dva vratova.
line-jernejc-stranger = Osem let imam pa palico. Ne dam ti je.
line-jernejc-friend = Teta Minca vpije na sir, da ji ni treba name. Po okusu veš, kateri dan sem bil poreden.
line-jernejc-close = Sestre so šle s čredo v planino. Jaz sem imel mumps. Mojca mi je obljubila rogača, pa sem ga sam ujel. Tvoj je.
line-jernejc-early = Roza gospodična mi je vzela kri in rekla, da je zanič. Čisto na glas je rekla, pa pomežiknila.
line-jernejc-late = Z obrvjo delaš isto kot ona. A to boli?
line-jernejc-ruined = Zlatorog je brez enega roga. Jaz ga nimam. Ne glej v seno.
line-jernejc-restored = Zjutraj najprej pogledam svetnika, potem pa lahko cel dan plezam, kamor hočem.
line-jernejc-loved = A celega? Mi ga ni treba na štiri razdelit?
line-jernejc-liked = To gre pa pod klobuk.
line-jernejc-hated = Fuj. To je bilo že v nekom.
line-jernejc-hand = Zvonec smo mu dali. Lepo poje, pa pride, ko ga pokličem.
line-jernejc-feared = Ko prideš, se vse krave obrnejo stran. Še z odvečnimi glavami.
line-jernejc-after-cup = Mojca ima spet svojo posteljo. No, stoji tam, kjer je bila.
line-jernejc-after-pasture = Če prav piha, jih slišim. Puncam sem dal svoje tri najboljše zvonce.

## Hedvika Odar
character-hedvika = Hedvika Odar
character-hedvika-about = majerica
line-hedvika-hello = Si ga danes že pogledal? Ta velikega, na zidu. Najprej poglej, potlej boš pozdravljal.
line-hedvika-stranger = Kdor vidi svetega Krištofa, tisti dan ne umre. Oseminosemdeset jih imam, pa še nikoli nisem poležala.
line-hedvika-friend = Gregor strelja na Zlatoroga, jaz pa molim, da zgreši. Tako imava že trideset let oba kaj početi.
line-hedvika-close = Mojega Matevža je hudo bolelo. Neko jutro sem zagrnila okno proti cerkvi. Zahvalil se mi je. Na, otrok.
line-hedvika-early = Krištof je nesel otroka, ki je bil z vsakim korakom težji. Ti tako hodiš.
line-hedvika-late = Najgloblje je tik pred drugim bregom. Sam bi ti povedal, ko ne bi bil iz ometa.
line-hedvika-ruined = Dokler je bil brez oči, je bil samo velik dedec, ki stoji v vodi. Pa sem ga vseeno hodila gledat.
line-hedvika-restored = Vsako jutro ženem čredo mimo njega. Zdaj traja dlje, ko je toliko oči.
line-hedvika-loved = Zdaj ga bom lahko videla že pet čez polnoč, pa bom cel dan brez skrbi.
line-hedvika-liked = Bog lonaj. Naj te zgreši vse, kar bo priletelo.
line-hedvika-hated = Tole je nekdo še nosil.
line-hedvika-hand = Pokazala sem mu svetnika. Prepozno, revežu, pa je kar gledal in gledal.
line-hedvika-feared = Včasih sem te spomnila, naj pogledaš na zid. Zadnje čase kar pozabim.

## Gregor Škantar
character-gregor = Gregor Škantar
character-gregor-about = divji lovec
line-gregor-hello = Že pri mostu sem te zavohal. Vsi gamsi do Triglava tudi, tako da je dopoldne šlo.
line-gregor-stranger = Bel, takle, zlati rogovi. Če ga vidiš, je moj. Tri prste na nogi mi je dolžan.
line-gregor-friend = Hedvika moli proti meni. Za božič ji pustim stegno, da ne omaga.
line-gregor-close = Na muhi sem ga imel tisti dan, ko je v dolini bilo plat zvona. Slišal sem, pa sem ostal. Vzemi klobuk.
line-gregor-early = Nekoga slediš? Pusti, kam je stopila. Vprašaj se, čemu se je ognila.
line-gregor-late = Njihov helikopter je šel čez Triglav težak, vrnil se je pa lahek. Nekaj jim je padlo ven, pa jim ni bilo prav.
line-gregor-ruined = Kipu nisem jaz odlomil roga. Bronast je. Sem ugriznil, da vem.
line-gregor-restored = Kip so pozlatili. Že dvakrat sem ga ustrelil, ko sem šel domov.
line-gregor-loved = No, zdaj sem ti pa dolžan, in tega ne maram. Daj sem.
line-gregor-liked = Če kdo vpraša, sem našel že mrtvo.
line-gregor-hated = To je tisto, kar jé moja večerja.
line-gregor-hand = Devet ur leži v barju, pa ne trene. Izdajo naju pa vrane.
line-gregor-feared = Vem, kdaj nisem največji v gozdu. Dober dan, gospod.

## Iva Rozman
character-iva = Iva Rozman
character-iva-about = patronažna sestra
line-iva-hello = Na tehtnico, prosim. Vsakega stehtam. To je edino zdravljenje, ki mi še ni pošlo.
line-iva-stranger = Enajst otrok v fari in vsi se redijo. Obhod naredim dvakrat, kar tako, za veselje.
line-iva-friend = Jernejc si daje kamne v žepe, da me ne bi skrbelo. Odštejem kilo in sva oba tiho.
line-iva-close = Moja je imela tri kile dvesto. Samo en vpis imam zanjo. Vzemi, hranila sem jih za neprespane noči.
line-iva-early = Po kri so prišli s seznamom, odšli pa brez enega samega. V sosednji dolini so jih vzeli šest.
line-iva-late = Vsako žilo je zadela v prvo. Tako dober postaneš samo, če vadiš na sebi.
line-iva-ruined = Matere še kar dvigajo dojenčke proti tisti prazni steni. Za križ je to pogubno.
line-iva-restored = Pol bolnikov mi je ušlo k freski. Ima boljši delovni čas.
line-iva-loved = Železo! Do nedelje bo enajst rdečih jezikov.
line-iva-liked = Kakih štirideset dek. Toliko je Žmitkov dojenček pridobil v vsem marcu.
line-iva-hated = Videla sem, kaj to naredi iz hiše. Ne.
line-iva-hand = V ponedeljek enainštirideset kil, v petek štirideset. Tisto kilo sem našla za pečjo in jo prišila nazaj.
line-iva-feared = Otroci so danes v hiši. Zmeraj bodo v hiši, kadar boš prišel.
line-iva-after-cup = Vsi se lepo redijo. Žmitkov dojenček je začel žvečiti postrani.

## Triinštirideset
quest-bohinj_count = Triinštirideset
quest-bohinj_count-about = V planino je šlo štirideset krav, Minci pa ni všeč, koliko se jih je vrnilo.
line-minca-bohinj-count-offer-1 = Štirideset jih je šlo gor. Dol so prišle februarja, po temi, z več nogami, kot se spodobi. Boljšega mleka še ni bilo.
line-minca-bohinj-count-offer-2 = Ponoči nekaj hodi za njimi. Ubij tisto. Potlej naj jih pa fant prešteje, jaz se kar naprej zmotim.
objective-bohinj_count_wait = Po temi pazi na čredo v Bohinju
objective-bohinj_count_fight = Ubij volkodlaka in volkove, ki hodijo za čredo
objective-bohinj_count_boy = Naj Jernejc prešteje čredo
line-jernejc-bohinj-count-boy-talk-1 = Triinštirideset. Ta nove nimajo zvoncev. Kadar dežuje, stopijo okrog mene, ena me pa počeše.
line-minca-bohinj-count-reminder = Najprej volkovi, potlej računi.
line-minca-bohinj-count-thanks-1 = Triinštirideset. Torej znam šteti. So se pa priteple. Krave se pritepejo. Na, tu imaš denar.

## Kontrolna skupina
quest-bohinj_sample = Kontrolna skupina
quest-bohinj_sample-about = Florjan potrebuje navadno mleko in čisto steklo, da ugotovi, kaj dajejo tri nove krave.
line-florjan-bohinj-sample-offer-1 = Od tega mleka se celijo kosti. Otroci kar cvetijo. Rad bi bil vesel, a sem si ogledal tiste tri pritepenke.
line-florjan-bohinj-sample-offer-2 = Naredi mi tri čiste steklenice in za vsako najdi mleko dolgočasne krave. Rad bi se motil, pa nimam s čim primerjati.
objective-bohinj_sample_glass = V lončarski peči izdelaj steklenice
objective-bohinj_sample_milk = Prinesi Florjanu 3 steklenice in 3 merice mleka
line-florjan-bohinj-sample-reminder = Vsaka krava bo dobra, da te le ni nikoli sočutno pogledala.
line-florjan-bohinj-sample-thanks-1 = Nisem se zmotil. S čredo so šle gor tri majerice in vso zimo niso imele drugega kot to mleko.
line-florjan-bohinj-sample-thanks-2 = Najmanjša pritepenka ima plombo. Spodaj levo.

## Tri pritepenke
quest-bohinj_strays = Tri pritepenke
quest-bohinj_strays-about = Minca že dolgo ve, koga molze.
line-minca-bohinj-strays-offer-1 = Nič mi ne pravi. Jaz sem jih učila kite plesti. Misliš, da lastnih nečakinj ne spoznam po tem, kako stojijo?
line-minca-bohinj-strays-offer-2 = Vprašaj živinozdravnika, koliko ga je treba. Potlej poizvej, kaj ve fant, pa zlepa, sicer te bom za ušesa.
objective-bohinj_strays_dose = Vprašaj Florjana, koliko mleka je preveč
line-florjan-bohinj-strays-dose-talk-1 = Skodelica na dan je zdravilo, verjetno. Tri mesece samo mleko, pa so parklji. Mogoče se tudi sešteva.
objective-bohinj_strays_boy = Vprašaj Jernejca, kaj ve o pritepenkah
line-jernejc-bohinj-strays-boy-talk-1 = Tista je Mojca, tista Neja, tista pa Urška. Teti Minci ne povej. Ona misli, da so krave.
line-minca-bohinj-strays-reminder = Najprej živinozdravnik, potlej fant. Mene čaka še večerna molža.
line-minca-bohinj-strays-thanks-1 = To je rekel? Smrkavec mali.
line-minca-bohinj-strays-thanks-2 = Samo to mleko je spravilo enajst otrok čez zimo. No? Saj ti rediš take, ki so bili včasih ljudje.
answer-bohinj-cup = Skodelico na dan, Florjan pa naj pazi.
line-minca-bohinj-cup-1 = Skodelico. In vsak večer jim bom tipala čelo, če kaj raste. Punce pa odslej spijo v hiši.
answer-bohinj-pasture = Vse nazaj v planino. Mleka je konec.
line-minca-bohinj-pasture-1 = Pa bo repa, in suhi otroci z desetimi prsti. Do gozdne meje jih bom pospremila sama.
answer-bohinj-herd = Dajaj ga beračem. Naj čreda raste.
line-minca-bohinj-herd-1 = Postelja in mleka po mili volji, spomladi pa šestdeset glav. Pomislila sem že. Hotela sem, da reče kdo drug.

## Pravo seno
quest-bohinj_hayrack = Pravo seno
quest-bohinj_hayrack-about = Jernejc dobro ve, kako se suši seno za krave, ki nekaj pomenijo.
line-jernejc-bohinj-hayrack-offer-1 = Naše seno je črno in ta nove ga nočejo. A imaš kozolec? Brez kozolca nisi kmet.
objective-bohinj_hayrack_rack = Na kmetiji postavi kozolec
objective-bohinj_hayrack_hay = Prinesi Jernejcu seno
line-jernejc-bohinj-hayrack-reminder = Z rožami vmes, če se da. Ena ima rada ta plave.
line-jernejc-bohinj-hayrack-thanks-1 = Rože ven pobira! Glej, nič jih ne je. V vrsto jih zlaga.

## Kdo je spraskal svetnika
quest-bohinj_eyes = Kdo je spraskal svetnika
quest-bohinj_eyes-about = Bele žene ponoči prihajajo k jezeru in praskajo po Krištofovih novih očeh.
line-hedvika-bohinj-eyes-offer-1 = Spet je omet po travi. Bele žene so. Čez vodo pridejo in mu gredo v oči.
objective-bohinj_eyes_ladies = Ponoči ob jezerih pokončaj beli ženi
line-hedvika-bohinj-eyes-reminder = Po temi, ob bregu. Preden greš, ga poglej, do polnoči velja.
line-hedvika-bohinj-eyes-thanks-1 = So šle mirno? Se mi je zdelo. Stoletja so vsako jutro gledale v tisti zid.
line-hedvika-bohinj-eyes-thanks-2 = Najbrž so hotele samo en dan, ko ga ne bi videle.

## Zlatorogova sled
quest-bohinj_goldhorn = Zlatorogova sled
quest-bohinj_goldhorn-about = Gregorja kolena ne nesejo več na goro, on pa krivi vreme.
line-gregor-bohinj-goldhorn-offer-1 = Na vrhu je. Sam bi šel, pa vreme ni za moja kolena. Pojdi gor in mi preberi sneg.
line-gregor-bohinj-goldhorn-offer-2 = Potem pa stari povej, kaj si videl. Naj sliši od koga nepristranskega.
objective-bohinj_goldhorn_peak = Povzpni se na Ledeni vrh in poišči Zlatoroga
objective-bohinj_goldhorn_tell = Povej Hedviki, kaj je ležalo na vrhu
line-hedvika-bohinj-goldhorn-tell-talk-1 = Bele kosti in rumen rog. Ja. Devet let že leži tam. Sledi hodim delat jaz, s palico.
line-hedvika-bohinj-goldhorn-tell-talk-2 = Gregorju reci, da so bile sveže. Za kaj bi pa sicer vstajal?
line-gregor-bohinj-goldhorn-reminder = Razcepljen parkelj, spredaj globlji. Zadnje čase malo šepa.
line-gregor-bohinj-goldhorn-thanks-1 = Sveže, praviš? Prav. Prav. Oseminosemdeset jih ima, veš. Drugače se sploh ne bi več razgibala.

## Devetinštirideset kil
quest-bohinj_weights = Devetinštirideset kil
quest-bohinj_weights-about = Nekdo ponoči uporablja Ivino tehtnico in je vse lažji.
line-iva-bohinj-weights-offer-1 = Nekdo ponoči stopa na mojo tehtnico. Pusti jo na devetinštiridesetih kilah in lepo zapre vrata.
line-iva-bohinj-weights-offer-2 = V sirarni jo imam. Bi malo postražil? Kdorkoli že je, pred mesecem jih je imel dvainpetdeset.
objective-bohinj_weights_watch = Po temi straži v bohinjski sirarni
objective-bohinj_weights_ask = Vprašaj Minco, kaj počne ponoči
line-minca-bohinj-weights-ask-talk-1 = Torej si videl. Lani sem imela štiriinsedemdeset kil. Moj delež dobijo otroci, pa gledam, do kdaj bo šlo.
line-minca-bohinj-weights-ask-talk-2 = Okroglo me držijo samo še tri krila in slaba volja. Reci ji, da tehtam sir.
line-iva-bohinj-weights-reminder = Nocoj je bilo oseminštirideset in pol.
line-iva-bohinj-weights-thanks-1 = Sir. Razumem. Potem bom pa rabila nekoga, ki bo vsak dan pokusil otroško kosilo. Pošteno pokusil.
