## Slavica Kocbek

character-slavica = Slavica Kocbek
character-slavica-about = točajka
line-slavica-hello = Čuj, ti, zdravo! Pa nisi iz Ljubljane? Te pa je prvi zastonj.
line-slavica-stranger = Pet milijonov litrov, nas pa devetdeset. Sem zračunala: začeti moramo pri zajtrku.
line-slavica-friend = Simona ga pljune ven, veš. Tak fajno vino, pa v kiblo. In za to je hodla na fakulteto.
line-slavica-close = Svojega Draga sem zaprla v klet, da bo na varnem. Čez eno uro pridem, sem rekla. Na, njegovega letnika ne morem prodat.
line-slavica-early = Seveda so laboratorij meli v Ljubljani. Še konec sveta smo mi dobli rabljen.
line-slavica-late = Tvoji sestri sem dala kupico črnega, za barvo. Se je vidlo, kak ji teče dol.
line-slavica-ruined = Če bi ta hiša stala v Ljubljani, bi že dvakrat dobla novo streho.
line-slavica-restored = Pa brez centa z ministrstva! Skoraj mi je žal. Kaj bom te zaj govorla?
line-slavica-loved = Joj, ti moj pubec! K temu paše rizling. K meni tudi.
line-slavica-liked = To bo že kaj popivnalo.
line-slavica-hated = To pa pij v Laškem, z drugimi neverniki.
line-slavica-hand = Maje se, momlja, vrat ne najde. Skoz mu hočem prinest račun.
line-slavica-feared = Eni ratajo žleht, ko pijejo. Tebi je uspelo treznemu.
line-slavica-after-buried = Zaj je samo še vino. Celo flašo sem spila, pa ni nihče nič reko.
line-slavica-after-willed = Sem se vpisala. Zraven Draga, tretja korenina z leve. Bova rosé.
line-slavica-after-fattened = Letošnje gre za med. Okus ma po nekom, ki sprašuje za pot v Gradec.

## Pankrac Vrbnjak

character-pankrac = Pankrac Vrbnjak
character-pankrac-about = kletar
line-pankrac-hello = Oprosti, da mižim. Dolgo sem bil v kleti. Poješ? Manjka nam vse razen basa.
line-pankrac-stranger = Štirideset nas je šlo dol in tretji teden smo že peli štiriglasno.
line-pankrac-friend = Slavica mi pusti juho pred vrati in zbeži. Povedal bi ji, da ji ni nikoli zameril, pa je prehitra.
line-pankrac-close = Drugi teden sem našel cev, ki je kapljala. Dovolj za enega. Saj sem mislil povedati. Na, v tem ni grozdja.
line-pankrac-early = Pravijo, da mrtve vračaš tako, da hodijo. Groba metoda, se mi zdi.
line-pankrac-late = Tvoja sestra je vprašala, koliko človeka pride v sad. Tako veselo tega še ni vprašal nihče.
line-pankrac-ruined = Za streho ji ni mar. Družbo pogreša.
line-pankrac-restored = Zdaj imajo lepo hišo nad sabo. Šel sem okoli in vsakemu povedal.
line-pankrac-loved = Daj mi a. Oh, pa so vsi tu.
line-pankrac-liked = Bog lonaj. Bom nesel dol.
line-pankrac-hated = Enajst tednov nisem videl drugega. Imaš kaj vode?
line-pankrac-hand = Cel dan drži en ton. Celo mašo sem zložil nanj.
line-pankrac-feared = V kleti smo imeli enega takega. Peti teden je imel ves kot pri sodih zase.
line-pankrac-after-buried = Devetintrideset križev, v vrstah, po abecedi. Tenorji so čisto razmetani.
line-pankrac-after-willed = Počakati moram, da pridem na vrsto, kot vsi. Pa sem ustanovil zbor, da mine čas.
line-pankrac-after-fattened = Novi ne znajo besedila. Samo kričijo, tam spodaj, v nizkih legah.

## Dr Simona Pušnik

