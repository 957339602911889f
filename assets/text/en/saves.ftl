menu-farm = Farm { $count }
menu-slot = { $farm }, slot { $slot }
menu-autosave = { $farm }, autosave
menu-emergency-save = { $farm }, emergency save
menu-name-farm = Name the farm
menu-erase = Erase
menu-keep-name = Done

save-damaged = Damaged
save-newer = From a newer version
save-needs-mod = Needs a mod
save-damaged-advice = This save is damaged. The game will never delete it or write over it.
save-newer-advice = A newer version of the game made this save. Update the game to go on with it.
save-needs-mod-advice = This save holds things from a mod that is not loaded. Start the game with the mod to go on with it.
save-backup = The newest good backup: { $name }
save-no-backup = No backup of it can be read.
save-load-backup = Load the backup

mishap-kept = A save could not be read. It has been kept as { $name }
mishap-forked = Another copy of the game has this farm open, so this one will be saved as farm { $name }.
mishap-other-backend = The graphics driver failed when the game last started, so it now draws with { $name }.
mishap-crashed = The game has met a bug, and we are sorry. Continue takes up your farm from an emergency save. That, a log and a replay are here: { $name }
