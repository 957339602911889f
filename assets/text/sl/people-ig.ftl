## Cilka Mavec
character-cilka = Cilka Mavec
character-cilka-about = lončarka
line-cilka-hello = Pridi gor pa lestev potegni za sabo. Glino, šoto ali lonce? Ne bom več dolgo tu, zato izberi.
line-cilka-stranger = Dve kolesi imam. Še dve, os, konja in cesto, pa grem.
line-cilka-friend = Bojan mi je stehtal voz, pa ga sploh še ni. Pravi, naj nanj ne mislim tako težko.
line-cilka-close = Tretje kolo sem že imela. Skurila sem ga, ko se je sestrin mali dušil. Ni pomagalo. Tile so bili njeni.
line-cilka-early = Lani je šla čez barje sled samokolnice. Eno kolo, čisto naravnost. Kako sem ji zavidala.
line-cilka-late = Pravijo, da je s tovornjaka videla vso deželo. Vem, vem. Ampak vso deželo.
line-cilka-ruined = Najstarejše kolo na svetu leži na dežju. S skledo sem ga pokrila.
line-cilka-restored = Zdaj, ko je pod streho, ga lahko pošteno izmerim. Kaže, da je luknja nalašč oglata.
line-cilka-loved = Saj je okrogla kar naokrog! Joj, samo do konca jo zakotalim pa nazaj.
line-cilka-liked = To gre v prtljago.
line-cilka-hated = Krila ima, pa ostane tukaj. Takih ne prenesem.
line-cilka-hand = Cel dan gazi glino. Hodi in hodi, pa nikamor ne pride. Zelo sva si blizu.
line-cilka-feared = Kamor koli bom šla, bom prej vprašala, ali si že bil tam.
line-cilka-after-room-lots = Dvajset jih je šlo, jaz pa sem potegnila dolgo slamico. Edina, ki je hotela stran.
line-cilka-after-room-urns = Vse tiste žare sem jaz naredila. Nekaj časa so plavale. Kar ponosna sem bila.
line-cilka-after-room-cut = Še vedno naštejem sklede za vzhodni oder. Potem jih pospravim.

## Bojan Železnikar
character-bojan = Bojan Železnikar
character-bojan-about = statik
line-bojan-hello = Oseminpetdeset kil, s škornji. Bi stopil nad kol? Nad katerega koli. Ne nad tistega.
line-bojan-stranger = Štiri milimetre na dan. Ti tega ne čutiš. Jaz pa.
line-bojan-friend = Prepovedal sem ples, kolcanje in stanje v gručah. Pa me še vedno vabijo.
line-bojan-close = Rekel sem, da prvi oder zdrži štirideset, in pri štiridesetih dvignil lestev. Zdržal bi jih triinštirideset. Na.
line-bojan-early = Hodiš kot nosilec, ki mu manjka ena podpora. Na kratkem razponu še zdrži.
line-bojan-late = Element pod takšno obtežbo, pa nič povesa. Mene bi skrbelo, odkrito rečeno. Pohiti.
line-bojan-ruined = Dolga hiša se je podrla natanko tako, kot sem napovedal. Nič mi ni odleglo.
line-bojan-restored = Hrast si vzel, pa še zavetroval si. Šel sem noter in čisto na kratko poskočil.
line-bojan-loved = Tako lahko, pa toliko zmore. Ves dan bi gledal.
line-bojan-liked = Hvala. Bom vrgel stran kaj enako težkega.
line-bojan-hated = Odloži! Ne! Ne na tla! Čez rob!
line-bojan-hand = Zraka ne rabi, zato pregleduje temelje. Palec gor, pravi. Mislim, da je palec.
line-bojan-feared = Tehtaš enako kot prej. To se mi zdi nenavadno.
line-bojan-after-room-lots = Nič milimetrov. Od tod vidim njihov ogenj na hribu. Tudi tega preverjam.
line-bojan-after-room-urns = Za prst smo se dvignili. Ena od žensk je noseča in najprej sem ji čestital.
line-bojan-after-room-cut = Konstrukcija je varna. Ko ti le ne bi bil pokazal tiste vrvi.

