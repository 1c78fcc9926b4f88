use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

/// Gives at most `step` bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = buffer.len().min(self.1);
        self.0.read(&mut buffer[..count])
    }
}

fn streamed<'a>(
    comparison: Comparison,
    answer: impl Read,
    chunks: impl IntoIterator<Item = &'a [u8]>,
) -> Option<Mismatch> {
    let mut comparer = Comparer::new(comparison, answer);
    chunks.into_iter().for_each(|chunk| comparer.feed(chunk));
    comparer.finish().unwrap()
}

/// The definition, on whole strings.
fn naive_accepts(comparison: Comparison, answer: &str, output: &str) -> bool {
    let same_token = |a: &str, b: &str| {
        let number = |text: &str| text.parse::<f64>().ok().filter(|value| value.is_finite());
        let close = number(a).zip(number(b)).is_some_and(|(a, b)| {
            comparison.absolute_tolerance.is_some_and(|most| (a - b).abs() <= most)
                || comparison.relative_tolerance.is_some_and(|most| (a - b).abs() <= most * a.abs())
        });
        a == b || !comparison.case_sensitive && a.to_lowercase() == b.to_lowercase() || close
    };
    let same_tokens = |a: &str, b: &str| {
        a.split_whitespace().count() == b.split_whitespace().count()
            && a.split_whitespace().zip(b.split_whitespace()).all(|(a, b)| same_token(a, b))
    };
    let layout = |text: &str| -> Vec<char> {
        let mut marks: Vec<char> =
            text.chars().map(|c| if c.is_whitespace() { c } else { '#' }).collect();
        marks.dedup_by(|a, b| *a == '#' && *b == '#');
        marks
    };
    let counts = |text: &str| -> Vec<usize> {
        text.trim_end().split('\n').map(|line| line.split_whitespace().count()).collect()
    };
    same_tokens(answer, output)
        && match comparison.mode {
            Mode::Tokens => true,
            Mode::Lines => counts(answer) == counts(output),
            Mode::Exact => layout(answer) == layout(output),
        }
}

fn comparisons() -> impl Strategy<Value = Comparison> {
    let mode = prop::sample::select(&[Mode::Tokens, Mode::Lines, Mode::Exact][..]);
    let tolerance = || prop::option::of(Just(0.01));
    (mode, any::<bool>(), tolerance(), tolerance()).prop_map(|(mode, case, absolute, relative)| {
        Comparison {
            mode,
            case_sensitive: case,
            absolute_tolerance: absolute,
            relative_tolerance: relative,
        }
    })
}

/// An answer and an output that are mostly the same, piece by piece.
fn near_twins(long: usize) -> impl Strategy<Value = (String, String)> {
    let families = [
        vec![" ".to_owned(), "  ".into(), "\t".into(), "\n".into(), "\x0b".into(), String::new()],
        vec!["\n".to_owned(), "\r\n".into(), " \n".into(), "\n\n".into(), " ".repeat(long)],
        vec!["First ".to_owned(), "first ".into(), "Firs ".into(), "博 ".into()],
        vec!["2.5 ".to_owned(), "2.504 ".into(), "2.52 ".into(), "25e-1 ".into(), "nan ".into()],
        vec!["ab".repeat(long), "aB".repeat(long), "ab".repeat(long) + "c"],
        vec!["7 8\n".repeat(long), "7 8\r\n".repeat(long)],
    ];
    let piece = (0..families.len(), 0..60_usize, 0..60_usize, prop::bool::weighted(0.25));
    prop::collection::vec(piece, 0..9).prop_map(move |pieces| {
        let mut twins = (String::new(), String::new());
        for (family, usual, other, differs) in pieces {
            let family = &families[family];
            twins.0 += &family[usual % family.len()];
            twins.1 += &family[if differs { other } else { usual } % family.len()];
        }
        twins
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(2);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(1500))]
    #[test]
    fn agrees_with_the_definition_at_every_chunk_boundary(
        comparison in comparisons(),
        (answer, output) in near_twins(2),
    ) {
        let whole = streamed(comparison, answer.as_bytes(), [output.as_bytes()]);
        prop_assert_eq!(whole.is_none(), naive_accepts(comparison, &answer, &output));
        for cut in 0..=output.len() {
            let (head, tail) = output.as_bytes().split_at(cut);
            let answer = Trickle(answer.as_bytes(), cut + 1);
            prop_assert_eq!(&streamed(comparison, answer, [head, tail]), &whole);
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]
    #[test]
    fn agrees_with_the_definition_across_buffers(
        comparison in comparisons(),
        (answer, output) in prop_oneof![near_twins(512), near_twins(9000)],
        step in 1..5000_usize,
    ) {
        let whole = streamed(comparison, answer.as_bytes(), [output.as_bytes()]);
        prop_assert_eq!(whole.is_none(), naive_accepts(comparison, &answer, &output));
        let answer = Trickle(answer.as_bytes(), 5000 - step);
        prop_assert_eq!(streamed(comparison, answer, output.as_bytes().chunks(step)), whole);
    }
}

#[test]
fn a_late_mismatch_has_its_line_and_a_short_diff() {
    let answer: String = (1..=50_000).map(|line| format!("{line}\n")).collect();
    let output = answer.replace("\n49990\n", "\noops\n");
    let mismatch = streamed(Comparison::default(), answer.as_bytes(), [output.as_bytes()]).unwrap();
    assert_eq!(mismatch.line, 49_990);
    assert_eq!(mismatch.expected.as_deref(), Some("49990"));
    assert_eq!(mismatch.got.as_deref(), Some("oops"));
    let rows: Vec<_> = mismatch.diff.iter().map(|row| (row.side, row.text.as_str())).collect();
    let both = |text| (DiffSide::Both, text);
    let changed = [(DiffSide::Answer, "49990"), (DiffSide::Output, "oops")];
    assert_eq!(
        rows,
        [[both("49988"), both("49989")], changed, [both("49991"), both("49992")]].concat()
    );
}

#[test]
fn an_unreadable_answer_is_an_error_and_not_a_verdict() {
    let mut comparer = Comparer::new(Comparison::default(), std::fs::File::open("/").unwrap());
    comparer.feed(b"7\n");
    assert!(comparer.finish().is_err());
}
