## Anton Kravanja
character-anton = Anton Kravanja
character-anton-about = ribič
line-anton-hello = Senco mi mečeš na tolmun. Ne, zdaj kar pusti. Te je že videla.
line-anton-stranger = Letos so debele. Nič ne sprašujem, pa stran gledam, ko jih čistim.
line-anton-friend = Mlademu Justu puščam postrv na štoru. V poročilo napiše, da jo je zajel.
line-anton-close = Žena mi je šla v Sočo pri Napoleonovem mostu. Vse tolmune pod njim sem prelovil, po vrsti. Vzemi. Samo ribi sta.
line-anton-early = Kadar kaj leži točno tam, kjer bi iskal, jaz ponavadi pogledam, kje je laks.
line-anton-late = Tista čeča me je celo uro gledala, kako mečem. Da je njen tata enako spuščal zapestje. Potem so ji zažvižgali.
line-anton-ruined = Pol Kluž leži v koritih. Lipan ima zdaj tam krasno stojišče.
line-anton-restored = Vse kamenje si mi pobral iz tolmuna. Ma ja. Lepo je videti.
line-anton-loved = En dan živi, pa še ust nima, da bi jamrala. Od nekdaj jih občudujem.
line-anton-liked = Pusti na kamnu. Bom prijel, ko ne boš gledal.
line-anton-hated = Poznam take, ki s tem lovijo. Vem tudi, kje so pokopani, na več koncih.
line-anton-hand = Cel dan stoji v Soči in postrvi ga hodijo obirat. Kar nepošteno se mi zdi.
line-anton-feared = Ta velike začnejo žreti svoje. Zato so velike in zato so same.

## Just Mlekuž
character-just = Just Mlekuž
character-just-about = posadka
line-just-hello = Stoj! Obkolila te je posadka trdnjave Kluže. Prosim, ne glej za moj hrbet.
line-just-stranger = Hodi, kjer hodim jaz. Ne, kjer hodim zdaj, ne tam, kjer sem prej.
line-just-friend = Vsako jutro kličem zbor, vseh dvesto. Za drugo četo so se začele oglašati Idine ovce.
line-just-close = Dežuren sem bil pri krompirju. Kuhinjska vrata sem pustil odprta, zaradi olupkov. Tam so vdrli. Vzemi, odveč so.
line-just-early = Mimo je šla sanitetna kolona. Vprašal sem, ali sem razrešen, pa je zdravnik rekel, da nisem njegov primer.
line-just-late = Dekle iz kolone mi je salutiralo. Z napačno roko. Drugega pozdrava nisem dobil, zato sem ga štel.
line-just-ruined = Trdnjava je cela, v tem smislu, da vem, kje je vsak njen kos.
line-just-restored = Spet imamo vodnico! Dvajset minut se je drla name. Spal sem kot dojenček.
line-just-loved = Prosim za dovoljenje, da jem s prstom. Hvala, gospod. Oprosti. Hvala.
line-just-liked = Posadka se zahvaljuje in si bo pravično razdelila.
line-just-hated = Nikar! Nekdo jo bo brcnil in nekdo bo šel ponjo.
line-just-hand = Številčno stanje se je podvojilo. Za lonček sem moral uvesti razpored.
line-just-feared = Imam navodila, kaj storiti, če pride kdo tak kot ti. Delal se bom, da jih nimam.
line-just-after-lift = Šel sem domov. Ni je bilo. Vrnil sem se, če nikogar ne moti, kot civilist, ki stoji tule.
line-just-after-dance = V nedeljo je šel cel Bovec k maši v koraku. Še nikoli nisem bil tako ponosen, pa samo en klobuk smo izgubili.
line-just-after-sell = Vsako sem očistil, preden je šla. Mislil sem, da gredo v muzej.

