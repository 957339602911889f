## Gvido Čeč
character-gvido = Gvido Čeč
character-gvido-about = jamski vodnik
line-gvido-hello = Dobrodošli, willkommen, benvenuti. Je to cela skupina? Držite se skupaj, prosim.
line-gvido-stranger = Na levi skala, podobna kameli. Na desni banka, podobna ruševini.
line-gvido-friend = Z Jolando sva dvajset let skupaj vozila oglede. Njen tilnik poznam bolje kot svoj obraz.
line-gvido-close = Štiristo sem jih naštel na vhodu, zadnja je bila moja žena. Jaz sem ostal in štel. Vzemi, poslala jih je ven za kruh.
line-gvido-early = Imeli smo vojaško skupino. Neka gospodična je za šest minut zapustila pot. Nikoli se ne uštejem, takrat sem se.
line-gvido-late = Eden raste dol, drugi gor, iz iste kaplje. Srečata se, dame in gospodje. Samo videti je kot praznina.
line-gvido-ruined = Kombinirana vstopnica vključuje grad. Večino ga najdete ob vznožju stene.
line-gvido-restored = Predjama je spet odprta in nekdo me je vprašal, kje je stranišče. Moral sem sesti.
line-gvido-loved = In tukaj tvorba, podobna ... ne. Ne, ta ni ničemur podobna. Ta je prava. Hvala.
line-gvido-liked = Napitnine ne pričakujemo, gre pa v tale žep.
line-gvido-hated = Milijon let, pa ga je nekdo odlomil. Ne dotikajte se kapnikov, prosim!
line-gvido-hand = Na repu skupine hodi. Odtlej nihče več ne zaostaja.
line-gvido-feared = Na tem mestu običajno ugasnemo luči, da pokažemo pravo temo. Danes ne bo treba.
line-gvido-after-daylight = Doma je. Zaenkrat spi v omari in pravi, da moj paradižnik nima okusa.
line-gvido-after-letters = Odgovorila je! Misli, da sem ponaredek, ampak dober, in naj še pišem.
line-gvido-after-parade = Umaknili so se dva kilometra globlje. Tisti del ni v ogledu. Ne vem, čemu je podoben.

## Jolanda Šibenik
character-jolanda = Jolanda Šibenik
character-jolanda-about = strojevodja jamskega vlaka
line-jolanda-hello = Glave dol, roke noter. Kar gre v tisto luknjo ali iz nje, gre z mano, tretjina pa pri meni ostane.
line-jolanda-stranger = Dva kilometra noter, pozvonim, zamenjam zaboje. Potnikov ne vozim.
line-jolanda-friend = Gvido mi da vsako jutro pismo za ženo. Lepo pisavo ima.
line-jolanda-close = Z zadnjim vlakom sem speljala, ko so bili ljudje še na peronu. Ata je mahal. Mislil je, da se vrnem. Na. Ne rabim ga.
line-jolanda-early = Vojska se je hotela peljati zastonj. Zdravnik je nazadnje plačal, točen znesek. Kovanci niso bili nič topli.
line-jolanda-late = Tista mala je imela noter grede pod plaščem kozarec in je pljuskal. Ven grede ni več. Računala sem za enega.
line-jolanda-ruined = Erazem je vedel, kako se stvari streže. En vhod, pa tvoj naj bo.
line-jolanda-restored = Grad ima torej spet zadnja vrata. Temu se reče konkurenca.
line-jolanda-loved = Od maja mi cvili v ovinkih. Ti se boš pa spredaj peljal.
line-jolanda-liked = Tretjino bi tako ali tako dobila.
line-jolanda-hated = S tem ne hodi k vlaku. Zavohali bi poletje.
line-jolanda-hand = Noče se skloniti, kjer je nizko. Že dvakrat sem se vračala po klobuk in po tisto, kar je bilo v njem.
line-jolanda-feared = Zate četrtina. Petina. Koliko bi pa rad?
line-jolanda-after-daylight = Tristo enaindevetdeset. Štirinajst so jih vzeli volkovi, enega lestev. Nič ne rečem. Samo štejem.

