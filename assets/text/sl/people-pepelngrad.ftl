## Metka
character-trader-about = trgovka
line-trader-stranger = Kar glej. Dihanje v robo je do petka zastonj.
line-trader-friend = V knjigi imaš zdaj svojo stran. S črnilom! Od lanske zime pišem vse s svinčnikom.
line-trader-close = Tole je mož kupil za pomlad. Vsako jutro jim postavim ceno. Vzemi, preden najdem kupca.
line-trader-early = Vojaški tovornjaki? Tu se niso ustavljali. No, kupili niso nič.
line-trader-late = Pravijo, da zdaj nosi vojaški plašč. Dobra volna. Upam, da jo vsaj greje.
line-trader-ruined = Ni cerkve, ni nedelje. Ni nedelje, ne prodam klobuka. Vse je povezano.
line-trader-restored = Zazvonilo je in iz navade sem zaprla. Celo uro sem izgubila. Krasno je bilo.
line-trader-loved = Zame? Pa brez računa? Čakaj, ne vem, kam naj to vpišem.
line-trader-liked = Ne bom prodala naprej. Vsaj dokler gledaš.
line-trader-hated = Umakni to s pulta. Že tako mi še v spanju smrdi.
line-trader-hand = Tvoj ne zna šteti in ne hodi na malico. Iz trgovske šole sem dobivala slabše.
line-trader-feared = Kolikor se tebi zdi prav. Ne, res. Kar ti povej.
line-trader-after-fire-told = Zdaj hodita k meni vsak ob svoji uri. Prenašam jima pošto. Pa nimam srca, da bi računala.
line-trader-after-fire-army = Vojaki, praviš? Potem sem narobe brala lastno knjigo. Bom iztrgala list.
line-trader-after-fire-names = Videla sem učitelja s tvojo motiko. Deliti me je naučil.

## Ivan
character-ivan-about = kovač
line-ivan-stranger = Stopi levo od nakovala. Iskre letijo desno.
line-ivan-friend = Meča ne držiš več čisto kot grablje. Ne zahvaljuj se.
line-ivan-close = To železo sem hranil za sinovo prvo nakovalo. Imel je tvoja zapestja. Zanič. Na, vzemi.
line-ivan-early = Vojska je šla dvakrat skozi. Obakrat mi je vzela nafto. Ne vem, čemu jim bo, ampak mudilo se jim je.
line-ivan-late = Železo se ukrivi po tistem, kar ga tolče. Pa je še vedno železo. Spomni se, ko jo vidiš.
line-ivan-ruined = Zvon leži sredi cerkve. Hodim ga potrkat. Ni še počil.
line-ivan-restored = Tisti kembelj je skoval moj ded. Od nekdaj poje malo prenizko.
line-ivan-loved = Hm. Dim mi gre v oči. Pojdi gledat kaj drugega.
line-ivan-liked = Bo za kaj.
line-ivan-hated = Neko noč sem jih spil devetnajst. Nesi stran.
line-ivan-hand = Meh goni in molči. Že leta se nisem tako dobro pogovoril.
line-ivan-feared = Sekiro sem ti dal za drva. Večkrat pomislim na to.
line-ivan-after-fire-told = Deset ur sem spal. Potem sem se zbudil in jo sovražil. Vsaj sebe mi ni treba.
line-ivan-after-fire-army = Za vsako vojaško gumo v deželi kujem bodico. Neža pravi, naj raje počivam.
line-ivan-after-fire-names = Nisi izvedel, kdo je kupil olje? Ne. Potem je bila kovačija. Saj sem vedel.

## Neža
character-healer-about = zdravilka
line-healer-stranger = Pa kaj ješ? Surova pšenica ne šteje.
line-healer-friend = Utrip imaš štirideset in kar dobro ti dene. V knjigo sploh ne gledam več.
line-healer-close = Pol mesta sem spravila na svet, otrok. Tole sem hranila za naslednji porod. Raje imej ti.
line-healer-early = Leto dni v vročici, pa niti ene preležanine. Nekdo te je obračal, veš.
line-healer-late = Če ji jemlje kri, potrebuje jetra in koprive. To ji povej najprej. Objemala se bosta potem.
line-healer-ruined = Nič ne de, da je cerkev zaprta. Saj ne bi vedela, kje začeti.
line-healer-restored = Spovednico so postavili nazaj. Zdaj hodim naokrog, mimo vodnjaka.
line-healer-loved = Joj, nocoj bom morda spala. Zbudi me samo, če bo brizgalo.
line-healer-liked = Do četrtka bo komu prav prišlo. Hvala, otrok.
line-healer-hated = Tega ne. Zaleze se za nohte in nikoli ne gre ven.
line-healer-hand = Iz navade sem mu izmerila vročino. Potem sem mu dala odejo.
line-healer-feared = Vsakič je lažje, kajne? Prav to je simptom.
line-healer-after-fire-told = Ivan se je opekel in se sam obvezal. Slabo. Mazilo sem mu pustila na nakovalu.
line-healer-after-fire-army = Danes mi je prinesel drva. Še zložil jih je. Ko jih le ne bi.
line-healer-after-fire-names = Ta malih ne puščaj na dežju. Samo to. Kaj potrebuješ?

