## Piroška Kerčmar

character-piroska = Piroška Kerčmar
character-piroska-about = pridelovalka tikev
line-piroska-hello = Bog daj! Si kaj jedel? Nisi. Sedi. Kdo si, bomo že potem zvedeli.
line-piroska-stranger = Eno kupico vode imam na dan, pa jo delim s štiridesetimi tikvami. Vse imajo imena, zato je težko.
line-piroska-friend = Pišto prekolnem do devetega kolena, potem pa ga vidim, kak je suh. Ob nedeljah ga imam na obedu.
line-piroska-close = Moji so šli vsi v Avstrijo na sezono, kak vsako leto. Še vedno kuham za sedem. Vzemi seme, preveč ga imam.
line-piroska-early = Vsi odhajajo tod skozi, pa nam nihče ne pove, zakaj. Tudi tvoja sestra bo šla tod, dragi moj.
line-piroska-late = Za tistim vlakom sem vrgla hlebec, pa se je stegnila roka in ga ujela. Leva.
line-piroska-ruined = Plavajoči mlin, pa nima na čem plavati. Kak da bi očeta videla brez zob.
line-piroska-restored = Svojo melo imamo! Zdaj bom pa ljudi zares začela hraniti.
line-piroska-loved = Nekdo je skuhal zame? Ne vem, kam bi z rokami.
line-piroska-liked = Zdaj boš pa moral vzeti pogačo. Ne, veliko.
line-piroska-hated = Katera je bila? Pa ne Marička? Tako črtico je imela.
line-piroska-hand = Ničesar se ne dotakne. V življenju me še ni nihče tak razjezil.
line-piroska-feared = V loncu ni nič. Tega še nikoli nisem rekla, pa poln je.
line-piroska-after-breached = Voda prihaja, mi pa z vilami izmenično stražimo breg. Vsakemu pogledam v obraz.
line-piroska-after-waged = Zdaj nosim obed na jez. Zame si zapišejo vsakega v plavi jakni.
line-piroska-after-sluiced = Samo še šest tikev imam. Dala sem jim žrebati.

## Ferenc Žižek

character-ferenc = Ferenc Žižek
character-ferenc-about = lončar in kretnik
line-ferenc-hello = Vlak ob 6.14 za Hodoš ima leto dni zamude. Opravičujemo se. Bi med čakanjem kupil pütro?
line-ferenc-stranger = En lonec med dvema vlakoma, tako je veljalo. Zadnje čase so zelo veliki.
line-ferenc-friend = Piroška mi lonce vrača polne. Praznega mi še ni uspelo dobiti nazaj.
line-ferenc-close = Evakuacijskemu vlaku sem dal zeleno. Na njem je bila moja Ilonka. Njen obraz je na loncih. Vzemi jih, rada je potovala.
line-ferenc-early = Vojaških vlakov ni v voznem redu. Vseeno jih vpišem, s svinčnikom.
line-ferenc-late = Proti vzhodu, štirje vagoni, eden z letvami. Na rdeči sem ga držal, dokler je signal pač lahko pokvarjen.
line-ferenc-ruined = Po tistem kolesu sem si naravnaval uro. Že dolgo je deset čez tri.
line-ferenc-restored = Enajst obratov na minuto. Nekaj v tej državi je točno.
line-ferenc-loved = Mastna, modra in hladna. V tem je celo popoldne.
line-ferenc-liked = To je pa prispelo pred voznim redom. Za to nimam obvestila.
line-ferenc-hated = Cestni promet. Ne v tej iži.
line-ferenc-hand = Ves dan čaka na peronu in se ne pritoži. Idealen potnik.
line-ferenc-feared = Vse sem postavil na rdečo. Vem, da te ne bo ustavilo. Zaradi evidence.
line-ferenc-after-breached = Mura prihaja z zamudo. Njeni potniki tudi.
line-ferenc-after-waged = Zapornica se odpre ob šestih in osemnajstih. Vozni red sem sestavil jaz. Lepo je, ko se ga kdo drži.
line-ferenc-after-sluiced = Po tvoji ceni ne morem zmočiti ilovice. Sedim za kolovratom in delam na prazno.

## Pišta Toplak

