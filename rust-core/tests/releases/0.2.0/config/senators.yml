# A senator is hired in /senators for a term, which passes whether or not the player is online. Hiring them again extends
# it. Dismissing one frees the seat, and gives nothing back.
enabled: true
# Senators give nothing in these worlds.
disabled-worlds: []

# How many a player can have at once.
seats: 2
# Each senator can have their own.
term: 7d
# "" is silence.
sound: entity.villager.yes

#   stats:  what they add
#   price:  for one term
#   name, icon, layer, requires:  optional, as in attributes.yml
# One whose stats do nothing on your server is not offered.
senators:
  geologist:
    name: {en: Geologist, es: Geóloga, ro: Geolog}
    icon: raw_iron
    stats: {"extraction:metal": 10%}
    price: {currency: gems, amount: 100}
  engineer:
    name: {en: Engineer, es: Ingeniero, ro: Inginer}
    icon: redstone_torch
    stats: {energy: 10%}
    price: {currency: gems, amount: 60}
  treasurer:
    name: {en: Treasurer, es: Tesorera, ro: Trezorier}
    icon: gold_ingot
    stats: {sell: 5%, tokens: 5%}
    price: {currency: gems, amount: 150}
  marshal:
    name: {en: Marshal, es: Mariscal, ro: Mareșal}
    icon: iron_sword
    stats: {kill-reward: 10%, attack: 3%}
    price: {currency: gems, amount: 100}
  armorer:
    name: {en: Armorer, es: Armera, ro: Armurier}
    icon: anvil
    stats: {upgrade-power: 20%}
    price: {currency: gems, amount: 120}
