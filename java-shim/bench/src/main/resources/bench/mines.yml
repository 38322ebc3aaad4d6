# 100,000 blocks. The benchmark resets it between its timed rounds.
mines:
  bench:
    name: Bench
    world: world
    from: [0, 0, 0]
    to: [49, 39, 49]
    spawn: [-2.5, 40, 0.5]
    blocks: {stone: 50, coal_ore: 20, iron_ore: 15, gold_ore: 10, diamond_ore: 5}
    reset: {every: 1h, when-mined: 100%}
