# Add as many as you like. Removing one keeps its balances for when it comes back.
#
#   name:     one text, or one for each language
#   format:   how an amount is shown; the default is "{amount} {name}"
#   payable:  whether /pay takes it; the default is true, but for the guild's currency, which a prestige erases
#
# `money` is the one that other plugins see through Vault.
currencies:
  money:
    name: {en: money, es: dinero, ro: bani}
    format: "${amount}"
  tokens:
    name: {en: tokens, es: fichas, ro: jetoane}
  gems:
    name: {en: gems, es: gemas, ro: nestemate}
  coins:
    name: {en: coins, es: monedas, ro: monede}
  shards:
    name: {en: shards, es: fragmentos, ro: fragmente}
