## Safet Hodžić

character-safet = Safet Hodžić
character-safet-about = trafikant
line-safet-hello = Komšija! Sedi, sedi. Ne tja, tam je tekoče. Kavo? Džezvo samo pomolim skozi okno.
line-safet-stranger = Polako. Lava naredi štiri metre na dan, pa pride, kamor hoče.
line-safet-friend = Z doktorico od pomladi ne govoriva. Jaz njej pošiljam kavo, ona meni rentgenske slike.
line-safet-close = Dedo je prišel za eno leto, da zasluži za streho v Tuzli. Jaz sem jo dokončal. Nihče ni spal pod njo. Vzemi.
line-safet-early = Sestra je sestra. Tudi v njihovem plašču. Moja se je poročila s Celjanom, pa sem jo vseeno iskal.
line-safet-late = Kavo je spila na dušek, kot nekdo, ki mu jo radi vzamejo. Natočil sem ji štiri.
line-safet-ruined = Maršal se nagiba. Vsako jutro ga moja trafika malo bolj zanima.
line-safet-restored = Spet stoji pokonci. Srajco sem si zatlačil v hlače, ne vem, kaj mi je bilo.
line-safet-loved = Joj, majko. Spusti roleto. Če me kdo išče, sem v Tuzli.
line-safet-liked = Ni bilo treba. Zdaj moram jaz tebi kaj dati, in tako naprej, dokler eden ne umre.
line-safet-hated = Komšija. Poglej, kaj piše nad trafiko. Kar počasi.
line-safet-hand = Končno eden, ki razume, kaj je polako.
line-safet-feared = Hitro jo spij, komšija. Nisem mislil, da bom to kdaj komu rekel.
line-safet-after-quenched = Prodajam, kar se je ohladilo. Potem mogoče razglednice. Danes sem moral zakuriti štedilnik, kot kakšen kmet.
line-safet-after-banked = Posel gre. Zjutraj sem skuhal dve kavi in kakav. Kakav sem spil sam.
line-safet-after-stoked = Najboljši mesec v življenju. Štejem ponoči, ob radiu, da ne slišim malega.

## Dr Romana Vrabič

character-romana = Dr. Romana Vrabič
character-romana-about = pulmologinja
line-romana-hello = Vdihni. Zadrži. Tako, in zdaj poskusi s tem zdržati do odhoda.
line-romana-stranger = Vse tukaj poznam po kašlju. Tole je Pavel, za haldo, izogiba se me.
line-romana-friend = Safet je najboljši človek v mestu. Prodaja to, kar mesto ubija, in meni daje popust.
line-romana-close = Imeli smo en respirator in jaz sem imela hčer. Ravnala sem po smernicah. Na, polnim jih na hribu.
line-romana-early = Krnić se je peljal skozi z zaprtimi okni in mi poslal listek o našem zraku. Boljše študije še nisem brala.
line-romana-late = Tvoja sestra je na stopnicah dvakrat obstala, da bi občudovala razgled. Na tistem stopnišču ni okna.
line-romana-ruined = Brez stolpa ni ventilatorjev. Dihamo isti zrak kot aprila.
line-romana-restored = Ventilatorji se vrtijo. Danes sem videla drugo stran trga. Nič posebnega.
line-romana-loved = Oh, to je Pohorje februarja. Varčevala bom. Ne, ne bom.
line-romana-liked = Ni rumeno. Kako blagodejno.
line-romana-hated = To strgam iz ljudi.
line-romana-hand = Kadilcem kažem njegovo levo pljučno krilo. Prav rad ga vzame ven.
line-romana-feared = Ko greš mimo, vsa čakalnica neha kašljati. Meni to ni nikoli uspelo in nič mi ni všeč.
line-romana-after-quenched = Danes mi je nekdo prišel za hrbet, pa nisem vedela, kdo. Niti zakašljal ni.
line-romana-after-banked = Rok je čez teden na hribu in pride ob nedeljah. Ostali smo odrasli in smemo biti bedaki.
line-romana-after-stoked = Ne ločim jih več. Zdaj je vse en sam kašelj.

## Pavel Jelen

