place-pepelngrad_inside = The Burnt Taproom
prop-pepelngrad_card_table = Unfinished tarok
prop-pepelngrad_card_table-about = Four hands, face up. Three players ran when the roof caught. The fourth held the Škis, and stayed to play it.
prop-pepelngrad_slate = The slate
prop-pepelngrad_slate-about = Ivan, nineteen beers. Two army drivers, brandy, unpaid. One water, for the girl in their truck: on the house.
prop-gostilna = The Gostilna
prop-gostilna-about = Half the roof is gone. The slate of who owes what came through unharmed.
