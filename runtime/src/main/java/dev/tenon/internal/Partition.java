package dev.tenon.internal;

import dev.tenon.spi.Batch;
import java.util.function.Consumer;

/** Some rows that have yet to be produced. Only a {@link Recording} is opened twice. */
interface Partition<T> {
  Pump open(Channel<T> out);

  /** Moves a partition's rows into a channel, a little at a time. */
  interface Pump extends AutoCloseable {
    /** Moves about a batch, and says whether more may follow. */
    boolean step();

    @Override
    default void close() {}
  }

  /** This partition with each batch handled by an operator, and its problems passed on. */
  default Pump open(Consumer<Batch<T>> rows, Consumer<Notice> notices) {
    return open(
        new Channel<>() {
          @Override
          public void rows(Batch<T> batch) {
            rows.accept(batch);
          }

          @Override
          public void notice(Notice notice) {
            notices.accept(notice);
          }
        });
  }
}
