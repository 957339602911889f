place-pepelngrad_inside = Požgana točilnica
prop-pepelngrad_card_table = Nedokončan tarok
prop-pepelngrad_card_table-about = Karte ležijo odkrite. Trije so zbežali, ko se je vnela streha. Četrti je imel škisa in ga je hotel še odigrati.
prop-pepelngrad_slate = Tabla z dolgovi
prop-pepelngrad_slate-about = Ivan, devetnajst piv. Dva vojaška šoferja, žganje, neplačano. Ena voda za dekle v njunem tovornjaku: časti hiša.
prop-gostilna = Gostilna
prop-gostilna-about = Pol strehe ni več. Tabla z zapitki jo je odnesla brez praske.
