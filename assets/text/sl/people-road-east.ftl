## Terezija Grabnar
character-terezija = Terezija Grabnar
character-terezija-about = razbojniška mati
line-terezija-hello = Denar ali življenje, pa zravnaj se, kadar te ropajo. To je vse? Spravi, boš še rabil.
line-terezija-stranger = Šest sinov, šest tolp, pa si niti eden ne zna sam najti čiste spodnje majice.
line-terezija-friend = Tistega Tiborja so videli popravljat plot. Poznala sem mu mater. Še sreča, da so jo požrli.
line-terezija-close = Sedmi se je spridil. Rešilca je vozil. Štiri leta nisem govorila z njim. Na, zanj sem jih hranila.
line-terezija-early = Tvoje sestre ni vzel noben od mojih. Sem jih postavila v vrsto in pogledala.
line-terezija-late = Ustavila sem tisti konvoj, ona mi je pa medtem spraznila žep. Takoj jo menjam za kateregakoli od šestih.
line-terezija-ruined = V mojih časih si moral podret drevo, če si hotel zapret cesto. Današnji dobijo vse na pladnju.
line-terezija-restored = Lepo. Fantom sem rekla, da je do velike noči samo za gledat.
line-terezija-loved = Orehova, pa nič šparano. Komu si jo vzel? Saj je nisi sam spekel!
line-terezija-liked = Sam od sebe da. Tebe je pa nekdo v otroštvu lepo prestrašil.
line-terezija-hated = Poldeta sem dobila s takim. Dvainpetdeset jih ima, pa ga je pojedel.
line-terezija-hand = Posadila sem ga za mizo k svojim šestim. Ugani, koga jim dajem za zgled.
line-terezija-feared = Šest barab sem zredila, pa vsaka ve, kdaj je dosti. Kdo je pa tebe?
line-terezija-after-crate = Polde ob nedeljah zvija povoje, dokler ne rečem. Pa kapico mora nosit.

## Tibor Lainšček
character-tibor = Tibor Lainšček
character-tibor-about = izsiljevalec
line-tibor-hello = Lepo deželico imate. Škoda bi bilo, če bi se ji kaj... no. Če bi se ji še kaj.
line-tibor-stranger = Dvajset let sem pobiral za zaščito. Potem je pa res nekaj prišlo in vsi so pogledali mene.
line-tibor-friend = Šel sem enemu razbit šipo, pa je bila že razbita. Dojenčka je imel notri. Tako da zdaj še zasteklim.
line-tibor-close = Brivec me je tisto noč klical devetkrat. Za teden je bil dolžan, pa sem pustil zvoniti. Na. Včasih tega nisem rabil.
line-tibor-early = Pod kom je sestra? Pod vojsko? Velika firma. Tisti se niti ne pretvarjajo, da ti delajo uslugo.
line-tibor-late = Torej te pusti pri miru, dokler ona plačuje. To pogodbo poznam, pajdaš. Tarifa gre samo v eno smer.
line-tibor-ruined = Stojim ob taki cesti in rečem »nesreča nikoli ne počiva«, ljudje pa samo kimajo.
line-tibor-restored = Lepo delo. Zelo vnetljivo. O, vrag, zdaj bom moral ponoči bedet zraven.
line-tibor-loved = Z vsemi plastmi! Pa si krit do smrti: požar, poplava in jaz.
line-tibor-liked = Drug teden ob isti uri? Aja, darilo je. Saj vem, kaj je darilo. Sem že slišal za to.
line-tibor-hated = Ne daj mi nič lomljivega. Komolec mi gre sam od sebe.
line-tibor-hand = Za mano stoji in poka s členki. Potem jih oba iščeva po tleh.
line-tibor-feared = Stranke sprašujejo, ali krijem tudi tebe. Moral sem te dati pod višjo silo.
line-tibor-after-cover = Pepca me je priporočila svakinji. Še nikoli me ni bilo tako strah.

