## Barbara Zlatečan

character-barbara = Barbara Zlatečan
character-barbara-about = zlatarka
line-barbara-hello = Stopi na svetlo. Hm. Navadna kovina, grobo obdelana, spodaj pa nekaj, česar ne znam določiti.
line-barbara-stranger = Vsak je samo pozlačen. Mene zanima, kako na debelo.
line-barbara-friend = Grof je skoz in skoz iz medenine. Medenino imam rada, ne dela se, da je kaj drugega. No, on se.
line-barbara-close = Naredila sem devetsto poročnih prstanov in večina se je vrnila na ta pult. Tale je bil možev.
line-barbara-early = Vojaki mi prodajajo zobe. Ne sprašujem, ampak svoje delo prepoznam.
line-barbara-late = Boljših rok, kot jih ima tvoja sestra, za tem pultom še ni bilo, pa je komaj dvignila klešče.
line-barbara-ruined = Na stolpu so bile tri zvezde. Pozlačen baker. Vem od dvanajstega leta, pa nisem nikomur povedala.
line-barbara-restored = Tretjo zvezdo sem ulila iz čistega zlata. Na tej višini ne bo nihče vedel, in ravno v tem je užitek.
line-barbara-loved = Niti ene napake. Trideset let iščem kaj takega, pa je kar malo dolgočasno. Kakšna lepota.
line-barbara-liked = Štirinajst karatov. To je pohvala, osemnajst se že udre.
line-barbara-hated = Žalili so me že z boljšimi zlitinami.
line-barbara-hand = Nima utripa, zato se mu roka ne trese. Kamne vdeluje bolje od mene, pa mu še zameriti ne morem.
line-barbara-feared = Pozlata se ti je zlizala. Upala sem, da gre globlje.
line-barbara-after-crowned = Njeno ime sem vrezala v obroč, tam, kjer žuli. Prosil je, naj ga ne zgladim.
line-barbara-after-tried = Krono imam v predalu. Sabina si jo je že dvakrat sposodila, da je obtežila zapisnik.
line-barbara-after-bled = Prodal mi je žlice in pokrove jaškov. Vem, v čigav žep gre.

## Rajko I

character-rajko = Rajko I
character-rajko-about = grof celjski, prej mestni redar
line-rajko-hello = Mi smo Rajko, po milosti tega, da ni nihče ugovarjal. Tega ne moreš pustiti tukaj.
line-rajko-stranger = Smeti so ob torkih, obglavljanja ob petkih. Petka še nismo rabili, so pa kante vedno zunaj.
line-rajko-friend = Sabina nam vsak teden napiše protest. Zelo tehtni so. Večino smo uveljavili.
line-rajko-close = Tisto jutro sem dal lisice na avto. Družinski, pri bolnici. Še zdaj je tam. Rad bi... radi bi, da tole vzameš.
line-rajko-early = Vojska je parkirala čez tri mesta. Vsakemu tovornjaku smo dali listek. Tako se je začela naša vladavina.
line-rajko-late = Tvoji sestri smo ponudili azil. Vprašala je, koliko mož imamo, nekaj izračunala in se lepo zahvalila.
line-rajko-ruined = Stolp lahko počaka, da bo kanalizacija. Naši predniki so imeli obraten vrstni red.
line-rajko-restored = Končno prava ječa. Krompir v njej krasno zdrži.
line-rajko-loved = Poklekni! Ne, mokro je. Štej se za barona.
line-rajko-liked = Dajatev. Napisali ti bomo potrdilo.
line-rajko-hated = Psa nimamo. O psih se ne pogovarjamo.
line-rajko-hand = Tvoj tlačan že teden dni stoji na vogalu in gleda neki voz. Rojen je za ta poklic.
line-rajko-feared = Zate smo dali zarisati parkirno mesto, zunaj obzidja. Brez časovne omejitve.
line-rajko-after-crowned = Vsako sodbo zdaj tri noči prespimo. Spimo sicer ne, a načelo velja.
line-rajko-after-tried = Deset let kanalizacije sem dobil. Jaz. Kako lepo je reči jaz.
line-rajko-after-bled = Tvoj denar je pripravljen. Šola bo morala počakati še eno leto.

## Sabina Lešnik

