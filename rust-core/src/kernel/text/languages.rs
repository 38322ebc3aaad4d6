use std::collections::BTreeMap;

use foldhash::HashMap;
use once_cell::sync::Lazy;
use smol_str::SmolStr;

use super::template::{Piece, Template};
use crate::kernel::config::{At, BUNDLED, Files, Name, Reader, unknown};

/// The language whose bundled file defines every message and its arguments.
pub const FIRST: &str = "en";

/// Every message, in one language.
#[derive(Clone)]
pub struct Language {
    /// `es_mx`, then `es`, then the server's default: where to look for a name that an owner has translated.
    pub(super) preferences: Vec<String>,
    messages: Messages,
}

type Messages = HashMap<SmolStr, Template>;

/// By language.
static BUNDLED_MESSAGES: Lazy<BTreeMap<String, Messages>> = Lazy::new(|| {
    let read = |file| {
        let texts = Reader::new(&Files::new()).read_texts(file).into_iter();
        texts.map(|(key, text)| (key.into(), Template::parse(&text))).collect()
    };
    BUNDLED.iter().filter_map(|(file, _)| Some((code_of_file(file)?, read(file)))).collect()
});

impl Language {
    pub(super) fn message(&self, key: &str) -> &Template {
        self.messages.get(key).unwrap_or_else(|| panic!("there is no message `{key}`"))
    }

    pub(super) fn thousands_separator(&self) -> &str {
        if let Some(Piece::Markup(separator)) = self.message("numbers.thousands").0.first() { separator } else { "" }
    }

    pub fn code(&self) -> &str {
        &self.preferences[0]
    }
}

pub struct Languages {
    by_code: BTreeMap<String, Language>,
    default: String,
}

/// `es` for `es_mx`.
fn without_region(code: &str) -> &str {
    code.split('_').next().unwrap_or(code)
}

/// `es_mx` for `es-MX`.
pub fn language_code(locale: &str) -> String {
    locale.to_ascii_lowercase().replace('-', "_")
}

fn code_of_file(file: &str) -> Option<String> {
    Some(language_code(file.strip_prefix("lang/")?.strip_suffix(".yml")?))
}

impl Languages {
    /// A message that a file lacks comes from the bundled file, then from the language without its region, then from
    /// English.
    pub fn read(reader: &mut Reader<'_>, default: &At<Name>) -> Self {
        let contract = &BUNDLED_MESSAGES[FIRST];
        let files: BTreeMap<String, &str> = (BUNDLED.iter().map(|(name, _)| *name).chain(reader.file_names()))
            .filter_map(|file| Some((code_of_file(file)?, file)))
            .collect();
        let mut default_code = language_code(&default.0);
        if !files.contains_key(&default_code) {
            reader.refuse(&default.origin, unknown("language", &default_code, files.keys().map(String::as_str)));
            default_code = FIRST.into();
        }

        let mut by_code = BTreeMap::<String, Language>::new();
        for (code, file) in files {
            let mut messages = by_code.get(without_region(&code)).map_or(contract, |base| &base.messages).clone();
            messages.extend(BUNDLED_MESSAGES.get(&code).cloned().unwrap_or_default());
            for (key, text) in reader.read_texts(file) {
                let template = Template::parse(&text);
                let checked = match contract.get(key.as_str()) {
                    Some(original) => template.check(original.arguments()),
                    None => Err(unknown("message", &key, contract.keys().map(SmolStr::as_str))),
                };
                match checked {
                    Ok(()) => drop(messages.insert(key.into(), template)),
                    Err(cause) => reader.refuse(&text.origin, cause),
                }
            }
            let preferences = [&code, without_region(&code), &default_code, FIRST].map(String::from).into();
            by_code.insert(code, Language { preferences, messages });
        }
        Self { by_code, default: default_code }
    }

    /// For the console, and for clients whose language has no file.
    pub fn default(&self) -> &Language {
        &self.by_code[&self.default]
    }

    pub fn for_code(&self, code: &str) -> &Language {
        self.by_code.get(code).or_else(|| self.by_code.get(without_region(code))).unwrap_or_else(|| self.default())
    }
}
