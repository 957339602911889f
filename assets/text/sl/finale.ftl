## The rescue
quest-the_rescue = Kdor ima medaljon
quest-the_rescue-about = Ana je na koncu proge, za vrati, ki jih prereže le celo premoženje. Mora priti domov.
objective-win_the_scales = Ubij ognjeno zmajevko: sevanje ustavijo le njene luske
objective-cut_the_seal = Z vlakom pojdi do reaktorja in prereži vrata
objective-cut_the_seal-about = Za vrata rabiš 100.000 kovancev, 60 jekla, 200 obrokov in 20 zdravil iz nahrbtnika ali skrinj. Tamkajšnja postaja je podrta, za zdravilo pa rabiš vseh petdeset sledi.
objective-face_viktor = Vstopi v reaktor in premagaj Viktorja Krnića
line-kai-barred-volcano = Nit me še ne vleče tja gor, na slepo pa ne lezem na ognjenik. Najprej petintrideset njenih stvari.
line-kai-barred-reactor = Ne še. V tisto smer je nit ohlapna. Ko bom imel petintrideset njenih stvari, bom vedel, kam grem.

## The reactor's door
line-kai-threshold-1 = Ta vrata se odpirajo samo v eno smer. Ko stopim skoznje, ni vrnitve, dokler ne bo konec, kakršen koli že.
line-kai-threshold-2 = Nimam vseh petdesetih njenih stvari. Brez njih ni zdravila in nekdo tam notri bo to plačal.
answer-threshold-search = Obrni se in poišči še ostale.
answer-threshold-anyway = Vstopi brez njih. Vrnitve ni.
line-kai-threshold-3 = Vseh petdeset imam in znam jih na pamet. Če je treba še kaj postoriti, moram zdaj.
answer-threshold-wait = Ne še.
answer-threshold-enter = Vstopi. Vrnitve ni.
line-kai-threshold-4 = Susi, čakaj. Če me dolgo ne bo, mrtvi vedo, kje so piškoti.
line-rebeka-threshold-1 = Tu dozimetrija Krško, po tvoji postaji. Roko stran od vrat, ljubček. Do sem te slišim prasketati.
line-rebeka-threshold-2 = Zaščitna obleka je dobra za dvorišče. Notri bi zdržala enajst korakov, do tvoje sestre pa je dlje.
line-rebeka-threshold-3 = To ustavijo samo zmajeve luske. Ubij ognjeno zmajevko na Ognjenem vrhu, potem pa lahko potrkaš.

