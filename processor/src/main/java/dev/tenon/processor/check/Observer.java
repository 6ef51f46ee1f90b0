package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import java.util.List;

/**
 * Hears what the names in one method's steps mean, as they are checked. A name may be looked up
 * several times.
 */
public interface Observer {

  /** For the compiler, which only wants the result. */
  Observer NONE = new Observer() {};

  /**
   * Whether to check what could be read of a broken step. The findings are then not the compiler's.
   */
  default boolean wantsBrokenSteps() {
    return false;
  }

  /** A run of steps begins: the method's own, or those in the braces of the current step. */
  default void blockBegins(Scope scope) {}

  default void stepBegins(Line line, Scope scope) {}

  default void stepEnds(Line line, Scope scope) {}

  default void expression(ParsedExpr node, Scope scope) {}

  /** A name is looked for among the fields of one struct. */
  default void searched(Name name, Struct struct) {}

  default void field(Name name, Field field) {}

  /** A star, a type or a pattern picks a field. */
  default void selected(Span selector, Field field) {}

  /** A step makes a field, or gives it a new name. */
  default void made(Name name, Origin origin) {}

  /** A parameter or a {@code let} is named. */
  default void binding(Name name) {}

  default void let(Name name) {}

  /** A field fills the component or the property of its name. */
  default void bound(Origin field, JavaName owner, String name) {}

  /** What was written stands where only one of these can, each as it would be written. */
  default void oneOf(String written, List<String> allowed) {}

  default void builtIn(Name name, FunctionKind function) {}

  /**
   * The call or the {@code apply} that starts here means one of these methods. A later list is the
   * narrower.
   */
  default void methods(Span call, List<Method> methods) {}
}
