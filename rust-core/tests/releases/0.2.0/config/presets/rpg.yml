# With `preset: rpg` in config.yml, these settings take the place of those in the files that they name.
# Change them here. Delete one, and that file decides again.

# The pickaxe, selling, machines and rebirth go with the mines.
mines.yml: {enabled: false}

# With nothing to sell, quests pay the money for alliances and incubators.
quests.yml:
  quests:
    night-watch: {reward: {currencies: {money: 2K}}}
    short-fuse: {reward: {currencies: {money: 5K}}}
    keep-the-roads: {reward: {currencies: {money: 15K}}}
    into-the-fire: {reward: {currencies: {money: 30K}}}
    giant-slayer: {reward: {currencies: {money: 25K}}}
