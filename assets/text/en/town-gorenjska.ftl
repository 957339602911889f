prop-gorenjska_chalet = Alpine house
prop-gorenjska_chalet-about = The balcony took one man three winters to carve. The roof burned in an evening.
prop-gorenjska_burgher = Burgher's house
prop-gorenjska_burgher-about = A locksmith lived here. They came in through the roof.
prop-gorenjska_miner = Miners' house
prop-gorenjska_miner-about = Four families and one stair. Two poles hold it up now.
