//! What players and other plugins read of alliances.

use std::cmp::Reverse;

use super::alliance::{Alliance, Member, Role};
use super::{Alliances, Side};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::{Text, inert};
use crate::kernel::{Boon, Button, Installer, Menu, Outcome, Reading, Rules, Scene, Turn};
use crate::model::hot::Topics;
use crate::model::{Amount, Leader, PAGE_OF_ROWS, PlayerId};

const GIFTS: [(&str, u64); 3] = [("gold_nugget", 1_000), ("gold_ingot", 25_000), ("gold_block", 1_000_000)];
const BOARD: &str = "alliances";
/// More would fill the chat. The menu has them all.
const MOST_NAMED: usize = 30;

pub fn declare(install: &mut Installer<'_, '_, Alliances>) {
    install.doorway("white_banner", "alliance", message!("alliances.doorway"));
    install.command(Usage::player("alliance", message!("alliances.help")), Alliances::open_hall);
    let paged = |words, help| Usage::player(words, help).with(Parameter::page());
    install.command(paged("alliance members", message!("alliances.help-members")), Alliances::open_members);
    install.command(paged("alliance factions", message!("alliances.help-factions")), Alliances::open_factions);
    install.command(Usage::player("alliance treasury", message!("alliances.help-treasury")), Alliances::open_treasury);
    let info =
        Usage::player("alliance info", message!("alliances.help-info")).with(Parameter::word("alliance").optional());
    install.server_command(info, Alliances::show_info);
    install.server_command(paged("alliance top", message!("alliances.help-top")), Alliances::show_top);

    install.standings(BOARD);
    let mut placeholder = |name: &str,
                           outside: &'static str,
                           value: fn(&Alliances, &Alliance, Reading<'_>) -> String| {
        install.placeholder(format!("alliance_{name}"), Topics::VIEW, move |alliances, _, reading| {
            alliances.register.of(reading.player.id).map_or(outside.into(), |(_, own)| value(alliances, own, reading))
        });
    };
    placeholder("tag", "", |_, own, _| own.tag.clone());
    placeholder("name", "", |_, own, _| inert(&own.name));
    placeholder("role", "", |_, own, reading| {
        own.member(reading.player.id).map_or("", |member| member.role.word()).into()
    });
    placeholder("faction", "", |alliances, own, _| {
        alliances.faction(own).map(|faction| faction.key.clone()).unwrap_or_default()
    });
    placeholder("members", "0", |_, own, _| own.members.len().to_string());
    placeholder("level", "0", |_, own, _| own.level().to_string());
    placeholder("treasury", "0", |alliances, own, reading| {
        own.funds(&reading.rules.currencies.name(alliances.currencies[0])).to_string()
    });
    install.relation("ally", |alliances, one, other| {
        let [one, other] = [one, other].map(|reading| alliances.register.of(reading.player.id).map(|(id, _)| id));
        (one.is_some() && one == other).to_string()
    });
}

fn by_role(alliance: &Alliance) -> Vec<&Member> {
    let mut members: Vec<_> = alliance.members.iter().collect();
    members.sort_by_key(|member| Reverse(member.role));
    members
}

impl Alliances {
    pub(super) fn post_standings(&self, scene: &mut Scene<'_>) {
        let leader = |alliance: &Alliance| Leader {
            id: PlayerId::EVERYONE,
            name: inert(&alliance.name),
            score: Amount::whole(alliance.level()),
        };
        scene
            .server
            .set_leaders(BOARD.into(), self.register.ranked().take(PAGE_OF_ROWS as usize).map(leader).collect());
    }

    fn treasury(&self, alliance: &Alliance, rules: &Rules) -> Text {
        let funds =
            self.currencies.iter().map(|id| rules.currencies[*id].show(alliance.funds(&rules.currencies.name(*id))));
        message!("alliances.treasury", funds = Text::listed(funds))
    }

    pub(super) fn treasury_button(&self, alliance: &Alliance, rules: &Rules) -> Button {
        let text = Text::lines([self.treasury(alliance, rules), message!("alliances.click-to-deposit")]);
        Button::new("chest", text).runs("alliance treasury")
    }

    fn card(&self, alliance: &Alliance) -> Text {
        let (name, tag, members) = (alliance.shown_name(), Text::literal(&alliance.tag), alliance.members.len());
        let card = message!(
            "alliances.card",
            name = name,
            tag = tag,
            level = alliance.level(),
            members = members,
            most = self.most_members
        );
        let faction =
            self.faction(alliance).map(|faction| message!("alliances.of-faction", faction = faction.shown_name()));
        Text::lines([card].into_iter().chain(faction))
    }

    fn show_info(&mut self, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
        let (_, alliance) = match (arguments.optional::<String>("alliance"), scene.sending_player()) {
            (Some(word), _) => self.called(&word)?,
            (None, Some(player)) => self.own(scene.reading(player.seat))?,
            (None, None) => return Err(message!("alliances.name-one")),
        };
        let roll = |role: Role| {
            let holders = alliance.members.iter().filter(|member| member.role == role);
            let more = (holders.clone().count() > MOST_NAMED).then(|| Text::figure("…"));
            let names: Vec<_> = holders.take(MOST_NAMED).map(|member| member.person.shown()).chain(more).collect();
            (!names.is_empty()).then(|| message!("alliances.roll", role = role.shown(), names = Text::listed(names)))
        };
        let skills = self.skills.all.iter().filter_map(|skill| {
            let level @ 1.. = alliance.skill(&skill.key).min(skill.highest) else { return None };
            Some(message!("alliances.skill", name = skill.shown_name(), level = level))
        });
        let rolls = [Role::Leader, Role::Officer, Role::Member].into_iter().filter_map(roll);
        let text = Text::lines(
            [self.card(alliance), self.treasury(alliance, scene.rules)].into_iter().chain(rolls).chain(skills),
        );
        scene.reply(text);
        Ok(())
    }

    fn show_top(&mut self, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
        let (page, rows) = (arguments.page(), PAGE_OF_ROWS as usize);
        let line = |(place, it): (usize, &Alliance)| {
            message!(
                "alliances.top-line",
                place = place,
                name = it.shown_name(),
                level = it.level(),
                members = it.members.len()
            )
        };
        let mut lines: Vec<_> =
            (1..).zip(self.register.ranked()).skip((page as usize - 1) * rows).take(rows).map(line).collect();
        lines.extend(lines.is_empty().then(|| message!("alliances.top-empty")));
        let header = message!("top.header", board = message!("alliances.title"), page = page);
        scene.reply(Text::lines([header].into_iter().chain(lines)));
        Ok(())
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
