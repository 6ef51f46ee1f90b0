package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Effects;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Hands out a value's fields to the properties that they fill, and reports what is left over. */
final class Fields {
  final Struct source;
  final Struct target;
  final Trail trail;
  private final Library library;
  private final Map<String, Member> spare = new LinkedHashMap<>();

  Fields(Library library, Expr value, Struct target, Trail trail) {
    this.library = library;
    this.source = (Struct) value.type();
    this.target = target;
    this.trail = trail;
    Member.of(value).forEach(member -> spare.put(member.name(), member));
    trail.ignores().names().stream()
        .map(spare::remove)
        .filter(Objects::nonNull)
        .forEach(member -> library.usage().use(member.origin(), member.value().type()));
  }

  boolean has(String name) {
    return spare.containsKey(name);
  }

  /** The field for a property, or null if there is none or the property is ignored. */
  @Nullable Member take(String name) {
    Member member = spare.remove(name);
    if (member != null) {
      library.usage().use(member.origin());
      JavaName owner = target.className();
      if (owner != null) {
        library.observer().bound(member.origin(), owner, name);
      }
    }
    return member;
  }

  Trail trailOf(Member member) {
    return trail.into(target, member.name(), member.origin());
  }

  boolean isNamed(String property) {
    return trail.ignores().names().contains(property);
  }

  /** Whether the user has said that a property with no field is left alone. */
  boolean isIgnored(String property) {
    return isNamed(property) || trail.ignores().excuses(property);
  }

  /** Whether this is a record that {@code add a.b = ...} made, only to hold those fields. */
  boolean isPartial() {
    return source instanceof Shape
        && trail.origin() != null
        && library.usage().isPartial(trail.origin());
  }

  /** A field as a type. A getter is called once, and may give null if that can be passed on. */
  Expr convert(Member member, Type wanted, Trail at, UnaryOperator<Expr> finish) {
    Expr value = wanted.isOptional() ? Exprs.mayBeAbsent(member.value()) : member.value();
    int before = trail.mismatches().size();
    UnaryOperator<Expr> convert =
        known -> finish.apply(library.conversions().convert(known, wanted, at));
    Expr converted =
        value.type().innermost() instanceof Shape || !Effects.readsClass(value)
            ? convert.apply(value)
            : Exprs.hold(member.name(), value, convert);
    if (value.type().isOptional() && trail.mismatches().size() == before + 1) {
      trail.mismatches().set(before, trail.mismatches().get(before).doubting(doubtOf(wanted)));
    }
    return converted;
  }

  private String doubtOf(Type required) {
    if (trail.purpose() == Trail.Purpose.UPDATE) {
      return "or leave the property as it is where the value is absent, with @Into(skipAbsent = true)";
    } else if (library.descriptor().passesNulls()) {
      return required.isPrimitive()
          ? ""
          : "if Jakarta's @NotNull makes it required, `validate = false` disregards that";
    }
    return target.doubtOfRequired();
  }

  Expr missing(Field wanted, List<String> taken) {
    Trail at = trail.into(target, wanted.name(), null);
    String mend;
    if (target instanceof ClassType) {
      boolean hasOthers =
          taken.stream().filter(name -> source.field(name) == null && !isIgnored(name)).count() > 1;
      mend =
          "give it one with `add` or `rename`; to leave it alone, write `ignore "
              + Mismatch.FIELD
              + "`"
              + (hasOthers ? ", or `ignore " + Mismatch.PARENT + "*` for all such" : "");
    } else if (wanted.type().isOptional()) {
      mend =
          "give it one with `add` or `rename`; if it is to stay absent, write `add "
              + Mismatch.FIELD
              + " = null`";
    } else {
      mend = "give it one with `add " + Mismatch.FIELD + " = ...` or `rename`";
    }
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
                taken));
    return Exprs.ERROR;
  }

  /** Unlike a field that the class lacks, this one was surely meant to arrive. */
  void unsettable(Member member) {
    library.usage().use(member.origin(), member.value().type());
    trailOf(member)
        .fail(
            Code.DROPPED_FIELD,
            "`" + Mismatch.FIELD + "` would be lost, as " + target + " has no setter for it",
            (Sequences.is(member.value().type().required())
                    ? "give it one or a method that adds an element"
                    : "give it one")
                + ", or write `remove "
                + Mismatch.FIELD
                + "` and fill it in a default method");
  }

  /** In a strict descriptor, reports the fields that none of these properties took. */
  void finish(List<String> taken) {
    if (trail.mode() != Conversions.Mode.RESULT || !library.descriptor().strict()) {
      return;
    }
    // A misspelt component is already reported as having no field.
    List<String> unfilled =
        taken.stream().filter(name -> source.field(name) == null && !isIgnored(name)).toList();
    spare.values().stream()
        .filter(
            member ->
                !library.usage().isMadeByStep(member.origin()) && !member.origin().isImplied())
        .filter(member -> NearMiss.of(member.name(), unfilled).isEmpty())
        .forEach(
            member ->
                trailOf(member)
                    .fail(
                        Code.DROPPED_FIELD,
                        "`"
                            + Mismatch.FIELD
                            + "` would be dropped, as "
                            + target
                            + " has no such component",
                        "the descriptor is strict: add the component, or write `remove "
                            + Mismatch.FIELD
                            + "`"));
  }
}