character-pista = Pišta Toplak
character-pista-about = pobiralec vodarine
line-pista-hello = Voda je deset na vedro. Gledanje vedra dva. Zelo sem strašen, kar vprašaj.
line-pista-stranger = Plačaj, ali pa te bom... oprosti. Dolga noč. Kje sem ostal?
line-pista-friend = Piroška pljune, ko me vidi, potem pa dobim repete. Precej je kot doma.
line-pista-close = Na jezu nas je bilo trideset, zdaj nas je enajst. Vse njihove kavlje imam v lopi. Tole boš ti bolj rabil.
line-pista-early = Vojaškemu vlaku smo hoteli zaračunati. Od takrat imam tako uho. Drugo so mi vrnili.
line-pista-late = Po tisti progi se nihče ne vrne. Če se vidva, častim vodo.
line-pista-ruined = Za mlin nismo mi krivi. No, smo. Ampak star je bil.
line-pista-restored = Zdaj stoji tam, ves popravljen, in me gleda.
line-pista-loved = Sivka. S tem mi bo mogoče šlo z rok.
line-pista-liked = Jaz naj bi stvari jemal. Zmede me, če mi jih kdo da.
line-pista-hated = Vem, kaj žrejo.
line-pista-hand = Bi lahko stal malo dlje? Mislim, da sva se že srečala.
line-pista-feared = Kako to narediš z obrazom? Ne, ne mi kazat.
line-pista-after-breached = Brez dela sem. Še vedno se ob dveh zbudim in grem stat na breg.
line-pista-after-waged = En mali mi je rekel dobro jutro. Nisem vedel, kam bi gledal, pa sem ga malo oropal.
line-pista-after-sluiced = Tu je tedenski izkupiček, šef. Ob nedeljah ne hodim več na obed.

## Števan Babič

character-stevan = Števan Babič
character-stevan-about = mlinar
line-stevan-hello = Počasi stopaj, v reki si. Trenutno je ni, ampak to še ni razlog za nesramnost.
line-stevan-stranger = Spim s privezno vrvjo okoli gležnja. Če Mura spet odide, grem z njo.
line-stevan-friend = Ferenc misli, da stvari pridejo, ker je čas. Pridejo, ker jih kdo pogreša.
line-stevan-close = Mrtve damo Müri, s svečo. Svojo Verono sem ravno položil nanjo, ko je voda upadla. Prišla je štirideset metrov.
line-stevan-early = Mrtvi gredo za tabo kak pleve za tokom. Ne rečem, da je to zasluga toka.
line-stevan-late = Vidva sta dva rokava iste reke. Gresta okoli otoka, potem pa je spet ista voda.
line-stevan-ruined = Leto dni je ležal na suhem, siromak, in vsem kazal dno. Naokoli sem hodil, da mu ne bi bilo nerodno.
line-stevan-restored = Ob mraku kolo zavrtim na roke, da ne pride iz vaje.
line-stevan-loved = Vsako zrno na tri vogale. Kdo se spomni česa takega?
line-stevan-liked = Vzel bom svojo merico, potem pa še ostalo.
line-stevan-hated = Iz tega delajo jezove.
line-stevan-hand = Mela mu paše. Čisto je podoben sebi, kdorkoli je že bil.
line-stevan-feared = Počasi melje, veš. Ampak videl sem, kaj pride ven.

## Sidonija Baranja

character-sidonija = Sidonija Baranja
character-sidonija-about = babica
line-sidonija-hello = Drugi od dvojčkov, pa še ritensko si prišel. To vedno vidim.
line-sidonija-stranger = Dva tisoč sem jih spravila na svet, od takrat pa nobenega. Vodo imam ves čas toplo.
line-sidonija-friend = Nas Romov niso spustili v prvo sobo, razen kadar je šlo z nogami naprej. Piroška nas je vedno.
line-sidonija-close = Poznam jih, ko pridejo čez njive. Vsakega od njih sem plosknila po riti. Vzemi, nimam jih več za koga hraniti.
line-sidonija-early = Prvi dvojček gara, drugi se pripelje. Pozneje se izravna. Zdaj je pozneje.
line-sidonija-late = Ko je najhuje in reče, da ne more več, je skoraj konec. Spomni se tega, ko boš tam.
line-sidonija-ruined = Štorklje postopajo okoli tiste podrtije kot očetje.
line-sidonija-restored = Na mlinu gnezdi par. Nisem vraževerna, ampak zlikala sem vse.
line-sidonija-loved = Še toplo. Ta vonj! Daj mi minutko.
line-sidonija-liked = No vidiš, pa je šlo. Priden.
line-sidonija-hated = Napačen konec obrti.
line-sidonija-hand = To je Belov najmlajši. Štiri kile dvesto. Kako je zrasel!
line-sidonija-feared = Nekdo je bil vesel, ko si zadihal. Trudim se, da tega ne pozabim.

## Rozika Šiftar

