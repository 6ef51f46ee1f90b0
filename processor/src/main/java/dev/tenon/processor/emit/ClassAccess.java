package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Property.Access;
import dev.tenon.processor.model.Property.Trait;
import dev.tenon.processor.model.Recipe;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Reads, builds and changes a class that is no record. It is not validated as a whole, so each
 * property is checked as it is read, and before it is set.
 */
record ClassAccess(Body body) {

  private record Getter(Type owner, String name, Type type, String under) {}

  static boolean isChecked(Property property) {
    return Validation.canBeMissing(property.component())
        || Validation.isConstrained(property.component())
        || Validation.isNeeded(property.type().required());
  }

  Java get(Java target, Expr.Get get) {
    ClassType owner = (ClassType) get.target().type();
    Property declared = requireNonNull(owner.getter(get.field()));
    Property property = get.type().isOptional() ? declared.optional() : declared;
    if (!get.checked() || !isChecked(property)) {
      return read(target, property).failing();
    }
    SourcePaths.Path path = body.paths.of(get.target());
    String method =
        body.unit.method(
            new Getter(owner, property.name(), property.type(), path.text()),
            property.name() + "Of" + Words.upperFirst(owner.declared().name().simple()),
            spec -> checkedGetter(spec, owner, property, path.text()));
    return Java.call(
            "$L($L)",
            method,
            Java.list(Stream.concat(Stream.of(target), path.indexes().stream()).toList()))
        .failing();
  }

  private static Java read(Java target, Property property) {
    Java value =
        Java.call(
            property.access() == Access.FIELD ? "$L.$L" : "$L.$L()", target, property.member());
    return property.presence().isEmpty() || !property.type().isOptional()
        ? value
        : Java.of(Java.Binding.TERNARY, "$L.$L() ? $L : null", target, property.presence(), value);
  }

  private MethodSpec checkedGetter(
      MethodSpec.Builder method, ClassType owner, Property property, String under) {
    Unit unit = body.unit;
    Body own = new Body(unit);
    Var object = new Var(owner.declared().name().simple(), owner);
    Type held = property.type();
    method.returns(unit.types.of(held)).addParameter(own.parameter(unit.types.of(owner), object));
    List<String> pieces = List.of(under.split("(?<=\\[)(?=])", -1));
    Java path = JavaText.literal(pieces.get(0));
    for (String piece : pieces.subList(1, pieces.size())) {
      Var index = new Var("index", Scalar.INT);
      method.addParameter(own.parameter(TypeName.INT, index));
      path =
          Java.of(
              Java.Binding.BINARY,
              "$L + $L + $L",
              path,
              own.valueOf(index),
              JavaText.literal(piece));
    }
    Java value =
        own.declare(
            property.component().boxed() ? unit.types.boxed(held) : unit.types.of(held),
            property.name(),
            read(own.valueOf(object), property));
    ValueChecks checks = new ValueChecks(own);
    checks.property(property.component(), value, owner.doubtOfRequired());
    Java found = checks.faults();
    Java placed = Java.call("$T.under(null, $L, $L)", Spi.FAULTS, path, found);
    if (under.isEmpty()) {
      Checks.raise(own, found);
    } else {
      own.when(Java.call("$L != null", found), () -> Checks.raise(own, placed));
    }
    own.finishWith(value);
    return own.print(method);
  }

