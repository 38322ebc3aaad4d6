//! An alliance in words: `/alliance info` and `/alliance top`.

use super::Alliances;
use super::alliance::{Alliance, Role};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Installer, Outcome, Rules, Scene};
use crate::model::PAGE_OF_ROWS;

/// More would fill the chat. The menu has them all.
const MOST_NAMED: usize = 30;

pub fn declare(install: &mut Installer<'_, '_, Alliances>) {
    let info =
        Usage::player("alliance info", message!("alliances.help-info")).with(Parameter::word("alliance").optional());
    install.server_command(info, Alliances::show_info);
    let top = Usage::player("alliance top", message!("alliances.help-top")).with(Parameter::page());
    install.server_command(top, Alliances::show_top);
}

impl Alliances {
    pub(super) fn treasury(&self, alliance: &Alliance, rules: &Rules) -> Text {
        let funds =
            self.currencies.iter().map(|id| rules.currencies[*id].show(alliance.funds(&rules.currencies.name(*id))));
        message!("alliances.treasury", funds = Text::listed(funds))
    }

    pub(super) fn card(&self, alliance: &Alliance) -> Text {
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
        let skipped = (page as usize - 1) * rows;
        let mut lines: Vec<_> = (skipped + 1..).zip(self.register.ranked(skipped)).take(rows).map(line).collect();
        lines.extend(lines.is_empty().then(|| message!("alliances.top-empty")));
        let header = message!("top.header", board = message!("alliances.title"), page = page);
        scene.reply(Text::lines([header].into_iter().chain(lines)));
        Ok(())
    }
}
