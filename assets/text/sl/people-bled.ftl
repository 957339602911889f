## Filomena Rikli
character-filomena = Filomena Rikli
character-filomena-about = slaščičarka
line-filomena-hello = Sedem krat sedem krat sedem. Lahko premeriš. Kdor ne meri, je že obupal.
line-filomena-stranger = Vilice gredo od zgoraj. Če jo prevrneš na bok, te bom morala prositi, da zapustiš Bled.
line-filomena-friend = Doktorica Helena pravi, da krema ni hrana. Pa je pokopala več stalnih strank kot jaz.
line-filomena-close = Sin jih je zmeraj rezal postrani. Tisti dan sem ga zato prej poslala domov, po glavni cesti. Vzemi tele.
line-filomena-early = Nekoč je pri jezeru sedel vojaški zdravnik. Pojedel je samo testo. Takoj sem vedela, kakšen je.
line-filomena-late = Tista v vojaškem plašču je jedla z levo in se ves čas smehljala. Zvečer so mi manjkale ene vilice.
line-filomena-ruined = Kremo sem kuhala po otoškem zvonu. Že leto dni delam na pamet, in to se pozna.
line-filomena-restored = Trije udarci in z ognja! Pokusi. Za to imamo cerkev.
line-filomena-loved = Sveže? Daj proti luči. Joj, ti zlati, grozni fant.
line-filomena-liked = Ni čisto pravokotno, je pa lepo mišljeno. Noge si obriši.
line-filomena-hated = Ne na marmor! Zdaj bom morala popariti cel voziček.
line-filomena-hand = Ravnilo mi drži. Za milimetre mu je vseeno, zato se razburjam za oba.
line-filomena-feared = Tvojo sem odrezala na osem centimetrov. Prosim, zapomni si to.
line-filomena-after-widow = Dvesto kosov, vse so pojedli. V petek sem se usedla. Ne morem reči, da priporočam.

## Jerica Mulej
character-jerica = Jerica Mulej
character-jerica-about = nevesta
line-jerica-hello = Si nevestin ali ženinov? Sedi, kamor hočeš. Malo zamujamo.
line-jerica-stranger = Pazi na rob. Obleko sem zožila že štirikrat, petič ne bo prenesla.
line-jerica-friend = Gašper gre čez cesto, ko me zagleda. V šoli je to počel, kadar je kaj razbil.
line-jerica-close = Rekla sem mu, da sem pretežka za tiste stopnice. Hotela sem le slišati, da nisem. Na, od njegove mame sta.
line-jerica-early = Pravijo, da tudi ti nekoga čakaš. Ne pusti, da ti odnesejo stol.
line-jerica-late = Neka punca z rožnatimi lasmi mi je poravnala pajčolan. Rekla je, da je tisti, ki zamuja, vsaj na poti.
line-jerica-ruined = Cerkev je brez strehe, tako da je pravzaprav sreča, da se je zavleklo.
line-jerica-restored = Jaka mi je ponudil, naj prva pozvonim. Stala sem z vrvjo v roki in nisem vedela, kako naj se izrazim.
line-jerica-loved = Ravno pokrilo bo tisto, kar so požrli molji. Kako si vedel?
line-jerica-liked = Darila gredo na dolgo mizo, k petim opekačem.
line-jerica-hated = Stran s tem od obleke!
line-jerica-hand = Tako lepo mi nosi vlečko. Pod klobuk sem pa le pogledala, za vsak primer.
line-jerica-feared = Presedla sem te k mizi pri vratih. Ne zameri. Drugi so prosili.
line-jerica-after-widow = Pobarvala sem jo na črno. Včeraj sem jedla juho. Pozabila sem že, da je kaj lahko slano.
line-jerica-after-dowry = Kaj nosi pri tebi? Je težje od mene?

