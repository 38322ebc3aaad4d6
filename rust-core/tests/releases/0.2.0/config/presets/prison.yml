# With `preset: prison` in config.yml, these settings take the place of those in the files that they name.
# Change them here. Delete one, and that file decides again.

guild.yml:
  currency: money
  ranks:
    highest: 26
    more-per-prestige: 0
    cost: {base: 50, exponent: 4, growth-per-prestige: 4}
    names: [A, B, C, D, E, F, G, H, I, J, K, L, M, "N", O, P, Q, R, S, T, U, V, W, X, "Y", Z]
  prestige:
    fee-rank: 27
  prefix: "&8[&a{rank_name}&8]&r"
  prefix-after-prestige: "&8[&6★{prestige} &a{rank_name}&8]&r"
  kills:
    growth-per-prestige: 4

prices.yml:
  multipliers: {per-rank: 4%, per-prestige: 100%}

# Nothing pays coins here.
attributes.yml:
  attributes:
    hunter: {currency: money}
    strength: {currency: money}
    toughness: {currency: money}
    swiftness: {currency: money}
research.yml:
  research:
    tracking: {currency: money}
    weapons: {currency: money}
    shielding: {currency: money}
    engineering: {currency: money}
armors.yml:
  sets:
    hunter:
      price: {currency: money}

# A treasury may not shelter what a prestige erases.
alliances.yml:
  currency: gems
  skills:
    logistics: {cost: {first: 250, times: 1.8}}
    power-grid: {cost: {first: 150, times: 1.8}}
    trade-routes: {cost: {first: 500, times: 1.8}}
    bounty-board: {cost: {first: 50, times: 1.8}}
    drill: {cost: {first: 200, times: 2}}

quests.yml: {enabled: false}
bosses.yml: {enabled: false}
pets.yml: {enabled: false}
