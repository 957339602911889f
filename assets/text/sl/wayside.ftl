find-wayside_farmhouse = Peč je ostala
prop-find_farmhouse = Krušna peč

find-wayside_hospital = Partizanska bolnica
prop-find_hospital = Ranarjev kovček

find-wayside_watchtower = Straža brez zamenjave
prop-find_watchtower = Stražarjev dnevnik
prop-find_watchtower-about = »6. dan: zamenjava zamuja. 19. dan: zamenjavo vidim od tod. 20. dan: polomil sem nekaj klinov na lestvi.«

find-wayside_carriage = Jutranji vlak za Koper
prop-find_carriage = Počitniški kovček

find-wayside_chapel = Kapela z ovitim zvonom
prop-find_chapel = Mežnarjevo oznanilo
prop-find_chapel-about = »Zvonili ne bomo več. Prišli so vsi, cela fara, tudi tisti, ki smo jih že pokopali.«

find-wayside_plane = Deset minut do Avstrije
prop-find_plane = Pilotov zaboj za silo

find-wayside_lift = Strmoglavljeno dvigalo
prop-find_lift = Potrdilo o pregledu
prop-find_lift-about = »Jeklenica pregledana, brez napak.« Inšpektor se je podpisal med vožnjo navzdol.

find-wayside_bathyscaphe = Podmornica iz garaže
prop-find_bathyscaphe = Košara z vzorci

find-wayside_still = Zadnja kuha
prop-find_still = Kotel za slivovko

find-wayside_fico = Stalno prebivališče
prop-find_fico = Fičo z dimnikom

find-wayside_kurent = Kurent, ki je šel nad zimo
prop-find_kurent = Kurentov ogenj

find-wayside_peddler = Ribničan na poti
prop-find_peddler = Krošnjarjev ogenj

find-wayside_tarok = Čakata tretjega
prop-find_tarok = Ogenj tarokistov

find-wayside_airdrop = Pomoč iz Bruslja
prop-find_airdrop = Zaboj s pomočjo

find-wayside_post_bike = Naslovnik neznan
prop-find_post_bike = Poštarjeva torba

find-wayside_mlekomat = Dobro uležano mleko
prop-find_mlekomat = Mlekomat

find-wayside_dormouser = Polhi so zmagali
prop-find_dormouser = Polharjevo duplo

find-wayside_safe = Kljuke ni poskusil nihče
prop-find_safe = Odklenjena blagajna

find-wayside_cask = Zaloga za hude čase
prop-find_cask = Sod cvička

find-wayside_amphorae = Osmeroroka zbirateljica
prop-find_amphorae = Hobotničin zaklad

find-wayside_pensive = Zaskrbljeni Kristus
prop-find_pensive = Kristus s šalom
prop-find_pensive-about = Dvesto let si že podpira glavo. Lani pozimi ga je nekdo končno razumel in mu spletel šal.

find-wayside_kennel = Priden pes
prop-find_kennel = Runova uta
prop-find_kennel-about = »Zalajal je pravi čas. Devet nas je.« Skleda ni nikoli prazna.

find-wayside_goldhorn = Zlatorogov možic
prop-find_goldhorn = Pozlačena lobanja
prop-find_goldhorn-about = Navaden kozel, pozlačen s poročnimi prstani. Lovci so hoteli, da se ve, da jim je žal.

find-wayside_perkmandeljc = Perkmandeljčev delež
prop-find_perkmandeljc = Perkmandeljčeva niša
prop-find_perkmandeljc-about = Pusti mu kruha, pa potrka, preden se zruši strop. Hlebec je svež, čeprav tu doli že leto dni ni bilo nikogar.
