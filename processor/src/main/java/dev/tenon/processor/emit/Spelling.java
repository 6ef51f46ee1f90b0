package dev.tenon.processor.emit;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.ArithmeticOperator;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Operation;

/** How each operation is written in Java, as a {@link Template}. */
final class Spelling {
  private Spelling() {}

  static String of(Expr.Op op) {
    Operation operation = op.operation();
    if (operation instanceof Comparison comparison) {
      return "$0 " + symbolOf(comparison) + " $1";
    } else if (operation instanceof ArithmeticOperator operator) {
      return arithmetic(operator, op.type());
    } else if (operation instanceof Operation.Basic basic) {
      return basic(basic);
    } else if (operation instanceof Operation.Link link) {
      return "$[mapping.Links]." + link(link);
    } else if (operation instanceof Operation.Copy copy) {
      return copy(copy.className(), op.operands().size() > 1);
    }
    return ((Operation.Snippet) operation).template();
  }

  private static String symbolOf(Comparison comparison) {
    return switch (comparison) {
      case EQUAL -> "==";
      case NOT_EQUAL -> "!=";
      case LESS -> "<";
      case AT_MOST -> "<=";
      case GREATER -> ">";
      case AT_LEAST -> ">=";
    };
  }

  private static String arithmetic(ArithmeticOperator operator, Type number) {
    return switch (operator) {
      case ADD -> binary("+", "add", number);
      case SUBTRACT -> binary("-", "subtract", number);
      case MULTIPLY -> binary("*", "multiply", number);
      case DIVIDE -> "$[Numbers].divide($*)";
      case REMAINDER -> "$[Numbers].remainder($*)";
      case NEGATE -> negation(number);
    };
  }

  private static String binary(String symbol, String method, Type number) {
    if (number.fitsLong()) {
      return "$[Numbers]." + method + "($*)";
    }
    return number.isFloating() ? "$0 " + symbol + " $1" : "$0." + method + "($1)";
  }

  private static String negation(Type number) {
    if (number.fitsLong()) {
      return "$[Numbers].subtract(" + (number == Scalar.LONG ? "0L" : "0") + ", $0)";
    }
    return number.isFloating() ? "-$0" : "$0.negate()";
  }

  private static String basic(Operation.Basic basic) {
    return switch (basic) {
      case NOT -> "!$0";
      case IS_ABSENT -> "$0 == null";
      case CONCAT -> "$0 + $1";
      case SAME -> "$0";
      case REJECT -> "$[Values].<$0>reject($1, $2, $3)";
      case ARGUMENTS -> "$*";
      case TO_MAP -> "$[Lists].toMap($*)";
      case WHOLE_SET -> "$[mapping.Mappings].whole($*)";
    };
  }

  private static String link(Operation.Link link) {
    return switch (link) {
      case ONCE -> "once($*)";
      case LINK -> "link($*)";
      case UPDATING -> "updating($*)";
      case UPDATED -> "<$0>updated($1, $2)";
    };
  }

  /** The JDK's collections are copied by a constructor, and Guava's by a factory. */
  private static String copy(String className, boolean namesElements) {
    return className.startsWith("java.")
        ? "new $[" + className + "]<" + (namesElements ? "$1" : "") + ">($0)"
        : "$[" + className + "].copyOf($0)";
  }
}
