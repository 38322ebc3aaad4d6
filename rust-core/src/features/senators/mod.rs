//! Senators are hired for a term, which passes offline too, into a limited number of seats.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Boon, Button, Channel, Contribution, Fact, Feature, Menu, Offline, Outcome, Price, PriceSettings, Reading, Setup,
    Sound, Timers, Turn,
};
use crate::model::hot::Topics;
use crate::model::{Span, Timestamp};

#[derive(Deserialize)]
struct Settings {
    seats: u32,
    term: Span,
    sound: Sound,
    senators: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Terms { price: PriceSettings, term: Option<Span> });

struct Senator {
    boon: Boon,
    price: Price,
    term: Span,
}

struct Senate {
    all: Vec<Senator>,
    seats: usize,
    sound: Sound,
}

#[derive(Default, Serialize, Deserialize)]
struct Council {
    hired: Timers<String>,
}

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Senate>("senators", "senators.yml", |install, settings| {
        install.listen(Channel::Presence);
        install.doorway("lectern", "senators", message!("senators.doorway"));
        install.placeholder("senators", Topics::VIEW, |senate, council, reading| {
            senate.seated(council, reading.now).count()
        });
        let read = |(key, entry): (At<Key>, Entry)| {
            let (boon, Terms { price, term }) = entry.split();
            let (price, term) = (Price::read(price, install), term.unwrap_or(settings.term));
            Senator { boon: Boon::read(&key, boon, "writable_book", install), price, term }
        };
        let all: Vec<_> = settings.senators.into_iter().map(read).collect();
        for key in all.iter().map(|senator| senator.boon.key.clone()) {
            install.placeholder(format!("senator_{key}"), Topics::VIEW, move |_, council, reading| {
                council.hired.end_of(&key, reading.now).is_some()
            });
        }
        let about =
            |words, help| Usage::player(words, help).with(Parameter::boon("senator", all.iter().map(|it| &it.boon)));
        install
            .command(Usage::player("senators", message!("senators.help")).with(Parameter::page()), Senate::open_list);
        install.command(about("senators show", message!("senators.help-show")), Senate::open_one);
        install.command(about("senators hire", message!("senators.help-hire")), Senate::hire);
        let confirm = Parameter::confirm();
        install.command(about("senators dismiss", message!("senators.help-dismiss")).with(confirm), Senate::dismiss);
        Senate { all, seats: settings.seats as usize, sound: settings.sound }
    });
}

