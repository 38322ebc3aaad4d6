# Escribe MiniMessage, o códigos como &a y &#55ff55, y conserva las comillas.
#
#   {nombre}    se rellena. Un mensaje solo puede usar los que tiene aquí, y puede omitir cualquiera.
#   {/comando}  muestra un comando tal como se escribe en tu servidor.
#   %a_b%       es un placeholder, de Cumbre o de otro plugin.
#   ""          silencia un mensaje. Una lista son varias líneas; en un menú, la primera es el nombre del objeto.
#
# Un mensaje que borres vuelve a ser el original.

numbers:
  thousands: " "

commands:
  usage: "<gray>Uso: <white>{usage}"
  see-help: "<gray>Escribe <white>{/help}</white> para ver todos los comandos."
  misspelt: "<red>'{word}' no existe aquí. ¿Querías decir <white>{nearest}</white>?"
  not-a-choice: "<red>'{word}' no existe aquí. Usa uno de estos: <white>{choices}"
  not-an-amount: "<red>'{word}' no es una cantidad. Escríbela como 1500, 1.5K o 0.25, entre 0 y 1e30 y sin comas."
  not-a-fraction: "<red>'{word}' no es un número. Escríbelo como 0.1 o 10%."
  not-a-duration: "<red>'{word}' no es una duración. Escríbela como 30s, 1h30m o 7d."
  not-whole: "<red>'{word}' no es un número entero entre 0 y 4294967295."
  too-long: "<red>Ese comando tiene más de {most} caracteres."
  forbidden: "<red>No tienes permiso para usar ese comando."
  forbidden-for-others: "<red>No tienes permiso para usar ese comando con otros jugadores."
  players-only: "<red>Solo un jugador puede usar ese comando."
  name-a-player: "<red>Indica un jugador."
  no-such-player: "<red>Nadie llamado {player} ha jugado aquí."
  profile-unavailable: "<red>Ahora no se puede cargar el progreso de {player}. No se cambió nada."
  broken-config: "<red>Cumbre está en pausa hasta que el equipo corrija su configuración."
  failed: "<red>Algo salió mal y no se cambió nada. Avisa al equipo, por favor."
  not-a-player: "<red>'{word}' no es el nombre de un jugador ni un UUID."
  vetoed: "<red>Otro plugin lo ha impedido. No se cambió nada."

menu:
  back: "<gray>Volver"
  next: "<gray>Página siguiente"

wallet:
  too-poor: "<red>Cuesta {price}. Tienes {balance}."
  kept-outside: "<red>Otro plugin lleva ese dinero. Usa sus propios comandos para esto."
  try-again: "<red>Tu saldo estaba cambiando, así que no se compró nada. Inténtalo de nuevo."
  withdrawal-refused: "<red>La economía del servidor rechazó el pago, así que no se compró nada."
  withdrawal-unknown: "<red>Un pago no se completó, así que no se compró nada. Si se te cobró, el equipo puede devolvértelo."
  not-here: "<red>Solo se puede cobrar a un jugador que está en este servidor."

requirements:
  unmet: "<red>Necesitas {missing}."
  level: "{name} {level}"
  permission: "un permiso"

storage:
  unusable: "<red>Cumbre no puede abrir su base de datos, {place} ({cause}). Los jugadores quedan en pausa, las entregas se guardan y sigue intentándolo."
  working-again: "<green>Cumbre vuelve a guardar, y ya guardó todo lo pendiente."
  paused: "<red>Tu progreso aún no se ha cargado, así que Cumbre está en pausa para ti. No se pierde nada."
  resumed: "<green>Tu progreso ya se cargó."
  unloadable: "<red>No se pudo cargar el progreso de {player} ({cause}). Cumbre queda en pausa para ese jugador y sigue intentándolo."
  working: "<gray>Almacenamiento: <green>funciona<gray>, en {place}"
  failing: "<red>Cumbre no puede usar su base de datos ({cause}). Los cambios esperan en memoria: arréglalo antes de detener el servidor."
  outage: "<red>Eso necesita la base de datos, que ahora no responde. Inténtalo en un rato."
  refused: "<red>No se pudo hacer: {cause}"

upkeep:
  title: "Cumbre"
  help-button: ["<yellow>Ayuda", "<gray>Todos los comandos que puedes usar."]
  help-header: "<gold><b>Comandos de Cumbre"
  help-line: "<yellow>{usage} <dark_gray>- <gray>{help}"
  help-menu: "Abre el menú principal"
  help-help: "Muestra los comandos"
  help-status: "Muestra lo que necesita atención"
  help-reload: "Vuelve a leer la configuración"
  status: "<gold><b>Cumbre {version}</b> <gray>Jugadores conectados: <white>{players}"
  paused-players: "<red>En pausa hasta que cargue su progreso: {players}"
  label-taken: "<yellow>Otro plugin tiene /{label}. Úsalo a través de /cumbre, o dale otro nombre en commands.yml."
  broken-config: "<red>Cumbre está en pausa porque su configuración tiene errores. Corrígelos y usa {/reload}, que muestra los que queden."
  reloaded: "<green>Configuración recargada."
  problem: "<red>{problem}"
  not-reloaded: "<red>No se recargó nada. Errores en la configuración: {count}. La consola los muestra todos."
  reloaded-but-storage: "<yellow>Configuración recargada, salvo storage.yml, que necesita un reinicio."
  hooks: "<gray>Conectado con: <white>{plugins}"
  own-economy: "<gray>Dinero: <white>el de Cumbre"
  outside-economy: "<gray>Dinero: <white>lo lleva {name}"
  missing-economy: "<red>economy.yml dice que otro plugin lleva el dinero, y no se encontró ninguno. Las ganancias lo esperan."
  time: "<gray>Tiempo del motor en cada tick: <white>unos {milliseconds} ms"
  doubts: "<yellow>Hay entregas en duda. Consulta {/owed}."
  not-amended: "<red>No se cambió nada, porque la configuración quedaría con errores."

stat:
  sell: "Precio de venta"
  tokens: "Fichas"
  gems: "Gemas"
  currency: "Ganancia de {name}"
  pickaxe-exp: "Experiencia del pico"
  level-exp: "Experiencia de nivel"
  level-exp-mining: "Minería"
  level-exp-combat: "Combate"
  enchant-chance: "Probabilidad de encantamiento"
  enchant-chance-jackpot: "Premio gordo"
  enchant-chance-nuke: "Bomba"
  autominer-speed: "Velocidad del autominero"
  robot-output: "Producción de los robots"
  lucky-charge: "Carga de suerte"
  extraction: "Extracción"
  energy: "Energía"
  attack: "Ataque"
  defense: "Defensa"
  speed: "Velocidad"
  upgrade-power: "Potencia de mejoras"
  kill-reward: "Recompensa por caza"
  max-health: "Vida máxima"
  crit-chance: "Probabilidad de crítico"
  dodge-chance: "Probabilidad de esquivar"
  specific: "{family} ({name})"
  gain: "{value} {stat}"
  pickaxe-fortune: "Fortuna del pico"
  factor: "×{factor} {stat}"

