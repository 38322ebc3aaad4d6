use super::Engine;
use super::parsing::parse_unchecked;
use super::questions::Asked;
use crate::kernel::commands::ROOT;
use crate::kernel::{Channel, Likeness, Wish};
use crate::model::{Author, Effect, Letter, Mail, PlayerId, Question, Seat, Sender, Who};

const ANY_SLOT: i32 = -1;

impl Engine {
    pub(super) fn fulfil(&mut self, wish: Wish) {
        match wish {
            Wish::Ask { seat, feature, question } => {
                let asked = Asked::Feature { seat, feature, sender: self.sender, question: question.clone() };
                self.server.players[seat].questions_open += 1;
                self.put_question(self.server.players[seat].id, question, asked);
            }
            Wish::Grant { to, line } => {
                let (id, mail) = (self.server.letter_id(), Mail::Grant { line });
                self.post(Letter { id, to: Who::Id(to), by: Author::Console, mail });
            }
            Wish::Command { by, line } => self.obey(Sender::Player { id: by }, &format!("{ROOT} {line}")),
            Wish::Deed { by, line } => self.act(by, &line),
            Wish::Spend { player, tag, line } => self.spend(player, tag, ANY_SLOT, player, line),
            Wish::Pickaxe { seat, provided_by } => self.draw_pickaxe(seat, provided_by),
        }
    }

    fn act(&mut self, by: PlayerId, line: &str) {
        let (rules, Some(seat)) = (self.rules.clone(), self.ready(by)) else { return };
        (self.sender, self.urgent) = (Sender::Player { id: by }, true);
        let outcome =
            parse_unchecked(&rules, line).and_then(|(form, arguments)| self.take_turn(seat, form, &arguments, line));
        outcome.unwrap_or_else(|refusal| self.scene().reply(refusal));
    }

    fn draw_pickaxe(&mut self, seat: Seat, provided_by: Option<usize>) {
        let artists = self.rules.listeners.on(Channel::Pickaxe);
        if artists.is_empty() || !self.server.players[seat].is_online {
            return;
        }
        self.freshen(seat);
        let (mut likeness, reading) = (Likeness::default(), self.reading(seat));
        artists.for_each(|feature| self.features[feature].column.adorn(reading, &mut likeness));
        let (player, item) = (reading.player.id, likeness.draw(reading.player, reading.rules));
        self.server.effects.push(Effect::Rewrite { player, item: item.clone() });
        if let Some(feature) = provided_by {
            self.fulfil(Wish::Ask { seat, feature, question: Question::Provide { item } });
        }
    }
}
