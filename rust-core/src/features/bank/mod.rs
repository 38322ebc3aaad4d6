//! `/bank`, which holds the items that Cumbre owes a player, and staff's view of what a crash left in doubt.

mod doubts;

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{Button, Channel, Debt, Fact, Feature, Menu, Outcome, Setup, Stage, Turn};

/// An inventory's worth.
const MOST_CLAIMED: usize = 36;

struct Bank;

impl Feature for Bank {
    type State = ();

    fn react(&mut self, _: &mut (), turn: &mut Turn<'_>, fact: &Fact) {
        if let (Fact::Arrived, count @ 1..) = (fact, turn.player().debts.at(Stage::Banked).count()) {
            turn.say(message!("bank.reminder", count = count));
        }
    }
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("bank", Switch::ON, |install| {
        install.listen(Channel::Presence);
        install.command(Usage::player("bank", message!("bank.help")).with(Parameter::page()), open);
        install.command(
            Usage::player("bank claim", message!("bank.help-claim")).with(Parameter::whole("number").optional()),
            claim,
        );
        install.doorway("ender_chest", "bank", message!("bank.doorway"));
        doubts::declare_commands(install);
        Bank
    });
}

fn open(_: &mut Bank, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let button = |debt: &Debt| {
        let name = debt.owed.shown(turn.rules);
        match debt.owed.material(turn.rules) {
            Some(material) => {
                Button::new(material, message!("bank.button", name = name)).runs(format!("bank claim {}", debt.number))
            }
            None => Button::new("barrier", Text::lines([name, message!("items.unknown")])),
        }
    };
    let banked: Vec<_> = turn.player().debts.at(Stage::Banked).collect();
    let all = match banked.len() {
        0 => Button::new("glass_pane", message!("bank.empty")),
        count => Button::new("hopper", message!("bank.claim-all", count = count)).runs("bank claim"),
    };
    let menu = Menu::paged(message!("bank.title"), "bank", arguments.page(), "menu", banked.into_iter().map(button));
    turn.open(menu.with_footer(4, all));
    Ok(())
}

fn claim(_: &mut Bank, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    turn.require_storage()?;
    let (rules, only) = (turn.rules, arguments.optional::<u32>("number"));
    let is_wanted = |debt: &&mut Debt| {
        debt.stage == Stage::Banked
            && only.is_none_or(|number| number == debt.number)
            && debt.owed.material(rules).is_some()
    };
    let claimed =
        turn.debts().list.iter_mut().filter(is_wanted).take(MOST_CLAIMED).map(|debt| debt.stage = Stage::Due).count();
    if claimed == 0 { Err(message!("bank.empty")) } else { Ok(()) }
}
