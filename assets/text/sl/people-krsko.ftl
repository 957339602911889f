## Stipe Barišić

character-stipe = Stipe Barišić
character-stipe-about = skladiščnik hrvaške polovice
line-stipe-hello = Dobro došao na Hrvaško. Korak v levo je Slovenija. Ostani tu, topleje je, pa džezva je naša.
line-stipe-stranger = Prišel sem na dvodnevno revizijo. Zagreb me ni odpoklical, torej mi še tečejo dnevnice.
line-stipe-friend = S Sonjo se že leto dni prepirava za meter hodnika. Zaradi tega oba sploh vstaneva.
line-stipe-close = Vsak večer kličem v Šibenik. Zvoni, veš. V predsobi, zraven njenega plašča. Vzemi, iz moje polovice je.
line-stipe-early = Vaša vojska je brez obrazca vzela gorivo z moje strani. Ko bom imel vlado, dobite noto.
line-stipe-late = Eno minuto je stala na moji strani črte. Rekla je, da še nikoli ni bila v tujini brez tebe.
line-stipe-ruined = Luknja je na njihovi strani. Prepih je, priznam, skupen.
line-stipe-restored = Zdaj ko je popravljena, ugotavljam, da je bila luknja naša. Pripada nam pol popravila.
line-stipe-loved = More! Malo je bilo v žepu, ampak more!
line-stipe-liked = Brez carine. Hvala, susjed.
line-stipe-hated = Imeli ste morje, pa čeprav majhno, in ste vseeno izumili tole.
line-stipe-hand = Štiridesetkrat na dan prestopi mejo. Nimam mu več kam dati žiga.
line-stipe-feared = Meja je zaprta. Vem, da je iz krede.
line-stipe-after-cold = Odstopil sem ji tisti meter hodnika. Pravi, da ga tako noče.
line-stipe-after-running = Ponoči za pultom, podnevi v skladišču. Odkar ima centrala štrom, zvoni dosti bolj razločno.
line-stipe-after-pickers = Jaz sem jih prevzel. Šest, v dobrem stanju. Edini obrazec, za katerega mi je žal, da ga nisem izgubil.

## Sonja Kerin

character-sonja = Sonja Kerin
character-sonja-about = vodja izmene
line-sonja-hello = Povej ime. Kai. Razumem: Kai. Pravilno. Tu vse povemo trikrat.
line-sonja-stranger = V izmeni sem, dokler me ne zamenjajo. Razumem, da me niso zamenjali. Pravilno.
line-sonja-friend = Stipe ponoči premakne črto. Ob petih jo premaknem nazaj. Tako vem, da je živ.
line-sonja-close = Zamenjati bi me moral mož. Prišel je do parkirišča. Še vedno je tam in išče kartico. Vzemi njegov števec.
line-sonja-early = Neki polkovnik je vprašal, kako zagnati mrtev reaktor. Rekla sem, da se ne da. Zapisal si je, kako sem to rekla.
line-sonja-late = Vprašala je, ali sme sedeti ob bazenu, zaradi svetlobe. S sabo je imela skodelico, pa ni pila iz nje.
line-sonja-ruined = Zadrževalni hram je trenutno prispodoba.
line-sonja-restored = Tlak drži. Za celo sekundo sem odmaknila oči od kazalca. Tu notri je okno.
line-sonja-loved = Vroče je in v skodelici. Razumem, da je zame. To je... pravilno.
line-sonja-liked = Prejeto, premerjeno, pod mejo. Hvala.
line-sonja-hated = Ne med izmeno. In vedno sem v izmeni.
line-sonja-hand = Rečem: zapri ventil šest. On reče: hhh. Postopek sem dopolnila tako, da je to pravilno.
line-sonja-feared = Si zunaj projektnih omejitev. Ponovi za mano.
line-sonja-after-cold = Dve leti, pravi Rebeka. Spala sem štirinajst ur. Razumem, da sem zamenjana.
line-sonja-after-running = Štirje odstotki, stabilno. Stipe reče »pravilno« z naglasom. Vsako uro ga grem pogledat.
line-sonja-after-pickers = Dala sem jim navodila in so jih ponovili. Mislili so, da gre za jabolka.

## Rebeka Žarn