character-sabina = Sabina Lešnik
character-sabina-about = patronažna sestra in zadnja mestna svetnica
line-sabina-hello = Lešnikova, patronažna sestra. Sem tudi zakonita oblast, če bi jo slučajno rabil.
line-sabina-stranger = Volilo me je dvesto dvanajst ljudi. Tri od njih še previjam.
line-sabina-friend = Čista voda, polna kašča, nič tifusa. Hujšega se mojim argumentom ne bi moglo zgoditi.
line-sabina-close = Šest ur smo razpravljali, ali naj zapremo vrata. Jaz sem predlagala odmor za kosilo. Vzemi. Od takrat ne kosim.
line-sabina-early = Kdo je sploh imenoval tistega vojaškega zdravnika? Nekdo je moral kaj podpisati.
line-sabina-late = Videla sem roke tvoje sestre. Tega ne pokrije nobena privolitev, pa naj je podpisala karkoli.
line-sabina-ruined = Kar naj se podre. V stolpu še niso sklenili nič dobrega.
line-sabina-restored = Obnovljen je brez gradbenega dovoljenja. Lep pa je.
line-sabina-loved = Predlagam, da se sprejme z vzkliki navdušenja. Kdo je za? Soglasno. Hura.
line-sabina-liked = Pod pragom za register daril. Hvala.
line-sabina-hated = Republikanka sem. Umakni mi to z mize.
line-sabina-hand = Če tu dela, bi moral imeti volilno pravico. Ga že obdelujem.
line-sabina-feared = O grofu vodim mapo. Morala sem jo odpreti še zate, in je debelejša.
line-sabina-after-crowned = Stala sem zadaj s prekrižanimi rokami. Potem sem šla domov in pila njegovo čisto vodo.
line-sabina-after-tried = Štiri ure o smeteh in nobenega sklepa. Bog, kako sem to pogrešala.
line-sabina-after-bled = Rekel si, da nisi nič izvedel. On pa od takrat prebledi, kadar prideš v mesto.

## Ožbej Hmeljak

character-ozbej = Ožbej Hmeljak
character-ozbej-about = stolpni čuvaj
line-ozbej-hello = Danes grofje Celjski in nikdar več. Pazi, stopnica. Oboje povem vsakomur.
line-ozbej-stranger = Vse mine. Hmelj pa vsako pomlad zleze po tem zidu in sem se nehal pregovarjati z njim.
line-ozbej-friend = Rajku sem sestavil nagrobni govor. Prebral ga je in popravil datume pri kanalizaciji.
line-ozbej-close = Ko rod izumre, glasnik prelomi ščit. Za našega sem prelomil desko za kruh. Tele sem delal za fanta.
line-ozbej-early = Bratje pravijo, da boš obudil vse, ki so kdaj umrli. Upam, da ne. Imel sem govore.
line-ozbej-late = Ko sem videl tvojo sestro, sem začel pisati govor. Naročila mi je, naj datum pustim prazen.
line-ozbej-ruined = Temu stolpu sem že imel nagrobni govor, celih štirideset minut. Potem pa prideš ti z malto.
line-ozbej-restored = Zdržal bo še petsto let. Potem pa seveda nikdar več.
line-ozbej-loved = Savinjski golding! Človek bi obup kar preložil na četrtek.
line-ozbej-liked = Tudi to bo minilo, najbrž do večerje.
line-ozbej-hated = To je bilo z nekom pokopano. Še v rabi je bilo.
line-ozbej-hand = Nad temle sem osebno izrekel »nikdar več«. Obema je nerodno.
line-ozbej-feared = Tvoj nagrobni govor bo kratek in dobro obiskan.

## Polona Desenič

character-polona = Polona Desenič
character-polona-about = pekovka
line-polona-hello = Dobro jutro. A je jutro? Pokonci sem od treh, ko me od mrtvih ne ločiš.
line-polona-stranger = Potiho, droži počivajo. Starejše so od republike in bolje se držijo.
line-polona-friend = Grof vsak dan kupi hlebec, preplača in me ne more pogledati. Barbara pravi, da ni ljubezen.
line-polona-close = Veronika je ostala, da je hranila droži, jaz sem pa zbežala. Moja sestra. Še vedno zvijem dve.
line-polona-early = Sestro iščeš? Ne ustavljaj se, da bi spal. Jaz sem se za eno noč, v Laškem.
line-polona-late = Ko greš ponjo, mi povej večer prej. Spekla bom dve, pa bosta enkrat obe pojedeni.
line-polona-ruined = S stolpa ponoči padajo kosi. Eden mi je priletel v moko. Zdaj jo prodajam za polnozrnato.
line-polona-restored = Ob treh zdaj tam gori luč. Ožbej mi pomaha. Lepo je imeti koga v isti izmeni.
line-polona-loved = Pravo maslo! Uščipni me. Ne, zares, mislim, da sem zadremala.
line-polona-liked = Daj k drožem. Rade vidijo, kdo je prišel.
line-polona-hated = Nič iz reke. Prosim.
line-polona-hand = Nekomu sem morala povedati za Veroniko, pa sem njemu. Kar gnetel je naprej. Ravno prav je bilo.
line-polona-feared = Kadar si tu, testo noče vzhajati. Ostani na pragu.