## Gašper Piber
character-gasper = Gašper Piber
character-gasper-about = ženinova priča
line-gasper-hello = Stoj. Šranga. Taka je navada, čez cesto damo hlod. Jaz ga samo nisem nikoli umaknil.
line-gasper-stranger = Dva kovanca ali pesem. Pesmi sem že slišal, tako da dva kovanca.
line-gasper-friend = Še kar popravljam govor. Vsi iz smešne zgodbe so že mrtvi in na sredini se vleče.
line-gasper-close = Tisto noč bi ga moral peljati jaz. Bil sem pijan, pa je šel sam. Vzemi rezervni prstan, žge me v žepu.
line-gasper-early = Vojska ni hotela plačati šrange. Devet tovornjakov. Z globokim prezirom sem jih spustil mimo.
line-gasper-late = Ena punca iz kolone je vprašala, za koga je šranga. Vse sem ji povedal. Še nikomur nisem. Samo vprašala je.
line-gasper-ruined = Ni cerkve, ni poroke, ni vprašanj. Meni se s tisto streho ne mudi.
line-gasper-restored = Pa si jo moral popraviti. Zdaj pogleda otok, potem pa mene.
line-gasper-loved = Dragi svatje, vstanimo. Aja, samo ti si. Na zdravje.
line-gasper-liked = Te dam v govor. Dobiš Rokov odstavek, on ga ne bo več rabil.
line-gasper-hated = Spravi mi to spred oči. Že vem, zakaj.
line-gasper-hand = Govor sem preizkusil na tvojem. Zastokal je točno tam, kjer je treba.
line-gasper-feared = Pri poroki vprašajo, ali ima kdo kaj proti. Če boš zraven ti, ne bo imel nihče.
line-gasper-after-wed = Govor sem imel. Ženin je hotel pojesti družico, tako da sredine ni nihče opazil.
line-gasper-after-dowry = Celo leto sem ga branil pred povodnimi možmi. Raje bi jim ga bil pustil.

## Jaka Zupan
character-jaka = Jaka Zupan
character-jaka-about = pletnar
line-jaka-hello = Sedi na sredo in ne pomagaj. To veslo nam je dala Marija Terezija in o pomoči ni nič rekla.
line-jaka-stranger = Vsak po eno željo, pa lepo v vrsto. Smo videli, kaj je, če si vsi hkrati zaželijo.
line-jaka-friend = Laboda na kljunu mi je izrezljal Ignac. Edini je, ki je ostal, pa še ta je obgrizen.
line-jaka-close = Pletna nese osemnajst ljudi. Na pomolu jih je bilo petdeset in pomagal sem si z veslom. Na. Jaz si ne upam želeti.
line-jaka-early = Pletnar stoji in gleda, kamor gre. Poskusi. Vrat imaš kot nekdo, ki se kar naprej ozira.
line-jaka-late = Vozil sem nekega oficirja in njegovo pomočnico. Sedla je tako, da je uravnala čoln. On še opazil ni, da visi.
line-jaka-ruined = Leto dni nisem imel kam veslati. Bil sem samo človek, ki stoji sredi jezera.
line-jaka-restored = Štiristo šest zaveslajev do stopnic. V sanjah jih je bilo zmeraj eden manj.
line-jaka-loved = Poglej, kakšen gobec! To imaš za labodke, gospa.
line-jaka-liked = Daj pod klop, na levo. Vleče na desno.
line-jaka-hated = Tole je iz motorja. Na tem jezeru motorjev ne bo.
line-jaka-hand = V torek mi je padel čez rob in me počakal na otoku. Šel je peš.
line-jaka-feared = Plačaj kar na tem bregu, če ti je prav. Pa sedi tako, da ti bom videl roke.

## Ignac Pretnar
character-ignac = Ignac Pretnar
character-ignac-about = rezbar
line-ignac-hello = Pri miru bodi. Lipa, bi rekel, z grčo pri levem očesu. Zdaj vsakega naredim kar vnaprej.
line-ignac-stranger = Dedov gank je imel štirideset src. Jaz izrežem po eno za vsakega rajnkega soseda, pa mi zmanjkuje ganka.
line-ignac-friend = Filomena si je prišla ogledat svoje srce. Pravi, da je dva milimetra postrani in da prej ne umre.
line-ignac-close = Srce v ganku je samo luknja, veš. Skozi ženino mi piha v hišo. Na, njene sklede.
line-ignac-early = Začel sem srce za tvojo sestro, da bo pri roki. Pa je deska počila. Zmeraj poči, če se človek ne da.
line-ignac-late = Spet sem poskusil srce za tvojo sestro. Počilo je po dolgem in mi odneslo konec palca. Pridna punca.
line-ignac-ruined = Toliko pozlačene lipe na otoku, pa vsa na dežju. Do sem slišim, kako nabreka.
line-ignac-restored = Nove angelčke sem naredil po spominu. Več mater se mi je zahvalilo. Ena noče noter.
line-ignac-loved = Povohaj. Tule je imel nekdo potrpljenje.
line-ignac-liked = Za tole te dam na sončno stran ganka. Ko bo čas.
line-ignac-hated = Iz tega bi bil lahko angelček.
line-ignac-hand = Šel je po mojem ganku, dokler ni našel svojega srca. Pa je vtaknil prst skozenj.
line-ignac-feared = Zadnje čase samo vprašam, v katero smer si šel, in grem nabrusit dleto.

