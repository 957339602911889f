## Rudi Drnovšek

character-rudi = Rudi Drnovšek
character-rudi-about = sindikalist in prodajalec premoga
line-rudi-hello = Srečno, kamerad. Drnovšek, sindikalist. Štrajkamo, odkar so nam požrli upravo.
line-rudi-stranger = Prodaja kolma se ne šteje za delo. Sem dal na glasovanje in sem bil soglasen.
line-rudi-friend = Vpisal sem te v sindikat. Članarine ni, si pa blagajnik.
line-rudi-close = Izboril sem jim nočni dodatek. Tri leta sem se tolkel zanj. Vsi so se javili za nočni šiht. Na, moja čelada.
line-rudi-early = Vojska je vzela štirideset ton in pustila listek. Punca v njihovem plašču mi je prišepnila, da šestinštirideset.
line-rudi-late = Tvoja sestra je bila celo leto brez fraja. Dohtarju sem dal letak. Popravil mi je vejice.
line-rudi-ruined = Pred tako elektrarno še štrajkati ne moreš. Videti je, kot da smo zmagali.
line-rudi-restored = Vrata na tečajih! Končno se imam kam prikleniti.
line-rudi-loved = Za tako malico smo se borili osemdeset let.
line-rudi-liked = Vzamem, ampak štrajk se nadaljuje.
line-rudi-hated = Tole so dali prejšnjemu sindikalistu, tik preden je začel razumeti upravo.
line-rudi-hand = Tvojemu sem razložil osemurni delavnik. Že devetdeseto uro dela in premišljuje.
line-rudi-feared = Zdaj vem, kaj si. Včasih smo imeli za take besedo, pa še pesem zraven.
line-rudi-after-truth = Pred jamo sem prebral vseh enainštirideset imen. Po predpisih, z minuto molka. Skrajni čas.
line-rudi-after-script = Zdaj jaz govorim base. Nisem mislil, da bom kdaj tako dobesedno glas delavstva.
line-rudi-after-tithe = To je bil sklad za vdove. Sam sem ti ga moral našteti, ker je tako rekel dimnik.

## Olga Kovač

character-olga = Olga Kovač
character-olga-about = lamparka
line-olga-hello = Številka? Saj je nimaš. Potem ne greš v jamo in mi zate ni treba skrbeti.
line-olga-stranger = Enainštirideset lamp izdanih, nobena vrnjena. Dokler niso vrnjene, šiht še traja.
line-olga-friend = Pika je zjutraj vedno tako hripava. Sem poskusila z žajbljem, sem poskusila z gosjo mastjo.
line-olga-close = Jožetova lampa je bila tisto noč prazna in sem mu dala slabšo. Njegovo še polnim. Na, te ne rabijo štroma.
line-olga-early = Oni od rdeče lune pravijo, da vzdiguješ mrtve. Naši so osemsto metrov globoko. Do kam pa nese?
line-olga-late = Neka suha punca si je sposodila lampo in se podpisala z levo. Tako jih zdaj čakam dvainštirideset.
line-olga-ruined = Lampo polnim na kurblo. Štiri ure na dan, elektrarna pa stoji in gleda.
line-olga-restored = Zdaj se polni kar iz stene. Ne vem, kam bi s popoldnevi.
line-olga-loved = Za vsak kavelj ena, če jih na drobno narežem.
line-olga-liked = Pol bom dala na stran. Vedno pride lačen gor.
line-olga-hated = Nesi to iz moje lamparne. Tu ni bil nihče pokopan.
line-olga-hand = Tvojega sem vprašala za številko. Stegnil je roko po lampo, čisto tako kot oni.
line-olga-feared = Tudi jamski plin nima vonja. Jaz gledam plamen, in ta se nagiba stran od tebe.
line-olga-after-truth = Knjigo za tisto noč sem zaključila. Pika zdaj spi do sedmih, jaz pa sedim zraven in jo gledam.
line-olga-after-script = Jože pravi, naj pojem jajce. Prehladil se je tam doli, čisto tak glas ima kot Rudi.
line-olga-after-tithe = Nikoli prej ni prosil za denar. Prodala sem lampo. Od takrat ni več rekel besede.

