//! Bosses, and the dungeons that beating them completes.

mod boss;
mod commands;
mod fight;

use std::collections::BTreeMap;
use std::mem::take;

use serde::Deserialize;

use self::boss::{Boss, BossSettings};
use self::fight::Fight;
use crate::kernel::config::{At, Entries, Key};
use crate::kernel::text::Text;
use crate::kernel::{Channel, Fact, Feature, News, OwnFile, Place, Scene, Seen, Setup, Sighting, Sound, Turn, Wish};
use crate::model::{Amount, Span, Timestamp, Who};
use crate::stats::StatId;

/// Nothing tells of a marked mob that despawns.
const FORGOTTEN_AFTER: Span = Span::seconds(3600);

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    bosses: Entries<Key, BossSettings>,
}

struct Bosses {
    all: Vec<Boss>,
    sound: Sound,
    kill_reward: StatId,
    /// By boss, and by entity for a marked mob.
    fights: BTreeMap<(String, Option<String>), Fight>,
    /// When each dead boss comes back.
    returns: BTreeMap<String, Timestamp>,
    refused: BTreeMap<String, bool>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature("bosses", "bosses.yml", |install, settings: Settings| {
        install.listen(Channel::Killed);
        install.listen(Channel::Foes);
        let returns: Entries<Key, Amount> = install.reader.read(OwnFile::DEAD_BOSSES.name);
        let mut places = take(&mut install.places.bosses);
        let read = |(key, settings): (At<Key>, _)| {
            let place = Place::take(&mut places, &key, install.switch);
            Boss::read(key, settings, place, install)
        };
        let bosses = Bosses {
            all: settings.bosses.into_iter().map(read).collect(),
            sound: settings.sound,
            kill_reward: install.applies("kill-reward"),
            fights: BTreeMap::new(),
            returns: returns
                .into_iter()
                .map(|(key, time)| (key.value.0, Timestamp(time.to_whole().unwrap_or(0))))
                .collect(),
            refused: BTreeMap::new(),
        };
        let unplaced = bosses.all.iter().filter(|boss| !boss.is_in_the_world());
        let unplaced: Vec<_> = unplaced.map(|boss| Text::literal(&boss.key)).collect();
        if !unplaced.is_empty() {
            install.left_to_set_up(message!("bosses.unplaced", ids = Text::listed(unplaced)));
        }
        if bosses.all.iter().any(Boss::is_in_the_world) {
            install.publishes(Channel::Foes);
        }
        let open = bosses.all.iter().filter(|boss| install.switch.enabled && boss.is_in_the_world());
        install.rules.dungeons = open.map(|boss| boss.wins).collect();
        bosses.declare_commands(install);
        bosses
    });
}

impl Bosses {
    fn find(&self, key: &str) -> Option<&Boss> {
        self.all.iter().find(|boss| boss.key == key)
    }

    /// Has each boss stand in its place, unless it is dead.
    fn take_places(&mut self, scene: &mut Scene<'_>) {
        self.returns.retain(|_, time| *time > scene.now());
        self.returns.values().for_each(|time| scene.ring_at(*time));
        scene.keep_puppets(|key| self.find(key).is_some());
        for boss in &self.all {
            let role = boss.role.clone().filter(|_| !self.returns.contains_key(&boss.key));
            scene.pose(&boss.key, boss.place.as_ref().zip(role).and_then(|(place, role)| place.stance(role, scene)));
        }
    }
}

/// Credit reaches a fighter who has left, too.
fn share_credit(boss: &Boss, fight: &Fight, full_health: f64, scene: &mut Scene<'_>) {
    let mut victors = Vec::new();
    for (player, has_credit) in fight.verdicts(full_health) {
        let players = &scene.server.players;
        match (players.find_online(&Who::Id(player)).filter(|seat| players[*seat].is_ready()), has_credit) {
            (Some(seat), true) => {
                victors.push(players[seat].shown_name());
                scene.server.facts.push_back((seat, Fact::BossBeaten { boss: boss.key.clone() }));
            }
            (None, true) => {
                let line = format!("boss credit {player} {}", boss.key);
                scene.server.wishes.push_back(Wish::Grant { to: player, line });
            }
            (Some(seat), false) => scene.tell(seat, message!("bosses.no-credit", name = boss.name.clone())),
            (None, false) => {}
        }
    }
    if !victors.is_empty() {
        scene.announce(message!("bosses.announcement", name = boss.name.clone(), players = Text::listed(victors)));
    }
}

impl Feature for Bosses {
    type State = ();

    fn inherit(&mut self, before: &mut Self) {
        (self.fights, self.returns) = (take(&mut before.fights), take(&mut before.returns));
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let News::Started | News::WorldsChanged = news {
            self.take_places(scene);
        }
    }

    fn ring(&mut self, scene: &mut Scene<'_>) {
        self.take_places(scene);
    }

    fn watch(&mut self, _: &mut [()], scene: &mut Scene<'_>, sighting: &Sighting) {
        let (which, now) = ((sighting.key.clone(), sighting.entity.clone()), scene.now());
        scene.report_refusal(sighting, self.refused.entry(sighting.key.clone()).or_default());
        match sighting.seen {
            Seen::Spawned => drop(self.fights.remove(&which)),
            Seen::Wounded { by, damage } => {
                if !self.fights.contains_key(&which) {
                    self.fights
                        .retain(|(_, entity), fight| entity.is_none() || fight.last_blow + FORGOTTEN_AFTER > now);
                }
                self.fights.entry(which).or_default().wound(by, damage, now);
            }
            Seen::Felled { full_health } => {
                let fight = self.fights.remove(&which).unwrap_or_default();
                let Some(boss) = self.find(&sighting.key) else { return };
                share_credit(boss, &fight, full_health, scene);
                if sighting.entity.is_none() {
                    self.returns.insert(which.0, now + boss.respawn);
                    scene.keep(OwnFile::DEAD_BOSSES, &self.returns);
                    self.take_places(scene);
                }
            }
            Seen::Refused | Seen::Used { .. } => {}
        }
    }

    fn react(&mut self, _: &mut (), turn: &mut Turn<'_>, fact: &Fact) {
        let Fact::BossBeaten { boss } = fact else { return };
        let Some(boss) = self.find(boss) else { return };
        let (wins, factor) = (turn.level(boss.wins) + 1, turn.player().multiplier(self.kill_reward));
        turn.set_level(boss.wins, wins);
        let mut spoils = Vec::new();
        for (currency, amount) in boss.bounty.iter().map(|&(currency, amount)| (currency, amount.scale(factor))) {
            turn.earn(currency, amount);
            spoils.push(turn.rules.currencies[currency].show(amount));
        }
        spoils.extend(boss.loot.roll(turn));
        let spoils = (!spoils.is_empty()).then(|| message!("bosses.spoils", spoils = Text::listed(spoils)));
        let first = (wins == 1).then(|| message!("bosses.completed", dungeon = boss.dungeon.clone()));
        turn.say(Text::lines(spoils.into_iter().chain(first)));
        turn.cue(&self.sound);
    }
}
