package dev.tenon.io.internal.files;

import dev.tenon.io.internal.remote.ReadAhead;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import org.apache.commons.io.channels.FilterSeekableByteChannel;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Tells how much of one input has been read. Some of a file is read twice, for its header or to
 * count its lines, so each block counts when it is first touched. Thread-safe.
 */
final class ReadMeter {
  private static final int BLOCK_BYTES = 1 << 16;

  private final long size;
  private final LongConsumer onRead;
  private final BitSet touched = new BitSet();
  private long furthest;

  private ReadMeter(long size, LongConsumer onRead) {
    this.size = size;
    this.onRead = onRead;
  }

  static Input metered(Input input, LongConsumer onRead) throws IOException {
    ReadMeter meter = new ReadMeter(input.bytes().storedSize().orElse(-1), onRead);
    Seekable file = input.file();
    Input.Opener bytes =
        new Input.Opener() {
          @Override
          public InputStream open() throws IOException {
            return meter.watching(input.bytes().open());
          }

          @Override
          public OptionalLong storedSize() throws IOException {
            return input.bytes().storedSize();
          }

          @Override
          public void keepWhole() {
            input.bytes().keepWhole();
          }
        };
    return new Input(input.name(), bytes, file == null ? null : meter.watching(file))
        .in(input.folders());
  }

  private InputStream watching(InputStream stream) {
    return new ProxyInputStream(stream) {
      private long position;

      @Override
      protected void afterRead(int count) {
        if (count > 0) {
          note(position, count);
          position += count;
        }
      }
    };
  }

  private Seekable watching(Seekable file) {
    return new Seekable() {
      @Override
      public long size() throws IOException {
        return file.size();
      }

      @Override
      public SeekableByteChannel channel() throws IOException {
        return new Watched(file.channel());
      }

      @Override
      public boolean suitsPiecesOfText() {
        return file.suitsPiecesOfText();
      }
    };
  }

  private final class Watched extends FilterSeekableByteChannel<SeekableByteChannel>
      implements ReadAhead {
    Watched(SeekableByteChannel channel) {
      super(channel);
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
      int count = super.read(into);
      if (count > 0) {
        note(position() - count, count);
      }
      return count;
    }

    @Override
    public void expect(List<Range> ranges) {
      ReadAhead.tell(unwrap(), ranges);
    }
  }

  private synchronized void note(long from, int count) {
    if (size < 0) {
      onRead.accept(Math.max(0, from + count - furthest));
      furthest = Math.max(furthest, from + count);
      return;
    }
    for (long block = from / BLOCK_BYTES; block * BLOCK_BYTES < from + count; block++) {
      if (!touched.get((int) block)) {
        touched.set((int) block);
        onRead.accept(Math.max(0, Math.min(BLOCK_BYTES, size - block * BLOCK_BYTES)));
      }
    }
  }
}
