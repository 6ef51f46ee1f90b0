package dev.tenon.benchmarks.mapping;

import org.mapstruct.Mapper;

@Mapper
interface MapStructMapper {
  Invoice invoice(Order order);
}
