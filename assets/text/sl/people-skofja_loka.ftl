## Tončka Šink
character-toncka = Tončka Šink
character-toncka-about = lectarka
line-toncka-hello = Jej, kakšen vrat imaš! Kot stržek. Na, cuzaj, ne grizi. Starejši je od tebe.
line-toncka-stranger = Srčki, petelini pa dojenčki. Za vse imam model, samo za take, kot so ljudje zdaj, ne.
line-toncka-friend = Pater Ambrož se je odpovedal sladkemu. Pa mu rečem, da so strešniki, in vzame tri.
line-toncka-close = Vsakemu vnuku sem enega spekla za ohcet, vnaprej, če bi prej umrla. Saj počakajo. Vzemi jih, pob.
line-toncka-early = Lačnega obraza ne pozabim. Tvojega sem že enkrat videla.
line-toncka-late = Z vojsko da hodi. No, vojska ima vsaj kuhinjo. Čeznjo mi ne bo nihče govoril.
line-toncka-ruined = Odkar so vrata podrta, pride noter vsak. Kupi pa nobeden nič.
line-toncka-restored = Spet je žito v kašči! Šla sem in porinila roke noter do komolcev.
line-toncka-loved = Lipov, s prisojne strani. O, ti zlati pob. Skloni se, ne dosežem ti lica.
line-toncka-liked = Do jutra bo iz tega petelin.
line-toncka-hated = Cuker! Tristo let ga nismo spustili v to hišo.
line-toncka-hand = Testo sem mu pritisnila na obraz, za nov model. Za vse svete bodo šli ko za med.
line-toncka-feared = Vzemi, kar češ. Tudi vojakom sem dala, ko so tako gledali.
line-toncka-after-play-living = Bila sem Pilat, Eva in zadnji del konja. Take noči nisem imela od poroke.
line-toncka-after-play-dead = Moj Francelj je šel mimo z razbojniki. Pogledal je štacuno. Zmeraj jo je pogledal.
line-toncka-after-play-taken = Slišim, da ti angel puli repo. Tiste peruti sem jaz šivala.

## Father Ambrož
character-ambroz = Pater Ambrož
character-ambroz-about = kapucin in režiser
line-ambroz-hello = Stoj! Obrni se k luči. Žalost, podhranjenost, lepe ličnice. Si bil že kdaj križan?
line-ambroz-stranger = Devetsto vlog in osemdeset konj. Jaz imam pa pekovko in kozo.
line-ambroz-friend = Med vajami vodim bolnišnico. Umirajoči čudovito sprejemajo napotke.
line-ambroz-close = Kljub policijski uri sem sklical generalko. Vsi so prišli. Vsi, Kai. Vzemi, meni ne pomaga.
line-ambroz-early = Izgubljena sestra, dolga pot. Zasnova drži, le drugo dejanje se ti bo vleklo.
line-ambroz-late = Leto dni je že na odru, brez šepetalke in brez odmora. Ne zamudi svojega nastopa, sin moj.
line-ambroz-ruined = Procesija pride čez most. Trenutno bi prišla v Soro.
line-ambroz-restored = Kakšen prihod omogoča ta obok! Davi sem štirikrat vstopil.
line-ambroz-loved = Za oltar, se razume. Samo preverim, ali je vredno.
line-ambroz-liked = Bog ti povrni. Proračun ne more.
line-ambroz-hated = Petek je, sin moj. V tem mestu je že leto dni petek.
line-ambroz-hand = Stoji, kamor ga postavim, in nima zamisli o svoji vlogi. Zjokal bi se.
line-ambroz-feared = Imel sem te za apostola Janeza. Prestavil sem te k Herodu.
line-ambroz-after-play-living = Enajst ur, in koza je požrla trnovo krono. Boljšega še nismo uprizorili.
line-ambroz-after-play-dead = Niti ene zamujene iztočnice. Vsakemu sem se opravičil, pa se je le malo zavleklo.
line-ambroz-after-play-taken = Prodal sem jih na glavo. Kar naprej iščem mesto, kjer sme Juda sesti.

