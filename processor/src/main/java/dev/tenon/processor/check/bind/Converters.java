package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's own conversions: {@code @Converter}s, and the descriptor's methods from record to
 * record.
 */
record Converters(Library library) {
  /** The value converted by the one method that fits, or null if none does. */
  @Nullable Expr apply(Expr value, Type target, Trail trail) {
    Type type = value.type();
    if (plain(type).equals(plain(target))) {
      return null;
    }
    List<Method> fitting = between(type, target).toList();
    if (fitting.size() > 1) {
      return trail.fail(
          Code.AMBIGUOUS_CONVERTER,
          "more than one method can turn `"
              + Mismatch.FIELD
              + "` from "
              + type.required()
              + " into "
              + target.required(),
          "they are " + fitting.stream().map(Method::name).collect(Collectors.joining(" and ")),
          "remove one, or call the one you mean in a step");
    }
    if (fitting.isEmpty()) {
      return null;
    }
    Method method = fitting.get(0);
    Type parameter = method.parameters().get(0).type();
    library.usage().useFieldsOf(type);
    Expr converted =
        parameter.isOptional()
            ? call(method, value)
            : Exprs.lift(value, present -> call(method, present));
    return library
        .conversions()
        .convert(
            method.is(Method.Flag.CONVERTER) ? trail.naming(converted) : converted, target, trail);
  }

  Stream<Method> between(Type from, Type to) {
    Descriptor descriptor = library.descriptor();
    return Stream.concat(
            descriptor.functions().stream()
                .filter(
                    method ->
                        method.is(Method.Flag.CONVERTER)
                            && Signatures.whyUncallable(method) == null),
            descriptor.methods().stream().filter(Converters::isMapper))
        .filter(method -> method.parameters().size() == 1 && !method.is(Method.Flag.UNRESOLVED))
        .filter(
            method ->
                plain(method.parameters().get(0).type()).equals(plain(from))
                    && plain(method.result().type()).equals(plain(to)));
  }

  private static boolean isMapper(Method method) {
    return Signatures.isSound(method)
        && !Signatures.isStaged(method)
        && Container.of(method.result().type()) == Container.RECORD;
  }

  private static Type plain(Type type) {
    return type.required().isText() ? Scalar.STRING : type.required();
  }

  private Expr call(Method method, Expr value) {
    if (!method.is(Method.Flag.CONVERTER)) {
      return library.mapper(method).call(value);
    }
    return library.call(
        method,
        List.of(
            requireNonNull(library.conversions().plain(value, method.parameters().get(0).type()))));
  }
}
