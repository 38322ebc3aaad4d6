//! Crystals: items with a rolled strength, which count while they are in the pickaxe's sockets.

use serde::{Deserialize, Serialize};

use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::config::{At, Entries, Key, Name};
use crate::kernel::text::{Text, Written};
use crate::kernel::{
    Binding, Boon, Button, Channel, Contribution, Feature, Hall, Installer, ItemKind, ItemTag, Likeness, Menu, Nature,
    Outcome, PAGE, Reading, Setup, Sound, Strength, Turn,
};
use crate::model::hot::Topics;
use crate::model::{Fraction, Portion};

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
struct Settings {
    sockets: At<u32>,
    sound: Sound,
    shatter_sound: Sound,
    crystals: Entries<Key, Entry>,
}

with_boon_keys!(Entry, Odds { chance: Portion, weakest: Option<At<Portion>> });

struct Crystals {
    /// Each with its chance to go in.
    kinds: Vec<(Boon, Fraction)>,
    sockets: usize,
    sound: Sound,
    shatter_sound: Sound,
}

#[derive(Serialize, Deserialize)]
struct Crystal {
    kind: String,
    strength: Strength,
}

/// Those past the number of sockets, and those whose kind is gone, count for nothing and can be taken out.
type Sockets = Vec<Crystal>;

pub fn install(setup: &mut Setup<'_>) {
    setup.feature::<Settings, Crystals>("crystals", "crystals.yml", |install, settings| {
        install.dormant_without_all([Channel::Mined, Channel::Pickaxe]);
        install.listen(Channel::Pickaxe);
        install.doorways(&[Hall::Pickaxe], "amethyst_cluster", "crystals", message!("crystals.doorway"));
        install.placeholder("crystals", Topics::VIEW, |_, sockets, _| sockets.len());
        install.reader.limit(&settings.sockets.origin, *settings.sockets as usize, ..=PAGE);
        let kinds: Vec<_> = settings.crystals.into_iter().map(|(key, entry)| read_kind(&key, entry, install)).collect();
        install.command(Usage::player("crystals", message!("crystals.help")), Crystals::open_menu);
        install.command(
            Usage::player("crystals remove", message!("crystals.help-remove")).with(Parameter::whole("socket")),
            Crystals::remove,
        );
        install.command(
            Usage::player("crystals show", message!("crystals.help-show")).with(Parameter::whole("socket")),
            Crystals::offer_removal,
        );
        let kind = Parameter::boon("crystal", kinds.iter().map(|(boon, _)| boon));
        let strength =
            Parameter::spelt::<Strength>("strength", &["100"], |word| message!("crystals.not-a-strength", word = word));
        install.command(
            Usage::grant("socket", message!("crystals.help-socket"), Parameter::player()).with(kind).with(strength),
            Crystals::socket,
        );
        Crystals {
            kinds,
            sockets: *settings.sockets as usize,
            sound: settings.sound,
            shatter_sound: settings.shatter_sound,
        }
    });
}

fn read_kind(key: &Key, entry: Entry, install: &mut Installer<'_, '_, Crystals>) -> (Boon, Fraction) {
    let (boon, Odds { chance, weakest }) = entry.split();
    let (boon, chance) = (Boon::read(key, boon, "amethyst_shard", install), chance.get());
    let weakest = weakest.map_or(Ok(Strength::FULL), |share| Strength::of(share.get()).ok_or(share.origin));
    let weakest =
        weakest.map_err(|origin| install.reader.refuse(&origin, "it must be at least 1%")).unwrap_or(Strength::FULL);
    let item = ItemKind {
        material: boon.icon.clone(),
        name: boon.shown_name(),
        lore: message!("crystals.lore", chance = Text::figure(chance.percent())),
        gains: boon.gains.clone(),
        binding: Binding::None,
        nature: Nature::Grant { command: "socket", arguments: key.0.clone(), is_global: false },
        weakest: Some(weakest),
    };
    install.offer_item(format!("crystal:{}", key.0), item);
    (boon, chance)
}

/// As an item with a new serial, and the strength that it had.
fn hand_back(Crystal { kind, strength }: Crystal, turn: &mut Turn<'_>) {
    turn.issue(ItemTag { key: format!("crystal:{kind}"), strength: Some(strength), ..ItemTag::default() });
}

