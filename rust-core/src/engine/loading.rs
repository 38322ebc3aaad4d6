//! How profiles come from storage. One that fails to load is never taken for a new one.

use smol_str::SmolStr;

use super::Engine;
use super::awaiting::Awaited;
use crate::kernel::text::Text;
use crate::kernel::{
    Alarm, Fact, LEVELS, Levels, OWED, Record, SEASON, Season, Standing, WALLET, Wallet, Watched, read_section,
};
use crate::model::{Claim, Lease, Mail, PlayerId, Profile, Request, Seat, Severity, Span, Tenure, Who};

const AFTER_A_FAILURE: Span = Span::seconds(5);
const WHILE_ELSEWHERE: Span = Span::millis(250);

impl Engine {
    pub(super) fn claim_player(&mut self, seat: Seat) {
        let player = &self.server.players[seat];
        let (id, joining) = (player.id, Some(player.name.clone()));
        self.request(Awaited::Player(id), |ticket| Request::Claim { ticket, who: Who::Id(id), joining });
    }

    /// The seat of the player whose profile is held under this very lease.
    pub(super) fn holder(&self, lease: Lease) -> Option<Seat> {
        self.server.players.find(lease.player).filter(|seat| self.server.players[*seat].record.lease == Some(lease))
    }

    pub(super) fn claimed(&mut self, purpose: Awaited, result: Result<Claim, String>) {
        let result = match result {
            Ok(Claim::Taken(tenure)) => {
                self.guarded(&"a load", |engine| engine.move_in(*tenure)).unwrap_or(Ok(())).map(|()| None)
            }
            Ok(Claim::Held { lease, letters }) => {
                let Some(seat) = self.holder(lease) else { return self.claim_again(purpose) };
                self.guarded(&"mail", |engine| engine.receive(seat, &letters));
                Ok(None)
            }
            refusal => refusal.map(Some),
        };
        self.guarded(&"a claim", |engine| match purpose {
            Awaited::Player(id) => engine.keep_waiting(id, result.err()),
            Awaited::Delivery { who, letter: Some(letter) } => {
                engine.say_where_letter_is(&who, &letter, result.ok().flatten())
            }
            _ => {}
        });
    }

    /// The lease that storage answered with has been given up since.
    fn claim_again(&mut self, purpose: Awaited) {
        match purpose {
            Awaited::Player(id) => self.server.players.find(id).into_iter().for_each(|seat| self.claim_player(seat)),
            Awaited::Delivery { who, letter } => self.fetch_mail(who, letter),
            _ => {}
        }
    }

    /// Goes on trying for a player whom a claim has not made ready.
    fn keep_waiting(&mut self, id: PlayerId, fault: Option<String>) {
        let Some(seat) = self.server.players.find(id).filter(|seat| !self.server.players[*seat].is_ready()) else {
            return;
        };
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
        player.standing = if fault.is_some() { Standing::Failed } else { Standing::Elsewhere };
        let name = player.shown_name();
        let Some(session) = &mut player.session else { return };
        let pause = if fault.is_some() { AFTER_A_FAILURE } else { WHILE_ELSEWHERE };
        self.server.alarms.set(now + pause, Alarm::RetryLoad(seat));
        if session.patient_until.take_if(|until| fault.is_some() || *until <= now).is_some() {
            self.scene().tell(seat, message!("storage.paused"));
            if let Some(cause) = fault {
                self.shape_body(seat, (0.0, 1.0));
                self.scene().tell_staff(message!("storage.unloadable", player = name, cause = Text::literal(cause)));
            }
        }
    }

