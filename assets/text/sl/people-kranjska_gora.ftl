## Greta Hlebanja
character-greta = Greta Hlebanja
character-greta-about = krznarka
line-greta-hello = Ozka ramena, dolge roke, v temle do jutra mrtev. Pridi sem, srček, da ti rešim življenje.
line-greta-stranger = Volk je. Za petdeset več je srebrni volk.
line-greta-friend = Ilonki sem hotela podariti plašč. Noče ga. Pravi, da bo tu samo, dokler ne pride pošta.
line-greta-close = Tega sem ukrojila za moža, prvo zimo. Samo do avta je skočil. Nikoli ni bil nošen. Roke gor.
line-greta-early = Tisti vojaški plašč ji je bil tri številke prevelik. Kar srbelo me je, da bi ga spela.
line-greta-late = Dvakrat so šli skozi. Drugič ji je bil štiri številke prevelik, plašč pa je bil isti.
line-greta-ruined = Vsak marec jih je v Planico prišlo štirideset tisoč, vsi premalo oblečeni. Z njihovimi ušesi sem si kupila hišo.
line-greta-restored = Ljudje stojijo na mrazu in gledajo v zrak. Za to sem se rodila.
line-greta-loved = Joj, potipaj. Podloga je edino, kar človek od plašča sploh spozna.
line-greta-liked = Ljubko od tebe. Ni moja barva, ampak katera pa je.
line-greta-hated = Veščo? Sem mi prineseš veščo? Ven!
line-greta-hand = Za manekena ga imam. Take ličnice, pa ena se celo vidi.
line-greta-feared = Zate bi nekaj črnega. Na črnem se delo ne pozna.
line-greta-after-closed = Tisti plašč sem razparala in sešila palčnike. Dajem jih tistim, ki jih obrnemo.
line-greta-after-partner = Že sedmič. Gumbov sploh ne prišijem več.

## Izidor Pečar
character-izidor = Izidor Pečar
character-izidor-about = gorski vodnik
line-izidor-hello = Čez Vršič? Dvesto, vnaprej, težke stvari pa pustiš pri meni. Ne? Pa kdaj drugič.
line-izidor-stranger = Petdeset ovinkov je do druge strani. Pritožbe še nisem imel.
line-izidor-friend = Z Jelko sva bila dvajset let v navezi. Zdaj preveri vozel, če ji rečem dobro jutro.
line-izidor-close = Pri prvi skupini sem se res trudil. V njej je bila moja mati. Potem se mi ni zdelo pošteno, da bi se bolj. Vzemi.
line-izidor-early = Vojska ni rabila vodnika. Imeli so helikopter in nobenega spoštovanja.
line-izidor-late = Tvoja sestra me je vprašala za ceno in koliko sem jih peljal. Na pamet je zračunala. Nehala se je smehljati.
line-izidor-ruined = Eden je poskusil oditi kar z letalnice. Ceneje kot z mano, pa približno enako.
line-izidor-restored = Z vrha zaletišča se vidi na prelaz. Lahko bi jo postavil nižjo.
line-izidor-loved = S tem bom zaspal že do treh. Gospod si.
line-izidor-liked = Lahko je in se ne pokvari. Znaš pakirati.
line-izidor-hated = Za koga so te? Kdo ti je rekel, naj mi jih prineseš?
line-izidor-hand = Kar naprej obrača žepe pred mano. Mislim, da mi je enkrat že plačal.
line-izidor-feared = Midva sva iz iste branže. Ni prijetno, ko jo vidiš od spredaj.
line-izidor-after-confess = Po dva na dan pripeljem dol na saneh. Nihče ne govori z mano, nekdo mi pa maže sanice.

