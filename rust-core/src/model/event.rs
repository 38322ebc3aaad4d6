use serde::{Deserialize, Serialize};

use super::{BlockPos, Foe, Pile, PlayerId, Real, Sender, Spot, Ticket, Vigil, WorldId};

/// What the engine needs to know before its first event.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Start {
    /// The plugin's folder, which holds the config files and the database.
    pub folder: String,
    pub vocabulary: Vocabulary,
    /// Adds `/cumbre drill`, which makes handlers panic on purpose. For tests of the boundary.
    pub drills: bool,
}

/// The names that a server's version of the game knows, in lower case and without `minecraft:`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Vocabulary {
    pub blocks: Vec<String>,
    pub items: Vec<String>,
    pub mobs: Vec<String>,
    pub enchantments: Vec<String>,
    pub potion_effects: Vec<String>,
    /// Those that need no data.
    pub particles: Vec<String>,
}

/// Something that happened on the server.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Event {
    Joined {
        player: PlayerId,
        name: String,
        circumstances: Circumstances,
    },
    PlayerChanged {
        player: PlayerId,
        circumstances: Circumstances,
    },
    Quit {
        player: PlayerId,
    },
    /// Sent just before each of a player's commands. `looking_at` is the block in their sights, within 64.
    Located {
        player: PlayerId,
        at: Spot,
        yaw: Real,
        looking_at: Option<BlockPos>,
    },
    /// The tags of what is on the player's head, chest, legs and feet, within a tick of any change. A bound piece that
    /// they may not wield is none, and a dead player wears nothing.
    Worn {
        player: PlayerId,
        tags: Vec<Option<String>>,
    },
    /// The player pressed the key that swaps hands, with the pickaxe in their main hand. The host cancels the swap.
    AbilityKey {
        player: PlayerId,
    },
    /// Sent whenever it changes.
    Watching {
        vigil: Vigil,
    },
    /// `line` has no slash, and starts with a declared label or with `cumbre`.
    Command {
        sender: Sender,
        line: String,
    },
    /// The declared labels that belong to other plugins. Sent after every [`super::Effect::Declare`].
    LabelsTaken {
        labels: Vec<String>,
    },
    MenuClicked {
        player: PlayerId,
        menu: Ticket,
        slot: u8,
    },
    MenuClosed {
        player: PlayerId,
        menu: Ticket,
    },
    /// `farmed` is true of a mob that came from a spawner or a spawn egg.
    Killed {
        killer: PlayerId,
        mob: String,
        farmed: bool,
    },
    /// `damage` is the health that it lost, so never more than it had.
    Wounded {
        foe: Foe,
        by: PlayerId,
        damage: Real,
    },
    /// It died, by anyone's hand or by none.
    Felled {
        foe: Foe,
        full_health: Real,
    },
    /// It has a new entity in full health, or else the server refused one. The host tries again every few seconds.
    PuppetSpawned {
        puppet: Ticket,
        is_there: bool,
    },
    /// Once for a click, whichever hands the client reports.
    PuppetUsed {
        player: PlayerId,
        puppet: Ticket,
    },
    /// Hosts number worlds from 0 upward. `top` is the highest y that can hold a block.
    WorldLoaded {
        world: WorldId,
        name: String,
        bottom: i32,
        top: i32,
    },
    WorldUnloaded {
        world: WorldId,
    },
    /// Every block of an [`super::Effect::Blocks`] is in the world.
    BlocksWritten {
        ticket: Ticket,
    },
    Answered {
        ticket: Ticket,
        response: Response,
    },
    /// The player right-clicked with an item that has a [`super::Item::tag`], and which is in `slot` of their
    /// inventory. The host cancels whatever the item would have done.
    ItemUsed {
        player: PlayerId,
        tag: String,
        slot: i32,
    },
    /// A right click on their own pet, once for both hands. `tag` is that of what they hold, if they may wield it.
    PetClicked {
        player: PlayerId,
        tag: Option<String>,
        slot: i32,
    },
    /// A mob, or something that it shot, hit the player's pet, and no other plugin cancelled that. Players cannot.
    PetStruck {
        owner: PlayerId,
        damage: Real,
    },
    /// Sent once every plugin has enabled: those that Cumbre works with, and the name of the economy that another
    /// plugin provides, if one does.
    Hooked {
        plugins: Vec<String>,
        economy: Option<String>,
    },
    /// An online player's balance in the [`super::Economy::Outside`] economy: after they join, and when it has changed.
    OutsideBalance {
        player: PlayerId,
        balance: Real,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Response {
    Yes,
    /// What was certainly removed.
    Collected {
        piles: Vec<Pile>,
    },
    Found {
        tags: Vec<String>,
    },
    /// It certainly did not happen.
    No,
    /// Something threw, so it may have happened.
    Unknown,
}

/// What can change about an online player without the engine's doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Circumstances {
    pub world: WorldId,
    /// As the client reports it: `es_mx`.
    pub locale: String,
    /// Those of the declared permissions that the player has.
    pub permissions: Vec<String>,
}
