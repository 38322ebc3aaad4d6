# The guild's gear. /cumbre give <player> gear:<id> hands out any of it, and rewards in other files can name it.

# A kill that the guild pays for can drop one piece that suits the killer's rank. It goes to their inventory or bank.
drops:
  chance: 2%
  # Mobs whose reward in guild.yml is below this drop none.
  least-reward: 10
  # "" is silence.
  sound: block.amethyst_block.chime

#   item:                one of the game's
#   name, lore:          optional
#   enchantments:        optional; the game's, with levels up to 255
#   bind:                prestige (the default), player or none
#   from-rank, to-rank:  the ranks at which kills drop it; with neither, they never do
gear:
  recruit-sword:
    item: stone_sword
    name: {en: Recruit's Sword, es: Espada de recluta, ro: Sabie de recrut}
    enchantments: {sharpness: 1, unbreaking: 1}
    to-rank: 3
  recruit-helmet:
    item: chainmail_helmet
    name: {en: Recruit's Helmet, es: Yelmo de recluta, ro: Coif de recrut}
    enchantments: {protection: 1, unbreaking: 1}
    to-rank: 3
  recruit-chestplate:
    item: chainmail_chestplate
    name: {en: Recruit's Chestplate, es: Peto de recluta, ro: Platoșă de recrut}
    enchantments: {protection: 1, unbreaking: 1}
    to-rank: 3
  recruit-leggings:
    item: chainmail_leggings
    name: {en: Recruit's Leggings, es: Grebas de recluta, ro: Pantaloni de recrut}
    enchantments: {protection: 1, unbreaking: 1}
    to-rank: 3
  recruit-boots:
    item: chainmail_boots
    name: {en: Recruit's Boots, es: Botas de recluta, ro: Cizme de recrut}
    enchantments: {protection: 1, unbreaking: 1}
    to-rank: 3
  ranger-sword:
    item: iron_sword
    name: {en: Ranger's Sword, es: Espada de montaraz, ro: Sabie de pădurar}
    enchantments: {sharpness: 2, unbreaking: 2}
    from-rank: 4
    to-rank: 7
  ranger-helmet:
    item: iron_helmet
    name: {en: Ranger's Helmet, es: Yelmo de montaraz, ro: Coif de pădurar}
    enchantments: {protection: 2, unbreaking: 2}
    from-rank: 4
    to-rank: 7
  ranger-chestplate:
    item: iron_chestplate
    name: {en: Ranger's Chestplate, es: Peto de montaraz, ro: Platoșă de pădurar}
    enchantments: {protection: 2, unbreaking: 2}
    from-rank: 4
    to-rank: 7
  ranger-leggings:
    item: iron_leggings
    name: {en: Ranger's Leggings, es: Grebas de montaraz, ro: Pantaloni de pădurar}
    enchantments: {protection: 2, unbreaking: 2}
    from-rank: 4
    to-rank: 7
  ranger-boots:
    item: iron_boots
    name: {en: Ranger's Boots, es: Botas de montaraz, ro: Cizme de pădurar}
    enchantments: {protection: 2, unbreaking: 2}
    from-rank: 4
    to-rank: 7
  warden-sword:
    item: diamond_sword
    name: {en: Warden's Sword, es: Espada de guardián, ro: Sabie de străjer}
    enchantments: {sharpness: 3, unbreaking: 3}
    from-rank: 8
    to-rank: 14
  warden-helmet:
    item: diamond_helmet
    name: {en: Warden's Helmet, es: Yelmo de guardián, ro: Coif de străjer}
    enchantments: {protection: 3, unbreaking: 3}
    from-rank: 8
    to-rank: 14
  warden-chestplate:
    item: diamond_chestplate
    name: {en: Warden's Chestplate, es: Peto de guardián, ro: Platoșă de străjer}
    enchantments: {protection: 3, unbreaking: 3}
    from-rank: 8
    to-rank: 14
  warden-leggings:
    item: diamond_leggings
    name: {en: Warden's Leggings, es: Grebas de guardián, ro: Pantaloni de străjer}
    enchantments: {protection: 3, unbreaking: 3}
    from-rank: 8
    to-rank: 14
  warden-boots:
    item: diamond_boots
    name: {en: Warden's Boots, es: Botas de guardián, ro: Cizme de străjer}
    enchantments: {protection: 3, unbreaking: 3}
    from-rank: 8
    to-rank: 14
  summit-sword:
    item: netherite_sword
    name: {en: Summit Sword, es: Espada de la cumbre, ro: Sabia culmii}
    enchantments: {sharpness: 4, unbreaking: 3}
    from-rank: 15
  summit-helmet:
    item: netherite_helmet
    name: {en: Summit Helmet, es: Yelmo de la cumbre, ro: Coiful culmii}
    enchantments: {protection: 4, unbreaking: 3}
    from-rank: 15
  summit-chestplate:
    item: netherite_chestplate
    name: {en: Summit Chestplate, es: Peto de la cumbre, ro: Platoșa culmii}
    enchantments: {protection: 4, unbreaking: 3}
    from-rank: 15
  summit-leggings:
    item: netherite_leggings
    name: {en: Summit Leggings, es: Grebas de la cumbre, ro: Pantalonii culmii}
    enchantments: {protection: 4, unbreaking: 3}
    from-rank: 15
  summit-boots:
    item: netherite_boots
    name: {en: Summit Boots, es: Botas de la cumbre, ro: Cizmele culmii}
    enchantments: {protection: 4, unbreaking: 3}
    from-rank: 15
  silk-boots:
    item: diamond_boots
    name: {en: Silkstep Boots, es: Botas de seda, ro: Cizme de mătase}
    enchantments: {protection: 3, feather_falling: 4, unbreaking: 3}
  frost-bow:
    item: bow
    name: {en: Rime Bow, es: Arco de escarcha, ro: Arc de chiciură}
    enchantments: {power: 5, punch: 1, unbreaking: 3}
  ember-plate:
    item: diamond_chestplate
    name: {en: Ember Plate, es: Peto de ascuas, ro: Platoșă de jar}
    enchantments: {fire_protection: 5, thorns: 2, unbreaking: 3}
  vortex-blade:
    item: netherite_sword
    name: {en: Vortex Blade, es: Hoja del vórtice, ro: Tăișul vârtejului}
    enchantments: {sharpness: 5, sweeping_edge: 3, unbreaking: 3}
  liars-crown:
    item: netherite_helmet
    name: {en: Liar's Crown, es: Corona del embustero, ro: Coroana mincinosului}
    enchantments: {protection: 5, respiration: 3, unbreaking: 3}
