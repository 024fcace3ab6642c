use ojkit::josephus::{
    MAX_PEOPLE, Order, SmallCircle, Survivors, every_second, least_step, leaves_on, survivor,
    trace, turn_of,
};
use ojkit::support::classic::josephus as classic;
use ojkit::support::random::Random;

/// Concrete Mathematics' method: count on without starting over, and trace the count back.
fn leaver_by_renumbering(people: u64, step: u64, turn: u64) -> u64 {
    let (people, step) = (u128::from(people), u128::from(step));
    let mut count = u128::from(turn) * step;
    while count > people {
        count = count - people + (count - people - 1) / (step - 1);
    }
    count as u64
}

fn leaver_by_recurrence(people: u64, step: u64, turn: u64) -> u64 {
    let size = people - turn + 1;
    (size + 1..=people).fold((step - 1) % size, |seat, size| (seat + step) % size) + 1
}

fn order_in_batches(people: usize, step: u64, batch_size: usize) -> Vec<usize> {
    let (mut order, mut batch, mut all) =
        (Order::new(people as u32, step), vec![0; batch_size], Vec::new());
    while let count @ 1.. = order.fill(&mut batch) {
        all.extend(batch[..count].iter().map(|&person| person as usize));
    }
    all
}

#[test]
fn the_classic_methods_agree_from_every_start() {
    assert_eq!(classic::order_by_array(5, 3, 1), [3, 1, 5, 2, 4]);
    for people in 1..=20 {
        for step in 1..=45 {
            for first in 1..=people {
                let order = classic::order_by_array(people, step, first);
                assert_eq!(classic::order_by_list(people, step, first), order);
                let last = order[people - 1] as u64;
                assert_eq!(classic::survivor_by_recursion(people as u64, step, first as u64), last);
                assert_eq!(classic::survivor_by_loop(people as u64, step, first as u64), last);
            }
        }
    }
}

#[test]
fn every_question_equals_the_ring_on_small_games() {
    let mut survivors = Survivors::default();
    for people in 1..=70u64 {
        for step in (1..=150).chain([MAX_PEOPLE - 1, MAX_PEOPLE]) {
            let order = classic::order_by_list(people as usize, step, 1);
            assert_eq!(order_in_batches(people as usize, step, 16), order);
            assert!(
                Order::new(people as u32, step)
                    .map(|person| person as usize)
                    .eq(order.iter().copied())
            );
            let mut circle = SmallCircle::new(people as usize);
            for (turn, &person) in (1..).zip(&order) {
                assert_eq!(circle.count_out(step), person);
                assert_eq!(leaves_on(people, step, turn), person as u64, "{people} {step} {turn}");
                assert_eq!(turn_of(people, step, person as u64), turn);
            }
            assert_eq!(survivors.get(people, step), order[people as usize - 1] as u64);
        }
    }
}

#[test]
fn long_orders_equal_a_vector() {
    let mut random = Random::new(10);
    for round in 0..60 {
        let people = random.spread(1, 70_000) as usize;
        let step = [2, random.spread(1, u64::MAX), random.spread(1, 1 << 33)][round % 3];
        let mut circle = SmallCircle::new(people);
        let expected: Vec<usize> = (0..people).map(|_| circle.count_out(step)).collect();
        assert!(
            order_in_batches(people, step, random.spread(1, 2000) as usize) == expected,
            "{people} {step}"
        );
    }
}

#[test]
fn step_two_has_closed_forms() {
    for people in 1..=300 {
        let order = classic::order_by_list(people, 2, 1);
        assert!(
            every_second::order(people as u64)
                .map(|person| person as usize)
                .eq(order.iter().copied())
        );
        assert_eq!(every_second::survivor(people as u64), order[people - 1] as u64);
    }
    let mut random = Random::new(11);
    for _ in 0..5000 {
        let people = random.spread(1, MAX_PEOPLE);
        let turn = people - random.spread(0, people - 1);
        assert_eq!(every_second::leaves_on(people, turn), leaver_by_renumbering(people, 2, turn));
    }
}

#[test]
fn large_steps_equal_the_recurrence() {
    let mut random = Random::new(12);
    for round in 0..600 {
        let people = random.between(1, 1_000_000);
        let step = if round % 4 == 0 {
            random.spread(1, MAX_PEOPLE)
        } else {
            random.between(1, 10u64.pow(round % 6 + 4))
        };
        let turn = people - random.spread(0, people - 1);
        let person = leaver_by_recurrence(people, step, turn);
        assert_eq!(leaves_on(people, step, turn), person, "{people} {step} {turn}");
        if round % 8 < 2 {
            assert_eq!(turn_of(people, step, person), turn);
        }
    }
}

