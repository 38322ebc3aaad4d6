# Cumbre never changes your files. After editing one, run /cumbre reload: if anything is wrong, it says what and
# where, and keeps the config that was running. A setting that you delete takes its default again.

# full has every feature. prison ranks up with money from mines, and rpg has no mining. Each of those two is a file in
# presets/, whose settings take the place of those in the other files.
preset: full

# Players read Cumbre in their game's language if lang/ has a file for it. The others, and the console, read this one.
default-language: en

# Shows extra health as one row of ten hearts. It only applies to players who have extra health.
one-row-of-hearts: true

season:
  # What `/cumbre season reset` leaves to players: currencies, features by the name of their file, and staff-bonuses.
  # For example: [gems, pets, alliances]
  keep: []
