//! What other plugins read of alliances.

use super::Alliances;
use super::alliance::Alliance;
use crate::kernel::text::inert;
use crate::kernel::{Installer, Reading, Scene};
use crate::model::hot::Topics;
use crate::model::{Amount, Leader, PAGE_OF_ROWS, PlayerId};

const BOARD: &str = "alliances";

pub fn declare(install: &mut Installer<'_, '_, Alliances>) {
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
        one.is_some() && one == other
    });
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
            .set_leaders(BOARD.into(), self.register.ranked(0).take(PAGE_OF_ROWS as usize).map(leader).collect());
    }
}
