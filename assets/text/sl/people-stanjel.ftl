## Marica Švagelj

character-marica = Marica Švagelj
character-marica-about = pršutarka
line-marica-hello = Ma, poglej ga. Prezgodaj so te sneli. Še eno leto na prepihu, pa bi kej ratalo iz tebe.
line-marica-stranger = Sol, burja in da ga pustiš pri miru. Pri možeh je isto.
line-marica-friend = Karlo pravi, da sem mu dolžna za devet let vode. On pa meni, ker devet let voha moj pršut.
line-marica-close = Tele sem obesila za hčerino ohcet. Zdaj so zreli. Pršut ne ve.
line-marica-early = En vojaški dohtar je hotel tako tanko, da se bere skozi. In potem je bral skozi.
line-marica-late = Tista pupa z njim je jedla ko volk, pol pa stlačila v rokav. Za stražarje. Suha ko koža od špeha.
line-marica-ruined = Odkar ni stolpa, burja vleče s ta napačne strani. Se pozna na okusu.
line-marica-restored = Limona je spet na zvoniku. Celo leto nisem imela česa grdo gledat.
line-marica-loved = Kakšno stegno! Čigav pa je bil? Pridi čez osemnajst mesecev.
line-marica-liked = Bon, bon. Tja obesi.
line-marica-hated = Na ogenj si ga dal. Pa je imelo še celo življenje pred sabo.
line-marica-hand = Tri tedne je na mojem podstrešju, pa ne smrdi več. Lepo se suši.
line-marica-feared = S konjsko koščico zbodem in povoham, pa vem, kateri se je znotraj pokvaril. Pri tebi ni treba.
line-marica-after-discharged = Eden mi je pustil čelado na pragu. Česen imam notri.
line-marica-after-shared = Vsakega prvega pridejo gor po sol. Nadja pravi, da je to njihova plača.
line-marica-after-drafted = V koraku so šli mimo mojih vrat. Zadnji se je ozrl proti štirni.
quest-stanjel_well = Do vode
quest-stanjel_well-about = Legijo loči od dna štirne le še dan, kleti pa se že udirajo.
objective-stanjel_well_go = Postavi se na stražo v Štanjelu
objective-stanjel_well_fight = Pobij pajke, ki jih je kopanje pregnalo na plano
objective-stanjel_well_ask = Poslušaj Karla pri štirni
line-marica-well-offer-1 = Prebili so mi zid v kleti in vse, kar je živelo spodaj, beži pred njimi. Čez moje pršute!
line-marica-well-reminder = Pajki, potem Karlo. Utihnil je in to mi ni všeč.
line-karlo-well-karlo-1 = Eden je porinil prst skozi. Samo enega, pa tipa. Kanil sem mu kapljo gor. Ne povej nobenemu.
line-marica-well-thanks-1 = Nadja ima pero namočeno. Osemdeset mož, ki se ne utrudijo, pa blagajna. Kar napiše, to bodo naredili.
answer-stanjel-discharged = »Voda najdena. Razhod.«
answer-stanjel-shared = »Ostanite in nam zgradite vodovod.«
answer-stanjel-drafted = »Napačen hrib. Z blagajno na mojo kmetijo.«
line-nadja-discharged-1 = Karlo je spustil vedro. Podajali so si ga, steklo je naravnost skoznje, potem so legli.
line-nadja-shared-1 = Vriskali so. Že od Tiberija si želijo, da bi to naredili, kot je treba.
line-nadja-drafted-1 = Prst je zlezel nazaj v luknjo. Potem je nekdo rekel »seveda« in pobrali so orodje.
quest-stanjel_leg = Drugo mnenje
quest-stanjel_leg-about = Marica bi rada pokusila pršut, ki ga je sušil kdo drug.
objective-stanjel_leg_make = V prekajevalnici pripravi pršut
objective-stanjel_leg_bring = Prinesi svoj pršut Marici
line-marica-leg-offer-1 = Štirideset let sem sovražila pršut iz Dutovelj. Zdaj Dutovelj ni več. Posuši enega, da bom imela koga prekosit.
line-marica-leg-reminder = Pa da ti ne pomaga kdo, ki zna.
line-marica-leg-thanks-1 = Dimljen! Prehiter! Slan ko mornar! Joj, prav tak je ko Štefkin. Pusti ga. Pusti me z njim.

