package dev.tenon.samples.revenue;

import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import jakarta.validation.constraints.Digits;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.PositiveOrZero;
import java.math.BigDecimal;
import java.util.Optional;

/** A row of revenue.xlsx: an order, and what it brought in each month of a quarter. */
@Schema
public record SheetRow(
    @Field("Tax No") @Pattern(regexp = "\\d{8}", message = "a tax number has eight digits")
        String taxId,
    @Min(2000) int year,
    @Field("Order No") @NotBlank String number,
    @NotBlank String product,
    Optional<@PositiveOrZero @Digits(integer = 10, fraction = 2) BigDecimal> january,
    Optional<@PositiveOrZero @Digits(integer = 10, fraction = 2) BigDecimal> february,
    Optional<@PositiveOrZero @Digits(integer = 10, fraction = 2) BigDecimal> march) {}
