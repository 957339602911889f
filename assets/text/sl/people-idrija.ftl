## Julka Lapajne
character-julka = Julka Lapajne
character-julka-about = učiteljica klekljanja
line-julka-hello = Roke. Obrni jih. Čipke lahko gledaš od tam.
line-julka-stranger = Križaj, sukaj, pripni. Same luknje so, otrok. Nit je zato, da jim pove, kje naj bodo.
line-julka-friend = S Frančiško sva si v šoli delili punkelj. Že takrat je preveč zategovala.
line-julka-close = Trideset učenk sem imela, zdaj jih je šest. Kleklje še vedno navijam za trideset. Vzemi, nihče jih ne pride končat.
line-julka-early = Vojska je pripeljala dekle, ki je prosilo za uro pouka. Levičarka. Učiti sem jo morala v ogledalu.
line-julka-late = Pri vsaki sedmi buciki je naredila isto napako. Tako natančno se nihče ne moti po naključju.
line-julka-ruined = Odkar kolo stoji, slišim kleklje. Nisem vedela, da delamo tak hrup.
line-julka-restored = Štirje obrati in pol na minuto. Dekleta so se vsa spet ujela z njim.
line-julka-loved = Tanjše od lasu. Prihranila bom za kaj takega, česar ne mislim dokončati.
line-julka-liked = Zadostno. Pri meni je to veliko.
line-julka-hated = Črno! Na tej mizi! Ne dihaj, dokler nisi zunaj.
line-julka-hand = Štrene mi drži. V nedeljo sem zakinkala, on pa se do jutra ni drznil ganiti. To je vzgoja.
line-julka-feared = En napačen križ, pa je vsaka naslednja vrsta lepa in napačna. Na tvojem mestu bi parala.
line-julka-after-shift = Utopila sem jih, da ne bi postali to. Lahko bi si bila prihranila sukanec.

## Filip Kogej
character-filip = Filip Kogej
character-filip-about = strojnik pri črpalkah
line-filip-hello = Srečno. Ne zameri roki, od živega srebra je. V resnici sem čisto miren. Pravijo.
line-filip-stranger = Dviga se štiri centimetre na dan. Na stopnicah imam označeno, kdaj se selim na podstreho.
line-filip-friend = Joško črpalko posluša in pove, kaj ji je. Jaz jo tri dni razdiram, pa je res tisto.
line-filip-close = Devet ur se je polnilo. Sedem ur so klicali po jamskem telefonu. Vzemi mojo čelado. Ne morem je nositi.
line-filip-early = Vojska je hotela živo srebro, dve jeklenki. Za konzerviranje, je rekel zdravnik. Nisem vprašal, česa.
line-filip-late = Njegova pomočnica je pogledala meritve in rekla, da sem izpustil ničlo. Časa je desetkrat manj. Kar hvaležen sem bil.
line-filip-ruined = Kolo je v kosih, drogovje se pa še premika. Imam teorijo in rad bi kakšno drugo.
line-filip-restored = Letnik 1790, pa teče. Nič od tega, kar sem študiral, ni toliko zdržalo.
line-filip-loved = Ravna kot sveča. Ti jo drži, pri meni bo samo zvonila.
line-filip-liked = Mi daš kar v žep? Bo hitreje.
line-filip-hated = Te mi prihajajo po sesalni cevi. Vem, skozi kaj so se prej vlekle.
line-filip-hand = Polne skodelice mi nosi. Ne predstavljaš si, kaj to pomeni.
line-filip-feared = Tokrat ni od živega srebra.
line-filip-after-pump = Vodnjaki so čisti. Šel sem dol in odložil slušalko jamskega telefona.
line-filip-after-flooded = Preselil sem se na podstreho. Od vsakega vedra prinesem domov kakšno tretjino.

