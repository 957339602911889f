hud-date = Day { $day } · { $season }
hud-time = { $hour }:{ $minute }
hud-clues = Ana's trail
hud-day = Day { $count }
hud-sold = The cart brought back { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
hud-loaded = Sells overnight for { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
hud-seconds = { $count } s
hud-eat-hint = Choose it again to eat it.
hud-health = Health: { $count }/100
hud-stamina = Stamina: { $count }/100. Comes back when you pause.
hud-food = Food: { $count }/100. Hunger slows you down.
hud-rest = Rest: { $count }/100. Sleep to restore it.

hint-move = Move
hint-orders = Orders
hint-menu = Menu
hint-eat = Eat
hint-done = Done

chore-dig = Hoe
chore-plant = Sow
chore-water = Water
chore-harvest = Harvest
brush-clear = Take back orders
use-tent = Sleep
use-cart = Load the cart

idle-no-orders = Waiting for orders
idle-all-done = All done
idle-no-seeds = No seed in the chests
idle-no-path = Can't get there

refuse-no-way = I can't get there.
refuse-not-the-field = That's not my field.
refuse-no-tool = I need the right tool.
refuse-no-seeds = No seeds left.
refuse-still-growing = Ripe in { $count ->
    [one] { $count } day
   *[other] { $count } days
}
refuse-pack-full = My pack is full.
refuse-out-of-breath = Let me catch my breath.
refuse-no-food = Nothing to eat.
refuse-not-hungry = I'm not hungry.
refuse-nothing-to-sell = I have nothing that sells here.

notice-saved = Game saved
notice-swapped = Swapped with: { $name }
notice-reloaded = Assets reloaded
notice-fault = Something went wrong

overlay-frame = { $fps } FPS · draws: { $draws } · sprites: { $sprites }
overlay-average = ms
overlay-budget = budget
overlay-overrun = over

hud-level = Level { $count }
hud-experience = Level { $level } · experience { $points }/{ $next }
hud-top-level = Level { $count }, the highest
hud-hope = Hope +{ $count }%
hud-damage = Damage { $count }
hud-bond = Twin Bond
hud-dodged = Dodged
quality-basic = {""}
quality-silver = Silver
quality-gold = Gold
quality-iridium = Iridium

news-gained = +{ $count } { $name }
news-lost = −{ $count } { $name }
news-hope = Hope +{ $count }%
news-place = On the map: { $name }
news-clue = Clue found: { $name }
news-quest = New quest: { $name }
news-quest-done = Done: { $name }
news-level = You hit harder, and two more zombies will follow you.
news-fallen = Everything goes dark
news-revived = Someone dragged you clear. It cost { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}.

hint-pack = Pack
hint-pack-full = Pack: make room
hint-journal = Journal
hint-talk = Talk
hint-help = Help her
hint-pet = Pet
hint-chop = Chop
hint-mine = Mine
hint-pick = Pick
hint-tame = Tame
hint-strike = Strike
hint-roll = Roll
hint-block = Block
hint-continue = Continue
hint-skip = Skip
use-campfire = Cook
use-workbench = Craft
use-chest = Open

refuse-nothing-there = There's nothing there.
refuse-no-makings = I don't have the makings.
refuse-no-coins = I can't afford that.
refuse-no-room = There's no more room.
refuse-enemies-near = Not with that thing out there.
refuse-too-many-workers = I can't hold another mind. Not yet.

caption = { $name }: { $line }
pair = { $first } · { $second }
memory-prompt = Press { $key } to remember
memory-unlocked = Memory unlocked...
hud-paces = { $count ->
    [one] { $count } pace
   *[other] { $count } paces
}
hud-boss-advice = A fight for level { $count }. { $name }
journal-level = Lv { $count }
journal-near = { $name } · { $count } paces
hud-no-graves = No grave
hud-escort = Escort