## Ilonka Horvat
character-ilonka = Ilonka Horvat
character-ilonka-about = učiteljica, ki je obtičala
line-ilonka-hello = Prihajaš z one strani? Ne. Oprosti. Vsakega vprašam, da potem ne bedim zaradi tistega, ki ga nisem.
line-ilonka-stranger = Iz Prekmurja sem. Ne vem, čemu je treba toliko pokrajine.
line-ilonka-friend = Izo učim ulomke. Računa jih v obrokih in se nikoli ne zmoti.
line-ilonka-close = Denarja sva imela za enega. Miška je rekel, naj vrževa kovanec, jaz pa sem vzela tistega za pouk verjetnosti. Na.
line-ilonka-early = Če ni novic, to ni dobra novica, ampak manjkajoč podatek. A okence lahko dolgo pustiš prazno.
line-ilonka-late = Ti imaš dokaze in tako ti zavidam, da sem komaj vljudna. Daj, pokaži mi še enkrat.
line-ilonka-ruined = Parabola z odlomljenim koncem. Ne morem je gledati, ne da bi segla po kredi.
line-ilonka-restored = Otroke sem peljala gledat skoke. Vse, kar je šlo gor, je prišlo tudi dol, in to vsem na očeh.
line-ilonka-loved = Po ravnini diši. Joj, po čisti ravnini, do koder seže oko.
line-ilonka-liked = Hvala. Ne bom odvijala, saj ne ostanem.
line-ilonka-hated = Pri nas doma imamo toliko spodobnosti, da to držimo na mlakah.
line-ilonka-hand = Na njem razlagam odštevanje. Otroci ga preštejejo v ponedeljek in potem še v petek.
line-ilonka-feared = Učila sem take fante. Pozneje nikoli ne najdeš dneva, ko se je začelo.
line-ilonka-after-confess = Razpakirala sem. Devetnajst več jih je za juho in dva več za ulomke. Porcije so odlični primeri.
line-ilonka-after-closed = Plaz, pravijo. Vsako jutro napišem številko na vrata kapelice in vsak večer jo nekdo umije.

## Evgen Gorišek
character-evgen = Evgen Gorišek
character-evgen-about = merilec daljav
line-evgen-hello = Roke nemirne, prihod pa zanesljiv. Šestnajst in pol. Dobro jutro.
line-evgen-stranger = Zadnjega z letalnice je neslo dvesto dvanajst metrov, sodeč po čevljih. Za doskok nič točk.
line-evgen-friend = Greti sem nekoč za neko pripombo dal devetnajst. Za tisto eno točko mi še danes teži.
line-evgen-close = Tisti zadnji je bil moj vnuk, oni pa za njim. Jaz pa sem pogledal na meter. Navada. Vzemi tole.
line-evgen-early = Prezgodaj se nagibaš. Vsi se, ki jih spodaj kdo čaka.
line-evgen-late = Zdaj si čez hrbtišče. Ne moreš drugega, kot da si miren in letiš daleč.
line-evgen-ruined = Dokler ni bilo letalnice, se je samo padalo, to pa zna soditi vsak.
line-evgen-restored = Skakalcev še nimamo, zato spuščam sod. Napreduje.
line-evgen-loved = Dvajset! Dvajsetice nisem dal še nikoli. Kar slabo mi je.
line-evgen-liked = Sedemnajst, s točko za veter.
line-evgen-hated = Z obema rokama v sneg. Tega ne morem oceniti.
line-evgen-hand = V nedeljo sto devetdeset metrov, glava pa še šest več.
line-evgen-feared = Daljava je velika, ni kaj. Ocenjuje pa se tudi slog.

