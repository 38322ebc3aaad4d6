//! Applying a letter. The change and the letter's leaving the inbox are one commit.

use std::mem::replace;

use smol_str::SmolStr;

use super::Engine;
use super::parsing::parse_grant;
use crate::kernel::text::Text;
use crate::kernel::{Debts, Fact, OWED, Outcome, SEASON, Season, Stage, read_section, section_of};
use crate::model::{
    Amount, Author, Deed, Effect, Letter, Mail, PlayerId, Revision, Seat, Sections, Sender, Severity, WIPE,
};

impl Engine {
    /// A letter that `is_shortcut` has not been through the inbox.
    pub(super) fn open_letter(&mut self, seat: Seat, letter: Letter, is_shortcut: bool) {
        self.server.touch(seat);
        self.bring_in(seat);
        self.commit(seat);
        self.catch_up_with_season(seat);
        self.urgent = true;
        let correspondent = self.correspondents.remove(&letter.id);
        let before = replace(&mut self.sender, correspondent.unwrap_or(Sender::Console));
        self.server.parley.author.clone_from(&letter.by);

        let (id, by) = (letter.id.clone(), &letter.by);
        let receipt = if is_shortcut { Deed::Shortcut(letter.clone()) } else { Deed::Consume(id) };
        let applied = match &letter.mail {
            _ if self.rules.broken => Err(message!("commands.broken-config")),
            Mail::Grant { line } => self.apply_grant(seat, line, by),
            Mail::Credit { currency, amount } => self.apply_credit(seat, currency, *amount, by),
            Mail::Replacement { reason, sections } => {
                self.apply_replacement(seat, reason, sections, by, receipt.clone());
                Ok(())
            }
        };
        let player = &mut self.server.players[seat];
        match applied {
            Ok(()) if matches!(letter.mail, Mail::Replacement { .. }) => {}
            Ok(()) => player.record.deeds.push(receipt),
            Err(_) if is_shortcut => self.post(letter),
            Err(cause) => {
                let text = format!("`{}` for {} waits: {}", letter.mail, player.name, self.rules.plain(&cause));
                self.correspondents.extend(correspondent.map(|sender| (letter.id.clone(), sender)));
                // The shared profile's letters come back with every poll.
                let is_news = player.id != PlayerId::EVERYONE || self.shelved_for_everyone.insert(letter.id.clone());
                player.record.shelved.push(letter);
                self.server.effects.extend(is_news.then_some(Effect::Log { severity: Severity::Warning, text }));
            }
        }
        self.commit(seat);
        self.sender = before;
    }

    /// A grant that is refused is done with. One that this config cannot read is not.
    fn apply_grant(&mut self, seat: Seat, line: &str, by: &Author) -> Outcome {
        let rules = self.rules.clone();
        let (form, arguments) = parse_grant(&rules, line)?;
        let outcome = self.take_turn(seat, form, &arguments, &format!("{line}, by {by}"));
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
        match outcome {
            Ok(()) if player.id == PlayerId::EVERYONE => {}
            Ok(()) => player.record.keep_snapshot(now, line),
            Err(refusal) => {
                player.record.log(now, false, &format!("refused {line}, by {by}: {}", rules.plain(&refusal)));
                self.scene().reply(refusal);
            }
        }
        Ok(())
    }

    fn apply_credit(&mut self, seat: Seat, currency: &str, amount: Amount, by: &Author) -> Outcome {
        let id = self
            .rules
            .currencies
            .find(currency)
            .ok_or_else(|| message!("mail.no-currency", currency = Text::literal(currency)))?;
        let shown = self.rules.currencies[id].show(amount);
        let Author::Player(payer) = by else {
            self.scene().turn(seat).earn(id, amount);
            return Ok(());
        };
        self.scene().turn(seat).receive(
            id,
            amount,
            message!("balances.paid-by", player = Text::literal(payer), amount = shown),
        );
        self.server.players[seat].record.log(self.server.now, true, &format!("paid by {payer}: {currency} +{amount}"));
        Ok(())
    }

    fn apply_replacement(&mut self, seat: Seat, reason: &str, sections: &Sections, by: &Author, receipt: Deed) {
        let (now, season, player) = (self.server.now, self.server.seasons.current(), &mut self.server.players[seat]);
        let (name, season) = (player.shown_name(), season.max(Season::of(&player.record.stored).unwrap_or_default()));
        player.record.log(now, false, &format!("{reason}, by {by}"));
        player.record.deeds.push(receipt);
        let mut sections = sections.clone();
        sections.extend((season != Season::default()).then(|| (SEASON.into(), section_of(&season))));
        match self.replace_sections(seat, reason, sections, reason == WIPE) {
            Ok(()) => {
                self.scene().tell(seat, message!("records.replaced-notice"));
                self.scene().reply(message!("records.replaced", player = name));
            }
            Err(cause) => {
                self.scene().reply(message!("storage.unloadable", player = name, cause = Text::literal(cause)))
            }
        }
    }

    /// It also works on a profile that cannot be read. What is being handed over, or is in doubt, stays as it is.
    pub(super) fn replace_sections(
        &mut self,
        seat: Seat,
        reason: &str,
        sections: Sections,
        empties_bank: bool,
    ) -> Result<(), String> {
        let (now, player) = (self.server.now, &mut self.server.players[seat]);
        let mut owed = read_section::<Debts>(player.record.stored.get(OWED).map(SmolStr::as_str)).ok();
        let mut debts = std::mem::take(&mut *player.debts);
        for debts in owed.iter_mut().chain([&mut debts]) {
            debts.list.retain(|debt| debt.stage != Stage::Banked || !empties_bank);
        }
        let left = |name: &str| owed.as_ref().filter(|_| name == OWED).map(section_of).unwrap_or_default();
        let erased = player.record.stored.keys().map(|name| (name.clone(), left(name)));
        let revision = Revision {
            sections: erased.chain(sections.into_iter().filter(|(name, _)| name != OWED)).collect(),
            ..Revision::default()
        };
        player.record.keep_snapshot(now, reason);
        self.write(seat, revision);

        self.read_stored(seat).inspect_err(|_| self.pause(seat))?;
        let player = &mut self.server.players[seat];
        if player.is_ready() {
            *player.debts = debts;
            self.server.facts.extend(player.is_online.then_some((seat, Fact::Arrived)));
        }
        self.server.outdate(seat);
        self.close_menu(seat);
        Ok(())
    }
}
