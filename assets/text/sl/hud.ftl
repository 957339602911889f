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
hud-seconds = { $count } s
hud-eat-hint = Izberi še enkrat, da poješ.
hud-health = Zdravje: { $count }/100
hud-stamina = Moč: { $count }/100. Vrne se, ko se oddahneš.
hud-food = Sitost: { $count }/100. Lakota te upočasni.
hud-rest = Spočitost: { $count }/100. Povrne jo spanec.

hint-move = Premik
hint-orders = Ukazi
hint-menu = Meni
hint-eat = Pojej
hint-done = Končaj

chore-dig = Prekoplji
chore-plant = Posej
chore-water = Zalij
chore-harvest = Požanji
brush-clear = Prekliči ukaze
use-tent = Pojdi spat
use-cart = Naloži voz

idle-no-orders = Čaka na ukaz
idle-all-done = Vse opravljeno
idle-no-seeds = V skrinjah ni semena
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
refuse-nothing-to-sell = Nimam ničesar, kar bi šlo tu v prodajo.

notice-saved = Igra je shranjena
notice-swapped = Zamenjano z: { $name }
notice-reloaded = Datoteke so znova naložene
notice-fault = Nekaj je šlo narobe

overlay-frame = { $fps } FPS · izrisi: { $draws } · sličice: { $sprites }
overlay-average = ms
overlay-budget = meja
overlay-overrun = čez

hud-level = Stopnja { $count }
hud-experience = Stopnja { $level } · izkušnje { $points }/{ $next }
hud-top-level = Stopnja { $count }, najvišja
hud-hope = Upanje +{ $count } %
hud-damage = Škoda { $count }
hud-bond = Vez dvojčkov
hud-dodged = Izognil si se
quality-basic = {""}
quality-silver = Srebrna
quality-gold = Zlata
quality-iridium = Iridijeva

news-gained = +{ $count } { $name }
news-lost = −{ $count } { $name }
news-hope = Upanje +{ $count } %
news-place = Na zemljevidu: { $name }
news-clue = Nova sled: { $name }
news-quest = Nova naloga: { $name }
news-quest-done = Opravljeno: { $name }
news-level = Udariš močneje in sledita ti lahko še dva zombija.
news-fallen = Vse se stemni
news-revived = Nekdo te je odvlekel na varno. Stalo te je { $count ->
    [one] { $count } kovanec
    [two] { $count } kovanca
    [few] { $count } kovance
   *[other] { $count } kovancev
}.

hint-pack = Nahrbtnik
hint-pack-full = Nahrbtnik: naredi prostor
hint-journal = Dnevnik
hint-talk = Pogovori se
hint-help = Pomagaj ji
hint-pet = Pobožaj
hint-chop = Sekaj
hint-mine = Lomi
hint-pick = Naberi
hint-tame = Ukroti
hint-strike = Udari
hint-roll = Preval
hint-block = Bran
hint-continue = Naprej
hint-skip = Preskoči
use-campfire = Kuhaj
use-workbench = Izdelaj
use-chest = Odpri

refuse-nothing-there = Tam ni ničesar.
refuse-no-makings = Nimam vseh sestavin.
refuse-no-coins = Tega si ne morem privoščiti.
refuse-no-room = Ni več prostora.
refuse-enemies-near = Ne, dokler je tisto zunaj.
refuse-too-many-workers = Še enega uma ne zmorem. Še ne.

caption = { $name }: { $line }
pair = { $first } · { $second }
memory-prompt = Pritisni { $key } za spomin
memory-unlocked = Spomin odklenjn...
hud-paces = { $count ->
    [one] { $count } korak
    [two] { $count } koraka
    [few] { $count } koraki
   *[other] { $count } korakov
}
hud-boss-advice = Boj za { $count }. stopnjo. { $name }
journal-level = St. { $count }
journal-near = { $name } · koraki: { $count }
hud-no-graves = Brez groba
hud-escort = Spremstvo
