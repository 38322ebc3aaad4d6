//! From a typed line to a form and its arguments.

use crate::kernel::commands::{Arguments, Command, Form, ROOT, Usage, not_among};
use crate::kernel::text::Text;
use crate::kernel::{Rules, Scene};
use crate::model::{Sender, Who};

/// In bytes. A client can send 256 characters.
pub const LONGEST_LINE: usize = 1024;
/// Makes a grant happen once, however often it is sent.
const ORDER: &str = "--id";

pub struct Parsed<'r> {
    pub form: &'r Form,
    pub arguments: Arguments,
    /// With the command's declared name, and without the order.
    pub line: String,
    pub order: Option<String>,
}

/// The command that `words` call, and the words after its name.
pub fn find_command<'r, 'w>(
    rules: &'r Rules,
    scene: &Scene<'_>,
    words: &'w [&'w str],
) -> Result<(&'r Command, &'w [&'w str]), Text> {
    let (commands, is_root) = (&rules.commands, words.first().is_none_or(|word| word.eq_ignore_ascii_case(ROOT)));
    let bare = if scene.sender == Sender::Console { "help" } else { "menu" };
    let (name, rest) = words.get(usize::from(is_root)..).and_then(<[_]>::split_first).unwrap_or((&bare, &[]));
    let name = name.to_lowercase();
    match commands.named(&name).filter(|_| is_root).or_else(|| commands.labelled(&name)) {
        Some(command) if scene.sender_has(&command.permission) => Ok((command, rest)),
        Some(_) => Err(message!("commands.forbidden")),
        None if rules.broken => Err(message!("commands.broken-config")),
        None => {
            let allowed = commands.iter().filter(|(_, command)| scene.sender_has(&command.permission));
            Err(Text::lines([not_among(&name, allowed.map(|(name, _)| name)), message!("commands.see-help")]))
        }
    }
}

pub fn may_name_others(scene: &Scene<'_>, usage: &Usage) -> bool {
    usage.for_others.is_empty() || usage.for_others.iter().any(|node| scene.sender_has(node))
}

fn usage_of(form: &Form) -> Text {
    message!("commands.usage", usage = form.usage.shown())
}

pub fn parse<'r>(rules: &'r Rules, scene: &Scene<'_>, line: &str) -> Result<Parsed<'r>, Text> {
    if line.len() > LONGEST_LINE {
        return Err(message!("commands.too-long", most = LONGEST_LINE));
    }
    let mut words: Vec<_> = line.split_whitespace().collect();
    let order = words.windows(2).position(|pair| pair[0] == ORDER).and_then(|at| words.drain(at..at + 2).next_back());
    let (command, after_name) = find_command(rules, scene, &words)?;
    let all_usages = || Text::lines(command.forms.iter().map(usage_of));
    let (form, rest) = command
        .form_for(after_name)
        .filter(|(form, _)| order.is_none() || form.usage.is_grant())
        .ok_or_else(all_usages)?;

    let is_sender = |who: &Who| scene.sending_player().is_some_and(|sender| who.is(sender.id, &sender.name));
    let is_allowed = |who: &Who| may_name_others(scene, &form.usage) || is_sender(who);
    let is_online = |who: &Who| scene.server.players.find_online(who).is_some();
    // A word that could be a player or something else is the player if that is who the sender can have meant.
    let preference = |reading: &Result<Arguments, Text>| match reading.as_ref().map(Arguments::player) {
        Ok(Some(who)) if is_allowed(&who) && (is_online(&who) || scene.sender == Sender::Console) => 0,
        Ok(None) => 1,
        Ok(Some(who)) if is_allowed(&who) || is_online(&who) => 2,
        Err(_) => 3,
        Ok(Some(_)) => 4,
    };
    // What a grant names may be in a file that has errors, so it is checked when it is applied.
    let reading = if rules.broken && form.usage.is_grant() {
        form.usage.parse_recipient(rest, rules)
    } else {
        let mut readings = form.usage.parse(rest, rules);
        // Optional names come before optional numbers, and the refusal should be that of what was meant.
        if rest.last().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
            readings.reverse();
        }
        readings.into_iter().min_by_key(preference)
    };
    let kindred = || Text::lines(command.forms.iter().filter(|other| other.usage.extends(&form.usage)).map(usage_of));
    let arguments = reading.ok_or_else(kindred)?.map_err(|refusal| Text::lines([refusal, usage_of(form)]))?;
    if arguments.player().is_some_and(|who| !is_allowed(&who)) {
        return Err(message!("commands.forbidden-for-others"));
    }
    let line = [&[form.usage.name()], after_name].concat().join(" ");
    Ok(Parsed { form, arguments, line, order: order.map(String::from) })
}

/// The line of a letter, whose sender's right to it was checked when it was sent.
pub fn parse_grant<'r>(rules: &'r Rules, line: &str) -> Result<(&'r Form, Arguments), Text> {
    let (form, arguments) = parse_unchecked(rules, line)?;
    form.usage.is_grant().then_some((form, arguments)).ok_or_else(|| message!("mail.no-command"))
}

/// A line that the engine wrote, which needs no permission.
pub fn parse_unchecked<'r>(rules: &'r Rules, line: &str) -> Result<(&'r Form, Arguments), Text> {
    let words: Vec<_> = line.split(' ').collect();
    let found = rules.commands.declared(words[0]).and_then(|command| command.form_for(&words[1..]));
    let (form, rest) = found.ok_or_else(|| message!("mail.no-command"))?;
    let reading = form.usage.parse(rest, rules).into_iter().min_by_key(Result::is_err);
    Ok((form, reading.ok_or_else(|| usage_of(form))??))
}
