# A newcomer is told one next step at a time: when they join, after each step, and with /cumbre next.
enabled: true
# Nobody is told anything unasked in these worlds.
disabled-worlds: []

# How long a step waits, so that it is not lost among other messages.
delay: 5s

# In order. Whoever has taken the last one gets no more. Each has:
#
#   text:     where {/pickaxe} is that command, as it is typed on your server
#   command:  the step is left out for a player who does not have this command
#   level:    a field of /cumbre set, or a kind of them, such as enchant for any enchant
#   reaches:  the step is taken once that level is this high
steps:
  enchant:
    text:
      en: "Get your pickaxe with {/pickaxe} and dig in {/mine}. Then buy an enchant in {/pickaxe}."
      es: "Consigue tu pico con {/pickaxe} y pica en {/mine}. Luego compra un encantamiento en {/pickaxe}."
      ro: "Ia-ți târnăcopul cu {/pickaxe} și sapă în {/mine}. Apoi cumpără un farmec din {/pickaxe}."
    command: pickaxe
    level: enchant
    reaches: 1
  quest:
    text:
      en: "Hunt monsters for the {/quests}, and spend the reward on {/rankup}."
      es: "Caza monstruos para las {/quests} y gasta la recompensa en {/rankup}."
      ro: "Vânează monștri pentru {/quests} și cheltuie recompensa pe {/rankup}."
    command: quests
    level: rank
    reaches: 2
  rank:
    text:
      en: "See what your next rank costs in {/guild}, and buy it."
      es: "Mira cuánto cuesta tu siguiente rango en {/guild} y cómpralo."
      ro: "Vezi cât costă următorul rang în {/guild} și cumpără-l."
    command: guild
    level: rank
    reaches: 2
  attribute:
    text:
      en: "Buy a lasting bonus in {/attributes}. {/stats} shows all that you have."
      es: "Compra una mejora permanente en {/attributes}. {/stats} muestra todas las que tienes."
      ro: "Cumpără un bonus permanent din {/attributes}. {/stats} arată tot ce ai."
    command: attributes
    level: attribute
    reaches: 1
  research:
    text:
      en: "Start a project in {/research}. It goes on while you are away."
      es: "Empieza un proyecto en {/research}. Sigue mientras no estás."
      ro: "Începe un proiect în {/research}. Continuă și cât ești plecat."
    command: research
    level: research
    reaches: 1
  prestige:
    text:
      en: "Climb to the highest rank in {/guild}, and then see {/prestige}."
      es: "Sube al rango más alto en {/guild} y luego mira {/prestige}."
      ro: "Urcă la cel mai înalt rang în {/guild}, apoi vezi {/prestige}."
    command: prestige
    level: prestige
    reaches: 1
