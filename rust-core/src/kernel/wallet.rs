use serde::Deserialize;

use super::config::{At, Entries, Key, Reader};
use super::text::{Text, Wording, Written};
use super::{Ledger, Registry};
use crate::model::{Amount, Id};

pub struct Currency {
    pub name: Wording,
    format: Wording,
}

pub type CurrencyId = Id<Currency>;
pub type Wallet = Ledger<Currency, Amount>;

#[derive(Deserialize)]
struct Settings {
    currencies: Entries<Key, CurrencySettings>,
}

#[derive(Deserialize)]
struct CurrencySettings {
    name: Option<At<Written>>,
    format: Option<At<Written>>,
}

impl Currency {
    pub(super) fn declare_all(currencies: &mut Registry<Self>, reader: &mut Reader<'_>) {
        for (key, settings) in reader.read::<Settings>("currencies.yml").currencies {
            let name = Wording::read_or(settings.name, &key.0, &[], reader);
            let format = Wording::read_or(settings.format, "{amount} {name}", &["amount", "name"], reader);
            currencies.declare(&key.0, Self { name, format });
        }
    }

    /// `$1.5M`, or `750 coins`.
    pub fn show(&self, amount: Amount) -> Text {
        self.format.with(vec![("amount", amount.into()), ("name", (&self.name).into())])
    }
}
