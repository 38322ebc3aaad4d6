//! Three servers trade among crashes, lost replies, outages and stalls that let leases expire.
//!
//! `CUMBRE_FAULTS` sets how many faults a run has. Each round of it has a seed and a database of its own.

use std::collections::BTreeSet;
use std::sync::atomic::Ordering::SeqCst;

use fastrand::Rng;

use super::network::{Database, Kind, Network, Server};
use crate::storage::mishaps::Mishaps;

const PLAYERS: [&str; 4] = ["Ana", "Bob", "Cleo", "Dirk"];
const SERVERS: usize = 3;
const FAULTS_IN_A_ROUND: u32 = 60;
const PRICE: u64 = 10;
/// Far longer than a round, so the time that is left tells how many were used.
const BOOSTER_DAYS: u64 = 30;
const FILES: [(&str, &str); 3] = [
    ("alliances.yml", "skills: {lore: {max-level: 1M, cost: {first: 10}, per-level: {defense: 1%}}}"),
    (
        "attributes.yml",
        "attributes: {grit: {max-level: 1M, currency: money, cost: {first: 10}, per-level: {attack: 1%}}}",
    ),
    ("boosters.yml", "boosters: {long: {stat: sell, value: 1, duration: 30d}}"),
];

/// How many of each fault there have been.
#[derive(Debug, Default)]
struct Tally {
    crashes: u32,
    lost_replies: u32,
    outages: u32,
    stalls: u32,
    /// Not faults, but what they led to.
    leases_taken: usize,
    copies_refused: usize,
    skills_bought: u64,
}

impl Tally {
    fn faults(&self) -> u32 {
        self.crashes + self.lost_replies + self.outages + self.stalls
    }
}

struct Round<'a> {
    net: Network,
    dice: Rng,
    tally: &'a mut Tally,
    online: BTreeSet<(usize, &'static str)>,
    /// For each server, the seconds until its outage and its stall end.
    troubles: [(u32, u32); SERVERS],
    /// What a web shop has sold, as commands, and their sum.
    orders: (Vec<String>, u64),
    /// Gems granted without an id, and how many of those a crash may have cost before they were written anywhere.
    gems: (u64, u64),
    unwritten_gems: [u64; SERVERS],
    serials: BTreeSet<String>,
}

impl Round<'_> {
    fn play(&mut self, server: usize, line: &str) -> String {
        let seen = self.net[server].play(line);
        self.tally.leases_taken += seen.matches("has taken over").count();
        self.tally.copies_refused += seen.matches("That item has been used").count();
        assert!(!seen.contains("A bug stopped"), "{seen}");
        for player in PLAYERS {
            self.serials.extend(self.net[server].sandbox.items(player).iter().cloned());
        }
        if self.net[server].sandbox.steps_left.is_none() {
            self.unwritten_gems[server] = 0;
        }
        seen
    }

    /// The first player leads it to the end, and the others start as its officers.
    fn found_alliance(&mut self) {
        let [leader, others @ ..] = PLAYERS;
        self.play(0, &format!("join {leader}\n{leader} /alliance create Summit"));
        for other in others {
            let steps = format!(
                "{leader} /alliance invite {other}\n{other} /alliance accept\n{leader} /alliance promote {other}"
            );
            self.play(0, &format!("join {other}\n{steps}"));
        }
        self.online.extend(PLAYERS.map(|player| (0, player)));
    }

    fn pass(&mut self, seconds: u32) {
        for server in 0..SERVERS {
            let (outage, stall) = &mut self.troubles[server];
            (*outage, *stall) = (outage.saturating_sub(seconds), stall.saturating_sub(seconds));
            self.net[server].cut_off(*outage > 0);
            self.net[server].sandbox.steps_left = (*stall > 0).then_some(0);
            self.play(server, &format!("wait {seconds}s"));
        }
    }

    fn act(&mut self, server: usize) {
        let [player, other] = [(); 2].map(|()| self.dice.choice(PLAYERS).unwrap());
        let line = match self.dice.u8(..21) {
            0 => {
                let (amount, number) = (self.dice.u64(1..500), self.orders.0.len());
                self.orders.0.push(format!("console /cumbre eco give {player} money {amount} --id {number}"));
                self.orders.1 += amount;
                self.orders.0[number].clone()
            }
            1 => self.dice.choice(&self.orders.0).cloned().unwrap_or_default(),
            2 => {
                self.gems.0 += 1;
                self.unwritten_gems[server] += 1;
                format!("console /cumbre eco give {player} gems 1")
            }
            3 => format!("console /cumbre give {player} booster:long"),
            4 => {
                let copy = self.dice.choice(&self.serials).cloned();
                return self.net[server].sandbox.items(player).extend(copy);
            }
            _ if self.online.insert((server, player)) => {
                // As behind a proxy, the player leaves the old server after joining the new one, if that is told at all.
                self.play(server, &format!("join {player}"));
                let left = (0..SERVERS).filter(|old| *old != server && self.troubles[*old].1 == 0);
                for old in left.filter(|old| self.online.contains(&(*old, player))).collect::<Vec<_>>() {
                    self.online.remove(&(old, player));
                    self.play(old, &format!("quit {player}"));
                }
                return;
            }
            5..=8 => format!("{player} /pay {other} {}", self.dice.u64(1..100)),
            9 | 10 => format!("{player} /attributes buy grit"),
            11 => format!("{player} /bank claim"),
            12..=14 => format!("{player} /alliance deposit {}", self.dice.u64(1..30)),
            15 | 16 => format!("{player} /alliance skills buy lore"),
            17 => format!(
                "{player} /alliance {} {other}",
                self.dice.choice(["invite", "invite", "kick", "promote"]).unwrap()
            ),
            18 => format!("{player} /alliance accept"),
            _ => format!("{player} uses booster:long"),
        };
        self.play(server, &line);
    }

    fn go_wrong(&mut self, server: usize) {
        match self.dice.u8(..8) {
            0 | 1 => {
                self.net[server].sandbox.steps_left = Some(self.dice.u32(..10));
                self.act(server);
                self.net[server].sandbox.crash();
                self.online.retain(|(at, _)| *at != server);
                self.gems.1 += std::mem::take(&mut self.unwritten_gems[server]);
                self.troubles[server].1 = 0;
                self.tally.crashes += 1;
            }
            2..=4 => self.net[server].mishaps.lost_replies.store(self.dice.u32(1..16), SeqCst),
            5 => {
                let (seconds, is_everywhere) = (self.dice.u32(1..30), self.dice.bool());
                for cut_off in (0..SERVERS).filter(|other| is_everywhere || *other == server) {
                    self.troubles[cut_off].0 = seconds;
                    self.net[cut_off].cut_off(true);
                }
                self.tally.outages += 1;
            }
            _ => {
                self.troubles[server].1 = self.dice.u32(1..40);
                self.net[server].sandbox.steps_left = Some(self.dice.u32(..5));
                self.tally.stalls += 1;
            }
        }
    }

    /// Mends everything, has the shop send every order again and every item used, and adds up what the players have.
    fn audit(&mut self) -> Result<(), String> {
        self.troubles = Default::default();
        self.net.servers.iter().for_each(|server| server.mishaps.lost_replies.store(0, SeqCst));
        self.pass(1);
        std::mem::take(&mut self.online)
            .into_iter()
            .for_each(|(server, player)| drop(self.play(server, &format!("quit {player}"))));
        PLAYERS.iter().for_each(|player| drop(self.play(0, &format!("join {player}"))));
        (0..5).for_each(|_| self.pass(5));
        self.orders.0.clone().iter().for_each(|order| drop(self.play(0, order)));
        let unused: Vec<_> = (0..SERVERS).flat_map(|server| PLAYERS.map(|player| (server, player))).collect();
        for (server, player) in unused {
            for tag in std::mem::take(self.net[server].sandbox.items(player)) {
                *self.net[0].sandbox.items(player) = vec![tag];
                self.play(0, &format!("{player} uses booster:long"));
            }
        }

        let mut sum =
            |name| PLAYERS.iter().map(|player| self.net[0].read(player, name).parse::<u64>().unwrap()).sum::<u64>();
        let (money, gems) = (sum("balance_money") + PRICE * sum("attribute_grit"), sum("balance_gems"));
        let [treasury, lore] = ["alliance_treasury", "alliance_level"]
            .map(|name| self.net[0].read(PLAYERS[0], name).parse::<u64>().unwrap());
        let money = money + treasury + PRICE * lore;
        self.tally.skills_bought += lore;
        let mut boosters = 0;
        for player in PLAYERS {
            let seen = self.play(0, &format!("{player} /boosters"));
            let days = seen.split(['(', 'd']).find_map(|days| days.parse::<u64>().ok());
            boosters += days.unwrap_or(0).div_ceil(BOOSTER_DAYS);
        }
        let (sold, serials) = (self.orders.1, self.serials.len() as u64);
        let is_right =
            money == sold && boosters == serials && (self.gems.0 - self.gems.1..=self.gems.0).contains(&gems);
        let finding =
            format!("money {money} of {sold}, boosters {boosters} of {serials}, gems {gems} of {:?}", self.gems);
        if is_right { Ok(()) } else { Err(finding) }
    }
}

fn run(kind: Kind, faults: u32, ignores_generations: bool) -> Result<Tally, String> {
    let mut tally = Tally::default();
    for seed in 0.. {
        let (database, goal) = (Database::new(kind), tally.faults() + FAULTS_IN_A_ROUND);
        let servers =
            (0..SERVERS).map(|_| Server::on(&database, &FILES, Mishaps { ignores_generations, ..Mishaps::default() }));
        let mut round = Round {
            net: Network { servers: servers.collect(), database },
            dice: Rng::with_seed(seed),
            tally: &mut tally,
            online: BTreeSet::new(),
            troubles: Default::default(),
            orders: Default::default(),
            gems: (0, 0),
            unwritten_gems: [0; SERVERS],
            serials: BTreeSet::new(),
        };
        round.found_alliance();
        while round.tally.faults() < goal {
            let (server, seconds) = (round.dice.usize(..SERVERS), round.dice.u32(1..5));
            match round.dice.u8(..24) {
                0 => round.go_wrong(server),
                1..=6 => round.pass(seconds),
                _ => round.act(server),
            }
            round.tally.lost_replies +=
                round.net.servers.iter().map(|server| server.mishaps.losses.swap(0, SeqCst)).sum::<u32>();
        }
        round.audit().map_err(|finding| format!("with seed {seed}: {finding}"))?;
        if tally.faults() >= faults {
            break;
        }
    }
    Ok(tally)
}

pub fn money_is_conserved_and_no_serial_is_spent_twice(kind: Kind) {
    let faults = std::env::var("CUMBRE_FAULTS").map_or(FAULTS_IN_A_ROUND, |count| count.parse().unwrap());
    let tally = run(kind, faults, false).unwrap();
    println!("{} faults: {tally:?}", tally.faults());
    assert!(tally.leases_taken > 0 && tally.copies_refused > 0 && tally.skills_bought > 0, "{tally:?}");
}

#[test]
fn the_simulation_notices_a_missing_generation_check() {
    println!("{}", run(Kind::Sqlite, 10 * FAULTS_IN_A_ROUND, true).unwrap_err());
}
