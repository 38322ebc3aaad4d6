//! Hands over what is owed, each debt only after the commit that records it.

use super::Engine;
use super::questions::Asked;
use crate::kernel::{Alarm, Debt, ItemKind, MONEY, Nature, Owed, Stage};
use crate::model::hot::Topics;
use crate::model::{Amount, Question, Response, Seat, Span};

const AFTER_A_REFUSED_DEPOSIT: Span = Span::seconds(30);

impl Engine {
    pub(super) fn send_debts(&mut self, seat: Seat) {
        if self.rules.broken || self.server.storage_fault.is_some() || self.is_stopping {
            return;
        }
        self.batch_deposit(seat);
        let player = &mut self.server.players[seat];
        let mut is_changed = false;
        for debt in player.debts.list.iter_mut().filter(|debt| debt.stage == Stage::Due) {
            (debt.stage, debt.awaits) = match &debt.owed {
                owed if owed.is_item() && !(player.is_online && owed.material(&self.rules).is_some()) => {
                    (Stage::Banked, None)
                }
                _ => (Stage::Sending, Some(player.record.revision + 1)),
            };
            is_changed = true;
        }
        if is_changed {
            self.commit(seat);
        }
    }

    fn batch_deposit(&mut self, seat: Seat) {
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
        let debts = &mut player.debts;
        match (self.rules.outside, self.rules.currencies.find(MONEY)) {
            _ if debts.undeposited == Amount::ZERO => {}
            (Some(_), _) if debts.deposit_after > now || debts.is_withdrawing() => {}
            (Some(_), _) => {
                let batch = debts.undeposited.cents_down();
                debts.undeposited = debts.undeposited.minus(batch).unwrap_or_default();
                if batch > Amount::ZERO {
                    debts.add(Owed::Deposit(batch), None);
                }
            }
            // The owner has gone back to Cumbre's own money.
            (None, Some(money)) => {
                let amount = std::mem::take(&mut debts.undeposited);
                self.scene().turn(seat).earn(money, amount);
            }
            (None, None) => {}
        }
    }

    /// Revision `written` is in the database.
    pub(super) fn hand_over(&mut self, seat: Seat, written: u64) {
        let debts = self.server.players[seat].debts.list.iter_mut();
        let ready: Vec<_> =
            debts.filter_map(|debt| debt.awaits.take_if(|awaited| *awaited <= written).map(|_| debt.clone())).collect();
        for debt in ready {
            let (player, number) = (&self.server.players[seat], debt.number);
            let question = match debt.owed {
                Owed::Item(_) | Owed::Pile { .. } => {
                    let drawn = self.rules.draw_debt(&debt, player).filter(|_| player.is_online);
                    drawn.map(|(item, count)| Question::Deliver { item, count })
                }
                Owed::Command(command) => Some(Question::Run { command }),
                Owed::Deposit(amount) => Some(Question::Deposit { amount: amount.to_string() }),
                Owed::Withdrawal { amount, .. } => {
                    player.is_online.then(|| Question::Withdraw { amount: amount.to_string() })
                }
            };
            match question.zip(player.record.lease) {
                Some((question, lease)) => self.put_question(lease.player, question, Asked::Debt { lease, number }),
                None => drop(self.settle_debt(seat, number, Response::No)),
            }
        }
    }

    /// Returns the command that a withdrawal was for, to be run again.
    pub(super) fn settle_debt(&mut self, seat: Seat, number: u32, response: Response) -> Option<String> {
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
        let index = player.debts.list.iter().position(|debt| debt.number == number)?;
        let (debt, debts) = (player.debts.list.remove(index), &mut player.debts);
        player.changes.topics = player.changes.topics.and(Topics::BALANCES);
        let mut paid_for = None;
        match (response, &debt.owed) {
            (Response::Unknown | Response::Collected { .. } | Response::Found { .. }, _) => self.doubt(seat, debt),
            (Response::Yes, Owed::Deposit(amount)) => player.outside_balance = player.outside_balance.plus(*amount),
            // It is the player's until the command spends it, so it is refunded if the command no longer holds.
            (Response::Yes, Owed::Withdrawal { amount, line }) => {
                player.outside_balance = player.outside_balance.minus(*amount).unwrap_or_default();
                debts.undeposited = debts.undeposited.plus(*amount);
                paid_for = Some(line.clone());
            }
            (Response::No, Owed::Deposit(amount)) => {
                (debts.undeposited, debts.deposit_after) =
                    (debts.undeposited.plus(*amount), now + AFTER_A_REFUSED_DEPOSIT);
                self.server.alarms.set(now + AFTER_A_REFUSED_DEPOSIT, Alarm::Attend(seat));
            }
            (Response::No, Owed::Withdrawal { .. }) => self.scene().tell(seat, message!("wallet.withdrawal-refused")),
            (Response::No, Owed::Item(_) | Owed::Pile { .. }) => {
                let is_last = debts.at(Stage::Sending).next().is_none();
                debts.list.insert(index, Debt { stage: Stage::Banked, ..debt });
                if is_last {
                    self.scene().tell(seat, message!("bank.no-room"));
                }
            }
            (_, Owed::Item(_) | Owed::Pile { .. } | Owed::Command(_)) => {}
        }
        self.server.attend(seat);
        self.urgent = true;
        paid_for
    }

    /// After a crash, nobody knows whether these were handed over.
    pub(super) fn doubt_what_was_being_sent(&mut self, seat: Seat) {
        let sending = self.server.players[seat].debts.list.extract_if(.., |debt| debt.stage == Stage::Sending);
        sending.collect::<Vec<_>>().into_iter().for_each(|debt| self.doubt(seat, debt));
    }

    /// An item with a serial is safe to issue again, since only one copy can be used. All else waits for staff.
    fn doubt(&mut self, seat: Seat, debt: Debt) {
        let is_spent_by_use = |kind: &ItemKind| matches!(kind.nature, Nature::Grant { .. } | Nature::Prompt { .. });
        let is_reissued = matches!(&debt.owed, Owed::Item(tag) if tag.serial.is_some() && self.rules.item_kind(tag).is_some_and(is_spent_by_use));
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
        let (owed, name) = (debt.owed.shown(&self.rules), player.shown_name());
        let warning = if is_reissued {
            message!("owed.reissued", player = name, owed = owed)
        } else {
            message!("owed.in-doubt", player = name, owed = owed)
        };
        player.record.log(now, false, &self.rules.plain(&warning));
        if matches!(debt.owed, Owed::Withdrawal { .. }) {
            self.scene().tell(seat, message!("wallet.withdrawal-unknown"));
        }
        let stage = if is_reissued { Stage::Banked } else { Stage::Doubtful };
        self.server.players[seat].debts.list.push(Debt { stage, awaits: None, ..debt });
        self.scene().tell_staff(warning);
        self.urgent = true;
    }
}
