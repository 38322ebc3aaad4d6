use super::{Guild, Member};
use crate::kernel::commands::Arguments;
use crate::kernel::text::Text;
use crate::kernel::{Button, Hall, Menu, Outcome, Turn};

impl Guild {
    pub(super) fn open_menu(&mut self, _: &mut Member, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (reading, currency) = (turn.read(), &turn.rules.currencies[self.currency]);
        let place = self.place(reading);
        let card = message!(
            "guild.card",
            rank = place.rank,
            rank_name = self.ladder.name(place.rank),
            highest_rank = place.highest_rank,
            prestige = place.prestige,
            balance = currency.show(turn.balance(self.currency)),
        );
        let perks = self.shown_perks(place, turn.rules).map(|perks| message!("guild.card-perks", perks = perks));

        let climb = |item, name, count, command: &str| {
            let (rank, price) = self.reach(reading, count);
            let terms = match self.next_cost(reading).map(|next| turn.afford(self.currency, next)) {
                Some(Ok(_)) => {
                    message!(
                        "guild.button-terms",
                        rank = rank,
                        rank_name = self.ladder.name(rank),
                        price = currency.show(price)
                    )
                }
                Some(Err(too_poor)) => too_poor,
                None => self.at_the_top(reading),
            };
            Button::new(item, Text::lines([name, terms])).glinting(rank > place.rank).runs(command)
        };
        let refusal = self.qualify(turn).err();
        let fee = (!self.is_last_prestige(reading))
            .then(|| message!("guild.button-fee", fee = currency.show(self.fee(place.prestige))));
        let prestige = Text::lines([message!("guild.button-prestige")].into_iter().chain(fee).chain(refusal.clone()));
        let buttons = vec![
            Button::new("name_tag", Text::lines([card].into_iter().chain(perks))),
            climb("emerald", message!("guild.button-rankup"), 1, "rankup"),
            climb("emerald_block", message!("guild.button-rankup-max"), u32::MAX, "rankup max"),
            Button::new("beacon", prestige).glinting(refusal.is_none()).runs("guild prestige"),
        ];
        let menu = Menu::arranged(message!("guild.title"), "guild", buttons).back_to("menu");
        let doorways = (3..).step_by(2).zip(turn.doorways(Hall::Guild));
        turn.open(doorways.fold(menu, |menu, (column, doorway)| menu.with_footer(column, doorway)));
        Ok(())
    }

    pub(super) fn open_offer(&mut self, member: &mut Member, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        turn.open(Menu::confirming(
            message!("guild.confirm-title"),
            self.offer(member, turn)?,
            "prestige confirm",
            "guild",
        ));
        Ok(())
    }
}
