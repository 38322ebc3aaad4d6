//! `/balance`, and the placeholders of each currency.

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{Feature, Outcome, Setup, Turn};
use crate::model::hot::Topics;

struct Balances;

impl Feature for Balances {
    type State = ();
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("balances", Switch::ON, |install| {
        let usage = Usage::player("balance", message!("balances.help")).or_another_player(&["cumbre.balance.others"]);
        install.command(usage, show);
        install.doorway("gold_ingot", "balance", message!("balances.doorway"));
        let currencies: Vec<_> =
            install.rules.currencies.iter().map(|(key, id)| (format!("balance_{key}"), id)).collect();
        for (name, id) in currencies {
            install.placeholder(format!("{name}_short"), Topics::BALANCES, move |_, _, reading| {
                reading.player.wallet.get(id).short()
            });
            install.placeholder(name, Topics::BALANCES, move |_, _, reading| reading.player.wallet.get(id));
        }
        Balances
    });
}

fn show(_: &mut Balances, _: &mut (), turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
    let currencies = &turn.rules.currencies;
    let lines =
        currencies.iter().map(|(_, id)| message!("balances.line", balance = currencies[id].show(turn.balance(id))));
    let header = message!("balances.header", player = turn.player().shown_name());
    let text = Text::lines([header].into_iter().chain(lines));
    turn.reply(text);
    Ok(())
}
