package dev.tenon.processor.typed;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A generated static method. Its body comes after its signature, as it may call itself. */
public final class Helper {
  private final String hint;
  private final List<Var> parameters;
  private final Type result;
  private final boolean canFail;
  private @Nullable Expr body;

  public Helper(String hint, List<Var> parameters, Type result, boolean canFail) {
    this.hint = hint;
    this.parameters = parameters;
    this.result = result;
    this.canFail = canFail;
  }

  public void define(Expr body) {
    this.body = body;
  }

  public String hint() {
    return hint;
  }

  public List<Var> parameters() {
    return parameters;
  }

  public Type result() {
    return result;
  }

  public boolean canFail() {
    return canFail;
  }

  public Expr body() {
    return requireNonNull(body);
  }

  /** The call of another helper that is all that it does, and for no step; or null. */
  public @Nullable Expr onlyCall() {
    return body instanceof Expr.After after
            && after.operations().size() == 1
            && after.operations().get(0) instanceof RowOp.Let let
            && after.value() == let.variable()
            && let.value() instanceof Expr.Invoke
            && (let.site() == null || let.site().step().isEmpty())
        ? let.value()
        : null;
  }

  public Expr call(Expr... arguments) {
    return new Expr.Invoke(this, List.of(arguments));
  }
}
