## The command view

hint-brush = Čopič
hint-drag = Povleci
hint-zoom = Približaj
hint-enlist = Ustvari četo
hint-whole-field = Vse posestvo
hint-everyone = Vsi
hint-book = Knjiga posestva
hint-speed = Hitrost { $count }×
hint-camp = Spalka
hint-recall = Vpoklic
hint-go-back = Vrni se
brush-all = Vse delo: kopanje, setev, zalivanje, žetev, gnojenje, prenašanje, sečnja in lomljenje
brush-select = Povleci čez delavce, da jih izbereš
brush-selected = Izbranih: { $count }. Pritisni na tla, da jih pošlješ tja
brush-sow = Setev: { $name }
brush-demolish = Poderi. Povrne se vse razen jam, dreves in skal
tile-ripe = Zrelo
tile-days = { $count ->
    [one] Dozori v { $count } dnevu
    [two] Dozori v { $count } dneh
    [few] Dozori v { $count } dneh
   *[other] Dozori v { $count } dneh
}
tile-soil = Zemlja { $count }/100

chore-fertilise = Pognoji
chore-chop = Sekaj
chore-mine = Lomi
chore-haul = Odnesi
chore-mend = Popravi
chore-guard = Straži
chore-shoot = Streljaj
zone-dig = Kopanje ledine
zone-plant = Setev
zone-water = Zalivanje
zone-harvest = Žetev zrelega
zone-fertilise = Gnojenje slabe zemlje
zone-chop = Sečnja v gozdiču
zone-mine = Lomljenje kamna v kamnolomu
zone-haul = Prenašanje pridelka iz teh skrinj na voz
zone-mend = Popravila
zone-guard = Mesta za stražo z rezili, po eno na polje
zone-shoot = Mesta za stražo z loki, po eno na polje

## What workers are at

doing-dig = Kopanje
doing-plant = Setev
doing-water = Zalivanje
doing-harvest = Žetev
doing-fertilise = Gnojenje
doing-chop = Sečnja
doing-mine = Lomljenje
doing-haul = Prenašanje
doing-mend = Popravila
doing-guard = Straža z rezilom
doing-shoot = Straža z lokom
idle-out-of-season = Ni čas za to setev
idle-chests-full = Skrinje so polne
crew-count = { $count ->
    [one] { $count } delavec
    [two] { $count } delavca
    [few] { $count } delavci
   *[other] { $count } delavcev
}
crew-resting = Počitek
crew-escorting = Pod tvojim ukazom
crew-leased = V najemu
crew-burrowing = Pod zemljo
crew-downed = Na tleh do zore

refuse-no-deed = Za to potrebujem več zemlje.
refuse-no-site = Tam ni prostora za to.
refuse-out-of-range = Predaleč so, da bi me slišali.
refuse-nobody-selected = Nikogar nisem izbral.
news-rotted = { $name }: ostalo je le gnojilo
news-land = Njiva { $count }×{ $count } je tvoja
news-land-about = Leži severno od stare njive.
item-silver = { $count } srebrnih, +25 %
item-gold = { $count } zlatih, +50 %
item-iridium = { $count } iridijevih, +100 %

## The estate book

book-title = Knjiga posestva
book-crops = Posevki
book-build = Gradnja
book-orders = Ukazi
book-roster = Seznam
book-report = Poročilo
book-land = Zemlja
book-locked = Potrebuje njivo { $count }×{ $count }
book-choose = Izberi
book-packet = +{ $count } za { $coins }
book-sow = Označi, kje naj sejejo
book-regrows = { $count ->
    [one] znova vsak dan
    [two] znova na { $count } dni
    [few] znova na { $count } dni
   *[other] znova na { $count } dni
}
book-worth = { $amount } po { $price } ali { $daily } na dan · trg { $demand } %
book-soil = Zemlja { $change } na žetev
book-seeds = Semena v skrinjah: { $count }. Dokupi:
book-health = Trdnost { $count }
book-affordable = Privoščiš si jih lahko { $count }
book-nobody = Nihče ni izbran. Povleci čez delavce ali izberi enega s seznama.
book-selected = Izbranih: { $count }, dovolj blizu: { $near }
book-follow = Za menoj
book-blades = Stražite z rezili
book-bows = Stražite z loki
book-dismiss = Nazaj na delo
book-lease = V najem: { $name }, { $count } na dan
book-call-squad = Izberi četo { $squad } ({ $count })
book-make-squad = Naj bodo četa { $squad }
book-earlier = Prejšnji
book-later = Naslednji
roster-name = Ime
roster-level = Stopnja
roster-stamina = Moč
roster-decay = Razpad
roster-squad = Četa
roster-status = Opravilo
report-harvested = Požeto
report-coins = Zaslužek
report-sown = Posejano
report-wood = Les
report-stone = Kamen
report-yesterday = Včeraj
report-today = Danes
report-last-night = Zadnja Krvava žetev
land-field = Njiva { $count }×{ $count }
land-workers = Meja delavcev skupaj +{ $count }
land-unlocks = Več gozda, kamna, posevkov in zgradb
land-buy = Kupi: { $price }
land-cap = Delavci: { $count } od { $cap }. Vsaka tvoja stopnja drži dva, zemlja pa še več.
land-beds = { $count ->
    [0] Vsak delavec ima grob, zato nihče ne razpada.
    [one] { $count } delavec nima groba in razpada.
    [two] { $count } delavca nimata groba in razpadata.
    [few] { $count } delavci nimajo groba in razpadajo.
   *[other] { $count } delavcev nima groba in razpada.
}
land-moon = { $count ->
    [0] Krvava žetev je nocoj.
    [one] Krvava žetev je jutri ponoči.
    [two] Krvava žetev je čez { $count } noči.
   *[other] Krvava žetev je čez { $count } noči.
}
hud-moon = { $count ->
    [0] Nocoj
    [one] { $count } dan
    [two] { $count } dneva
    [few] { $count } dnevi
   *[other] { $count } dni
}

## The Blood Harvest

hud-score = Točke
siege-warning = Krvava žetev ob 21.00. Smer: { $sides }
siege-alarm = Prihajajo! Smer: { $sides }
siege-forecast = Horda { $horde }, obramba { $defence }: { $verdict }
siege-weak = postavi več straže
siege-outnumbered = zidaj, nabrusi orožje, ukroti še več
siege-close = tesno bo
siege-strong = moralo bi zdržati
siege-west = zahod
siege-north = sever
siege-east = vzhod
siege-raging = Horda: še { $count }
siege-lull = Nov val čez { $count } s
siege-beaten = Horda je premagana
siege-beaten-about = Zaspi; plen se prešteje ob zori
siege-losses = Poteptano { $ruin } %, podrti { $downed }, vrzeli { $breaches }
tally-title = Zora po { $count }. noči
tally-lost = Kmetija je padla { $count }. noč
tally-slain = Pobiti
tally-weakened = Oslabljeni za ukrotitev
tally-downed = Podrti delavci
tally-breaches = Vrzeli
tally-trampled = Poteptano
tally-fertiliser = Gnojilo
tally-spoils = Plen
tally-doubled = Plen, podvojen
tally-score = Točke
tally-best = Najboljši izid
siege-and = { $first } in { $second }
siege-comma = { $first }, { $second }
land-arms = Udarec straže: +{ $count } %
land-sharpen = Nabrusi jim orožje: { $count }
brush-move = Povleci stavbo drugam, z vsem, kar je v njej
