//! Saber on the paper's multiplier, which evaluates and interpolates every product on its own.

use crate::kernels::Backend;
use crate::kernels::papers::toom::Evaluator;
use crate::kernels::ring::Poly;
use crate::schemes::multiplier::{Multiplier, SecretVector};
use crate::schemes::saber::Saber;

struct Factors<const K: usize> {
    method: Evaluator,
    backend: Backend,
    polys: [Poly; K],
}

impl Multiplier for Evaluator {
    fn vector<const K: usize>(&self, backend: Backend) -> impl SecretVector<K> {
        Factors { method: *self, backend, polys: [[0; 256]; K] }
    }
}

impl<const K: usize> SecretVector<K> for Factors<K> {
    fn set(&mut self, index: usize, poly: &Poly) {
        self.polys[index] = *poly;
    }

    fn dot(&mut self, row: &[Poly; K], product: &mut Poly) {
        product.fill(0);
        for (public, secret) in row.iter().zip(&self.polys) {
            self.method.multiply_add(self.backend, product, public, secret);
        }
    }
}

/// The parameter set of rank `L`, with every product made by `method`.
pub(super) const fn saber_with<const L: usize>(method: Evaluator) -> Saber<L, Evaluator, Evaluator> {
    Saber { modulo_q: method, modulo_p: method }
}