## Brina Hafner
character-brina = Brina Hafner
character-brina-about = varuhinja rajnih
line-brina-hello = Blagoslovljen tisti, ki so mu pokorni. Smem vprašati, s čim jim umivaš lase? Mojim se tako vozlajo.
line-brina-stranger = V grajskem skednju jih imam dvesto. Vsakega umijem za god.
line-brina-friend = Frizerka sem bila. Delo je isto in še vedno mi ne povedo, ali jim je všeč.
line-brina-close = Tretja od vrat je mama. Nikoli se ji nisem smela dotakniti las. Na, za sklepe tvojih.
line-brina-early = Neko noč lani so se vsi obrnili na vzhod in zavzdihnili. Je bila to ona ali ti?
line-brina-late = Take rožnate z vojaškim milom ne obdržiš. Ženska, ki si še barva narastek, se ni vdala.
line-brina-ruined = S podrtega mostu mi padajo, potem jih pa z grabljami lovim na jezu.
line-brina-restored = Cene hoče mostnino za vsakega mojega. Rekla sem mu, da so že na oni strani.
line-brina-loved = Hvaljen darovalec. Kako bodo v nedeljo lepi.
line-brina-liked = Tole bom nesla po skednju od enega do drugega, da si vsi ogledajo.
line-brina-hated = Vem, iz česa je to. Morda vem tudi, iz koga.
line-brina-hand = Enega svojih si mi poslal! Naredila sem mu prečo.
line-brina-feared = Zdrznejo se, ko greš mimo. Nisem vedela, da to še znajo.
line-brina-after-play-living = Vso noč so v kostumih stali za vrati skednja. Nisem jih mogla sleči.
line-brina-after-play-dead = Od takrat so mirni. Mislim, da so samo čakali na nastop.
line-brina-after-play-taken = Tista z modro tančico ima rada kratek frufru. Prosim. V oči ji leze.

## Cene Demšar
character-cene = Cene Demšar
character-cene-about = mitničar
line-cene-hello = Stoj. Mostnina je pest zrnja. Škofje naj razjahajo.
line-cene-stranger = Včasih sem to delal za grmom. Ista služba, samo streho ima.
line-cene-friend = Dorica mi je naredila ključavnico za zapornico, ključ mi pa oddaja. Pa sem jaz razbojnik.
line-cene-close = Enkrat sem ustavil rešilca. Štiri minute, za vtis. K mojemu bratu je peljal. Na. Nikoli ne zamujaj.
line-cene-early = Vojska nikoli ne plača. Čez moj grm je zapeljala, pa še zavrla ni.
line-cene-late = Fantje na severu so ustavili dohtarjev konvoj. Punca se je sklonila ven in rekla, da premalo računajo.
line-cene-ruined = Ko je bil most podrt, sem hotel računati za plitvino. Pa so šli ljudje malo bolj levo.
line-cene-restored = Ograjo sem dal gor. Za škofa sedemsto let prepozno.
line-cene-loved = Pa še s špilo! Pojdi čez, prijatelj. Pojdi dvakrat.
line-cene-liked = Kar prostovoljno? Čudno mi je. Bi lahko gledal malo prestrašeno?
line-cene-hated = Nič, kar skače. Dosti sem že bil v tej reki.
line-cene-hand = Zapornica se je zlomila, pa je zdaj on zapornica. Za levo roko ga dvigneš.
line-cene-feared = Mostnino pobiram ljudem, ki bežijo pred tabo. Še jaz jim vrnem drobiž.

## Dorica Kalan
character-dorica = Dorica Kalan
character-dorica-about = ključavničarka
line-dorica-hello = Kdo te je spustil noter? Nihče? Točno. To je narobe s tem mestom.
line-dorica-stranger = Kar smej se, ampak ta streha ima ključavnico.
line-dorica-friend = Mali Bine mi odpira ključavnice in pušča notri rezbarije. Sem pri sedmih zatičih. On tudi.
line-dorica-close = Nekoč sem delala zapore za laboratorij. Brezhibno so držale. Na napačni strani so bili ljudje. Vzemi.
line-dorica-early = Vojaške lisice imajo tri zatiče. Bistra punca z lasnico bi rabila kak dan.
line-dorica-late = Če bi lahko ušla, pa ni, potem ključavnica ni na vratih.
line-dorica-ruined = Mestna vrata brez vrat. Stran moram gledati, ko grem mimo.
line-dorica-restored = Hrast, železo in dva obrata ključa. Samo petkrat sem vstala preverit.
line-dorica-loved = Štiriindvajset zob in nič zračnosti. Spravim ga tako, da še sama ne bom mogla zraven.
line-dorica-liked = Uporabno. Je kdo videl, da si mi dal?
line-dorica-hated = Se ti sanja, kaj to naredi ključavnici?
line-dorica-hand = Za preizkuse ga imam. Če je ob zori še zunaj, so vrata dobra.
line-dorica-feared = Dodala sem zapah. Približno v tvoji višini je.

