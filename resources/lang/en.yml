# Write MiniMessage, or codes like &a and &#55ff55, and keep the quotes.
#
#   {name}      is filled in. A message can use only those that it has here, and can leave any out.
#   {/command}  shows a command as it is typed on your server.
#   %a_b%       is a placeholder, Cumbre's or another plugin's.
#   ""          silences a message. A list is several lines; in a menu, the first is the item's name.
#
# A message that you delete comes back as it was.

numbers:
  thousands: ","

commands:
  usage: "<gray>Usage: <white>{usage}"
  see-help: "<gray>See <white>{/help}</white> for every command."
  misspelt: "<red>'{word}' is not known here. Did you mean <white>{nearest}</white>?"
  not-a-choice: "<red>'{word}' is not known here. Use one of: <white>{choices}"
  not-an-amount: "<red>'{word}' is not an amount. Write it like 1500, 1.5K or 0.25, from 0 to 1e30 and without commas."
  not-a-fraction: "<red>'{word}' is not a number. Write it like 0.1 or 10%."
  not-a-duration: "<red>'{word}' is not a duration. Write it like 30s, 1h30m or 7d."
  not-whole: "<red>'{word}' is not a whole number from 0 to 4294967295."
  too-long: "<red>That command is longer than {most} characters."
  forbidden: "<red>You do not have permission to use that command."
  forbidden-for-others: "<red>You do not have permission to use that command on other players."
  players-only: "<red>Only a player can use that command."
  name-a-player: "<red>Name a player."
  no-such-player: "<red>Nobody called {player} has played here."
  profile-unavailable: "<red>The progress of {player} cannot be loaded now. Nothing was changed."
  broken-config: "<red>Cumbre is paused until the staff fix its config."
  failed: "<red>Something went wrong, and nothing was changed. Please tell the staff."
  not-a-player: "<red>'{word}' is neither a player's name nor a UUID."
  vetoed: "<red>Another plugin has stopped that. Nothing was changed."

menu:
  back: "<gray>Back"
  next: "<gray>Next page"

wallet:
  too-poor: "<red>That costs {price}. You have {balance}."
  kept-outside: "<red>Another plugin keeps that money. Use its own commands for this."
  try-again: "<red>Your balance was changing, so nothing was bought. Try again."
  withdrawal-refused: "<red>The server's economy refused the payment, so nothing was bought."
  withdrawal-unknown: "<red>A payment did not complete, so nothing was bought. If the money left you, the staff can return it."
  not-here: "<red>Money can be taken only from a player who is on this server."

requirements:
  unmet: "<red>You need {missing}."
  level: "{name} {level}"
  permission: "a permission"

storage:
  unusable: "<red>Cumbre cannot open its database, {place} ({cause}). Players are paused, grants are kept, and it goes on trying."
  working-again: "<green>Cumbre can save again, and has saved everything that was waiting."
  paused: "<red>Your progress is not loaded yet, so Cumbre is paused for you. Nothing is lost."
  resumed: "<green>Your progress has loaded."
  unloadable: "<red>The progress of {player} could not be loaded ({cause}). Cumbre is paused for them and keeps trying."
  working: "<gray>Storage: <green>working<gray>, in {place}"
  failing: "<red>Cumbre cannot use its database ({cause}). Changes wait in memory, so fix this before you stop the server."
  outage: "<red>That needs the database, which cannot be reached now. Try again soon."
  refused: "<red>That could not be done: {cause}"

upkeep:
  title: "Cumbre"
  help-button: ["<yellow>Help", "<gray>Every command that you can use."]
  help-header: "<gold><b>Cumbre's commands"
  help-line: "<yellow>{usage} <dark_gray>- <gray>{help}"
  help-menu: "Opens the main menu"
  help-help: "Lists the commands"
  help-status: "Shows what needs attention"
  help-reload: "Reads the config files again"
  status: "<gold><b>Cumbre {version}</b> <gray>Players online: <white>{players}"
  paused-players: "<red>Paused until their progress loads: {players}"
  label-taken: "<yellow>Another plugin has /{label}. Use it through /cumbre, or give it another name in commands.yml."
  broken-config: "<red>Cumbre is paused because its config has errors. Fix them and run {/reload}, which lists any that are left."
  reloaded: "<green>The config is reloaded."
  problem: "<red>{problem}"
  not-reloaded: "<red>Nothing was reloaded. Errors in the config: {count}. The console lists them all."
  reloaded-but-storage: "<yellow>The config is reloaded, except storage.yml, which takes a restart."
  hooks: "<gray>Working with: <white>{plugins}"
  own-economy: "<gray>Money: <white>Cumbre's own"
  outside-economy: "<gray>Money: <white>kept by {name}"
  missing-economy: "<red>economy.yml says that another plugin keeps the money, and none was found. Earnings wait for it."
  time: "<gray>The engine's time in each tick: <white>about {milliseconds} ms"
  doubts: "<yellow>Some deliveries are in doubt. See {/owed}."
  not-amended: "<red>Nothing was changed, because the config would then have errors."

stat:
  sell: "Sell price"
  tokens: "Tokens"
  gems: "Gems"
  currency: "Earned {name}"
  pickaxe-exp: "Pickaxe experience"
  level-exp: "Level experience"
  level-exp-mining: "Mining"
  level-exp-combat: "Combat"
  enchant-chance: "Enchant chance"
  enchant-chance-jackpot: "Jackpot"
  enchant-chance-nuke: "Nuke"
  autominer-speed: "Autominer speed"
  robot-output: "Robot output"
  lucky-charge: "Lucky charge"
  extraction: "Extraction"
  energy: "Energy"
  attack: "Attack"
  defense: "Defense"
  speed: "Speed"
  upgrade-power: "Upgrade power"
  kill-reward: "Kill reward"
  max-health: "Max health"
  crit-chance: "Crit chance"
  dodge-chance: "Dodge chance"
  specific: "{family} ({name})"
  gain: "{value} {stat}"
  pickaxe-fortune: "Pickaxe fortune"
  factor: "×{factor} {stat}"

