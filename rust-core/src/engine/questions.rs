//! What the engine asks of the host, and what each answer is for.

use super::Engine;
use crate::kernel::{Alarm, ItemTag, Owed, Stage, Turn};
use crate::model::{Effect, Intent, Lease, PlayerId, Question, Response, Seat, Sender, Span, Ticket, Who};

const PATIENCE: Span = Span::seconds(30);

pub enum Asked {
    Debt {
        lease: Lease,
        number: u32,
    },
    /// To take an item that has been used.
    Item {
        player: PlayerId,
        tag: ItemTag,
    },
    Feature {
        seat: Seat,
        feature: usize,
        sender: Sender,
        question: Question,
    },
    /// For a command that needs an item.
    Search {
        player: PlayerId,
        line: String,
        prefix: String,
    },
    /// Whether a command may go on.
    Consent {
        player: PlayerId,
        line: String,
        intent: Intent,
    },
}

fn ticket_of(effect: &Effect) -> Option<Ticket> {
    if let Effect::Ask { ticket, .. } = effect { Some(*ticket) } else { None }
}

impl Engine {
    pub(super) fn put_question(&mut self, player: PlayerId, question: Question, purpose: Asked) {
        let (ticket, deadline) = (self.server.tickets.issue(), self.server.now + PATIENCE);
        self.asked.insert(ticket, (deadline, purpose));
        self.server.alarms.set(deadline, Alarm::Unanswered(ticket));
        self.server.effects.push(Effect::Ask { ticket, player, question });
    }

    pub(super) fn answered(&mut self, ticket: Ticket, response: Response) {
        let Some((deadline, purpose)) = self.asked.remove(&ticket) else { return };
        self.server.alarms.cancel(deadline, Alarm::Unanswered(ticket));
        match purpose {
            Asked::Item { player, tag } => self.item_taken(player, &tag, response),
            Asked::Consent { player, line, intent } if self.server.players.find_online(&Who::Id(player)).is_some() => {
                self.sender = Sender::Player { id: player };
                if response == Response::No {
                    return self.scene().reply(message!("commands.vetoed"));
                }
                self.server.parley.consent = Some(intent);
                self.obey_again(player, &line);
            }
            Asked::Search { player, line, prefix } if self.server.players.find_online(&Who::Id(player)).is_some() => {
                let tags = if let Response::Found { tags } = response { tags } else { Vec::new() };
                let tags =
                    tags.iter().filter_map(|tag| tag.parse::<ItemTag>().ok()).filter(|tag| self.server.honours(tag));
                self.server.parley.carried = Some((prefix, tags.collect()));
                self.obey_again(player, &line);
            }
            Asked::Consent { .. } | Asked::Search { .. } => {}
            Asked::Feature { seat, feature, sender, question } => {
                self.server.players[seat].questions_open -= 1;
                self.server.touch(seat);
                if self.server.players[seat].is_ready() {
                    (self.sender, self.urgent) = (sender, true);
                    self.freshen(seat);
                    let (column, scene) = self.stage(feature);
                    column.answered(&mut Turn::new(scene, seat), &question, response);
                }
            }
            Asked::Debt { lease, number } => {
                let paid_for = self.holder(lease).and_then(|seat| self.settle_debt(seat, number, response));
                if let Some(line) =
                    paid_for.filter(|_| self.server.players.find_online(&Who::Id(lease.player)).is_some())
                {
                    self.server.parley.is_answered = true;
                    self.obey_again(lease.player, &line);
                }
            }
        }
    }

    pub(super) fn give_up_on(&mut self, ticket: Ticket) {
        // A server that has frozen has not seen the question yet.
        if self.server.effects.iter().any(|effect| ticket_of(effect) == Some(ticket)) {
            self.server.alarms.set(self.server.now + PATIENCE, Alarm::Unanswered(ticket));
        } else {
            self.answered(ticket, Response::Unknown);
        }
    }

    /// At a stop, what the host has not been asked is certainly still due.
    pub(super) fn recall_questions(&mut self) {
        let unseen: Vec<_> = self.server.effects.extract_if(.., |effect| ticket_of(effect).is_some()).collect();
        for ticket in unseen.iter().filter_map(ticket_of) {
            let Some((_, Asked::Debt { lease, number })) = self.asked.remove(&ticket) else { continue };
            if let Some(seat) = self.holder(lease) {
                let debts = self.server.players[seat].debts.list.iter_mut();
                debts.filter(|debt| debt.number == number).for_each(|debt| debt.awaits = Some(0));
            }
        }
        self.asked.retain(|_, (_, asked)| !matches!(asked, Asked::Feature { .. }));
        for seat in self.server.players.all().map(|player| player.seat).collect::<Vec<_>>() {
            self.server.players[seat].questions_open = 0;
            self.server.players[seat].debts.list.retain_mut(|debt| {
                if debt.awaits.take().is_some() {
                    debt.stage = Stage::Due;
                }
                !matches!((debt.stage, &debt.owed), (Stage::Due, Owed::Withdrawal { .. }))
            });
        }
    }
}
