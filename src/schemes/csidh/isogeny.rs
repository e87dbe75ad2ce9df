//! One isogeny of odd prime degree l, which takes the same steps for every prime of a batch.
//!
//! Let (Uₛ, Vₛ) belong to [s]K, where K generates the kernel and s takes one of each ±s modulo l. Then
//!
//! ```text
//! a′ = aˡ (∏ Uₛ)⁸                  d′ = dˡ (∏ Vₛ)⁸
//! X′ = X (∏ (V Uₛ + U Vₛ))²        Z′ = Z (∏ (V Uₛ − U Vₛ))²
//! ```
//!
//! The odd s below 4 · babies · giants are common to the batch, and go through the square-root
//! Vélu method of Bernstein, De Feo, Leroux and Smith. The rest, the tail, go one by one, and
//! those that l does not need are masked out: CTIDH's Matryoshka isogeny.
//!
//! The phases are not inlined, so that they take turns on the stack, which is scarce in firmware.

use bytemuck::Zeroable;
use ctutils::{Choice, CtLt};

use super::curve::Curve;
use super::polynomial::{evaluate, expand};
use super::primes::{Batch, MOST_BABIES, MOST_GIANTS};
use crate::kernels::field::Field;

/// (a′, d′) of the quotient of `curve` by `kernel`, whose order is the secret `degree`, a prime of `batch`.
/// `points`, two at most, become their images.
pub(super) fn quotient<F: Field>(
    curve: &Curve<F>,
    batch: &Batch,
    degree: u32,
    kernel: &F::Pair,
    points: &mut [F::Pair],
) -> F::Pair {
    let f = curve.field;
    let mut products = Products::new(curve, points);
    // With baby steps, the even multiples stand for the negatives of the remaining odd ones.
    let stride = if batch.babies == 0 { *kernel } else { curve.double(kernel) };
    if batch.babies != 0 {
        products.include_common(batch, kernel, &stride);
    }
    products.include_tail(batch, degree, &stride);

    for (point, product) in points.iter_mut().zip(&products.images) {
        *point = f.mul(point, &f.square(product));
    }
    let eighth_powers = f.square(&f.square(&f.square(&products.codomain)));
    f.mul(&power(f, &curve.a_d, degree, batch), &eighth_powers)
}

/// `base` to the power `degree`, a secret prime of `batch`.
#[inline(never)]
fn power<F: Field>(f: F, base: &F::Pair, degree: u32, batch: &Batch) -> F::Pair {
    let is_set = |bit: u32| Choice::from_u32_lsb(degree >> bit);
    let top = batch.largest().ilog2();
    let mut power = f.select(is_set(top), base, &F::ONE);
    for bit in (0..top).rev() {
        power = f.square(&power);
        if batch.primes().iter().any(|prime| prime.value >> bit & 1 == 1) {
            power = f.select(is_set(bit), &f.mul(&power, base), &power);
        }
    }
    power
}

/// The products over s, so far. A factor common to both lanes does not matter.
struct Products<'a, F: Field> {
    curve: &'a Curve<F>,
    /// ∏ Uₛ and ∏ Vₛ.
    codomain: F::Pair,
    /// How many points are mapped.
    count: usize,
    /// (V, U) of each point.
    points: [F::Pair; 2],
    /// The products in X′ and Z′ of each point.
    images: [F::Pair; 2],
}

impl<'a, F: Field> Products<'a, F> {
    fn new(curve: &'a Curve<F>, points: &[F::Pair]) -> Self {
        let f = curve.field;
        let turned = [0, 1].map(|i| points.get(i).map_or(F::ONE, |point| f.swap(&f.butterfly(point))));
        Self { curve, codomain: F::ONE, count: points.len(), points: turned, images: [F::ONE; 2] }
    }

