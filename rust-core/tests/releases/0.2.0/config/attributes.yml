# Attributes are bought by levels in /attributes, and last through a prestige.
enabled: true
# Attributes give nothing in these worlds.
disabled-worlds: []

# Played at each purchase. "" is silence.
sound: entity.experience_orb.pickup

# Each attribute has:
#
#   max-level, currency
#   cost:       {first: 100, plus: 50}       100, 150, 200...
#               {first: 100, times: 1.5}     100, 150, 225...
#               {list: [100, 1K, 25K]}       one price for each level
#   per-level:  what each level adds to which stats
#   name, icon: optional
#   layer:      optional; bonus (the default), general, arsenal, or own for a factor of its own
#   requires:   optional; like {rank: 5, prestige: 1, "attribute:merchant": 10, permission: shop.vip}
#
# One whose stats do nothing on your server is not offered: Merchant appears once there is a mine.
attributes:
  merchant:
    name: {en: Merchant, es: Mercader, ro: Negustor}
    icon: emerald
    max-level: 50
    currency: money
    cost: {first: 250, times: 1.2}
    per-level: {sell: 2%}
  excavator:
    name: {en: Excavator, es: Excavador, ro: Săpător}
    icon: iron_pickaxe
    max-level: 25
    currency: money
    cost: {first: 1_000, times: 1.35}
    per-level: {extraction: 2%}
    requires: {"attribute:merchant": 5}
  prospector:
    name: {en: Prospector, es: Prospector, ro: Prospector}
    icon: raw_gold
    max-level: 25
    currency: money
    cost: {first: 500, times: 1.3}
    per-level: {"extraction:metal": 5%}
  hunter:
    name: {en: Hunter, es: Cazador, ro: Vânător}
    icon: bow
    max-level: 25
    currency: coins
    cost: {first: 200, times: 1.4}
    per-level: {kill-reward: 1%}
  strength:
    name: {en: Strength, es: Fuerza, ro: Forță}
    icon: iron_sword
    max-level: 25
    currency: coins
    cost: {first: 400, times: 1.4}
    per-level: {attack: 1%}
  toughness:
    name: {en: Toughness, es: Resistencia, ro: Rezistență}
    icon: shield
    max-level: 25
    currency: coins
    cost: {first: 400, times: 1.4}
    per-level: {defense: 1%}
  swiftness:
    name: {en: Swiftness, es: Rapidez, ro: Iuțeală}
    icon: feather
    max-level: 10
    currency: coins
    cost: {first: 2_500, times: 2}
    per-level: {speed: 2%}
    requires: {rank: 5}
