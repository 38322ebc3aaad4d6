use super::{Mine, Miner, Mines};
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Button, Fact, Installer, Line, Menu, Outcome, Scene, Turn};
use crate::model::{Effect, WorldId};

impl Mine {
    fn world(&self) -> Result<WorldId, Text> {
        self.pit.world.ok_or_else(|| {
            message!("mines.no-world", name = self.plan.name.clone(), world = Text::literal(&self.plan.layout.world))
        })
    }

    fn status(&self) -> Text {
        let name = self.plan.name.clone();
        match self.world() {
            Err(no_world) => no_world,
            Ok(_) if self.pit.is_refilling() => message!("mines.refilling", name = name),
            Ok(_) => message!("mines.status", name = name, mined = Text::figure(self.pit.share_mined().percent())),
        }
    }
}

impl Mines {
    pub(super) fn declare_commands(&self, install: &mut Installer<'_, '_, Self>) {
        let which =
            || Parameter::choice("mine", self.all.iter().enumerate().map(|(index, mine)| (&mine.plan.key, index)));
        install.command(Usage::player("mine", message!("mines.help")).with(which().optional()), Self::visit);
        install.server_command(Usage::staff("resetmine", message!("mines.help-reset")).with(which()), Self::reset);
        install.command(
            Usage::under_root("mine-menu", message!("mines.help-menu")).with(Parameter::page()),
            Self::open_menu,
        );
        install.doorway("iron_pickaxe", "mine-menu", message!("mines.doorway"));
    }

    fn visit(&mut self, _: &mut Miner, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let refusal = |mine: &Mine, turn: &Turn<'_>| mine.plan.requires.unmet(turn.player(), turn.rules);
        let Some(mine) = arguments.optional::<usize>("mine").map(|index| &self.all[index]) else {
            let line = |mine: &Mine| {
                let (name, command) = (mine.plan.name.clone(), format!("mine {}", mine.plan.key));
                let text = match refusal(mine, turn) {
                    Some(reason) => message!("mines.locked-line", name = name, reason = reason),
                    None => message!("mines.line", name = name, command = Text::Command(command.clone())),
                };
                Line { text, hover: None, click: Some(command) }
            };
            let lines: Vec<_> =
                [message!("mines.header").into()].into_iter().chain(self.all.iter().map(line)).collect();
            turn.reply_lines(&lines);
            return Ok(());
        };
        refusal(mine, turn).map_or(Ok(()), Err)?;
        let to = mine.plan.spawn(mine.world()?);
        turn.effect(|player| Effect::Teleport { player, to });
        turn.reply(message!("mines.arrived", name = mine.plan.name.clone()));
        turn.publish(Fact::EnteredMine);
        Ok(())
    }

    fn open_menu(&mut self, _: &mut Miner, turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let button = |mine: &Mine| {
            let (mix, refusal) = (&mine.plan.layout.mix, mine.plan.requires.unmet(turn.player(), turn.rules));
            let icon = mix.iter().rfind(|part| part.name != "air" && turn.rules.blocks[part.block].has_item);
            let card = message!("mines.card", name = mine.plan.name.clone(), blocks = mine.plan.layout.shown_mix());
            let open = message!("mines.card-open", mined = Text::figure(mine.pit.share_mined().percent()));
            let (refusal, command) = (refusal.or(mine.world().err()), format!("mine {}", mine.plan.key));
            let button = Button::new(
                icon.map_or("stone", |part| &part.name),
                Text::lines([card, refusal.clone().unwrap_or(open)]),
            );
            if refusal.is_some() { button.runs(command) } else { button.glinting(true).leaves_for(command) }
        };
        turn.open(Menu::paged(
            message!("mines.title"),
            "mine-menu",
            arguments.page(),
            "menu",
            self.all.iter().map(button),
        ));
        Ok(())
    }

    fn reset(&mut self, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
        let mine = &mut self.all[arguments.required::<usize>("mine")];
        mine.world()?;
        mine.pit.start_refill(&mine.plan, scene);
        scene.reply(mine.status());
        Ok(())
    }

    pub(super) fn report(&self, scene: &mut Scene<'_>) {
        scene.reply(Text::lines(self.all.iter().map(Mine::status)));
    }
}
