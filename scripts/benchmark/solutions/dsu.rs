use ac_library::Dsu;

fn main() {
    let mut sets = Dsu::new(4);
    sets.merge(0, 1);
    println!("{} {} {:?}", sets.same(0, 1), sets.size(2), sets.groups());
}
