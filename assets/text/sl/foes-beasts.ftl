enemy-mutant_hound = Dvoglavi kraševec
enemy-mutant_hound-about = Glavo ima odveč, črede pa nobene več. Krožijo v parih, zato pazi na tistega za hrbtom.
enemy-mutant_brute = Mutirani silak
enemy-mutant_brute-about =
    V ambulanto je šel zaradi bolečega komolca. Ranjen je hitrejši, zato prihrani sapo za konec.
enemy-mutant_rat = Mutirana podgana
enemy-mutant_rat-about = Dlako je zamenjala za dva nova repa. Ugriz je strupen, zato pokosi trop, preden te obkoli.
enemy-mutant_toad = Mutirana krastača
enemy-mutant_toad-about = Nekdo jo je poljubil, pa so ji zrasle le nove oči. Ko skoči, se odkotali z oznake.
enemy-mutant_stag = Mutirani jelen
enemy-mutant_stag-about =
    Lovska družina bi mu prisodila zlato medaljo. Umakni se naskoku in ne stopaj v strupeno sled.
enemy-acid_goose = Kislinska gos
enemy-acid_goose-about =
    Pitali so jo za martinovo in tega ni pozabila. Pljuva od daleč: ujemi jo in pazi na luže, ki dolgo žgejo.
enemy-werewolf = Volkodlak
enemy-werewolf-about =
    Nekdo mu še vedno vsako jutro zakrpa srajco. Lovi le ponoči, rane pa se mu celijo, če niso od srebra.
enemy-bear = Medved s skobcem
enemy-bear-about =
    Že tretjo zimo nosi past na šapi in zameri vsem. Ko se vzpne, se umakni: udarec ob tla podre vse naokrog.
enemy-boar = Stari merjasec
enemy-boar-about = Vsaka puščica v njegovi koži je lovec, ki se ni umaknil. Ko zagrebe s parkljem, stopi vstran.
enemy-cave_spider = Jamski pajek
enemy-cave_spider-about = Zredil se je ob vodenih ogledih. Preži skrit; izogni se mreži, sicer boš bežal zelo počasi.
enemy-vampire_bat = Vampirski netopir
enemy-vampire_bat-about = Tvoj utrip sliši čez vso dolino. Zdravi se s tvojo krvjo, zato ga udari, ko se požene nadte.
