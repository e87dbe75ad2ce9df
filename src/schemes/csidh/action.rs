//! The group action in constant time, after "CTIDH: faster constant-time CSIDH" (Banegas et al., 2021).
//!
//! Each batch takes a fixed number of steps, real or dummy, and a step looks the same whichever
//! prime and sign it has. The running time is random, but its distribution does not depend on the key.
//! Only which steps succeed is public.

use core::array;

use ctutils::{CtAssign, CtEq, CtLt};

use super::blinding::Blinding;
use super::curve::Curve;
use super::exponents::Exponents;
use super::isogeny::quotient;
use super::primes::{BATCH_COUNT, BATCHES, Batch, Hidden};
use crate::kernels::field::{Field, Integer};
use crate::kernels::secret::declassified;

/// Applies `exponents` to the valid curve `start`, and uses them up. Each batch takes its number of
/// `steps`, which is at least the sum of the absolute values of its exponents.
#[inline(never)]
pub(super) fn act<F: Field>(
    field: F,
    start: &Integer,
    exponents: &mut Exponents,
    steps: [u8; BATCH_COUNT],
    blinding: &mut Blinding,
) -> Integer {
    let mut walk =
        Walk { curve: Curve::from_coefficient(field, start), exponents, steps_left: steps, blinding };
    while walk.steps_left != [0; BATCH_COUNT] {
        walk.round();
    }
    walk.curve.coefficient()
}

/// What one batch attempts in a round. All but `number` is secret.
#[derive(Clone, Copy)]
struct Step {
    /// The batch's place in [`BATCHES`].
    number: usize,
    /// The prime's place in the batch.
    index: u32,
    degree: Hidden,
    /// 1 or −1, or 0 for a dummy.
    direction: i32,
}

impl Step {
    /// The step for the batch's first prime that has any left, or a dummy if none has.
    fn next(number: usize, exponents: &Exponents) -> Self {
        let batch = &BATCHES[number];
        let (mut index, mut direction) = (0, 0);
        for (position, exponent) in exponents[batch.range()].iter().enumerate().rev() {
            let pending = exponent.ct_ne(&0);
            index.ct_assign(&(position as u32), pending);
            direction.ct_assign(&(exponent >> 31 | 1), pending);
        }
        Self { number, index, degree: Hidden::among(batch.primes(), index), direction }
    }

    fn batch(&self) -> &'static Batch {
        &BATCHES[self.number]
    }

    /// The one of `points`, of the curve and of its twist, that leads in this step's direction.
    fn point<F: Field>(&self, field: F, points: &[F::Pair; 2]) -> F::Pair {
        field.select(self.direction.ct_eq(&-1), &points[1], &points[0])
    }

    /// The batch's other primes. The k-th is the batch's k-th or the one after it.
    fn other_primes(&self) -> impl Iterator<Item = Hidden> {
        (0u32..).zip(self.batch().primes().windows(2)).map(|(position, neighbours)| {
            Hidden::among(neighbours, (!position.ct_lt(&self.index)).to_u8().into())
        })
    }
}

struct Walk<'a, F: Field> {
    curve: Curve<F>,
    exponents: &'a mut Exponents,
    steps_left: [u8; BATCH_COUNT],
    blinding: &'a mut Blinding,
}