character-rebeka = Rebeka Žarn
character-rebeka-about = sadjarka in dozimetristka
line-rebeka-hello = Roke narazen, samo premerim te. O, kako lepo si tih. Večina prasketa.
line-rebeka-stranger = Vse merim v jabolkih. En dan tukaj je devet jabolk. Objeti Sonjo je štirideset.
line-rebeka-friend = Stipe pušča dozimeter v svinčeni škatli, da nič ne pokaže. Misli, da sem ponosna nanj.
line-rebeka-close = Matej je šel spomladi pogledat črpalko. Enajst milijonov jabolk. Računala sem, ko sem ga držala za roko. Tole spij.
line-rebeka-early = Konvoj je pokupil ves jod. Kamorkoli so jo že peljali, je huje kot tu.
line-rebeka-late = Za tja, kamor greš, bi rabila večji sadež.
line-rebeka-ruined = Pušča proti sadovnjaku. Vsaj ponoči lahko obiram.
line-rebeka-restored = Jabolka so ugasnila. Sinoči sem se zaletela v drevo in bila tako srečna.
line-rebeka-loved = Daj sem. Brez vilic. Ne vem, kaj mi je zadnje čase.
line-rebeka-liked = Komaj pol jabolka. Kako čisto darilo.
line-rebeka-hated = Joj, ne. Nesi stran. Oprosti.
line-rebeka-hand = Hodi tja, kjer je tisoč jabolk. Dozimeter mu vseeno pripnem, da ne bo užaljen.
line-rebeka-feared = Ne stoj tako blizu. Ne, ni zaradi doze. Samo ne bi rada, da kdo že sliši tvoj glas.
line-rebeka-after-cold = Samo še dve jabolki na dan. Sonjo previjam, ona pa mi pove, kdaj izpustim korak.
line-rebeka-after-running = Imamo hladilnik za zdravila in luč za porod. Še vedno je devet jabolk. Trudim se ne seštevati.
line-rebeka-after-pickers = Vprašali so me, ali je varno, ti pa si stal za njimi.

## Peter Avsec

character-peter = Peter Avsec
character-peter-about = operater reaktorja
line-peter-hello = Oprosti, ker zamujam. Avtobusa ni bilo, potem pa še vse tisto.
line-peter-stranger = Pol te žice je hrvaške. Jemlji z levega konca, pa vpišem v dnevnik.
line-peter-friend = Sonja ni nič rekla. Samo na uro je pogledala, potem pa na koledar.
line-peter-close = Avtobus je bil. Gledal sem, kako je odpeljal. Leto dni sem sedel v zidanici, s pogledom na kupolo. Na, malo žice.
line-peter-early = Leto dni zamujaš k sestri? Ljudje so glede tega prijaznejši, kot bi mislil. Grozno je.
line-peter-late = Ko prideš tja, ne razlagaj. Jaz sem imel govor. Samo obesi plašč in začni.
line-peter-ruined = Luknjo sem videl iz vinograda. Ves čas sem si mislil: ko sem šel v petek domov, je še ni bilo.
line-peter-restored = Vse lučke so zelene. Kar naprej vodim ljudi gledat.
line-peter-loved = S ptičem, ki vpije! Nikoli več ne bom zamudil.
line-peter-liked = Je to za lanski rojstni dan? Tudi s temi zamujam.
line-peter-hated = En tak ima zdaj mojo omarico.
line-peter-hand = Na mojem delovnem mestu je. Nazaj ga dobim, ko bom tako zanesljiv kot on.
line-peter-feared = Ravno sem se spomnil, da moram na avtobus.

## Ožbolt Dalmatin

character-ozbolt = Ožbolt Dalmatin
character-ozbolt-about = pek in pridigar
line-ozbolt-hello = Mir in razpolovna doba s teboj. Vzemi žemljo. Same ostanejo tople.
line-ozbolt-stranger = Obratovalna navodila prevajam v domačo besedo, da jih bo bral vsak orač.
line-ozbolt-friend = Sestra Sonja taji, da je prerokinja. Trikrat je zatajila, več mi menda ni treba reči.
line-ozbolt-close = Štiriindvajset tisoč let, pa ga bo še pol. Hotel sem samo nekaj, kar traja dlje od otrok. Pij.
line-ozbolt-early = Bil si mrtev in nisi razpadel. O stabilnih izotopih imamo celo poglavje.
line-ozbolt-late = Ko se eno razcepi, polovici odletita narazen in je velika luč. Več ne rečem.
line-ozbolt-ruined = Zagrinjalo v templju se je pretrgalo in vsi smo deležni.
line-ozbolt-restored = Slava je spet zaprta. Lasje mi rastejo nazaj, kar jemljem kot grajo.
line-ozbolt-loved = Glej, vidi preteklost, sedanjost in vabo!
line-ozbolt-liked = Naj ti bo povrnjeno v majhnih, pogostih odmerkih.
line-ozbolt-hated = Pisano je: dekontaminiraj se. A menim, da je to poznejši vrivek.
line-ozbolt-hand = Zdrži celo pridigo. Tudi preglednice.
line-ozbolt-feared = Čas, razdalja in ščit, pravijo Navodila. Za pečjo bom.

