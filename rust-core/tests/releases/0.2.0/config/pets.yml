# Dragons. A player beats every placed dungeon, gets an incubator from an NPC, and hatches an egg that a boss drops.
enabled: true
# Dragons do not come out in these worlds.
disabled-worlds: []

# A dragon attacks what attacks its owner, and what they attack. The server takes its blows for the owner's, so protection
# plugins stop them as they would the owner's. Players can never hurt a dragon.
attacks-players: false
# It also leaves alone what is tamed, and animals that have a name.
spares: [villager, wandering_trader, iron_golem, snow_golem, allay]
# While its owner has not looked around for this long, it does not fight, and kills give it nothing.
idle-after: 5m
# How often it can be revived. Another egg adds one.
lives: 3

# For each player who gets credit for the boss. The potion is any one of `abilities`.
egg: {boss: deceit, chance: 25%}
potions: {boss: sword-vortex, chance: 100%}

# A show is {particle, count, sound}. "" is no particle, or silence.
incubator:
  # Of npcs.yml.
  npc: keep
  # Real days, which pass offline too.
  days: 6 to 8
  hasten-price: {currency: money, amount: 50_000}
  hasten-by: 1d
  hatching: {particle: totem_of_undying, count: 60, sound: block.sniffer_egg.hatch}

dragon:
  base: {str: 10, dex: 10, int: 10, tactics: 0, anatomy: 0, wrestling: 0, magery: 0}
  # Of tactics, anatomy, wrestling and magery. The three stats have no limit.
  highest-skill: 100
  # Each is its base times 1 plus what its points add. The time between blows is divided by that, down to half a second.
  # Damage that a dragon takes is multiplied by 100 / (100 + AR).
  damage: {base: 4, per-point: {str: 0.003, tactics: 0.00625, anatomy: 0.005, wrestling: 0.0025}}
  health: {base: 80, per-point: {str: 0.005}}
  strikes-every: {base: 2s, per-point: {dex: 0.003}}

# It heals only while it is out, once nothing has hurt it for a while. Below that share of its health it does not fight.
healing: {after: 10s, takes: 1m, breaks-off-below: 25%}

shows:
  blow: {particle: crit, count: 6, sound: entity.phantom.bite}
  hurt: {particle: damage_indicator, count: 3, sound: entity.phantom.hurt}
  death: {particle: soul, count: 40, sound: entity.phantom.death}
  revival: {particle: end_rod, count: 50, sound: item.totem.use}

#   level:          where it starts
#   look:           a mob and its scale
#   peaceful-look:  optional; for a monster, which a world on peaceful would remove
#   bonus:          str, dex, int and ar, rolled once when it evolves
#   perks:          own factors on its owner's stats while it is out: 5% is x1.05
stages:
  baby:
    name: {en: Baby, es: Cría, ro: Pui}
    level: 1
    # Chicken Lizard
    look: {mob: chicken, scale: 0.8}
    perks: {pickaxe-exp: 2%}
  baby-drake:
    name: {en: Baby Drake, es: Cría de draco, ro: Pui de balaur}
    level: 16
    # Skree
    look: {mob: parrot, scale: 1.6}
    bonus: {str: 30, dex: 10 to 15}
    perks: {sell: 2%, tokens: 2%, pickaxe-exp: 4%}
  drake:
    name: {en: Drake, es: Draco, ro: Balaur}
    level: 32
    # Pet Drake Crimson
    look: {mob: bat, scale: 2}
    bonus: {str: 30, dex: 10 to 20, ar: 15 to 20}
    perks: {sell: 4%, tokens: 4%, gems: 4%, pickaxe-exp: 6%}
  dragon:
    name: {en: Dragon, es: Dragón, ro: Dragon}
    level: 46
    # Drake Crimson
    look: {mob: vex, scale: 2.2}
    peaceful-look: {mob: allay, scale: 2.8}
    bonus: {str: 30, dex: 10 to 20, ar: 15 to 20}
    perks: {sell: 6%, tokens: 6%, gems: 6%, pickaxe-exp: 8%, robot-output: 5%}
  ancestral:
    name: {en: Ancestral, es: Ancestral, ro: Străvechi}
    level: 65
    # Dragon Crimson
    look: {mob: phantom, scale: 2}
    peaceful-look: {mob: bat, scale: 3.5}
    bonus: {str: 30, dex: 10, ar: 15}
    perks: {sell: 10%, tokens: 10%, gems: 10%, pickaxe-exp: 10%, robot-output: 10%}

