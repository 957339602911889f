## Bogomir Šparovec
character-bogomir = Bogomir Šparovec
character-bogomir-about = vulkanizer
line-bogomir-hello = Boš kupil? Potem stopi na predpražnik. Tla se obrabijo.
line-bogomir-stranger = Očala dam dol, kadar nič ne gledam. Tako sem jih zgubil.
line-bogomir-friend = Dobro jutro. Tole je bilo zastonj. Ne povej Alenki, bo še ona hotela.
line-bogomir-close = Žena je hotela na morje. Sem rekel, ko se bencin poceni. Te so bile za na pot. Ceste še videle niso.
line-bogomir-early = Sestra? Roza? Meter cevke je dobila od mene po nabavni. Uleči sem se moral.
line-bogomir-late = Šest vojaških gum je šlo na sever in se vrnilo zlizanih. Kar koli išče, ne najde.
line-bogomir-ruined = Gledališča brez strehe ni treba greti. Ne vem, kam se mudi.
line-bogomir-restored = Pri stranskih vratih se vse sliši. Pol Hamleta sem že odnesel zastonj.
line-bogomir-loved = Cel kos. Pa nič nočeš zanj? Povej še enkrat, počasi, lepo se sliši.
line-bogomir-liked = Ovoj bom tudi vzel.
line-bogomir-hated = Saj ga ni več, čim ga porabiš! Kakšno darilo pa je to?
line-bogomir-hand = Ne je, ne pije, luči ne rabi. Ko bi jaz imel takega sina.
line-bogomir-feared = Vzemi. Zastonj. Tako, slišal si me, zdaj pa pojdi.
line-bogomir-after-cold-boy = Še dva tisoč šest dni. Enega je zapravil za jezikanje. Pa mi ni žal.
line-bogomir-after-cold-shared = Hladilnik je ugasnjen. Celo premoženje prihranim. Brez brnenja ne morem spati.
line-bogomir-after-cold-sold = Dobro ceno si dosegel. Kar naprej računam, in res je bila dobra.

## Alenka Rozman
character-alenka = Alenka Rozman
character-alenka-about = patronažna sestra
line-alenka-hello = Krvaviš? Vročina? Nosečnost? Potem hodi z mano, do teme imam enajst vasi.
line-alenka-stranger = Obhod delam s kolesom brez gum. Slišijo me že iz Naklega.
line-alenka-friend = Nekdo mi je namazal kolo. Po gumi smrdi, na sedežu pa je bil račun.
line-alenka-close = Na seznamu sem imela dvesto imen. Ne črtam jih, samo mimo lese grem. Vzemi, preveč sem spakirala.
line-alenka-early = Neko dekle me je vprašalo, koliko krvi lahko človek da. Potem pa še, koliko majhen človek.
line-alenka-late = Žejna bo, premražena in zasopla. Ko jo najdeš: sladkor, odeja, pa ne pusti ji vstati.
line-alenka-ruined = Eno veliko suho sobo rabim. Gledališče pa tam stoji in dežuje v šesto vrsto.
line-alenka-restored = V garderobi imam ambulanto. Dobijo listek s številko in po večino kdo pride.
line-alenka-loved = Še zapečateno! Nesla ga bom mimo drugih sester. Počasi.
line-alenka-liked = Obesi na balanco, ne morem ustaviti. No, lahko, ampak samo v živi meji.
line-alenka-hated = V tem mestu? Spravi, preden Domen vidi.
line-alenka-hand = Torbo mi nosi. Bolniki ga pogledajo in rečejo, da jim je že dosti bolje.
line-alenka-feared = Na obhodu imam zdaj dvanajsto vas. Vsak dan je tam, kjer si bil ti včeraj.
line-alenka-after-cold-boy = Obhod je zdaj krajši. Ob treh sem doma. Ne zahtevaj še, da mu privoščim.
line-alenka-after-cold-shared = Štirideset živih, dnevi pa tečejo. Pisala sem vsem laboratorijem na zemljevidu.
line-alenka-after-cold-sold = Na križišču ga prodajajo po kapljah. Ženska iz Šenčurja je plačala s štedilnikom.