## Agata Kramar
character-agata = Agata Kramar
character-agata-about = varuhinja žar
line-agata-hello = Barje je povedalo, da prideš. Blup, je reklo. To reče skoraj za vsakega.
line-agata-stranger = Kar mah vzame, ohrani. Moj prvi mož ima še zdaj brke.
line-agata-friend = Inženir me sprašuje, koliko tehtam. Enaindevetdeset let, mu rečem.
line-agata-close = Sedem sem jih rodila in sedem jih je na polici. Prah brišem po starosti. Barje mi je dalo tole zanje. Slaba menjava.
line-agata-early = Ti si že šel tod mimo, leže. Manj sitnosti je bilo s tabo.
line-agata-late = Pet tisoč let deklet je v tem blatu, vsaka darovana za skupno dobro. Ti svojo dobi nazaj.
line-agata-ruined = Enajstkrat se je že podrla. Ostale vidiš, če koplješ.
line-agata-restored = Pa jih je dvanajst. Tvoja je prva z žeblji.
line-agata-loved = Prostorna. Pomerim jo, ko ne bo nihče gledal.
line-agata-liked = Pokazala bom polici. Najmlajši hoče zmeraj vse videti.
line-agata-hated = Pri nas nič ne solimo. Pustimo, da leži.
line-agata-hand = Sveta reč, pa mi fižol lušči.
line-agata-feared = Barje o tebi molči. To mi ni všeč.
line-agata-after-room-lots = Živi lahko hodijo, moji ne morejo. Prav je bilo. Na tisto stran odra ne grem.
line-agata-after-room-urns = Polico brišem.
line-agata-after-room-cut = Tam spodaj se bodo ohranili. Čez pet tisoč let bo nekdo videl, da je bila vrv prerezana.

## Dolfe Virant
character-dolfe = Dolfe Virant
character-dolfe-about = šotar
line-dolfe-hello = Eh. Dolfe. V bronasti dobi stojiš.
line-dolfe-stranger = V vsaki tretji lopati je kak lonec. Na kolih so živeli, veš. Počasi razumem, zakaj.
line-dolfe-friend = Milimeter na leto, šota. V vse to, kar smo dali skozi, še nohta ne bi zataknil.
line-dolfe-close = Ženo sem izgubil v megli, z nasipa. Vsak dan režem malo bliže. Prstan sem našel. Tvoj je, jaz iščem njo.
line-dolfe-early = Koga iščeš? Po vrstah pojdi.
line-dolfe-late = Vrhnja plast je zmeraj svinjarija. Sodiš šele tri lopate globoko. Pri njej tudi.
line-dolfe-ruined = Prav lepo se je pogrezala, preden si prišel. Še tisoč let, pa bi bila najdba.
line-dolfe-restored = Suha tla. Sem se sezul. Pupek je bil notri.
line-dolfe-loved = Z ocvirki. Eh. Eh!
line-dolfe-liked = Tole pa še ni bilo zakopano. Za spremembo.
line-dolfe-hated = V tem se nič ne ohrani.
line-dolfe-hand = Enega takega sem že izkopal. Moj je imel tri tisoč let, pa boljšo barvo.
line-dolfe-feared = Meter globoko je črna črta. Takrat je šel tod mimo en tak kot ti.

## Andraž Škrjanc
character-andraz = Andraž Škrjanc
character-andraz-about = slamokrovec
line-andraz-hello = Lepo streho imaš. Pardon, stara navada. Zdaj to mislim prijazno.
line-andraz-stranger = Če gre tako naprej, bodo vnuki hodili noter skozi dimnik. Ampak na suhem bodo.
line-andraz-friend = Za bando sem požigal slamnate strehe, zato vem, kje so šibke. Agata pravi, da je to vajeniška doba.
line-andraz-close = Enaintrideset streh. Rekli so mi, da so prazne, in trideset jih je bilo. Vzemi tole, nočem jih pri hiši.
line-andraz-early = Vojska nam je plačala, da po skednjih iščemo bolnega fanta. Nismo se pretegnili. Deževalo je.
line-andraz-late = Eno leto sem nosil barve bande. Šteje pa to, kaj narediš z vžigalicami.
line-andraz-ruined = Tiste nisem jaz. Rad bi, da se ve.
line-andraz-restored = Devetsto snopov je na tistem slemenu. Zgorelo bi v štirih minutah. Zraven spim, z vedrom.
line-andraz-loved = Strešica, samo zame! Poglej ta naklon.
line-andraz-liked = Včasih so mi dajali s tresočimi rokami. Tole je lepše. Počasneje, ampak lepše.
line-andraz-hated = Nikar. Prsti se mi razveselijo.
line-andraz-hand = Vžigalice sem dal njemu v varstvo. Prvi teden, da jih ne preštevam.
line-andraz-feared = Moj stari šef je tako hodil. Rad bi rekel, da ga ne pogrešam.

