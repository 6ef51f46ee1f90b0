package dev.tenon.internal;

import dev.tenon.spi.Codec;
import dev.tenon.spi.Plan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the nodes of a plan that have several consumers, and so must be kept once they have run.
 */
public final class Sharing {
  private final IdentityHashMap<Plan<?>, Integer> consumers = new IdentityHashMap<>();
  private final IdentityHashMap<Plan<?>, Plan<?>> checkedScans = new IdentityHashMap<>();

  private final IdentityHashMap<Plan<?>, Codec<?>> codecs = new IdentityHashMap<>();

  private final List<Plan<?>> nodes = new ArrayList<>();

  /** A node, and whether its inputs have been visited. */
  private record Visit(Plan<?> node, boolean leaving) {}

  Sharing(List<Plan<?>> roots) {
    Deque<Visit> pending = new ArrayDeque<>();
    roots.forEach(root -> pending.add(new Visit(root, false)));
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      Plan<?> node = canonical(visit.node);
      if (visit.leaving) {
        nodes.add(node);
      } else if (consumers.merge(node, 1, Integer::sum) == 1) {
        pending.push(new Visit(node, true));
        List<Plan<?>> inputs = node.inputs();
        for (int i = inputs.size() - 1; i >= 0; i--) {
          pending.push(new Visit(inputs.get(i), false));
        }
        learnInputCodec(node);
      }
    }
  }

  /** Every node once, each after its inputs. */
  List<Plan<?>> nodes() {
    return nodes;
  }

  private void learnInputCodec(Plan<?> node) {
    if (node instanceof Plan.Fold<?, ?> fold) {
      learnInputCodec(fold.feed());
    } else if (node instanceof Plan.Transform<?, ?> transform) {
      learn(transform.input(), transform.stage().inputCodec());
    } else if (node instanceof Plan.Sort<?> sort) {
      learn(sort.input(), sort.codec());
    } else if (node instanceof Plan.Coded<?> coded) {
      learn(coded, coded.codec());
    } else if (node instanceof Plan.Call<?> call && call.input() instanceof Plan.Coded<?> coded) {
      learn(call, coded.codec());
    }
  }

  private void learn(Plan<?> node, @Nullable Codec<?> codec) {
    if (codec != null
        && codecs.putIfAbsent(canonical(node), codec) == null
        && !(node instanceof Plan.Transform || node instanceof Plan.Fold)) {
      // Any other node passes on rows of its inputs' own type.
      node.inputs().forEach(input -> learn(input, codec));
    }
  }

  /** How a node's rows are written, if one of its consumers knows that. */
  @SuppressWarnings("unchecked") // It came from a consumer of that node's rows.
  public <T> @Nullable Codec<T> codecOf(Plan<T> node) {
    return (Codec<T>) codecs.get(canonical(node));
  }

  /** Every method validates its own parameters, yet a bad row must be reported once. */
  public Plan<?> canonical(Plan<?> node) {
    return node instanceof Plan.Checked<?> checked
        ? checkedScans.computeIfAbsent(checked.input(), scan -> node)
        : node;
  }

  public boolean isShared(Plan<?> node) {
    return consumers.getOrDefault(canonical(node), 0) > 1;
  }
}
