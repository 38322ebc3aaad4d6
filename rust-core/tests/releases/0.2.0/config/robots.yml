# Robots make blocks as time passes, multiplied by the `robot-output` stat, until they are full. Collecting sells them.
# What they make while their owner is offline is counted and sold without timed bonuses, such as boosters.
enabled: true

# Played on a purchase. "" is silence.
sound: block.piston.extend

# A kind of robot has the keys of an attribute (see attributes.yml), and starts to work at level 1.
# Each level adds `per-hour` and `holds`. A kind whose block has no price in prices.yml is not for sale.
robots:
  coal:
    name: {en: Coal Robot, es: Robot de carbón, ro: Robot de cărbune}
    icon: coal
    max-level: 10
    currency: gems
    cost: {first: 25, plus: 25}
    block: coal_ore
    per-hour: 120
    holds: 1_440
  iron:
    name: {en: Iron Robot, es: Robot de hierro, ro: Robot de fier}
    icon: iron_ingot
    max-level: 10
    currency: gems
    cost: {first: 100, plus: 75}
    requires: {pickaxe: 15}
    block: iron_ore
    per-hour: 120
    holds: 1_440
  gold:
    name: {en: Gold Robot, es: Robot de oro, ro: Robot de aur}
    icon: gold_ingot
    max-level: 10
    currency: gems
    cost: {first: 300, plus: 150}
    requires: {rebirth: 1}
    block: gold_ore
    per-hour: 120
    holds: 1_440
  diamond:
    name: {en: Diamond Robot, es: Robot de diamante, ro: Robot de diamant}
    icon: diamond
    max-level: 10
    currency: gems
    cost: {first: 1_500, plus: 500}
    requires: {rebirth: 3}
    block: diamond_ore
    per-hour: 120
    holds: 1_440