character-simona = Dr. Simona Pušnik
character-simona-about = enologinja
line-simona-hello = Moker pes, zorana zemlja, pšenica in dolg pookus po grobu. Z zahoda prihajaš.
line-simona-stranger = Napako zavoham na štirideset metrov. Konec sveta je zame zelo naporen.
line-simona-friend = Slavica vse postreže pri temperaturi Slavice.
line-simona-close = Na sinu sem bolezen zavohala dva dni prej. Peljala sem ga v živalski vrt. Tole naj bi dišalo po njegovih laseh. Pa ne.
line-simona-early = Vojaški zdravnik ne diši po ničemer. To mu mora vzeti ure.
line-simona-late = Jod, nafta, za nohti pa sveža prst. Kaj je ujetnica počela s prstjo?
line-simona-ruined = Hišna goba z noto goloba.
line-simona-restored = Nov hrast. Deset let bo neznosen, potem pa kar dober.
line-simona-loved = Južna lega, nabrano zjutraj. Morda bom celo pogoltnila.
line-simona-liked = Pošteno, preprosto, malce kratko. Darilo mislim.
line-simona-hated = Pa sem do četrtka slepa.
line-simona-hand = Dala sem mu dolg seznam opravil. Vsa so tam, kamor piha veter.
line-simona-feared = Skisal si se. Čisto razločno, že od tod.
line-simona-after-buried = Tanko, kislo, enajst odstotkov. Spet je prava Stara trta, in vesela sem samo jaz.
line-simona-after-willed = Vodim register. Na etiketo moram napisati, kdo je notri. Pod alergene.
line-simona-after-fattened = Strah, usnje, malica za na pot. Osemindevetdeset točk. Dala sem odpoved.

## Otilija Zafošnik

character-otilija = Otilija Zafošnik
character-otilija-about = mestna viničarka
line-otilija-hello = Tebe bi bilo treba obrezati. Sama rast, sadu pa nič.
line-otilija-stranger = To grozdje so dobivali papeži in cesarji. Ne oglašajo se več, zato si na vrsti ti.
line-otilija-friend = Robiju sem s škarjami uredila nogo, ko je počrnela. Dve očesi nad členkom. Lepo odganja.
line-otilija-close = Pustiš dva šparona, če enega vzame mraz. Imela sem dva fanta. Hud mraz je bil. Tole kam posadi.
line-otilija-early = Dvojčka sta ena korenina. Potegni enega, pa boš čutil, kam je zlezel drugi.
line-otilija-late = Trta se solzi, kjer jo urežeš, in bedaki mislijo, da umira. Tudi sestre ne sodi po videzu.
line-otilija-ruined = Vse lansko leto je ona držala zid pokonci, ljudje pa so mislili, da je obratno.
line-otilija-restored = Petsto let ima, pa odganja kot kakšna frklja.
line-otilija-loved = Lepo uležano! Ti pa znaš z žensko.
line-otilija-liked = Bo. Skoraj vse je dobro, če prav privežeš.
line-otilija-hated = Ne h koreninam, kobila turška!
line-otilija-hand = Suh les, ampak za kol je dober.
line-otilija-feared = Raka spoznam, ko ga vidim. Vem tudi, kaj se z njim naredi.

## Robi Šauperl

character-robi = Robi Šauperl
character-robi-about = pek in navijač
line-robi-hello = Vijolična! V žilah jo maš! Čisto zares v žilah! Pridi sem, brat!
line-robi-stranger = Kupi žemljo, al ti noge polomim. Oprosti, navada. Makove so.
line-robi-friend = Silvester me je navčo zlagat serviete. Če komu poveš, si v Dravi.
line-robi-close = Cela južna tribuna se je spremenla naenkrat. Še zaj stojijo, proti igrišču. Jaz sem bil na stranišču. Na, jej.
line-robi-early = Sestro so ti vzeli, pa še zeleno nosijo? Samo reči, kdaj, brat.
line-robi-late = Gol zaostanka, v gosteh, pa jim še kr krade čas. To je klasa.
line-robi-ruined = To nismo bli mi. Mi bi se podpisali.
line-robi-restored = Prvaki! Ne vem, v čem. Prvaki!
line-robi-loved = Ročno šivana. Ne jočem, to je od bakel.
line-robi-liked = Fajn. Si na seznamu tistih, ki jih ne tepem.
line-robi-hated = Metat se ne da, zažgat se ne da. Za kaj te to je?
line-robi-hand = Stoji na mestu, tuli, domov ne gre. Sem mu dal šal.
line-robi-feared = Mi smo meli pravila, veš. Nikoli tistega na tleh. Nikoli koga z otrokom.

## Silvester Orel