## Helena Vovk
character-helena = Helena Vovk
character-helena-about = zdraviliška zdravnica
line-helena-hello = Jezik. Hm. Voda je dobra, zrak boljši, svetloba najboljša, ti pa nisi videl ničesar od tega.
line-helena-stranger = Ob petih bos po rosi. To sem predpisovala že, ko sem še imela zdravila, zato nihče ne opazi, da jih ni.
line-helena-friend = Jerica že leto dni živi od poročnih kremšnit. Objavila bi članek, ko ne bi bila tako nesramno živa.
line-helena-close = Devetdeset gostov je prišlo k meni z vročino in poslala sem jih na zrak. V mesto. Vzemi tale, prava so.
line-helena-early = Leto dni ležanja, v šotoru, na svežem zraku? Nekdo ti je dal vso mojo kuro in rada bi vedela, kdo.
line-helena-late = Videla sem jo čez teraso. Bele dlesni, dolgi rokavi sredi julija. Tega otroka nekdo zapravlja.
line-helena-ruined = Devetindevetdeset stopnic, pa nihče ne hodi po njih. Meča v tem kraju so sramota.
line-helena-restored = Gor gredo prosit za zdravje, dol pridejo zadihani. Sčasoma bo prijelo.
line-helena-loved = Nekaj, kar je bilo na soncu! Tridesetkrat bom prežvečila.
line-helena-liked = V zmernih količinah neškodljivo. Hvala.
line-helena-hated = Konec sveta si preživel zato, da si zdaj delaš tole?
line-helena-hand = Vse noči pokonci, nič sonca, samo meso. Kažem ga bolnikom.
line-helena-feared = Boljšo barvo imaš. Slišala sem, od česa, in raje bi te videla bledega.
line-helena-after-wed = Na verigi ga ima v sobi za goste, pa še nikoli ni bila videti bolje. Besna sem.

## Dvesto za soboto
quest-bled_saturday = Dvesto za soboto
quest-bled_saturday-about = Filomena vsak teden znova speče poročno naročilo, zapestja pa ji že odpovedujejo.
line-filomena-bled-saturday-offer-1 = Poroka je v soboto. V soboto je že celo leto. Nihče ni odpovedal, torej pečem.
line-filomena-bled-saturday-offer-2 = Štiri mi manjkajo, zapestij pa ne čutim več. Speci jih sam. Če boš kupil moje, bom vedela.
objective-bled_saturday_bake = V pekarni speci kremšnite
objective-bled_saturday_bring = Prinesi Filomeni kremšnite
line-filomena-bled-saturday-reminder = Štiri kose. Ženin lahko zamuja, kremšnite ne bodo.
line-filomena-bled-saturday-thanks-1 = Šest celih devet. Bodo za bratrance.
line-filomena-bled-saturday-thanks-2 = Vsak teden en kos izgine. Gašper ga nosi v čolnarno. Gašper pa kreme ne prenese.

## Dolžnost priče
quest-bled_boathouse = Dolžnost priče
quest-bled_boathouse-about = Nekaj hoče vdreti v čolnarno, ki jo Gašper zaklepa.
line-gasper-bled-boathouse-offer-1 = Torej jih šteje. Jasno, da jih šteje. Prav: v čolnarni nekaj imam.
line-gasper-bled-boathouse-offer-2 = Povodni možje to vohajo, vrata pa ne bodo več dolgo. Pridi po temi in ne glej skozi špranje.
objective-bled_boathouse_wait = Po temi pridi na Bled
objective-bled_boathouse_fight = Preženi povodne može od čolnarne
line-gasper-bled-boathouse-reminder = Po temi, pri vodi. Obleka ni predpisana.
line-gasper-bled-boathouse-thanks-1 = Pogledal si. To je Tine. Večer pred poroko je šel na otok, da bi na stopnicah vadil z vrečo moke.
line-gasper-bled-boathouse-thanks-2 = Na šestdeseti ga je nekaj ugriznilo. Vreče še ni odložil. Natanko toliko tehta kot ona.