stats:
  help: "Muestra tus bonificaciones y de dónde viene cada una"
  doorway: ["<gold>Estadísticas", "<gray>Tus bonificaciones y de dónde viene cada una."]
  header: "<gold><b>Estadísticas de {player}"
  line: "<gray> {name}: <green>{total} <dark_gray>[{key}]"
  multiplied-line: "<gray> {name}: <green>{total} <aqua>×{multiplier} <dark_gray>[{key}]"
  flat-line: "<gray> {name}: <white>{value} <green>({total}) <dark_gray>[{key}]"
  footer: "<dark_gray>Para ver el cálculo, haz clic en una línea o añade su [clave] a {/stats}."
  click: "<dark_gray>Haz clic para ver el cálculo."
  no-sources: "<gray> Aún no hay bonificaciones."
  more-sources: "<gray> y {count} más"
  breakdown-header: "<gold><b>{name}</b> <gray>de {player}"
  source: "<green> {value} <white>{source} <gray>({notes})"
  levelled-source: "{name} {level}"
  through: "por {family}"
  time-left: "quedan {time}"
  layer-bonus: "bonificación"
  layer-general: "general"
  layer-arsenal: "arsenal"
  layer-own: "factor propio"
  total: "<gray>Total: <green>{total}"
  powered: "<gray>La potencia de mejoras multiplica el {sum} del arsenal por {power}."
  floored: "<yellow>La capa {layer} no baja de ×0."
  factor: "<white>{factor} <gray>({layer})"
  product: "<gray>Multiplicador: {factors} = <aqua>×{multiplier}"
  capped: "<yellow>{unlimited} pasa del límite de {limit}."
  sum: "<gray>Con la base de {base}: <aqua>{value}"

balances:
  help: "Muestra tus saldos"
  doorway: ["<yellow>Saldo", "<gray>Lo que tienes de cada moneda."]
  header: "<gold><b>Saldo de {player}"
  line: "<white> {balance}"
  help-pay: "Envía dinero a otro jugador"
  paid: "<green>Pagaste {amount} a {player}."
  paid-by: "<green>{player} te pagó {amount}."
  while-away: "<green>Mientras no estabas, recibiste {amounts}."
  not-payable: "<red>No puedes enviar {name} a otro jugador."
  name-a-currency: "<red>Indica una moneda después de la cantidad."
  nothing: "<red>Envía más de 0."
  to-oneself: "<red>No puedes pagarte a ti."

upgrades:
  title: "{name}"
  card:
    - "<aqua>{name} <gray>{level}/{highest}"
    - "<gray>Cada nivel: <green>{each}"
    - "<gray>Ahora: <green>{now}"
  next: "<gray>Siguiente nivel: <yellow>{price}"
  buy-one: "<green>Comprar 1 nivel"
  buy-ten: "<green>Comprar 10 niveles"
  buy-most: "<green>Comprar todo lo que puedas pagar"
  terms:
    - "<gray>Nivel {level}: <green>{gains}"
    - "<gray>Precio: <yellow>{price}"
    - "<gray>Tienes: <white>{balance}"
  bought: "<green>{name} sube al nivel {level}. <gray>Pagaste {price}."
  maxed: "<yellow>{name} ya está en su nivel más alto."
  priceless: "<red>Cuesta más de lo que nadie puede tener."
  idle: "<red>{name} no haría nada en este servidor, así que no está a la venta."
  not-a-quantity: "<red>'{word}' no es una cantidad de niveles. Escribe 1 o más, o max."
  heading: "<aqua>{name} <gray>{level}/{highest}"
  now: "<gray>Ahora: <green>{gains}"
  then: "<gray>En el nivel {level}: <green>{gains}"
  price: ["<gray>Precio: <yellow>{price}", "<gray>Tienes: <white>{balance}"]
  one-point: "1 punto de habilidad"
  points: "{amount} puntos de habilidad"

attributes:
  title: "Atributos"
  doorway: ["<aqua>Atributos", "<gray>Bonificaciones permanentes que se compran por niveles."]
  help: "Abre el menú de atributos"
  help-show: "Abre el menú de un atributo"
  help-buy: "Compra niveles de un atributo"

mines:
  help: "Muestra las minas, o te lleva a una"
  help-reset: "Rellena una mina ahora"
  doorway: ["<yellow>Minas", "<gray>Donde los bloques dan dinero."]
  header: "<gold><b>Minas"
  line: "<white> {name} <gray>{command}"
  locked-line: "<gray> {name}: {reason}"
  none-yet: "<yellow>Aún no hay minas, así que picar no paga. Mira una esquina de la futura mina y escribe {/mines corner} 1."
  arrived: "<green>Has llegado a {name}."
  no-building: "<red>No puedes construir en una mina."
  refilling: "<yellow>{name} se está rellenando."
  no-world: "<yellow>{name} está cerrada: su mundo, {world}, no está cargado o es demasiado bajo."
  status: "<gray>{name}: <white>{mined} minado"
  cancelled: "<yellow>Otro plugin impidió romper un bloque en {name}, así que no pagó nada. Si es WorldGuard, permite block-break en la región de la mina."
  title: "Minas"
  card: ["<yellow>{name}", "<gray>{blocks}"]
  help-menu: "Muestra las minas en un menú"
  help-corner: "Marca una esquina de una mina: el bloque que miras o el que indicas"
  help-create: "Crea una mina entre tus dos esquinas"
  help-confirm: "Aplica el cambio de mina que se te mostró"
  help-resize: "Lleva una mina a tus dos esquinas"
  help-delete: "Borra una mina"
  help-block: "Fija la parte de un bloque en una mina; 0 lo quita"
  help-spawn: "Fija la entrada de una mina donde estás"
  help-name: "Da nombre a una mina; _ equivale a un espacio"
  help-require: "Fija un nivel que exige una mina; 0 lo quita"
  help-permission: "Fija el permiso que exige una mina, o lo quita"
  help-every: "Fija el tiempo entre reinicios de una mina"
  help-at: "Fija la parte picada con la que se reinicia una mina"
  not-a-coordinate: "<red>'{word}' no es un número entero."
  not-an-id: "<red>'{word}' no sirve como id. Usa hasta 48 letras, cifras, - y _."
  not-a-mix: "<red>'{word}' no es una mezcla de bloques. Escríbela como stone:60,coal_ore:40, con cada bloque una vez."
  not-a-share: "<red>'{word}' no es una proporción. Escríbela como 80%."
  no-block: "<red>Mira un bloque o indica su x, y, z."
  corner: "<green>La esquina {number} está en {place}."
  mark-other: "<gray>Mira la esquina opuesta y escribe <white>{/mines corner} {number}</white>."
  both-marked: "<gray>Ahora dale nombre y bloques, como <white>{/mines create} cantera stone:60,coal_ore:40"
  no-corners: "<red>Primero marca dos esquinas en un mismo mundo, con {/mines corner} 1 y 2."
  exists: "<red>Ya hay una mina llamada {mine}."
  owners: "<red>{mine} está en mines.yml, que Cumbre nunca cambia. Edítala allí."
  area-terms: "<gold>Esto SOBRESCRIBE los {blocks} bloques de {from} a {to} en {world}, ahora y en cada reinicio."
  delete-terms: "<gold>Esto borra la mina {mine}. Sus bloques quedan en el mundo como bloques normales."
  confirm-prompt: "<yellow>Escribe <white>{/mines confirm}</white> antes de {time}."
  nothing-pending: "<red>No hay nada que confirmar, o se acabó el tiempo."
  made: "<green>La mina {mine} se está llenando. <gray>Ve con <white>{command}</white>."
  changed: "<green>La mina {mine} ha cambiado. <gray>Mírala en {/mine-menu}."
  deleted: "<green>La mina {mine} se ha borrado."
  overlap: "<red>Ese espacio se solapa con la mina {mine}."
  mix: "<gray>Bloques: <white>{blocks}"
  card-open: "<gray>Picado: {mined}. <green>Haz clic para ir."

selling:
  help: "Activa o desactiva la venta automática"
  doorway: ["<yellow>Venta automática", "<gray>Haz clic para activarla o desactivarla."]
  switched-on: "<green>Venta automática activada. <gray>Lo que minas se vende al instante."
  switched-off: "<yellow>La venta automática está desactivada. <gray>Lo que piques va a tu {/backpack} y luego a tu inventario."
  tally: "<green>+{earned} <gray>(vendidos: {items})"
  blocks: "bloques minados"
  takings: "<green>+{earned}"
  help-sellall: "Vende tu mochila y los bloques normales de tu inventario"
  sold: "<green>Vendido por {earned}. <gray>Objetos: {items}"
  nothing: "<gray>No tienes nada que vender."
  not-here: "<red>No puedes vender en este mundo."
  multiplier: "Multiplicador"
  help-multiplier: "Multiplica por un tiempo el precio de venta de un jugador"
  help-clear-multipliers: "Termina los multiplicadores temporales de un jugador"
  not-a-multiplier: "<red>Un multiplicador debe ser mayor que 1. Para un cuarto más, escribe 1.25."
  timed-multiplier: "un multiplicador de venta de ×{factor}, durante {time}"
  multipliers-cleared: "<green>{player} ya no tiene multiplicadores temporales."
  refused: "<yellow>Eso no se vendió. Está en tu {/backpack}."

rebirth:
  level: "Renacimiento"
  title: "¿Renacer?"
  help: "Muestra lo que un renacimiento quita y da"
  help-menu: "Muestra las condiciones de un renacimiento en un menú"
  help-confirm: "Acepta el renacimiento que se te mostró"
  doorway: ["<gold>Renacimiento", "<gray>Reinicia tu pico", "<gray>y vende más caro para siempre."]
  last: "<yellow>Ya tuviste el último renacimiento."
  too-soon: "<red>Renacer exige un pico de nivel {needed} y {fee}. Tu pico es de nivel {level}."
  terms: ["<gold><b>Renacimiento {rebirth}", "<red>Pagas {fee}.", "<red>Tu pico pierde su nivel y sus encantamientos."]
  terms-erased: "<red>Pierdes tus {amount}."
  terms-gain: "<green>Vendes a ×{factor} para siempre, y ganas puntos para {/skills}."
  confirm-prompt: "<yellow>Escribe <white>{/rebirth confirm}</white> antes de {time}."
  no-offer: "<red>No hay nada que confirmar, o se acabó el tiempo. Escribe primero {/rebirth}."
  announcement: "<gold>¡{player} ha alcanzado el renacimiento {rebirth}!"

combat:
  help-resets: "Compara tus reinicios con los de otro jugador"
  doorway: ["<red>Reinicios", "<gray>Con más reinicios que tu rival", "<gray>haces más daño."]
  resets: "<gray>Reinicios de {player}: <white>{resets}"
  matchup: "<gray>Haces un <white>{dealt}</white> de daño a {player}, y {player} te hace un <white>{taken}</white>."
  crit: "<gold>¡Golpe crítico!"
  dodged: "<aqua>¡Esquivado!"
  missed: "<gray>Han esquivado tu ataque."

guild:
  title: "Gremio de Aventureros"
  doorway: ["<green>Gremio", "<gray>Sube de rango y de prestigio."]
  help: "Abre el menú del gremio"
  help-offer: "Muestra en un menú las condiciones de un prestigio"
  help-rankup: "Compra el siguiente rango, o todos los que puedas pagar"
  help-prestige: "Muestra lo que un prestigio quita y da"
  help-confirm: "Acepta el prestigio que se te mostró"
  rank: "Rango"
  prestige: "Prestigio"
  card:
    - "<green>{rank_name}"
    - "<gray>Rango <white>{rank}</white> de {highest_rank}, prestigio <white>{prestige}"
    - "<gray>Tienes: <white>{balance}"
    - "<dark_gray>El gremio paga por las criaturas hostiles."
  card-perks: "<aqua>{perks}"
  button-rankup: "<green>Subir de rango"
  button-rankup-max: "<green>Subir todo lo que puedas"
  button-terms:
    - "<gray>Al rango <white>{rank}</white>: {rank_name}"
    - "<gray>Precio: <yellow>{price}"
  button-prestige: ["<gold>Prestigio", "<gray>Vuelve al rango 1 y hazte más fuerte."]
  button-fee: "<gray>Cuota: <yellow>{fee}"
  button-confirm: "<green>Confirmar"
  button-cancel: "<red>Todavía no"
  confirm-title: "¿Prestigio?"
  bounty: "<yellow>+{earned} <gray>(tienes {balance})"
  may-rank-up: "<green>Ya puedes pagar tu siguiente rango. <gray>Escribe <white>{/rankup}</white>."
  ranked-up: "<green>Ahora eres rango {rank}: {rank_name}. <gray>Pagaste {price}."
  may-prestige: "<gold>Es tu rango más alto. <gray>Consulta <white>{/prestige}</white>."
  highest-rank: "<yellow>Estás en tu rango más alto. Para seguir, consulta {/prestige}."
  at-the-summit: "<gold>Estás en el rango más alto del prestigio más alto."
  last-prestige: "<yellow>Estás en el prestigio más alto."
  rank-too-low: "<red>Un prestigio requiere el rango {needed}. Eres rango {rank}."
  terms:
    - "<gold><b>Prestigio {prestige}"
    - "<red>Pagas {fee} y pierdes el resto: {erased}."
    - "<red>Vuelves del rango {rank} al rango 1."
    - "<green>Tu rango más alto pasa a ser {highest_rank}, y la caza paga ×{kill_factor}."
  terms-perks: "<green>En el rango {rank}: {perks}."
  confirm-prompt: "<yellow>Escribe <white>{/prestige confirm}</white> en menos de {time}."
  no-offer: "<red>No hay nada que confirmar, o se acabó el tiempo. Escribe primero {/prestige}."
  prestige-title: "<gold>{player} ★{prestige}"
  prestige-subtitle: "<yellow>{player} ha alcanzado el prestigio {prestige}"
  prestige-announcement: "<gold>★ ¡{player} ha alcanzado el prestigio {prestige}!"
  loot: "<aqua>Botín: {item}"
  terms-gear: "<red>El equipo ligado al prestigio {prestige} deja de ser tuyo."