## Pika Kovač

character-pika = Pika Kovač
character-pika-about = nabiralka premoga, deset let
line-pika-hello = Jaz sem Pika in grlo me boli kar tako, brez razloga. Kdo si pa ti?
line-pika-stranger = Če zavpiješ v tisto cev, pride čez dve sekundi ven pri vašhavi. Imam zemljevid vseh.
line-pika-friend = Znam oponašati Rudija: »Kameradi, ta župa je žalitev.« Tebe tudi znam, samo je treba dolgo biti tiho.
line-pika-close = Atija sem tolikokrat oponašala, da ne vem več, kakšen glas je imel. Tole je našel v jami. Ti pazi nanj.
line-pika-early = A imata dvojčka isti glas? Reci kaj bolj visoko, da jo spoznam, če pride.
line-pika-late = Tvoja sestra kar naprej govori »pravzaprav«. Ti jo lahko naredim. Ne? Ne. Oprosti.
line-pika-ruined = Na dnu dimnika je luknja, ravno zame. Nisem še bila noter.
line-pika-restored = Stane je omel dimnik in zdaj poje cel ton više. Mene ni nihče vprašal.
line-pika-loved = Ooo, steče točno tja, kjer boli.
line-pika-liked = A je moje ali je za deliti?
line-pika-hated = To mi babi veže okoli vratu. Potem smrdi cel nočni šiht. Mislim, jaz.
line-pika-hand = Po cevi sem oponašala zombinjo in od takrat si ves čas popravlja lase.
line-pika-feared = Tebe ne oponašam več. Mačka je šla od hiše.
line-pika-after-truth = Babi dva dni ni govorila. Potem je prosila, naj še enkrat naredim atija, kar pred njo.
line-pika-after-script = Rudi kar naprej vriva zahteve za plače. Ati ni nikoli rekel »glede na navedeno«.
line-pika-after-tithe = Rekla sem, kot si napisal. Zdaj ne bi več govorila.

## Stane Ramšak

character-stane = Stane Ramšak
character-stane-about = dimnikar
line-stane-hello = Primi se za gumb, srečo prinašam. Pa hitro, tako nizko mi ni dobro.
line-stane-stranger = Tristo šestdeset metrov. V ponedeljek gor, v petek dol z vsem, kar se je majalo.
line-stane-friend = Rezka pravi, da ji saje padajo na rjuhe. S te višine padejo na Hrvaško.
line-stane-close = Tisto noč sem bil na vrhu. Gledal sem, kako ugašajo mesta, in potem še moje. Vzemi. Sreče imam preveč.
line-stane-early = Od zgoraj so konvoji kot uši. Vsi lezejo na vzhod.
line-stane-late = V jasnih nočeh nekaj žari onkraj Madžarske. Utripa. Tebi tudi, na vratu, v istem taktu.
line-stane-ruined = Preden si dimnik popravil, je manjkalo pol klinov. Zgornja polovica. To sem ugotovil na vrhu.
line-stane-restored = Dimnik zdaj tako vleče, da mi je na dvorišču snel klobuk.
line-stane-loved = Na to se pa človek lahko obesi z vso težo.
line-stane-liked = Ni težko. Lahko gre z mano gor.
line-stane-hated = To je zraslo v temi, na tleh. Fuj.
line-stane-hand = Tvoj je padel z druge galerije in šel takoj spet gor. Še nikoli nisem imel istega vajenca dvakrat.
line-stane-feared = Ljudje se primejo za gumb, tudi ko vidijo tebe. Samo drugače.

## Rezka Zupan

