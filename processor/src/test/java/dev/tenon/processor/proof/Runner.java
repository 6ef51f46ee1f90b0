package dev.tenon.processor.proof;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Outline;
import dev.tenon.Problem;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.TenonException;
import dev.tenon.processor.Fixture;
import dev.tenon.processor.proof.oracle.Input;
import dev.tenon.processor.proof.oracle.Outcome;
import dev.tenon.processor.proof.oracle.Struct;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs the code that was generated for a program. */
final class Runner {
  private final Program program;
  private final Object job;
  private final Method method;
  private RuntimeException lastError;
  private RunReport lastReport;
  private FileFormat format;

  Runner(Program program, Fixture compiled) {
    this.program = program;
    this.job = Records.construct(compiled.load(program.packageName() + ".JobImpl"));
    this.method = Records.method(compiled.load(program.packageName() + ".Job"), "run");
  }

  /** The fields of the result record. */
  String resultType() {
    return Records.spelling(rowType(method.getGenericReturnType()));
  }

  /** What ended the last run that gave {@link Outcome#ERROR}. */
  RuntimeException lastError() {
    return lastError;
  }

  Outline.Method outline() {
    try {
      return ((Outline) job.getClass().getField("OUTLINE").get(null)).method("run");
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("there is no outline", e);
    }
  }

  /** What is wrong with the counts of the last run, if it had any. */
  Optional<String> wrongCounts(Input input) {
    return Optional.ofNullable(lastReport)
        .flatMap(report -> StepCounts.difference(program.pipeline(), input, outline(), report));
  }

  /**
   * Writes the input's files, and gives what they hold, which may be fewer rows or other values.
   * Empty if they cannot be made.
   */
  Optional<Input> store(Input input, FileFormat format) {
    int other = program.parameters().indexOf("other") + 1;
    try {
      return Optional.of(
          new Input(
              store(input.rows(), 0, format.fileFor("rows"), format),
              other == 0
                  ? input.other()
                  : store(input.other(), other, format.fileFor("other"), format),
              input.n(),
              input.label(),
              input.patch()));
    } catch (TenonException doesNotFitTheFormat) {
      return Optional.empty();
    }
  }

  private List<Struct> store(List<Struct> rows, int parameter, Path file, FileFormat format) {
    RecordSchema<Object> schema = schemaOf(parameter);
    RunReport unused =
        Engine.local()
            .threads(1)
            .onBadRow(problem -> {})
            .run(Rows.of(instances(rows, parameter)), format.write(schema, file));
    return structs(Engine.local().threads(1).toList(format.read(schema, file)));
  }

  @SuppressWarnings("unchecked") // It is given only instances of its own record.
  private RecordSchema<Object> schemaOf(int parameter) {
    Class<?> record = (Class<?>) rowType(method.getGenericParameterTypes()[parameter]);
    try {
      return (RecordSchema<Object>)
          record
              .getClassLoader()
              .loadClass(record.getName().replace('$', '_') + "Schema")
              .getField("INSTANCE")
              .get(null);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(record + " has no schema", e);
    }
  }

  /** With a format, the input must be the one that was stored last. */
  Outcome run(Input input, Setting setting) {
    format = setting.format();
    try {
      return run(input, setting.splits(), setting.engine().get());
    } finally {
      format = null;
    }
  }

  Outcome run(Input input, int splits, Engine engine) {
    lastReport = null;
    try {
      return switch (program.form()) {
        case ROWS -> runRows(input, splits, engine);
        case LIST -> runList(input);
        case MAPPER -> runMapper(input);
      };
    } catch (TenonException e) {
      lastError = e;
      return Outcome.ERROR;
    }
  }

  private Outcome runRows(Input input, int splits, Engine engine) {
    Rows<?> rows = (Rows<?>) call(source(input.rows(), 0, splits), input, splits);
    List<Object> result = new ArrayList<>();
    List<Problem> bad = new ArrayList<>();
    List<Problem> warnings = new ArrayList<>();
    RunReport report =
        engine.onBadRow(bad::add).onWarning(warnings::add).run(rows, Sink.into(result));
    lastReport = report;
    // A row may have several problems, so the report's count tells how many rows there were.
    List<Long> lines =
        bad.size() == report.rowsRejected() ? lines(bad) : lines(bad).stream().distinct().toList();
    return Outcome.of(structs(result), lines, lines(warnings));
  }

  private Outcome runList(Input input) {
    try {
      return Outcome.of(
          structs((List<?>) call(instances(input.rows(), 0), input, 1)), List.of(), List.of());
    } catch (BadDataException e) {
      List<Long> lines =
          e.problems().stream()
              .map(
                  problem ->
                      problem.line() + (problem.source().equals("other") ? Input.OTHER_LINES : 0))
              .toList();
      return Outcome.of(List.of(), lines, List.of());
    }
  }

  private Outcome runMapper(Input input) {
    List<Object> result = new ArrayList<>();
    List<Long> bad = new ArrayList<>();
    for (Object row : instances(input.rows(), 0)) {
      try {
        result.add(call(row, input, 1));
      } catch (BadDataException e) {
        bad.add(result.size() + bad.size() + 1L);
      }
    }
    return Outcome.of(structs(result), bad, List.of());
  }

  private Object call(Object first, Input input, int splits) {
    List<Object> arguments = new ArrayList<>(List.of(first));
    for (String name : program.parameters()) {
      int place = arguments.size();
      arguments.add(
          switch (name) {
            case "other" ->
                program.form() == Program.Form.ROWS
                    ? source(input.other(), place, splits)
                    : instances(input.other(), place);
            case "patch" ->
                Records.instance(input.patch(), method.getGenericParameterTypes()[place]);
            case "n" -> input.n();
            default -> input.label();
          });
    }
    return Records.call(method, job, arguments.toArray());
  }

  private Rows<Object> source(List<Struct> rows, int parameter, int splits) {
    return format == null
        ? Splits.of(instances(rows, parameter), splits, parameter == 0 ? 0 : Input.OTHER_LINES)
        : format.read(schemaOf(parameter), format.fileFor(parameter == 0 ? "rows" : "other"));
  }

  private List<Object> instances(List<Struct> rows, int parameter) {
    Type record = rowType(method.getGenericParameterTypes()[parameter]);
    return rows.stream().map(row -> Records.instance(row, record)).toList();
  }

  private static Type rowType(Type type) {
    return type instanceof ParameterizedType rows ? rows.getActualTypeArguments()[0] : type;
  }

  private static List<Struct> structs(List<?> records) {
    return records.stream().map(record -> (Struct) Records.value(record)).toList();
  }

  private List<Long> lines(List<Problem> problems) {
    return problems.stream().map(this::lineOf).toList();
  }

  private long lineOf(Problem problem) {
    if (format == null || problem.line() == 0) {
      return problem.line();
    }
    boolean isOther = problem.source().contains(format.fileFor("other").getFileName().toString());
    return problem.line() - format.headerLines() + (isOther ? Input.OTHER_LINES : 0);
  }
}
