//! The plain twin of `wheel.rs`: each prime crosses out the whole sieve in turn.

pub(super) const SPOKES: [u64; 8] = [1, 7, 11, 13, 17, 19, 23, 29];

/// `len` bytes, whose set bits are the primes from 7 on.
pub(super) fn sieve(len: usize) -> Vec<u8> {
    let number = |bit: usize| bit as u64 / 8 * 30 + SPOKES[bit % 8];
    let mut bytes = vec![!0; len];
    bytes[0] = !1;
    for bit in (1..).take_while(|&bit| number(bit).pow(2) < 30 * len as u64) {
        if bytes[bit / 8] >> (bit % 8) & 1 == 1 {
            let prime = number(bit);
            for multiple in (bit..bit + 8).map(|other| prime * number(other)) {
                let mask = !(1 << SPOKES.partition_point(|&spoke| spoke < multiple % 30));
                for at in ((multiple / 30) as usize..len).step_by(prime as usize) {
                    bytes[at] &= mask;
                }
            }
        }
    }
    bytes
}