## Ida Berginc
character-ida = Ida Berginc
character-ida-about = ovčarica
line-ida-hello = Jesenova je, če že zijaš. Druga je moja. Drži se steze, pa boš obdržal obe.
line-ida-stranger = Zmeraj sem bila samo ovčarica. Ma ko odrežeš dosti nog, ti začnejo praviti dohtarca.
line-ida-friend = Just me je takrat nesel domov, veš, in celo pot tulil. Pletem mu nogavice in mu jih mečem v glavo.
line-ida-close = Po brata sem šla tja noter. Njega sem prinesla približno toliko, kot sem sebe pustila. Vzemi volno, za manj jih pletem.
line-ida-early = Ovca, ki izgubi dvojčka, kliče tri dni. Ti pa že celo leto, slišim.
line-ida-late = Jagnjetu oblečemo kožo mrtvega, da ga tuja ovca sprejme. Spomni se na to, ko ti bodo pravili o vojaškem plašču.
line-ida-ruined = Turki, Francozi, Lahi, pa vsi po moji paši.
line-ida-restored = Notri je suha soba z mizo in odtokom. Sem prosila za torke.
line-ida-loved = Nakošeno na ravnem in varnem! Mislile bodo, da je božič.
line-ida-liked = Pa peš si mi prinesel, po obeh nogah. Važič.
line-ida-hated = Par. Kako pozorno.
line-ida-hand = Pes ga kar naprej zganja v trop. Dvakrat je bil že okopan, v soboto ga strižemo.
line-ida-feared = Ko pes enkrat okusi kri, je vseeno, kako priden je bil prej.
line-ida-after-lift = Šla sem čez travnik kar naravnost. Štiri minute. Pa sem mislila, da je ogromen.
line-ida-after-dance = V refrenu je poskok. Si pomislil na to, ko si izbiral? Jaz pomislim vsak dan.
line-ida-after-sell = S tolminske ceste mi jih vozijo v karjoli. Jesena mi je zmanjkalo, zdaj sem pri stolih.

## Hermina Komac
character-hermina = Hermina Komac
character-hermina-about = intendantka
line-hermina-hello = Ime? Ni važno. Škornji triinštirideset, kapa majhna, pripombe oddaš pri vhodu.
line-hermina-stranger = Zalog za dvesto mož, posadke pa za dva. Kuhinjska vrata imajo zdaj tri zapahe.
line-hermina-friend = Vojak Mlekuž je sam držal to dolino celo leto. Če mu poveš, da sem to rekla, bosta oba belila kamne.
line-hermina-close = Misli, da je on pustil vrata odprta. Ključavnico sem prodala jaz. Povedala mu bom, ko bom zmogla. Vzemi in izgini.
line-hermina-early = Krnić je naročil otroško posteljo z jermeni. Vrnila sem z oznako, da artikla ni. Pa jo je naredil sam.
line-hermina-late = Vojska, to so kamioni, fant. Najdi, kam je šla nafta, pa si našel njo.
line-hermina-ruined = Ruševina temu nisem rekla niti enkrat. V poročilih sem vodila manko zidu.
line-hermina-restored = Vsak kamen je preštet in vrnjen. Štirje so odveč, torej nekdo laže.
line-hermina-loved = Tale pa ni nikoli videl konzerve. Čebula je prava. Voljno, vojak, jokala bom.
line-hermina-liked = Zadolženo. Potrdila ne bo in tega pogovora ni bilo.
line-hermina-hated = To sem že dajala v kotel. Nisem pa mislila, da bom kdaj dobila v dar.
line-hermina-hand = Škornji, en par. Obrokov, nič. Ugovorov, nič. Jih imaš dvesto?
line-hermina-feared = Iz tebe bi bil polkovnik. Tega še nisem rekla nikomur, ki mi je bil všeč.

## Iztok Kenda
character-iztok = Iztok Kenda
character-iztok-about = vodnik raftinga
line-iztok-hello = Ej. Ti si tisti. Brodnik. Jaz delam isto, stari, samo s čeladami.
line-iztok-stranger = Vsak, ki gre v Sočo, na koncu pride do morja. To je cela vera. Imamo tudi majice.
line-iztok-friend = Anton pravi, da mu plašim ribe. Jaz pravim, da smo vsi ribe. Zdaj ne pravi več.
line-iztok-close = Osem Nizozemcev, eden z ugrizom, ki ga ni omenil. Raft sem obrnil nalašč. Vzemi, zmeraj jih imam za osem.
line-iztok-early = Ne upiraj se, noge naprej, dihaj vmes. To velja za reko, ma probaj.
line-iztok-late = Pod slapom prideš ven samo pri dnu, kjer je najhuje. Se mi zdi, da je tvoja sestra to vedela.
line-iztok-ruined = Trdnjava se prepušča toku, stari. Po koščkih, na mojo progo.
line-iztok-restored = Spet zidovi. Vodnica mi računa mitnino po veslu. Sem jo blagoslovil, pa je računala še to.
line-iztok-loved = Sveto obhajilo! Po četrti me ne sprašuj nič več.
line-iztok-liked = Kar priplava, je tvoje. Fala.
line-iztok-hated = Na poti do morja je bila, stari.
line-iztok-hand = Opoldne se je prevrnil, ob petih se je obrnil nazaj, čisto miren. Toliko se moram še naučit.
line-iztok-feared = V tebi je sifon. Zgoraj gladko, ven pa ne pride nič.

