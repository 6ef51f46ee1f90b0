package dev.tenon.samples.staff;

import dev.tenon.annotations.Naming;
import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.util.Optional;
import java.util.Set;

/** A line of the report. An employee with no ticket in an active project has no {@code work}. */
@Schema(naming = Naming.SNAKE_CASE)
record Report(
    String id, String name, String title, int since, Address address, Optional<Work> work) {

  record Address(String street, String city) {}

  record Work(long open, long done, BigDecimal hoursSpent, Set<String> projects) {}
}
