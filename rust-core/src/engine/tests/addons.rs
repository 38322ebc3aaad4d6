use super::*;
use crate::model::hot::WITH_PICKAXE;
use crate::model::{Answer, Gift, Goods, Intent, Offering, Operation, Query, Question, Response, Term, Vigil};

const EVERYTHING: Vigil = Vigil { rank_up: true, prestige: true, rebirth: true, sale: true, area_break: true };

impl Rig {
    /// A player who may use every command, in a mine, with addons that listen to everything.
    fn watched() -> (Self, Seat) {
        let laser =
            "enchants: {laser: {max-level: 1, currency: gems, cost: {first: 0}, chance: {first: 1}, shape: mine}}";
        let mut rig = Self::with(&[("mines.yml", MINE), ("enchants.yml", laser)]);
        while rig.write_slice() {}
        let (seat, nodes) =
            (rig.join(1), rig.engine.rules.commands.iter().map(|(_, it)| it.permission.clone()).collect());
        rig.permit(seat, nodes);
        rig.engine.send(&Event::Watching { vigil: EVERYTHING });
        (rig, seat)
    }

    fn types(&mut self, line: &str) {
        self.engine.send(&Event::Command { sender: Sender::Player { id: id(1) }, line: line.into() });
    }

    pub(super) fn read(&mut self, seat: Seat, name: &str) -> String {
        self.engine
            .placeholder(seat, Seat::NOBODY, self.engine.rules.placeholders.find(name).unwrap().index() as i32)
            .into()
    }

    fn give(&mut self, addon: &str, to: Option<PlayerId>, stat: &str, term: Term, value: f64) -> Answer {
        let gifts = vec![Gift { stat: stat.into(), term, value: value.into() }];
        self.engine.ask(&Query::Offer { offering: Offering { addon: addon.into(), source: "Gift".into(), to, gifts } })
    }
}

fn may(intent: Intent) -> [Question; 1] {
    [Question::May { intent }]
}

#[test]
fn a_veto_costs_nothing_and_an_addon_that_throws_stops_nothing() {
    let cases = [
        ("set P1 rank 8", "rankup max", "rank", Intent::RankUp { from: 8, to: 10 }, ["8", "10"]),
        ("set P1 rank 10", "prestige confirm", "prestige", Intent::Prestige { to: 1 }, ["0", "1"]),
        ("set P1 pickaxe 25", "rebirth confirm", "rebirth", Intent::Rebirth { to: 1 }, ["0", "1"]),
    ];
    for (grant, line, level, intent, [before, after]) in cases {
        let (mut rig, seat) = Rig::watched();
        [grant, "eco give P1 coins 1M", "eco give P1 money 1M"].iter().for_each(|grant| rig.staff(grant));
        ["prestige", "rebirth", line].iter().for_each(|line| rig.types(line));
        assert_eq!(rig.respond(Response::No), may(intent.clone()));
        assert_eq!(
            [rig.read(seat, level), rig.balance(seat, "coins"), rig.balance(seat, "money")],
            [before, "1000000", "1000000"]
        );
        rig.types(line);
        rig.types(line);
        assert_eq!(rig.respond(Response::Unknown).len(), 2);
        assert_eq!(rig.read(seat, level), after);
    }
}

#[test]
fn a_vetoed_sale_goes_to_the_backpack() {
    let (mut rig, seat) = Rig::watched();
    for (first, response) in [(0, Response::No), (3, Response::Yes)] {
        for x in first..first + 3 {
            rig.engine.broke(block(seat, x), rig.stone, 0);
        }
        rig.wait(Span::seconds(1));
        let goods = vec![Goods { item: "stone".into(), count: 3 }];
        assert_eq!(rig.respond(response), may(Intent::Sale { goods, worth: "3".into() }));
    }
    assert_eq!([rig.balance(seat, "money"), rig.read(seat, "backpack_items")], ["3", "3"]);
    rig.types("sellall");
    rig.respond(Response::Collected { piles: Vec::new() });
    rig.respond(Response::Unknown);
    assert_eq!([rig.balance(seat, "money"), rig.read(seat, "backpack_items")], ["6", "0"]);
}

#[test]
fn a_vetoed_area_stays_and_is_not_paid() {
    let (mut rig, seat) = Rig::watched();
    rig.staff("set P1 enchant:laser 1");
    for (x, response, blocks) in [(0, Response::No, "1"), (1, Response::Yes, "32")] {
        rig.engine.broke(block(seat, x), rig.stone, WITH_PICKAXE);
        assert!(
            matches!(&rig.respond(response)[..], [Question::May { intent: Intent::AreaBreak { enchant, .. } }] if enchant == "laser")
        );
        assert_eq!(rig.read(seat, "blocks"), blocks);
    }
}

#[test]
fn contributions_are_replaced_whole_and_end_with_their_addon_or_player() {
    let mut rig = Rig::with(&[]);
    let seats = [1, 2].map(|number| rig.join(number));
    rig.give("A", None, "attack", Term::Bonus, 9.0);
    rig.give("A", None, "attack", Term::Bonus, 0.5);
    rig.give("B", Some(id(1)), "Attack", Term::Own, 1.0);
    assert_eq!(seats.map(|seat| rig.read(seat, "multiplier_attack")), ["3", "1.5"]);
    rig.engine.ask(&Query::Retract { addon: "A".into() });
    assert_eq!(seats.map(|seat| rig.read(seat, "multiplier_attack")), ["2", "1"]);
    rig.engine.send(&Event::Quit { player: id(1) });
    let seat = rig.join(1);
    assert_eq!(rig.read(seat, "multiplier_attack"), "1");

    let faults =
        [(None, "atack", 1.0), (None, "attack", f64::NAN), (None, "upgrade-power", 1.0), (Some(id(9)), "attack", 1.0)];
    for (to, stat, value) in faults {
        assert!(matches!(rig.give("A", to, stat, Term::Arsenal, value), Answer::Refusal { .. }), "{stat}");
    }
}

#[test]
fn an_addon_moves_any_currency_and_never_overdraws() {
    let mut rig = Rig::with(&[]);
    rig.join(1);
    let mut ask =
        |operation| match rig.engine.ask(&Query::Balance { player: id(1), currency: "gems".into(), operation }) {
            Answer::Funds { balance, refusal } => (balance.get(), refusal.is_none()),
            other => panic!("{other:?}"),
        };
    let [five, nine] = [5.0, 9.0].map(Into::into);
    let operations = [
        Operation::Deposit { amount: five },
        Operation::Withdraw { amount: nine },
        Operation::Withdraw { amount: five },
    ];
    assert_eq!(operations.map(&mut ask), [(5.0, true), (5.0, false), (0.0, true)]);
}

#[test]
fn armor_counts_in_its_own_slot_only() {
    let mut rig = Rig::with(&[]);
    let seat = rig.join(1);
    let worn = |slot: usize, tag: &str| (0..4).map(|own| (own == slot).then(|| tag.into())).collect();
    let counts =
        [worn(0, "armor:miner:helmet/1"), worn(3, "armor:miner:helmet/1"), worn(0, "armor:miner:helmet/voucher")].map(
            |tags| {
                rig.engine.send(&Event::Worn { player: id(1), tags });
                rig.read(seat, "armor_miner")
            },
        );
    assert_eq!(counts, ["1", "0", "0"]);
}