## Ajda Mavec
character-ajda = Ajda Mavec
character-ajda-about = lovka na pijavke, stara devet let
line-ajda-hello = Jaz sem zdravnica. Prej je bila ena večja, zdaj sem pa jaz. Reci aaa.
line-ajda-stranger = To je Gregor, to je Drugi Gregor, tale je pa poln.
line-ajda-friend = Teta Cilka pravi, da kmalu greva. Jo kar pustim. To je dobro za prekrvitev.
line-ajda-close = Ko je bila mami bolna, sem naredila vse s kartončka. Po vrsti. Tele vzemi ti, pri drugih primejo.
line-ajda-early = Pijavke te nočejo. Samo sedijo in se priklanjajo.
line-ajda-late = Še pijavka spusti, ko ima dosti. Nekdo bi moral to povedat tistemu zdravniku.
line-ajda-ruined = Ambulanto imam pod tistim, kar se bo podrlo.
line-ajda-restored = Čakalnico imam! Čakat morajo, tudi če ni nobenega.
line-ajda-loved = To je kolegica! Ona je za komarje.
line-ajda-liked = Hvala. Pregled je s tem plačan.
line-ajda-hated = Zdravnikom ni treba. Tako je pravilo.
line-ajda-hand = En teden ga že zdravim in ni nič slabši.
line-ajda-feared = Ti imaš nekaj, za kar nimam kartončka.

## Quest: Four Millimetres
quest-ig_piles = Štirje milimetri
quest-ig_piles-about = Ig se pogreza in Bojan potrebuje nove kole.
objective-ig_piles_fell = Posekaj drevesa za nove kole
objective-ig_piles_bring = Prinesi Bojanu 40 kosov lesa in 4 kepe smole
line-bojan-piles-offer-1 = Zgrajeno za štirideset, nosi jih šestdeset. Do pomladi bodo tla tako nizko, da jih bodo mrtvi dosegli.
line-bojan-piles-offer-2 = Štirideset kosov svežega lesa in štiri kepe smole za premaz. Gor nosi kos za kosom.
line-bojan-piles-reminder = Dvanajst milimetrov, odkar sva govorila. Iz obzirnosti zaokrožam navzdol.
line-bojan-piles-thanks-1 = Zabito, zavetrovano, pa še kar lezemo. Na tem odru sta dve toni, ki ju ne znam pojasniti.

## Quest: Two Tonnes
quest-ig_weight = Dve toni
quest-ig_weight-about = Na Igu je skrito nekaj težkega in nekaj drugega se plazi proti temu.
objective-ig_weight_agata = Vprašaj Agato, kam gredo vse žare
objective-ig_weight_slay = Pobij plazače na barju
line-cilka-weight-offer-1 = Dve toni? Ojej. Agati sem prodala štiristo žar, pa nisem še nobene videla oditi.
line-cilka-weight-offer-2 = Vprašaj jo. Pa plazače uredi, po podu so začeli praskat.
line-cilka-weight-reminder = Enega sem slišala pod posteljo. Posteljo imam na tleh.
line-agata-weight-loft-1 = Na podstrešjih. Vsak, ki je prišel, je prinesel pepel svojih. Naj jih dam v zemljo, po kateri hodi tisto? Ne.
line-cilka-weight-thanks-1 = Stene sem delala posebej debele. Rekla je, da morajo trajati. S poštenim delom sem nas potopila.

