## Uršula
character-ursula = Uršula
character-ursula-about = coprnica
line-ursula-hello = Ja, coprnica. Ne, ne letim. Metla je za stranke, ki to vprašajo.
line-ursula-stranger = Podnevi pljuvajo za mano. Ponoči pridejo zadaj okrog, z izpuščaji.
line-ursula-friend = Vrbovo lubje je in prekuhana voda. Pa nočejo piti, če se zraven ne zahehetam.
line-ursula-close = Vedno zaračunam, da ni treba nikomur biti hvaležen. Vzela sem reči, ki jih ne morem gledati. To je zastonj. Molči.
line-ursula-early = To vročico poznam. Račun zanjo sem videla. Torej si preživel? Zravnaj se, drag si bil.
line-ursula-late = Prišla je po eno stekleničko, odšla pa s tremi. Ta dohtar nima pojma, koga je spustil v hišo.
line-ursula-ruined = Odkar je stolp podrt, sem kriva še za vreme.
line-ursula-restored = Cvetka je spet v stolpu, pritožbe zaradi toče gredo k njej. Celo popoldne sem imela prosto.
line-ursula-loved = Uuu, to je pa gnusno. Še rožice s krožnika je pobralo. Sedi, ti bom kaj lepega prerokovala.
line-ursula-liked = Zastonj? Potem ti dam vsaj bradavico, da ne bo govoric.
line-ursula-hated = Štirideset let sem rabila, da takole dišim.
line-ursula-hand = V levo meša, pa naj mu rečem, kar hočem. Dvakrat je že bila toča.
line-ursula-feared = Matere so otroke strašile s coprnico, zdaj jih s tabo. Zadnjič se mi je eden skril za krilo.
line-ursula-after-lake-read = Zdaj hodijo k sprednjim vratom in me ne morejo pogledati. Pljuvanje mi je bilo ljubše.
line-ursula-after-lake-rain = Božja volja, so sklenili. Z Bogom se izmenjujeva.
line-ursula-after-lake-ducked = Plavam, se je izkazalo. Rok ne morem več stisniti. Drobiž si naštej sam.

## Boštjan Kebe
character-bostjan = Boštjan Kebe
character-bostjan-about = gasilski poveljnik in čolnar
line-bostjan-hello = Kebe, prostovoljno gasilsko društvo. Tudi prispevki so prostovoljni. Bom počakal.
line-bostjan-stranger = Nobenega našega niso ugriznili. Nobenega. Pa vprašaj drugod, kakšne imajo številke.
line-bostjan-friend = Ko je voda, veslam, ko je ni, kosim. Dol pa ne pogledam nikoli.
line-bostjan-close = Trideset let sem vlekel ljudi iz jezera. Devetnajst rešenih. Vsako noč odštevam. Vzemi tole.
line-bostjan-early = Neko dekle je prišlo k coprnici. Sem rekel, da smo zaprti. Pod roko mi je smuknila.
line-bostjan-late = Eden za vse, to trdi dohtar? Na sestanku se to čisto v redu sliši.
line-bostjan-ruined = Tisti stolp je požarno nevaren, pa naj stoji ali leži.
line-bostjan-restored = Odprt kotel, na višini, med nevihto. Moral sem odobriti. Za moje koleno ve.
line-bostjan-loved = Devet kil! Ko bo visela nad šankom v gasilskem domu, jo bom že sam ujel.
line-bostjan-liked = Društvo se zahvaljuje. Dobiš koledar.
line-bostjan-hated = To je od nje. Je kaj govorila nad tem?
line-bostjan-hand = Od ponedeljka mi je na brizgalni. Pozabil sem reči stoj.
line-bostjan-feared = Ti še glasovati ne daš prej.
line-bostjan-after-lake-read = Osemdeset grobov kopljemo. Kdor je dvignil roko, ima zdaj v njej lopato.
line-bostjan-after-lake-rain = Zelo mokra jesen je bila. Ljudje se je vsak dan bolje spomnijo.
line-bostjan-after-lake-ducked = Opravljeno je, pa ni nikomur lažje. Zdaj govorijo, da ji je nekdo pomagal.

