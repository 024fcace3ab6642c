use num_bigint::BigUint;
use ojkit::eggs::{
    Costs, DropsTable, MAX_DIGITS, Strategy, fewest_drops, fewest_eggs, most_floors, table, tree,
};
use ojkit::support::classic::eggs::drops_by_table;
use ojkit::support::random::Random;

fn big_reach(drops: u64, eggs: u64) -> BigUint {
    let (mut ways, mut floors) = (BigUint::from(1u32), BigUint::ZERO);
    for broken in 1..=eggs.min(drops) {
        ways = ways * (drops - broken + 1) / broken;
        floors += &ways;
    }
    floors
}

#[test]
fn every_question_equals_the_table() {
    let tables: Vec<_> = (0..=11).map(|eggs| drops_by_table(eggs, 600)).collect();
    for floors in 0..=600 {
        for (eggs, table) in (0..).zip(&tables) {
            assert_eq!(fewest_drops(eggs, floors), table[floors as usize], "{eggs} {floors}");
            assert_eq!(DropsTable::shared().fewest_drops(eggs, floors), table[floors as usize]);
        }
        for drops in 0..=40 {
            let enough = |table: &Vec<Option<u64>>| {
                table[floors as usize].is_some_and(|needed| needed <= drops)
            };
            assert_eq!(
                fewest_eggs(floors, drops),
                tables.iter().position(enough).map(|eggs| eggs as u64)
            );
        }
    }
}

#[test]
fn drops_are_exact_on_both_sides_of_every_kind_of_boundary() {
    let mut random = Random::new(20);
    for round in 0..20_000 {
        let eggs = if round % 2 == 0 { random.between(1, 66) } else { random.between(1, 7) };
        let drops = fewest_drops(eggs, random.spread(1, u64::MAX)).unwrap();
        let (too_few, enough) = (big_reach(drops - 1, eggs), big_reach(drops, eggs));
        for floors in
            [u64::try_from(too_few + 1u32).unwrap(), u64::try_from(enough).unwrap_or(u64::MAX)]
        {
            assert_eq!(fewest_drops(eggs, floors), Some(drops), "{eggs} {floors}");
            assert_eq!(
                DropsTable::shared().fewest_drops(eggs, floors),
                Some(drops),
                "{eggs} {floors}"
            );
        }
    }
    assert_eq!(DropsTable::shared().fewest_drops(u64::MAX, u64::MAX), Some(64));
    assert_eq!(fewest_drops(u64::MAX, u64::MAX), Some(64));
    assert_eq!(fewest_eggs(u64::MAX, u64::MAX), Some(1));
    assert_eq!(fewest_eggs(u64::MAX, 64), Some(64));
    assert_eq!(fewest_eggs(u64::MAX, 63), None);
}

#[test]
fn floors_are_exact_up_to_the_limit() {
    let mut random = Random::new(21);
    for _ in 0..300 {
        let (eggs, drops) = (random.spread(0, 200), random.spread(0, u64::MAX));
        assert_eq!(
            most_floors(eggs, drops).unwrap().to_string(),
            big_reach(drops, eggs).to_string()
        );
    }
    let longest = (BigUint::from(2u32).pow(33_219) - 1u32).to_string();
    assert_eq!(longest.len(), MAX_DIGITS);
    assert_eq!(most_floors(u64::MAX, 33_219).unwrap().to_string(), longest);
    assert_eq!(most_floors(u64::MAX, 33_220), None);
    assert_eq!(most_floors(u64::MAX, u64::MAX), None);
}

#[test]
fn the_strategy_finds_every_floor_within_its_budget() {
    let search = |eggs: u64, floors: u64, safe: u64| {
        let mut strategy = Strategy::new(eggs, floors).unwrap();
        let (mut drops, mut broken) = (0, 0);
        while let Some(floor) = strategy.next_floor() {
            assert!((1..=floors).contains(&floor) && broken < eggs);
            drops += 1;
            broken += u64::from(floor > safe);
            strategy.record(floor > safe);
        }
        assert_eq!(strategy.highest_safe(), safe);
        drops
    };
    for eggs in 1..=8 {
        for (floors, fewest) in (0..).zip(drops_by_table(eggs, 130)) {
            assert_eq!((0..=floors).map(|safe| search(eggs, floors, safe)).max(), fewest);
        }
    }
    for safe in [0, 1, u64::MAX / 3, u64::MAX - 1, u64::MAX] {
        assert!(search(u64::MAX, u64::MAX, safe) <= 64);
    }
}

#[test]
fn costs_equal_a_search_of_every_strategy() {
    fn cost(eggs: usize, safe: u32, top: u32) -> u32 {
        let from = |floor| floor + cost(eggs - 1, safe, floor - 1).max(cost(eggs, floor, top));
        if safe == top {
            0
        } else if eggs == 0 {
            1 << 20
        } else {
            (safe + 1..=top).map(from).min().unwrap()
        }
    }
    let mut costs = Costs::default();
    for floors in 0..=12 {
        for eggs in [2, 1, 3, 4, 100] {
            assert_eq!(costs.least(eggs, floors), cost(eggs, 0, floors as u32), "{eggs} {floors}");
        }
    }
}

#[test]
fn the_printed_table_equals_the_classic_one() {
    let columns: Vec<_> = (1..=12).map(|eggs| drops_by_table(eggs, 300)).collect();
    let picture = table(12, 300);
    assert_eq!(picture.lines().count(), 301);
    for (floors, line) in picture.lines().enumerate().skip(1) {
        let drops = columns.iter().map(|column| column[floors].unwrap());
        let cells = line.split_whitespace().map(|cell| cell.parse::<u64>().unwrap());
        assert!(cells.eq([floors as u64].into_iter().chain(drops)), "{line}");
        assert_eq!(line.len(), picture.find('\n').unwrap());
    }
}

/// Follows the lines as a search with `eggs` for one of `safe..=top`, and gives its most drops.
fn depth<'a>(lines: &mut impl Iterator<Item = &'a str>, eggs: u64, safe: u64, top: u64) -> u64 {
    let line = lines.next().unwrap();
    let Some((_, floor)) = line.split_once("drop ") else {
        let is_last = lines.size_hint().0 == 0;
        let end = if is_last { "never breaks".into() } else { format!("breaks at {}", safe + 1) };
        assert!(safe == top && line.ends_with(&end), "{line}");
        return 0;
    };
    let floor = floor.parse().unwrap();
    assert!(eggs > 0 && (safe + 1..=top).contains(&floor), "{line}");
    1 + depth(lines, eggs - 1, safe, floor - 1).max(depth(lines, eggs, floor, top))
}

#[test]
fn a_tree_is_a_whole_search_with_the_fewest_drops() {
    for eggs in 0..=6 {
        for (floors, fewest) in (0..).zip(drops_by_table(eggs, 70)) {
            let deepest = tree(eggs, floors).map(|picture| {
                let mut lines = picture.lines().collect::<Vec<_>>().into_iter();
                assert_eq!(lines.len() as u64, 2 * floors + 1);
                depth(&mut lines, eggs, 0, floors)
            });
            assert_eq!(deepest, fewest, "{eggs} {floors}");
        }
    }
}