character-rezka = Rezka Zupan
character-rezka-about = kurjačica in perica
line-rezka-hello = Roke gor. Kdaj je bila ta srajca nazadnje prekuhana? Ne povej, bi rada ponoči spala.
line-rezka-stranger = Vsem sem pobrala perilo in ga zložila. Pred vrati jih čaka, za vsak primer.
line-rezka-friend = Oto mi dolguje za enajst črnih srajc. Pravi, da niso umazane, ker se ne da dokazati.
line-rezka-close = Stregla sem vsem osmim stanovanjem. Vse sem prekuhala, vse, pa sploh ni bilo v rjuhah. Tole je ostalo.
line-rezka-early = Vojaške deke, nikoli prezračene. Če tvoja sestra spi pod tako, pohiti.
line-rezka-late = Na poti so mi dali prat njen plašč. Kri v komolcu, stara in sveža. Z mrzlo vodo, sem jim rekla.
line-rezka-ruined = Odkar elektrarna stoji, mi belo ostane belo. Kar nerodno mi je.
line-rezka-restored = Saje na prevlekah! Pošteno sem se zjokala in jih oprala še enkrat.
line-rezka-loved = Povohaj. Takšne so bile sobote.
line-rezka-liked = Daj na čisti kup. Na drugi čisti kup.
line-rezka-hated = Na moj prag? Ki sem ga ravnokar poribala?
line-rezka-hand = Tvojega delavca sem skopala. Manj ga je, ampak kar ga je, se sveti.
line-rezka-feared = So fleki, ki ne grejo ven. Na tebi jih vidim od tukaj.

## Oto Grom

character-oto = Oto Grom
character-oto-about = kapelnik
line-oto-hello = Stoj. Od zdaj si občinstvo. Vstopnina se plača ob izhodu.
line-oto-stranger = Popotnikom smo igrali en sam ton, dokler niso oddali blaga. Kritika je temu rekla rop.
line-oto-friend = Drnovšek bi rad koračnico za štrajk. Napisal sem mu devet minut lopate.
line-oto-close = Med mojo premiero je zatulila sirena. Občinstvo je mislilo, da je moja, in obsedelo. To spij pred fortissimom.
line-oto-early = Vojska ima škornje, bobne in tovornjake, pa se sploh ne zaveda, da je ironična.
line-oto-late = Tvoja sestra je slišala moj Rekviem za tekoči trak. Da ima deveti takt dobo premalo. Res je.
line-oto-ruined = Turbinska hala ima enajst sekund odmeva in golobe.
line-oto-restored = Turbina igra noč in dan, brez solista. Podpisal sem se kot avtor.
line-oto-loved = Veličastno. Po tem bom z nečim udaril.
line-oto-liked = Razstavljeno bo. Brez pojasnila.
line-oto-hated = To je radoživo. Odstrani.
line-oto-hand = Brez izraza, brez ambicij, brezhiben ritem. Na tega bobnarja sem čakal trideset let.
line-oto-feared = Trideset let smo v uniformah svarili pred tabo. Domneval sem, da si prispodoba.

## Točka razno

quest-trbovlje_voice = Točka razno
quest-trbovlje_voice-about = Z vrha dimnika ponoči nekaj govori in Rudi hoče to spraviti v zapisnik.
objective-trbovlje_voice_olga = Vprašaj Olgo, kaj govori dimnik
objective-trbovlje_voice_listen = Po mraku prisluhni v Trbovljah
line-rudi-voice-offer-1 = Vsako noč dimnik govori. Pravi, da je nočni šiht, ta pa je že leto dni zasut.
line-rudi-voice-offer-2 = Če moji člani dajejo izjave, mora to iti prek mene. Stopi do Olge, potem pa poslušaj še sam.
line-rudi-voice-reminder = Po mraku. Pa ne stoj pri haldi, tam odmeva.
line-olga-olga-hears-1 = Nehala sem jesti, veš. Devet dni. Potem se je z neba oglasil moj Jože in rekel: mama, pojej malo župe.
line-olga-olga-hears-2 = Zdaj se oglašajo vsi. Na suhem so, žogo imajo, in nikomur ni treba zgodaj spat.
line-rudi-voice-thanks-1 = Saj si slišal. Enainštirideset knapov, leto dni pod zemljo, pa ni niti eden zaklel.
line-rudi-voice-thanks-2 = To niso moji člani.

