# Each piece of a set counts while it is worn in its own slot, and the set's `stats` while all of them are. Pieces are
# unbreakable. Players buy sets in /armors, and /cumbre give <player> armor:<set>:<piece> hands out one piece.
enabled: true
# Armors give nothing in these worlds.
disabled-worlds: []

#   pieces:  any of helmet, chestplate, leggings and boots. Each has an `item`, and can have `stats`, `enchantments` and
#            a `model`, which is its custom model data for a resource pack.
#   bind:    prestige (the default), player for a set that survives a prestige, or none
#   price:   for all its pieces; without one it is not for sale
#   name, icon, layer, requires:  optional, as in attributes.yml. A set counts only while `requires` is met.
sets:
  miner:
    name: {en: Miner, es: Minero, ro: Miner}
    icon: chainmail_chestplate
    stats: {sell: 4%}
    price: {currency: gems, amount: 150}
    pieces:
      helmet: {item: chainmail_helmet, stats: {pickaxe-exp: 5%}}
      chestplate: {item: chainmail_chestplate, stats: {extraction: 2%}}
      leggings: {item: chainmail_leggings, stats: {tokens: 5%}}
      boots: {item: chainmail_boots, stats: {lucky-charge: 5%}}
  hunter:
    name: {en: Hunter, es: Cazador, ro: Vânător}
    icon: iron_chestplate
    stats: {kill-reward: 10%}
    price: {currency: coins, amount: 12_000}
    requires: {rank: 5}
    pieces:
      helmet: {item: iron_helmet, stats: {"level-exp:combat": 10%}}
      chestplate: {item: iron_chestplate, stats: {defense: 3%}}
      leggings: {item: iron_leggings, stats: {attack: 3%}}
      boots: {item: iron_boots, stats: {speed: 5%}}
  engineer:
    name: {en: Engineer, es: Ingeniero, ro: Inginer}
    icon: golden_chestplate
    stats: {sell: 3%, energy: 20%}
    price: {currency: shards, amount: 500}
    bind: player
    requires: {rebirth: 1}
    pieces:
      helmet: {item: golden_helmet, stats: {"currency:shards": 10%}}
      chestplate: {item: golden_chestplate, stats: {robot-output: 10%}}
      leggings: {item: golden_leggings, stats: {autominer-speed: 10%}}
      boots: {item: golden_boots, stats: {energy: 10%}}
