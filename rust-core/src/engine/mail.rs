//! Getting a letter to its profile, and telling its sender how that went.

use super::Engine;
use super::awaiting::Awaited;
use crate::kernel::commands::quoted;
use crate::kernel::text::Text;
use crate::kernel::{Alarm, Chore, Player};
use crate::model::{Claim, Letter, Posting, Request, Seat, Sender, Severity, Who};

/// So that a player who comes back to a thousand letters does not hold the lock.
const MOST_READ_AT_ONCE: usize = 16;

impl Engine {
    /// The sender of the event at hand hears what becomes of it.
    pub(super) fn dispatch(&mut self, letter: Letter) {
        let is_overtaking = |player: &Player| {
            let is_theirs = |purpose: &Awaited| matches!(purpose, Awaited::Posting { who, .. } | Awaited::Delivery { who, .. } if who.is(player.id, &player.name));
            !player.record.mail.is_empty() || self.awaited.values().any(is_theirs)
        };
        let needs_storage = self.rules.broken || self.server.storage_fault.is_some() || letter.may_recur();
        let here = self.server.players.find_online(&letter.to).map(|seat| &self.server.players[seat]);
        match here.filter(|player| player.is_ready() && !needs_storage && !is_overtaking(player)) {
            Some(player) => {
                self.correspondents.insert(letter.id.clone(), self.sender);
                self.open_letter(player.seat, letter, true);
            }
            None => self.post_for(Some(self.sender), letter),
        }
    }

    pub(super) fn post(&mut self, letter: Letter) {
        self.post_for(None, letter);
    }

    fn post_for(&mut self, sender: Option<Sender>, letter: Letter) {
        let purpose = Awaited::Posting { who: letter.to.clone(), letter: letter.id.clone(), sender };
        self.request(purpose, |ticket| Request::Post { ticket, letter, may_wait: true });
    }

    /// Only now is the letter known to be this sender's: one with the same id may have come from another.
    pub(super) fn posted(&mut self, who: Who, letter: String, sender: Option<Sender>, result: Result<Posting, String>) {
        let player = quoted(&who.to_string());
        let news = match result {
            Ok(Posting::Posted) if !self.rules.broken => {
                self.correspondents.extend(sender.map(|sender| (letter.clone(), sender)));
                return self.fetch_mail(who, Some(letter));
            }
            Ok(Posting::Posted | Posting::KeptLocally) => message!("mail.kept", player = player),
            Ok(Posting::Repeated) => message!("mail.repeated"),
            Err(cause) => {
                let failure = message!("mail.failed", player = player, cause = Text::literal(cause));
                self.server.log(Severity::Error, self.rules.plain(&failure));
                failure
            }
        };
        self.answer(sender, news);
    }

    /// Any server may hold an offline profile for as long as it takes to apply its letters.
    pub(super) fn fetch_mail(&mut self, who: Who, letter: Option<String>) {
        let letter = letter.filter(|letter| self.correspondents.contains_key(letter));
        // Storage answers in order, so a claim that is still open will see whatever has been posted by now.
        let is_open = |purpose: &Awaited| matches!(purpose, Awaited::Delivery { who: other, .. } if *other == who);
        if !self.rules.broken && (letter.is_some() || !self.awaited.values().any(is_open)) {
            self.request(Awaited::Delivery { who: who.clone(), letter }, |ticket| Request::Claim {
                ticket,
                who,
                joining: None,
            });
        }
    }

    /// If the letter has been applied, its sender has heard so already.
    pub(super) fn say_where_letter_is(&mut self, who: &Who, letter: &str, claim: Option<Claim>) {
        let player = quoted(&who.to_string());
        let is_unread = |holder: &Player| holder.record.mail.iter().any(|unread| unread.id == letter);
        if self.correspondents.contains_key(letter) && !self.server.players.all().any(is_unread) {
            let sender = self.correspondents.remove(letter);
            self.answer(
                sender,
                match claim {
                    Some(Claim::Elsewhere) => message!("mail.elsewhere", player = player),
                    Some(Claim::Unknown) => message!("mail.stranger", player = player),
                    _ => message!("mail.kept", player = player),
                },
            );
        }
    }

    fn answer(&mut self, sender: Option<Sender>, news: Text) {
        if let Some(sender) = sender {
            self.sender = sender;
            self.scene().reply(news);
        }
    }

    pub(super) fn receive(&mut self, seat: Seat, letters: &[Letter]) {
        self.server.players[seat].record.mail.extend(letters.iter().cloned());
        self.server.attend(seat);
    }

    pub(super) fn read_mail(&mut self, seat: Seat) {
        for _ in 0..MOST_READ_AT_ONCE {
            let record = &mut self.server.players[seat].record;
            if record.has_filed {
                record.mail.clear();
            }
            let Some(letter) = record.mail.pop_front() else { return };
            self.open_letter(seat, letter, false);
        }
        self.server.alarms.set(self.server.now, Alarm::Attend(seat));
    }

    /// Over the coming ticks.
    pub(super) fn attend_everyone(&mut self) {
        for record in self.server.players.all_mut().map(|player| &mut player.record) {
            record.shelved.drain(..).rev().for_each(|letter| record.mail.push_front(letter));
        }
        self.server.alarms.set_round(self.server.now, Chore::Attend);
    }
}