stats:
  help: "Shows your bonuses, and where each comes from"
  doorway: ["<gold>Stats", "<gray>Your bonuses, and where each comes from."]
  header: "<gold><b>Stats of {player}"
  line: "<gray> {name}: <green>{total} <dark_gray>[{key}]"
  multiplied-line: "<gray> {name}: <green>{total} <aqua>×{multiplier} <dark_gray>[{key}]"
  flat-line: "<gray> {name}: <white>{value} <green>({total}) <dark_gray>[{key}]"
  footer: "<dark_gray>For the calculation, click a line or add its [key] to {/stats}."
  click: "<dark_gray>Click for the calculation."
  no-sources: "<gray> No bonuses yet."
  more-sources: "<gray> and {count} more"
  breakdown-header: "<gold><b>{name}</b> <gray>of {player}"
  source: "<green> {value} <white>{source} <gray>({notes})"
  levelled-source: "{name} {level}"
  through: "from {family}"
  time-left: "{time} left"
  layer-bonus: "bonus"
  layer-general: "general"
  layer-arsenal: "arsenal"
  layer-own: "own factor"
  total: "<gray>Total: <green>{total}"
  powered: "<gray>Upgrade power multiplies the arsenal's {sum} by {power}."
  floored: "<yellow>The {layer} layer stops at ×0."
  factor: "<white>{factor} <gray>({layer})"
  product: "<gray>Multiplier: {factors} = <aqua>×{multiplier}"
  capped: "<yellow>{unlimited} is past the limit of {limit}."
  sum: "<gray>With the base of {base}: <aqua>{value}"

balances:
  help: "Shows your balances"
  doorway: ["<yellow>Balance", "<gray>What you have of each currency."]
  header: "<gold><b>Balance of {player}"
  line: "<white> {balance}"
  help-pay: "Sends money to another player"
  paid: "<green>You paid {player} {amount}."
  paid-by: "<green>{player} paid you {amount}."
  while-away: "<green>While you were away, you received {amounts}."
  not-payable: "<red>You cannot send {name} to another player."
  name-a-currency: "<red>Name a currency after the amount."
  nothing: "<red>Send more than 0."
  to-oneself: "<red>You cannot pay yourself."

upgrades:
  title: "{name}"
  card:
    - "<aqua>{name} <gray>{level}/{highest}"
    - "<gray>Each level: <green>{each}"
    - "<gray>Now: <green>{now}"
  next: "<gray>Next level: <yellow>{price}"
  buy-one: "<green>Buy 1 level"
  buy-ten: "<green>Buy 10 levels"
  buy-most: "<green>Buy all that you can afford"
  terms:
    - "<gray>Level {level}: <green>{gains}"
    - "<gray>Price: <yellow>{price}"
    - "<gray>You have: <white>{balance}"
  bought: "<green>{name} is now level {level}. <gray>You paid {price}."
  maxed: "<yellow>{name} is at its highest level."
  priceless: "<red>That costs more than anyone can have."
  idle: "<red>{name} would do nothing on this server, so it is not for sale."
  not-a-quantity: "<red>'{word}' is not a number of levels. Write 1 or more, or max."
  heading: "<aqua>{name} <gray>{level}/{highest}"
  now: "<gray>Now: <green>{gains}"
  then: "<gray>At level {level}: <green>{gains}"
  price: ["<gray>Price: <yellow>{price}", "<gray>You have: <white>{balance}"]
  one-point: "1 skill point"
  points: "{amount} skill points"

attributes:
  title: "Attributes"
  doorway: ["<aqua>Attributes", "<gray>Lasting bonuses, bought by levels."]
  help: "Opens the attributes menu"
  help-show: "Opens one attribute's menu"
  help-buy: "Buys levels of an attribute"

mines:
  help: "Lists the mines, or takes you to one"
  help-reset: "Refills a mine now"
  doorway: ["<yellow>Mines", "<gray>Where blocks pay."]
  header: "<gold><b>Mines"
  line: "<white> {name} <gray>{command}"
  locked-line: "<gray> {name}: {reason}"
  none-yet: "<yellow>There is no mine yet, so mining pays nothing. Look at one corner of it and type {/mines corner} 1."
  arrived: "<green>Welcome to {name}."
  no-building: "<red>You cannot build in a mine."
  refilling: "<yellow>{name} is refilling."
  no-world: "<yellow>{name} is closed: its world, {world}, is not loaded or is too low for it."
  status: "<gray>{name}: <white>{mined} mined"
  cancelled: "<yellow>Another plugin stopped a block from being broken in {name}, so it paid nothing. If that is WorldGuard, allow block-break in the mine's region."
  title: "Mines"
  card: ["<yellow>{name}", "<gray>{blocks}"]
  help-menu: "Shows the mines in a menu"
  help-corner: "Marks a corner for a mine: the block that you look at, or the one you name"
  help-create: "Makes a mine between your two corners"
  help-confirm: "Goes on with the change to a mine that you were shown"
  help-resize: "Moves a mine to your two corners"
  help-delete: "Deletes a mine"
  help-block: "Sets a block's share of a mine; 0 removes it"
  help-spawn: "Sets a mine's spawn where you stand"
  help-name: "Names a mine; _ stands for a space"
  help-require: "Sets a level that a mine needs; 0 removes it"
  help-permission: "Sets the permission that a mine needs, or removes it"
  help-every: "Sets the time between a mine's resets"
  help-at: "Sets the share mined at which a mine resets"
  not-a-coordinate: "<red>'{word}' is not a whole number."
  not-an-id: "<red>'{word}' cannot be an id. Use up to 48 letters, digits, - and _."
  not-a-mix: "<red>'{word}' is not a mix of blocks. Write it like stone:60,coal_ore:40, with each block once."
  not-a-share: "<red>'{word}' is not a share. Write it like 80%."
  no-block: "<red>Look at a block, or give its x, y and z."
  corner: "<green>Corner {number} is at {place}."
  mark-other: "<gray>Look at the opposite corner and type <white>{/mines corner} {number}</white>."
  both-marked: "<gray>Now name it and choose its blocks, like <white>{/mines create} quarry stone:60,coal_ore:40"
  no-corners: "<red>First mark two corners in one world, with {/mines corner} 1 and 2."
  exists: "<red>There is a mine called {mine} already."
  owners: "<red>{mine} is in mines.yml, which Cumbre never changes. Edit it there."
  area-terms: "<gold>This OVERWRITES all {blocks} blocks from {from} to {to} in {world}, now and at each reset."
  delete-terms: "<gold>This deletes the mine {mine}. Its blocks stay in the world, as ordinary ones."
  confirm-prompt: "<yellow>Type <white>{/mines confirm}</white> within {time}."
  nothing-pending: "<red>There is nothing to confirm, or the time ran out."
  made: "<green>The mine {mine} is filling. <gray>Go there with <white>{command}</white>."
  changed: "<green>The mine {mine} is changed. <gray>See it in {/mine-menu}."
  deleted: "<green>The mine {mine} is deleted."
  overlap: "<red>That space overlaps the mine {mine}."
  mix: "<gray>Blocks: <white>{blocks}"
  card-open: "<gray>{mined} mined. <green>Click to go there."