# Each has a potion, the item potion:<id>. A dragon has one ability at a time, and loses it when it dies.
#
#   chance:        how many of its blows also have `damage`, `effects` for `effects-last`, and `burns-for`
#   ar:            added to its own
#   casts-spells:  whether it casts those below
#   name, icon, show:  optional
abilities:
  poison:
    name: {en: Poison, es: Veneno, ro: Otravă}
    icon: fermented_spider_eye
    chance: 33%
    # Poison alone kills nothing, and does nothing to the undead.
    effects: {poison: 2, wither: 2}
    effects-last: 6s
    show: {particle: sneeze, count: 20, sound: entity.spider.hurt}
  fire:
    name: {en: Fire, es: Fuego, ro: Foc}
    icon: fire_charge
    chance: 20%
    damage: 20
    burns-for: 3s
    show: {particle: flame, count: 40, sound: entity.blaze.shoot}
  ice:
    name: {en: Ice, es: Hielo, ro: Gheață}
    icon: prismarine_crystals
    chance: 20%
    damage: 10
    effects: {slowness: 10}
    effects-last: 3s
    show: {particle: snowflake, count: 40, sound: block.glass.break}
  paralyze:
    name: {en: Paralyze, es: Parálisis, ro: Paralizie}
    icon: string
    chance: 25%
    effects: {slowness: 10, weakness: 20, mining_fatigue: 5}
    effects-last: 3s
    show: {particle: electric_spark, count: 30, sound: block.beacon.deactivate}
  armor:
    name: {en: Armor, es: Armadura, ro: Armură}
    icon: armadillo_scute
    ar: 50
    show: {particle: enchanted_hit, count: 12, sound: item.shield.block}
  boost:
    name: {en: Boost, es: Impulso, ro: Sprijin}
    icon: dragon_breath
    casts-spells: true
    show: {particle: enchant, count: 60, sound: entity.evoker.cast_spell}

# All four are cast together, on the owner. Their power is 1 plus what the dragon's points add, and it multiplies each of
# the numbers below `per-point`. They end when the dragon goes, and never outlast `every`.
spells:
  every: 2m
  per-point: {int: 0.002, magery: 0.01}
  last: 20s
  # In half hearts.
  heal: 4
  bless: {attack: 5%}
  protection: {defense: 5%}
  # The share of damage from potions, poison, wither and the like that goes back to whoever cast it.
  magic-reflection: 20%

growth:
  max-level: 99
  # The experience from each level to the next, written as a cost is in attributes.yml.
  curve: {first: 200, plus: 150}
  points-per-level: 25 to 30
  level-up: {particle: happy_villager, count: 20, sound: entity.player.levelup}
  evolution: {particle: soul_fire_flame, count: 120, sound: entity.ender_dragon.growl}
  # A kill by the dragon, or by its owner while it is out, gives the mob's fame divided by this.
  fame-per-exp: 10
  # Mobs from spawners and spawn eggs.
  farmed-mobs-have-fame: false
  # `any` is for those that are not listed.
  boss-fame: {any: 15_000}
  fame:
    zombie: 600
    zombie_villager: 600
    husk: 600
    drowned: 600
    skeleton: 800
    stray: 800
    bogged: 800
    spider: 600
    cave_spider: 800
    creeper: 1_000
    slime: 80
    magma_cube: 120
    silverfish: 120
    endermite: 120
    phantom: 1_200
    witch: 2_000
    enderman: 1_600
    pillager: 1_200
    vindicator: 2_000
    evoker: 4_800
    vex: 400
    ravager: 8_000
    guardian: 1_400
    elder_guardian: 30_000
    breeze: 3_000
    blaze: 1_600
    ghast: 2_400
    wither_skeleton: 2_000
    zombified_piglin: 400
    piglin: 600
    piglin_brute: 3_600
    hoglin: 1_200
    zoglin: 1_600
    shulker: 2_400
    warden: 60_000
    wither: 60_000
    ender_dragon: 60_000
