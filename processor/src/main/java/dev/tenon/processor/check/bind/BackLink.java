package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Loop;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The property by which each child of a {@code @OneToMany(mappedBy = ...)} refers to its parent.
 * JPA stores the link from that side alone.
 *
 * @param collection the parent's property
 */
record BackLink(String collection, ClassType child, Property setter) {
  private static final Site NOWHERE = new Site("", "");

  /** Null if the collection has none that can be set. */
  static @Nullable BackLink of(ClassType parent, Property collection) {
    Type element = Sequences.elementOf(collection.type().required());
    if (element == null || !(element.required() instanceof ClassType child)) {
      return null;
    }
    String name = parent.elementsOf(collection.name()).backLink();
    Property setter = name.isEmpty() ? null : child.setter(name);
    return setter != null
            && setter.access() != Property.Access.WITHER
            && Declared.isA(parent, setter.type().required())
            && !(setter.type() instanceof Type.Wrapped)
        ? new BackLink(collection.name(), child, setter)
        : null;
  }

  String name() {
    return setter.name();
  }

  /** Whether the children that are made of a sequence's elements are new, and get no link there. */
  boolean isLeftOpenBy(Type sequence, Library library, Trail trail) {
    Type element = sequence.innermost();
    List<Method> mappers = new Converters(library).between(element, child, trail);
    return element instanceof Struct source
        && !Declared.isA(source, child)
        && !trail.ignores().names().contains(name())
        && (mappers.isEmpty()
            ? source.field(name()) == null
            : mappers.stream()
                .allMatch(
                    mapper ->
                        Script.parse(Declared.stepsOf(mapper)).lines().stream()
                            .anyMatch(
                                line ->
                                    line.step() instanceof Step.Ignore
                                        && (line.words().contains(name())
                                            || (line.text().contains("*")
                                                && source.field(name()) == null)))));
  }

  /** Gives each child that has no parent yet this one. */
  RowOp linkAll(Var children, Var parent) {
    Loop loop = Loop.over(Exprs.force(children));
    Expr each = Exprs.force(loop.element());
    Property getter = child.getter(name());
    Expr isOpen =
        getter == null ? Exprs.TRUE : Exprs.not(Exprs.present(Exprs.getUnchecked(each, getter)));
    List<RowOp> operations = new ArrayList<>();
    if (children.type().isOptional()) {
      operations.add(new RowOp.Filter(Exprs.present(children), NOWHERE));
    }
    operations.add(loop.expand());
    operations.add(
        new RowOp.Do(
            Exprs.and(Exprs.present(loop.element()), isOpen),
            new Expr.Assign(each, setter, parent),
            NOWHERE));
    return new RowOp.Run(new Flow(new Flow.Once(), operations));
  }
}
