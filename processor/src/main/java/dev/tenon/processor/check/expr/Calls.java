package dev.tenon.processor.check.expr;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.check.fold.Aggregating;
import dev.tenon.processor.check.fold.Feeding;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds what a call means: a Java method, an aggregate, or a built-in function, in that order. */
public final class Calls {
  private Calls() {}

  static Expr check(Scope scope, ParsedExpr.Call call) {
    String name = call.name().text();
    Descriptor descriptor = scope.context().library().descriptor();
    FunctionKind builtin = builtin(scope, call);
    boolean isAggregate = builtin != null && builtin.group() == FunctionKind.Group.AGGREGATE;
    // A repository's `count()` must not hide the aggregate.
    List<Method> methods =
        named(descriptor.functions(), name).stream()
            .filter(
                method ->
                    !method.is(Flag.INJECTED)
                        || (!isAggregate && method.parameters().size() == call.arguments().size()))
            .toList();
    Aggregating aggregating = scope.aggregating();

    if (methods.isEmpty() && builtin != null) {
      scope.context().observer().builtIn(call.name(), builtin);
    }
    if (methods.isEmpty() && isAggregate) {
      return aggregating != null ? aggregating.call(scope, call) : ofLists(scope, call);
    }
    if (!call.order().isEmpty()) {
      throw Feeding.cannotBeSorted(call);
    }
    if (call.where() != null) {
      checkParts(scope, call);
      throw new Mistake(
          Code.MISPLACED,
          call.where().span(),
          "`where` belongs in an aggregate, and `" + name + "` is none",
          Advice.nearMiss(
              call.name().span(),
              name,
              FunctionKind.words(FunctionKind.Group.AGGREGATE),
              "to choose a value by a condition, write `c ? a : b`"));
    }
    if (!methods.isEmpty()) {
      return JavaFunctions.call(scope, call, methods);
    }
    if (builtin != null && builtin.group() == FunctionKind.Group.WINDOW) {
      if (aggregating == null || !aggregating.isWindow()) {
        checkParts(scope, call);
        throw new Mistake(
            Code.MISPLACED,
            call.name().span(),
            "`" + name + "` works only in `window`",
            "write: window sort by ... { x = " + call.span().text() + " }");
      }
      return aggregating.call(scope, call);
    }

    List<Method> mappers = named(descriptor.methods(), name);
    if (builtin != null) {
      return Builtins.call(scope, call, builtin);
    }
    Library library = scope.context().library();
    for (List<Method> found :
        List.of(mappers, named(descriptor.functions(), name), ofOthers(library, name))) {
      if (!found.isEmpty()) {
        return JavaFunctions.call(scope, call, found);
      }
    }
    throw ForeignCalls.function(scope, call);
  }

  /** The built-in of a call's name, unless it came later than a method that the call may mean. */
  private static @Nullable FunctionKind builtin(Scope scope, ParsedExpr.Call call) {
    FunctionKind builtin = FunctionKind.of(call.name().text());
    if (builtin == null || !builtin.cameAfterFirstRelease()) {
      return builtin;
    }
    Library library = scope.context().library();
    String name = builtin.word();
    boolean isTaken =
        Stream.of(
                named(library.descriptor().methods(), name),
                named(library.descriptor().functions(), name),
                ofOthers(library, name))
            .flatMap(List::stream)
            .filter(method -> method.parameters().size() == call.arguments().size())
            .anyMatch(
                method ->
                    !library.isGenerated(method)
                        || (!Signatures.isStaged(method) && !startsWithAScalar(scope, call)));
    return isTaken ? null : builtin;
  }

  /** No mapper takes one. */
  private static boolean startsWithAScalar(Scope scope, ParsedExpr.Call call) {
    Aggregating aggregating = scope.aggregating();
    ParsedExpr first = call.arguments().get(0);
    Scope owner =
        aggregating != null
                && first.asPath() != null
                && scope.owner(first.fieldNames().get(0).text()) == null
            ? aggregating.rows()
            : scope;
    Type type = Expressions.check(owner, first).type().required();
    return type instanceof Scalar || type.isText();
  }

  /** The methods of a name in the descriptors that this one uses. */
  public static List<Method> ofOthers(Library library, String name) {
    return library.descriptors().stream()
        .filter(other -> library.descriptor().uses().contains(other.name()))
        .flatMap(
            other ->
                Stream.concat(
                    other.methods().stream(),
                    other.functions().stream().filter(each -> each.owner().equals(other.name()))))
        .filter(method -> method.name().equals(name) && !method.parameters().isEmpty())
        .toList();
  }

  /** {@code Users.toDto(x)}, for a name that several classes have. */
  static Expr qualified(Scope scope, ParsedExpr.MethodCall node) {
    Library library = scope.context().library();
    Descriptor descriptor = library.descriptor();
    String name = node.call().name().text();
    String owner = node.target().span().text();
    List<Method> methods =
        Stream.of(
                named(descriptor.methods(), name),
                named(descriptor.functions(), name),
                ofOthers(library, name))
            .map(
                found ->
                    found.stream().filter(method -> method.owner().simple().equals(owner)).toList())
            .filter(found -> !found.isEmpty())
            .findFirst()
            .orElseThrow(() -> ForeignCalls.method(scope, node));
    return JavaFunctions.call(scope, node.call(), methods);
  }

  private static List<Method> named(List<Method> methods, String name) {
    return methods.stream().filter(method -> method.name().equals(name)).toList();
  }

  /** Looks for mistakes in the parts of a call that is itself wrong. */
  static void checkParts(Scope scope, ParsedExpr.Call call) {
    Aggregating aggregating = scope.aggregating();
    Scope rows = aggregating == null ? scope : aggregating.rows();
    // What the call was meant to be is unknown, so only the names in it can be judged.
    call.arguments().stream()
        .filter(
            part ->
                part.asPath() != null
                    && scope.owner(requireNonNull(part.asPath()).names().get(0).text()) == null)
        .forEach(part -> Expressions.check(rows, part));
  }

  private static Expr ofLists(Scope scope, ParsedExpr.Call call) {
    try {
      return Feeding.ofLists(scope, call);
    } catch (Mistake mistake) {
      // In SQL it joins the texts of one row.
      if (call.name().text().equals("concat")
          && call.arguments().size() > 1
          && mistake.diagnostic() != null) {
        throw new Mistake(
            Code.BAD_CALL,
            call.span(),
            "`concat` joins the elements of a list of text, or the rows of a group",
            "to join texts, write "
                + call.arguments().stream()
                    .map(each -> each.span().text())
                    .collect(Collectors.joining(" + ")));
      }
      throw mistake;
    }
  }
}
