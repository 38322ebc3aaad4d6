//! What storage's answers are for.

use smol_str::SmolStr;

use super::Engine;
use crate::kernel::text::Text;
use crate::kernel::{AnyColumn, Errand, ItemTag, Scene, Season};
use crate::model::{Paper, PlayerId, Reply, Request, Sections, Sender, Severity, Ticket, Who};

#[derive(Debug)]
pub enum Awaited {
    /// A claim for a player who is connecting or online.
    Player(PlayerId),
    /// A claim so that a profile's letters are applied. `letter` is one whose sender wants to hear of it.
    Delivery {
        who: Who,
        letter: Option<String>,
    },
    Posting {
        who: Who,
        letter: String,
        sender: Option<Sender>,
    },
    Redemption {
        player: PlayerId,
        tag: ItemTag,
        slot: i32,
        who: Who,
    },
    Command {
        sender: Sender,
        line: String,
    },
    /// A balance for another plugin.
    Balance(Who),
    /// The largest balances of this season.
    Balances(Season),
}

impl Engine {
    pub(super) fn request(&mut self, purpose: Awaited, request: impl FnOnce(Ticket) -> Request) {
        let ticket = self.server.tickets.issue();
        self.awaited.insert(ticket, purpose);
        self.server.errands.push(Errand::Storage(request(ticket)));
    }

    pub fn hear_storage(&mut self, reply: Reply) {
        match reply {
            Reply::Claimed { ticket, result } => {
                self.awaited.remove(&ticket).into_iter().for_each(|purpose| self.claimed(purpose, result.clone()));
            }
            Reply::Found { ticket, result } => match self.awaited.remove(&ticket) {
                Some(Awaited::Command { sender, line }) => self.resume_command(sender, &line, result),
                Some(Awaited::Balance(who)) => {
                    self.guarded(&"a balance", |engine| engine.balance_found(&who, result));
                }
                Some(Awaited::Balances(season)) if season == self.server.seasons.current() => {
                    self.guarded(&"the balances", |engine| engine.balances_found(result));
                }
                _ => {}
            },
            reply => drop(self.guarded(&"an answer from storage", |engine| engine.route_reply(reply))),
        }
    }

    fn route_reply(&mut self, reply: Reply) {
        match reply {
            Reply::Posted { ticket, result } => match self.awaited.remove(&ticket) {
                Some(Awaited::Posting { who, letter, sender }) => self.posted(who, letter, sender, result),
                Some(Awaited::Redemption { player, tag, slot, who }) => self.redeemed(player, &tag, slot, who, result),
                _ => {}
            },
            Reply::Written { lease, number } => {
                self.holder(lease).into_iter().for_each(|seat| self.hand_over(seat, number))
            }
            Reply::LeaseLost { lease } => self.holder(lease).into_iter().for_each(|seat| self.evict(seat)),
            Reply::Mail { lease, letters } => {
                self.holder(lease).into_iter().for_each(|seat| self.receive(seat, &letters))
            }
            Reply::MailWaits { who } => self.fetch_mail(who, None),
            Reply::Shared { sections } => self.share(&sections),
            Reply::Dossier(paper) => self.hand(&paper, |column, scene| column.read_dossier(scene, &paper)),
            Reply::Bulletin(paper) => self.hand(&paper, |column, scene| column.read_bulletin(scene, &paper)),
            Reply::Leaders { board, leaders } => self.note_leaders(&board, leaders),
            Reply::Health { place, fault } => self.note_health(place, fault),
            Reply::Claimed { .. } | Reply::Found { .. } => unreachable!("they guard their own steps"),
        }
    }

    fn share(&mut self, sections: &Sections) {
        let season = self.server.seasons.current();
        for feature in self.rules.on {
            let name = self.features[feature].name;
            let (column, mut scene) = self.stage(feature);
            if let Err(error) = column.share(&mut scene, sections.get(name).map(SmolStr::as_str)) {
                self.server.log(Severity::Error, format!("What the servers share of `{name}` is unreadable: {error}"));
            }
        }
        if self.server.seasons.current() != season {
            self.open_season();
        }
    }

    /// A paper for no known feature is a newer release's.
    fn hand(&mut self, paper: &Paper, read: impl FnOnce(&mut dyn AnyColumn, &mut Scene<'_>) -> serde_json::Result<()>) {
        let Some(feature) = self.features.iter().position(|feature| feature.name == paper.feature) else { return };
        let (column, mut scene) = self.stage(feature);
        if let Err(error) = read(column, &mut scene) {
            self.server
                .log(Severity::Error, format!("The record {} of `{}` is unreadable: {error}", paper.id, paper.feature));
        }
    }

    fn note_health(&mut self, place: String, fault: Option<String>) {
        match (&fault, &self.server.storage_fault) {
            (Some(fault), _) if self.server.storage_place.is_empty() => {
                self.scene().tell_staff(message!(
                    "storage.unusable",
                    place = Text::literal(&place),
                    cause = Text::literal(fault)
                ));
            }
            (Some(fault), _) => self.scene().tell_staff(message!("storage.failing", cause = Text::literal(fault))),
            (None, Some(_)) => {
                self.scene().tell_staff(message!("storage.working-again"));
                self.attend_everyone();
            }
            (None, None) => self.server.log(Severity::Info, format!("Storage: {place}")),
        }
        (self.server.storage_place, self.server.storage_fault) = (place, fault);
    }
}
