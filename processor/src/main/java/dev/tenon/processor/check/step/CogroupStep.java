package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code cogroup}: the rows of both sides, marked with their side, in one grouping. */
final class CogroupStep {
  private CogroupStep() {}

  static void check(Pipeline rows, Step.Cogroup step) {
    Context context = rows.context();
    Pipeline other = rows.alike(context.bindings().collection(context, step.other()));
    JoinKeys keys = JoinKeys.of(rows, other, step.other(), step.keys());
    List<Expr> left = new ArrayList<>(keys.left(rows));
    List<Expr> right = new ArrayList<>(keys.right(other));
    for (int i = 0; i < left.size(); i++) {
      if (left.get(i).type().isOptional() || right.get(i).type().isOptional()) {
        left.set(i, Exprs.some(left.get(i)));
        right.set(i, Exprs.some(right.get(i)));
      }
    }
    List<Member> leftKeys = keys.named(rows, left).fields();
    List<Member> rightKeys = keys.named(rows, right).fields();
    List<Name> lists =
        Stream.of("left", "right").map(name -> new Name(name, step.other().span())).toList();
    lists.forEach(name -> Paths.requireFree(context, leftKeys, name, "rename that key first"));
    Expr leftRow = rows.row();
    Expr rightRow = other.row();
    mark(rows, leftKeys, 1, Exprs.some(leftRow), Exprs.absent(rightRow.type()));
    mark(other, rightKeys, 2, Exprs.absent(leftRow.type()), Exprs.some(rightRow));
    rows.append(other);

    List<Member> marked = rows.members();
    List<Member> keyFields = Member.of(marked.get(0).value());
    Grouping groups =
        new Grouping(
            rows,
            Stream.concat(keyFields.stream(), Stream.of(marked.get(1)))
                .map(Member::value)
                .toList());
    List<Member> members = groups.keep(keyFields);
    List<Expr> gathered =
        marked.stream()
            .skip(2)
            .map(
                side ->
                    groups
                        .accumulators()
                        .gather(Exprs.present(side.value()), Exprs.force(side.value())))
            .toList();
    groups.drain();
    for (int i = 0; i < lists.size(); i++) {
      members.add(
          new Member(
              lists.get(i).text(),
              rows.operations().let(lists.get(i).text(), gathered.get(i)),
              Origin.fresh()));
    }
    rows.setMembers(members);
  }

  /**
   * Absent keys match nothing, so a row that has one is grouped only with those of its own side.
   */
  private static void mark(Pipeline side, List<Member> keys, int number, Expr left, Expr right) {
    Expr whole = Exprs.allPresent(keys.stream().map(Member::value).toList());
    Expr apart =
        side.operations()
            .temporary("side", Exprs.choose(whole, Exprs.number(0), Exprs.number(number)));
    side.setMembers(
        List.of(
            new Member("keys", Member.shape(keys), Origin.fresh()),
            new Member("side", apart, Origin.fresh()),
            new Member("left", left, Origin.fresh()),
            new Member("right", right, Origin.fresh())));
  }
}
