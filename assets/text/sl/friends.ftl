## The gnom of Idrija
character-perk = Gnom Perk
quest-miners_due = Knapovski delež
quest-miners_due-about = Idrijski knapi so Perku vsak šiht pustili skorjo. Leto dni je brez plačila in vse si piše.
objective-perk_dig = Nakoplji 5 kosov železove rude
objective-perk_fetch = Priskrbi 3 hlebce kruha
objective-perk_return = Prinesi oboje Perku v Idrijo
line-perk-hello = Srečno, kot pravimo v jami. Tu spodaj, pob. In nič žvižganja.
line-perk-tale = Petsto let sem trkal, preden se je udrl strop. Knapi so me plačevali s kruhom.
line-perk-task = Prvo pravilo: nakoplji pet kep železove rude. Drugo: trije hlebci. Potem se zmeniva.
line-perk-waiting = Pet kep železa, trije hlebci. Tretje pravilo: brez izgovorov.
line-perk-thanks = Žulji in dobra skorja. Iz tebe bi bil še knap.
line-perk-kin = Jaz ostanem pri jami. Štirje bratranci ti bodo kopali in nosili rudo. Ne trepljaj jih.
line-perk-again = Četrto pravilo: če slišiš trkanje, teci.

## The vilinec of Ribnica
character-urban = Vilinec Urban
quest-piecework = Delo na akord
quest-piecework-about = Urban išče delo za nečake, a le v delavnici, kjer vlada red.
objective-urban_tool = Izboljšaj orodje
objective-urban_order = Daj delavnici stalno naročilo
objective-urban_return = Vrni se k Urbanu v Ribnico
line-urban-hello = Žlice, rešeta, škornji! Hitro, hitro, kaj bo? Nič? Kaj pa potem stojiš?
line-urban-tale = Si mislil, da so vse te žlice naredili ljudje? Oni so spali, mi delali. Zdaj se nihče ne zbudi.
line-urban-task = Izboljšaj orodje, daj delavnici stalno naročilo. Pokaži mi pravo obrt. Brž, brž!
line-urban-waiting = Eno boljše orodje, eno stalno naročilo. Medtem ko si mežiknil, sem naredil devet žlic.
line-urban-thanks = Dobro, dobro, počasi, a dobro! Od robe ne morem, zato vzemi tri nečake.
line-urban-kin = Za vsako mizo so trikrat hitrejši. Pa še brundajo, da se ti mana prej povrne.
line-urban-again = Mudi se, mudi. Nikar jim ne dajaj novih oblek. Se prevzamejo.

## The vila of the Sacred Grove
character-zora = Vila Zora
quest-small_lights = Drobne luči
quest-small_lights-about = Zora želi razprte zanke in luč v gaju. Velike kresnice ponoči lezejo po gozdovih in rudnikih.
objective-zora_snares = Reši 3 vrste živali iz zank
objective-zora_fetch = Ujemi 3 velike kresnice
objective-zora_return = Prinesi jih Zori v Sveti gaj
line-zora-hello = Kdo z mrtvimi stopa v moj ris, v moj log? V obraz me glej, nikar do nog.
line-zora-tale = Nebo zeleno, luči več ni, kjer zajec je spal, zdaj žica preži.
line-zora-task = Tri vrste zveri iz zank mi spusti, tri velike kresnice prinesi v pesti.
line-zora-waiting = Tri reši iz žice, tri lučke ujemi. Noč je res dolga, a ti ne zadremi.
line-zora-thanks = Lučka na skali, lučka sred trav! Pozabljeni sij je spet posijal.
line-zora-kin = Jaz čuvam gaj, dve sestri gresta. Kar zalijeta, zraste kar z mesta.
line-zora-again = Pridi, ko hočeš, odidi čez dan. Kdor tukaj zapleše, ne pride več stran.

## The yeti of Kranjska Gora
character-kosmac = Jeti Kosmač
quest-gentle_hands = Mehke roke
quest-gentle_hands-about = Kosmač bo bratca zaupal le kmetiji, kjer živina ni lačna.
objective-kosmac_herd = Kupi 6 živali za kmetijo
objective-kosmac_fetch = Skuhaj 5 skled ajdovih žgancev
objective-kosmac_return = Prinesi jih Kosmaču v Kranjsko Goro
line-kosmac-hello = Mali ne kriči? Dobro. Od kričanja gre plaz.
line-kosmac-tale = Ne mutant. Vedno tak. Zdaj vsi grdi, pa jeti lahko pride v vas.
line-kosmac-task = Imej šest živali. Pokaži mehke roke. Potem prinesi vroče žgance. Pet skled.
line-kosmac-waiting = Šest živali. Pet skled. Trebuh dela grom.
line-kosmac-thanks = Toplo. Starka to puščala na pragu, vsako zimo. Isti okus.
line-kosmac-kin = Veliki brat ostane pri njeni hiši. Mali brat gre. Seka drva, najde jagode.
line-kosmac-again = Mali brat dobro je? Počeši ga. Reče ne, pa ima rad.