## Bine Jelenc
character-bine = Bine Jelenc
character-bine-about = rezbar, star deset let
line-bine-hello = Pri miru, nos ti delam. Ups. No, zdaj si raca.
line-bine-stranger = Atov gank je imel štirideset src. Jaz režem po eno za vsakega soseda, pa mi zmanjkuje ganka.
line-bine-friend = Tončka me plačuje s polomljenimi kruhki. Sem jo videl, ko jih lomi.
line-bine-close = To je mami. Obraz sem delal nazadnje, pa nisem več točno vedel. Ti jo imej, ti ne boš vedel, da ni prav.
line-bine-early = Če je tvoja dvojčica, a ne moreš kar v lužo pogledat, ko jo pogrešaš?
line-bine-late = Tvojo sestro sem naredil kot vojaka. Plašč gre dol, glej. Na klinček je.
line-bine-ruined = Pod mostom leži svetnik v vodi. Mu pomaham.
line-bine-restored = Na nov tram sem vrezal nekaj grdega. Zgoraj je, tako da ve samo Bog.
line-bine-loved = Uaaa! A je cel moj? Z nogami vred?
line-bine-liked = Hvala! Iz tega bo jazbec, kar vidim.
line-bine-hated = To sem celo zimo jedel na seniku. Raje pojem senik.
line-bine-hand = Les mi drži. Dvakrat mi je spodletelo, pa ni nič zameril.
line-bine-feared = Ta teden ne delam ljudi. Samo race. Pa me ne moreš prisilit.

## Quest: The Prompt Book
quest-skofja_loka_book = Režijska knjiga
quest-skofja_loka_book-about = Razbojniki si iz najstarejše slovenske igre zvijajo cigarete.
objective-skofja_loka_book_slay = Podnevi na travnikih pobij razbojnike in jim vzemi liste
line-ambroz-book-offer-1 = Mesto se je zaobljubilo, da bo igralo pasijon, dokler ne mine kuga. Lani smo izpustili, pa poglej.
line-ambroz-book-offer-2 = Knjigo imajo razbojniki in jo kadijo. V torek so bili pri zadnji večerji. Pohiti.
line-ambroz-book-reminder = Vsak večer vidim na hribu ogorek in sem ob en prizor.
line-ambroz-book-thanks-1 = Raja ni več in večine pekla tudi ne. Imamo pa Smrt na konju, zaradi nje so ljudje vedno hodili.

## Quest: Auditions
quest-skofja_loka_cast = Avdicija
quest-skofja_loka_cast-about = Pasijon ima devetsto vlog in nekdo jih mora odigrati.
objective-skofja_loka_cast_toncka = Ponudi Tončki vlogo
objective-skofja_loka_cast_brina = Vprašaj Brino, kaj ima v skednju
line-ambroz-cast-offer-1 = Zdaj pa zasedba. Polaskaj Tončki. In vprašaj tisto Brino, zakaj mi izginjajo kostumi.
line-ambroz-cast-reminder = Najprej Tončka. Reci, da ima tragično čelo.
line-toncka-cast-baker-1 = Šestdeset let sem bila tretja jokajoča žena. Grem, če bom lahko kdo, ki vpije.
line-brina-cast-barn-1 = Nič nisem vzela. V teh kostumih so umrli. Ob mraku se postavijo v vrsto, Adam prvi.
line-brina-cast-barn-2 = Svoja mesta poznajo, svetnik. Povej mu, da zasedbo ima.
line-ambroz-cast-thanks-1 = Adam prvi? Potem Eva, potem kača, malo prepozno? Vedno je malo zamujal.

