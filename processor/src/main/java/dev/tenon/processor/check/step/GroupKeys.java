package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.typed.Expr;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The keys after {@code by} or {@code per}, each computed for the current row.
 *
 * @param selected the paths of those that are fields of the row
 */
record GroupKeys(List<FieldPath> paths, List<Member> members, List<FieldPath> selected) {
  GroupKeys(List<FieldPath> paths, List<Member> members) {
    this(paths, members, paths);
  }

  static GroupKeys of(Pipeline rows, @Nullable Selection selection) {
    if (selection == null) {
      return new GroupKeys(List.of(), List.of());
    }
    GroupKeys keys = in(rows.scope(), selection);
    List<Member> views = new ArrayList<>();
    for (int i = 0; i < keys.members.size(); i++) {
      Member key = keys.members.get(i);
      views.add(
          key.with(
              keys.selected.contains(keys.paths.get(i))
                  ? rows.operations().temporary(key.name(), key.value())
                  : rows.operations().let(key.name(), key.value())));
    }
    return new GroupKeys(keys.paths, views, keys.selected);
  }

  /** The same, but their values are no views. */
  static GroupKeys in(Scope scope, Selection selection) {
    List<Selection.Selector> plain =
        selection.selectors().stream()
            .filter(each -> !(each instanceof Selection.Computed))
            .toList();
    List<FieldPath> selected =
        plain.isEmpty()
            ? List.of()
            : Selections.resolve(scope, new Selection(plain, selection.except(), selection.span()));
    List<FieldPath> paths = new ArrayList<>(selected);
    List<Member> members =
        new ArrayList<>(selected.stream().map(path -> Paths.read(scope, path)).toList());
    for (Selection.Selector selector : selection.selectors()) {
      if (selector instanceof Selection.Computed key) {
        Member member =
            new Member(key.name().text(), Expressions.require(scope, key.value()), Origin.fresh());
        scope.context().observer().made(key.name(), member.origin());
        scope.context().assigned(member.origin(), key.name().span());
        int place =
            (int) paths.stream().filter(path -> path.span().start() < key.span().start()).count();
        paths.add(place, FieldPath.of(key.name()));
        members.add(place, member);
      }
    }
    return new GroupKeys(paths, members, selected);
  }

  static Member read(Pipeline rows, FieldPath path) {
    Member member = Paths.read(rows.scope(), path);
    return member.with(rows.operations().temporary(member.name(), member.value()));
  }

  List<Expr> values() {
    return members.stream().map(Member::value).toList();
  }

  /** The keys as the fields of a group's row, where a nested one goes by its last name. */
  List<Member> fields() {
    for (int i = 0; i < members.size(); i++) {
      int first = Member.indexOf(members, members.get(i).name());
      if (first < i) {
        throw new Mistake(
            Code.NAME_CLASH,
            paths.get(i).span(),
            "`"
                + paths.get(first)
                + "` and `"
                + paths.get(i)
                + "` would both be called `"
                + members.get(i).name()
                + "`",
            "rename one of them first");
      }
    }
    return members;
  }

  /** These keys with their values, for a message: {@code id = 7, name = "x"}. */
  Expr show() {
    return Grouping.show(
        IntStream.range(0, members.size())
            .mapToObj(i -> members.get(i).renamed(paths.get(i).toString()))
            .toList());
  }
}
