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
import java.util.ArrayList;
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
    Map<String, List<byte[]>> pieces = new HashMap<>();
    for (ByteDecoder in = new ByteDecoder(groups.value()); in.hasMore(); ) {
      SpilledGroup piece = SpilledGroup.CODEC.read(in);
      pieces
          .computeIfAbsent(new String(piece.key(), ISO_8859_1), unused -> new ArrayList<>(1))
          .add(piece.values());
    }
    WrittenTable table =
        key -> pieces.getOrDefault(new String(key, ISO_8859_1), List.of()).iterator();
    long share = scope.workspace.limit() / 2;
    if (!GroupsAccess.of(state).isKeyless()) {
      return table.seenThrough(state, share, scope.workspace);
    }
    GroupsAccess.of(state).read(0, table.valuesOf(new byte[0]), share, scope.workspace);
    return state;
  }
}