## The golem of Celje
character-herman = Golem Herman
quest-load_bearing = Nosilni zid
quest-load_bearing-about = Celjski grofje so Hermanu ukazali, naj pazi na zidove. Nihče mu ni rekel, naj neha.
objective-herman_ruins = Obnovi 6 ruševin
objective-herman_fetch = Speci 80 opek in 40 strešnikov
objective-herman_return = Prinesi jih Hermanu v Celje
line-herman-hello = Stoj. Ogled. Dve nogi, brez temeljev. Ne boš zdržal niti stoletja.
line-herman-tale = Grofov ukaz: zidovi naj stojijo. Stanje grofa: mrtev. Stanje zidov: slabo.
line-herman-task = Zahtevano: šest obnovljenih ruševin. Še osemdeset opek in štirideset strešnikov. Razlog: oseben.
line-herman-waiting = Odprto: šest ruševin, osemdeset opek, štirideset strešnikov. Lahko čakam. Večinoma to počnem.
line-herman-thanks = Gradivo prevzeto. Odmakni se. Tako. Sezidal sem sina.
line-herman-kin = Moje mesto je tu. Njegovo pri tebi. Zida in straži. Ne puščaj ga na zmrzali.
line-herman-again = Poizvedba: stoji naravnost? Je na suhem? Dobro. To v očesu je samo dim.

## The zmaj of Ljubljana
character-ljubo = Zmaj Ljubo
quest-a_proper_hoard = Spodoben zaklad
quest-a_proper_hoard-about = Dedič Zmajskega mostu se je izvalil lani spomladi. Ves njegov zaklad je ena ključavnica.
objective-ljubo_fame = Izpolni 10 mestnih pogodb
objective-ljubo_magic = Trikrat začaraj opremo
objective-ljubo_return = Prinesi 25 zlatih palic Ljubu v Ljubljano
line-ljubo-hello = Poklekni! Mi smo Groza Barja. To ni jajčna lupina. To je krona.
line-ljubo-tale = Naši predniki so na mostu. Naš zaklad je ena ključavnica. Nerodno nam je.
line-ljubo-task = Izpolni deset mestnih pogodb. Trikrat začaraj opremo. In prinesi nam petindvajset zlatih palic.
line-ljubo-waiting = Deset pogodb, trije uroki, petindvajset zlatih palic. Spimo na tlakovcih!
line-ljubo-thanks = Zlato! Zlato, zlato, zlato! Hočemo reči: zadostuje. Zdaj moramo ostati in ležati na njem.
line-ljubo-kin = Naš brat ti bo žgal sovražnike in vohal zaklade. Mama pa pravi, da jo smeš jahati.
line-ljubo-again = Smeš pristopiti. Smeš popraskati za kraljevim rogom. Niže.

## The dogs
character-burja = Burja
line-kai-burja = Kraševka. Črede že dolgo ni, ona pa jo še kar prešteva.
line-kai-burja-hint = Zastonj ne bo zapustila straže. Morda za pasji piškot iz pekarne.
line-kai-burja-joins = En piškot, pa sem ovca. Prav, punca. Pazi name.
character-tartini = Tartini
line-kai-tartini = Istrski gonič poje morju. Čaka na barko, ki je ne bo.
line-kai-tartini-hint = Ta smrček mi je pregledal vse žepe. Hoče pasji piškot iz pekarne.
line-kai-tartini-joins = V enem grižljaju. Pridi, maestro. Izvohaj mi kaj sreče.
character-sodcek = Sodček
line-kai-sodcek = Bernardinec, sodček pa še poln. Nikogar več ni bilo, da bi ga rešil.
line-kai-sodcek-hint = Jaz ga ne dvignem. Pasji piškot iz pekarne bi ga.
line-kai-sodcek-joins = Pokonci. Ja, našel si me. Rešen sem. Priden.
character-hrenovka = Hrenovka
line-kai-hrenovka = Jazbečarka s kurentovim zvoncem. Zimo je že pregnala, zdaj sem na vrsti jaz.
line-kai-hrenovka-hint = Ima svoje pogoje. Mislim, da gre za pasji piškot iz pekarne.
line-kai-hrenovka-joins = Zmenjeno. Ne vem pa, kdo od naju je glavni.

## Animal Rescue
quest-animal_rescue = Reševanje živali
quest-animal_rescue-about = V zankah divjih lovcev po dolini, gozdovih in travnikih ležijo lisica, jelen, zajec, jež, medved, volk in divji prašič, ponoči sova in netopir. Osem vrst bo dovolj.
objective-first_rescue = Reši žival iz zanke
objective-eight_rescues = Reši 8 vrst živali
objective-build_sanctuary = Zgradi zavetišče
