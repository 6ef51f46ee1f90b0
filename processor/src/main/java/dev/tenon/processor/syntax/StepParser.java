package dev.tenon.processor.syntax;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.StepKind;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The grammar of each step. */
final class StepParser {
  private final Cursor in;
  private final ExpressionParser expressions;
  private final SelectionParser selections;
  private final Map<StepKind, Supplier<Step>> forms = new EnumMap<>(StepKind.class);
  private final Map<String, Integer> collectionUses = new HashMap<>();
  private final Set<String> applied = new HashSet<>();

  StepParser(Cursor in, Supplier<List<Line>> block) {
    this.in = in;
    this.expressions = new ExpressionParser(in);
    this.selections = new SelectionParser(in);
    form(StepKind.RENAME, () -> new Step.Rename(in.commaSeparated(() -> renaming(true))));
    form(StepKind.REMOVE, () -> new Step.Remove(fields()));
    form(StepKind.KEEP, () -> new Step.Keep(fields()));
    form(StepKind.ADD, () -> new Step.Add(in.commaSeparated(this::assignment), false));
    form(StepKind.SET, () -> new Step.Assign(in.commaSeparated(this::update)));
    form(StepKind.FUSE, () -> new Step.Add(in.commaSeparated(this::assignment), true));
    form(StepKind.MERGE, this::merge);
    form(StepKind.IGNORE, () -> new Step.Ignore(fields()));
    form(StepKind.MATCH, this::match);
    form(StepKind.NEST, () -> new Step.Nest(fieldsBefore("under"), in.path()));
    form(StepKind.UNNEST, () -> new Step.Unnest(in.path(), false));
    form(
        StepKind.RENEST,
        () -> new Step.Renest(fields(), in.accept("by") ? in.text("a separator in quotes") : null));
    form(StepKind.FLATTEN, () -> new Step.Unnest(in.path(), true));
    form(StepKind.WITHIN, () -> new Step.Within(in.path(), block.get()));
    form(StepKind.REQUIRE, () -> new Step.Require(fields()));
    form(StepKind.CHECK, this::check);
    form(StepKind.APPLY, () -> apply(false));
    form(StepKind.INCLUDE, () -> apply(true));
    form(StepKind.EXPECT, () -> new Step.Expect(in.commaSeparated(() -> selections.typed(0))));
    form(StepKind.SHOW, Step.Show::new);
    form(StepKind.FILTER, () -> new Step.Filter(expression()));
    form(StepKind.SORT, () -> new Step.Sort(after("by", expressions::order)));
    form(StepKind.TAKE, () -> new Step.Take(expressions.amount()));
    form(StepKind.DROP, () -> new Step.Drop(expressions.amount()));
    form(StepKind.INDEX, () -> new Step.Index(after("as", this::newName)));
    form(
        StepKind.SAMPLE,
        () ->
            new Step.Sample(expressions.amount(), in.accept("seed") ? expressions.amount() : null));
    form(StepKind.DISTINCT, Step.Distinct::new);
    form(StepKind.UNIQUE, () -> new Step.Unique(after("by", this::keys)));
    form(StepKind.EXPLODE, this::explode);
    form(StepKind.UNION, () -> new Step.Union(collection()));
    form(StepKind.GROUP, () -> new Step.Group(keysBefore("as"), newName()));
    form(StepKind.AGGREGATE, () -> new Step.Aggregate(keysAhead(), assignments()));
    form(StepKind.DEDUPLICATE, this::deduplicate);
    form(
        StepKind.TOP,
        () ->
            new Step.Top(
                expressions.amount(),
                after("by", expressions::order),
                in.accept("per") ? keys() : null));
    form(StepKind.WINDOW, this::window);
    form(StepKind.PIVOT, this::pivot);
    form(
        StepKind.UNPIVOT,
        () -> new Step.Unpivot(fieldsBefore("into"), newName(), after(",", this::newName)));
    form(StepKind.BRING, this::bring);
    form(StepKind.JOIN, () -> join(StepKind.JOIN));
    Stream.of(
            StepKind.LEFT,
            StepKind.RIGHT,
            StepKind.FULL,
            StepKind.SEMI,
            StepKind.ANTI,
            StepKind.CROSS)
        .forEach(kind -> form(kind, () -> after("join", () -> join(kind))));
    form(StepKind.COGROUP, () -> new Step.Cogroup(collection(), keyPairs()));
    form(StepKind.LET, () -> new Step.Let(newName(), after("=", block)));
    form(StepKind.FROM, () -> new Step.From(collection()));
  }