## Tatjana Logar
character-tatjana = Tatjana Logar
character-tatjana-about = dialektologinja
line-tatjana-hello = Reci »mleko«. Še enkrat? Ljubljana, severno od proge, in kakšno leto zaprtih ust. Me veseli.
line-tatjana-stranger = Imeli smo oseminštirideset narečij. Za devet poznam zadnje govorce, pa dva od teh z mano ne govorita.
line-tatjana-friend = Mrtvi ohranijo samoglasnike, veš. Štajerec na koncu zapoje, tudi ko te žre.
line-tatjana-close = Šeststo ur tujih babic imam, svojo sem pa presnela. Trakov je zmanjkovalo. Tole je za tvoj glas.
line-tatjana-early = Še vedno govoriš v dvojini, si opazil? Celo o zajtrku. Jaz tega ne bi popravljala.
line-tatjana-late = Imam devet sekund posnetka, ko prosi za vodo. L požre točno tam kot ti. Lahko ti zavrtim. Ne. Prav.
line-tatjana-ruined = Narečja imamo prav zaradi slabih cest. Še tri stoletja takih, pa bom presrečna.
line-tatjana-restored = Za tvoj gradbeni oder imajo že tri izraze. Eden je za v tisk.
line-tatjana-loved = Hudič babi jezik brusi! To sem imela na vratih kabineta.
line-tatjana-liked = Kako je pa temu rekla tvoja mama? Počasi, sem v škatlo.
line-tatjana-hated = Tak je pel čez zadnjo govorko z zgornje Kolpe. Njega imam posnetega, nje pa nič.
line-tatjana-hand = Dolenjec, od Krke. Posedla sem ga proti domu in je precej zgovornejši.
line-tatjana-feared = Pogojnik si opustil. Ostali so ti sami velelniki.
line-tatjana-after-dual = Zdaj jim odgovorim, ko grem mimo. »Takoj, samo malo še.« Metodološko nezaslišano.

## Ubald Močnik
character-ubald = Ubald Močnik
character-ubald-about = raznašalec točnega časa
line-ubald-hello = Ob tretjem kašlju bo točno polna ura. Khm. Khm. Khm. Močnik, urad za meroslovje.
line-ubald-stranger = Preden je atomska ura obstala, sem po njej naravnal svojo in odšel. To je državni čas. Ne dregaj vanj.
line-ubald-friend = Doktorica Vesna sprašuje, kaj čutim, da bi bilo, če je ne bi navil. Porabila je že trinajst ur in štiri sekunde.
line-ubald-close = Marti sem rekel, da pridem čez pet minut. Vse poznejše so mi šle skozi roke, tistih pa ne najdem. Na. Ne zamujaj.
line-ubald-early = Devet minut starejša? To je petsto štirideset sekund. Na tvojem mestu bi jo ubogal.
line-ubald-late = Vprašala me je za datum in si ga zapisala na zapestje. Nad njim jih je bilo že precej prečrtanih.
line-ubald-ruined = Čez luknje jo nesem z obema rokama. Prejšnji teden je pri Zidanem Mostu vsa država izgubila sekundo.
line-ubald-restored = Ljudje so tu spet začeli zamujati. Ne morem ti povedati, kako me to veseli.
line-ubald-loved = S tem bo država zdržala do leta 2140. Prestopna leta sem upošteval.
line-ubald-liked = Ob pravem času. Teh besed ne uporabljam kar tako.
line-ubald-hated = Maja sem enega spil. Še danes se ne ve, kam je izginil deveti.
line-ubald-hand = Zaniha enkrat na dve sekundi, v vsakem vremenu. V Ženevi sem videl slabša nihala.
line-ubald-feared = Pozneje je, kot misliš. To ti povem uradno.
line-ubald-after-time = Spal sem, dokler se ni oglasil ptič. Sedem ur, in vse so minile brez nadzora.

