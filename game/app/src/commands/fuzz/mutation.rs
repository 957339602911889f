//! Small random damage to a text, most of it of a kind that a parser gets past.

use kosa_core::random::Dice;
use std::ops::Range;

const EXTREMES: [&str; 22] = [
    "0",
    "-1",
    "1",
    "2",
    "255",
    "256",
    "4095",
    "-4096",
    "65535",
    "65536",
    "16777216",
    "2147483647",
    "-2147483648",
    "4294967295",
    "18446744073709551615",
    "0.0",
    "0.0001",
    "1e-40",
    "-0.5",
    "1e39",
    "NaN",
    "inf",
];
const SIGNS: [&str; 18] =
    ["\"", "'", "<", ">", "/", "{", "}", "(", ")", "[", "]", ",", "\n", "\0", "ž", "\u{feff}", "İ", "-"];

/// `other` is a text of the same kind, to borrow from.
pub(super) fn mutate(text: &str, other: &str, dice: &mut Dice) -> String {
    let mut text = text.to_owned();
    for _ in 0..=dice.below(3).pow(2) {
        let (place, new) = match dice.below(12) {
            0..=3 => (run(&text, is_numeric, dice), dice.pick(&EXTREMES).copied().unwrap_or_default().into()),
            4 => (run(&text, is_numeric, dice), other[run(other, is_numeric, dice)].into()),
            5 | 6 => (run(&text, is_wordy, dice), other[run(other, is_wordy, dice)].into()),
            7 => (run(&text, is_within_line, dice), other[run(other, is_within_line, dice)].into()),
            8 => (run(&text, |letter| !",[]{}<>".contains(letter), dice), String::new()),
            9 => (stretch(&text, 2, dice), dice.pick(&SIGNS).copied().unwrap_or_default().into()),
            10 => (stretch(&text, 80, dice), String::new()),
            _ => {
                let place = stretch(&text, 40, dice);
                (place.clone(), text[place].repeat(1 << dice.below(12)))
            }
        };
        text.replace_range(place, &new);
    }
    text
}

fn is_numeric(letter: char) -> bool {
    letter.is_ascii_digit() || letter == '.'
}

fn is_wordy(letter: char) -> bool {
    letter.is_alphabetic() || letter == '_' || letter == '-'
}

fn is_within_line(letter: char) -> bool {
    letter != '\n'
}

fn stretch(text: &str, longest: u32, dice: &mut Dice) -> Range<usize> {
    let start = dice.below(text.len() as u32 + 1) as usize;
    text.floor_char_boundary(start)..text.floor_char_boundary(start + dice.below(longest) as usize)
}

/// The first run of such letters from a random place on, or else the end.
fn run(text: &str, belongs: fn(char) -> bool, dice: &mut Dice) -> Range<usize> {
    let from = stretch(text, 1, dice).start;
    let inside = text[from..].find(belongs).map_or(text.len(), |offset| from + offset);
    text[..inside].trim_end_matches(belongs).len()
        ..text.len() - text[inside..].trim_start_matches(belongs).len()
}
