package dev.tenon.processor.plan;

import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.typed.Access;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * Moves the null checks of a mapper without steps into its mapping, so that the input is walked
 * once. The mapping then only has to fail on a null; the full check runs afterwards, to say which.
 */
final class NullCheckFusion {
  private final Map<Helper, Helper> fused = new HashMap<>();

  /**
   * The method with its checks fused, where it maps one record by name and only a null can be
   * wrong.
   */
  TypedMethod apply(TypedMethod method) {
    if (!(method instanceof TypedMethod.InPlace mapper) || mapper.body().parameters().size() != 1) {
      return method;
    }
    Helper body = mapper.body();
    Var row = body.parameters().get(0);
    Expr mapping = body.onlyCall();
    if (mapping == null || !isMappingOf(row, mapping) || Validation.goesBeyondNulls(row.type())) {
      return method;
    }
    Helper checking = new Helper(body.hint(), body.parameters(), body.result(), true);
    checking.define(fuse(mapping));
    return new TypedMethod.InPlace(mapper.method(), checking, checking, true, mapper.steps());
  }

  /** Whether a value is another, which is a required record, mapped component by component. */
  private static boolean isMappingOf(Expr source, Expr value) {
    if (value instanceof Expr.Under under) {
      return isMappingOf(source, under.value());
    }
    return value instanceof Expr.Invoke call
        && call.operands().equals(List.of(source))
        && source.type() instanceof RecordType record
        && !record.components().isEmpty()
        && workerOf(call.helper()).body() instanceof Expr.Make make
        && make.type() instanceof RecordType
        // It reads a component, and so fails if the record itself is null.
        && !make.operands().isEmpty();
  }

  /** A mapper without steps only hands its argument to the helper that maps it. */
  private static Helper workerOf(Helper helper) {
    return helper.onlyCall() instanceof Expr.Invoke call
            && call.operands().equals(helper.parameters())
        ? call.helper()
        : helper;
  }

  private Expr fuse(Expr mapping) {
    if (mapping instanceof Expr.Under under) {
      return under.withOperands(List.of(fuse(under.value())));
    }
    Helper plain = workerOf(((Expr.Invoke) mapping).helper());
    Helper checking =
        checking(plain, () -> checkedBody(plain.parameters().get(0), (Expr.Make) plain.body()));
    return new Expr.Invoke(checking, mapping.operands());
  }

  private Helper checking(Helper plain, Supplier<Expr> body) {
    Helper checking = fused.get(plain);
    if (checking == null) {
      checking = new Helper(plain.hint(), plain.parameters(), plain.result(), true);
      fused.put(plain, checking);
      checking.define(body.get());
    }
    return checking;
  }

  private Expr checkedBody(Var source, Expr.Make make) {
    List<Expr> arguments = new ArrayList<>(make.operands());
    List<Expr> nulls = new ArrayList<>();
    List<RowOp> checks = new ArrayList<>();
    for (Component component : ((RecordType) source.type()).components()) {
      Field field = component.field();
      Expr value = Exprs.get(source, field);
      if (fuseInto(arguments, value)) {
        continue;
      }
      if (Validation.canBeMissing(component)) {
        nulls.add(new Access(Access.Kind.IS_NULL, field.name()).test(source));
      }
      if (Validation.isNeeded(field.type().required())) {
        checks.add(
            new RowOp.Let(new Var(field.name(), value.type()), new Expr.Validated(value), null));
      }
    }
    if (!nulls.isEmpty()) {
      Expr fail = Guard.REJECT_NULL.effect();
      checks.add(0, new RowOp.Do(Exprs.any(nulls), fail, new Site("", "")));
    }
    return Exprs.after(checks, new Expr.Make(make.type(), arguments));
  }

  /** Makes the argument that maps a value check it too, if there is such an argument. */
  private boolean fuseInto(List<Expr> arguments, Expr value) {
    for (int i = 0; i < arguments.size(); i++) {
      Expr argument = arguments.get(i);
      if (isMappingOf(value, argument)) {
        arguments.set(i, fuse(argument));
        return true;
      }
      if (argument instanceof Expr.Invoke call
          && call.operands().equals(List.of(value))
          && call.helper().body() instanceof Expr.Gather each
          && each.flow().operations().size() == 1
          && each.flow().operations().get(0) instanceof RowOp.Expand loop
          && isMappingOf(loop.element(), each.row())) {
        Expr checking =
            checking(
                    call.helper(),
                    () -> new Expr.Gather(each.flow(), fuse(each.row()), each.many()))
                .call(value);
        arguments.set(i, checking);
        return true;
      }
    }
    return false;
  }
}
