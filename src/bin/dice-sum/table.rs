//! The table for people.

use num_bigint::{BigInt, BigUint, Sign};
use ojkit::dice::Roll;
use ojkit::io::Output;
use ojkit::num::{Natural, Precision, Rounding};

use crate::method::Counts;

const BAR_CELLS: usize = 30;
const PARTIAL_CELLS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub(crate) fn print(roll: &Roll, counts: &Counts, precision: Precision, output: &mut Output) {
    let (least, greatest) = roll.sums().into_inner();
    let (total, peak) = (counts.total(), counts.iter().max().unwrap_or_default());
    let sum_width = least.to_string().len().max(greatest.to_string().len());
    let decimal_width = precision.digits + 2;
    let headings = ["sum", "ways", "probability", "at least", "at most"];
    let widths = [sum_width, peak.to_string().len(), decimal_width, decimal_width, decimal_width];
    let mut row = |cells: [&str; 5], bar: &str| {
        let padded = (0..5).map(|column| {
            format!("{:>1$}", cells[column], widths[column].max(headings[column].len()))
        });
        let mut text = padded.collect::<Vec<_>>().join("  ");
        text.extend(["  ", bar]);
        output.line(text.trim_end());
    };
    row(headings, "");
    let (mut at_least, mut at_most) = (total.clone(), Natural::default());
    let (mut once, mut twice) = (Natural::default(), Natural::default());
    for (sum, ways) in roll.sums().zip(counts.iter()) {
        at_most += &ways;
        once += &at_most;
        twice += &once;
        let [exactly, above, below] =
            [&ways, &at_least, &at_most].map(|part| precision.ratio(part, &total));
        row([&sum.to_string(), &ways.to_string(), &exactly, &above, &below], &bar(&ways, &peak));
        at_least -= &ways;
    }
    output.line(summary(greatest, [&total, &once, &twice], precision));
    if roll.has_default_depth() {
        let depth = Roll::DEFAULT_DEPTH;
        output.line(format_args!("a bare ! explodes at most {depth} times, as !{depth} does"));
    }
}

/// From the weights' running sums. A sum that is y below `greatest + 1` is counted y times in the
/// sum of those, and y (y + 1) / 2 times in the sum of its running sums.
fn summary(greatest: i64, sums: [&Natural; 3], precision: Precision) -> String {
    let [total, once, twice]: [BigInt; 3] =
        sums.map(|sum| sum.to_string().parse().expect("it prints as digits"));
    let (mean, square) = ((greatest + 1) * &total - &once, total.magnitude().pow(2));
    let variance: BigInt = (2 * twice - &once) * &total - once.pow(2);
    let size = root(mean.magnitude().pow(2), &square, precision);
    let is_negative = mean.sign() == Sign::Minus && size.bytes().any(|byte| byte > b'0');
    let deviation = root(variance.into_parts().1, &square, precision);
    format!("mean {}{size}, standard deviation {deviation}", if is_negative { "-" } else { "" })
}

fn bar(ways: &Natural, peak: &Natural) -> String {
    let share = Precision { digits: 4, rounding: Rounding::HalfUp }.ratio(ways, peak);
    let eighths = (share.parse().unwrap_or(0.0) * (8 * BAR_CELLS) as f64).round() as usize;
    "█".repeat(eighths / 8) + PARTIAL_CELLS[eighths % 8]
}

/// The square root of `above / below`, correctly rounded.
fn root(above: BigUint, below: &BigUint, precision: Precision) -> String {
    // Count in halves of the last place: an odd count is at or past a tie.
    let scaled = above * BigUint::from(100u32).pow(precision.digits as u32) * 4u32;
    let halves = (&scaled / below).sqrt();
    let tie = halves.bit(0) && halves.pow(2) * below == scaled;
    let stays = tie && precision.rounding == Rounding::HalfEven && !halves.bit(1);
    let mut text = format!("{:01$}", (halves + u32::from(!stays)) / 2u32, precision.digits + 1);
    if precision.digits > 0 {
        text.insert(text.len() - precision.digits, '.');
    }
    text
}
