## Pepca Horvat

character-pepca = Pepca Horvat
character-pepca-about = lükarica
line-pepca-hello = Česen? Dober za kri, za prebavo in da imaš klop sam zase.
line-pepca-stranger = Tisti z rdečimi trakovi je moj Tonček. Štiristo dni že skače. Prej ni pri nobeni reči zdržal.
line-pepca-friend = Srečko je dvajset let vse pobe do polnoči pripeljal domov. Sem mu že omenila.
line-pepca-close = Tisto jutro sva se sporekla zaradi mokre brisače. Od takrat mu ne morem ujeti pogleda. Vzemi venec, no.
line-pepca-early = Vojaki so pokupili vse, zaradi vampirjev. Sem rekla, da so še hujše reči. So rekli, da ja, v avtu sedi.
line-pepca-late = Tvoja sestra je s stisnjenimi pestmi gledala kurente. Potem se jim je zahvalila. Tega ne naredi nihče.
line-pepca-ruined = Ura na stolpu je obstala pet do polnoči, na pustni torek. Že ves čas se spravljam k postu.
line-pepca-restored = Spet bije. Sem že pozabila, koliko je dneva.
line-pepca-loved = Za vrat mi daj, hitro! Ooh. Januar.
line-pepca-liked = No, to je pa lepo. Na, en strok.
line-pepca-hated = Štiristo dni krofov. Spravi mi to izpred oči.
line-pepca-hand = Obesila sem mu venec okoli vratu. Težko rečem, kateri zmaguje.
line-pepca-feared = Tri glavice sem zjutraj pojedla, pa si še kar tu.
line-pepca-after-ashes = Kožuhi stojijo prazni na trgu. Umila sem mu obraz. Obriti bi se moral, a ni čudno?
line-pepca-after-tuesday = Povedala sem mu, da tista brisača ni važna. Poskočil je. Ampak drugače.
line-pepca-after-belled = A si pri tebi kaj odpočije? Repe ne mara. Ne bo rekel, ampak je ne mara.

## Srečko Zelenik

character-srecko = Srečko Zelenik
character-srecko-about = kurentov hudič
line-srecko-hello = S poti, s poti! Jaz sem hudič. Šele od devetnajstega leta, prej sem polagal ploščice.
line-srecko-stranger = Vesel torek! Tako kot včeraj! Le naprej, pa veselo!
line-srecko-friend = Renata bi rada, da je to anticiklon. Tudi jaz bi strašno rad, da je anticiklon.
line-srecko-close = Hudič gre spredaj in gleda, ali je pot varna. Jaz sem se ustavil za krof. Tole sem hranil za sina, ko ga bom imel.
line-srecko-early = Svetnik in hudič na istem trgu! Morala bi kaj zaigrati.
line-srecko-late = Tvoja sestra je enemu pogledala skozi luknjo za oči. Potem mi je stisnila roko in ni rekla nič.
line-srecko-ruined = S tisto uro se nič ne mudi. Res ne. Najprej strehe.
line-srecko-restored = Odbila je polnoč in zvonil sem z vsem, kar imamo, da pobi ne bi slišali.
line-srecko-loved = Peklenski ogenj! S tem bom zdržal do torka.
line-srecko-liked = Za hudiča? Na hudiča se nihče ne spomni.
line-srecko-hated = Zima! Ven z njo, ven, zavohali jo bodo!
line-srecko-hand = Takoj se je ujel s pobi. Isti korak in vse. Hecno, ne?
line-srecko-feared = Včasih so otroci bežali pred mano. Zdaj se mi skrivajo za hrbet.
line-srecko-after-ashes = Dva dni sem spal. Ko sem se zbudil, je bil petek. Sem že pozabil, da obstajajo.
line-srecko-after-tuesday = Zdaj jih izmenično vodijo matere. Pepca je strašen hudič.
line-srecko-after-belled = Še vedno hodim spredaj. Za mano so samo kožuhi, ampak hodim spredaj.

## Renata Murko

