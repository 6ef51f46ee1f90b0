package dev.tenon.internal;

import dev.tenon.spi.Plan;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Finds the nodes of a plan that have several consumers, and so must be kept once they have run.
 */
final class Sharing {
  private final IdentityHashMap<Plan<?>, Integer> consumers = new IdentityHashMap<>();
  private final IdentityHashMap<Plan<?>, Plan<?>> checkedScans = new IdentityHashMap<>();

  Sharing(Plan<?> root) {
    Deque<Plan<?>> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Plan<?> node = canonical(pending.pop());
      if (consumers.merge(node, 1, Integer::sum) == 1) {
        node.inputs().forEach(pending::push);
      }
    }
  }

  /** Every method validates its own parameters, yet a bad row must be reported once. */
  Plan<?> canonical(Plan<?> node) {
    return node instanceof Plan.Checked<?> checked
        ? checkedScans.computeIfAbsent(checked.input(), scan -> node)
        : node;
  }

  boolean isShared(Plan<?> node) {
    return consumers.getOrDefault(canonical(node), 0) > 1;
  }
}
