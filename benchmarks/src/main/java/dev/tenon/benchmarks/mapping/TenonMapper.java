package dev.tenon.benchmarks.mapping;

import dev.tenon.annotations.Transforms;

@Transforms
interface TenonMapper {
  Invoice invoice(Order order);
}
