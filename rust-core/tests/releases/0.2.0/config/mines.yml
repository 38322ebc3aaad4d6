# Cumbre's mining rules apply inside mines only. Until there is one, no block and no drop on your server changes.
enabled: true
# Mines in these worlds are ignored.
disabled-worlds: []

# To make a mine in game, start with /cumbre mines corner 1. Those go in made-mines.yml. Or write one here.
# A mine OVERWRITES everything between its two corners, at each start and each reset.
#
# mines:
#   quarry:
#     name: {en: Quarry, es: Cantera, ro: Carieră}
#     world: world
#     from: [0, 40, 0]
#     to: [15, 55, 15]
#     spawn: [8, 56, -2]         # where /mine and a reset put players; on top of the middle if left out
#     blocks:                    # shares, which need not add up to 100
#       stone: 60
#       coal_ore: 25
#       iron_ore: 15
#     reset:                     # whichever comes first; these are the defaults
#       every: 15m
#       when-mined: 80%
#     requires: {rank: 2}        # optional; also prestige, or permission
mines:
