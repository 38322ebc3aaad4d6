use std::fmt::Display;
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};

use super::commands::{Arguments, Form, Handler, Usage};
use super::config::{At, Key, Name, Switch};
use super::text::{Text, Wording, Written};
use super::{
    Board, Channel, CurrencyId, Doorway, ECONOMY_FILE, Feature, Hall, ItemKind, LevelId, Outcome, Placeholder, Reading,
    Render, Rules, Scene, Setup, Turn,
};
use crate::model::Amount;
use crate::model::RELATION_PREFIX;
use crate::model::hot::Topics;
use crate::stats::StatId;

/// What a feature adds to the game if it turns out to be on.
#[derive(Default)]
pub(super) struct Offer {
    pub feature: usize,
    pub essential: bool,
    pub publishes: Vec<Channel>,
    pub dormant_without: Vec<Channel>,
    pub forms: Vec<Form>,
    pub listens: Vec<Channel>,
    stats_in_use: Vec<StatId>,
    placeholders: Vec<(String, Placeholder)>,
    doorways: Vec<Doorway>,
    boards: Vec<(String, Board)>,
    standings: Vec<&'static str>,
    pub items: Vec<(String, ItemKind)>,
}

impl Offer {
    pub fn accept(self, rules: &mut Rules) {
        self.listens.into_iter().for_each(|channel| rules.listeners.add(channel, self.feature));
        self.stats_in_use.into_iter().for_each(|stat| rules.stats.mark_in_use(stat));
        for (name, placeholder) in self.placeholders {
            rules.placeholders.declare(&name, placeholder);
        }
        for (key, item) in self.items {
            rules.items.declare(&key, item);
        }
        self.boards.into_iter().for_each(|(key, board)| rules.declare_board(key, board));
        self.standings.into_iter().for_each(|key| rules.declare_leaders(key, self.feature));
        rules.doorways.extend(self.doorways);
    }
}

/// A feature's way to declare what it offers. Its stats and levels exist even when it is off, so that other files can
/// still name them.
pub struct Installer<'s, 'a, F> {
    setup: &'s mut Setup<'a>,
    pub switch: &'s Switch,
    offer: Offer,
    feature: PhantomData<F>,
}

impl<'a, F> Deref for Installer<'_, 'a, F> {
    type Target = Setup<'a>;

    fn deref(&self) -> &Setup<'a> {
        self.setup
    }
}

impl<F> DerefMut for Installer<'_, '_, F> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        self.setup
    }
}

impl<'s, 'a, F: Feature> Installer<'s, 'a, F> {
    pub(super) fn new(setup: &'s mut Setup<'a>, feature: usize, switch: &'s Switch) -> Self {
        Self { setup, switch, offer: Offer { feature, ..Offer::default() }, feature: PhantomData }
    }

    pub(super) fn into_offer(self) -> Offer {
        self.offer
    }

    /// Keeps the feature on when the config is broken.
    pub fn essential(&mut self) {
        self.offer.essential = true;
    }

    pub fn listen(&mut self, channel: Channel) {
        self.offer.listens.push(channel);
    }

    pub fn listen_to(&mut self, channels: impl IntoIterator<Item = Channel>) {
        self.offer.listens.extend(channels);
    }

    pub fn publishes(&mut self, channel: Channel) {
        self.offer.publishes.push(channel);
    }

    /// Keeps the feature off until something publishes on `channel`.
    pub fn dormant_without(&mut self, channel: Channel) {
        self.offer.dormant_without.push(channel);
    }

    pub fn dormant_without_all(&mut self, channels: impl IntoIterator<Item = Channel>) {
        self.offer.dormant_without.extend(channels);
    }

    /// Has `/cumbre status` say so, unless the owner has turned the feature off.
    pub fn left_to_set_up(&mut self, hint: Text) {
        if self.switch.enabled {
            self.rules.hints.push(hint);
        }
    }

    /// A built-in stat that this feature makes count. `/stats` lists it.
    pub fn applies(&mut self, key: &str) -> StatId {
        let stat = self.rules.stats.built_in(key);
        self.offer.stats_in_use.push(stat);
        stat
    }

    /// The stat that scales a currency which this feature pays. `None` for a currency that does not exist.
    pub fn applies_to(&mut self, currency: CurrencyId) -> Option<StatId> {
        let stat = self.rules.stats.registry.find(&format!("currency:{}", self.rules.currencies.name(currency)));
        stat.inspect(|stat| self.offer.stats_in_use.push(*stat))
    }

    /// A currency that this feature sets to zero, which it cannot do to another plugin's.
    pub fn own_currency(&mut self, name: &At<Name>) -> CurrencyId {
        let currency = self.rules.currencies.refer(name);
        if self.switch.enabled && self.rules.outside == Some(currency) {
            let cause = format!("a reset erases this currency, so it cannot be another plugin's; see {ECONOMY_FILE}");
            self.reader.refuse(&name.origin, cause);
        }
        currency
    }

    /// The same, and nothing may shelter it from that.
    pub fn erases(&mut self, name: &At<Name>) -> CurrencyId {
        let currency = self.own_currency(name);
        self.setup.rules.erased.extend(self.switch.enabled.then_some(currency));
        currency
    }

    /// The file of a feature that is off may name what is gone.
    fn among(&mut self, kind: &str, name: &At<Name>, known: &[String]) -> String {
        if self.switch.enabled { self.known(kind, name, known) } else { name.0.clone() }
    }

