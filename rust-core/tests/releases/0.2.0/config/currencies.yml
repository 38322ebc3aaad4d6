# Add as many as you like. Removing one keeps its balances for when it comes back.
#
#   name:     one text, or one for each language
#   format:   how an amount is shown; the default is "{amount} {name}"
#   payable:  whether /pay takes it; the default is true, but for the guild's currency, which a prestige erases
#
# `money` is the one that other plugins see through Vault.
currencies:
  money:
    name: {en: money, es: dinero}
    format: "${amount}"
  tokens:
    name: {en: tokens, es: fichas}
  gems:
    name: {en: gems, es: gemas}
  coins:
    name: {en: coins, es: monedas}
  shards:
    name: {en: shards, es: fragmentos}
