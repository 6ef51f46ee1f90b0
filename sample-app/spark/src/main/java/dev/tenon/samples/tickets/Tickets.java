package dev.tenon.samples.tickets;

import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;

/** The typed steps before and after the model. */
@Transforms
interface Tickets {
  /** New tickets must be cleaned just as those that the model learnt from. */
  String CLEAN =
      """
      set text = replaceAll(lower(text), "^(re|fwd):", "")
      set text = trim(replaceAll(text, "[^\\p{L}]+", " "))
      """;

  @Schema
  record Labelled(long id, String category, String text) {}

  @Schema
  record Guessed(String category, String guess) {}

  record Score(long tickets, long right) {}

  @Schema
  record Ticket(long id, String text, int hoursOpen) {}

  @Schema
  record Tagged(long id, String text, int hoursOpen, String guess) {}

  @Schema
  record Review(long id, String category, double urgency, String text) {}

  /** A repeat could be both learnt from and held out, and would flatter the model. */
  @Steps(
      CLEAN
          + """
          filter text != ""
          set category = lower(trim(category))
          deduplicate by text keep first
          """)
  Rows<Labelled> examples(Rows<Labelled> tickets);

  @Steps("filter (id % 5 == 0) == $heldOut")
  Rows<Labelled> share(Rows<Labelled> examples, boolean heldOut);

  @Steps("aggregate { tickets = count(), right = count(where guess == category) }")
  Rows<Score> score(Rows<Guessed> guesses);

  @Steps(CLEAN)
  Rows<Ticket> clean(Rows<Ticket> tickets);

  /** About half of the tickets, for a person to check. The oldest of all has an urgency of 1. */
  @Steps(
      """
      let hours = { aggregate { least = min(hoursOpen), width = max(hoursOpen) - min(hoursOpen) } }
      add urgency = $hours.width == 0 ? 0 : round(1.0 * (hoursOpen - $hours.least) / $hours.width, 2)
      require urgency
      sample 0.5 seed 7
      rename guess -> category
      sort by category, urgency desc
      remove hoursOpen
      """)
  Rows<Review> forReview(Rows<Tagged> tickets);
}
