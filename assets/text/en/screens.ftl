menu-close = Close
menu-credits = Credits
menu-empty-slot = Empty slot
menu-newer = Newer
menu-older = Older

setting-difficulty = Difficulty
setting-day-length = Length of a day
setting-shake = Screen shake
setting-flashes = Flashes
setting-pause-when-away = Pause in the background
setting-render-scale = Render scale
setting-adaptive-scale = Lower it when slow
value-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
value-gentle = Gentle
value-normal = Normal
value-harsh = Harsh
action-roll = Roll
action-block = Block
action-pack = Pack
action-journal = Journal

pack-title = Pack
pack-sort = Sort
pack-eat = Eat
pack-pick-up = Move
pack-put-down = Put here
item-sells = The cart pays { $count ->
    [one] { $count } coin
   *[other] { $count } coins
}
item-food = Food +{ $count }
item-stamina = Stamina +{ $count }
item-health = Health +{ $count }
chest-take-all = Take all
chest-stash-alike = Add to stacks
shop-buy = Buy
shop-sell = Sell
shop-times = ×{ $count }
shop-all = All
shop-owned = You have { $count }
craft-one = Make
craft-all = Make all
craft-queue = Ready in { $count } s, once you step away:

journal-title = Journal
journal-quests = Quests
journal-clues = Ana's trail
journal-places = Places
journal-track = Follow this quest
journal-no-clues = Nothing yet. But she is out there.
journal-recall = Remember it again
journal-here = You are here
journal-paces = { $count ->
    [one] { $count } pace
   *[other] { $count } paces
} away

credits-made = The code, drawings, music and words of Krvava Žetev were made for it by AI models, from its design documents.
credits-font = Type: Vollkorn, by Friedrich Althausen, under the SIL Open Font License.
credits-music = Instruments: the Fluid (R3) SoundFont, by Frank Wen and Toby Smithe, under the MIT licence.
credits-voices = Voices: synthesised with Piper, from models that Bryce Beattie trained on LibriVox's public-domain recordings.
credits-code = Built in Rust on wgpu, winit, kira, rayon, glam, gilrs, Fluent and many more. Thank you to all who keep them.
pack-discard = Throw away
pack-waiting = Pick something up to throw it away. Waiting for room: { $name }
