# Each upgrade has a module, the item module:<id>, which raises it by one level when it is used. Modules are found in the
# loot of bosses.yml and lucky-blocks.yml. The `upgrade-power` stat strengthens every upgrade.
enabled: true
# The arsenal gives nothing in these worlds.
disabled-worlds: []

# "" is silence.
sound: block.smithing_table.use

#   stats:      what each module adds, in the arsenal layer, which multiplies all other bonuses
#   max-level:  how many modules it takes
#   name, icon, layer, requires:  optional, as in attributes.yml
upgrades:
  attack:
    name: {en: Weapon Core, es: Núcleo de armas, ro: Nucleu de atac}
    icon: blaze_rod
    stats: {attack: 2%}
    max-level: 10
  defense:
    name: {en: Shield Core, es: Núcleo de escudos, ro: Nucleu de scut}
    icon: turtle_scute
    stats: {defense: 2%}
    max-level: 10
  speed:
    name: {en: Drive Core, es: Núcleo de impulso, ro: Nucleu de propulsie}
    icon: breeze_rod
    stats: {speed: 2%}
    max-level: 5
