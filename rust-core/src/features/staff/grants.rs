//! `/cumbre eco` and `/cumbre set`.

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{CurrencyId, Feature, Installer, LevelId, Outcome, Turn};
use crate::model::Amount;

pub struct Grants;

impl Feature for Grants {
    type State = ();
}

impl Grants {
    pub fn read(install: &mut Installer<'_, '_, Self>) -> Self {
        let mut eco = |words, help, change: fn(&mut Turn<'_>, CurrencyId, Amount) -> Outcome| {
            let currency = Parameter::declared("currency", |rules| &rules.currencies);
            let usage = Usage::staff(words, help).with(Parameter::player()).with(currency).with(Parameter::amount());
            install.command(usage, move |_, _, turn, arguments| {
                let currency = arguments.required("currency");
                change(turn, currency, arguments.required("amount"))?;
                let balance = turn.rules.currencies[currency].show(turn.balance(currency));
                let player = turn.player().shown_name();
                turn.reply(message!("staff.balance-is", player = player, balance = balance));
                Ok(())
            });
        };
        eco("eco give", message!("staff.help-give"), give);
        eco("eco take", message!("staff.help-take"), take);
        eco("eco set", message!("staff.help-set-balance"), |turn, currency, amount| {
            turn.set_balance(currency, amount);
            Ok(())
        });

        let field = Parameter::declared("field", |rules| &rules.levels);
        let usage = Usage::staff("set", message!("staff.help-set")).with(Parameter::player()).with(field);
        install.command(usage.with(Parameter::whole("value")), set_level);
        Self
    }
}

fn give(turn: &mut Turn<'_>, currency: CurrencyId, amount: Amount) -> Outcome {
    turn.earn(currency, amount);
    turn.notify(message!("staff.received", amount = turn.rules.currencies[currency].show(amount)));
    Ok(())
}

fn take(turn: &mut Turn<'_>, currency: CurrencyId, amount: Amount) -> Outcome {
    let balance = turn.rules.currencies[currency].show(turn.balance(currency));
    let player = turn.player().shown_name();
    turn.pay(currency, amount).map_err(|_| message!("staff.has-less", player = player, balance = balance))
}

fn set_level(_: &mut Grants, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (level, value): (LevelId, u32) = (arguments.required("field"), arguments.required("value"));
    let (declared, player) = (&turn.rules.levels[level], turn.player().shown_name());
    let (name, first, highest): (Text, _, _) =
        (declared.name.clone(), declared.first, turn.rules.highest(turn.player(), level));
    if !(first..=highest).contains(&value) {
        return Err(message!("staff.out-of-range", player = player, name = name, first = first, highest = highest));
    }
    turn.set_level(level, value);
    turn.reply(message!("staff.level-is", player = player, name = name, value = value));
    Ok(())
}
