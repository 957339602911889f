enemy-green_slime = Zeleni sluzavec
enemy-green_slime-about =
    Kmeta je že prebavil, škornja še ne. Ko pogine, se razcepi na tri, zato si pusti dovolj prostora.
enemy-slimelet = Sluzek
enemy-slimelet-about = Eno oko, en zob in cel kup bratov. S širokim zamahom jih pobrišeš več hkrati.
enemy-tar_slime = Katranar
enemy-tar_slime-about =
    Dela na cesti se niso nikoli končala, zdaj pa so še shodila. Ne stopaj po njegovi sledi, ker te upočasni.
enemy-shark = Morski pes
enemy-shark-about = Mrežo zadnjega ribiča nosi za spomin. Najprej kroži, nato plane. Ko odpre gobec, se umakni vstran.
enemy-jellyfish = Meduza
enemy-jellyfish-about =
    Edina na Obali še ni ostala brez elektrike. Strese vse okrog sebe, zato se odmakni, ko žarnica nabrekne.
enemy-giant_crab = Orjaška rakovica
enemy-giant_crab-about =
    Čoln je še vedno registriran v Kopru. Spredaj jo varujejo velike klešče, zato se je loti s krme.
enemy-river_man = Povodni mož
enemy-river_man-about =
    Z Urško je odplesal v Ljubljanico, zdaj pa išče novo soplesalko. Preži ob vodi, zato se ne drži brega.
enemy-sand_worm = Peščeni črv
enemy-sand_worm-about = Če ti sipina sledi, ni sipina. Odskoči, ko se napne, in udari, dokler je črv zunaj.
enemy-scorpion = Škorpijon
enemy-scorpion-about = Zrasel je ob starem železu in to se mu pozna. Oklep prebije le močan udarec, želo pa je strupeno.
enemy-frost_wraith = Ledena prikazen
enemy-frost_wraith-about =
    Nekdo je sedel v sneg, samo za minutko. Njen led te ohromi z mrazom, njene cunje pa rade gorijo.
enemy-ember_salamander = Žareči močerad
enemy-ember_salamander-about =
    Babice so pravile, da se rodi v ognju, pa jim nihče ni verjel. Za sabo pušča plamene. Ohladi ga z ledom.
enemy-atlantean_sentinel = Atlantidski stražar
enemy-atlantean_sentinel-about =
    Že enajst tisoč let čaka na menjavo straže. Kamor pokaže s trizobom, bruhne vrsta gejzirjev. Stopi vstran.
