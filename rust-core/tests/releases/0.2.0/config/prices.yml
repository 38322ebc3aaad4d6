# What blocks from mines are worth. With this off, they drop what they drop anywhere else.
enabled: true
disabled-worlds: []

currency: money

# Each player can change it with /autosell. With it off, blocks go to the backpack, and then to the inventory.
auto-sell-by-default: true

# For each item, before the `sell` stat. A block with no price goes to the inventory.
prices:
  cobblestone: 1
  stone: 1
  andesite: 1
  diorite: 1
  granite: 1
  deepslate: 2
  netherrack: 1
  obsidian: 40
  coal_ore: 3
  deepslate_coal_ore: 4
  coal_block: 27
  copper_ore: 4
  deepslate_copper_ore: 5
  iron_ore: 8
  deepslate_iron_ore: 10
  iron_block: 72
  gold_ore: 15
  deepslate_gold_ore: 18
  gold_block: 135
  ancient_debris: 250
  redstone_ore: 10
  deepslate_redstone_ore: 12
  lapis_ore: 12
  deepslate_lapis_ore: 15
  nether_quartz_ore: 12
  amethyst_block: 25
  diamond_ore: 50
  deepslate_diamond_ore: 60
  diamond_block: 450
  emerald_ore: 75
  deepslate_emerald_ore: 90
  emerald_block: 675

# Each resource is also a stat: `extraction:metal` raises how many items its blocks yield.
resources:
  stone:
    name: {en: Stone, es: Piedra, ro: Piatră}
    blocks: [cobblestone, stone, andesite, diorite, granite, deepslate, netherrack, obsidian]
  fuel:
    name: {en: Fuel, es: Combustible, ro: Combustibil}
    blocks: [coal_ore, deepslate_coal_ore, coal_block]
  metal:
    name: Metal
    blocks: [copper_ore, deepslate_copper_ore, iron_ore, deepslate_iron_ore, iron_block, gold_ore, deepslate_gold_ore,
             gold_block, ancient_debris]
  crystal:
    name: {en: Crystal, es: Cristal, ro: Cristal}
    blocks: [redstone_ore, deepslate_redstone_ore, lapis_ore, deepslate_lapis_ore, nether_quartz_ore, amethyst_block,
             diamond_ore, deepslate_diamond_ore, diamond_block, emerald_ore, deepslate_emerald_ore, emerald_block]

# Each is a factor of its own on `sell`.
multipliers:
  # Each rank above the first, and each prestige, adds this to its factor.
  per-rank: 2%
  per-prestige: 25%
  # For holders of cumbre.multiplier.<id>, such as {vip: 1.25, mvp: 1.5}. /cumbre multiplier give grants one for a time.
  # Of all these, only a player's highest counts.
  by-permission: {}

# A block that makes up more of the sales than it has over the last day gets cheaper, and the others get dearer.
market:
  enabled: true
  moves-every: 10m
  lowest: 0.5
  highest: 1.5

# In items. For no backpack, write `holds: 0` and `tiers: []`.
backpack:
  currency: money
  holds: 2_000
  tiers:
    - {holds: 10_000, price: 5K}
    - {holds: 50_000, price: 50K}
    - {holds: 250_000, price: 750K}
    - {holds: 1_000_000, price: 10M}