## Saša Pirc

character-sasa = Saša Pirc
character-sasa-about = tihotapka
line-sasa-hello = Saša. Uvoz, izvoz, pa malo vmes. Ne naslanjaj se na voz, ima dvojno dno.
line-sasa-stranger = Šest rodov smo tihotapili čez to mejo. Potem pa ti ukinejo vse ljudi.
line-sasa-friend = Čez Stipetovo črto nosim kavo v škornju. On preišče drugega. Gospod je.
line-sasa-close = Zadnjo noč sem jih štirideset spravila čez Sotlo, za polno ceno. Tam je bilo huje. Pri tretji vožnji sem že vedela. Na.
line-sasa-early = Kako spraviš punco čez državo? V uniformi, na sprednjem sedežu. Profesionalec, ta tvoj dohtar.
line-sasa-late = Ponudila sem ji, da jo odpeljem pod jabolki. Pa je rekla, naj raje nesem na zahod en naprstnik. Plačala je vnaprej.
line-sasa-ruined = Tista luknja je največji napredek v logistiki zadnjih let.
line-sasa-restored = Vrata, ključavnica in straža. Hvala ti. Sem že čisto iz vaje.
line-sasa-loved = Majhno, drago in lahko se pogoltne. Vidim, da poslušaš.
line-sasa-liked = Kar javno, iz roke v roko? Stara mama bi umrla od sramu.
line-sasa-hated = Ugasni to. Ugasni! To imam od rojstva.
line-sasa-hand = Njega pošljem čez črto, ker je videti sumljiv. Medtem ko ga preiskujejo, zapeljem mimo cel voz.
line-sasa-feared = Trije so me prosili, naj jih spravim čez mejo. Vseeno, katero, samo da ostaneš ti na tej strani.

## Zaostala toplota

quest-krsko_pumps = Zaostala toplota
quest-krsko_pumps-about = Sonja sama hladi sredico, črpalke pa so na koncu.
objective-krsko_pumps_make = V delavnici izdelaj zobnike za črpalke
objective-krsko_pumps_read = Stopi v komandno sobo v Krškem
objective-krsko_pumps_bring = Odnesi zobnike Sonji
line-sonja-pumps-offer-1 = Reaktor ni ne prižgan ne ugasnjen. Leto dni ga držim vmes, kot kihanje. Rabim šest zobnikov.
line-sonja-pumps-offer-2 = Pa veliki merilnik mi odčitaj. Ne morem ga več pogledati.
line-sonja-pumps-reminder = Šest zobnikov, en odčitek. Ponovi.
line-sonja-pumps-thanks-1 = Tristo deset. Razumem: tristo deset. Reci, da ni pravilno.
line-sonja-pumps-thanks-2 = Potem je ena palica zataknjena. Nekdo mora iti dol in jo priviti, ali pa zaženemo in nekdo nikoli več ne odide.

## Krajša slamica

quest-krsko_lots = Krajša slamica
quest-krsko_lots-about = Mesto je žrebalo prostovoljca, krajšo slamico pa imata kar dva.
objective-krsko_lots_sonja = Povprašaj Sonjo o njeni slamici
objective-krsko_lots_stipe = Povprašaj Stipeta o njegovi slamici
line-rebeka-lots-offer-1 = Žrebali smo. Jaz sem držala slamice in vse sem pustila dolge, ker nisem mogla drugače.
line-rebeka-lots-offer-2 = Dva sta potegnila kratko. Bi ju vprašal, kako?
line-rebeka-lots-reminder = Sonja in Stipe. Išči sledi zob.
line-sonja-sonja-straw-1 = Zlomila se je. Grem dol, privijem, in mrzel bo za vedno. Devetnajst minut. Stipe ima koga klicati.
line-stipe-stipe-straw-1 = Hrvaške slamice so krajše. Zaženemo, jaz sedem za pult in luč gori do Zagreba. Pa ne bom več videl morja.
line-stipe-stipe-straw-2 = Ona bi potem zdržala dve leti. S kom bi se pa kregal?
line-rebeka-lots-thanks-1 = Vsak zato, da drugemu ne bi bilo treba. In oba bi raje umrla, kot da to kdo omeni.

## Zamenjava

