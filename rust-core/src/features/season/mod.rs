//! `/cumbre season`: starting everyone over, and the leaderboards of the seasons before.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{Switch, unknown};
use crate::kernel::text::Text;
use crate::kernel::{CurrencyId, Feature, Installer, Keepable, Kept, Outcome, Scene, Season, Seasons, Setup, Turn};
use crate::model::Inquiry;

const RESET: &str = "season-reset";
const NUMBER: &str = "number";

struct Calendar {
    currencies: Vec<CurrencyId>,
    features: Vec<Keepable>,
}

#[derive(Serialize, Deserialize)]
struct Reset {
    ends: Season,
    kept: Kept,
}

/// Comes after every feature that has something of players'.
pub fn install(setup: &mut Setup<'_>) {
    setup.install("seasons", Switch::ON, |install| {
        install.essential();
        let reset = Usage::staff("season reset", message!("season.help-reset"));
        install.server_command(reset.with(Parameter::whole(NUMBER).optional()).with(Parameter::confirm()), reset_all);
        let top = Usage::staff("season top", message!("season.help-top")).with(Parameter::whole(NUMBER));
        let board = Parameter::declared("board", |rules| &rules.boards);
        install.server_command(top.with(board).with(Parameter::page()), show_archive);
        install.memos(RESET, begin);
        Calendar::read(install)
    });
}

impl Feature for Calendar {
    type State = Seasons;

    fn share(&mut self, seasons: Seasons, scene: &mut Scene<'_>) {
        scene.server.seasons = seasons;
    }
}

impl Calendar {
    fn read(install: &mut Installer<'_, '_, Self>) -> Self {
        let mut calendar = Self { currencies: Vec::new(), features: Vec::new() };
        for name in std::mem::take(&mut install.season_keeps) {
            let found = calendar.currencies.len() + calendar.features.len();
            calendar.currencies.extend(install.rules.currencies.find(&name.0));
            calendar.features.extend(install.keepables.iter().filter(|feature| feature.name == name.0).cloned());
            if calendar.currencies.len() + calendar.features.len() == found {
                let known = install.rules.currencies.names().chain(install.keepables.iter().map(|it| it.name));
                let cause = unknown("currency or feature", &name.0, known);
                install.reader.refuse(&name.origin, cause);
            }
        }
        calendar
    }

    fn kept(&self, scene: &Scene<'_>) -> Kept {
        let rules = scene.rules;
        let boards = rules.boards.iter().filter(|(_, id)| match rules.boards[*id].currency {
            Some(currency) => self.currencies.contains(&currency),
            None => self.features.iter().any(|kept| kept.feature == rules.boards[*id].feature),
        });
        Kept {
            sections: self.features.iter().map(|feature| feature.section.into()).collect(),
            currencies: self.currencies.iter().map(|currency| rules.currencies.name(*currency)).collect(),
            levels: self.features.iter().flat_map(|feature| feature.levels.clone()).collect(),
            boards: boards.map(|(key, _)| key.into()).collect(),
        }
    }

    fn terms(&self, scene: &Scene<'_>, next: u32) -> Text {
        let mut kept = self.kept(scene).currencies;
        kept.extend(self.features.iter().map(|feature| feature.name.into()));
        kept.dedup();
        let kept = match kept.is_empty() {
            true => message!("season.keeps-nothing"),
            false => message!("season.keeps", kept = Text::listed(kept.into_iter().map(Text::literal))),
        };
        let outside = scene.rules.outside.map(|_| message!("season.outside-money"));
        let prompt = message!("season.prompt", next = next);
        Text::lines([message!("season.terms", next = next), kept].into_iter().chain(outside).chain([prompt]))
    }
}

/// The confirmation names the season that it starts, so sending it twice resets once.
fn reset_all(calendar: &mut Calendar, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let ends = scene.server.seasons.current();
    let next = ends.number() + 1;
    if scene.rules.broken {
        return Err(message!("commands.broken-config"));
    }
    scene.require_storage()?;
    match arguments.optional::<u32>(NUMBER) {
        number if number.is_some_and(|number| number != next) || ends == Season::LAST => {
            Err(message!("season.not-next", season = ends.number()))
        }
        Some(_) if arguments.is_confirmed() => {
            let file = scene.inquire(Inquiry::Backup)?.file;
            scene.reply(message!("records.backed-up", file = Text::literal(file)));
            scene.memo(RESET, &Reset { ends, kept: calendar.kept(scene) });
            Ok(())
        }
        _ => {
            scene.reply(calendar.terms(scene, next));
            Ok(())
        }
    }
}

fn begin(_: &mut Calendar, seasons: &mut Seasons, turn: &mut Turn<'_>, Reset { ends, kept }: Reset) {
    if seasons.current() != ends {
        return turn.reply(message!("season.not-next", season = seasons.current().number()));
    }
    turn.remove_dossiers_but(kept.sections.clone());
    seasons.resets.push(kept);
    let season = seasons.current().number();
    turn.log(&format!("season {season}, by {}", turn.server.parley.author));
    turn.reply(message!("season.started", season = season));
}

fn show_archive(_: &mut Calendar, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let (number, current) = (arguments.required::<u32>(NUMBER), scene.server.seasons.current());
    if !(1..=current.number()).contains(&number) {
        return Err(message!("season.no-such", season = current.number()));
    }
    let page = scene.leaderboard(arguments.required("board"), Season(number as u16 - 1), arguments.page())?;
    scene.reply(Text::lines([message!("season.archive", season = number), page]));
    Ok(())
}
