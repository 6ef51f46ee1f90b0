package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.Edits;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.check.Paths;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Selections;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Selection;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** {@code nest} and {@code renest}: both move fields to longer paths. */
final class NestSteps {
  private NestSteps() {}

  /** A field, and the path that it moves to. */
  private record Move(FieldPath from, FieldPath to) {}

  /** The same on its way, with the rest of that path. */
  private record Arrival(Member member, FieldPath to) {}

  static void nest(Pipeline rows, Step.Nest step) {
    List<FieldPath> paths = Selections.resolve(rows.scope(), step.fields());
    move(
        rows,
        paths.stream().map(path -> new Move(path, step.under().child(path.last()))).toList(),
        true);
  }

  static void renest(Pipeline rows, Step.Renest step) {
    ParsedExpr.Text separator = step.separator();
    List<Move> moves =
        separator == null
            ? byPrefix(rows.scope(), step.fields())
            : bySeparator(rows.scope(), step.fields(), separator);
    move(rows, moves, false);
  }

  private static List<Move> byPrefix(Scope scope, Selection prefixes) {
    List<Move> moves = new ArrayList<>();
    for (Selection.Selector selector : prefixes.selectors()) {
      if (!(selector instanceof Selection.Exact exact) || prefixes.except() != null) {
        throw new Mistake(
            Code.SYNTAX,
            prefixes.span(),
            "without `by`, `renest` takes the names' common start",
            "write `renest address`, or `renest FIELDS by \"_\"`");
      }
      Name prefix = exact.path().last();
      int before = moves.size();
      for (String name : Paths.struct(scope, exact.path().parent()).names()) {
        String rest = name.startsWith(prefix.text()) ? name.substring(prefix.text().length()) : "";
        if (rest.matches("_.+|\\p{Lu}.*")) {
          String inner =
              rest.startsWith("_")
                  ? rest.substring(1)
                  : rest.matches("\\p{Lu}{2}.*") ? Words.camel(rest) : Words.lowerFirst(rest);
          moves.add(
              new Move(
                  exact.path().parent().child(new Name(name, prefix.span())),
                  exact.path().child(new Name(inner, prefix.span()))));
        }
      }
      if (moves.size() == before) {
        throw nothingToMove(
            scope,
            prefix.span(),
            "no field is named like `" + prefix + "City` or `" + prefix + "_city`");
      }
    }
    return moves;
  }

  private static List<Move> bySeparator(Scope scope, Selection fields, ParsedExpr.Text separator) {
    if (separator.value().isEmpty()) {
      throw new Mistake(
          Code.BAD_LITERAL,
          separator.span(),
          "the separator is empty",
          "give the text between a name's parts, such as \"_\"");
    }
    List<Move> moves = new ArrayList<>();
    for (FieldPath path : Selections.resolve(scope, fields)) {
      FieldPath to = path.parent();
      for (String part : path.last().text().split(Pattern.quote(separator.value()), -1)) {
        to = part.isEmpty() ? to : to.child(new Name(part, path.last().span()));
      }
      if (to.names().size() > path.names().size()) {
        moves.add(new Move(path, to));
      }
    }
    if (moves.isEmpty()) {
      throw nothingToMove(
          scope, fields.span(), "no selected name has \"" + separator.value() + "\" inside it");
    }
    return moves;
  }

  private static Mistake nothingToMove(Scope scope, Span span, String message) {
    return scope.context().isUnsure()
        ? Mistake.followOn()
        : new Mistake(
            Code.EMPTY_SELECTION,
            span,
            message,
            "for fields of other names, write `nest a, b under p`");
  }