## Quest: The Passion
quest-skofja_loka_play = Pasijon
quest-skofja_loka_play-about = Treba je postaviti oder, potem pa odločiti, kdo bo stopil nanj.
objective-skofja_loka_play_saw = Na žagi nažagaj deske za oder
objective-skofja_loka_play_bring = Prinesi Ambrožu deset desk in dve vrvi
line-ambroz-play-offer-1 = O zasedbi ne morem razmišljati. Razmišljal bom o tesarstvu. Deset desk, dve vrvi.
line-ambroz-play-reminder = Sveže deske. Stari križ je januarja zgorel pod juho.
line-brina-play-thanks-1 = Leto dni čakajo na nastop, pater. Naj odigrajo do konca.
line-ambroz-play-thanks-2 = Igra govori o tem, da eden vstane od mrtvih. Nekako izgubi smisel, če so vstali vsi.
line-ambroz-play-thanks-3 = Za tabo bi šli kamor koli, s pušico vred. Jaz ne morem izbrati. Ti režiraj.
answer-skofja-loka-play-living = Igrajo živi. Vse vloge.
answer-skofja-loka-play-dead = Naj mrtvi odigrajo svoje.
answer-skofja-loka-play-taken = Močne vzamem na njivo. Pušico tudi.
line-ambroz-play-living-1 = Vsak tristo vlog. Tončka, ti si rimska vojska! Brina, zapri skedenj. Nežno.
line-brina-play-dead-1 = Na mesta, dragi moji. Glave pokonci. Mama, tančica.
line-ambroz-play-dead-2 = Poglej jih. Zapomnili so si novo postavitev.
line-brina-play-taken-1 = Ne v kostumih. Naj jih vsaj preoblečem. Saj ne razumejo, mislijo, da je procesija.

## Quest: Telling the Bees
quest-skofja_loka_bees = Čebelam je treba povedati
quest-skofja_loka_bees-about = Tončkinim čebelam še nihče ni povedal, kdo je umrl, in potrebujejo nov dom.
objective-skofja_loka_bees_hive = Na kmetiji postavi čebelnjak
line-toncka-bees-offer-1 = Ko kdo umre, moraš potrkati na panj in povedati ime, sicer čebele odidejo.
line-toncka-bees-offer-2 = Devet dni sem trkala, pa so šle zaradi trkanja. Postavi jim kaj na mirnem.
line-toncka-bees-reminder = Proti jutranjemu soncu, pob. Tudi one so stare gospe.
line-toncka-bees-thanks-1 = To bodo moje, tiste sitne. Ko bom jaz na vrsti, potrkaj ti. Enkrat je zadosti.

## Quest: Fare Dodgers
quest-skofja_loka_boars = Slepi potniki
quest-skofja_loka_boars-about = Merjasci hodijo čez Cenetov most, ne da bi plačali.
objective-skofja_loka_boars_slay = Podnevi upleni merjasce na travnikih
line-cene-boars-offer-1 = Trije merjasci, tja in nazaj, vsak dan, odkar sem odprl. Vse pišem. Dolžni so več, kot tehtajo.
line-cene-boars-reminder = Enemu odpustiš, pa bodo vsi hoteli.
line-cene-boars-thanks-1 = Račun je poravnan. Tiho je, a ne? Bili so večina prometa.

## Quest: The Spare Key
quest-skofja_loka_key = Rezervni ključ
quest-skofja_loka_key-about = Dorica hrani rezervni ključ neke kranjske hiše in obljubila je, da ga vrne.
objective-skofja_loka_key_kranj = Odnesi ključ Bogomirju v Kranj
line-dorica-key-offer-1 = Hranila sem šeststo rezervnih ključev in našla enega živega lastnika. Bogomirja iz Kranja. Naj podpiše.
line-dorica-key-reminder = V notranji žep. V drugi notranji žep.
line-bogomir-key-back-1 = Ženina šivalnica. Edinega drugega je imela pri sebi. Dobrih vrat pa ne bom razbijal.
line-bogomir-key-back-2 = Nesi ga nazaj. Reci, da plačam hrambo. Recimo še za eno leto.
line-dorica-key-thanks-1 = Bogomir se je ponudil, da plača? Potem ga obesim v zgornjo vrsto, da ga kdo ne zadene.

## Quest: A Life Model
quest-skofja_loka_model = Živi model
quest-skofja_loka_model-about = Bine mora videti živo ribo, preden jo lahko izreže.
objective-skofja_loka_model_fish = Ulovi ribe in jih opiši Binetu
line-bine-model-offer-1 = Tončka hoče model za ribo. K reki ne smem, pa sem ji dal noge. A greš preverit?
line-bine-model-reminder = Tri poglej. Prva je lahko narobe.
line-bine-model-thanks-1 = Nobene? Na nobeni? Oči je rekel, da tako pridejo čez jez. Dost stvari je rekel.
line-bine-model-thanks-2 = Noge bom kar pustil.