## Jelka Robič
character-jelka = Jelka Robič
character-jelka-about = gorska reševalka
line-jelka-hello = Kam greš, kdaj se vrneš in koga naj obvestim? V teh čevljih bom rabila predvsem tretje.
line-jelka-stranger = Nihče ni mrtev, dokler ni topel in mrtev. Zato imam toliko dela.
line-jelka-friend = Izo sem izkopala iz avtobusa. Vprašala je, ali se to plača, in odtlej je pri meni.
line-jelka-close = Moja psica je v enem dnevu našla štirideset ljudi in vsi so grizli. Pa je kar iskala. Na, v njenem oprtniku so bili.
line-jelka-early = Išči od tam, kjer so jo nazadnje videli, in ne teci. Kot drugi ponesrečenec ji nič ne koristiš.
line-jelka-late = Tisti, ki jih najdemo žive, so skoraj vedno kopali tudi s svoje strani.
line-jelka-ruined = S tiste rampe pade en tram na teden in zmeraj ima spodaj kdo piknik.
line-jelka-restored = Zdaj se lahko polomijo na enem samem, znanem naslovu. Iskreno sem hvaležna.
line-jelka-loved = Na tej še nihče ni obvisel! Se vidi. Čisto zaupljiva je še.
line-jelka-liked = Drugič prej zakliči. Takole nenapovedano bi me lahko spodneslo.
line-jelka-hated = V takih sem s Prisanka prinesla štirinajst ljudi.
line-jelka-hand = Zakopljem ga in prostovoljci vadijo. Samo kaj, ko se vsakič sam izkoplje, da bi pomagal.
line-jelka-feared = Nevarnost objavljamo na tabli, od ena do pet. Za dneve, ko prideš ti, sem narisala šestico.

## Iza Mrak
character-iza = Iza Mrak
character-iza-about = graditeljica snežakov
line-iza-hello = Pst. Med verniki stojiš.
line-iza-stranger = Za vsakega, ki gre na prelaz, naredim enega. Da se ima kam vrnit.
line-iza-friend = Jelka vsako noč pride pogledat, če diham. Jaz diham bolj na glas, da gre lahko spat.
line-iza-close = Tale dva sta mami in oči. Upam, da ne bo nikoli pomladi. A je to greh? Na, dam ti svoji ribi.
line-iza-early = A si ti svetnik od mrtvih? Sem mislila, da boš bolj širok.
line-iza-late = Naredila sem tvojo sestro, lase ima iz pese. Edina je, ki se topi.
line-iza-ruined = Ta velik tobogan je polomljen. Po njem so včasih hodili v nebesa, skoraj.
line-iza-restored = Gospod Evgen je dal mojemu snežaku osemnajst, ker je bil tako pri miru.
line-iza-loved = Nos! Gospod Kovač ga čaka že od velike noči.
line-iza-liked = Bom dala v pušico.
line-iza-hated = To je pa umor.
line-iza-hand = Cel dan stoji na koncu vrste, pa ga skoraj nič ni treba tapkat.
line-iza-feared = Tudi tebe sem naredila. Imam te stran od drugih.
line-iza-after-partner = Ne dohajam več. Morala sem jih začet delat manjše.

## Iz Bovca ni pošte
quest-kranjska_gora_post = Iz Bovca ni pošte
quest-kranjska_gora_post-about = Ilonkin sin je jeseni plačal, da ga peljejo čez prelaz, in se še ni oglasil.
line-ilonka-kranjska-gora-post-offer-1 = Moj Miška je šel z Izidorjevo skupino čez, na zeleno stran, kjer ni zime. Moral bi poslati pome.
line-ilonka-kranjska-gora-post-offer-2 = Nikoli ni rad pisal. Bi povprašal v Bovcu? Visok, rdeč šal, ugovarja.
objective-kranjska_gora_post_ask = V Bovcu vprašaj Antona po beguncih
line-anton-kranjska-gora-post-ask-talk-1 = Čez Vršič? Čez Vršič ni bilo nikogar, odkar je sneg. Cel dan sedim obrnjen proti tisti cesti.
line-anton-kranjska-gora-post-ask-talk-2 = Reka tu pa tam prinese kakšno rokavico. Polno gajbo jih imam. Tudi majhne.
line-ilonka-kranjska-gora-post-reminder = Horvat, Miška. Mogoče ima brado, zmeraj je grozil z njo.
line-ilonka-kranjska-gora-post-thanks-1 = Nihče. Od tristo šestih. To ni smola, veš. Smola ima raztros.

