package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.History;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Join;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The joins. A right or a full one is an inner or a left one, and then the right rows that matched
 * nothing.
 */
final class JoinStep {
  private JoinStep() {}

  static void check(Pipeline rows, Step.Join step) {
    Pipeline other = rows.context().bindings().collection(rows.context(), step.other());
    JoinKeys keys = JoinKeys.of(rows, other, step.other(), step.keys());
    History history = OtherFields.after(rows, other, step);
    if (step.kind() == StepKind.SEMI || step.kind() == StepKind.ANTI) {
      Expr unused =
          new JoinCondition(rows, other, step, keys)
              .join(step.kind() == StepKind.SEMI ? Join.Kind.SEMI : Join.Kind.ANTI, Exprs.TRUE);
      rows.setCount(rows.count() == Pipeline.Count.ONE ? Pipeline.Count.AT_MOST_ONE : rows.count());
    } else if (step.keepsRight()) {
      withUnmatchedRight(rows, other, step, keys);
    } else {
      matched(rows, other, step, keys);
    }
    rows.setHistory(history);
  }

  private static void withUnmatchedRight(
      Pipeline rows, Pipeline other, Step.Join step, JoinKeys keys) {
    Pipeline unmatched = rows.alike(other);
    Pipeline right = unmatched.share().get();
    rows.runBefore(unmatched);
    Pipeline left = rows.share().get();

    List<Member> leftFields = left.members();
    JoinCondition condition = new JoinCondition(left, unmatched, step, keys);
    condition.keepUnmatchedRight();
    Map<List<String>, Expr> keyValues = new HashMap<>();
    for (int i = 0; i < step.keys().size(); i++) {
      FieldPath path = step.keys().get(i).left();
      boolean optional = step.keepsLeft() && Paths.field(rows.scope(), path).type().isOptional();
      keyValues.putIfAbsent(
          path.texts(), optional ? Exprs.some(condition.rightKey(i)) : condition.rightKey(i));
    }
    List<Member> members = withOnlyKeys(leftFields, List.of(), keyValues);
    for (Member field : rightFields(unmatched, step)) {
      members.add(step.keepsLeft() ? field.with(Exprs.some(field.value())) : field);
    }
    unmatched.setMembers(members);

    matched(rows, right, step, keys);
    if (!step.keepsLeft()) {
      step.keys().forEach(pair -> narrow(rows, pair.left()));
    }
    Shape shape = (Shape) unmatched.row().type();
    Type before = rows.row().type();
    rows.setRow(UnionStep.fit(rows, shape));
    UnionStep.blame(
        rows,
        before,
        step.other(),
        "a row of `" + step.other() + "` that matches nothing has none");
    rows.append(unmatched);
  }

  private static void matched(Pipeline rows, Pipeline other, Step.Join step, JoinKeys keys) {
    Context context = rows.context();
    JoinCondition condition = new JoinCondition(rows, other, step, keys);
    List<Member> added = rightFields(other, step);
    List<Member> members = rows.members();
    List<String> shared =
        added.stream()
            .map(Member::name)
            .filter(name -> Member.indexOf(members, name) >= 0)
            .toList();
    if (step.as() != null) {
      Paths.requireFree(context, members, step.as(), "choose another name");
    } else if (!shared.isEmpty()) {
      throw shared.stream().allMatch(context::doubts)
          ? Mistake.followOn()
          : new Mistake(
              Code.NAME_CLASH,
              step.other().span(),
              "both sides have "
                  + shared.stream().map(name -> "`" + name + "`").collect(Collectors.joining(", ")),
              "nest that side with `join "
                  + step.other()
                  + " as other"
                  + (step.keys().isEmpty() ? "" : " on ...")
                  + "`, or rename or remove on one side first");
    }
    members.addAll(
        Member.ofOptional(
            condition.join(
                step.keepsLeft() ? Join.Kind.LEFT : Join.Kind.INNER, Member.shape(added))));
    rows.setMembers(members);
    if (step.keepsLeft()) {
      added.stream()
          .filter(field -> !field.value().type().isOptional())
          .forEach(
              field ->
                  context.madeOptional(
                      field.origin(),
                      step.other().span(),
                      "a row that matches nothing in `" + step.other() + "` has none"));
    }
    rows.setCount(Pipeline.Count.MANY);
  }

  private static List<Member> rightFields(Pipeline other, Step.Join step) {
    if (step.as() != null) {
      return List.of(new Member(step.as().text(), other.row(), Origin.fresh()));
    }
    Edits.remove(other, step.keys().stream().map(Step.KeyPair::right).toList());
    return other.members();
  }

  /** The left side's fields for a right row that matched nothing: all absent, but for the keys. */
  private static List<Member> withOnlyKeys(
      List<Member> fields, List<String> parent, Map<List<String>, Expr> keys) {
    List<Member> members = new ArrayList<>();
    for (Member field : fields) {
      List<String> path = Stream.concat(parent.stream(), Stream.of(field.name())).toList();
      Expr value = keys.get(path);
      if (value == null
          && keys.keySet().stream()
              .anyMatch(
                  key -> key.size() > path.size() && key.subList(0, path.size()).equals(path))) {
        Expr record = Member.shape(withOnlyKeys(Member.of(Exprs.force(field.value())), path, keys));
        value = field.value().type().isOptional() ? Exprs.some(record) : record;
      }
      members.add(field.with(value != null ? value : Exprs.absent(field.value().type())));
    }
    return members;
  }

  /** A key that matched is present. */
  private static void narrow(Pipeline rows, FieldPath key) {
    Edits.edit(
        rows,
        key.parent(),
        place ->
            place.members().stream()
                .map(
                    member ->
                        member.name().equals(key.last().text())
                            ? member.with(Exprs.force(member.value()))
                            : member)
                .toList());
  }
}