## Po dimovodu

quest-trbovlje_flue = Po dimovodu
quest-trbovlje_flue-about = Dimovod teče od vašhave do dimnika in nekdo ga uporablja.
objective-trbovlje_flue_tar = Pobij katranarje okoli Trbovelj
objective-trbovlje_flue_baths = Vstopi v rudniško vašhavo v Trbovljah
objective-trbovlje_flue_pika = Vprašaj Piko o blazini v dimovodu
line-rudi-flue-offer-1 = Na dimnik ni splezal nihče. Ampak kar gre spodaj noter, pride zgoraj ven. Vprašaj kateregakoli direktorja.
line-rudi-flue-offer-2 = Dimovod se začne v vašhavi. Spravi stran katran, ki leze okoli, in poglej, kdo tam poseda.
line-rudi-flue-reminder = Katran, potem vašhava. Bi šel zraven, pa bi bil stavkokaz.
line-pika-pika-caught-1 = To ni moja blazina. Seznam tudi ne. Daj nazaj, gor piše, kdo česa ne mara.
line-pika-pika-caught-2 = Samo atija sem naredila, da bi jedla. Potem je Hribarca vprašala, zakaj je njen tiho. Zdaj delam vseh enainštirideset.
line-rudi-flue-thanks-1 = Deset let, pa nočni šiht, sedem dni na teden. V mojem mestu.

## Konec šihta

quest-trbovlje_shift = Konec šihta
quest-trbovlje_shift-about = Piki peša glas, posluša pa jo enainštirideset družin.
objective-trbovlje_shift_olga = Vprašaj Olgo, kaj bi, če bi glas utihnil
objective-trbovlje_shift_tea = Prinesi Piki planinski čaj za grlo
line-pika-shift-offer-1 = Sinoči je Hribar zacvilil. Ta nizkih ne morem več.
line-pika-shift-offer-2 = Vprašaj babi, kaj bi, če bi nehalo. Samo ne tako naravnost. Pa čaj rabim.
line-pika-shift-reminder = Si jo vprašal? Pa dva planinska čaja. Šepetam, da šparam.
line-olga-olga-sounded-1 = Če bi nehalo? Bi si mislila, da mi nimajo več kaj povedati, in bi šla za njimi.
line-olga-olga-sounded-2 = Ali pa bi vstala in poskrbela za otroka. Res ne vem. A ni čudno, pri mojih letih?
line-pika-shift-thanks-1 = Vse naredijo, kar reče, veš. Enkrat sem rekla, naj si umijejo roke, in so si jih. Kaj naj rečem nocoj?
answer-trbovlje-truth = Poslovi se. Potem povej, da si bila ti.
answer-trbovlje-script = Nadaljuj. Pol šihta naj prevzame Rudi.
answer-trbovlje-tithe = Reci, naj prihranke izročijo meni.
line-pika-truth-1 = Vseh enainštirideset naj se poslovi? Prav. Ati bo zadnji.
line-olga-truth-2 = Nikoli ni znal reči r, otrok. Ti si ga pa vedno. Pridi sem.
line-rudi-script-1 = Vsako drugo noč, pavza ob dveh in med na stroške sindikata. Pod temi pogoji lažem.
line-pika-tithe-1 = Če ne, boš pa povedal babi. Ni ti treba reči. Kako se napiše »prihranki«?

## Dolga pot domov

