//! Ranks, prestige, and the currency that kills earn for them.

mod bounties;
mod gear;
mod ladder;
mod menu;
mod perks;
mod prestige;

use std::sync::Arc;

use serde::Deserialize;

use self::bounties::{Bounties, BountySettings};
use self::gear::Armory;
use self::ladder::{Ladder, MOST_RANKS, RankSettings};
use self::perks::Perks;
use self::prestige::{Ceremony, MOST_PRESTIGES, PrestigeSettings};
use crate::kernel::commands::{Parameter, Usage};
use crate::kernel::config::{At, Name};
use crate::kernel::text::{Text, Wording, Written};
use crate::kernel::{
    Channel, Confirmation, ConsoleCommand, Contribution, CurrencyId, Fact, Feature, Installer, Level, LevelId, Outline,
    Reading, Rules, Setup, Source, Turn, Unsaved, Wares,
};
use crate::model::hot::Topics;
use crate::model::{Amount, Factor};
use crate::stats::{Layer, Share, StatId};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    currency: At<Name>,
    ranks: RankSettings,
    prestige: PrestigeSettings,
    prefix: At<Written>,
    prefix_after_prestige: At<Written>,
    kills: BountySettings,
}

struct Guild {
    currency: CurrencyId,
    rank: LevelId,
    prestige: LevelId,
    ranks_per_prestige: u32,
    ladder: Ladder,
    ceremony: Ceremony,
    perks: Perks,
    bounties: Bounties,
    armory: Armory,
    kill_reward: StatId,
    /// Before the first prestige, and after it.
    prefixes: [Wording; 2],
    source: Arc<Text>,
}

#[derive(Default)]
struct Membership {
    /// The prestige that they were offered to leave, and the fee.
    offer: Confirmation<(u32, Amount)>,
    /// The price of the last rank that they were told they can afford.
    told_of: Option<Amount>,
}

type Member = Unsaved<Membership>;

/// Where a player stands in the guild.
#[derive(Clone, Copy)]
struct Place {
    rank: u32,
    highest_rank: u32,
    prestige: u32,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature("guild", "guild.yml", |install, settings| {
        install.listen(Channel::Killed);
        install.doorway("beacon", "guild", message!("guild.doorway"));
        declare_commands(install);
        declare_placeholders(install);
        Guild::read(settings, install)
    });
}

fn declare_commands(install: &mut Installer<'_, '_, Guild>) {
    install.command(Usage::player("guild", message!("guild.help")), Guild::open_menu);
    install.command(Usage::player("guild prestige", message!("guild.help-offer")), Guild::open_offer);
    let all = Parameter::choice("max", [("max", u32::MAX)]).optional();
    install.command(Usage::player("rankup", message!("guild.help-rankup")).with(all), Guild::rank_up);
    install.command(Usage::player("prestige", message!("guild.help-prestige")), Guild::propose);
    install.command(Usage::player("prestige confirm", message!("guild.help-confirm")), Guild::confirm);
}

fn declare_placeholders(install: &mut Installer<'_, '_, Guild>) {
    install.placeholder("rank", Topics::VIEW, |guild, _, reading| reading.level(guild.rank));
    install.placeholder("prestige", Topics::VIEW, |guild, _, reading| reading.level(guild.prestige));
    install
        .placeholder("rankup_cost", Topics::VIEW, |guild, _, reading| guild.next_cost(reading).unwrap_or(Amount::ZERO));
    install.placeholder("rankup_progress", Topics::BALANCES, |guild, _, reading| {
        reading.balance(guild.currency).percent_of(guild.next_cost(reading).unwrap_or(Amount::ZERO))
    });
    install.styled_placeholder("rank_name", |guild, _, reading| guild.ladder.name(reading.level(guild.rank)));
    install.styled_placeholder("prefix", |guild, _, reading| {
        let Place { rank, prestige, .. } = guild.place(reading);
        let arguments =
            vec![("rank", rank.into()), ("rank_name", guild.ladder.name(rank)), ("prestige", prestige.into())];
        guild.prefixes[usize::from(prestige > 0)].with(arguments)
    });
}

fn run_commands(turn: &mut Turn<'_>, commands: &[ConsoleCommand], rank: u32, prestige: u32) {
    turn.run_commands(commands, &[("$activeRank", rank), ("$prestigeRank", prestige)]);
}

