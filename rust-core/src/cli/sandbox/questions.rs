//! Inventories, the console and an outside economy, as far as the engine asks about them.

use indexmap::IndexMap;

use super::Sandbox;
use super::belongings::Gear;
use crate::kernel::PET_ITEM;
use crate::kernel::config::Name;
use crate::model::{ARMOR_PREFIX, Amount, Event, Item, Pile, PlayerId, Question, Response};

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
            Question::Deliver { .. } | Question::Provide { .. } if guest.session.is_none() => false,
            Question::Provide { item } if guest.items.iter().any(|tag| Some(tag) == item.tag.as_ref()) => true,
            Question::Deliver { .. } | Question::Provide { .. } if guest.items.len() + guest.gear.len() >= SLOTS => {
                false
            }
            Question::Deliver { item, count } => self.put(player, item, count, received),
            Question::Provide { item } => self.put(player, item, 1, received),
            Question::May { .. } => true,
            Question::Bind { bond } => guest.gear.last_mut().map(|gear| gear.bond = Some(bond)).is_some(),
            Question::Collect { items } => {
                let piles = items.into_iter().filter_map(|item| Some(Pile { count: guest.plain.remove(&item)?, item }));
                return Response::Collected { piles: piles.collect() };
            }
            Question::Search { prefix } => {
                let is_theirs = |tag: &&String| guest.bonds.get(*tag).is_none_or(|bond| bond.owner == player);
                let tags = guest.items.iter().filter(|tag| tag.starts_with(&prefix)).filter(is_theirs);
                return Response::Found { tags: tags.cloned().collect() };
            }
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

    pub(super) fn put(
        &mut self,
        player: PlayerId,
        item: Item,
        count: u32,
        received: &mut IndexMap<(PlayerId, String), u64>,
    ) -> bool {
        let name = item.name.as_ref().map_or(item.material.clone(), |name| self.plain(name, Some(player)));
        *received.entry((player, name)).or_default() += u64::from(count);
        let key = item.name.as_ref().and_then(|_| self.engine().key_of(player, &item));
        let guest = &mut self.guests[&player];
        match (item.tag, item.bond, key) {
            (Some(tag), bond, Some(key)) if key.starts_with(ARMOR_PREFIX) => {
                guest.gear.push(Gear { key, tag: Some(tag), bond, is_worn: false })
            }
            (Some(tag), bond, _) => {
                guest.bonds.extend(bond.map(|bond| (tag.clone(), bond)));
                guest.items.push(tag);
            }
            (None, None, None) => {
                let held = guest.plain.entry(item.material).or_default();
                *held = held.saturating_add(count);
            }
            (None, bond, key) => {
                guest.gear.push(Gear { key: key.unwrap_or(item.material), tag: None, bond, is_worn: false })
            }
        }
        true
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
        let prefixes = ["", PET_ITEM].map(|family| format!("{family}{}/", Name::normal(item)));
        let is_one = |tag: &&String| prefixes.iter().any(|prefix| format!("{tag}/").starts_with(prefix));
        let tag = self.guest(name).items.iter().find(is_one).cloned();
        self.output.extend(tag.is_none().then(|| format!("{name} has no {item}")));
        Ok(tag)
    }
}
