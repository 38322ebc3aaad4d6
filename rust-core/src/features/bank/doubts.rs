//! `/cumbre owed`.

use super::Bank;
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{DOUBTS, Debt, Installer, Outcome, Owed, Scene, Stage, Turn};
use crate::model::Inquiry;

pub fn declare_commands(install: &mut Installer<'_, '_, Bank>) {
    install.server_command(Usage::staff("owed", message!("owed.help")).with(Parameter::page()), list_players);
    install.command(Usage::staff("owed show", message!("owed.help-show")).with(Parameter::player()), list_debts);
    let settling = |words, help| Usage::grant(words, help, Parameter::player()).with(Parameter::whole("number"));
    install.command(settling("owed resend", message!("owed.help-resend")), resend);
    install.command(settling("owed dismiss", message!("owed.help-dismiss")), |_, _, turn, arguments| {
        let owed = take(turn, arguments)?.owed.shown(turn.rules);
        turn.reply(message!("owed.dismissed", owed = owed));
        Ok(())
    });
}

fn list_players(_: &mut Bank, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let players = scene.inquire(Inquiry::Leaders(DOUBTS.into(), arguments.page()))?.leaders;
    let lines = players.iter().map(|it| message!("owed.player", player = Text::literal(&it.name), count = it.score));
    scene.reply(if players.is_empty() {
        message!("owed.none")
    } else {
        Text::lines(lines.chain([message!("owed.how-to-show")]))
    });
    Ok(())
}

fn list_debts(_: &mut Bank, _: &mut (), turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
    let debts = &turn.player().debts;
    let line = |debt: &Debt| message!("owed.line", number = debt.number, owed = debt.owed.shown(turn.rules));
    let mut lines: Vec<_> = debts.at(Stage::Doubtful).map(line).collect();
    lines.push(if lines.is_empty() { message!("owed.none") } else { message!("owed.how-to-settle") });
    lines.push(message!("owed.banked", count = debts.at(Stage::Banked).count()));
    turn.reply(Text::lines(lines));
    Ok(())
}

fn take(turn: &mut Turn<'_>, arguments: &Arguments) -> Result<Debt, Text> {
    let number = arguments.required("number");
    let index = turn
        .player()
        .debts
        .position(number, Stage::Doubtful)
        .ok_or_else(|| message!("owed.no-such", number = number))?;
    Ok(turn.debts().list.remove(index))
}

fn resend(_: &mut Bank, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let Debt { owed, tie, .. } = take(turn, arguments)?;
    let shown = owed.shown(turn.rules);
    turn.reply(message!("owed.resent", owed = shown));
    match (owed, turn.debts()) {
        (Owed::Deposit(amount) | Owed::Withdrawal { amount, .. }, debts) => {
            debts.undeposited = debts.undeposited.plus(amount)
        }
        (owed, debts) => {
            debts.add(owed, tie);
        }
    }
    Ok(())
}
