//! A menu is a picture of commands: a click runs one, and then the menu is drawn again.

use super::text::Text;
use super::{Turn, Wish};
use crate::model::{Effect, Icon, Ticket};

pub const ROW: usize = 9;
const MOST_ROWS: usize = 6;
/// The most buttons that [`Menu::arranged`] has room for.
pub const PAGE: usize = (MOST_ROWS - 2) * (ROW - 2);

pub struct Menu {
    title: Text,
    /// The command that draws this menu.
    opener: String,
    rows: usize,
    buttons: Vec<(usize, Button)>,
    /// Its first button confirms, and its second goes back.
    is_confirmation: bool,
}

pub struct Button {
    item: String,
    /// The first line is the item's name, and the others are its lore.
    text: Text,
    glint: bool,
    action: Option<Action>,
}

#[derive(Clone)]
pub struct Action {
    pub command: String,
    pub closes: bool,
}

/// A menu that other features add buttons to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hall {
    Main,
    Guild,
    Pickaxe,
}

pub struct Doorway {
    pub hall: Hall,
    pub item: &'static str,
    pub text: Text,
    pub command: &'static str,
}

pub struct OpenMenu {
    pub ticket: Ticket,
    pub opener: String,
    pub actions: Vec<(u8, Action)>,
    /// The slot whose command is being run.
    pub clicked: Option<u8>,
}

impl Button {
    pub fn new(item: &str, text: Text) -> Self {
        Self { item: item.into(), text, glint: false, action: None }
    }

    pub fn runs(self, command: impl Into<String>) -> Self {
        Self { action: Some(Action { command: command.into(), closes: false }), ..self }
    }

    /// For a command that answers in chat or opens another menu: this one is not drawn again.
    pub fn leaves_for(self, command: impl Into<String>) -> Self {
        Self { action: Some(Action { command: command.into(), closes: true }), ..self }
    }

    pub fn glinting(self, glint: bool) -> Self {
        Self { glint, ..self }
    }
}

impl Menu {
    /// Up to a [`PAGE`] of buttons, centred inside an empty border.
    pub fn arranged(title: Text, opener: impl Into<String>, buttons: Vec<Button>) -> Self {
        let (count, width) = (buttons.len().min(PAGE), ROW - 2);
        let slot = |index: usize| {
            let (row, column) = (index / width, index % width);
            let in_row = (count - row * width).min(width);
            let step = if in_row <= 4 { 2 } else { 1 };
            (row + 1) * ROW + (ROW - 1 - (in_row - 1) * step) / 2 + column * step
        };
        let buttons =
            buttons.into_iter().take(count).enumerate().map(|(index, button)| (slot(index), button)).collect();
        Self { title, opener: opener.into(), rows: count.div_ceil(width).max(1) + 2, buttons, is_confirmation: false }
    }

    /// One page of a list that `command <page>` opens. The first leads back to `parent`.
    pub fn paged(
        title: Text,
        command: &str,
        page: u32,
        parent: &str,
        buttons: impl ExactSizeIterator<Item = Button>,
    ) -> Self {
        let pages = buttons.len().div_ceil(PAGE).max(1);
        let page = (page as usize).min(pages);
        let menu =
            Self::arranged(title, format!("{command} {page}"), buttons.skip((page - 1) * PAGE).take(PAGE).collect());
        let menu = menu.back_to(if page > 1 { format!("{command} {}", page - 1) } else { parent.into() });
        let next = Button::new("arrow", message!("menu.next")).runs(format!("{command} {}", page + 1));
        if page < pages { menu.with_footer(ROW - 1, next) } else { menu }
    }

    pub fn confirming(title: Text, terms: Text, command: &str, parent: &str) -> Self {
        let buttons = vec![
            Button::new("lime_concrete", Text::lines([message!("guild.button-confirm"), terms])).leaves_for(command),
            Button::new("red_concrete", message!("guild.button-cancel")).runs(parent),
        ];
        Self { is_confirmation: true, ..Self::arranged(title, parent, buttons) }
    }

    /// Adds a button to the bottom row.
    pub fn with_footer(mut self, column: usize, button: Button) -> Self {
        self.buttons.push(((self.rows - 1) * ROW + column, button));
        self
    }

    pub fn back_to(self, command: impl Into<String>) -> Self {
        self.with_footer(0, Button::new("arrow", message!("menu.back")).runs(command))
    }
}

impl Turn<'_> {
    /// A button for each whose command the sender may use.
    pub fn doorways(&self, hall: Hall) -> Vec<Button> {
        let is_open =
            |name| self.rules.commands.named(name).is_some_and(|command| self.sender_has(&command.permission));
        let open = self
            .rules
            .doorways
            .iter()
            .filter(|doorway| doorway.hall == hall && doorway.command.split(' ').next().is_some_and(is_open));
        open.map(|doorway| Button::new(doorway.item, doorway.text.clone()).leaves_for(doorway.command)).collect()
    }

    /// Draws the player's menu again, if one of these commands drew it.
    pub fn redraw(&mut self, commands: &[&str]) {
        let (by, menu) = (self.player().id, self.player().session.as_ref().and_then(|session| session.menu.as_ref()));
        let line = menu
            .map(|menu| menu.opener.clone())
            .filter(|opener| commands.iter().any(|command| opener.split(' ').next() == Some(command)));
        self.server.wishes.extend(line.map(|line| Wish::Command { by, line }));
    }

    pub fn open(&mut self, mut menu: Menu) {
        // The buttons change places if a double click would confirm.
        let clicked = self.player().session.as_ref().and_then(|session| session.menu.as_ref()?.clicked);
        if let (true, [(confirm, _), (back, _)]) = (menu.is_confirmation, &mut menu.buttons[..])
            && clicked == Some(*confirm as u8)
        {
            std::mem::swap(confirm, back);
        }
        let (voice, ticket) = (self.rules.voice(Some(self.player())), self.server.tickets.issue());
        let (mut icons, mut actions) = (Vec::new(), Vec::new());
        for (slot, Button { item, text, glint, action }) in menu.buttons {
            let (slot, mut lines) = (slot as u8, voice.lines(&text).into_iter());
            icons.push(Icon { slot, item, name: lines.next().unwrap_or_default(), lore: lines.collect(), glint });
            actions.extend(action.map(|action| (slot, action)));
        }
        let (title, rows) = (voice.render(&menu.title), menu.rows as u8);
        self.effect(|player| Effect::Menu { player, menu: ticket, title, rows, icons });
        if let Some(session) = &mut self.player_mut().session {
            session.menu = Some(OpenMenu { ticket, opener: menu.opener, actions, clicked: None });
        }
    }
}
