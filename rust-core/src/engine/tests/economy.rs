//! Money and other plugins.

use super::*;
use crate::kernel::Stage;
use crate::model::{Amount, Answer, Findings, Leader, Operation, Query, Question, Response};

const OUTSIDE: (&str, &str) = ("economy.yml", "money: outside");
const FOR_SALE: (&str, &str) = (
    "attributes.yml",
    "attributes: {grit: {max-level: 9, currency: money, cost: {first: 10.005}, per-level: {attack: 1}}}",
);

impl Rig {
    /// Commits, and gives each question that the host is then asked this response.
    pub(super) fn respond(&mut self, response: Response) -> Vec<Question> {
        self.run_errands();
        let ask =
            |effect| if let Effect::Ask { ticket, question, .. } = effect { Some((ticket, question)) } else { None };
        let asked: Vec<_> = self.engine.take_effects().into_iter().filter_map(ask).collect();
        asked.iter().for_each(|&(ticket, _)| self.engine.send(&Event::Answered { ticket, response: response.clone() }));
        asked.into_iter().map(|(_, question)| question).collect()
    }

    /// A player with 100 in the outside economy, who has just typed a purchase.
    fn buying() -> (Self, Seat) {
        let mut rig = Self::with(&[OUTSIDE, FOR_SALE]);
        let seat = rig.join(1);
        rig.permit(seat, vec!["cumbre.attributes".into()]);
        rig.engine.send(&Event::OutsideBalance { player: id(1), balance: 100.0.into() });
        rig.buy();
        (rig, seat)
    }

    fn buy(&mut self) {
        self.engine.send(&Event::Command { sender: Sender::Player { id: id(1) }, line: "attributes buy grit".into() });
    }

    fn grit(&self, seat: Seat) -> u32 {
        self.engine.server.players[seat].levels.get(self.engine.rules.levels.find("attribute:grit").unwrap())
    }

    fn vault(&mut self, account: &str, operation: Operation) -> (f64, bool) {
        let Answer::Funds { balance, refusal } = self.engine.ask(&Query::Money { account: account.into(), operation })
        else {
            panic!()
        };
        (balance.get(), refusal.is_none())
    }
}

fn deposit(amount: &str) -> Question {
    Question::Deposit { amount: amount.into() }
}

#[test]
fn nothing_is_bought_before_the_withdrawal_is_confirmed() {
    let (mut rig, seat) = Rig::buying();
    rig.buy();
    assert!(!format!("{:?}", rig.engine.take_effects()).contains("Ask"), "not before the commit");
    assert_eq!(rig.grit(seat), 0);
    assert_eq!(rig.respond(Response::Yes), [Question::Withdraw { amount: "10.01".into() }]);
    assert_eq!(rig.grit(seat), 1);
    assert_eq!(rig.engine.server.players[seat].debts.undeposited.to_string(), "0.005");
}

#[test]
fn a_refused_withdrawal_buys_nothing_and_owes_nothing() {
    let (mut rig, seat) = Rig::buying();
    rig.respond(Response::No);
    assert_eq!((rig.grit(seat), rig.engine.server.players[seat].debts.list.len()), (0, 0));
}

#[test]
fn money_for_a_purchase_that_no_longer_holds_is_refunded() {
    let (mut rig, _) = Rig::buying();
    rig.staff("set P1 attribute:grit 9");
    rig.respond(Response::Yes);
    assert_eq!(rig.respond(Response::Yes), [deposit("10.01")]);
}

#[test]
fn an_unknown_answer_is_never_repeated_unless_staff_say_so() {
    let (mut rig, seat) = Rig::buying();
    rig.respond(Response::Unknown);
    rig.wait(Span::seconds(3600));
    assert_eq!((rig.respond(Response::Yes), rig.grit(seat)), (Vec::new(), 0));
    rig.staff("owed resend P1 1");
    assert_eq!(rig.respond(Response::Yes), [deposit("10.01")]);
    assert!(rig.engine.server.players[seat].debts.list.is_empty());
}

#[test]
fn earnings_are_deposited_in_batches_and_a_refused_one_stays_owed() {
    let mut rig = Rig::with(&[OUTSIDE]);
    rig.join(1);
    (0..3).for_each(|_| rig.staff("eco give P1 money 1.5"));
    assert_eq!(rig.respond(Response::Yes), []);
    rig.wait(Span::seconds(2));
    assert_eq!(rig.respond(Response::No), [deposit("4.5")]);
    rig.staff("eco give P1 money 1");
    rig.wait(Span::seconds(30));
    assert_eq!(rig.respond(Response::Yes), [deposit("5.5")]);

    rig.staff("eco give P1 money 2");
    rig.engine.send(&Event::Quit { player: id(1) });
    assert_eq!(rig.respond(Response::Yes), [deposit("2")]);
    assert_eq!(rig.engine.server.players.all().count(), 0);
}

