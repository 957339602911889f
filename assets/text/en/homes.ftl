place-tent_inside = Kai's Tent
place-shack_inside = Kai's Shack
place-house_inside = Kai's Farmhouse
place-mansion_inside = Kai's Manor

prop-home_door = Way Out
prop-home_bedroll = Bedroll
prop-home_four_poster = Four-Poster Bed
prop-home_iron_stove = Iron Stove
prop-home_range = Kitchen Range
prop-home_workbench = Workbench
prop-home_sewing_corner = Sewing Corner

prop-home_photo_wall = Ana's Photographs
prop-home_photo_wall-about = Every picture of her I could find. The thread was meant to show me a pattern. So far it shows that she never once kept a straight face.
prop-home_ana_bed = Ana's Bed
prop-home_ana_bed-about = I change the sheets on Sundays. She never made a bed in her life, so she'll wreck it in a minute. I can't wait.
prop-home_lab_coats = Two Lab Coats
prop-home_lab_coats-about = Mum's still has a pen in the pocket. I tried Dad's on once. The sleeves are nearly right now, so I took it off.
prop-home_map_table = Map Table
prop-home_map_table-about = A pin for every place I've asked about her. At school they told us Slovenia was a small country. They never had to look for anyone in it.