  private void form(StepKind kind, Supplier<Step> parser) {
    forms.put(kind, parser);
  }

  Map<String, Integer> collectionUses() {
    return collectionUses;
  }

  Set<String> applied() {
    return applied;
  }

  Step step() {
    StepKind kind = in.peek().kind() == Token.Kind.WORD ? StepKind.of(in.peek().text()) : null;
    if (kind == null) {
      Token found = in.peek();
      throw found.kind() == Token.Kind.INVALID
          ? in.expected("a step")
          : new Mistake(
              Code.SYNTAX,
              found.span(),
              "a step cannot start with `" + found.span().text() + "`",
              "a line end closes a step: to go on, end the line before with the operator or the comma");
    }
    return stepOf(kind);
  }

  /** Reads a step of a kind, whatever its first word is. */
  Step stepOf(StepKind kind) {
    in.next();
    return requireNonNull(forms.get(kind)).get();
  }

  private <T> T after(String keyword, Supplier<T> part) {
    in.expect(keyword);
    return part.get();
  }

  private ParsedExpr expression() {
    return expressions.expression();
  }

  private Selection fields() {
    return selections.selection();
  }

  private Selection fieldsBefore(String keyword) {
    Selection fields = in.incomplete(this::fields);
    in.expect(keyword);
    return fields;
  }

  private @Nullable Selection keysAhead() {
    return in.take("by") ? in.incomplete(this::keys) : null;
  }

  private Selection keys() {
    return selections.keys(expressions);
  }

  private Selection keysBefore(String keyword) {
    Selection keys = after("by", () -> in.incomplete(this::keys));
    in.expect(keyword);
    return keys;
  }

  private Step apply(boolean onlySteps) {
    Name first = in.name(Slot.METHOD);
    Name owner = in.accept(".") ? first : null;
    Name method = owner == null ? first : in.name(Slot.METHOD);
    applied.add(method.text());
    List<ParsedExpr> arguments = in.accept("(") ? in.bracketed(")", this::argument) : null;
    return new Step.Apply(owner, method, arguments, onlySteps);
  }

  private ParsedExpr argument() {
    ParsedExpr argument = expression();
    if (argument instanceof ParsedExpr.FieldName word) {
      // It may be a collection, which the other method may name more than once.
      collectionUses.merge(word.name().text(), 2, Integer::sum);
    }
    return argument;
  }

  private Name newName() {
    return in.name(Slot.NEW_NAME);
  }

  private Name collection() {
    if (in.peek().is("$")) {
      throw new Mistake(
          Code.SYNTAX,
          in.peek().span(),
          "a collection is named without `$`",
          new Advice("leave the `$` out", Mend.remove(in.peek().span())));
    }
    Name name = in.name(Slot.COLLECTION);
    collectionUses.merge(name.text(), 1, Integer::sum);
    return name;
  }

  private Step.Renaming renaming(boolean needsArrow) {
    FieldPath from = in.path();
    return new Step.Renaming(
        from, needsArrow || in.peek().is("->") ? after("->", this::newName) : from.last());
  }

  private Step.Assignment assignment() {
    return new Step.Assignment(in.path(Slot.NEW_FIELD), after("=", this::expression));
  }

  private List<Step.Assignment> assignments() {
    return in.braced(this::assignment);
  }

  private Step.Update update() {
    return new Step.Update(fieldsBefore("="), expression());
  }

  private Step match() {
    in.reset(in.position() - 1);
    return new Step.Match(expression());
  }

