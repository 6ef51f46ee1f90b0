package dev.tenon.processor.typed;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.TypeGraph;
import java.util.ArrayList;
import java.util.List;

/** The calls by which objects that may refer to one another are each mapped once. */
public final class Links {

  private Links() {}

  /** Each of those calls. */
  public enum Call implements Operation {
    ONCE,
    LINK,
    UPDATING,
    UPDATED;

    @Override
    public boolean canFail(Type result) {
      return true;
    }
  }

  /** Whether mapping one type to another may come back to the same object. */
  public static boolean mayCycle(Type source, Type target) {
    return source instanceof ClassType
        && TypeGraph.holdsItself(source)
        && TypeGraph.holdsItself(target);
  }

  public static boolean isCall(Expr value) {
    return value instanceof Expr.Op op && op.operation() instanceof Call;
  }

  /** What a function gives the first time that a mapper meets these arguments. */
  public static Expr once(String mapper, Struct result, List<Var> arguments, Expr function) {
    List<Expr> operands =
        new ArrayList<>(List.of(Exprs.text(mapper), nameOf(result), arguments.get(0), function));
    operands.addAll(arguments.subList(1, arguments.size()));
    // One more, so that Java takes no array or null for all of them.
    if (arguments.size() == 2) {
      operands.add(Exprs.TRUE);
    }
    return Call.ONCE.of(result, operands);
  }

  /** The object, which is known from here on, after a function has set its links. */
  public static Expr link(Var object, Expr function) {
    return Call.LINK.of(object.type(), object, function);
  }

  public static Expr updating(Expr source, Expr target) {
    return Call.UPDATING.effect(nameOf((Struct) target.type()), source, target);
  }

  public static Expr updated(Expr source, ClassType target) {
    return Call.UPDATED.of(target.optional(), new Expr.TypeName(target), nameOf(target), source);
  }

  private static Expr nameOf(Struct type) {
    return Exprs.text(String.valueOf(type.className()));
  }
}
