# An event counts for everyone, and is announced when it starts and ends and to whoever joins during it. /events shows
# when each comes next. Staff can start one at any time with /cumbre event start <id>.
enabled: true
# Events give nothing in these worlds.
disabled-worlds: []

# Whose clock the schedules go by, like Europe/Madrid or America/New_York.
time-zone: UTC

#   stats:     what it adds
#   duration:  in real time, so 24h ends an hour off on the night when the clocks change
#   schedule:  optional; without it, only staff start the event
#     at:      times of day. One that daylight saving skips comes an hour later, and one that it repeats comes once.
#     days:    like [saturday, sunday] or [december 25]; every day if left out
#   name, icon, layer, requires:  optional, as in attributes.yml
# One whose stats do nothing on your server does not start by itself.
events:
  happy-hour:
    name: {en: Happy Hour, es: Hora feliz, ro: Ora veselă}
    icon: clock
    stats: {tokens: 25%, pickaxe-exp: 25%}
    duration: 1h
    schedule: {at: ["19:00"]}
  gold-rush:
    name: {en: Gold Rush, es: Fiebre del oro, ro: Goana după aur}
    icon: raw_gold
    stats: {"extraction:metal": 50%, lucky-charge: 50%}
    duration: 4h
    schedule: {days: [saturday], at: ["16:00"]}
  great-hunt:
    name: {en: Great Hunt, es: Gran cacería, ro: Marea vânătoare}
    icon: crossbow
    stats: {kill-reward: 50%}
    duration: 4h
    schedule: {days: [sunday], at: ["16:00"]}
  festival:
    name: Festival
    stats: {sell: 25%, level-exp: 50%, kill-reward: 25%}
    duration: 2h
