package dev.tenon.processor.emit;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** The methods by which a schema builds its record, takes it apart, recognises it and checks it. */
record RecordAccess(Unit unit, RecordType record) {
  List<MethodSpec> methods() {
    return List.of(read(), write(), match(), check());
  }

  private MethodSpec read() {
    List<Var> values =
        record.fields().stream().map(field -> new Var(field.name(), field.type())).toList();
    return fromColumns(
        unit, Methods.overriding("read"), values, new Expr.Make(record, List.copyOf(values)));
  }

  /**
   * A method that makes a record from one row of columns, each of which holds one of the values.
   */
  static MethodSpec fromColumns(
      Unit unit, MethodSpec.Builder method, List<Var> values, Expr record) {
    Body body = new Body(unit);
    String columns = body.names.local("columns");
    String row = body.names.local("row");
    for (int i = 0; i < values.size(); i++) {
      Type type = values.get(i).type();
      Java value = ColumnAccess.value(unit.types, Java.name(columns), type, i, Java.name(row));
      body.bind(
          values.get(i),
          type instanceof Type.Wrapped
              ? Java.call("$T.ofNullable($L)", Optional.class, value)
              : value);
    }
    body.finishWith(body.value(record));
    return body.print(
        method
            .returns(unit.types.of(record.type()))
            .addParameter(Spi.COLUMNS, columns)
            .addParameter(TypeName.INT, row));
  }

  private MethodSpec write() {
    Body body = new Body(unit);
    Var value = new Var("value", record);
    MethodSpec.Builder method =
        Methods.overriding("write")
            .addParameter(body.parameter(unit.types.of(record), value))
            .addException(IOException.class);
    String out = body.names.local("out");
    for (int i = 0; i < record.fields().size(); i++) {
      Field field = record.fields().get(i);
      String put =
          ColumnAccess.isUnboxed(field.type())
              ? "put" + Words.upperFirst(field.type().toString())
              : "put";
      body.line(
          Java.call(
              "$L.$L($L, $L)",
              Java.name(out),
              put,
              Java.name(Integer.toString(i)),
              body.value(Exprs.get(value, field))));
    }
    return body.print(method.addParameter(Spi.FIELD_WRITER, out));
  }

  private MethodSpec match() {
    Body body = new Body(unit);
    Var value = new Var("value", Type.Opaque.of("java.lang.Object"));
    MethodSpec.Builder method =
        Methods.overriding("match")
            .returns(unit.types.of(record))
            .addParameter(body.parameter(ClassName.OBJECT, value));
    if (!record.arguments().isEmpty()) {
      method.addAnnotation(
          AnnotationSpec.builder(SuppressWarnings.class)
              .addMember("value", "$S", "unchecked")
              .build());
    }
    body.finishWith(body.value(Exprs.when(Variants.is(value, record), Variants.as(value, record))));
    return body.print(method);
  }

  private MethodSpec check() {
    String value = unit.locals().local("value");
    return Methods.overriding("check")
        .returns(Spi.FAULTS)
        .addParameter(unit.types.of(record), value)
        .addStatement("return $L", unit.checks.call(record, Java.name(value)).code())
        .build();
  }
}
