package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteEncoder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;

/**
 * Joins the pieces of each group, which a merge by hash has brought together in the order of their
 * rows.
 */
public final class WholeGroups implements Iterator<SpilledGroup> {
  private final Iterator<SpilledGroup> pieces;

  /** Pieces of one hash, and then at most one of the next. */
  private final List<SpilledGroup> ahead = new ArrayList<>();

  public WholeGroups(Iterator<SpilledGroup> pieces) {
    this.pieces = pieces;
  }

  @Override
  public boolean hasNext() {
    return !ahead.isEmpty() || pieces.hasNext();
  }

  @Override
  public SpilledGroup next() {
    while (pieces.hasNext()
        && (ahead.isEmpty() || ahead.get(ahead.size() - 1).hash() == ahead.get(0).hash())) {
      ahead.add(pieces.next());
    }
    SpilledGroup first = ahead.remove(0);
    if (ahead.isEmpty() || ahead.get(0).hash() != first.hash()) {
      return first;
    }
    Predicate<SpilledGroup> belongs = piece -> Arrays.equals(piece.key(), first.key());
    ByteEncoder values = new ByteEncoder();
    values.append(first.values());
    ahead.stream().filter(belongs).forEach(piece -> values.append(piece.values()));
    ahead.removeIf(belongs);
    return new SpilledGroup(first.hash(), first.position(), first.key(), values.take());
  }
}
