# With `preset: rpg` in config.yml, these settings take the place of those in the files that they name.
# Change them here. Delete one, and that file decides again.

# The pickaxe, selling, machines and rebirth go with the mines.
mines.yml: {enabled: false}

# Nothing pays money here.
alliances.yml:
  currency: coins
pets.yml:
  incubator:
    hasten-price: {currency: coins}
