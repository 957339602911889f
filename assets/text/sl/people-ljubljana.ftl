## Breda Kregar
character-breda = Breda Kregar
character-breda-about = županja in starinarka
line-breda-hello = Dobrodošel v najlepšem mestu na svetu. Kateri kos ti zavijem?
line-breda-stranger = Izvolila me je tržnica, enajst proti devet. Tistih devet je medtem ostalo brez stojnic.
line-breda-friend = Tri mostove smo imeli na kupu. Kdo rabi tri? Pa je bila moka do velike noči.
line-breda-close = Vse ulice sem prodala, samo Gallusovega ne. Hčerino kolo je še priklenjeno na ograjo. Tole sem hranila zanjo.
line-breda-early = Konvoj je šel čez Zmajski most brez dovolilnice. Pritožbo imam napisano, če jih ujameš.
line-breda-late = Nekdo mi je prodal rožnat las, kot relikvijo. Pobarvana žima. Ampak ponarejajo jo, to pa nekaj pomeni.
line-breda-ruined = Za grad bi dobila štiri tisoč, če bi ga kdo znosil dol.
line-breda-restored = Trikrat sem že prerezala trak. Samo enega imamo, pa ga sproti zavežem.
line-breda-loved = Idrijska! To je podkupnina, mladi mož, in to krasno odmerjena.
line-breda-liked = Mestna občina sprejema.
line-breda-hated = Ta zver mi je požrla trnovsko solato. Znotraj obvoznice je prepovedana.
line-breda-hand = Dala sem ga na urbanizem. Dovoljenja zdaj prihajajo hitreje.
line-breda-feared = Bi bil častni meščan? Naziv velja tudi, če si kje drugje.
line-breda-after-seal-market = Grad je zdaj pokrita tržnica. Stojnice v ječi so za pol cenejše.
line-breda-after-seal-state = Dušan me je obdavčil. Tako me je ganilo, da bi skoraj plačala.
line-breda-after-seal-guard = Boris vzame vsako deseto zeljnato glavo. Res pa od takrat na trgu niso nikogar požrli.
line-breda-after-seal-sold = Tudi jaz sem kdaj kaj prodala dvakrat. Ampak nikoli ljudem s puškami.

## Dušan Pirnat
character-dusan = Dušan Pirnat
character-dusan-about = vršilec dolžnosti predsednika
line-dusan-hello = Pirnat, statistični urad. V vrsti naslednikov sem bil dvesto dvanajsti. Zelo mi je žal.
line-dusan-stranger = Republika uraduje od osmih do dvanajstih.
line-dusan-friend = Brezposelnosti ni in stanovanja še nikoli niso bila cenejša. Skušam si ne lastiti zaslug.
line-dusan-close = Krivuljo sem videl že februarja. Mislil sem, da je tipkarska napaka, in jo zgladil. Vzemi. Vse preverjaj.
line-dusan-early = Vojska je načeloma podrejena meni. Glede tvoje sestre sem ji pisal, precej ostro.
line-dusan-late = Krnić še vedno pošilja poročila. Same neumnosti, z levico pisane, seštevek pa brezhiben.
line-dusan-ruined = Zastava bi morala viseti na gradu. Začasno je na mojem balkonu, med srajcami.
line-dusan-restored = S stolpa se vidi tretjina države. Naštel sem devet dimnikov, iz katerih se kadi. Dva več.
line-dusan-loved = Orehova! Moral jo bom prijaviti. Prijavil bom, kar ostane.
line-dusan-liked = S tem se državne rezerve povečajo približno za polovico.
line-dusan-hated = Enega sem pomotoma pojedel in vse pomilostil.
line-dusan-hand = Ne morem se odločiti, ali šteje med zaposlene. Odprl sem tretji stolpec.
line-dusan-feared = Začel si se poznati v državni statistiki.
line-dusan-after-seal-state = Razpisal sem volitve. Z malo sreče bom izgubil.
line-dusan-after-seal-market = Republika ima zdaj stojnico, med jajci in gumbi. Več ljudi se oglasi.
line-dusan-after-seal-sold = Enaintrideset mrtvih na grajskih stopnicah, vsi z veljavnimi papirji.

