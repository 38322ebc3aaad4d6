//! What a host would do with each effect.

use std::collections::HashMap;

use indexmap::IndexMap;

use super::Sandbox;
use super::terrain::Fill;
use crate::model::{Decimal, Effect, Event, Item, Markup, PlayerId, Severity, Sight};

impl Sandbox {
    pub(super) fn apply_effects(&mut self) {
        let mut received = IndexMap::<_, u64>::new();
        for effect in self.engine().take_effects() {
            match effect {
                Effect::Give { player, item, count } => {
                    self.put(player, Item { material: item, ..Item::default() }, count, &mut received);
                }
                Effect::Ask { ticket, player, question } => {
                    let response = self.answer(player, question, &mut received);
                    self.send(&Event::Answered { ticket, response });
                }
                effect => self.apply(effect),
            }
        }
        for ((player, item), count) in received {
            self.output.push(format!("{} gets {count} {item}", self.guests[&player].name));
        }
    }

    fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::Declare { declaration } => {
                self.declaration = declaration;
                self.guests.keys().copied().collect::<Vec<_>>().into_iter().for_each(|player| self.refresh(player));
            }
            Effect::View { player, seat, .. } => {
                if let Some(session) = self.session(player) {
                    (session.seat, session.placeholders) = (seat, HashMap::new());
                }
            }
            Effect::Stale { player, topics } => {
                self.session(player).into_iter().for_each(|session| session.forget(topics))
            }
            Effect::Show { to, sight } => {
                let lines = match sight {
                    Sight::Chat { lines } => lines.into_iter().map(|line| line.text).collect(),
                    Sight::ActionBar { text } => vec![text],
                    Sight::Title { title, subtitle } => vec![title, subtitle],
                };
                to.into_iter().for_each(|player| lines.iter().for_each(|line| self.show(Some(player), line)));
            }
            Effect::Console { lines } => lines.iter().for_each(|line| self.show(None, line)),
            Effect::Menu { player, menu, title, icons, .. } => {
                self.session(player).into_iter().for_each(|session| session.menu = Some(menu));
                self.show(Some(player), &Markup(format!("[menu] {}", title.0)));
                for icon in icons {
                    let parts: Vec<_> = [icon.name].into_iter().chain(icon.lore).map(|part| part.0).collect();
                    self.show(Some(player), &Markup(format!("[{}] {}", icon.slot, parts.join(" | "))));
                }
            }
            Effect::CloseMenu { player } => self.session(player).into_iter().for_each(|session| session.menu = None),
            Effect::Teleport { player, to } => {
                let [x, y, z] = [to.x, to.y, to.z].map(|coordinate| Decimal::<4>(coordinate.get()));
                self.output.push(format!("{} moves to {x} {y} {z}", self.guests[&player].name));
                self.session(player).into_iter().for_each(|session| session.world = to.world);
                self.refresh(player);
            }
            Effect::Blocks { ticket, world, area, palette, cells, .. } => {
                self.terrain.fill(Fill { world, area, palette, cells, changed: HashMap::new() });
                self.send(&Event::BlocksWritten { ticket });
            }
            Effect::Clear { world, area, mask } => {
                let is_set = |(index, _): &(usize, _)| mask[index / 8] >> (index % 8) & 1 != 0;
                area.blocks().enumerate().filter(is_set).for_each(|(_, at)| self.terrain.set(world, at, "air"));
            }
            Effect::CheckGear { player } => self.check_gear(player),
            Effect::Puppet { puppet, role, .. } => self.spawn(puppet, role),
            Effect::Pet { puppet, pet } => self.summon(puppet, &pet),
            Effect::Hurt { owner, strike } => self.note_strike(owner, &strike),
            Effect::Heal { player, health } => {
                self.output.push(format!("{} is healed by {}", self.guests[&player].name, Decimal::<4>(health.get())))
            }
            Effect::RemovePuppet { puppet } => {
                self.puppets.shift_remove(&puppet);
                self.pets.retain(|_, own| *own != puppet);
            }
            Effect::BossBar { player, bar } => {
                let had_one =
                    self.session(player).is_none_or(|session| std::mem::replace(&mut session.has_bar, bar.is_some()));
                if let Some(bar) = bar.filter(|_| !had_one) {
                    self.show(Some(player), &Markup(format!("[bar] {}", bar.text.0)));
                }
            }
            Effect::Log { severity: Severity::Warning | Severity::Error, text } => {
                self.output.push(format!("console: {text}"))
            }
            Effect::Log { .. }
            | Effect::Body { .. }
            | Effect::EnchantFired { .. }
            | Effect::Rewrite { .. }
            | Effect::Potion { .. }
            | Effect::Cue { .. }
            | Effect::Flourish { .. }
            | Effect::Give { .. }
            | Effect::Ask { .. }
            | Effect::SharedStale => {}
        }
    }

    fn show(&mut self, reader: Option<PlayerId>, line: &Markup) {
        let text = self.plain(line, reader);
        if !text.trim().is_empty() {
            self.output.push(format!("{}: {text}", reader.map_or("console", |player| &self.guests[&player].name)));
        }
    }
}
