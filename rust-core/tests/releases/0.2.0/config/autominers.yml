# An autominer mines the block mix of a mine that its owner has unlocked, while they are online. It touches no block.
# Its items are sold or go to the backpack, as mined ones do, and what does not fit there is sold.
enabled: true
# They stop while their owner is in one of these worlds.
disabled-worlds: []

currency: money
# Of each autominer in turn. There can be up to four.
prices: [25K, 250K, 2.5M, 25M]

cycle: 10s
# Multiplied by the `autominer-speed` stat.
blocks-per-cycle: 10
# Each is multiplied by its `currency:<id>` stat.
pays-per-block: {tokens: 0.5, shards: 0.01}

# An autominer skips a cycle that its battery cannot pay for. With these numbers, a full battery lasts half an hour,
# and then it works every other cycle. The `energy` stat multiplies the recharge, which goes on offline.
battery:
  capacity: 180
  drain-per-cycle: 2
  recharge-per-cycle: 1