## Domen Zaplotnik
character-domen = Domen Zaplotnik
character-domen-about = razbojnik začetnik
line-domen-hello = Denar ali življenje! Ali pa, ne vem, pot ti pokažem. Tudi to delam.
line-domen-stranger = Banda pravi, da me vzamejo, ko bom zdržal cel dan brez malice.
line-domen-friend = Staremu Šparovcu vsako noč spustim gume. Napumpa jih in nič ne reče. Čudak.
line-domen-close = Mami mi je šla iskat zdravilo. Marca. Tole sem naredil, da grem za njo, pa je pretežko. Ti nosi.
line-domen-early = Če bi meni vojska vzela sestro, bi jih kar, saj veš. Sesul. A imaš ti isti plan?
line-domen-late = A zdaj je v njihovi bandi? Mogoče samo zaradi zdravil. Se zgodi.
line-domen-ruined = Za stavo sem spal v gledališču. Nekdo mi je rekel pst.
line-domen-restored = Pesem sem moral recitirat. Notri je bil pokol, tako da je še šlo.
line-domen-loved = Ne me! Pejt v gol. Daj, samo enkrat. Enkrat razbojniki smejo.
line-domen-liked = Rekel bom, da sem te oropal, prav?
line-domen-hated = A me hočeš ubit? Resno sprašujem.
line-domen-hand = Pajdaša imam! Ime mu je Lomilec. Na priponki mu piše Marjan.
line-domen-feared = Včasih sem hotel bit tak kot ti. Od blizu zgleda drugače.
line-domen-after-cold-boy = Vem, koliko je stalo. Alenka mi prebere imena, če prosim. Pa prosim.
line-domen-after-cold-shared = Petdeset dni, tako kot vsi. Bobne se bom naučil.
line-domen-after-cold-sold = Banda me je le vzela. Delam, pa dobim injekcijo. Tako da hvala, najbrž.

## Cecilija Bleiweis
character-cecilija = Cecilija Bleiweis
character-cecilija-about = šepetalka
line-cecilija-hello = Ti rečeš: »Dober dan, Kai sem.« Jaz pa: »Pričakovali smo te.« No, daj.
line-cecilija-stranger = Zadnje občinstvo še sedi. Nihče ne kašlja, nihče ne odide prej. Zame je to sveto.
line-cecilija-friend = Drago že mesec dni nekaj dopoveduje Darji. Sem mu prišepnila. Beseda je »oprosti«.
line-cecilija-close = Iz luknje sem videla, da vrata popuščajo. Zaklicala sem »bežite«. Šepetaje, Kai. Trideset let navade. Vzemi.
line-cecilija-early = Zataknilo se ti je, dragi. Besedilo je: »Pogrešam jo.« Ne? Se še vrneva.
line-cecilija-late = Ponavljajo, kaj je rekla na Bledu, in preveč gladko teče. To dekle igra vlogo.
line-cecilija-ruined = Leto dni je deževalo v parter, oni pa so sedeli in prenašali. Abonenti.
line-cecilija-restored = Sinoči se je dvignil zastor in štiristo čeljusti je padlo. Potem smo pometli.
line-cecilija-loved = Vzame. Ganjena je. Obrne se od občinstva.
line-cecilija-liked = Tukaj kratek premor, nato: hvala.
line-cecilija-hated = Čez to se nikogar ne sliši. Odnesi z odra.
line-cecilija-hand = Blaženi ima eno samo repliko in nikoli mu je ni treba prišepniti.
line-cecilija-feared = To igro poznam. Peto dejanje ti ne bo všeč.

## Drago Bajt
character-drago = Drago Bajt
character-drago-about = voznik nočnega avtobusa
line-drago-hello = Pomaknite se naprej po vozilu. Oprosti. Vsakemu rečem, vozila pa ni.
line-drago-stranger = Vsako noč prehodim progo. Na postajah ustavim. Zamude je kakih devet ur.
line-drago-friend = Darja je moja sestra. Ona ti bo rekla, da je edinka.
line-drago-close = Ata je stal na postaji v Stražišču. Bil sem poln. Šestdeset ljudi. Roko je dvignil. Na, da ne zamudiš svojega.
line-drago-early = Dvojčka, zadnji sedež, zadnja vožnja od laboratorija. Ovinke sem vozil počasi, da se ne bi zbudila.
line-drago-late = Če si na avtobusu, še ne pomeni, da ti je všeč, kam pelje.
line-drago-ruined = Postaja se imenuje Gledališče. Zaradi točnosti jo napovedujem kot Ruševine.
line-drago-restored = Predstave je konec ob desetih. Zunaj čakam z baterijo in jih v gosjem redu peljem domov.
line-drago-loved = Še masten! Točno tak kot ob treh zjutraj v remizi.
line-drago-liked = Točen znesek. Se priporočam.
line-drago-hated = Dvajset let sem jih imel na šipi.
line-drago-hand = Za mano hodi in se drži za ročaj. Lepo je imeti potnika.
line-drago-feared = Če bi te videl na postaji, bi rekel, da sem poln.

