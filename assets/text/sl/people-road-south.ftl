## Bernarda Novak
character-bernarda = Bernarda Novak
character-bernarda-about = poštarka
line-bernarda-hello = Marković Kai, Šotor, brez številke? Danes nič. Samo rada vidim, kdo je za naslovom.
line-bernarda-stranger = Še enajst tisoč pisem. Če naslovnik hodi naokrog, mu ga zataknem v žep.
line-bernarda-friend = Položnic ne raznašam. To je moj edini zločin in zagrešim ga vsak dan.
line-bernarda-close = Eno je zame, od sina. Dokler je v torbi, je še na poti. Vzemi tole, meni se ne mudi.
line-bernarda-early = Odseljena, naslov neznan. Sem že koga našla z manj.
line-bernarda-late = Petdeset pošiljk, osebno, brez znamk. Morala bi jo prijaviti. Boljše dostave v državi ni.
line-bernarda-ruined = Hišne številke so popadale dol, hiše pa tudi.
line-bernarda-restored = Nekdo je pribil nabiralnik! Tri sem mu dala, za začetek.
line-bernarda-loved = Joj, moje noge ti bodo pisale zahvalo.
line-bernarda-liked = Zame? Pa ne za sosedo, ki je ni doma?
line-bernarda-hated = Z njimi se ne pogajam.
line-bernarda-hand = Psi se zdaj zaganjajo vanj. Glede noge je zelo razumevajoč.
line-bernarda-feared = Od tam, kjer si hodil, se mi vrača veliko pošte.

## Aleš Zobec
character-ales = Aleš Zobec
character-ales-about = potujoči zobar
line-ales-hello = Zobec, zobje. Pulim, kupim, prodam. Veš, da jih nosiš naokrog za kakih štirideset kovancev?
line-ales-stranger = Sveder poganja kolo. Če hočeš, da bo hitro mimo, goni.
line-ales-friend = Mlinar v Ribnici nosi sodnikove zgornje. Žena pravi, da se z njim ne da več prerekati.
line-ales-close = Hčerki se je majal zob in sem rekel, naj pade sam. Kovanec še nosim s sabo. Vzemi, nič ne morem zapraviti.
line-ales-early = Vsakega pacienta vprašam po tvoji sestri. Vsi rečejo isto, ampak imam pač roke notri.
line-ales-late = Imel sem desetarja iz tistega konvoja. Pravi, da se ves dan smehlja. To je strašno za čeljust.
line-ales-ruined = Za puljenje rabim zid, da se uprem z nogo. V tem kraju moram prositi sorodnike.
line-ales-restored = Končno soba z vrati. Prej je vrsta vse slišala in se razbežala.
line-ales-loved = Točno tako škrbino ima neka nuna pri Stični.
line-ales-liked = Samo da ugriznem. Ja, pristno je. Hvala.
line-ales-hated = Kar sam pojej. Marca pridem spet naokrog.
line-ales-hand = Paciente mi drži. Odkar je tu, nihče ne prosi za injekcijo. Omedlijo.
line-ales-feared = Ko te omenim, ljudje stisnejo zobe. Ob dve ogledalci sem že, pa ob konico prsta.

## Angela Krpan
character-angela = Angela Krpan
character-angela-about = tihotapka soli
line-angela-hello = Brusi so in kresilna goba. Kdo sprašuje? A, nihče. Potem je sol.
line-angela-stranger = Sto kil, od morja do sem. Lahko bi imela voz, pa bi morala še tega nosit.
line-angela-friend = Moj praded je cesarju kobilico umaknil s ceste. Jaz bi umaknila cesarja.
line-angela-close = Ko mi je kobila ohromela, sem jo dva dni nosila. Potem sem jo celo zimo jedla in se opravičevala. Spij, ko bo težko.
line-angela-early = Vojska na zapori pogleda v vrečo. Pod žensko nikoli. Zapomni si.
line-angela-late = Pravijo, da ima le še štirideset kil, nosi pa vse sama. Ta je od naše sorte.
line-angela-ruined = S ceste pri Uncu sem umaknila tovornjak. Nihče ni rekel hvala, pa sem ga dala nazaj.
line-angela-restored = Samo popravljajo. Še carinarnico bodo postavili. Joj, ko bi jo res.
line-angela-loved = Troje mesa! To bo do vrha klanca.
line-angela-liked = A samo toliko je težko? Za uho mi zatakni.
line-angela-hated = Same luknje. Nekdo te je ogoljufal.
line-angela-hand = Revše ubogo. Na koncu nosim njega in vrečo.
line-angela-feared = Čez tisto streho bi te lahko vrgla. Samo toliko, da oba veva.

