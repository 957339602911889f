hud-date = Dan { $day } · { $season }
hud-time = { $hour }.{ $minute }
hud-clues = Anine sledi
hud-day = Dan { $count }
hud-sold = Voz je prinesel { $count ->
    [one] { $count } kovanec
    [two] { $count } kovanca
    [few] { $count } kovance
   *[other] { $count } kovancev
}
hud-loaded = Čez noč prinese { $count ->
    [one] { $count } kovanec
    [two] { $count } kovanca
    [few] { $count } kovance
   *[other] { $count } kovancev
}
hud-baking = { $count } s
hud-eat-hint = Izberi še enkrat, da poješ.
hud-health = Zdravje: { $count }/100
hud-stamina = Moč: { $count }/100. Vrne se, ko se oddahneš.
hud-food = Sitost: { $count }/100. Lakota te upočasni.
hud-rest = Spočitost: { $count }/100. Povrne jo spanec.

hint-move = Premik
hint-orders = Ukazi
hint-menu = Meni
hint-eat = Pojej
hint-give-order = Drži in povleci čez polja
hint-whole-field = Vsa njiva
hint-done = Končaj
hint-brush = Izberi delo

chore-dig = Prekoplji
chore-plant = Posej
chore-water = Zalij
chore-harvest = Požanji
brush-all = Vse delo: kopanje, setev, zalivanje in žetev
brush-clear = Prekliči ukaze
use-tent = Pojdi spat
use-cart = Naloži voz
use-campfire = Speci kruh

idle-no-orders = Čaka na ukaz
idle-all-done = Vse opravljeno
idle-no-seeds = Zmanjkalo je semena
idle-pack-full = Nahrbtnik je poln
idle-no-path = Ne more do tja

refuse-no-way = Do tja ne morem.
refuse-not-the-field = To ni moja njiva.
refuse-no-tool = Potrebujem pravo orodje.
refuse-no-seeds = Nimam več semena.
refuse-still-growing = Dozori čez { $count ->
    [one] { $count } dan
    [two] { $count } dneva
    [few] { $count } dni
   *[other] { $count } dni
}
refuse-pack-full = Nahrbtnik je poln.
refuse-out-of-breath = Naj pridem do sape.
refuse-no-food = Nimam česa jesti.
refuse-not-hungry = Nisem lačen.
refuse-nothing-to-sell = Nimam še česa prodati.
refuse-nothing-to-cook = Za hlebec rabim tri snope.
refuse-still-cooking = Še je na ognju.

notice-saved = Igra je shranjena
notice-reloaded = Datoteke so znova naložene
notice-fault = Nekaj je šlo narobe

overlay-frame = { $fps } FPS · izrisi: { $draws } · sličice: { $sprites }
overlay-average = ms
overlay-budget = meja
overlay-overrun = čez