## Urh Savnik
character-urh = Urh Savnik
character-urh-about = spokorjeni ribič
line-urh-hello = Jaz sem bil. Vse tole. Rajši kar takoj povem, da grejo ljudje lahko naprej po opravkih.
line-urh-stranger = Svet leži na hrbtu ribe Faronike. Tisti večer mi je prijelo, nekaj velikega. In sem zategnil.
line-urh-friend = Zdaj nimam več trnka. Spustim ji malo kruha in sediva, pa nič ne omenjava.
line-urh-close = Obljubil sem, da bom do šestih doma. Samo še enkrat vržem, sem rekel. Krožnik me je čakal. Na, iz školjke sta.
line-urh-early = Tudi tvojo sestro? Oprosti. Jo dam na seznam, takoj za Mariborom.
line-urh-late = Opravičil sem se ji. Rekla je, da je za to vrsta in da tistega, ki bi moral biti prvi, ni v njej.
line-urh-ruined = Vidiš, kako je asfalt nakodran? To je od repa.
line-urh-restored = Hodiš naokrog in vse postavljaš nazaj, pa nobenega očitka. To ni za zdržat.
line-urh-loved = Skorjo ima rada. No, rada. Potone in od takrat ni bilo še ničesar konec.
line-urh-liked = Zame? Po vsem, kar sem ti naredil z deželo?
line-urh-hated = To je njena nečakinja! Bi rad, da se čisto obrne?
line-urh-hand = Razložil sem mu, kdo ga ima na vesti. Potrepljal me je, ali pa mu je roka samo padla name.
line-urh-feared = Jaz sem svoje naredil ponesreči.
line-urh-after-hook = Takih trnkov je bilo na tisoče. Sem malo premislil. Vsak bi ga lahko izgubil.

## Dr Vesna Kanoni
character-vesna = Dr. Vesna Kanoni
character-vesna-about = psihiatrinja
line-vesna-hello = V glavi slišiš sestro in mrtvi te ubogajo. Mhm. In to je res. Kakšno razočaranje.
line-vesna-stranger = Vsi moji paranoiki so preživeli. Razglednice mi pošiljajo.
line-vesna-friend = Urh misli, da je on pogubil svet. V mesecu dni bi ga pozdravila, potem bi se pa vse zgodilo brez razloga.
line-vesna-close = Pacient je klical, da mu je žena vstala s par. Zvišala sem mu odmerek. Bil je sinov sosed. Ura je potekla. Na.
line-vesna-early = In ko jo najdeš, kaj boš počel dopoldne? Mhm. K temu se še vrneva.
line-vesna-late = Krnića sem nekoč ocenjevala za vojsko. Popolnoma priseben. Popoldne sem vse odpovedala in sama legla na kavč.
line-vesna-ruined = Ljudje mi tožijo, da ne pridejo nikamor in da gre vse navkreber. Prehodila sem. Drži.
line-vesna-restored = Izgubiš torej sestro in obnoviš mesto. Ne, kar nadaljuj. Samo zapisujem.
line-vesna-loved = Infantilen nadomestek za dojko. Daj sem.
line-vesna-liked = Kaj misliš, da si hotel s tem povedati? Bom kar vzela, medtem ko razmišljaš.
line-vesna-hated = Človek se mora sam hoteti spremeniti.
line-vesna-hand = Sedi za pacientom in dela »mhm«. Dva dni me ni bilo, preden je kdo opazil.
line-vesna-feared = Začel si se pojavljati v tujih sanjah. Rekla bi, da kot simbol, pa samo stojiš tam.
line-vesna-after-fear = Safeta imam ob četrtkih. Zadnjič sva priprla vrata. Od takrat imam trd vrat, kar je naključje.

## Quest: Give It Back
quest-road_east_crate = Vrni, kar ni tvoje
quest-road_east_crate-about = Terezijin sin je oropal zdravilce. Kdor vrne zaboj, bo pri njih dobro zapisan.
line-terezija-crate-offer-1 = Moj Polde je oropal rešilca. Ene same reči se pri nas ne dotikamo, in dobro ve, zakaj.
line-terezija-crate-offer-2 = Zaboj je tri štuke globoko v kočevskem bunkerju. Nesi ga Sabini v Celje, zdravilci pa naj mislijo, da si se sam spomnil.
line-terezija-crate-reminder = Saj bi šel sam, pa trenutno ne more ne sedet ne stat ne nosit.
objective-road_east_crate_stash = Poišči Poldetov plen v tretji etaži bunkerjev
objective-road_east_crate_nurse = Vrni zaboj Sabini v Celju
line-sabina-crate-nurse-1 = Morfij, šivi, vse je tu. V vsaki ambulanti bo šlo v zapisnik, da si ga ti prinesel.
line-sabina-crate-nurse-2 = Na pokrovu je Grabnarjeva pisava. Naš najboljši voznik. Še avgusta je nosil spodnjo majico, češ da bo mama izvedela.
line-terezija-crate-thanks-1 = Je kaj rekla? Nočem slišat. Avgusta?
line-terezija-crate-thanks-2 = Tisto volneno, gotovo. Tu imaš denar. Pojdi že, nekaj mi je padlo pod prevezo.

