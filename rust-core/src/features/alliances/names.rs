//! What an alliance may be called. A name can hold any visible character, and a tag only letters and digits.

use unicode_normalization::UnicodeNormalization;

use crate::kernel::Outcome;
use crate::kernel::commands::quoted;

const LONGEST_TAG: usize = 6;
/// Of a tag that is made from the name.
const STEM: usize = 4;

/// What all spellings of one name have in common.
pub fn folded(name: &str) -> String {
    name.nfkc().flat_map(char::to_lowercase).flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfkc().collect()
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernel::text::inert;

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
    fn made_tags_are_valid() {
        assert_eq!(tags_for("Dragons").take(2).collect::<Vec<_>>(), ["DRAG", "DRAG2"]);
        assert_eq!(tags_for("<>").next().unwrap(), "1");
        assert!(tags_for("ßßß").take(2000).all(|tag| check_tag(&tag).is_ok()));
    }
}
