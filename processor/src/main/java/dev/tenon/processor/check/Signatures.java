package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Script;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules for the methods that a descriptor declares. */
public final class Signatures {
  private Signatures() {}

  /** Whether an engine runs the method, rather than the caller on records in memory. */
  public static boolean isStaged(Method method) {
    return Container.of(method.parameters().get(0).type()).isMany()
        || Container.of(method.result().type()) == Container.ROWS
        || method.parameters().stream()
            .anyMatch(parameter -> Container.of(parameter.type()) == Container.ROWS);
  }

  /** Whether a method always makes one row of one, and so is itself the mapper of its types. */
  public static boolean isSingle(Method method) {
    return Container.of(method.source()) == Container.RECORD
        && Container.of(method.result().type()) == Container.RECORD;
  }

  /** Whether a method only maps each element of a collection, and so needs no engine. */
  static boolean isLoop(Method method, Script script) {
    return Container.of(method.source()) == Container.LIST
        && Container.of(method.result().type()) == Container.LIST
        && !method.streams()
        && script.isRowByRow()
        && !script.valueUses().contains(method.parameters().get(0).name());
  }

  public static boolean isRow(Type type) {
    return type instanceof RecordType || type instanceof ClassType || type instanceof SealedType;
  }

  /** Whether other methods can rely on this one. */
  public static boolean isSound(Method method) {
    return !method.is(Flag.UNRESOLVED) && method.derives() == null && fault(method) == null;
  }

  /** Why an abstract method cannot be implemented, or null if it can. */
  static @Nullable Diagnostic fault(Method method) {
    String name = "`" + method.name() + "`";
    if (method.is(Flag.CONVERTER)) {
      return Diagnostic.of(
          Code.BAD_CONVERTER,
          null,
          "@Converter needs a static or default method, and " + name + " is abstract",
          "an abstract method from one record to another is used as a converter without it");
    }
    if (method.is(Flag.DERIVES_EXISTING)) {
      return Diagnostic.of(
          Code.CANNOT_DERIVE,
          null,
          name
              + " has @DeriveResult, but its result "
              + Container.rowOf(method.result().type())
              + " already exists",
          "give the result a new name, or remove @DeriveResult");
    }
    if (method.is(Flag.GENERIC)) {
      return signature(
          name + " has type parameters",
          "write a method for each concrete type, such as Page<Order>");
    }
    if (method.is(Flag.UPDATES) && faultOfUpdate(method) != null) {
      return faultOfUpdate(method);
    }
    Type first = method.parameters().isEmpty() ? null : method.source();
    if (first != null
        && !first.isOptional()
        && method.declaration().parameter(method.parameters().get(0).name()).type().isOptional()
        && !method.is(Flag.PASSES_NULL)
        && !method.streams()
        && !method.declaration().result().type().isPrimitive()) {
      return signature(
          name + " takes " + first.optional() + " first, but has no result for null",
          "make the result optional too, or mark the parameter as one that is never null");
    }
    if (first == null
        || (first.isOptional()
            && !(first instanceof Type.Maybe && first.required() instanceof Type.EnumType))
        || !isSource(first)) {
      return signature(
          name + (first == null ? " takes nothing" : " takes " + first + " first"),
          "its first parameter must be a record, a class with getters or an enum; a collection or Rows of those; or a Map with text keys");
    }
    Type row = Container.rowOf(method.result().type());
    boolean isValue =
        SourceRows.isSingleValue(method)
            && !method.is(Flag.VOID)
            && (row.required() instanceof Type.EnumType || row.isText());
    if (method.derives() == null && !isRow(row) && !isValue && !isOwnClass(row)) {
      return signature(
          name + " returns " + (method.is(Flag.VOID) ? "nothing" : method.result().type()),
          method.is(Flag.VOID)
              ? "to change an object that exists, mark that parameter @Into"
              : "it must return a record or a class with properties, or an Optional, a collection or Rows of those");
    }
    if (method.steps() != null && Container.rowOf(first) instanceof SealedType) {
      return signature(
          name
              + " has steps, but "
              + Container.rowOf(first)
              + " is a sealed interface, which has no fields",
          "put the steps on a method from one variant to another: it is used wherever that variant is mapped");
    }
    return null;
  }

