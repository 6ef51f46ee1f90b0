package dev.tenon.internal.plan;

import dev.tenon.internal.format.ValidSource;
import dev.tenon.spi.Codec;
import dev.tenon.spi.GeneratedSchema;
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
  private final IdentityHashMap<PlanNode<?>, Integer> consumers = new IdentityHashMap<>();
  private final IdentityHashMap<PlanNode<?>, PlanNode<?>> checkedScans = new IdentityHashMap<>();

  private final IdentityHashMap<PlanNode<?>, Codec<?>> codecs = new IdentityHashMap<>();

  private final List<PlanNode<?>> nodes = new ArrayList<>();

  /** A node, and whether its inputs have been visited. */
  private record Visit(PlanNode<?> node, boolean leaving) {}

  public Sharing(List<PlanNode<?>> roots) {
    Deque<Visit> pending = new ArrayDeque<>();
    roots.forEach(root -> pending.add(new Visit(root, false)));
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      PlanNode<?> node = canonical(visit.node);
      if (visit.leaving) {
        nodes.add(node);
      } else if (consumers.merge(node, 1, Integer::sum) == 1) {
        pending.push(new Visit(node, true));
        List<PlanNode<?>> inputs = node.inputs();
        for (int i = inputs.size() - 1; i >= 0; i--) {
          pending.push(new Visit(inputs.get(i), false));
        }
        learnInputCodec(node);
      }
    }
    nodes.forEach(this::learnSourceCodec);
  }

  /** Rows that no step takes must be weighed too, or a batch of long ones would fill the heap. */
  private void learnSourceCodec(PlanNode<?> node) {
    GeneratedSchema<?> schema =
        node instanceof PlanNode.Scan<?> scan && scan.source() instanceof ValidSource<?> valid
            ? valid.schema()
            : null;
    if (schema != null) {
      learn(node, schema.codec());
    }
  }

  /** Every node once, each after its inputs. */
  public List<PlanNode<?>> nodes() {
    return nodes;
  }

  private void learnInputCodec(PlanNode<?> node) {
    if (node instanceof PlanNode.Fold<?, ?> fold) {
      learnInputCodec(fold.feed());
    } else if (node instanceof PlanNode.Transform<?, ?> transform) {
      learn(transform.input(), transform.stage().inputCodec());
    } else if (node instanceof PlanNode.Sort<?> sort) {
      learn(sort.input(), sort.codec());
    } else if (node instanceof PlanNode.Coded<?> coded) {
      learn(coded, coded.codec());
    } else if (node instanceof PlanNode.Call<?> call
        && call.input() instanceof PlanNode.Coded<?> coded) {
      learn(call, coded.codec());
    }
  }

  private void learn(PlanNode<?> node, @Nullable Codec<?> codec) {
    if (codec != null
        && codecs.putIfAbsent(canonical(node), codec) == null
        && !(node instanceof PlanNode.Transform || node instanceof PlanNode.Fold)) {
      // Any other node passes on rows of its inputs' own type.
      node.inputs().forEach(input -> learn(input, codec));
    }
  }

  /** How a node's rows are written, if one of its consumers knows that. */
  @SuppressWarnings("unchecked") // It came from a consumer of that node's rows.
  public <T> @Nullable Codec<T> codecOf(PlanNode<T> node) {
    return (Codec<T>) codecs.get(canonical(node));
  }

  /** Every method validates its own parameters, yet a bad row must be reported once. */
  public PlanNode<?> canonical(PlanNode<?> node) {
    return node instanceof PlanNode.Checked<?> checked
        ? checkedScans.computeIfAbsent(checked.input(), scan -> node)
        : node;
  }

  public boolean isShared(PlanNode<?> node) {
    return consumers.getOrDefault(canonical(node), 0) > 1;
  }
}
