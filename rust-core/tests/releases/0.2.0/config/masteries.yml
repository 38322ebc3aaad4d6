# A mastery is a level, from 1, that rises as an enchant fires. It lasts through a rebirth.
enabled: true
# In these worlds masteries neither rise nor give anything.
disabled-worlds: []

# "" is silence.
sound: entity.player.levelup

#   enchant:            its id in enchants.yml
#   curve:              the firings for each level: `first` with `plus` or `times`, or a `list`
#   per-level:          what each level above the first adds to which stats
#   only-with-enchant:  it counts only while the pickaxe has the enchant, so not just after a rebirth
#   name, icon, layer, rewards:  optional, as in levels.yml
masteries:
  tokens:
    name: {en: Token Mastery, es: Maestría en fichas, ro: Măiestria jetoanelor}
    icon: sunflower
    enchant: token-finder
    max-level: 26
    curve: {first: 250, times: 1.25}
    per-level: {tokens: 2%}
  gems:
    name: {en: Gem Mastery, es: Maestría en gemas, ro: Măiestria nestematelor}
    icon: emerald
    enchant: gem-finder
    max-level: 21
    curve: {first: 50, times: 1.25}
    per-level: {gems: 2%}
  demolition:
    name: {en: Demolition, es: Demolición, ro: Demolare}
    icon: tnt
    enchant: explosion
    max-level: 21
    curve: {first: 25, times: 1.3}
    per-level: {extraction: 0.5%}
    only-with-enchant: true
  gambler:
    name: {en: Gambler, es: Apostador, ro: Parior}
    icon: gold_block
    enchant: jackpot
    max-level: 11
    curve: {first: 3, plus: 5}
    per-level: {"enchant-chance:jackpot": 3%, lucky-charge: 2%}
    only-with-enchant: true
