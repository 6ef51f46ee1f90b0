package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Record to record by field name, and sealed variant to variant by name. */
final class StructConversions {
  private final Library library;
  private final Conversions conversions;

  StructConversions(Library library, Conversions conversions) {
    this.library = library;
    this.conversions = conversions;
  }

  @Nullable Expr convert(Expr value, Type target, Trail trail) {
    Type type = value.type();
    boolean isUnbuildable = target instanceof ClassType built && !built.recipe().works();
    boolean isAbstract =
        isUnbuildable || target instanceof SealedType || target instanceof Type.Opaque;
    if (isAbstract
        && trail.mode() != Conversions.Mode.PLAIN
        && !new Subclasses(library).between(type, target).isEmpty()) {
      return trail.place(Subclasses.unmapped(value, target));
    }
    if (type instanceof Struct && isUnbuildable && target instanceof ClassType built) {
      library.usage().useFieldsOf(type);
      return trail.fail(
          Code.NO_CONVERSION,
          (trail.path().isEmpty() ? "" : trail.contrast(type, target) + "; ")
              + "Tenon cannot build "
              + built
              + ": "
              + built.recipe().fault(),
          "give it a constructor, setters or a builder for its properties, or make it in a @Converter or another Java method");
    }
    if (type instanceof Shape && target instanceof Struct struct) {
      return Exprs.bind(value, known -> fields(known, struct, trail));
    }
    if (type instanceof Struct && target instanceof Shape shape) {
      return Exprs.bind(value, known -> fields(known, shape, trail));
    }
    if (type instanceof RecordType variant && target instanceof SealedType sealed) {
      return variant(value, variant, sealed, trail);
    }
    if (type instanceof Struct && target instanceof Struct declared) {
      return viaHelper(
          value,
          declared,
          Var.hintFor(declared, ""),
          trail,
          (known, inner) -> fields(known, declared, inner));
    }
    if (type instanceof SealedType from && target instanceof SealedType sealed) {
      return viaHelper(
          value,
          sealed,
          sealed.name().simple(),
          trail,
          (known, inner) -> variants(known, from, sealed, inner));
    }
    return null;
  }

  private Expr viaHelper(
      Expr value, Type target, String name, Trail trail, BiFunction<Expr, Trail, Expr> body) {
    return trail.place(
        conversions
            .helpers()
            .call(
                "fields",
                "to" + name,
                List.of(value),
                target,
                trail,
                (known, inner) -> body.apply(known.get(0), inner)));
  }

  Expr fields(Expr value, Struct target, Trail trail) {
    return new Construction(library, new Fields(library, value, target, trail)).make();
  }

  private Expr variants(Expr value, SealedType from, SealedType target, Trail trail) {
    Expr result = null;
    for (int i = from.variants().size() - 1; i >= 0; i--) {
      RecordType variant = from.variants().get(i);
      Expr converted = variant(Variants.as(value, variant), variant, target, trail);
      result =
          result == null
              ? converted
              : new Expr.If(target, Variants.is(value, variant), converted, result);
    }
    return result == null ? trail.fail(Code.NO_CONVERSION, trail.contrast(from, target)) : result;
  }

  private Expr variant(Expr value, RecordType variant, SealedType target, Trail trail) {
    if (target.variants().contains(variant)) {
      return Exprs.retyped(value, target);
    }
    Converters converters = new Converters(library);
    Predicate<Type> hasConverter = to -> !converters.between(variant, to, trail).isEmpty();
    List<RecordType> named =
        target.variants().stream()
            .filter(each -> each.name().simple().equals(variant.name().simple()))
            .toList();
    List<RecordType> candidates =
        named.isEmpty() ? target.variants().stream().filter(hasConverter).toList() : named;
    Expr direct =
        (trail.path().isEmpty() && !(value instanceof Expr.Op)) || !hasConverter.test(target)
            ? null
            : converters.apply(value, target, trail);
    if (direct != null) {
      return direct;
    }
    if (candidates.size() == 1) {
      return Exprs.retyped(conversions.convert(value, candidates.get(0), trail), target);
    }
    return trail.fail(
        Code.UNMATCHED_VARIANT,
        target
            + " has "
            + (candidates.isEmpty() ? "no" : "more than one")
            + " variant for "
            + variant,
        "its variants are "
            + target.variants().stream()
                .map(RecordType::toString)
                .collect(Collectors.joining(", ")),
        "give one the same name, or declare one method from "
            + variant
            + " to the variant you mean");
  }
}