## Blaž Zvonar
character-blaz = Blaž Zvonar
character-blaz-about = zvonar
line-blaz-hello = KDO? Glasneje, štirideset let zvonim! Tisti, ki se mu klanjajo? Mislil sem, da si večji, svetost.
line-blaz-stranger = Živim zvonim ob sedmih. Oni drugi pridejo, če zvonim ali ne.
line-blaz-friend = Danica pravi, da vpijem. Sinoči sem zmolil pred jedjo in Avgust je dvignil roke.
line-blaz-close = Tisto noč sem spal na zdravem ušesu. Nihče ni bil plat zvona. Tele sem blagoslovil za prihodnjič.
line-blaz-early = SESTRO? Potem sta svetnika dva! Še eno nišo bo treba.
line-blaz-late = Romarji pravijo, da se mrtvi obračajo za njo. Kot ječmen v vetru.
line-blaz-ruined = Ko ni bilo zvonika, sem ob sedmih samo stal tam in vlekel zrak.
line-blaz-restored = Za vsakega od štirih tisoč en udarec. Za mlinarja dva, ker ni nikoli prišel, ko si ga poklical.
line-blaz-loved = Iz tvoje roke! Eno prižgem, druge bom častil.
line-blaz-liked = KAJ? Aha, darilo. Slišal sem kadilo.
line-blaz-hated = To je bil nekoč zvon. Poznam po tem, kako molči.
line-blaz-hand = Blaženi rajni lepo potegne. Le izpustiti ne zna. Že spet ga nese gor.
line-blaz-feared = Nekatere svetnike slikajo z mečem. Upal sem na takega z jagnjetom.

## Danica Pogačar
character-danica = Danica Pogačar
character-danica-about = gostilničarka
line-danica-hello = Sedi, golaž je. In ja, vem, čigavo je meso. Še po imenu ga poznam.
line-danica-stranger = Zunaj je pepel in notri je pepel, ampak moj je pometen.
line-danica-friend = Ivan mi dolguje devetnajst piv in se me na daleč ogne. Pa bi ga samo vprašala, kako je.
line-danica-close = Četrti za tisto mizo je bil moj Jože. Še vedno kuham zanj. Nabira se, zato jej.
line-danica-early = Šoferja sta mi spila najboljše žganje, otroka pa pustila v tovornjaku. Podčrtala sem ju.
line-danica-late = Briga me, čigav plašč nosi. Pripelji jo, že takrat je bila suha.
line-danica-ruined = Gostilna rabi cerkev čez cesto. Od nekod morajo ljudje priti.
line-danica-restored = Maše je ob desetih konec, pet čez imam polno. Se pravi Blaža.
line-danica-loved = No, to je pa za v lonec! Ostani, dobil boš repete.
line-danica-liked = Za tole zbrišem eno pivo s table. Ivanovo, ne tvojega. Nikoli ne bo vedel, zakaj.
line-danica-hated = Konzerva! V moji hiši! Ven z njo, potem se pa umij.
line-danica-hand = Šest krožnikov nese in palec je imel v juhi samo enkrat. Smo ga našli.
line-danica-feared = Miza v kotu je tvoja. Spraznila se je, ko si vstopil.