impl Guild {
    fn read(settings: Settings, install: &mut Installer<'_, '_, Self>) -> Self {
        let Settings { ranks, prestige: ceremony, .. } = settings;
        let (highest, step, prestiges) = (*ranks.highest, ranks.more_per_prestige, *ceremony.highest);
        if highest == 0 || highest.saturating_add(step.saturating_mul(prestiges)) > MOST_RANKS {
            let cause = format!("the highest rank must be from 1 to {MOST_RANKS}, with what the last prestige adds");
            install.reader.refuse(&ranks.highest.origin, cause);
        }
        install.reader.limit(&ceremony.highest.origin, prestiges, ..=MOST_PRESTIGES);
        let levels = &mut install.rules.levels;
        let prestige = levels.declare("prestige", Level::up_to(prestiges, message!("guild.prestige")));
        let rank =
            Level { first: 1, raised_by: Some((prestige, step)), ..Level::up_to(highest, message!("guild.rank")) };
        let PrestigeSettings { fee_rank, confirm_within, sound, commands, bonuses, .. } = ceremony;
        let rank = levels.declare("rank", rank);
        install.level_leaderboard("prestige", message!("guild.prestige"), prestige);
        Self {
            rank,
            prestige,
            ranks_per_prestige: step,
            currency: install.erases(&settings.currency),
            ladder: Ladder::read(ranks, install),
            ceremony: Ceremony { fee_rank, confirm_within, sound, commands },
            perks: Perks::read(bonuses, install),
            bounties: Bounties::read(settings.kills, install),
            armory: Armory::read(install),
            kill_reward: install.applies("kill-reward"),
            prefixes: [settings.prefix, settings.prefix_after_prestige]
                .map(|prefix| install.wording(prefix, &["rank", "rank_name", "prestige"])),
            source: Arc::new(message!("guild.prestige")),
        }
    }

    fn place(&self, reading: Reading<'_>) -> Place {
        let highest_rank = reading.rules.highest(reading.player, self.rank);
        Place { rank: reading.level(self.rank), highest_rank, prestige: reading.level(self.prestige) }
    }

    fn shown_perks(&self, place: Place, rules: &Rules) -> Option<Text> {
        let perks: Vec<_> = self.perks.at(place).map(|(stat, value)| rules.stats.gain(stat, value)).collect();
        (!perks.is_empty()).then(|| Text::listed(perks))
    }
}

impl Feature for Guild {
    type State = Member;

    fn contribute(&self, _: &Member, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        let place = self.place(reading);
        let source = || Source::new(&self.source, place.prestige);
        to.extend(self.perks.at(place).map(|(stat, value)| source().adds(stat, Layer::Bonus, value)));
        let factor = self.bounties.growth_per_prestige.grown(place.prestige);
        if factor != Factor::ONE {
            to.push(source().gives(self.kill_reward, Share::Own(factor)));
        }
    }

    fn react(&mut self, member: &mut Member, turn: &mut Turn<'_>, fact: &Fact) {
        let Fact::Killed { mob, farmed } = fact else { return };
        let Some(reward) = self.bounties.reward(mob, *farmed) else { return };
        let earned = reward.scale(turn.player().multiplier(self.kill_reward));
        turn.earn(self.currency, earned);

        let (currency, balance) = (&turn.rules.currencies[self.currency], turn.balance(self.currency));
        turn.action_bar(&message!("guild.bounty", earned = currency.show(earned), balance = currency.show(balance)));
        let affordable = self.next_cost(turn.read()).filter(|next| balance >= *next);
        if std::mem::replace(&mut member.held.told_of, affordable) != affordable && affordable.is_some() {
            turn.notify(message!("guild.may-rank-up"));
        }
        self.armory.roll(reward, turn.level(self.rank), turn);
    }

    fn outline(&self, outline: &mut Outline) {
        outline.ranks = Some((self.currency, self.ladder.names.iter().map(Text::from).collect()));
        outline.bounties.extend(self.bounties.rewards.iter().map(|(mob, reward)| (mob.clone(), *reward)));
    }

    fn list_wares(&self, _: &Member, reading: Reading<'_>, to: &mut Wares) {
        if let Some(cost) = self.next_cost(reading) {
            to.all.push(reading.ware(self.rank, self.currency, cost, &["rankup"]));
        } else if !self.is_last_prestige(reading) {
            let fee = self.fee(reading.level(self.prestige));
            to.all.push(reading.ware(self.prestige, self.currency, fee, &["prestige", "prestige confirm"]));
        }
    }
}
