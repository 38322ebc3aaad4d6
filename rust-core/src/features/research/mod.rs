//! Research: upgrades of which each level also takes real time, which passes offline too.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::upgrades::{Kind, Purchase, Shop, Upgrade, Upgrades, list_wares};
use crate::kernel::{
    Button, Channel, Contribution, CurrencyId, Fact, Feature, Menu, News, Outcome, Reading, Scene, Setup, Sound, Turn,
    Wares,
};
use crate::model::hot::Topics;
use crate::model::{Amount, Factor, Span, Timestamp};

#[derive(Deserialize)]
struct Settings {
    sound: Sound,
    research: Entries<Key, Entry>,
}

with_upgrade_keys!(Entry, Study { time: Pace });

/// How long each level takes.
#[derive(Deserialize)]
struct Pace {
    first: Span,
    times: Option<Factor>,
}

struct Research {
    upgrades: Upgrades,
    paces: Vec<Pace>,
}

#[derive(Serialize, Deserialize)]
struct Project {
    subject: String,
    level: u32,
    ends_at: Timestamp,
    currency: String,
    /// What cancelling gives back.
    paid: Amount,
}

#[derive(Default, Serialize, Deserialize)]
struct Laboratory {
    project: Option<Project>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Research>("research", "research.yml", |install, settings| {
        install.listen_to([Channel::Presence, Channel::Resets]);
        install.doorway("brewing_stand", "research", message!("research.doorway"));
        install.placeholder("research", Topics::STATE, |_, laboratory, _| {
            laboratory.project.as_ref().map_or(String::new(), |project| project.subject.clone())
        });
        install.placeholder("research_minutes", Topics::CLOCK, |_, laboratory, reading| {
            laboratory.project.as_ref().map_or(0, |project| project.ends_at.since(reading.now).minutes_up())
        });
        let split = |(key, entry): (At<Key>, Entry)| {
            let (upgrade, Study { time }) = entry.split();
            ((key, upgrade), time)
        };
        let (entries, paces): (Vec<_>, _) = settings.research.into_iter().map(split).unzip();
        let kind = Kind {
            only_offer: Some(message!("research.start")),
            ..Kind::new("research", "research", message!("research.title"))
        };
        let usages = [
            Usage::player("research", message!("research.help")),
            Usage::player("research show", message!("research.help-show")),
            Usage::player("research buy", message!("research.help-buy")),
        ];
        let upgrades = Upgrades::read(kind, usages, entries, settings.sound, install);
        install.command(Usage::player("research cancel", message!("research.help-cancel")), Research::offer_to_cancel);
        install.command(Usage::player("research cancel confirm", message!("research.help-confirm")), Research::cancel);
        Research { upgrades, paces }
    });
}

impl Pace {
    fn of(&self, level: u32) -> Span {
        self.first.scale(Factor::new(self.times.unwrap_or(Factor::ONE).get().powf(f64::from(level - 1))))
    }
}

impl Project {
    fn refund(&self, reading: Reading<'_>) -> Option<(CurrencyId, Text)> {
        let currency = reading.rules.currencies.find(&self.currency)?;
        Some((currency, reading.rules.currencies[currency].show(self.paid)))
    }
}

impl Research {
    /// `None` while the file has no such entry. The project then waits for it, or to be cancelled.
    fn subject(&self, project: &Project) -> Option<&Upgrade> {
        self.upgrades.all.iter().find(|upgrade| upgrade.key == project.subject)
    }

    fn name(&self, project: &Project) -> Text {
        self.subject(project).map_or(Text::literal(&project.subject), Upgrade::shown_name)
    }

    fn progress(&self, project: &Project, now: Timestamp) -> Text {
        message!(
            "research.under-way",
            name = self.name(project),
            level = project.level,
            time = project.ends_at.since(now)
        )
    }

    /// Finishes the project if it is time, and otherwise comes back then.
    fn follow(&self, laboratory: &mut Laboratory, turn: &mut Turn<'_>) {
        let (now, Some(project)) = (turn.now(), &laboratory.project) else { return };
        turn.changed(Topics::STATE);
        if project.ends_at > now {
            return turn.wake_at(project.ends_at);
        }
        if let Some(upgrade) = self.subject(project).filter(|_| turn.player().is_online) {
            turn.set_level(upgrade.level, project.level.max(turn.level(upgrade.level)));
            turn.cue(&self.upgrades.sound);
            turn.say(message!("research.finished", name = upgrade.shown_name(), level = project.level));
            laboratory.project = None;
        }
    }

