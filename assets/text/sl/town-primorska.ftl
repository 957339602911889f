prop-primorska_karst_house = Kraška hiša
prop-primorska_karst_house-about = Zidovi so debeli meter in so preživeli tri države. Streho je vzela prva burja.
prop-primorska_venetian_house = Beneška hiša
prop-primorska_venetian_house-about = Trgovec jo je sezidal ljubici in na pročelje vklesal »Pusti, naj govorijo«. Zdaj ne govori nihče.
prop-primorska_thatched_cottage = Slamnata koča
prop-primorska_thatched_cottage-about = Odkar stoji, se pogrezne za prst na leto. S suho slamo bi zdržala še eno stoletje.
prop-primorska_timber_house = Brunarica
prop-primorska_timber_house-about = Jelova bruna, spahnjena brez enega žeblja. Na vratih si je nekaj brusilo kremplje.
