use smol_str::SmolStr;

use super::Engine;
use crate::kernel::text::Text;
use crate::kernel::{Binding, Encounter, Reaction, Reading, Render};
use crate::model::{Answer, Id, Query, RELATION_PREFIX, Seat};

impl Engine {
    /// A login is only begun here: whoever asks waits for as long as it [`Self::is_loading`].
    pub fn ask(&mut self, query: &Query) -> Answer {
        let answer = self.guarded(query, |engine| match query {
            Query::Login { player, name } => {
                engine.login(*player, name);
                None
            }
            Query::Complete { sender, line } => Some(Answer::Words { words: engine.complete(*sender, line) }),
            Query::Placeholder { name } => engine.rules.placeholders.find(&name.to_lowercase()).map(|id| {
                let placeholder = &engine.rules.placeholders[id];
                Answer::Placeholder {
                    id: id.index() as i32,
                    topics: placeholder.topics.0,
                    markup: placeholder.styled,
                    shared: matches!(placeholder.render, Render::Shared(_)),
                }
            }),
            Query::PlaceholderNames => {
                let names = engine.rules.placeholders.names().filter(|name| !name.starts_with(RELATION_PREFIX));
                Some(Answer::Words { words: names.map(String::from).collect() })
            }
            Query::Money { account, operation } => engine.operate(account, *operation),
            Query::FormatMoney { amount } => engine.describe_money(Some(amount.get())),
            Query::Bond { player, survives_prestige } => {
                let owner = &engine.server.players[engine.ready(*player)?];
                let tie =
                    engine.rules.tie(owner, if *survives_prestige { Binding::Player } else { Binding::Prestige })?;
                Some(Answer::Bond { bond: engine.rules.draw_bond(owner, tie) })
            }
            Query::Provoked { owner, by } => {
                engine.encounter(*owner, &Encounter::Provoked(by.clone())).map(|_| Answer::Attack)
            }
            Query::Hexed { owner, damage } => {
                match engine.encounter(*owner, &Encounter::Hexed { damage: damage.get() })? {
                    Reaction::Reflects(returned) => {
                        Some(Answer::Reflected { kept: (damage.get() - returned).into(), returned: returned.into() })
                    }
                    Reaction::Attacks => None,
                }
            }
            Query::Offer { offering } => engine.offer(offering).err().map(|cause| Answer::Refusal { cause }),
            Query::Retract { addon } => {
                engine.retract(addon);
                None
            }
            // Whoever asks has read a config with it, outside the lock.
            Query::Extend { .. } => None,
            Query::Balance { player, currency, operation } => {
                Some(engine.operate_for_addon(*player, currency, *operation))
            }
            Query::MoneyName => engine.describe_money(None),
        });
        answer.flatten().unwrap_or(Answer::Nothing)
    }

    /// Empty for a player whose profile is not loaded. Only a relation has an `other`.
    pub fn placeholder(&mut self, seat: Seat, other: Seat, id: i32) -> SmolStr {
        let rendered = self.guarded(&("a placeholder", id), |engine| {
            let [seat, other] = [seat, other].map(|seat| {
                engine.server.players.get(seat).filter(|player| player.is_ready())?;
                engine.freshen(seat);
                Some(seat)
            });
            let placeholder = engine.rules.placeholders.get(Id::new(id as usize))?;
            let column = &*engine.features[placeholder.feature].column;
            let text = match &placeholder.render {
                Render::Shared(render) => return Some(render(&engine.server).into()),
                Render::Personal(render) => render(column, engine.reading(seat?)),
                Render::Relation(render) => render(column, engine.reading(seat?), engine.reading(other?)),
            };
            Some(match text {
                Text::Figure(figure) => figure,
                text => engine.rules.voice(Some(&engine.server.players[seat?])).render(&text).0.into(),
            })
        });
        rendered.flatten().unwrap_or_default()
    }

    pub(super) fn reading(&self, seat: Seat) -> Reading<'_> {
        Reading { player: &self.server.players[seat], rules: &self.rules, now: self.server.now }
    }
}