## Frančiška Vončina
character-franciska = Frančiška Vončina
character-franciska-about = rudarjeva žena
line-franciska-hello = Žena, ne vdova. Na enajstem obzorju je. Dolg šiht ima, to je vse.
line-franciska-stranger = Ob enih mu spustim kosilo. Lonec pride gor pomit, pa ni v življenju pomil lonca.
line-franciska-friend = Julka se pokriža, ko grem mimo z loncem. Petdeset let se poznava, pa ji še nikoli ni zmanjkalo besed.
line-franciska-close = Sprla sva se, pa sem mu dala s sabo suh kruh. To je imel. Na, tole je prišlo gor v loncu.
line-franciska-early = Govorili ti bodo, naj jo pustiš. Vprašaj jih, koga so pa oni pustili, in jih glej v obraz.
line-franciska-late = Čutiš, kako te cukne, ne? Dvakrat pomeni, da je vse v redu. Nauči se cukniti nazaj.
line-franciska-ruined = Tisto drogovje možje od spodaj ženejo na roke. Nekdo pač mora.
line-franciska-restored = Lepo je spet slišati kolo. Ob njem je zmeraj bolje spal.
line-franciska-loved = Kot klobučki so stisnjeni! Rekla bom, da so moji. Vedel bo, pa bo vljuden.
line-franciska-liked = Ob enih mu spustim dol. Rad ve, kdo hodi k hiši.
line-franciska-hated = Pri naši hiši tega nihče ne potrebuje.
line-franciska-hand = Vprašala sem ga, ali pozna mojega Lojzeta. Tako dolgo je premišljeval. Res je olikan.
line-franciska-feared = Ko greš mimo, vrv popusti. Dih zadržujejo, pa ga sploh nimajo.
line-franciska-after-pump = Tako dobro je bil videti. Lonec je imel s sabo. Ob enih še zmeraj skuham preveč.
line-franciska-after-flooded = Spet jé. Testo zdaj dela Julka, spuščava pa skupaj.
line-franciska-after-shift = Do tvoje kmetije je daleč in kosilo se vmes shladi. Niti pogleda me ne.

## Joško Rupnik
character-josko = Joško Rupnik
character-josko-about = kolar
line-josko-hello = Tiho malo. Tako. Enainšestdeseti korec kaplja. No, kdo si pa ti?
line-josko-stranger = Hrast za vreteno, macesen za v mokro, smreka za tisto, kar vidi inšpektor.
line-josko-friend = Filip je najpametnejši človek, kar jih poznam. Pustim mu, da sam ugotovi, to mu dene dobro.
line-josko-close = Moje kolo ni padlo samo. Prosili so me, naj ga ustavim, in točno sem vedel, kateri klin. Na, tole mi pošiljajo.
line-josko-early = Vrh kolesa misli, da gre naprej, dno pa, da gre nazaj. Ne sodi je še.
line-josko-late = Nekaj v tebi tolče, česar prej ni bilo. Ni slab zvok. Nekaj se useda na svoje mesto.
line-josko-ruined = Trinajst metrov, pa je celo leto ležalo v koprivah. Kot bi gledal mater pijano.
line-josko-restored = Ko drogovje dvakrat cukne, spustim dol malico in gor pride srebro. Pravo, tako, ki je pri miru.
line-josko-loved = Macesnova, z osojne strani. Starega človeka si osrečil in zapacal.
line-josko-liked = Bom že našel kakšno špranjo te oblike.
line-josko-hated = To nič ne opozori. Les vsaj prej zacvili.
line-josko-hand = V levem kolku škriplje. Sem mu zabil zagozdo, pa je čisto drug človek.
line-josko-feared = Zelo gladko tečeš. Tako je zmeraj, tik preden gre os.

## Gabrijela Scopoli
character-gabrijela = Gabrijela Scopoli
character-gabrijela-about = rudniška zdravnica
line-gabrijela-hello = Podpiši se sem. Ni obrazec, videti hočem, kako se treseš. Oh, kako dolgočasno.
line-gabrijela-stranger = Ne jej rib, ne liži sten, in če se luža sveti, ni luža.
line-gabrijela-friend = Frančiški sem razložila, da gre za žalovanje. Vprašala je, kdo potem pomiva lonec. Napotila sem jo naprej.
line-gabrijela-close = Ugriznjeni so bili štirje od enainšestdesetih. V eni uri bi jih ločila. Jaz pa sem lovila vešče. Vzemi.
line-gabrijela-early = S Krnićem sva skupaj študirala. Edini ni nikoli omedlel in mislili smo, da je to dar.
line-gabrijela-late = Pri življenju jo bo držal, dokler se mu bo račun izšel. Nikoli ni bil krut, in prav to je narobe z njim.
line-gabrijela-ruined = Voda je prišla do pekove kleti. Žemlje so vse težje.
line-gabrijela-restored = Dlesni so po vsem mestu boljše. Zasluge jemljem jaz, ker jih kolo ne more.
line-gabrijela-loved = Tega je poimenoval moj prednik! Šest pik, točno kot je zapisal. Pa se je tako rad motil.
line-gabrijela-liked = Ni strupeno. Ti pa znaš biti izviren.
line-gabrijela-hated = Iz naše reke? S tem bi lahko merila vročino.
line-gabrijela-hand = V njem živijo štiri vrste hroščev, ena je za Kranjsko nova. Tega ne mislim zdraviti.
line-gabrijela-feared = Vidim, da ne omedlevaš več.

