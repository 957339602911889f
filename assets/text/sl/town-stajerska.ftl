prop-stajerska_baroque_ruin = Pekova hiša
prop-stajerska_baroque_ruin-about = Presta še visi nad ulico. Peč bi najprej rada streho, šele potem ogenj.
prop-stajerska_secession_ruin = Kavarna
prop-stajerska_secession_ruin-about = Stalni gostje do konca niso dali svojih miz. Nekatere so odnesli kar z njimi.
prop-stajerska_colony_ruin = Delavska kolonija
prop-stajerska_colony_ruin-about = Osem družin, ena pipa, en gank. Perilo se suši že leto dni.
prop-stajerska_cimpraca_ruin = Cimprača
prop-stajerska_cimpraca_ruin-about = Blato, slama in apno. Kar odpade, zgneteš in primažeš nazaj.
