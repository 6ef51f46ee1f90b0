package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;

/** Replaces a record inside an updated object with one that keeps what the source does not give. */
record RecordPatches(Library library) {
  /** Whether a record, which cannot change in place, is to keep some of what it holds. */
  boolean isPatchOf(Type source, Type record, Trail trail) {
    Ignores ignores = trail.ignores();
    boolean keepsSome =
        ignores.namesAny()
            || (!source.equals(record)
                && (trail.purpose() == Trail.Purpose.PATCH || !ignores.equals(Ignores.NONE)));
    return keepsSome
        && source instanceof Struct
        && new Converters(library)
            .between(source, record, trail).stream().noneMatch(library.declared()::matters);
  }

  /** A new record, with the stored one's values where the patch has none. */
  Expr patch(Expr value, RecordType record, Expr stored, Trail trail) {
    return Exprs.hold(
        "stored",
        stored,
        old ->
            Exprs.hold(
                "patch",
                value,
                patch ->
                    trail.place(
                        library
                            .conversions()
                            .helpers()
                            .call(
                                "patch",
                                "patch" + record.name().simple(),
                                List.of(patch, Exprs.some(old)),
                                record,
                                trail,
                                (known, inner) ->
                                    patched(known.get(0), record, known.get(1), inner)))));
  }

  private Expr patched(Expr patch, RecordType record, Expr old, Trail trail) {
    Fields fields = new Fields(library, patch, record, trail);
    List<Expr> values = new ArrayList<>();
    for (Member kept : Member.ofOptional(old)) {
      Type wanted = requireNonNull(record.field(kept.name())).type();
      Member member = fields.take(kept.name());
      Trail at = trail.into(record, kept.name(), kept.origin());
      Expr value = kept.value();
      boolean skipsAbsent = trail.purpose() == Trail.Purpose.PATCH;
      if (member == null && !skipsAbsent && !fields.isIgnored(kept.name())) {
        value = fields.missing(requireNonNull(record.field(kept.name())), record.names());
      } else if (member != null) {
        Expr given = member.value();
        boolean isNullable = JsonNullables.contentOf(given.type()) != null;
        Expr fresh =
            wanted.required() instanceof RecordType inner
                    && !isNullable
                    && isPatchOf(given.type().required(), inner, at)
                ? Exprs.some(Exprs.lift(given, present -> patch(present, inner, kept.value(), at)))
                : fields.convert(member, wanted.optional(), at, known -> known);
        value =
            Exprs.isError(fresh)
                ? fresh
                : Exprs.choose(
                    isNullable
                        ? Wrappers.isDefined(given)
                        : skipsAbsent ? Exprs.present(given) : Exprs.TRUE,
                    fresh,
                    value);
      }
      values.add(new Converters(library).asTarget(value, wanted, at.with(Trail.Purpose.PATCH)));
    }
    fields.finish(record.names());
    return new Expr.Make(record, values);
  }
}