## Dunja Gaspari
character-dunja = Dunja Gaspari
character-dunja-about = hidrologinja
line-dunja-hello = V jezeru stojiš. Nič hudega, trenutno ga ni doma.
line-dunja-stranger = Prišla sem za tri tedne, zaradi diplome. Mentorja so najbrž pojedli.
line-dunja-friend = Aprila sem v ponor zlila barvilo. Pravkar je prišlo v Boštjanov vodnjak. Misli, da je urok.
line-dunja-close = Nekdo me je vprašal, kako hitro bi se napolnilo ob zaprti zapornici. Tako sem bila vesela vprašanja. Na. Za dihanje.
line-dunja-early = Na krasu reka ponikne in prisegel bi, da je ni več. Pa pride ven drugje, z drugim imenom.
line-dunja-late = Tvoja sestra pušča sledilo pri vsakem izviru. Tako bi jaz kartirala kaj podzemnega.
line-dunja-ruined = Ne verjamem, da je stolp delal dež. Je pa moj dežemer brez njega zelo čuden.
line-dunja-restored = Cvetka je obljubila dvanajst milimetrov in bilo jih je dvanajst. Že devetič pišem, da je naključje.
line-dunja-loved = Diha s črevesjem in v blatu čaka na boljše čase! Moja najljubša žival.
line-dunja-liked = O, hvala. Kje točno si to odvzel?
line-dunja-hated = Ne maram vode, ki miruje.
line-dunja-hand = Nanj sem narisala merilo in ga postavila v plitvino. Voda je pri drugem gumbu.
line-dunja-feared = Začela sem te meriti. Krivulja mi ni všeč in ne najdem, kje se izravna.
line-dunja-after-lake-read = Zapisano je, z mojim imenom pod računom. Nihče ne sede k meni. Spim pa.
line-dunja-after-lake-rain = Izmislila sem si dvesto milimetrov dežja. To je edino moje, kar bo kdo kdaj citiral.
line-dunja-after-lake-ducked = Štiri minute so jo držali pod vodo. Merila sem. Nisem vedela, kaj drugega naj.

## Cvetka Slivnik
character-cvetka = Cvetka Slivnik
character-cvetka-about = kuharica neviht
line-cvetka-hello = Ljubljenec rdeče lune, jaz pa z meglo na štedilniku! Naprej, ravno bo zavrela.
line-cvetka-stranger = Toča je ob četrtkih, po dogovoru. Če jezera spet ni, to ni iz mojega kotla.
line-cvetka-friend = Uršula pravi, da je vse zračni tlak. Šestdeset let je v cehu, pa ni verjela niti besede.
line-cvetka-close = Trinajst nas je bilo. Odletele so po pomoč, jaz pa sem jim držala jasno nebo. Ob nedeljah ga še. Na, vzemi.
line-cvetka-early = Povej, kje je, pa ji pošljem mil večer. Ne veš? Bom pa kar na splošno.
line-cvetka-late = Tistemu dohtarju že od velike noči delam blato pod kolesi. Vsaj to.
line-cvetka-ruined = Dokler je bil stolp podrt, sem kuhala na tleh. Več kot prepiha nisem spravila skupaj.
line-cvetka-restored = Si slišal ta grom? Domač!
line-cvetka-loved = Droži za točo! Eno kepo v topel oblak, pa imam za ves avgust.
line-cvetka-liked = Zate pa delno jasno, srček.
line-cvetka-hated = Slamnik! V mojem stolpu! Jaz pa sem celo noč mešala ta pršec!
line-cvetka-hand = Dragi rajni drži strelovod. Štirikrat ga je že, pa bi prisegla, da je bolj živahen.
line-cvetka-feared = Tisti oblak nad tabo ni moj.

## Branko Butalec
character-branko = Branko Butalec
character-branko-about = butalski policaj
line-branko-hello = Stoj, v imenu postave! Si razbojnik? Ne? No, danes že tretji. Kar naprej.
line-branko-stranger = K razbojnikom sem pristopil, da jih imam na očeh. Plen mi dajo nositi, tako vem, kje je.
line-branko-friend = Tablo smo prestavili na drugi konec vasi, pa je šla kuga mimo.
line-branko-close = Za pusta sem bil norec. Moja mala se je tako smejala. Ko se je spremenila, sem ostal tak, če bi se še. No. Na, klobuk.
line-branko-early = Sestro pogrešaš? Kje si jo nazadnje imel? Si pogledal v drugi suknji?
line-branko-late = Če ima ona vojaški plašč, ga ima vojska enega manj. Tako se jih izčrpa.
line-branko-ruined = Na stolp sem nabil tablo Podiranje prepovedano. Za zgornji del je bilo žal prepozno.
line-branko-restored = Petelina na stolpu sem aretiral. Kar naprej je spreminjal izjavo.
line-branko-loved = Semenska sol! Smo jo že sejali, pa so zrasle koprive.
line-branko-liked = Tole je nekdo izgubil naravnost v mojo roko. Obdržim, dokler se ne javi.
line-branko-hated = Ne, hvala. Enkrat sem že nekaj mislil in vem, kam to pelje.
line-branko-hand = Moj namestnik je možgani postaje. Kar naprej jih omenja.
line-branko-feared = Jaz se samo delam neumnega, Kai. Videl sem, kaj si naredil.

