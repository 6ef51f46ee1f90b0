package dev.tenon.processor.analysis;

import java.util.ArrayList;
import java.util.List;

/**
 * The stretches of a text in which the same things can be named. Of those that hold an offset, the
 * one that starts last counts.
 */
final class Regions {

  private final List<Region> regions = new ArrayList<>();

  /** It holds both its ends. */
  private record Region(int start, int end, NamesInScope names) {}

  void add(int start, int end, NamesInScope names) {
    regions.add(new Region(start, end, names));
  }

  NamesInScope at(int offset) {
    Region found = null;
    for (Region region : regions) {
      if (region.start <= offset
          && offset <= region.end
          && (found == null || region.start >= found.start)) {
        found = region;
      }
    }
    return found == null ? NamesInScope.NONE : found.names;
  }
}
