# An attack goes through these in order: the victim's dodge, the attacker's `attack`, a crit, the reset gap, the
# victim's `defense`. Armor and everything else that the server does come after.
enabled: true
# Attacks in these worlds are left alone.
disabled-worlds: []

crit-multiplier: 1.5

# "" is silence.
crit-sound: entity.player.attack.crit
dodge-sound: entity.player.attack.nodamage

# Between two players, the one who has started over more often hits harder. /resets shows by how much.
reset-gap:
  # The levels that add up to a player's resets. [] turns the gap off.
  counts: [prestige, rebirth]
  gain-per-reset: 5%
  loss-per-reset: 3%
  # A wider gap counts as this one.
  widest: 20