## Anže
character-anze = Anže
character-anze-about = mali jeguljar, star dvanajst let
line-anze-hello = Nisem od tod. Ampak je v redu, koristen bom.
line-anze-stranger = V čolnu spim. Tudi ko je na travi. Takrat še posebej.
line-anze-friend = Boštjan mi pušča škornje na pragu, vsak mesec številko večje. Zbeži, preden rečem, da so preveliki.
line-anze-close = Naš je bil modri šotor. Jaz sem splezal na drevo po hruško. Res dobra hruška je bila. Tele sem sam prekadil.
line-anze-early = Ti ne veš, če je mrtva, pa moraš kar naprej. Jaz imam srečo, lahko neham.
line-anze-late = Jaz sem tu do vseh prijazen. To nič ne pomeni. Pri njej tudi ne.
line-anze-ruined = Nič ni visokega. Moralo bi biti kaj visokega.
line-anze-restored = Štiriindevetdeset stopnic. V eni minuti sem gor, pa še koga nesem.
line-anze-loved = To je naša! Od doma! Lomi se, ne reže. Ti pokažem.
line-anze-liked = Kaj moram za to naredit?
line-anze-hated = Voda se sliši notri.
line-anze-hand = Najprej sem mu pogledal obraz. V redu je, ne poznam ga.
line-anze-feared = Zelo koristen bom. Obljubim.

## Quest: What the Lake Left
quest-cerknica_bed = Kar je pustilo jezero
quest-cerknica_bed-about = Jezero je odteklo in na dnu leži osemdeset utopljenih tujcev.
objective-cerknica_bed_there = Spusti se na dno Cerkniškega jezera
objective-cerknica_bed_drowned = Pokončaj utopljence, ki so vstali
line-bostjan-bed-offer-1 = Jezero je upadlo. Na dnu je tabor, s šotori vred. Osemdeset jih je, z juga. Nekateri vstajajo.
line-bostjan-bed-reminder = Hitro, preden pridejo do hiš. Vedo, do katerih.
line-bostjan-bed-thanks-1 = Vidiš, kaj imajo v žepih? Njene stekleničke, vsi. Ona je priklicala vodo nanje. Vsi to pravijo.

## Quest: No Rain That Night
quest-cerknica_gauge = Tisto noč ni deževalo
quest-cerknica_gauge-about = Jezero je naraslo v suhi noči in Dunjine meritve to kažejo.
objective-cerknica_gauge_witch = Vprašaj Uršulo o stekleničkah
objective-cerknica_gauge_toads = Na barju pobij mutirane krastače
line-dunja-gauge-offer-1 = Najbrž ni nič. Samo tisto noč ni deževalo. Jezero je naraslo za tri metre ob jasnem nebu.
line-dunja-gauge-offer-2 = Vprašaj Uršulo, kaj je delala tam. Pa do stare zapornice ne morem zaradi krastač.
line-dunja-gauge-reminder = Mogoče sem narobe odčitala. Že eno leto upam.
line-ursula-gauge-bottles-1 = Sirup za kašelj. Od šotora do šotora sem hodila in pravila, naj gredo v hrib. Bi ti verjel coprnici?
line-dunja-gauge-thanks-1 = Šla sem pogledat. Z verigo je zaprta, ključavnica je gasilska. Zadaj pa je zataknjena pločevinasta škatla.

