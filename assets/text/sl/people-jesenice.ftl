## Fadila Hodžić
character-fadila = Fadila Hodžić
character-fadila-about = skladiščnica
line-fadila-hello = Ime, izmena, matična številka. Nimaš? Potem si obisk, bolan, obisk se pa podpiše dvakrat.
line-fadila-stranger = Iz tega skladišča ne gre nič brez dobavnice. Svet je šel brez nje, pa poglej.
line-fadila-friend = Edo in direktor se kregata že tako dolgo, da jima izdam kar eno džezvo za oba.
line-fadila-close = Senad bi bil tisto noč prost. Jaz sem ga nagovorila, naj zamenja, za nov kavč. Vzemi. Odpisala sem kot rjo.
line-fadila-early = Vojska je vzela štirideset metrov verige. Za trola je pretanka, sem rekla. Pa je rekel, da ni za trola.
line-fadila-late = Mala je sama podpisala prevzem svoje verige, bolan. Pod »stanje« je napisala »začasno«.
line-fadila-ruined = Odkar plavž stoji, poberem z vrvi belo perilo. Kot da ni naše.
line-fadila-restored = Spet rdeč prah na rjuhah! Stala sem na dvorišču in malo pokašljala, za stare čase.
line-fadila-loved = Z mesom, torej je pravi. Sedi, sine. Brez dobavnice.
line-fadila-liked = Nima šifre, nima police, železarna ga ne rabi. Potem bo pa menda moje.
line-fadila-hated = Tole je prišlo na napačen naslov, sine. Zgrešil si za kakih petsto let.
line-fadila-hand = Vpisala sem ga pod regale. Je manj papirjev kot za osebje.
line-fadila-feared = Vzemi, po kar si prišel. Bom dala pod lom.
line-fadila-after-sound = Zdaj prespim celo noč. Ne vem, kaj ljudje vidijo v tem.
line-fadila-after-transfer = Petek je. Vseeno so prišle k okencu, vseh šestdeset, in stale.

## Edo Klinar
character-edo = Edo Klinar
character-edo-about = sindikalni zaupnik
line-edo-hello = Ti si tisti, ki ima mrtve na kmetiji. Kakšen delovnik imajo? Ne odgovori, tovariš, samo razburil se bom.
line-edo-stranger = To je stavkovna straža. Čez lahko greš za pet kovancev in en moj pogled.
line-edo-friend = Hinko je bil boter mojemu najstarejšemu. Pri krstu sem ga ozmerjal s pijavko, da ne bi bilo govoric.
line-edo-close = Klicali so me, ali smejo pustiti plavž. Rekel sem, da brez pisnega naloga ne. Vzemi moje škornje. Jaz ne hodim noter.
line-edo-early = Šestnajst let, pa dela brez pogodbe? Prinesi mi sestrin primer. Nobenega, ki sem ga razumel, še nisem izgubil.
line-edo-late = Gledal sem jo, kako dela za dohtarja. Vsak ukaz do pike, in to počasi. Krasno. Kapo sem snel.
line-edo-ruined = Ne moreš groziti, da boš ugasnil plavž, če je že ugasnjen. To nam slabi pogajalsko izhodišče.
line-edo-restored = Spet buči. Končno imamo kaj ustaviti.
line-edo-loved = Topla malica, med odmorom, sede. Za to so ljudje umirali.
line-edo-liked = Sprejeto, kar pa ne izključuje nadaljnjih zahtev.
line-edo-hated = Tič, ki hodi ven gledat, kaj delaš. To nesi upravi.
line-edo-hand = Prvi član, ki je zdržal do točke razno. Predlagal sem ga za blagajnika.
line-edo-feared = Vse življenje sem gazdo risal s čekani. Mišljeno je bilo kot karikatura.
line-edo-after-sound = Osem ur in pavza. Zmagali smo. Pri vratih sem postavil škatlo za vdove in ne morem mimo nje.
line-edo-after-overtime = Spet je eden ob palec. Sam sem raznosil kuverte vdovam, da vidim, ali se splača.