character-pavel = Pavel Jelen
character-pavel-about = inženir za varnost pri delu
line-pavel-hello = Tu podpiši, da si bil seznanjen z lavo. Lava je. Hvala.
line-pavel-stranger = Dni od zadnje nesreče: štiristo šest. Ves čas gre za isto nesrečo.
line-pavel-friend = Malo me praska v grlu, nič za Romano. Če vpraša, sem šel v drugo smer.
line-pavel-close = S čela so klicali, da je nekam toplo. Rekel sem: v mejah dopustnega. Na, strojnikovi rezervni škornji.
line-pavel-early = V tistem konvoju se je zadaj vozilo neprivezano dekle. Sem opozoril.
line-pavel-late = Tvoja sestra je v desetih sekundah preverila moje izračune. Potem me je pogledala in ni nikomur povedala.
line-pavel-ruined = Deset ton brona nad odprtim jaškom. Postavil sem stožec.
line-pavel-restored = Prestal je pregled. Šel sem še trikrat okoli, pa ga je vsakič prestal.
line-pavel-loved = Z nalepko o umerjanju! Oprosti, to je od hlapov.
line-pavel-liked = Brez ostrih robov. Zelo pozorno.
line-pavel-hated = Sem? To si prinesel sem?
line-pavel-hand = Nosi čelado, očala in pas in nikoli ne vpraša, zakaj. Leto dni prepozno, a vseeno hvala.
line-pavel-feared = Postavil sem tablo s tvojo sliko. Rumen trikotnik. Besedilo ni bilo potrebno.
line-pavel-after-quenched = Zjutraj sem popravil tablo. Dni od zadnje nesreče: ena.
line-pavel-after-banked = Pol ognja. Spet sem rekel »v mejah dopustnega«, le da sem tokrat izmeril.
line-pavel-after-stoked = Jaz sem ti pokazal, katero kolo. To je že drugič.

## Roza Napotnik

character-roza = Roza Napotnik
character-roza-about = rudarka in udarnica
line-roza-hello = Srečno! Stojiš pri miru. Si poškodovan?
line-roza-stranger = Normo presežemo vsak dan. Pa ti zabušavaj, ko ti on gleda v jašek.
line-roza-friend = Pravijo, da se bodo vrnili vsi mrtvi. Meni zadošča eden, pa še plašč ima že oblečen.
line-roza-close = Zamenjala sem šiht, da sem šla na podelitev. Svojo. Brigada je šla dol brez mene. Tole je čez normo, vzemi.
line-roza-early = Tvoji mrtvi delajo brez plače in spanja, za skupno dobro. Tovariš, uspelo ti je. Ti si že na cilju.
line-roza-late = Liter na teden so vlekli iz tiste punce. Take norme še jaz ne bi postavila.
line-roza-ruined = Ko je visel postrani, ni videl v jašek. Proizvodnja je padla za petino.
line-roza-restored = Zloščila sem mu škornje in je bil za odtenek manj razočaran. Pavel pravi, da je od svetlobe.
line-roza-loved = S tem bi kopala do Šoštanja!
line-roza-liked = Vpisano kot samoprispevek.
line-roza-hated = Za kaj pa je to? Za sedenje?
line-roza-hand = Včeraj je naredil sto šestdeset odstotkov. Od takrat še nisem bila doma.
line-roza-feared = Za tiste, ki so ugovarjali, je imel otok. To običajno izpustim. Ti si me spomnil.

## Primož Ring

character-primoz = Primož Ring
character-primoz-about = reševalec iz vode
line-primoz-hello = Ej! Ob jezeru se ne teče!
line-primoz-stranger = Danes spet rdeča zastava. Zelo stanovitna sezona.
line-primoz-friend = Roka učim kravl na klopci. Pripravljen bo, če bo še kdaj voda.
line-primoz-close = S štiriindvajsetih stopinj je šlo na tisoč, plaža pa polna. Zapiskal sem. Res sem. Na.
line-primoz-early = Utapljajo se tisti, ki so tiho, veš. Tista punca z vojaki ni niti pisnila.
line-primoz-late = Ko prideš do nje, jo primi od zadaj in ji drži brado gor. Vedno hočejo oni rešit tebe.
line-primoz-ruined = Tisti kip bo šel noter na glavo, pa še v plitvino.
line-primoz-restored = Jezero se najlepše vidi z njegove rame. Roza mi pusti, če se sezujem.
line-primoz-loved = Tak kot iz kioska pri stopnicah! Vedno je bila zraven osa. A ose ni?
line-primoz-liked = Hvala. Pol ure ne bom šel v vodo.
line-primoz-hated = Ne mi govorit, da kaj plava noter. Potem sem jaz odgovoren.
line-primoz-hand = Tvojega sem že šestkrat oživljal. Zelo potrpežljivo prenaša.
line-primoz-feared = Vedno se najde eden, ki drugega tišči pod vodo in pravi, da se igrata. Na očeh te imam.

## Oblak

