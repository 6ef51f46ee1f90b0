package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Constraints;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.TimePatterns;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.RecordComponentElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reads a record's components and annotations. */
record RecordReader(TypeReader types) {
  private static final List<Scalar> SINCE_1970 =
      List.of(Scalar.INSTANT, Scalar.OFFSET_DATE_TIME, Scalar.DATE_TIME, Scalar.DATE);

  /** The formats that are no patterns, and the types that each is for. */
  private static final Map<String, List<Scalar>> NAMED_FORMATS =
      Map.of(
          "epochMillis",
          SINCE_1970,
          "epochSeconds",
          SINCE_1970,
          "excelDays",
          List.of(Scalar.DATE, Scalar.DATE_TIME),
          "json",
          List.of(Scalar.STRING));

  static RecordType.Traits traits(TypeElement record, Surroundings surroundings, Options options) {
    Annotations annotations = Annotations.of(record);
    return new RecordType.Traits(
        annotations.has("Schema")
            ? annotations.text("Schema", "naming").endsWith("SNAKE_CASE")
            : null,
        annotations.text("Schema", "skipUnused").equals("true") && options.agreesWithSchemas(),
        surroundings.mayHideAnnotations(Names.of(record)));
  }

  /**
   * Where javac 17 has read a record's old class before its new source, it lists the components of
   * both.
   */
  static List<? extends RecordComponentElement> componentsOf(TypeElement record) {
    List<? extends RecordComponentElement> all = record.getRecordComponents();
    int fields =
        (int)
            ElementFilter.fieldsIn(record.getEnclosedElements()).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.STATIC))
                .count();
    return fields > 0 && fields < all.size() ? all.subList(all.size() - fields, all.size()) : all;
  }

  /** Gives a record's type its members. */
  void define(RecordType type, TypeElement record, Map<Element, Type> variables) {
    StorageReader storage = new StorageReader(types);
    FileLayoutReader files = new FileLayoutReader(types);
    RecordConstraints constraints = new RecordConstraints(types, record, variables);
    Map<String, Element> backingFields = new HashMap<>();
    ElementFilter.fieldsIn(record.getEnclosedElements())
        .forEach(field -> backingFields.put(Members.name(field), field));
    Type.Opaque owner = new Type.Opaque(Names.of(record), List.of(), Set.of());
    List<Component> components = new ArrayList<>();
    Map<String, Annotations> annotations = new HashMap<>();
    for (RecordComponentElement component : componentsOf(record)) {
      String name = Members.name(component);
      // An error on a component has no line on JDK 17, so it goes on the backing field.
      Element backing = backingFields.get(name);
      Location location = Names.locate(backing != null ? backing : record);
      Annotations own = annotationsOf(component, backing);
      Component read =
          component(
              owner,
              name,
              component.asType(),
              own,
              location,
              variables,
              held -> constraints.ofComponent(name, own, component.asType(), held, location));
      storage.add(read.field(), own, location);
      files.add(read.field(), own, location);
      components.add(read);
      annotations.put(name, own);
    }
    type.define(
        components,
        constraints.assertions(components, annotations),
        storage.finish(),
        files.finish());
  }

  private static Annotations annotationsOf(
      RecordComponentElement component, @Nullable Element backing) {
    ExecutableElement accessor = component.getAccessor();
    TypeMirror mirror = accessor != null ? accessor.getReturnType() : component.asType();
    return Annotations.of(
        component,
        accessor,
        backing,
        mirror,
        component.asType(),
        backing != null ? backing.asType() : null);
  }

  /** A class's property. */
  Component component(
      Type.Opaque owner,
      String name,
      TypeMirror mirror,
      Annotations annotations,
      Location location,
      Map<Element, Type> variables) {
    return component(
        owner,
        name,
        mirror,
        annotations,
        location,
        variables,
        type -> new ConstraintReader(types, name, location).read(annotations, mirror, type));
  }

  private Component component(
      Type.Opaque owner,
      String name,
      TypeMirror mirror,
      Annotations annotations,
      Location location,
      Map<Element, Type> variables,
      Function<Type, Constraints> constraints) {
    Method.Parameter declared = types.declared(name, mirror, annotations, variables);
    Type type = annotations.has("OneOf") ? oneOf(declared, annotations, location) : declared.type();
    String externalName = annotations.text("Field", "value");
    String format = annotations.text("Field", "format");
    if (!format.isEmpty()) {
      checkFormat(name, type.innermost(), format, location);
    }
    Field field =
        new Field(
            name, type, Origin.declared(owner, name, externalName.isEmpty() ? null : externalName));

    return new Component(
        field,
        declared.boxed(),
        annotations.texts("Field", "aliases"),
        format,
        constraints.apply(type));
  }

  private Type oneOf(Method.Parameter declared, Annotations annotations, Location location) {
    List<String> values = annotations.texts("OneOf", "value").stream().distinct().toList();
    Type type = declared.type();
    if (type.required() != Scalar.STRING || values.isEmpty()) {
      types.report(
          location,
          Code.BAD_ANNOTATION,
          "@OneOf on `"
              + declared.name()
              + "` "
              + (values.isEmpty() ? "lists no value" : "needs a String, not " + type));
      return type;
    }
    Type closed = new Type.OneOf(values, true);
    if (type instanceof Type.Wrapped) {
      return new Type.Wrapped(closed);
    }
    return type.isOptional() ? closed.optional() : closed;
  }

  private void checkFormat(String name, Type type, String format, Location location) {
    List<Scalar> suited = NAMED_FORMATS.get(format);
    if (suited != null) {
      if (!suited.contains(type)) {
        types.report(
            location,
            Code.BAD_ANNOTATION,
            "the format "
                + format
                + " is for "
                + suited.stream().map(Scalar::toString).collect(Collectors.joining(", "))
                + ", but `"
                + name
                + "` is "
                + type);
      }
      return;
    }
    if (!(type instanceof Scalar scalar && scalar.isTemporal())) {
      types.report(
          location,
          Code.BAD_ANNOTATION,
          "`format` is for dates and times, but `" + name + "` is " + type);
      return;
    }
    TimePatterns.fault(format, scalar)
        .ifPresent(
            fault ->
                types.report(
                    location, Code.BAD_ANNOTATION, "the format of `" + name + "` " + fault));
  }
}