## Hinko Ruard
character-hinko = Hinko Ruard
character-hinko-about = direktor železarne
line-hinko-hello = Proizvodnja je za trideset odstotkov višja kot lani. Hvaležen bom, če ne vprašaš po vzdušju.
line-hinko-stranger = Drži se znotraj rumene črte. Zunaj nje nisem zavarovan, znotraj me je samo sram.
line-hinko-friend = Edo mi je skozi okno vrgel vijak z listkom. Vse najboljše, zajedavec. Nikoli ne pozabi.
line-hinko-close = Nalog za umik sem imel natipkan. Iskal sem samo še boljšo besedo za zapustiti. Vzemi mojo nagrado. Prosim.
line-hinko-early = Za vojsko smo zvaljali ovratnico, dva metra premera. Dopovedoval sem si, da je prirobnica.
line-hinko-late = Zdravnikova pomočnica si je v hali nekaj brundala in nočna je obstala. Štiri minute. V dnevniku piše.
line-hinko-ruined = Ker je plavž mrzel, vso noč valjajo isto ploščo. Velika je že kot parkirišče in skoznjo se da brati.
line-hinko-restored = Tisoč petsto stopinj. Tja se postavim, kadar rabim izgovor, da sem rdeč.
line-hinko-loved = Evolventno ozobje, pa na roko. Bil sem inženir, veš, preden so me povišali.
line-hinko-liked = Trideset let sem dobival darila kolektiva. To je prvo, ki ga nismo nikomur odtrgali od plače.
line-hinko-hated = Toliko so svetovalci rekli, da smo vredni.
line-hinko-hand = Agencijski delavec. Piše mi zapisnike in še nikoli niso bili tako nepristranski.
line-hinko-feared = Tudi jaz sem začel z drobnimi racionalizacijami.
line-hinko-after-overtime = Razporedil sem se v dnevno izmeno. Pravijo, da nižam povprečje, in to pomaga.

## Emir Begić
character-emir = Emir Begić
character-emir-about = plavžar
line-emir-hello = Za obrvi se ne sekiraj, pozimi zrastejo nazaj. Hočeš videt našo peč? Skozi modro steklo poglej.
line-emir-stranger = Jaz delam podnevi, nočna ponoči. Puščamo si listke. Na njihovih je samo odtis palca.
line-emir-friend = Teta Fadila še zmeraj pripravi dve malici. Tetkovo pojem jaz in ji rečem, da mu je teknila.
line-emir-close = Tisto noč sem zamudil. Prvič v življenju. Z mostu sem videl, kako zapirajo vrata. Na, ti hodiš na vroče.
line-emir-early = Železo po barvi spoznaš, kdaj je godno. Ti si nekje pri češnjevi. Še malo počakaj.
line-emir-late = Zdaj si pa že slamnato rumen, jarane. Takrat stopimo stran in prebijemo.
line-emir-ruined = Šeststo ton se je naši peči strdilo v trebuhu. Meni je bilo enkrat tako, po eni svatbi.
line-emir-restored = Jo slišiš? Koks hoče ob šestih, pa nobenih opazk.
line-emir-loved = Daj sem. Štiri sekunde na lopati, pa jih z žara ne boš več pogledal.
line-emir-liked = Fala. Daj malo stran, okrog mene se vse vname.
line-emir-hated = Mokro! Zraven železa! Bi rad videl Avstrijo od zgoraj?
line-emir-hand = Tvoj se je dvakrat vžgal, pa ni delal panike. Všeč mi je.
line-emir-feared = Ko se hladi, se zgoraj naredi skorja. Po njej lahko hodiš, dokler se ne udre.

