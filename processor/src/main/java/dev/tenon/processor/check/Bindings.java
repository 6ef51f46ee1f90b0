package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Flow;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The plain values and the collections that a method's steps can name. */
public final class Bindings {
  private final Map<String, Expr> values = new LinkedHashMap<>();
  private final Map<String, Supplier<Pipeline>> collections = new LinkedHashMap<>();
  private final Map<String, Integer> boxesOfValues = new HashMap<>();
  private final Set<String> usedAsValues = new HashSet<>();
  private final Set<String> parameters = new HashSet<>();
  private final List<Flow.Head> tables;

  Bindings(List<Flow.Head> tables) {
    this.tables = tables;
  }

  /** The folds and the joins' other sides that stages look into. */
  List<Flow.Head> tables() {
    return tables;
  }

  void addParameter(String name) {
    parameters.add(name);
  }

  public boolean isParameter(String name) {
    return parameters.contains(name);
  }

  /** Names a value, which comes from the box of this number in the method's picture. */
  public void addValue(String name, Expr value, int box) {
    values.put(name, value);
    boxesOfValues.put(name, box);
  }

  int boxOf(String value) {
    return boxesOfValues.getOrDefault(value, 0);
  }

  /** Names a collection. Each use gets a pipeline of its own. */
  public void addCollection(String name, Supplier<Pipeline> rows) {
    collections.put(name, rows);
  }

  public Set<String> valueNames() {
    return values.keySet();
  }

  /** The type of each plain value. */
  public Map<String, Type> valueTypes() {
    Map<String, Type> types = new LinkedHashMap<>();
    values.forEach((name, value) -> types.put(name, value.type()));
    return types;
  }

  public List<String> collectionNames() {
    return List.copyOf(collections.keySet());
  }

  public Set<String> names() {
    return Stream.concat(values.keySet().stream(), collections.keySet().stream())
        .collect(Collectors.toSet());
  }

  /** Forgets the names that a block introduced. */
  public void retain(Set<String> names) {
    values.keySet().retainAll(names);
    collections.keySet().retainAll(names);
  }

  boolean isUsedAsValue(String name) {
    return usedAsValues.contains(name);
  }

  public Expr value(Scope scope, String name, Span span) {
    Context context = scope.context();
    if (span.text().equals("$" + name)) {
      context.observer().binding(new Name(name, span.from(1)));
    }
    if (values.containsKey(name)) {
      return use(context, name);
    }
    Advice hint =
        collections.containsKey(name)
            ? new Advice(
                "`" + name + "` is a collection: only a `let` that ends in one row is a value")
            : scope.owner(name) != null
                ? new Advice("a field is named without `$`", Mend.path(span, List.of(name)))
                : hint(context, "$", new Name(name, span), values.keySet(), "plain values");
    throw context.doubts(name)
        ? Mistake.followOn()
        : new Mistake(Code.UNKNOWN_PARAMETER, span, "there is no value `$" + name + "`", hint);
  }

  Expr use(Context context, String name) {
    usedAsValues.add(name);
    context.log().takesFrom(boxOf(name));
    return requireNonNull(values.get(name));
  }

  public Pipeline collection(Context context, Name name) {
    context.observer().binding(name);
    Supplier<Pipeline> rows = collections.get(name.text());
    if (rows != null) {
      Pipeline named = rows.get();
      context.log().takesFrom(named.box());
      return named;
    }
    throw context.doubts(name.text())
        ? Mistake.followOn()
        : new Mistake(
            Code.UNKNOWN_COLLECTION,
            name.span(),
            "there is no collection `" + name + "`",
            hint(context, "", name, collections.keySet(), "collections"));
  }

  private static Advice hint(
      Context context, String sigil, Name typed, Set<String> known, String what) {
    if (context.bindings().isParameter("arg0")) {
      return new Advice(
          "this method comes from a class file without parameter names: compile that one with -parameters");
    }
    Optional<String> near = NearMiss.of(typed.text(), known);
    near.ifPresent(context::doubt);
    String all =
        known.isEmpty()
            ? "none"
            : known.stream().map(name -> sigil + name).collect(Collectors.joining(", "));
    return near.map(name -> Advice.meant(typed.span(), sigil + name))
        .orElse(new Advice(what + " here: " + all));
  }
}
