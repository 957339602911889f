biome-mine = The Mine
biome-mine-about = Coal near the top, gold near the bottom. If something knocks, do not knock back.
prop-mine_stash = Perkmandeljc's stash
