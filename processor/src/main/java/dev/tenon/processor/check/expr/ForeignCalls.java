package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.ParsedExpr;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Explains calls of what the language does not have: a method, or a function of another name. */
final class ForeignCalls {
  private ForeignCalls() {}

  static Mistake function(Scope scope, ParsedExpr.Call call) {
    Calls.checkParts(scope, call);
    String name = call.name().text();
    Method unbound =
        scope.context().library().descriptor().unbound().stream()
            .filter(method -> method.name().equals(name))
            .findFirst()
            .orElse(null);
    if (unbound != null) {
      String owner = unbound.owner().simple();
      return new Mistake(
          Code.UNKNOWN_FUNCTION,
          call.name().span(),
          "`" + name + "` is an instance method, and there is no " + owner + " to call it on",
          "make it static, or move " + owner + " from `uses` to `needs`");
    }
    Advice hint =
        call.arguments().isEmpty() && scope.owner(name) != null
            ? new Advice(
                "a field has no brackets: write `" + name + "`",
                Mend.path(call.span(), List.of(name)))
            : ForeignFunctions.advice(name, call.arguments())
                .map(Advice::new)
                .or(
                    () ->
                        meant(scope, name)
                            .map(function -> Advice.meant(call.name().span(), function)))
                .orElse(new Advice(howToDeclare(scope)));
    return new Mistake(
        Code.UNKNOWN_FUNCTION, call.name().span(), "there is no function `" + name + "`", hint);
  }

  static Mistake method(Scope scope, ParsedExpr.MethodCall node) {
    String name = node.call().name().text();
    String target = node.target().span().text();
    List<ParsedExpr> arguments = new ArrayList<>(node.call().arguments());
    boolean onClass =
        node.target() instanceof ParsedExpr.FieldName word
            && Character.isUpperCase(word.name().text().charAt(0))
            && scope.owner(word.name().text()) == null;
    Optional<String> field = Optional.empty();
    if (!onClass) {
      Type type = Expressions.require(scope, node.target()).type();
      if (type.innermost() instanceof Struct struct) {
        field =
            struct.fields().stream()
                .map(Field::name)
                .filter(each -> name.matches("(?i)(get|is)?" + Pattern.quote(each)))
                .findFirst();
      }
      arguments.add(0, node.target());
    }
    String own =
        arguments.size() == 2
            ? Map.of("min", "least", "max", "greatest").getOrDefault(name, name)
            : name;
    Optional<String> function = known(scope).contains(own) ? Optional.of(own) : meant(scope, name);
    String list =
        arguments.stream()
            .map(each -> each.span().text())
            .collect(Collectors.joining(", ", "(", ")"));
    Advice hint =
        field
            .map(
                each ->
                    new Advice(
                        "a field has no brackets: write `" + target + "." + each + "`",
                        Mend.path(node.call().span(), List.of(each))))
            .or(() -> ForeignFunctions.advice(name, arguments).map(Advice::new))
            .or(() -> function.map(each -> Advice.meant(node.span(), each + list)))
            .orElse(new Advice("call a function instead; " + howToDeclare(scope)));
    return new Mistake(
        Code.UNKNOWN_FUNCTION,
        node.call().name().span(),
        "steps call functions, not methods such as `." + name + "()`",
        hint);
  }

  private static Optional<String> meant(Scope scope, String name) {
    return ForeignFunctions.builtIn(name)
        .or(() -> NearMiss.ofSlip(name, known(scope)))
        .or(() -> NearMiss.of(name, declared(scope)));
  }

  private static List<String> known(Scope scope) {
    return Stream.concat(
            declared(scope).stream(), FunctionKind.words(FunctionKind.Group.values()).stream())
        .toList();
  }

  private static List<String> declared(Scope scope) {
    Descriptor descriptor = scope.context().library().descriptor();
    List<String> known =
        new ArrayList<>(descriptor.functions().stream().map(Method::name).toList());
    descriptor.used().stream()
        .filter(other -> descriptor.uses().contains(other.name()))
        .forEach(other -> other.methods().forEach(method -> known.add(method.name())));
    return known;
  }

  private static String howToDeclare(Scope scope) {
    return "declare it as a static method of "
        + scope.context().library().descriptor().name().simple()
        + ", or of a class in @Transforms(uses = ...)";
  }
}