character-renata = Renata Murko
character-renata-about = meteorologinja
line-renata-hello = Dobro jutro. Sončno bo. Včasih si moral za tak stavek na fakulteto.
line-renata-stranger = Dežni plašč nosim iz načela. Verjetnost je dvoodstotna, pa še to sem zaokrožila navzgor.
line-renata-friend = Pepcino koleno že enajst let prekaša moj model. Objavili bova skupaj.
line-renata-close = Napovedala sem lep večer, pa so prišli vsi. Sedemdeset tisoč. Še prav sem imela. Vzemi, za vročino.
line-renata-early = Obeti za tiste, ki sledijo konvoju: spremenljivo, na vzhodu postopno smrtno.
line-renata-late = Tvojo sestro je zanimalo, kam piha iz Černobila in kako daleč bi neslo seme.
line-renata-ruined = Na tistem stolpu sem imela dežemer. Edini instrument, ki po padcu kaže enako.
line-renata-restored = Z vrha se vidi oblak nad Avstrijo. Med malico grem gor in ga gledam.
line-renata-loved = Pod ničlo! Čakaj, grem po termometer, tako bo vesel.
line-renata-liked = Tega nisem napovedala. Zapisala bom kot krajevno prijaznost.
line-renata-hated = Hvala. Dala ga bom k preostanku občine.
line-renata-hand = Vlažen je. Ne vem, kako mu uspe. Meritve delam na njem.
line-renata-feared = Ko vstopiš, barometer pade. Prvič se je premaknil, pa se tega ne morem veseliti.
line-renata-after-ashes = Nič cela dva milimetra! Trajalo bo leta, a plašč sem že dala očistiti.
line-renata-after-tuesday = Sončno. Zdaj vsaj vem, zakaj. Pod vzroke sem vpisala »matere«.
line-renata-after-belled = Obeti za tvojo kmetijo: zvonjenje, tudi ponoči. Upam, da ne moreš spati.

## Rafko Klinc

character-rafko = Rafko Klinc
character-rafko-about = izdelovalec kurentij
line-rafko-hello = Čakaj, da te povoham. Pšenica. Prav, sem že mislil, da si ovca. Gluh sem, pa še oči mi pešajo.
line-rafko-stranger = Naši zvonci vsako leto preženejo zimo. Z večjimi pa kdo ve, kaj še? Davke?
line-rafko-friend = Pavla mi vsako jutro nekaj reče. Jaz rečem »torek«. Še nikoli se nisva skregala.
line-rafko-close = Pravijo, da je žena kar dolgo klicala. Bil sem v sosednji sobi in prišival jezik. Vzemi njen kožuh.
line-rafko-early = Si koga izgubil? Drugič mu obesi pet zvoncev. Jaz še nobenega kurenta nisem založil.
line-rafko-late = Tvoja sestra je pomerila kurentovo kapo in kar dolgo ostala pod njo. Podloga je bila potem mokra.
line-rafko-ruined = Sploh nisem slišal, kdaj je stari stolp padel. Samo v kuhinji je bilo naenkrat bolj svetlo.
line-rafko-restored = Skozi podplate čutim, kako bije. Krasen glas.
line-rafko-loved = Poglej, kakšna dlaka! To bi prestrašilo ledeno dobo!
line-rafko-liked = Še dva roga pa jezik, pa bo prav lepo.
line-rafko-hated = Koga boš pa s tem prestrašil?
line-rafko-hand = Na njem pomerjam maske. Stranke pa kar naprej naročajo tisto spodaj.
line-rafko-feared = Drži ta obraz. Rabim ga za maske za drugo leto.

## Pavla Toplak

character-pavla = Pavla Toplak
character-pavla-about = krofarica
line-pavla-hello = Vzemi krof, srček. Tako. Zdaj si mi dolžan in se lahko lepo pogovoriva.
line-pavla-stranger = Slišim, da imaš luštno kmetijo. Škoda bi bilo, če ji nihče ne bi nosil krofov.
line-pavla-friend = Vsako jutro povem Rafku, kaj bo, če ne plača. On pa: »Torek.« To spoštujem.
line-pavla-close = Lokal sem branila z vrelo mastjo in nisem gledala, kdo je pri vratih. Samo ključ je pozabil. Zastonj so, srček.
line-pavla-early = Vojska mi dolguje dvesto mareličnih. Če jih najdeš, bi prosila obresti.
line-pavla-late = Tisti punci sem enega dala zastonj. Da ne boš okoli govoril.
line-pavla-ruined = Tisti stolp je zamujal s plačili. Več ne rečem.
line-pavla-restored = Spet imamo uro! Zdaj lahko ljudem povem, kdaj jim poteče rok.
line-pavla-loved = Nekaj kislega! Joj, srček. Koga naj ti polomim?
line-pavla-liked = Kako si priden. Eni čakajo, da pridem jaz k njim.
line-pavla-hated = S tem posujem tiste, ki zamujajo, in jih posadim k osam. Mi kaj namiguješ?
line-pavla-hand = Marmelado brizga. Enkrat stisne, pa je notri. Nekaj strankam je že pokazal, kako.
line-pavla-feared = Nič nisi dolžan, gospod Marković. Ne, vztrajam.

