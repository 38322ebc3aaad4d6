# Ranks and prestige. Players start at rank 1, prestige 0.
enabled: true
# In these worlds kills pay nothing, and prestige gives no bonus.
disabled-worlds: []

# Kills pay it, ranks cost it, and a prestige erases it.
currency: coins

ranks:
  highest: 10
  more-per-prestige: 1
  # Reaching a rank costs: base x (rank ^ exponent - 1) x (1 + growth-per-prestige x prestige)
  cost:
    base: 250
    exponent: 2
    growth-per-prestige: 5
  # From rank 1 up. A rank past the end of the list goes by its number.
  names:
    - {en: Wanderer, es: Caminante, ro: Hoinar}
    - {en: Rambler, es: Senderista, ro: Drumeț}
    - {en: Scout, es: Explorador, ro: Cercetaș}
    - {en: Tracker, es: Rastreador, ro: Iscoadă}
    - {en: Ranger, es: Montaraz, ro: Pădurar}
    - {en: Climber, es: Escalador, ro: Cățărător}
    - {en: Pathfinder, es: Pionero, ro: Explorator}
    - {en: Guide, es: Guía, ro: Călăuză}
    - {en: Warden, es: Guardián, ro: Străjer}
    - {en: Veteran, es: Veterano, ro: Veteran}
    - {en: Highlander, es: Montañés, ro: Muntean}
    - {en: Sentinel, es: Centinela, ro: Santinelă}
    - {en: Captain, es: Capitán, ro: Căpitan}
    - {en: Champion, es: Campeón, ro: Campion}
    - {en: Paragon, es: Paladín, ro: Paladin}
    - {en: Master, es: Maestro, ro: Maestru}
    - {en: Hero, es: Héroe, ro: Erou}
    - {en: Titan, es: Titán, ro: Titan}
    - {en: Myth, es: Mito, ro: Mit}
    - {en: Legend, es: Leyenda, ro: Legendă}
  # "" is silence.
  sound: entity.player.levelup
  # The console runs these for each rank gained, with $player, $activeRank and $prestigeRank filled in.
  commands: []

# A prestige needs the highest rank. Its title and chat line are in lang/, under guild.prestige-title,
# guild.prestige-subtitle and guild.prestige-announcement.
prestige:
  highest: 10
  # The fee is what this rank plus the player's prestige would cost.
  fee-rank: 12
  confirm-within: 30s
  # By the prestige at which each value starts. A later value replaces the one before.
  bonuses:
    health-per-rank: {1: 2, 4: 2.5, 7: 3, 10: 4}
    # Lower ranks get their share: half at half the highest rank.
    crit-at-highest-rank: {2: 3%, 5: 6%, 8: 10%}
    dodge-at-highest-rank: {3: 3%, 6: 6%, 9: 10%}
  sound: ui.toast.challenge_complete
  # Like the ranks' commands. For example: ["give $player diamond $prestigeRank"]
  commands: []

# %cumbre_prefix%, for your chat plugin. Both can use {rank}, {rank_name} and {prestige}.
prefix: "&8[&a{rank}&8]&r"
prefix-after-prestige: "&8[&6★{prestige} &a{rank}&8]&r"

kills:
  # A kill pays: its reward x (1 + growth-per-prestige x prestige) x the `kill-reward` stat
  growth-per-prestige: 5
  # Mobs from spawners and spawn eggs.
  pay-for-farmed-mobs: false
  rewards:
    zombie: 15
    zombie_villager: 15
    husk: 15
    drowned: 15
    skeleton: 20
    stray: 20
    bogged: 20
    spider: 15
    cave_spider: 20
    creeper: 25
    slime: 2
    magma_cube: 3
    silverfish: 3
    endermite: 3
    phantom: 30
    witch: 50
    enderman: 40
    pillager: 30
    vindicator: 50
    evoker: 120
    vex: 10
    ravager: 200
    guardian: 35
    elder_guardian: 750
    breeze: 75
    blaze: 40
    ghast: 60
    wither_skeleton: 50
    zombified_piglin: 10
    piglin: 15
    piglin_brute: 90
    hoglin: 30
    zoglin: 40
    shulker: 60
    warden: 2_500
    wither: 4_000
    ender_dragon: 7_500
