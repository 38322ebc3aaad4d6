use super::Engine;
use super::questions::Asked;
use crate::kernel::Wish;
use crate::kernel::commands::ROOT;
use crate::model::{Author, Letter, Mail, Sender, Who};

impl Engine {
    pub(super) fn fulfil(&mut self, wish: Wish) {
        match wish {
            Wish::Ask { seat, feature, question } => {
                let asked = Asked::Feature { seat, feature, sender: self.sender };
                self.server.players[seat].questions_open += 1;
                self.put_question(self.server.players[seat].id, question, asked);
            }
            Wish::Grant { to, line } => {
                let (id, mail) = (self.server.letter_id(), Mail::Grant { line });
                self.post(Letter { id, to: Who::Id(to), by: Author::Console, mail });
            }
            Wish::Command { by, line } => self.obey(Sender::Player { id: by }, &format!("{ROOT} {line}")),
        }
    }
}
