package dev.tenon.spark.internal;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * What the driver learns of a partition once it has been persisted.
 *
 * @param wanted how many of its items the driver is to have
 * @param sent the first of those, which came along to save a job
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record Digest(
    long rows,
    long blocks,
    long bytes,
    boolean failed,
    byte[] counts,
    long wanted,
    List<byte[]> sent)
    implements Serializable {
  /** Which items go to the driver. */
  enum Wanted {
    NOTHING,
    PROBLEMS,
    ALL;

    boolean covers(byte[] item) {
      Item kind = Item.of(item);
      return this != NOTHING && kind != Item.COUNTS && (this == ALL || kind != Item.ROWS);
    }
  }

  static Digest of(Iterator<byte[]> items, Wanted wanted, long mostSent) {
    long rows = 0;
    long blocks = 0;
    long bytes = 0;
    boolean failed = false;
    byte[] counts = {};
    long wantedItems = 0;
    long wantedBytes = 0;
    List<byte[]> sent = new ArrayList<>();
    while (items.hasNext()) {
      byte[] item = items.next();
      switch (Item.of(item)) {
        case ROWS -> {
          rows += Item.body(item).getInt();
          blocks++;
          bytes += item.length;
        }
        case FAILURE -> failed = true;
        case COUNTS -> counts = item;
        case NOTICE -> {}
      }
      if (wanted.covers(item)) {
        wantedItems++;
        wantedBytes += item.length;
        if (wantedBytes <= mostSent) {
          sent.add(item);
        }
      }
    }
    return new Digest(rows, blocks, bytes, failed, counts, wantedItems, sent);
  }
}