## Regina Karel

character-regina = Regina Karel
character-regina-about = potopiska
line-regina-hello = Domačin iz notranjosti! Pri miru. »Čemeren, vijoličastih žil, ne odzdravlja.«
line-regina-stranger = Osem let okoli sveta s pisalnim strojem. Vrnem se, pa ni nihče opazil, ker so bili mrtvi.
line-regina-friend = Spoznala sem sedem kraljev. Samo Rajko je vprašal, ali so mi ponudili stol.
line-regina-close = Mami sem pisala iz vsake luke, da bi jo jezila. Vse je shranila in se učila jezikov. Izvoli.
line-regina-early = Z mapo pod pazduho prideš čez vsako mejo. Ugrabitelji tvoje sestre jih imajo več.
line-regina-late = Vzhodno od Mure imam zapisano samo »rdeča drevesa, nikar«. Običajno sem bila bolj slikovita.
line-regina-ruined = Za razvalino je povprečna. V Peruju sem videla boljše.
line-regina-restored = Pokvaril si mi čisto dober odstavek o razkroju.
line-regina-loved = Še diši po morju. Na tem morju sem šest tednov bruhala in bila tako srečna.
line-regina-liked = »Domačini človeku tiščijo v roke drobne predmete.« Hvala.
line-regina-hated = Natanko pred tem sem se izselila.
line-regina-hand = Jaz narekujem, on ječi. Kot bi imela spet založnika.
line-regina-feared = Take sem srečevala na štirih celinah. Običajno kot kipe, ki so jih ravno podirali.

## Zlato za krono

quest-celje_gold = Zlato za krono
quest-celje_gold-about = Barbara mora izdelati krono, na zlatu pa sedijo Rimljani.
objective-celje_gold_legion = Premagaj legionarje v rimskih razvalinah okoli Celja
objective-celje_gold_fit = Stopi do grofa Rajka in mu izmeri glavo
line-barbara-gold-offer-1 = Naš redar se je razglasil za grofa. Od takrat imamo kruh, kanalizacijo in nobenega umora.
line-barbara-gold-offer-2 = Mesto mu hoče dati krono. Zlato imajo na sebi legionarji. Prinesi ga, pa še glavo mu izmeri.
line-barbara-gold-reminder = Pet Rimljanov in en obseg.
line-rajko-measured-1 = Oseminpetdeset. Pa jo res hočejo? Vsi?
line-rajko-measured-2 = Reci ji, naj bo težka.
line-barbara-gold-thanks-1 = Težka. V tridesetih letih so težko naročali samo tisti, ki so kaj ušpičili.

## Ena manj

quest-celje_ledger = Ena manj
quest-celje_ledger-about = Grofova knjiga obrokov je brezhibna, le eno ime se v njej nenadoma konča.
objective-celje_ledger_crypt = Vstopi v grofovsko grobnico v Celju
objective-celje_ledger_lady = Vrni se ven v Celje in premagaj beli ženi
line-sabina-ledger-offer-1 = Leto dni ga pregledujem in sem našla eno samo napako. Marca Veronika Desenič neha dvigovati kruh.
line-sabina-ledger-offer-2 = Pravi, da je odšla. Nosi pa rože v grobnico, kjer nima nobenega sorodnika.
line-sabina-ledger-reminder = Grobnica. Išči karkoli, mlajšega od petsto let.
line-sabina-ledger-thanks-1 = Vsa premočena, s povojem na mečih? Ta povoj sem ji dala jaz.
line-sabina-ledger-thanks-2 = Dokaz to ni. Sam mora povedati, meni pa ne bo.

## Danes in nikdar več