## Isti plašč
quest-kranjska_gora_coats = Isti plašč
quest-kranjska_gora_coats-about = Greta je isti plašč prodala štirikrat in bi rada vedela, kod hodi vmes.
line-greta-kranjska-gora-coats-offer-1 = Izidor mi nosi rabljene. Na zeleni strani ne rabijo krzna, pravi. Tegale sem prodala že štirikrat.
line-greta-kranjska-gora-coats-offer-2 = Danes se je vrnil prerezan pri gumbih. Pojdi gor pogledat, kdo ga je nosil, srček.
objective-kranjska_gora_coats_climb = Po sledi beguncev pojdi na Ledeni vrh
objective-kranjska_gora_coats_fight = Na Ledenem vrhu premagaj ledene prikazni
line-greta-kranjska-gora-coats-reminder = Dobro se obleci. Tegale ti dam zelo ugodno.
line-greta-kranjska-gora-coats-thanks-1 = V vrsti, v samih srajcah. Čakajo, kjer jim je rekel, naj počakajo. In eden z rdečim šalom.
line-greta-kranjska-gora-coats-thanks-2 = Vedela sem že drugič, veš. Svoje šive poznam. Pa sem ga prodala še dvakrat.

## Voznina
quest-kranjska_gora_fare = Voznina
quest-kranjska_gora_fare-about = Izidor hoče, da vidiš občinske račune, preden presodiš, kaj je.
line-izidor-kranjska-gora-fare-offer-1 = Bil si gor. Čez se ne da, že leto dni ne. Peljem jih do koče in grem pogledat, kakšna je pot.
line-izidor-kranjska-gora-fare-offer-2 = Nahranimo jih lahko šestdeset, oni pa kar prihajajo. Vprašaj Greto, od česa je repa. Vprašaj učiteljico, kaj hoče.
objective-kranjska_gora_fare_turnips = Vprašaj Greto, od česa živi kraj
line-greta-kranjska-gora-fare-turnips-talk-1 = Niti kovanca ni obdržal. Vse gre v lonec. In čisto vsi smo si kdaj vzeli še repete.
objective-kranjska_gora_fare_mother = Povej Ilonki za rdeči šal
line-ilonka-kranjska-gora-fare-mother-talk-1 = Ga je imel zavezanega? Nikoli si ga ni zavezal. Torej sem vso zimo jedla sinovo voznino.
line-ilonka-kranjska-gora-fare-mother-talk-2 = Hočem, da se pove na glas, na trgu, s številko. Kaj bo potem, mi je vseeno.
line-izidor-kranjska-gora-fare-reminder = Nikamor ne grem. Če kdo, potem jaz vem, da ni kam.
line-izidor-kranjska-gora-fare-thanks-1 = V lovski koči jih je še devetnajst, plačali so za četrtek. Dva sta otroka. Kaj naj jim rečem?
answer-kranjska-gora-confess = Resnico. Na trgu, s številko.
line-izidor-kranjska-gora-confess-1 = Tristo šest. Torej bodo ostali in bomo lačni vsi skupaj. Mislil sem, da bo huje.
answer-kranjska-gora-closed = Da je prelaz zaprt. Pošlji jih nazaj.
line-izidor-kranjska-gora-closed-1 = Plaz, nihče ni kriv. Nekateri bodo prišli do Jesenic. Mi pa se bomo še naprej lahko gledali v oči.
answer-kranjska-gora-partner = V četrtek. Tebi plašči, meni ostalo.
line-izidor-kranjska-gora-partner-1 = Pol voznine, pa tam gori se krasno ohranijo. Upal sem, da si me prišel ustavit.

