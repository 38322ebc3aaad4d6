//! `money` and other plugins: whose economy it is, and their use of Cumbre's.

use super::Engine;
use super::awaiting::Awaited;
use crate::kernel::text::Text;
use crate::kernel::{CurrencyId, ECONOMY_FILE, Errand, Hooks, MONEY, WALLET, Wallet};
use crate::model::hot::Topics;
use crate::model::{
    Amount, Answer, Author, Economy, Findings, Inquiry, Letter, Mail, Operation, PlayerId, Request, Seat, Span,
    Timestamp, Who, name_key,
};

/// Of players who are not here.
const MOST_KNOWN_BALANCES: usize = 40_000;
const FRESH: Span = Span::seconds(2);
/// A plugin that lists everyone's balance must not crowd out the saves.
const MOST_LOOKUPS: usize = 32;

/// The last known balance by UUID and by name, and when it was last asked of storage.
#[derive(Default)]
pub struct KnownBalances(indexmap::IndexMap<String, (Amount, Timestamp)>);

impl KnownBalances {
    fn entry(&mut self, account: &str) -> &mut (Amount, Timestamp) {
        if self.0.len() >= MOST_KNOWN_BALANCES {
            self.0.drain(..MOST_KNOWN_BALANCES / 10);
        }
        self.0.entry(name_key(account)).or_default()
    }
}

impl Engine {
    pub(super) fn hook(&mut self, hooks: Hooks) {
        if self.rules.economy == Economy::Outside && hooks.economy.is_none() {
            self.scene().tell_staff(message!("upkeep.missing-economy"));
        }
        self.server.hooks = Some(hooks);
        self.fetch_balances();
        self.choose_economy();
    }

    /// Forgets those that are known, and starts again from the largest.
    pub(super) fn fetch_balances(&mut self) {
        self.known_balances = KnownBalances::default();
        if self.is_offered() {
            let seasons = &self.server.seasons;
            let inquiry = Inquiry::Richest(seasons.board(MONEY).into(), MOST_KNOWN_BALANCES as u32 / 4);
            self.request(Awaited::Balances(seasons.current()), |ticket| Request::Inquire { ticket, inquiry });
        }
    }

    /// An economy that is there first is kept, unless a reset would have to erase its money.
    pub(super) fn choose_economy(&mut self) {
        let (Some(hooks), Economy::Undecided, false) = (&self.server.hooks, self.rules.economy, self.rules.broken)
        else {
            return;
        };
        let is_erased = self.rules.currencies.find(MONEY).is_some_and(|money| self.rules.erased.contains(&money));
        let keeper = if hooks.economy.is_some() && !is_erased { "outside" } else { "own" };
        let text = format!(
            "# Whose economy `money` is: own (Cumbre's, offered to other plugins through Vault) or outside (another\n\
             # plugin's). The first start chose, and only you change it. Balances do not move from one to the other.\n\
             money: {keeper}\n"
        );
        self.server.errands.push(Errand::Record { file: ECONOMY_FILE, text });
    }

    pub(super) fn note_outside_balance(&mut self, player: PlayerId, balance: f64) {
        if let Some(seat) = self.server.players.find(player) {
            // Some economies allow debt, and some go past our limit.
            let beyond = if balance > 1.0 { Amount::LIMIT } else { Amount::ZERO };
            let player = &mut self.server.players[seat];
            player.outside_balance = Amount::from_real(balance).unwrap_or(beyond);
            player.changes.topics = player.changes.topics.and(Topics::BALANCES);
            self.server.touch(seat);
        }
    }

    fn own_money(&self) -> Option<CurrencyId> {
        self.rules.currencies.find(MONEY).filter(|_| self.rules.outside.is_none())
    }

    pub(super) fn describe_money(&self, amount: Option<f64>) -> Option<Answer> {
        let money = &self.rules.currencies[self.rules.currencies.find(MONEY)?];
        let text = match amount {
            Some(real) => {
                let shown = money.show(Amount::from_real(real.abs())?);
                if real < 0.0 { Text::Joined("", vec![Text::figure('-'), shown]) } else { shown }
            }
            None => (&money.name).into(),
        };
        Some(Answer::Text { text: self.rules.plain(&text) })
    }

    /// Other plugins cannot wait, so for a profile that is not here a balance is the last one known, a deposit is a
    /// letter, and a withdrawal fails.
    pub(super) fn operate(&mut self, account: &str, operation: Operation) -> Option<Answer> {
        let (money, who) = (self.own_money()?, Who::parse(account)?);
        let seat = match &who {
            Who::Id(id) => self.server.players.find(*id),
            name => self.server.players.find_online(name),
        };
        let here = seat.filter(|seat| self.server.players[*seat].is_ready());
        let refusal = self.move_money(money, &who, here, operation).err().map(|refusal| self.rules.plain(&refusal));
        let balance = match here {
            Some(seat) => self.server.players[seat].wallet.get(money),
            None => self.last_known(&who),
        };
        Some(Answer::Funds { balance: balance.to_real().into(), refusal })
    }

