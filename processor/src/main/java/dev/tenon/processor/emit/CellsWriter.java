package dev.tenon.processor.emit;

import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.stream.Stream;

/**
 * Writes the method that gives the cells of a result's row, by which {@code Rows.show} prints it.
 */
final class CellsWriter {
  /** A record deeper than this is one cell. */
  private static final int DEEPEST_COLUMN = 3;

  private static final int MOST_COLUMNS = 500;

  private final Body body;
  private final Var out =
      new Var(
          "cell",
          Type.Opaque.of(
              "java.util.function.BiConsumer", Scalar.STRING, Type.Opaque.of("java.lang.Object")));
  private int columns;

  private record CellsOf(Type row) {}

  private CellsWriter(Body body) {
    this.body = body;
  }

  static Java reference(Unit unit, Type row) {
    Unit support = unit.support;
    String name =
        support.method(
            new CellsOf(row),
            "cellsOf" + Var.hintFor(row, "Row"),
            method -> new CellsWriter(new Body(support)).write(method, row));
    return Java.call("$T::$L", support.name, name);
  }

  private MethodSpec write(MethodSpec.Builder method, Type type) {
    Var row = new Var("row", type);
    method.addParameter(body.parameter(body.unit.types.of(type), row));
    method.addParameter(body.parameter(body.unit.types.of(out.type()), out));
    cells(List.of(), row);
    return body.print(method);
  }

  private void cells(List<String> path, Expr view) {
    Type type = view.type().required();
    if (type instanceof RecordType record
        && path.size() < DEEPEST_COLUMN
        && columns < MOST_COLUMNS) {
      record
          .fields()
          .forEach(
              field ->
                  cells(
                      with(path, field.name()),
                      Exprs.lift(view, present -> Exprs.get(present, field))));
    } else if (type instanceof ClassType object && path.isEmpty()) {
      object
          .getters()
          .forEach(getter -> cells(List.of(getter.name()), Exprs.getUnchecked(view, getter)));
    } else {
      columns++;
      body.line(
          Java.call(
              "$L.accept($L, $L)",
              body.valueOf(out),
              JavaText.literal(path.isEmpty() ? "row" : String.join(".", path)),
              body.value(view)));
    }
  }

  private static List<String> with(List<String> path, String name) {
    return Stream.concat(path.stream(), Stream.of(name)).toList();
  }
}