## V torek se je spet premaknil
quest-kranjska_gora_bear = V torek se je spet premaknil
quest-kranjska_gora_bear-about = Nagačeni medved v lovski koči ne ostane tam, kamor ga postavijo.
line-greta-kranjska-gora-bear-offer-1 = Medveda v koči so ustrelili leta 1974, pa je vsak torek bliže peči. Za vsak primer sem ga še enkrat nagačila.
objective-kranjska_gora_bear_watch = Po temi stopi v lovsko kočo v Kranjski Gori
objective-kranjska_gora_bear_ask = Vprašaj Ilonko o kredi na medvedovih šapah
line-ilonka-kranjska-gora-bear-ask-talk-1 = Za njim spim, ker tam ne vleče. Vsak teden ga malo premaknem, da je videti naravno.
line-ilonka-kranjska-gora-bear-ask-talk-2 = Če bi prosila za posteljo, bi to pomenilo, da tu živim.
line-greta-kranjska-gora-bear-reminder = Ne bodi junak, srček. Samo poglej, s katero nogo začne.
line-greta-kranjska-gora-bear-thanks-1 = Straši, praviš? Potem bom pa za njim pustila prešito odejo. Da se pomiri.

## Rekord letalnice
quest-kranjska_gora_hill = Rekord letalnice
quest-kranjska_gora_hill-about = Evgen ima rekord, ki ga ne more potrditi, dokler so na doskočišču volkovi.
line-evgen-kranjska-gora-hill-offer-1 = Tisti zadnji skok ni bil nikoli pravilno izmerjen. Čevlje imam, a menim, da so jih premaknili volkovi.
line-evgen-kranjska-gora-hill-offer-2 = Počisti doskočišče in mi spleti nov meter. Pet vrvi bo dovolj, če sva optimista.
objective-kranjska_gora_hill_wolves = Ponoči pobij volkove v snegu
objective-kranjska_gora_hill_twist = Na delovni mizi spleti vrvi
objective-kranjska_gora_hill_rope = Prinesi Evgenu vrvi
line-evgen-kranjska-gora-hill-reminder = Žirija čaka. Žirija sem jaz.
line-evgen-kranjska-gora-hill-thanks-1 = Dvesto petinpetdeset do prve sledi. Sledi sta dve, ena malo pred drugo. Telemark je naredil.
line-evgen-kranjska-gora-hill-thanks-2 = Z vsem tistim za hrbtom. Trapasti fant. Vedel je, da gledam.

## Nosovi
quest-kranjska_gora_noses = Nosovi
quest-kranjska_gora_noses-about = Izini verniki ne morejo dihati.
line-iza-kranjska-gora-noses-offer-1 = Ponoči so prišli odrasli in vsem pojedli nosove. Saj so se opravičili, ampak pojedli so jih pa.
objective-kranjska_gora_noses_carrots = Prinesi Izi 20 korenčkov in 6 kosov premoga
line-iza-kranjska-gora-noses-reminder = Dvajset nosov, pa šest kosov premoga za oči. Vsi dihajo skozi usta. To se ne spodobi.
line-iza-kranjska-gora-noses-thanks-1 = Narahlo jih bom zataknila, pa bolj nizko. Jelka od mene noče vzet hrane, snežaku jo pa ukrade.

## Pogrešani pohodnik
quest-kranjska_gora_lamps = Pogrešani pohodnik
quest-kranjska_gora_lamps-about = Jelka ima v knjigi intervencij odprto samo še eno ime.
line-jelka-kranjska-gora-lamps-offer-1 = Ene akcije nisem nikoli zaključila. Moški, petdeset let, šel na sprehod ob polni luni. Žena pravi, da je zdaj višji.
line-jelka-kranjska-gora-lamps-offer-2 = Najprej postavi znamenje. Žena bi mu rada nekje puščala copate.
objective-kranjska_gora_lamps_shrine = Na kmetiji postavi znamenje
objective-kranjska_gora_lamps_find = Ponoči v snegu ubij volkodlaka
objective-kranjska_gora_lamps_warm = Prinesi Jelki zapečkarjev napoj, da ga ogreje
line-jelka-kranjska-gora-lamps-reminder = Sliši na ime Milan. V vsakem primeru prinesi zapečkarjev napoj, da ga ogrejem.
line-jelka-kranjska-gora-lamps-thanks-1 = Tako. Topel in mrtev. Zdaj lahko zapišem.
line-jelka-kranjska-gora-lamps-thanks-2 = Poglej, pravi gojzarji, kar je ostalo od njih. Vse je naredil prav.