## Karlo Furlan

character-karlo = Karlo Furlan
character-karlo-about = čuvaj štirne
line-karlo-hello = Teran je zastonj. Voda je po štiri kovance, pa gledam te, ko piješ.
line-karlo-stranger = Enajst metrov in eno dlan. Merim ob zori, pa še enkrat, če je kdo videti umit.
line-karlo-friend = Maks mi vsako noč ukrade dve kangli za vrtnice. Polne mu pustim, da ne poliva.
line-karlo-close = Ko je gorelo, nisem odklenil štirne, da bi šparal. Moja hiša, nona notri. Na, kamen z njenega prstana. Ta ni zgorel.
line-karlo-early = Vojska je tukaj prala kamion. Kamion! Številko imam.
line-karlo-late = Vsaka štirna da manj, če zajemaš vsak dan. Tisti dohtar je iz mesta.
line-karlo-ruined = Stolp je imel štirideset metrov žleba. Ob vsaki plohi stojim in gledam, kako gre mimo.
line-karlo-restored = Slišiš, kako poje po cevi? Tiho bodi in poslušaj.
line-karlo-loved = Voda, ki jo lahko zlagaš. Orka, kakšne kraje imajo tam gor.
line-karlo-liked = Na, požirek na moj račun. To je bil že požirek.
line-karlo-hated = To je za celo vedro žeje. Počasi odloži.
line-karlo-hand = V ponedeljek mi je padel v štirno. Nobenemu nisem povedal, voda ima pa več telesa.
line-karlo-feared = Dosti si umivaš roke. Jaz to opazim. Pa nič ne pomaga.
line-karlo-after-discharged = Enajst metrov in eno dlan, pa mir. Včasih kar sam potrkam.
line-karlo-after-shared = Teče noč in dan, prav iz Reke. Ljudje perejo. Jaz nisem več nihče.
line-karlo-after-drafted = Dva tisoč let so kopali za en požirek, ti pa si jih gnal mimo vedra.
quest-stanjel_knock = Za dlan manj
quest-stanjel_knock-about = Nekaj koplje navzgor proti edini štanjelski štirni.
objective-stanjel_knock_down = Sledi kopanju do drugega nadstropja katakomb
objective-stanjel_knock_read = Povej Nadji, kaj je vpraskano v steno rova
line-karlo-knock-offer-1 = Na moji vodi so krogi. Krampi, od spodaj, v izmenah. Če prebijejo dno, smo čez noč suhi.
line-karlo-knock-offer-2 = Pojdi dol pogledat, kdo. Če so kej napisali, je to za Nadjo.
line-karlo-knock-reminder = Za malico nehajo. Kaj, hudiča, neha za malico?
line-nadja-knock-nadja-1 = »Petnajsta legija, tretja kohorta. Ukaz: kopati do vode. Dan 756.000. Vode ni.«
line-nadja-knock-nadja-2 = Zgrešili so reko, šli pod njo in zavili nazaj gor. In niti ene slovnične napake, ubožci.
line-karlo-knock-thanks-1 = Rimljani. Pa niti kovanca vodarine.

## Nadja Kobal

