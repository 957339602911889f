prop-gorenjska_chalet = Alpska hiša
prop-gorenjska_chalet-about = Gank je rezljal tri zime. Streha je zgorela v enem večeru.
prop-gorenjska_burgher = Meščanska hiša
prop-gorenjska_burgher-about = Tu je živel ključavničar. Prišli so skozi streho.
prop-gorenjska_miner = Rudarska hiša
prop-gorenjska_miner-about = Štiri družine, ene stopnice. Zdaj jo držita dva kola.
