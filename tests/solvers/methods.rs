use crate::output;

fn methods_agree(question: &str, methods: &[&str], input: &str) {
    let fast = output(question, input);
    assert!(fast.lines().count() >= input.lines().count());
    for method in methods {
        assert_eq!(
            output(&format!("{question} --method {method}"), input),
            fast,
            "{question} {method}"
        );
    }
}

#[test]
fn josephus_methods_print_what_fast_prints() {
    let games =
        || (1..=12).flat_map(|n| (1..=14).flat_map(move |m| (1..=n).map(move |k| (n, m, k))));
    let mut plain: String = games().map(|(n, m, k)| format!("{n} {m} {k}\n")).collect();
    plain.extend(games().map(|(n, m, k)| format!("{} {m}\n", n * k)));
    let asked: String =
        games().map(|(n, m, k)| format!("{n} {m} {} {k}\n", (m + 2 * k) % n + 1)).collect();
    methods_agree(
        "josephus survivor",
        &["array", "list", "recursive", "loop"],
        &(plain.clone() + "10000 1000000000000000000\n"),
    );
    methods_agree("josephus order", &["array", "list"], &(plain + "3000 7 1500\n3000 2 3000\n"));
    methods_agree("josephus nth", &["array", "list"], &asked);
    methods_agree("josephus when", &["array", "list"], &asked);
}

#[test]
fn the_egg_table_prints_what_fast_prints() {
    let input: String = (0..=130)
        .flat_map(|floors| (0..=9).rev().map(move |eggs| format!("{} {floors}\n", eggs * eggs / 4)))
        .collect();
    methods_agree("egg-drop", &["table"], &input);
}

#[test]
fn dice_methods_print_what_fast_prints() {
    let pools = ["1", "7", "5 2", "2 40", "4 1", "2d6+d8+3", "d4-d6"];
    for question in [
        "probabilities",
        "probabilities --digits 20 --round half-even",
        "counts",
        "counts --mod 6",
        "counts --mod 101",
        "table",
    ] {
        methods_agree(&format!("dice-sum {question}"), &["recursive", "loop"], &pools.join("\n"));
    }
    for question in ["dice-sum between", "dice-sum between --digits 9"] {
        methods_agree(
            question,
            &["recursive", "loop"],
            &pools.map(|pool| format!("{pool} 3 9\n")).concat(),
        );
    }
}

#[test]
fn a_table_rounds_its_mean_and_deviation() {
    let last_line = |options: &str, pool: &str| {
        output(&format!("dice-sum table {options}"), pool).lines().last().unwrap().to_string()
    };
    assert_eq!(last_line("--digits 10", "1"), "mean 3.5000000000, standard deviation 1.7078251277");
    assert_eq!(last_line("--digits 0", "d2+1"), "mean 3, standard deviation 1");
    assert_eq!(last_line("--digits 0 --round half-even", "d2+1"), "mean 2, standard deviation 0");
    assert_eq!(last_line("--digits 0 --round half-even", "9d2-14"), "mean 0, standard deviation 2");
}
