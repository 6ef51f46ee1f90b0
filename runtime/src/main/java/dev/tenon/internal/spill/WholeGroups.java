package dev.tenon.internal.spill;

import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.disk.Workspace;
import java.util.Iterator;
import org.jspecify.annotations.Nullable;

/**
 * Gives the pieces of each group the position of its first, once a merge by hash has brought them
 * together in the order of their rows. Short ones are joined.
 */
public final class WholeGroups implements Iterator<SpilledGroup> {
  private final PieceCursor pieces;
  private final int pieceBytes;
  private final ByteEncoder joined = new ByteEncoder();
  private @Nullable SpilledGroup first;

  public WholeGroups(Iterator<SpilledGroup> pieces, Workspace workspace) {
    this.pieces = new PieceCursor(pieces);
    pieceBytes = workspace.blockBytes();
  }

  @Override
  public boolean hasNext() {
    return pieces.hasNext();
  }

  @Override
  public SpilledGroup next() {
    SpilledGroup piece = pieces.take();
    first = first != null && first.hasKeyOf(piece) ? first : piece;
    byte[] values = piece.values();
    if (isFollowed(piece, values.length)) {
      joined.append(values);
      while (isFollowed(piece, joined.size())) {
        joined.append(pieces.take().values());
      }
      values = joined.take();
    }
    return new SpilledGroup(piece.hash(), first.position(), piece.key(), values);
  }

  private boolean isFollowed(SpilledGroup piece, int bytes) {
    return bytes < pieceBytes && pieces.hasNext() && pieces.peek().hasKeyOf(piece);
  }
}
