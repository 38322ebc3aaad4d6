# Players get the pickaxe on first entering a mine, or with /pickaxe. Its level and enchants are in their profile, so
# the item is free to replace.
enabled: true
# In these worlds it gains no experience, and breaks blocks as any pickaxe does.
disabled-worlds: []

item: diamond_pickaxe
# It is free and unbreakable, so on a survival server this would replace every other pickaxe.
works-outside-mines: false

# These are the keys of a track, which levels.yml explains. Experience is multiplied by the `pickaxe-exp` stat.
max-level: 500
curve: {first: 100, plus: 50}
experience:
  blocks: {any: 1}
rewards: {}
# "" is silence.
sound: entity.experience_orb.pickup
