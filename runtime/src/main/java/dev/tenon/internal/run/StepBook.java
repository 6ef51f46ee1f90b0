package dev.tenon.internal.run;

import dev.tenon.internal.flow.RejectionSite;
import dev.tenon.internal.plan.PlanNode;
import dev.tenon.internal.report.CallCounts;
import dev.tenon.internal.report.Warned;
import dev.tenon.internal.source.Origins;
import dev.tenon.internal.stage.Tally;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Keeps a run's account of its steps: which method call each stage belongs to, and what was counted
 * there. Only the thread that started the run touches it.
 */
public final class StepBook {
  private final Origins origins;
  private final List<PlanNode.Call<?>> calls = new ArrayList<>();
  private final IdentityHashMap<PlanNode<?>, Integer> callNumbers = new IdentityHashMap<>();
  private final IdentityHashMap<PlanNode<?>, Tally.Slot> slots = new IdentityHashMap<>();
  private final List<PlanNode.Transform<?, ?>> stages = new ArrayList<>();
  private final IdentityHashMap<PlanNode<?>, List<Origins.Input>> inputs = new IdentityHashMap<>();
  private final Map<RejectionSite, Long> rejected = new HashMap<>();
  private final Map<Warner, Warned> warned = new HashMap<>();
  private final Map<Tally, Tally> tallies =
      new TreeMap<>(
          Comparator.<Tally>comparingInt(tally -> tally.slot.stage())
              .thenComparingInt(tally -> tally.partition));

  /** The text is that of a step whose number is not known, and is otherwise empty. */
  private record Warner(RejectionSite site, String text) {}

  /** The nodes are all of a run's, each after its inputs. */
  StepBook(List<PlanNode<?>> nodes, Origins origins, int previewRows) {
    this.origins = origins;
    IdentityHashMap<PlanNode<?>, Integer> owners = new IdentityHashMap<>();
    for (PlanNode<?> node : nodes) {
      if (node instanceof PlanNode.Call<?> call) {
        calls.add(call);
        callNumbers.put(call, calls.size());
        ownNodes(call).forEach(own -> owners.put(own, calls.size()));
      }
    }
    for (PlanNode<?> node : nodes) {
      PlanNode<?> stage = node instanceof PlanNode.Fold<?, ?> fold ? fold.feed() : node;
      if (stage instanceof PlanNode.Transform<?, ?> transform && owners.containsKey(node)) {
        slots.put(transform, new Tally.Slot(owners.get(node), stages.size(), previewRows));
        stages.add(transform);
      }
    }
  }

  /** The nodes that a call made, which end where those of the calls before it begin. */
  private static Set<PlanNode<?>> ownNodes(PlanNode.Call<?> call) {
    Set<PlanNode<?>> own = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<PlanNode<?>> pending = new ArrayDeque<>(call.inputs());
    while (!pending.isEmpty()) {
      PlanNode<?> node = pending.pop();
      if (!(node instanceof PlanNode.Call) && own.add(node)) {
        pending.addAll(node.inputs());
      }
    }
    return own;
  }

  public Tally.Slot slotOf(PlanNode.Transform<?, ?> stage) {
    return slots.getOrDefault(stage, Tally.Slot.OF_SOURCE);
  }

  /** Keeps a tally, in place of any earlier one of its partition. */
  public Tally keep(Tally tally) {
    if (tally.slot.call() > 0) {
      tallies.put(tally, tally);
    }
    return tally;
  }

  /** Opens a scan, and notes which inputs that brought. */
  public <V> V opening(PlanNode.Scan<?> scan, Supplier<V> open) {
    int before = origins.all().size();
    V opened = open.get();
    List<Origins.Input> all = origins.all();
    inputs.put(scan, all.subList(before, all.size()));
    return opened;
  }

  void reject(RejectionSite site) {
    rejected.merge(site, 1L, Long::sum);
  }

  /** Counts the run's warning at a place, from 1. */
  void warn(RejectionSite site, String step, long place) {
    String text = site.call() > 0 && site.number() == 0 ? step : "";
    warned.merge(new Warner(site, text), Warned.at(place), Warned::and);
  }

  /** What was counted in each call, with those that feed others first. */
  List<CallCounts> counts() {
    List<CallCounts> counts = new ArrayList<>();
    for (PlanNode.Call<?> call : calls) {
      CallCounts own = new CallCounts(call.outline(), call.method());
      call.sources().forEach(source -> addSource(own, source, counts));
      counts.add(own);
    }
    rejected.forEach(
        (site, rows) -> {
          if (site.call() > 0) {
            counts.get(site.call() - 1).reject(site.number(), rows);
          }
        });
    warned.forEach(
        (by, warnings) -> {
          if (by.site.call() > 0) {
            counts.get(by.site.call() - 1).warn(by.site.number(), by.text, warnings);
          }
        });
    for (Tally tally : tallies.values()) {
      CallCounts own = counts.get(tally.slot.call() - 1);
      int stage = tally.slot.stage();
      own.addPartition(stage, stages.get(stage).stage().steps(), tally.counts, tally.nanos);
      tally.previews.forEach(
          (step, rows) -> own.preview(stage, step, rows, tally.slot.previewRows()));
    }
    return counts;
  }

  private void addSource(CallCounts call, PlanNode<?> source, List<CallCounts> earlier) {
    PlanNode<?> node = source.beginning();
    if (callNumbers.containsKey(node)) {
      call.addSource(earlier.get(callNumbers.get(node) - 1));
      return;
    }
    List<Origins.Input> read = inputs.getOrDefault(node, List.of());
    call.addSource(
        new CallCounts.Read(
            read.stream().map(input -> input.name).distinct().toList(),
            read.stream().mapToLong(input -> input.rowsRead.get()).sum(),
            read.stream()
                .mapToLong(input -> rejected.getOrDefault(RejectionSite.source(input.number()), 0L))
                .sum(),
            read.stream()
                .map(input -> new Warner(RejectionSite.source(input.number()), ""))
                .map(by -> warned.getOrDefault(by, Warned.NONE))
                .reduce(Warned.NONE, Warned::and),
            read.stream().mapToLong(input -> input.nanos.get()).sum()));
  }
}
