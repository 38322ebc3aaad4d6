//! From an egg to a dragon.

use serde::Deserialize;

use super::dragon::Dragon;
use super::growth::Spread;
use super::items::{EGG, INCUBATOR, Use};
use super::{Pets, Roost};
use crate::kernel::commands::{Arguments, Usage};
use crate::kernel::config::Name;
use crate::kernel::text::Text;
use crate::kernel::{
    Button, FlourishSettings, Installer, Menu, Outcome, PAGE, Price, PriceSettings, Reading, Turn, Wish,
};
use crate::model::hot::Topics;
use crate::model::{Factor, Flourish, Sight, Span, Timestamp};

const DAY: Span = Span::seconds(86_400);

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct IncubatorSettings {
    npc: Name,
    days: Spread,
    hasten_price: PriceSettings,
    hasten_by: Span,
    hatching: FlourishSettings,
}

pub struct Incubator {
    pub npc: String,
    days: Spread,
    price: Price,
    hasten_by: Span,
    hatching: Flourish,
}

impl Incubator {
    pub fn read(settings: IncubatorSettings, install: &mut Installer<'_, '_, Pets>) -> Self {
        install.doorway("sniffer_egg", "incubator", message!("incubator.doorway"));
        install.command(Usage::player("incubator", message!("incubator.help")), Pets::open_incubator);
        install.command(Usage::player("incubator start", message!("incubator.help-start")), Pets::start);
        install.command(Usage::player("incubator hasten", message!("incubator.help-hasten")), Pets::hasten);
        install.command(Usage::player("incubator hatch", message!("incubator.help-hatch")), Pets::hatch);
        install.placeholder("incubator_seconds", Topics::CLOCK, |_, roost, reading| {
            roost.hatches_at.map_or(0, |time| time.since(reading.now).in_units_of(Span::seconds(1)).ceil() as u64)
        });
        let IncubatorSettings { npc, days, hasten_price, hasten_by, hatching } = settings;
        Self {
            npc: npc.0,
            days,
            price: Price::read(hasten_price, install),
            hasten_by,
            hatching: hatching.read(install),
        }
    }
}

/// The dungeons that are left, if any are.
fn unbeaten(reading: Reading<'_>) -> Option<Text> {
    let left = reading.rules.dungeons.iter().filter(|wins| reading.level(**wins) == 0);
    let names: Vec<_> = left.map(|wins| reading.rules.levels[*wins].name.clone()).collect();
    (!names.is_empty()).then(|| message!("incubator.unbeaten", dungeons = Text::listed(names)))
}

fn how_to_claim(reading: Reading<'_>) -> Text {
    Text::lines([message!("incubator.none")].into_iter().chain(unbeaten(reading)))
}

impl Roost {
    fn egg(&self) -> Result<Timestamp, Text> {
        self.hatches_at.ok_or_else(|| message!("incubator.empty"))
    }

    pub(super) fn can_incubate(&self) -> Outcome {
        if self.hatches_at.is_some() {
            return Err(message!("incubator.busy"));
        }
        self.has_room()
    }

    pub(super) fn has_room(&self) -> Outcome {
        (self.dragons.len() < PAGE).then_some(()).ok_or_else(|| message!("incubator.crowded", most = PAGE))
    }
}

impl Pets {
    /// At the keep.
    pub(super) fn claim(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        if roost.has_incubator {
            return;
        }
        let refusal = unbeaten(turn.read()).map(|left| Text::lines([message!("incubator.not-yet"), left]));
        roost.has_incubator = refusal.is_none();
        turn.say(refusal.unwrap_or(message!("incubator.claimed")));
    }

    /// Sets up an incubator that the player carries, and then goes on with the command `then`.
    fn set_up(&self, then: &str, turn: &mut Turn<'_>) -> Outcome {
        let item = turn.carried(INCUBATOR)?.into_iter().next().ok_or_else(|| how_to_claim(turn.read()))?;
        Use::SetUp { then: then.into() }.spend(item, turn);
        Ok(())
    }

    pub(super) fn have_set_up(&self, then: String, roost: &mut Roost, turn: &mut Turn<'_>) -> Outcome {
        if std::mem::replace(&mut roost.has_incubator, true) {
            return Err(message!("incubator.has-one"));
        }
        turn.say(message!("incubator.claimed"));
        let wish = turn.player().is_online.then(|| Wish::Command { by: turn.player().id, line: then });
        turn.server.wishes.extend(wish);
        Ok(())
    }