## Samo Vidovič

character-samo = Samo Vidovič
character-samo-about = strokovnjak za sneg, osem let
line-samo-hello = Ni mi vroče. To je moja zimska kapa in jo bom imel gor, dokler je ne bom rabil.
line-samo-stranger = Ljudem pulim bodice. En kovanec na bodico, če jokaš, pa dva.
line-samo-friend = Renata pravi, da ima sneg šest strani. Jaz se ga spomnim okroglega, ampak ona ima knjigo.
line-samo-close = Mami je rekla, da pride do prvega snega. Torej še ne zamuja. Tole imam za takrat, nekaj ti jih dam.
line-samo-early = A je tvoja sestra rekla, kdaj pride? Vedno jih moraš prisiliti, da rečejo.
line-samo-late = Roza gospe sem izpulil bodico. Nič ni krvavelo. Rekla je, da je ta teden bolj na tesnem.
line-samo-ruined = Tam, kjer je padel stolp, se da sankati. Samo kožo ti odere.
line-samo-restored = Z vrha jo bom videl cel dan prej.
line-samo-loved = Topi se! Že se topi! Hitro ga glej!
line-samo-liked = To gre v škatlo za snežaka.
line-samo-hated = En tak je bil v mojem škornju. Zdaj imam en prst čisto drugačen.
line-samo-hand = Dvesto šest bodic je imel, pa ni niti enkrat zajokal.
line-samo-feared = Zaprto imam. Zate imam cel dan zaprto.

## Greben visokega tlaka

quest-ptuj_bells = Greben visokega tlaka
quest-ptuj_bells-about = Renata je opazila, da je poletje najbolj vroče tam, kjer so kurenti.
objective-ptuj_bells_strays = Pokončaj pobesnele kurente v pustinji okoli Ptuja
line-renata-bells-offer-1 = Središče tega vročinskega vala je dvanajst moških v kožuhih. Premika se z njimi. Tudi meni ni prav.
line-renata-bells-offer-2 = Pravijo, da mask ne morejo sneti. Nekaj tistih iz drugih vasi divja po sipinah. Ustavi dva in poskusi.
line-renata-bells-reminder = Pojdi za migotanjem zraka. Potem za žvenketom.
line-renata-bells-thanks-1 = Prišite so bile? Od zunaj, z rdečo nitjo. In koliko časa je bil spodaj že mrtev?

## Rdeča nit

quest-ptuj_thread = Rdeča nit
quest-ptuj_thread-about = Pepcin sin skozi masko noče jesti in ona hoče vedeti, zakaj.
objective-ptuj_thread_shrine = Vstopi v ptujski mitrej in poglej, kaj skriva Srečko
objective-ptuj_thread_devil = Vprašaj Srečka o slamnatem možu
line-pepca-thread-offer-1 = Vsak večer pustim Tončku krožnik, pa se ga ne dotakne. Srečko pa mi je pokupil ves rdeč sukanec.
line-pepca-thread-offer-2 = Z njim hodi v tisto rimsko luknjo. Poglej malo. Saj gotovo ni nič.
line-pepca-thread-reminder = Gotovo je že čisto shujšal tam notri.
line-srecko-devil-tells-1 = To je Pust. Na pepelnico ga pokoplješ in maske gredo dol. Zato sem ga skril.
line-srecko-devil-tells-2 = V torek so jih pogrizli, vseh dvanajst. Dokler je torek, plešejo. Nisem mogel v dvanajst kuhinj.
line-pepca-thread-thanks-1 = Nikar. Na obrazu ti vidim. Dvajset let sem prala njegove nogavice, misliš, da ne voham?
line-pepca-thread-thanks-2 = Kaj pa misliš, zakaj sem začela s česnom?

## Pepelnica

