# A crystal counts while it is in one of the pickaxe's sockets, through rebirths too. Right-clicking its item tries it.
# The Crystal Finder enchant finds them, and /cumbre give <player> crystal:<id> hands one out.
enabled: true
# Crystals give nothing in these worlds.
disabled-worlds: []

sockets: 3
# "" is silence.
sound: block.amethyst_block.chime
shatter-sound: block.glass.break

#   stats:     what it adds at full strength
#   weakest:   each item's strength is rolled from this up to 100%; without it, all are at full strength
#   chance:    that it goes in. Otherwise it shatters.
#   name, icon, layer, requires:  optional, as in attributes.yml. It counts only while `requires` is met.
crystals:
  merchant:
    name: {en: Merchant's Crystal, es: Cristal del mercader, ro: Cristalul negustorului}
    icon: emerald
    stats: {sell: 5%}
    weakest: 40%
    chance: 75%
  collector:
    name: {en: Collector's Crystal, es: Cristal del coleccionista, ro: Cristalul colecționarului}
    icon: glowstone_dust
    stats: {tokens: 15%, gems: 5%}
    weakest: 40%
    chance: 85%
  scholar:
    name: {en: Scholar's Crystal, es: Cristal del erudito, ro: Cristalul cărturarului}
    icon: lapis_lazuli
    stats: {pickaxe-exp: 15%, level-exp: 10%}
    weakest: 40%
    chance: 90%
  prospector:
    name: {en: Prospector's Crystal, es: Cristal del prospector, ro: Cristalul prospectorului}
    icon: quartz
    stats: {"extraction:metal": 12%}
    weakest: 40%
    chance: 80%
  clover:
    name: {en: Clover Crystal, es: Cristal del trébol, ro: Cristalul trifoiului}
    icon: prismarine_crystals
    stats: {lucky-charge: 20%}
    weakest: 40%
    chance: 80%
  spark:
    name: {en: Spark Crystal, es: Cristal de la chispa, ro: Cristalul scânteii}
    icon: amethyst_shard
    stats: {enchant-chance: 8%}
    weakest: 40%
    chance: 60%
