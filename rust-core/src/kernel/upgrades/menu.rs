use super::buying::quote;
use super::{Purchase, Quantity, Shop, named};
use crate::kernel::commands::Arguments;
use crate::kernel::text::Text;
use crate::kernel::{Bracket, Button, Menu, Outcome, Reading, Turn};

/// What `level` levels give.
fn gains(shop: &impl Shop, index: usize, level: u32, reading: Reading<'_>) -> Text {
    let described = (level > 0).then(|| shop.describe(index, level, reading)).flatten();
    Text::listed(shop.upgrades().all[index].gains.shown(level.into(), reading.rules).chain(described))
}

fn card(shop: &impl Shop, index: usize, reading: Reading<'_>) -> Text {
    let upgrade = &shop.upgrades().all[index];
    let level = reading.level(upgrade.level);
    // Only a plain sum has something that each level gives.
    if upgrade.gains.bracket != Bracket::Own && shop.describe(index, 1, reading).is_none() {
        let (each, now) = (gains(shop, index, 1, reading), gains(shop, index, level, reading));
        return message!(
            "upgrades.card",
            name = upgrade.shown_name(),
            level = level,
            highest = upgrade.highest,
            each = each,
            now = now
        );
    }
    let heading = message!("upgrades.heading", name = upgrade.shown_name(), level = level, highest = upgrade.highest);
    let now = (level > 0).then(|| message!("upgrades.now", gains = gains(shop, index, level, reading)));
    let next = (level < upgrade.highest)
        .then(|| message!("upgrades.then", level = level + 1, gains = gains(shop, index, level + 1, reading)));
    Text::lines([heading].into_iter().chain(now).chain(next))
}

pub fn open_list<F: Shop>(shop: &mut F, state: &mut F::State, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (upgrades, reading) = (shop.upgrades(), turn.read());
    let button = |index: usize| {
        let upgrade = &upgrades.all[index];
        let next = quote(shop, state, index, Quantity::Exactly(1), reading);
        let affordable = next.as_ref().is_ok_and(|next| next.price <= shop.funds(index, reading));
        let next = next.map(|Purchase { level, price, .. }| {
            let price = message!("upgrades.next", price = upgrade.purse.show(price, reading.rules));
            Text::lines([price].into_iter().chain(shop.burden(index, level)))
        });
        Button::new(&upgrade.icon, Text::lines([card(shop, index, reading), next.unwrap_or_else(|refusal| refusal)]))
            .glinting(affordable)
            .runs(format!("{} show {}", upgrades.kind.command, upgrade.key))
    };
    let (kind, offered) =
        (&upgrades.kind, (0..upgrades.all.len()).filter(|index| shop.is_offered(*index, reading.rules)));
    let buttons = offered.collect::<Vec<_>>().into_iter().map(button);
    let menu = Menu::paged(kind.title.clone(), kind.command, arguments.page(), kind.parent, buttons);
    turn.open(shop.footer(state, reading).into_iter().fold(menu, |menu, footer| menu.with_footer(4, footer)));
    Ok(())
}

pub fn open_one<F: Shop>(shop: &mut F, state: &mut F::State, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
    let (index, upgrades, reading) = (named(shop, arguments, turn.rules)?, shop.upgrades(), turn.read());
    let (upgrade, command, funds) = (&upgrades.all[index], upgrades.kind.command, shop.funds(index, reading));
    let offer = |(item, quantity, count, name): (&str, Quantity, &str, Text)| {
        let quote = quote(shop, state, index, quantity, reading);
        let affordable = quote.as_ref().is_ok_and(|quote| quote.price <= funds);
        let terms = quote.map(|Purchase { level, price, .. }| {
            let [price, funds] = [price, funds].map(|amount| upgrade.purse.show(amount, reading.rules));
            let (gains, balance) = (gains(shop, index, level, reading), shop.shown_funds(funds));
            let terms = message!("upgrades.terms", level = level, gains = gains, price = price, balance = balance);
            Text::lines([terms].into_iter().chain(shop.burden(index, level)))
        });
        let button = Button::new(item, Text::lines([name, terms.unwrap_or_else(|refusal| refusal)]));
        button.glinting(affordable).runs(format!("{command} buy {}{count}", upgrade.key))
    };
    let only = &upgrades.kind.only_offer;
    let offers = [
        ("gold_nugget", Quantity::Exactly(1), "", only.clone().unwrap_or(message!("upgrades.buy-one"))),
        ("gold_ingot", Quantity::Exactly(10), " 10", message!("upgrades.buy-ten")),
        ("gold_block", Quantity::Most, " max", message!("upgrades.buy-most")),
    ];
    let offers = offers.into_iter().take(if only.is_some() { 1 } else { 3 }).map(offer);
    let buttons = [Button::new(&upgrade.icon, card(shop, index, reading))].into_iter().chain(offers).collect();
    let title = message!("upgrades.title", name = upgrade.shown_name());
    let menu = Menu::arranged(title, format!("{command} show {}", upgrade.key), buttons).back_to(command);
    turn.open(shop.footer(state, reading).into_iter().fold(menu, |menu, footer| menu.with_footer(4, footer)));
    Ok(())
}
