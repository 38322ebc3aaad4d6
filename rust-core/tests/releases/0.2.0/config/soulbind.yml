# A bound item belongs to one player at one prestige. Anyone else, and that player after a prestige, drops it on
# equipping or using it and cannot pick it up. With `bind: player` in its settings, an item survives a prestige.
#
# cumbre.soulbind.bypass lifts that. Operators do not have it unless you grant it.
#
# With this off, nothing is bound, and items that were bound are like any other until it is on again.
enabled: true