  /** Writes the statements that build an object, and gives it. */
  Java build(Expr.Build build) {
    Recipe recipe = build.recipe();
    List<Property> properties = recipe.properties();
    List<Expr> values = new ArrayList<>(build.operands());
    List<Expr> checked = new ArrayList<>();
    List<Component> components = new ArrayList<>();
    boolean isConstrained =
        properties.stream().map(Property::component).anyMatch(Validation::isConstrained);
    for (int i = 0; i < properties.size(); i++) {
      Property property = properties.get(i);
      if (isConstrained || property.access() == Access.PARAMETER) {
        values.set(i, held(property, values.get(i)));
      }
      if (Validation.isConstrained(property.component())) {
        components.add(property.component());
        checked.addAll(List.of(Exprs.TRUE, values.get(i)));
      }
    }
    if (isConstrained) {
      body.line(check(new Expr.Checked(components, checked)));
    }
    int parameters =
        (int) properties.stream().filter(each -> each.access() == Access.PARAMETER).count();
    Java arguments = Java.list(values.subList(0, parameters).stream().map(body::value).toList());
    Recipe.Builder builder = recipe.builder();
    Recipe.Factory factory = recipe.factory();
    TypeName type = body.unit.types.of(builder == null ? build.type() : builder.type());
    Java start =
        factory == null
            ? Java.call("new $T($Z$L)", type, arguments)
            : Java.call(
                "$T.$L($Z$L)", JavaTypes.className(factory.owner()), factory.name(), arguments);
    Java object =
        body.declare(
            type,
            builder == null ? build.type().declared().name().simple() : "builder",
            start.failing());
    for (int i = parameters; i < properties.size(); i++) {
      Property property = properties.get(i);
      set(object, property, values.get(i), call -> body.reassign(object, call));
    }
    return builder == null ? object : Java.call("$L.$L()", object, builder.finish()).failing();
  }

  void assign(Expr.Assign assign) {
    Java object = body.value(assign.target());
    Java method = JavaText.literal(assign.property().member());
    set(
        object,
        assign.property(),
        assign.value(),
        call ->
            body.line(Java.call("$T.requireSame($L, $L, $L)", Spi.CHANGES, call, object, method)));
  }

  /** In a variable of its property's very type, so that javac picks the right overload. */
  private Expr held(Property property, Expr value) {
    Expr typed = property.component().boxed() ? Exprs.some(value) : value;
    Var variable = new Var(property.name(), typed.type());
    body.bind(
        variable,
        body.hold(typed.type(), property.name(), body.expressions.write(typed, property.name())));
    return variable;
  }

  private void set(Java object, Property property, Expr value, Consumer<Java> useCopy) {
    Consumer<Java> write =
        argument -> {
          String member = property.member();
          Java call =
              Java.call(
                      property.access() == Access.FIELD ? "$L.$L = $L" : "$L.$L($L)",
                      object,
                      member,
                      argument)
                  .failing();
          switch (property.access()) {
            case WITHER -> useCopy.accept(call);
            case ADDER ->
                body.forEach(
                    requireNonNull(Sequences.elementOf(property.type().required())),
                    "element",
                    argument,
                    element -> {
                      Java add = Java.call("$L.$L($L)", object, member, element).failing();
                      if (property.is(Trait.FINAL)) {
                        useCopy.accept(add);
                      } else {
                        body.line(add);
                      }
                    });
            default -> body.line(call);
          }
        };
    if (property.is(Trait.UNSET_IF_ABSENT) && value.type() instanceof Type.Maybe) {
      Expr known = held(property, value);

      body.when(
          body.value(Exprs.present(known)), () -> write.accept(body.value(Exprs.force(known))));
    } else if (property.is(Trait.OVERLOADED) || property.component().boxed()) {
      write.accept(body.value(held(property, value)));
    } else {
      body.expressions.into(value, property.name(), write);
    }
  }

  /** The statement that makes the row bad, after those that find out whether it is. */
  Java check(Expr.Checked checked) {
    ValueChecks checks = new ValueChecks(body);
    for (int i = 0; i < checked.components().size(); i++) {
      Component component = checked.components().get(i);
      Expr when = checked.operands().get(2 * i);
      Expr value = checked.operands().get(2 * i + 1);
      Runnable check = () -> checks.property(component, body.value(value), "");
      if (when.equals(Exprs.TRUE)) {
        check.run();
      } else {
        body.when(body.value(when), check);
      }
    }
    return Java.call("$T.raise($L)", Spi.FAULTS, checks.faults()).failing();
  }
}
