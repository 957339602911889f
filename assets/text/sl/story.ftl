# Spoken lines: `line-SPEAKER-NAME`. A sound of the same name is the line's voice.

## The opening
line-narrator-lab = Slovenija, 2084. Laboratorij Nova pod gorami je do zdravila ločil le še teden dni.
line-narrator-twins = Njegovi najbistrejši glavi sta šteli šestnajst let in imeli isti rojstni dan.
line-ana-last-test = Samo še en poskus, Kai. Potem greva domov in ti pomiješ posodo.
line-narrator-troll = Tedaj se je podrla stena. Kralj trolov ni prišel po naključju.
line-ana-hold-on = Kai! Ne izpusti me!
line-narrator-gone = Sev Alfa mu je prišel v kri. Ko se je zbudil, so se mu mrtvi priklonili. Ane pa ni bilo več.
line-kai-my-name = Ime mi je Kai Marković. Pred enim letom je bilo konec sveta.
line-kai-everything = Pred enim letom sem izgubil vse. Starša. Sestro Ano. Vse.
line-kai-thread = A dvojčki vedo. Živa je. Čutim jo, kot nit za rebri.

## The first morning
line-kai-morning = Jutro. Pšenica je zrela, hlapec pa mrtev. Na delo.
line-kai-stray = Še eden, tamle pri stari lipi. Klobuk ima še na glavi. Torej kmet.
line-kai-tamed = Mirno. Nekoč si imel njivo. Zdaj jo imaš spet.
line-kai-barking = Je bil to pes? Mrtvi ne lajajo.

## Susi
line-kai-snare = Žična zanka. Pri miru, punca. Na ovratnici piše Susi.
line-kai-susi-bread = Pol zate. Jedel sem že v slabši družbi.
line-kai-susi-free = Tako. Pojdi. Ne? Prav, ampak hodila boš sama.
line-kai-smoke = Nad Pepelngradom se kadi. Nekdo tam je še živ.

## The Trader
line-trader-hello = Pozdravljen, popotnik! Stranka s pulzom. Kar zjokala se bom.
line-trader-you = Ti si tisti, ki mu delajo mrtvi. Brez skrbi. Mene zanima le, ali pridelajo pšenico.
line-trader-ana = Rožnati lasje? Ne. Bi ji že prodala klobuk. Vprašaj tistega v plašču, ko se prikaže.
line-trader-town = Štiri tisoč nas je živelo tu. Zdaj smo trije in se ne prenašamo.
line-trader-deal = Iščeš seme? Kupi jih deset, pa se ti bo pot izplačala.
line-trader-paid = Prva kupčija ta mesec! Na, petdeset. Recimo, da je naložba. Zdaj pa k Ivanu.

## Ivan
line-ivan-hello = Lesen meč. Si izgubil stavo?
line-ivan-pride = Pri življenju te je obdržal, zato bom tiho. Za danes.
line-ivan-price = S čim pa? S pšenico? No. Plačali so mi že s slabšim.
line-ivan-task = Ognjišče mi je ugasnilo. Vzemi sekiro in kramp. Prinesi mi šest polen in štiri kamne.
line-ivan-waiting = Šest polen, štirje kamni. Sami ne bodo prišli. Čeprav pri tebi nikoli ne veš.
line-ivan-thanks = Suha drva, pošten kamen. Orodje obdrži. Pa oglasi se pri Neži. Nič ni spala.
line-ivan-again = Železo, če imaš denar. Tišina, če ga nimaš.

## The Healer
line-healer-hello = Pokaži oči. Vijolične. Torej je res. Te boli?
line-healer-brave = Vsi tako pravijo. Pridi, ko boš hotel povedati po resnici.
line-healer-honest = Za to nimam ničesar, otrok. A prav je, da si rekel na glas.
line-healer-task = Sinoči je prišel tujec, na pol sestradan. Vzemi to pšenico in mu na ognju speci hlebec.
line-healer-waiting = Iz treh snopov je hlebec. Ogenj gori na trgu.
line-healer-thanks = Še topel je. Tole vzemi za trud. Pri cerkvi je. Po imenu je vprašal zate.

## The Traveler
line-traveler-hello = Kai Marković. Mrščiš se prav tako kot sestra.
line-traveler-where = Dlje, kot danes prehodiš. Bliže, kot se bojiš.
line-traveler-who = Človek, ki prenaša reči. To je varneje kot imeti ime.
line-traveler-followed = Nekaj njenega imam. A sledili so mi in sonce zahaja. Si pripravljen?
line-traveler-later = Potem se najej in stopi k zdravilki. Jaz bom počakal. Oni ne.
line-traveler-fight = Ti so predaleč, da bi te slišali. Uporabi meč.
line-kai-wolves = Volkovi. Ko se potuhnejo, se umakni.
line-traveler-locket = Dober boš. Tole mi je potisnila skozi rešetke tovornjaka. Rekla je, da ga boš prepoznal.
line-traveler-again = Še devetinštirideset jih je. Trosila jih je kot drobtine. Bistra punca.

## Mother's Locket
line-ana-locket = Kai, pomnš tisti dan...?
line-ana-come-home = Kdor ima medaljon, mora priti domov.
line-kai-ljubljana = Zmajski most. Ljubljana. Sporoča mi, kam so jo odpeljali.
line-kai-bond = Nit me vleče. Na jug, čez reko. Zdrži, Ana.
line-kai-bridge = Mostu ni več. Potreboval bom les, denar in še veliko rok. Torej: kmetija.