## Avgust Kobal
character-avgust = Avgust Kobal
character-avgust-about = kvartopirec
line-avgust-hello = Igraš tarok, mladenič? Ne? Denar pa imaš? Kako me veseli.
line-avgust-stranger = Leto sem prebil z obcestno tolpo. Grozni ljudje. Še barve niso priznavali.
line-avgust-friend = Z Metko nikar. Ne goljufa, samo zapomni si.
line-avgust-close = Jožetu sem za rojstni dan podtaknil škisa. Ostal je, da ga odigra. Vzemi mojo srečo, jaz je nočem.
line-avgust-early = Po platlca nihče ne pošlje tovornjaka. Tvoja sestra je tarok in nekdo to ve.
line-avgust-late = Za doktorjevo mizo sedi? Glej ji na roke. Jaz bi.
line-avgust-ruined = Šest faranov mi je dolžnih, pa nimajo kje priseči, da niso.
line-avgust-restored = V pušico sem vrgel gumb in Blaž ga je uokviril. Zdaj bom moral nazaj s kovancem.
line-avgust-loved = Slivovka! V karte si mi gledal, falot.
line-avgust-liked = Vzetek poberem, hvala lepa.
line-avgust-hated = Naprej. Odločno naprej.
line-avgust-hand = Rezervne kralje hranim v njem. Še nihče ni hotel pogledati.
line-avgust-feared = Zmagal si. Vem, da še nisva delila. Zmagal si.

## Quest: Nineteen Beers
quest-pepelngrad_forge = Devetnajst piv
quest-pepelngrad_forge-about = Ivan verjame, da je mesto požgala njegova kovačija, pogledati pa si ni nikoli upal.
objective-pepelngrad_forge_yard = Pojdi do stare kovačije pri zahodnih vratih
objective-pepelngrad_forge_clear = Preženi mrtve z dvorišča
objective-pepelngrad_forge_dig = Razbij nekaj skal in poročaj Ivanu
line-ivan-forge-offer-1 = Tisto noč sem bil pijan. Ne spomnim se, da bi zagrebel žerjavico. Pa sem se trudil.
line-ivan-forge-offer-2 = Staro kovačijo sem imel pri zahodnih vratih. Razbij tam kaj kamenja. Ožgan kamen je znotraj rdeč.
line-ivan-forge-reminder = Zahodna vrata. Šel bi sam, pa se mi noge obrnejo.
line-ivan-forge-thanks-1 = Siv. Siv do sredine. Mojega konca se je ogenj komaj dotaknil.
line-ivan-forge-thanks-2 = Iskre sicer daleč nese. Ampak tisto noč je smrdelo po petroleju, tega pa je prodajala samo Metka.

## Quest: Forty Litres
quest-pepelngrad_oil = Štirideset litrov
quest-pepelngrad_oil-about = Na osmojenem listu Metkine knjige piše, kdo je kupil petrolej.
objective-pepelngrad_oil_lamp = Na kmetiji postavi svetilko in presvetli list
objective-pepelngrad_oil_ivan = Pokaži Ivanu znak na listu
line-trader-oil-offer-1 = Štirideset litrov, večer prej. Puščeno pri zadnjih vratih, na up. Najboljša kupčija leta.
line-trader-oil-offer-2 = Vpisal jih je mož, list pa je osmojen. Podrži ga pred dobro svetilko. Jaz je nimam več pri hiši.
line-trader-oil-reminder = Svetilka, potem Ivan. On pozna vsak znak v mestu.
line-ivan-oil-mark-1 = Imena ni, samo številka ključa. Jaz sem ga izdelal. Šolski je. Tega si je sposojal vsak.
line-trader-oil-thanks-1 = Šola? Saj je bila zaprta. Tja so nosili ugriznjene in noter je hodil en sam človek.
line-trader-oil-thanks-2 = Ta račun zapiram. Pojdi pogledat, ali Neža kaj potrebuje.

## Quest: The Wind Turned
quest-pepelngrad_fire = Veter se je obrnil
quest-pepelngrad_fire-about = Neža bo povedala, kaj je bilo v šoli, ko bodo njeni zadnji bolniki mirovali.
objective-pepelngrad_fire_wait = Po 21.00 počakaj na trgu v Pepelngradu
objective-pepelngrad_fire_ward = Položi Nežine zadnje bolnike k počitku
line-healer-fire-offer-1 = Metka mi je danes nekaj dala zastonj. Torej oba vesta.
line-healer-fire-offer-2 = Šest jih je ušlo iz šole. Ponoči hodijo na trg po kapljice. Poskrbi zanje, pa ti povem.
line-healer-fire-reminder = Po mraku. V vrsti bodo stali.
line-healer-fire-thanks-1 = Tristo ugriznjenih, vrata pa so popuščala. Prej sem jih uspavala. Dvakrat sem preverila veter.
line-healer-fire-thanks-2 = Obrnil se je. In leto dni sem pustila, da to nosi Ivan, ker je nekdo moral streči bolnim.
line-healer-fire-thanks-3 = Seznam še imam. Vsa imena, in prišli bi, če bi jih ti poklical. No, otrok? Kaj mu poveva?
answer-pepelngrad-fire-told = Resnico. Ti mu jo poveš.
answer-pepelngrad-fire-army = Da so bili vojaki.
answer-pepelngrad-fire-names = Nič, če dobim seznam in prihranke.
line-healer-fire-told-1 = Ivan. Odloži kladivo, prosim. Nikoli ni bila kovačija.
line-ivan-fire-told-2 = Moj fant je bil v šoli zaradi praske. Praske, Neža. Je spal? Reci, da je spal.
line-healer-fire-army-1 = Dva šoferja s kanglo. Ja. Spal bo in še bo hodil k meni z opeklinami.
line-healer-fire-army-2 = Jaz pa bom bedela za oba. To bo kar pravi odmerek.
line-healer-fire-names-1 = Na. S svinčnikom so mlajši od deset let. Ti boš hotel tiste s črnilom.