## Ilja Tratnik
character-ilja = Ilja Tratnik
character-ilja-about = tihotapec
line-ilja-hello = Nisi me videl. Dobro, ne? Štirideset let vaje.
line-ilja-stranger = Meje ni več, pa sem si jo moral postaviti sam. Za žago je. Večino noči pridem čez.
line-ilja-friend = Julkine čipke si za na pot ovijem okrog pasu. Pravi, da na slabši postavi še niso bile, in mi da juhe.
line-ilja-close = Do enajstega obzorja pelje star zračni jašek. Nisem povedal, bil je moja najboljša pot. Vzemi. Hitro bi šlo.
line-ilja-early = Za kolono pa že ne. Ugotovi, kje bo v četrtek pila kavo, in sedi tam prvi.
line-ilja-late = Tvoja sestra je imela nekaj v licu, v šivu in v laseh, pa je stražarja vprašala, koliko je ura. Umetnica.
line-ilja-ruined = Ni kolesa, ni ropota. Spet moram hoditi v nogavicah.
line-ilja-restored = Ob tem ropotu bi lahko prenesel klavir. Sem ga že naročil.
line-ilja-loved = Cuker! Pod dvema kilama tega sem se rodil. Mama je šla ravno čez mejo.
line-ilja-liked = Nesi okrog hiše in mi podaj skozi okno. Skozi vrata mi ne tekne.
line-ilja-hated = Očeta so dobili zaradi take. Na torti, na laški strani.
line-ilja-hand = Za financarja sem ga postavil. V torek me je ujel, za gleženj. Kako sem bil ponosen.
line-ilja-feared = Nimam kaj prijaviti. Prvič je res, pa se še nikoli nisem tako potil.

## Štiri centimetre na dan
quest-idrija_pipes = Štiri centimetre na dan
quest-idrija_pipes-about = Rudnik se polni in Filip potrebuje cevi, preden voda doseže mestne vodnjake.
line-filip-idrija-pipes-offer-1 = Do zime bo jamska voda v vodnjakih, z živim srebrom vred. Izčrpam jo lahko, če cevi naredi kdo z mirno roko.
objective-idrija_pipes_make = V delavnici izdelaj cevi
objective-idrija_pipes_bring = Prinesi Filipu cevi
line-filip-idrija-pipes-reminder = Štiri kose. Moje so vse zvite kot vzmeti.
line-filip-idrija-pipes-thanks-1 = Deset minut je tekla in potegnila gor škorenj. Potem je nekdo sesalno cev zelo vljudno vzel iz vode.
line-filip-idrija-pipes-thanks-2 = Spodaj je enainšestdeset mož. Živo srebro ohranja, veš. Videti bodo natanko takšni, kot so bili.

## Lojzetovo kosilo
quest-idrija_dinner = Lojzetovo kosilo
quest-idrija_dinner-about = Odkar je tekla črpalka, se lonec vrača poln. Frančiška hoče, da ga kdo nese dol.
line-franciska-idrija-dinner-offer-1 = Odkar je tekla tista črpalka, se hrane ne dotakne. Nesi mu jo, do koder je suho, in poglej, kaj jih je vznemirilo.
objective-idrija_dinner_down = Odnesi lonec na tretje obzorje idrijskega rudnika
objective-idrija_dinner_spiders = V rudniku pobij jamske pajke
line-franciska-idrija-dinner-reminder = Pred vsakim ovinkom se oglasi. Ne mara, da se mu kdo prikrade.
line-franciska-idrija-dinner-thanks-1 = Vrata, z zapahom na naši strani. Ne, to ne bo prav. Rekli so nam, da je bil zrušek.
line-franciska-idrija-dinner-thanks-2 = In s čim je bil zapah privezan? Pokaži. To je klekljarski vozel.

## Klekljarski vozel
quest-idrija_knot = Klekljarski vozel
quest-idrija_knot-about = Julka je zapahnila jamo, ko je bila izmena še notri, in meni, da je treba mesto vprašati, kako naprej.
line-julka-idrija-knot-offer-1 = Moj je. Na enajstem obzorju so se začeli gristi, jašek pa pride ven pod mojo učilnico. Imela sem trideset deklet.
line-julka-idrija-knot-offer-2 = Zavezala sem vrata in dala spustiti vodo. Vprašaj Filipa, kaj bo s črpalko. Potem povej njej. Jaz poskušam že leto dni.
objective-idrija_knot_pump = Vprašaj Filipa, kaj bi prineslo črpanje
line-filip-idrija-knot-pump-talk-1 = Če izčrpamo, pridejo gor in vsaka žena opravi s svojim. Če ne, smo ob vodnjake in za vedno nosimo vodo s hriba.
objective-idrija_knot_tell = Povej Frančiški, kdo je zapahnil vrata
line-franciska-idrija-knot-tell-talk-1 = Naša Tinca je bila v tisti učilnici. Živa je, v Cerknem. Lojze bi zavezal sam, pa bi zamočil.
line-franciska-idrija-knot-tell-talk-2 = Samo gor ga ne vlecite. Dokler je spodaj, je v službi.
line-julka-idrija-knot-reminder = Kar pojdi. Tu bom, rob moram končati.
line-julka-idrija-knot-thanks-1 = To je rekla? Potem se nimam več česa bati, in to zelo utruja. Zadnjič sem odločila jaz. Zdaj daj ti.
answer-idrija-pump = Izčrpajte. Pokopljite jih z imeni.
line-julka-idrija-pump-1 = Torej enainšestdeset ovratnikov. Pripravljene imam. Nisem vedela, kaj drugega naj bi delala.
answer-idrija-flooded = Pustite jih pri delu. Nosite vodo.
line-julka-idrija-flooded-1 = Vsak po dve vedri, vsako jutro, v hrib. Jaz bom nosila štiri.
answer-idrija-shift = Črpajte. Trpežni knapi so veliko vredni.
line-julka-idrija-shift-1 = S celoletnim srebrom v žepih, pa nikoli se ne bodo obrabili. Jih boš gnal kar mimo domačih vrat?

