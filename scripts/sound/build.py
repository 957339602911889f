"""Rebuild assets/sound, but for speech: `python3 scripts/sound/build.py [NAME...]`."""

import sys
import zlib
from pathlib import Path

import ambience
import angling
import beasts
import combat
import crafts
import crowds
import duels
import effects
import footsteps
import gaits
import gliding
import haunts
import homestead
import interiors
import livestock
import machines
import monsters
import mumbles
import numpy as np
import omens
import outlaws
import places
import ruins
import siege
import spells
import tidings
import travel
import undead
import vermin
import voices
import waters
import wheels
import wildlife
import wilds
import workshops
from dsp import Recipe
from mastering import ASSETS, QUALITY, encode, encode_loop, master
from music_ana import flashback_theme, music_ana
from music_ancient_tree import music_ancient_tree
from music_blood_moon import music_blood_moon
from music_dark_path import music_dark_path
from music_darkness import music_darkness
from music_day import music_day
from music_deep import music_deep
from music_fanfare import horde_broken
from music_fight import music_fight
from music_fire_dragon import music_fire_dragon
from music_horde_leader import music_horde_leader
from music_ice_titan import music_ice_titan
from music_king_slime import music_king_slime
from music_mutant_king import music_mutant_king
from music_night import music_night
from music_sacrifice import music_sacrifice
from music_title import music_title
from music_together import music_together
from music_town import music_town
from music_troll_king import music_troll_king
from music_viktor import music_viktor

# So many long loops of noise are encoded at a lower quality, to save space.
LAND_QUALITY = 1
LANDS: dict[str, tuple[Recipe, float]] = {
    "ambience/ambience-grasslands": (wilds.grasslands, -35),
    "ambience/ambience-forest": (wilds.forest, -35),
    "ambience/ambience-swamp": (wilds.swamp, -35),
    "ambience/ambience-desert": (wilds.desert, -35),
    "ambience/ambience-tundra": (wilds.tundra, -34),
    "ambience/ambience-mountains": (wilds.mountains, -34),
    "ambience/ambience-volcanic": (wilds.volcanic, -33),
    "ambience/ambience-coast": (waters.coast, -33),
    "ambience/ambience-lakes": (waters.lakes, -36),
    "ambience/ambience-rivers": (waters.rivers, -34),
    "ambience/ambience-ocean-floor": (waters.ocean_floor, -34),
    "ambience/ambience-atlantis": (waters.atlantis, -35),
    "ambience/ambience-city-ruins": (ruins.city_ruins, -35),
    "ambience/ambience-industrial": (ruins.industrial, -35),
    "ambience/ambience-chernobyl": (ruins.chernobyl, -36),
    "ambience/ambience-ancient-ruins": (ruins.ancient_ruins, -36),
    "ambience/ambience-bunkers": (interiors.bunkers, -36),
    "ambience/ambience-catacombs": (interiors.catacombs, -36),
    "ambience/ambience-mine": (interiors.mine, -36),
    "ambience/ambience-indoors": (interiors.indoors, -40),
}

