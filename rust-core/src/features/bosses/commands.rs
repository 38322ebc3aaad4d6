use super::Bosses;
use super::boss::Boss;
use crate::kernel::commands::{Arguments, Parameter, Usage};
use crate::kernel::text::Text;
use crate::kernel::{Button, Fact, Hall, Installer, Menu, Outcome, OwnFile, Scene, Turn};
use crate::model::{Decimal, Role};

impl Bosses {
    pub(super) fn declare_commands(&self, install: &mut Installer<'_, '_, Self>) {
        install.command(Usage::player("dungeons", message!("bosses.help")).with(Parameter::page()), Self::open_menu);
        if self.all.iter().any(Boss::is_in_the_world) {
            install.doorways(&[Hall::Main, Hall::Guild], "skeleton_skull", "dungeons", message!("bosses.doorway"));
        }
        let own: Vec<_> = self.all.iter().filter(|boss| boss.role.is_some()).map(|boss| &boss.key).collect();
        let usages = [
            Usage::staff("boss place", message!("bosses.help-place")),
            Usage::staff("boss remove", message!("bosses.help-remove")),
        ];
        install.placing("bosses", usages, &own);

        let which = || Parameter::choice("id", self.all.iter().enumerate().map(|(index, boss)| (&boss.key, index)));
        install.server_command(Usage::staff("boss spawn", message!("bosses.help-spawn")).with(which()), Self::spawn);
        let credit = Usage::grant("boss credit", message!("bosses.help-credit"), Parameter::player()).with(which());
        install.command(credit, |bosses, _, turn, arguments| {
            let boss = &bosses.all[arguments.required::<usize>("id")];
            turn.publish(Fact::BossBeaten { boss: boss.key.clone() });
            turn.reply(message!("bosses.credited", player = turn.player().shown_name(), name = boss.name.clone()));
            Ok(())
        });
    }

    fn spawn(&mut self, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
        let boss = &self.all[arguments.required::<usize>("id")];
        if boss.role.is_none() || boss.place.is_none() {
            return Err(message!("bosses.no-place", name = boss.name.clone()));
        }
        scene.reply(message!("bosses.spawned", name = boss.name.clone()));
        self.returns.remove(&boss.key);
        scene.keep(OwnFile::DEAD_BOSSES, &self.returns);
        self.take_places(scene);
        Ok(())
    }

    fn open_menu(&mut self, _: &mut (), turn: &mut Turn<'_>, arguments: &Arguments) -> Outcome {
        let open: Vec<_> = self.all.iter().filter(|boss| boss.is_in_the_world()).collect();
        if open.is_empty() {
            return Err(message!("bosses.none"));
        }
        let button = |boss: &&Boss| {
            let wins = turn.level(boss.wins);
            let mut lines = vec![message!("bosses.card", dungeon = boss.dungeon.clone(), name = boss.name.clone())];
            lines.extend(boss.place.as_ref().map(|place| message!("bosses.card-place", place = place.shown())));
            if let Some(Role::Boss { health, .. }) = boss.role {
                lines.push(message!("bosses.card-health", health = Decimal(health.get())));
            }
            let factor = turn.player().multiplier(self.kill_reward);
            let bounty = boss.bounty.iter().map(|&(id, amount)| turn.rules.currencies[id].show(amount.scale(factor)));
            lines.extend(
                (!boss.bounty.is_empty()).then(|| message!("bosses.card-bounty", bounty = Text::listed(bounty))),
            );
            let back = self.returns.get(&boss.key);
            lines.extend(back.map(|time| message!("bosses.card-away", time = time.since(turn.now()))));
            lines.push(if wins > 0 {
                message!("bosses.card-complete", wins = wins)
            } else {
                message!("bosses.card-open")
            });
            Button::new(&boss.icon, Text::lines(lines)).glinting(wins > 0)
        };
        turn.open(Menu::paged(message!("bosses.title"), "dungeons", arguments.page(), "menu", open.iter().map(button)));
        Ok(())
    }
}