    fn offer_to_cancel(&mut self, laboratory: &mut Laboratory, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let project = laboratory.project.as_ref().ok_or_else(|| message!("research.none"))?;
        let refund = project.refund(turn.read()).map(|(_, refund)| message!("research.refund", refund = refund));
        let terms = Text::lines([self.progress(project, turn.now())].into_iter().chain(refund));
        turn.open(Menu::confirming(message!("research.cancel-title"), terms, "research cancel confirm", "research"));
        Ok(())
    }

    fn cancel(&mut self, laboratory: &mut Laboratory, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let project = laboratory.project.take().ok_or_else(|| message!("research.none"))?;
        turn.reply(message!("research.cancelled", name = self.name(&project)));
        if let Some((currency, refund)) = project.refund(turn.read()) {
            turn.earn(currency, project.paid);
            turn.reply(message!("research.refund", refund = refund));
        }
        turn.changed(Topics::STATE);
        Ok(())
    }
}

impl Shop for Research {
    fn upgrades(&self) -> &Upgrades {
        &self.upgrades
    }

    fn obstacle(&self, laboratory: &Laboratory, reading: Reading<'_>) -> Outcome {
        let busy = |project| Text::lines([self.progress(project, reading.now), message!("research.one-at-a-time")]);
        laboratory.project.as_ref().map(busy).map_or(Ok(()), Err)
    }

    fn burden(&self, index: usize, level: u32) -> Option<Text> {
        Some(message!("research.takes", time = self.paces[index].of(level)))
    }

    fn purchase(&mut self, laboratory: &mut Laboratory, turn: &mut Turn<'_>, purchase: Purchase) -> Outcome {
        let (Purchase { index, level, price }, currencies) = (purchase, &turn.rules.currencies);
        let (upgrade, time) = (&self.upgrades.all[index], self.paces[index].of(level));
        let currency = upgrade.currency().expect("research gives no points");
        turn.pay(currency, price)?;
        let (subject, ends_at) = (upgrade.key.clone(), turn.now() + time);
        laboratory.project =
            Some(Project { subject, level, ends_at, currency: currencies.name(currency), paid: price });
        let (name, price) = (upgrade.shown_name(), currencies[currency].show(price));
        turn.reply(message!("research.started", name = name, level = level, time = time, price = price));
        self.follow(laboratory, turn);
        Ok(())
    }

    fn footer(&self, laboratory: &Laboratory, reading: Reading<'_>) -> Option<Button> {
        let text = Text::lines([
            self.progress(laboratory.project.as_ref()?, reading.now),
            message!("research.click-to-cancel"),
        ]);
        Some(Button::new("clock", text).glinting(true).runs("research cancel"))
    }
}

impl Feature for Research {
    type State = Laboratory;

    /// A project that ends while its player is offline counts from then, though the level is set when they come.
    fn contribute(&self, laboratory: &Laboratory, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        let finished = laboratory.project.as_ref().filter(|project| project.ends_at <= reading.now);
        for upgrade in &self.upgrades.all {
            let reached = finished.filter(|project| project.subject == upgrade.key).map_or(0, |project| project.level);
            let level @ 1.. = reading.level(upgrade.level).max(reached.min(upgrade.highest)) else { continue };
            to.extend(upgrade.contributions(level));
        }
    }

    fn react(&mut self, laboratory: &mut Laboratory, turn: &mut Turn<'_>, fact: &Fact) {
        match (fact, &mut laboratory.project) {
            (Fact::Erased(currency), Some(project)) if turn.rules.currencies.name(*currency) == project.currency => {
                project.paid = Amount::ZERO;
            }
            (Fact::Arrived, _) => self.follow(laboratory, turn),
            _ => {}
        }
    }

    fn wake(&mut self, laboratory: &mut Laboratory, turn: &mut Turn<'_>) {
        if turn.rules.on.contains(turn.feature) {
            self.follow(laboratory, turn);
        }
    }

    fn hear(&mut self, scene: &mut Scene<'_>, news: News) {
        if let News::Started = news {
            scene.wake_everyone();
        }
    }

    fn list_wares(&self, laboratory: &Laboratory, reading: Reading<'_>, to: &mut Wares) {
        list_wares(self, laboratory, reading, to);
    }
}