# Each file's recipe and loudness. This table is the mix of the game.
SOUNDS: dict[str, tuple[Recipe, float]] = {
    **{f"sfx/step-grass-{take}": (effects.step_grass, -32) for take in "abc"},
    **{f"sfx/step-dirt-{take}": (effects.step_dirt, -32) for take in "abc"},
    **{f"sfx/hoe-{take}": (effects.hoe, -20) for take in "ab"},
    "sfx/swing": (effects.swing, -24),
    "sfx/sow": (effects.sow, -22),
    "sfx/water": (effects.water, -20),
    "sfx/scythe": (effects.scythe, -20),
    "sfx/harvest-pop": (effects.harvest_pop, -17),
    "sfx/sparkle-ting": (effects.sparkle_ting, -22),
    "sfx/pickup": (effects.pickup, -22),
    "sfx/coins": (effects.coins, -20),
    "sfx/cart-load": (effects.cart_load, -20),
    "sfx/eat": (effects.eat, -22),
    "sfx/bake": (effects.bake, -21),
    "sfx/refuse": (effects.refuse, -23),
    "sfx/ui-move": (effects.ui_move, -28),
    "sfx/ui-confirm": (effects.ui_confirm, -22),
    "sfx/ui-back": (effects.ui_back, -23),
    "sfx/order": (effects.order, -18),
    "sfx/objective": (effects.objective, -16),
    "sfx/sleep": (effects.sleep, -18),
    "sfx/dawn": (effects.dawn, -17),
    "sfx/save": (effects.save, -24),
    "sfx/splash": (effects.splash, -20),
    "sfx/crow": (voices.crow, -22),
    **{f"sfx/slash-{take}": (combat.slash, -21) for take in "ab"},
    **{f"sfx/hit-{take}": (combat.hit, -18) for take in "ab"},
    "sfx/hit-critical": (combat.hit_critical, -15),
    "sfx/block": (combat.block, -18),
    "sfx/roll": (combat.roll, -23),
    "sfx/crash": (combat.crash, -12),
    "sfx/death": (combat.death, -16),
    **{f"sfx/chop-{take}": (crafts.chop, -19) for take in "ab"},
    "sfx/tree-fall": (crafts.tree_fall, -17),
    **{f"sfx/mine-{take}": (crafts.mine, -20) for take in "ab"},
    "sfx/rock-break": (crafts.rock_break, -18),
    "sfx/drink": (crafts.drink, -22),
    "sfx/chest-open": (crafts.chest_open, -21),
    "sfx/page": (crafts.page, -26),
    "sfx/item-move": (crafts.item_move, -27),
    "sfx/craft": (crafts.craft, -20),
    "sfx/tame": (omens.tame, -17),
    "sfx/level-up": (omens.level_up, -16),
    "sfx/quest-done": (omens.quest_done, -16),
    "sfx/memory-echo": (omens.memory_echo, -19),
    "sfx/bond": (omens.bond, -19),
    "sfx/select": (omens.select, -24),
    "sfx/deed": (omens.deed, -17),
    "sfx/recall": (omens.recall, -18),
    "sfx/horde-horn": (siege.horde_horn, -16),
    "sfx/horde-broken": (horde_broken, -16),
    **{f"sfx/bow-{take}": (siege.bow, -23) for take in "ab"},
    "sfx/arrow-hit": (siege.arrow_hit, -22),
    "sfx/bile-splat": (siege.bile_splat, -21),
    "sfx/burst": (siege.bloated_burst, -16),
    **{f"sfx/wall-hit-{take}": (siege.wall_hit, -21) for take in "ab"},
    "sfx/wall-break": (siege.wall_break, -16),
    "sfx/bite": (siege.bite, -21),
    "sfx/trample": (siege.trample, -23),
    **{f"sfx/hammer-{take}": (homestead.hammer, -21) for take in "ab"},
    "sfx/build": (homestead.set_down, -20),
    "sfx/demolish": (homestead.demolish, -20),
    "sfx/gate": (homestead.gate, -22),
    "sfx/sprinkler": (homestead.sprinkler, -25),
    "sfx/stow": (homestead.stow, -22),
    "sfx/fertilise": (homestead.fertilise, -22),
    **{f"sfx/step-stone-{take}": (footsteps.step_stone, -32) for take in "abc"},
    **{f"sfx/step-wood-{take}": (footsteps.step_wood, -32) for take in "abc"},
    **{f"sfx/step-snow-{take}": (footsteps.step_snow, -32) for take in "abc"},
    "sfx/mount": (travel.mount, -23),
    "sfx/alight": (travel.alight, -23),
    "sfx/door": (travel.door, -22),
    "sfx/ladder": (travel.ladder, -23),
    "sfx/portal": (travel.portal, -18),
    "sfx/train": (travel.train, -18),
    "sfx/dive": (travel.dive, -20),
    "sfx/blessing": (tidings.blessing, -18),
    "sfx/restore": (tidings.restore, -17),
    "sfx/discover": (tidings.discover, -17),
    "sfx/hazard": (tidings.hazard, -24),
    "sfx/cast": (angling.cast, -23),
    "sfx/nibble": (angling.nibble, -17),
    "sfx/catch": (angling.catch, -18),
    "sfx/escape": (angling.escape, -21),
    "sfx/anvil": (workshops.anvil, -20),
    "sfx/tool-break": (workshops.tool_break, -19),
    "sfx/enchant": (workshops.enchant, -18),
    "sfx/mutate": (workshops.mutate, -19),
    "sfx/motor": (workshops.motor, -23),
    "sfx/wear": (workshops.wear, -26),
    "sfx/vape": (workshops.vape, -26),
    "sfx/caravan": (workshops.caravan, -18),
    "sfx/parry": (duels.parry, -15),
    "sfx/glance": (duels.glance, -20),
    "sfx/slam": (duels.slam, -16),
    "sfx/quake": (duels.quake, -16),
    "sfx/whoosh-heavy": (duels.whoosh_heavy, -20),
    "sfx/gunshot": (duels.gunshot, -17),
    "sfx/glass-smash": (duels.glass_smash, -19),
    "sfx/shatter": (duels.shatter, -15),
    "sfx/boss-falls": (duels.boss_falls, -14),
    "sfx/heave": (duels.heave, -18),
    "sfx/fire-cast": (spells.fire_cast, -19),
    "sfx/ice-cast": (spells.ice_cast, -20),
    "sfx/zap": (spells.zap, -19),
    "sfx/holy-chime": (spells.holy_chime, -19),
    "sfx/poison-hiss": (spells.poison_hiss, -22),
    "sfx/root-burst": (spells.root_burst, -19),
    "sfx/blink": (spells.blink, -21),
    "sfx/summon": (spells.summon, -18),
    "sfx/mend": (spells.mend, -21),
    "voice/groan-a": (voices.groan_a, -20),
    "voice/groan-b": (voices.groan_b, -20),
    "voice/groan-c": (voices.groan_c, -20),
    "voice/groan-yes": (voices.groan_yes, -19),
    "voice/groan-chorus": (crowds.groan_chorus, -18),
    "voice/yawn": (voices.yawn, -21),
    "voice/kai-hurt": (beasts.kai_hurt, -18),
    "voice/zombie-snarl": (beasts.zombie_snarl, -19),
    "voice/zombie-fall": (beasts.zombie_fall, -20),
    "voice/zombie-scream": (undead.scream, -17),
    "voice/zombie-gurgle": (undead.gurgle, -20),
    "voice/zombie-shriek": (undead.shriek, -19),
    "voice/zombie-rasp": (undead.rasp, -22),
    "voice/wolf-growl": (beasts.wolf_growl, -20),
    "voice/wolf-yelp": (beasts.wolf_yelp, -19),
    "voice/wolf-howl": (beasts.wolf_howl, -21),
    "voice/dog-bark": (beasts.dog_bark, -18),
    "voice/dog-whine": (beasts.dog_whine, -23),
    "voice/cry-hen": (livestock.hen, -21),
    "voice/cry-sheep": (livestock.sheep, -21),
    "voice/cry-pig": (livestock.pig, -21),
    "voice/cry-cow": (livestock.cow, -21),
    "voice/cry-horse": (livestock.horse, -21),
    "voice/cry-yip": (wildlife.yip, -21),
    "voice/cry-bellow": (wildlife.bellow, -21),
    "voice/cry-squeak": (wildlife.squeak, -22),
    "voice/cry-grunt": (wildlife.grunt, -21),
    "voice/cry-roar": (wildlife.roar, -20),
    "voice/cry-hoot": (wildlife.hoot, -21),
    "voice/cry-chirp": (wildlife.twitter, -22),
    "voice/cry-squawk": (wildlife.squawk, -21),
    "voice/cry-screech": (wildlife.screech, -21),
    "voice/cry-hiss": (wildlife.hiss, -22),
    "voice/cry-whistle": (wildlife.whistle, -22),
    "voice/cry-whale": (wildlife.whale, -21),
    "voice/cry-bleat": (wildlife.bleat, -21),
    "voice/bones-rise": (haunts.bones_rise, -21),
    "voice/bones-attack": (haunts.bones_attack, -19),
    "voice/bones-fall": (haunts.bones_fall, -21),
    "voice/ghost-rise": (haunts.ghost_rise, -21),
    "voice/ghost-attack": (haunts.ghost_attack, -19),
    "voice/ghost-fall": (haunts.ghost_fall, -21),
    "voice/sprite-rise": (haunts.sprite_rise, -22),
    "voice/sprite-attack": (haunts.sprite_attack, -20),
    "voice/sprite-fall": (haunts.sprite_fall, -22),
    "voice/slime-rise": (vermin.slime_rise, -21),
    "voice/slime-attack": (vermin.slime_attack, -19),
    "voice/slime-fall": (vermin.slime_fall, -21),
    "voice/man-rise": (outlaws.man_rise, -21),
    "voice/man-attack": (outlaws.man_attack, -19),
    "voice/man-fall": (outlaws.man_fall, -21),
    "voice/woman-rise": (outlaws.woman_rise, -21),
    "voice/woman-attack": (outlaws.woman_attack, -19),
    "voice/woman-fall": (outlaws.woman_fall, -21),
    "voice/machine-rise": (machines.machine_rise, -22),
    "voice/machine-attack": (machines.machine_attack, -20),
    "voice/machine-fall": (machines.machine_fall, -22),
    "voice/bug-rise": (vermin.bug_rise, -22),
    "voice/bug-attack": (vermin.bug_attack, -20),
    "voice/bug-fall": (vermin.bug_fall, -22),
    "voice/mutant-rise": (monsters.mutant_rise, -20),
    "voice/mutant-attack": (monsters.mutant_attack, -18),
    "voice/mutant-fall": (monsters.mutant_fall, -20),
    "voice/troll-rise": (monsters.troll_rise, -19),
    "voice/troll-attack": (monsters.troll_attack, -17),
    "voice/troll-fall": (monsters.troll_fall, -19),
    "voice/deep-rise": (vermin.deep_rise, -20),
    "voice/deep-attack": (vermin.deep_attack, -18),
    "voice/deep-fall": (vermin.deep_fall, -20),
    "voice/giant-rise": (monsters.giant_rise, -18),
    "voice/giant-attack": (monsters.giant_attack, -16),
    "voice/giant-fall": (monsters.giant_fall, -18),
    "voice/dragon-rise": (monsters.dragon_rise, -18),
    "voice/dragon-attack": (monsters.dragon_attack, -16),
    "voice/dragon-fall": (monsters.dragon_fall, -18),
    **{f"mumble/mumble-{name}": (say, -19) for name, say in mumbles.RECIPES.items()},
    "ambience/ambience-day": (ambience.day, -35),
    "ambience/ambience-night": (ambience.night, -36),
    "ambience/fire": (ambience.fire, -32),
    "ambience/river": (ambience.river, -31),
    "ambience/ambience-rain": (places.rain, -32),
    "ambience/ambience-wind": (places.cold_wind, -34),
    "ambience/ambience-town": (places.town, -35),
    "ambience/forge": (places.forge, -31),
    "ambience/horde": (crowds.horde, -27),
    "ambience/toil": (crowds.toil, -32),
    "ambience/reel": (angling.reel, -29),
    **LANDS,
    "ambience/ride-skateboard": (wheels.skateboard, -31),
    "ambience/ride-bicycle": (wheels.bicycle, -33),
    "ambience/ride-motorcycle": (wheels.motorcycle, -29),
    "ambience/ride-tractor": (wheels.tractor, -29),
    "ambience/ride-car": (wheels.car, -30),
    "ambience/ride-submarine": (wheels.submarine, -31),
    "ambience/ride-gallop": (gaits.gallop, -30),
    "ambience/ride-plod": (gaits.plod, -32),
    "ambience/ride-paws": (gaits.paws, -33),
    "ambience/ride-stilts": (gaits.stilts, -33),
    "ambience/ride-bearers": (gaits.bearers, -32),
    "ambience/ride-wings": (gaits.wings, -31),
    "ambience/ride-slither": (gaits.slither, -33),
    "ambience/ride-paddle": (gliding.paddle, -32),
    "ambience/ride-sail": (gliding.sail, -32),
    "ambience/ride-burner": (gliding.burner, -31),
    "ambience/ride-broom": (gliding.broom, -32),
    "ambience/ride-skis": (gliding.skis, -32),
    "music/music-day": (music_day, -26),
    "music/music-night": (music_night, -28),
    "music/music-title": (music_title, -23),
    "music/music-town": (music_town, -27),
    "music/music-fight": (music_fight, -23),
    "music/music-blood-moon": (music_blood_moon, -23),
    "music/music-deep": (music_deep, -29),
    "music/music-ana": (music_ana, -26),
    "music/music-mutant-king": (music_mutant_king, -23),
    "music/music-horde-leader": (music_horde_leader, -23),
    "music/music-ancient-tree": (music_ancient_tree, -23),
    "music/music-ice-titan": (music_ice_titan, -23),
    "music/music-troll-king": (music_troll_king, -23),
    "music/music-fire-dragon": (music_fire_dragon, -23),
    "music/music-king-slime": (music_king_slime, -23),
    "music/music-viktor": (music_viktor, -23),
    "music/music-ending-together": (music_together, -27),
    "music/music-ending-sacrifice": (music_sacrifice, -27),
    "music/music-ending-darkness": (music_darkness, -28),
    "music/music-ending-dark-path": (music_dark_path, -27),
    "music/flashback-theme": (flashback_theme, -20),
}


def is_loop(name: str) -> bool:
    return name.startswith(("ambience/", "music/music-"))


def main(wanted: list[str]) -> None:
    if unknown := set(wanted) - {Path(name).name for name in SOUNDS}:
        sys.exit(f"no such sound: {', '.join(sorted(unknown))}")
    for name, (recipe, target) in SOUNDS.items():
        if not wanted or Path(name).name in wanted:
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            sound = master(recipe(rng), target, is_loop(name))
            path = ASSETS / f"{name}.ogg"
            if is_loop(name):
                encode_loop(sound, path, LAND_QUALITY if name in LANDS else QUALITY)
            else:
                encode(sound, path)
            print(name)


if __name__ == "__main__":
    main(sys.argv[1:])
