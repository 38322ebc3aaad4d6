# Levels that rise with experience, from 1. Add as many tracks as you like.
enabled: true
# Nothing gives experience in these worlds.
disabled-worlds: []

# "" is silence.
sound: entity.player.levelup

#   curve:       the experience for each level: `first` with `plus` or `times`, or a `list`
#   experience:  for `blocks` in mines, for `mobs` that are not from spawners, and for a `boss`. `any` stands for all
#                that are not named. `level-exp:<id>` multiplies it.
#   rewards:     `every` so many levels, and `at` single levels. Each is like a reward in quests.yml, but unbound
#                unless it says so. Commands can use $player and $level.
#   per-level:   optional; what each level above the first adds to which stats, with a `layer` as in attributes.yml
#
# Other files can require a level: `requires: {"level:mining": 10}`.
tracks:
  mining:
    name: {en: Mining, es: Minería, ro: Minerit}
    icon: iron_pickaxe
    max-level: 200
    curve: {first: 500, plus: 250}
    experience:
      blocks: {any: 1, gold_ore: 2, deepslate_gold_ore: 2, diamond_ore: 3, deepslate_diamond_ore: 3, emerald_ore: 3,
               deepslate_emerald_ore: 3, ancient_debris: 5}
    rewards:
      every:
        5: {currencies: {gems: 10}}
        25: {currencies: {shards: 25}}
  combat:
    name: {en: Combat, es: Combate, ro: Luptă}
    icon: iron_sword
    max-level: 100
    curve: {first: 100, plus: 50}
    experience:
      mobs: {any: 2, creeper: 4, enderman: 6, blaze: 6, witch: 8, ravager: 25, wither: 250, warden: 250, ender_dragon: 500}
      boss: 100
    rewards:
      every:
        5: {currencies: {gems: 10}}
        10: {items: {golden_apple: 2}}
