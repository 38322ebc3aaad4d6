use once_cell::sync::Lazy;
use regex_lite::{Captures, Regex};

use super::template::COLOURS;
use crate::model::Markup;

/// MiniMessage's tags that show no text of their own. As on a server, any other `<word>` is left as it is.
const UNSEEN: &str = "part b bold i em italic u underlined st strikethrough obf obfuscated reset grey dark_grey c color \
    colour gradient rainbow transition pride shadow font hover click insert";

static TAG: Lazy<Regex> = Lazy::new(|| {
    Regex::new(r#"\\([<\\])|</?!?([\w#]+)((?::(?:'[^']*'|"[^"]*"|[^:<>'"]*))*)>"#).expect("a valid pattern")
});

/// What a player reads of `markup`, without its colours. A name that `placeholder` does not know stays as written.
pub fn plain_text(markup: &Markup, placeholder: &mut dyn FnMut(&str) -> Option<String>) -> String {
    if !markup.0.contains(['<', '\\']) {
        return markup.0.clone();
    }
    let replace = |found: &Captures<'_>| {
        let Some(name) = found.get(2).map(|name| name.as_str().to_ascii_lowercase()) else { return found[1].into() };
        let decoded = || String::from_utf8(hex::decode(found[3].trim_start_matches(':')).ok()?).ok();
        match name.as_str() {
            "text" => decoded().unwrap_or_default(),
            "placeholder" => {
                decoded().map(|name| placeholder(&name).unwrap_or(format!("%{name}%"))).unwrap_or_default()
            }
            "br" | "newline" => "\n".into(),
            name if name.starts_with('#') || COLOURS.contains(&name) || UNSEEN.split(' ').any(|tag| tag == name) => {
                String::new()
            }
            _ => found[0].into(),
        }
    };
    TAG.replace_all(&markup.0, replace).into_owned()
}
