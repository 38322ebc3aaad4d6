# Stats of your own, for other plugins to read through placeholders or the addon API. Attributes and staff bonuses can
# add to them, and /stats lists them. The built-in stats need no entry.
#
# stats:
#   fishing-luck:            # a multiplier: %cumbre_multiplier_fishing-luck%
#     name: {en: Fishing luck, es: Suerte de pesca, ro: Noroc la pescuit}
#   fishing-luck:ocean:      # a specific stat, which also gets whatever its family gets
#     name: Ocean
#   homes:                   # a flat stat, because it has a base: %cumbre_value_homes%
#     name: Homes
#     base: 3
stats:
