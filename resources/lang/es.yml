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

menu:
  back: "<gray>Volver"
  next: "<gray>Página siguiente"

wallet:
  too-poor: "<red>Cuesta {price}. Tienes {balance}."

requirements:
  unmet: "<red>Necesitas {missing}."
  level: "{name} {level}"
  permission: "un permiso"

storage:
  working: "<gray>Almacenamiento: <green>funciona"
  failing: "<red>Cumbre no puede guardar ({cause}). Los cambios esperan en memoria: arréglalo antes de detener el servidor."
  working-again: "<green>Cumbre vuelve a guardar, y ya guardó todo lo pendiente."
  paused: "<red>Tu progreso aún no se ha cargado, así que Cumbre está en pausa para ti. No se pierde nada."
  resumed: "<green>Tu progreso ya se cargó."
  unloadable: "<red>No se pudo cargar el progreso de {player} ({cause}). Cumbre queda en pausa para ese jugador y sigue intentándolo."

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
  none-yet: "<yellow>Aún no hay ninguna mina, así que minar no paga nada. Añade una en mines.yml."
  arrived: "<green>Has llegado a {name}."
  no-building: "<red>No puedes construir en una mina."
  refilling: "<yellow>{name} se está rellenando."
  no-world: "<yellow>{name} está cerrada: su mundo, {world}, no está cargado o es demasiado bajo."
  status: "<gray>{name}: <white>{mined} minado"
  cancelled: "<yellow>Otro plugin impidió romper un bloque en {name}, así que no pagó nada. Si es WorldGuard, permite block-break en la región de la mina."

selling:
  help: "Activa o desactiva la venta automática"
  doorway: ["<yellow>Venta automática", "<gray>Haz clic para activarla o desactivarla."]
  switched-on: "<green>Venta automática activada. <gray>Lo que minas se vende al instante."
  switched-off: "<yellow>Venta automática desactivada. <gray>Lo que minas va a tu inventario."
  tally: "<green>+{earned} <gray>(vendidos: {items})"

rebirth:
  level: "Renacimiento"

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
  bonus-added: "<green>{player} ha recibido {bonus}."
  bonuses-cleared: "<green>Bonificaciones del equipo quitadas a {player}: {count}."
  no-such-layer: "<red>{stat} no tiene capa de arsenal."
  too-many-bonuses: "<red>{player} tiene {most} bonificaciones del equipo, que es el límite. Quita alguna primero."
