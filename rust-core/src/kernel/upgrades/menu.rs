use super::{Quantity, Upgrade, Upgrades};
use crate::kernel::commands::Arguments;
use crate::kernel::text::Text;
use crate::kernel::{Button, Menu, Outcome, Reading, Turn};

impl Upgrade {
    /// What `level` levels give.
    fn gains(&self, level: u32, reading: Reading<'_>) -> Text {
        Text::listed(self.per_level.iter().map(|&(stat, value)| reading.rules.stats.gain(stat, value * level)))
    }

    fn card(&self, reading: Reading<'_>) -> Text {
        let level = reading.level(self.level);
        let (each, now) = (self.gains(1, reading), self.gains(level, reading));
        message!(
            "upgrades.card",
            name = self.shown_name(),
            level = level,
            highest = self.highest,
            each = each,
            now = now
        )
    }

    fn summary(&self, reading: Reading<'_>) -> Button {
        let next = self.quote(Quantity::Exactly(1), reading);
        let affordable = next.as_ref().is_ok_and(|(_, price)| *price <= reading.balance(self.currency));
        let next = next
            .map(|(_, price)| message!("upgrades.next", price = reading.rules.currencies[self.currency].show(price)));
        Button::new(&self.icon, Text::lines([self.card(reading), next.unwrap_or_else(|refusal| refusal)]))
            .glinting(affordable)
    }
}

impl Upgrades {
    pub(super) fn open_list(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let command = self.kind.command;
        let offered: Vec<_> = self.all.iter().filter(|upgrade| upgrade.is_offered(turn.rules)).collect();
        let button = |upgrade: &&Upgrade| upgrade.summary(turn.read()).runs(format!("{command} show {}", upgrade.key));
        turn.open(Menu::paged(self.kind.title.clone(), command, arguments.page(), "menu", offered.iter().map(button)));
        Ok(())
    }

    pub(super) fn open_one(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (upgrade, command, reading) = (self.named(arguments, turn.rules)?, self.kind.command, turn.read());
        let (currency, balance) = (&turn.rules.currencies[upgrade.currency], turn.balance(upgrade.currency));
        let offer = |(item, quantity, word, name): (&str, Quantity, &str, Text)| {
            let quote = upgrade.quote(quantity, reading);
            let affordable = quote.as_ref().is_ok_and(|(_, price)| *price <= balance);
            let terms = quote.map(|(level, price)| {
                let (price, balance, gains) =
                    (currency.show(price), currency.show(balance), upgrade.gains(level, reading));
                message!("upgrades.terms", level = level, gains = gains, price = price, balance = balance)
            });
            let button = Button::new(item, Text::lines([name, terms.unwrap_or_else(|refusal| refusal)]));
            button.glinting(affordable).runs(format!("{command} buy {} {word}", upgrade.key))
        };
        let offers = [
            ("gold_nugget", Quantity::Exactly(1), "1", message!("upgrades.buy-one")),
            ("gold_ingot", Quantity::Exactly(10), "10", message!("upgrades.buy-ten")),
            ("gold_block", Quantity::Most, "max", message!("upgrades.buy-most")),
        ];
        let buttons =
            [Button::new(&upgrade.icon, upgrade.card(reading))].into_iter().chain(offers.map(offer)).collect();
        let title = message!("upgrades.title", name = upgrade.shown_name());
        turn.open(Menu::arranged(title, format!("{command} show {}", upgrade.key), buttons).back_to(command));
        Ok(())
    }
}