quest-celje_crown = Danes in nikdar več
quest-celje_crown-about = Grof se ne bo dal kronati, dokler kdo ne izve, kaj je storil.
objective-celje_crown_bite = Vprašaj Sabino, kaj je ugriznilo Veroniko
objective-celje_crown_crown = Prevzemi krono pri Barbari
line-rajko-crown-offer-1 = Bil si v grobnici. Prišla je ugriznjena, za vrati pa dvesto ljudi. Imeli smo eno minuto.
line-rajko-crown-offer-2 = Dali smo jo v Savinjo. Ves čas je ponavljala, da je bil pes. Bi izvedel? Potem pa prinesi krono.
line-rajko-crown-reminder = Nismo si upali vprašati. Devet mesecev.
line-sabina-the-bite-1 = Jazbečar. V kartoteki imam. Vsak bi me lahko prišel vprašat. Zakaj, kaj ti je rekel?
line-barbara-crown-ready-1 = Štiri kile. Karkoli je že bilo, izgubil je enega človeka. Mestni svet jih je trideset tisoč, povsem zakonito.
line-rajko-crown-thanks-1 = Jazbečar. Hvala. No, v eni roki imaš krono, v drugi pa to. Kaj dobimo?
answer-celje-crowned = Nosi jo. Rabijo te, ti pa ne boš pozabil.
answer-celje-tried = Povej mestu in naj ti sodi.
answer-celje-bled = Krona ostane tebi, zakladnica pa meni.
line-rajko-crowned-1 = Vrat boli od nje. Prav je. Torek je, nekdo mora poskrbeti za smeti.
line-rajko-tried-1 = Ja. Ključ od kašče je tisti z vrvico. Zapornica se zatika, treba jo je brcniti.
line-sabina-tried-2 = Dobil bo zagovornika in časa, kolikor ga bo hotel. Več kot minuto.
line-rajko-bled-1 = To je bilo žito za zimo in šola. Ne, saj razumemo. Globa je. Mi bi jo odmerili višjo.

## Tretja zvezda

quest-celje_star = Tretja zvezda
quest-celje_star-about = Barbara hoče obnovljen stolp, da bi popravila očetovo delo.
objective-celje_star_tower = Obnovi Friderikov stolp
line-barbara-star-offer-1 = Zvezde za stolp je delal moj oče. Mestu je zaračunal zlato. Gor moram, preden kdo pogleda od blizu.
line-barbara-star-reminder = Stopnice bodo dovolj. Ograje ne zahtevam.
line-barbara-star-thanks-1 = Zadaj na eno je vpraskal: »Za Barbarin zobni aparat.« Tja je torej šlo.

## Pijača za sedmino

quest-celje_beer = Pijača za sedmino
quest-celje_beer-about = Ožbej hoče pivo za sedmino, ki je pokojnemu svetu še nihče ni pripravil.
objective-celje_beer_brew = V pivovarni zvari pivo
objective-celje_beer_bring = Odnesi pivo Ožbeju
line-ozbej-beer-offer-1 = Svet je umrl, pa ni dal še nihče za rundo. To se ne spodobi. Zvari kaj, stara zaloga je last pokojnega.
line-ozbej-beer-reminder = Šest. Proti koncu svet ni bil več velik.
line-ozbej-beer-thanks-1 = Prišel sem do »pogrešali ga bomo«, ko je nekdo predlagal, da bi to ponovili vsako leto.
line-ozbej-beer-thanks-2 = Načrte delajo. Na sedmini.

## Ob treh zjutraj

quest-celje_scream = Ob treh zjutraj
quest-celje_scream-about = Zaradi kričalk v razvalinah se Poloni seseda testo.
objective-celje_scream_hush = Ponoči pobij kričalke v razvalinah okoli Celja
line-polona-scream-offer-1 = Ravno ko testo vzide, v razvalinah nekaj zakriči in se sesede. Že mesec dni prodajam lepinje.
line-polona-scream-offer-2 = Če ima katera kito kot jaz, mi ne povej.
line-polona-scream-reminder = Še vedno lepinje.
line-polona-scream-thanks-1 = Kakšen mir. Glej, kako so narasli. ... Pa saj je ni nobena imela? Ne. Prosila sem, da ne poveš.

## Poglavje iz naslanjača

quest-celje_field = Poglavje iz naslanjača
quest-celje_field-about = Regina je opisala ognjenik, ne da bi šla nanj, in želi preveriti dejstva.
objective-celje_field_peak = Oglej si gasilski voz na Ognjenem vrhu
line-regina-field-offer-1 = Štirideseto poglavje je ognjenik. Moje najboljše, napisala pa sem ga v postelji, s temle kolkom.
line-regina-field-offer-2 = Za barvitost sem dodala gasilski voz in zmaja. Pojdi gor in mi povej, koliko moram črtati.
line-regina-field-reminder = Na vrh, prosim. Vznožje si lahko izmisli vsak.
line-regina-field-thanks-1 = Oboje? Zares? Potem je to navadna reportaža. Izmisliti si bom morala kaj drugega.
