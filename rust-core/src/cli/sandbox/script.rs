//! The lines of a script.

use std::str::FromStr;

use once_cell::sync::Lazy;
use regex_lite::{Captures, Regex};

use super::Sandbox;
use super::guests::{Session, id_of};
use super::terrain::ENDLESS_MINE;
use crate::engine::BlockCall;
use crate::kernel::BUNDLED_VOCABULARY;
use crate::kernel::config::{Name, unknown};
use crate::model::hot::{CANCELLED, DENIED, MELEE, OTHER_BLOCK, TOPICS_SHIFT, WITH_PICKAXE};
use crate::model::{Amount, Answer, BlockPos, Decimal, Event, Factor, Query, Seat, Sender, Spot};

/// Keeps a slip of the finger from running for hours.
const MOST_REPEATS: u32 = 100_000_000;

const BOSS: &str = "boss:";

fn count_of(word: &str) -> Result<u32, String> {
    let count = word.parse::<Amount>()?.to_whole().filter(|count| *count <= MOST_REPEATS);
    count.ok_or_else(|| format!("`{word}` is not a whole number up to {MOST_REPEATS}"))
}

fn number<T: FromStr>(word: &str) -> Result<T, String> {
    word.parse().map_err(|_| format!("`{word}` is not a whole number"))
}

fn position(x: &str, y: &str, z: &str) -> Result<BlockPos, String> {
    Ok(BlockPos { x: number(x)?, y: number(y)?, z: number(z)? })
}

fn among(kind: &str, word: &str, names: &[String]) -> Result<String, String> {
    let name = Name::normal(word);
    if names.contains(&name) { Ok(name) } else { Err(unknown(kind, word, names.iter().map(String::as_str))) }
}

/// What follows the first `count` words of a line, with its own spacing.
fn after(line: &str, count: usize) -> &str {
    (0..count).fold(line.trim_start(), |rest, _| rest.trim_start_matches(|c: char| !c.is_whitespace()).trim_start())
}

impl Sandbox {
    /// Plays one line, and waits for all that follows from it. Says why if it cannot be read.
    pub fn play(&mut self, line: &str) -> Result<(), String> {
        let words: Vec<_> = line.split_whitespace().collect();
        words.first().into_iter().for_each(|name| self.stir(name));
        match words[..] {
            [] => {}
            [first, ..] if first.starts_with('#') => {}
            [name, command, ..] if command.starts_with('/') => {
                let sender = self.sender(name)?;
                self.locate(name);
                self.send(&Event::Command { sender, line: after(line, 1)[1..].into() });
            }
            ["join", name] => self.join(name, "")?,
            ["join", name, locale] => self.join(name, locale)?,
            ["quit", name] => {
                self.online(name)?;
                self.guest(name).session = None;
                self.send(&Event::Quit { player: id_of(name) });
            }
            [verb @ ("permit" | "forbid"), name, node] => {
                self.guest(name).permissions.insert(node.to_lowercase(), verb == "permit");
                self.refresh(id_of(name));
            }
            ["wait", _, ..] => self.wait(after(line, 1).parse()?),
            ["restart"] => self.stop().and_then(|()| self.start_engine())?,
            ["print", name, ..] => self.print(name, None, after(line, 2))?,
            ["relate", name, other, ..] => self.print(name, Some(other), after(line, 3))?,
            ["pet", name, "dies"] => self.strike_pet(name, f64::from(f32::MAX))?,
            ["pet", name, "takes", damage] => self.strike_pet(name, damage.parse::<Factor>()?.get())?,
            ["pet", name, "strikes", mob] => self.set_pet_on(name, among("mob", mob, &BUNDLED_VOCABULARY.mobs)?)?,
            ["pet", name, "kills", count, mob] => self.kill(name, count, mob)?,
            [name, "suffers", damage] => self.hex(name, damage.parse::<Factor>()?.get())?,
            [name, "mines", count, block] => {
                let (count, block) = (count_of(count)?, among("block", block, &BUNDLED_VOCABULARY.blocks)?);
                self.break_block(name, ENDLESS_MINE, &block, count)?;
            }
            [name, "breaks", x, y, z] => self.break_at(name, position(x, y, z)?)?,
            [name, "hits", target, damage] => self.hit(name, target, damage.parse()?)?,
            [name, "stands", x, y, z] => {
                let (at, session) = (position(x, y, z)?, self.online(name)?);
                session.at = at;
                let call = BlockCall { seat: session.seat, world: session.world, at };
                self.engine().stands(call);
            }
            [name, "wears", item] => self.wear(name, item)?,
            [name, "removes", item] => self.take_off(name, item)?,
            [name, "dies"] => self.die(name)?,
            [name, "swaps", "hands"] => {
                self.online(name).map(drop).map(|()| self.send(&Event::AbilityKey { player: id_of(name) }))?
            }
            [name, "passes", item, "to", other] => self.pass(name, item, other)?,
            [name, "touches", puppet] => self.touch(name, puppet)?,
            [name, "kills", count, boss] if boss.starts_with(BOSS) => {
                let boss = self.boss(name, boss)?;
                for _ in 0..count_of(count)? {
                    self.wound(name, &boss, f64::INFINITY);
                    self.apply_effects();
                }
            }
            [name, "wounds", boss, damage] => {
                let boss = self.boss(name, boss)?;
                self.wound(name, &boss, damage.parse::<Factor>()?.get());
            }
            [name, "kills", count, mob] => self.kill(name, count, mob)?,
            [name, "uses", item, ref target @ ..] if matches!(target, [] | ["on", "pet"]) => {
                if let Some(tag) = self.held(name, item)? {
                    let (player, bond) = (id_of(name), self.guest(name).bonds.get(&tag).cloned());
                    if self.wield(player, bond) & DENIED == 0 {
                        let slot = 0;
                        self.send(&if target.is_empty() {
                            Event::ItemUsed { player, tag, slot }
                        } else {
                            Event::PetClicked { player, tag: Some(tag), slot }
                        });
                    }
                }
            }
            [name, "copies", item] => {
                self.held(name, item)?.into_iter().for_each(|tag| self.guest(name).items.push(tag))
            }
            [name, "enters", world] => {
                let (world, loaded) = self.terrain.world(world);
                loaded.iter().for_each(|event| self.send(event));
                self.online(name)?.world = world;
                self.refresh(id_of(name));
            }
            [name, "clicks", slot] => {
                let menu = self.online(name)?.menu.ok_or_else(|| format!("{name} has no menu open"))?;
                self.send(&Event::MenuClicked { player: id_of(name), menu, slot: number(slot)? });
            }
            [name, "completes", command, ..] if command.starts_with('/') => {
                let line = after(line, 2)[1..].trim_end();
                let query =
                    Query::Complete { sender: self.sender(name)?, line: line.strip_suffix('?').unwrap_or(line).into() };
                let Answer::Words { words } = self.engine().ask(&query) else { return Ok(()) };
                self.output.push(format!("= {}", words.join(" ")));
            }
            _ => return Err(format!("`{}` is not a line that the sandbox knows", line.trim())),
        }
        self.catch_up();
        Ok(())
    }