## Irena Valvasor
character-irena = Irena Valvasor
character-irena-about = skrbnica človeških ribic
line-irena-hello = Tiho, prosim. Sedmica se je v četrtek premaknila in vsi smo še malo pretreseni.
line-irena-stranger = Sto let, brez oči, en obrok na desetletje. Ljudje sprašujejo, čemu. Jaz njih ne sprašujem.
line-irena-friend = Erazem jim pravi zmajevi mladiči. Popravila sem ga, akvarij pa sem vseeno odmaknila od zaves.
line-irena-close = Jajčeca so se ravno izlegala, pa tisti teden nisem šla domov. Nič nisem slišala. Doma jih je bilo pet. Vzemi.
line-irena-early = Odkar je bila tu vojska, mi ena manjka. Pokrov je bil tako nežno položen nazaj, da nisem prijavila.
line-irena-late = V Pivki je zdaj ena divja, ki je izrazito bolj rožnata. V tistem tolmunu nič ne zboli. Samo beležim.
line-irena-ruined = Netopirji so zapustili grad. Edini so še kaj puščali za najemnino.
line-irena-restored = V kapeli je spet devetsto netopirjev. Menda je tudi nekaj ljudi.
line-irena-loved = To je kosilo do leta 2095! Grem jim počasi povedat.
line-irena-liked = Oh. Odzvala se bom čez čas, če smem.
line-irena-hated = Ugasni, skozi kožo jo čutijo!
line-irena-hand = Bled, počasen, nič ne jé. Zalotila sem se, da mu menjam vodo.
line-irena-feared = Rodijo se z očmi, veš. Koža jih preraste, ko jih nehajo uporabljati.
line-irena-after-letters = Ob nedeljah pošljejo otroke za eno uro k vhodu. Za jamske razmere je to stampedo.
line-irena-after-parade = V situ so zdaj nohti. Zelo pridno kopljejo.

## Erazem Kobal
character-erazem = Erazem Kobal
character-erazem-about = grajski oskrbnik
line-erazem-hello = Si nas prišel oblegat? Ne? Škoda. Vseeno ostani na kosilu, ti ga vržem dol.
line-erazem-stranger = Prvi Erazem je oblegovalce obmetaval s pečenim volom. Šege se držim. Na njegovo stranišče pa ne hodim.
line-erazem-friend = Jolanda ropa po voznem redu. Brez klobuka, brez krohota. Ponudil sem ji inštrukcije.
line-erazem-close = V resnici sem Bojan. Igral sem v predstavi ob dveh. Bojan je čepel v omari in poslušal, zato ga ne maram. Na, pršut.
line-erazem-early = Vsaka trdnjava ima služabnika s svečo, fant. Najdi dohtarjevega.
line-erazem-late = Leto in dan je zdržal in jim pred nosom zobal češnje. Tvoja sestra je videti kot nekdo, ki ima rov.
line-erazem-ruined = Leto dni sem bil brez gradu. Roparski vitez je v takem primeru debeluh, ki vpije na travniku.
line-erazem-restored = Neosvojljiv! In tokrat sem zaprl jamo.
line-erazem-loved = Strelivo! Opoldne se postavi pod vzhodno okno, s kruhom.
line-erazem-liked = To plenim. Najlepša hvala, da si prinesel.
line-erazem-hated = Vem, kam to pelje. V tisti mali prostor, in potem pride top.
line-erazem-hand = Moja posadka! Dal sem ga v oklep in vonj se skoraj ni spremenil.
line-erazem-feared = Od četrtka imam dvignjen most. Zaradi prepiha. S tabo nima nobene zveze.

## Gaja Milavec
character-gaja = Gaja Milavec
character-gaja-about = nabiralka gob
line-gaja-hello = Vem, da nisi resničen. Nič hudega. Ven sem zlezla skozi špranjo in sem do vseh vljudna.
line-gaja-stranger = Vaš strop je predaleč. Kako pa veste, kdaj bo kapljalo?
line-gaja-friend = Gospod Gvido mi za vse pove, čemu je podobno. Tistih drugih stvari tudi ne poznam, ampak on uživa.
line-gaja-close = Imeli so pogreb zame. Pri špranji sem poslušala. Mami je rekla, da z mano ni bilo težav. Na, iz našega kota so.
line-gaja-early = Notri rečemo, da so izgubljeni samo za naslednjim ovinkom. Ponavadi je res. Se jih sliši.
line-gaja-late = K tolmunu je prišel roza angel in rekel ribi, naj bo pogumna. Tepena sem bila, ker sem ga videla.
line-gaja-ruined = Tista hiša je hotela v jamo, pa se je zataknila.
line-gaja-restored = Grad mi je všeč. Pol je notri, pol pa zares notri.
line-gaja-loved = Pametna luč! Lahko gledaš naravnost vanjo.
line-gaja-liked = Kaplja naj ti povrne.
line-gaja-hated = Obraz od Velike luči ima. Obrni jo stran.
line-gaja-hand = Ta je pa resničen. Prave barve je.
line-gaja-feared = Ti si tisto, kar so rekli, da je zunaj.

