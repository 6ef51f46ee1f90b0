package dev.tenon.processor.check;

import dev.tenon.processor.check.bind.Conversions;
import dev.tenon.processor.check.bind.Keys;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Helper;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** What the methods of one descriptor share: its functions, and the helpers generated so far. */
public final class Library {
  final boolean previews;
  private final Descriptor descriptor;
  private final Usage usage = new Usage();
  private final Conversions conversions = new Conversions(this);
  private final Keys keys = new Keys();
  private final Map<Method, Context> contexts = new LinkedHashMap<>();
  private final Map<Method, Helper> mappers = new HashMap<>();

  Library(Descriptor descriptor, boolean previews) {
    this.previews = previews;
    this.descriptor = descriptor;
  }

  public Descriptor descriptor() {
    return descriptor;
  }

  public Usage usage() {
    return usage;
  }

  public Conversions conversions() {
    return conversions;
  }

  public Keys keys() {
    return keys;
  }

  Context contextOf(Method method) {
    return contexts.computeIfAbsent(method, unused -> new Context(this, method, null));
  }

  /**
   * The generated body of a method that runs in place. It is checked the first time it is wanted.
   */
  public Helper mapper(Method method) {
    Helper helper = mappers.get(method);
    if (helper == null) {
      helper =
          new Helper(
              "do" + Words.upperFirst(method.name()),
              MethodChecker.parameters(method),
              method.result().type(),
              true);
      mappers.put(method, helper);
      helper.define(new MethodChecker(contextOf(method)).inPlace(helper.parameters()));
    }
    return helper;
  }

  /** A call of a user's static or default method, whose arguments have its parameters' types. */
  public Expr call(Method function, List<Expr> arguments) {
    Expr receiver =
        function.is(Method.Flag.STATIC)
            ? new Expr.TypeName(new Type.Opaque(function.owner(), List.of(), Set.of()))
            : instance();
    List<Expr> passed = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      // Boxed here, so that javac picks the same overload.
      passed.add(
          function.parameters().get(i).boxed()
              ? new Expr.Some(arguments.get(i))
              : arguments.get(i));
    }
    Expr argumentList = new Expr.Op(Type.Special.NOTHING, Expr.Op.ARGUMENTS, passed, false);
    String template = "$0." + function.name().replace("$", "$$") + "($1)";
    return fromJava(
        function.result().type(),
        function.result().boxed(),
        function.name(),
        type -> Exprs.failing(type, template, receiver, argumentList));
  }

  /**
   * A value that the user's code gives, checked against its type.
   *
   * @param call makes the call, given the type that Java sees
   */
  public static Expr fromJava(Type type, boolean boxed, String source, Function<Type, Expr> call) {
    if (type.isPrimitive() && !boxed) {
      return call.apply(type);
    }
    Expr value = Exprs.open(call.apply(type.isOptional() ? type : type.optional()));
    if (!type.isOptional()) {
      value =
          Exprs.force(
              Exprs.failing(
                  value.type(),
                  "$[Values].require($*)",
                  value,
                  Exprs.text(source + " returned null")));
    }
    return Validation.isNeeded(type.required()) ? new Expr.Validated(value) : value;
  }

  private Expr instance() {
    Type type = new Type.Opaque(descriptor.implementation(), List.of(), Set.of());
    return new Expr.Constant("instance", Exprs.op(type, "new $0()", new Expr.TypeName(type)));
  }
}