character-nadja = Nadja Kobal
character-nadja-about = latinistka
line-nadja-hello = Salve. Mrtev jezik sem si izbrala zaradi miru, zdaj pa poglej.
line-nadja-stranger = Reče se »z mrtvimi«, ne »s mrtvimi«. Če še to opustimo, čemu smo sploh preživeli?
line-nadja-friend = Stanujem na Maričinem podstrešju, med dvema pršutoma. Ko obrača njiju, obrne še mene.
line-nadja-close = V očetovem zadnjem sporočilu je manjkala vejica in to sem mu odpisala. Vzemi. Jaz vem dovolj.
line-nadja-early = Gemini, vedno v množini. Latinci niso imeli dvojine, reveži. Ti jo imaš, pazi nanjo.
line-nadja-late = Za neznano pisavo zadošča en bralec, ki si je z avtorico delil sobo.
line-nadja-ruined = Na napisu nad vrati zdaj piše samo še »stal bo na«.
line-nadja-restored = Kamnosek je letnico vklesal s štirimi I. Trudim se biti vesela.
line-nadja-loved = Kratico ima, ki je še nisem videla! Pojdi stran. Hočem reči, hvala.
line-nadja-liked = Gratias. To je tožilnik, pa te ničesar ne tožim.
line-nadja-hated = To je bil morda rojeni govorec.
line-nadja-hand = En samoglasnik ima in pravilno ga rabi.
line-nadja-feared = »Naredijo puščavo in ji rečejo mir.« To sem včasih dajala za prevod.
line-nadja-after-discharged = Edini, ki so mi kdaj popravili izgovarjavo, jaz pa sem jih poslala domov.
line-nadja-after-drafted = Lep stavek je bil. Kar naprej iščem napako, pa je ni.
quest-stanjel_orders = Stotnikov pečat
quest-stanjel_orders-about = Kopači ubogajo le zapečatene ukaze, pečat pa imajo njihovi častniki.
objective-stanjel_orders_officers = Pobij legionarje v Rimskih razvalinah ali katakombah
objective-stanjel_orders_wax = Prosi Marico za kaj, s čimer se zapečati ukaz
line-nadja-orders-offer-1 = V štirno sem zaklicala, da je Rim padel. Hočejo pisno.
line-nadja-orders-offer-2 = Mora biti s pečatom. Prstan imajo častniki, ki jih pri kopanju seveda ni blizu.
line-nadja-orders-reminder = Išči tiste s čistimi kostmi.
line-marica-orders-marica-1 = Voska ni. Mast in poper, s tem zapiram pršute. Če drži pred muhami, bo anka za cesarstvo.
line-nadja-orders-thanks-1 = Prazen ukaz s pečatom Petnajste. Legatka sem. Rahlo mi je slabo.

## Maks Ferjančič

character-maks = Maks Ferjančič
character-maks-about = vrtnar
line-maks-hello = Obiski so do mraka. Prosim, ne stopaj po pacientih.
line-maks-stranger = Vrt ima bazen in mostiček, izvira pa ne. Vsako kapljo znosim gor, zato jej počasi.
line-maks-friend = Vsako noč okradem Karla, pa revež nič ne opazi. Še kangle pušča polne.
line-maks-close = V Trstu sem bil kirurg. Izbiral sem, kdo dobi posteljo. Zdaj ne morem redčiti sadik. Vzemi odvečne.
line-maks-early = Enkrat sem poslušal Krnićevo predavanje. Krasne slike. Na nobeni ni bilo obraza.
line-maks-late = Tvoja sestra je šla med gredami in vsako šibko sadiko obrnila k soncu. Nazaj do kamiona so jo morali podpirati.
line-maks-ruined = Vse tisto leto sem ljudem govoril, da stolp ne trpi. Tako se pač reče.
line-maks-restored = Lepo se je zaraslo. Pred dežjem ga bo trgalo.
line-maks-loved = O, pravi, še topel. Ves oddelek bo sedel pokonci.
line-maks-liked = Kako prijazno. Drugi mi nosijo rezano cvetje. V vrt.
line-maks-hated = To je povzročitelj bolezni s koleni.
line-maks-hand = Za ovratnikom mu je nekaj vzklilo. Postavil sem ga ob južni zid.
line-maks-feared = Imel sem kolega s tvojimi očmi. Sijajni rezultati. Samega s šibkimi ga nismo puščali.
quest-stanjel_ward = Nadomeščanje
quest-stanjel_ward-about = Maks bi rad vedel, da zna še kdo ohraniti kaj pri življenju.
objective-stanjel_ward_plant = Posej seme na kmetiji
objective-stanjel_ward_water = Zalij, kar si posejal
line-maks-ward-offer-1 = Enainosemdeset jih imam in od marca nisem sedel. Pokaži mi, da znaš sejati in zalivati, pa bom tvegal stol.
line-maks-ward-reminder = H korenini. In prej jim povej, kaj boš naredil.
line-maks-ward-thanks-1 = Prespal sem celo popoldne, pa ni nič umrlo. Malo sem užaljen.

## Lucija Grča

