//! What staff can look up and put right: logs, snapshots, waiting grants and backups.

use crate::kernel::commands::{Arguments, Parameter, Usage, known_player};
use crate::kernel::config::Switch;
use crate::kernel::text::Text;
use crate::kernel::{Feature, Outcome, Scene, Setup};
use crate::model::{Findings, Inquiry, Letter, Mail, Note, Profile, Sections, WIPE, Who};

struct Records;

impl Feature for Records {
    type State = ();
}

pub fn install(setup: &mut Setup<'_>) {
    setup.install("records", Switch::ON, |install| {
        let about = |words, help| Usage::staff(words, help).with(Parameter::player());
        let log = Usage::staff("log", message!("records.help-log")).with(Parameter::player_or_everyone());
        install.server_command(log.with(Parameter::page()), show_log);
        install
            .server_command(about("history", message!("records.help-history")).with(Parameter::page()), show_history);
        let usage = about("restore", message!("records.help-restore")).with(Parameter::whole("number"));
        install.server_command(usage.with(Parameter::confirm()), restore);
        install.server_command(about("wipe", message!("records.help-wipe")), wipe);
        install.server_command(
            Usage::staff("waiting", message!("records.help-waiting")).with(Parameter::page()),
            show_waiting,
        );
        install.server_command(
            Usage::staff("waiting cancel", message!("records.help-cancel")).with(Parameter::word("id")),
            cancel,
        );
        install.server_command(Usage::staff("backup", message!("records.help-backup")), |_, scene, _| {
            let file = scene.inquire(Inquiry::Backup)?.file;
            scene.reply(message!("records.backed-up", file = Text::literal(file)));
            Ok(())
        });
        Records
    });
}

fn look_up(
    scene: &mut Scene<'_>,
    arguments: &Arguments,
    inquiry: impl FnOnce(Who) -> Inquiry,
) -> Result<(Profile, Findings), Text> {
    let who = arguments.player().expect("a required parameter");
    let mut findings = scene.inquire(inquiry(who.clone()))?;
    Ok((known_player(&who, findings.profile.take())?, findings))
}

fn reply_with_list(scene: &mut Scene<'_>, header: Text, mut lines: Vec<Text>) -> Outcome {
    lines.extend(lines.is_empty().then(|| message!("records.nothing")));
    scene.reply(Text::lines([header].into_iter().chain(lines)));
    Ok(())
}

fn note_line(scene: &Scene<'_>, note: &Note) -> Text {
    message!("records.note", time = scene.now().since(note.at), text = Text::literal(&note.text))
}

fn show_log(_: &mut Records, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let (profile, findings) = look_up(scene, arguments, |who| Inquiry::Log(who, arguments.page()))?;
    let lines = findings.notes.iter().map(|note| note_line(scene, note)).collect();
    reply_with_list(
        scene,
        message!("records.log", player = Text::literal(profile.name), page = arguments.page()),
        lines,
    )
}

fn show_history(_: &mut Records, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let (profile, findings) = look_up(scene, arguments, |who| Inquiry::History(who, arguments.page()))?;
    let lines = findings.snapshots.into_iter().map(|it| {
        message!(
            "records.snapshot",
            number = it.number,
            time = scene.now().since(it.at),
            reason = Text::literal(it.reason)
        )
    });
    let lines = lines.collect();
    reply_with_list(
        scene,
        message!("records.history", player = Text::literal(profile.name), page = arguments.page()),
        lines,
    )
}

fn restore(_: &mut Records, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let number = arguments.required("number");
    let (profile, mut findings) = look_up(scene, arguments, |who| Inquiry::Snapshot(who, number))?;
    let player = Text::literal(&profile.name);
    let snapshot = findings
        .snapshots
        .pop()
        .ok_or_else(|| message!("records.no-snapshot", player = player.clone(), number = number))?;
    if arguments.is_confirmed() {
        let reason = format!("restore {number}");
        return scene.mail(Who::Id(profile.id), Mail::Replacement { reason, sections: snapshot.sections });
    }
    let (time, reason) = (scene.now().since(snapshot.at), Text::literal(snapshot.reason));
    let lines = findings.notes.iter().map(|note| note_line(scene, note)).collect();
    reply_with_list(
        scene,
        message!("records.restore-terms", player = player.clone(), time = time, reason = reason),
        lines,
    )?;
    scene.reply(message!("records.restore-prompt", player = player, number = number));
    Ok(())
}

fn wipe(_: &mut Records, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let (profile, _) = look_up(scene, arguments, Inquiry::Profile)?;
    scene.mail(Who::Id(profile.id), Mail::Replacement { reason: WIPE.into(), sections: Sections::new() })
}

fn letter_line(letter: &Letter) -> Text {
    let [id, to, mail] = [letter.id.clone(), letter.to.to_string(), letter.mail.to_string()].map(Text::literal);
    message!("records.letter", id = id, player = to, text = mail)
}

fn show_waiting(_: &mut Records, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let mut lines: Vec<_> = scene.inquire(Inquiry::Inbox(arguments.page()))?.letters.iter().map(letter_line).collect();
    lines.extend((!lines.is_empty()).then(|| message!("records.how-to-cancel")));
    reply_with_list(scene, message!("records.waiting", page = arguments.page()), lines)
}

fn cancel(_: &mut Records, scene: &mut Scene<'_>, arguments: &Arguments) -> Outcome {
    let lines = scene.inquire(Inquiry::Cancel(arguments.required("id")))?.letters.iter().map(letter_line).collect();
    reply_with_list(scene, message!("records.cancelled"), lines)
}