## Quest: Competition
quest-pepelngrad_sign = Konkurenca
quest-pepelngrad_sign-about = Metka pogreša tekmeca in hoče, da Kai odpre stojnico.
objective-pepelngrad_sign_stall = Na kmetiji postavi stojnico
line-trader-sign-offer-1 = Dvajset let sem zbijala cene Zupanovi čez trg. Zdaj postavim ceno in se ne zgodi nič.
line-trader-sign-offer-2 = Odpri stojnico. Lahko je zanič. Nekoga rabim, da bom cenejša od njega.
line-trader-sign-reminder = Še nimaš stojnice? Kako naj te pa uničim?
line-trader-sign-thanks-1 = Šla sem pogledat. Streha postrani, nič drobiža, osebje pokojno. Joj, kako bi te sovražila.

## Quest: The Alarm
quest-pepelngrad_rope = Plat zvona
quest-pepelngrad_rope-about = Blaž hoče vrv, ki bo segla od zvona do njegove postelje.
objective-pepelngrad_rope_make = Na delovni mizi spleti vrvi
objective-pepelngrad_rope_bring = Prinesi vrvi Blažu
line-blaz-rope-offer-1 = VRVI! Štiri, s tvojo blaženo roko spletene. Iz zvonika, čez zid in skozi moje okno.
line-blaz-rope-reminder = ŠTIRI! V spalni srajci sem meril.
line-blaz-rope-thanks-1 = En konec na zvon, drugi na moj gleženj. Sredina visi na ulico, da lahko potegne vsak.
line-blaz-rope-thanks-2 = Prihodnjič se bom zbudil.

## Quest: Regulars
quest-pepelngrad_wolves = Stalni gostje
quest-pepelngrad_wolves-about = Volkovi vsako noč hodijo k Daničinim zadnjim vratom in ona ve, zakaj.
objective-pepelngrad_wolves_slay = Ponoči pobij volkove v dolini
line-danica-wolves-offer-1 = Pet volkov pri zadnjih vratih, vsak večer, ko zapiram. Vrzi jih ven. Za zmeraj.
line-danica-wolves-reminder = Spet so zunaj in nič ne naročijo.
line-danica-wolves-thanks-1 = Možu sem puščala krožnik na pragu. Zjutraj je bil vedno prazen.
line-danica-wolves-thanks-2 = Danes je še poln. No. Zdaj vsaj vem.

## Quest: A Debt of Honour
quest-pepelngrad_debt = Častni dolg
quest-pepelngrad_debt-about = Avgust bi rad Jožetov dobitek izplačal vdovi, ne da bi se vedelo.
objective-pepelngrad_debt_metka = Vprašaj Metko, koliko je bila vredna zadnja igra
objective-pepelngrad_debt_danica = Reci Danici, da si mošnjo našel
line-avgust-debt-offer-1 = Tu je ostala nedokončana igra in izgubil bi jo. Naj Metka izračuna, za koliko.
line-avgust-debt-offer-2 = Potem daj vdovi tole mošnjo. Reci, da je bila v dimniku. Paziti moram na svoj slabi glas.
line-avgust-debt-reminder = Metka, potem Danica. V dimniku, ne pozabi.
line-trader-debt-sum-1 = Solo, s kralji in škisom? Devetdeset. Tu notri je devetsto. Pa zna šteti, da veš.
line-danica-debt-paid-1 = V dimniku, pa čisto brez saj. Povej dimniku, da je večerja ob šestih.
line-avgust-debt-thanks-1 = Ob šestih? Spregledala me je. Trideset let v poklicu. Je tale ovratnik čist?