## Črt Romih
character-crt = Črt Romih
character-crt-about = romar
line-crt-hello = Mir s tabo, pastir. Si videl gospo v zeleni jopici? Približno takole hitro gre.
line-crt-stranger = Žena je tretji dan vstala in šla. Hodim štirideset korakov za njo, kot prej po trgovinah.
line-crt-friend = Bratje pravijo, da njena pot izpisuje božje ime. Jaz mislim, da je nekaj pozabila.
line-crt-close = Ti bi ji lahko ukazal, naj obstane. Vem, odkar sva se srečala. Hvala, da ne ponudiš. Tole je z njenega krila.
line-crt-early = Tudi ti hodiš za nekom. Opoldne zamenjaj nogavice, to je ves moj nauk.
line-crt-late = Od zadaj ne ločiš, ali kdo beži ali vodi. Kar hodi.
line-crt-ruined = Ona gre naravnost čez ruševine. Jaz grem naokrog in se ljudem opravičujem.
line-crt-restored = Ustavila se je in gledala novo streho. Skoraj minuto. Sem malo sedel.
line-crt-loved = Njena številka! Nastavil ji jih bom na cesto, v pravo smer obrnjene.
line-crt-liked = Cesta da, kar je treba. Danes po tvoji roki.
line-crt-hated = So mi že drugi predlagali. Ne.
line-crt-hand = Ko mi odpovejo kolena, gre on z njo. Trudim se, da ne bi bil ljubosumen.
line-crt-feared = Slab kolk ima in na njivi ne bi bila za rabo. Ne pozabi tega, prosim.

## Damjana Kozler
character-damjana = Damjana Kozler
character-damjana-about = kartografinja
line-damjana-hello = Stojiš ravno na pregibu karte, zato te žal ni nikjer. Kozlerjeva, geodetska uprava.
line-damjana-stranger = Okrog Ptuja je puščava. Narisala sem jo narahlo, če je morda pomota.
line-damjana-friend = Včasih je imela obliko kure. Z obžalovanjem ugotavljam, da je kura marsikaj prestala.
line-damjana-close = Jaz sem risala karto za evakuacijo. En most na njej je bil šele v načrtu. Svojo vas puščam belo. Na, za na pot.
line-damjana-early = Vojska je kupila moj severni in južni list. Torej tudi oni ne vedo, kam gredo.
line-damjana-late = Vrisala sem, kje so jo videli. Nobeno pametno iskanje ne gre tako. Nekdo mu zapravlja bencin.
line-damjana-ruined = Zmanjkalo mi je znakov za ruševine. Zdaj označujem, kar še stoji.
line-damjana-restored = Zaradi tebe je moja karta napačna. Kar nadaljuj, prosim.
line-damjana-loved = Gosje, z leve peruti! S tem lahko rišem pešpoti.
line-damjana-liked = Po tebi bom imenovala kak grič.
line-damjana-hated = Ne ostane tam, kamor ga narišem.
line-damjana-hand = Korak ima točno šestdeset centimetrov, s podrsom. Vzela sem ga za enoto.
line-damjana-feared = Ljudje prosijo, naj označim, kje živiš. Zanima jih obvoz.

## Dejan Hudorovac
character-dejan = Dejan Hudorovac
character-dejan-about = harmonikar
line-dejan-hello = Poroke in pogrebi, drugi pogreb za pol cene! Katero zaigram?
line-dejan-stranger = En kovanec, da igram, dva, da neham. Še nikoli mi ni šlo tako dobro.
line-dejan-friend = Mrtvi se polki ne morejo upreti. Enkrat sem jih tristo odpeljal v kamnolom in se priklonil.
line-dejan-close = Pet nas je bilo, kombi pa ni vžgal. Stekel sem naprej s harmoniko, ker je bila največ vredna. Na, da boš hiter.
line-dejan-early = Pesem imam o tebi! Samo prvo kitico ima, pa še ta je bolj o pšenici.
line-dejan-late = V enem kraju je izdajalka, v drugem svetnica. Viža je ista, samo refren zamenjam.
line-dejan-ruined = Ni streh, ni odmeva. Kot bi igral v nogavico.
line-dejan-restored = Slišiš, kako se odbije od zidu? Prvi duet letos.
line-dejan-loved = Joj, brat! Za to dobiš tisto počasno, z jokom.
line-dejan-liked = Kar v klobuk!
line-dejan-hated = En ton celo poletje, pa njega hvalijo.
line-dejan-hand = S klobukom hodi naokrog. Ljudje spustijo noter, kar imajo v rokah. Enkrat dojenčka.
line-dejan-feared = Tvojo pesem sem moral dati v mol. Otroci prosijo, naj je ne igram.

## Quest: Second Class
quest-road_south_post = Navadna pošiljka
quest-road_south_post-about = Bernarda ima dve pismi za žive, pa nič časa, da bi ju odnesla.
objective-road_south_post_loka = Dostavi razglednico Tončki v Škofjo Loko
objective-road_south_post_city = Dostavi pismo Dušanu v Ljubljano
line-bernarda-post-offer-1 = Dve za ljudi s pulzom! Teh ne morem, preveč me zdela. Loka in Ljubljana. Počakaj, da prebereta.
line-bernarda-post-reminder = Štirinajst mesecev zamujata, zato se ne obiraj.
line-toncka-post-card-1 = »Draga babi, morje je toplo, ostanemo še en teden.« Še en teden. Prav. Prav, vsaj to so imeli.
line-dusan-post-notice-1 = Iz kadrovske. Moje delovno mesto so ukinili dan pred izbruhom. Predlagam, da to štejeva za izgubljeno.
line-bernarda-post-thanks-1 = Ena je jokala, eden ga je pojedel? Kot po navadi. Še deset tisoč devetsto osemindevetdeset.

