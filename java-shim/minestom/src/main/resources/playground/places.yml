# The NPCs flank the way to the mine. The boss is to the south, too far for its bar to show at the spawn.
npcs:
  guild: {world: world, at: [4.5, 40, -3.5], yaw: 90}
  keep: {world: world, at: [4.5, 40, 4.5], yaw: 90}
bosses:
  spider-nest: {world: world, at: [0.5, 40, 56.5], yaw: 180}