## Boris Hadžić
character-boris = Boris Hadžić
character-boris-about = maršal Fužin
line-boris-hello = Če greš v moj avtobus, se sezuj. Maršal Boris, Odbor za javno varnost. Si jedel?
line-boris-stranger = Trideset let sem bil redar. Zdaj imam celo mesto, pa nobenega ni na seznamu.
line-boris-friend = Azra me pozna od šestega leta. Če ti kaj reče o bazenčku, je to propaganda.
line-boris-close = Devetko sem držal en mesec. Mama je bila v desetki. Zavese sem ji videl, brate. Na. Ostani cel.
line-boris-early = Nekdo ti vzame sestro, greš ponjo. Kaj je tu za debatirat? Jakno vzemi.
line-boris-late = Jaz vem, kdaj je punca s tipom in kdaj išče izhod. Moji pravijo, da šteje vrata.
line-boris-ruined = En hrib, ena vrata, nič vrste. Najboljši plac v mestu, pa poglej, kakšen je.
line-boris-restored = Prvič sem bil gor. Štiri kilometre stran sem rojen. Lepo je, a ne?
line-boris-loved = Deset, s čebulo! Pridi sem. Ne, objel te bom, pa konec.
line-boris-liked = Svaka čast. Pa še pritisnit mi ni bilo treba.
line-boris-hated = Listje. Brate, kaj sem ti naredil?
line-boris-hand = Na vrata sem ga dal. Njemu ne moreš rečt, da poznaš lastnika.
line-boris-feared = Jaz udarim, da je mir. Pri tebi pa ne vidim, kdaj bo mir.
line-boris-after-seal-guard = Mularija s Fužin spi na gradu. Ponoči hodim okrog in jih gledam.
line-boris-after-seal-state = Zdaj sem pa javni uslužbenec. Obrazec imam, za kadar koga udarim.
line-boris-after-seal-sold = Fante sem poslal po tistih stopnicah s tvojim papirjem v roki. Ne sprašuj me, če sem jedel.

## Ciril Grajzar
character-ciril = Ciril Grajzar
character-ciril-about = grajski oskrbnik
line-ciril-hello = Pazi na sadike! Devetsto let zgodovine, pa je končno za kaj.
line-ciril-stranger = V jarku zdaj raste trnovska solata. Vzpenjača pa ostane zgoraj, naj zvoni, kdor hoče.
line-ciril-friend = Vse tri vlade so me povišale v polkovnika. Z ukazi pokrivam grede proti polžem.
line-ciril-close = Devetnajsti dan je spodaj nekdo pozvonil, tako vljudno. Pritisnil sem gumb. Tole posej kje na visokem.
line-ciril-early = S stolpa sem videl konvoj. Dvakrat je obkrožil isti blok. Nekdo jim je narobe kazal pot.
line-ciril-late = Sprašujejo, zakaj ne zbeži. Jaz sem ostal na gradu. Človeka ne držijo vedno zidovi.
line-ciril-ruined = Saj si ga videl, ko je bil še brez strehe. Turkom to ni nikoli uspelo. Obiskovalcem pa.
line-ciril-restored = Uro sem navil. Narobe kaže, ampak spet celemu mestu.
line-ciril-loved = Kakšen srček ima! Kdo ti pa polže pobira?
line-ciril-liked = Peš prineseno na vrh. Tako mi je najljubše.
line-ciril-hated = To bije. Tu gori nočem ničesar, kar bije ali zvoni.
line-ciril-hand = Mislim, da se je pripeljal z drugo vožnjo. Ne govoriva o tem. Pleve.
line-ciril-feared = Če boš kdaj pozvonil, me ne bo doma.

## Albin Souvan
character-albin = Albin Souvan
character-albin-about = plačilni natakar
line-albin-hello = Ima mladi gospod rezervacijo? Je mladi gospod živ? Nič ne de, bomo že našli mizo.
line-albin-stranger = Kava je želodova, časopis lanski. Ne za tisto mizo, prosim. Še vedno je rezervirana.
line-albin-friend = Pokojni so idealni gostje. Ves dan sedijo ob eni skodelici, natanko tako kot prej.
line-albin-close = Miza je za dva, ob petih. Enkrat bi sedel tudi jaz, s sinom. Tole je pustil za mamo. Izvoli.
line-albin-early = Markovićevi, ob nedeljah, pri oknu. Dve vroči čokoladi, in gospodična je preverila račun.
line-albin-late = Gostje ne sodimo po spremljevalcu. Opazimo pa, kdo plača.
line-albin-ruined = Pogled na grad zaračunamo posebej. Trenutno ga odštevam.
line-albin-restored = Stole sem spet obrnil proti griču, z gosti vred.
line-albin-loved = Sedem centimetrov, in trepeta. Za trenutek moram v shrambo.
line-albin-liked = Preprijazno. Postrežba je bila všteta.
line-albin-hated = Dal bom odnesti k vhodu za dostavo.
line-albin-hand = Počasen, tih in nikoli te ne pogleda. Kot bi se izučil na Dunaju.
line-albin-feared = Žal so vse mize zasedene. Da, tudi tiste.

