package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Fills in the template of an {@link Expr.Op}, with brackets only where they are needed.
 *
 * <p>In a template {@code $0} to {@code $9} are operands, and {@code $*} is all of them. {@code $R}
 * is the result's class, and {@code $A} its type argument. {@code $[java.util.List]} is any class,
 * {@code $[Lists]} one of {@code dev.tenon.spi}, and {@code $[fold.Pick]} one below that. {@code
 * $$} is a dollar sign.
 */
final class Template {
  private static final Pattern HOLE =
      Pattern.compile("\\$(?:([0-9])|(\\*)|\\[([\\w.]+)]|([RA])|\\$)");
  private static final Pattern INNERMOST_BRACKETS = Pattern.compile("\\([^()]*\\)|\\{[^{}]*}");
  private static final Pattern IN_SPI = Pattern.compile("((mapping|fold|function)\\.)?\\w+");

  private Template() {}

  /** A member of the generated class's own instance is named alone. */
  static Java fill(Unit unit, Expr.Op op, List<Java> operands) {
    String template = Spelling.of(op);
    boolean ofSelf = template.startsWith("$0.") && operands.get(0).equals(unit.self);
    return fill(unit.types, op, ofSelf ? template.substring("$0.".length()) : template, operands);
  }

  private static Java fill(JavaTypes types, Expr.Op op, String template, List<Java> operands) {
    if (template.equals("$0")) {
      Java same = operands.get(0);
      return op.canFail() ? same.failing() : same;
    }
    CodeBlock.Builder code = CodeBlock.builder();
    int size =
        Java.CALL
                * (1
                    + (int)
                        template.chars().filter(letter -> letter == '(' || letter == '\n').count())
            + Java.LOAD * template.split("\\.", -1).length / 2;
    Matcher hole = HOLE.matcher(template);
    int end = 0;
    while (hole.find()) {
      code.add(breakable(template.substring(end, hole.start())));
      end = hole.end();
      if (hole.group(3) != null) {
        code.add("$T", className(hole.group(3)));
      } else if (hole.group(4) != null) {
        code.add("$T", types.boxed(hole.group(4).equals("R") ? op.type() : argumentOf(op.type())));
      } else if (hole.group(1) == null && hole.group(2) == null) {
        code.add("$$");
      } else {
        Java operand =
            hole.group(1) == null ? Java.list(operands) : operand(op, template, operands, hole);
        code.add(operand.code());
        size += operand.size();
      }
    }
    code.add(breakable(template.substring(end)));
    return new Java(
        code.build(),
        bindingOf(template),
        size,
        op.canFail() || operands.stream().anyMatch(Java::canFail));
  }

  private static ClassName className(String name) {
    return ClassName.bestGuess(IN_SPI.matcher(name).matches() ? Spi.PACKAGE + "." + name : name);
  }

  private static Type argumentOf(Type type) {
    Type content = JsonNullables.contentOf(type);
    if (content != null) {
      return content;
    }
    return type instanceof Type.Opaque opaque ? opaque.arguments().get(0) : type.required();
  }

  private static String breakable(String text) {
    return text.replace(", ", ",$W").replace(" + ", "$W+ ");
  }

  private static Java operand(Expr.Op op, String template, List<Java> operands, Matcher hole) {
    int index = Integer.parseInt(hole.group(1));
    String before = template.substring(0, hole.start());
    String after = template.substring(hole.end());
    Java operand = operands.get(index);
    if (Stream.of("(", ", ", "{", "[").anyMatch(before::endsWith)
        && Stream.of(")", ",", "}", "]").anyMatch(after::startsWith)) {
      return operand;
    }
    // Java reads `a + b + c` from the left, too.
    if (before.isEmpty() && template.equals("$0 + $1") && op.operands().get(0).is(op.operation())) {
      return operand;
    }
    return operand.within(
        after.startsWith(".")
                || after.startsWith("[")
                || before.endsWith("-")
                || before.endsWith(") ")
            ? Java.Binding.CALL
            : Java.Binding.UNARY);
  }

  private static Java.Binding bindingOf(String template) {
    if (template.startsWith("(") || template.startsWith("!") || template.startsWith("-")) {
      return Java.Binding.UNARY;
    }
    String outside = template.startsWith("new ") ? template.substring("new ".length()) : template;
    while (INNERMOST_BRACKETS.matcher(outside).find()) {
      outside = INNERMOST_BRACKETS.matcher(outside).replaceAll("");
    }
    return outside.contains(" ") || outside.equals("$*") ? Java.Binding.BINARY : Java.Binding.CALL;
  }
}