## Darja Bajt
character-darja = Darja Bajt
character-darja-about = gumarska kemičarka
line-darja-hello = Darja. Prej v gumarni, začasno tukaj. Ne sedaj tja, ravno se strjuje.
line-darja-stranger = Vse prepereva. Hitrost ti lahko povem na dve decimalki.
line-darja-friend = Nekdo pušča sonete na pesnikovi mizi. Ne bi vedela, kdo. Metrum je odličen.
line-darja-close = Atu sem jaz rekla, naj čaka na postaji, ker bo Drago že prišel. Dragu pustim misliti, da je kriv on. Na.
line-darja-early = Nova Lab je pri nas naročal rokavice. Dva para otroških. Spomnim se, da sem preverjala.
line-darja-late = Krnić mi je recenziral članek. Bil je vljuden in imel je čisto prav, jaz pa sem teden dni bolehala.
line-darja-ruined = Bron izgubi mikron na leto. Pesnik bo bralce krepko preživel.
line-darja-restored = Šla sem samo pregledat tesnila. Kaže, da sem ostala tri dejanja.
line-darja-loved = Na oko osemindevetdesetodstotno. Diši po vsej moji mladosti.
line-darja-liked = Na misel mi pridejo tri uporabe, dve sta varni.
line-darja-hated = To je moja zmes. Vse napake vidim.
line-darja-hand = Podplati so mu zdržali celo leto brez merljive obrabe. Prosila sem ga za recepturo.
line-darja-feared = Nad določeno temperaturo se nikoli več ne zmehča. O gumi govorim.

## Quest: The Only Stock
quest-kranj_ask = Edina zaloga
quest-kranj_ask-about = Bogomir ima vse gume in ves inzulin na Gorenjskem.
objective-kranj_ask_miser = Prosi Bogomirja za inzulin
objective-kranj_ask_boy = Vprašaj Domna, kako da je še živ
line-alenka-ask-offer-1 = Šparovec je kupil bolnišnični hladilnik za odpad. Polnega. Mojih štirideset sladkornih jé koprive. Prosi ga ti.
line-alenka-ask-offer-2 = Pa k Domnu stopi. Po mojem računu je ta fant maja umrl.
line-alenka-ask-reminder = Devetkrat sem ga prosila. Zaračunal mi je zvonec.
line-bogomir-ask-no-1 = Ni naprodaj. Velike gume tudi ne. Ne, ni cene. Misliš, da to rad rečem?
line-domen-ask-sill-1 = Vsako jutro je kar na polici. Mislil sem, da je mami. Malo po gumi smrdi.
line-alenka-ask-thanks-1 = Po gumi. Ta stari kozel. Kaj se gre?

## Quest: Four Degrees
quest-kranj_hum = Štiri stopinje
quest-kranj_hum-about = Podgane glodajo kabel Bogomirjevega hladilnika.
objective-kranj_hum_rats = Pobij mutirane podgane v mestnih ruševinah
objective-kranj_hum_coal = Prinesi Bogomirju premog za kotel
line-bogomir-hum-offer-1 = Ker si že tak firbec. Gume gredo v kotel, kotel žene hladilnik. Ena na dan. Najboljše radialke.
line-bogomir-hum-offer-2 = Zdaj so podgane na kablu. Pobij jih pa pet kosov premoga prinesi. Plačam. Da ne bom dvakrat rekel.
line-bogomir-hum-reminder = Na šestih stopinjah je. Moral bi biti na štirih.
line-bogomir-hum-thanks-1 = Njegova mati je prišla po eno ampulo, na up. Sem rekel, da na up ne dam. Pa je šla peš v Ljubljano.
line-bogomir-hum-thanks-2 = Tako da sem dolžan. Še nikoli nisem bil. Grozno je.

