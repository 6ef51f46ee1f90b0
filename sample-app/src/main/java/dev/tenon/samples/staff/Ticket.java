package dev.tenon.samples.staff;

import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.util.Optional;

/** A row of tickets.csv. */
@Schema
record Ticket(
    String id, String projectId, String employeeId, Status status, Optional<BigDecimal> hours) {

  enum Status {
    OPEN,
    IN_PROGRESS,
    DONE
  }
}
