package dev.tenon.processor.typed;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A typed value. {@link Exprs} makes them, and simplifies as it does. */
public sealed interface Expr
    permits Var,
        Expr.Literal,
        Expr.Constant,
        Expr.ListOf,
        Expr.Get,
        Expr.Make,
        Expr.Build,
        Expr.Assign,
        Expr.Updated,
        Expr.Checked,
        Expr.Under,
        Expr.Lambda,
        Expr.Lazy,
        Expr.Some,
        Expr.Force,
        Expr.Present,
        Expr.Unwrap,
        Expr.If,
        Expr.Op,
        Expr.Each,
        Expr.After,
        Expr.Gather,
        Expr.Invoke,
        Expr.Reference,
        Expr.Validated,
        Expr.TypeName {
  Type type();

  /** Whether this is an {@link Op} that does an operation. */
  default boolean is(Operation operation) {
    return this instanceof Op op && op.operation.equals(operation);
  }

  /** The expressions that this one is computed from, but for those inside operators. */
  default List<Expr> operands() {
    return List.of();
  }

  /** The same computation on other operands, of the same types. */
  default Expr withOperands(List<Expr> parts) {
    if (this instanceof Get get) {
      return new Get(get.type, parts.get(0), get.field, get.checked);
    } else if (this instanceof Build build) {
      return new Build(build.type, build.recipe, parts);
    } else if (this instanceof Assign assign) {
      return new Assign(parts.get(0), assign.property, parts.get(1));
    } else if (this instanceof Updated updated) {
      return new Updated(parts.get(0), updated.written);
    } else if (this instanceof Checked checked) {
      return new Checked(checked.components, parts);
    } else if (this instanceof Under under) {
      return new Under(under.path, under.position, parts.get(0));
    } else if (this instanceof Lambda lambda) {
      return new Lambda(lambda.parameters, parts.get(0));
    } else if (this instanceof Make make) {
      return new Make(make.type, parts);
    } else if (this instanceof ListOf) {
      return new ListOf(type(), parts);
    } else if (this instanceof If) {
      return new If(type(), parts.get(0), parts.get(1), parts.get(2));
    } else if (this instanceof Op op) {
      return new Op(op.type, op.operation, parts);
    } else if (this instanceof Each each) {
      return new Each(parts.get(0), each.element, parts.get(1));
    } else if (this instanceof After after) {
      return new After(after.operations, parts.get(0));
    } else if (this instanceof Gather gather) {
      return new Gather(gather.flow, parts.get(0), gather.many);
    } else if (this instanceof Invoke invoke) {
      return new Invoke(invoke.helper, parts);
    } else if (this instanceof Some) {
      return new Some(parts.get(0));
    } else if (this instanceof Force) {
      return new Force(parts.get(0));
    } else if (this instanceof Present) {
      return new Present(parts.get(0));
    } else if (this instanceof Unwrap) {
      return new Unwrap(parts.get(0));
    }
    return this instanceof Validated ? new Validated(parts.get(0)) : this;
  }

  /**
   * A number as a {@code BigDecimal}, text or an enum constant as a {@code String}, a boolean, or
   * null.
   */
  record Literal(Type type, @Nullable Object value) implements Expr {}

  /** A value that is computed once, in a static field. */
  record Constant(String hint, Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type();
    }
  }

  /** A constant that is computed only when it is first used, as it may lead back to this class. */
  record Lazy(String hint, Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type();
    }
  }

  /** A list of these elements. */
  record ListOf(Type type, List<Expr> operands) implements Expr {}

  /**
   * A struct's field, as Java holds it.
   *
   * @param checked whether a class's property is checked as it is read
   */
  record Get(Type type, Expr target, String field, boolean checked) implements Expr {
    public Get(Type type, Expr target, String field) {
      this(type, target, field, true);
    }

    @Override
    public List<Expr> operands() {
      return List.of(target);
    }
  }

  /**
   * A struct of these fields. A shape's are all views, so that any may be read alone, or dropped.
   */
  record Make(Struct type, List<Expr> operands) implements Expr {}

  /** A new object, with a value for each property of the recipe. They are checked first. */
  record Build(ClassType type, Recipe recipe, List<Expr> operands) implements Expr {}

  /** Sets a property of an object that exists, with no check. */
  record Assign(Expr target, Property property, Expr value) implements Expr {
    @Override
    public Type type() {
      return Type.Special.NOTHING;
    }

    @Override
    public List<Expr> operands() {
      return List.of(target, value);
    }
  }

  /** An object after an update. What was written to its properties is only for lineage. */
  record Updated(Expr object, Map<String, Expr> written) implements Expr {
    @Override
    public Type type() {
      return object.type();
    }

    @Override
    public List<Expr> operands() {
      return List.of(object);
    }
  }

  /**
   * Makes the row bad unless some values satisfy the constraints of their components.
   *
   * @param operands for each component, whether it is to be checked, and then its value
   */
  record Checked(List<Component> components, List<Expr> operands) implements Expr {
    @Override
    public Type type() {
      return Type.Special.NOTHING;
    }
  }

  /**
   * A value whose problems lie under a path.
   *
   * @param position the variable that holds its index or key, if it is an element
   */
  record Under(String path, @Nullable Var position, Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type();
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** A function, whose body is one call on variables. Java's context gives it a type. */
  record Lambda(List<Var> parameters, Expr body) implements Expr {
    @Override
    public Type type() {
      return Type.Special.NOTHING;
    }

    @Override
    public List<Expr> operands() {
      return List.of(body);
    }
  }

  /** A required value as an optional one. */
  record Some(Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type().optional();
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** An optional value that is known to be present. */
  record Force(Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type().required();
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** Whether an optional value is present. */
  record Present(Expr value) implements Expr {
    @Override
    public Type type() {
      return Scalar.BOOLEAN;
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** What a {@code java.util.Optional} holds. */
  record Unwrap(Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type().optional();
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** One of two values, of which only that one is computed. */
  record If(Type type, Expr condition, Expr then, Expr otherwise) implements Expr {
    @Override
    public List<Expr> operands() {
      return List.of(condition, then, otherwise);
    }
  }

  /** An operation on values. */
  record Op(Type type, Operation operation, List<Expr> operands) implements Expr {

    public boolean canFail() {
      return operation.canFail(type);
    }

    public Operation.Role role() {
      return operation.role();
    }
  }

  /** A list with each element seen differently. A loop over it builds no list. */
  record Each(Expr list, Var element, Expr view) implements Expr {
    @Override
    public Type type() {
      return new Type.ListType(view.type());
    }

    @Override
    public List<Expr> operands() {
      return List.of(list, view);
    }
  }

  /** A value that is computed after some operations, none of which filters or loops. */
  record After(List<RowOp> operations, Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type();
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** The rows of a flow that runs in place: as a list, or the only one as an optional value. */
  record Gather(Flow flow, Expr row, boolean many) implements Expr {
    @Override
    public Type type() {
      return many ? new Type.ListType(row.type()) : row.type().optional();
    }

    @Override
    public List<Expr> operands() {
      return List.of(row);
    }
  }

  /** A call of a generated method. */
  record Invoke(Helper helper, List<Expr> operands) implements Expr {
    @Override
    public Type type() {
      return helper.result();
    }
  }

  /** A generated method as a function value. */
  record Reference(Type type, Helper helper) implements Expr {}

  /** A value from user code, which makes the row bad unless it satisfies its type. */
  record Validated(Expr value) implements Expr {
    @Override
    public Type type() {
      return value.type();
    }

    @Override
    public List<Expr> operands() {
      return List.of(value);
    }
  }

  /** A class, as an operand; a primitive stands for its box. */
  record TypeName(Type type) implements Expr {}
}
