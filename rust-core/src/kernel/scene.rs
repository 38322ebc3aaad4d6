use std::borrow::Borrow;
use std::collections::BTreeMap;
use std::iter::repeat_n;

use super::text::{Text, Voice};
use super::{Alarm, Chore, Player, Reading, Rules, Server, Turn};
use crate::model::{ChatLine, Effect, Seat, Sender, Severity, Sight, Span, Timestamp};

/// Those who are told when something needs a person's attention.
pub const STAFF: &str = "cumbre.admin.status";

const BETWEEN_REFUSALS: Span = Span::seconds(1);

/// What a feature may do to the server while it handles an event.
pub struct Scene<'a> {
    pub server: &'a mut Server,
    pub rules: &'a Rules,
    /// The feature whose handler runs.
    pub feature: usize,
    /// Who gets replies.
    pub sender: Sender,
}

/// Chat that can be hovered and clicked. Bedrock players can do neither, so nothing may depend on it.
pub struct Line {
    pub text: Text,
    pub hover: Option<Text>,
    /// A command as it is declared, without a slash.
    pub click: Option<String>,
}

impl From<Text> for Line {
    fn from(text: Text) -> Self {
        Self { text, hover: None, click: None }
    }
}

pub fn chat(voice: Voice<'_>, lines: impl IntoIterator<Item = impl Borrow<Line>>) -> Option<Sight> {
    let mut shown = Vec::new();
    for line in lines {
        let line = line.borrow();
        let hover = line.hover.as_ref().map(|hover| voice.render(hover)).filter(|hover| !hover.0.is_empty());
        let click = line.click.as_ref().map(|command| format!("/cumbre {command}"));
        let texts = voice.lines(&line.text);
        let extras = repeat_n((hover, click), texts.len());
        shown.extend(texts.into_iter().zip(extras).map(|(text, (hover, click))| ChatLine { text, hover, click }));
    }
    (!shown.is_empty()).then_some(Sight::Chat { lines: shown })
}

impl<'a> Scene<'a> {
    pub fn now(&self) -> Timestamp {
        self.server.now
    }

    pub fn turn(&mut self, seat: Seat) -> Turn<'_> {
        Turn::new(Scene { server: self.server, ..*self }, seat)
    }

    pub fn reading(&self, seat: Seat) -> Reading<'_> {
        Reading { player: &self.server.players[seat], rules: self.rules, now: self.now() }
    }

    /// `None` for the console.
    pub fn sending_player(&self) -> Option<&Player> {
        let Sender::Player { id } = self.sender else { return None };
        self.server.players.get(self.server.players.find(id)?)
    }

    pub fn sender_has(&self, node: &str) -> bool {
        self.sender == Sender::Console || self.sending_player().is_some_and(|player| player.has(node))
    }

    pub fn ring_at(&mut self, time: Timestamp) {
        self.server.alarms.set(time, Alarm::Ring(self.feature));
    }

    /// Wakes the feature for each online player, over the coming ticks.
    pub fn wake_everyone(&mut self) {
        self.server.alarms.set_round(self.now(), Chore::Wake(self.feature));
    }

    /// Has an online player's stats rebuilt over the coming ticks, or else when they are next read.
    pub fn restat_soon(&mut self, seat: Seat) {
        self.server.players[seat].outdated = true;
        self.server.alarms.set(self.now(), Alarm::Restat(seat));
    }

    pub fn reply(&mut self, text: Text) {
        self.reply_lines(&[text.into()]);
    }

    pub fn reply_lines(&mut self, lines: &[Line]) {
        self.server.effects.extend(self.answer(lines));
    }

    /// What shows these to the sender. Each is rendered before the next is made, which keeps a long reply cheap.
    pub fn answer(&self, lines: impl IntoIterator<Item = impl Borrow<Line>>) -> Option<Effect> {
        if self.sender == Sender::Console {
            let voice = self.rules.voice(None);
            let lines: Vec<_> = lines.into_iter().flat_map(|line| voice.lines(&line.borrow().text)).collect();
            return (!lines.is_empty()).then_some(Effect::Console { lines });
        }
        let reader = self.sending_player().filter(|player| player.is_online)?;
        Some(Effect::Show { to: vec![reader.id], sight: chat(self.rules.voice(Some(reader)), lines)? })
    }

    pub fn show(&mut self, seat: Seat, sight: impl FnOnce(Voice<'_>) -> Option<Sight>) {
        let player = &self.server.players[seat];
        if let Some(sight) = player.session.as_ref().and_then(|_| sight(self.rules.voice(Some(player)))) {
            self.server.effects.push(Effect::Show { to: vec![player.id], sight });
        }
    }

    pub fn tell(&mut self, seat: Seat, text: Text) {
        self.show(seat, |voice| chat(voice, [Line::from(text)]));
    }

    /// On the action bar.
    pub fn flash(&mut self, seat: Seat, text: &Text) {
        self.show(seat, |voice| voice.lines(text).into_iter().next().map(|text| Sight::ActionBar { text }));
    }

    /// Says why something is refused that a player may try many times a second.
    #[cold]
    pub fn explain(&mut self, seat: Seat, refusal: impl FnOnce() -> Text) {
        let now = self.now();
        if let Some(session) = self.server.players[seat].session.as_mut().filter(|session| session.quiet_until <= now) {
            session.quiet_until = now + BETWEEN_REFUSALS;
            self.flash(seat, &refusal());
        }
    }

    pub fn broadcast(&mut self, hears: impl Fn(&Player) -> bool, sight: impl Fn(Voice<'_>) -> Option<Sight>) {
        let seats = self.server.players.online().filter(|player| hears(player)).map(|player| player.seat).collect();
        self.show_all(seats, sight);
    }

    /// Renders it once for each language.
    pub fn show_all(&mut self, seats: Vec<Seat>, sight: impl Fn(Voice<'_>) -> Option<Sight>) {
        let mut audiences = BTreeMap::new();
        for player in seats.into_iter().map(|seat| &self.server.players[seat]) {
            let voice = self.rules.voice(Some(player));
            audiences.entry(voice.language.code()).or_insert((voice, Vec::new())).1.push(player.id);
        }
        let shown = audiences.into_values().filter_map(|(voice, to)| Some(Effect::Show { to, sight: sight(voice)? }));
        self.server.effects.extend(shown);
    }

    /// Also warns the console.
    pub fn tell_staff(&mut self, text: Text) {
        self.server.log(Severity::Warning, self.rules.plain(&text));
        let lines = [Line::from(text)];
        self.broadcast(|player| player.has(STAFF), |voice| chat(voice, &lines));
    }
}
