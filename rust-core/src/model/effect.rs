use serde::{Deserialize, Serialize};

use super::{
    BlockPos, Bond, Cuboid, Flourish, Intent, Item, Pet, PlayerId, Real, Role, Seat, Spot, Strike, Ticket, WorldId,
};

/// Something for the host to do. Effects are applied in the order in which they were made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Effect {
    /// Comes first, and again after each reload, when it replaces the one before.
    Declare {
        declaration: Declaration,
    },
    /// An online player's seat, and the result of each declared stat. Every placeholder of theirs is stale.
    View {
        player: PlayerId,
        seat: Seat,
        /// Each as the eight bytes of an `f64`, lowest first.
        #[serde(with = "serde_bytes")]
        stats: Vec<u8>,
    },
    /// The player's placeholders on these [`super::hot::Topics`] have changed.
    Stale {
        player: PlayerId,
        topics: i32,
    },
    /// Replaces what Cumbre adds to a player's health and speed. Always sent once after they join.
    Body {
        player: PlayerId,
        extra_health: Real,
        speed_factor: Real,
        one_row_of_hearts: bool,
    },
    Show {
        to: Vec<PlayerId>,
        sight: Sight,
    },
    Console {
        lines: Vec<Markup>,
    },
    /// `sound` is a key such as `entity.player.levelup`.
    Cue {
        player: PlayerId,
        sound: String,
    },
    /// Opens a menu, or redraws the open one.
    Menu {
        player: PlayerId,
        menu: Ticket,
        title: Markup,
        rows: u8,
        icons: Vec<Icon>,
    },
    CloseMenu {
        player: PlayerId,
    },
    /// Plain items. Those that do not fit fall at the player's feet.
    Give {
        player: PlayerId,
        item: String,
        count: u32,
    },
    Teleport {
        player: PlayerId,
        to: Spot,
    },
    /// Fills `area`, in the order of [`Cuboid::blocks`], with `palette[cell]` for each of `cells`. Players who would
    /// be buried are moved to `refuge` first. Answered by [`super::Event::BlocksWritten`], unless the world unloads.
    Blocks {
        ticket: Ticket,
        world: WorldId,
        area: Cuboid,
        palette: Vec<String>,
        #[serde(with = "serde_bytes")]
        cells: Vec<u8>,
        refuge: Spot,
    },
    /// Turns to air each block of `area` whose bit is set, in the order of [`Cuboid::blocks`] and from the lowest bit of
    /// each byte. It drops nothing, and keeps its place in the order of the `Blocks` effects.
    Clear {
        world: WorldId,
        area: Cuboid,
        #[serde(with = "serde_bytes")]
        mask: Vec<u8>,
    },
    /// Has the host ask about each bound item that the player wears or holds, and then report what is
    /// [`super::Event::Worn`], changed or not.
    CheckGear {
        player: PlayerId,
    },
    /// Makes `item` of each one in the player's inventory that has its tag. One that is so already is left alone.
    Rewrite {
        player: PlayerId,
        item: Item,
    },
    /// `effect` is a name such as `haste`, and `level` counts from 1.
    Potion {
        player: PlayerId,
        effect: String,
        level: u8,
        seconds: u8,
    },
    /// An entity that is never saved with the world. Until it is removed, the host spawns it at `at` whenever that chunk
    /// is loaded and it has no entity, and reports each try with [`super::Event::PuppetSpawned`].
    Puppet {
        puppet: Ticket,
        at: Spot,
        yaw: Real,
        role: Role,
    },
    /// A puppet too, which [`Effect::RemovePuppet`] removes.
    Pet {
        puppet: Ticket,
        pet: Pet,
    },
    /// Does nothing if that player's pet has no quarry.
    Hurt {
        owner: PlayerId,
        strike: Strike,
    },
    /// At the player's pet if it is to be `at_pet` and that is in the world, and otherwise at the player.
    Flourish {
        player: PlayerId,
        at_pet: bool,
        flourish: Flourish,
    },
    /// Up to their most, if they are alive. Other plugins can cancel it.
    Heal {
        player: PlayerId,
        health: Real,
    },
    RemovePuppet {
        puppet: Ticket,
    },
    /// An addon's enchant has fired for the block at `at`.
    EnchantFired {
        player: PlayerId,
        enchant: String,
        level: u32,
        world: WorldId,
        at: BlockPos,
    },
    /// Something that only the server can do. The host answers each once, with [`super::Event::Answered`].
    Ask {
        ticket: Ticket,
        player: PlayerId,
        question: Question,
    },
    /// Replaces the player's one boss bar, or takes it away.
    BossBar {
        player: PlayerId,
        bar: Option<Bar>,
    },
    /// The placeholders that are the same for everyone have changed.
    SharedStale,
    Log {
        severity: Severity,
        text: String,
    },
}