    fn start(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        if !roost.has_incubator {
            return self.set_up("incubator start", turn);
        }
        roost.can_incubate()?;
        let egg = turn.carried(EGG)?.into_iter().next().ok_or_else(|| self.no_egg(turn.rules))?;
        Use::Incubate.spend(egg, turn);
        Ok(())
    }

    pub(super) fn incubate(&self, roost: &mut Roost, turn: &mut Turn<'_>) -> Outcome {
        roost.can_incubate()?;
        let time = DAY.scale(Factor::new(self.incubator.days.roll(&mut turn.server.dice).into()));
        roost.hatches_at = Some(turn.now() + time);
        turn.say(message!("incubator.started", time = time));
        self.watch_egg(roost, turn);
        Ok(())
    }

    fn hasten(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let (&Incubator { price: Price(currency, price), hasten_by, .. }, now) = (&self.incubator, turn.now());
        let time = Some(roost.egg()?).filter(|time| *time > now).ok_or_else(|| message!("incubator.ready"))?;
        turn.pay(currency, price)?;
        let time = *roost.hatches_at.insert((time - hasten_by).max(now));
        let price = turn.rules.currencies[currency].show(price);
        let left = (time > now).then(|| message!("incubator.waiting", time = time.since(now)));
        turn.reply(Text::lines([message!("incubator.hastened", price = price)].into_iter().chain(left)));
        self.watch_egg(roost, turn);
        Ok(())
    }

    /// Says, once for each visit, that the egg is ready, or comes back then.
    pub(super) fn watch_egg(&self, roost: &mut Roost, turn: &mut Turn<'_>) {
        match roost.hatches_at {
            Some(time) if time > turn.now() => turn.wake_at(time),
            Some(_) if !std::mem::replace(&mut roost.knows_egg_is_ready, true) => turn.say(message!("incubator.ready")),
            _ => {}
        }
    }

    fn hatch(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        if roost.egg()? > turn.now() {
            return Err(message!("incubator.waiting", time = roost.egg()?.since(turn.now())));
        }
        roost.has_room()?;
        (roost.hatches_at, roost.knows_egg_is_ready) = (None, false);
        roost.hatched += 1;
        let mut dragon = Dragon { id: roost.hatched, level: 1, peak: 1, lives: self.lives, ..Dragon::default() };
        self.growth.stages[0].grant(&mut dragon, &mut turn.server.dice);
        roost.welcome(roost.dragons.len());
        roost.dragons.push(dragon);
        self.settle(roost, turn);
        let seat = turn.seat;
        turn.show(seat, |voice| {
            let [title, subtitle] = [message!("incubator.title-hatched"), message!("incubator.subtitle-hatched")]
                .map(|text| voice.render(&text));
            Some(Sight::Title { title, subtitle })
        });
        turn.say(message!("incubator.hatched", lives = self.lives));
        turn.flourish(&self.incubator.hatching);
        Ok(())
    }

    fn open_incubator(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        if !roost.has_incubator {
            return self.set_up("incubator", turn);
        }
        let (Incubator { days, price, hasten_by, .. }, reading) = (&self.incubator, turn.read());
        let buttons = match roost.hatches_at {
            None => {
                let text = Text::lines([
                    message!("incubator.button-start", days = days.shown()),
                    self.egg_source(reading.rules),
                ]);
                vec![Button::new("glass", text).runs("incubator start")]
            }
            Some(time) if time > reading.now => {
                let hasten =
                    Text::lines([message!("incubator.button-hasten", time = *hasten_by), price.offer(reading)]);
                let egg = Button::new("dragon_egg", message!("incubator.waiting", time = time.since(reading.now)));
                vec![egg.runs("incubator"), Button::new("clock", hasten).runs("incubator hasten")]
            }
            Some(_) => vec![
                Button::new("dragon_egg", message!("incubator.button-hatch"))
                    .glinting(true)
                    .leaves_for("incubator hatch"),
            ],
        };
        turn.open(Menu::arranged(message!("incubator.title"), "incubator", buttons).back_to("menu"));
        Ok(())
    }
}
