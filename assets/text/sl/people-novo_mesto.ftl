## Leopold Bergant

character-leopold = Leopold Bergant
character-leopold-about = lekarnar
line-leopold-hello = Dobrodošel v Novem mestu. Lahko povzroči zaspanost. Ne jemlji skupaj z drugimi mesti.
line-leopold-stranger = Eno zjutraj, z vodo, s hrbtom proti oknu.
line-leopold-friend = Karolina me je leta 2049 vrgla pri kemiji. Še danes prešteje za mano drobiž.
line-leopold-close = Serija 212 je bila moja žena. Devet minut, jaz pa sem jih šest iskal kavo. Tale so prava. Vzemi.
line-leopold-early = Vojaki so mi z baterijami preiskali lekarno. Ves čas sem stal zelo tesno ob pultu.
line-leopold-late = Veš, da mi je popravila odmerek na nalepki? S tal, v temi. Prav je imela.
line-leopold-ruined = Med pogostimi neželenimi učinki Brega je padanje zidov.
line-leopold-restored = Ljudje hodijo gledat Breg in pozabijo priti po odmerek. Nisem užaljen.
line-leopold-loved = Učinkovina! Oprosti. Tako dolgo je že.
line-leopold-liked = Dobro prenašam, hvala.
line-leopold-hated = Je to mišljeno kot namig?
line-leopold-hand = Imam ga zadaj. Spredaj bi zbujal dvome o izdelku.
line-leopold-feared = Če znaki ne minejo, se je treba s kom posvetovati. V tvojem primeru ne vem, s kom.
line-leopold-after-told = Razbili so mi izložbo, potem pa se pred luknjo postavili v vrsto, kaj še imam.
line-leopold-after-kept = Začel sem jih jemati še sam. Res bolje spim.
line-leopold-after-priced = Danes je ena plačala s čevlji. Zahvalila se mi je, da jih imam na zalogi.
quest-novo_mesto_label = Preberi navodilo
quest-novo_mesto_label-about = Fant, ki je zaupal tableti, je ugriznjen, Leopold pa mora napisati novo navodilo.
objective-novo_mesto_label_go = Pojdi v Novo mesto, kamor so mrtvi sledili fantu
objective-novo_mesto_label_fight = Pobij mrtve v mestu
objective-novo_mesto_label_ask = Vprašaj Karolino, kaj namerava
line-leopold-label-offer-1 = Mlinarjev je stopil prednje z zavihanimi rokavi. Zdaj gre domov in pelje družbo.
line-leopold-label-offer-2 = Uredi to, prosim. Potem vprašaj Karolino, kaj misli storiti z mano.
line-leopold-label-reminder = Rekel sem mu, da sta dve največ. Nekaj sem moral reči.
line-karolina-label-karolina-1 = Enaintrideset mrtvih od resnice, eden od laži. Izračunati znam. Učila pa tega ne bom.
line-leopold-label-thanks-1 = Navodilo gre nocoj med ljudi. Verjeli bodo, karkoli bo pisalo. Tudi plačali bi karkoli, Bog mi pomagaj.
answer-novo-mesto-told = Napiši »kreda«.
answer-novo-mesto-kept = Pusti. Dopiši »izogibajte se ugrizom«.
answer-novo-mesto-priced = Razglasi pomanjkanje. Pol je moje.
line-leopold-told-1 = Krajšega navodila še nisem napisal. Bi spotoma snel puške s stene?
line-leopold-kept-1 = »Za najboljši učinek.« Ja. Saj je celo res.
line-leopold-priced-1 = Poročni prstani in dva zlata zoba. V eni uri je bilo vse tu. Nihče ni niti barantal.
quest-novo_mesto_real = Nekaj, kar prime
quest-novo_mesto_real-about = Leopold bi rad čez pult podal eno pravo, sveže narejeno zdravilo.
objective-novo_mesto_real_make = V laboratoriju izdelaj zdravilo
objective-novo_mesto_real_bring = Prinesi zdravilo Leopoldu
line-leopold-real-offer-1 = Karolini preskakuje srce, pa noče vzeti ničesar, kar sem naredil jaz. Videla me je pri vajah.
line-leopold-real-reminder = Sam ga naredi in lepo označi. Odbija točke.
line-leopold-real-thanks-1 = Pravi, da se tako dela. Receptura je moja. V učbenik sem jo spravil pod tujim imenom.

