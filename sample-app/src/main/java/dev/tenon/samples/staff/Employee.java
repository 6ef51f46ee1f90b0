package dev.tenon.samples.staff;

import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.time.LocalDate;
import java.util.Optional;

/** A row of employees.csv. The column "First Name" finds {@code firstName} by itself. */
@Schema
record Employee(
    @Field("Employee ID") String id,
    String firstName,
    Optional<String> middleName,
    String lastName,
    String title,
    LocalDate hired,
    String addressStreet,
    String addressCity) {}
