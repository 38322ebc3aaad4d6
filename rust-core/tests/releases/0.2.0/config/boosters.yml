# Boosters add to a stat for a time, for one player or for everyone on the network. Start one with /cumbre booster, or
# hand it out as an item with /cumbre give <player> booster:<id>. For a crate or a kit, use /cumbre template.
#
# A personal booster pauses while its owner is offline. One with the same stat and value as a running one extends it,
# and different ones add up.
enabled: true
# Boosters give nothing in these worlds. Their time runs on.
disabled-worlds: []

# The most that global boosters together add to one stat. One that would add nothing waits for its turn.
max-bonus: 100%

boss-bar: true
# Played when a booster starts. "" is silence.
sound: block.beacon.activate

# Each item has a stat, a value and a duration. `global`, `name` and `icon` are optional.
# An item that is deleted here cannot be used until it comes back.
boosters:
  sell:
    name: {en: Sell Booster, es: Potenciador de venta, ro: Booster de vânzare}
    icon: gold_nugget
    stat: sell
    value: 25%
    duration: 30m
  metal:
    name: {en: Metal Booster, es: Potenciador de metal, ro: Booster de metal}
    icon: raw_iron
    stat: extraction:metal
    value: 50%
    duration: 30m
  hunt:
    name: {en: Hunting Booster, es: Potenciador de caza, ro: Booster de vânătoare}
    icon: blaze_powder
    stat: kill-reward
    value: 50%
    duration: 30m
  market-day:
    name: {en: Market Day, es: Día de mercado, ro: Zi de târg}
    icon: bell
    stat: sell
    value: 25%
    duration: 1h
    global: true
  great-hunt:
    name: {en: Great Hunt, es: Gran cacería, ro: Marea vânătoare}
    icon: goat_horn
    stat: kill-reward
    value: 50%
    duration: 1h
    global: true