## Ivanka Noč
character-ivanka = Ivanka Noč
character-ivanka-about = obratna sestra
line-ivanka-hello = Pokaži roke. Deset? Ti pa nisi od tu.
line-ivanka-stranger = Če je odpadlo, prinesi s sabo. Če se še drži, lahko počaka, da spijem čaj.
line-ivanka-friend = Emir pride vsak petek z opeklino. Edini me vpraša, kako sem, pa mu pustim.
line-ivanka-close = Prvi je prišel ugriznjen, pa sem mu dala obliž in ga spoznala za sposobnega. Nazaj na delo, sem rekla. Vzemi.
line-ivanka-early = To je brazgotina od transfuzije. Kdor jo je delal, je bil levičar in je jokal. Kar čedno, glede na vse.
line-ivanka-late = Telo naredi pol litra v dveh mesecih. Karkoli ji že jemlje, izračunaj si in stopi hitreje.
line-ivanka-ruined = Ni plavža, ni opeklin. Tako daleč sem, da ljudi poslušam.
line-ivanka-restored = Tri opekline pred zajtrkom. Kot bi se vrnile lastovke.
line-ivanka-loved = Ta prava! Doslej sem zdravila z mastjo in samozavestjo.
line-ivanka-liked = Hvala. Bom prekuhala, pa bomo videli.
line-ivanka-hated = Teh imam poln kozarec in za vsakega vem, iz čigave noge je.
line-ivanka-hand = Na njem vadim šive. Na hrbtu ima že kar čednega petelina.
line-ivanka-feared = V knjigi nezgod sem odprla nov stolpec. Zgoraj je samo tvoja začetnica.

## Jure Razinger
character-jure = Jure Razinger
character-jure-about = nadobudni hokejist
line-jure-hello = A si iz Ljubljane? Reci, da nisi, ker drugače te moram mahnit.
line-jure-stranger = Ta zob sem zgubil v pretepu. Saj se je majal, ampak pretep je pa bil.
line-jure-friend = Edo me pusti na straži, kadar gre lulat. Zaslužil sem devet kovancev pa eno nuno sem obrnil.
line-jure-close = Ati dela nočno. Rekel je, da me bo naučil ustavljat. Vse drugo že znam. Na, to je za prvake.
line-jure-early = Igralca manj imaš, ne? Takrat ne noriš. Držiš postavo pa čakaš, da jo spustijo nazaj na led.
line-jure-late = Zadnja tretjina je, pa zgubljaš. Takrat smo mi zmeraj zmagali. Ali pa je bil pretep.
line-jure-ruined = Odkar je plavž crknil, hladilni bazen zmrzuje. Ne ga popravit do marca.
line-jure-restored = Drsališče si mi stopil. Saj je v redu. Imajo pa zdaj vsi župo.
line-jure-loved = Domači led! Če prineseš še kakih devetsto takih, bo lahko tekma.
line-jure-liked = Dobra podaja.
line-jure-hated = Solata je za umetnostne drsalce.
line-jure-hand = Najboljši golman, kar sem jih imel. Pak gre vanj in kar notri ostane.
line-jure-feared = To, kar ti delaš, ni trda igra. To je v hrbet.
line-jure-after-transfer = Atija so premestili k tebi. A ima sobote fraj? Ker je tekma.

## Dvig rok
quest-jesenice_ballot = Dvig rok
quest-jesenice_ballot-about = Edo ne more razglasiti stavke, dokler ne glasuje nočna izmena, ta pa je mrtva.
line-edo-jesenice-ballot-offer-1 = Nočna je pred letom dni pomrla in odtlej ni manjkala niti enkrat. Brez pavze. Našo normo pa merijo po njihovi.
line-edo-jesenice-ballot-offer-2 = Brez glasovanja vseh članov ne morem v stavko. Ti znaš z njimi. Pojdi ponoči noter, potem pa obvesti upravo.
objective-jesenice_ballot_hall = Po temi stopi v jeseniško livarno
objective-jesenice_ballot_notice = Sporoči Hinku izid glasovanja
line-hinko-jesenice-ballot-notice-talk-1 = Šestdeset vzdržanih in ena dvignjena roka. Se je koga držala? Ne. Bojim se, da je glasovnica neveljavna.
line-edo-jesenice-ballot-reminder = Začnejo ob desetih. Ne pusti, da ti dajo lopato.
line-edo-jesenice-ballot-thanks-1 = Vzdržani. To so moji, še živi niso hodili na sestanke. Je Senad še pri kleščah? Rama ga je zmeraj bolela.

