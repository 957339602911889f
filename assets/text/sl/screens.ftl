menu-close = Zapri
menu-credits = Zasluge
menu-empty-slot = Prazno mesto
menu-newer = Novejši
menu-older = Starejši

setting-difficulty = Težavnost
setting-day-length = Dolžina dneva
setting-shake = Tresenje zaslona
setting-flashes = Bliski
setting-pause-when-away = Premor v ozadju
setting-render-scale = Ločljivost izrisa
setting-adaptive-scale = Znižaj ob zatikanju
value-minutes = { $count ->
    [one] { $count } minuta
    [two] { $count } minuti
    [few] { $count } minute
   *[other] { $count } minut
}
value-gentle = Blaga
value-normal = Običajna
value-harsh = Huda
action-roll = Preval
action-block = Bran
action-pack = Nahrbtnik
action-journal = Dnevnik

pack-title = Nahrbtnik
pack-sort = Uredi
pack-eat = Pojej
pack-pick-up = Prestavi
pack-put-down = Odloži sem
item-sells = Voz plača { $count ->
    [one] { $count } kovanec
    [two] { $count } kovanca
    [few] { $count } kovance
   *[other] { $count } kovancev
}
item-food = Sitost +{ $count }
item-stamina = Moč +{ $count }
item-health = Zdravje +{ $count }
chest-take-all = Vzemi vse
chest-stash-alike = Dodaj k zalogam
shop-buy = Kupi
shop-sell = Prodaj
shop-times = ×{ $count }
shop-all = Vse
shop-owned = Imaš { $count }
craft-one = Naredi
craft-all = Vse
craft-queue = Nared bo { $count } s po tem, ko odideš:

journal-title = Dnevnik
journal-quests = Naloge
journal-clues = Anine sledi
journal-places = Kraji
journal-track = Sledi tej nalogi
journal-no-clues = Še ničesar. A nekje je.
journal-recall = Spomni se znova
journal-here = Tukaj si
journal-paces = { $count ->
    [one] { $count } korak
    [two] { $count } koraka
    [few] { $count } koraki
   *[other] { $count } korakov
} stran

credits-made = Kodo, risbe, glasbo in besedila za Krvavo žetev so po njeni zasnovi ustvarili modeli umetne inteligence.
credits-font = Pisava: Vollkorn, avtor Friedrich Althausen, licenca SIL Open Font License.
credits-music = Glasbila: zbirka Fluid (R3), avtorja Frank Wen in Toby Smithe, licenca MIT.
credits-voices = Glasovi: sintetizirani s Piperjem, z modeli, ki jih je Bryce Beattie naučil na posnetkih LibriVoxa v javni lasti.
credits-code = Zgrajeno v jeziku Rust s knjižnicami wgpu, winit, kira, rayon, glam, gilrs, Fluent in mnogimi drugimi. Hvala vsem, ki zanje skrbijo.
pack-discard = Zavrzi
pack-waiting = Kar primeš, lahko zavržeš. Na prostor čaka: { $name }
