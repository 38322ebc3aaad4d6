# An ability counts for a while after a player starts it, in /abilities or with the swap-hands key while they hold their
# pickaxe. Its time and its cooldown pass whether or not they are online.
enabled: true
# Abilities cannot be started in these worlds, and give nothing there.
disabled-worlds: []

# Each ability can have its own. The cooldown begins when it ends.
duration: 30s
cooldown: 300s
# "" is silence.
sound: entity.blaze.shoot

#   stats:  what it adds
#   name, icon, layer, requires:  optional, as in attributes.yml
# One whose stats do nothing on your server is not offered.
abilities:
  rich-vein:
    name: {en: Rich Vein, es: Veta rica, ro: Filon bogat}
    icon: raw_gold
    stats: {extraction: 50%}
    requires: {pickaxe: 5}
  frenzy:
    name: {en: Frenzy, es: Frenesí, ro: Frenezie}
    icon: blaze_powder
    stats: {enchant-chance: 75%}
    requires: {pickaxe: 15}
  battle-cry:
    name: {en: Battle Cry, es: Grito de guerra, ro: Strigăt de luptă}
    icon: goat_horn
    stats: {attack: 15%, speed: 15%}
    requires: {rank: 3}
  stone-skin:
    name: {en: Stone Skin, es: Piel de piedra, ro: Piele de piatră}
    icon: shield
    stats: {defense: 25%}
    requires: {rank: 6}
