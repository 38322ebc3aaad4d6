# Renames commands, gives them aliases or turns them off. /cumbre help lists them all.
#
#   balance:
#     name: wallet       # /wallet in place of /balance
#     aliases: [purse]
#   autosell:
#     enabled: false
#
# Cumbre never takes a command that another plugin has. /cumbre <command> always works: /cumbre balance.
commands:
  stats:
    aliases: [bonuses, estadisticas]