## Plačilna lista
quest-jesenice_payroll = Plačilna lista
quest-jesenice_payroll-about = Hinko potrebuje prosto pot do blagajne, razloga pa raje ne bi povedal.
line-hinko-jesenice-payroll-offer-1 = V blagajno je vdrl katran in se sprehaja. Do petka moram dobiti knjigo.
line-hinko-jesenice-payroll-offer-2 = Nesi jo naravnost Fadili. Ni ti je treba odpirati. Zelo je dolgočasna.
objective-jesenice_payroll_yard = Pojdi na dvorišče jeseniške železarne
objective-jesenice_payroll_fight = Na dvorišču pobij katranarje
objective-jesenice_payroll_book = Odnesi knjigo Fadili
line-fadila-jesenice-payroll-book-talk-1 = Šestdeset mož, polna plača, nočni dodatek. Nikoli jih ni odjavil, bolan. Vsak petek raznosim ženam.
line-fadila-jesenice-payroll-book-talk-2 = Dokler se štempljajo, šestdeset kuhinj jé. Za to se dnevna pretega. Edo tega ne ve.
line-hinko-jesenice-payroll-reminder = Do petka. Ljudje so glede petka zelo natančni.
line-hinko-jesenice-payroll-thanks-1 = Povedala ti je. No, po pravilniku si zaposlen, dokler hodiš v službo. Pravilnike sem vedno spoštoval.

## Sirena ob šestih
quest-jesenice_siren = Sirena ob šestih
quest-jesenice_siren-about = Sirena, ki bi za vedno končala nočno izmeno, že leto dni leži v Fadilinem skladišču.
line-fadila-jesenice-siren-offer-1 = Delajo, ker jim nihče ni zatulil konca. Sirena je pri meni na zgornji polici. Sama sem vzela ven dva zobnika.
line-fadila-jesenice-siren-offer-2 = Včeraj je eden z dnevne zaspal in padel med valje. Povej Edu vse in mi izdelaj nova zobnika.
objective-jesenice_siren_edo = Povej Edu, kam gredo plače nočne izmene
line-edo-jesenice-siren-edo-talk-1 = Vdovam? Pijavka stara. Celo leto se derem nanj, on pa stoji in mi pusti, da uživam.
line-edo-jesenice-siren-edo-talk-2 = Nič ne spremeni. Devetnajstletnike imam, ki ne morejo več stisniti pesti.
objective-jesenice_siren_cut = V delavnici izdelaj zobnika
objective-jesenice_siren_gears = Prinesi Fadili zobnika
line-fadila-jesenice-siren-reminder = Dva zobnika. Stara sem vrgla v Savo in bi ju še enkrat.
line-fadila-jesenice-siren-thanks-1 = Vrti se. Vsako noč ga gledam skozi tisto okno, veš. Od zadaj je čisto isti. Ti zavrti, ali pa ne.
answer-jesenice-sound = Naj zatuli. Šihta je konec.
line-fadila-jesenice-sound-1 = Rokavice so obesili. Ob zidu se usedajo. Joj, poglej, ramo si drgne.
answer-jesenice-overtime = Pusti. Šestdeset kuhinj rabi plačo.
line-fadila-jesenice-overtime-1 = Pa nazaj na polico. Dnevni bom izdala več mazila in jih zraven ne bom gledala v oči.
answer-jesenice-transfer = Izučeni in neutrudni. Vzamem jih.
line-fadila-jesenice-transfer-1 = Najboljši z izmene in petkova blagajna, vse na eni dobavnici. Podpiši. Dvakrat. Ovratnik ima rad privihan.

