package dev.tenon.processor.read;

import static java.util.Objects.requireNonNull;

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
  static RecordType.Traits traits(TypeElement record, Surroundings surroundings, Options options) {
    Annotations annotations = Annotations.of(record);
    return new RecordType.Traits(
        annotations.has("Schema")
            ? annotations.text("Schema", "naming").endsWith("SNAKE_CASE")
            : null,
        annotations.text("Schema", "skipUnused").equals("true") && options.agreesWithSchemas(),
        surroundings.mayHideAnnotations(Names.of(record)));
  }

  /** Gives a record's type its members. */
  void define(RecordType type, TypeElement record, Map<Element, Type> variables) {
    StorageReader storage = new StorageReader(types);
    type.define(
        components(record, variables, storage),
        types.options().validates() ? assertions(record, variables) : List.of(),
        storage.finish());
  }

  private List<Component> components(
      TypeElement record, Map<Element, Type> variables, StorageReader storage) {
    Map<String, Element> backingFields = new HashMap<>();
    ElementFilter.fieldsIn(record.getEnclosedElements())
        .forEach(field -> backingFields.put(field.getSimpleName().toString(), field));
    List<Component> components = new ArrayList<>();
    for (RecordComponentElement component : record.getRecordComponents()) {
      // An error on a component has no line on JDK 17, so it goes on the backing field.
      Element backing = backingFields.get(component.getSimpleName().toString());
      components.add(
          component(
              component,
              backing,
              Names.locate(backing != null ? backing : record),
              variables,
              storage));
    }
    return components;
  }

  /** The methods, other than accessors, whose results have constraints. */
  private List<Component> assertions(TypeElement record, Map<Element, Type> variables) {
    new ConstraintReader(types, record.getSimpleName().toString(), Names.locate(record))
        .warnOfAll(Annotations.of(record));
    List<Component> assertions = new ArrayList<>();
    for (ExecutableElement method : ElementFilter.methodsIn(record.getEnclosedElements())) {
      String name = method.getSimpleName().toString();
      Annotations annotations = Annotations.of(method, method.getReturnType());
      if (!method.getParameters().isEmpty()
          || method.getModifiers().contains(Modifier.STATIC)
          || record.getRecordComponents().stream()
              .anyMatch(each -> each.getSimpleName().contentEquals(name))
          || ConstraintReader.constraintsAmong(annotations.mirrors()).findAny().isEmpty()) {
        continue;
      }
      Location location = Names.locate(method);
      if (!types.canSee(method, record) || !method.getThrownTypes().isEmpty()) {
        types.report(
            location,
            Code.BAD_CONSTRAINT,
            "generated code cannot call `" + name + "()` to check it",
            "make it public, with no `throws`");
      }
      Method.Parameter result =
          types.declared(name, method.getReturnType(), annotations, variables);
      Constraints constraints =
          new ConstraintReader(types, name + "()", location)
              .read(annotations, method.getReturnType(), result.type());
      assertions.add(
          new Component(
              new Field(name, result.type(), Origin.fresh()),
              result.boxed(),
              List.of(),
              "",
              constraints));
    }
    return assertions;
  }

  private Component component(
      RecordComponentElement component,
      @Nullable Element backing,
      Location location,
      Map<Element, Type> variables,
      StorageReader storage) {
    ExecutableElement accessor = component.getAccessor();
    TypeMirror mirror = accessor != null ? accessor.getReturnType() : component.asType();
    Annotations annotations =
        Annotations.of(
            component,
            accessor,
            backing,
            mirror,
            component.asType(),
            backing != null ? backing.asType() : null);
    Component read =
        component(
            new Type.Opaque(
                Names.of((TypeElement) requireNonNull(component.getEnclosingElement())),
                List.of(),
                Set.of()),
            component.getSimpleName().toString(),
            component.asType(),
            annotations,
            location,
            variables);
    storage.add(read.field(), annotations, location);
    return read;
  }

  /** A record's component, or a class's property. */
  Component component(
      Type.Opaque owner,
      String name,
      TypeMirror mirror,
      Annotations annotations,
      Location location,
      Map<Element, Type> variables) {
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
        new ConstraintReader(types, name, location).read(annotations, mirror, type));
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
