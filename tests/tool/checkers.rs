//! The checkers of the kit's problems take another right output, and none that has a fault.

use crate::Folder;

/// A problem, an input, its answer, another right output, and wrong ones that `|` parts.
type Row = (&'static str, &'static str, &'static str, &'static str, &'static str);

const ROWS: &[Row] = &[
    ("longest-increasing-subsequence", "4 5 5 7 6", "2 0 2", "2 1 3", "1 0|2 0 1|2 3 2|2 0 4"),
    (
        "tree-diameter",
        "4 0 1 2 0 2 2 0 3 2",
        "4 3 1 0 2",
        "4 3 3 0 1",
        "2 2 0 1|4 3 1 0 1|4 3 0 1 2|4 2 0 1",
    ),
    (
        "rooted-tree-isomorphism-classification",
        "3 0 0",
        "2 1 0 0",
        "2 0 1 1",
        "3 0 1 2|2 0 0 1|2 0 0 0",
    ),
    ("cycle-detection", "3 3 0 1 1 0 1 2", "2 0 1", "2 1 0", "-1|2 0 2|1 0|3 0 1 0"),
    ("cycle-detection", "2 1 0 1", "-1", "-1", "1 0"),
    (
        "two-edge-connected-components",
        "3 3 0 1 1 0 1 2",
        "2 2 0 1 1 2",
        "2 1 2 2 1 0",
        "2 1 0 2 1 2",
    ),
    ("biconnected-components", "3 2 0 1 1 2", "2 2 0 1 2 1 2", "2 2 2 1 2 0 1", "2 2 0 1 1 2"),
    (
        "eulerian-trail-undirected",
        "1 3 2 0 1 1 2",
        "Yes 0 1 2 0 1",
        "Yes 2 1 0 1 0",
        "No|Yes 0 1 0 0 0|Yes 0 1 2 1 0",
    ),
    ("assignment", "3 1 1 9 1 1 9 9 9 1", "3 0 1 2", "3 1 0 2", "3 0 0 2|3 2 1 0|19 2 1 0"),
    (
        "general-matching",
        "4 4 0 1 1 2 2 3 3 0",
        "2 0 1 2 3",
        "2 2 1 0 3",
        "1 0 1|2 0 2 1 3|2 0 1 1 2",
    ),
    (
        "min-cost-b-flow",
        "2 2 1 -1 0 1 0 2 0 0 1 0 2 0",
        "0 0 0 1 0",
        "0 5 5 0 1",
        "infeasible|0 0 0 1 1|0 0 1 1 0|0 0 0 2 -1",
    ),
    (
        "directedmst",
        "3 4 0 0 1 1 0 2 1 1 2 1 2 1 1",
        "2 0 0 0",
        "2 0 0 1",
        "3 0 0 0|2 0 2 1|2 1 0 0|2 0 1 0",
    ),
    ("maximum-independent-set", "3 1 0 1", "2 0 2", "2 2 1", "1 0|2 0 1|2 2 2|2 2 3"),
    ("longest-common-substring", "ab ba", "0 1 1 2", "1 2 0 1", "0 0 0 0|0 1 0 1|2 3 2 3"),
    (
        "sort-points-by-argument",
        "3 0 0 2 0 -1 0",
        "0 0 2 0 -1 0",
        "2 0 0 0 -1 0",
        "-1 0 0 0 2 0|2 0 2 0 -1 0",
    ),
    ("closest-pair", "1 3 0 0 1 0 2 0", "0 1", "2 1", "0 2|1 1|0 3"),
    ("furthest-pair", "1 3 0 0 1 0 1 0", "0 1", "2 0", "1 2|0 3"),
    ("manhattanmst", "3 0 0 1 0 1 0", "1 0 1 1 2", "1 2 0 1 2", "2 0 1 0 2|1 0 1 0 2|1 1 2 2 1"),
    ("sqrt-of-formal-power-series", "2 4 4", "2 1", "998244351 998244352", "-1|2 2|998244355 1"),
    ("find-linear-recurrence", "3 0 1 2", "2 2 0", "2 2 7", "1 2|2 0 2"),
    (
        "system-of-linear-equations",
        "1 3 1 0 0 5",
        "2 5 0 0 0 1 0 0 0 1",
        "2 5 1 1 0 1 1 0 0 2",
        "-1|2 4 0 0 0 1 0 0 0 1|2 5 0 0 1 1 0 0 0 1|2 5 0 0 0 1 1 0 2 2",
    ),
    (
        "system-of-linear-equations-mod-2",
        "1 3 100 1",
        "2 100 010 001",
        "2 111 011 001",
        "-1|2 000 010 001|2 100 110 001|2 100 011 011|2 10 010 001",
    ),
    ("sqrt-mod", "2 2 7 3 7", "3 -1", "4 -1", "-1 -1|2 -1|3 3|10 -1"),
    ("primitive-root", "1 7", "3", "5", "2|6|0|10"),
];

/// Each output is a case, in which the program prints its argument.
#[test]
fn each_checker_tells_right_outputs_from_wrong_ones() {
    for &(problem, input, answer, right, wrong) in ROWS {
        let echo = crate::program(r#"println!("{}", std::env::args().nth(1).unwrap())"#);
        let folder = Folder::with(&[("echo.rs", &echo)]);
        for (number, output) in [right].into_iter().chain(wrong.split('|')).enumerate() {
            folder.write(&format!("c/{number}.in"), input);
            folder.write(&format!("c/{number}.out"), answer);
            folder.write(&format!("c/{number}.args"), format!("'{output}'"));
        }
        let result = folder.run(&format!("test yosupo-{problem} --exe echo.rs --cases c")).code(1);
        let report = crate::stdout(&result);
        let verdicts = report
            .lines()
            .filter_map(|line| line.get(..3).filter(|word| ["AC ", "WA "].contains(word)));
        let expected = "AC ".to_string() + &"WA ".repeat(wrong.split('|').count());
        assert_eq!(String::from_iter(verdicts), expected, "{problem}:\n{report}");
    }
}