selling:
  help: "Turns auto-sell on or off"
  doorway: ["<yellow>Auto-sell", "<gray>Click to turn it on or off."]
  switched-on: "<green>Auto-sell is on. <gray>What you mine is sold at once."
  switched-off: "<yellow>Auto-sell is off. <gray>What you mine goes to your {/backpack}, and then to your inventory."
  tally: "<green>+{earned} <gray>({items} sold)"
  blocks: "blocks mined"
  takings: "<green>+{earned}"
  help-sellall: "Sells your backpack, and the plain blocks in your inventory"
  sold: "<green>Sold for {earned}. <gray>Items: {items}"
  nothing: "<gray>You have nothing to sell."
  not-here: "<red>You cannot sell in this world."
  multiplier: "Multiplier"
  help-multiplier: "Multiplies a player's sell price for a time"
  help-clear-multipliers: "Ends a player's timed multipliers"
  not-a-multiplier: "<red>A multiplier must be above 1. For a quarter more, write 1.25."
  timed-multiplier: "a sell multiplier of ×{factor}, with {time} to run"
  multipliers-cleared: "<green>{player} has no timed multiplier now."
  refused: "<yellow>That was not sold. It is in your {/backpack}."

rebirth:
  level: "Rebirth"
  title: "Rebirth?"
  help: "Shows what a rebirth takes and gives"
  help-menu: "Shows the terms of a rebirth in a menu"
  help-confirm: "Accepts the rebirth that you were shown"
  doorway: ["<gold>Rebirth", "<gray>Start your pickaxe over,", "<gray>and sell for more for good."]
  last: "<yellow>You have had the last rebirth."
  too-soon: "<red>A rebirth needs pickaxe level {needed} and {fee}. Your pickaxe is level {level}."
  terms: ["<gold><b>Rebirth {rebirth}", "<red>You pay {fee}.", "<red>Your pickaxe loses its level and its enchants."]
  terms-erased: "<red>You lose your {amount}."
  terms-gain: "<green>You sell at ×{factor} for good, and earn points for {/skills}."
  confirm-prompt: "<yellow>Type <white>{/rebirth confirm}</white> within {time}."
  no-offer: "<red>There is nothing to confirm, or the time ran out. Type {/rebirth} first."
  announcement: "<gold>{player} has reached rebirth {rebirth}!"

combat:
  help-resets: "Compares your resets with another player's"
  doorway: ["<red>Resets", "<gray>More resets than your opponent", "<gray>means more damage."]
  resets: "<gray>Resets of {player}: <white>{resets}"
  matchup: "<gray>You deal <white>{dealt}</white> damage to {player}, and {player} deals <white>{taken}</white> to you."
  crit: "<gold>Critical hit!"
  dodged: "<aqua>Dodged!"
  missed: "<gray>Your attack was dodged."

guild:
  title: "Adventurers' Guild"
  doorway: ["<green>Guild", "<gray>Rank up, and prestige."]
  help: "Opens the guild's menu"
  help-offer: "Shows the terms of a prestige in a menu"
  help-rankup: "Buys the next rank, or all that you can afford"
  help-prestige: "Shows what a prestige takes and gives"
  help-confirm: "Accepts the prestige that you were shown"
  rank: "Rank"
  prestige: "Prestige"
  card:
    - "<green>{rank_name}"
    - "<gray>Rank <white>{rank}</white> of {highest_rank}, prestige <white>{prestige}"
    - "<gray>You have: <white>{balance}"
    - "<dark_gray>The guild pays for hostile mobs."
  card-perks: "<aqua>{perks}"
  button-rankup: "<green>Rank up"
  button-rankup-max: "<green>Rank up as far as you can"
  button-terms:
    - "<gray>To rank <white>{rank}</white>: {rank_name}"
    - "<gray>Price: <yellow>{price}"
  button-prestige: ["<gold>Prestige", "<gray>Start again at rank 1, and grow stronger."]
  button-fee: "<gray>Fee: <yellow>{fee}"
  button-confirm: "<green>Confirm"
  button-cancel: "<red>Not yet"
  confirm-title: "Prestige?"
  bounty: "<yellow>+{earned} <gray>(you have {balance})"
  may-rank-up: "<green>You can afford your next rank. <gray>Type <white>{/rankup}</white>."
  ranked-up: "<green>You are now rank {rank}: {rank_name}. <gray>You paid {price}."
  may-prestige: "<gold>That is your highest rank. <gray>See <white>{/prestige}</white>."
  highest-rank: "<yellow>You are at your highest rank. To go on, see {/prestige}."
  at-the-summit: "<gold>You are at the highest rank of the highest prestige."
  last-prestige: "<yellow>You are at the highest prestige."
  rank-too-low: "<red>A prestige needs rank {needed}. You are rank {rank}."
  terms:
    - "<gold><b>Prestige {prestige}"
    - "<red>You pay {fee}, and lose the other {erased}."
    - "<red>You go from rank {rank} back to rank 1."
    - "<green>Your highest rank becomes {highest_rank}, and kills pay ×{kill_factor}."
  terms-perks: "<green>At rank {rank}: {perks}."
  confirm-prompt: "<yellow>Type <white>{/prestige confirm}</white> within {time}."
  no-offer: "<red>There is nothing to confirm, or the time ran out. Type {/prestige} first."
  prestige-title: "<gold>{player} ★{prestige}"
  prestige-subtitle: "<yellow>{player} has reached prestige {prestige}"
  prestige-announcement: "<gold>★ {player} has reached prestige {prestige}!"
  loot: "<aqua>Loot: {item}"
  terms-gear: "<red>Gear that is bound to prestige {prestige} stops being yours."

