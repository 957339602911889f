## The command view

hint-brush = Brush
hint-drag = Drag
hint-zoom = Zoom
hint-enlist = Make a squad
hint-whole-field = Whole estate
hint-everyone = Everyone
hint-book = Estate book
hint-speed = Speed { $count }×
hint-camp = Bedroll
hint-recall = Recall
hint-go-back = Go back
brush-all = All work: hoe, sow, water, harvest, fertilise, haul, chop and mine
brush-select = Drag over workers to select them
brush-selected = { $count } selected: press on the ground to post them there
brush-sow = Sow: { $name }
brush-demolish = Pull down. All but pits, trees and rocks are refunded
tile-ripe = Ripe
tile-days = { $count ->
    [one] Ripe in { $count } day
   *[other] Ripe in { $count } days
}
tile-soil = Soil { $count }/100

chore-fertilise = Fertilise
chore-chop = Chop
chore-mine = Mine
chore-haul = Haul
chore-mend = Mend
chore-guard = Guard
chore-shoot = Shoot
zone-dig = Hoe fallow ground
zone-plant = Sow
zone-water = Water the crops
zone-harvest = Harvest what is ripe
zone-fertilise = Spread fertiliser on poor soil
zone-chop = Chop the trees of the woodlot
zone-mine = Break stone in the quarry
zone-haul = Haul produce from these chests to the cart
zone-mend = Mend
zone-guard = Posts for guards with blades, one to a tile
zone-shoot = Posts for guards with bows, one to a tile

## What workers are at

doing-dig = Hoeing
doing-plant = Sowing
doing-water = Watering
doing-harvest = Harvesting
doing-fertilise = Fertilising
doing-chop = Chopping
doing-mine = Mining
doing-haul = Carrying
doing-mend = Mending
doing-guard = On guard, blade
doing-shoot = On guard, bow
idle-out-of-season = Crop out of season
idle-chests-full = No room in any chest
crew-count = { $count ->
    [one] { $count } worker
   *[other] { $count } workers
}
crew-resting = Resting
crew-escorting = Under your orders
crew-leased = Leased out
crew-burrowing = Under the earth
crew-downed = Down until dawn

refuse-no-deed = I need more land for that.
refuse-no-site = There's no room for it there.
refuse-out-of-range = They're too far to hear me.
refuse-nobody-selected = I haven't picked anyone.
news-rotted = { $name } is fertiliser now
news-land = The { $count }×{ $count } field is yours
news-land-about = It lies north of the plot.
item-silver = { $count } silver, +25%
item-gold = { $count } gold, +50%
item-iridium = { $count } iridium, +100%

## The estate book

book-title = Estate Book
book-crops = Crops
book-build = Build
book-orders = Orders
book-roster = Roster
book-report = Report
book-land = Land
book-locked = Needs the { $count }×{ $count } field
book-choose = Choose
book-packet = +{ $count } for { $coins }
book-sow = Paint where to sow it
book-regrows = { $count ->
    [one] again every day
   *[other] again every { $count } days
}
book-worth = { $amount } at { $price } each, or { $daily } a day · market { $demand }%
book-soil = Soil { $change } a harvest
book-seeds = Seed in the chests: { $count }. Buy more:
book-health = Health { $count }
book-affordable = You can afford { $count }
book-nobody = Nobody is selected. Drag over workers, or pick one from the roster.
book-selected = { $count } selected, { $near } of them close enough to hear
book-follow = Follow me
book-blades = Stand guard with blades
book-bows = Stand guard with bows
book-dismiss = Back to work
book-lease = Lease to { $name }: { $count } a day
book-call-squad = Select squad { $squad } ({ $count })
book-make-squad = Make them squad { $squad }
book-earlier = Previous
book-later = Next
roster-name = Name
roster-level = Level
roster-stamina = Stamina
roster-decay = Decay
roster-squad = Squad
roster-status = Doing
report-harvested = Harvested
report-coins = Coins earned
report-sown = Sown
report-wood = Wood
report-stone = Stone
report-yesterday = Yesterday
report-today = Today
report-last-night = The last Blood Harvest
land-field = The { $count }×{ $count } field
land-workers = Worker cap +{ $count } in all
land-unlocks = More woodlot, quarry, crops and buildings
land-buy = Buy for { $price }
land-cap = Workers: { $count } of { $cap }. Each of your levels holds two, and land holds more.
land-beds = { $count ->
    [0] Every worker has a grave, and none is decaying.
    [one] One worker has no grave, and is decaying.
   *[other] { $count } workers have no grave, and are decaying.
}
land-moon = { $count ->
    [0] The Blood Harvest is tonight.
    [one] The Blood Harvest is tomorrow night.
   *[other] The Blood Harvest is in { $count } nights.
}
hud-moon = { $count ->
    [0] Tonight
    [one] 1 day
   *[other] { $count } days
}

## The Blood Harvest

hud-score = Score
siege-warning = Blood Harvest at 21:00, from the { $sides }
siege-alarm = They are coming from the { $sides }!
siege-forecast = Horde { $horde }, defence { $defence }: { $verdict }
siege-weak = post more guards
siege-outnumbered = build walls, sharpen arms, tame more
siege-close = it will be close
siege-strong = it should hold
siege-west = west
siege-north = north
siege-east = east
siege-raging = The horde: { $count } left
siege-lull = Next wave in { $count } s
siege-beaten = The horde is beaten
siege-beaten-about = Sleep, and the spoils are counted at dawn
siege-losses = Crops lost { $ruin }%, workers down { $downed }, breaches { $breaches }
tally-title = Dawn after night { $count }
tally-lost = The farm fell on night { $count }
tally-slain = Slain
tally-weakened = Weakened, to tame
tally-downed = Workers downed
tally-breaches = Breaches
tally-trampled = Trampled
tally-fertiliser = Fertiliser
tally-spoils = Spoils
tally-doubled = Spoils, doubled
tally-score = Score
tally-best = Best
siege-and = { $first } and { $second }
siege-comma = { $first }, { $second }
land-arms = Guards' damage: +{ $count }%
land-sharpen = Sharpen their arms: { $count }
brush-move = Drag a building somewhere else, with all that is in it