## Quest: Long Division
quest-kranj_cold = Deljenje z ostankom
quest-kranj_cold-about = Razbojniki gredo po hladilnik, potem pa bo treba razdeliti, kar je v njem.
objective-kranj_cold_there = Postavi se na stražo v Kranju
objective-kranj_cold_fight = Premagaj razbojnike, ki pridejo po hladilnik
line-alenka-cold-offer-1 = Domen se je bandi hvalil s tisto polico. Seštevati znajo. Že so na mostu.
line-alenka-cold-reminder = Bogomir leži pred vrati z montirko. Pojdi!
line-bogomir-cold-thanks-1 = Dva tisoč odmerkov in še kakšen. Za poba je to pet let in pol. Dvajset bi jih imel.
line-alenka-cold-thanks-2 = Ali petdeset dni za štirideset ljudi, in morda ga do takrat kdo naredi. Morda.
line-alenka-cold-thanks-3 = Njihov poglavar sporoča, da bi plačal celo premoženje. Ti imaš ključ in meč. No?
answer-kranj-cold-boy = Ostane Domnu.
answer-kranj-cold-shared = Razdelite ga med štirideset.
answer-kranj-cold-sold = Premoženje, praviš. Pošlji ponj.
line-bogomir-cold-boy-1 = En dolg bo plačan do konca. Vzemi kaj gum. Hitro jih vzemi.
line-alenka-cold-shared-1 = Petdeset dni. Sem že z manj naredila več. Fantu povem sama.
line-alenka-cold-sold-1 = Naj stoji pokonci in ne na soncu. Tebi pravim, ker oni ne bodo vedeli.

## Quest: A Proper Weapon
quest-kranj_loot = Pravo orožje
quest-kranj_loot-about = Domen hoče fračo, za zločine.
objective-kranj_loot_make = Na delovni mizi naredi fračo
objective-kranj_loot_bring = Prinesi fračo Domnu
line-domen-loot-offer-1 = Fračo rabim. Za zločine. Velike, ti jih ne poznaš.
line-domen-loot-reminder = Zločin čaka, stari.
line-domen-loot-thanks-1 = Vrane sedijo na gugalnici. Moja sestrica je bila naslednja na vrsti. Dol morajo, to je vse.

## Quest: Noises Off
quest-kranj_noise = Hrup za odrom
quest-kranj_noise-about = Nekaj v ruševinah med tihimi prizori meče stvari.
objective-kranj_noise_slay = V mestnih ruševinah premagaj ropotavca
line-cecilija-noise-offer-1 = Dva duhova vse zadnje dejanje loputata s sedeži. Rajne častim, ampak vse ima svoje meje.
line-cecilija-noise-reminder = Tvoja iztočnica je že mimo.
line-cecilija-noise-thanks-1 = Eden je imel beležko? Potem sta bila kritika. Ojoj. Edina sta nas opazila.

## Quest: Request Stop
quest-kranj_stop = Postaja na zahtevo
quest-kranj_stop-about = Drago bi rad, da kdo pregleda progo do Škofje Loke, zlasti eno postajo.
objective-kranj_stop_route = Pojdi po avtobusni progi do Škofje Loke
objective-kranj_stop_barn = V Škofji Loki vprašaj Brino po starem možu
line-drago-stop-offer-1 = Na postaji v Stražišču je stal star mož, siv klobuk. Celo zimo. Zdaj ga ni. Poglej po loški progi.
line-drago-stop-reminder = Siv klobuk. Eno roko drži ven.
line-brina-stop-found-1 = Ob odjugi sem ga pripeljala. Pa ni ustavljal, veš. Dlan je narobe obrnjena. Mahal je, naj pelje naprej.
line-drago-stop-thanks-1 = Naj pelje naprej. Pokaži. Ne, še enkrat.
line-drago-stop-thanks-2 = Samo Darji grem povedat.

## Quest: The Fourteenth Sonnet
quest-kranj_sonnet = Štirinajsti sonet
quest-kranj_sonnet-about = Darjini prijateljici se je zataknil sonet in vedeti mora, kam gleda pesnik.
objective-kranj_sonnet_poet = Oglej si Pesnikov kip v Ljubljani
line-darja-sonnet-offer-1 = Kolegica piše sonetni venec o tem, da nič ne traja. Manjka ji podatek. Ali Pesnik v Ljubljani še stoji?
line-darja-sonnet-reminder = Kolegica postaja nestrpna.
line-darja-sonnet-thanks-1 = Stoji, pa še šal mu je nekdo spletel? To podre celo tezo.
line-darja-sonnet-thanks-2 = Začeti bom morala od prvega. Bo morala. Ona.
