package dev.tenon.processor.check.fold;

import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.List;

/** Another collection in a table, by keys that must be present to match. */
public final class Lookup {
  private final Pipeline other;
  private final List<Expr> keys;
  private final Var group;
  private final Accumulators accumulators;

  public Lookup(String name, Pipeline other, List<Expr> keys) {
    this.other = other;
    this.group = new Var(name + "Group", Scalar.INT);
    List<Expr> views = keys.stream().map(key -> other.operations().temporary("key", key)).toList();
    other.filter(Exprs.allPresent(views));
    this.keys = views.stream().map(Exprs::force).toList();
    this.accumulators =
        new Accumulators(other.context(), KeyLayout.table(name + "Table", this.keys), group);
    KeyLayout.noteProbe(other.context(), accumulators.table(), views, true);
  }

  public Accumulators accumulators() {
    return accumulators;
  }

  /**
   * Ends the table and finds the current row's group, for the accumulators to read. Says whether it
   * has one.
   */
  public Expr probe(Pipeline rows, List<Expr> ownKeys) {
    Table table = accumulators.table();
    accumulators.tryGetters(other.operations());

    if (accumulators.feed().isEmpty()) {
      other.operations().run(Exprs.TRUE, KeyLayout.add(rows.context(), table, keys));
    } else {
      other.operations().assign(group, "", KeyLayout.group(rows.context(), table, "add", keys));
      other.operations().list().addAll(accumulators.feed());
    }
    rows.lookInto(other, table);
    List<Expr> views =
        ownKeys.stream().map(key -> rows.operations().temporary("key", key)).toList();
    KeyLayout.noteProbe(rows.context(), table, views, true);
    Expr find =
        KeyLayout.group(rows.context(), table, "find", views.stream().map(Exprs::force).toList());
    rows.operations()
        .assign(group, "", Exprs.choose(Exprs.allPresent(views), find, Exprs.number(-1)));
    return Exprs.compare(Comparison.AT_LEAST, group, Exprs.number(0));
  }
}