impl<F: Field> Walk<'_, F> {
    /// Attempts one step in each batch that has any left, all from one draw of points.
    fn round(&mut self) {
        let field = self.curve.field;
        let mut steps: [Step; BATCH_COUNT] = array::from_fn(|number| Step::next(number, self.exponents));
        let steps = self.schedule(&mut steps);

        let mut points = self.blinding.points(&self.curve);
        for point in needed_by(field, steps, &mut points) {
            self.clear_cofactor(point, steps);
        }
        for (position, step) in steps.iter().enumerate() {
            let later = &steps[position + 1..];
            let mut kernel = if later.is_empty() { points[0] } else { step.point(field, &points) };
            for other in later {
                self.curve.multiply(&mut kernel, &other.degree);
            }
            let kept = needed_by(field, later, &mut points);
            if self.succeeds(step, &kernel) {
                self.take(step, &kernel, kept);
            }
            for point in kept {
                self.curve.multiply(point, &step.degree);
            }
        }
    }

    /// Keeps the steps of unfinished batches, from the third largest down and then the two largest.
    /// Large primes cost most to multiply by, and the last two isogenies map fewer points.
    fn schedule<'s>(&self, steps: &'s mut [Step; BATCH_COUNT]) -> &'s [Step] {
        let mut open = 0;
        for number in (0..BATCH_COUNT).filter(|&number| self.steps_left[number] != 0) {
            steps[open] = steps[number];
            open += 1;
        }
        steps[..open.saturating_sub(2)].reverse();
        &steps[..open]
    }

    /// Leaves `point` an order that divides the product of the degrees of `steps`.
    fn clear_cofactor(&self, point: &mut F::Pair, steps: &[Step]) {
        self.curve.quadruple(point);
        let finished = BATCHES.iter().zip(self.steps_left).filter(|(_, left)| *left == 0);
        for &prime in finished.flat_map(|(batch, _)| batch.primes()) {
            self.curve.multiply(point, &prime.into());
        }
        for prime in steps.iter().flat_map(Step::other_primes) {
            self.curve.multiply(point, &prime);
        }
    }

    /// A kernel is neutral one time in l, which would betray l. A coin makes up the failures to one
    /// in the batch's smallest prime.
    fn succeeds(&mut self, step: &Step, kernel: &F::Pair) -> bool {
        let (degree, smallest) = (step.degree.prime.value, step.batch().smallest());
        let heads = self
            .blinding
            .coin(degree.wrapping_mul(smallest - 1), smallest.wrapping_mul(degree.wrapping_sub(1)));
        // Public: it is equally likely for every prime and sign of the batch, real step or dummy.
        declassified(heads & !self.curve.is_neutral(kernel)).to_bool()
    }

    /// Computes the isogeny, and keeps its results unless the step is a dummy.
    fn take(&mut self, step: &Step, kernel: &F::Pair, points: &mut [F::Pair]) {
        let field = self.curve.field;
        let images = &mut [F::ONE; 2][..points.len()];
        images.copy_from_slice(points);
        let codomain = quotient(&self.curve, step.batch(), step.degree.prime.value, kernel, images);

        let real = step.direction.ct_ne(&0);
        self.curve = Curve::new(field, field.select(real, &codomain, &self.curve.a_d));
        for (point, image) in points.iter_mut().zip(images) {
            *point = field.select(real, image, point);
        }
        for (position, exponent) in (0u32..).zip(&mut self.exponents[step.batch().range()]) {
            exponent.ct_assign(&exponent.wrapping_sub(step.direction), position.ct_eq(&step.index));
        }
        self.steps_left[step.number] -= 1;
    }
}

/// The points that `steps` need. A single step needs only that of its own sign, which is moved first.
fn needed_by<'p, F: Field>(field: F, steps: &[Step], points: &'p mut [F::Pair; 2]) -> &'p mut [F::Pair] {
    if let [only] = steps {
        points[0] = only.point(field, points);
    }
    &mut points[..steps.len().min(2)]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kernels::Backend;
    use crate::kernels::field::with_field;

    /// The share of `trials` in which a step of the first batch succeeds.
    fn success_rate<F: Field>(field: F, mut exponents: Exponents, trials: u32) -> f64 {
        let mut blinding = Blinding::new(Backend::detect(), b"rates", &[0; 8]);
        let (curve, step) = (Curve::from_coefficient(field, &[0; 8]), Step::next(0, &exponents));
        let mut walk =
            Walk { curve, exponents: &mut exponents, steps_left: [0; BATCH_COUNT], blinding: &mut blinding };
        // A kernel is neutral one time in l. Any other point will do for the rest.
        let kernels = [field.pick::<0, 0>(&F::ONE, &bytemuck::Zeroable::zeroed()), F::ONE];
        let kernel = |trial: u32| &kernels[usize::from(!trial.is_multiple_of(step.degree.prime.value))];
        (0..trials).filter(|&trial| walk.succeeds(&step, kernel(trial))).count() as f64 / f64::from(trials)
    }

    /// No known answer depends on the coin, yet without it degree 5 would succeed 4 times in 5.
    #[test]
    fn both_primes_of_a_batch_succeed_equally_often() {
        for index in 0..2 {
            let exponents = array::from_fn(|i| i32::from(i == index));
            let rate = with_field!(Backend::detect(), |field| success_rate(field, exponents, 6000));
            assert!((rate - 2.0 / 3.0).abs() < 0.02, "prime {index} succeeds at the rate {rate}");
        }
    }
}