## Hubert Penko
character-hubert = Hubert Penko
character-hubert-about = zobozdravnik
line-hubert-hello = Bolj odpri. Hvala. No, kako ti je pa ime?
line-hubert-stranger = Kuga, ki se širi z grizenjem. Pa je kdo kaj vprašal zobozdravnika?
line-hubert-friend = Irena ponoči škriplje z zobmi. Česa živahnejšega pri njej še nisem opazil.
line-hubert-close = Po odtisu sem vedel, kdo mi je vzel ženo. Tisti mostiček sem delal sam in krasno je držal. Vzemi zlato, njegovo je.
line-hubert-early = Dvojčka imata zrcalna usta. Če tebe kljuva levo, ona žveči na desni.
line-hubert-late = Zobe stiskaš že nekje od Kranja. Nič prej ne boš tam.
line-hubert-ruined = Poglej tisto steno. Ena sama luknja, plomba pa leze ven.
line-hubert-restored = Prav spodobna krona. Eno uro naj nič ne grize.
line-hubert-loved = Kakšna korenina! Pa nikoli ni videla nitke. Ni pravice.
line-hubert-liked = Zelo prijazno. Izplakni, prosim.
line-hubert-hated = Tole je naredilo več škode kot mrtvi, pa še več časa je imelo.
line-hubert-hand = Vse sem mu izpulil. Zdaj te lahko kvečjemu grdo pocuza.
line-hubert-feared = Ponavadi rečem, da ne bo bolelo. Najbrž tudi ti.

## Dokaz o soncu
quest-postojna_proof = Dokaz o soncu
quest-postojna_proof-about = Štiristo ljudi v jami verjame, da zunaj nič ne živi. Gvido bi jim rad poslal dokaz.
line-gvido-postojna-proof-offer-1 = Štiristo jih je šlo v jamo in mislijo, da smo zunaj vsi mrtvi. Vsak dan pišem. Ne odgovorijo.
line-gvido-postojna-proof-offer-2 = Pridelaj mi kaj takega, kar v temi ne uspe, in poskrbi, da gre na Jolandin vlak.
objective-postojna_proof_book = Pri Jolandi naroči prevoz zaboja
line-jolanda-postojna-proof-book-talk-1 = Rože. Prav. Pusti jih pri Gvidu, naložila bom sama. Ne, zraven ne moreš. Zavarovanje.
objective-postojna_proof_crop = Prinesi Gvidu 3 sončnice in 3 paradižnike
line-gvido-postojna-proof-reminder = Sončnice in paradižnik. Za mojega je zmeraj rekla, da nima okusa, tako da se potrudi.
line-gvido-postojna-proof-thanks-1 = Vlak je že nazaj, v odgovor pa običajni kristali. Jolanda pravi, da so jih imeli za voščene.
line-gvido-postojna-proof-thanks-2 = Na bradi ima peško. Najbrž jo je prinesel prepih.

## Kar prinese reka
quest-postojna_water = Kar prinese reka
quest-postojna_water-about = Nekaj maši Irenino sito tam, kjer reka priteče iz jame.
line-irena-postojna-water-offer-1 = Kjer reka priteče ven, imam sito. Maši se s papirjem, zdaj so se pa vanj naselili še pajki.
objective-postojna_water_sieve = Pojdi k Ireninemu situ v Postojni
objective-postojna_water_fight = Pobij pajke in netopirje pri vhodu v jamo
line-irena-postojna-water-reminder = Ne mudi se. No, za moje pojme se strašno mudi.
line-irena-postojna-water-thanks-1 = Tristo pisem z Gvidovo pisavo, nobeno odprto. In obvestilo: ZUNAJ ŠE GORI. KOPLJITE NAPREJ. STROJEVODJA.
line-irena-postojna-water-thanks-2 = Pa mlečni zob. Mehak je. Rekla bi, da morajo v enem letu na svetlo.

## Obvestilo strojevodje
quest-postojna_driver = Obvestilo strojevodje
quest-postojna_driver-about = Jolanda jami pripoveduje, da je sveta še vedno konec, in sprašuje, ali se moti.
line-jolanda-postojna-driver-offer-1 = Ja, jaz sem napisala. Njihovi kristali hranijo mesto. Pa štiristo jih je šlo noter, zdaj jih je štiristo šest.
line-jolanda-postojna-driver-offer-2 = Povej mi še en kraj, kjer jih je več kot prej. Prebij noč v teh hribih, govori z Gvidom, potem mi reci, da je mimo.
objective-postojna_driver_night = Po mraku pojdi v gore
objective-postojna_driver_wolves = Ponoči pobij volkove v gorah
objective-postojna_driver_gvido = Vrni Gvidu njegova pisma
line-gvido-postojna-driver-gvido-talk-1 = Torej se ni delala, da me ni. Veš, to je najboljša novica v vsem letu.
line-gvido-postojna-driver-gvido-talk-2 = Rad bi jo imel zunaj. In videl sem, kaj zunaj doleti ljudi. Ne sprašuj mene, jaz samo kažem.
line-jolanda-postojna-driver-reminder = Vzemi plašč. Vzemi meč. To je ves moj argument.
line-jolanda-postojna-driver-thanks-1 = Vlak gre čez pet minut in izjemoma vzamem potnika. Kaj boš rekel pri rešetki?
answer-postojna-daylight = Da sonce še je. Pripelji jih ven.
line-jolanda-postojna-daylight-1 = Sedem voženj, z rutami čez oči. Nekateri ne bodo dočakali pomladi. Glej, otroci so našli lužo.
answer-postojna-letters = Nič. Pisma pa odslej dostavljaš.
line-jolanda-postojna-letters-1 = Pošta v obe smeri, poštena vaga, vrata pa zaprta, dokler jih sami ne odprejo. Večina jih ne bo. Jaz jih ne bi.
answer-postojna-parade = Pokažem jim svoje mrtve. Pa bodo kopali.
line-jolanda-postojna-parade-1 = En pogled na tvoje, pa so podvojili zaboje. Pol je tvojih. Jaz sem jim vsaj samo lagala.

