# The playground's mine, ten blocks east of where players spawn. The ground is at y = 39.
mines:
  quarry:
    name: Quarry
    world: world
    from: [10, 36, -4]
    to: [18, 39, 4]
    spawn: [7.5, 40, 0.5]
    blocks: {stone: 60, coal_ore: 25, iron_ore: 15}
    reset: {every: 15m, when-mined: 80%}
