package dev.tenon.samples.ticks;

import dev.tenon.annotations.Schema;
import java.math.BigDecimal;
import java.time.Instant;

/** A row of ticks.csv: one trade. */
@Schema
record Tick(Instant time, String ticker, BigDecimal price, long volume) {}
