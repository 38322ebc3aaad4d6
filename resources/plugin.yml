name: Cumbre
version: '${version}'
description: Stats, mines, ranks and prestige.
main: cumbre.paper.CumbrePlugin
api-version: '1.21.4'
folia-supported: true
softdepend: [PlaceholderAPI, Vault]

# The other commands and the permissions are registered at run time, since owners rename them and turn them off.
commands:
  cumbre:
    description: Opens Cumbre's menu, or runs any of its commands.
    usage: /cumbre help
