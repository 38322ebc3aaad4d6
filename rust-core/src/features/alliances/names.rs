//! What an alliance may be called. A name can hold any visible character, and a tag only letters and digits.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup, UnicodeGeneralCategory};

use crate::kernel::Outcome;
use crate::kernel::commands::quoted;

const LONGEST_NAME: usize = 32;
const LONGEST_TAG: usize = 6;
/// Of a tag that is made from the name.
const STEM: usize = 4;

/// What all spellings of one name have in common.
pub fn folded(name: &str) -> String {
    name.nfkc().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect()
}

pub fn check_name(name: &str) -> Outcome {
    let is_hidden = |c: char| {
        c == '§' || matches!(c.general_category_group(), GeneralCategoryGroup::Other | GeneralCategoryGroup::Separator)
    };
    let fits = name.chars().count() <= LONGEST_NAME && !name.contains(is_hidden);
    fits.then_some(()).ok_or_else(|| message!("alliances.bad-name", word = quoted(name), most = LONGEST_NAME))
}

pub fn check_tag(tag: &str) -> Outcome {
    let fits = tag.chars().count() <= LONGEST_TAG && tag.chars().all(char::is_alphanumeric);
    fits.then_some(()).ok_or_else(|| message!("alliances.bad-tag", word = quoted(tag), most = LONGEST_TAG))
}

/// `DRAG`, `DRAG2`, `DRAG3`… for `Dragons`.
pub fn tags_for(name: &str) -> impl Iterator<Item = String> {
    let stem: Vec<_> = name.chars().flat_map(char::to_uppercase).filter(|c| c.is_alphanumeric()).take(STEM).collect();
    (1..).map(move |count: u32| {
        let number = if count == 1 && !stem.is_empty() { String::new() } else { count.to_string() };
        stem.iter().copied().take(LONGEST_TAG.saturating_sub(number.len())).chain(number.chars()).collect()
    })
}

/// For another plugin, which would read these characters as its own markup or placeholders. Each becomes its wide form.
pub fn inert(name: &str) -> String {
    let widen =
        |c: char| char::from_u32(u32::from(c) + 0xFEE0).filter(|_| r#"<>&%{}#\"'[]$@"#.contains(c)).unwrap_or(c);
    name.chars().map(widen).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_fold_alike() {
        for (one, other) in
            [("Straße", "STRASSE"), ("ΟΔΟΣ", "οδοσ"), ("Ñu", "n\u{303}U"), ("Ｒｅｄ", "red"), ("<a>", &inert("<A>"))]
        {
            assert_eq!(folded(one), folded(other));
        }
        assert_ne!(folded("Año"), folded("Ano"));
    }

    #[test]
    fn a_name_hides_nothing() {
        assert!(
            ["a\u{200b}b", "a\u{202e}b", "§cRed", "a\u{a0}b", &"a".repeat(33)]
                .iter()
                .all(|name| check_name(name).is_err())
        );
        assert!(["<red>%a_b%'\"", "龍", "🐉"].iter().all(|name| check_name(name).is_ok()));
    }

    #[test]
    fn made_tags_are_valid() {
        assert_eq!(tags_for("Dragons").take(2).collect::<Vec<_>>(), ["DRAG", "DRAG2"]);
        assert_eq!(tags_for("<>").next().unwrap(), "1");
        assert!(tags_for("ßßß").take(2000).all(|tag| check_tag(&tag).is_ok()));
    }
}
