# Quests count by themselves, pay when they are done, and start again after their cooldown. A prestige clears cooldowns.
enabled: true
# Nothing counts in these worlds.
disabled-worlds: []

# Mobs from spawners and spawn eggs.
count-farmed-mobs: false
# "" is silence.
sound: entity.player.levelup

#   kill, mine, beat:  one of them, with a list of mobs, blocks or bosses, or `any`. Only blocks in mines count, and a
#                      quest is hidden while there is no mine, or no boss, for it.
#   name, description, icon, requires:  optional
#   reward:
#     currencies:  {coins: 500}, paid as stated, whatever the player's stats
#     items:       {golden_apple: 2, "booster:hunt": 1, "gear:ranger-sword": 1}
#     bind:        what the items are bound to: prestige (the default), player or none
#     commands:    ["broadcast $player did it"], run by the console
quests:
  night-watch:
    name: {en: Night Watch, es: Guardia nocturna, ro: Straja de noapte}
    description:
      en: "Kill {count} zombies, skeletons or spiders."
      es: "Mata {count} zombis, esqueletos o arañas."
      ro: "Ucide zombi, scheleți sau păianjeni: {count}."
    icon: lantern
    kill: [zombie, zombie_villager, husk, drowned, skeleton, stray, bogged, spider, cave_spider]
    count: 8
    cooldown: 1h
    reward:
      currencies: {coins: 600}
  short-fuse:
    name: {en: Short Fuse, es: Mecha corta, ro: Fitil scurt}
    description: {en: "Kill {count} creepers.", es: "Mata {count} creepers.", ro: "Ucide creeperi: {count}."}
    icon: gunpowder
    kill: [creeper]
    count: 20
    cooldown: 4h
    requires: {rank: 2}
    reward:
      currencies: {coins: 900}
      items: {"gear:ranger-boots": 1}
  keep-the-roads:
    name: {en: Keep the Roads, es: Caminos seguros, ro: Drumuri sigure}
    description:
      en: "Kill {count} illagers or witches."
      es: "Mata {count} maldeanos o brujas."
      ro: "Ucide illageri sau vrăjitoare: {count}."
    icon: crossbow
    kill: [pillager, vindicator, evoker, witch]
    count: 25
    cooldown: 12h
    requires: {rank: 4}
    reward:
      currencies: {coins: 2_500}
      items: {golden_apple: 2}
  into-the-fire:
    name: {en: Into the Fire, es: Hacia el fuego, ro: Prin foc}
    description:
      en: "Kill {count} blazes or wither skeletons."
      es: "Mata {count} blazes o esqueletos del Wither."
      ro: "Ucide blaze-uri sau scheleți Wither: {count}."
    icon: blaze_rod
    kill: [blaze, wither_skeleton]
    count: 40
    cooldown: 20h
    requires: {rank: 6}
    reward:
      currencies: {coins: 6_000}
  days-work:
    name: {en: A Day's Work, es: Una jornada, ro: O zi de muncă}
    description:
      en: "Mine {count} blocks in the mines."
      es: "Pica {count} bloques en las minas."
      ro: "Sparge blocuri într-o mină: {count}."
    mine: any
    count: 2_500
    cooldown: 4h
    reward:
      currencies: {coins: 600}
  glitter:
    name: {en: All That Glitters, es: Todo lo que brilla, ro: Tot ce strălucește}
    description:
      en: "Mine {count} gold or diamond ores."
      es: "Pica {count} menas de oro o diamante."
      ro: "Minează minereuri de aur sau diamant: {count}."
    icon: diamond
    mine: [gold_ore, deepslate_gold_ore, diamond_ore, deepslate_diamond_ore]
    count: 1_500
    cooldown: 20h
    requires: {rank: 3}
    reward:
      currencies: {coins: 2_000}
  giant-slayer:
    name: {en: Giant Slayer, es: Matagigantes, ro: Spaima uriașilor}
    description: {en: "Beat {count} bosses.", es: "Vence a {count} jefes.", ro: "Învinge boși: {count}."}
    beat: any
    count: 3
    cooldown: 20h
    reward:
      currencies: {coins: 5_000}