quest-krsko_relief = Zamenjava
quest-krsko_relief-about = Halo je treba očistiti, odločilni glas pa ima tujec.
objective-krsko_relief_come = Javi se pri elektrarni v Krškem
objective-krsko_relief_fight = Premagaj tri likvidatorje iz zračne zapore
line-sonja-relief-offer-1 = Slovenija je za zaustavitev, Hrvaška za zagon. Po pogodbi odloči nevtralna stran. Ti si napol mrtev.
line-sonja-relief-offer-2 = Najprej odprem zračno zaporo. Za njo so zadnji trije, ki so poskusili.
line-sonja-relief-reminder = Trije, v oblekah. Ne beri imen na prsih.
line-sonja-relief-thanks-1 = Zaradi popolnosti: prišlo je šest obiralcev. Če bi šli dol drug za drugim, bi rešili gorivo za prodajo.
line-sonja-relief-thanks-2 = Povej odločitev.
answer-krsko-cold = Zaustavi ga. Ti greš dol, Sonja.
answer-krsko-running = Zaženite ga. Za pult sede Stipe.
answer-krsko-pickers = Pošlji obiralce. Gorivo je moje.
line-sonja-cold-1 = Razumem: zaustaviti. Pravilno. Primi mi očala, edina so.
line-stipe-running-1 = Dobro. Stol obrnite proti jugu. Ne, saj vem, da je tam stena.
line-sonja-pickers-1 = Potem s Stipetom oba živiva, ti pa si bogat. Sama sem omenila. Razumem, da sem sama omenila.

## Navadno jabolko

quest-krsko_graft = Navadno jabolko
quest-krsko_graft-about = Rebeka želi, da bi domača sorta rasla nekje, kjer ne bo svetila.
objective-krsko_graft_plant = Na kmetiji posadi dve jablani
line-rebeka-graft-offer-1 = Pet rodov Žarnov je žlahtnilo to jabolko, zdaj pa lahko ob njem bereš. Posadi dve jablani, daleč stran.
line-rebeka-graft-offer-2 = Rada bi kdaj kakšno dala otroku. Kateremukoli. Teoretično.
line-rebeka-graft-reminder = Dve, da bosta imeli komu cveteti.
line-rebeka-graft-thanks-1 = In ponoči se ju sploh ne vidi? Niti malo? Povej še enkrat.

## Manjkajoča stran

quest-krsko_verse = Manjkajoča stran
quest-krsko_verse-about = Zadnjo stran Ožboltovega svetega pisma je odnesel dron.
objective-krsko_verse_drones = Sklati drone okoli Krškega
line-ozbolt-verse-offer-1 = Navodila se končajo: »Če vse našteto odpove, obrni list.« Zadnjo stran pa je posrkal dron.
line-ozbolt-verse-reminder = Pobij jih vse. V katerem od rotorjev bo.
line-ozbolt-verse-thanks-1 = »Ta stran je namenoma prazna.«
line-ozbolt-verse-thanks-2 = Namenoma! O, kakšna tolažba. Kakšna tolažba.

## Kontrabant

quest-krsko_run = Tri sardele
quest-krsko_run-about = Saša želi, da zaradi tradicije nekaj pretihotapiš mimo Stipeta.
objective-krsko_run_fish = Z obale prinesi tri sardele
objective-krsko_run_cross = Z nedolžnim obrazom ogovori Stipeta
objective-krsko_run_drop = Dostavi sardele Saši
line-sasa-run-offer-1 = Tri sardele, z obale, mimo Stipeta, k meni. Ne sprašuj, kdo je naročnik.
line-sasa-run-reminder = Hodi normalno. Ne, to je še slabše.
line-stipe-searched-1 = Stoj. Dišiš po... ne. Nič ni. To se mi včasih zgodi, okoli rojstnega dne. Naprej.
line-sasa-run-thanks-1 = Dobro. Nocoj jih nesem čez črto, zelo nerodno, in mi jih bo zaplenil. Še limono sem skrila pri sebi.

## Opravičilo

quest-krsko_note = Opravičilo
quest-krsko_note-about = Peter je manjkal leto dni in potrebuje opravičilo.
objective-krsko_note_doctor = V Velenju prosi dr. Vrabič za opravičilo
objective-krsko_note_hand = Izroči opravičilo Sonji
line-peter-note-offer-1 = Za več kot tri dni odsotnosti rabiš opravičilo. V Velenju imajo zdravnico. Bi lahko napisala kaj z izpuščaji?
line-peter-note-reminder = Pa ti ga daj Sonji. Jaz bom takoj za tistim sodom.
line-romana-sick-note-1 = Izpuščajev si ne izmišljujem. »Bilo ga je strah.« Tako. Najpogostejša diagnoza, pa le redki tako okrevajo.
line-sonja-note-read-1 = »Bilo ga je strah.« Razumem: strah. Mene tudi. Reci mu, da začne ob šestih.
line-peter-note-thanks-1 = Ob šestih? Tako je rekla? Koliko je ura? Grem kar stat pred vrata.
