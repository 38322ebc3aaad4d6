# Each boss has a dungeon, which a player completes by beating it. Stand where a boss belongs and type
# /cumbre boss place <id>. Until then it is not in the game.
#
# Everyone who dealt a tenth of its health, or half an equal share if that is less, gets the bounty and a roll of the loot.
enabled: true
# Bosses that are placed in these worlds do not appear.
disabled-worlds: []

# Played to each player who gets credit. "" is silence.
sound: ui.toast.challenge_complete

#   mob:      one of the game's. For another plugin's mob, write its scoreboard `tag` in place of this, and leave out
#             health, damage, scale, reach and respawn.
#   health:   up to 1024
#   damage:   of each attack, before armor
#   reach:    how far its bar is seen and how far it strays, in blocks; 32 if left out
#   bounty:   multiplied by the `kill-reward` stat, as a kill's reward is
#   loot:     one of these, by weight. Each can have `currencies`, `items`, `commands` and `bind`, as in quests.yml.
bosses:
  spider-nest:
    name: {en: Brood Mother, es: Madre de la camada, ro: Mama Păianjenilor}
    dungeon: {en: Spider Nest, es: Nido de arañas, ro: Cuibul Păianjenilor}
    icon: cobweb
    mob: spider
    health: 200
    damage: 6
    scale: 2
    respawn: 15m
    bounty: {coins: 400}
    loot:
      - {weight: 1, items: {"gear:silk-boots": 1}}
      - {weight: 2, items: {"gear:ranger-sword": 1}}
      - {weight: 2, items: {"gear:ranger-chestplate": 1}}
      - {weight: 2, items: {"module:speed": 1}, bind: none}
      - {weight: 3, items: {golden_apple: 3}}
  frost-hollow:
    name: {en: Rime Archer, es: Arquero de escarcha, ro: Arcașul de Chiciură}
    dungeon: {en: Frost Hollow, es: Hondonada helada, ro: Văgăuna Înghețată}
    icon: packed_ice
    mob: stray
    health: 350
    damage: 8
    scale: 1.6
    respawn: 20m
    bounty: {coins: 800}
    loot:
      - {weight: 1, items: {"gear:frost-bow": 1}}
      - {weight: 2, items: {"gear:ranger-sword": 1}}
      - {weight: 2, items: {"gear:ranger-chestplate": 1}}
      - {weight: 2, items: {"module:defense": 1}, bind: none}
      - {weight: 3, items: {golden_apple: 3}}
  ember-deep:
    name: {en: Cinder King, es: Rey de las cenizas, ro: Regele Cenușii}
    dungeon: {en: Ember Deep, es: Abismo de ascuas, ro: Adâncul de Jar}
    icon: magma_block
    mob: blaze
    health: 500
    damage: 10
    scale: 2
    respawn: 30m
    bounty: {coins: 1_500}
    loot:
      - {weight: 1, items: {"gear:ember-plate": 1}}
      - {weight: 2, items: {"gear:warden-sword": 1}}
      - {weight: 2, items: {"gear:warden-chestplate": 1}}
      - {weight: 2, items: {"module:attack": 1}, bind: none}
      - {weight: 3, items: {golden_apple: 3}}
  sword-vortex:
    name: {en: Sword Vortex, es: Vórtice de Espadas, ro: Vârtejul de Săbii}
    dungeon: {en: Hall of Blades, es: Sala de las Hojas, ro: Sala Tăișurilor}
    icon: diamond_sword
    mob: breeze
    health: 750
    damage: 13
    scale: 2
    respawn: 45m
    bounty: {coins: 2_500}
    loot:
      - {weight: 1, items: {"gear:vortex-blade": 1}}
      - {weight: 2, items: {"gear:warden-sword": 1}}
      - {weight: 2, items: {"gear:warden-chestplate": 1}}
      - {weight: 2, items: {"module:attack": 1}, bind: none}
      - {weight: 3, items: {golden_apple: 3}}
  deceit:
    name: {en: Lord of Lies, es: Señor de las Mentiras, ro: Stăpânul Minciunilor}
    dungeon: {en: Deceit, es: Deceit, ro: Amăgirea}
    icon: wither_skeleton_skull
    mob: wither_skeleton
    health: 1000
    damage: 18
    scale: 1.6
    respawn: 1h
    bounty: {coins: 4_000}
    loot:
      - {weight: 1, items: {"gear:liars-crown": 1}}
      - {weight: 2, items: {"gear:warden-sword": 1}}
      - {weight: 2, items: {"gear:warden-chestplate": 1}}
      - {weight: 2, items: {"module:defense": 1}, bind: none}
      - {weight: 3, items: {golden_apple: 3}}