## The core
line-narrator-rescue-1 = Kad je imela ključavnico in on je imel ključ. Odprl jo je z rokami.
line-kai-rescue-1 = Ana. Držim te. Saj nič ne tehtaš. Ana.
line-ana-rescue-1 = Rekla sem ti: ne izpusti me.
line-kai-rescue-2 = Vem. Oprosti.
line-ana-rescue-2 = Ne, zdaj mislim.
line-viktor-rescue-1 = Nerad motim. Načeli ste sredico. Čez devet minut bo to, kar je v tem stroju, vrgla v nebo.
line-viktor-rescue-2 = Deževalo bo na vse. Trenutno je notri Alfa. Pet litrov od kogar koli od vaju jo spremeni v zdravilo.
line-ana-rescue-3 = Imela sem drugo pot. Vem, da sem jo imela. Toliko mi je vzel, Kai, ne najdem je več. Si dobil mojo pošto?
line-kai-rescue-3 = Ne vse.
line-ana-rescue-4 = Oh. No. Saj je bilo veliko. Pomagaj mi na sedež.
line-kai-rescue-4 = Vseh petdeset. Tvoja pisava je sramota.
line-viktor-rescue-3 = Nepreizkušen recept, načečkan na smeti, delo otroka, ki ne zna poštevanke. Na to bi stavili svet?
answer-rescue-cure = Naredi zdravilo. Vsak po kapljo.
answer-rescue-flee = Vzemi Ano in beži. Naj dežuje.
line-viktor-rescue-4 = Morda bi delovalo. In kdo vam bo potem žel? Naj dežuje, kar je, pa vas bo ubogala vsaka duša na svetu.
answer-rescue-cure-after-all = Dovolj sem vzel. Naredi zdravilo.
answer-rescue-rule = Sezi mu v roko. Obdrži jo in vladaj.
line-viktor-rescue-5 = En sedež, dva kandidata. Klinično mi je vseeno.
answer-rescue-self = Usedi se sam.
answer-rescue-her = Pusti ji. Naj stroj konča.
answer-rescue-leave = Vzemi Ano, svet pa naj se znajde.
line-viktor-rescue-6 = Ali pa naj sedež ostane prazen. Naj dežuje, kar je. Ona živi, vas pa uboga vsaka duša na svetu.
answer-rescue-self-after-all = Dolžan sem. Usedi se sam.
answer-rescue-her-after-all = Pusti ji. Naj stroj konča.
answer-rescue-rule-instead = Sezi mu v roko. Obdrži jo in vladaj.
line-ana-rescue-5 = In kje bi živela? Med vsemi, ki so bili kdaj dobri z nama, ko bodo tavali naokoli? Vrnila bi se, Kai. Veš, da bi se.
line-kai-rescue-5 = Ena, umij si roke. Dve, pošteno. Daj prst.
line-narrator-rescue-2 = Povedal je vseh petdeset vrstic in dve je popravila. Minuto pred koncem sta na sedež položila en rdeč klas.
line-ana-rescue-6 = Deli z dve. O, to je pa dobro. Kdo se je tega spomnil?
line-kai-rescue-6 = Prav. Pa pojdiva. Glej, a ni tisto babica?
line-narrator-rescue-3 = To je bila njena finta in na njej je ni poskusil še nihče. Ko se je obrnila nazaj, se je že zaprl noter.
line-kai-rescue-7 = Ne najdem druge poti. Rekel sem, da jo bom, pa je ne najdem.
line-ana-rescue-7 = Vem. Povsod si iskal. Saj sploh ni težek račun.
line-kai-rescue-8 = Enkrat sem jo že izgubil. Zdaj naj bodo na vrsti drugi.
line-viktor-rescue-7 = Hladna roka. Dobro. Po tem se pozna kirurg.

## Together Forever
ending-together = Za vedno skupaj
line-narrator-together-1 = Tisto jutro je od Lizbone do Urala deževalo seme. Stopala sta skozenj in se prepirala, kdo koga nese.
line-narrator-together-2 = Viktor Krnić je v celico dobil njen postopek. Trideset let je v njem iskal napako.
line-ana-together-1 = Vsa sem luknjasta, Kai. Ne vem več, kakšna je bila naša kuhinja.
line-kai-together-1 = Tu jo imam, v žaklju. Začela bova pri brisači.
line-narrator-together-3 = Pšenica je vzklila rdeča. Mrtvi, ki so jo jedli, so se zbudili, eni čisto, drugi na pol, in vprašali za plačo.
line-narrator-together-4 = Plačal je. Čez deset let je bila Dolina Smrti le še na starih kartah. V Dolino upanja je pošto vozil Bevk.
line-narrator-together-6 = Dvojčka sta Dolino upanja vodila skupaj. Ona je govorila, on je sejal in vsak je trdil, da je glavni oni drugi.
line-gronk-together-1 = Vsi so živi in kosilo je. Saj sem vedel, da je nekaj preprostega.
line-narrator-together-5 = Medaljon je visel na žeblju v kuhinji. Nikomur ga ni bilo treba imeti. Vsi so bili doma.
line-ana-together-2 = Še en poskus, sem rekla, potem pa pomiješ posodo. Z obrestmi je to štiri tisoč dvanajst večerov.
line-kai-together-2 = Deli z dve.
line-ana-together-3 = Ah, daj sem krpo.

