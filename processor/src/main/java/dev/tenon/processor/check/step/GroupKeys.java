package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.check.fold.Grouping;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The fields after {@code by} or {@code per}, each computed for the current row. */
record GroupKeys(List<FieldPath> paths, List<Member> members) {
  static GroupKeys of(Pipeline rows, @Nullable Selection selection) {
    List<FieldPath> paths =
        selection == null ? List.of() : Selections.resolve(rows.scope(), selection);
    return new GroupKeys(paths, paths.stream().map(path -> read(rows, path)).toList());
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