    /// Takes in as many multiples of `stride` as `degree` needs beyond the common part.
    #[inline(never)]
    fn include_tail(&mut self, batch: &Batch, degree: u32, stride: &F::Pair) {
        let (curve, f) = (self.curve, self.curve.field);
        let common = (2 * batch.babies * batch.giants) as u32;
        let (mut previous, mut multiple) = (*stride, *stride);
        for index in common..batch.largest() / 2 {
            match index - common {
                0 => {}
                1 => multiple = curve.double(stride),
                _ => (previous, multiple) = (multiple, curve.add(&multiple, stride, &previous)),
            }
            let (needed, u_v) = (index.ct_lt(&(degree >> 1)), f.butterfly(&multiple));
            let include = |product: &mut F::Pair, factor: &F::Pair| {
                *product = f.select(needed, &f.mul(product, factor), product);
            };
            include(&mut self.codomain, &u_v);
            for (image, v_u) in self.images.iter_mut().zip(&self.points[..self.count]) {
                include(image, &f.butterfly(&f.mul(v_u, &u_v)));
            }
        }
    }

    /// Takes in the sums and differences of the baby points, the odd multiples of `kernel`, and the
    /// giant points, the odd multiples of [2 · babies]`kernel`. None of them is computed: the giants
    /// give polynomials, which are evaluated at each baby's V/U.
    #[inline(never)]
    fn include_common(&mut self, batch: &Batch, kernel: &F::Pair, twice: &F::Pair) {
        let (curve, f) = (self.curve, self.curve.field);
        let babies = &mut [F::Pair::zeroed(); MOST_BABIES][..batch.babies];
        odd_multiples(curve, kernel, twice, babies);
        let middle = batch.babies / 2;
        let first = match batch.babies % 2 {
            0 => curve.add(&babies[middle], &babies[middle - 1], twice),
            _ => curve.double(&babies[middle]),
        };
        let giants = &mut [first; MOST_GIANTS][..batch.giants];
        if batch.giants > 1 {
            odd_multiples(curve, &first, &curve.double(&first), giants);
        }

        let denominator = share_denominator(f, babies);
        let mut polynomials =
            Polynomials { terms: 0, codomain: Zeroable::zeroed(), images: Zeroable::zeroed() };
        self.multiply_giants(giants, &denominator, &mut polynomials);
        for two in babies.chunks(2) {
            let y = f.pick::<1, 1>(&two[0], &two[two.len() - 1]);
            let squares = f.square(&y);
            self.include_baby(&polynomials, &f.pick::<0, 0>(&squares, &y));
            if two.len() == 2 {
                self.include_baby(&polynomials, &f.pick::<1, 1>(&squares, &y));
            }
        }
    }

    /// A giant point with n = U² − V² has k₁ = cU², k₂ = dn, k₃ = 2cDUV, k₄ = cD²V² and k₅ = aD²n,
    /// where D is the babies' `denominator`. In a baby's numerator Y, its factors are
    ///
    /// ```text
    /// for ∏ Uₛ:    (k₄ + k₅) − k₂Y²
    /// for ∏ Vₛ:    (k₁ + k₂)Y² − k₅
    /// for a point: (k₁U² + k₂n)Y² ± k₃UVY + (k₄V² − k₅n), with the point's own U, V and n
    /// ```
    #[inline(never)]
    fn multiply_giants(&self, giants: &[F::Pair], denominator: &F::Pair, polynomials: &mut Polynomials<F>) {
        let (curve, f) = (self.curve, self.curve.field);
        let scale = f.pick::<0, 0>(&F::ONE, &f.square(denominator));
        let c = f.spread::<0>(&curve.c_a);
        let (c_scaled, d_a_scaled) = (f.mul(&c, &scale), f.mul(&f.swap(&curve.a_d), &scale));

        // Here each point has a lane.
        let [first, second] = &self.points;
        let (u, v) = (f.pick::<1, 1>(first, second), f.pick::<0, 0>(first, second));
        let (u_squared, v_squared) = (f.square(&u), f.square(&v));
        let n = f.sub(&u_squared, &v_squared);
        let mixed = f.mul(&f.mul(&u, &v), &f.mul(&f.add(&c, &c), denominator));

        let linear = &mut [[F::Pair::zeroed(); 2]; MOST_GIANTS][..giants.len()];
        let quadratic = &mut [[F::Pair::zeroed(); 3]; MOST_GIANTS][..giants.len()];
        for (i, giant) in giants.iter().enumerate() {
            let u_v = f.butterfly(giant);
            let squares = f.square(&u_v);
            let k1_k4 = f.mul(&c_scaled, &squares);
            let k2_k5 = f.mul(&d_a_scaled, &f.spread::<1>(&f.butterfly(&squares)));
            let (sums, negated) = (f.add(&k1_k4, &k2_k5), f.negate(&k2_k5));
            linear[i] = [f.pick::<1, 1>(&sums, &negated), f.pick::<0, 0>(&negated, &sums)];
            if self.count != 0 {
                quadratic[i] = [
                    f.sub(&f.mul(&f.spread::<1>(&k1_k4), &v_squared), &f.mul(&f.spread::<1>(&k2_k5), &n)),
                    f.mul(&f.mul(&u_v, &f.swap(&u_v)), &mixed),
                    f.add(&f.mul(&f.spread::<0>(&k1_k4), &u_squared), &f.mul(&f.spread::<0>(&k2_k5), &n)),
                ];
            }
        }
        polynomials.set(f, expand(f, linear), if self.count == 0 { &[] } else { expand(f, quadratic) });
    }