## Pošteno obleganje
quest-postojna_siege = Pošteno obleganje
quest-postojna_siege-about = Erazem je po pošti užalil neke razbojnike, ti pa so nepričakovano prišli.
line-erazem-postojna-siege-offer-1 = Vsem razbojnikom na Krasu sem pisal, da je njihova mati repa. Končno bomo imeli obleganje!
line-erazem-postojna-siege-offer-2 = Odgovorili so. Prave nože imajo. Bi šel mogoče ti prvi dol, kot moj vitez?
objective-postojna_siege_field = Pojdi v Postojno nad oblegovalce
objective-postojna_siege_fight = Premagaj razbojnike, ki oblegajo Erazma
line-erazem-postojna-siege-reminder = Poveljeval bom iz tele omare.
line-erazem-postojna-siege-thanks-1 = Si videl? Ven sem prišel! Čisto na koncu, z zarebrnico v roki. Zadel sem tebe, ampak ven sem prišel.

## Nekaj s pokrovom
quest-postojna_ceiling = Nekaj s pokrovom
quest-postojna_ceiling-about = Gaja bi rada vedela, da je v zunanjem svetu vsaj en pameten prostor.
line-gaja-postojna-ceiling-offer-1 = Tu zunaj ne morem spat, nikjer ni konca. Imaš kaj vlažnega, s pokrovom? Saj ne bi prišla. Samo vedela bi.
objective-postojna_ceiling_cellar = Na kmetiji zgradi gobjo klet
objective-postojna_ceiling_smell = Prinesi Gaji gobe, da jih povoha
line-gaja-postojna-ceiling-reminder = Tako nizko, da se butneš. Po tem veš, da mu ni vseeno zate.
line-gaja-postojna-ceiling-thanks-1 = Dišijo kot mamini lasje. V povšter si jih bom dala, ti si pa lahko resničen, če hočeš.

## Preventivno zobozdravstvo
quest-postojna_teeth = Preventivno zobozdravstvo
quest-postojna_teeth-about = Hubert verjame, da bi kugo ustavili s puljenjem, in potrebuje krotkega pacienta.
line-hubert-postojna-teeth-offer-1 = Ni zob, ni ugriza, ni kuge. Rabim enega, ki bo pri miru, da izmerim čas. Ukroti svežega in mi ga posodi.
line-hubert-postojna-teeth-offer-2 = Pa železa mi natali. Vse klešče sem že obrabil na volkovih.
objective-postojna_teeth_iron = V plavžu ulij železne palice za nove klešče
objective-postojna_teeth_tame = Ukroti zombija
objective-postojna_teeth_lend = Daj zombija v najem Hubertu
line-hubert-postojna-teeth-reminder = V torek, kadarkoli. Ni treba, da je tešč.
line-hubert-postojna-teeth-thanks-1 = Petdeset minut. Pri dveh milijonih pacientov, brez malice, je to sto devetdeset let.
line-hubert-postojna-teeth-thanks-2 = No. Naslednji, prosim.

## Kosilo za Sedmico
quest-postojna_seven = Kosilo za Sedmico
quest-postojna_seven-about = Človeška ribica, ki je nazadnje jedla pred desetimi leti, je na vrsti za obrok, Irena pa tega ne zmore sama.
line-irena-postojna-seven-offer-1 = Sedmica je na vrsti za obrok. Zadnjega ji je dal moj mentor. Jaz ji ga še nisem in že dvakrat sem bruhala.
objective-postojna_seven_net = Z mrežo nalovi žuželk za človeško ribico
objective-postojna_seven_attend = Po mraku pridi v postojnski vivarij
line-irena-postojna-seven-reminder = Po mraku. Obleci kaj tihega.
line-irena-postojna-seven-thanks-1 = Vzela je. Naslednjega sem vpisala v koledar, za leto 2095.
line-irena-postojna-seven-thanks-2 = To je prvo, kar sem odtlej vpisala. Potem bom pač morala biti tu.