## Quest: Any Other Business
quest-cerknica_lake = Točka razno
quest-cerknica_lake-about = Vaščani hočejo Uršulo potunkati, ustavi pa jih lahko zapisnik nekega sestanka.
objective-cerknica_lake_brew = Na ognjišču zvari zdravilne napoje
objective-cerknica_lake_chief = Pokaži Boštjanu pločevinasto škatlo
line-ursula-lake-offer-1 = V nedeljo me bodo tunkali. Nauči se variti, da bo v ponedeljek kdo znal.
line-ursula-lake-offer-2 = Potem nesi tisto škatlo Boštjanu. Prav lepo in čitljivo piše.
line-ursula-lake-reminder = Mak in svetleča goba. Ne hehetaj se, nimaš pljuč za to.
line-bostjan-lake-minutes-1 = Mrtvi so bili dan hoda stran. Rabili smo jarek. Točka štiri: zapreti zapornico. Točka pet: ali povemo taboru.
line-bostjan-lake-minutes-2 = Prišli bi v vas, nekateri pa so kašljali. Dvesto šest rok. Ena proti.
line-ursula-lake-thanks-1 = S tem ne morejo živeti, zato moram biti jaz. Preberi na glas, pa bodo morali. Vsi ne bodo zmogli.
line-ursula-lake-thanks-2 = Ali pa punca najde kaj dežja. Ali jim prodaš škatlo. Dali bi vso gasilsko blagajno, pa še trupla.
answer-cerknica-lake-read = Prebral bom vsa imena.
answer-cerknica-lake-rain = Deževalo je. Nihče ni kriv.
answer-cerknica-lake-ducked = Vso blagajno? Potem si coprnica.
line-bostjan-lake-read-1 = Daj sem. Jaz sem pisal, jaz bom bral. Kebe, Boštjan. Za.
line-ursula-lake-rain-1 = Pa recimo, da se je utrgal oblak. Škatlo daj pod moj kotel. Še naprej jim bom mazala izpuščaje.
line-ursula-lake-ducked-1 = Tri stekleničke je kupila, da si dihal. Več bi ji morala računati.

## Quest: Unfair Competition
quest-cerknica_rivals = Nelojalna konkurenca
quest-cerknica_rivals-about = Ponoči po barju hodijo kužni zdravniki in Uršulini bolniki jih imajo raje.
objective-cerknica_rivals_slay = Ponoči pobij kužne zdravnike na barju
line-ursula-rivals-offer-1 = Trije kljunati mazači v trsju, mrtvi že štiristo let, pa gredo ljudje najprej k njim.
line-ursula-rivals-reminder = Na dom hodijo, v tem je ves trik.
line-ursula-rivals-thanks-1 = Žive duše niso pozdravili. So bili pa moški in klobuk so imeli.

## Quest: Rain in a Pipe
quest-cerknica_drought = Dež iz cevi
quest-cerknica_drought-about = Cvetka je slišala, da Kai dela dež brez kotla.
objective-cerknica_drought_build = Na kmetiji postavi dva škropilnika 5×5
line-cvetka-drought-offer-1 = Pravijo, da imaš dež, ki gre iz tal navzgor. Postavi dva, bom s stolpa gledala.
line-cvetka-drought-reminder = Daljnogled imam pripravljen, pa buhtelj.
line-cvetka-drought-thanks-1 = Vsako jutro? Samo po njivi in nikjer drugje? Pa nobene ohceti ne pokvari? V tem ni nič ljubezni, srček.

## Quest: The Stolen Lake
quest-cerknica_thief = Ukradeno jezero
quest-cerknica_thief-about = Nekdo je spet ukradel jezero in Branko ima osumljenca.
objective-cerknica_thief_ask = Zasliši Dunjo, kam je izginilo jezero
objective-cerknica_thief_cave = Sledi vodi do Postojne
line-branko-thief-offer-1 = Jezero so ukradli. Vsako leto ob istem času, torej je nekdo od domačih. Zasliši gospodično s palico.
line-branko-thief-reminder = Veliko je, mokro in sliši na ime Jezero.
line-dunja-thief-witness-1 = V luknje gre. Sem mu povedala. Reci, da je v jamah, tam proti Postojni. Rad ima naslov.
line-branko-thief-thanks-1 = Potuhnilo se je in se bo samo vrnilo? Potem pustim spis odprt. Pri vseh pogrešanih ga.

## Quest: Something to Climb
quest-cerknica_pear = Nekaj za splezat
quest-cerknica_pear-about = Anžetu se zdi Kaijeva kmetija preravna, da bi bila varna.
objective-cerknica_pear_tree = Na kmetiji posadi jablano
line-anze-pear-offer-1 = V dolini živiš? V dolini? Jablano posadi. Čisto zraven postelje.
line-anze-pear-reminder = Mora bit sadno. Drugače nimaš razloga, da si gor.
line-anze-pear-thanks-1 = Dobro. Ko greš gor, vzemi koga s sabo. Tudi če reče, da je preveč zaspan. Prisili ga.
