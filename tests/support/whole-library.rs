//! Reaches what no judge binary does, so that `scripts/check-bundles` builds that too on rustc 1.56.

use ojkit::num::{Precision, Rounding};
use ojkit::prelude::*;
use ojkit::{dice, eggs, josephus};
use once_cell::{sync, unsync};

static POOL: sync::Lazy<dice::Pool> = sync::Lazy::new(|| dice::Pool::from_notation("3d6").unwrap());

fn every_shape(input: &mut Input, output: &mut Output) -> io::Result {
    let fields: (u8, i128, f32, f64, char, String, Usize1, [u32; 2]) = input.read()?;
    output.line((&fields, true, Fixed(fields.3, 3), input.vec::<i64>(1)?, &input.bytes()?[..]));
    output.list(input.matrix::<u8>(1, 1)?.iter().chain(&input.grid(1, 1)?));
    writeln!(output, "{} {}", input.raw_line()?, input.has_line()?)
}

fn main() {
    if std::env::args().count() > 1 {
        io::run_on_files(Some("in"), None, every_shape);
    }
    let precision = Precision { digits: 2, rounding: Rounding::HalfUp };
    let mut text = Vec::new();
    dice::lowest_terms(&POOL, 160.into()).0.append_to(&mut text);
    println!("{:?} {:?}", text, dice::probability_between(&POOL, 9..=18, precision));
    println!(
        "{:?} {:?}",
        eggs::DropsTable::shared().fewest_drops(5, 100),
        eggs::fewest_eggs(100, 9)
    );
    println!("{:?} {:?}", eggs::most_floors(2, 14), eggs::Strategy::new(2, 100));
    println!("{} {}", josephus::Survivors::default().get(41, 3), josephus::turn_of(41, 3, 16));
    println!("{:?} {}", josephus::least_step(41, 31, 9), josephus::trace(5, 3, 1));
    println!("{} {:?}", eggs::table(2, 3), eggs::tree(2, 3));
    let event = dice::Event::from_notation("4d6ro1kh3 > d6!").unwrap();
    println!("{:?} {:?}", event.fraction(), event.probability(precision));
    let roll = dice::Roll::from(POOL.clone());
    println!("{:?} {}", roll.probabilities(precision, |_| {}), roll.has_default_depth());
    let error = dice::Roll::from_notation("d6r<7").unwrap_err();
    println!("{} {} {} {}", error, error.column(), error.found(), dice::TooLarge::ToCount);
    println!("{:?}", unsync::OnceCell::from(josephus::Order::new(5, 3).next()));
}
