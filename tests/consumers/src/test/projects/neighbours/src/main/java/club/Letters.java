package club;

import org.mapstruct.Mapper;
import org.mapstruct.ReportingPolicy;

/** MapStruct reads a record that Tenon writes, and calls setters that Lombok writes. */
@Mapper(unmappedTargetPolicy = ReportingPolicy.ERROR)
interface Letters {
  Letter letter(Summary summary);
}
