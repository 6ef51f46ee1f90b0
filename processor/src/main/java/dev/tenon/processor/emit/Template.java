package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Fills in the template of an {@link Expr.Op}, with brackets only where they are needed. */
final class Template {
  private static final Pattern HOLE = Pattern.compile("\\$(?:([0-9])|(\\*)|\\[([\\w.]+)]|\\$)");
  private static final Pattern INNERMOST_BRACKETS = Pattern.compile("\\([^()]*\\)|\\{[^{}]*}");

  private Template() {}

  /** A member of {@code self}, which is {@code this}, is named alone. */
  static Java fill(Expr.Op op, List<Java> operands, Java self) {
    String template = Spelling.of(op);
    boolean ofSelf = template.startsWith("$0.") && operands.get(0).equals(self);
    return fill(op, ofSelf ? template.substring("$0.".length()) : template, operands);
  }

  private static Java fill(Expr.Op op, String template, List<Java> operands) {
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
        code.add(
            "$T",
            ClassName.bestGuess(
                hole.group(3).contains(".") && !hole.group(3).startsWith("mapping.")
                    ? hole.group(3)
                    : Spi.PACKAGE + "." + hole.group(3)));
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
    if (before.isEmpty()
        && template.equals("$0 + $1")
        && op.operands().get(0) instanceof Expr.Op left
        && Spelling.of(left).equals(template)) {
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
    String outside = template.replaceFirst("^new ", "");
    while (INNERMOST_BRACKETS.matcher(outside).find()) {
      outside = INNERMOST_BRACKETS.matcher(outside).replaceAll("");
    }
    return outside.contains(" ") || outside.equals("$*") ? Java.Binding.BINARY : Java.Binding.CALL;
  }
}