## Mojca Hrovat

character-mojca = Mojca Hrovat
character-mojca-about = tabletarka
line-mojca-hello = Štiri tisoč šest, štiri tisoč sedem. Živijo. Hudiča. Ena, dve.
line-mojca-stranger = Ta prah? Moka. Dosti pečem. Ponoči, v kamnolomu.
line-mojca-friend = Tristo dvanajst ljudi, ena na dan. Ko nobena ne ostane, vem, da je z mestom vse v redu.
line-mojca-close = Še zmeraj jih stisnem tristo štirinajst. Dvojčka sta imela štiri leta. Na, s temle zdržim nočno.
line-mojca-early = Eden od dveh si, ne? Se vidi. Med vrati puščaš prostor ob sebi.
line-mojca-late = Petdeset reči je pustila? Potem jih dvakrat preštej. Okrogla številka ne rata po nesreči.
line-mojca-ruined = Včeraj devet hiš na Bregu. Danes osem, pa Krka je nekam grudasta.
line-mojca-restored = Šestindvajset oken sveti na Bregu. Štejem jih namesto ovc.
line-mojca-loved = Kislo, da bi šlo za cviček! En kozarček, dva. Mogoče se bom uštela.
line-mojca-liked = To je danes ena lepa reč.
line-mojca-hated = To imam v postelji, v kruhu in v ušesih.
line-mojca-hand = On vleče ročico, jaz štejem. Od davi sedem prstov.
line-mojca-feared = Ta teden sta dve tableti ostali. Veš ti kaj o tem?
line-mojca-after-told = Zdaj stiskam kredo za šolo. Isti stroj, daljši kalup.
line-mojca-after-kept = Kanila sem noter malo pese. Vsi pravijo, da so roza močnejše.
line-mojca-after-priced = Štirideset jih je ostalo. Vsi so živi, samo doma ždijo, privezani za posteljo, za vsak primer.
quest-novo_mesto_quarry = Zaloga za tri dni
quest-novo_mesto_quarry-about = Krede zmanjkuje in mesto je začelo polniti puške.
objective-novo_mesto_quarry_mine = Razbijaj skale, da dobiš apnenec
objective-novo_mesto_quarry_bring = Prinesi Mojci kamen
line-mojca-quarry-offer-1 = Zdaj veš, pa boš še nosil. Delim po pol tablete in pek je že zvezal ženo, ker je bleda.
line-mojca-quarry-reminder = Belega. Od sivega imajo stranske učinke.
line-mojca-quarry-thanks-1 = Spet cele. Pek jo je odvezal, ona pa pravi, da je že čutila, kako jo grabi, in da mu je hvaležna.
line-mojca-quarry-thanks-2 = Ampak mlinarjev je šel ven brez gorjače. Je rekel, da je vzel dve.

## Karolina Vovk

