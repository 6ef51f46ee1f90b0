package dev.tenon.processor.proof;

import dev.tenon.processor.proof.oracle.Dice;
import dev.tenon.processor.proof.oracle.Outcome;
import dev.tenon.processor.proof.oracle.Pipeline;
import dev.tenon.processor.proof.oracle.Pipeline.Method;
import java.util.List;
import java.util.stream.Stream;

/**
 * A pipeline as a descriptor, in a package of its own.
 *
 * @param derived whether the result is derived, instead of declared and asserted with {@code
 *     expect}
 */
record Program(String packageName, Pipeline pipeline, String steps, Form form, boolean derived) {
  private static final String OPENING =
      """
      import dev.tenon.Rows;
      import dev.tenon.annotations.*;
      import dev.tenon.processor.proof.oracle.Functions;
      import dev.tenon.processor.proof.oracle.Status;
      import java.math.*;
      import java.time.*;
      import java.util.*;
      import org.jspecify.annotations.Nullable;

      @SuppressWarnings({"tenon:never-absent", "tenon:ignores-element"})
      @Transforms(uses = Functions.class)
      public interface Job {
      """;

  /** How the method takes and gives its rows. */
  enum Form {
    ROWS("Rows<%s>"),
    LIST("List<%s>"),
    MAPPER("%s");

    private final String template;

    Form(String template) {
      this.template = template;
    }

    /** What a caller sees of an outcome: a {@code List} method with bad rows gives no rows. */
    Outcome visible(Outcome outcome) {
      return this == LIST && !outcome.bad().isEmpty()
          ? Outcome.of(List.of(), outcome.bad(), List.of())
          : outcome;
    }

    String of(String record) {
      return String.format(template, record);
    }
  }

  static Program of(Pipeline pipeline) {
    Dice dice = new Dice(pipeline.seed() * 31);
    Method main = pipeline.main();
    // Only a run of Rows hands its warnings to the caller.
    boolean warns =
        Stream.concat(Stream.of(main), pipeline.applied().stream())
            .anyMatch(method -> method.steps().contains(" warn"));
    Form form =
        warns || !dice.oneIn(main.mapper() ? 2 : 5)
            ? Form.ROWS
            : main.mapper() ? Form.MAPPER : Form.LIST;
    boolean derived = dice.oneIn(4);
    String steps = main.steps() + (derived ? "" : "\nexpect " + main.result().listing());
    return new Program(
        "job" + Long.toUnsignedString(pipeline.seed()), pipeline, steps, form, derived);
  }

  /** The parameters after the first that the steps name. */
  List<String> parameters() {
    return Stream.of("other", "$n", "$label", "$patch")
        .filter(steps::contains)
        .map(name -> name.replace("$", ""))
        .toList();
  }

  String source() {
    return source(packageName, members());
  }

  /** The source of the descriptor {@code Job}. */
  static String source(String packageName, String members) {
    return "package " + packageName + ";\n\n" + OPENING + members.indent(2) + "}\n";
  }

  /** The records and methods. */
  String members() {
    Declarations records =
        new Declarations(
            form != Form.ROWS
                ? ""
                : pipeline.seed() % 4 == 0 ? "@Schema " : "@Schema(skipUnused = true) ");
    StringBuilder methods = new StringBuilder();
    Method main = pipeline.main();
    methods.append(derived ? "@DeriveResult\n" : "").append(annotation(steps));
    methods
        .append(form.of(derived ? "Result" : records.record(main.result())))
        .append(" run(")
        .append(form.of(records.record(main.input())))
        .append(" rows");
    for (String name : parameters()) {
      String type =
          switch (name) {
            case "other" ->
                (form == Form.ROWS ? form : Form.LIST).of(records.record(pipeline.other()));
            case "patch" -> records.record(pipeline.patch());
            case "n" -> "int";
            default -> "String";
          };
      methods.append(", ").append(type).append(" ").append(name);
    }
    methods.append(");\n");
    for (Method applied : pipeline.applied()) {
      Form its = applied.mapper() ? Form.MAPPER : form == Form.ROWS ? form : Form.LIST;
      methods
          .append(annotation(applied.steps()))
          .append(
              String.format(
                  "%s %s(%s rows);\n",
                  its.of(records.record(applied.result())),
                  applied.name(),
                  its.of(records.record(applied.input()))));
    }
    return records + methods.toString();
  }

  static String annotation(String steps) {
    return "@Steps(\"\"\"\n"
        + steps
            .replace("\\", "\\\\")
            .replace("\"\"\"", "\"\"\\\"")
            .replace("\"\"\"", "\"\\\"\"")
            .indent(4)
        + "    \"\"\")\n";
  }
}
