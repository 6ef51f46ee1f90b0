package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeSpec;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the record that {@code @DeriveResult} asks for, with a nested record for each shape in it.
 */
public final class RecordWriter {
  private final ClassName name;
  private final NameScope classNames;
  private final Map<Type, ClassName> nested = new HashMap<>();
  private final Deque<Shape> unwritten = new ArrayDeque<>();
  private final Struct root;
  private final Map<Origin, Integer> scales;
  private String currentField = "";

  private RecordWriter(JavaName name, Struct fields, Map<Origin, Integer> scales) {
    this.scales = scales;
    root = fields;
    this.name = JavaTypes.className(name);
    Stream<String> used = fields.classes().stream().flatMap(each -> each.simpleNames().stream());
    this.classNames =
        new NameScope(
            Stream.concat(
                    used,
                    Stream.of(
                        name.simple(),
                        "String",
                        "List",
                        "Set",
                        "Map",
                        "Optional",
                        "Record",
                        "Object"))
                .toList());
  }

  public static SourceFile write(
      JavaName name,
      Struct fields,
      Map<Origin, Integer> scales,
      Descriptor descriptor,
      Method method,
      Set<String> suppressed) {
    RecordWriter writer = new RecordWriter(name, fields, scales);
    return SourceFile.of(
        writer.name,
        writer
            .withNestedRecords("A nested part.\n")
            .addJavadoc(
                "The fields after the last step of {@code $L.$L}.\n",
                descriptor.name().simple(),
                method.name())
            .alwaysQualify(descriptor.takenNames().toArray(String[]::new)),
        suppressed);
  }

  /** The same as source of the user's own, with no sign that it was generated. */
  public static String writeToKeep(JavaName name, Struct fields, Map<Origin, Integer> scales) {
    TypeSpec record = new RecordWriter(name, fields, scales).withNestedRecords("").build();
    return JavaFile.builder(name.packageName(), record)
        .skipJavaLangImports(true)
        .build()
        .toString();
  }

  private TypeSpec.Builder withNestedRecords(String javadocOfEach) {
    TypeSpec.Builder record = record(name, root);
    while (!unwritten.isEmpty()) {
      Shape shape = unwritten.remove();
      record.addType(
          record(requireNonNull(nested.get(shape)), shape).addJavadoc(javadocOfEach).build());
    }
    if (root.reachable().stream().noneMatch(Type::isOpaque)) {
      record.addAnnotation(Spi.annotation("Schema"));
    }
    return record;
  }

  private TypeSpec.Builder record(ClassName className, Struct struct) {
    JavaTypes types = new JavaTypes(this::nestedClass);
    MethodSpec.Builder components = MethodSpec.constructorBuilder();
    for (Field field : struct.fields()) {
      currentField = field.name();
      ParameterSpec.Builder component =
          ParameterSpec.builder(types.of(declared(field.type())), field.name());
      String external = field.origin().externalName();
      // One nested record serves all the fields of its shape, whose scales may differ.
      Integer scale =
          className.equals(name) || isOnlyOfItsShape(struct) ? scales.get(field.origin()) : null;
      if (external != null || scale != null) {
        AnnotationSpec.Builder own =
            annotation("Field", Stream.ofNullable(external).toList()).toBuilder();
        component.addAnnotation(
            (scale == null ? own : own.addMember("scale", "$L", scale)).build());
      }
      if (field.type().required() instanceof Type.OneOf closed && closed.declared()) {
        component.addAnnotation(annotation("OneOf", closed.values()));
      }
      components.addParameter(component.build());
    }
    return TypeSpec.recordBuilder(className)
        .addModifiers(Modifier.PUBLIC)
        .recordConstructor(components.build());
  }

  private boolean isOnlyOfItsShape(Struct shape) {
    return usesOf(shape, root) == 1;
  }

  private static int usesOf(Struct shape, Type within) {
    if (within.equals(shape)) {
      return 1;
    }
    List<Type> parts =
        within instanceof Shape struct
            ? struct.fields().stream().map(Field::type).toList()
            : within instanceof Struct ? List.of() : within.parts();
    return parts.stream().mapToInt(part -> usesOf(shape, part)).sum();
  }

  private static AnnotationSpec annotation(String name, List<String> values) {
    AnnotationSpec.Builder annotation = AnnotationSpec.builder(Spi.annotation(name));
    values.forEach(value -> annotation.addMember("value", "$L", JavaText.quote(value)));
    return annotation.build();
  }

  /** Absence is said with {@code Optional}, which needs no annotation from any library. */
  private static Type declared(Type type) {
    if (type.isOptional()) {
      return new Type.Wrapped(declared(type.required()));
    } else if (type instanceof Type.ListType list) {
      return new Type.ListType(declared(list.element()));
    } else if (type instanceof Type.SetType set) {
      return new Type.SetType(declared(set.element()));
    }
    return type instanceof Type.MapType map
        ? new Type.MapType(declared(map.key()), declared(map.value()))
        : type;
  }

  private ClassName nestedClass(Type shape) {
    return nested.computeIfAbsent(
        shape,
        unused -> {
          unwritten.add((Shape) shape);
          return name.nestedClass(classNames.type(currentField));
        });
  }
}