/// Amounts are decimal text, such as `12.5`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Puts them all in the inventory. No, with none put there, if there is not room for all, or the player is dead or
    /// gone: they never fall to the ground.
    Deliver {
        item: Item,
        count: u32,
    },
    /// Delivers one, unless the player has an item with its tag already. Yes if they have one now.
    Provide {
        item: Item,
    },
    /// Puts `bond` on the item in the player's main hand, in place of any that it has. No if the hand is empty.
    Bind {
        bond: Bond,
    },
    /// Removes every item of these kinds from the player's storage and hotbar slots, but for those that have a name,
    /// lore, an enchantment, a tag, a bond or any other data. Answered by [`super::Response::Collected`].
    Collect {
        items: Vec<String>,
    },
    /// Removes one item that has `tag`, from `slot` if that is not -1 and it is still there, or else from anywhere that the player holds
    /// one. No if there is none.
    Take {
        tag: String,
        slot: i32,
    },
    /// Answered by [`super::Response::Found`], with the tags that start with `prefix` among the player's items, those in
    /// their hands first. Bound ones that they may not wield are left out.
    Search {
        prefix: String,
    },
    /// No if an addon cancels it. Anything else lets it go ahead.
    May {
        intent: Intent,
    },
    /// Has the console run a command, which has no slash. Yes once it has run, whatever it said.
    Run {
        command: String,
    },
    /// To the outside economy, whether or not the player is online. No if it refuses or is not there.
    Deposit {
        amount: String,
    },
    Withdraw {
        amount: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bar {
    pub text: Markup,
    /// From 0 to 1.
    pub progress: Real,
}

/// Whose `money` is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Economy {
    /// Cumbre's, until [`super::Event::Hooked`] says whether there is another.
    #[default]
    Undecided,
    /// Cumbre's, offered to other plugins.
    Own,
    /// Another plugin's. The host reports balances with [`super::Event::OutsideBalance`].
    Outside,
    /// The config has no `money`, so none is offered.
    Absent,
}

/// The names that the engine and the host must agree on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Declaration {
    /// One for each name and alias, `cumbre` aside.
    pub labels: Vec<Label>,
    pub permissions: Vec<Permission>,
    /// A name's position never changes while the engine runs. An empty name holds the place of a removed stat.
    pub stats: Vec<String>,
    /// The result of each stat for a player with no contributions.
    pub neutral_stats: Vec<Real>,
    /// A block's position here is its number in hot calls. Every other block is [`super::hot::OTHER_BLOCK`].
    pub blocks: Vec<String>,
    pub economy: Economy,
    pub marks: Vec<Mark>,
}

/// A mob that has this scoreboard tag is a [`super::Foe::Marked`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    pub tag: String,
    pub boss: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub name: String,
    pub description: String,
    pub permission: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Permission {
    pub node: String,
    pub holders: Holders,
}

/// Who has a permission that nobody has set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Holders {
    Everyone,
    Operators,
    Nobody,
    /// The node is the owner's or another plugin's: the host asks about it, and does not register it.
    Unregistered,
}

/// MiniMessage with three more tags:
///
/// - `<text:416e61>` stands for the hex-encoded UTF-8 text, which is never read as markup;
/// - `<placeholder:706c617965725f78>` stands for the reader's value of the hex-encoded placeholder (no `%`);
/// - `<part>…</part>` has no look, and ends whatever styles were opened inside it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Markup(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Sight {
    Chat { lines: Vec<ChatLine> },
    ActionBar { text: Markup },
    Title { title: Markup, subtitle: Markup },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatLine {
    pub text: Markup,
    pub hover: Option<Markup>,
    /// A command, with its slash, that a click runs.
    pub click: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Icon {
    pub slot: u8,
    pub item: String,
    pub name: Markup,
    pub lore: Vec<Markup>,
    pub glint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Severity {
    Info,
    Warning,
    Error,
}
