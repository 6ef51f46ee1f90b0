package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.util.ArrayList;
import java.util.List;

/** The state of one keyed fold: the width of its key, and its accumulators. */
public final class Table {
  private final Var state;
  private final Var key = new Var("key", Type.Opaque.of("dev.tenon.spi.fold.Key"));
  private final List<Type> keyTypes;
  private final int numberKeys;
  private final int objectKeys;
  private final List<Slot> slots = new ArrayList<>();
  private final List<Probe> probes = new ArrayList<>();
  private final List<Expr> aggregates = new ArrayList<>();

  /** An accumulator, by the name of its field in the state's class. */
  public record Slot(String name, Expr initial) {}

  public Table(String hint, List<Type> keyTypes, int numberKeys, int objectKeys) {
    this.keyTypes = keyTypes;
    this.state = new Var(hint, new Type.State());
    this.numberKeys = numberKeys;
    this.objectKeys = objectKeys;
  }

  /**
   * A place where rows look for their group.
   *
   * @param keys the views that the hash is computed from
   */
  public record Probe(List<Expr> keys, Expr hash) {}

  public List<Probe> probes() {
    return probes;
  }

  /** Adds an accumulator, and gives the expression that refers to it. */
  public Expr add(String hint, Expr initial) {
    String name = hint;
    for (int i = 2; has(name); i++) {
      name = hint + i;
    }
    slots.add(new Slot(name, initial));
    return reference(slots.get(slots.size() - 1));
  }

  private Expr reference(Slot slot) {
    return Exprs.op(slot.initial().type(), "$0." + slot.name(), state);
  }

  /** Notes that the accumulators from this one on serve an aggregate that the user wrote. */
  public void markAggregates(int from) {
    slots.subList(from, slots.size()).forEach(slot -> aggregates.add(reference(slot)));
  }

  /** Those accumulators. The others only carry rows and keys across. */
  public List<Expr> aggregates() {
    return aggregates;
  }

  private boolean has(String name) {
    return slots.stream().anyMatch(slot -> slot.name().equals(name));
  }

  public Var state() {
    return state;
  }

  /** What to call a variable that belongs to it, such as {@code projectsKey}. */
  public String hintFor(String what) {
    String hint = state.hint();
    return hint.endsWith("Table") ? hint.replaceFirst("Table$", "") + Words.upperFirst(what) : what;
  }

  /** The key of the current row. It is declared wherever the state is. */
  public Var key() {
    return key;
  }

  public List<Type> keyTypes() {
    return keyTypes;
  }

  public int numberKeys() {
    return numberKeys;
  }

  public int objectKeys() {
    return objectKeys;
  }

  public List<Slot> slots() {
    return slots;
  }
}