## Eva Trebše
character-eva = Eva Trebše
character-eva-about = ihtiologinja
line-eva-hello = Si bil v reki? Si kaj krvavel vanjo? Približno kje?
line-eva-stranger = Trideset let smo soško postrv reševali pred izumrtjem. Zdaj bomo morda mi prosili njo.
line-eva-friend = Anton ve vse, kar sem dokazala, vedel je prej in tega ni niti enkrat omenil. Neznosno.
line-eva-close = Pri mladicah sem to opazila mesec pred prvim primerom. Čakala sem na boljšo revijo. Vzemi ribo.
line-eva-early = Postrvi jedo okužene in ne zbolijo. Pisala sem doktorju Krniću. Ribe ga niso zanimale.
line-eva-late = Njegova pomočnica je moj članek prebrala stoje in vprašala, ali bi šlo tudi v rastlini. Tako dobro ne vpraša nihče.
line-eva-ruined = Iz trdnjavskega skladišča nekaj pušča. Kaplji pod njim počijo, če ti padejo na tla.
line-eva-restored = Pod Klužami je voda spet čista. Ob sijajen rezultat sem.
line-eva-loved = Dve očesi, en rep, diši po timijanu. Normalen! Skoraj sem že pozabila.
line-eva-liked = Je to od zgoraj ali od spodaj po reki? Vseeno. Hvaležna bom v rokavicah.
line-eva-hated = To je številka 114. Poznala sem njeno mamo.
line-eva-hand = Označila sem ga in izpustila. Vsak dan ga znova ujamem za isto mizo.
line-eva-feared = Za prišleka, ki mu gre tako dobro, imamo izraz. Ponavadi izpraznimo ribnik.

## Beseda s posadko
quest-bovec_ewes = Beseda s posadko
quest-bovec_ewes-about = Ida je na minah izgubila še eno ovco in hoče zemljevid.
line-ida-bovec-ewes-offer-1 = Tisti pok je bila Belka. Štiri tisoč min je okrog Bovca in en sam pob ve, kje. Jaz ga ne morem vprašat, bi ga mahnila.
objective-bovec_ewes_map = Prosi Justa za zemljevid minskega polja
line-just-bovec-ewes-map-talk-1 = Ukaz je bil, da ga pojem, če trdnjava pade. Bil je na zelo dobrem papirju.
line-just-bovec-ewes-map-talk-2 = Prej sem se ga naučil, kot polko. Toliko korakov levo, toliko desno. Samo brez viže ne pridem čez drugo kitico.
objective-bovec_ewes_tune = Vprašaj Antona, kje je harmonika posadke
line-anton-bovec-ewes-tune-talk-1 = Ramonika? Srake so mu jo sunile. Dol ob reki jih slišiš, kako se učijo.
line-ida-bovec-ewes-reminder = Zlepa z njim. Rad poskoči, to je pa tu nevarno.
line-ida-bovec-ewes-thanks-1 = Polka. Moja noga visi na drevesu pod Rombonom, ker ta otrok ne zna brundat.

## Minska polka
quest-bovec_polka = Minska polka
quest-bovec_polka-about = Just potrebuje harmoniko, ki so mu jo vzele Srake, in vrv, da označi, česar se spomni.
line-just-bovec-polka-offer-1 = Posadka prosi za ofenzivo. Srake imajo mojo harmoniko, jaz pa ne smem zapustiti položaja.
line-just-bovec-polka-offer-2 = Pa šest vrvi, da sproti označim prehode. Kitic je devetdeset.
objective-bovec_polka_magpies = Podnevi ob reki premagaj tatinske Srake
objective-bovec_polka_rope = Prinesi Justu vrv za označbo prehodov
line-just-bovec-polka-reminder = Levo, dva, tri, pa pazi na hruško. Več ne vem.
line-just-bovec-polka-thanks-1 = Vse je tu! Vse kitice. Pa refren, kjer poskočiš.
line-just-bovec-polka-thanks-2 = Do jeseni bi lahko vse pobral. Potem pa ne bi imel več česa stražiti in bi moral pogledat, ali je mama doma.

