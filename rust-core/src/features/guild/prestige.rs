//! Starting over for good: the offer, and its confirmation.

use serde::Deserialize;

use super::perks::PerkSettings;
use super::{Guild, Member, Place};
use crate::kernel::commands::Arguments;
use crate::kernel::config::At;
use crate::kernel::text::Text;
use crate::kernel::{Confirmation, ConsoleCommand, Fact, Line, Outcome, Reading, Sound, Turn};
use crate::model::{Amount, Intent, Sight, Span};

pub const MOST_PRESTIGES: u32 = 1_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct PrestigeSettings {
    pub highest: At<u32>,
    pub fee_rank: u32,
    pub confirm_within: Span,
    pub bonuses: PerkSettings,
    pub sound: Sound,
    pub commands: Vec<ConsoleCommand>,
}

pub struct Ceremony {
    /// The fee is the cost of the rank that is this far above the player's prestige.
    pub fee_rank: u32,
    pub confirm_within: Span,
    pub sound: Sound,
    pub commands: Vec<ConsoleCommand>,
}

impl Guild {
    pub(super) fn is_last_prestige(&self, reading: Reading<'_>) -> bool {
        reading.level(self.prestige) == reading.rules.highest(reading.player, self.prestige)
    }

    pub(super) fn fee(&self, prestige: u32) -> Amount {
        self.ladder.cost.of(prestige.saturating_add(self.ceremony.fee_rank), prestige)
    }

    /// The fee, and what is erased beyond it, if the player may prestige now.
    pub(super) fn qualify(&self, turn: &Turn<'_>) -> Result<(Amount, Amount), Text> {
        let place = self.place(turn.read());
        if self.is_last_prestige(turn.read()) {
            return Err(message!("guild.last-prestige"));
        }
        if place.rank < place.highest_rank {
            return Err(message!("guild.rank-too-low", needed = place.highest_rank, rank = place.rank));
        }
        let fee = self.fee(place.prestige);
        Ok((fee, turn.afford(self.currency, fee)?))
    }

    /// Opens the time in which to confirm, and says what will be lost and gained.
    pub(super) fn offer(&self, member: &mut Member, turn: &Turn<'_>) -> Result<Text, Text> {
        let (fee, erased) = self.qualify(turn)?;
        let (now, currency) = (self.place(turn.read()), &turn.rules.currencies[self.currency]);
        member.held.offer = Confirmation::until(turn.now() + self.ceremony.confirm_within, (now.prestige, fee));

        let highest_rank = now.highest_rank + self.ranks_per_prestige;
        let next = Place { rank: highest_rank, highest_rank, prestige: now.prestige + 1 };
        let terms = message!(
            "guild.terms",
            prestige = next.prestige,
            fee = currency.show(fee),
            erased = currency.show(erased),
            rank = now.rank,
            highest_rank = highest_rank,
            kill_factor = self.bounties.growth_per_prestige.grown(next.prestige),
        );
        let perks = self
            .shown_perks(next, turn.rules)
            .map(|perks| message!("guild.terms-perks", rank = highest_rank, perks = perks));
        let gear = turn.rules.binding_level.map(|_| message!("guild.terms-gear", prestige = now.prestige));
        Ok(Text::lines([terms].into_iter().chain(perks).chain(gear)))
    }

    pub(super) fn propose(&mut self, member: &mut Member, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let terms = self.offer(member, turn)?;
        let prompt = message!("guild.confirm-prompt", time = self.ceremony.confirm_within);
        turn.reply_lines(&[terms.into(), Line { text: prompt, hover: None, click: Some("prestige confirm".into()) }]);
        Ok(())
    }

    pub(super) fn confirm(&mut self, member: &mut Member, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let ((fee, _), from) = (self.qualify(turn)?, turn.level(self.prestige));
        if member.held.offer.terms(turn.now()) != Some(&(from, fee)) {
            return Err(message!("guild.no-offer"));
        }

        let prestige = from + 1;
        turn.require_consent(Intent::Prestige { to: prestige })?;
        member.held.offer = Confirmation::default();
        turn.keep_snapshot(&format!("prestige {prestige}"));
        turn.erase(self.currency);
        turn.set_level(self.rank, 1);
        turn.set_level(self.prestige, prestige);
        turn.publish(Fact::Prestiged);

        let player = turn.player().shown_name();
        let title = message!("guild.prestige-title", player = player.clone(), prestige = prestige);
        let subtitle = message!("guild.prestige-subtitle", player = player.clone(), prestige = prestige);
        turn.broadcast(
            |_| true,
            |voice| {
                let (title, subtitle) = (voice.render(&title), voice.render(&subtitle));
                (title.0.len() + subtitle.0.len() > 0).then_some(Sight::Title { title, subtitle })
            },
        );
        turn.announce(message!("guild.prestige-announcement", player = player, prestige = prestige));
        turn.cue(&self.ceremony.sound);
        super::run_commands(turn, &self.ceremony.commands, 1, prestige);
        Ok(())
    }
}
