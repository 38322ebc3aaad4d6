//! The simulated players, and what a host keeps of each.

use std::collections::{BTreeMap, HashMap};

use uuid::Uuid;

use super::Sandbox;
use super::belongings::Gear;
use super::terrain::FIRST_WORLD;
use crate::kernel::text::plain_text;
use crate::model::hot::CLOCK;
use crate::model::{
    Amount, Answer, BlockPos, Bond, Circumstances, Event, Holders, Markup, PlayerId, Query, RELATION_PREFIX, Seat,
    Ticket, WorldId, name_key,
};

#[derive(Default)]
pub struct Guest {
    pub name: String,
    /// What `permit` and `forbid` have said.
    pub permissions: BTreeMap<String, bool>,
    /// The tags of the items that they hold.
    pub items: Vec<String>,
    /// Of those, by tag.
    pub bonds: BTreeMap<String, Bond>,
    pub gear: Vec<Gear>,
    /// The game's own items, as far as they are unbound.
    pub plain: BTreeMap<String, u32>,
    /// In the outside economy, where the config has one.
    pub outside_balance: Amount,
    pub session: Option<Session>,
}

pub struct Session {
    pub seat: Seat,
    pub world: WorldId,
    pub at: BlockPos,
    locale: String,
    pub menu: Option<Ticket>,
    pub has_bar: bool,
    /// It changes with each thing that they do, so that they are not idle.
    pub yaw: f64,
    /// With their topics. As on a server, a value is kept until the engine says that it is stale.
    pub placeholders: HashMap<i32, (i32, String)>,
}

impl Session {
    pub fn forget(&mut self, stale: i32) {
        self.placeholders.retain(|_, (topics, _)| *topics & stale == 0);
    }
}

pub fn id_of(name: &str) -> PlayerId {
    Uuid::new_v3(&Uuid::nil(), name_key(name).as_bytes()).into()
}

impl Sandbox {
    pub(super) fn guest(&mut self, name: &str) -> &mut Guest {
        self.guests.entry(id_of(name)).or_insert_with(|| Guest { name: name.into(), ..Guest::default() })
    }

    pub(super) fn session(&mut self, player: PlayerId) -> Option<&mut Session> {
        self.guests.get_mut(&player)?.session.as_mut()
    }

    pub(super) fn online(&mut self, name: &str) -> Result<&mut Session, String> {
        self.session(id_of(name)).ok_or_else(|| format!("{name} is not online; write `join {name}` first"))
    }

    pub(super) fn join(&mut self, name: &str, locale: &str) -> Result<(), String> {
        if name == "console" || self.online(name).is_ok() {
            return Err(format!("{name} is already here"));
        }
        let (player, guest) = (id_of(name), self.guest(name));
        let session = Session {
            seat: Seat::NOBODY,
            world: FIRST_WORLD,
            at: BlockPos { x: 0, y: 64, z: 0 },
            locale: locale.into(),
            menu: None,
            has_bar: false,
            yaw: 0.0,
            placeholders: HashMap::new(),
        };
        (guest.name, guest.session) = (name.into(), Some(session));
        self.engine().ask(&Query::Login { player, name: name.into() });
        self.catch_up();
        let circumstances = self.circumstances(player).expect("they have a session");
        self.send(&Event::Joined { player, name: name.into(), circumstances });
        self.check_gear(player);
        self.report_outside_balance(player);
        Ok(())
    }

    fn circumstances(&self, player: PlayerId) -> Option<Circumstances> {
        let guest = &self.guests[&player];
        let (session, declared) = (guest.session.as_ref()?, self.declaration.permissions.iter());
        let held =
            declared.filter(|it| guest.permissions.get(&it.node).copied().unwrap_or(it.holders == Holders::Everyone));
        let permissions = held.map(|permission| permission.node.clone()).collect();
        Some(Circumstances { world: session.world, locale: session.locale.clone(), permissions })
    }

    pub(super) fn refresh(&mut self, player: PlayerId) {
        if let Some(circumstances) = self.circumstances(player) {
            self.send(&Event::PlayerChanged { player, circumstances });
        }
    }

    /// Without colours, and with Cumbre's own placeholders filled for the reader.
    pub(super) fn plain(&mut self, markup: &Markup, reader: Option<PlayerId>) -> String {
        plain_text(markup, &mut |name| self.placeholder(reader?, name))
    }

    /// `name` is like `cumbre_rank`.
    pub(super) fn placeholder(&mut self, player: PlayerId, name: &str) -> Option<String> {
        let query = Query::Placeholder { name: name.to_lowercase().strip_prefix("cumbre_")?.into() };
        let Answer::Placeholder { id, topics, markup, shared } = self.engine().ask(&query) else { return None };
        if shared {
            return Some(self.engine().placeholder(Seat::NOBODY, Seat::NOBODY, id).into());
        }
        let session = self.session(player)?;
        let (seat, kept) = (session.seat, session.placeholders.get(&id).filter(|_| topics & CLOCK == 0).cloned());
        let value = kept.map_or_else(|| self.engine().placeholder(seat, Seat::NOBODY, id).into(), |(_, value)| value);
        // A placeholder that names itself reads as empty there.
        self.session(player)?.placeholders.insert(id, (topics, String::new()));
        let shown = if markup { self.plain(&Markup(value.clone()), Some(player)) } else { value.clone() };
        self.session(player)?.placeholders.insert(id, (topics, value));
        Some(shown)
    }

    /// `name` is like `damage`.
    pub(super) fn relation(&mut self, from: PlayerId, to: PlayerId, name: &str) -> Option<String> {
        let query = Query::Placeholder { name: format!("{RELATION_PREFIX}{name}") };
        let Answer::Placeholder { id, .. } = self.engine().ask(&query) else { return None };
        let (from, to) = (self.session(from)?.seat, self.session(to)?.seat);
        Some(self.engine().placeholder(from, to, id).into())
    }
}
