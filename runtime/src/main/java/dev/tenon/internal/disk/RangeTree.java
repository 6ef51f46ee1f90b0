package dev.tenon.internal.disk;

import static java.util.Map.entry;
import static java.util.Objects.requireNonNull;

import dev.tenon.internal.codec.ByteDecoder;
import dev.tenon.internal.codec.ByteEncoder;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A tree that finds the values of one key that pass two tests, in memory or in a file. Each test
 * has an order in which the values that pass it come first. The leaves are in the first order, and
 * each node knows its best value by the second. Thread-safe once it is built.
 */
public final class RangeTree<T> {
  private static final int FAN_OUT = 16;

  /** The levels that a file holds. Those above have a 4,096th of the nodes, and stay in memory. */
  private static final int STORED_LEVELS = 3;

  private final Comparator<T> second;
  private final @Nullable Codec<T> codec;
  private final @Nullable SpillFile file;
  private final List<Node<T>> root;

  /** A value, with its key and its place among all values. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed as a whole.
  public record Entry<T>(byte[] key, T value, long position) implements Node<T> {
    public static <T> Codec<Entry<T>> codec(Codec<T> values) {
      return new Codec<>() {
        @Override
        public void write(Entry<T> entry, Encoder out) {
          out.startObject();
          out.putBytes(entry.key);
          values.write(entry.value, out);
          out.putLong(entry.position);
        }

        @Override
        public Entry<T> read(Decoder in) {
          return new Entry<>(in.getBytes(), values.read(in), in.getLong());
        }
      };
    }

    /** The order of a tree's leaves. */
    public static <T> Comparator<Entry<T>> by(Comparator<T> first) {
      return (a, b) -> {
        int byKey = Arrays.compare(a.key, b.key);
        return byKey != 0 ? byKey : first.compare(a.value, b.value);
      };
    }

    @Override
    public T best() {
      return value;
    }
  }

  /** The key and the value are those of its first leaf. */
  private interface Node<T> {
    byte[] key();

    T value();

    T best();
  }

  /** With no children at hand, they lie in the file. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed as a whole.
  private record Branch<T>(
      byte[] key, T value, T best, @Nullable List<Node<T>> children, long offset, int length)
      implements Node<T> {}

  /** A tree in memory, of entries in the order of {@link Entry#by}. */
  public RangeTree(Iterator<Entry<T>> sorted, Comparator<T> second) {
    this(sorted, second, null, null);
  }

  /** The same, mostly in a file. */
  public RangeTree(
      Iterator<Entry<T>> sorted,
      Comparator<T> second,
      @Nullable Codec<T> codec,
      @Nullable SpillFile file) {
    this.second = second;
    this.codec = codec;
    this.file = file;
    List<List<Node<T>>> levels = new ArrayList<>(List.of(new ArrayList<>()));
    sorted.forEachRemaining(entry -> add(levels, 0, entry));
    for (int level = 0; level < levels.size() - 1; level++) {
      if (!levels.get(level).isEmpty()) {
        close(levels, level);
      }
    }
    root = levels.get(levels.size() - 1);
  }

  private void add(List<List<Node<T>>> levels, int level, Node<T> node) {
    if (level == levels.size()) {
      levels.add(new ArrayList<>());
    } else if (levels.get(level).size() == FAN_OUT) {
      close(levels, level);
    }
    levels.get(level).add(node);
  }

  private void close(List<List<Node<T>>> levels, int level) {
    List<Node<T>> children = levels.set(level, new ArrayList<>(FAN_OUT));
    Node<T> first = children.get(0);
    T best = first.best();
    for (Node<T> child : children) {
      best = second.compare(child.best(), best) < 0 ? child.best() : best;
    }
    SpillFile.Block block =
        file != null && level < STORED_LEVELS ? file.append(bytesOf(children)) : null;
    add(
        levels,
        level + 1,
        block == null
            ? new Branch<>(first.key(), first.value(), best, children, 0, 0)
            : new Branch<>(first.key(), first.value(), best, null, block.offset(), block.length()));
  }

  /** A leaf has its position, and a branch its children's offset, below zero. */
  private byte[] bytesOf(List<Node<T>> nodes) {
    Codec<T> values = requireNonNull(codec);
    ByteEncoder out = new ByteEncoder();
    for (Node<T> node : nodes) {
      out.putBytes(node.key());
      values.write(node.value(), out);
      if (node instanceof Branch<T> branch) {
        out.putLong(~branch.offset);
        out.putLong(branch.length);
        values.write(branch.best, out);
      } else {
        out.putLong(((Entry<T>) node).position);
      }
    }
    return out.take();
  }

  private List<Node<T>> childrenOf(Branch<T> branch) {
    if (branch.children != null) {
      return branch.children;
    }
    Codec<T> values = requireNonNull(codec);
    List<Node<T>> nodes = new ArrayList<>(FAN_OUT);
    for (ByteDecoder in = requireNonNull(file).read(branch.offset, branch.length); in.hasMore(); ) {
      byte[] key = in.getBytes();
      T value = values.read(in);
      long place = in.getLong();
      if (place >= 0) {
        nodes.add(new Entry<>(key, value, place));
      } else {
        int length = in.getInt();
        nodes.add(new Branch<>(key, value, values.read(in), null, ~place, length));
      }
    }
    return nodes;
  }

  /** The entries of a key that pass both tests, from the last leaf to the first. */
  public Iterator<Entry<T>> search(byte[] key, Predicate<T> firstTest, Predicate<T> secondTest) {
    return new Search(key, firstTest, secondTest);
  }

  private final class Search implements Iterator<Entry<T>> {
    private final byte[] key;
    private final Predicate<T> firstTest;
    private final Predicate<T> secondTest;
    private final Deque<ListIterator<Node<T>>> path = new ArrayDeque<>();
    private @Nullable Entry<T> next;

    Search(byte[] key, Predicate<T> firstTest, Predicate<T> secondTest) {
      this.key = key;
      this.firstTest = firstTest;
      this.secondTest = secondTest;
      enter(root);
    }

    /** Starts after the last node whose first leaf does not lie beyond what is wanted. */
    private void enter(List<Node<T>> nodes) {
      int low = 0;
      for (int high = nodes.size(); low < high; ) {
        int middle = (low + high) >>> 1;
        int byKey = Arrays.compare(nodes.get(middle).key(), key);
        if (byKey < 0 || (byKey == 0 && firstTest.test(nodes.get(middle).value()))) {
          low = middle + 1;
        } else {
          high = middle;
        }
      }
      path.push(nodes.listIterator(low));
    }

    @Override
    public boolean hasNext() {
      while (next == null && !path.isEmpty()) {
        if (path.element().hasPrevious()) {
          visit(path.element().previous());
        } else {
          path.pop();
        }
      }
      return next != null;
    }

    private void visit(Node<T> node) {
      boolean startsWithTheKey = Arrays.equals(node.key(), key);
      if (!startsWithTheKey) {
        // All that lies before it has lesser keys.
        path.clear();
      }
      if (node instanceof Branch<T> branch) {
        if (secondTest.test(branch.best)) {
          enter(childrenOf(branch));
        }
      } else if (startsWithTheKey && secondTest.test(node.value())) {
        next = (Entry<T>) node;
      }
    }

    @Override
    public Entry<T> next() {
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      Entry<T> found = requireNonNull(next);
      next = null;
      return found;
    }
  }
}
