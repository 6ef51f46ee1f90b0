package dev.tenon.internal.flow;

import dev.tenon.spi.Batch;
import java.util.function.Consumer;

/** Takes a partition's rows and problems, in the order in which they occur. */
public interface Channel<T> {
  void rows(Batch<T> batch);

  void notice(Notice notice);

  static <T> Channel<T> of(Consumer<Batch<T>> rows, Consumer<Notice> notices) {
    return new Channel<>() {
      @Override
      public void rows(Batch<T> batch) {
        rows.accept(batch);
      }

      @Override
      public void notice(Notice notice) {
        notices.accept(notice);
      }
    };
  }
}
