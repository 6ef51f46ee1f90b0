package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.typed.Access;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Calls the user's own code from the class that is generated for a descriptor. */
public record JavaCalls(Descriptor descriptor) {

  /** The arguments are in the order in which steps see the parameters. */
  Expr call(Method method, List<Expr> arguments, Type result) {
    List<Expr> passed = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      // Boxed here, so that javac picks the same overload.
      passed.add(
          method.parameters().get(i).boxed() ? new Expr.Some(arguments.get(i)) : arguments.get(i));
    }

    Expr receiver =
        method.is(Flag.STATIC)
            ? new Expr.TypeName(new Type.Opaque(method.owner(), List.of(), Set.of()))
            : instanceOf(method.owner());
    return new Access(Access.Kind.FUNCTION, method.name())
        .of(result, receiver, Exprs.arguments(passed));
  }

  private Expr instanceOf(JavaName owner) {
    Type.Opaque need = descriptor.needOf(owner);
    if (owner.equals(descriptor.name())) {
      return descriptor.needs().isEmpty()
          ? new Expr.Constant("self", made(descriptor, List.of()))
          : Var.SELF;
    } else if (need != null) {
      return new Access(Access.Kind.READ_FIELD, descriptor.fieldFor(need)).of(need, Var.SELF);
    }
    // What is missing has been reported with the descriptor.
    Descriptor used =
        descriptor.used().stream()
            .filter(each -> each.name().equals(owner))
            .findFirst()
            .orElse(null);
    if (used == null) {
      return Exprs.ERROR;
    }
    List<Expr> needs =
        used.needs().stream()
            .map(
                each ->
                    descriptor.needOf(each.name()) == null ? Exprs.ERROR : instanceOf(each.name()))
            .toList();
    return needs.isEmpty() ? new Expr.Lazy(owner.simple(), made(used, needs)) : made(used, needs);
  }

  private static Expr made(Descriptor descriptor, List<Expr> needs) {
    Type type = new Type.Opaque(descriptor.implementation(), List.of(), Set.of());
    return Access.NEW.of(type, Exprs.arguments(needs));
  }

  /** Says what the descriptors that it uses need, and it has not been given. */
  List<Diagnostic> unmetNeeds() {
    List<Diagnostic> faults = new ArrayList<>();
    for (Descriptor used : descriptor.used()) {
      if (descriptor.uses().contains(used.name()) && descriptor.needOf(used.name()) == null) {
        used.needs().stream()
            .filter(need -> descriptor.needOf(need.name()) == null)
            .map(
                need ->
                    Diagnostic.of(
                        Code.BAD_ANNOTATION,
                        null,
                        descriptor.name().simple()
                            + " uses "
                            + used.name().simple()
                            + ", which needs a "
                            + need,
                        "add `needs = "
                            + need
                            + ".class` here too, or move "
                            + used.name().simple()
                            + " from `uses` to `needs`"))
            .forEach(faults::add);
      }
    }
    return faults;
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
          Exprs.force(Guard.REQUIRE.of(value.type(), value, Exprs.text(source + " returned null")));
    }
    return Validation.isNeeded(type.required()) ? new Expr.Validated(value) : value;
  }
}
