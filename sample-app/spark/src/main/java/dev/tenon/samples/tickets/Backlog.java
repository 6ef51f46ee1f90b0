package dev.tenon.samples.tickets;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

/** Puts the open tickets in the order in which each team should take them. */
@Transforms
interface Backlog {
  @Schema
  record Open(long id, String category, String text, int hoursOpen) {}

  @Schema
  record Queued(long id, String category, String text, int hoursOpen, int hoursBehindOldest) {}

  @Steps(
      Tickets.CLEAN
          + """
          check hoursOpen >= 0 else "was opened in the future"
          deduplicate by text keep first
          let teams = { aggregate by category { oldest = max(hoursOpen) } }
          join teams on category
          add hoursBehindOldest = oldest - hoursOpen
          remove oldest
          sort by category, hoursOpen desc
          """)
  Rows<Queued> queues(Rows<Open> tickets);
}
