biome-atlantis = Atlantis
biome-atlantis-about = Their world ended too, and they had better machines. The lights are still on.
find-drowned_oracle = The Drowned Oracle
find-guarded_vault = The Unguarded Vault
prop-atlantis_oracle = Oracle
prop-atlantis_oracle-about = For eleven thousand years it has repeated one warning. It concerns the water level.
prop-atlantis_vault = Golden sphere