staff:
  source: "Equipo"
  help-give: "Suma al saldo de un jugador"
  help-take: "Resta del saldo de un jugador"
  help-set-balance: "Fija el saldo de un jugador"
  help-set: "Fija el rango, el prestigio u otro nivel de un jugador"
  help-bonus-add: "Da a un jugador una bonificación, permanente o temporal"
  help-bonus-clear: "Quita a un jugador las bonificaciones del equipo"
  received: "<green>Has recibido {amount}."
  balance-is: "<green>{player} tiene ahora {balance}."
  has-less: "<red>{player} solo tiene {balance}. No se le quitó nada."
  level-is: "<green>{name} de {player} es ahora {value}."
  out-of-range: "<red>{name} de {player} puede ir ahora de {first} a {highest}."
  lasting-bonus: "{value} {stat}"
  timed-bonus: "{value} {stat} durante {duration}"
  bonuses-cleared: "<green>Bonificaciones del equipo quitadas a {player}: {count}."
  no-such-layer: "<red>{stat} no tiene capa de arsenal."
  too-many-bonuses: "<red>{player} tiene {most} bonificaciones del equipo, que es el límite. Quita alguna primero."
  gave: "<green>{player} ha recibido {gift}."
  will-deposit: "<green>El dinero va camino de la cuenta de {player}."
  help-give-item: "Da un objeto a un jugador, o lo deja en su banco"
  help-template: "Crea un vale para que lo copien cajas y kits"
  not-a-count: "<red>'{word}' no es una cantidad de 1 a {most}."
  voucher-made: "<green>Cada copia de este vale da un objeto real. Entrégalo solo como recompensa."
  items: "{count} × {name}"
  lent-level: "<red>{name} depende de otra cosa, así que no se puede fijar."

mail:
  elsewhere: "<green>{player} está en otro servidor, que lo aplicará."
  stranger: "<yellow>Nadie llamado {player} ha jugado aquí. Queda a su espera; consulta {/waiting}."
  kept: "<yellow>Ahora no se puede aplicar a {player}. Queda guardado y se aplicará."
  repeated: "<yellow>Esa entrega ya se hizo con este id, así que no se repite."
  failed: "<red>Una entrega a {player} FALLÓ y no quedó guardada: {cause}"
  no-command: "este servidor no tiene ese comando"
  no-currency: "este servidor no tiene la moneda {currency}"

top:
  help: "Muestra una clasificación"
  doorway: ["<gold>Clasificaciones", "<gray>Quién va por delante."]
  header: "<gold><b>Clasificación: {board}</b> <gray>(página {page})"
  line: "<yellow> {place}. <white>{player} <gray>{score}"
  empty: "<gray> Aún no hay nadie."
  footer: "<dark_gray>Clasificaciones de {/top}: {boards}"

items:
  name: "<aqua>{name}"
  voucher: "Vale: {name}"
  how-to-use: "<dark_gray>Clic derecho para usarlo."
  how-to-redeem: "<dark_gray>Clic derecho para recibir el objeto."
  unknown: "<red>Ahora este objeto no se puede usar en este servidor."
  spent: "<red>Ese objeto ya se usó."
  copy-used: "<yellow>{player} intentó usar un objeto ya usado: {item}"
  strength: "<gray>Potencia: <white>{strength}"
  or-others: "{first} o algo parecido"

bank:
  title: "Banco"
  help: "Abre los objetos que te esperan"
  help-claim: "Saca objetos del banco"
  doorway: ["<light_purple>Banco", "<gray>Objetos que te esperan."]
  button: ["<aqua>{name}", "<gray>Haz clic para sacarlo."]
  claim-all: ["<green>Sacar todo lo que quepa", "<gray>Objetos aquí: {count}"]
  empty: "<gray>No hay nada que sacar."
  no-room: "<yellow>Lo que no cabía está en tu {/bank}."
  reminder: "<yellow>Objetos en tu banco: {count}. <gray>Escribe <white>{/bank}</white>."

owed:
  help: "Muestra los jugadores con una entrega en duda"
  help-show: "Muestra las entregas en duda de un jugador"
  help-resend: "Repite una entrega en duda, o devuelve un pago en duda"
  help-dismiss: "Olvida una entrega en duda"
  command: "el comando /{command}"
  deposit: "un ingreso de {amount}"
  withdrawal: "un cobro de {amount}"
  in-doubt: "<yellow>No se sabe si {owed} llegó a hacerse para {player}. Consulta {/owed}."
  reissued: "<yellow>No se sabe si {player} recibió {owed}. Vuelve a estar en su banco, y solo uno de los dos se puede usar."
  player: "<white>{player}<gray>: {count} en duda"
  line: "<yellow>{number}. <white>{owed}"
  none: "<gray>No hay nada en duda."
  banked: "<gray>Objetos en su banco: {count}"
  how-to-show: "<gray>Consulta uno con {/owed show} y su nombre."
  how-to-settle: "<gray>Resuelve cada una con {/owed resend} o {/owed dismiss}, su nombre y el número."
  no-such: "<red>No hay nada en duda con el número {number}."
  resent: "<green>Repetido, o devuelto: {owed}."
  dismissed: "<green>Olvidado: {owed}."

records:
  help-log: "Muestra las entregas, transferencias y compras de un jugador"
  help-history: "Muestra las instantáneas de un jugador"
  help-restore: "Devuelve a un jugador al estado de una instantánea"
  help-wipe: "Reinicia a un jugador, tras una instantánea"
  help-waiting: "Muestra las entregas y pagos aún sin aplicar"
  help-cancel: "Borra una entrega o un pago en espera"
  help-backup: "Escribe toda la base de datos en un archivo"
  nothing: "<gray> Nada."
  log: "<gold><b>Registro de {player}</b> <gray>(página {page})"
  note: "<gray> hace {time}: <white>{text}"
  history: "<gold><b>Instantáneas de {player}</b> <gray>(página {page})"
  snapshot: "<yellow> {number}. <gray>hace {time}, antes de: <white>{reason}"
  no-snapshot: "<red>{player} no tiene la instantánea {number}. Consulta {/history}."
  restore-terms: ["<gold>Esto devuelve a {player} a como estaba hace {time}, antes de: <white>{reason}", "<gray>Estas transferencias posteriores no cambian para el otro jugador:"]
  restore-prompt: "<yellow>Para seguir, escribe <white>{/restore} {player} {number} confirm"
  replaced: "<green>Se reemplazó el progreso de {player}. El anterior está en {/history}."
  replaced-notice: "<yellow>El equipo ha reiniciado o restaurado tu progreso."
  waiting: "<gold><b>En espera</b> <gray>(página {page})"
  letter: "<white> {player}: {text} <dark_gray>{id}"
  how-to-cancel: "<gray>Para borrar uno, añade su id a {/waiting cancel}."
  cancelled: "<gold>Borrado:"
  backed-up: "<green>La copia está en {file}."

boosters:
  help: "Muestra los potenciadores activos"
  help-menu: "Muestra en un menú los potenciadores activos"
  title: "Potenciadores"
  help-start: "Activa un potenciador para un jugador, o para todos"
  help-end: "Termina los potenciadores de un jugador, o los globales"
  doorway: ["<aqua>Potenciadores", "<gray>Cuáles están activos y cuánto les queda."]
  source: "Potenciador"
  global-source: "Potenciador global"
  cap: "Límite de los potenciadores globales"
  lore: "<green>{gain} <gray>durante {time}"
  global-lore: "<green>{gain} <gray>durante {time}, <gold>para todos"
  started: "<green>Potenciador: {gain}, le quedan {time}."
  started-for: "<green>{player} tiene un potenciador: {gain}, le quedan {time}."
  started-global: "<green>Potenciador global activo: {gain}, le quedan {time}."
  queued: "<yellow>Los potenciadores globales están al límite. Este, {gain}, empieza en {wait}."
  announcement: "<gold>¡Todos tienen {gain} durante {time}!"
  gift: "<gold>¡Todos tienen {gain} durante {time}, gracias a {by}!"
  ended: "<green>Esos potenciadores han terminado."
  not-positive: "<red>El valor de un potenciador debe ser mayor que 0."
  too-many: "<red>Ya hay {most} potenciadores distintos, que es el límite."
  header: "<gold><b>Potenciadores"
  none: "<gray>No hay ningún potenciador activo."
  line: "<green> {gain} <gray>(quedan {time})"
  global-line: "<green> {gain} <gray>para todos (quedan {time})"
  waiting-line: "<gray> {gain} para todos (empieza en {wait})"
  bar: "<green>{gain} <gray>{time}"
  crowded-bar: "<green>{gain} <gray>{time}, y {others} más: {/boosters}"

