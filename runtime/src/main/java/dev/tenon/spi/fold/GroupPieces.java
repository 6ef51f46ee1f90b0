package dev.tenon.spi.fold;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import java.util.Iterator;
import java.util.List;

/**
 * One group as bytes, in pieces of about one size however many values it has.
 *
 * <p>A piece is a series of entries, so two that are joined make one. An entry starts with the
 * index of the accumulator whose value follows, or with -1 for what all accumulators have besides
 * values.
 */
final class GroupPieces implements Iterator<byte[]> {
  private static final int SUMMARIES = -1;

  private final List<Accumulator<?>> accumulators;
  private final int group;
  private final ByteEncoder out;
  private final int pieceBytes;
  private Accumulator.ValueWriter values = Accumulator.ValueWriter.NONE;
  private int index = SUMMARIES;

  GroupPieces(List<Accumulator<?>> accumulators, int group, ByteEncoder out, int pieceBytes) {
    this.accumulators = accumulators;
    this.group = group;
    this.out = out;
    this.pieceBytes = pieceBytes;
  }

  static void read(List<Accumulator<?>> accumulators, int group, byte[] piece) {
    for (ByteDecoder in = new ByteDecoder(piece); in.hasMore(); ) {
      int index = in.getInt();
      if (index == SUMMARIES) {
        for (Accumulator<?> accumulator : accumulators) {
          accumulator.read(group, in);
        }
      } else {
        accumulators.get(index).readValue(group, in);
      }
    }
  }

  @Override
  public boolean hasNext() {
    return index < accumulators.size();
  }

  @Override
  public byte[] next() {
    if (index == SUMMARIES) {
      out.putLong(SUMMARIES);
      for (Accumulator<?> accumulator : accumulators) {
        accumulator.write(group, out);
      }
    }
    while (findValue() && out.size() < pieceBytes) {
      out.putLong(index);
      values.writeNext(out);
    }
    return out.take();
  }

  private boolean findValue() {
    while (!values.hasNext() && ++index < accumulators.size()) {
      values = accumulators.get(index).values(group);
    }
    return index < accumulators.size();
  }
}