/// The index of the socket that a command names.
fn filled(sockets: &Sockets, arguments: &Arguments) -> Result<usize, Text> {
    let number = arguments.required::<u32>("socket");
    (number as usize)
        .checked_sub(1)
        .filter(|index| *index < sockets.len())
        .ok_or_else(|| message!("crystals.empty-socket", number = number))
}

impl Crystals {
    fn kind(&self, crystal: &Crystal) -> Option<&Boon> {
        self.kinds.iter().map(|(boon, _)| boon).find(|boon| boon.key == crystal.kind)
    }

    fn counting<'a>(&'a self, sockets: &'a Sockets) -> impl Iterator<Item = (&'a Boon, Strength)> {
        sockets.iter().take(self.sockets).filter_map(|crystal| Some((self.kind(crystal)?, crystal.strength)))
    }

    /// The item is spent by now, so one that cannot go in is handed back.
    fn socket(&mut self, sockets: &mut Sockets, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (boon, chance) = &self.kinds[arguments.required::<usize>("crystal")];
        let (crystal, name) =
            (Crystal { kind: boon.key.clone(), strength: arguments.required("strength") }, boon.shown_name());
        let refusal =
            boon.allows(turn.read()).err().or((sockets.len() >= self.sockets).then(|| message!("crystals.full")));
        let news = if let Some(refusal) = refusal {
            hand_back(crystal, turn);
            refusal
        } else if turn.server.dice.f64() < chance.0 {
            let gains = Text::listed(boon.gains.shown(crystal.strength.share(), turn.rules));
            sockets.push(crystal);
            turn.refit();
            turn.cue(&self.sound);
            message!("crystals.socketed", name = name, gains = gains)
        } else {
            turn.cue(&self.shatter_sound);
            message!("crystals.shattered", name = name)
        };
        turn.report(news.clone(), news);
        Ok(())
    }

    fn remove(&mut self, sockets: &mut Sockets, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        turn.require_storage()?;
        hand_back(sockets.remove(filled(sockets, arguments)?), turn);
        turn.refit();
        turn.reply(message!("crystals.removed"));
        Ok(())
    }

    fn offer_removal(&mut self, sockets: &mut Sockets, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let index = filled(sockets, arguments)?;
        let chance = self.kinds.iter().find(|(boon, _)| boon.key == sockets[index].kind).map(|(_, chance)| *chance);
        let terms = message!("crystals.remove-terms", chance = Text::figure(chance.unwrap_or_default().percent()));
        turn.open(Menu::confirming(
            message!("crystals.remove-title"),
            terms,
            &format!("crystals remove {}", index + 1),
            "crystals",
        ));
        Ok(())
    }

    fn open_menu(&mut self, sockets: &mut Sockets, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let button = |index: usize| {
            let Some(crystal) = sockets.get(index) else {
                return Button::new("glass_pane", message!("crystals.free-socket"));
            };
            let state = message!("crystals.in-socket", number = index + 1, strength = crystal.strength.shown());
            let button = match self.kind(crystal).filter(|_| index < self.sockets) {
                Some(boon) => boon
                    .button(crystal.strength.share(), state, message!("crystals.click-to-remove"), turn.read())
                    .glinting(true),
                None => Button::new(
                    "barrier",
                    Text::lines([message!("crystals.idle", name = Text::literal(&crystal.kind)), state]),
                ),
            };
            button.runs(format!("crystals show {}", index + 1))
        };
        let buttons = (0..self.sockets.max(sockets.len())).map(button).collect();
        turn.open(Menu::arranged(message!("crystals.title"), "crystals", buttons).back_to("pickaxe"));
        Ok(())
    }
}

impl Feature for Crystals {
    type State = Sockets;

    fn contribute(&self, sockets: &Sockets, reading: Reading<'_>, to: &mut Vec<Contribution>) {
        to.extend(self.counting(sockets).flat_map(|(boon, strength)| boon.contributions(strength.share(), reading)));
    }

    fn adorn(&self, sockets: &Sockets, _: Reading<'_>, likeness: &mut Likeness) {
        let line = |(boon, strength): (&Boon, Strength)| {
            message!("crystals.on-pickaxe", name = boon.shown_name(), strength = strength.shown())
        };
        likeness.lines.extend(self.counting(sockets).map(line));
    }
}
