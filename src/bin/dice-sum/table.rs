//! The table for people.

use num_bigint::BigUint;
use ojkit::dice::{self, Pool};
use ojkit::io::Output;
use ojkit::num::{Natural, Precision, Rounding};

use crate::method::Counts;

const BAR_CELLS: usize = 30;
const PARTIAL_CELLS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

pub(crate) fn print(pool: &Pool, counts: &Counts, precision: Precision, output: &mut Output) {
    let (least, greatest) = pool.sums().into_inner();
    let total = dice::rolls(pool);
    // The likeliest sum is always the middle one.
    let peak = counts.iter().nth((greatest - least) as usize / 2).unwrap_or_default();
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
    for (sum, ways) in pool.sums().zip(counts.iter()) {
        at_most += &ways;
        let [exactly, above, below] =
            [&ways, &at_least, &at_most].map(|part| precision.ratio(part, &total));
        row([&sum.to_string(), &ways.to_string(), &exactly, &above, &below], &bar(&ways, &peak));
        at_least -= &ways;
    }
    let ends = i128::from(least) + i128::from(greatest);
    let sign = if ends < 0 { "-" } else { "" };
    let mean = root(BigUint::from(ends.unsigned_abs().pow(2)), 4, precision);
    let twelve_variances: u64 =
        pool.groups().iter().map(|(count, faces)| count * (faces * faces - 1)).sum();
    let deviation = root(twelve_variances.into(), 12, precision);
    let sign = if mean.bytes().all(|byte| byte <= b'0') { "" } else { sign };
    output.line(format_args!("mean {sign}{mean}, standard deviation {deviation}"));
}

fn bar(ways: &Natural, peak: &Natural) -> String {
    let share = Precision { digits: 4, rounding: Rounding::HalfUp }.ratio(ways, peak);
    let eighths = (share.parse().unwrap_or(0.0) * (8 * BAR_CELLS) as f64).round() as usize;
    "█".repeat(eighths / 8) + PARTIAL_CELLS[eighths % 8]
}

/// The square root of `above / below`, correctly rounded.
fn root(above: BigUint, below: u32, precision: Precision) -> String {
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