character-rozika = Rozika Šiftar
character-rozika-about = iskalka zaklada
line-rozika-hello = Pazi, jama. Pa tam tudi. Oprosti, v eni že stojiš.
line-rozika-stranger = Atila je nekje tu, v zlatu, srebru in železu. Tristo dvanajst krajev sem že izključila.
line-rozika-friend = Ferenc odkupi vse, kar izkopljem, za lonce. Misli, da ne vem, da na isti ilovici stoji.
line-rozika-close = Prvih pet jam ni bilo za Atilo. Potem pa nisem več znala nehati. Tole je bilo v devetdeseti.
line-rozika-early = Tudi ti koga iščeš? Glavno je, da si zapisuješ, kje ga ni.
line-rozika-late = Ti pa zares veš, kje je tvoja. Kako je to? Te ni strah?
line-rozika-ruined = Da so ga pokopali, so prestavili reko. Torej bi bil lahko pod mlinom. Samo pravim.
line-rozika-restored = Preden so položili pod, sem na hitro pogledala. Tristo trinajst.
line-rozika-loved = Kje? Točno kje? Kako globoko? Kam je bilo obrnjeno?
line-rozika-liked = Lahko bi bilo hunsko. Vse bi lahko bilo.
line-rozika-hated = O, krasno. Še tega.
line-rozika-hand = Rekla sem mu, naj koplje, in šla na obed. Če se uležem, ga še malo slišim.
line-rozika-feared = Atila je dal pobiti vse, ki so mu kopali grob. Včasih se mi je to zdelo super.

## Deset na vedro

quest-murska_sobota_toll = Deset na vedro
quest-murska_sobota_toll-about = Piroška je sita tega, da razbojnikom plačuje za lastno reko.
objective-murska_sobota_toll_raiders = Podnevi pobij razbojnike okoli Murske Sobote
objective-murska_sobota_toll_pista = Reci Pišti, naj odpre jez
line-piroska-toll-offer-1 = Müro so zajezili in nam jo prodajajo na vedra. Našo reko! V njej so me krstili!
line-piroska-toll-offer-2 = Nekaj jih podri, potem pa reci Pišti, naj odpre. Njega pusti celega, za nedeljo imam raco.
line-piroska-toll-reminder = Pet. Pa nekaj za na pot vzemi.
line-pista-warned-1 = Pet? Iz dnevne izmene? Kdo bo pa nocoj delal? Ti butasti, butasti...
line-pista-warned-2 = Hočem reči: to boš plačal. Grr. Veš mogoče, kje bi do mraka dobil pet mož?
line-piroska-toll-thanks-1 = Izmene? Kaj pa bodo razbojniki z izmenami? Jez je. Samo stoji tam.

## Izredni prihodi

quest-murska_sobota_night = Izredni prihodi
quest-murska_sobota_night-about = Ker na jezu manjka mož, Ferenc pričakuje, da bo nekaj prišlo po strugi.
objective-murska_sobota_night_wait = Ponoči straži strugo v Murski Soboti
objective-murska_sobota_night_fight = Ustavi, kar je prišlo čez jez
objective-murska_sobota_night_pista = Vprašaj Pišto, čemu služi jez
line-ferenc-night-offer-1 = Vsako noč beležim luči na jezu, od mraka do štirih. Sinoči jih je bilo pet manj in nekaj je pljusknilo.
line-ferenc-night-offer-2 = Če gre peš, bo po mojem tu po mraku. Nekdo bi ga moral pričakati.
line-ferenc-night-reminder = Prihod po strugi. Odmakni se od roba.
line-pista-the-grate-1 = To je Gradec. Ves. Po nekaj sto jih priplava vsako noč. S kavlji jih vlečemo ven in kurimo.
line-pista-the-grate-2 = Na začetku smo prosili za prispevke. Dobili smo kozarec kumaric. Pa sem kupil sekiro.
line-ferenc-night-thanks-1 = Tiste nabirke se spomnim. Kumarice so bile moje.

## Zapornica

quest-murska_sobota_dam = Zapornica
quest-murska_sobota_dam-about = Jez popušča, mesto pa zdaj ve, kaj zadržuje.
objective-murska_sobota_dam_tell = Povej Piroški, kaj nosi Mura
objective-murska_sobota_dam_planks = Prinesi Pišti deske za zapornico
line-pista-dam-offer-1 = S pravo zapornico bi je lahko malo spustili. Prinesi deske. Piroški pa ti povej, jaz bi bil ob nedelje.
line-pista-dam-reminder = Dvajset desk. Sicer bo joj. Prosim.
line-piroska-from-austria-1 = Iz Avstrije. Torej le prihajajo domov, ti pojbi pa jih kurijo na pragu.
line-piroska-from-austria-2 = Rajši bi imela reko in sama videla. Mislim, da bi. Ne vprašaj me dvakrat.
line-pista-dam-thanks-1 = To je zapornica in to je ključ. Kdor ga ima, ima v lasti vse do Lendave. Jaz sem ga sit.
answer-murska-sobota-breached = Podri jez. Breg naj stražijo meščani.
answer-murska-sobota-waged = Obdrži ga, mesto pa naj vam da plačo.
answer-murska-sobota-sluiced = Moj je. Trideset na vedro, mrtvi pa meni.
line-pista-breached-1 = Celo sezono bo rabila do sem, in ne bo prišla sama. Povej jim, naj zatikajo pod pazduho.
line-pista-waged-1 = Plačo. Kot človek. Žejni bojo sicer še vedno. A frizuro lahko obdržim?
line-pista-sluiced-1 = Od spodaj denar, od zgoraj delavci, vsako noč, za vedno. Krasen posel. Mi ga sploh nismo videli.