staff:
  source: "Staff"
  help-give: "Adds to a player's balance"
  help-take: "Takes from a player's balance"
  help-set-balance: "Sets a player's balance"
  help-set: "Sets a player's rank, prestige or other level"
  help-bonus-add: "Gives a player a bonus, for good or for a time"
  help-bonus-clear: "Removes a player's staff bonuses"
  received: "<green>You received {amount}."
  balance-is: "<green>{player} now has {balance}."
  has-less: "<red>{player} has only {balance}. Nothing was taken."
  level-is: "<green>{name} of {player} is now {value}."
  out-of-range: "<red>{name} of {player} can be from {first} to {highest} now."
  lasting-bonus: "{value} {stat}"
  timed-bonus: "{value} {stat} for {duration}"
  bonuses-cleared: "<green>Staff bonuses removed from {player}: {count}."
  no-such-layer: "<red>{stat} has no arsenal layer."
  too-many-bonuses: "<red>{player} has {most} staff bonuses, which is the limit. Clear some first."
  gave: "<green>Gave {player} {gift}."
  will-deposit: "<green>The money is on its way to the account of {player}."
  help-give-item: "Gives a player an item, or puts it in their bank"
  help-template: "Makes a voucher for crates and kits to copy"
  not-a-count: "<red>'{word}' is not a count from 1 to {most}."
  voucher-made: "<green>Each copy of this voucher gives one real item. Let players have it only as a reward."
  items: "{count} × {name}"
  lent-level: "<red>{name} follows from something else, so it cannot be set."

mail:
  elsewhere: "<green>{player} is on another server, which will apply it."
  stranger: "<yellow>Nobody called {player} has played here. It waits for them; see {/waiting}."
  kept: "<yellow>It cannot be applied to {player} now. It is kept safe, and will be applied as soon as it can."
  repeated: "<yellow>That grant was already made under this id, so it is not made again."
  failed: "<red>A grant to {player} FAILED and was not kept: {cause}"
  no-command: "this server does not have that command"
  no-currency: "this server has no currency called {currency}"

top:
  help: "Shows a leaderboard"
  doorway: ["<gold>Leaderboards", "<gray>Who is ahead."]
  header: "<gold><b>Top: {board}</b> <gray>(page {page})"
  line: "<yellow> {place}. <white>{player} <gray>{score}"
  empty: "<gray> Nobody is here yet."
  footer: "<dark_gray>Boards for {/top}: {boards}"

items:
  name: "<aqua>{name}"
  voucher: "Voucher: {name}"
  how-to-use: "<dark_gray>Right-click to use."
  how-to-redeem: "<dark_gray>Right-click to get the item."
  unknown: "<red>This item cannot be used on this server now."
  spent: "<red>That item has been used already."
  copy-used: "<yellow>{player} tried an item that had been used already: {item}"
  strength: "<gray>Strength: <white>{strength}"
  or-others: "{first} or the like"

bank:
  title: "Bank"
  help: "Opens the items that wait for you"
  help-claim: "Takes items out of the bank"
  doorway: ["<light_purple>Bank", "<gray>Items that wait for you."]
  button: ["<aqua>{name}", "<gray>Click to take it."]
  claim-all: ["<green>Take all that fit", "<gray>Items here: {count}"]
  empty: "<gray>There is nothing to take."
  no-room: "<yellow>What did not fit is in your {/bank}."
  reminder: "<yellow>Items in your bank: {count}. <gray>Type <white>{/bank}</white>."

owed:
  help: "Lists the players who have a delivery in doubt"
  help-show: "Shows a player's deliveries that are in doubt"
  help-resend: "Makes a doubtful delivery again, or refunds a doubtful payment"
  help-dismiss: "Forgets a doubtful delivery"
  command: "the command /{command}"
  deposit: "a deposit of {amount}"
  withdrawal: "a withdrawal of {amount}"
  in-doubt: "<yellow>It is not known whether {owed} went through for {player}. See {/owed}."
  reissued: "<yellow>It is not known whether {player} got {owed}. It is in their bank again, and only one of the two can be used."
  player: "<white>{player}<gray>: {count} in doubt"
  line: "<yellow>{number}. <white>{owed}"
  none: "<gray>Nothing is in doubt."
  banked: "<gray>Items in their bank: {count}"
  how-to-show: "<gray>See one with {/owed show} and their name."
  how-to-settle: "<gray>Settle each with {/owed resend} or {/owed dismiss}, their name and its number."
  no-such: "<red>Nothing with the number {number} is in doubt."
  resent: "<green>Sent again, or refunded: {owed}."
  dismissed: "<green>Forgotten: {owed}."

records:
  help-log: "Lists a player's grants, transfers and purchases"
  help-history: "Lists a player's snapshots"
  help-restore: "Puts a player back as they were in a snapshot"
  help-wipe: "Resets one player, after a snapshot"
  help-waiting: "Lists the grants and payments that are not applied yet"
  help-cancel: "Deletes a waiting grant or payment"
  help-backup: "Writes the whole database to a file"
  nothing: "<gray> None."
  log: "<gold><b>Log of {player}</b> <gray>(page {page})"
  note: "<gray> {time} ago: <white>{text}"
  history: "<gold><b>Snapshots of {player}</b> <gray>(page {page})"
  snapshot: "<yellow> {number}. <gray>{time} ago, before: <white>{reason}"
  no-snapshot: "<red>{player} has no snapshot {number}. See {/history}."
  restore-terms: ["<gold>This puts {player} back as they were {time} ago, before: <white>{reason}", "<gray>These transfers since then stay as they are for the other player:"]
  restore-prompt: "<yellow>To go on, type <white>{/restore} {player} {number} confirm"
  replaced: "<green>The progress of {player} is replaced. What it was is in {/history}."
  replaced-notice: "<yellow>The staff have reset or restored your progress."
  waiting: "<gold><b>Waiting</b> <gray>(page {page})"
  letter: "<white> {player}: {text} <dark_gray>{id}"
  how-to-cancel: "<gray>To delete one, add its id to {/waiting cancel}."
  cancelled: "<gold>Deleted:"
  backed-up: "<green>The backup is in {file}."

boosters:
  help: "Lists the boosters that are running"
  help-menu: "Shows the boosters that are running in a menu"
  title: "Boosters"
  help-start: "Starts a booster for a player, or for everyone"
  help-end: "Ends a player's boosters, or the global ones"
  doorway: ["<aqua>Boosters", "<gray>What is running, and for how long."]
  source: "Booster"
  global-source: "Global booster"
  cap: "Limit of global boosters"
  lore: "<green>{gain} <gray>for {time}"
  global-lore: "<green>{gain} <gray>for {time}, <gold>for everyone"
  started: "<green>Booster: {gain}, with {time} to run."
  started-for: "<green>{player} has a booster: {gain}, with {time} to run."
  started-global: "<green>The global booster is on: {gain}, with {time} to run."
  queued: "<yellow>Global boosters are at their limit. This one, {gain}, starts in {wait}."
  announcement: "<gold>Everyone has {gain} for {time}!"
  gift: "<gold>Everyone has {gain} for {time}, thanks to {by}!"
  ended: "<green>Those boosters have ended."
  not-positive: "<red>A booster's value must be above 0."
  too-many: "<red>There are {most} different boosters already, which is the limit."
  header: "<gold><b>Boosters"
  none: "<gray>No booster is running."
  line: "<green> {gain} <gray>({time} left)"
  global-line: "<green> {gain} <gray>for everyone ({time} left)"
  waiting-line: "<gray> {gain} for everyone (starts in {wait})"
  bar: "<green>{gain} <gray>{time}"
  crowded-bar: "<green>{gain} <gray>{time}, and {others} more: {/boosters}"

