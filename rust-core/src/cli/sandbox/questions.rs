//! Inventories, the console and an outside economy, as far as the engine asks about them.

use indexmap::IndexMap;

use super::Sandbox;
use crate::kernel::config::Name;
use crate::model::{Amount, Event, PlayerId, Question, Response};

const SLOTS: usize = 36;

impl Sandbox {
    pub(super) fn answer(
        &mut self,
        player: PlayerId,
        question: Question,
        received: &mut IndexMap<(PlayerId, String), u64>,
    ) -> Response {
        let guest = self.guests.entry(player).or_default();
        let amount = |text: String| text.parse::<Amount>().expect("the engine writes amounts");
        let is_done = match question {
            Question::Deliver { item } if guest.session.is_some() && guest.items.len() < SLOTS => {
                guest.items.push(item.tag);
                *received.entry((player, self.plain(&item.name, Some(player)))).or_default() += 1;
                true
            }
            Question::Deliver { .. } => false,
            Question::Take { tag, .. } => {
                guest.items.iter().position(|held| *held == tag).map(|at| guest.items.remove(at)).is_some()
            }
            Question::Run { command } => {
                self.output.push(format!("run: {command}"));
                true
            }
            Question::Deposit { amount: text } => {
                guest.outside_balance = guest.outside_balance.plus(amount(text));
                true
            }
            Question::Withdraw { amount: text } => {
                guest.outside_balance.minus(amount(text)).map(|left| guest.outside_balance = left).is_some()
            }
        };
        if is_done { Response::Yes } else { Response::No }
    }

    pub(super) fn report_outside_balance(&mut self, player: PlayerId) {
        let balance = self.guests[&player].outside_balance.to_real().into();
        self.send(&Event::OutsideBalance { player, balance });
    }

    #[cfg(test)]
    pub(crate) fn items(&mut self, name: &str) -> &mut Vec<String> {
        &mut self.guest(name).items
    }

    /// The tag of the first such item that the player holds. If there is none, the output says so.
    pub(super) fn held(&mut self, name: &str, item: &str) -> Result<Option<String>, String> {
        self.online(name)?;
        let prefix = format!("{}/", Name::normal(item));
        let tag = self.guest(name).items.iter().find(|tag| tag.starts_with(&prefix)).cloned();
        self.output.extend(tag.is_none().then(|| format!("{name} has no {item}")));
        Ok(tag)
    }
}
