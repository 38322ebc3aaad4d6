use super::Engine;
use super::parsing::{LONGEST_LINE, find_command, may_name_others};
use crate::kernel::Scene;
use crate::kernel::commands::ROOT;
use crate::model::Sender;

fn candidates(scene: &Scene<'_>, before: &[&str], begun: &str) -> Vec<String> {
    if matches!(before, [word] if word.eq_ignore_ascii_case(ROOT)) {
        let allowed = scene.rules.commands.iter().filter(|(_, command)| scene.sender_has(&command.permission));
        return allowed.map(|(name, _)| name.into()).collect();
    }
    let Ok((command, rest)) = find_command(scene.rules, scene, before) else { return Vec::new() };
    let usages = command.forms.iter().map(|form| &form.usage);
    usages.flat_map(|usage| usage.suggest(rest, begun, scene, may_name_others(scene, usage))).collect()
}

impl Engine {
    /// What the last word of `line` could become.
    pub(super) fn complete(&mut self, sender: Sender, line: &str) -> Vec<String> {
        let Some((before, begun)) = line.rsplit_once(' ').filter(|_| line.len() <= LONGEST_LINE) else {
            return Vec::new();
        };
        self.sender = sender;
        let mut words = candidates(&self.scene(), &before.split_whitespace().collect::<Vec<_>>(), begun);
        let begun = begun.to_lowercase();
        words.retain(|word| word.to_lowercase().starts_with(&begun));
        words.sort_unstable();
        words.dedup();
        words
    }
}