  private Step merge() {
    boolean deep = in.take("deep");
    if (!in.isAt("$")) {
      in.missing("a $parameter");
    }
    ParsedExpr patch = expressions.amount();
    if (in.continues()) {
      in.want(Slot.FIELD);
    }
    boolean selects = in.continues() && (in.peek().isName() || in.peek().is("*"));
    return new Step.Merge(patch, selects ? fields() : null, deep);
  }

  private Step check() {
    ParsedExpr condition = in.incomplete(this::expression);
    boolean warn = in.take("warn");
    if (!warn && !in.take("else")) {
      in.missing("`else` or `warn`");
    }
    return new Step.Check(condition, expression(), warn);
  }

  private Step explode() {
    boolean outer =
        in.isAt("outer") && in.peek(1).isName() && !in.peek(1).startsLine() && in.take("outer");
    return new Step.Explode(in.path(), outer);
  }

  private Step deduplicate() {
    Selection keys = keysBefore("keep");
    Token choice = in.peek();
    Step.SortKey order = null;
    if (in.take("min") || in.take("max")) {
      order = new Step.SortKey(after("(", () -> in.incomplete(this::expression)), choice.is("max"));
      in.expect(")");
    } else if (!in.take("first") && !in.take("last")) {
      in.missing("`first`, `last`, `min` or `max`");
    }
    return new Step.Deduplicate(
        keys, order, choice.is("last"), in.accept("on") ? after("conflict", this::conflict) : null);
  }

  private Step.Conflict conflict() {
    Selection fields = in.take("in") ? in.incomplete(this::fields) : null;
    boolean warn = in.take("warn");
    if (!warn && !in.take("fail")) {
      in.missing("`warn` or `fail`");
    }
    return new Step.Conflict(fields, warn);
  }

  private Step window() {
    Selection keys = keysAhead();
    List<Step.SortKey> order =
        in.take("sort") ? after("by", () -> in.incomplete(expressions::order)) : List.of();
    List<Step.Reach> frame =
        in.take("over") ? in.incomplete(() -> in.commaSeparated(this::reach)) : List.of();
    return new Step.Window(keys, order, frame, assignments());
  }

  private Step.Reach reach() {
    return new Step.Reach(expressions.amount(), in.name(Slot.UNIT), in.take("ahead"));
  }

  private Step pivot() {
    FieldPath field = in.path();
    List<Step.Cell> cells = List.of();
    if (in.take("in")) {
      in.expect("[");
      if (in.peek().is("]")) {
        in.missing("a value");
      }
      cells =
          in.bracketed("]", () -> new Step.Cell(expression(), in.take("->") ? newName() : null));
    }
    ParsedExpr aggregate = after("using", this::expression);
    ParsedExpr otherwise = in.accept("else") ? expression() : null;
    return new Step.Pivot(field, cells, aggregate, otherwise, in.accept("by") ? keys() : null);
  }

  private Step bring() {
    List<Step.Renaming> fields = in.incomplete(() -> in.commaSeparated(() -> renaming(false)));
    Name other = after("from", this::collection);
    if (in.take("asof")) {
      return new Step.Bring(fields, other, List.of(), expression());
    }
    return new Step.Bring(fields, other, keyPairs(), in.accept("asof") ? expression() : null);
  }

  private Step join(StepKind kind) {
    Name other = collection();
    boolean needsMore = kind != StepKind.CROSS;
    Name as = (needsMore || in.continues()) && in.take("as") ? newName() : null;
    if (needsMore && in.take("where")) {
      return new Step.Join(kind, other, as, List.of(), expression());
    }
    List<Step.KeyPair> keys = needsMore ? keyPairs() : List.of();
    return new Step.Join(kind, other, as, keys, in.accept("where") ? expression() : null);
  }

  private List<Step.KeyPair> keyPairs() {
    in.expect("on");
    return in.commaSeparated(
        () -> {
          FieldPath left = in.path();
          return new Step.KeyPair(left, in.accept("==") ? in.path() : left);
        });
  }
}
