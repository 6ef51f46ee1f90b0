package dev.tenon.spark.internal;

import dev.tenon.internal.flow.Channel;
import dev.tenon.internal.flow.Notice;
import dev.tenon.internal.flow.Partition;
import dev.tenon.spi.Codec;
import java.util.Iterator;
import java.util.function.BiPredicate;

/**
 * The partition that some {@link Item}s stand for.
 *
 * @param admit is shown each notice with its name, and says whether to pass it on
 */
record Unpacker<T>(Iterator<byte[]> items, Codec<T> codec, BiPredicate<NoticeId, Notice> admit)
    implements Partition<T> {
  /** For a task, in which notices keep their names. */
  static <T> Partition<T> inTask(Iterator<byte[]> items, Codec<T> codec, TaskScope scope) {
    return new Unpacker<>(items, codec, (id, notice) -> scope.noticeIds.put(notice, id) == null);
  }

  @Override
  public Pump open(Channel<T> out) {
    return () -> {
      if (!items.hasNext()) {
        return false;
      }
      byte[] item = items.next();
      switch (Item.of(item)) {
        case ROWS -> out.rows(Item.readRows(item, codec, Integer.MAX_VALUE));
        case NOTICE ->
            Item.readNotice(
                item,
                (id, notice) -> {
                  if (admit.test(id, notice)) {
                    out.notice(notice);
                  }
                });
        case FAILURE -> throw Item.readFailure(item);
        case COUNTS -> {}
      }
      return true;
    };
  }
}