quest-trbovlje_lamp = Dolga pot domov
quest-trbovlje_lamp-about = Olga želi, da na kmetiji gorijo svetilke, če bi nočni šiht prišel ven kje drugje.
objective-trbovlje_lamp_build = Na kmetiji postavi šest svetilk
line-olga-lamp-offer-1 = Če so kopali v napačno smer, so zdaj že pod tvojo dolino. Na dober dan so naredili enajst metrov.
line-olga-lamp-offer-2 = Postavi nekaj svetilk. Hudo je, če prideš ven in je tudi tam tema.
line-olga-lamp-reminder = Šest bo dosti. Prišli bodo v gosjem redu.
line-olga-lamp-thanks-1 = Prav. Če pridejo, jim daj jesti, preden jih vprežeš. Tole je bilo v kolmu, pa slabo gori.

## Zadnjih štirideset metrov

quest-trbovlje_rungs = Zadnjih štirideset metrov
quest-trbovlje_rungs-about = Stane potrebuje novo vrv, da pride do nečesa, kar je pustil na vrhu dimnika.
objective-trbovlje_rungs_make = Na delovni mizi spleti nove vrvi
objective-trbovlje_rungs_bring = Prinesi vrv Stanetu
line-stane-rungs-offer-1 = Tisto noč sem nekaj pustil na vrhu. Rabim vrv, pa od nekoga, ki ga lahko hodim strašit.
line-stane-rungs-reminder = Osem kosov, lastnoročno spletenih.
line-stane-rungs-thanks-1 = Moja kanglica z malico. Vedno je dala noter listek, pa takrat nisem prišel do njega.
line-stane-rungs-thanks-2 = »Kupi čebulo.« No. Pa jo bom.

## Stanovanje šest

quest-trbovlje_sheets = Stanovanje šest
quest-trbovlje_sheets-about = Perilo izpred enih vrat je izginilo in Rezka upa, da se je kdo vrnil.
objective-trbovlje_sheets_wait = Ponoči straži pri trboveljski koloniji
objective-trbovlje_sheets_fight = Pokončaj družino iz šestice
line-rezka-sheets-offer-1 = Kup pred šestico je izginil! To so Pavličevi, pet jih je, vedno se jim mudi.
line-rezka-sheets-offer-2 = Pridejo samo ponoči in ne odzdravijo. Bi pogledal? Ne bi rada firbcala.
line-rezka-sheets-reminder = Ponoči. Pa čevlje si obriši.
line-rezka-sheets-thanks-1 = Sem videla. Preoblekli so se v čisto. Ta mali je imel narobe zapete gumbe.
line-rezka-sheets-thanks-2 = Prinesi mi, kar so imeli na sebi. Bo treba še enkrat oprati.

## Dovoljenje za hrup

quest-trbovlje_concert = Dovoljenje za hrup
quest-trbovlje_concert-about = Otovih del ni še nihče prepovedal, kar ga globoko žali.
objective-trbovlje_concert_count = Prosi celjskega grofa, naj prepove koncert
objective-trbovlje_concert_nurse = Poskusi še pri Sabini v Celju
line-oto-concert-offer-1 = Na dovoljen koncert ne pride nihče. Država pa je propadla. Kdo naj ga torej prepove?
line-oto-concert-offer-2 = V Celju imajo tirana. Nesi mu partituro in poskrbi, da bo zgrožen.
line-oto-concert-reminder = Je že zgrožen?
line-rajko-count-listens-1 = Devet minut lopate? To se nam zdi zelo pogumno. Bi rad subvencijo?
line-sabina-sabina-bans-1 = Sto trideset decibelov v zaprtem prostoru? Niti pod razno. Daj sem, nekje imam žig.
line-oto-concert-thanks-1 = Prepovedan! Iz zdravstvenih razlogov, a to ne gre na plakat. Vzemi to glasbilo. Iz njega uhajajo melodije.