character-silvester = Silvester Orel
character-silvester-about = plačilni natakar
line-silvester-hello = Dober večer, gospod. Pri nas je večer že od izbruha. Blagajne namreč še nisem zaključil.
line-silvester-stranger = Najprej povem, kaj je na jedilniku, gospod, nato, česa ni. Besedilo je isto, le glas znižam.
line-silvester-friend = Naš pek dostavlja z grožnjami. Toda listnato testo, gospod, je dunajsko.
line-silvester-close = Šestdeset jih je ušlo, gospod. Preštel sem žlice in šele nato natakarje. Žlice sem dal pretopiti. Izvoli.
line-silvester-early = Vojaška družba, da. Doktor je naročil namesto gospodične. Kaj takega človek opazi.
line-silvester-late = Gospodična je za napitnino pustila gumb in se opravičila. Od nadvojvod sem dobil manj.
line-silvester-ruined = Goste posedam s hrbtom proti njej.
line-silvester-restored = Z okna sem snel prtič. Leto dni je zastiral razgled, zložen v škofovsko kapo.
line-silvester-loved = Zame? Jaz ne... Kam pa se človek usede?
line-silvester-liked = Darilo si bom postregel pod srebrnim pokrovom, gospod, in bom presenečen.
line-silvester-hated = Odpira se s ključkom, gospod. Stranišče tudi.
line-silvester-hand = Pladenj nosi čudovito vodoravno. Le po roko se je treba včasih vrniti.
line-silvester-feared = Vse sem seštel, gospod. Ne bi bil rad tisti, ki ti bo prinesel račun.

## Napaka v vinu

quest-maribor_vintage = Napaka v vinu
quest-maribor_vintage-about = Vino Stare trte je postalo čudovito in Simona sumi, da ni po naravni poti.
objective-maribor_vintage_taste = Vprašaj Slavico, kaj okusi v mladem vinu
objective-maribor_vintage_watch = Ponoči opazuj trto v Mariboru
line-simona-vintage-offer-1 = Stara trta je petsto let dajala tanko kislico, dobro le za darila papežem. Letošnje vino je veličastno.
line-simona-vintage-offer-2 = Spila sem kozarec in se spomnila tramvaja v Zagrebu. Nikoli nisem bila tam. Vprašaj Slavico, potem pazi na trto.
line-simona-vintage-reminder = Nekdo ji nekaj dodaja. Najbrž po mraku.
line-slavica-tasted-1 = Robida, malo dima. Pri tretji kupici pa, da sem Drago in gledam sebe, kak grem po štengah v rumeni obleki.
line-slavica-tasted-2 = Sploh nisem vedla, da mu je všeč. Da mi ne boš kaj odkrival.
line-simona-vintage-thanks-1 = Samokolnica, iz kleti, tovor pa pokrit z odejo. In še pel mu je?

## Štirideseterica

quest-maribor_cellar = Štirideseterica
quest-maribor_cellar-about = V Veliko klet se je zateklo štirideset ljudi, ven pa je prišel le Pankrac.
objective-maribor_cellar_count = Vstopi v mariborsko Veliko klet in preštej mrtve
objective-maribor_cellar_roots = Posekaj korenine, ki silijo iz mariborskih tal
objective-maribor_cellar_ask = Vprašaj Pankraca, kje so mrtvi
line-simona-cellar-offer-1 = V tisti kleti je umrlo devetintrideset ljudi, diši pa samo po hrastu. Pojdi jih preštet.
line-simona-cellar-offer-2 = Pa narahlo stopaj. Tlak se zadnje čase dviguje.
line-simona-cellar-reminder = Devetintrideset. Zadovoljna bi bila s tridesetimi.
line-pankrac-confessed-1 = Sami so prosili. Zadnja pesem v knjigi je: ko umrem, me pod trto položite. Vsi smo se podpisali.
line-pankrac-confessed-2 = Vsakih deset dni enega. Zadnjega sem peljal v nedeljo. Navadila se je in zdaj tipa naokoli.
line-simona-cellar-thanks-1 = »Vsi smo se podpisali.« To je štirideset podpisov in devetintrideset obrokov. Pa ne, da razdaja svoje stvari?

## Štirideseti

