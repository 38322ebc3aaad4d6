use std::any::Any;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::config::Switch;
use super::{
    BlockChange, Contribution, Encounter, Fact, Hit, LentLevels, Likeness, Miss, News, Outline, Player, Reaction,
    Rules, Ruling, Scene, Sighting, Turn, Use, Verdict, Wares,
};
use crate::model::{Course, Flight, Paper, Question, Response, Seat, Timestamp};

/// One system of the game: its parsed config, and a state for each player.
#[expect(unused_variables, reason = "the names document the hooks")]
pub trait Feature: Send + Sized + 'static {
    /// Saved as the profile's section of this feature, but for its `#[serde(skip)]` fields.
    type State: Default + Serialize + DeserializeOwned + Send;

    /// Whether it inherits while it is off too, as one must that reads dossiers.
    const ALWAYS_INHERITS: bool = false;

    /// Takes over, after a reload, what the one before knew of the server.
    fn inherit(&mut self, before: &mut Self) {}

    /// Adds the levels that it lends to the player, before their stats are rebuilt.
    fn lend(&self, reading: Reading<'_>, to: &mut LentLevels) {}

    /// Adds everything that this feature gives the player now.
    fn contribute(&self, state: &Self::State, reading: Reading<'_>, to: &mut Vec<Contribution>) {}

    /// Works out, from freshly rebuilt stats, what hot calls will need.
    fn prepare(&self, state: &mut Self::State, reading: Reading<'_>) {}

    /// Adds its part to the look of the player's pickaxe.
    fn adorn(&self, state: &Self::State, reading: Reading<'_>, likeness: &mut Likeness) {}

    /// Tells a forecast what it offers to every player.
    fn outline(&self, outline: &mut Outline) {}

    /// Tells a forecast what the player could buy next.
    fn list_wares(&self, state: &Self::State, reading: Reading<'_>, to: &mut Wares) {}

    fn react(&mut self, state: &mut Self::State, turn: &mut Turn<'_>, fact: &Fact) {}

    /// The time asked for with [`Turn::wake_at`] has come.
    fn wake(&mut self, state: &mut Self::State, turn: &mut Turn<'_>) {}

    /// The time asked for with [`Scene::ring_at`] has come.
    fn ring(&mut self, scene: &mut Scene<'_>) {}

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {}

    /// Some server has changed the profile that all of them share. `state` is this feature's part of it.
    fn share(&mut self, state: Self::State, scene: &mut Scene<'_>) {}

    /// One of its dossiers is new or has changed. It hears of each even while it is off.
    fn read_dossier(&mut self, scene: &mut Scene<'_>, dossier: &Paper) -> serde_json::Result<()> {
        Ok(())
    }

    fn read_bulletin(&mut self, scene: &mut Scene<'_>, bulletin: &Paper) -> serde_json::Result<()> {
        Ok(())
    }

    /// `states` is indexed by seat. Changes to it are saved only for a player whose turn is taken.
    fn judge_block(&mut self, states: &mut [Self::State], scene: &mut Scene<'_>, change: &BlockChange) -> Verdict {
        Verdict::Elsewhere
    }

    /// The damage that is dealt instead.
    fn judge_hit(
        &mut self,
        states: &mut [Self::State],
        scene: &mut Scene<'_>,
        hit: &Hit,
        damage: f64,
    ) -> Result<f64, Miss> {
        Ok(damage)
    }

    fn judge_use(&mut self, states: &mut [Self::State], scene: &mut Scene<'_>, intended: &Use) -> Ruling {
        Ruling::Allowed
    }

    /// Something has happened to one of the feature's puppets.
    fn watch(&mut self, states: &mut [Self::State], scene: &mut Scene<'_>, sighting: &Sighting) {}

    fn steer(&mut self, state: &mut Self::State, scene: &mut Scene<'_>, flight: &Flight<'_>) -> Course {
        Course::default()
    }

    fn encounter(&mut self, state: &mut Self::State, turn: &mut Turn<'_>, encounter: &Encounter) -> Option<Reaction> {
        None
    }

    /// The host has answered a [`Turn::ask`]. Replies go to whoever sent the command that asked.
    fn answered(&mut self, state: &mut Self::State, turn: &mut Turn<'_>, question: &Question, response: Response) {}
}

/// A state that is never saved.
#[derive(Default, Serialize, Deserialize)]
#[serde(bound(serialize = "", deserialize = "T: Default"))]
pub struct Unsaved<T> {
    #[serde(skip)]
    pub held: T,
}

/// A look at one player that can change nothing.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub player: &'a Player,
    pub rules: &'a Rules,
    pub now: Timestamp,
}

impl Reading<'_> {
    pub fn level(&self, level: super::LevelId) -> u32 {
        self.rules.level(self.player, level)
    }
}

/// A set of features, by their place in the engine's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mask(u64);

impl Mask {
    pub const CAPACITY: usize = u64::BITS as usize;

    pub fn insert(&mut self, feature: usize) {
        self.0 |= 1 << feature;
    }

    pub fn contains(self, feature: usize) -> bool {
        self.0 & 1 << feature != 0
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Mask {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let feature = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(feature)
    }
}

/// A feature as the engine holds it. One that is off still loads and saves, so that nothing of it is lost.
pub struct Installed {
    pub name: &'static str,
    pub switch: Switch,
    /// What a new player's state saves as. It need not be stored.
    pub blank: SmolStr,
    pub column: Box<dyn AnyColumn>,
}

/// A feature and its state for each seat.
pub struct Column<F: Feature> {
    pub feature: F,
    pub states: Vec<F::State>,
}

impl dyn AnyColumn {
    pub(super) fn of<F: Feature>(&self) -> &Column<F> {
        (self as &dyn Any).downcast_ref().expect("a handler is given its own feature")
    }

    pub(super) fn of_mut<F: Feature>(&mut self) -> &mut Column<F> {
        (self as &mut dyn Any).downcast_mut().expect("a handler is given its own feature")
    }
}

/// [`Feature`], with its types erased.
pub trait AnyColumn: Any + Send {
    /// `None` makes the state new.
    fn load(&mut self, seat: Seat, section: Option<&str>) -> serde_json::Result<()>;
    fn clear(&mut self, seat: Seat);
    fn save(&self, seat: Seat) -> SmolStr;
    fn inherit(&mut self, before: &mut dyn AnyColumn, stays_on: bool);
    fn contribute(&self, reading: Reading<'_>, to: &mut Vec<Contribution>);
    fn lend(&self, reading: Reading<'_>, to: &mut LentLevels);
    fn prepare(&mut self, reading: Reading<'_>);
    fn read_dossier(&mut self, scene: &mut Scene<'_>, dossier: &Paper) -> serde_json::Result<()>;
    fn read_bulletin(&mut self, scene: &mut Scene<'_>, bulletin: &Paper) -> serde_json::Result<()>;
    fn adorn(&self, reading: Reading<'_>, likeness: &mut Likeness);
    fn outline(&self, outline: &mut Outline);
    fn list_wares(&self, reading: Reading<'_>, to: &mut Wares);
    fn react(&mut self, turn: &mut Turn<'_>, fact: &Fact);
    fn wake(&mut self, turn: &mut Turn<'_>);
    fn ring(&mut self, scene: &mut Scene<'_>);
    fn hear(&mut self, scene: &mut Scene<'_>, news: News);
    fn share(&mut self, scene: &mut Scene<'_>, section: Option<&str>) -> serde_json::Result<()>;
    fn judge_block(&mut self, scene: &mut Scene<'_>, change: &BlockChange) -> Verdict;
    fn judge_hit(&mut self, scene: &mut Scene<'_>, hit: &Hit, damage: f64) -> Result<f64, Miss>;
    fn judge_use(&mut self, scene: &mut Scene<'_>, intended: &Use) -> Ruling;
    fn watch(&mut self, scene: &mut Scene<'_>, sighting: &Sighting);
    fn steer(&mut self, scene: &mut Scene<'_>, flight: &Flight<'_>) -> Course;
    fn encounter(&mut self, turn: &mut Turn<'_>, encounter: &Encounter) -> Option<Reaction>;
    fn answered(&mut self, turn: &mut Turn<'_>, question: &Question, response: Response);
}

/// A missing section is a new state.
pub fn read_section<S: Default + DeserializeOwned>(section: Option<&str>) -> serde_json::Result<S> {
    section.map_or_else(|| Ok(S::default()), serde_json::from_str)
}

pub fn section_of(state: &impl Serialize) -> SmolStr {
    serde_json::to_string(state).expect("a feature's state is JSON").into()
}

impl<F: Feature> AnyColumn for Column<F> {
    fn load(&mut self, seat: Seat, section: Option<&str>) -> serde_json::Result<()> {
        self.states.resize_with(self.states.len().max(seat.index() + 1), F::State::default);
        self.states[seat.index()] = read_section(section)?;
        Ok(())
    }

    fn clear(&mut self, seat: Seat) {
        self.states.get_mut(seat.index()).map(std::mem::take);
    }

    fn save(&self, seat: Seat) -> SmolStr {
        section_of(&self.states[seat.index()])
    }

    fn inherit(&mut self, before: &mut dyn AnyColumn, stays_on: bool) {
        let before = before.of_mut::<F>();
        self.states = std::mem::take(&mut before.states);
        if stays_on || F::ALWAYS_INHERITS {
            self.feature.inherit(&mut before.feature);
        }
    }

    fn contribute(&self, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        self.feature.contribute(&self.states[reading.player.seat.index()], reading, to);
    }

    fn lend(&self, reading: Reading<'_>, to: &mut LentLevels) {
        self.feature.lend(reading, to);
    }

    fn read_dossier(&mut self, scene: &mut Scene<'_>, dossier: &Paper) -> serde_json::Result<()> {
        self.feature.read_dossier(scene, dossier)
    }

    fn read_bulletin(&mut self, scene: &mut Scene<'_>, bulletin: &Paper) -> serde_json::Result<()> {
        self.feature.read_bulletin(scene, bulletin)
    }

    fn prepare(&mut self, reading: Reading<'_>) {
        self.feature.prepare(&mut self.states[reading.player.seat.index()], reading);
    }

    fn adorn(&self, reading: Reading<'_>, likeness: &mut Likeness) {
        self.feature.adorn(&self.states[reading.player.seat.index()], reading, likeness);
    }

    fn outline(&self, outline: &mut Outline) {
        self.feature.outline(outline);
    }

    fn list_wares(&self, reading: Reading<'_>, to: &mut Wares) {
        self.feature.list_wares(&self.states[reading.player.seat.index()], reading, to);
    }

    fn react(&mut self, turn: &mut Turn<'_>, fact: &Fact) {
        self.feature.react(&mut self.states[turn.seat.index()], turn, fact);
    }

    fn wake(&mut self, turn: &mut Turn<'_>) {
        self.feature.wake(&mut self.states[turn.seat.index()], turn);
    }

    fn ring(&mut self, scene: &mut Scene<'_>) {
        self.feature.ring(scene);
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        self.feature.hear(scene, news);
    }

    fn share(&mut self, scene: &mut Scene<'_>, section: Option<&str>) -> serde_json::Result<()> {
        read_section(section).map(|state| self.feature.share(state, scene))
    }

    fn judge_block(&mut self, scene: &mut Scene<'_>, change: &BlockChange) -> Verdict {
        self.feature.judge_block(&mut self.states, scene, change)
    }

    fn judge_hit(&mut self, scene: &mut Scene<'_>, hit: &Hit, damage: f64) -> Result<f64, Miss> {
        self.feature.judge_hit(&mut self.states, scene, hit, damage)
    }

    fn judge_use(&mut self, scene: &mut Scene<'_>, intended: &Use) -> Ruling {
        self.feature.judge_use(&mut self.states, scene, intended)
    }

    fn watch(&mut self, scene: &mut Scene<'_>, sighting: &Sighting) {
        self.feature.watch(&mut self.states, scene, sighting);
    }

    fn steer(&mut self, scene: &mut Scene<'_>, flight: &Flight<'_>) -> Course {
        self.feature.steer(&mut self.states[flight.seat().index()], scene, flight)
    }

    fn encounter(&mut self, turn: &mut Turn<'_>, encounter: &Encounter) -> Option<Reaction> {
        self.feature.encounter(&mut self.states[turn.seat.index()], turn, encounter)
    }

    fn answered(&mut self, turn: &mut Turn<'_>, question: &Question, response: Response) {
        self.feature.answered(&mut self.states[turn.seat.index()], turn, question, response);
    }
}