soulbind:
  help: "Binds the item that a player holds to them"
  lore: "<dark_purple>Bound to {player}, prestige {prestige}"
  lasting-lore: "<dark_purple>Bound to {player}"
  not-yours: "<red>That is bound to another player."
  other-prestige: "<red>Items from another prestige are no longer yours."
  no-ingredient: "<red>A bound item cannot be turned into something else."
  not-here: "<red>{player} is not on this server."
  bound: "<green>The item in the hand of {player} is now bound to them."
  empty-hand: "<red>{player} is holding nothing."

places:
  place: "{x}, {y}, {z} in {world}"
  placed: "<green>The place of {id} is now where you stand."
  removed: "<green>{id} has no place now."
  refused: "<yellow>The server does not let {id} spawn. Check for peaceful difficulty, and for a plugin that stops mobs there."

npcs:
  help-place: "Puts an NPC where you stand"
  help-remove: "Takes an NPC away"
  unplaced: "<yellow>NPCs without a place: {ids}. Stand where one belongs and type {/npc place} with its id."

bosses:
  title: "Dungeons"
  help: "Lists the dungeons and their bosses"
  help-place: "Gives a boss its place, where you stand"
  help-remove: "Takes a boss away"
  help-spawn: "Brings a dead boss back now"
  help-credit: "Rewards a player as if they had beaten a boss"
  doorway: ["<dark_red>Dungeons", "<gray>Bosses to beat, and where they are."]
  unplaced: "<yellow>Bosses without a place: {ids}. Stand where one belongs and type {/boss place} with its id."
  none: "<gray>This server has no dungeon yet."
  no-place: "<red>{name} has no place. Give it one with {/boss place}."
  spawned: "<green>{name} is in its place."
  credited: "<green>{player} has credit for {name}."
  card: ["<red>{dungeon}", "<gray>Boss: <white>{name}"]
  card-place: "<gray>At <white>{place}"
  card-away: "<yellow>It comes back in {time}."
  card-open: "<gray>Not completed yet."
  card-complete: "<green>Completed. <gray>Wins: {wins}"
  announcement: "<gold>{name} has fallen to {players}!"
  no-credit: "<gray>You dealt too little damage to {name} for a reward."
  spoils: "<green>Your reward: {spoils}"
  completed: "<gold>Dungeon completed: {dungeon}"
  card-health: "<gray>Health: <white>{health}"
  card-bounty: "<gray>Pays <green>{bounty}</green>, and loot"

quests:
  title: "Quests"
  help: "Shows your quests"
  doorway: ["<yellow>Quests", "<gray>They count by themselves, and pay when done."]
  kill: "Kill {count}: {targets}"
  mine: "Mine {count} in a mine: {targets}"
  beat: "Beat {count}: {targets}"
  card: ["<yellow>{name}", "<gray>{description}"]
  reward: "<gray>Reward: <green>{reward}"
  progress: "<white>{done} of {count}"
  resting: "<gold>Done. It starts again in {time}."
  done: "<gold>Quest done: {name}! <gray>It starts again in {time}. See {/quests}."

backpack:
  title: "Backpack"
  help: "Opens your backpack"
  help-upgrade: "Buys a larger backpack"
  help-take: "Takes a stack out of your backpack"
  doorway: ["<yellow>Backpack", "<gray>It holds what you mine", "<gray>while auto-sell is off."]
  item: ["<white>{count} × {name}", "<gray>Worth <green>{worth}", "<gray>Click to take a stack."]
  sell:
    - "<green>Sell all"
    - "<gray>Here: {items} of {size}, worth <green>{worth}"
    - "<gray>Plain blocks in your inventory go too."
  upgrade: "<green>Make room for {size} items"
  upgraded: "<green>Your backpack now holds {size} items. <gray>You paid {price}."
  auto-sell-on: ["<green>Auto-sell is on", "<gray>Click to fill the backpack instead."]
  auto-sell-off: ["<yellow>Auto-sell is off", "<gray>Click to sell as you mine."]
  has-none: "<red>Your backpack has no {item} to take."
  load: "<gray>Backpack: <white>{items}</white> of {size}"
  full: "<yellow>Your backpack is full. Type {/sellall}."

market:
  title: "Market"
  help: "Shows what each block sells for"
  doorway: ["<green>Market", "<gray>Prices, and where they are going."]
  card: ["<white>{name}", "<gray>You get <green>{price}", "<gray>Base price: {base}"]
  rising: "<green>Market ×{factor}, rising"
  falling: "<red>Market ×{factor}, falling"
  steady: "<gray>Market ×{factor}, steady"
  clock:
    - "<yellow>Prices move in {time}"
    - "<gray>What sells more than usual falls,"
    - "<gray>and what sells less rises."
  footnote: "<gray>Each block's factor in {/market} multiplies this."

pickaxe:
  title: "Pickaxe"
  level: "Pickaxe level"
  help: "Opens your pickaxe's menu, and gives you one if you have none"
  doorway: ["<aqua>Pickaxe", "<gray>Its level, enchants and rebirth."]
  card: "<aqua>Pickaxe level {level}"
  item: ["<aqua>{player}'s Pickaxe", "<gray>Level <white>{level}</white> <dark_gray>({percent}%)"]
  first: "<green>This is your pickaxe. <gray>Mine with it, and right-click it to buy enchants."
  no-room: "<yellow>There is no room for your pickaxe. Free a slot and type {/pickaxe}."
  mines-only: "<red>This pickaxe works in mines only."
  how-to-open: "<dark_gray>Right-click for its menu."

