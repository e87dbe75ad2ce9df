//! Both orders against big-integer arithmetic.

use super::{Order, with_reduction};
use crate::kernels::Backend;
use crate::kernels::field::tests::{check_products, check_reduction};

#[test]
fn both_orders_agree_with_big_integers() {
    for backend in Backend::available() {
        for order in [Order::Scanning, Order::Hybrid] {
            with_reduction!(backend, order, |field| {
                check_reduction(|wide| field.reduce(wide));
                check_products(field);
            });
        }
    }
}
