package dev.tenon.internal.stage;

import dev.tenon.internal.flow.RejectionSite;
import dev.tenon.spi.Casts;
import dev.tenon.spi.Stage;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a stage has done on one partition. Only that partition's thread writes it. A partition that
 * runs again starts anew, or replaces it, so nothing counts twice.
 */
public final class Tally implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int SHOWN_CHARACTERS = 200;

  public final Slot slot;
  public final int partition;
  public long[] counts = {};
  public long nanos;
  public final TreeMap<Integer, List<Map<String, String>>> previews = new TreeMap<>();

  /**
   * A stage's place in its run.
   *
   * @param call the number of the method call that it belongs to, from 1; 0 if there is none
   * @param stage its number among all of the run's stages
   */
  public record Slot(int call, int stage, int previewRows) implements Serializable {
    /** For a check of a source's rows. */
    public static final Slot OF_SOURCE = new Slot(0, -1, 0);

    /** For a check of a sink's own limits, whose bad rows are no step's. */
    static final Slot OF_SINK = new Slot(0, -2, 0);
  }

  public Tally(Slot slot, int partition) {
    this.slot = slot;
    this.partition = partition;
  }

  /** Starts from nothing, and gives the counts for the stage to raise. */
  long[] start(Stage<?, ?> stage) {
    counts = new long[Arrays.stream(stage.steps()).max().orElse(0) + 1];
    nanos = 0;
    previews.clear();
    return counts;
  }

  /** Who found a row bad. With no step at work, it was bad as it came from its source. */
  RejectionSite site(int step, int input) {
    if (slot.equals(Slot.OF_SINK)) {
      return RejectionSite.NONE;
    }
    return step == 0 ? RejectionSite.source(input) : new RejectionSite(slot.call, step);
  }

  /** Who warned. Code from release 0.1.0 gives no step's number, but its call is known. */
  RejectionSite warningSite(int step, int input) {
    return slot.call > 0 ? new RejectionSite(slot.call, step) : site(0, input);
  }

  /** A new row of a step's preview, or null if it has enough. */
  @Nullable Map<String, String> previewRow(int step) {
    if (slot.previewRows == 0) {
      return null;
    }
    List<Map<String, String>> rows = previews.computeIfAbsent(step, unused -> new ArrayList<>());
    if (rows.size() == slot.previewRows) {
      return null;
    }
    rows.add(new LinkedHashMap<>());
    return rows.get(rows.size() - 1);
  }

  static String shown(Object value) {
    String text = Casts.toText(value);
    return text.codePointCount(0, text.length()) <= SHOWN_CHARACTERS
        ? text
        : text.substring(0, text.offsetByCodePoints(0, SHOWN_CHARACTERS)) + "...";
  }
}