soulbind:
  help: "Liga a un jugador el objeto que tiene en la mano"
  lore: "<dark_purple>Ligado a {player}, prestigio {prestige}"
  lasting-lore: "<dark_purple>Ligado a {player}"
  not-yours: "<red>Eso está ligado a otro jugador."
  other-prestige: "<red>Los objetos de otro prestigio ya no son tuyos."
  no-ingredient: "<red>Un objeto ligado no se puede convertir en otra cosa."
  not-here: "<red>{player} no está en este servidor."
  bound: "<green>El objeto que {player} tiene en la mano ha quedado ligado."
  empty-hand: "<red>{player} no tiene nada en la mano."

places:
  place: "{x}, {y}, {z} en {world}"
  placed: "<green>El lugar de {id} es ahora donde estás."
  removed: "<green>{id} ya no tiene lugar."
  refused: "<yellow>El servidor no deja que {id} aparezca. Revisa si la dificultad es pacífica o si un plugin impide criaturas allí."

npcs:
  help-place: "Pone un NPC donde estás"
  help-remove: "Retira un NPC"
  unplaced: "<yellow>NPC sin lugar: {ids}. Ponte donde debe estar uno y escribe {/npc place} con su id."

bosses:
  title: "Mazmorras"
  help: "Muestra las mazmorras y sus jefes"
  help-place: "Da a un jefe su lugar, donde estás"
  help-remove: "Retira un jefe"
  help-spawn: "Hace volver ahora a un jefe muerto"
  help-credit: "Premia a un jugador como si hubiera vencido a un jefe"
  doorway: ["<dark_red>Mazmorras", "<gray>Jefes por vencer, y dónde están."]
  unplaced: "<yellow>Jefes sin lugar: {ids}. Ponte donde debe estar uno y escribe {/boss place} con su id."
  none: "<gray>Este servidor aún no tiene mazmorras."
  no-place: "<red>{name} no tiene lugar. Dale uno con {/boss place}."
  spawned: "<green>{name} está en su lugar."
  credited: "<green>{player} recibe el mérito por {name}."
  card: ["<red>{dungeon}", "<gray>Jefe: <white>{name}"]
  card-place: "<gray>En <white>{place}"
  card-away: "<yellow>Vuelve en {time}."
  card-open: "<gray>Aún sin completar."
  card-complete: "<green>Completada. <gray>Victorias: {wins}"
  announcement: "<gold>¡{name} ha caído ante {players}!"
  no-credit: "<gray>Hiciste muy poco daño a {name} para recibir una recompensa."
  spoils: "<green>Tu recompensa: {spoils}"
  completed: "<gold>Mazmorra completada: {dungeon}"
  card-health: "<gray>Vida: <white>{health}"
  card-bounty: "<gray>Paga <green>{bounty}</green>, y botín"

quests:
  title: "Misiones"
  help: "Muestra tus misiones"
  doorway: ["<yellow>Misiones", "<gray>Avanzan solas y pagan al terminar."]
  kill: "Mata {count}: {targets}"
  mine: "Pica {count} en una mina: {targets}"
  beat: "Vence {count}: {targets}"
  card: ["<yellow>{name}", "<gray>{description}"]
  reward: "<gray>Recompensa: <green>{reward}"
  progress: "<white>{done} de {count}"
  resting: "<gold>Hecha. Vuelve a empezar en {time}."
  done: "<gold>¡Misión cumplida: {name}! <gray>Vuelve a empezar en {time}. Mira {/quests}."

backpack:
  title: "Mochila"
  help: "Abre tu mochila"
  help-upgrade: "Compra una mochila más grande"
  help-take: "Saca una pila de tu mochila"
  doorway: ["<yellow>Mochila", "<gray>Guarda lo que picas", "<gray>sin venta automática."]
  item: ["<white>{count} × {name}", "<gray>Vale <green>{worth}", "<gray>Haz clic para sacar una pila."]
  sell:
    - "<green>Vender todo"
    - "<gray>Aquí: {items} de {size}, por <green>{worth}"
    - "<gray>También los bloques normales de tu inventario."
  upgrade: "<green>Ampliar hasta {size} objetos"
  upgraded: "<green>Ahora tu mochila guarda {size} objetos. <gray>Pagaste {price}."
  auto-sell-on: ["<green>Venta automática activada", "<gray>Haz clic para llenar la mochila."]
  auto-sell-off: ["<yellow>Venta automática desactivada", "<gray>Haz clic para vender al picar."]
  has-none: "<red>Tu mochila no tiene {item} que sacar."
  load: "<gray>Mochila: <white>{items}</white> de {size}"
  full: "<yellow>Tu mochila está llena. Escribe {/sellall}."

market:
  title: "Mercado"
  help: "Muestra a cuánto se vende cada bloque"
  doorway: ["<green>Mercado", "<gray>Los precios y hacia dónde van."]
  card: ["<white>{name}", "<gray>Recibes <green>{price}", "<gray>Precio base: {base}"]
  rising: "<green>Mercado ×{factor}, al alza"
  falling: "<red>Mercado ×{factor}, a la baja"
  steady: "<gray>Mercado ×{factor}, estable"
  clock:
    - "<yellow>Los precios cambian en {time}"
    - "<gray>Lo que se vende más de lo normal baja,"
    - "<gray>y lo que se vende menos sube."
  footnote: "<gray>El factor de cada bloque en {/market} multiplica esto."

pickaxe:
  title: "Pico"
  level: "Nivel del pico"
  help: "Abre el menú de tu pico, y te da uno si no tienes"
  doorway: ["<aqua>Pico", "<gray>Su nivel, encantamientos y renacimiento."]
  card: "<aqua>Pico de nivel {level}"
  item: ["<aqua>Pico de {player}", "<gray>Nivel <white>{level}</white> <dark_gray>({percent}%)"]
  first: "<green>Este es tu pico. <gray>Pica con él, y haz clic derecho para comprar encantamientos."
  no-room: "<yellow>No hay sitio para tu pico. Libera una casilla y escribe {/pickaxe}."
  mines-only: "<red>Este pico solo funciona en las minas."
  how-to-open: "<dark_gray>Clic derecho para su menú."

enchants:
  title: "Encantamientos"
  help: "Abre los encantamientos de tu pico"
  help-show: "Abre el menú de un encantamiento"
  help-buy: "Compra niveles de un encantamiento"
  doorway: ["<light_purple>Encantamientos", "<gray>Pica más rápido y encuentra más."]
  lore: "<light_purple>{name} <white>{level}"
  chance: "{chance} de los bloques: {deeds}"
  around: "pica todo en un radio de {radius}"
  layer: "pica la capa"
  line: "pica una línea"
  mine: "pica toda la mina"
  bare-chance: "{chance} de los bloques"