    fn move_in(&mut self, tenure: Tenure) -> Result<(), String> {
        let Tenure { lease, profile, scores, letters, last_snapshot } = tenure;
        let seat = self.server.players.seat(profile.id, &profile.name);
        let record =
            Record { lease: Some(lease), stored: profile.sections, scores, last_snapshot, ..Record::default() };
        self.server.players[seat].record = record;
        self.server.touch(seat);
        self.urgent = true;

        let mut letters = letters;
        let mut readable = self.read_stored(seat);
        // A restore or a wipe is how staff mend a profile that cannot be read.
        let mend = letters.iter().rposition(|letter| matches!(letter.mail, Mail::Replacement { .. }));
        if let (Err(_), Some(index)) = (&readable, mend) {
            self.open_letter(seat, letters.remove(index), false);
            readable = self.read_stored(seat);
        }
        if let Err(cause) = readable {
            self.give_up(seat);
            return Err(cause);
        }

        let player = &mut self.server.players[seat];
        player.standing = Standing::Ready;
        if player.session.as_mut().is_some_and(|session| session.patient_until.replace(self.server.now).is_none()) {
            self.scene().tell(seat, message!("storage.resumed"));
        }
        self.doubt_what_was_being_sent(seat);
        self.catch_up_with_season(seat);
        self.receive(seat, &letters);
        self.arrive(seat);
        Ok(())
    }

    pub(super) fn arrive(&mut self, seat: Seat) {
        self.server.outdate(seat);
        self.server.attend(seat);
        let player = &self.server.players[seat];
        self.server.facts.extend((player.is_online && player.is_ready()).then_some((seat, Fact::Arrived)));
    }

    /// Seats a copy of a profile for the event at hand. Nothing of it is written.
    pub(super) fn look_at(&mut self, profile: Profile) -> Result<Seat, String> {
        let seat = self.server.players.seat_apart(profile.id, &profile.name);
        self.server.players[seat].record.stored = self.server.seasons.carry_over(profile.sections);
        self.server.outdate(seat);
        self.read_stored(seat)?;
        self.server.players[seat].standing = Standing::Ready;
        Ok(seat)
    }

    pub(super) fn read_stored(&mut self, seat: Seat) -> Result<(), String> {
        let player = &mut self.server.players[seat];
        let section = |name| player.record.stored.get(name).map(SmolStr::as_str);
        let unreadable = |name: &'static str| move |error| format!("its section `{name}` is unreadable: {error}");
        player.haul = Default::default();
        player.wallet = Wallet::load(section(WALLET), &self.rules.currencies).map_err(unreadable(WALLET))?;
        player.levels =
            Watched::as_stored(Levels::load(section(LEVELS), &self.rules.levels).map_err(unreadable(LEVELS))?);
        player.season = Season::of(&player.record.stored).map_err(unreadable(SEASON))?;
        player.debts = Watched::as_stored(read_section(section(OWED)).map_err(unreadable(OWED))?);
        let mut features = self.features.iter_mut();
        features
            .try_for_each(|feature| feature.column.load(seat, section(feature.name)).map_err(unreadable(feature.name)))
    }

    /// Puts a player back as they were last committed, and has the host told everything again.
    pub(super) fn restore(&mut self, seat: Seat) {
        if !self.server.players[seat].is_ready() || self.read_stored(seat).is_err() {
            return self.pause(seat);
        }
        let player = &mut self.server.players[seat];
        player.record.deeds.clear();
        if let Some(session) = &mut player.session {
            (session.body, session.is_using_item) = (None, false);
        }
        self.server.show_bar(seat, None);
        self.close_menu(seat);
        self.doubt_what_was_being_sent(seat);
        self.server.outdate(seat);
    }

    /// Forgets what is in memory, and loads the profile again in a while.
    pub(super) fn pause(&mut self, seat: Seat) {
        self.server.players[seat].standing = Standing::Failed;
        self.server.players[seat].record.deeds.clear();
        self.server.remove_puppets_of(self.server.players[seat].id);
        self.give_up(seat);
        self.server.alarms.set(self.server.now + AFTER_A_FAILURE, Alarm::RetryLoad(seat));
    }

    /// Another server has taken the profile, so what is here is out of date.
    pub(super) fn evict(&mut self, seat: Seat) {
        let player = &mut self.server.players[seat];
        let (name, held) = (&player.name, &player.record.stored);
        let text = format!("Another server has taken over {name}. What was not saved of this is dropped: {held:?}");
        (player.record, player.standing) = (Record::default(), Standing::Elsewhere);
        if player.is_online {
            self.claim_player(seat);
        }
        self.server.log(Severity::Warning, text);
        self.server.remove_puppets_of(self.server.players[seat].id);
        self.server.show_bar(seat, None);
        self.close_menu(seat);
        self.server.touch(seat);
    }
}