## Azra Begić
character-azra = Azra Begić
character-azra-about = nočna pekovka
line-azra-hello = Mesni ali sirov? Pusti ime, sine, raje povej: mesni ali sirov.
line-azra-stranger = To ni zavitek, sine, to je burek. O jabolčnem se pri meni ne govori.
line-azra-friend = Vse tri vlade hranim iz enega pekača. Ne povej jim, vsaka bi hotela svojega.
line-azra-close = Nočni izmeni v bolnici sem nosila štirideset burekov. Pa trideset. Zadnjo noč enega. Rekla je, da je dober. Jej.
line-azra-early = Moja nana je brata iskala enajst let. Rekla je: vsak dan najprej jej, potem išči.
line-azra-late = Testo, da skozenj bereš časopis, pa se ne strga. Taka je tvoja sestra, kolikor slišim.
line-azra-ruined = Peč sem merila po grajski uri. Zdaj je vse malo bolj zapečeno.
line-azra-restored = Ko vstanem, na griču gori luč. Sva vsaj dva.
line-azra-loved = Pa nič žaganja ni notri! Mašala. Sem že pozabila, da je bela.
line-azra-liked = Roke se ti pozlatile, sine.
line-azra-hated = Svet je propadel, jaz pa ne. Daj to Albinu.
line-azra-hand = Zapečen konec prihranim zanj. Ne poje ga, drži ga pa.
line-azra-feared = Dala ti bom jesti. Vsakemu dam. Ampak jedel boš zunaj.

## Quest: Three Governments
quest-ljubljana_claims = Tri vlade
quest-ljubljana_claims-about = Tri vlade si lastijo grad in nobena ne govori z drugima.
objective-ljubljana_claims_mayor = V Ljubljani vroči odločbo županji Bredi
objective-ljubljana_claims_marshal = V Ljubljani vroči odločbo maršalu Borisu
line-dusan-claims-offer-1 = Na gradu je edini čisti vodnjak, lastita pa si ga še dve vladi. Bi jima vročil odločbo?
line-dusan-claims-offer-2 = Šel bi sam, vendar bi ju s tem priznal.
line-dusan-claims-reminder = Osem dni imata za pritožbo. Žal pri meni.
line-breda-claims-city-1 = Reci mu, da s kljukami preživljam dva tisoč ljudi. Dober papir. Ga ima še kaj?
line-boris-claims-bus-1 = Kdo vsako noč stoji na obvoznici? Njegove decimalke? Naj pokaže državni pečat, pa bom salutiral.
line-dusan-claims-thanks-1 = Ah. Pečat. Uporabljam krompir.

## Quest: The Last Minister
quest-ljubljana_minister = Zadnji minister
quest-ljubljana_minister-about = Državni pečat je še v žepu ministra, ta pa še vedno hodi naokrog.
objective-ljubljana_minister_night = Po mraku počakaj v Ljubljani
objective-ljubljana_minister_cabinet = Premagaj ministra in njegove štiri sekretarje
line-boris-minister-offer-1 = Ta pravega ima minister. Velik tip, zdaj še večji. Ponoči gre čez trg s štirimi sekretarji.
line-boris-minister-offer-2 = Če ga jaz, je državni udar. Če ga ti, je deratizacija.
line-boris-minister-reminder = Po mraku. Prej ga itak nikoli ni bilo v službi.
line-boris-minister-thanks-1 = Majhen je, a? Ne, ti ga imej. Mene bi samo prsti srbeli.

