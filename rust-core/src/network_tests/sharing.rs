//! A network on which nothing goes wrong.

use super::network::{Kind, Network, assert_says};

pub fn a_hop_pauses_the_player_until_the_old_server_lets_go(kind: Kind) {
    let mut net = Network::of(2, kind, &[]);
    net[0].play("join Ana\nAna mines 5 stone");
    assert_eq!(net[1].play("join Ana\nAna mines 100 stone"), "");
    assert_eq!(net[1].read("Ana", "balance_money"), "");
    net[0].play("Ana mines 2 stone\nquit Ana");
    assert_eq!(net.pass(1), "");
    assert_eq!(net[1].read("Ana", "balance_money blocks"), "7 7");
}

pub fn grants_reach_remote_offline_and_unknown_players_once(kind: Kind) {
    let mut net = Network::of(2, kind, &[]);
    net[0].play("join Ana\njoin Bob\nquit Bob");
    let grant = |player| format!("console /cumbre eco give {player} gems 5 --id order-1");
    assert_says(&net[1].play(&grant("Ana")), "Ana is on another server");
    assert_says(&net[1].play(&grant("BOB")), "Bob now has 5 gems");
    assert_says(&net[1].play(&grant(".Cleo")), "It waits for them");
    net[1].play("console /cumbre set .cleo prestige 2\nconsole /cumbre set .cleo rank 12");
    for player in ["Ana", "Bob", ".Cleo"] {
        assert_says(&net[0].play(&grant(player)), "already made");
    }
    net[0].play("join Bob\njoin .Cleo\nrestart\njoin Ana\njoin Bob\njoin .Cleo");
    assert_eq!(["Ana", "Bob", ".Cleo"].map(|player| net[0].read(player, "balance_gems rank")), ["5 1", "5 1", "5 12"]);
    assert_eq!(net.database.sql("SELECT id FROM cumbre_inbox"), [""; 0]);
}

pub fn a_payment_crosses_servers(kind: Kind) {
    let mut net = Network::of(2, kind, &[]);
    net[1].play("join Bob");
    assert_says(
        &net[0].play("join Ana\nconsole /cumbre eco give Ana money 10\nAna /pay bob 2.5"),
        "You paid Bob $2.5.",
    );
    assert_eq!(net.pass(1), "Bob: Ana paid you $2.5.");
    assert_eq!([net[0].read("Ana", "balance_money"), net[1].read("Bob", "balance_money")], ["7.5", "2.5"]);
    assert_says(&net[0].play("console /balance Bob"), "$2.5");
}

pub fn a_serial_is_spent_once_on_the_whole_network(kind: Kind) {
    let mut net = Network::of(2, kind, &[]);
    net[0].play("join Ana\nconsole /cumbre give Ana booster:sell");
    let copy = net[0].sandbox.items("Ana").clone();
    *net[1].sandbox.items("Bob") = copy;
    assert_says(&net[1].play("join Bob\nBob uses booster:sell"), "Booster: +25% Sell price");
    assert_says(&net[0].play("Ana uses booster:sell"), "That item has been used already");
    assert_eq!([net[0].read("Ana", "stat_sell"), net[1].read("Bob", "stat_sell")], ["+0%", "+25%"]);
    assert_says(&net[1].play("console /cumbre log Ana"), "refused a used item: booster:sell/");
}

pub fn global_boosters_and_leaderboards_reach_every_server(kind: Kind) {
    let mut net = Network::of(2, kind, &[]);
    net[0].play("join Ana\nconsole /cumbre eco give Ana money 123456789012345678901234567.0002");
    net[1].play("join Bob\nconsole /cumbre eco give Bob money 123456789012345678901234567.0001");
    net[0].play("console /cumbre booster * sell 0.5 10s");
    net[1].play("console /cumbre booster * sell 0.5 10s");
    net.pass(1);
    let names = "stat_sell top_money_1_name top_money_2_name top_money_1_value";
    for (server, player) in [(0, "Ana"), (1, "Bob")] {
        assert_eq!(net[server].read(player, names), "+50% Ana Bob 123456789012345678901234567.0002");
    }
    net.pass(18);
    assert_eq!(net[0].read("Ana", "stat_sell"), "+50%");
    net.pass(1);
    assert_eq!([net[0].read("Ana", "stat_sell"), net[1].read("Bob", "stat_sell")], ["+0%"; 2]);
}

pub fn odd_text_and_large_profiles_come_back_whole(kind: Kind) {
    let mut net = Network::of(1, kind, &[]);
    let names = ["José", "Jose", "x');--?$1\\🐉"];
    for (gems, name) in (1..).zip(names) {
        net[0].play(&format!("join {name}\nquit {name}\nconsole /cumbre eco give {name} gems {gems} --id '?🐉"));
    }
    net[0].play(&"console /cumbre give Jose booster:sell 256\n".repeat(4));
    net[0].play("restart");
    assert_says(&net[0].play("join Jose"), "Items in your bank: 1024");
    assert_says(
        &net[0].play("console /top gems"),
        &format!("1. {} 3 gems\nconsole:  2. Jose 2 gems\nconsole:  3. José 1", names[2]),
    );
}

pub fn servers_share_one_market(kind: Kind) {
    let mut net = Network::of(2, kind, &[("prices.yml", "market: {moves-every: 1m}")]);
    let mut price_after = |stone, iron| {
        net[0].play(&format!("join Ana\nAna mines {stone} stone\nquit Ana\nwait 59s"));
        net[1].play(&format!("join Bob\nBob mines {iron} iron_ore\nquit Bob\nwait 59s"));
        net.pass(1);
        [0, 1].map(|server| net[server].play("join Cleo\nCleo /market\nquit Cleo"))
    };
    price_after(10, 10)
        .iter()
        .for_each(|market| assert_says(market, "stone | You get $1 | Base price: $1 | Market ×1, steady"));
    price_after(30, 10)
        .iter()
        .for_each(|market| assert_says(market, "stone | You get $0.95 | Base price: $1 | Market ×0.95, falling"));
    assert_says(&net[0].play("console /cumbre log *"), "None.");
}

pub fn a_global_grant_that_a_server_cannot_apply_waits_for_one_that_can(kind: Kind) {
    let mut net = Network::of(2, kind, &[]);
    std::fs::write(net[0].folder.path().join("boosters.yml"), "enabled: false").unwrap();
    net[0].play("console /cumbre reload");
    net[1].play("join Bob");
    // It stalls with the letter posted.
    net[1].sandbox.steps_left = Some(1);
    net[1].play("console /cumbre booster * sell 0.5 1h");
    assert_eq!(net[0].play(&"wait 1s\n".repeat(20)).matches(" waits: ").count(), 1);
    net[1].sandbox.steps_left = None;
    net.pass(10);
    assert_eq!(net[1].read("Bob", "stat_sell"), "+50%");
}

pub fn each_sender_of_one_order_hears_what_became_of_their_own(kind: Kind) {
    let mut net = Network::of(1, kind, &[]);
    net[0].play("permit Ana cumbre.admin.eco\njoin Ana\njoin Bob\nquit Bob");
    net[0].sandbox.steps_left = Some(0);
    net[0].play("Ana /cumbre eco give Bob gems 5 --id order-1\nconsole /cumbre eco give Bob gems 5 --id order-1");
    net[0].sandbox.steps_left = None;
    let seen = net.pass(1);
    assert_says(&seen, "Ana: Bob now has 5 gems");
    assert_says(&seen, "console: That grant was already made");
}
