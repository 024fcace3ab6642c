use super::Order;

/// A picture of the game that person `first` starts: a line a turn, with the leaver in brackets and
/// a dot for each who has gone.
///
/// Takes O(people^2). Panics unless `first` is in `1..=people`, or where [`Order::new`] does.
///
/// ```
/// let picture = "\
/// turn  leaves  circle
///    1       2   1 [2] 3
///    2       1  [1] .  3
/// 3 survives";
/// assert_eq!(ojkit::josephus::trace(3, 2, 1), picture);
/// ```
#[track_caller]
pub fn trace(people: u32, step: u64, first: u32) -> String {
    assert!((1..=people).contains(&first), "person {} is not among {}", first, people);
    let width = people.to_string().len();
    let cell = |label: String| format!(" {:>1$} ", label, width);
    let mut circle: Vec<String> = (1..=people).map(|person| cell(person.to_string())).collect();
    let mut picture = String::from("turn  leaves  circle");
    for (turn, counted) in (1..).zip(Order::new(people, step)) {
        let seat = ((counted - 1 + first - 1) % people) as usize;
        if turn == people {
            picture += &format!("\n{} survives", seat + 1);
        } else {
            circle[seat] = format!("{:>1$}", format!("[{}]", seat + 1), width + 2);
            picture += format!("\n{:>4}  {:>6}  {}", turn, seat + 1, circle.concat()).trim_end();
            circle[seat] = cell(".".into());
        }
    }
    picture
}
