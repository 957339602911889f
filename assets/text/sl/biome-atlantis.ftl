biome-atlantis = Atlantida
biome-atlantis-about = Tudi njihovega sveta je bilo konec, pa so imeli boljše stroje. Luči še gorijo.
find-drowned_oracle = Potopljeno preročišče
find-guarded_vault = Nezastražena zakladnica
prop-atlantis_oracle = Prerok
prop-atlantis_oracle-about = Že enajst tisoč let ponavlja isto svarilo. Nekaj o gladini vode.
prop-atlantis_vault = Zlata krogla