tracks:
  title: "Niveles"
  help: "Muestra tus niveles"
  doorway: ["<green>Niveles", "<gray>Suben al jugar y dan recompensas."]
  card: "<green>{name} {level}"
  progress: "<gray>Experiencia: <white>{exp}</white> de {needed}"
  highest: "<gold>Este es el nivel máximo."
  risen: "<green>¡{name} sube a <white>{level}</white>!"
  reward: "<gray>Recompensa: <green>{reward}"
  next-reward: "<gray>En el nivel {level}: <green>{reward}"
  gains: ["<gray>Cada nivel: <green>{each}", "<gray>Ahora: <green>{now}"]
  gated: "<yellow>Solo cuenta mientras tengas {name}."

lucky:
  help: "Abre tu bloque de la suerte, o muestra su carga"
  doorway: ["<gold>Bloque de la suerte", "<gray>Se carga al picar."]
  charging: "<gray>La carga de tu bloque de la suerte es <white>{charge}</white> de {full}. Sube al picar."
  appeared: "<gold>¡Un bloque de la suerte! <gray>Golpéalo o escribe <white>{/lucky}</white>."
  opened: "<gold>Abriste un bloque de la suerte."

autominers:
  title: "Automineros"
  help: "Abre tus automineros"
  help-buy: "Compra un autominero"
  help-send: "Envía un autominero a una mina"
  help-stop: "Detiene un autominero"
  doorway: ["<gold>Automineros", "<gray>Pican por ti mientras estás en línea."]
  work: "{blocks} bloques cada {time}"
  card:
    - "<gold>Autominero {number}"
    - "{place}"
    - "<gray>{work}"
    - "<gray>Batería: <white>{battery}"
    - "<dark_gray>Haz clic para la siguiente mina."
  at: "<green>Picando en {mine}"
  idle: "<yellow>Parado"
  buy: ["<green>Comprar un autominero", "<gray>{work}"]
  bought: "<green>El autominero {number} es tuyo. <gray>Pagaste {price}. {place}"
  no-such: "<red>No tienes el autominero {number}."
  sent: "<green>El autominero {number} ahora pica en {mine}."
  stopped: "<yellow>El autominero {number} se ha detenido."
  pays: "<gray>Cada bloque paga además {amounts}."

robots:
  title: "Robots"
  help: "Abre tus robots"
  help-show: "Abre el menú de un tipo de robot"
  help-buy: "Compra robots"
  help-collect: "Vende lo que han producido tus robots"
  doorway: ["<gold>Robots", "<gray>También trabajan cuando no estás."]
  work: "{rate} de {block} por hora, hasta {holds}"
  collect: ["<green>Recoger y vender", "<gray>Bloques en espera: <white>{blocks}"]
  empty: "<gray>Tus robots aún no tienen nada que recoger."

skills:
  title: "Árbol de habilidades"
  help: "Abre el árbol de habilidades"
  help-show: "Abre el menú de una habilidad"
  help-buy: "Gasta puntos en una habilidad"
  help-reset: "Muestra el precio de recuperar tus puntos"
  help-confirm: "Paga ese precio y recupera tus puntos"
  doorway: ["<green>Árbol de habilidades", "<gray>Gasta los puntos que dan los renacimientos."]
  card:
    - "<green>Puntos por gastar: {points}"
    - "<gray>Los dan los renacimientos."
    - "<dark_gray>Haz clic para reiniciar el árbol."
  none: "<gray>No tienes habilidades que reiniciar."
  reset-title: "¿Reiniciar tus habilidades?"
  terms: "<gray>Pagas <yellow>{fee}</yellow> y recuperas todos los puntos."
  reset: "<green>Tus habilidades se han reiniciado. Puntos por gastar: {points}."
  earned: "<green>Puntos de habilidad por gastar: {points}. <gray>Escribe <white>{/skills}</white>."

boons:
  name: "<aqua>{name}"
  gain: "<green>{gain}"
  click-to-buy: "<dark_gray>Haz clic para comprar."
  not-for-sale: "<red>{name} no está a la venta."
  bought: "<green>Ya tienes {name}. <gray>Pagaste {price}."
  general: "{gain} (multiplica lo demás)"

masteries:
  title: "Maestrías"
  help: "Muestra tus maestrías"
  doorway: ["<gold>Maestrías", "<gray>Suben cuando se activan tus encantamientos."]
  hint: "<dark_gray>Cada activación de {enchant} da 1 de experiencia."

crystals:
  title: "Cristales"
  help: "Abre los engastes de tu pico"
  help-remove: "Saca un cristal de su engaste"
  help-socket: "Prueba un cristal en el pico de un jugador, como haría su objeto"
  doorway: ["<light_purple>Cristales", "<gray>Lo que hay en los engastes de tu pico."]
  not-a-strength: "<red>'{word}' no es una potencia de 1 a 100."
  lore: ["<gray>{chance} de entrar en tu pico.", "<gray>Si no, se rompe."]
  full: "<red>Todos los engastes están llenos, así que conservas el cristal. Saca uno en {/crystals}."
  socketed: "<green>{name} está en el pico: {gains}."
  shattered: "<red>{name} se ha hecho añicos."
  empty-socket: "<red>No hay ningún cristal en el engaste {number}."
  removed: "<green>El cristal está fuera. <gray>Volver a ponerlo vuelve a ser cuestión de suerte."
  free-socket:
    - "<gray>Engaste libre"
    - "<dark_gray>Haz clic derecho con un cristal para probarlo."
    - "<dark_gray>El encantamiento Buscacristales los encuentra."
  in-socket: "<gray>Engaste {number}, potencia <white>{strength}"
  idle: ["<gray>{name}", "<yellow>Ahora no hace nada en este servidor."]
  on-pickaxe: "<aqua>◆ {name} <gray>{strength}"
  help-show: "Pregunta si sacar un cristal"
  click-to-remove: "<dark_gray>Haz clic para sacarlo."
  remove-title: "¿Sacarlo?"
  remove-terms:
    - "<gray>Lo recibes como objeto, con su potencia."
    - "<gray>Su probabilidad de volver a entrar es <white>{chance}</white>."

armors:
  title: "Armaduras"
  help: "Muestra los conjuntos de armadura"
  help-buy: "Compra un conjunto de armadura"
  doorway: ["<aqua>Armaduras", "<gray>Bonificaciones mientras las lleves puestas."]
  helmet: "{set}: yelmo"
  chestplate: "{set}: peto"
  leggings: "{set}: grebas"
  boots: "{set}: botas"
  lore: "<dark_gray>Mientras se lleve. El conjunto completo da más."
  set: "<gray>Con las {pieces} piezas, de las que llevas {worn}:"
  piece: "<gray>{name}: <green>{gains}"
  bound: "<red>Un prestigio te la quita."
  lasting: "<gray>Se conserva tras un prestigio."
  wearing: "<yellow>Ya llevas puesto todo el conjunto {name}."

