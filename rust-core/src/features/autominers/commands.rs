use super::{Autominers, Fleet, Machine};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Button, Installer, Menu, Outcome, Reading, SeamId, Turn};
use crate::model::Fraction;

pub fn declare(install: &mut Installer<'_, '_, Autominers>) {
    install.command(Usage::player("autominers", message!("autominers.help")), Autominers::open_menu);
    install.command(Usage::player("autominers buy", message!("autominers.help-buy")), Autominers::buy);
    let numbered = |words, help| Usage::player(words, help).with(Parameter::whole("number"));
    let mine = Parameter::declared("mine", |rules| &rules.seams);
    install.command(numbered("autominers send", message!("autominers.help-send")).with(mine), Autominers::send);
    install.command(numbered("autominers stop", message!("autominers.help-stop")), Autominers::send);
    install.doorway("blast_furnace", "autominers", message!("autominers.doorway"));
}

/// The mines that the player has unlocked.
fn open_seams(reading: Reading<'_>) -> impl Iterator<Item = &str> {
    let seams = &reading.rules.seams;
    seams.iter().filter(move |(_, id)| seams[*id].requires.are_met(reading.player, reading.rules)).map(|(key, _)| key)
}

impl Machine {
    fn place(&self, reading: Reading<'_>) -> Text {
        self.seam(reading.player, reading.rules)
            .map_or(message!("autominers.idle"), |seam| message!("autominers.at", mine = seam.name.clone()))
    }
}

impl Autominers {
    fn buy(&mut self, fleet: &mut Fleet, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (number, price) = self.tiers.buy(turn)?;
        fleet.grow_to(number);
        fleet.machines[number as usize - 1].mine = open_seams(turn.read()).last().map(String::from);
        let place = fleet.machines[number as usize - 1].place(turn.read());
        turn.reply(message!("autominers.bought", number = number, price = price, place = place));
        Ok(())
    }

    /// Without a mine, it stops.
    fn send(&mut self, fleet: &mut Fleet, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (number, seam) = (arguments.required::<u32>("number"), arguments.optional::<SeamId>("mine"));
        if !(1..=turn.level(self.tiers.level)).contains(&number) {
            return Err(message!("autominers.no-such", number = number));
        }
        let seams = &turn.rules.seams;
        seam.and_then(|seam| seams[seam].requires.unmet(turn.player(), turn.rules)).map_or(Ok(()), Err)?;
        fleet.machines[number as usize - 1].mine = seam.map(|seam| seams.name(seam));
        turn.reply(match seam {
            Some(seam) => message!("autominers.sent", number = number, mine = seams[seam].name.clone()),
            None => message!("autominers.stopped", number = number),
        });
        Ok(())
    }

    fn open_menu(&mut self, fleet: &mut Fleet, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (reading, owned) = (turn.read(), turn.level(self.tiers.level));
        let amounts = self.pays.iter().map(|&(currency, amount, _)| reading.rules.currencies[currency].show(amount));
        let pays = (!self.pays.is_empty()).then(|| message!("autominers.pays", amounts = Text::listed(amounts)));
        let work = |machine: &Machine| {
            let blocks = self.blocks_per_cycle * machine.conditions(turn).multiplier(self.speed);
            let rate = message!("autominers.work", blocks = Text::count(blocks.get() as u64), time = self.cycle);
            Text::lines([rate].into_iter().chain(pays.clone()))
        };
        let button = |(number, machine): (u32, &Machine)| {
            let (seam, place) = (machine.seam(reading.player, reading.rules), machine.place(reading));
            let battery = Text::figure(
                Fraction(((1.0 - machine.spent / self.battery.capacity.get()).max(0.0) * 100.0).floor() / 100.0)
                    .percent(),
            );
            let card =
                message!("autominers.card", number = number, place = place, work = work(machine), battery = battery);
            let mut later =
                open_seams(reading).skip_while(|key| seam.is_some() && machine.mine.as_deref() != Some(key));
            let next = later.nth(usize::from(seam.is_some()));
            let command =
                next.map_or(format!("autominers stop {number}"), |mine| format!("autominers send {number} {mine}"));
            Button::new("blast_furnace", card).glinting(seam.is_some()).runs(command)
        };
        let buy = self.tiers.button(
            || message!("autominers.buy", work = work(&Machine::default())),
            "autominers buy",
            reading,
        );
        let buttons = (1..=owned).zip(&fleet.machines).map(button).chain(buy).collect();
        turn.open(Menu::arranged(message!("autominers.title"), "autominers", buttons).back_to("menu"));
        Ok(())
    }
}
