//! `/autosell`, `/sellall` and `/market`.

use std::cmp::Ordering;

use super::prices::Listing;
use super::{Seller, Selling};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{BlockId, Button, Installer, Lot, Menu, Outcome, Turn};
use crate::model::hot::Topics;
use crate::model::{Factor, Question, Response};

pub fn declare(install: &mut Installer<'_, '_, Selling>) {
    let switch = Parameter::choice("on|off", [("on", true), ("off", false)]).optional();
    install.command(Usage::player("autosell", message!("selling.help")).with(switch), Selling::switch);
    install.command(Usage::player("sellall", message!("selling.help-sellall")), Selling::collect_inventory);
    install.command(Usage::player("market", message!("market.help")).with(Parameter::page()), Selling::open_market);
    install.doorway("hopper", "autosell", message!("selling.doorway"));
    install.doorway("emerald", "market", message!("market.doorway"));
}

impl Selling {
    fn switch(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let on = arguments.optional("on|off").unwrap_or(!self.sells_at_once(seller));
        seller.auto_sell = Some(on);
        turn.changed(Topics::STATE);
        turn.reply(if on { message!("selling.switched-on") } else { message!("selling.switched-off") });
        Ok(())
    }

    /// Nothing is sold until the host has confirmed what it removed.
    fn collect_inventory(&mut self, _: &mut Seller, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        if !turn.is_on() {
            return Err(message!("selling.not-here"));
        }
        turn.require_storage()?;
        let items = turn.rules.priced.iter().filter(|block| turn.rules.blocks[**block].has_item);
        turn.ask(Question::Collect { items: items.map(|block| self.prices.of(*block).name.clone()).collect() });
        Ok(())
    }

    pub(super) fn sell_all(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, response: Response) {
        let piles = if let Response::Collected { piles } = response { piles } else { Vec::new() };
        let packed = seller.backpack.take(|item| self.prices.find(item, turn.rules).is_some());
        let mut lots = Vec::new();
        for (item, count) in piles.into_iter().map(|pile| (pile.item, pile.count.into())).chain(packed) {
            match self.prices.find(&item, turn.rules) {
                Some(block) => lots.push(Lot { block, count, is_from_time_away: false }),
                // A reload has taken its price away since the host was asked.
                None => turn.give(&item, count as u32, None),
            }
        }
        self.consign(seller, turn, &lots);
    }

    fn open_market(&mut self, seller: &mut Seller, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (rules, currency) = (turn.rules, &turn.rules.currencies[self.currency]);
        let mut blocks = rules.priced.clone();
        blocks.sort_by_key(|block| !rules.is_mined(*block));
        let button = |block: &BlockId| {
            let listing @ Listing { quote, name, .. } = self.prices.of(*block);
            let factor = Factor::new(quote.factor);
            let trend = self.market.settings.enabled.then(|| match quote.factor.total_cmp(&quote.before) {
                Ordering::Greater => message!("market.rising", factor = factor),
                Ordering::Less => message!("market.falling", factor = factor),
                Ordering::Equal => message!("market.steady", factor = factor),
            });
            let (base, price) =
                (currency.show(listing.price.unwrap_or_default()), currency.show(listing.worth(1, seller.sell)));
            let card = message!("market.card", name = Text::game_name(name), base = base, price = price);
            Button::new(
                if rules.blocks[*block].has_item { name } else { "barrier" },
                Text::lines([card].into_iter().chain(trend)),
            )
        };
        let mut menu =
            Menu::paged(message!("market.title"), "market", arguments.page(), "menu", blocks.iter().map(button));
        if self.market.settings.enabled {
            let time = self.market.next_move(turn.now()).since(turn.now());
            menu = menu.with_footer(4, Button::new("clock", message!("market.clock", time = time)));
        }
        turn.open(menu);
        Ok(())
    }
}
