# An anomaly, good or bad, settles on a mine or a world for a while. It counts for whoever stands or digs there, and for
# the autominers that are set to a mine there. /anomalies shows where they are. Staff can start any of them anywhere with
# /cumbre anomaly start <id> <mine or world>.
enabled: true
# Anomalies give nothing to players in these worlds.
disabled-worlds: []

# In each such period, each mine and world has this chance of one, at a random time. A restart does not roll again.
every: 8h
chance: 25%

#   stats:     what it adds, or takes away
#   duration:  at most `every`
#   mines:     optional, like [quarry]
#   worlds:    optional, like [world]. With neither of these two, it can come to every mine.
#   weight:    optional; how often it is the one that comes. With 0, only staff start it.
#   name, icon, layer:  optional, as in attributes.yml
anomalies:
  magnetic-storm:
    name: {en: Magnetic Storm, es: Tormenta magnética, ro: Furtună magnetică}
    icon: lodestone
    stats: {"extraction:metal": 25%, energy: -20%}
    duration: 2h
    weight: 3
  resonance:
    name: {en: Resonance, es: Resonancia, ro: Rezonanță}
    icon: amethyst_cluster
    stats: {"extraction:crystal": 30%, enchant-chance: 10%}
    duration: 2h
    weight: 2
  power-surge:
    name: {en: Power Surge, es: Sobrecarga, ro: Supratensiune}
    icon: lightning_rod
    stats: {energy: 50%, autominer-speed: 15%}
    duration: 3h
    weight: 2
  tremors:
    name: {en: Tremors, es: Temblores, ro: Cutremur}
    icon: gravel
    stats: {extraction: -15%}
    duration: 1h
    weight: 2
  blood-moon:
    name: {en: Blood Moon, es: Luna de sangre, ro: Lună sângerie}
    icon: redstone_block
    stats: {kill-reward: 25%}
    duration: 1h
    worlds: [world]
