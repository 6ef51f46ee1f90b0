package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Var;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The method in which a value is converted.
 *
 * @param arguments its further parameters, which go on to the mappers that ask for them
 * @param changed whether its steps gave a field another value
 * @param constants the only ones of its enum that a field can hold, or null for all
 */
public record Caller(
    @Nullable Method method,
    Map<String, Argument> arguments,
    Consumer<Diagnostic> warnings,
    Predicate<Origin> changed,
    Function<Origin, @Nullable List<String>> constants) {

  static final Caller NONE =
      new Caller(null, Map.of(), warning -> {}, origin -> false, origin -> null);

  /** Asking for its value counts as using it. */
  public record Argument(Type type, Supplier<Expr> value) {}

  /** For a helper, which serves many methods and has these variables for their arguments. */
  static Caller inHelper(List<Var> variables, Consumer<Diagnostic> warnings) {
    Map<String, Argument> arguments = new LinkedHashMap<>();
    variables.forEach(each -> arguments.put(each.hint(), new Argument(each.type(), () -> each)));
    return new Caller(null, arguments, warnings, NONE.changed, NONE.constants);
  }

  /** The name of the argument for a mapper's further parameter, or null if there is none. */
  @Nullable String nameFor(Method.Parameter wanted) {
    List<String> fitting =
        arguments.keySet().stream()
            // A class file may have no names, and then the type alone must tell.
            .filter(name -> name.equals(wanted.name()) || wanted.name().matches("arg[0-9]+"))
            .filter(name -> fits(requireNonNull(arguments.get(name)).type, wanted.type()))
            .toList();
    return fitting.size() == 1 ? fitting.get(0) : null;
  }

  private static boolean fits(Type given, Type wanted) {
    boolean same =
        given.required().equals(wanted.required())
            || (given.required() instanceof ClassType object
                && wanted.required() instanceof ClassType parent
                && object.isA(parent.declared()));
    return same && (wanted.isOptional() || !given.isOptional());
  }

  Expr valueOf(String name) {
    return requireNonNull(arguments.get(name)).value.get();
  }

  /** The first of a mapper's further parameters that nothing here can fill, or null. */
  Method.@Nullable Parameter lackFor(Method mapper) {
    return mapper.further().stream().filter(each -> nameFor(each) == null).findFirst().orElse(null);
  }

  public Caller warning(Consumer<Diagnostic> other) {
    return new Caller(method, arguments, other, changed, constants);
  }
}
