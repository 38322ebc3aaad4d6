# Rebirths give points, which buy skills. Each skill is a factor of its own: 1 + its value x its level.
enabled: true
# Skills give nothing in these worlds.
disabled-worlds: []

points-per-rebirth: 1
# Gives every point back.
reset: {currency: gems, fee: 100}
# Played on a purchase. "" is silence.
sound: block.amethyst_block.resonate

# A skill has the keys of an attribute (see attributes.yml), but no `currency`: its cost is in points.
skills:
  haggler:
    name: {en: Haggler, es: Regateador, ro: Negociator}
    icon: gold_ingot
    max-level: 10
    cost: {first: 1}
    per-level: {sell: 5%}
  apprentice:
    name: {en: Apprentice, es: Aprendiz, ro: Ucenic}
    icon: book
    max-level: 5
    cost: {first: 1}
    per-level: {pickaxe-exp: 15%}
  collector:
    name: {en: Collector, es: Coleccionista, ro: Colecționar}
    icon: sunflower
    max-level: 10
    cost: {first: 1}
    per-level: {tokens: 10%}
    requires: {"skill:haggler": 1}
  jeweller:
    name: {en: Jeweller, es: Joyero, ro: Bijutier}
    icon: emerald
    max-level: 10
    cost: {first: 1}
    per-level: {gems: 10%}
    requires: {"skill:collector": 2}
  enchant_power:
    name: {en: Enchant Power, es: Poder de encantamiento, ro: Puterea farmecelor}
    icon: enchanted_book
    max-level: 10
    cost: {first: 2}
    per-level: {enchant-chance: 5%}
    requires: {"skill:apprentice": 2, "skill:collector": 2}
  tycoon:
    name: {en: Tycoon, es: Magnate, ro: Magnat}
    icon: gold_block
    max-level: 10
    cost: {first: 3}
    per-level: {sell: 10%}
    requires: {"skill:haggler": 10}
