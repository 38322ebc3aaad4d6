//! How profiles come from storage. One that fails to load is never taken for a new one.

use super::Engine;
use crate::kernel::text::Text;
use crate::kernel::{Alarm, Errand, Levels, Standing, Wallet};
use crate::model::{Profile, Reply, Request, Seat, Sections, Sender, Severity, Span, Who};

pub const WALLET: &str = "wallet";
pub const LEVELS: &str = "levels";

const BETWEEN_TRIES: Span = Span::seconds(10);

/// What a load is for.
#[derive(Debug)]
pub enum Awaited {
    Player(Seat),
    Command { sender: Sender, line: String, who: Who },
}

impl Engine {
    pub(super) fn load(&mut self, who: Who, purpose: Awaited) {
        let ticket = self.server.tickets.issue();
        self.awaited.insert(ticket, purpose);
        self.server.errands.push(Errand::Storage(Request::Load { ticket, who }));
    }

    pub(super) fn load_player(&mut self, seat: Seat) {
        self.load(Who::Id(self.server.players[seat].id), Awaited::Player(seat));
    }

    pub fn hear_storage(&mut self, reply: Reply) {
        match reply {
            Reply::Loaded { ticket, result } => match self.awaited.remove(&ticket) {
                Some(Awaited::Player(seat)) => drop(self.guarded(&"a load", |engine| engine.admit(seat, result))),
                Some(Awaited::Command { sender, line, who }) => self.resume_command(sender, &line, &who, result),
                None => {}
            },
            Reply::Released { ticket, player } => {
                let seat = self.server.players.find(player);
                if let Some(seat) = seat.filter(|seat| self.server.players[*seat].leaving == Some(ticket)) {
                    self.guarded(&"a release", |engine| engine.vacate(seat));
                }
            }
            Reply::Health { fault } => drop(self.guarded(&"news of storage", |engine| {
                engine.scene().tell_staff(match &fault {
                    Some(fault) => message!("storage.failing", cause = Text::literal(fault)),
                    None => message!("storage.working-again"),
                });
                engine.server.storage_fault = fault;
            })),
        }
    }

    fn admit(&mut self, seat: Seat, loaded: Result<Option<Profile>, String>) {
        if self.server.players.get(seat).is_none_or(|player| player.is_ready()) {
            return;
        }
        let sections = loaded.map(|profile| profile.map(|profile| profile.sections).unwrap_or_default());
        let Err(cause) = sections.and_then(|sections| self.open(seat, sections)) else { return };
        let player = &mut self.server.players[seat];
        let is_news = std::mem::replace(&mut player.standing, Standing::Failed) == Standing::Loading;
        if !player.is_online {
            return;
        }
        let name = player.shown_name();
        self.server.alarms.insert((self.server.now + BETWEEN_TRIES, Alarm::RetryLoad(seat)));
        if is_news {
            self.shape_body(seat, (0.0, 1.0));
            self.scene().tell(seat, message!("storage.paused"));
            self.scene().tell_staff(message!("storage.unloadable", player = name, cause = Text::literal(cause)));
        }
    }

    /// The seat of a profile that a command asked for. A copy that is already here is the newer one.
    pub(super) fn borrow(&mut self, profile: Profile) -> Result<Seat, String> {
        let seat = self.server.players.seat(profile.id, &profile.name);
        self.server.touch(seat);
        if !self.server.players[seat].is_ready() {
            self.open(seat, profile.sections)?;
        }
        Ok(seat)
    }

    fn open(&mut self, seat: Seat, sections: Sections) -> Result<(), String> {
        self.server.players[seat].stored = sections;
        self.read_stored(seat)?;
        if std::mem::replace(&mut self.server.players[seat].standing, Standing::Ready) == Standing::Failed {
            self.scene().tell(seat, message!("storage.resumed"));
        }
        self.server.outdate(seat);
        self.urgent = true;
        Ok(())
    }

    fn read_stored(&mut self, seat: Seat) -> Result<(), String> {
        let player = &mut self.server.players[seat];
        let section = |name| player.stored.get(name).map(String::as_str);
        let unreadable = |name: &'static str| move |error| format!("its section `{name}` is unreadable: {error}");
        player.wallet = Wallet::load(section(WALLET), &self.rules.currencies).map_err(unreadable(WALLET))?;
        player.levels = Levels::load(section(LEVELS), &self.rules.levels).map_err(unreadable(LEVELS))?;
        let mut features = self.features.iter_mut();
        features
            .try_for_each(|feature| feature.column.load(seat, section(feature.name)).map_err(unreadable(feature.name)))
    }

    /// Puts a player back as they were last committed, and has the host told everything again.
    pub(super) fn restore(&mut self, seat: Seat) {
        if !self.server.players[seat].is_ready() {
            return;
        }
        if let Err(cause) = self.read_stored(seat) {
            self.server.players[seat].standing = Standing::Failed;
            self.server.log(Severity::Error, format!("{} is paused: {cause}", self.server.players[seat].id));
        }
        if let Some(session) = &mut self.server.players[seat].session {
            session.body = None;
        }
        self.close_menu(seat);
        self.server.outdate(seat);
    }
}
