//! Several simulated servers on one real database. Each test runs on SQLite, MariaDB and PostgreSQL.
//!
//! The last two need `tools/with-databases`, so a plain `cargo test` leaves them out.

mod alliances;
mod dragons;
mod faults;
mod happenings;
mod network;
mod records;
mod releases;
mod seasons;
mod sharing;
mod simulation;
mod sources;

macro_rules! on_each_database {
    ($($module:ident: [$($test:ident),* $(,)?])*) => {
        on_each_database!(@ sqlite Sqlite cfg(test), $($($module $test)*)*);
        on_each_database!(@ mariadb Mariadb ignore = "needs tools/with-databases", $($($module $test)*)*);
        on_each_database!(@ postgresql Postgresql ignore = "needs tools/with-databases", $($($module $test)*)*);
    };
    (@ $name:ident $kind:ident $attribute:meta, $($module:ident $test:ident)*) => {
        mod $name {$(
            #[test]
            #[$attribute]
            fn $test() {
                super::$module::$test(super::network::Kind::$kind);
            }
        )*}
    };
}

on_each_database! {
    sharing: [
        a_hop_pauses_the_player_until_the_old_server_lets_go,
        grants_reach_remote_offline_and_unknown_players_once,
        each_sender_of_one_order_hears_what_became_of_their_own,
        a_payment_crosses_servers,
        a_serial_is_spent_once_on_the_whole_network,
        global_boosters_and_leaderboards_reach_every_server,
        servers_share_one_market,
        a_global_grant_that_a_server_cannot_apply_waits_for_one_that_can,
        odd_text_and_large_profiles_come_back_whole,
    ]
    alliances: [
        racing_spends_never_overdraw,
        a_kicked_member_loses_the_bonus_within_a_second_and_gets_a_late_deposit_back,
        a_name_a_last_place_and_a_player_go_to_one_alliance_each,
        names_and_chat_stay_text_and_reach_members_once,
        in_an_outage_bonuses_hold_and_the_treasury_is_shut,
        a_server_with_alliances_off_decides_petitions_alike,
    ]
    faults: [
        a_crashed_servers_lease_passes_on_after_its_term,
        a_server_that_lost_its_lease_drops_its_changes_but_not_its_grants,
        after_an_outage_the_owner_keeps_a_lease_that_expired,
        in_an_outage_players_go_on_and_transfers_are_refused,
        a_grant_in_an_outage_outlasts_a_crash,
        lost_replies_double_nothing,
        a_delivery_is_made_once_or_shown_to_staff_wherever_a_crash_falls,
    ]
    records: [
        a_corrupt_row_pauses_its_player_and_a_restore_mends_it,
        history_is_kept_for_its_time_and_orders_for_good,
        a_backup_moves_a_network_to_and_from_this_database,
        a_newer_releases_database_is_refused,
        the_databases_clock_and_tls_work,
    ]
    seasons: [
        a_reset_reaches_players_here_elsewhere_and_offline_once,
        a_player_who_missed_two_seasons_keeps_what_both_kept,
        an_import_reaches_everyone_and_a_second_run_sets_nobody_back,
    ]
    releases: [
        a_backup_of_each_release_opens_whole,
    ]
    simulation: [
        money_is_conserved_and_no_serial_is_spent_twice,
    ]
}
