# A player with the permission cumbre.vip.<id> has that tier, within seconds of getting it. Operators have none unless
# they are given one. Only the highest counts, and that is the one written last.
enabled: true
# Tiers give nothing in these worlds.
disabled-worlds: []

#   stats:       what it adds
#   permission:  optional; one of your own, like group.donor, in place of cumbre.vip.<id>
#   name, icon, layer, requires:  optional, as in attributes.yml
# Elsewhere, `requires: {vip: 2}` asks for the second tier or a higher one.
tiers:
  silver:
    name: {en: Silver VIP, es: VIP Plata, ro: VIP Argint}
    icon: iron_ingot
    stats: {sell: 3%, level-exp: 10%, kill-reward: 5%}
  gold:
    name: {en: Gold VIP, es: VIP Oro, ro: VIP Aur}
    icon: gold_ingot
    stats: {sell: 6%, level-exp: 20%, kill-reward: 10%, energy: 10%}
  diamond:
    name: {en: Diamond VIP, es: VIP Diamante, ro: VIP Diamant}
    icon: diamond
    stats: {sell: 10%, level-exp: 30%, kill-reward: 15%, energy: 20%}
