package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Storage;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.plan.Liveness;
import dev.tenon.processor.typed.TypedLineFormat;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** Writes a record's schema, with a nested class for each record that it holds. */
public final class SchemaWriter {
  private static final String INSTANCE = "INSTANCE";

  private final Unit unit;
  private final Map<Named, ClassName> schemas = new HashMap<>();

  /** A record, and whether its names are written in snake case. */
  private record Named(RecordType record, boolean snakeCase) {}

  private SchemaWriter(Unit unit) {
    this.unit = unit;
  }

  /**
   * The schema of a record that holds no opaque type.
   *
   * @param takenNames simple names that mean something else in its package
   */
  public static SourceFile write(
      RecordType record,
      List<TypedLineFormat> formats,
      Set<String> takenNames,
      Set<String> suppressed) {
    JavaName name = record.name().companion("Schema");
    TypeSpec.Builder type =
        TypeSpec.classBuilder(name.simple())
            .addJavadoc("The schema of {@link $T}.\n", JavaTypes.className(record.name()))
            .addModifiers(Modifier.PUBLIC, Modifier.FINAL);
    Unit unit =
        new Unit(
            name,
            type,
            Liveness.none(),
            List.of(record),
            List.of(INSTANCE),
            List.of(),
            takenNames,
            false);
    SchemaWriter writer = new SchemaWriter(unit);
    Named root = new Named(record, Boolean.TRUE.equals(record.traits().snakeCase()));
    writer.schemas.put(root, unit.name);
    writer.fill(type, unit.name, root);
    if (!formats.isEmpty()) {
      type.addMethod(writer.lineFormats(record, formats));
    }
    return unit.finish(suppressed).get(0);
  }

  private Java instance(RecordType record, boolean inherited) {
    Named named =
        new Named(record, Objects.requireNonNullElse(record.traits().snakeCase(), inherited));
    ClassName name = schemas.get(named);
    if (name == null) {
      ClassName fresh =
          unit.name.nestedClass(unit.classNames.type("Nested" + record.name().simple()));
      schemas.put(named, fresh);
      unit.later(
          () ->
              unit.add(
                  fill(
                          TypeSpec.classBuilder(fresh)
                              .addModifiers(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL),
                          fresh,
                          named)
                      .build()));
      name = fresh;
    }
    return Java.call("$T.$L", name, INSTANCE);
  }

  private TypeSpec.Builder fill(TypeSpec.Builder type, ClassName name, Named named) {
    RecordType record = named.record;
    if (record.components().stream().anyMatch(each -> !each.constraints().isEmpty())) {
      type.addMethod(DeclaredLimits.write(unit, record));
    }
    if (!record.storage().key().isEmpty()) {
      type.addMethod(storage(record.storage()));
    }
    type.addMethods(FileLayoutWriter.methods(record.fileLayout()));
    return type.superclass(unit.types.generic(Spi.GENERATED_SCHEMA, List.of(record)))
        .addField(
            FieldSpec.builder(
                    TypeName.LONG,
                    "serialVersionUID",
                    Modifier.PRIVATE,
                    Modifier.STATIC,
                    Modifier.FINAL)
                .initializer("1")
                .build())
        .addField(
            FieldSpec.builder(name, INSTANCE, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addJavadoc("The only instance.\n")
                .initializer("new $T()", name)
                .build())
        .addMethod(
            MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PRIVATE)
                .addStatement(
                    "super($L, $L)",
                    JavaText.quote(record.name().simple()),
                    Validation.isConstrained(record))
                .build())
        .addMethod(describe(named))
        .addMethod(
            Methods.overriding("codec")
                .returns(unit.types.generic(Spi.CODEC, List.of(record)))
                .addStatement("return $L", unit.codecs.of(record).code())
                .build())
        .addMethods(new RecordAccess(unit, record).methods());
  }

  private MethodSpec describe(Named named) {
    return fields(
        MethodSpec.methodBuilder("describe")
            .addAnnotation(Override.class)
            .addModifiers(Modifier.PROTECTED),
        named.record.components(),
        named.snakeCase);
  }