character-oblak = Oblak
character-oblak-about = lovka na močerade
line-oblak-hello = Oblak. Samo priimek, ostalo je zgorelo. Na moji zanki stojiš.
line-oblak-stranger = Sedem prstov, štirideset močeradov. Temu jaz rečem dobiček.
line-oblak-friend = Safetu plačujem za molk, pa govori cel dan. Res pa, da o drugem.
line-oblak-close = Trideset let sem preizkušala pralne stroje. Nihče ni vedel, da sem za kaj. Moj Franc je umrl, ne da bi izvedel. Na.
line-oblak-early = Vojska je hotela živega za svojega dohtarja. Prodala sem jim pupka in malo paprike.
line-oblak-late = Žival, ki v kletki neha hoditi gor in dol, ali umira ali kaj naklepa. Tvoja sestra ni hodila.
line-oblak-ruined = Gnezdijo v Maršalovem plašču. Da mi ga ne greš popravljat.
line-oblak-restored = Pa je šlo moje najboljše lovišče. Poslala ti bom račun, z možakom vred.
line-oblak-loved = Uuu, tole pa grize. Pridi k babici.
line-oblak-liked = Za vabo ali za večerjo. Bom videla, kakšna bo noč.
line-oblak-hated = A sem videti, kot da imam mačko?
line-oblak-hand = Zdaj gnezdijo kar v njem. Zjutraj ga samo stresem v žakelj.
line-oblak-feared = Tebi ne bi nastavljala zanke. Preselila bi se.

## Majhna pljuča

quest-velenje_cough = Majhna pljuča
quest-velenje_cough-about = Rok, zadnji otrok v Velenju, izkašljuje rumeno in Romana išče krivca.
objective-velenje_cough_make = V laboratoriju izdelaj zdravilo za Roka
objective-velenje_cough_safet = Vprašaj Safeta, zakaj fanta ne pošlje stran
objective-velenje_cough_bring = Odnesi zdravilo Romani
line-romana-cough-offer-1 = Tu je ostal en sam otrok. Rok ima šest let in pljuča upokojenega rudarja.
line-romana-cough-offer-2 = Pripravi mi kaj zanj. Pa njegovega dedka vprašaj, zakaj ogenj še gori. Jaz bi samo kričala.
line-romana-cough-reminder = Dva odmerka in Safet. Ponudil ti bo kavo. Bodi močan.
line-safet-his-boy-1 = Misliš, da ga ne slišim? Ena stena je med nama. Ampak tu nič ne raste. Vsako drobtino mu je kupil ogenj.
line-safet-his-boy-2 = Pa saj se ga ne da pogasiti. Tako pravi Pavel, on pa ima fascikel.
line-romana-cough-thanks-1 = S tem bo zdržal čez zimo. »Pavel pravi.« Pavel kašlja, kadar laže, jaz pa sem mislila, da je od zraka.

## Priloga F

quest-velenje_valve = Priloga F
quest-velenje_valve-about = Pavel prizna, da se sloj da zaliti, če je le še mogoče priti do ventila.
objective-velenje_valve_clear = Pobij žareče močerade okoli Velenja
objective-velenje_valve_gallery = Vstopi v velenjski najnižji rov in poišči ventil
line-pavel-valve-offer-1 = Rekel sem, da se ga ne da pogasiti. To je bil povzetek. Obstaja še priloga F.
line-pavel-valve-offer-2 = Ventil v najnižjem rovu spusti noter Pako. Če se je stalil, se nisem zlagal. Bi preveril? Pazi na močerade.
line-pavel-valve-reminder = Rdeče kolo. Po tihem upam na lužo.
line-pavel-valve-thanks-1 = Cel je. Razumem. Veš, odkar gori, imajo vsi od česa živeti in mi voščijo dobro jutro.
line-pavel-valve-thanks-2 = Če to neha biti gospodarska panoga, bo spet samo nekaj, kar sem zagrešil.

## Rdeče kolo

