# Each mined block adds charge, multiplied by the `lucky-charge` stat. At full charge a lucky block appears where the
# player mined, for them only.
enabled: true
# Blocks in these worlds add no charge.
disabled-worlds: []

charge-per-block: 1
full-charge: 1_000
block: sponge
# One that is left comes again with the next block.
stays-for: 1m
# "" is silence.
sound: block.note_block.chime

# One of these, by weight. Each can have `currencies`, `items` and `commands`, as in quests.yml.
rewards:
  - {weight: 40, currencies: {money: 1_500}}
  - {weight: 35, currencies: {tokens: 400}}
  - {weight: 15, currencies: {gems: 10}}
  - {weight: 9, currencies: {shards: 10}}
  - {weight: 1, items: {"module:attack": 1}}
  - {weight: 1, items: {"module:defense": 1}}
  - {weight: 1, items: {"module:speed": 1}}
  - {weight: 1, currencies: {money: 25_000, tokens: 5_000}}