## Quest: A Round Table
quest-ljubljana_seal = Okrogla miza
quest-ljubljana_seal-about = Tri vlade se bodo sestale, če jih kdo nahrani, pečat pa ima Kai.
objective-ljubljana_seal_bake = Na ognjišču ali v pekarni speci šest hlebcev
objective-ljubljana_seal_bring = Prinesi Bredi šest hlebcev
line-breda-seal-offer-1 = Zmenili smo se, da grad dobi tisti, ki mu daš žig. Vsak misli, da imaš njega najraje.
line-breda-seal-offer-2 = Speci šest hlebcev. V tem mestu še nihče ni prišel na sejo brez pogostitve.
line-breda-seal-reminder = Vsakemu dva. Boris bo štel.
line-dusan-seal-thanks-1 = Ponudim lahko le zakon. Počasen je in za vse bi bil enak.
line-boris-seal-thanks-2 = Jaz ponujam, da se zjutraj zbudiš.
line-breda-seal-thanks-3 = Jaz pa kosilo. Sicer bi vsak od nas dobro plačal za žig na skrivaj in ne bi vprašal, kdo ga še ima.
answer-ljubljana-seal-market = Županja. Ljudje morajo jesti.
answer-ljubljana-seal-state = Republika.
answer-ljubljana-seal-guard = Maršal. On brani mesto.
answer-ljubljana-seal-sold = Pridite posamič. Z denarjem.
line-breda-seal-market-1 = Voda po kovanec na vedro, za moj rojstni dan zastonj. Ne bo ti preveč žal.
line-dusan-seal-state-1 = Oh. Ojej. Pripravil sem samo oni drugi govor.
line-boris-seal-guard-1 = Vsi pijejo, vsi so ob desetih notri. Pa profesorju reci, da lahko obdrži zastavo.
line-breda-seal-sold-1 = Zelo modro. Ob zori gremo gor in prevzamemo. Le zakaj se onadva smehljata?

## Quest: Beyond the Ring Road
quest-ljubljana_census = Onkraj obvoznice
quest-ljubljana_census-about = Dušan bi rad dokaz, da država še obstaja.
objective-ljubljana_census_ig = Pojdi na Ig in preveri, ali obstaja
objective-ljubljana_census_kranj = Pojdi v Kranj in preveri, ali obstaja
line-dusan-census-offer-1 = Iz občin že leto dni ni poročil. Bi preveril, ali obstajajo? Dve bi bili že vzorec.
line-dusan-census-reminder = Ig in Kranj. Zadošča da ali ne.
line-dusan-census-thanks-1 = Obe! Pa so opazili, da ni vlade? Ne. No, tudi to je neke vrste kontinuiteta.

## Quest: Somebody Is Ringing
quest-ljubljana_bell = Nekdo zvoni
quest-ljubljana_bell-about = Vsako noč nekaj z zvoncem kliče vzpenjačo.
objective-ljubljana_bell_slay = Ponoči pokončaj duhove v mestnih ruševinah
line-ciril-bell-offer-1 = Na spodnji postaji zvoni. Dvakrat kratko, vsako noč. Žico sem prerezal junija.
line-ciril-bell-reminder = Dvakrat kratko. Da ne bi motili.
line-ciril-bell-thanks-1 = Ženska in dva otroka? Potem so bili živi, ko so zvonili. Oni drugi so se samo zrinili za njimi.
line-ciril-bell-thanks-2 = Torej sem prav pritisnil. Ne vem, kaj naj s tem.

## Quest: The Five O'Clock Table
quest-ljubljana_table = Miza ob petih
quest-ljubljana_table-about = Albin prosi Kaija, naj na Žalah poišče nekega gosta.
objective-ljubljana_table_zale = Preberi grobarjevo knjigo na Žalah
line-albin-table-offer-1 = Neki gost nekoliko zamuja. Souvan, štiriindvajset let. Če te zanese na Žale, poglej v njihove rezervacije.
line-albin-table-reminder = Ne mudi se. Mizo držimo petnajst minut.
line-albin-table-thanks-1 = Same številke, nič imen? Potem ga je le kaj zadržalo. Hvala. Zamenjal bom vodo v vazi.

## Quest: Sawdust
quest-ljubljana_mill = Žaganje
quest-ljubljana_mill-about = Azra moko redči s pohištvom.
objective-ljubljana_mill_grind = V mlinu na veter zmelji moko
objective-ljubljana_mill_bring = Prinesi moko Azri
line-azra-mill-offer-1 = Ne glej me, sine. Ta teden je v bureku tretjina omare. Zmelji mi šest vreč prave.
line-azra-mill-reminder = Pohiti. Načela sem klavir.
line-azra-mill-thanks-1 = Boris je enega pokusil in rekel, da ni tak kot po navadi. Orehov furnir pogreša.
