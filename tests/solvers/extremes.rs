//! Extreme values in every field of every binary. Overflow checks are on, so a wrap is a panic.

use crate::run;

const EXTREMES: [&str; 10] = [
    "0",
    "1",
    "-1",
    "4294967295",
    "4294967296",
    "1000000000000000000",
    "9223372036854775807",
    "9223372036854775808",
    "18446744073709551615",
    "18446744073709551616",
];

/// Puts each extreme in each of the first few fields, and in all of them at once.
fn answers_or_refuses(command: &str, input: &str, separator: &str) {
    let fields: Vec<&str> = input.split_whitespace().collect();
    assert!(!fields.is_empty(), "{command} has no field to change");
    for extreme in EXTREMES {
        for changed in
            (0..fields.len().min(5)).map(|at| at..at + 1).chain([0..fields.len(), 1..fields.len()])
        {
            let mut fields = fields.clone();
            fields[changed].fill(extreme);
            let result = run(command, fields.join(separator));
            let (code, errors) = (
                result.get_output().status.code(),
                String::from_utf8_lossy(&result.get_output().stderr),
            );
            let clean = (code == Some(0) && errors.is_empty())
                || (code == Some(1) && errors.starts_with("error: line "));
            assert!(clean, "{command} on {fields:?}: {code:?} {errors}");
        }
    }
}

#[test]
fn no_judge_binary_panics_or_hangs() {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    for problem in crate::problems::complete() {
        let path = root.join("testdata").join(&problem).join("sample.in");
        let sample = std::fs::read_to_string(&path)
            .unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        answers_or_refuses(&problem, &sample, "\n");
    }
}

#[test]
fn no_solver_panics_or_hangs() {
    for (solver, questions, line) in [
        (
            "josephus",
            "survivor,order,--method array,--method list,--method recursive,--method loop",
            "5 3 2",
        ),
        ("josephus", "nth,when", "5 3 2 2"),
        ("egg-drop", "drops,floors,eggs,plan,play,--method table", "3 100"),
        (
            "dice-sum",
            "probabilities,counts,counts --mod 7,table,--method loop,--method recursive",
            "3 6",
        ),
        ("dice-sum", "between,between --digits 9", "3 6 9 18"),
    ] {
        questions
            .split(',')
            .for_each(|question| answers_or_refuses(&format!("{solver} {question}"), line, " "));
    }
}
