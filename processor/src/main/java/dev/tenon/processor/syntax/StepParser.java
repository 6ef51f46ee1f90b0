package dev.tenon.processor.syntax;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The grammar of each step. */
final class StepParser {
  private final Cursor in;
  private final ExpressionParser expressions;
  private final SelectionParser selections;
  private final Map<String, Form> forms = new LinkedHashMap<>();
  private final Map<String, Integer> collectionUses = new HashMap<>();

  private record Form(String usage, Supplier<Step> parser) {}

  StepParser(Cursor in, Supplier<List<Line>> block) {
    this.in = in;
    this.expressions = new ExpressionParser(in);
    this.selections = new SelectionParser(in);
    form(
        "rename a -> b, name.first -> given",
        () -> new Step.Rename(in.commaSeparated(() -> renaming(true))));
    form("remove FIELDS", () -> new Step.Remove(fields()));
    form("keep FIELDS", () -> new Step.Keep(fields()));
    form("add f = EXPR, ...", () -> new Step.Add(in.commaSeparated(this::assignment), false));
    form("set FIELDS = EXPR", () -> new Step.Assign(in.commaSeparated(this::update)));
    form("fuse f = EXPR", () -> new Step.Add(in.commaSeparated(this::assignment), true));
    form("merge [deep] $patch [FIELDS]", this::merge);
    form("ignore a, b.c, or ignore *", () -> new Step.Ignore(fields()));
    form("match it { \"A\" -> \"B\", else -> it }", this::match);
    form("nest FIELDS under p", () -> new Step.Nest(fieldsBefore("under"), in.path()));
    form("unnest p", () -> new Step.Unnest(in.path(), false));
    form(
        "renest prefix, or renest FIELDS by \"_\"",
        () -> new Step.Renest(fields(), in.accept("by") ? in.text("a separator in quotes") : null));
    form("flatten p", () -> new Step.Unnest(in.path(), true));
    form("within p { STEPS }", () -> new Step.Within(in.path(), block.get()));
    form("require FIELDS", () -> new Step.Require(fields()));
    form("check EXPR else \"message\", or check EXPR warn \"message\"", this::check);
    form("apply method", () -> new Step.Apply(in.name("a method")));
    form(
        "expect a: int, b: String?",
        () -> new Step.Expect(in.commaSeparated(() -> selections.typed(0))));
    form("show", Step.Show::new);
    form("filter EXPR", () -> new Step.Filter(expression()));
    form("sort by a desc, b", () -> new Step.Sort(after("by", this::order)));
    form("take N", () -> new Step.Take(expressions.amount()));
    form("drop N", () -> new Step.Drop(expressions.amount()));
    form("index as n", () -> new Step.Index(after("as", this::newName)));
    form(
        "sample 0.1 seed 7",
        () ->
            new Step.Sample(expressions.amount(), in.accept("seed") ? expressions.amount() : null));
    form("distinct", Step.Distinct::new);
    form("unique by FIELDS", () -> new Step.Unique(after("by", this::fields)));
    form("explode [outer] p", this::explode);
    form("union other", () -> new Step.Union(collection()));
    form(
        "group by FIELDS as p",
        () -> new Step.Group(after("by", () -> fieldsBefore("as")), newName()));
    form(
        "aggregate [by FIELDS] { total = sum(x), n = count() }",
        () -> new Step.Aggregate(keysAhead(), assignments()));
    form(
        "deduplicate by FIELDS keep first|last|min(EXPR)|max(EXPR) [on conflict [in FIELDS] warn|fail]",
        this::deduplicate);
    form(
        "top N by a desc [per FIELDS]",
        () ->
            new Step.Top(
                expressions.amount(),
                after("by", this::order),
                in.accept("per") ? fields() : null));
    form("window [by FIELDS] [sort by t] { r = rank() }", this::window);
    form("pivot f [in [\"A\", \"B\" -> b]] using sum(x) [else 0] [by FIELDS]", this::pivot);
    form(
        "unpivot FIELDS into name, value",
        () -> new Step.Unpivot(fieldsBefore("into"), newName(), after(",", this::newName)));
    form("bring a -> b, c from other on key == otherKey", this::bring);
    form("join other [as p] on a == b, c", () -> join(false, false));
    form("left join other [as p] on a == b, c", () -> after("join", () -> join(true, false)));
    form("right join other [as p] on a == b, c", () -> after("join", () -> join(false, true)));
    form("full join other [as p] on a == b, c", () -> after("join", () -> join(true, true)));
    form("cogroup other on a == b", () -> new Step.Cogroup(collection(), keyPairs()));
    form("let name = { STEPS }", () -> new Step.Let(newName(), after("=", block)));
    form("from other", () -> new Step.From(collection()));
  }

