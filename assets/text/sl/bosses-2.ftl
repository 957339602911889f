place-arena_mutant_king = Zadnja črpalka
place-arena_mutant_king-about = Odprto noč in dan. Nekaj je razširilo vrata.

## The Troll King
enemy-troll_king = Kralj trolov
enemy-troll_king-about =
    Gronkov bratranec. Ano je odnesel za zdravnikovo obljubo in cerkveni zvon. Zvona mu kolena niso nikoli odpustila.
enemy-troll_king-title = Rušilec zidov
enemy-troll_king-tactic = Zombije z rezili pošlji nad njegove noge, in ko poklekne, udari po glavi.
enemy-troll_king-gear = Vzemi kladivo Ledenega titana, najboljši oklep in pet zdravilnih napojev.
place-arena_troll_king = Prestol v kamnolomu
place-arena_troll_king-about = Viadukt je stal dve stoletji. Potem je kralj potreboval stol.

## The Fire Dragon
enemy-fire_dragon = Ognjena zmajevka
enemy-fire_dragon-about =
    Od leta 1901 je čepela na Zmajskem mostu in se pustila slikati. Ko je Ljubljana zagorela, ji je bilo prvič toplo.
enemy-fire_dragon-title = Ubežnica z mostu
enemy-fire_dragon-tactic = Najprej lovi zombije, zato jih razpostavi za vabo in jo napadi v hrbet.
enemy-fire_dragon-gear = Vzemi oklep iz orihalka, ledeno orožje, veliko napojev ter sončno ogrinjalo in ognjene škornje iz Velenja.
place-arena_fire_dragon = Zmajevo gnezdišče
place-arena_fire_dragon-about = S seboj je prinesla podstavke in ulične svetilke. Domotožje ne izbira.

## King Slime
enemy-king_slime = Kralj Sluz
enemy-king_slime-about =
    Vse, kar je kdaj steklo v odtok, združeno pod eno krono. Voznik fička ima še vedno prednost.
enemy-king_slime-title = Njegovo lepljivo veličanstvo
enemy-king_slime-tactic = Zdravi se tako, da golta zombije, zato jih drži daleč od njega.
enemy-king_slime-gear = Vzemi vsaj srebrno sabljo in štiri zdravilne napoje.
place-arena_king_slime = Poplavljeni vodohran
place-arena_king_slime-about = Nekdo ga je zazidal od zunaj in se ni zamujal z ometom.
quest-slay_king_slime = Voda ni pitna
quest-slay_king_slime-about = Za črpalko nekaj grgra in pričakuje, da se mu boš priklonil.
objective-slay_king_slime = Premagaj kralja Sluza v vodohranu

## Viktor Krnić
enemy-viktor = Dr. Viktor Krnić
enemy-viktor-about =
    Vojaški kirurg, ki ima konec sveta za stranski učinek. Kar teče po rožnatih cevkah, je Anino.
enemy-viktor-title = Naslednji, prosim
enemy-viktor-tactic = Na vsaki od treh talnih plošč pusti zombija, da mu ugasne ščit.
enemy-viktor-gear = Vzemi najboljše orožje, šest zdravilnih napojev in tri zombije.
place-arena_viktor = Operacijska dvorana
place-arena_viktor-about = Zadnja čista tla na svetu. Nagnjena so proti odtoku.
