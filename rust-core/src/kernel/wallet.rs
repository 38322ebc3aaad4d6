use serde::Deserialize;

use super::config::{At, Entries, Key, Reader};
use super::text::{Text, Wording, Written};
use super::{Alarm, Earning, Fact, Ledger, Outcome, Reading, Registry, Turn, Want};
use crate::model::hot::Topics;
use crate::model::{Amount, Economy, Id, Span};

/// The currency that other plugins know.
pub const MONEY: &str = "money";
/// Records whose economy `money` is. Cumbre writes it once.
pub const ECONOMY_FILE: &str = "economy.yml";
/// How long earnings gather before they go to an outside economy.
const BATCH: Span = Span::seconds(2);

pub struct Currency {
    pub name: Wording,
    format: Wording,
    /// Whether `/pay` takes it, if the owner has said.
    pub payable: Option<bool>,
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
    payable: Option<bool>,
}

#[derive(Deserialize)]
struct Choice {
    money: Option<Keeper>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Keeper {
    Own,
    Outside,
}

impl Currency {
    pub(super) fn declare_all(currencies: &mut Registry<Self>, reader: &mut Reader<'_>) -> Economy {
        for (key, settings) in reader.read::<Settings>("currencies.yml").currencies {
            let name = Wording::read_or(settings.name, &key.0, &[], reader);
            let format = Wording::read_or(settings.format, "{amount} {name}", &["amount", "name"], reader);
            currencies.declare(&key.0, Self { name, format, payable: settings.payable });
        }
        match (currencies.find(MONEY), reader.read::<Choice>(ECONOMY_FILE).money) {
            (None, _) => Economy::Absent,
            (_, None) => Economy::Undecided,
            (_, Some(Keeper::Own)) => Economy::Own,
            (_, Some(Keeper::Outside)) => Economy::Outside,
        }
    }

    /// `$1.5M`, or `750 coins`.
    pub fn show(&self, amount: Amount) -> Text {
        self.format.with(vec![("amount", amount.into()), ("name", (&self.name).into())])
    }
}

impl Reading<'_> {
    pub fn balance(&self, currency: CurrencyId) -> Amount {
        if self.rules.outside == Some(currency) {
            self.player.outside_balance.plus(self.player.debts.in_transit())
        } else {
            self.player.wallet.get(currency)
        }
    }
}

impl Turn<'_> {
    pub fn balance(&self, currency: CurrencyId) -> Amount {
        self.read().balance(currency)
    }

    /// Refuses a currency that another plugin keeps, which can only be earned and spent here.
    pub fn require_own(&self, currency: CurrencyId) -> Outcome {
        if self.rules.outside == Some(currency) { Err(message!("wallet.kept-outside")) } else { Ok(()) }
    }

    /// Only for a currency that Cumbre keeps.
    #[inline]
    pub fn set_balance(&mut self, currency: CurrencyId, balance: Amount) {
        *self.player_mut().wallet.entry(currency) = balance;
        self.changed(Topics::BALANCES);
    }

    #[inline]
    pub fn earn(&mut self, currency: CurrencyId, amount: Amount) {
        let feature = self.feature;
        if let Some(earnings) = &mut self.server.earnings {
            earnings.push(Earning { feature, currency, amount });
        }
        if self.rules.outside != Some(currency) {
            return self.set_balance(currency, self.player().wallet.get(currency).plus(amount));
        }
        let (now, seat, debts) = (self.now(), self.seat, &mut self.player_mut().debts);
        debts.undeposited = debts.undeposited.plus(amount);
        if debts.deposit_after <= now {
            debts.deposit_after = now + BATCH;
            self.server.alarms.set(now + BATCH, Alarm::Attend(seat));
        }
        self.changed(Topics::BALANCES);
    }

    /// Earns something by mining, to be shown in a sum with the rest.
    #[inline]
    pub fn take_in(&mut self, currency: CurrencyId, amount: Amount) {
        self.earn(currency, amount);
        let taken = self.player_mut().takings.entry(currency);
        *taken = taken.plus(amount);
    }

    /// What has been taken in since this was last called, if anything has.
    pub fn count_takings(&mut self) -> Option<Text> {
        let (takings, currencies) = (std::mem::take(&mut self.player_mut().takings), &self.rules.currencies);
        let taken = currencies.iter().filter(|(_, id)| takings.get(*id) > Amount::ZERO);
        let shown: Vec<_> = taken.map(|(_, id)| currencies[id].show(takings.get(id))).collect();
        (!shown.is_empty()).then_some(Text::Joined(" +", shown))
    }

    /// For a reset. Only for a currency that Cumbre keeps.
    pub fn erase(&mut self, currency: CurrencyId) {
        self.set_balance(currency, Amount::ZERO);
        self.publish(Fact::Erased(currency));
    }

    /// Earns something that the player did not work for, and tells them now or when they next arrive.
    pub fn receive(&mut self, currency: CurrencyId, amount: Amount, news: Text) {
        self.earn(currency, amount);
        self.notify(news);
        if !self.player().is_online {
            let key = self.rules.currencies.name(currency);
            let unannounced = self.debts().unannounced.entry(key).or_default();
            *unannounced = unannounced.plus(amount);
        }
    }

    /// What would be left after paying.
    pub fn afford(&self, currency: CurrencyId, price: Amount) -> Result<Amount, Text> {
        let (balance, shown) = (self.balance(currency), &self.rules.currencies[currency]);
        balance
            .minus(price)
            .ok_or_else(|| message!("wallet.too-poor", price = shown.show(price), balance = shown.show(balance)))
    }

    /// Comes before any other change, because outside money is withdrawn first and the handler is then run again.
    pub fn pay(&mut self, currency: CurrencyId, price: Amount) -> Outcome {
        let left = self.afford(currency, price)?;
        if self.rules.outside != Some(currency) {
            self.set_balance(currency, left);
            return Ok(());
        }
        let debts = &self.player().debts;
        match (debts.undeposited.minus(price), price.minus(debts.undeposited)) {
            (Some(left), _) => {
                self.player_mut().debts.undeposited = left;
                self.changed(Topics::BALANCES);
                Ok(())
            }
            (None, Some(missing)) if !self.server.parley.is_answered && !debts.is_withdrawing() => {
                self.require_storage()?;
                self.want(Want::Withdrawal(missing.cents_up()))
            }
            _ => Err(message!("wallet.try-again")),
        }
    }
}
