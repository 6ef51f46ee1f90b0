package dev.tenon.internal;

import dev.tenon.spi.Batch;

/** Takes a partition's rows and problems, in the order in which they occur. */
interface Channel<T> {
  void rows(Batch<T> batch);

  void notice(Notice notice);
}
