//! Using an item. Its serial is the id of the letter that holds what it buys, so both are committed as one.

use super::Engine;
use super::awaiting::Awaited;
use super::questions::Asked;
use crate::kernel::text::Text;
use crate::kernel::{ItemTag, Nature, Outcome, Wish};
use crate::model::{Author, EVERYONE, Item, Letter, Mail, PlayerId, Posting, Question, Request, Response, Sender, Who};

fn letter_id(serial: u128) -> String {
    format!("serial:{serial:032x}")
}

impl Engine {
    pub(super) fn use_item(&mut self, player: PlayerId, tag: &str, slot: i32, is_on_pet: bool) {
        self.sender = Sender::Player { id: player };
        if let Err(refusal) = self.redeem(player, tag, slot, is_on_pet) {
            self.scene().reply(refusal);
        }
    }

    fn redeem(&mut self, player: PlayerId, tag: &str, slot: i32, is_on_pet: bool) -> Outcome {
        let rules = self.rules.clone();
        let seat = self.ready(player).ok_or_else(|| message!("storage.paused"))?;
        let tag: ItemTag = tag.parse().map_err(|_| message!("items.unknown"))?;
        let kind = rules.item_kind(&tag).ok_or_else(|| message!("items.unknown"))?;
        self.scene().require_storage()?;
        match (tag.serial, &kind.nature) {
            (None, _) if self.set_using(player, true) => self.take_item(player, tag, slot),
            (None, _) => {}
            _ if !self.server.honours(&tag) => return Err(message!("season.void")),
            (_, Nature::Grant { command, arguments, is_global }) => {
                let (to, word) = if *is_global {
                    (PlayerId::EVERYONE, EVERYONE.into())
                } else {
                    (player, self.server.players[seat].command_word())
                };
                // One that was earned while its feature was off has had no roll.
                let strength = kind.weakest.map(|weakest| format!(" {}", tag.strength.unwrap_or(weakest)));
                self.spend(
                    player,
                    tag,
                    slot,
                    to,
                    format!("{command} {word} {arguments}{}", strength.unwrap_or_default()),
                );
            }
            (_, Nature::Prompt { line, on_pet, .. }) => {
                self.fulfil(Wish::Command { by: player, line: on_pet.filter(|_| is_on_pet).unwrap_or(line).into() })
            }
            _ => return Err(message!("items.unknown")),
        }
        Ok(())
    }

    pub(super) fn spend(&mut self, player: PlayerId, tag: ItemTag, slot: i32, to: PlayerId, line: String) {
        let (Some(seat), true) = (self.ready(player), self.set_using(player, true)) else { return };
        let (id, by) =
            (letter_id(tag.serial.unwrap_or_default()), Author::Player(self.server.players[seat].name.clone()));
        let letter = Letter { id, to: Who::Id(to), by, mail: Mail::Grant { line } };
        self.request(Awaited::Redemption { player, tag, slot, who: Who::Id(to) }, |ticket| Request::Post {
            ticket,
            letter,
            may_wait: false,
        });
    }

    /// Whether that is a change. One item is used at a time, so that a double click is not taken for a copy.
    fn set_using(&mut self, player: PlayerId, is_using: bool) -> bool {
        self.session(player).is_some_and(|session| std::mem::replace(&mut session.is_using_item, is_using) != is_using)
    }

    fn take_item(&mut self, player: PlayerId, tag: ItemTag, slot: i32) {
        self.put_question(player, Question::Take { tag: tag.to_string(), slot }, Asked::Item { player, tag });
    }

    pub(super) fn redeemed(
        &mut self,
        player: PlayerId,
        tag: &ItemTag,
        slot: i32,
        who: Who,
        result: Result<Posting, String>,
    ) {
        self.sender = Sender::Player { id: player };
        let Ok(posting) = result else {
            self.set_using(player, false);
            return self.scene().reply(message!("storage.outage"));
        };
        self.take_item(player, tag.clone(), slot);
        if posting == Posting::Repeated {
            let name = self.scene().sending_player().map_or_else(|| Text::figure(player), |player| player.shown_name());
            self.scene().reply(message!("items.spent"));
            self.scene().tell_staff(message!("items.copy-used", player = name, item = Text::literal(tag.to_string())));
            return self.log_for(player, &format!("refused a used item: {tag}"));
        }
        let letter = letter_id(tag.serial.unwrap_or_default());
        self.correspondents.insert(letter.clone(), self.sender);
        self.fetch_mail(who, Some(letter));
        self.log_for(player, &format!("used {tag}"));
    }

    /// A voucher is exchanged only once it is certainly gone.
    pub(super) fn item_taken(&mut self, player: PlayerId, tag: &ItemTag, response: Response) {
        self.set_using(player, false);
        match (tag.serial, response) {
            (None, Response::Yes) => {
                let mail = Mail::Grant { line: format!("give {player} {}", tag.key) };
                self.sender = Sender::Player { id: player };
                self.dispatch(Letter { id: self.server.letter_id(), to: Who::Id(player), by: Author::Voucher, mail });
            }
            (None, Response::Unknown) => self.log_for(player, &format!("may have lost {tag} for nothing")),
            _ => {}
        }
    }

    /// The key, as in `/cumbre give`, of an item that was delivered to the player.
    pub fn key_of(&self, player: PlayerId, item: &Item) -> Option<String> {
        let holder = &self.server.players[self.server.players.find(player)?];
        let draw = |key: &str| {
            self.rules.draw_item(&ItemTag { key: key.into(), serial: Some(0), ..ItemTag::default() }, holder)
        };
        let is_like = |drawn: Item| drawn.name == item.name && drawn.material == item.material;
        self.rules.items.names().find(|key| draw(key).is_some_and(is_like)).map(String::from)
    }

    fn log_for(&mut self, player: PlayerId, text: &str) {
        if let Some(seat) = self.ready(player) {
            self.server.players[seat].record.log(self.server.now, false, text);
            self.server.touch(seat);
            self.urgent = true;
        }
    }
}