character-lucija = Lucija Grča
character-lucija-about = pastirica
line-lucija-hello = Burja je rekla, da prideš. Marsikaj reče, zato nisem nič spekla.
line-lucija-stranger = Kamni na strehi, kamni v žepih. Kadar piha burja, ovce preštejem dvakrat.
line-lucija-friend = Milko mi je za darilo izklesal nagrobnik. Prav lep je. Z njim podpiram leso.
line-lucija-close = Burja so zadnji dihi naših rajnih na poti k morju. Brat gre mimo okoli štirih. Na, da zdržiš na njej.
line-lucija-early = Poslušala sem, pa tvoje sestre ni v burji. To je dobra novica.
line-lucija-late = Še zmeraj je ni v burji. Je pa zadnje čase v njej luknja, ravno zanjo.
line-lucija-ruined = V podrtem stolpu tako tuli, da ne ločim, kdo je kdo.
line-lucija-restored = Zdaj mimogrede pozvonijo. Posebno otroci.
line-lucija-loved = Od ovce, ki je ni še nikoli prevrnilo! Prav čuti se zatišje.
line-lucija-liked = Bom kej težkega gor dala.
line-lucija-hated = To bo do poldne v Benetkah.
line-lucija-hand = Diha nima, torej je tukaj in tam gor. Sam sebi maha.
line-lucija-feared = Novi so v burji in vsi govorijo tvoje ime.
line-lucija-after-shared = Dih teh vojakov je šel mimo že zdavnaj. Zdaj se vrača gledat, kako jim gre.
quest-stanjel_lady = Zadržan dih
quest-stanjel_lady-about = Ponoči po ruševinah hodijo bele žene in Lucija pravi, da so obtičale.
objective-stanjel_lady_free = Ponoči v Rimskih razvalinah premagaj bele žene
line-lucija-lady-offer-1 = Bele so umrle z zadržanim dihom, skrite v gradu. Še zmeraj ga držijo. Daj, da izdihnejo.
line-lucija-lady-reminder = Branile se bodo. Mislijo, da je tisto še pred vrati.
line-lucija-lady-thanks-1 = Dva sunka ob zori, pa mi je perilo odneslo čez zid. Ena se je smejala.

## Milko Abram

character-milko = Milko Abram
character-milko-about = kamnosek
line-milko-hello = Kai. Tri črke! Bog požegnaj tvoje starše. Prejšnji teden sem imel Maksimilijano.
line-milko-stranger = »Počivaj v miru« ne delam več. Preveč reklamacij.
line-milko-friend = Nadja mi ponoči z rdečo kredo popravlja spomenike. Zmeraj ima prav, gadinja.
line-milko-close = Tega sem izklesal za sina. Potem je šel mimo okna in sem si rekel, da ga še ne rabi. Leto je že.
line-milko-early = Isti rojstni dan imata? Bi vama dal popust. Ne. Oprosti. Navada.
line-milko-late = Dala mi je nasvet: drobno, globoko in tja, kamor nihče ne gleda. Nisem vprašal, kaj ona kleše.
line-milko-ruined = Toliko klesanega kamna leži okoli, pa se ga nisem dotaknil. Skoraj.
line-milko-restored = Prva reč po enem letu, na kateri je samo ena letnica.
line-milko-loved = Niti ene žile. Škoda čakat, da si ga kdo zasluži.
line-milko-liked = »Najlepša hvala« ima trinajst črk, in jaz vem, koliko stanejo. Bon.
line-milko-hated = Pečeno blato. Še ljudi bodo začeli delat iz njega.
line-milko-hand = S prstom bere nagrobnike, enega za drugim. Sem mu rekel, da za nazaj ne delam.
line-milko-feared = Ena vdova hoče na možev kamen tvoje ime. Takoj za »umrl zaradi«.
quest-stanjel_epitaph = Plačano vnaprej
quest-stanjel_epitaph-about = Milko ima kamen, ki ga je plačal Kazimir iz Lipice, nima pa besedila.
objective-stanjel_epitaph_ask = Vprašaj Kazimirja v Lipici, kaj naj piše na kamnu
line-milko-epitaph-offer-1 = Tisti stotnik iz Lipice je naročil kamen, dva metra, s topovi. Besedila ni poslal. Pojdi ponj.
line-milko-epitaph-reminder = Spomni ga, da računam po črki.
line-kazimir-epitaph-kazimir-1 = »Strah Krasa, bič božji in ...« Po črki, praviš?
line-kazimir-epitaph-kazimir-2 = Potem naj da »Tinčkov tata«. Po drugem me ne bi poznal.
line-milko-epitaph-thanks-1 = Ostane dosti prostora. Bom naredil velike črke, pa nizko, da jih lahko prebere majhen fant.
