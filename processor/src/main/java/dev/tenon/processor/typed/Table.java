package dev.tenon.processor.typed;

import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The state of one keyed fold: the parts of its key, and its accumulators. */
public final class Table {

  /** A wider key is not hashed ahead, and is only ever looked up by the general way. */
  public static final int MOST_PARTS_INLINE = 8;

  private final Var state;
  private final Var key;
  private final List<Type> keyTypes;
  private final List<GroupKey.Part> parts;
  private final List<Slot> slots = new ArrayList<>();
  private final List<Probe> probes = new ArrayList<>();
  private final List<Expr> aggregates = new ArrayList<>();
  private boolean copiesElements;
  private boolean searched;

  /**
   * An accumulator, by the name of its field in the state. As an operation, it reads that field.
   */
  public record Slot(String name, Expr initial) implements Operation {
    public Accumulator kind() {
      return (Accumulator) ((Expr.Op) initial).operation();
    }
  }

  /**
   * A place where rows look for their group.
   *
   * @param keys the views that the hash is computed from
   */
  public record Probe(List<Expr> keys, Expr hash) {}

  /** Without keys, it has exactly one group. */
  public Table(String hint, List<GroupKey> keys) {
    this.keyTypes = keys.stream().map(each -> each.value().type()).toList();
    this.parts = GroupKey.partsOf(keys);
    this.state = new Var(hint, new Type.State());
    this.key = new Var(hintFor("key"), Type.Opaque.of("dev.tenon.spi.fold.Key"));
  }

  /** The group of some keys, which is made if it is new. */
  public Expr group(List<GroupKey> keys) {
    return withParts(TableOperation.GROUP, keys);
  }

  /** The group of some keys, or -1. */
  public Expr find(List<GroupKey> keys) {
    searched = true;
    return withParts(TableOperation.FIND, keys);
  }

  private Expr withParts(TableOperation operation, List<GroupKey> keys) {
    return operation.of(
        Scalar.INT, Stream.concat(Stream.of(state), valuesOf(keys).stream()).toList());
  }

  private static List<Expr> valuesOf(List<GroupKey> keys) {
    return GroupKey.partsOf(keys).stream().map(GroupKey.Part::value).toList();
  }

  /**
   * Notes that rows look for their group by some keys, so that a whole batch may do so ahead.
   *
   * @param views what the keys are taken from
   * @param when which rows do
   */
  public void noteProbe(List<Expr> views, List<GroupKey> keys, Expr when) {
    if (parts.size() <= MOST_PARTS_INLINE) {
      Expr hash = TableOperation.HASH.of(Scalar.LONG, valuesOf(keys));
      probes.add(new Probe(views, Exprs.choose(when, hash, Exprs.number(Scalar.LONG, 0))));
    }
  }

  public List<Probe> probes() {
    return probes;
  }

  /**
   * Adds an accumulator, and gives the expression that refers to it.
   *
   * @param purpose the field that it serves, or the empty string
   */
  public Expr add(String purpose, Expr empty) {
    String noun = ((Accumulator) ((Expr.Op) empty).operation()).noun();
    String hint =
        purpose.matches("\\p{L}[\\p{L}\\d_]{0,40}") && JavaName.isIdentifier(purpose + "_")
            ? purpose + Words.upperFirst(noun)
            : noun;
    String name = hint;
    for (int i = 2; has(name); i++) {
      name = hint + i;
    }
    slots.add(new Slot(name, empty));
    return reference(slots.get(slots.size() - 1));
  }

  private Expr reference(Slot slot) {
    return slot.of(slot.initial().type(), state);
  }

  /** Notes that the accumulators from this one on serve an aggregate that the user wrote. */
  public void markAggregates(int from) {
    slots.subList(from, slots.size()).forEach(slot -> aggregates.add(reference(slot)));
  }

  /** Those accumulators. The others only carry rows and keys across. */
  public List<Expr> aggregates() {
    return aggregates;
  }

  /** Notes that its aggregate only lists what one row holds, and so sums nothing up. */
  public void markAsCopy() {
    copiesElements = true;
  }

  public boolean copiesElements() {
    return copiesElements;
  }

  private boolean has(String name) {
    return slots.stream().anyMatch(slot -> slot.name().equals(name));
  }

  /** Whether a group grows with its rows. */
  public boolean collects() {
    return slots.stream().anyMatch(slot -> slot.kind().collects());
  }

  public Var state() {
    return state;
  }

  /** What to call a variable that belongs to it, such as {@code projectsKey}. */
  public String hintFor(String what) {
    return state.hint().replaceFirst("Table$", "") + Words.upperFirst(what);
  }

  /** Room for the key that a row searches for. Each thread has its own. */
  public Var key() {
    return key;
  }

  /** Whether rows search it, beside those that feed it. */
  public boolean isSearched() {
    return searched;
  }

  public List<Type> keyTypes() {
    return keyTypes;
  }

  public List<GroupKey.Part> parts() {
    return parts;
  }

  public List<Slot> slots() {
    return slots;
  }
}
