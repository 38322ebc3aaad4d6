# Players found and join alliances with /alliance. Members fill the treasury, from which nothing can be taken out, and
# officers buy skills with it that count for every member. On a network, give every server the same skills and factions.
enabled: true
# In these worlds alliances give nothing, and allies can hurt each other.
disabled-worlds: []

# Up to 500. Lowering it puts nobody out.
max-members: 20
friendly-fire: false
invitations-last: 1d
# What founding one takes, like {rank: 3}.
founder-requires: {}

# The treasury takes this and whatever a skill costs. It cannot be the guild's currency, which a prestige erases.
currency: money
# Played to whoever buys a skill. "" is silence.
sound: block.beacon.power_select

# As in attributes.yml, but `currency` is optional. `layer: general` multiplies all of a member's other bonuses.
# Elsewhere, `requires: {"alliance-skill:logistics": 2}` asks for a member of an alliance that has that level.
skills:
  logistics:
    name: {en: Alliance Logistics, es: Logística de alianza, ro: Logistica alianței}
    icon: chest_minecart
    max-level: 10
    cost: {first: 25K, times: 2.5}
    per-level: {extraction: 4%}
    layer: general
  power-grid:
    name: {en: Alliance Power Grid, es: Red eléctrica de alianza, ro: Rețeaua electrică a alianței}
    icon: redstone_lamp
    max-level: 10
    cost: {first: 15K, times: 2.5}
    per-level: {energy: 4%}
    layer: general
  trade-routes:
    name: {en: Alliance Trade Routes, es: Rutas comerciales de alianza, ro: Comerțul alianței}
    icon: emerald
    max-level: 10
    cost: {first: 50K, times: 2.5}
    per-level: {sell: 1%}
    requires: {"alliance-skill:logistics": 2}
  bounty-board:
    name: {en: Alliance Bounty Board, es: Tablón de caza de alianza, ro: Avizierul de vânătoare al alianței}
    icon: crossbow
    max-level: 10
    cost: {first: 5K, times: 2.5}
    per-level: {kill-reward: 2%}
    layer: general
  drill:
    name: {en: Alliance Drill, es: Instrucción de alianza, ro: Instrucția alianței}
    icon: iron_sword
    max-level: 5
    cost: {first: 20K, times: 3}
    per-level: {attack: 1%, defense: 1%}

# The leader chooses one. The first choice is free, and a change takes the fee from the treasury.
faction-change: {fee: 100K, cooldown: 7d}
#   stats:  what it adds
#   name, icon, layer, requires:  optional, as in attributes.yml
factions:
  delvers:
    name: {en: Delvers, es: Excavadores, ro: Săpătorii}
    icon: iron_pickaxe
    stats: {extraction: 5%, pickaxe-exp: 10%}
  machinists:
    name: {en: Machinists, es: Maquinistas, ro: Mașiniștii}
    icon: blast_furnace
    stats: {energy: 15%, autominer-speed: 5%, robot-output: 5%}
  wardens:
    name: {en: Wardens, es: Guardianes, ro: Străjerii}
    icon: shield
    stats: {defense: 4%, kill-reward: 5%}
  raiders:
    name: {en: Raiders, es: Saqueadores, ro: Prădătorii}
    icon: iron_axe
    stats: {attack: 3%, speed: 4%}