impl Senate {
    /// Each with the end of their term. One whose entry is gone takes no seat, and one past the last seat waits for it.
    fn seated<'a>(&'a self, council: &'a Council, now: Timestamp) -> impl Iterator<Item = (&'a Senator, Timestamp)> {
        self.all
            .iter()
            .filter_map(move |senator| Some((senator, council.hired.end_of(&senator.boon.key, now)?)))
            .take(self.seats)
    }

    fn has_seat_for(&self, boon: &Boon, council: &Council, now: Timestamp) -> Outcome {
        let others = self.seated(council, now).filter(|(other, _)| other.boon.key != boon.key).count();
        if others < self.seats { Ok(()) } else { Err(message!("senators.full", seats = self.seats)) }
    }

    fn named(&self, arguments: &Arguments) -> &Senator {
        &self.all[arguments.required::<usize>("senator")]
    }

    /// Says who has left, and comes back when the next one does.
    fn keep_time(&self, council: &mut Council, turn: &mut Turn<'_>) {
        let now = turn.now();
        if !turn.player().is_online {
            return;
        }
        for senator in self.all.iter().filter(|senator| council.hired.ended(now).any(|key| *key == senator.boon.key)) {
            turn.say(message!("senators.left", name = senator.boon.shown_name()));
            // One who gave nothing here had no contribution whose end would do this.
            turn.restat();
        }
        council.hired.count(now, true);
        council.hired.active(now).for_each(|(_, until, _)| turn.wake_at(until));
    }

    fn hire(&mut self, council: &mut Council, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (Senator { boon, price, term }, now) = (self.named(arguments), turn.now());
        if boon.gains.are_idle(turn.rules) {
            return Err(message!("upgrades.idle", name = boon.shown_name()));
        }
        self.has_seat_for(boon, council, now)?;
        Price::pay_for(Some(*price), boon, turn)?;
        let time = council.hired.add(boon.key.clone(), *term, Offline::RunsOn, now, true);
        turn.reply(message!("senators.serves", time = time));
        turn.cue(&self.sound);
        turn.restat();
        self.keep_time(council, turn);
        Ok(())
    }

    fn dismiss(&mut self, council: &mut Council, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (boon, now) = (&self.named(arguments).boon, turn.now());
        let (name, until) = (boon.shown_name(), council.hired.end_of(&boon.key, now));
        let until = until.ok_or_else(|| message!("senators.not-hired", name = name.clone()))?;
        if !arguments.is_confirmed() {
            let terms = message!("senators.dismiss-terms", name = name, time = until.since(now));
            let command = format!("senators dismiss {} confirm", boon.key);
            turn.open(Menu::confirming(message!("senators.dismiss-title"), terms, &command, "senators"));
            return Ok(());
        }
        council.hired.remove(&boon.key);
        turn.restat();
        turn.reply(message!("senators.dismissed", name = name));
        Ok(())
    }

    fn open_list(&mut self, council: &mut Council, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let reading = turn.read();
        let button =
            |senator: &Senator| senator.card(council, reading).runs(format!("senators show {}", senator.boon.key));
        let buttons = Boon::offered(&self.all, |senator| &senator.boon, reading.rules).map(button);
        let seats = message!("senators.seats", taken = self.seated(council, reading.now).count(), seats = self.seats);
        let menu = Menu::paged(message!("senators.title"), "senators", arguments.page(), "menu", buttons);
        turn.open(menu.with_footer(4, Button::new("oak_stairs", seats)));
        Ok(())
    }

    fn open_one(&mut self, council: &mut Council, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (senator @ Senator { boon, price, term }, reading) = (self.named(arguments), turn.read());
        let is_hired = council.hired.end_of(&boon.key, reading.now).is_some();
        let offer =
            if is_hired { message!("senators.extend", time = *term) } else { message!("senators.hire", time = *term) };
        let hire = Button::new(
            "emerald",
            Text::lines([offer, self.has_seat_for(boon, council, reading.now).err().unwrap_or(price.offer(reading))]),
        )
        .runs(format!("senators hire {}", boon.key));
        let dismiss =
            Button::new("barrier", message!("senators.dismiss")).runs(format!("senators dismiss {}", boon.key));
        let buttons = [senator.card(council, reading), hire].into_iter().chain(is_hired.then_some(dismiss)).collect();
        let title = message!("upgrades.title", name = boon.shown_name());
        turn.open(Menu::arranged(title, format!("senators show {}", boon.key), buttons).back_to("senators"));
        Ok(())
    }
}

impl Senator {
    fn card(&self, council: &Council, reading: Reading<'_>) -> Button {
        let (until, price) = (
            council.hired.end_of(&self.boon.key, reading.now),
            reading.rules.currencies[self.price.0].show(self.price.1),
        );
        let state = match until {
            Some(until) => message!("senators.serves", time = until.since(reading.now)),
            None => message!("senators.asks", price = price, time = self.term),
        };
        self.boon.button(1.0, state, Text::lines([]), reading).glinting(until.is_some())
    }
}

impl Feature for Senate {
    type State = Council;

    fn contribute(&self, council: &Council, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        to.extend(
            self.seated(council, reading.now)
                .flat_map(|(senator, until)| senator.boon.contributions_until(until, reading)),
        );
    }

    fn react(&mut self, council: &mut Council, turn: &mut Turn<'_>, _: &Fact) {
        self.keep_time(council, turn);
    }

    fn wake(&mut self, council: &mut Council, turn: &mut Turn<'_>) {
        self.keep_time(council, turn);
    }
}