## Quest: Fully Covered
quest-road_east_cover = Polno kritje
quest-road_east_cover-about = Ena od Tiborjevih žrtev uveljavlja zaščito, on pa ima samo eno zdravo roko.
line-tibor-cover-offer-1 = Pepca s Ptuja mi od pomladi '66 plačuje glavico česna na teden. Zdaj ima pa škorpijone.
line-tibor-cover-offer-2 = Jaz sem si v Soboti na črvu sesul ramo. Pojdi jih malo stisnit. Reci, da je Tibor razočaran.
line-tibor-cover-reminder = Če se razve, da samo pobiram, je po meni.
objective-road_east_cover_town = Pojdi na Ptuj v Tiborjevem imenu
objective-road_east_cover_lean = Na Ptuju pobij škorpijone
objective-road_east_cover_client = Povej Pepci na Ptuju, da je zaščitena
line-pepca-cover-client-1 = Zaščita? A to on misli, da je? Pri šestnajstih je prišel s kolom, pa tak je kašljal, da ga je bilo hudo poslušat.
line-pepca-cover-client-2 = Drugače pobu nisem mogla spravit česna v usta. Ne mu povedat. Od takrat še prehlajen ni bil.
line-tibor-cover-thanks-1 = Se je tresla? Vedno se mora obrnit stran in si dat predpasnik čez usta.
line-tibor-cover-thanks-2 = Dvajset let groze, uboga ženska. Vzemi malo tega. Vedno ga moram pojest vpričo nje.

## Quest: What the Dead Say
quest-road_east_dual = Kaj pravijo mrtvi
quest-road_east_dual-about = Tatjana sumi, da je stokanje beseda. Častilci bi marsikaj odpustili tistemu, ki bi jim jo prinesel.
line-tatjana-dual-offer-1 = Mislim, da je stok beseda, le upočasnjena. Rabim čist posnetek: Žale, ponoči, od nekoga, ki ga ne bodo zmotili.
line-tatjana-dual-offer-2 = Potem ga pospešeno zavrti Lojzki v Ribnici. Častilci že leto dni molijo za eno besedo. Vse bi ti odpustili.
line-tatjana-dual-reminder = Rdeči gumb. Pa ne prišepetavaj jim.
objective-road_east_dual_tape = Ponoči pojdi na Žale posnet mrtve
objective-road_east_dual_sieve = Zavrti posnetek Lojzki v Ribnici
line-lojzka-dual-sieve-1 = Še enkrat. To ni nobena prerokba. To je »greva«. Tone je to pravil na vsaki ohceti, že ob devetih, in mi držal plašč.
line-lojzka-dual-sieve-2 = Bratom bom povedala, kdo jo je prinesel. Pusti mi tole še za minuto.
line-tatjana-dual-thanks-1 = »Gremo«, najbrž, saj hodijo v trumah. Zavrti. O. Ne. »Greva.«
line-tatjana-dual-thanks-2 = Toliko tisoč jih je, pa vsak govori enemu samemu človeku.