## Ali kdo ve za zadržek
quest-bled_groom = Ali kdo ve za zadržek
quest-bled_groom-about = Jerica je na rokavu priče opazila moko in hoče pojasnilo.
line-jerica-bled-groom-offer-1 = Gašper ima že leto dni moko na rokavu. Zdaj jo imaš še ti.
line-jerica-bled-groom-offer-2 = Vzemi mu ključ. Pa Filomeno vprašaj, koliko bi stala odpoved. Sama si nisem nikoli upala.
objective-bled_groom_key = Prosi Gašperja za ključ čolnarne
line-gasper-bled-groom-key-talk-1 = Imel sem eno samo nalogo, da ga pripeljem. Povej ji, da sem ga redno bril.
line-gasper-bled-groom-key-talk-2 = Na istem obročku je ključ plesne dvorane. Tam je njegova žlahta. Prišli so prezgodaj.
objective-bled_groom_bill = Vprašaj Filomeno, koliko stane odpoved
line-filomena-bled-groom-bill-talk-1 = Nič. Račun sem strgala že pozimi. Ampak kaj naj potem počnem ob petkih?
line-jerica-bled-groom-reminder = Čisto mirna sem. Imela sem čas, da se pripravim.
line-jerica-bled-groom-thanks-1 = Skozi steno ga slišim. Tri stopnice gor in spet dol. Torej je le mislil priti.
line-jerica-bled-groom-thanks-2 = Naredil bo, kar mu rečeš. Vsi bodo. Kaj mu boš rekel?
answer-bled-wed = Naj odloži vrečo in ponese tebe.
line-jerica-bled-wed-1 = Devetindevetdeset, pa se ni niti zadihal. Tisto o smrti smo izpustili.
answer-bled-widow = Naj leže. Konec je, Jerica.
line-jerica-bled-widow-1 = Potem bo pa sedmina, kremšnite so dobre tudi za to. Naj mi kdo odpne te gumbe. Sama ne dosežem.
answer-bled-dowry = Moj je. Svatje in darila tudi.
line-jerica-bled-dowry-1 = Šest krepkih bratrancev in vse srebro. Ja, vidim, da se splača. Se ne bi mogel vsaj ozreti?

## Trije udarci
quest-bled_bell = Trije udarci
quest-bled_bell-about = Filomena hoče nazaj otoški zvon, iz strogo poklicnih razlogov.
line-filomena-bled-bell-offer-1 = Na otoku hočem popravljeno cerkev in zvonjenje ob šestih. Ne molim, ampak kremi je treba meriti čas.
objective-bled_bell_church = Obnovi cerkev na otoku
objective-bled_bell_rower = Prosi Jako, naj zvoni vsako jutro ob šestih
line-jaka-bled-bell-rower-talk-1 = Za kremo, praviš? Tisti dan, ko je padel, je vrv držala ona. Vlekla je kot furman in klicala sina.
line-filomena-bled-bell-reminder = Zvon, prosim. Ta teden se mi je krema že dvakrat sesirila.
line-filomena-bled-bell-thanks-1 = Karkoli ti je Jaka rekel, za kremo gre. V nedeljo bom mogoče skočila čez, pregledat vrv.

## Kdo je požrl labode
quest-bled_swans = Kdo je požrl labode
quest-bled_swans-about = Jaka za labode krivi gosi in hoče obračun.
line-jaka-bled-swans-offer-1 = Trideset labodov smo imeli. Zdaj so tu gosi in mi pljuvajo luknje v ponjavo. Razredči mi jih.
objective-bled_swans_geese = Podnevi pobij kislinske gosi ob jezerih ali rekah
line-jaka-bled-swans-reminder = Spoznaš jih po sikanju, potem pa po smradu svojih hlač.
line-jaka-bled-swans-thanks-1 = Tale ima obroček na nogi. Številka dvanajst. Tega sem sam nataknil labodku.
line-jaka-bled-swans-thanks-2 = Torej jih ni nič požrlo. No ja. Huda je bila že od nekdaj.

## Daljši gank
quest-bled_hearts = Daljši gank
quest-bled_hearts-about = Ignacu je ganka zmanjkalo prej kot sosedov.
line-ignac-bled-hearts-offer-1 = Prišel sem do vogala hiše, pa sem šele pri črki K. Dvajset desk bi rabil, pa ducat žebljev.
objective-bled_hearts_planks = Prinesi Ignacu 20 desk in 12 žebljev
line-ignac-bled-hearts-reminder = Kunšiči čakajo, pa devet jih je bilo.
line-ignac-bled-hearts-thanks-1 = S tem pridem okrog in okrog, do Zupanov. Ko bo sonce nizko, jih bom imel vse na kuhinjskih tleh.

## Zračna kura
quest-bled_cure = Zračna kura
quest-bled_cure-about = Helena predpisuje sprehod in bi rada vedela, ali se ga še da preživeti.
line-helena-bled-cure-offer-1 = Pljučne bolnike pošiljam v Bohinj in naprej do snega. Nobeden se še ni prišel pritožit.
line-helena-bled-cure-offer-2 = Doslej sem to štela za ozdravitev. Bi to pot prehodil namesto mene?
objective-bled_cure_lake = Pojdi v Bohinj
objective-bled_cure_snow = Povzpni se do snega pri Kranjski Gori
objective-bled_cure_wolves = Ponoči pobij volkove v snegu
line-helena-bled-cure-reminder = Dihaj skozi nos in si zapisuj kosti.
line-helena-bled-cure-thanks-1 = Volkovi. Rejeni, praviš, in eden kašlja. Popravila bom zloženko.
