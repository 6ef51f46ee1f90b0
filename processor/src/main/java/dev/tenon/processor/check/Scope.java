package dev.tenon.processor.check;

import dev.tenon.processor.check.expr.Iteration;
import dev.tenon.processor.check.fold.Aggregating;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.typed.Expr;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the names in an expression mean.
 *
 * @param row the struct on which a name is looked up first
 * @param outer where to look next
 * @param it the old value, in {@code set}
 * @param present paths that an enclosing condition has shown to be present
 * @param aggregating what aggregates mean here, if they span rows
 * @param iteration the lists that an enclosing aggregate of one row's lists goes through
 * @param reads is told of every path that is read from {@code row}
 */
public record Scope(
    Context context,
    Expr row,
    History history,
    @Nullable Scope outer,
    @Nullable Expr it,
    Set<String> present,
    @Nullable Aggregating aggregating,
    @Nullable Iteration iteration,
    Consumer<FieldPath> reads) {

  public static Scope of(Context context, Expr row, History history, @Nullable Scope outer) {
    return new Scope(context, row, history, outer, null, Set.of(), null, null, path -> {});
  }

  public Scope withRow(Expr row) {
    return new Scope(context, row, history, outer, it, present, aggregating, iteration, reads);
  }

  public Scope withIt(Expr it) {
    return new Scope(context, row, history, outer, it, present, aggregating, iteration, reads);
  }

  public Scope assuming(Collection<String> paths) {
    Set<String> all = new HashSet<>(present);
    all.addAll(paths);
    return new Scope(context, row, history, outer, it, all, aggregating, iteration, reads);
  }

  public Scope assumingNothing() {
    return new Scope(context, row, history, outer, it, Set.of(), aggregating, iteration, reads);
  }

  public Scope withAggregating(@Nullable Aggregating aggregating) {
    return new Scope(context, row, history, outer, it, present, aggregating, iteration, reads);
  }

  public Scope withIteration(@Nullable Iteration iteration) {
    return new Scope(context, row, history, outer, it, present, aggregating, iteration, reads);
  }

  public Scope withReads(Consumer<FieldPath> reads) {
    return new Scope(context, row, history, outer, it, present, aggregating, iteration, reads);
  }

  public Struct struct() {
    return (Struct) row.type();
  }

  /** The scope whose row has a field of this name, looking outwards. */
  public @Nullable Scope owner(String name) {
    if (struct().field(name) != null) {
      return this;
    }
    return outer == null ? null : outer.owner(name);
  }

  List<Field> visibleFields() {
    return outer == null
        ? struct().fields()
        : Stream.concat(struct().fields().stream(), outer.visibleFields().stream()).toList();
  }

  /** The note that lists the fields at this point. */
  public String fieldsHere() {
    return "fields here: " + MissingField.list(struct());
  }

  /** Reports a mistake, with the fields at this point. */
  public void report(Mistake mistake) {
    Diagnostic found = mistake.diagnostic();
    context.report(found == null ? mistake : new Mistake(withFields(found)));
  }

  Diagnostic withFields(Diagnostic found) {
    boolean listed =
        found.code() == Code.LIMIT
            || found.notes().stream().anyMatch(note -> note.startsWith("fields "));
    Scope shown = aggregating == null ? this : aggregating.rows();
    return listed || !(row.type() instanceof Struct) ? found : found.withNote(shown.fieldsHere());
  }
}
