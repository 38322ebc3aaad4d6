//! The menus of `/alliance`.

use std::cmp::Reverse;

use super::alliance::{Alliance, Member, Role};
use super::{Alliances, Side};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Boon, Button, Installer, Menu, Outcome, Rules, Turn};
use crate::model::Amount;

const GIFTS: [(&str, u64); 3] = [("gold_nugget", 1_000), ("gold_ingot", 25_000), ("gold_block", 1_000_000)];

pub fn declare(install: &mut Installer<'_, '_, Alliances>) {
    install.doorway("white_banner", "alliance", message!("alliances.doorway"));
    install.command(Usage::player("alliance", message!("alliances.help")), Alliances::open_hall);
    let paged = |words, help| Usage::player(words, help).with(Parameter::page());
    install.command(paged("alliance members", message!("alliances.help-members")), Alliances::open_members);
    install.command(paged("alliance factions", message!("alliances.help-factions")), Alliances::open_factions);
    install.command(Usage::player("alliance treasury", message!("alliances.help-treasury")), Alliances::open_treasury);
}

fn by_role(alliance: &Alliance) -> Vec<&Member> {
    let mut members: Vec<_> = alliance.members.iter().collect();
    members.sort_by_key(|member| Reverse(member.role));
    members
}

impl Alliances {
    pub(super) fn treasury_button(&self, alliance: &Alliance, rules: &Rules) -> Button {
        let text = Text::lines([self.treasury(alliance, rules), message!("alliances.click-to-deposit")]);
        Button::new("chest", text).runs("alliance treasury")
    }

    fn open_hall(&mut self, _: &mut Side, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (reading, top) =
            (turn.read(), Button::new("golden_helmet", message!("alliances.button-top")).leaves_for("alliance top"));
        let buttons = match self.register.of(reading.player.id) {
            Some((_, own)) => vec![
                Button::new("white_banner", self.card(own)).leaves_for("alliance info"),
                Button::new("enchanted_book", message!("alliances.button-skills")).runs("alliance skills"),
                self.treasury_button(own, reading.rules),
                Button::new("shield", message!("alliances.button-factions")).runs("alliance factions"),
                Button::new("player_head", message!("alliances.button-members")).runs("alliance members"),
                top,
            ],
            None => {
                let invitations = self.register.inviting(reading.player.id, reading.now).map(|(_, host)| {
                    let text = Text::lines([self.card(host), message!("alliances.click-to-join")]);
                    Button::new("paper", text).glinting(true).runs(format!("alliance accept {}", host.tag))
                });
                [Button::new("white_banner", message!("alliances.how-to-create")), top]
                    .into_iter()
                    .chain(invitations)
                    .collect()
            }
        };
        let menu = Menu::arranged(message!("alliances.title"), "alliance", buttons).back_to("menu");
        let hint = self
            .register
            .of(reading.player.id)
            .map(|_| Button::new("writable_book", message!("alliances.how-to-take-part")));
        turn.open(hint.into_iter().fold(menu, |menu, hint| menu.with_footer(4, hint)));
        Ok(())
    }

    fn open_members(&mut self, _: &mut Side, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let button = |Member { person, role }: &Member| {
            let item = match role {
                Role::Leader => "golden_helmet",
                Role::Officer => "iron_helmet",
                Role::Member => "leather_helmet",
            };
            Button::new(item, message!("alliances.member-card", player = person.shown(), role = role.shown()))
        };
        let buttons = by_role(self.own(turn.read())?.1).into_iter().map(button);
        let menu =
            Menu::paged(message!("alliances.members-title"), "alliance members", arguments.page(), "alliance", buttons);
        turn.open(menu.with_footer(4, Button::new("writable_book", message!("alliances.how-to-lead"))));
        Ok(())
    }

    fn open_factions(&mut self, _: &mut Side, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (reading, (id, alliance)) = (turn.read(), self.own(turn.read())?);
        let own = self.faction(alliance).map(|faction| &faction.key);
        let button = |faction: &Boon| {
            let card = |invitation| faction.button(1.0, Text::lines([]), invitation, reading);
            if own == Some(&faction.key) {
                return card(message!("alliances.own-faction")).glinting(true);
            }
            let refusal = self.draft(id, self.alignment(faction, reading.rules), turn).err();
            card(refusal.unwrap_or(message!("alliances.click-to-align")))
                .runs(format!("alliance faction {}", faction.key))
        };
        let buttons = Boon::offered(&self.factions, |faction| faction, reading.rules).map(button);
        turn.open(Menu::paged(
            message!("alliances.factions-title"),
            "alliance factions",
            arguments.page(),
            "alliance",
            buttons,
        ));
        Ok(())
    }

    fn open_treasury(&mut self, _: &mut Side, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (reading, currencies) = (turn.read(), &turn.rules.currencies);
        let funds =
            Text::lines([self.treasury(self.own(reading)?.1, reading.rules), message!("alliances.how-to-deposit")]);
        let offers =
            self.currencies.iter().flat_map(|&id| GIFTS.map(|(item, amount)| (id, item, Amount::whole(amount))));
        let offers = offers.map(|(id, item, amount)| {
            let (currency, balance) = (&currencies[id], reading.balance(id));
            let text =
                message!("alliances.button-deposit", amount = currency.show(amount), balance = currency.show(balance));
            Button::new(item, text)
                .glinting(amount <= balance)
                .runs(format!("alliance deposit {amount} {}", currencies.name(id)))
        });
        let buttons = [Button::new("chest", funds)].into_iter().chain(offers).collect();
        turn.open(
            Menu::arranged(message!("alliances.treasury-title"), "alliance treasury", buttons).back_to("alliance"),
        );
        Ok(())
    }
}
