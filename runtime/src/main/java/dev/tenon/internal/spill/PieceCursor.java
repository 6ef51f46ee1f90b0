package dev.tenon.internal.spill;

import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/** Pieces of groups, taken a group at a time. */
public final class PieceCursor {
  private final Iterator<SpilledGroup> pieces;
  private @Nullable SpilledGroup next;

  public PieceCursor(Iterator<SpilledGroup> pieces) {
    this.pieces = pieces;
  }

  public boolean hasNext() {
    return next != null || pieces.hasNext();
  }

  public SpilledGroup peek() {
    next = next == null ? pieces.next() : next;
    return next;
  }

  public SpilledGroup take() {
    SpilledGroup taken = peek();
    next = null;
    return taken;
  }

  /** The values of the next group's pieces, which are those of its key and its position. */
  public Iterator<byte[]> group() {
    SpilledGroup first = peek();
    return new Iterator<>() {
      @Override
      public boolean hasNext() {
        return PieceCursor.this.hasNext()
            && peek().position() == first.position()
            && peek().hasKeyOf(first);
      }

      @Override
      public byte[] next() {
        return take().values();
      }
    };
  }
}
