//! The menus of `/pet`.

use super::dragon::{Dragon, Trait};
use super::{Pets, Roost};
use crate::kernel::commands::Arguments;
use crate::kernel::text::Text;
use crate::kernel::{Button, Menu, Outcome, Reading, Turn};
use crate::model::{Decimal, Span};

impl Trait {
    /// Its icon, and what it is for.
    fn card(self) -> (&'static str, Text) {
        match self {
            Self::Str => ("iron_sword", message!("pets.about-str")),
            Self::Dex => ("feather", message!("pets.about-dex")),
            Self::Int => ("book", message!("pets.about-spells")),
            Self::Tactics => ("compass", message!("pets.about-damage")),
            Self::Anatomy => ("bone", message!("pets.about-damage")),
            Self::Wrestling => ("lead", message!("pets.about-damage")),
            Self::Magery => ("blaze_rod", message!("pets.about-spells")),
        }
    }
}

impl Pets {
    fn card(&self, dragon: &Dragon) -> Text {
        let (stage, level) = (self.growth.stage(dragon), self.growth.level(dragon));
        let heading = message!(
            "pets.card",
            name = self.name_of(dragon),
            stage = stage.shown_name(),
            level = level,
            lives = dragon.lives
        );
        let exp = self.growth.needed(dragon).map(|needed| message!("pets.card-exp", exp = dragon.exp, needed = needed));
        let next = self.growth.stages.iter().find(|next| next.level > level);
        let next = next.map(|next| message!("pets.card-next", stage = next.shown_name(), level = next.level));
        Text::lines([heading].into_iter().chain(exp).chain(next))
    }

    fn prowess(&self, dragon: &Dragon) -> Text {
        let (breed, rounded) = (&self.breed, |value: f64| Text::figure(Decimal::<1>(value)));
        message!(
            "pets.card-prowess",
            health = rounded(breed.health(dragon).ceil()),
            most = rounded(breed.most_health(dragon).ceil()),
            damage = rounded(breed.damage(dragon)),
            seconds = Text::figure(Decimal::<2>(breed.pause(dragon).in_units_of(Span::seconds(1)))),
            ar = self.armor_rating(dragon)
        )
    }

    fn trait_button(&self, dragon: &Dragon, which: Trait) -> Button {
        let ((icon, about), value) = (which.card(), which.shown(self.breed.value(dragon, which)));
        Button::new(
            icon,
            Text::lines([
                message!("pets.trait", name = which.name(), value = value),
                about,
                message!("pets.points", points = dragon.points),
            ]),
        )
    }

    fn ability_button(&self, dragon: &Dragon, reading: Reading<'_>) -> Button {
        let Some(ability) = self.ability(dragon) else {
            return Button::new(
                "glass_bottle",
                Text::lines([message!("pets.no-ability"), self.potion_source(reading.rules)]),
            );
        };
        let power = ability.casts_spells.then(|| message!("pets.spell-power", power = self.spell_power(dragon)));
        let lines = [message!("boons.name", name = ability.name.clone()), ability.described(&self.spells)];
        Button::new(&ability.icon, Text::lines(lines.into_iter().chain(power))).glinting(true)
    }

    pub(super) fn open_dragon(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        let Some(dragon) = roost.current() else {
            return Err(Text::lines([message!("pets.none"), self.egg_source(turn.rules)]));
        };
        let (reading, perks) = (turn.read(), &self.growth.stage(dragon).perks);
        let perks = (!perks.is_empty() && !perks.are_idle(reading.rules))
            .then(|| Text::lines([message!("pets.perks"), perks.lines(1.0, reading.rules)]));
        let card =
            Button::new("dragon_head", Text::lines([self.card(dragon), self.prowess(dragon)].into_iter().chain(perks)));
        let life = Button::new("dragon_egg", message!("pets.button-life")).runs("pet life");
        let buttons = if dragon.is_soul {
            let revive = Button::new("totem_of_undying", message!("pets.button-revive")).runs("pet revive");
            vec![card, Button::new("nether_star", message!("pets.button-cross")).runs("pet cross"), revive]
        } else {
            let train = |which: Trait| {
                self.trait_button(dragon, which).glinting(dragon.points > 0).runs(format!("pet show {}", which.key()))
            };
            let presence = if roost.is_out {
                Button::new("red_bed", message!("pets.button-dismiss")).runs("pet dismiss")
            } else {
                Button::new("goat_horn", message!("pets.button-call")).runs("pet call")
            };
            Trait::ALL.map(train).into_iter().chain([card, self.ability_button(dragon, reading), presence]).collect()
        };
        let menu = Menu::arranged(message!("pets.title"), "pet", buttons).back_to("menu").with_footer(4, life);
        turn.open(menu.with_footer(8, Button::new("book", message!("pets.button-list")).runs("pet list")));
        Ok(())
    }

    pub(super) fn open_trait(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let (which, dragon) = (arguments.required::<Trait>("trait"), self.living(roost)?);
        let offers = [
            ("gold_nugget", "1", message!("pets.spend-one")),
            ("gold_ingot", "10", message!("pets.spend-ten")),
            ("gold_block", "100", message!("pets.spend-hundred")),
            ("beacon", "max", message!("pets.spend-all")),
        ];
        let offer = |(item, count, name)| {
            Button::new(item, Text::lines([name, self.prowess(dragon)]))
                .runs(format!("pet train {} {count}", which.key()))
        };
        let buttons = [self.trait_button(dragon, which)].into_iter().chain(offers.map(offer)).collect();
        turn.open(
            Menu::arranged(
                message!("upgrades.title", name = which.name()),
                format!("pet show {}", which.key()),
                buttons,
            )
            .back_to("pet"),
        );
        Ok(())
    }

    pub(super) fn open_list(&mut self, roost: &mut Roost, turn: &mut Turn<'_>, _: &Arguments) -> Outcome {
        roost.current().ok_or_else(|| message!("pets.none"))?;
        let button = |(index, dragon): (usize, &Dragon)| {
            let (number, is_out) = (index + 1, roost.is_out && index == roost.current);
            let (item, state, command) = match (dragon.is_soul, is_out) {
                (true, _) => {
                    ("nether_star", message!("pets.list-soul", number = number), format!("pet cross {number}"))
                }
                (_, true) => ("dragon_head", message!("pets.list-out", number = number), "pet".into()),
                _ => ("dragon_head", message!("pets.list-resting", number = number), format!("pet call {number}")),
            };
            Button::new(item, Text::lines([self.card(dragon), state])).glinting(is_out).runs(command)
        };
        let buttons = roost.dragons.iter().enumerate().map(button).collect();
        turn.open(Menu::arranged(message!("pets.list-title"), "pet list", buttons).back_to("pet"));
        Ok(())
    }
}