character-karolina = Karolina Vovk
character-karolina-about = upokojena profesorica kemije
line-karolina-hello = Zamudil si. Ne vem, kaj, ampak tak obraz imaš.
line-karolina-stranger = Konec sveta ni opravičilo. To so samo drugačni pogoji.
line-karolina-friend = Vse tukaj sem učila. Težko zaupaš življenje nekomu, ki si mu popravljala kontrolke.
line-karolina-close = Moj najboljši dijak je šel delat h Krniću. Priporočilo sem napisala jaz. Spij tole in se uči hitreje od mene.
line-karolina-early = Marković? Državno tekmovanje, dva sta bila. Ona je pokazala postopek. Ti si imel samo prav.
line-karolina-late = Če se bistro dekle začne motiti v računih, poglej, kdo od nje prepisuje.
line-karolina-ruined = Apnenec, voda in malomarnost. Za Breg ti lahko napišem enačbo.
line-karolina-restored = Zadostno. Ne glej tako užaljeno, v štiridesetih letih sem ga dala dvakrat.
line-karolina-loved = Ah, ta vonj. Drugo nadstropje, ob sredah.
line-karolina-liked = Na oceno ne bo vplivalo. Pusti na katedru.
line-karolina-hated = Povej mi eno sestavino. Sem si mislila.
line-karolina-hand = Sedi pri miru, gleda naprej, nič si ne zapomni. Cele letnike sem imela take.
line-karolina-feared = To sem pri nadarjenih fantih že videla. Po navadi so bile mravlje.
line-karolina-after-told = Strah jih je in sprašujejo. Boljšega razreda še nisem imela.
line-karolina-after-kept = Tableto vzamem kot vsi drugi, potem pa z njo rešujem križanko.
quest-novo_mesto_blackboard = Pokaži postopek
quest-novo_mesto_blackboard-about = Karolina potrebuje kislino, da preizkusi tableto, ki mesto varuje pred okužbo.
objective-novo_mesto_blackboard_geese = Podnevi ob reki pobij kislinske gosi
objective-novo_mesto_blackboard_ask = Vprašaj Mojco, zakaj se je tableta spenila
line-karolina-blackboard-offer-1 = Vsi jemljemo Bergantovo tableto, da se ne spremenimo. Včeraj mi je padla in potegnila črto.
line-karolina-blackboard-offer-2 = Na podlagi enega rezultata se ne obtožuje. Prinesi kislino, gosi jo imajo. Če se speni, stopi do Mojce.
line-karolina-blackboard-reminder = Tri gosi. Ena je anekdota.
line-mojca-blackboard-mojca-1 = Tišje. Pravih je zmanjkalo deveti dan, pa tudi tiste niso prijele.
line-mojca-blackboard-mojca-2 = Pred tableto so ustrelili vsakega, ki je zazehal. Enaintrideset v enem tednu. Odkar je tableta, nobenega.
line-karolina-blackboard-thanks-1 = Kalcijev karbonat. Tja je torej šla šolska kreda. Jaz pa sem okrivila nekega fanta.

## Ladislav Jarc

character-ladislav = Ladislav Jarc
character-ladislav-about = slikar
line-ladislav-hello = Ne premikaj se! Ta vijolična pod očmi. Videl sem jo samo še pri tistih, ki so nehali dihati.
line-ladislav-stranger = Ribe lovim kar skozi kuhinjsko okno in slikam, kar prime. Tale je že odpozirala.
line-ladislav-friend = V kult sem šel zaradi modelov. Milena pravi, da slikam, kot bi vodo metal iz čolna.
line-ladislav-close = Mamo sem slikal vsak dan, ko se je spreminjala. Moje najboljše delo, pa bi jo lahko držal za roko. Vzemi eno.
line-ladislav-early = Neko noč je šla čez most packa roza barve, za njo pa veliko olivne. Rešila je kompozicijo.
line-ladislav-late = Vsak, ki mi opiše tvojo sestro, porabi manj barve kot prejšnji. Pohiti.
line-ladislav-ruined = Podrtega Brega nisem nikoli slikal. Ruševine so prelahke. Vsak tepec je ob njih videti globok.
line-ladislav-restored = Poravnal si ga! Nič ne de. Naj gre ena zima čez.
line-ladislav-loved = Barve sem vezal z jeguljo. Ne predstavljaš si, kako je v ateljeju.
line-ladislav-liked = Najprej naslikam, potem bomo videli, ali je še za kaj.
line-ladislav-hated = Detajl, iztrgan iz celote. Barbarsko.
line-ladislav-hand = Enajst ur v isti pozi in vsako jutro nova zelena.
line-ladislav-feared = Tvoj portret sem obrnil k steni. Modeli so mi postajali nemirni.
quest-novo_mesto_sitter = Zelena kot Krka
quest-novo_mesto_sitter-about = Ladislav za veliko platno potrebuje sveže modele iz reke.
objective-novo_mesto_sitter_fish = Nalovi rib, da si jih Ladislav ogleda
objective-novo_mesto_sitter_show = Povabi Mileno, naj si ogleda sliko
line-ladislav-sitter-offer-1 = Slikam reko od spodaj, z vsemi, ki so v njej. Nalovi mi rib za ospredje.
line-ladislav-sitter-offer-2 = Pa Mileno prosi, naj preveri obraze. Ona jih je zadnja videla.
line-ladislav-sitter-reminder = Najprej ribe. Mogoče bo rabila čas.
line-milena-sitter-milena-1 = Sem pogledala. Vseh osemnajst ima. Reci mu, da se je tista v rumenem smejala. Mislila je, da pridem nazaj.
line-ladislav-sitter-thanks-1 = Smejala. Jaz pa sem ji dal krik, ker je toliko lažji. Začeti bom moral znova.