    /// Takes in the values of `polynomials` at a baby's (Y², Y).
    #[inline(never)]
    fn include_baby(&mut self, polynomials: &Polynomials<F>, y: &F::Pair) {
        let (f, terms) = (self.curve.field, polynomials.terms);
        let square = f.spread::<0>(y);
        self.codomain = f.mul(&self.codomain, &evaluate(f, &polynomials.codomain[..terms], &square, &square));
        for (image, halves) in self.images.iter_mut().zip(&polynomials.images[..self.count]) {
            *image = f.mul(image, &f.butterfly(&evaluate(f, &halves[..terms], &square, y)));
        }
    }
}

/// What the giant points contribute, as polynomials in Y² of `terms` coefficients.
struct Polynomials<F: Field> {
    terms: usize,
    codomain: [F::Pair; MOST_GIANTS + 1],
    /// For each point, the coefficients of Y²ᵏ and Y²ᵏ⁻¹ side by side. The butterfly of the even
    /// and the odd part gives the values at Y and −Y.
    images: [[F::Pair; MOST_GIANTS + 1]; 2],
}

impl<F: Field> Polynomials<F> {
    /// `images` has each point's polynomial in Y in a lane.
    fn set(&mut self, f: F, codomain: &[F::Pair], images: &[F::Pair]) {
        self.terms = codomain.len();
        self.codomain[..self.terms].copy_from_slice(codomain);
        let zero = F::Pair::zeroed();
        for k in 0..images.len().div_ceil(2) {
            let (even, odd) = (&images[2 * k], if k == 0 { &zero } else { &images[2 * k - 1] });
            self.images[0][k] = f.pick::<0, 0>(even, odd);
            self.images[1][k] = f.pick::<1, 1>(even, odd);
        }
    }
}

/// Fills `multiples` with P, [3]P, [5]P and so on.
fn odd_multiples<F: Field>(curve: &Curve<F>, point: &F::Pair, twice: &F::Pair, multiples: &mut [F::Pair]) {
    multiples[0] = *point;
    for i in 1..multiples.len() {
        multiples[i] = curve.add(&multiples[i - 1], twice, &multiples[i.saturating_sub(2)]);
    }
}

/// Writes each point's V/U as Y/D without inverting. Y replaces the point's second lane, and D,
/// the product of every U, is returned in both lanes.
#[inline(never)]
fn share_denominator<F: Field>(f: F, points: &mut [F::Pair]) -> F::Pair {
    for point in &mut *points {
        *point = f.butterfly(point);
    }
    // One pass multiplies each V by the U before it, and the other by those after it.
    let mut product = F::ONE;
    for _ in 0..2 {
        product = f.spread::<0>(&points[0]);
        for point in &mut points[1..] {
            let scaled = f.mul(point, &product);
            *point = f.pick::<0, 1>(point, &scaled);
            product = f.spread::<0>(&scaled);
        }
        points.reverse();
    }
    product
}