    /// The id of a boss, once the bosses are installed.
    pub fn boss(&mut self, name: &At<Name>) -> String {
        let bosses = self.rules.levels.names().filter_map(|level| level.strip_prefix("dungeon:"));
        self.among("boss", name, &bosses.map(String::from).collect::<Vec<_>>())
    }

    /// The same for a mine. Any id passes while there is no mine, since the mines may be turned off.
    pub fn mine(&mut self, name: &At<Name>) -> String {
        let mines: Vec<_> = self.rules.seams.names().map(String::from).collect();
        if mines.is_empty() { name.0.clone() } else { self.among("mine", name, &mines) }
    }

    pub fn offer_item(&mut self, key: String, item: ItemKind) {
        self.offer.items.push((key, item));
    }

    pub fn leaderboard(
        &mut self,
        key: &str,
        name: Text,
        currency: Option<CurrencyId>,
        score: impl Fn(&F::State, Reading<'_>) -> Amount + Send + Sync + 'static,
    ) {
        let score = Box::new(move |column: &dyn super::AnyColumn, reading: Reading<'_>| {
            score(&column.of::<F>().states[reading.player.seat.index()], reading)
        });
        self.offer.boards.push((key.into(), Board { feature: self.offer.feature, name, currency, score }));
    }

    /// The placeholders of a leaderboard that is not of players, and that the feature fills itself.
    pub fn standings(&mut self, key: &'static str) {
        self.offer.standings.push(key);
    }

    pub fn level_leaderboard(&mut self, key: &str, name: Text, level: LevelId) {
        self.leaderboard(key, name, None, move |_, reading| Amount::whole(reading.level(level).into()));
    }

    pub fn wording(&mut self, written: At<Written>, arguments: &[&str]) -> Wording {
        Wording::read(written, arguments, &mut self.reader)
    }

    /// An entry's name, which is its id if the file gives none.
    pub fn name(&mut self, written: Option<At<Written>>, key: &Key) -> Text {
        (&Wording::read_or(written, &key.0, &[], &mut self.reader)).into()
    }

    /// A button in the menu of `/cumbre`.
    pub fn doorway(&mut self, item: &'static str, command: &'static str, text: Text) {
        self.doorways(&[Hall::Main], item, command, text);
    }

    pub fn doorways(&mut self, halls: &[Hall], item: &'static str, command: &'static str, text: Text) {
        self.offer.doorways.extend(halls.iter().map(|&hall| Doorway { hall, item, text: text.clone(), command }));
    }

    /// A command about one player: the one whom it names, or else the sender.
    pub fn command(
        &mut self,
        usage: Usage,
        run: impl Fn(&mut F, &mut F::State, &mut Turn<'_>, &Arguments) -> Outcome + Send + Sync + 'static,
    ) {
        self.add_form(
            usage,
            Handler::Player(Box::new(move |column, turn, arguments| {
                let column = column.of_mut::<F>();
                run(&mut column.feature, &mut column.states[turn.seat.index()], turn, arguments)
            })),
        );
    }

    /// A command that needs nobody's profile.
    pub fn server_command(
        &mut self,
        usage: Usage,
        run: impl Fn(&mut F, &mut Scene<'_>, &Arguments) -> Outcome + Send + Sync + 'static,
    ) {
        let handler = Handler::Server(Box::new(move |column, scene, arguments| {
            run(&mut column.of_mut::<F>().feature, scene, arguments)
        }));
        self.add_form(usage, handler);
    }

    fn add_form(&mut self, usage: Usage, handler: Handler) {
        self.offer.forms.push(Form { usage, feature: self.offer.feature, handler });
    }

    /// A placeholder that is a number or a plain word.
    pub fn placeholder<T: Display>(
        &mut self,
        name: impl Into<String>,
        topics: Topics,
        value: impl Fn(&F, &F::State, Reading<'_>) -> T + Send + Sync + 'static,
    ) {
        self.add_placeholder(name.into(), topics, false, move |feature, state, reading| {
            Text::figure(value(feature, state, reading))
        });
    }

    /// A placeholder that can have colours, and that changes with the player's view only.
    pub fn styled_placeholder(
        &mut self,
        name: &str,
        value: impl Fn(&F, &F::State, Reading<'_>) -> Text + Send + Sync + 'static,
    ) {
        self.add_placeholder(name.into(), Topics::VIEW, true, value);
    }

    fn add_placeholder(
        &mut self,
        name: String,
        topics: Topics,
        styled: bool,
        value: impl Fn(&F, &F::State, Reading<'_>) -> Text + Send + Sync + 'static,
    ) {
        let placeholder = Placeholder {
            feature: self.offer.feature,
            topics: topics.and(Topics::VIEW),
            styled,
            render: Render::Personal(Box::new(move |column, reading| {
                let column = column.of::<F>();
                value(&column.feature, &column.states[reading.player.seat.index()], reading)
            })),
        };
        self.offer.placeholders.push((name, placeholder));
    }

    pub fn relation<T: Display>(
        &mut self,
        name: &str,
        value: impl Fn(&F, Reading<'_>, Reading<'_>) -> T + Send + Sync + 'static,
    ) {
        let render = Render::Relation(Box::new(move |column, from, to| {
            Text::figure(value(&column.of::<F>().feature, from, to))
        }));
        let relation = Placeholder { feature: self.offer.feature, topics: Topics::CLOCK, styled: false, render };
        self.offer.placeholders.push((format!("{RELATION_PREFIX}{name}"), relation));
    }
}