quest-maribor_fortieth = Štirideseti
quest-maribor_fortieth-about = Trta je lačna, Pankrac pa ji lahko da le še sebe.
objective-maribor_fortieth_word = Odnesi Pankračevo sporočilo Slavici
objective-maribor_fortieth_feed = Prinesi Pankracu kosti, da bo trta mirna
line-pankrac-fortieth-offer-1 = V petek sem na vrsti. Povej Slavici, da ji Drago ni zameril. Rad bi, da izve, preden bo v vinu.
line-pankrac-fortieth-offer-2 = Pa nekaj kosti, da bo stara zdržala do takrat. Rad bi še pomil posodo.
line-pankrac-fortieth-reminder = Slavica in kosti. Do petka se ne mudi.
line-slavica-goodbye-1 = Saj vem, da ni, sem ga pila. Kaj, v petek? To pa ne. Tega človeka ne bom nobenemu točla.
line-pankrac-fortieth-thanks-1 = Vzela mi je samokolnico in se usedla vanjo. Prav. Ampak trto je treba hraniti ali pa odkopati. Kaj bo?
answer-maribor-buried = Izkopljite jih in spodobno pokopljite.
answer-maribor-willed = Samo tiste, ki želijo, in šele ko umrejo.
answer-maribor-fattened = Popotnikov je dovolj. Polovica je moja.
line-pankrac-buried-1 = Kujala se bo, potem bo pa spet rastlina. In oni bodo mrtvi. No, eno lepo leto so le dobili za povrh.
line-pankrac-willed-1 = Med tednom kosti, meščan pa, kadar kateri bo. V Mariboru ne bo treba nikomur čisto oditi.
line-pankrac-fattened-1 = Celo življenje v vsaki steklenici, ljudje bi dali karkoli. Enkrat sem že tako preživel. Grem namazat samokolnico.

## Policijska ura

quest-maribor_glasses = Policijska ura
quest-maribor_glasses-about = Ropotavci Slavici razbijajo še zadnje kozarce.
objective-maribor_glasses_out = Pokončaj ropotavce v ruševinah okoli Maribora
line-slavica-glasses-offer-1 = Stalni gosti so nazaj. Ne vidiš jih, plačajo ne, opolnoči pa mečejo kozarce. Skoraj kak prej.
line-slavica-glasses-offer-2 = Samo da jih mam še šest. Povej jim, da je fajront.
line-slavica-glasses-reminder = Bodi strog. Rekli bojo, da samo še enega.
line-slavica-glasses-thanks-1 = Eden je pred odhodom dal stol na mizo. Dvajset let sem ga prosila za to.

## Derbi

quest-maribor_ball = Derbi
quest-maribor_ball-about = Robi hoče žogo za navijače, ki že leto dni čakajo na drugi polčas.
objective-maribor_ball_make = V strojarni sešij nogometno žogo
objective-maribor_ball_bring = Odnesi žogo Robiju
line-robi-ball-offer-1 = Ob polčasu je blo nič proti nič, ko so se spremenli. Štiri tisoč jih je in pred koncem ne grejo nikam.
line-robi-ball-offer-2 = Naredi mi žogo. Ostalo bom jaz.
line-robi-ball-reminder = Okrogla naj bo, brat. To je glavno.
line-robi-ball-thanks-1 = Prazen gol, s šestih metrov, s ta slabo nogo. V tretje je šlo. Te sem odpiskal konec.
line-robi-ball-thanks-2 = Vsi so se usedli, brat. Pa niso več vstali. Ena nič.

## Potomka

quest-maribor_heir = Potomka
quest-maribor_heir-about = Otilija želi, da bi grozdje raslo še kje drugje kot v Mariboru.
objective-maribor_heir_sow = Poskrbi, da bo na kmetiji posejanih dvajset gred
objective-maribor_heir_bring = Prinesi Otiliji grozdje
line-otilija-heir-offer-1 = Naslednico rabi, jaz pa je ne dam človeku, namesto katerega klečijo mrliči. Sam kaj posadi, potem prinesi grozdje.
line-otilija-heir-reminder = Dvajset gred, deset grozdov. Pokaži kolena. Ne, še ne.
line-otilija-heir-thanks-1 = Grozdje ni nič posebnega. Kolena so odlična. Ko me pobere, najdeš škarje za stensko uro.

## Odprt račun

quest-maribor_bill = Odprt račun
quest-maribor_bill-about = Gostja s Ptuja je zadnji večer odšla brez plačila in Silvestru to ne da miru.
objective-maribor_bill_bill = Izroči račun Renati na Ptuju
line-silvester-bill-offer-1 = Zadnji večer je ena gostja odšla brez plačila. Res so kričali, a to ni redkost. Ena bela kava, en zavitek.
line-silvester-bill-offer-2 = Meteorologinja s Ptuja. Dokler ne poravna, ne morem zaključiti blagajne.
line-silvester-bill-reminder = Štiri osemdeset, gospod. Postrežba ni všteta.
line-renata-renata-pays-1 = Z vozičkom za torte je držal vrata, da nas je šestdeset ušlo. In zdaj hoče štiri osemdeset? Tu je pet.
line-silvester-bill-thanks-1 = Ujema se. Potem je tisti dan končan.
line-silvester-bill-thanks-2 = Ugotavljam, da nisem razmislil, kaj pride za njim. Bi gospod za hip prisedel?