  /** Moves fields, inside whichever record holds both where they are and where they go. */
  private static void move(Pipeline rows, List<Move> moves, boolean named) {
    if (moves.stream().anyMatch(move -> move.to.names().size() > Limits.RECORD_DEPTH)) {
      throw Limits.exceeded(
          moves.get(0).to.span(), Limits.RECORD_DEPTH, "records inside one another");
    }
    List<Move> here = new ArrayList<>();
    for (List<Move> group : Edits.byFirstName(moves, Move::from)) {
      Name first = group.get(0).from.names().get(0);
      if (group.stream()
          .allMatch(
              move -> move.from.names().size() > 1 && move.to.startsWith(FieldPath.of(first)))) {
        List<Move> inner =
            group.stream().map(move -> new Move(move.from.skip(1), move.to.skip(1))).toList();
        Edits.inside(rows, FieldPath.of(first), nested -> move(nested, inner, named));
      } else {
        here.addAll(group);
      }
    }
    if (here.isEmpty()) {
      return;
    }
    List<String> order = new ArrayList<>(rows.scope().struct().names());
    List<Arrival> arrivals = new ArrayList<>();
    for (Move move : moves.stream().filter(here::contains).toList()) {
      arrivals.add(
          new Arrival(
              rows.context().moved(Paths.member(rows.scope(), move.from), move.to.last().text()),
              move.to));
      // A new record stands where its first field did.
      if (!order.contains(move.to.texts().get(0))) {
        order.add(order.indexOf(move.from.texts().get(0)) + 1, move.to.texts().get(0));
      }
    }
    Edits.remove(rows, here.stream().map(Move::from).toList());
    List<Member> members = settle(rows, rows.members(), arrivals, named);
    rows.setMembers(
        members.stream()
            .sorted(Comparator.comparingInt(member -> order.indexOf(member.name())))
            .toList());
  }

  private static List<Member> settle(
      Pipeline rows, List<Member> members, List<Arrival> arrivals, boolean named) {
    Context context = rows.context();
    for (List<Arrival> group : Edits.byFirstName(arrivals, Arrival::to)) {
      Name name = group.get(0).to.names().get(0);
      List<Arrival> deeper = new ArrayList<>();
      for (Arrival arrival : group) {
        if (arrival.to.names().size() > 1) {
          deeper.add(new Arrival(arrival.member, arrival.to.skip(1)));
        } else {
          Paths.requireFree(context, members, name, "rename one of the two first");
          members.add(arrival.member);
        }
      }
      if (!deeper.isEmpty()) {
        Member old = Member.find(members, name.text());
        Expr record = record(rows, name, old, deeper, named);
        if (old != null) {
          members.set(Member.indexOf(members, name.text()), old.with(record));
        } else {
          members.add(
              named
                  ? context.newMember(name, record)
                  : new Member(name.text(), record, Origin.fresh()));
        }
      }
    }
    return members;
  }

  /** The record is absent only where nothing would be lost by that. */
  private static Expr record(
      Pipeline rows, Name name, @Nullable Member old, List<Arrival> arrivals, boolean named) {
    if (old != null && !(old.value().type().required() instanceof Struct)) {
      throw rows.context().doubts(name.text()) || Exprs.isError(old.value())
          ? Mistake.followOn()
          : new Mistake(
              Code.NOT_A_RECORD,
              name.span(),
              "`" + name + "` is " + old.value().type() + ", so no field can go into it",
              "choose another name, or rename it first");
    }
    Expr shape =
        Member.shape(
            settle(
                rows,
                old == null ? new ArrayList<>() : Member.ofOptional(old.value()),
                arrivals,
                named));
    List<Expr> contents =
        Stream.concat(Stream.ofNullable(old), arrivals.stream().map(Arrival::member))
            .map(Member::value)
            .toList();
    if (!contents.stream().allMatch(value -> value.type().isOptional())) {
      return shape;
    }
    Expr any =
        rows.operations()
            .temporary("has" + Words.upperFirst(name.text()), Exprs.anyPresent(contents));
    return any instanceof Expr.Literal
        ? rows.operations().let(name.text(), Exprs.when(any, shape))
        : Exprs.when(any, shape);
  }
}