## Tuja roka
quest-idrija_peonies = Tuja roka
quest-idrija_peonies-about = Karkoli Julkine učenke začnejo, se sprevrže v isti obraz, zato hoče vzorec od drugod.
line-julka-idrija-peonies-offer-1 = Zadam potonike, pa vseh šest naredi moški obraz. Naredi mi doma dve čipki. Vedeti moram, ali je kriv sukanec.
objective-idrija_peonies_make = Na svojih statvah izdelaj čipki
objective-idrija_peonies_show = Pokaži Julki svoji čipki
line-julka-idrija-peonies-reminder = Misli na potonike in na nič drugega.
line-julka-idrija-peonies-thanks-1 = Obupno zategnjeno. In tole je dekle, z lasmi kot vrvi. Nisi opazil?
line-julka-idrija-peonies-thanks-2 = Torej ni sukanec. Potem jih pa ne bom več puščala po pouku.

## Nekaj je v drogovju
quest-idrija_sandwich = Nekaj je v drogovju
quest-idrija_sandwich-about = Nekaj se guga na drogovju in Joško sliši, da je mlado.
line-josko-idrija-sandwich-offer-1 = Slišiš? Dvesto kil se guga na mojem drogovju in se hihita. Trolja mladiča. Ročico mi bosta odtrgala.
objective-idrija_sandwich_whelps = V rudniku ali v gorah premagaj trolja mladiča
line-josko-idrija-sandwich-reminder = Že spet. Juhuhu, pravi.
line-josko-idrija-sandwich-thanks-1 = Teče kot ura. Nobenega glasu. Lahko bi jima bil obesil kakšno gumo. Šele zdaj sem se spomnil.

## Kontrabant
quest-idrija_border = Kontrabant
quest-idrija_border-about = Ilja mora spraviti paket v Postojno in potrebuje mejo, vredno tega imena.
line-ilja-idrija-border-offer-1 = Ni pravega veselja, če me nihče ne ustavlja. Postavi na svojem leso, da bo v deželi ena zapora več.
line-ilja-idrija-border-offer-2 = Potem pa nesi tole Gvidu v Postojno. Ne odpiraj, ne tresi in bodi videti kriv.
objective-idrija_border_gate = Na kmetiji postavi novo leso
objective-idrija_border_run = V Postojni podtakni paket Gvidu
line-gvido-idrija-border-run-talk-1 = A, opeka. Pošiljava si jo sem in tja, odkar so zaprli carino. Reci mu, da so me skoraj dobili.
line-ilja-idrija-border-reminder = Če te ustavijo, zame še nisi slišal. Potrudi se, da te ustavijo.
line-ilja-idrija-border-thanks-1 = Skoraj so ga dobili! O, to je dobro. Odkar ni žene, ne gre dosti med ljudi. Tole ga drži pokonci.

## Popis
quest-idrija_beetle = Popis
quest-idrija_beetle-about = Gabrijela od dneva poplave ni prijela mrežice, popis pa zamuja že leto dni.
line-gabrijela-idrija-beetle-offer-1 = Moja družina popisuje kranjske žuželke od leta 1763. Eno leto manjka. Ven ne hodim več, lahko bi me kdo potreboval.
objective-idrija_beetle_net = Z mrežico nalovi žuželk
objective-idrija_beetle_night = Ponoči pojdi v gore pogledat, kaj leta
line-gabrijela-idrija-beetle-reminder = Zapiši datum, rastlino in ali je spregovorila.
line-gabrijela-idrija-beetle-thanks-1 = Vse so še tam. Ničesar niso opazile. So letale tiste velike sive, ob potoku? Ne, ne skušaj me.