#[test]
fn a_question_that_the_host_never_answers_becomes_a_doubt() {
    let (mut rig, seat) = Rig::buying();
    rig.run_errands();
    let doubts = |rig: &Rig| rig.engine.server.players[seat].debts.at(Stage::Doubtful).count();
    rig.wait(Span::seconds(60));
    assert_eq!(doubts(&rig), 0, "the host has not seen it yet");
    rig.engine.take_effects();
    rig.wait(Span::seconds(60));
    assert_eq!(doubts(&rig), 1);
}

#[test]
fn the_first_start_keeps_an_existing_economy_unless_a_prestige_would_erase_it() {
    for (guild, existing, expected) in
        [("", Some("Bank"), "outside"), ("", None, "own"), ("currency: money", Some("Bank"), "own")]
    {
        let mut rig = Rig::with(&[("guild.yml", guild)]);
        rig.engine.send(&Event::Hooked { plugins: Vec::new(), economy: existing.map(String::from) });
        let Some(Errand::Record { text, .. }) = rig.engine.take_errands().unwrap().pop() else { panic!() };
        assert!(text.ends_with(&format!("\nmoney: {expected}\n")), "{text}");
    }
    let mut decided = Rig::with(&[("economy.yml", "money: own")]);
    decided.requests();
    decided.engine.send(&Event::Hooked { plugins: Vec::new(), economy: Some("Bank".into()) });
    assert!(decided.engine.take_errands().is_none());
}

#[test]
fn other_plugins_move_the_money_of_a_player_who_is_here() {
    let mut rig = Rig::with(&[]);
    rig.join(1);
    let [put, take] = [
        |amount: f64| Operation::Deposit { amount: amount.into() },
        |amount: f64| Operation::Withdraw { amount: amount.into() },
    ];
    assert_eq!(rig.vault("p1", put(0.1 + 0.2)), (0.3, true));
    assert_eq!(rig.vault(&id(1).to_string(), take(0.3001)), (0.3, false));
    for nonsense in [f64::NAN, f64::INFINITY, -1.0, 1e31] {
        assert_eq!([rig.vault("P1", put(nonsense)), rig.vault("P1", take(nonsense))], [(0.3, false); 2]);
    }
    assert_eq!(rig.vault("P1", take(0.1)), (0.2, true));

    rig.engine.hear_storage(Reply::Health { place: String::new(), fault: Some("down".into()) });
    assert_eq!(rig.vault("P1", take(0.1)), (0.2, false));
}

#[test]
fn for_a_player_who_has_gone_a_balance_is_the_last_known_and_a_deposit_is_posted() {
    let mut rig = Rig::with(&[("economy.yml", "money: own")]);
    rig.engine.send(&Event::Hooked { plugins: vec!["Vault".into()], economy: None });
    rig.join(1);
    rig.staff("eco give P1 money 5");
    rig.engine.send(&Event::Quit { player: id(1) });
    rig.run_errands();
    assert_eq!(rig.vault("P1", Operation::Withdraw { amount: 1.0.into() }), (5.0, false));
    assert_eq!(rig.vault("P1", Operation::Deposit { amount: 1.0.into() }), (6.0, true));
    assert!(
        matches!(&rig.requests()[..], [Request::Post { may_wait: true, letter, .. }] if letter.mail.to_string() == "credit 1 money")
    );
}

#[test]
fn stored_balances_are_known_from_the_start() {
    let mut rig = Rig::with(&[("economy.yml", "money: own")]);
    rig.engine.send(&Event::Hooked { plugins: vec!["Vault".into()], economy: None });
    let Some(Request::Inquire { ticket, .. }) = rig.requests().pop() else { panic!() };
    let leaders = vec![Leader { id: id(7), name: "Away".into(), score: Amount::whole(12) }];
    rig.engine.hear_storage(Reply::Found { ticket, result: Ok(Findings { leaders, ..Findings::default() }) });
    assert_eq!(["away", &id(7).to_string()].map(|account| rig.vault(account, Operation::Balance)), [(12.0, true); 2]);
}
