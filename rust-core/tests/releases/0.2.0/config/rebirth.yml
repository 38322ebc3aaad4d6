# A rebirth resets the pickaxe's level and enchants, and gives skill points and a lasting factor on `sell`.
enabled: true
# The factor does not count in these worlds.
disabled-worlds: []

highest: 100
# What the first rebirth needs, and how much more each later one does, up to the pickaxe's highest level.
pickaxe-level: {first: 25, plus: 5}
currency: money
# `first` with `plus` or `times`, or a `list`.
fee: {first: 100K, times: 1.12}
# These balances go to 0. To stop players from parking them with a friend, set `payable: false` in currencies.yml.
erases: [tokens]

# The factor is 1 + this x rebirths.
sell-per-rebirth: 10%

confirm-within: 30s
# "" is silence.
sound: item.totem.use
# The console runs these, with $player and $rebirth filled in.
commands: []