## Tuj lonec

quest-murska_sobota_face = Tuj lonec
quest-murska_sobota_face-about = Ferenc bi rad videl lonec, ki nima tistega obraza.
objective-murska_sobota_face_make = V svoji peči ožgi lončenino
objective-murska_sobota_face_bring = Pokaži lonce Ferencu
line-ferenc-face-offer-1 = Ali so krive moje roke ali ilovica. Ožgi tri svoje, kje drugje, da bo za primerjavo.
line-ferenc-face-reminder = Tri. Pa na nikogar ne misli zraven.
line-ferenc-face-thanks-1 = Postrani, premalo žgani, o njej pa ne sledu. Torej so roke.
line-ferenc-face-thanks-2 = Kdo pa je to dekle? Tu, kjer ti je šel palec. Na vseh treh.

## Za vsak primer

quest-murska_sobota_cradle = Za vsak primer
quest-murska_sobota_cradle-about = Sidonija je slišala govorico iz Krškega in želi, da jo obzirno preveriš.
objective-murska_sobota_cradle_ask = Vprašaj Rebeko v Krškem, zakaj ne mara več jabolk
objective-murska_sobota_cradle_cloth = Prinesi Sidoniji platno za plenice
line-sidonija-cradle-offer-1 = Krošnjar pravi, da sadjarka v Krškem ne prenese več vonja po jabolkih. Pojdi vprašat. Obzirno.
line-sidonija-cradle-reminder = Če ne znaš obzirno, ji poglej gležnje. Če imam prav, bom rabila šest kosov platna.
line-rebeka-rebeka-admits-1 = Peti mesec. Zraven tiste reči. Nikomur nisem povedala, ker bi mu potem morala začeti šteti prste.
line-rebeka-rebeka-admits-2 = Res bi prišla? Tako daleč?
line-sidonija-cradle-thanks-1 = Dva tisoč ena. Ha! Kolikor bo prstov, toliko jih bom naglas naštela in rekla, da je ravno prav.

## Jama številka 314

quest-murska_sobota_attila = Jama številka 314
quest-murska_sobota_attila-about = Rozika je zadela ob pokrov in nekaj je potrkalo nazaj.
objective-murska_sobota_attila_dig = Poskrbi, da bo na kmetiji prekopanih petnajst gred
objective-murska_sobota_attila_come = Pridruži se Roziki v Murski Soboti
objective-murska_sobota_attila_fight = Premagaj lokostrelce iz grobnice
line-rozika-attila-offer-1 = Zadela sem železo! Pa še nazaj je potrkalo! Rabim drugega kopača, ampak prej vadi. Šušmarjenja ne prenesem.
line-rozika-attila-reminder = Ravne stene, pa iz kolen dviguj.
line-rozika-attila-thanks-1 = Železo, srebro, zlato, notri pa majhen krivonog možic. No. Pa je najden.
line-rozika-attila-thanks-2 = Najbrž je kakšen drug Atila. Ti vzemi krste. Jaz bom začela tamle.

## Štirideset metrov

quest-murska_sobota_candle = Štirideset metrov
quest-murska_sobota_candle-about = Števanova žena se je po reki odpravila proti morju, reka pa je usahnila.
objective-murska_sobota_candle_candle = Priskrbi nagrobne sveče, ki bodo šle s pepelom
objective-murska_sobota_candle_drava = Odnesi Veronin pepel k Dravi v Maribor
line-stevan-candle-offer-1 = V tej pütri je moja Verona. Obljubil sem ji Črno morje, pa je obležala tak blizu, da vidi vrv za perilo.
line-stevan-candle-offer-2 = Drava še teče in Müra se na koncu izlije vanjo. Nesi jo tja. Mene ne smejo videti z drugo reko.
line-stevan-candle-reminder = Nagrobno svečo, potem pa v Maribor. Na levi jo spusti. Rada je sedela pri oknu.
line-stevan-candle-thanks-1 = Kar odplavala je, pa se ni nič obrnila? To je ona. Do nedelje bo v Osijeku in ji ne bo nič prav.