quest-velenje_wheel = Rdeče kolo
quest-velenje_wheel-about = Ventil potrebuje nove cevi, potem pa se mora nekdo odločiti, kam ga bo zavrtel.
objective-velenje_wheel_safet = Povej Safetu za ventil
objective-velenje_wheel_pipe = Prinesi Pavlu cevi za ventil
line-pavel-wheel-offer-1 = Štiri cevi, pa bo delal. In nekdo mora povedati Safetu. Bi šel sam, pa pišem odpoved.
line-pavel-wheel-reminder = Štiri cevi. Kako je sprejel? Ne, raje ne.
line-safet-told-safet-1 = Torej se da. Eh. Lepo je bilo, ko ni bilo izbire. Spal sem.
line-safet-told-safet-2 = Šestdeset ljudi živi od tega ognja, eden od njih je Rok. Ti ga zavrti, komšija. Jaz moram tu živeti.
line-pavel-wheel-thanks-1 = Levo ga zalije. Do pol ga priduši. Desno odpre zračna vrata in potroji donos, a to omenjam zgolj zaradi varnosti.
answer-velenje-quenched = Levo. Pogasi ga.
answer-velenje-banked = Do pol. Fanta pošljite na hrib.
answer-velenje-stoked = Desno. Razlika gre meni.
line-pavel-quenched-1 = Tako. Jezera se bodo hladila leta, a nič več jih ne hrani. Poslušaj. Tako se sliši šestdeset brezposelnih.
line-pavel-banked-1 = Vsi obdržijo službo in izgubijo kakih deset let. Obesil bom obvestilo, da bo prostovoljno.
line-pavel-stoked-1 = Krasne barve je. Do pomladi bodo bogati, tisti, ki bodo še... V mejah dopustnega je.

## Štirideset let kave

quest-velenje_coffee = Štirideset let kave
quest-velenje_coffee-about = Safet ima sporočilo za človeka, s katerim se je prepiral vsako nedeljo.
objective-velenje_coffee_rudi = Povej Rudiju v Trbovljah, da je lignit pravi premog
line-safet-coffee-offer-1 = Štirideset let sem vsako nedeljo klical Drnovška v Trbovlje, da sva se skregala. Potem so crknili telefoni.
line-safet-coffee-offer-2 = Reci mu, da je lignit pravi premog. Če je mrtev, reci grobu, ampak lepo.
line-safet-coffee-reminder = Pravi premog. Točno tako.
line-rudi-rudi-replies-1 = Živ je? Safet je živ? Samo trenutek. Prah mi je šel v oko.
line-rudi-rudi-replies-2 = Reci mu, da so to mokra drva.
line-safet-coffee-thanks-1 = Mokra drva! Osel! Osel stari, zlati. Jej, komšija. Imaš v nedeljo kaj časa?

## Udarniško tekmovanje

quest-velenje_norm = Udarniško tekmovanje
quest-velenje_norm-about = Roza nima več koga prehiteti.
objective-velenje_norm_mine = Razbijaj skale, da bo Roza imela tekmeca
line-roza-norm-offer-1 = Leto dni sem prva, pa zadnja tudi. Pojdi lomit kamen, pa potrudi se, hudiča.
line-roza-norm-reminder = Medtem ko tu stojiš, sem jih že devet.
line-roza-norm-thanks-1 = Štirideset? Jaz devetintrideset. Druga! Druga sem!
line-roza-norm-thanks-2 = Napiši se na tablo nad mene. Bolj na veliko. Prav kot brigada je videti.

## Plitvina

quest-velenje_pool = Plitvina
quest-velenje_pool-about = Primož bi rad, da njegov učenec izve, kako je biti moker.
objective-velenje_pool_ice = Prinesi Primožu dovolj ledu za bazen
line-primoz-pool-offer-1 = Rok je zrel za delfinčka, samo vode ni. Boben od pralnega stroja imam. Prinesi led, do vrat bo že bazen.
line-primoz-pool-reminder = Dvajset kosov, pa teci. Lahko tečeš, dovolim.
line-primoz-pool-thanks-1 = Zdrsnilo mu je! Čisto pod vodo! In sem ga potegnil ven. Kar segel sem noter in ga potegnil ven.
line-primoz-pool-thanks-2 = Trideset centimetrov je bilo. Malo se bom usedel.

## Stari računi

quest-velenje_sting = Stari računi
quest-velenje_sting-about = Nekaj prazni zanke stari Oblakovi.
objective-velenje_sting_wait = Ponoči preži pri zankah v Velenju
objective-velenje_sting_fight = Premagaj tatove, ki praznijo zanke
line-oblak-sting-offer-1 = Nekaj mi odpira zanke. Nekaj, kar ima palce in pušča za sabo svečke.
line-oblak-sting-reminder = Po mraku. Sedi na kaj, česar ne boš pogrešal.
line-oblak-sting-thanks-1 = Mislijo, da so močeradi duše naših knapov? Traparija.
line-oblak-sting-thanks-2 = Je pa res eden, ki mi sedi pred vrati in kuha mulo. Nimam srca, da bi ga. Frančev vrat ima.
