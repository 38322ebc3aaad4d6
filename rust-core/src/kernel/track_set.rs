//! A file of tracks, as a feature: level tracks and masteries are both this.

use std::sync::Arc;

use super::commands::{Arguments, Parameter, Usage};
use super::text::Text;
use super::{
    Button, Channel, Contribution, Experience, Fact, Feature, Gains, Installer, Keyed, LevelId, Menu, Outcome, Reading,
    Source, Track, Turn,
};

pub struct Course {
    pub key: String,
    pub name: Arc<Text>,
    pub icon: String,
    pub track: Track,
    /// For each level above the first.
    pub gains: Gains,
    /// A level that the player must have for the gains to count.
    pub gate: Option<LevelId>,
    /// What its card says of how it rises.
    pub hint: Option<Text>,
}

pub struct TrackSet {
    courses: Vec<Course>,
    fed_by_blocks: Vec<usize>,
    title: Text,
    /// The command that opens its menu, and the one that its Back button runs.
    commands: [&'static str; 2],
}

type Standing = Keyed<Experience>;

impl TrackSet {
    /// `singular` starts the names of its placeholders.
    pub fn new(
        singular: &str,
        courses: Vec<Course>,
        usage: Usage,
        parent: &'static str,
        title: Text,
        install: &mut Installer<'_, '_, Self>,
    ) -> Self {
        for (index, Course { key, track, .. }) in courses.iter().enumerate() {
            let stem = format!("{singular}_{key}");
            track.declare_placeholders((&stem, &stem), move |all: &Standing| &all[index], install);
        }
        let fed_by_blocks: Vec<_> =
            (0..courses.len()).filter(|index| courses[*index].track.is_fed_by_blocks()).collect();
        install.listen_to((!fed_by_blocks.is_empty()).then_some(Channel::Mined));
        install.listen_to(courses.iter().any(|course| course.track.is_fed_by_kills()).then_some(Channel::Killed));
        let commands = [usage.name(), parent];
        install.command(usage.with(Parameter::page()), Self::open_menu);
        Self { courses, fed_by_blocks, title, commands }
    }

    fn open_menu(&mut self, all: &mut Standing, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (reading, has_mines) = (turn.read(), turn.rules.published.contains(&Channel::Mined));
        let button = |&(course, experience): &(&Course, &Experience)| {
            let level = reading.level(course.track.level);
            let mut lines = vec![
                message!("tracks.card", name = Text::Shared(course.name.clone()), level = level),
                experience.shown(),
            ];
            lines.extend(course.hint.clone().into_iter().chain(course.track.next_reward(reading)));
            if !course.gains.is_empty() {
                let [each, now] =
                    [1, level - 1].map(|levels| Text::listed(course.gains.shown(levels.into(), reading.rules)));
                lines.push(message!("tracks.gains", each = each, now = now));
            }
            let lacked = course.gate.filter(|gate| reading.level(*gate) == 0);
            lines.extend(lacked.map(|gate| message!("tracks.gated", name = reading.rules.levels[gate].name.clone())));
            Button::new(&course.icon, Text::lines(lines))
        };
        let can_rise: Vec<_> = self
            .courses
            .iter()
            .zip(all.iter())
            .filter(|(course, _)| has_mines || course.track.is_fed_by_kills())
            .collect();
        let [command, parent] = self.commands;
        turn.open(Menu::paged(self.title.clone(), command, arguments.page(), parent, can_rise.iter().map(button)));
        Ok(())
    }
}

impl Feature for TrackSet {
    type State = Standing;

    fn contribute(&self, _: &Standing, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        for course in self.courses.iter().filter(|course| course.gate.is_none_or(|gate| reading.level(gate) > 0)) {
            if let level @ 2.. = reading.level(course.track.level) {
                to.extend(course.gains.times((level - 1).into(), Source::new(&course.name, level)));
            }
        }
    }

    fn prepare(&self, all: &mut Standing, reading: Reading<'_>) {
        all.align(self.courses.iter().map(|course| &course.key));
        self.courses
            .iter()
            .zip(all.iter_mut())
            .for_each(|(course, experience)| course.track.prepare(experience, reading));
    }

    fn react(&mut self, all: &mut Standing, turn: &mut Turn<'_>, fact: &Fact) {
        if let Fact::Mined { .. } = fact {
            self.fed_by_blocks.iter().for_each(|&index| self.courses[index].track.feed(&mut all[index], turn, fact));
        } else {
            self.courses
                .iter()
                .zip(all.iter_mut())
                .for_each(|(course, experience)| course.track.feed(experience, turn, fact));
        }
    }
}