enchants:
  title: "Enchants"
  help: "Opens your pickaxe's enchants"
  help-show: "Opens one enchant's menu"
  help-buy: "Buys levels of an enchant"
  doorway: ["<light_purple>Enchants", "<gray>Mine faster, and find more."]
  lore: "<light_purple>{name} <white>{level}"
  chance: "{chance} of blocks: {deeds}"
  around: "mines all within {radius}"
  layer: "mines the layer"
  line: "mines a line"
  mine: "mines the whole mine"
  bare-chance: "{chance} of blocks"

tracks:
  title: "Levels"
  help: "Shows your levels"
  doorway: ["<green>Levels", "<gray>They rise as you play, and pay rewards."]
  card: "<green>{name} {level}"
  progress: "<gray>Experience: <white>{exp}</white> of {needed}"
  highest: "<gold>This is the highest level."
  risen: "<green>{name} is now <white>{level}</white>!"
  reward: "<gray>Reward: <green>{reward}"
  next-reward: "<gray>At level {level}: <green>{reward}"
  gains: ["<gray>Each level: <green>{each}", "<gray>Now: <green>{now}"]
  gated: "<yellow>It counts only while you have {name}."

lucky:
  help: "Opens your lucky block, or shows its charge"
  doorway: ["<gold>Lucky block", "<gray>Mining charges it."]
  charging: "<gray>Your lucky block's charge is <white>{charge}</white> of {full}. Mining adds to it."
  appeared: "<gold>A lucky block! <gray>Hit it, or type <white>{/lucky}</white>."
  opened: "<gold>You opened a lucky block."

autominers:
  title: "Autominers"
  help: "Opens your autominers"
  help-buy: "Buys an autominer"
  help-send: "Sends an autominer to a mine"
  help-stop: "Stops an autominer"
  doorway: ["<gold>Autominers", "<gray>They mine for you while you are online."]
  work: "{blocks} blocks every {time}"
  card:
    - "<gold>Autominer {number}"
    - "{place}"
    - "<gray>{work}"
    - "<gray>Battery: <white>{battery}"
    - "<dark_gray>Click for the next mine."
  at: "<green>Mining {mine}"
  idle: "<yellow>Idle"
  buy: ["<green>Buy an autominer", "<gray>{work}"]
  bought: "<green>Autominer {number} is yours. <gray>You paid {price}. {place}"
  no-such: "<red>You have no autominer {number}."
  sent: "<green>Autominer {number} now mines {mine}."
  stopped: "<yellow>Autominer {number} has stopped."
  pays: "<gray>Each block also pays {amounts}."

robots:
  title: "Robots"
  help: "Opens your robots"
  help-show: "Opens the menu of one kind of robot"
  help-buy: "Buys robots"
  help-collect: "Sells what your robots have made"
  doorway: ["<gold>Robots", "<gray>They work while you are away too."]
  work: "{rate} {block} an hour, up to {holds}"
  collect: ["<green>Collect and sell", "<gray>Blocks waiting: <white>{blocks}"]
  empty: "<gray>Your robots have nothing to collect yet."

skills:
  title: "Skill tree"
  help: "Opens the skill tree"
  help-show: "Opens one skill's menu"
  help-buy: "Spends points on a skill"
  help-reset: "Shows the fee for taking your points back"
  help-confirm: "Pays that fee, and takes your points back"
  doorway: ["<green>Skill tree", "<gray>Spend the points that rebirths give."]
  card: ["<green>Points to spend: {points}", "<gray>Rebirths give them.", "<dark_gray>Click to reset the tree."]
  none: "<gray>You have no skill to reset."
  reset-title: "Reset your skills?"
  terms: "<gray>You pay <yellow>{fee}</yellow>, and get every point back."
  reset: "<green>Your skills are reset. Points to spend: {points}."
  earned: "<green>Skill points to spend: {points}. <gray>Type <white>{/skills}</white>."

boons:
  name: "<aqua>{name}"
  gain: "<green>{gain}"
  click-to-buy: "<dark_gray>Click to buy."
  not-for-sale: "<red>{name} is not for sale."
  bought: "<green>{name} is yours. <gray>You paid {price}."
  general: "{gain} (multiplies the rest)"

masteries:
  title: "Masteries"
  help: "Shows your masteries"
  doorway: ["<gold>Masteries", "<gray>They rise as your enchants fire."]
  hint: "<dark_gray>Each time {enchant} fires is 1 experience."

crystals:
  title: "Crystals"
  help: "Opens your pickaxe's sockets"
  help-remove: "Takes a crystal out of its socket"
  help-socket: "Tries a crystal in a player's pickaxe, as its item does"
  doorway: ["<light_purple>Crystals", "<gray>What is in your pickaxe's sockets."]
  not-a-strength: "<red>'{word}' is not a strength from 1 to 100."
  lore: ["<gray>{chance} to go into your pickaxe.", "<gray>Otherwise it shatters."]
  full: "<red>Every socket is full, so you keep the crystal. Take one out in {/crystals}."
  socketed: "<green>{name} is in the pickaxe: {gains}."
  shattered: "<red>{name} has shattered."
  empty-socket: "<red>There is no crystal in socket {number}."
  removed: "<green>The crystal is out. <gray>Putting it back takes its chance again."
  free-socket:
    - "<gray>Free socket"
    - "<dark_gray>Right-click a crystal to try it."
    - "<dark_gray>The Crystal Finder enchant finds them."
  in-socket: "<gray>Socket {number}, strength <white>{strength}"
  idle: ["<gray>{name}", "<yellow>It does nothing on this server now."]
  on-pickaxe: "<aqua>◆ {name} <gray>{strength}"
  help-show: "Asks whether to take a crystal out"
  click-to-remove: "<dark_gray>Click to take it out."
  remove-title: "Take it out?"
  remove-terms:
    - "<gray>You get it as an item, with its strength."
    - "<gray>Its chance to go back in is <white>{chance}</white>."

armors:
  title: "Armors"
  help: "Shows the armor sets"
  help-buy: "Buys an armor set"
  doorway: ["<aqua>Armors", "<gray>Bonuses for as long as you wear them."]
  helmet: "{set} Helmet"
  chestplate: "{set} Chestplate"
  leggings: "{set} Leggings"
  boots: "{set} Boots"
  lore: "<dark_gray>While it is worn. The whole set gives more."
  set: "<gray>With all {pieces} pieces, of which you wear {worn}:"
  piece: "<gray>{name}: <green>{gains}"
  bound: "<red>A prestige takes it away."
  lasting: "<gray>It lasts through a prestige."
  wearing: "<yellow>You are wearing all of {name} already."