    pub(super) fn operate_for_addon(&mut self, player: PlayerId, key: &str, operation: Operation) -> Answer {
        let Some(currency) = self.rules.currencies.find(&key.to_lowercase()) else {
            return Answer::Refusal { cause: format!("there is no currency `{key}`") };
        };
        let here = self.ready(player);
        let outcome = match (operation, here) {
            (Operation::Balance, None) => Err(message!("storage.paused")),
            (Operation::Withdraw { .. }, _) if self.rules.outside == Some(currency) => {
                Err(message!("wallet.kept-outside"))
            }
            _ => self.move_money(currency, &Who::Id(player), here, operation),
        };
        let balance = here.map_or(Amount::ZERO, |seat| self.reading(seat).balance(currency));
        Answer::Funds {
            balance: balance.to_real().into(),
            refusal: outcome.err().map(|refusal| self.rules.plain(&refusal)),
        }
    }

    fn move_money(
        &mut self,
        money: CurrencyId,
        who: &Who,
        here: Option<Seat>,
        operation: Operation,
    ) -> Result<(), Text> {
        here.into_iter().for_each(|seat| self.bring_in(seat));
        let (real, is_deposit) = match operation {
            Operation::Balance => return Ok(()),
            Operation::Deposit { amount } => (amount.get(), true),
            Operation::Withdraw { amount } => (amount.get(), false),
        };
        let amount =
            Amount::from_real(real).ok_or_else(|| message!("commands.not-an-amount", word = Text::figure(real)))?;
        let writable =
            if self.rules.broken { Err(message!("commands.broken-config")) } else { self.scene().require_storage() };
        self.urgent = true;
        match (here, writable) {
            (Some(seat), Ok(())) if is_deposit => self.scene().turn(seat).earn(money, amount),
            _ if is_deposit => {
                let mail = Mail::Credit { currency: self.rules.currencies.name(money), amount };
                self.post(Letter { id: self.server.letter_id(), to: who.clone(), by: Author::Plugin, mail });
                if here.is_none() && self.own_money() == Some(money) {
                    let known = self.known_balances.entry(&who.to_string());
                    known.0 = known.0.plus(amount);
                }
            }
            (Some(seat), Ok(())) => self.scene().turn(seat).pay(money, amount)?,
            (Some(_), Err(refusal)) => return Err(refusal),
            (None, _) => return Err(message!("wallet.not-here")),
        }
        Ok(())
    }

    /// Also asks storage, for the next time.
    fn last_known(&mut self, who: &Who) -> Amount {
        let lookups =
            self.awaited.values().filter(|purpose| matches!(purpose, Awaited::Balance(_))).take(MOST_LOOKUPS).count();
        let (now, (balance, asked)) = (self.server.now, self.known_balances.entry(&who.to_string()));
        let balance = *balance;
        if now.since(*asked) >= FRESH && lookups < MOST_LOOKUPS {
            *asked = now;
            self.request(Awaited::Balance(who.clone()), |ticket| Request::Inquire {
                ticket,
                inquiry: Inquiry::Profile(who.clone()),
            });
        }
        balance
    }

    pub(super) fn balance_found(&mut self, who: &Who, found: Result<Findings, String>) -> Option<()> {
        let section = self.server.seasons.carry_over(found.ok()?.profile?.sections).remove(WALLET);
        let balance = Wallet::load(section.as_deref(), &self.rules.currencies).ok()?.get(self.own_money()?);
        self.known_balances.entry(&who.to_string()).0 = balance;
        Some(())
    }

    pub(super) fn balances_found(&mut self, found: Result<Findings, String>) {
        for leader in found.into_iter().flat_map(|findings| findings.leaders) {
            [leader.id.to_string(), leader.name]
                .iter()
                .for_each(|account| self.known_balances.entry(account).0 = leader.score);
        }
    }

    fn is_offered(&self) -> bool {
        self.own_money().is_some()
            && self.server.hooks.as_ref().is_some_and(|hooks| hooks.plugins.iter().any(|name| name == "Vault"))
    }

    /// For a player whose profile is leaving.
    pub(super) fn remember_balance(&mut self, seat: Seat) {
        let player = &self.server.players[seat];
        if let Some(money) = self.own_money().filter(|_| self.is_offered() && player.is_ready()) {
            for account in [player.id.to_string(), player.name.clone()] {
                *self.known_balances.entry(&account) = (player.wallet.get(money), self.server.now);
            }
        }
    }
}