## Štiri tisoč min
quest-bovec_mines = Štiri tisoč min
quest-bovec_mines-about = Bovec se ne more zediniti, ali so mine ječa ali obzidje.
line-anton-bovec-mines-offer-1 = Vsi bi jih pobrali. Nihče se ne vpraša, zakaj tako dobro spimo. Nocoj posedi pri prehodu, ki ga je pob očistil.
objective-bovec_mines_wait = Po temi straži očiščeni prehod v Bovcu
objective-bovec_mines_fight = Pobij mrtve, ki prihajajo skozi prehod
objective-bovec_mines_ida = Vprašaj Ido, ali še hoče, da mine poberejo
line-ida-bovec-mines-ida-talk-1 = Osem, skozi en prehod. Vem. Ma pred mrtvimi lahko zapahnem vrata. Pred zemljo jih ne morem.
line-anton-bovec-mines-reminder = Vzemi blazino. Človek se uči s čakanjem.
line-anton-bovec-mines-thanks-1 = Pa še en Tolminc ponuja denar zanje, za cele. Rad bi jih imel na cesti, po kateri hodijo begunci.
line-anton-bovec-mines-thanks-2 = Pob uboga vsakogar, ki stoji pokonci. To si ti. Jaz se že leta nisem zravnal.
answer-bovec-lift = Naj jih pobere, potem je razrešen.
line-anton-bovec-lift-1 = Potem bomo stražili kot drugi ljudje, otroci bodo pa lahko tekli. Jim bo treba pokazat, kako.
answer-bovec-dance = Naj ostanejo. Vsi naj se naučijo polke.
line-anton-bovec-dance-1 = Devetdeset kitic, pri mojih letih. No, za tiste s posluhom bo to varen kraj.
answer-bovec-sell = Prodaj jih. Jaz poberem, kar ostane.
line-anton-bovec-sell-1 = Najprej zaslužiš z minami, potem pa še s tistimi, ki jih najdejo. Dve ribi na en trnek. Jaz ne bi jedel nobene.

## Ura
quest-bovec_rise = Ura
quest-bovec_rise-about = Anton ima uro, ki jo je našel v postrvi, in ta se nikoli ne ustavi.
line-anton-bovec-rise-offer-1 = Ura iz tiste velike postrvi se ni še nikoli ustavila. Bi vprašal reko, čigava je. Za to sta potrebni dve palici.
objective-bovec_rise_fish = Nalovi rib, kjerkoli
objective-bovec_rise_wind = Povprašaj Ido o Antonovi uri
line-ida-bovec-rise-wind-talk-1 = Bratova je. Na navijanje. Vsako jutro jo grem navit, ko je Anton na vodi.
line-ida-bovec-rise-wind-talk-2 = Da mu ne bi povedal. To je edini čudež, ki ga stari tepec ima.
line-anton-bovec-rise-reminder = Nič se ne mudi. Če hitiš, je to samo nabava.
line-anton-bovec-rise-thanks-1 = Reka ni nič povedala? Nič zato. Ven hodim ob štirih, da ji ni treba hitet.

## Manko konzerv
quest-bovec_stores = Manko konzerv
quest-bovec_stores-about = Klužam se obeta inšpekcija, zaloge pa niso take, kot trdi Hermina.
line-hermina-bovec-stores-offer-1 = Zalog za dvesto mož, sem rekla. V prvi vrsti so konzerve. Zadaj je prod, v konzervah.
line-hermina-bovec-stores-offer-2 = Pob bi rad naredil inventuro, da bi me razveselil. Napolni mi šest pravih, preden se je loti.
objective-bovec_stores_pack = V prekajevalnici pripravi vojaške obroke
objective-bovec_stores_bring = Prinesi Hermini obroke
line-hermina-bovec-stores-reminder = Svinčnik si je že ošilil. Zgani se.
line-hermina-bovec-stores-thanks-1 = Preštel je že. Pred enim letom. Vso zimo je jedel koprive in pisal, da je stanje polno, da ne bi imela težav.

## Prav do morja
quest-bovec_sea = Prav do morja
quest-bovec_sea-about = Iztok uči, da Soča vsakogar odnese do morja, preverit pa še ni šel.
line-iztok-bovec-sea-offer-1 = Manjša kriza vere. Nikoli nisem bil dlje od Tolmina. Kaj pa, če je tam kakšen jez?
line-iztok-bovec-sea-offer-2 = Vem, da povodni možje ljudi zadržujejo. Spravi jih stran in pojdi pogledat, ali je morje tam.
objective-bovec_sea_men = Ob Soči premagaj povodne može
objective-bovec_sea_coast = Pojdi na obalo pri Kopru pogledat morje
line-iztok-bovec-sea-reminder = Veliko, plavo, slano. Boš že spoznal.
line-iztok-bovec-sea-thanks-1 = Tam je? Pa na plaži, so bile kakšne čelade? Rumene? Ne, ne povej. Reci samo, da je tam.

## Čista linija
quest-bovec_fry = Čista linija
quest-bovec_fry-about = Eva išče kraj daleč od Bovca za zadnje postrvi, ki še niso nikogar jedle.
line-eva-bovec-fry-offer-1 = Imam štirideset mladic, ki še niso nikogar okusile. Gosi so našle vališče, zato bi rada kopijo spravila drugam.
objective-bovec_fry_geese = Podnevi pobij kislinske gosi ob reki
objective-bovec_fry_tower = Na kmetiji postavi vodni stolp za mladice
line-eva-bovec-fry-reminder = Hladno, čisto in visoko, da ne more nihče noter pasti.
line-eva-bovec-fry-thanks-1 = Tako, vsaj ena populacija ima čisto vest. Naj se tvoji delavci ne sklanjajo čeznjo.
