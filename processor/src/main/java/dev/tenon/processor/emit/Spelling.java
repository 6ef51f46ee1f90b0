package dev.tenon.processor.emit;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Access;
import dev.tenon.processor.typed.ArithmeticOperator;
import dev.tenon.processor.typed.Boxing;
import dev.tenon.processor.typed.ClassConversion;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.FunctionCall;
import dev.tenon.processor.typed.Operation;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.WrapperOperation;

/** How each operation is written in Java, as a {@link Template}. */
final class Spelling {
  private Spelling() {}

  static String of(Expr.Op op) {
    Operation operation = op.operation();
    if (operation instanceof Comparison comparison) {
      return "$0 " + symbolOf(comparison) + " $1";
    } else if (operation instanceof ArithmeticOperator operator) {
      return arithmetic(operator, op.type());
    } else if (operation instanceof ValueOperation value) {
      return value(value, op);
    } else if (operation instanceof FunctionCall call) {
      return FunctionSpelling.of(call.function(), op);
    } else if (operation instanceof Conversion conversion) {
      return ConversionSpelling.of(conversion, op);
    } else if (operation instanceof Conversion.ByName byName) {
      return ConversionSpelling.of(byName);
    } else if (operation instanceof ClassConversion conversion) {
      return ConversionSpelling.of(conversion);
    } else if (operation instanceof WrapperOperation wrapper) {
      return ConversionSpelling.of(wrapper);
    } else if (operation instanceof CollectionOperation collection) {
      return CollectionSpelling.of(collection, op);
    } else if (operation instanceof CollectionOperation.Copy copy) {
      return CollectionSpelling.of(copy, op);
    } else if (operation == Boxing.BOX) {
      return op.type() == Scalar.DATE ? "$R.ofEpochDay($0)" : "$0.toBigDecimal()";
    } else if (operation == Boxing.UNBOX) {
      return op.type() == Scalar.LONG ? "$0.toEpochDay()" : "$R.of($0)";
    } else if (operation instanceof Access access) {
      return access(access);
    }
    return operation instanceof Snippet snippet
        ? snippet.template()
        : RuntimeSpelling.of(operation);
  }

  /** A name of the user's, as it stands in a template. */
  static String escaped(String name) {
    return name.replace("$", "$$");
  }

  /** The type of an operation's first operand. */
  static Type subjectOf(Expr.Op op) {
    return op.operands().get(0).type();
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

  private static String value(ValueOperation operation, Expr.Op op) {
    return switch (operation) {
      case NOT -> "!$0";
      case IS_ABSENT -> "$0 == null";
      case CONCAT, OFFSET_FORWARD -> "$0 + $1";
      case OFFSET_BACK -> "$0 - $1";
      case SAME, FALLIBLE, FOLDED, CHOSEN_BY -> "$0";
      case IS_NAN -> "$[java.lang.Double].isNaN($0)";
      case ARGUMENTS -> "$*";
      case SHOW -> "$[Texts].show($0)";
      case EQUALS -> "$0.equals($1)";
      case EQUALS_OR_ABSENT -> "$[java.util.Objects].equals($*)";
      case COMPARE -> compare(subjectOf(op));
      case RANK -> rank(subjectOf(op));
      case REVERSE_RANK -> "(~$0)";
      case CANONICAL -> canonical((Scalar) subjectOf(op));
      case TUPLE -> "$[java.util.Arrays].asList(new $[java.lang.Object][] {$0})";
      case MEAN -> op.type().isFloating() ? "$0 / $1" : "$[Numbers].divide($0, $R.valueOf($1))";
      case SAMPLED -> "$[Values].sampled($*)";
    };
  }

  private static String compare(Type type) {
    if (type.isFloating()) {
      return "$[Values].compare($*)";
    } else if (type == Scalar.OFFSET_DATE_TIME) {
      return "$0.toInstant().compareTo($1.toInstant())";
    }
    return type.isPrimitive()
        ? "$[" + ((Scalar) type).className() + "].compare($*)"
        : "$0.compareTo($1)";
  }

  private static String rank(Type type) {
    if (type.isFloating()) {
      return "$[Values].rank($0)";
    }
    return type == Scalar.DATE ? "$0.toEpochDay()" : "$0";
  }

  private static String canonical(Scalar type) {
    return switch (type) {
      case FLOAT, DOUBLE -> "$[Values].key($0)";
      case DECIMAL -> "$0.stripTrailingZeros()";
      case BYTES -> "$[java.nio.ByteBuffer].wrap($0)";
      case OFFSET_DATE_TIME -> "$0.toInstant()";
      default -> "$0";
    };
  }

  private static String access(Access access) {
    String member = escaped(access.member());
    return switch (access.kind()) {
      case NEW -> "new $R($0)";
      case IS_VARIANT, IS_SUBCLASS -> "$0 instanceof $1";
      case FUNCTION, METHOD -> "$0." + member + "($1)";
      case METHOD_REFERENCE -> "$0::" + member;
      case READ_FIELD -> "$0." + member;
      case WRITE_FIELD -> "$0." + member + " = $1";
      case IS_NULL -> "$0." + member + "() == null";
    };
  }
}
