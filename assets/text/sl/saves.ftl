menu-farm = Kmetija { $count }
menu-slot = { $farm }, mesto { $slot }
menu-autosave = { $farm }, samodejno
menu-emergency-save = { $farm }, v sili
menu-name-farm = Poimenuj kmetijo
menu-erase = Izbriši
menu-keep-name = Potrdi

save-damaged = Poškodovano
save-newer = Iz novejše različice
save-needs-mod = Potrebuje dodatek
save-damaged-advice = Ta shranjena igra je poškodovana. Nikoli ne bo izbrisana ali prepisana.
save-newer-advice = To igro je shranila novejša različica. Če jo želiš nadaljevati, posodobi program.
save-needs-mod-advice = V tej igri so stvari iz dodatka, ki ni naložen. Če jo želiš nadaljevati, zaženi program z dodatkom.
save-backup = Najnovejša dobra varnostna kopija: { $name }
save-no-backup = Nobene varnostne kopije ni mogoče prebrati.
save-load-backup = Naloži kopijo

mishap-kept = Ene od shranjenih iger ni bilo mogoče prebrati. Spravljena je kot { $name }
mishap-forked = To kmetijo ima odprto drug izvod igre, zato se bo ta shranjevala kot kmetija { $name }.
mishap-other-backend = Ob zadnjem zagonu je odpovedal grafični gonilnik, zato igra zdaj uporablja { $name }.
mishap-crashed = Igra je naletela na hrošča, za kar se opravičujemo. Kmetija je shranjena in jo lahko nadaljuješ. Shranjena igra, dnevnik in posnetek so tu: { $name }