## Quest: A Second Opinion
quest-road_east_time = Državni čas
quest-road_east_time-about = Ubaldu se je državna ura nekoč iztekla in jo je naravnal na pamet. Rad bi vedel, za koliko se je zmotil.
line-ubald-time-offer-1 = Februarja sem imel vročino in je obstala. Pogledal sem v nebo in ugibal. Od takrat raznašam ugibanje.
line-ubald-time-offer-2 = Ferenc v Murski Soboti ima železniški čas. Vprašaj ga, mimogrede. Potem mi izdelaj rezervo, da me bo budila.
line-ubald-time-reminder = Uro s kukavico, prosim. Mora biti taka, ki vpije.
objective-road_east_time_rail = Vprašaj Ferenca v Murski Soboti, koliko je ura
line-ferenc-time-rail-1 = Moja je februarja obstala, pa sem jo naravnal po gospodu Močniku. Od takrat sonce zamuja štirideset minut. Sem prijavil.
objective-road_east_time_make = V delavnici izdelaj uro s kukavico
objective-road_east_time_bring = Prinesi Ubaldu uro s kukavico
line-ubald-time-thanks-1 = Štirideset minut prehitevamo. Vsi, od februarja. Cela dežela prihaja domov še pred temo.
line-ubald-time-thanks-2 = Daj mi ptiča. Naravnal ga bom po svoji.

## Quest: The One That Got Away
quest-road_east_hook = Tista, ki je ušla
quest-road_east_hook-about = Urh bi se rad opravičil ribi, ki nosi svet, in sicer po sorodniku, ki je videti pomemben.
line-urh-hook-offer-1 = Še zmeraj ima moj trnek v sebi. Rdeč vrat, malo zelene volne. Rad bi ji sporočil, da ji ga vzamem ven.
line-urh-hook-offer-2 = Pod elektrarno v Krškem, kjer sem to zagrešil, so krapi s tremi očmi. To bo njena duhovščina. Prinesi mi enega, nežno.
line-urh-hook-reminder = Če bo vleklo, kot bi imel na vrvici cel svet, spusti.
objective-road_east_hook_bank = Pojdi v Krško, kjer je Urh pogubil svet
objective-road_east_hook_cast = Nalovi rib in zateguj nežno
objective-road_east_hook_carp = Prinesi Urhu triokega krapa iz Krškega ali Trbovelj
line-urh-hook-thanks-1 = Prečastiti. Če bi ji sporočili... Kaj imate pa to v ustnici? Rdeč vrat. Zelena volna.
line-urh-hook-thanks-2 = Krap je bil. Največ štiri kile. Potem nisem bil jaz. Potem sem samo zamudil domov.

## Quest: Nothing to Be Afraid Of
quest-road_east_fear = Strah je votel
quest-road_east_fear-about = Vsi strahovi v deželi so postali utemeljeni. Vesna bi rada vsaj enega, ki ga lahko zdravi.
line-vesna-fear-offer-1 = Tema, množice, da te požre lastna mati. Vse to je zdaj povsem na mestu. Že leto dni nisem srečala fobije.
line-vesna-fear-offer-2 = Pri treh ljudeh še upam. Vprašaj jih, česa se bojijo, in mi prinesi kaj neumnega.
line-vesna-fear-reminder = Vprašaj, potem pa molči. Za to imaš dar.
objective-road_east_fear_toll = Vprašaj Pišto v Murski Soboti, česa se boji
line-pista-fear-toll-1 = Jaz? Ničesar. Gosi. Vem, da je trapasto, samo ena je pljunila bratranca in smo ga pokopali v vedru.
objective-road_east_fear_plant = Vprašaj Sonjo v Krškem, česa se boji
line-sonja-fear-plant-1 = Da nas reka posluša. Razumem, da se ti to zdi obetavno. Spustili smo mikrofon in nekdo je rekel »pst«.
objective-road_east_fear_kiosk = Vprašaj Safeta v Velenju, česa se boji
line-safet-fear-kiosk-1 = Lave ne. Mrtvih, revežev, ne. Ampak dve odprti okni, komšija... Promaja mi je vzela strica. Pri šestindevetdesetih.
line-vesna-fear-thanks-1 = Prepih! V Velenju, po vsem tem! O, zlati človek. Pa čisto nič ni na tem.
line-vesna-fear-thanks-2 = V šestih tednih bi ga pozdravila. Raztegnila bom na leta.
