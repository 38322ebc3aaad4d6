//! The state machine: an event goes in, and a verdict, effects and errands come out. It does no I/O.

mod addons;
mod alarms;
mod awaiting;
mod catalog;
mod commands;
mod completion;
mod debts;
mod guard;
mod hot;
mod items;
mod letters;
mod loading;
mod mail;
mod menus;
mod money;
mod pace;
mod parsing;
mod pets;
mod presence;
mod puppets;
mod queries;
mod questions;
mod rehearsal;
mod reload;
mod saving;
mod seasons;
mod settling;
#[cfg(test)]
mod tests;
mod wishes;

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;

use self::addons::Offerings;
use self::awaiting::Awaited;
pub use self::catalog::{broken_game, read_game, schemas};
pub use self::guard::record_panics;
pub use self::hot::BlockCall;
use self::money::KnownBalances;
use self::questions::Asked;
pub use self::reload::Asker;
use crate::kernel::config::Files;
use crate::kernel::{
    AnyColumn, Encounter, Errand, Fact, Game, Habitat, Hooks, Installed, Location, News, Rules, Scene, Seen, Server,
    Session, Wish, World,
};
use crate::model::hot::EFFECTS_WAIT;
use crate::model::{Effect, Event, Foe, PICKAXE_TAG, PlayerId, Seat, Sender, Severity, Ticket, Timestamp};

pub struct Engine {
    rules: Arc<Rules>,
    features: Vec<Installed>,
    server: Server,
    /// Who gets the replies of the event at hand.
    sender: Sender,
    /// What the event at hand changes is committed at once, and not with the next passive save.
    urgent: bool,
    awaited: BTreeMap<Ticket, Awaited>,
    /// Each with the time at which it counts as unanswered.
    asked: BTreeMap<Ticket, (Timestamp, Asked)>,
    /// Who waits to hear of a letter, by its id.
    correspondents: BTreeMap<String, Sender>,
    known_balances: KnownBalances,
    offerings: Offerings,
    is_stopping: bool,
    limits_pace: bool,
    /// A running count of costly work, by which a tick knows when to stop.
    effort: u64,
    logged_panics: HashSet<String>,
    /// The ids of letters to the shared profile that this config has been unable to apply.
    shelved_for_everyone: HashSet<String>,
}

impl Engine {
    pub fn new(files: &Files, habitat: &Habitat, now: Timestamp, seed: u64, entropy: fn() -> u128) -> Self {
        let (mut game, problems) = match read_game(files, habitat) {
            Ok(game) => (game, Vec::new()),
            Err(problems) => (catalog::broken_game(files, &problems, habitat), problems),
        };
        let (warnings, Game { rules, features, .. }) = (game.take_warnings(), game);
        let mut engine = Self {
            rules,
            features,
            server: Server::new(now, seed, entropy),
            sender: Sender::Console,
            urgent: false,
            awaited: BTreeMap::new(),
            asked: BTreeMap::new(),
            correspondents: BTreeMap::new(),
            known_balances: KnownBalances::default(),
            offerings: Offerings::default(),
            is_stopping: false,
            limits_pace: habitat.limits_pace,
            effort: 0,
            logged_panics: HashSet::new(),
            shelved_for_everyone: HashSet::new(),
        };
        warnings.into_iter().for_each(|warning| engine.warn(warning));
        engine.guarded(&"the start", |engine| engine.start(&problems));
        engine
    }

    /// Every call but the hot ones comes after this. Time never goes back.
    pub fn set_clock(&mut self, now: Timestamp) {
        self.server.now = self.server.now.max(now);
    }

    pub fn note_time_per_tick(&mut self, time: std::time::Duration) {
        self.server.time_per_tick = Some(time);
    }

    pub fn warn(&mut self, text: String) {
        self.server.log(Severity::Warning, text);
    }

    pub fn send(&mut self, event: &Event) {
        match event {
            Event::Command { sender: Sender::Player { id: player }, .. } | Event::MenuClicked { player, .. }
                if !self.keeps_pace(*player) => {}
            Event::Command { sender, line } => self.command(*sender, line),
            Event::MenuClicked { player, menu, slot } => self.click(*player, *menu, *slot),
            _ => drop(self.guarded(event, |engine| engine.route(event))),
        }
    }

