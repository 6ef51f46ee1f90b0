package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import dev.tenon.processor.typed.Variants;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Record to record by field name, and sealed variant to variant by name. */
final class StructConversions {
  private final Library library;
  private final Conversions conversions;
  private final Map<Pair, Made> made = new HashMap<>();

  private record Pair(Type from, Type to, Conversions.Mode mode) {}

  private record Made(Helper helper, List<Mismatch> mismatches) {}

  StructConversions(Library library, Conversions conversions) {
    this.library = library;
    this.conversions = conversions;
  }

  @Nullable Expr convert(Expr value, Type target, Trail trail) {
    Type type = value.type();
    if (type instanceof Struct
        && target instanceof ClassType built
        && !built.recipe().fault().isEmpty()) {
      library.usage().useFieldsOf(type);
      return trail.fail(
          Code.NO_CONVERSION,
          (trail.path().isEmpty() ? "" : trail.contrast(type, target) + "; ")
              + "Tenon cannot build "
              + built
              + ": "
              + built.recipe().fault(),
          "give it a constructor or setters for its properties, or make it in a @Converter or another Java method");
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

  /** A pair of declared types gets one method, which is how recursion ends. */
  private Expr viaHelper(
      Expr value, Type target, String name, Trail trail, BiFunction<Expr, Trail, Expr> body) {
    Pair pair = new Pair(value.type(), target, trail.mode());
    Made known = made.get(pair);
    if (known == null) {
      Var parameter = new Var(value.type().toString().split("<", 2)[0], value.type());
      known =
          new Made(new Helper("to" + name, List.of(parameter), target, true), new ArrayList<>());
      made.put(pair, known);
      List<Mismatch> found = new ArrayList<>();
      known
          .helper()
          .define(body.apply(parameter, Trail.start(trail.mode(), trail.wanter(), found)));
      known.mismatches().addAll(found);
    }
    known
        .mismatches()
        .forEach(mismatch -> trail.mismatches().add(mismatch.under(trail.path(), trail.origin())));
    return known.helper().call(value);
  }

  private Expr fields(Expr value, Struct target, Trail trail) {
    Struct source = (Struct) value.type();
    Map<String, Member> spare = new LinkedHashMap<>();
    Member.of(value).forEach(member -> spare.put(member.name(), member));
    List<Expr> arguments = new ArrayList<>();
    for (Field wanted : target.madeOf()) {
      Member member = spare.remove(wanted.name());
      if (member == null) {
        arguments.add(missing(source, target, wanted, trail));
      } else {
        library.usage().use(member.origin());
        int before = trail.mismatches().size();
        Expr converted =
            conversions.convert(
                member.value(), wanted.type(), trail.into(target, wanted.name(), member.origin()));
        arguments.add(target instanceof ClassType ? ownCopy(converted) : converted);
        if (member.value().type().isOptional() && trail.mismatches().size() == before + 1) {
          trail
              .mismatches()
              .set(before, trail.mismatches().get(before).doubting(target.doubtOfRequired()));
        }
      }
    }
    if (target instanceof ClassType built) {
      built.recipe().readOnly().stream()
          .map(spare::remove)
          .filter(Objects::nonNull)
          .forEach(member -> unsettable(member, built, trail));
    }
    if (trail.mode() == Conversions.Mode.RESULT && library.descriptor().strict()) {
      spare.values().stream()
          .filter(member -> !library.usage().isMadeByStep(member.origin()))
          .forEach(member -> dropped(member, source, target, trail));
    }
    return target instanceof Shape
        ? Exprs.bindAll(arguments, views -> new Expr.Make(target, views))
        : new Expr.Make(target, arguments);
  }

  /** An object may change its collections, so it gets ones that allow that and are its alone. */
  private static Expr ownCopy(Expr value) {
    Type type = value.type().required();
    String kind =
        type instanceof Type.ListType
            ? "ArrayList"
            : type instanceof Type.SetType ? "LinkedHashSet" : "LinkedHashMap";
    boolean isCollection = type.isCollection() || type instanceof Type.MapType;
    if (!isCollection
        || value.type() instanceof Type.Wrapped
        || Exprs.isAbsent(value)
        || value instanceof Expr.Gather
        || value instanceof Expr.Each) {
      return value;
    }
    return Exprs.lift(
        value, present -> Exprs.carrying(type, "new $[java.util." + kind + "]<>($0)", present));
  }

  private static List<String> namesIn(Struct target) {
    return target.madeOf().stream().map(Field::name).toList();
  }

  private static Expr missing(Struct source, Struct target, Field wanted, Trail trail) {
    if (target instanceof Shape && wanted.type().isOptional()) {
      return Exprs.absent(wanted.type());
    }
    Trail at = trail.into(target, wanted.name(), null);
    String mend =
        wanted.type().isOptional()
            ? "give it one with `add` or `rename`; if it is to stay absent, write `add "
                + Mismatch.FIELD
                + " = null`"
            : "give it one with `add " + Mismatch.FIELD + " = ...` or `rename`";
    trail
        .mismatches()
        .add(
            new Mismatch(
                Code.MISSING_FIELD,
                at.path(),
                "there is no field `" + Mismatch.FIELD + "` for " + at.wanter(),
                List.of(mend),
                null,
                source,
                namesIn(target)));
    return Exprs.ERROR;
  }

  /** Unlike a field that the class lacks, this one was surely meant to arrive. */
  private void unsettable(Member member, ClassType target, Trail trail) {
    library.usage().use(member.origin(), member.value().type());
    trail
        .into(target, member.name(), member.origin())
        .fail(
            Code.DROPPED_FIELD,
            "`" + Mismatch.FIELD + "` would be lost, as " + target + " has no setter for it",
            "give it one, or write `remove "
                + Mismatch.FIELD
                + "` and fill it in a default method");
  }

  private static void dropped(Member member, Struct source, Struct target, Trail trail) {
    // A misspelt component is already reported as having no field.
    List<String> unfilled =
        namesIn(target).stream().filter(name -> source.field(name) == null).toList();
    if (NearMiss.of(member.name(), unfilled).isEmpty()) {
      trail
          .into(target, member.name(), member.origin())
          .fail(
              Code.DROPPED_FIELD,
              "`" + Mismatch.FIELD + "` would be dropped, as " + target + " has no such component",
              "the descriptor is strict: add the component, or write `remove "
                  + Mismatch.FIELD
                  + "`");
    }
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
    Predicate<Type> hasConverter =
        to ->
            trail.mode() != Conversions.Mode.PLAIN
                && converters.between(variant, to).findAny().isPresent();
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