  private void form(String usage, Supplier<Step> parser) {
    forms.put(usage.split(" ", 2)[0], new Form(usage, parser));
  }

  Set<String> keywords() {
    return forms.keySet();
  }

  String usage(String keyword) {
    return requireNonNull(forms.get(keyword)).usage();
  }

  Map<String, Integer> collectionUses() {
    return collectionUses;
  }

  Step step() {
    Form form = in.peek().kind() == Token.Kind.WORD ? forms.get(in.peek().text()) : null;
    if (form == null) {
      Token found = in.peek();
      throw found.kind() == Token.Kind.INVALID
          ? in.expected("a step")
          : new Mistake(
              Code.SYNTAX,
              found.span(),
              "a step cannot start with `" + found.span().text() + "`",
              "a line end closes a step: to go on, end the line before with the operator or the comma");
    }
    in.next();
    return form.parser().get();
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
    return in.take("by") ? in.incomplete(this::fields) : null;
  }

  private Name newName() {
    return in.name("a name");
  }

  private Name collection() {
    if (in.peek().is("$")) {
      throw new Mistake(
          Code.SYNTAX, in.peek().span(), "a collection is named without `$`", "leave the `$` out");
    }
    Name name = in.name("a collection");
    collectionUses.merge(name.text(), 1, Integer::sum);
    return name;
  }

  private Step.Renaming renaming(boolean needsArrow) {
    FieldPath from = in.path();
    return new Step.Renaming(
        from, needsArrow || in.peek().is("->") ? after("->", this::newName) : from.last());
  }

  private Step.Assignment assignment() {
    return new Step.Assignment(in.path(), after("=", this::expression));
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
    if (!in.peek().is("$")) {
      throw in.expected("a $parameter");
    }
    ParsedExpr patch = expressions.amount();
    boolean selects = in.continues() && (in.peek().isName() || in.peek().is("*"));
    return new Step.Merge(patch, selects ? fields() : null, deep);
  }

  private Step check() {
    ParsedExpr condition = in.incomplete(this::expression);
    boolean warn = in.take("warn");
    if (!warn && !in.take("else")) {
      throw in.expected("`else` or `warn`");
    }
    return new Step.Check(condition, expression(), warn);
  }

  private List<Step.SortKey> order() {
    return in.commaSeparated(
        () -> new Step.SortKey(expression(), !in.accept("asc") && in.accept("desc")));
  }

  private Step explode() {
    boolean outer = in.peek(1).isName() && !in.peek(1).startsLine() && in.take("outer");
    return new Step.Explode(in.path(), outer);
  }

  private Step deduplicate() {
    Selection keys = after("by", () -> fieldsBefore("keep"));
    Token choice = in.peek();
    Step.SortKey order = null;
    if (in.take("min") || in.take("max")) {
      order = new Step.SortKey(after("(", () -> in.incomplete(this::expression)), choice.is("max"));
      in.expect(")");
    } else if (!in.take("first") && !in.take("last")) {
      throw in.expected("`first`, `last`, `min` or `max`");
    }
    return new Step.Deduplicate(
        keys, order, choice.is("last"), in.accept("on") ? after("conflict", this::conflict) : null);
  }

  private Step.Conflict conflict() {
    Selection fields = in.take("in") ? in.incomplete(this::fields) : null;
    boolean warn = in.take("warn");
    if (!warn && !in.take("fail")) {
      throw in.expected("`warn` or `fail`");
    }
    return new Step.Conflict(fields, warn);
  }

  private Step window() {
    Selection keys = keysAhead();
    List<Step.SortKey> order =
        in.take("sort") ? after("by", () -> in.incomplete(this::order)) : List.of();
    return new Step.Window(keys, order, assignments());
  }

  private Step pivot() {
    FieldPath field = in.path();
    List<Step.Cell> cells = List.of();
    if (in.take("in")) {
      in.expect("[");
      if (in.peek().is("]")) {
        throw in.expected("a value");
      }
      cells =
          in.bracketed("]", () -> new Step.Cell(expression(), in.take("->") ? newName() : null));
    }
    ParsedExpr aggregate = after("using", this::expression);
    ParsedExpr otherwise = in.accept("else") ? expression() : null;
    return new Step.Pivot(field, cells, aggregate, otherwise, in.accept("by") ? fields() : null);
  }

  private Step bring() {
    List<Step.Renaming> fields = in.incomplete(() -> in.commaSeparated(() -> renaming(false)));
    return new Step.Bring(fields, after("from", this::collection), keyPairs());
  }

  private Step join(boolean keepsLeft, boolean keepsRight) {
    return new Step.Join(
        keepsLeft, keepsRight, collection(), in.take("as") ? newName() : null, keyPairs());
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
