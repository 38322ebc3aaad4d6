use std::ops::{Deref, DerefMut};

use super::text::Text;
use super::{Alarm, Fact, LevelId, Player, Reading, Scene, Wish};
use crate::model::hot::Topics;
use crate::model::{Bar, Effect, PlayerId, Question, Seat, Sender, Timestamp};

/// What a feature may do to one player, whose profile is loaded and who may be offline.
pub struct Turn<'a> {
    scene: Scene<'a>,
    pub seat: Seat,
}

/// A refusal is told to the sender. A handler that refuses has changed nothing.
pub type Outcome = Result<(), Text>;

impl<'a> Deref for Turn<'a> {
    type Target = Scene<'a>;

    fn deref(&self) -> &Scene<'a> {
        &self.scene
    }
}

impl DerefMut for Turn<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.scene
    }
}

impl<'a> Turn<'a> {
    #[inline]
    pub fn new(scene: Scene<'a>, seat: Seat) -> Self {
        scene.server.touch(seat);
        scene.server.players[seat].changes.features.insert(scene.feature);
        Self { scene, seat }
    }

    pub fn player(&self) -> &Player {
        &self.server.players[self.seat]
    }

    pub(super) fn player_mut(&mut self) -> &mut Player {
        &mut self.scene.server.players[self.seat]
    }

    pub fn read(&self) -> Reading<'_> {
        self.reading(self.seat)
    }

    /// Whether the feature is on, in the player's world too.
    pub fn is_on(&self) -> bool {
        self.rules.on.without(self.player().muted).contains(self.feature)
    }

    /// Says that placeholders on these topics have changed.
    pub fn changed(&mut self, topics: Topics) {
        let changes = &mut self.player_mut().changes;
        changes.topics = changes.topics.and(topics);
    }

    /// Says that the feature's contributions have changed. Setting a level does so by itself.
    pub fn restat(&mut self) {
        self.player_mut().outdated = true;
    }

    pub fn level(&self, level: LevelId) -> u32 {
        self.read().level(level)
    }

    pub fn set_level(&mut self, level: LevelId, value: u32) {
        *self.player_mut().levels.entry(level) = value;
        self.restat();
        self.publish(Fact::Levelled(level));
    }

    /// Says that the feature's part of the pickaxe has changed, with its contributions.
    pub fn refit(&mut self) {
        self.restat();
        self.publish(Fact::Refitted);
    }

    /// Listeners hear it before the event at hand is committed.
    pub fn publish(&mut self, fact: Fact) {
        self.scene.server.facts.push_back((self.seat, fact));
    }

    /// The answer comes to [`super::Feature::answered`].
    pub fn ask(&mut self, question: Question) {
        self.scene.server.wishes.push_back(Wish::Ask { seat: self.seat, feature: self.scene.feature, question });
    }

    pub fn reply(&mut self, text: Text) {
        self.scene.reply(text);
    }

    /// In chat, whoever sent the event at hand.
    pub fn say(&mut self, text: Text) {
        self.scene.tell(self.seat, text);
    }

    pub fn wake_at(&mut self, time: Timestamp) {
        self.scene.server.alarms.set(time, Alarm::Wake(self.seat, self.scene.feature));
    }

    /// Does nothing to an offline player.
    pub fn effect(&mut self, effect: impl FnOnce(PlayerId) -> Effect) {
        if self.player().session.is_some() {
            let effect = effect(self.player().id);
            self.server.effects.push(effect);
        }
    }

    /// Tells the player of something that they did not type themselves.
    pub fn notify(&mut self, text: Text) {
        if self.sender != (Sender::Player { id: self.player().id }) {
            self.scene.tell(self.seat, text);
        }
    }

    /// Tells the player, and also the sender if that is someone else.
    pub fn report(&mut self, to_player: Text, to_sender: Text) {
        self.scene.tell(self.seat, to_player);
        if self.sender != (Sender::Player { id: self.player().id }) {
            self.reply(to_sender);
        }
    }

    /// Shows text over a bar that is filled from 0 to 1, or takes the bar away.
    pub fn boss_bar(&mut self, bar: Option<(Text, f64)>) {
        let voice = self.rules.voice(Some(self.player()));
        let bar = bar.map(|(text, progress)| Bar { text: voice.render(&text), progress: progress.into() });
        self.scene.server.show_bar(self.seat, bar);
    }

    pub fn action_bar(&mut self, text: &Text) {
        self.scene.flash(self.seat, text);
    }
}
