# Research is started in /research, one level at a time. Its time passes whether or not the player is online, and
# cancelling gives the price back. What has been researched lasts through a prestige and a rebirth.
enabled: true
# Research gives nothing in these worlds.
disabled-worlds: []

# Played when a level is finished. "" is silence.
sound: block.enchantment_table.use

# Each has the keys of an attribute in attributes.yml, and:
#
#   time:      {first: 10m}               each level takes 10 minutes
#              {first: 10m, times: 1.5}   10 minutes, 15, 22 and a half...
#   requires:  like {"research:geology": 2}, for what has to come first
research:
  geology:
    name: {en: Geology, es: Geología, ro: Geologie}
    icon: stone
    max-level: 10
    currency: money
    cost: {first: 500, times: 2}
    time: {first: 2m, times: 2}
    per-level: {"extraction:stone": 5%, "extraction:fuel": 5%}
  metallurgy:
    name: {en: Metallurgy, es: Metalurgia, ro: Metalurgie}
    icon: iron_ingot
    max-level: 10
    currency: money
    cost: {first: 2_000, times: 2}
    time: {first: 10m, times: 1.8}
    per-level: {"extraction:metal": 5%}
    requires: {"research:geology": 1}
  crystallography:
    name: {en: Crystallography, es: Cristalografía, ro: Cristalografie}
    icon: amethyst_shard
    max-level: 10
    currency: money
    cost: {first: 20K, times: 2}
    time: {first: 30m, times: 1.7}
    per-level: {"extraction:crystal": 4%}
    requires: {"research:metallurgy": 3}
  energy:
    name: {en: Batteries, es: Baterías, ro: Baterii}
    icon: redstone
    max-level: 10
    currency: money
    cost: {first: 10K, times: 2}
    time: {first: 15m, times: 1.8}
    per-level: {energy: 5%}
    requires: {"research:geology": 1}
  automation:
    name: {en: Automation, es: Automatización, ro: Automatizare}
    icon: piston
    max-level: 10
    currency: money
    cost: {first: 50K, times: 2}
    time: {first: 1h, times: 1.6}
    per-level: {autominer-speed: 3%, robot-output: 3%}
    requires: {"research:energy": 3, "research:metallurgy": 3}
  tracking:
    name: {en: Tracking, es: Rastreo, ro: Urmărire}
    icon: compass
    max-level: 10
    currency: coins
    cost: {first: 300, times: 2}
    time: {first: 5m, times: 2}
    per-level: {kill-reward: 1%}
  weapons:
    name: {en: Weapons, es: Armamento, ro: Armament}
    icon: iron_sword
    max-level: 10
    currency: coins
    cost: {first: 1_500, times: 2}
    time: {first: 30m, times: 1.7}
    per-level: {attack: 1%}
    requires: {"research:tracking": 2}
  shielding:
    name: {en: Shielding, es: Blindaje, ro: Blindaj}
    icon: shield
    max-level: 10
    currency: coins
    cost: {first: 1_500, times: 2}
    time: {first: 30m, times: 1.7}
    per-level: {defense: 1%}
    requires: {"research:tracking": 2}
  engineering:
    name: {en: Engineering, es: Ingeniería, ro: Inginerie}
    icon: smithing_table
    max-level: 10
    currency: coins
    cost: {first: 10K, times: 2}
    time: {first: 2h, times: 1.5}
    per-level: {upgrade-power: 5%}
    requires: {"research:weapons": 3, "research:shielding": 3}