## Pomočniški izpit
quest-jesenice_heat = Pomočniški izpit
quest-jesenice_heat-about = Emir se o jeklu ne pogovarja z nikomer, ki ga še ni naredil.
line-emir-jesenice-heat-offer-1 = S pšenico ne boš prijatelj železarne. Naredi šest kosov jekla, na svojem ognju. Pokazal jih bom nočni.
objective-jesenice_heat_make = V svojem plavžu naredi jeklo
objective-jesenice_heat_show = Pokaži Emirju svoje jeklo
line-emir-jesenice-heat-reminder = Manj premoga, kot misliš, pa ne bulji vanj. Čuti.
line-emir-jesenice-heat-thanks-1 = Preveč žvepla, pa pero je notri. Moje prvo je bilo slabše. Tetak Senad je z njim deset let podpiral vrata.

## Edini pak
quest-jesenice_rink = Edini pak
quest-jesenice_rink-about = Dvoglavi kraševec je požrl zadnji pak na Jesenicah.
line-jure-jesenice-rink-offer-1 = Pes mi je požrl pak. Ta leva glava. Zadnji je na Jesenicah, pa ati je z njim gol dal.
line-jure-jesenice-rink-offer-2 = Ne vem, kateri pes. Jih boš moral več probat.
objective-jesenice_rink_hounds = Pobij dvoglave kraševce okrog železarne in najdi pak
line-jure-jesenice-rink-reminder = Najprej jih potresi. Ta pravi ropota.
line-jure-jesenice-rink-thanks-1 = To je kos gume. Z nožem si ga obrezal.
line-jure-jesenice-rink-thanks-2 = Ne, ta je. Zdaj se spomnim. Tule je zadel vratnico.

## Štiri družine, ene stopnice
quest-jesenice_stair = Štiri družine, ene stopnice
quest-jesenice_stair-about = Fadila že leto dni hrani paket, na naslov brez strehe pa ga ne more dostaviti.
line-fadila-jesenice-stair-offer-1 = Imam paket za delavsko kolonijo, leto dni že čaka. Ne smem ga izdati, če naslov nima strehe.
objective-jesenice_stair_house = Obnovi rudarsko hišo na Jesenicah
objective-jesenice_stair_sign = Prosi Eda, naj bo priča pri dostavi
line-edo-jesenice-stair-sign-talk-1 = Paket? Štirje smo ga nesli. Kavč je. Zelen, še v foliji. Obrniti smo ga morali proti železarni.
line-fadila-jesenice-stair-reminder = Pol skladišča mi zaseda in naveličala sem se hoditi okrog.
line-fadila-jesenice-stair-thanks-1 = Dostavljeno, en kos. Poskusila sem levi konec. Še udoben ni.

## Dnevi brez nezgode
quest-jesenice_board = Dnevi brez nezgode
quest-jesenice_board-about = Ivanka bi na tablo o varnosti rada napisala pošteno številko.
line-ivanka-jesenice-board-offer-1 = Nekdo nam čez haldo meče bombe. Strogo vzeto to ni nezgoda, zato na tabli piše 412.
line-ivanka-jesenice-board-offer-2 = Sukanca mi je zmanjkalo. Pojdi in naredi malo preventive.
objective-jesenice_board_bombers = Podnevi premagaj požigalce okrog železarne
line-ivanka-jesenice-board-reminder = Dviguj iz kolen, udari pa s tistim, kar je pri roki.
line-ivanka-jesenice-board-thanks-1 = Cel dan ni nihče krvavel. Šla sem to napisat na tablo, pa sem padla z lestve.
