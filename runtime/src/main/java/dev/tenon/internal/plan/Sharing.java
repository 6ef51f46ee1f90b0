package dev.tenon.internal.plan;

import dev.tenon.spi.Codec;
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
  private final IdentityHashMap<Node<?>, Integer> consumers = new IdentityHashMap<>();
  private final IdentityHashMap<Node<?>, Node<?>> checkedScans = new IdentityHashMap<>();

  private final IdentityHashMap<Node<?>, Codec<?>> codecs = new IdentityHashMap<>();

  private final List<Node<?>> nodes = new ArrayList<>();

  /** A node, and whether its inputs have been visited. */
  private record Visit(Node<?> node, boolean leaving) {}

  public Sharing(List<Node<?>> roots) {
    Deque<Visit> pending = new ArrayDeque<>();
    roots.forEach(root -> pending.add(new Visit(root, false)));
    while (!pending.isEmpty()) {
      Visit visit = pending.pop();
      Node<?> node = canonical(visit.node);
      if (visit.leaving) {
        nodes.add(node);
      } else if (consumers.merge(node, 1, Integer::sum) == 1) {
        pending.push(new Visit(node, true));
        List<Node<?>> inputs = node.inputs();
        for (int i = inputs.size() - 1; i >= 0; i--) {
          pending.push(new Visit(inputs.get(i), false));
        }
        learnInputCodec(node);
      }
    }
  }

  /** Every node once, each after its inputs. */
  public List<Node<?>> nodes() {
    return nodes;
  }

  private void learnInputCodec(Node<?> node) {
    if (node instanceof Node.Fold<?, ?> fold) {
      learnInputCodec(fold.feed());
    } else if (node instanceof Node.Transform<?, ?> transform) {
      learn(transform.input(), transform.stage().inputCodec());
    } else if (node instanceof Node.Sort<?> sort) {
      learn(sort.input(), sort.codec());
    } else if (node instanceof Node.Coded<?> coded) {
      learn(coded, coded.codec());
    } else if (node instanceof Node.Call<?> call && call.input() instanceof Node.Coded<?> coded) {
      learn(call, coded.codec());
    }
  }

  private void learn(Node<?> node, @Nullable Codec<?> codec) {
    if (codec != null
        && codecs.putIfAbsent(canonical(node), codec) == null
        && !(node instanceof Node.Transform || node instanceof Node.Fold)) {
      // Any other node passes on rows of its inputs' own type.
      node.inputs().forEach(input -> learn(input, codec));
    }
  }

  /** How a node's rows are written, if one of its consumers knows that. */
  @SuppressWarnings("unchecked") // It came from a consumer of that node's rows.
  public <T> @Nullable Codec<T> codecOf(Node<T> node) {
    return (Codec<T>) codecs.get(canonical(node));
  }

  /** Every method validates its own parameters, yet a bad row must be reported once. */
  public Node<?> canonical(Node<?> node) {
    return node instanceof Node.Checked<?> checked
        ? checkedScans.computeIfAbsent(checked.input(), scan -> node)
        : node;
  }

  public boolean isShared(Node<?> node) {
    return consumers.getOrDefault(canonical(node), 0) > 1;
  }
}
