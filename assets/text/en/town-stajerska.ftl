prop-stajerska_baroque_ruin = Baker's House
prop-stajerska_baroque_ruin-about = The pretzel still hangs over the street. The oven wants a roof before it wants a fire.
prop-stajerska_secession_ruin = Coffee House
prop-stajerska_secession_ruin-about = The regulars kept their tables to the last. Some had to be carried out with them.
prop-stajerska_colony_ruin = Workers' Colony
prop-stajerska_colony_ruin-about = Eight families, one tap, one gallery. The washing has been out for a year.
prop-stajerska_cimpraca_ruin = Mud Cottage
prop-stajerska_cimpraca_ruin-about = Mud, straw and whitewash. Whatever falls off can be kneaded and put back.