skins:
  title: "Aspectos"
  help: "Abre los aspectos de tu pico"
  help-buy: "Compra un aspecto"
  help-choose: "Pone un aspecto a tu pico"
  help-remove: "Quita el aspecto de tu pico"
  help-unlock: "Desbloquea un aspecto para un jugador, como haría su objeto"
  doorway: ["<yellow>Aspectos", "<gray>Otra apariencia, con una bonificación."]
  item: "Aspecto: {name}"
  lore: "<gray>Desbloquea este aspecto para tu pico."
  on-pickaxe: "<yellow>Aspecto: {name}"
  owned: "<yellow>{name} ya está desbloqueado."
  unlocked: "<green>{name} está desbloqueado. <gray>Elígelo en <white>{/skins}</white>."
  locked: "<red>No has desbloqueado {name}."
  chosen: "<green>Ahora tu pico tiene el aspecto {name}."
  removed: "<gray>Tu pico ya no tiene aspecto."
  is-chosen: "<gold>Elegido. <dark_gray>Haz clic para quitarlo."
  click-to-choose: "<gray>Desbloqueado. <dark_gray>Haz clic para elegirlo."
  is-locked: "<gray>Bloqueado. Se consigue como recompensa."

abilities:
  title: "Poderes"
  help: "Muestra tus poderes"
  help-start: "Activa un poder"
  doorway: ["<red>Poderes", "<gray>Un impulso breve, y luego un descanso."]
  idle: "<red>{name} no haría nada aquí."
  resting: "<yellow>{name} vuelve a estar listo en {time}."
  started: "<gold>¡{name} activo durante {time}!"
  is-active: "<gold>Activo durante {time} más."
  is-resting: "<yellow>Listo de nuevo en {time}."
  is-ready: "<gray>Activo {duration}, y luego {cooldown} de descanso."
  ready: "<green>{name} vuelve a estar listo."
  how-to-start:
    - "<dark_gray>Haz clic para activarlo. Después también sirve"
    - "<dark_gray>la tecla de cambiar de mano, con el pico."
  still-on: "<gold>{name} sigue activo durante {time}."
  locked: "<red>{name}: {reason}"
  ended: "<gray>{name} ha terminado."

research:
  title: "Investigación"
  doorway: ["<light_purple>Investigación", "<gray>Mejoras duraderas que llevan tiempo."]
  help: "Muestra lo que puedes investigar"
  help-show: "Muestra una investigación"
  help-buy: "Empieza a investigar el siguiente nivel de algo"
  help-cancel: "Ofrece cancelar tu investigación y devolverte su precio"
  help-confirm: "Cancela tu investigación"
  takes: "<gray>Tarda: <white>{time}"
  started: "<green>{name} {level} estará lista en {time}, aunque te vayas. <gray>Has pagado {price}."
  under-way: "<yellow>{name} {level} estará lista en {time}."
  one-at-a-time: "<gray>Solo puedes investigar una cosa a la vez."
  finished: "<green>Investigación terminada: {name} ya es de nivel {level}. <gray>Empieza otra en {/research}."
  none: "<red>No estás investigando nada."
  click-to-cancel: "<dark_gray>Haz clic para cancelarla."
  cancel-title: "¿Cancelar la investigación?"
  refund: "<gray>Recuperas {refund}."
  cancelled: "<yellow>Has dejado de investigar {name}."
  start: "<green>Empezar a investigar"

senators:
  title: "Senadores"
  doorway: ["<yellow>Senadores", "<gray>Consejeros que sirven unos días."]
  help: "Muestra los senadores que puedes contratar"
  help-show: "Muestra un senador"
  help-hire: "Contrata un senador, o alarga su mandato"
  help-dismiss: "Libera el escaño de un senador"
  asks: "<gray>Pide <yellow>{price}</yellow> por {time}."
  serves: "<gold>Sirve {time} más."
  seats: "<white>Escaños ocupados: {taken} de {seats}"
  hire: "<green>Contratar por {time}"
  extend: "<green>Alargar {time}"
  dismiss: "<red>Despedir"
  full:
    - "<red>Todos tus escaños están ocupados ({seats})."
    - "<gray>Despide a un senador, o espera a que acabe un mandato."
  not-hired: "<red>No has contratado a {name}."
  dismiss-title: "¿Despedir al senador?"
  dismiss-terms: ["<gray>{name} se va con {time} por delante.", "<red>No recuperas nada."]
  dismissed: "<yellow>Has despedido a {name}."
  left: "<yellow>El mandato de tu {name} ha terminado. <gray>Mira {/senators}."

vip:
  title: "VIP"
  doorway: ["<aqua>VIP", "<gray>Lo que da cada categoría."]
  help: "Muestra las categorías VIP"
  yours: "<gold>Esta es tu categoría."
  not-yours: "<dark_gray>No es tu categoría. Las concede el equipo."

arsenal:
  title: "Arsenal"
  doorway: ["<red>Arsenal", "<gray>Módulos que multiplican tu fuerza."]
  help: "Muestra tu arsenal"
  help-install: "Instala un módulo a un jugador, como hace su objeto"
  item: "Módulo: {name}"
  lore: "<gray>Mejora tu arsenal, hasta el nivel {highest}."
  installed: "<green>{name} ya es de nivel {level}: {gains}."
  how-to-raise:
    - "<dark_gray>Usa su módulo para mejorarlo."
    - "<dark_gray>Los tienen los jefes y los bloques de la suerte."
  power: ["<white>Potencia de mejoras: ×{power}", "<gray>Refuerza todas estas mejoras."]

happenings:
  is-on: "<gold>Dura {time} más."
  starts: "<green>{name} va a empezar, por {time}."
  stops: "<green>{name} va a terminar."
  not-on: "<red>No hay nada que detener."

events:
  title: "Eventos"
  doorway: ["<gold>Eventos", "<gray>Mejoras para todos, y cuándo llegan."]
  help: "Muestra los eventos, y cuándo llega cada uno"
  help-start: "Empieza un evento en todos los servidores"
  help-stop: "Termina un evento en curso"
  started: "<gold><b>{name}</b>, durante {time}: <green>{gains}"
  ended: "<gray>{name} ha terminado."
  is-next: "<gray>Empieza en {wait}, y dura {time}."
  is-unplanned: "<gray>Aún no tiene fecha."

anomalies:
  title: "Anomalías"
  doorway: ["<dark_purple>Anomalías", "<gray>Dónde pasan cosas raras ahora."]
  help: "Muestra dónde hay anomalías"
  help-start: "Empieza una anomalía en una mina o un mundo"
  help-stop: "Termina la anomalía de una mina o un mundo"
  started: "<light_purple><b>{name}</b> en {place}, durante {time}: <white>{gains}"
  ended: "<gray>{name} ha dejado {place}."
  at: "<gray>En <white>{place}"
  here: "<gold>Estás en ella."
  none: "<gray>Ahora no hay ninguna anomalía."

