# Stand where an NPC belongs, face the way it should, and type /cumbre npc place <id>.
enabled: true
# NPCs that are placed in these worlds do not appear.
disabled-worlds: []

# Talking to one runs `command`, which is anything that can follow /cumbre. Add as many as you like.
npcs:
  guild:
    name: {en: "<gold>Guild Attendant", es: "<gold>Recepcionista del Gremio", ro: "<gold>Recepționerul Breslei"}
    mob: villager
    command: guild
  keep:
    name:
      en: "<aqua>Warden of Britain Keep"
      es: "<aqua>Guardián del Torreón de Britain"
      ro: "<aqua>Străjerul Cetății Britain"
    mob: iron_golem
    command: dungeons