## Quest: Room for Forty
quest-ig_room = Prostora za štirideset
quest-ig_room-about = Vzhodni oder se je nagnil v barje in dve toni morata nocoj dol.
objective-ig_room_there = Pojdi na vzhodni oder na Igu
objective-ig_room_hold = Preženi mrtve z odra
line-bojan-room-offer-1 = Kol je popustil. Vzhodni oder se dotika vode in po njem hodijo gor kot po klančini.
line-bojan-room-reminder = Teci! Narahlo!
line-bojan-room-thanks-1 = Dve toni, do jutra. To je dvajset ljudi s posteljnino ali štiristo žar.
line-agata-room-thanks-2 = Razbojniki na hribu vzamejo ljudi pod streho, za delo. Pepela ne vzame nihče.
line-bojan-room-thanks-3 = Ali pa: vzhodni oder visi na tisti vrvi, prišleki spijo na njem, prihranke imajo tu. Pozabi, da sem rekel.
answer-ig-room-lots = Žrebajte. Dvajset jih gre na hrib.
answer-ig-room-urns = Žare gredo v barje.
answer-ig-room-cut = Hlapce rabim. Posodi mi nož.
line-bojan-room-lots-1 = Slamice bom narezal jaz. Na milimeter, da ne bo kdo kaj rekel.
line-agata-room-urns-1 = Potem jih bom sama. Eno po eno, in nihče naj me ne priganja.
line-bojan-room-cut-1 = Enajst centimetrov navzgor. Skoraj nič se ni slišalo. Nekateri že vstajajo.

## Quest: Two More and We Can Leave
quest-ig_wheels = Še dve, pa lahko gremo
quest-ig_wheels-about = Cilka potrebuje še dve kolesi za voz.
objective-ig_wheels_tyres = Prinesi Cilki dve gumi iz Kranja
line-cilka-wheels-offer-1 = Pravijo, da v Kranju kolesa kar ležijo naokrog. Prinesi mi dve, pa se bo samo še pokadilo za mano.
line-cilka-wheels-reminder = Od vseh sem se že poslovila. Postaja nerodno.
line-cilka-wheels-thanks-1 = Pa so štiri. Torej lahko grem. Kadar koli. Še danes.
line-cilka-wheels-thanks-2 = Samo brez rezervnega se pa res ne hodi na pot.

## Quest: False Lights
quest-ig_lights = Vešče
quest-ig_lights-about = Vešče speljujejo ljudi z nasipa, kakor so speljale Dolfetovo ženo.
objective-ig_lights_slay = Ponoči na barju pokončaj vešče
objective-ig_lights_lamps = Na kmetiji postavi dve svetilki
line-dolfe-lights-offer-1 = Lučke na mahu. Kot kuhinjsko okno so. Pet jih pogasi. Potem postavi dve, ki mislita resno.
line-dolfe-lights-reminder = Če zgleda kot dom, udari.
line-dolfe-lights-thanks-1 = Tisti večer naše nisem prižgal. Olje sem šparal. Eh.

## Quest: The Thirty-First Roof
quest-ig_roof = Enaintrideseta streha
quest-ig_roof-about = Andraž hoče popraviti vse strehe na Igu, eno pa še posebej.
objective-ig_roof_cut = Naberi 40 snopov vlaken za Andraževo streho
line-andraz-roof-offer-1 = Za jarkom stoji hiša, ki sem ji dolžan streho. Štirideset snopov. Ne smejo me videti, da jih kupujem.
line-andraz-roof-reminder = Čim bolj suhi naj bodo. Pa kaj govorim. Suhi.
line-andraz-roof-thanks-1 = Nihče ne živi tam. Gluh je bil, kaže, in ni slišal, ko smo vpili. Zelo dobra streha bo.

## Quest: A Second Opinion
quest-ig_opinion = Drugo mnenje
quest-ig_opinion-about = Ajda bi se rada s kolegico posvetovala o starem primeru.
objective-ig_opinion_witch = Pokaži Ajdine zapiske Uršuli v Cerknici
line-ajda-opinion-offer-1 = Nesi te zapiske coprnici. Gre za gospo, štiriintrideset let. Vprašaj, kaj je zdravnica naredila narobe. Ne poznam je.
line-ajda-opinion-reminder = Ne prepogibaj. Voščenka gre dol.
line-ursula-opinion-read-1 = Voda, odeja, pela ji je. Tega ne bi pozdravilo nič na svetu. Povej kolegici, da se jaz pesmi ne bi spomnila.
line-ajda-opinion-thanks-1 = Nič narobe? Kolegica je rekla?
line-ajda-opinion-thanks-2 = Ambulanta bo zdaj malo zaprta. Ti pa lahko ostaneš.
