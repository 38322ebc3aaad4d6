# A skin changes the pickaxe's look, and counts while it is chosen. Players unlock one by buying it, with its item
# (/cumbre give <player> skin:<id>), or for as long as they have the permission cumbre.skin.<id>.
enabled: true
# Skins give nothing in these worlds.
disabled-worlds: []

# "" is silence.
sound: item.armor.equip_netherite

#   item:   what the pickaxe becomes. It digs as that item does, so a golden one is slow on most ores.
#   model:  optional; its custom model data, for a resource pack
#   stats:  what it adds
#   price:  without one it is not for sale
#   name, icon, layer, requires:  optional, as in attributes.yml. It counts only while `requires` is met.
skins:
  old-faithful:
    name: {en: Old Faithful, es: El de siempre, ro: Vechiul tovarăș}
    item: iron_pickaxe
    stats: {pickaxe-exp: 20%}
    price: {currency: gems, amount: 100}
  midnight:
    name: {en: Midnight, es: Medianoche, ro: Miez de noapte}
    item: netherite_pickaxe
    stats: {tokens: 10%}
    price: {currency: shards, amount: 250}
  midas:
    name: Midas
    item: netherite_pickaxe
    stats: {sell: 5%, gems: 15%}
    price: {currency: shards, amount: 1_000}
    requires: {rebirth: 2}
