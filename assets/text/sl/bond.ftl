## The acts open
line-narrator-acts-1 = Mislil je, da ga bo sled vodila stran. Po osmih najdbah se je začela kriviti nazaj.
line-narrator-acts-2 = Eno leto svojega življenja je prespal. Nekdo ga je prebedel.
line-narrator-acts-3 = Tudi v gorah in ob morju so se je spominjali. A ne kot ujetnice.
line-narrator-acts-4 = Govorili so o dekletu v vojaškem plašču, ki je doktorju nosilo torbo, in nekateri so pljunili.
line-narrator-acts-5 = Pri petintrideseti se je nit obrnila na vzhod in tam obstala. Tja so tekli tudi tiri, vse do Černobila.
line-narrator-acts-6 = Lahko bi šel še isti dan. A bilo jih je petdeset in Ana še ni zastavila računa, ki bi ga smel pustiti na pol.

## The Twin Bond: a heartbeat
line-narrator-heartbeat-1 = Tisto noč se je zbudil z roko na prsih, štel in dobil napačen rezultat.
line-kai-heartbeat-1 = Dva sta. Moj in še en hiter, tik za njim.
line-kai-heartbeat-2 = Prehiter. Nekje leži in ne spi.
line-narrator-heartbeat-2 = Celo uro je nalašč dihal počasi. Proti jutru se je drugo srce umirilo.

## The Twin Bond: a dream
line-narrator-dream-1 = Sanjal je o črni vodi, ki je stala pokonci kot okno. Nekdo jo je sanjal z druge strani.
line-ana-dream-1 = Zrasel si. To ni dovoljeno. Me slišiš? Ne. Držiš se, kot da poslušaš, torej ne.
line-kai-dream-1 = Tako suha si. Kje si? Pokaži.
line-ana-dream-2 = Prav, potem lahko povem. Tako te pogrešam, da sem začela puščati pol večerje.
line-kai-dream-2 = Zaradi nečesa me ošteva. Hvala bogu.
line-narrator-dream-2 = Ostala sta, dokler voda ni zbledela. Ko se je zbudil, je imel eno dlan mrzlo.

## The Twin Bond: a few words
line-narrator-words-1 = Pri štirideseti je nit zdržala že besedo ali dve. Imel je leto dni časa, da ju izbere.
line-kai-words-1 = Jaz sem.
line-ana-words-1 = Kdo pa?
line-kai-words-2 = Te boli?
line-ana-words-2 = Ne.
line-kai-words-3 = Lažeš. Prihajam.
line-ana-words-3 = Najprej vseh petdeset. Potem pohiti.
line-narrator-words-2 = Več ni zdržala. Obsedela sta vsak ob svoji steni, tisoč kilometrov narazen, in nobeden ni odložil slušalke.

## The Twin Bond: the fence
line-narrator-fence-1 = V steni reaktorja je bilo štiristo oken in eno je bilo rožnato.
line-ana-fence-1 = Si to ti, pri ograji? Kaj si naredil z lasmi? Nič. Celo leto nisi naredil nič.
line-kai-fence-1 = Slišim te. Cele stavke. Sem že pozabil, kako je to.
line-ana-fence-2 = Poslušaj. Že mi polni kad. Ampak brez rezerve ne bo začel, zato lahko počakam.
line-ana-fence-3 = Ne vstopaj brez vseh petdesetih. Ne spomnim se več, kaj piše na njih. Tvoj izvod je edini.
line-kai-fence-2 = Pusti luč prižgano.

## Viktor on the radio
line-kai-radio-1 = V nahrbtniku imam vojaško postajo. Nisem je dal jaz noter. Odkašljuje se.
line-viktor-radio-1 = Gospod Marković. Viktor Krnić. Veseli me, da ste na nogah. Ste kaj okoreli? Vam kdaj zadiši sosed?
line-viktor-radio-2 = Vaša sestra je stabilna. Čas imam za eno vprašanje.
answer-radio-speak = Dajte mi jo.
answer-radio-want = Kaj hočete?
line-viktor-radio-3 = Obiski so samo osebni. Opažam, da to svojce spodbudi.
line-viktor-radio-4 = Svet, v katerem ljudje počakajo, da so na vrsti, in tudi pridejo na vrsto. Takega ni bilo niti prej, veste.
line-viktor-radio-5 = Kar hodite, to je odlično za obtok. Pa zdi se mi, da sva nekoč že bila v stiku.
line-viktor-radio-6 = Krnić tu. Berem o vaši kmetiji. Brez plač, brez prepirov, brez bolniških. Tak oddelek sem si vedno želel.
line-viktor-radio-7 = Če jih ozdravite, bodo spet počeli, kar so prej. Ste kdaj pomislili, da ste boljša terapija morda vi?
line-viktor-radio-8 = Slišim, da ste se naučili izstaviti račun. Prvih nekajkrat je človeku slabo. Vas je že minilo, kajne?
line-viktor-radio-9 = Slišim, da hodite naokoli in ljudem odpuščate. V vaših letih je to pogost simptom.
line-viktor-radio-10 = Vi bi skrbeli za red, jaz za kartoteke, ona pa bi obdržala svojo kri. Le premislite.
answer-radio-no = Pšenico moram pospraviti.
answer-radio-maybe = Ona bi živela?
line-viktor-radio-11 = Seveda. Vpisal vas bom med neodločene.
line-viktor-radio-12 = Do devetdesetega, bi rekel. Ni treba, da vam bo hvaležna. Redko so.
line-viktor-radio-13 = Danes je umrlo štiri tisoč ljudi, gospod Marković, medtem ko ste iskali spominke. Eno dekle bi zadoščalo.
line-kai-radio-2 = Vi ste to začeli.
line-viktor-radio-14 = Odprl sem neki vrč, da. Če se konča z boljšim svetom, je bil to poseg. Sicer je le nekaj, kar sem storil.
line-viktor-radio-15 = A saj veste, kako je to. Dal sem vam zožiti plašč.
line-viktor-radio-16 = Včeraj mi je rekla ati. To je samo slabokrvnost. Na vašem mestu ne bi več dolgo odlašal.
line-viktor-radio-17 = To so bila zelo dobra vrata. Lahko bi pozvonili.
line-viktor-radio-18 = Naravnost in po rumeni črti. Od zdaj naprej prosim nič hrane in pijače.
line-kai-radio-3 = Tule imam jabolko, doktor. Pojedel ga bom tik ob mikrofonu.
