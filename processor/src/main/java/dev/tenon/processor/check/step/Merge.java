package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.bind.CommonType;
import dev.tenon.processor.check.bind.Wrappers;
import dev.tenon.processor.check.expr.Choices;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.TypeGraph;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.Var;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What one field becomes in a {@code merge}. A deep one merges records, and does not replace them.
 */
final class Merge {
  private final Scope scope;
  private final Name name;
  private final boolean deep;
  private final Map<List<Type>, Helper> recursive = new HashMap<>();

  Merge(Scope scope, Name name, boolean deep) {
    this.scope = scope;
    this.name = name;
    this.deep = deep;
  }

  Expr overwrite(Expr old, Expr patch) {
    if (Exprs.isError(old)) {
      return patch;
    }
    if (JsonNullables.contentOf(patch.type()) != null
        && JsonNullables.contentOf(old.type()) == null) {
      return threeStates(old, patch);
    }
    if (deep && isRecord(old.type()) && isRecord(patch.type())) {
      return Exprs.hold(
          "old", old, was -> Exprs.hold("patch", patch, given -> records(was, given)));
    }
    if (!patch.type().isOptional()) {
      return patch;
    }
    return Choices.orElse(scope, patch, alike(patch, old), name.span(), name.span());
  }

  private Expr alike(Expr patch, Expr old) {
    if (CommonType.of(List.of(patch, old)) == null) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          name.span(),
          "`" + name + "` is " + old.type() + " here, but " + patch.type() + " in the patch",
          isRecord(old.type()) && isRecord(patch.type())
              ? "to merge the two field by field, write `merge deep`"
              : "convert it before the merge, or leave it out: merge $patch * except " + name);
    }
    return old;
  }

  private static boolean isRecord(Type type) {
    return type.required() instanceof Struct && JsonNullables.contentOf(type) == null;
  }

  /** One that was left out changes nothing, and a null one clears the field. */
  private Expr threeStates(Expr old, Expr patch) {
    return Exprs.hold(
        "patch",
        patch,
        given -> {
          Expr content = Wrappers.content(given);
          Expr fresh =
              old.type().isOptional()
                  ? content
                  : Exprs.require(content, "is required, but is null");
          Expr merged =
              deep && isRecord(content.type())
                  ? Exprs.lift(fresh, present -> overwrite(old, present))
                  : fresh;
          List<Expr> both =
              Operands.unify(
                  scope,
                  List.of(merged, alike(merged, old)),
                  List.of(name.span(), name.span()),
                  "both sides");
          return Exprs.choose(Wrappers.isDefined(given), both.get(0), both.get(1));
        });
  }

  /** It keeps the old one's type where it can, so that a mapper for that type still applies. */
  private Expr records(Expr old, Expr patch) {
    Struct type = (Struct) old.type().required();
    Expr merged =
        Exprs.lift(
            patch,
            present ->
                type instanceof Shape || !TypeGraph.holdsItself(type)
                    ? fields(old, present)
                    : recursively(old, present));
    if (!patch.type().isOptional()) {
      return merged;
    }
    Type common = merged.type().required();
    Expr kept = Operands.as(scope, old, common, name.span());
    return Exprs.bind(
        merged,
        known ->
            Exprs.choose(
                Exprs.present(known), kept.type().isOptional() ? known : Exprs.force(known), kept));
  }

  private Expr recursively(Expr old, Expr patch) {
    Type type = old.type().required();
    Helper helper = recursive.get(List.of(type, patch.type()));
    if (helper == null) {
      Var was = new Var("old", type.optional());
      Var given = new Var("patch", patch.type());
      helper =
          new Helper(
              "merge" + Words.upperFirst(Var.hintFor(type, "")), List.of(was, given), type, true);
      recursive.put(List.of(type, patch.type()), helper);
      helper.define(Operands.exactly(scope, fields(was, given), type, name.span()));
    }
    return helper.call(Exprs.some(old), patch);
  }

  private Expr fields(Expr old, Expr patch) {
    Struct type = (Struct) old.type().required();
    List<Member> members = Member.ofOptional(old);
    for (Member given : Member.of(patch)) {
      int index = Member.indexOf(members, given.name());
      if (index >= 0) {
        members.set(
            index, members.get(index).with(overwrite(members.get(index).value(), given.value())));
      } else if (!given.origin().isImplied()) {
        members.add(
            scope
                .context()
                .newMember(new Name(given.name(), name.span()), Exprs.some(given.value())));
      }
    }
    // Where there was no record, the patch must have all that one needs.
    members.replaceAll(
        member -> {
          Field field = type.field(member.name());
          return field == null || field.type().isOptional()
              ? member
              : member.with(
                  Exprs.require(
                      member.value(),
                      "`" + member.name() + "` is in neither the patch nor the old value"));
        });
    return Member.shape(members);
  }
}
