//! The floor under an order of n people: printing 1..n, with no game.

fn main() {
    ojkit::io::run(|input, output| {
        let (people, mut printed) = (input.int::<u32>("n", ..)?, 0);
        output.list_in_batches(|batch| {
            let count = batch.len().min((people - printed) as usize);
            batch.iter_mut().zip(printed + 1..).for_each(|(slot, person)| *slot = person);
            printed += count as u32;
            count
        });
        Ok(())
    })
}