## Milena Kastelic

character-milena = Milena Kastelic
character-milena-about = brodarka
line-milena-hello = Prevoz je zastonj, srček. Plača se šele druga polovica reke.
line-milena-stranger = Dvanajst let sem v tovarni montirala leva vrata. Še zdaj ne morem mimo, ne da bi jih zaloputnila.
line-milena-friend = Nejc misli, da se vozi na črno. Skrivališče sem mu morala povečat.
line-milena-close = V čoln jih je šlo dvanajst, na bregu jih je bilo trideset. Dala sem na dražbo. Na, izkupička ne morem porabit.
line-milena-early = Eno punco sem enkrat peljala zastonj. Dokazala mi je, da ji po ceniku še jaz dolgujem.
line-milena-late = Vojska je plačala polno, v obe smeri. Tista v prevelikem plašču je vlekla roko po vodi kot otrok.
line-milena-ruined = Bregu se na široko ognem. Prejšnji teden me je zadela kopalnica.
line-milena-restored = S takim razgledom lahko rečem, da je križarjenje, in računam dvojno.
line-milena-loved = Petnajstka! Ta je z naše. Živijo, stara.
line-milena-liked = To te pripelje do treh četrtin.
line-milena-hated = Gos. Spravi to stran, preden zavohajo še druge.
line-milena-hand = Po dnu hodi in vleče vrv. Vesla sem prodala.
line-milena-feared = Vem, kako je postavit ceno na bregu. Samo da ti, kot kaže, mirno spiš.
quest-novo_mesto_competitor = Nelojalna konkurenca
quest-novo_mesto_competitor-about = Povodni možje Mileni jemljejo potnike, in to zastonj.
objective-novo_mesto_competitor_kill = Pobij povodne može ob Krki
line-milena-competitor-offer-1 = En zelen gospod mi vabi potnice na ples. Do sredine jih pelje zastonj. To je moja polovica.
line-milena-competitor-reminder = Dva sta, zelo olikana. Po kolenih ju daj.
line-milena-competitor-thanks-1 = Tudi mene je vabil, vsak večer. Vedno težje sem rekla, da sem v službi.

## Nejc Golob

character-nejc = Nejc Golob
character-nejc-about = kopač, enajst let
line-nejc-hello = Na knezu stojiš. Saj ni nič, vsi stojimo.
line-nejc-stranger = Če je zeleno, je iz železne dobe. Če je zeleno in miga, je od lani.
line-nejc-friend = Profesorica Vovk pravi, da lepo označujem. To sem dal v kozarec in označil.
line-nejc-close = Kopljem povsod, samo za našo hišo ne. Vem, katera plast je tam. Na, moja najboljša najdba.
line-nejc-early = Če tvoji sestri kaj pade, tega ne čisti. Zgubiš podatke.
line-nejc-late = Praske so skoraj zmeraj pisava. Odrasli rečejo »obredno«, ko obupajo.
line-nejc-ruined = Breg se mi pred očmi spreminja v arheologijo. Malo prehitro gre.
line-nejc-restored = Zdaj bo moral nekdo spet tisoč let čakat nanj. Je pa lep.
line-nejc-loved = To je za celo poglavje! Rimljane bom moral prestavit.
line-nejc-liked = Najdba dvesto šest. Najdišče: ti.
line-nejc-hated = Tole bom zakopal za zanamce.
line-nejc-hand = Edina najdba, ki ti pomaga iskat, kar ji manjka.
line-nejc-feared = Za tabo bo ostala res debela plast.
quest-novo_mesto_layer = Za tistega, ki bo kopal
quest-novo_mesto_layer-about = Nejc zakopava zaklad, da bo prihodnost vedela, da je bil tu še kdo.
objective-novo_mesto_layer_bring = Prinesi Nejcu 1 kos lončenine in 5 snopov pšenice
line-nejc-layer-offer-1 = Naša plast je sam pepel pa kosti. Mislili bodo, da se tu neha. Rabim lonec in pšenico, da dam na vrh.
line-nejc-layer-reminder = En lonec, pet snopov pšenice. Letošnja mora bit. To se da ugotovit.
line-nejc-layer-thanks-1 = Tako. Zdaj piše »potem so bili pa kmetje«. Zato ne smeš nehat, drugače je ponaredek.