skins:
  title: "Skins"
  help: "Opens your pickaxe's skins"
  help-buy: "Buys a skin"
  help-choose: "Puts a skin on your pickaxe"
  help-remove: "Takes the skin off your pickaxe"
  help-unlock: "Unlocks a skin for a player, as its item does"
  doorway: ["<yellow>Skins", "<gray>A new look, with a bonus."]
  item: "Skin: {name}"
  lore: "<gray>Unlocks this skin for your pickaxe."
  on-pickaxe: "<yellow>Skin: {name}"
  owned: "<yellow>{name} is unlocked already."
  unlocked: "<green>{name} is unlocked. <gray>Choose it in <white>{/skins}</white>."
  locked: "<red>You have not unlocked {name}."
  chosen: "<green>Your pickaxe now has the skin {name}."
  removed: "<gray>Your pickaxe has no skin now."
  is-chosen: "<gold>Chosen. <dark_gray>Click to take it off."
  click-to-choose: "<gray>Unlocked. <dark_gray>Click to choose it."
  is-locked: "<gray>Locked. It comes as a reward."

abilities:
  title: "Abilities"
  help: "Shows your abilities"
  help-start: "Starts an ability"
  doorway: ["<red>Abilities", "<gray>A short burst, and then a rest."]
  idle: "<red>{name} would do nothing here."
  resting: "<yellow>{name} is ready again in {time}."
  started: "<gold>{name} is on for {time}!"
  is-active: "<gold>On for another {time}."
  is-resting: "<yellow>Ready again in {time}."
  is-ready: "<gray>On for {duration}, then {cooldown} of rest."
  ready: "<green>{name} is ready again."
  how-to-start:
    - "<dark_gray>Click to start it. After that, the swap-hands key"
    - "<dark_gray>does too, with your pickaxe in hand."
  still-on: "<gold>{name} is on for another {time}."
  locked: "<red>{name}: {reason}"
  ended: "<gray>{name} has ended."

research:
  title: "Research"
  doorway: ["<light_purple>Research", "<gray>Lasting bonuses that take time."]
  help: "Shows what you can research"
  help-show: "Shows one subject of research"
  help-buy: "Starts researching the next level of something"
  help-cancel: "Offers to cancel your research, for its price back"
  help-confirm: "Cancels your research"
  takes: "<gray>Takes: <white>{time}"
  started: "<green>{name} {level} will be ready in {time}, even if you leave. <gray>You paid {price}."
  under-way: "<yellow>{name} {level} is ready in {time}."
  one-at-a-time: "<gray>You can research one thing at a time."
  finished: "<green>Research finished: {name} is now level {level}. <gray>Start the next in {/research}."
  none: "<red>You are researching nothing."
  click-to-cancel: "<dark_gray>Click to cancel it."
  cancel-title: "Cancel the research?"
  refund: "<gray>You get back {refund}."
  cancelled: "<yellow>You have stopped researching {name}."
  start: "<green>Start researching"

senators:
  title: "Senators"
  doorway: ["<yellow>Senators", "<gray>Advisers who serve for some days."]
  help: "Shows the senators whom you can hire"
  help-show: "Shows one senator"
  help-hire: "Hires a senator, or extends their term"
  help-dismiss: "Frees a senator's seat"
  asks: "<gray>Asks <yellow>{price}</yellow> for {time}."
  serves: "<gold>Serves for another {time}."
  seats: "<white>Seats taken: {taken} of {seats}"
  hire: "<green>Hire for {time}"
  extend: "<green>Extend by {time}"
  dismiss: "<red>Dismiss"
  full: ["<red>Your seats are all taken ({seats}).", "<gray>Dismiss a senator, or wait for a term to end."]
  not-hired: "<red>You have not hired {name}."
  dismiss-title: "Dismiss the senator?"
  dismiss-terms: ["<gray>{name} leaves with {time} to go.", "<red>You get nothing back."]
  dismissed: "<yellow>You have dismissed {name}."
  left: "<yellow>The term of your {name} has ended. <gray>See {/senators}."

vip:
  title: "VIP"
  doorway: ["<aqua>VIP", "<gray>What each tier gives."]
  help: "Shows the VIP tiers"
  yours: "<gold>This is your tier."
  not-yours: "<dark_gray>This is not your tier. The staff give them out."

arsenal:
  title: "Arsenal"
  doorway: ["<red>Arsenal", "<gray>Modules that multiply your strength."]
  help: "Shows your arsenal"
  help-install: "Installs a module for a player, as its item does"
  item: "{name} Module"
  lore: "<gray>Raises your arsenal, up to level {highest}."
  installed: "<green>{name} is now level {level}: {gains}."
  how-to-raise: ["<dark_gray>Use its module to raise it.", "<dark_gray>Bosses and lucky blocks have them."]
  power: ["<white>Upgrade power: ×{power}", "<gray>It strengthens every upgrade here."]

happenings:
  is-on: "<gold>On for another {time}."
  starts: "<green>{name} is starting, for {time}."
  stops: "<green>{name} is ending."
  not-on: "<red>There is nothing to stop."

events:
  title: "Events"
  doorway: ["<gold>Events", "<gray>Bonuses for everyone, and when they come."]
  help: "Shows the events, and when each comes next"
  help-start: "Starts an event on every server"
  help-stop: "Ends an event that is on"
  started: "<gold><b>{name}</b> is on for {time}: <green>{gains}"
  ended: "<gray>{name} has ended."
  is-next: "<gray>Starts in {wait}, and lasts {time}."
  is-unplanned: "<gray>It has no date yet."

anomalies:
  title: "Anomalies"
  doorway: ["<dark_purple>Anomalies", "<gray>Where things are strange just now."]
  help: "Shows where there are anomalies"
  help-start: "Starts an anomaly in a mine or a world"
  help-stop: "Ends the anomaly of a mine or a world"
  started: "<light_purple><b>{name}</b> in {place}, for {time}: <white>{gains}"
  ended: "<gray>{name} has left {place}."
  at: "<gray>In <white>{place}"
  here: "<gold>You are in it."
  none: "<gray>There is no anomaly now."