## Quest: A New Set
quest-road_south_recall = Nova proteza
quest-road_south_recall-about = Aleš potrebuje zobe za protezo v Kočevju.
objective-road_south_recall_slay = Ponoči v gozdu pobij volkove in jim poberi zobe
objective-road_south_recall_town = Odnesi zobe v Kočevje
line-ales-recall-offer-1 = V Kočevju neka babica že leto dni živi od juhe. Obljubil sem ji protezo, porcelana pa nimam več.
line-ales-recall-offer-2 = Šest volkov bo dovolj. Pusti zobe tam, vstavil jih bom na obhodu.
line-ales-recall-reminder = Zgornje in spodnje, prosim.
line-ales-recall-thanks-1 = Navdušena je. Na obisk je prišla neka deklica in jih takoj opazila.

## Quest: An Honest Crime
quest-road_south_run = Pošten zločin
quest-road_south_run-about = Angela hoče, da kdo pretihotapi sol v Ribnico, mimo koga, ki mu ni vseeno.
objective-road_south_run_carry = Nesi pet mer soli v Ribnico
objective-road_south_run_guards = Premagaj financarje v Ribnici
line-angela-run-offer-1 = Govori se, da so v Ribnici financarji! Nesi pet mer soli skozi in poglej. Si ne upam upati.
line-angela-run-reminder = Če vprašajo, so brusi.
line-angela-run-thanks-1 = Vse štiri? Fante sem plačala za mesec naprej. Kape sem jim sama sešila. No, lepo je bilo, dokler je trajalo.

## Quest: Where She Is Going
quest-road_south_ahead = Kam gre
quest-road_south_ahead-about = Črtova žena hodi vedno isti krog in rad bi vedel, zakaj.
objective-road_south_ahead_cave = Pojdi pred njo v Postojno
objective-road_south_ahead_stud = Pojdi pred njo v Lipico
line-crt-ahead-offer-1 = V Postojni in Lipici vedno postoji na istem mestu. Jaz jo vidim samo v hrbet. Pojdi pogledat, kaj vidi ona.
line-crt-ahead-reminder = Zlahka jo boš prehitel. Reci oprostite.
line-crt-ahead-thanks-1 = Blagajna in klopca. To je bil naš sindikalni izlet. Zamujal sem in obakrat me je čakala.
line-crt-ahead-thanks-2 = Mene išče. Jaz pa hodim štirideset korakov zadaj.

## Quest: Triangulation
quest-road_south_base = Triangulacija
quest-road_south_base-about = Damjana potrebuje tri razdalje, ki jih prehodi kdo, ki ga nihče ne zmoti.
objective-road_south_base_one = Premeri pot do Cerknice
objective-road_south_base_two = Premeri pot do Idrije
objective-road_south_base_three = Premeri pot do Škofje Loke
line-damjana-base-offer-1 = Mene kar naprej kdo pozdravi in se zmotim. Tebe ne pozdravlja nihče. Bi premeril Cerknico, Idrijo in Loko?
line-damjana-base-reminder = Ne mi še povedat! Sedem štejem dalje.
line-damjana-base-thanks-1 = Trikotnik se ne izide. Za cel gozd je preveč. Tedne sem hodila okrog njega, pa ga nisem videla.
line-damjana-base-thanks-2 = Vrisala ga bom na tvojo karto. Na moji, se mi zdi, noče biti.

## Quest: The Clarinet's Part
quest-road_south_tune = Part za klarinet
quest-road_south_tune-about = Dejan je pozabil osem taktov, ki sta jih morda slišala dva človeka.
objective-road_south_tune_chief = Vprašaj Boštjana v Cerknici o veselici
objective-road_south_tune_club = Prosi Borisa v Ljubljani, naj zamrmra ostalo
line-dejan-tune-offer-1 = Brat je imel v najinem valčku osem taktov in davi jih nisem več slišal. Nekdo jih mora še imeti.
line-dejan-tune-offer-2 = Igrali smo na gasilski veselici v Cerknici, v Ljubljani so nas pa vrgli iz kluba.
line-dejan-tune-reminder = Najprej gre gor, potem ti pa nekako odpusti.
line-bostjan-tune-fete-1 = Ta-ra, ta-ra-ra, tiii. Potem se je začel srečelov. Šunko sem zadel, pa nisem več poslušal.
line-boris-tune-door-1 = Tiii, da-da, dum, pa zacvili. Še je igral, ko sem ga nesel na cesto. Sem pustil, da konča.
line-dejan-tune-thanks-1 = Nič posluha nimaš. Še enkrat. Ja. Ja, to je on. Tisto cviljenje je bila napaka, vsakič jo je naredil.
line-dejan-tune-thanks-2 = Naučiti se bom moral, da se zmotim.