  private static boolean isSource(Type first) {
    Type row = Container.rowOf(first);
    return isRow(row)
        || row instanceof Type.EnumType
        || (first instanceof Type.MapType map && map.key().isText());
  }

  private static @Nullable Diagnostic faultOfUpdate(Method method) {
    String name = "`" + method.name() + "`";
    Type target = method.result().type();
    if (method.is(Flag.SEVERAL_TARGETS) || method.parameters().size() == 1) {
      return signature(
          name + " needs one @Into parameter, and another to read from",
          "write it like `void update(Dto dto, @Into Account account)`");
    } else if (!(target instanceof ClassType)) {
      return signature(
          name + " cannot change " + target,
          "@Into needs a class with setters; for a changed copy of a record, return one, with the step `merge`");
    } else if (isStaged(method)) {
      return signature(
          name + " takes a collection, and @Into changes one object",
          "call a method for one object in a loop of your own");
    } else if (!method.is(Flag.VOID)
        && !method.declaration().result().type().required().equals(target)) {
      return signature(
          name + " returns " + method.declaration().result().type(),
          "a method with @Into returns nothing, or the " + target + " that it changes");
    }
    return null;
  }

  private static Diagnostic signature(String message, String mend) {
    return Diagnostic.of(Code.BAD_SIGNATURE, null, message, mend);
  }

  /**
   * One with no properties, such as a marker interface, which the mappers of subclasses can give.
   */
  private static boolean isOwnClass(Type type) {
    return type instanceof Type.Opaque opaque
        && !opaque.name().packageName().startsWith("java")
        && !opaque.is(Container.ROWS_CLASS);
  }

  /** Why generated code cannot call a static or default method, or null if it can. */
  public static @Nullable String whyUncallable(Method function) {
    if (function.is(Flag.HIDDEN)) {
      return "generated code cannot see it, or a type in its signature; make them public";
    }
    if (function.is(Flag.VOID)) {
      return "it returns nothing";
    }
    if (function.is(Flag.GENERIC)) {
      return "its arguments do not say what its type parameters are; call it from a method with concrete types";
    }
    return function.is(Flag.THROWS_CHECKED)
        ? "it throws a checked exception; throw an unchecked one, which makes the row bad"
        : null;
  }

  /** What is wrong with the annotations of a static or default method, or null. */
  static @Nullable Diagnostic faultOfFunction(Method function) {
    String name = "`" + function.name() + "`";
    if (function.steps() != null
        || function.derives() != null
        || function.is(Flag.DERIVES_EXISTING)) {
      return Diagnostic.of(
          Code.BAD_ANNOTATION,
          null,
          name + " has a body, so Tenon does not implement it",
          "remove the body, or the annotation");
    }
    String reason = function.is(Flag.HIDDEN) ? whyUncallable(function) : faultOfConverter(function);
    return function.is(Flag.CONVERTER) && reason != null
        ? Diagnostic.of(Code.BAD_CONVERTER, null, name + " cannot be a @Converter: " + reason)
        : null;
  }

  /** Why a method cannot be a converter, wherever it is called from, or null. */
  public static @Nullable String faultOfConverter(Method function) {
    List<Method.Parameter> parameters = function.parameters();
    boolean isGeneric = function.is(Flag.GENERIC);
    if (parameters.isEmpty()
        || !parameters.stream().skip(1).allMatch(each -> isGeneric && isFunction(each.type()))) {
      return "it must take exactly one parameter" + (isGeneric ? ", and then only Functions" : "");
    }
    if (isGeneric
        && function.source().required() instanceof Type.Variable
        && function.result().type().required() instanceof Type.Variable) {
      return "it would turn every type into every other; name a class on one side, such as Page<T>";
    }
    return function.is(Flag.VOID) || function.is(Flag.THROWS_CHECKED)
        ? whyUncallable(function)
        : null;
  }

  private static boolean isFunction(Type type) {
    return type.required() instanceof Type.Opaque opaque
        && opaque.is("java.util.function.Function")
        && opaque.arguments().size() == 2;
  }
}
