//! What leaves the engine. It is committed as owed together with its cause, and only then handed over.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::text::Text;
use super::{ItemTag, Rules, Tie, Turn};
use crate::model::{Amount, Timestamp};

/// A leaderboard that players do not see, by which staff find who has a doubtful debt.
pub const DOUBTS: &str = "#doubts";

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Debts {
    /// How many there have ever been.
    issued: u32,
    pub list: Vec<Debt>,
    /// Money that belongs in the outside economy, and waits for the next batch.
    pub undeposited: Amount,
    /// What the player has been given while they were away, by currency. They are owed the news only.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub unannounced: BTreeMap<String, Amount>,
    #[serde(skip)]
    pub deposit_after: Timestamp,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Debt {
    pub number: u32,
    pub owed: Owed,
    pub stage: Stage,
    /// An item's bond, as it was when the item was earned.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tie: Option<Tie>,
    /// The revision that has to be written before the host is asked.
    #[serde(skip)]
    pub awaits: Option<u64>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Owed {
    Item(ItemTag),
    /// Of one of the game's own items.
    Pile {
        item: String,
        count: u32,
    },
    Command(String),
    Deposit(Amount),
    /// Money to be taken from the outside economy for a command. It is owed back if it was taken and not used.
    Withdrawal {
        amount: Amount,
        line: String,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Due,
    /// One that is loaded at this stage may or may not have been handed over.
    Sending,
    /// An item that waits for the player to claim it.
    Banked,
    /// Never repeated, unless staff say so.
    Doubtful,
}

impl Debts {
    pub fn add(&mut self, owed: Owed, tie: Option<Tie>) -> &mut Debt {
        self.issued += 1;
        self.list.push(Debt { number: self.issued, owed, stage: Stage::Due, tie, awaits: None });
        self.list.last_mut().expect("one was just added")
    }

    pub fn at(&self, stage: Stage) -> impl Iterator<Item = &Debt> {
        self.list.iter().filter(move |debt| debt.stage == stage)
    }

    pub fn position(&self, number: u32, stage: Stage) -> Option<usize> {
        self.list.iter().position(|debt| debt.number == number && debt.stage == stage)
    }

    fn under_way(&self) -> impl Iterator<Item = &Owed> {
        self.list.iter().filter(|debt| matches!(debt.stage, Stage::Due | Stage::Sending)).map(|debt| &debt.owed)
    }

    pub fn is_withdrawing(&self) -> bool {
        self.under_way().any(|owed| matches!(owed, Owed::Withdrawal { .. }))
    }

    /// What the player has beyond what the outside economy says.
    pub fn in_transit(&self) -> Amount {
        let deposits =
            self.under_way().filter_map(|owed| if let Owed::Deposit(amount) = owed { Some(*amount) } else { None });
        deposits.fold(self.undeposited, Amount::plus)
    }
}

impl Owed {
    pub fn is_item(&self) -> bool {
        matches!(self, Self::Item(_) | Self::Pile { .. })
    }

    /// `None` for what is no item, and while the config has no such item.
    pub fn material<'a>(&'a self, rules: &'a Rules) -> Option<&'a str> {
        match self {
            Self::Item(tag) => Some(&rules.item_kind(tag)?.material),
            Self::Pile { item, .. } => Some(item),
            _ => None,
        }
    }

    pub fn shown(&self, rules: &Rules) -> Text {
        match self {
            Self::Item(tag) => rules.item_name(tag),
            Self::Pile { item, count } => rules.pile_name(item, *count),
            Self::Command(command) => message!("owed.command", command = Text::literal(command)),
            Self::Deposit(amount) => message!("owed.deposit", amount = Text::figure(amount)),
            Self::Withdrawal { amount, .. } => message!("owed.withdrawal", amount = Text::figure(amount)),
        }
    }
}

impl Turn<'_> {
    pub fn owe(&mut self, owed: Owed) {
        self.debts().add(owed, None);
    }

    /// Whatever is left [`Stage::Due`] is sent when the event ends.
    pub fn debts(&mut self) -> &mut Debts {
        let player = self.player_mut();
        player.changes.needs_attention = true;
        &mut player.debts
    }
}
