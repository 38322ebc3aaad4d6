use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use super::{Alarms, Amendment, Contribution, Earning, Fact, ItemTag, News, Parley, Players, Puppets, Seasons};
use crate::model::{
    Bar, Effect, Leader, PlayerId, Question, Request, Seat, Sender, Severity, Ticket, Timestamp, Vigil, WorldId,
};

/// Everything that changes while the engine runs, apart from the features' own state.
pub struct Server {
    pub now: Timestamp,
    pub dice: fastrand::Rng,
    pub players: Players,
    pub worlds: Vec<World>,
    pub tickets: Ticket,
    pub alarms: Alarms,
    /// Gives serials and letters' ids, which must not repeat on any server, whatever the seed.
    pub entropy: fn() -> u128,
    /// Which database is in use, and why it fails while it does.
    pub storage_place: String,
    pub storage_fault: Option<String>,
    /// The first page of each leaderboard.
    pub leaders: BTreeMap<String, Vec<Leader>>,
    /// `None` until the host has looked for other plugins.
    pub hooks: Option<Hooks>,
    /// The engine's recent average. `None` where nobody measures it.
    pub time_per_tick: Option<Duration>,
    pub seasons: Seasons,
    pub parley: Parley,
    pub puppets: Puppets,
    pub vigil: Vigil,
    /// What counts for the machines in a mine, by its id.
    pub climates: BTreeMap<String, Vec<Contribution>>,
    /// `None` but in a forecast.
    pub earnings: Option<Vec<Earning>>,

    pub effects: Vec<Effect>,
    pub errands: Vec<Errand>,
    pub facts: VecDeque<(Seat, Fact)>,
    pub news: VecDeque<News>,
    pub wishes: VecDeque<Wish>,
    /// The players whose turn the event at hand has taken.
    pub touched: Vec<Seat>,
}

/// What a feature leaves for the engine to do once its handler has returned.
pub enum Wish {
    Ask {
        seat: Seat,
        feature: usize,
        question: Question,
    },
    /// A staff command, as it follows `/cumbre`, for a player who may be anywhere.
    Grant {
        to: PlayerId,
        line: String,
    },
    /// A command, as it follows `/cumbre`, that the player is taken to have typed.
    Command {
        by: PlayerId,
        line: String,
    },
    /// The same, for something that they did in the world. It needs no permission, and works with the command turned off.
    Deed {
        by: PlayerId,
        line: String,
    },
    /// Spends an item that the player carries on the grant `line`.
    Spend {
        player: PlayerId,
        tag: ItemTag,
        line: String,
    },
    /// Redraws the player's pickaxes. If a feature provides one, it is given where there is none, and that feature
    /// hears the answer.
    Pickaxe {
        seat: Seat,
        provided_by: Option<usize>,
    },
}

pub struct Hooks {
    pub plugins: Vec<String>,
    /// The name of another plugin's economy.
    pub economy: Option<String>,
}

pub struct World {
    pub id: WorldId,
    pub name: String,
    pub heights: std::ops::RangeInclusive<i32>,
}

/// I/O that the engine needs done.
#[derive(Debug)]
pub enum Errand {
    Storage(Request),
    /// Has `Engine::save` called, so that passive earnings are written out on no tick's time.
    Save(Seat),
    Reload(Sender),
    Amend(Box<Amendment>),
    /// Writes an own file whose contents are in force already.
    Keep {
        file: &'static str,
        text: String,
    },
    /// Writes a file of Cumbre's own in the plugin's folder, and then reloads.
    Record {
        file: &'static str,
        text: String,
    },
}

impl Server {
    pub fn new(now: Timestamp, seed: u64, entropy: fn() -> u128) -> Self {
        Self {
            now,
            dice: fastrand::Rng::with_seed(seed),
            players: Players::default(),
            worlds: Vec::new(),
            tickets: Ticket::default(),
            alarms: Alarms::default(),
            entropy,
            storage_place: String::new(),
            storage_fault: None,
            leaders: BTreeMap::new(),
            hooks: None,
            time_per_tick: None,
            seasons: Seasons::default(),
            parley: Parley::default(),
            puppets: Puppets::default(),
            vigil: Vigil::default(),
            climates: BTreeMap::new(),
            earnings: None,
            wishes: VecDeque::new(),
            effects: Vec::new(),
            errands: Vec::new(),
            facts: VecDeque::new(),
            news: VecDeque::new(),
            touched: Vec::new(),
        }
    }

    pub fn world_named(&self, name: &str) -> Option<&World> {
        self.worlds.iter().find(|world| world.name.eq_ignore_ascii_case(name.trim()))
    }

    pub fn log(&mut self, severity: Severity, text: String) {
        self.effects.push(Effect::Log { severity, text });
    }

    /// Marks the player for settling when the event ends, and for restoring if it panics.
    #[inline]
    pub fn touch(&mut self, seat: Seat) {
        if !std::mem::replace(&mut self.players[seat].changes.touched, true) {
            self.touched.push(seat);
        }
    }

    pub fn show_bar(&mut self, seat: Seat, bar: Option<Bar>) {
        let player = &mut self.players[seat];
        if let Some(session) = player.session.as_mut().filter(|session| session.bar != bar) {
            session.bar.clone_from(&bar);
            self.effects.push(Effect::BossBar { player: player.id, bar });
        }
    }

    pub fn letter_id(&self) -> String {
        format!("{:032x}", (self.entropy)())
    }

    /// Has the player's mail read and debts sent when the event ends.
    pub fn attend(&mut self, seat: Seat) {
        self.touch(seat);
        self.players[seat].changes.needs_attention = true;
    }

    pub fn outdate(&mut self, seat: Seat) {
        self.touch(seat);
        self.players[seat].outdated = true;
    }
}
