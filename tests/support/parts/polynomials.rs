//! Reaches what no problem does of the polynomials, the linear algebra and the number theory.

use ojkit::contest::*;
use ojkit::{bits, num};

type Mint = Mod1000000007;

fn polynomials(output: &mut Output) -> io::Result {
    let mut f = Poly::<Mint>::new([1, 2, 3]);
    f += &f * &f - -f.clone() * Mint::new(2);
    f *= 3;
    f -= (&f + 1) / Mint::new(2);
    f %= &f / f.derivative() + [&f, &f].iter().copied().sum::<Poly<Mint>>();
    output.line((&f, f.series_quotient(&f, 2), f == f.clone().trimmed()));
    let (kept, cycles): (_, Vec<Mint>) = (num::Transformed::new(&f, 16), stirling_first(3));
    writeln!(output, "{:?}", (f, kept.clone(), cycles))
}

fn transforms(output: &mut Output) {
    let mut values = [1, 2];
    bits::unsum_over_submasks(&mut values);
    bits::unsum_over_supermasks(&mut values);
    output.line((or_convolution(&values, &values), lcm_convolution(&values, &values)));
}

fn linear_algebra(output: &mut Output) -> io::Result {
    let (reals, bits) = (Matrix::from_rows(&[[1.0, 2.0]]), BitMatrix::identity(2));
    let basis: XorBasis = (1..4).collect();
    output.line((
        reals.matrix_rank(),
        (&bits * &bits).matrix_rank(),
        basis.nth(1),
        basis.contains(1),
    ));
    writeln!(output, "{:?}", (reals.row_echelon(), bits.inverse(), basis))
}

pub fn reach(_: &mut Input, output: &mut Output) -> io::Result {
    polynomials(output)?;
    transforms(output);
    output.line((totient_table(3), mobius_table(3), num::sum_over_primes(9, &[1i64])));
    output.line((num::nth_root_mod(1, 3, 7), stern_brocot_search(9, |p, q| p < q)));
    let big = BigInt::from(99) / 2 % (100 / BigInt::from(3));
    output.line((big.gcd(&big), big.isqrt(), big.pow_mod(&big, &big)));
    linear_algebra(output)
}