#[test]
fn huge_circles_equal_renumbering() {
    let mut random = Random::new(13);
    for round in 0..600 {
        let people = random.spread(1, MAX_PEOPLE);
        let step =
            if round % 20 == 0 { random.between(2, 200_000) } else { random.spread(2, 5000) };
        let turn = people - random.spread(0, people - 1);
        let person = leaver_by_renumbering(people, step, turn);
        assert_eq!(leaves_on(people, step, turn), person, "{people} {step} {turn}");
        assert_eq!(turn_of(people, step, person), turn);
    }
    assert_eq!(
        survivor(MAX_PEOPLE, 1_000_003),
        leaver_by_renumbering(MAX_PEOPLE, 1_000_003, MAX_PEOPLE)
    );
    assert_eq!(
        (survivor(MAX_PEOPLE, 1), turn_of(MAX_PEOPLE, 1, MAX_PEOPLE)),
        (MAX_PEOPLE, MAX_PEOPLE)
    );
}

/// Early turns of a huge circle take the lattice walk to its largest numbers, cheaply.
#[test]
fn early_turns_of_huge_games_equal_the_recurrence() {
    let mut random = Random::new(14);
    for round in 0..600 {
        let mut large = || random.between(1_000_000, 10u64.pow(7 + round % 12));
        let people = large();
        let step = [large(), (people >> (round % 20)).max(1), MAX_PEOPLE / people * 1000 + 1]
            [round as usize % 5 % 3]
            .min(MAX_PEOPLE);
        let turn = random.between(1, 300_000);
        assert_eq!(
            leaves_on(people, step, turn),
            leaver_by_recurrence(people, step, turn),
            "{people} {step} {turn}"
        );
    }
}

#[test]
fn shared_work_changes_no_answer() {
    let (mut random, mut survivors) = (Random::new(15), Survivors::default());
    for _ in 0..3000 {
        let step = [2, 3, 7, 130, 1000, 5000][random.between(0, 5) as usize];
        let people = random.spread(1, MAX_PEOPLE);
        assert_eq!(survivors.get(people, step), leaver_by_renumbering(people, step, people));
    }
    // More steps than are remembered.
    for step in 1..70_000 {
        assert_eq!(survivors.get(9, step), classic::survivor_by_loop(9, step, 1));
    }
}

#[test]
fn the_least_step_is_the_first_that_the_recurrence_finds() {
    let by_recurrence = |people, person, most| {
        (1..=most).find(|&step| leaver_by_recurrence(people, step, people) == person)
    };
    for people in 1..=60 {
        for (person, most) in (1..=people).flat_map(|person| [0, 40, 2000].map(|to| (person, to))) {
            assert_eq!(least_step(people, person, most), by_recurrence(people, person, most));
        }
    }
    let mut random = Random::new(143);
    for (people, most) in [(700, 20_000), (5000, 12_000), (200_000, 70), (200_001, 70)] {
        let person = leaver_by_recurrence(people, random.between(most / 2, most), people);
        assert_eq!(least_step(people, person, most), by_recurrence(people, person, most));
    }
    assert_eq!(
        least_step(MAX_PEOPLE, leaver_by_renumbering(MAX_PEOPLE, 3, MAX_PEOPLE), 9),
        Some(3)
    );
}

#[test]
fn a_trace_shows_each_leaver_among_those_left() {
    for (people, step, first) in [(1, 1, 1), (7, 3, 1), (12, 40, 12), (101, u64::MAX >> 8, 50)] {
        let order = classic::order_by_list(people, step, first);
        let picture = trace(people as u32, step, first as u32);
        let mut lines = picture.lines().skip(1);
        for (turn, leaver) in order[..people - 1].iter().enumerate() {
            let seats = (1..=people).map(|person| match person {
                _ if person == *leaver => format!("[{person}]"),
                _ if order[..turn].contains(&person) => ".".into(),
                _ => person.to_string(),
            });
            let words = [(turn + 1).to_string(), leaver.to_string()].into_iter().chain(seats);
            assert!(lines.next().unwrap().split_whitespace().eq(words), "{picture}");
        }
        assert!(lines.eq([format!("{} survives", order[people - 1])]));
    }
}
