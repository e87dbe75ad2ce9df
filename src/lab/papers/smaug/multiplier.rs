//! Round-1 SMAUG on the paper's multiplier, which reduces every product on its own.

use crate::kernels::Backend;
use crate::kernels::papers::sparse::{Adder, Terms};
use crate::kernels::ring::Poly;
use crate::schemes::multiplier::{Multiplier, SecretVector};

struct Lists<const K: usize> {
    method: Adder,
    backend: Backend,
    terms: [Terms; K],
}

impl Multiplier for Adder {
    fn vector<const K: usize>(&self, backend: Backend) -> impl SecretVector<K> {
        Lists { method: *self, backend, terms: [Terms::NONE; K] }
    }
}

impl<const K: usize> SecretVector<K> for Lists<K> {
    fn set(&mut self, index: usize, poly: &Poly) {
        self.terms[index] = Terms::of(poly);
    }

    fn dot(&mut self, row: &[Poly; K], product: &mut Poly) {
        product.fill(0);
        for (dense, terms) in row.iter().zip(&self.terms) {
            self.method.multiply_add(self.backend, product, dense, terms);
        }
    }
}