  private MethodSpec lineFormats(RecordType record, List<TypedLineFormat> formats) {
    List<Java> each = new ArrayList<>();
    for (TypedLineFormat format : formats) {
      String name = Words.upperFirst(Words.camel(format.id()));
      String holes =
          unit.method(
              format.id() + " holes",
              "holesOf" + name,
              method -> fields(method, format.holes(), false));
      String builder =
          unit.method(
              format,
              "read" + name,
              method -> RecordAccess.fromColumns(unit, method, format.values(), format.record()));
      each.add(
          Java.call(
              "new $T<>($L,$W$L,$W$L(),$W$T::$L)",
              Spi.LINE_FORMAT,
              JavaText.literal(format.id()),
              JavaText.literal(format.regex()),
              holes,
              unit.name,
              builder));
    }
    return Methods.overriding("lineFormats")
        .returns(
            ParameterizedTypeName.get(
                ClassName.get(List.class), unit.types.generic(Spi.LINE_FORMAT, List.of(record))))
        .addStatement("return $T.of($L)", List.class, Java.list(each).code())
        .build();
  }

  private MethodSpec fields(
      MethodSpec.Builder method, List<Component> components, boolean snakeCase) {
    Body body = new Body(unit);
    TypeName list = ParameterizedTypeName.get(ClassName.get(List.class), Spi.SCHEMA_FIELD);
    Java fields = body.declare(list, "fields", Java.call("new $T<>()", ArrayList.class));
    for (Component component : components) {
      Field field = component.field();
      String external =
          Objects.requireNonNullElse(
              field.origin().externalName(), snakeCase ? Words.snake(field.name()) : field.name());
      List<Java> facts =
          new ArrayList<>(List.of(JavaText.literal(field.name()), JavaText.literal(external)));
      facts.add(fieldType(field.type().required(), snakeCase));
      facts.add(Java.name(Boolean.toString(field.type().isOptional())));
      if (!component.format().isEmpty() || !component.aliases().isEmpty()) {
        facts.add(JavaText.literal(component.format()));
        facts.add(texts(component.aliases()));
      }
      body.line(Java.call("$L.add(field($L))", fields, Java.list(facts)));
    }
    body.finishWith(fields);
    return body.print(method.returns(list));
  }

  private static MethodSpec storage(Storage storage) {
    ClassName name = ClassName.get(Spi.PACKAGE, "Storage");
    List<Java> children =
        storage.children().stream()
            .map(
                each ->
                    Java.call(
                        "new $T($L)",
                        name.nestedClass("Children"),
                        Java.list(
                            List.of(
                                JavaText.literal(each.field()),
                                JavaText.literal(each.table()),
                                texts(each.foreignKey()),
                                JavaText.literal(each.orderColumn())))))
            .toList();
    return Methods.overriding("storage")
        .returns(name)
        .addStatement(
            "return new $T($L,$W$T.of($L))",
            name,
            texts(storage.key()).code(),
            List.class,
            Java.list(children).code())
        .build();
  }

  private static Java texts(List<String> texts) {
    return Java.call(
        "$T.of($L)", List.class, Java.list(texts.stream().map(JavaText::literal).toList()));
  }

  private Java fieldType(Type type, boolean snakeCase) {
    Java name = JavaText.literal(type.toString().split("<", 2)[0]);
    if (type instanceof Scalar scalar) {
      return Java.call("$T.$L", Spi.FIELD_TYPE.nestedClass("Scalar"), scalar.name());
    } else if (type instanceof Type.EnumType) {
      return kind("EnumOf", name, Java.call("$T.of($T.values())", List.class, unit.types.of(type)));
    } else if (type instanceof Type.OneOf closed) {
      return kind("TextOf", texts(closed.values()));
    } else if (type instanceof RecordType record) {
      return kind("RecordOf", instance(record, snakeCase));
    } else if (type instanceof SealedType sealed) {
      return kind(
          "SealedOf",
          name,
          Java.call(
              "$T.of($L)",
              List.class,
              Java.list(
                  sealed.variants().stream()
                      .map(variant -> instance(variant, snakeCase))
                      .toList())));
    } else if (type.isOptional()) {
      return kind(
          "OptionalOf",
          fieldType(type.required(), snakeCase),
          Java.name(Boolean.toString(type instanceof Type.Wrapped)));
    }
    return kind(
        type.toString().split("<", 2)[0] + "Of",
        type.parts().stream().map(part -> fieldType(part, snakeCase)).toArray(Java[]::new));
  }

  private static Java kind(String name, Java... arguments) {
    return Java.call("new $T($L)", Spi.FIELD_TYPE.nestedClass(name), Java.list(List.of(arguments)));
  }
}
