package dev.tenon.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.plan.CodedKey;
import dev.tenon.processor.plan.Column;
import dev.tenon.processor.plan.Reads;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** What a static method for one row of a stage takes, and how it is called. */
final class StageMethod {
  /**
   * The JVM gives a method 255 slots, and a {@code long} or a {@code double} takes two. Any further
   * values come in an array.
   */
  private static final int MOST_PARAMETERS = 120;

  final String name;
  final List<Column> columns;
  final List<Table> tables;

  private final Unit unit;
  private final Stage stage;
  private final List<Var> inputs = new ArrayList<>();

  /** One that takes what it reads, or else all that the stage has. */
  StageMethod(Unit unit, Stage stage, String name, @Nullable Reads reads) {
    this.unit = unit;
    this.stage = stage;
    this.name = name;
    columns =
        stage.allColumns().stream().filter(column -> reads == null || reads.has(column)).toList();
    tables =
        Stream.concat(stage.tables().stream(), Stream.ofNullable(stage.feeds()))
            .filter(table -> reads == null || reads.has(table.state()))
            .toList();
    if (stage.columns() == null) {
      inputs.add(stage.row());
    }
    columns.forEach(column -> inputs.addAll(column.variables()));
    Stream.of(
            Stream.ofNullable(stage.codedKey()).map(CodedKey::code),
            Stream.ofNullable(stage.index()),
            stage.parameters().stream())
        .flatMap(variables -> variables)
        .filter(variable -> reads == null || reads.has(variable))
        .forEach(inputs::add);
    inputs.addAll(tableVariables());
  }

  /** The state of each of its tables, with the key of one that it searches. */
  List<Var> tableVariables() {
    return tables.stream()
        .flatMap(
            table ->
                table.isSearched() && table != stage.feeds()
                    ? Stream.of(table.state(), table.key())
                    : Stream.of(table.state()))
        .toList();
  }

  /** A call, from a body that has all that the method takes. */
  Java call(Body caller, Java... last) {
    List<Java> values = inputs.stream().map(caller::valueOf).toList();
    List<Java> arguments =
        new ArrayList<>(values.subList(0, Math.min(values.size(), MOST_PARAMETERS)));
    if (values.size() > MOST_PARAMETERS) {
      Java more =
          caller.declare(
              ArrayTypeName.of(ClassName.OBJECT),
              "more",
              Java.call("new $T[$L]", Object.class, values.size() - MOST_PARAMETERS));
      for (int i = MOST_PARAMETERS; i < values.size(); i++) {
        caller.line(Java.call("$L[$L] = $L", more, i - MOST_PARAMETERS, values.get(i)));
      }
      arguments.add(more);
    }
    arguments.addAll(List.of(last));
    return Java.call("$T.$L($L)", unit.name, name, Java.list(arguments));
  }

  /** Starts the method, and gives its body the inputs. */
  MethodSpec.Builder start(Body body) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(name).addModifiers(Modifier.STATIC);
    inputs.stream()
        .limit(MOST_PARAMETERS)
        .forEach(input -> method.addParameter(body.parameter(unit.types.of(input.type()), input)));
    if (inputs.size() > MOST_PARAMETERS) {
      String more = body.names.local("more");
      method
          .addParameter(Object[].class, more)
          .addAnnotation(
              AnnotationSpec.builder(SuppressWarnings.class)
                  .addMember("value", "$S", "unchecked")
                  .build());
      for (int i = MOST_PARAMETERS; i < inputs.size(); i++) {
        Var input = inputs.get(i);
        Java value =
            Java.call("($T) $L[$L]", unit.types.boxed(input.type()), more, i - MOST_PARAMETERS);
        body.bind(input, body.declare(unit.types.of(input.type()), input.hint(), value));
      }
    }
    ColumnAccess.bindFields(body, stage.row(), columns);
    return method;
  }
}
