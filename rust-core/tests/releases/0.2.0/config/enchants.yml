# The pickaxe's enchants. They count for blocks that the pickaxe breaks in a mine, and a rebirth resets them.
enabled: true
# In these worlds no enchant fires or adds to a stat.
disabled-worlds: []

# Played on a purchase. "" is silence.
sound: block.enchantment_table.use

# An enchant has the keys of an attribute (see attributes.yml), and any of these:
#
#   enchantment:    one of the game's, which the pickaxe gets at the enchant's level
#   potion:         an effect that the player has, at the enchant's level, while they mine
#   chance:         {first: 1%, plus: 0.1%} for each block. `enchant-chance:<id>` multiplies it.
#
# With a chance, what happens when it fires:
#
#   reward:         `currencies`, `items` and `commands`, as in quests.yml. `currency:<id>` multiplies a currency, and
#                   so do the `tokens` and `gems` stats theirs.
#   reward-growth:  the share of its currencies that each level after the first adds
#   loot:           a list of such rewards, each with a `weight`, of which it gives one as it is written
#   booster:        {stat: sell, value: 10%, duration: 30s}
#   shape:          ball or cube (with a `radius`), layer, line or mine. It pays for each block that it removes, stays
#                   inside the mine, and fires no other enchant.
#   message, sound: for the player. The message can use {reward}.
enchants:
  token-finder:
    name: {en: Token Finder, es: Buscafichas, ro: Căutător de jetoane}
    icon: sunflower
    max-level: 100
    currency: money
    cost: {first: 150, times: 1.12}
    chance: {first: 10%, plus: 0.3%}
    reward: {currencies: {tokens: 10}}
    reward-growth: 10%
  efficiency:
    name: {en: Efficiency, es: Eficiencia, ro: Eficiență}
    icon: golden_pickaxe
    max-level: 20
    currency: tokens
    cost: {first: 50, times: 1.4}
    enchantment: efficiency
  haste:
    name: {en: Haste, es: Prisa, ro: Grabă}
    icon: beacon
    max-level: 3
    currency: tokens
    cost: {list: [1_000, 10_000, 75_000]}
    requires: {pickaxe: 5}
    potion: haste
  fortune:
    name: {en: Fortune, es: Fortuna, ro: Noroc}
    icon: diamond
    max-level: 200
    currency: tokens
    cost: {first: 100, plus: 100}
    per-level: {pickaxe-fortune: 5%}
  exp-boost:
    name: {en: Exp Boost, es: Experiencia extra, ro: Spor de experiență}
    icon: experience_bottle
    max-level: 50
    currency: tokens
    cost: {first: 200, plus: 200}
    per-level: {pickaxe-exp: 4%}
    layer: own
  gem-finder:
    name: {en: Gem Finder, es: Buscagemas, ro: Căutător de nestemate}
    icon: emerald
    max-level: 50
    currency: tokens
    cost: {first: 500, plus: 500}
    requires: {pickaxe: 5}
    chance: {first: 1%, plus: 0.1%}
    reward: {currencies: {gems: 1}}
  shard-finder:
    name: {en: Shard Finder, es: Buscafragmentos, ro: Căutător de fragmente}
    icon: amethyst_shard
    max-level: 50
    currency: tokens
    cost: {first: 1_000, plus: 750}
    requires: {pickaxe: 10}
    chance: {first: 0.5%, plus: 0.05%}
    reward: {currencies: {shards: 1}}
  crystal-finder:
    name: {en: Crystal Finder, es: Buscacristales, ro: Căutător de cristale}
    icon: amethyst_cluster
    max-level: 25
    currency: tokens
    cost: {first: 3_000, plus: 2_000}
    requires: {pickaxe: 15}
    chance: {first: 0.01%, plus: 0.002%}
    loot:
      - {weight: 3, items: {"crystal:merchant": 1}}
      - {weight: 4, items: {"crystal:collector": 1}}
      - {weight: 4, items: {"crystal:scholar": 1}}
      - {weight: 3, items: {"crystal:prospector": 1}}
      - {weight: 2, items: {"crystal:clover": 1}}
      - {weight: 1, items: {"crystal:spark": 1}}
    message:
      en: "<light_purple>You found something: {reward}"
      es: "<light_purple>Has encontrado algo: {reward}"
      ro: "<light_purple>Ai găsit ceva: {reward}"
    sound: block.amethyst_cluster.break
  jackpot:
    name: {en: Jackpot, es: Premio gordo, ro: Jackpot}
    icon: gold_block
    max-level: 50
    currency: tokens
    cost: {first: 2_000, plus: 1_500}
    requires: {pickaxe: 10}
    chance: {first: 0.05%, plus: 0.003%}
    reward: {currencies: {money: 2_500, tokens: 250}}
    reward-growth: 20%
    message:
      en: "<gold><b>Jackpot!</b> <green>{reward}"
      es: "<gold><b>¡Premio gordo!</b> <green>{reward}"
      ro: "<gold><b>Jackpot!</b> <green>{reward}"
    sound: entity.firework_rocket.twinkle
  explosion:
    name: {en: Explosion, es: Explosión, ro: Explozie}
    icon: tnt
    max-level: 50
    currency: tokens
    cost: {first: 750, plus: 750}
    requires: {pickaxe: 8}
    chance: {first: 0.5%, plus: 0.05%}
    shape: ball
    radius: 2
    sound: entity.generic.explode
  laser:
    name: {en: Laser, es: Láser, ro: Laser}
    icon: end_rod
    max-level: 50
    currency: tokens
    cost: {first: 1_500, plus: 1_000}
    requires: {pickaxe: 12}
    chance: {first: 0.5%, plus: 0.05%}
    shape: line
    sound: block.beacon.power_select
  jackhammer:
    name: {en: Jackhammer, es: Martillo neumático, ro: Picamer}
    icon: anvil
    max-level: 50
    currency: tokens
    cost: {first: 5_000, plus: 4_000}
    requires: {pickaxe: 18}
    chance: {first: 0.03%, plus: 0.005%}
    shape: layer
    sound: block.anvil.land
  nuke:
    name: {en: Nuke, es: Bomba nuclear, ro: Bombă nucleară}
    icon: fire_charge
    max-level: 20
    currency: tokens
    cost: {first: 50_000, times: 1.25}
    requires: {rebirth: 1}
    chance: {first: 0.001%, plus: 0.0005%}
    shape: mine
    message:
      en: "<red><b>Nuke!</b> <gray>The whole mine is yours."
      es: "<red><b>¡Bomba nuclear!</b> <gray>Toda la mina es tuya."
      ro: "<red><b>Bombă nucleară!</b> <gray>Toată mina este a ta."
    sound: entity.dragon_fireball.explode
