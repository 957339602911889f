prop-portal = Portal
prop-station = Železniška postaja
prop-signpost = Kažipot
prop-mine_mouth = Vhod v rudnik
prop-bunker_hatch = Vrata bunkerja
prop-catacomb_stairs = Stopnice v katakombe
prop-ladder_up = Lestev navzgor
prop-ladder_down = Lestev navzdol
prop-bridge_gap = Podrt most
prop-bridge_gap-about = Nekdo ga je podrl, da bi mrtvi ostali na drugem bregu. Bili so na obeh.
prop-enchanting_lot = Kredni krog
prop-enchanting_lot-about = Prostor za čarovno mizo, po sklepu občine, ki jo je hotela imeti v zavetrju.

prop-bed = Postelja
prop-strongbox = Okovana skrinja
