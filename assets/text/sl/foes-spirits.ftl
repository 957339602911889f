enemy-skeleton = Okostnjak
enemy-skeleton-about =
    Nikoli ni poležaval in tudi zdaj ne bo. Enkrat še vstane, razen če ga pokonča ogenj ali sveti udarec.
enemy-skeleton_archer = Koščeni lokostrelec
enemy-skeleton_archer-about =
    Grofov logar ga ni nikoli ujel. Med streljanjem se umika; odbij puščico in vrnila se bo k njemu.
enemy-skeleton_legionary = Emonski legionar
enemy-skeleton_legionary-about =
    Šestnajst stoletij je na straži, zamenjave pa od nikoder. Udari ga v hrbet ali mu odbij sulico.
enemy-ghost = Duh
enemy-ghost-about =
    Reka je vrnila vse razen trupla. Otipljiv je le, ko napade, prvine pa ga ranijo vedno.
enemy-white_lady = Bela žena
enemy-white_lady-about =
    Oglasila se je že pri vsaki hiši, vselej v pražnjem. Ko si zakrije obraz, se umakni: njen jok omami.
enemy-poltergeist = Ropotavec
enemy-poltergeist-about =
    Družine ni več, prepir za kredenco pa še traja. Kar vrže v zrak, pade na označena mesta.
enemy-plague_doctor = Kužni zdravnik
enemy-plague_doctor-about =
    Odkar so njegovi bolniki mrtvi, jim gre precej bolje. S svetilko zdravi druge, zato ga ubij prvega.
enemy-thorn_sprite = Trnovec
enemy-thorn_sprite-about =
    Živa meja, ki pomni vsako obrezovanje. Kdor zareže vanjo, krvavi, zato raje streljaj.
enemy-moss_warden = Lesnik
enemy-moss_warden-about =
    V njem še tiči sekira zadnjega drvarja. Šibki udarci se od lubja odbijejo. Mahni močno ali prinesi ogenj.
enemy-wisp = Vešča
enemy-wisp-about =
    Nekoč je čakala, da so pijanci zašli za njo v barje. Zdaj gre njena luč za tabo. Ne ustavljaj se.
enemy-heart_root = Srčna korenina
enemy-heart_root-about =
    Z vsakim utripom pošlje sok, ki celi prastaro drevo. Nadnjo pošlji zombije: njihova rezila jo hitro posekajo.
