biome-rivers = Rivers
biome-rivers-about = White stones, green water. Whatever the valleys lose turns up here.
find-gold_panner = The Panner's Claim
prop-rivers_sluice = Panner's box
find-last_raft = The Last Raft
prop-rivers_raft_fire = Raftsmen's fire