quest-ptuj_lent = Pepelnica
quest-ptuj_lent-about = Pusta bi lahko končno pokopali, če bi kdo prenesel, da je sreda.
objective-ptuj_lent_wells = Vprašaj Renato, koliko časa bodo zdržali vodnjaki
objective-ptuj_lent_coffin = Prinesi Srečku krsto za Pusta
line-srecko-lent-offer-1 = Vedela je? Vse vejo? Jaz se pa štiristo dni smejem.
line-srecko-lent-offer-2 = Priskrbi krsto, za vsak primer. Pa Renato vprašaj, koliko torka si še lahko privoščimo.
line-srecko-lent-reminder = Eno krsto, za slamnatega. Nisem rekel, da jo bom rabil.
line-renata-wells-1 = Devet let, če bomo pazili. Potem se mora Ptuj preseliti. Najmlajša mati ima štiriinštirideset let, sem preverila.
line-srecko-lent-thanks-1 = Prav mu je. Za temle zvoncem gredo kamorkoli, veš, in nikoli se ne utrudijo. No, kateri dan je?
answer-ptuj-ashes = Sreda. Pokoplji ga, naj se uležejo.
answer-ptuj-tuesday = Torek, dokler bodo matere hotele.
answer-ptuj-belled = Delavnik. Daj mi zvonec.
line-srecko-ashes-1 = Tako, pobi. Lep obhod. Najboljši, kar smo jih imeli. Zdaj pa kape dol.
line-renata-ashes-2 = Nekaj mi je kanilo na beležko. Naj se nihče ne premakne.
line-srecko-tuesday-1 = Še devet let fašenka. Sukanec bom rabil. Pa kdaj se bom usedel, ko že vsi vejo.
line-srecko-belled-1 = Dvanajst krepkih pobov, pa brez plače. Vsaj kožuhe nam pusti. In ne pelji jih mimo stojnice s česnom.

## Nekaj v lüku

quest-ptuj_worms = Nekaj v lüku
quest-ptuj_worms-about = Peščeni črvi Pepci od spodaj kradejo pridelek.
objective-ptuj_worms_worms = Pobij peščene črve okoli Ptuja
line-pepca-worms-offer-1 = Včasih sem šla z baterijo ven in črve obirala na roke. Sinoči je eden obral osla.
line-pepca-worms-reminder = Sol ne prime. Nastavila sem pivo v krožničku in ostala brez krožnička.
line-pepca-worms-thanks-1 = Pa poglej, kako so zrahljali zemljo. Že leta ni bila taka. Enega bi mi pa lahko pustil.

## Večji zvonec

quest-ptuj_bigger = Večji zvonec
quest-ptuj_bigger-about = Rafko bi rad še enkrat slišal zvon, zato potrebuje velikega.
objective-ptuj_bigger_tower = Na kmetiji postavi zvonik
line-rafko-bigger-offer-1 = Kravji zvonci preženejo zimo. Po moje bi cerkveni pregnal smrt. Postavi zvonik, pa pridem stat pod zvon.
line-rafko-bigger-reminder = VEČJI! Karkoli si že hotel reči!
line-rafko-bigger-thanks-1 = Sem bil tam. Glavo sem dal čisto noter. Tvoji mrtvi se še zmenili niso, s teorijo torej ni nič.
line-rafko-bigger-thanks-2 = Ampak slišal sem ga. Čisto droben cin.

## Prijazen opomin

quest-ptuj_debt = Prijazen opomin
quest-ptuj_debt-about = Pavla želi, da razbojniškega pobiralca v Murski Soboti spomniš na dolg.
objective-ptuj_debt_pista = Pišti v Murski Soboti izroči Pavline pozdrave
line-pavla-debt-offer-1 = V Soboti je en velik potetoviran razbojnik, Pišta. Samo reci, da ga Pavla pozdravlja in sprašuje, ali dosti jé.
line-pavla-debt-reminder = Točno tako reci, srček. Pa glej mu kolena.
line-pista-pista-pales-1 = Ve, kje sem? Vzemi tole. Vse vzemi. Reci ji, da nosim spodnjo majico.
line-pavla-debt-thanks-1 = Spet denar. Kar imej ga. Celo leto, pa materi ne more napisati dveh vrstic.

## Prvi sneg

quest-ptuj_snow = Prvi sneg
quest-ptuj_snow-about = Samo bi rad naredil snežaka in je o tem dobro premislil.
objective-ptuj_snow_parts = Prinesi Samu 12 kosov ledu, 1 korenček in 2 kosa premoga
line-samo-snow-offer-1 = Če naribaš led, je to sneg. Sem vprašal Renato. Dosti sem premišljeval in bi vseeno rad.
line-samo-snow-reminder = Dvanajst kosov ledu, dva premoga za oči pa korenček. Na nos vsi pozabijo.
line-samo-snow-thanks-1 = To je bil torej prvi sneg. Ves čas, dokler je trajal, sem gledal na cesto.
line-samo-snow-thanks-2 = Mi primeš kapo? Res je vroče.