alliances:
  title: "Alianzas"
  doorway: ["<blue>Alianza", "<gray>Habilidades que cuentan para cada miembro."]
  help: "Abre el menú de tu alianza"
  help-create: "Funda una alianza"
  help-invite: "Invita a un jugador a tu alianza"
  help-accept: "Te une a una alianza que te ha invitado"
  help-decline: "Rechaza una invitación"
  help-leave: "Sale de tu alianza"
  help-kick: "Expulsa a un miembro"
  help-promote: "Asciende a un miembro a oficial"
  help-demote: "Degrada a un oficial a miembro"
  help-handover: "Cede el liderazgo a otro miembro"
  help-disband: "Disuelve tu alianza"
  help-deposit: "Dona al tesoro, sin vuelta atrás"
  help-faction: "Elige la facción de tu alianza"
  help-factions: "Muestra las facciones"
  help-chat: "Escribe solo a tu alianza"
  help-members: "Muestra los miembros de tu alianza"
  help-treasury: "Muestra el tesoro de tu alianza"
  help-info: "Describe tu alianza, u otra"
  help-top: "Ordena las alianzas por los niveles de sus habilidades"
  help-skills: "Muestra las habilidades de tu alianza"
  help-show: "Muestra una habilidad de tu alianza"
  help-buy: "Compra niveles de una habilidad con el tesoro"
  help-staff-disband: "Disuelve cualquier alianza"
  help-staff-rename: "Cambia el nombre o la etiqueta de una alianza"
  help-staff-handover: "Hace a un miembro líder de su alianza"
  member: "Miembro"
  officer: "Oficial"
  leader: "Líder"
  staff: "El equipo"
  none: "<red>No estás en ninguna alianza. Funda una con <white>{/alliance create}</white> y un nombre."
  no-such: "<red>Ninguna alianza se llama '{word}'."
  name-one: "<red>Indica una alianza."
  gone: "<red>Esa alianza se ha disuelto."
  bad-name: "<red>'{word}' no puede ser un nombre. Usa hasta {most} caracteres visibles."
  bad-tag: "<red>'{word}' no puede ser una etiqueta. Usa hasta {most} letras y cifras. Un nombre no lleva espacios."
  taken: "<red>Otra alianza tiene '{word}' como nombre o etiqueta."
  leader-only: "<red>Solo el líder puede hacer eso."
  officers-only: "<red>Solo el líder y los oficiales pueden hacer eso."
  leader-stays: "<red>El líder no puede irse. Usa antes <white>{/alliance handover}</white>, o <white>{/alliance disband}</white>."
  leave-first: "<red>Ya estás en una alianza."
  has-one: "<red>{player} ya está en una alianza."
  invited-already: "<yellow>{player} ya tiene una invitación."
  not-invited: "<red>No tienes esa invitación, o ha caducado."
  which: "<yellow>Indica una de las que te han invitado: {names}"
  full: "<red>La alianza está llena: puede tener {most} miembros."
  not-a-member: "<red>{player} no está en la alianza."
  outranks: "<red>Solo puedes expulsar a quien tenga un cargo inferior, y {player} no lo tiene."
  is-already: "<red>No es posible: el cargo de {player} es {role}."
  too-poor: "<red>Eso cuesta {price}. El tesoro tiene {funds}."
  treasury-full: "<red>En el tesoro no cabe tanto."
  other-currency: "<red>El tesoro solo acepta {currencies}."
  bought-already: "<yellow>Alguien acaba de mejorar esa habilidad, así que no se ha gastado más."
  same-faction: "<yellow>Esa ya es la facción de tu alianza."
  faction-cooldown: "<red>La facción se podrá cambiar de nuevo en {time}."
  pending: "<yellow>Tu última petición aún está en curso. Prueba de nuevo en un momento."
  try-again: "<red>La alianza ha cambiado entretanto, así que no se ha hecho nada. Prueba de nuevo."
  refunded: "<gray>Se te ha devuelto el depósito."
  decreed: "<green>Se está haciendo en todos los servidores."
  friendly-fire: "<gray>Es de tu alianza."
  founded: "<green>{by} ha fundado {name}."
  renamed: "<yellow>{by} ha cambiado el nombre de la alianza a {name}."
  invited: "<aqua>{by} ha invitado a {player}."
  invitation: "<aqua>Te han invitado a {name}. Para unirte, escribe <white>{/alliance accept} {tag}"
  joined: "<green>{by} se ha unido a {name}."
  declined: "<gray>{by} ha rechazado la invitación a {name}."
  left: "<yellow>{by} ha dejado {name}."
  kicked: "<yellow>{by} ha expulsado a {player} de {name}."
  handed-over: "<aqua>{by} ha nombrado líder a {player}."
  promoted: "<aqua>{by} ha ascendido a {player} a oficial."
  demoted: "<aqua>{by} ha devuelto a {player} al cargo de miembro."
  disbanded: "<red>{by} ha disuelto {name}."
  deposited: "<aqua>{by} ha donado {amount} al tesoro."
  bought: "<green>{by} ha subido {skill} al nivel {level}. <gray>El tesoro ha pagado {price}."
  aligned: "<green>{by} ha elegido una facción: {faction}."
  chat: "<blue>[Alianza] <white>{player}: <aqua>{text}"
  confirm-title: "¿Seguro?"
  disband-terms: ["<gray>{name} se acaba para todos sus miembros.", "<red>Su tesoro y sus habilidades se pierden."]
  faction-terms:
    - "<gray>Tu alianza se une a los {faction}."
    - "<gray>La primera elección es gratis. Un cambio cuesta"
    - "<gray>{fee} al tesoro, y se puede hacer cada {time}."
  card: ["<aqua>{name} <gray>[{tag}]", "<gray>Nivel {level}, miembros: {members} de {most}"]
  of-faction: "<gray>Facción: <white>{faction}"
  treasury: "<gold>Tesoro: <yellow>{funds}"
  in-treasury: "{funds} en el tesoro"
  roll: "<gray>{role}: <white>{names}"
  skill: "<green> {name} {level}"
  top-line: "<yellow> {place}. <white>{name} <gray>nivel {level}, miembros: {members}"
  member-card: ["<white>{player}", "<gray>{role}"]
  skills-title: "Habilidades de alianza"
  members-title: "Miembros"
  factions-title: "Facciones"
  treasury-title: "Tesoro"
  button-skills: ["<green>Habilidades", "<gray>Los oficiales las compran con el tesoro."]
  button-factions: ["<red>Facción", "<gray>El líder elige una para todos."]
  button-members: "<white>Miembros"
  button-top: "<yellow>Mejores alianzas"
  button-deposit: ["<green>Donar {amount}", "<gray>Tienes {balance}."]
  click-to-deposit: "<dark_gray>Haz clic para donar."
  click-to-join: "<green>Te han invitado. Haz clic para unirte."
  click-to-align: "<dark_gray>Haz clic para elegirla."
  own-faction: "<gold>Esta es tu facción."
  how-to-create:
    - "<aqua>Funda una alianza"
    - "<gray>Escribe <white>{/alliance create}</white>, un nombre"
    - "<gray>de una palabra y, si quieres, una etiqueta."
  how-to-deposit: ["<gray>Lo que entra no se puede sacar.", "<gray>Para otra cantidad: <white>{/alliance deposit}"]
  how-to-lead:
    - "<white>Comandos sobre un jugador"
    - "<gray>Oficiales: {/alliance invite}, {/alliance kick}"
    - "<gray>El líder: {/alliance promote},"
    - "<gray>{/alliance demote}, {/alliance handover}"
  first-steps: "<gray>Su etiqueta es <white>{tag}</white>. Trae jugadores con {/alliance invite}, y mira {/alliance}."
  how-to-take-part:
    - "<white>Comandos"
    - "<gray>{/alliance chat}, {/alliance invite},"
    - "<gray>{/alliance leave}, {/alliance disband}"
  top-empty: "<gray>No hay ninguna alianza en esta página."
