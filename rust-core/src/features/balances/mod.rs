//! `/balance` and `/pay`, and each currency's placeholders and leaderboard.

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{Channel, CurrencyId, Fact, Feature, MONEY, Outcome, Setup, Turn};
use crate::model::hot::Topics;
use crate::model::{Amount, Mail, Who};

struct Balances;

impl Feature for Balances {
    type State = ();

    fn react(&mut self, _: &mut (), turn: &mut Turn<'_>, fact: &Fact) {
        if matches!(fact, Fact::Arrived) && !turn.player().debts.unannounced.is_empty() {
            let (currencies, gifts, seat) =
                (&turn.rules.currencies, std::mem::take(&mut turn.debts().unannounced), turn.seat);
            let amounts =
                gifts.into_iter().filter_map(|(key, amount)| Some(currencies[currencies.find(&key)?].show(amount)));
            turn.tell(seat, message!("balances.while-away", amounts = Text::listed(amounts)));
        }
    }
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("balances", Switch::ON, |install| {
        let usage = Usage::player("balance", message!("balances.help")).or_another_player(&["cumbre.balance.others"]);
        install.command(usage, show);
        let usage =
            Usage::player("pay", message!("balances.help-pay")).with(Parameter::recipient()).with(Parameter::amount());
        install.command(usage.with(Parameter::declared("currency", |rules| &rules.currencies).optional()), pay);
        install.listen(Channel::Presence);
        install.doorway("gold_ingot", "balance", message!("balances.doorway"));

        let currencies: Vec<_> = install.rules.currencies.iter().map(|(key, id)| (key.to_string(), id)).collect();
        for (key, id) in currencies {
            install.placeholder(format!("balance_{key}"), Topics::BALANCES, move |_, _, reading| reading.balance(id));
            install.placeholder(format!("balance_{key}_short"), Topics::BALANCES, move |_, _, reading| {
                reading.balance(id).short()
            });
            if install.rules.outside != Some(id) {
                let name = (&install.rules.currencies[id].name).into();
                install.leaderboard(&key, name, Some(id), move |_, reading| reading.balance(id));
            }
        }
        Balances
    });
}

fn show(_: &mut Balances, _: &mut (), turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
    let currencies = &turn.rules.currencies;
    // An outside balance is known only for a player who is here.
    let known = currencies.iter().filter(|(_, id)| turn.player().is_online || turn.rules.outside != Some(*id));
    let lines = known.map(|(_, id)| message!("balances.line", balance = currencies[id].show(turn.balance(id))));
    let text = Text::lines([message!("balances.header", player = turn.player().shown_name())].into_iter().chain(lines));
    turn.reply(text);
    Ok(())
}

fn pay(_: &mut Balances, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (rules, who, amount): (_, Who, Amount) =
        (turn.rules, arguments.required("recipient"), arguments.required("amount"));
    let currency: CurrencyId = arguments
        .optional("currency")
        .or(rules.currencies.find(MONEY))
        .ok_or_else(|| message!("balances.name-a-currency"))?;
    let shown = &rules.currencies[currency];
    turn.require_own(currency)?;
    if !shown.payable.unwrap_or(!rules.erased.contains(&currency)) {
        return Err(message!("balances.not-payable", name = &shown.name));
    }
    if amount == Amount::ZERO {
        return Err(message!("balances.nothing"));
    }
    turn.require_storage()?;
    turn.afford(currency, amount)?;

    let (recipient, name) = turn.identify(&who)?;
    if recipient == turn.player().id {
        return Err(message!("balances.to-oneself"));
    }
    turn.pay(currency, amount)?;
    turn.post(Who::Id(recipient), Mail::Credit { currency: rules.currencies.name(currency), amount });
    turn.reply(message!("balances.paid", player = Text::literal(name), amount = shown.show(amount)));
    Ok(())
}