## The Sacrifice
ending-sacrifice = Žrtev
line-ana-sacrifice-1 = Odpri. Kai, odpri. Jaz sem starejša. Jaz grem prva, vedno grem jaz prva!
line-kai-sacrifice-1 = Nekaj te krvi si mi posodila. Samo vračam. Pšenico je treba zaliti zvečer.
line-kai-sacrifice-2 = Medaljon sem ti dal v žep. Torej si ti na vrsti. Domov moraš.
line-narrator-sacrifice-1 = Tri dni je deževalo vijolično. V dolini so mrtvi odložili motike in se spomnili svojih imen.
line-narrator-sacrifice-2 = Postavili so mu štiridesetmetrski kip, pa jim ni nihče ukazal. Ob levi nogi je šest let ležala psica.
line-ana-sacrifice-2 = Naredili so ga, kot da ima kaj povedati. Ne bi ga prenesel. Pridem skoraj vsak dan.
line-narrator-sacrifice-3 = Svoj postopek je našla v žaklju in za manjkajoče vrstice je porabila devet let. Zadoščala bi kaplja od vsakega.
line-narrator-sacrifice-4 = Svet je popeljala v novo dobo in šla je prva, kot vedno. Ko je dobila sina, mu je dala ime Kai Drugi.
line-ana-sacrifice-3 = Pri miru, Kai. Tale je bil stričev, pa moj, pa babičin. Greš lahko, kamor hočeš.
line-ana-sacrifice-4 = Ampak kdor ima medaljon, mora priti domov.

## Darkness
ending-darkness = Tema
line-ana-darkness-1 = Štej z mano. Ne moreš jokati in šteti hkrati.
line-narrator-darkness-1 = Prišla je do dvesto šest. Za njegovimi rebri je nekaj čisto nežno popustilo in nebo je postalo rožnato.
line-kai-darkness-1 = Dvesto sedem. Lahko, Ana. Zmotila si se. Lahko oboje.
line-narrator-darkness-2 = Devet minut pozneje je bil on starejši dvojček.
line-narrator-darkness-3 = Svet je bil rešen. Račun je bil pravilen in vsi so mu to povedali. Po njej so imenovali torto.
line-narrator-darkness-4 = Na gostiji so mu prihranili stol. Videli so ga na severni cesti, z žakljem na rami.
line-narrator-darkness-5 = Nekaj mrtvih je tisti dež prevedrilo, da ga ne bi pustili samega. Eden mu je še vedno nosil juho.
line-narrator-darkness-6 = Vsak večer je iz žaklja vzel eno stvar, jo podržal in ona je rekla, kar je rekla vedno.
line-ana-darkness-2 = Kai, pomnš tisti dan?
line-kai-darkness-2 = Ja.

## The Dark Path
ending-dark-path = Temna pot
line-narrator-dark-path-1 = Plašč mu je bil prav. Zunaj je začelo deževati in čutil je, kako mu mesto za mestom prihajajo v glavo.
line-kai-dark-path-1 = Zdaj si na varnem. Nihče se te ne bo več dotaknil. Za vsakega posebej lahko poskrbim.
line-ana-dark-path-1 = Kri sem ti dala, da se ne bi v kaj spremenil.
line-narrator-dark-path-2 = Vojn ni bilo več, lakote tudi ne. Dolino je imenoval Dolina upanja in nikogar ni bilo, da bi se smejal.
line-viktor-dark-path-1 = Rekordna letina in niti ene pritožbe. Sprašujem se le, za koga je.
line-narrator-dark-path-3 = Do zime je okopaval tudi doktor. V njeni sobi je bilo vse, tudi dobra ključavnica. Ona je imela lasnico.
line-narrator-dark-path-4 = Žive je poiskala po jamah in kleteh. Sedmo poletje so prišli do roba pšenice.
line-kai-dark-path-2 = Osem milijard jih imam, Ana. Ti devetsto. Saj sploh ni težek račun.
line-ana-dark-path-2 = Nikoli nisi znal prenesti ene. Medaljon imaš še vedno ti, Kai. Prišla sem, da te odpeljem domov.
line-narrator-dark-path-5 = Za rebri ga je potegnila nit. Nikoli ni nehala.