    fn kill(&mut self, name: &str, count: &str, mob: &str) -> Result<(), String> {
        let mob = among("mob", mob, &BUNDLED_VOCABULARY.mobs)?;
        self.online(name)?;
        for _ in 0..count_of(count)? {
            self.send(&Event::Killed { killer: id_of(name), mob: mob.clone(), farmed: false });
            self.apply_effects();
        }
        Ok(())
    }

    /// The id in `boss:<id>`, for a player who is to fight it.
    fn boss(&mut self, name: &str, word: &str) -> Result<String, String> {
        self.online(name)?;
        let (boss, player) = (Name::normal(word.trim_start_matches(BOSS)), id_of(name));
        self.placeholder(player, &format!("cumbre_dungeon_{boss}"))
            .map(|_| boss)
            .ok_or_else(|| format!("`{word}` is no boss"))
    }

    /// A player stands in the middle of their block, and looks at the one under it.
    fn locate(&mut self, name: &str) {
        let Ok(&mut Session { world, at, .. }) = self.online(name) else { return };
        let [x, y, z] = [f64::from(at.x) + 0.5, f64::from(at.y), f64::from(at.z) + 0.5].map(Into::into);
        let looking_at = Some(BlockPos { y: at.y.saturating_sub(1), ..at });
        self.send(&Event::Located { player: id_of(name), at: Spot { world, x, y, z }, yaw: 0.0.into(), looking_at });
    }

    fn sender(&mut self, name: &str) -> Result<Sender, String> {
        if name == "console" {
            Ok(Sender::Console)
        } else {
            self.online(name).map(|_| Sender::Player { id: id_of(name) })
        }
    }

    fn print(&mut self, name: &str, other: Option<&str>, text: &str) -> Result<(), String> {
        static PLACEHOLDER: Lazy<Regex> =
            Lazy::new(|| Regex::new(r"(?i)%((rel_)?cumbre_([^%\s]+))%").expect("a valid pattern"));
        [name].into_iter().chain(other).try_for_each(|name| self.online(name).map(drop))?;
        let filled = PLACEHOLDER.replace_all(text.trim_end(), |found: &Captures<'_>| {
            let value = match other.filter(|_| found.get(2).is_some()) {
                None => self.placeholder(id_of(name), &found[1]),
                Some(other) => self.relation(id_of(name), id_of(other), &found[3]),
            };
            value.unwrap_or_else(|| found[0].into())
        });
        self.output.push(format!("= {filled}"));
        Ok(())
    }

    /// Whether the last of the breaks happened.
    fn break_block(&mut self, name: &str, at: BlockPos, block: &str, count: u32) -> Result<bool, String> {
        let number = self
            .declaration
            .blocks
            .iter()
            .position(|declared| declared == block)
            .map_or(OTHER_BLOCK, |index| index as i32);
        let session = self.online(name)?;
        let (call, engine) = (BlockCall { seat: session.seat, world: session.world, at }, self.engine());
        let (mut results, mut happened) = (0, false);
        for _ in 0..count {
            happened = engine.may_break(call, number, WITH_PICKAXE) & DENIED == 0;
            results |= engine.broke(call, number, if happened { WITH_PICKAXE } else { CANCELLED });
        }
        engine.settle_haul(call.seat);
        self.online(name)?.forget(results >> TOPICS_SHIFT);
        Ok(happened)
    }

    fn break_at(&mut self, name: &str, at: BlockPos) -> Result<(), String> {
        let world = self.online(name)?.world;
        let block = self.terrain.block(world, at).to_string();
        if block != "air" && self.break_block(name, at, &block, 1)? {
            self.terrain.set(world, at, "air");
            self.output.push(format!("{name} breaks {block}"));
        }
        Ok(())
    }

    fn hit(&mut self, attacker: &str, victim: &str, damage: Factor) -> Result<(), String> {
        let mut fighter = |name: &str| match self.online(name) {
            Ok(session) => Ok(session.seat),
            Err(offline) => among("mob", name, &BUNDLED_VOCABULARY.mobs).map(|_| Seat::NOBODY).map_err(|_| offline),
        };
        let (attacker, victim) = (fighter(attacker)?, fighter(victim)?);
        let dealt = self.engine().hit(attacker, victim, MELEE, damage.get());
        self.output.push(format!("= {}", Decimal::<4>(dealt.max(0.0))));
        Ok(())
    }
}