    fn route(&mut self, event: &Event) {
        match event.clone() {
            Event::Joined { player, name, circumstances } => self.join(player, &name, circumstances),
            Event::PlayerChanged { player, circumstances } => self.change(player, circumstances),
            Event::Quit { player } => self.quit(player),
            Event::Located { player, at, yaw, looking_at } => {
                let location = Some(Location { at, yaw: yaw.get(), looking_at });
                self.session(player).into_iter().for_each(|session| session.location = location);
            }
            Event::Worn { player, tags } => self.dress(player, &tags),
            Event::AbilityKey { player } => {
                self.server.facts.extend(self.ready(player).map(|seat| (seat, Fact::AbilityKey)))
            }
            Event::Watching { vigil } => self.server.vigil = vigil,
            Event::Wounded { foe, by, damage } => self.sight(foe, Seen::Wounded { by, damage: damage.get() }),
            Event::Felled { foe, full_health } => self.sight(foe, Seen::Felled { full_health: full_health.get() }),
            Event::PuppetSpawned { puppet, is_there } => {
                self.sight(Foe::Puppet { puppet }, if is_there { Seen::Spawned } else { Seen::Refused })
            }
            Event::PuppetUsed { player, puppet } => self.sight(Foe::Puppet { puppet }, Seen::Used { by: player }),
            Event::MenuClosed { player, menu } => drop(self.forget_menu(player, menu)),
            Event::LabelsTaken { labels } => self.note_taken(labels),
            Event::Killed { killer, mob, farmed } => {
                self.server.facts.extend(self.ready(killer).map(|seat| (seat, Fact::Killed { mob, farmed })));
            }
            Event::WorldLoaded { world, name, bottom, top } => {
                self.server.worlds.retain(|loaded| loaded.id != world);
                self.server.worlds.push(World { id: world, name, heights: bottom..=top });
                self.server.news.push_back(News::WorldsChanged);
            }
            Event::WorldUnloaded { world } => {
                self.server.worlds.retain(|loaded| loaded.id != world);
                self.server.news.push_back(News::WorldsChanged);
            }
            Event::BlocksWritten { ticket } => self.server.news.push_back(News::BlocksWritten(ticket)),
            Event::Answered { ticket, response } => self.answered(ticket, response),
            Event::ItemUsed { player, tag, .. } if tag == PICKAXE_TAG => {
                self.fulfil(Wish::Command { by: player, line: tag })
            }
            Event::ItemUsed { player, tag, slot } => self.use_item(player, &tag, slot, false),
            Event::PetClicked { player, tag, slot } => self.click_pet(player, tag, slot),
            Event::PetStruck { owner, damage } => {
                self.encounter(owner, &Encounter::Struck { damage: damage.get() });
            }
            Event::Hooked { plugins, economy } => self.hook(Hooks { plugins, economy }),
            Event::OutsideBalance { player, balance } => self.note_outside_balance(player, balance.get()),
            Event::Command { .. } | Event::MenuClicked { .. } => unreachable!("they guard their own steps"),
        }
    }

    /// [`EFFECTS_WAIT`], if any do.
    pub fn waiting(&self) -> i32 {
        if self.server.effects.is_empty() { 0 } else { EFFECTS_WAIT }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.server.effects)
    }

    pub fn take_errands(&mut self) -> Option<Vec<Errand>> {
        (!self.server.errands.is_empty()).then(|| std::mem::take(&mut self.server.errands))
    }

    /// The seat of a player whose profile is loaded.
    fn ready(&self, player: PlayerId) -> Option<Seat> {
        self.server.players.find(player).filter(|seat| self.server.players[*seat].is_ready())
    }

    fn session(&mut self, player: PlayerId) -> Option<&mut Session> {
        self.server.players.find(player).and_then(|seat| self.server.players[seat].session.as_mut())
    }

    fn stage(&mut self, feature: usize) -> (&mut dyn AnyColumn, Scene<'_>) {
        let scene = Scene { server: &mut self.server, rules: &self.rules, feature, sender: self.sender };
        (&mut *self.features[feature].column, scene)
    }

    /// For what the engine itself has to say.
    fn scene(&mut self) -> Scene<'_> {
        self.stage(0).1
    }
}
