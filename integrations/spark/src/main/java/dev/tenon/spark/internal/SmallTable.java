package dev.tenon.spark.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.internal.spill.GroupsAccess;
import dev.tenon.internal.spill.SpilledGroup;
import dev.tenon.internal.spill.WrittenTable;
import dev.tenon.spi.Plan;
import dev.tenon.spi.fold.Groups;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;

/** A table that every task gets whole: a {@code let} value, or a small side of a join. */
record SmallTable(Broadcast<byte[]> groups, Plan.NewState<? extends Groups> newState)
    implements Serializable {
  static SmallTable of(
      SparkRun run, PersistedRdd<SpilledGroup> whole, Plan.NewState<? extends Groups> newState) {
    ByteEncoder all = new ByteEncoder();
    JavaRDD<byte[]> encoded =
        whole
            .values()
            .run(
                run.settings(),
                (groups, unusedScope, unusedIndex) -> {
                  ByteEncoder out = new ByteEncoder();
                  groups.forEachRemaining(group -> SpilledGroup.CODEC.write(group, out));
                  return List.of(out.take()).iterator();
                });
    run.jobs.<byte[], byte[]>collect(encoded, Iterator::next).forEach(all::append);
    return new SmallTable(run.broadcast(all.take()), newState);
  }

  Groups open(TaskScope scope) {
    Groups state = newState.get();
    // Keys as text, as a map then stays quick even where their hashes collide.
    Map<String, byte[]> values = new HashMap<>();
    for (ByteDecoder in = new ByteDecoder(groups.value()); in.hasMore(); ) {
      SpilledGroup group = SpilledGroup.CODEC.read(in);
      if (GroupsAccess.of(state).isKeyless()) {
        group.readInto(state, 0);
      } else {
        values.put(new String(group.key(), ISO_8859_1), group.values());
      }
    }
    WrittenTable table = key -> values.get(new String(key, ISO_8859_1));
    return GroupsAccess.of(state).isKeyless()
        ? state
        : table.seenThrough(state, scope.workspace.limit() / 2);
  }
}
