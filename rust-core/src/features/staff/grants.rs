//! `/cumbre eco`, `set`, `give` and `template`.

use std::str::FromStr;

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{CurrencyId, Feature, Installer, ItemId, ItemTag, LevelId, MOST_ITEMS, Outcome, Owed, Turn};
use crate::model::Amount;

pub struct Grants;

#[derive(Clone, Copy)]
struct Count(u32);

impl FromStr for Count {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        word.parse().ok().filter(|count| (1..=MOST_ITEMS).contains(count)).map(Self).ok_or(())
    }
}

impl Feature for Grants {
    type State = ();
}

impl Grants {
    pub fn read(install: &mut Installer<'_, '_, Self>) -> Self {
        let mut eco = |words, help, change: fn(&mut Turn<'_>, CurrencyId, Amount) -> Outcome| {
            let currency = Parameter::declared("currency", |rules| &rules.currencies);
            let usage = Usage::grant(words, help, Parameter::player()).with(currency).with(Parameter::amount());
            install.command(usage, move |_, _, turn, arguments| {
                let currency = arguments.required("currency");
                change(turn, currency, arguments.required("amount"))?;
                let balance = turn.rules.currencies[currency].show(turn.balance(currency));
                let player = turn.player().shown_name();
                let is_own = turn.require_own(currency);
                turn.reply(match is_own {
                    Ok(()) => message!("staff.balance-is", player = player, balance = balance),
                    Err(_) => message!("staff.will-deposit", player = player),
                });
                Ok(())
            });
        };
        eco("eco give", message!("staff.help-give"), give);
        eco("eco take", message!("staff.help-take"), take);
        eco("eco set", message!("staff.help-set-balance"), |turn, currency, amount| {
            turn.require_own(currency)?;
            turn.set_balance(currency, amount);
            Ok(())
        });

        let field = Parameter::declared("field", |rules| &rules.levels);
        let usage = Usage::grant("set", message!("staff.help-set"), Parameter::player()).with(field);
        install.command(usage.with(Parameter::whole("value")), set_level);
        let item = Parameter::item;
        let give = Usage::grant("give", message!("staff.help-give-item"), Parameter::player()).with(item());
        let count = Parameter::spelt::<Count>("count", &["1"], |word| {
            message!("staff.not-a-count", word = word, most = MOST_ITEMS)
        });
        install.command(give.with(count.optional()), give_items);
        install.command(Usage::staff("template", message!("staff.help-template")).with(item()), make_voucher);
        Self
    }
}

fn give(turn: &mut Turn<'_>, currency: CurrencyId, amount: Amount) -> Outcome {
    turn.receive(currency, amount, message!("staff.received", amount = turn.rules.currencies[currency].show(amount)));
    Ok(())
}

fn take(turn: &mut Turn<'_>, currency: CurrencyId, amount: Amount) -> Outcome {
    turn.require_own(currency)?;
    let balance = turn.rules.currencies[currency].show(turn.balance(currency));
    let player = turn.player().shown_name();
    turn.pay(currency, amount).map_err(|_| message!("staff.has-less", player = player, balance = balance))
}

fn set_level(_: &mut Grants, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (level, value): (LevelId, u32) = (arguments.required("field"), arguments.required("value"));
    let (declared, player) = (&turn.rules.levels[level], turn.player().shown_name());
    let (name, first, highest): (Text, _, _) =
        (declared.name.clone(), declared.first, turn.rules.highest(turn.player(), level));
    if declared.is_lent {
        return Err(message!("staff.lent-level", name = name));
    }
    if !(first..=highest).contains(&value) {
        return Err(message!("staff.out-of-range", player = player, name = name, first = first, highest = highest));
    }
    turn.set_level(level, value);
    turn.reply(message!("staff.level-is", player = player, name = name, value = value));
    Ok(())
}

fn give_items(_: &mut Grants, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (item, Count(count)) = (arguments.required::<ItemId>("item"), arguments.optional("count").unwrap_or(Count(1)));
    turn.give(&turn.rules.items.name(item), count, None);
    let items = message!("staff.items", count = count, name = turn.rules.items[item].name.clone());
    let gave = message!("staff.gave", player = turn.player().shown_name(), gift = items.clone());
    turn.report(message!("staff.received", amount = items), gave);
    Ok(())
}

fn make_voucher(_: &mut Grants, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    turn.require_storage()?;
    let key = turn.rules.items.name(arguments.required("item"));
    turn.owe(Owed::Item(ItemTag { key, ..ItemTag::default() }));
    turn.reply(message!("staff.voucher-made"));
    Ok(())
}