alliances:
  title: "Alliances"
  doorway: ["<blue>Alliance", "<gray>Skills that count for every member."]
  help: "Opens your alliance's menu"
  help-create: "Founds an alliance"
  help-invite: "Invites a player to your alliance"
  help-accept: "Joins an alliance that has invited you"
  help-decline: "Turns an invitation down"
  help-leave: "Leaves your alliance"
  help-kick: "Puts a member out"
  help-promote: "Makes a member an officer"
  help-demote: "Makes an officer a member"
  help-handover: "Makes another member the leader"
  help-disband: "Ends your alliance"
  help-deposit: "Gives to the treasury, for good"
  help-faction: "Chooses your alliance's faction"
  help-factions: "Shows the factions"
  help-chat: "Writes to your alliance only"
  help-members: "Shows your alliance's members"
  help-treasury: "Shows your alliance's treasury"
  help-info: "Describes your alliance, or another"
  help-top: "Lists the alliances by the levels of their skills"
  help-skills: "Shows your alliance's skills"
  help-show: "Shows one skill of your alliance"
  help-buy: "Buys levels of a skill from the treasury"
  help-staff-disband: "Ends any alliance"
  help-staff-rename: "Gives an alliance another name or tag"
  help-staff-handover: "Makes a member the leader of their alliance"
  member: "Member"
  officer: "Officer"
  leader: "Leader"
  staff: "The staff"
  none: "<red>You are in no alliance. Found one with <white>{/alliance create}</white> and a name."
  no-such: "<red>No alliance is called '{word}'."
  name-one: "<red>Name an alliance."
  gone: "<red>That alliance has been disbanded."
  bad-name: "<red>'{word}' cannot be a name. Use up to {most} visible characters."
  bad-tag: "<red>'{word}' cannot be a tag. Use up to {most} letters and digits. A name has no spaces."
  taken: "<red>Another alliance has '{word}' as its name or its tag."
  leader-only: "<red>Only the leader can do that."
  officers-only: "<red>Only the leader and the officers can do that."
  leader-stays: "<red>The leader cannot leave. Use <white>{/alliance handover}</white> first, or <white>{/alliance disband}</white>."
  leave-first: "<red>You are in an alliance already."
  has-one: "<red>{player} is in an alliance already."
  invited-already: "<yellow>{player} has been invited already."
  not-invited: "<red>You have no such invitation, or it has run out."
  which: "<yellow>Name one of those that have invited you: {names}"
  full: "<red>The alliance is full: it can have {most} members."
  not-a-member: "<red>{player} is not in the alliance."
  outranks: "<red>You can only put out those below your role, and {player} is not."
  is-already: "<red>That is not possible: the role of {player} is {role}."
  too-poor: "<red>That costs {price}. The treasury has {funds}."
  treasury-full: "<red>The treasury cannot hold that much."
  other-currency: "<red>The treasury takes only {currencies}."
  bought-already: "<yellow>Someone has just raised that skill, so nothing more was spent."
  same-faction: "<yellow>That is your alliance's faction already."
  faction-cooldown: "<red>The faction can be changed again in {time}."
  pending: "<yellow>Your last request is still being handled. Try again in a moment."
  try-again: "<red>The alliance changed meanwhile, so nothing was done. Try again."
  refunded: "<gray>Your deposit has been given back."
  decreed: "<green>That is being done on every server."
  friendly-fire: "<gray>That is your ally."
  founded: "<green>{by} has founded {name}."
  renamed: "<yellow>{by} has renamed the alliance to {name}."
  invited: "<aqua>{by} has invited {player}."
  invitation: "<aqua>You are invited to {name}. To join, type <white>{/alliance accept} {tag}"
  joined: "<green>{by} has joined {name}."
  declined: "<gray>{by} has turned down the invitation to {name}."
  left: "<yellow>{by} has left {name}."
  kicked: "<yellow>{by} has put {player} out of {name}."
  handed-over: "<aqua>{by} has made {player} the leader."
  promoted: "<aqua>{by} has made {player} an officer."
  demoted: "<aqua>{by} has made {player} a member again."
  disbanded: "<red>{by} has disbanded {name}."
  deposited: "<aqua>{by} has given {amount} to the treasury."
  bought: "<green>{by} has raised {skill} to level {level}. <gray>The treasury paid {price}."
  aligned: "<green>{by} has chosen a faction: {faction}."
  chat: "<blue>[Alliance] <white>{player}: <aqua>{text}"
  confirm-title: "Are you sure?"
  disband-terms: ["<gray>{name} ends for every member.", "<red>Its treasury and its skills are lost."]
  faction-terms:
    - "<gray>Your alliance joins the {faction}."
    - "<gray>The first choice is free. A change costs the"
    - "<gray>treasury {fee}, and is possible once in {time}."
  card: ["<aqua>{name} <gray>[{tag}]", "<gray>Level {level}, members: {members} of {most}"]
  of-faction: "<gray>Faction: <white>{faction}"
  treasury: "<gold>Treasury: <yellow>{funds}"
  in-treasury: "{funds} in the treasury"
  roll: "<gray>{role}: <white>{names}"
  skill: "<green> {name} {level}"
  top-line: "<yellow> {place}. <white>{name} <gray>level {level}, members: {members}"
  member-card: ["<white>{player}", "<gray>{role}"]
  skills-title: "Alliance skills"
  members-title: "Members"
  factions-title: "Factions"
  treasury-title: "Treasury"
  button-skills: ["<green>Skills", "<gray>Officers buy them from the treasury."]
  button-factions: ["<red>Faction", "<gray>The leader chooses one for all."]
  button-members: "<white>Members"
  button-top: "<yellow>Top alliances"
  button-deposit: ["<green>Give {amount}", "<gray>You have {balance}."]
  click-to-deposit: "<dark_gray>Click to give to it."
  click-to-join: "<green>You are invited. Click to join."
  click-to-align: "<dark_gray>Click to choose it."
  own-faction: "<gold>This is your faction."
  how-to-create:
    - "<aqua>Found an alliance"
    - "<gray>Type <white>{/alliance create}</white>, a name of"
    - "<gray>one word and, if you like, a tag."
  how-to-deposit: ["<gray>What goes in cannot be taken out.", "<gray>For any amount: <white>{/alliance deposit}"]
  how-to-lead:
    - "<white>Commands that take a player"
    - "<gray>Officers: {/alliance invite}, {/alliance kick}"
    - "<gray>The leader: {/alliance promote},"
    - "<gray>{/alliance demote}, {/alliance handover}"
  first-steps: "<gray>Its tag is <white>{tag}</white>. Bring players in with {/alliance invite}, and see {/alliance}."
  how-to-take-part:
    - "<white>Commands"
    - "<gray>{/alliance chat}, {/alliance invite},"
    - "<gray>{/alliance leave}, {/alliance disband}"
  top-empty: "<gray>There is no alliance on this page."
