package dev.tenon.processor.check;

import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.ValueOperation;
import java.util.ArrayList;
import java.util.List;

/** Some views packed into one object, to cross an operator that keeps rows. */
public final class Parcel {
  private final List<Expr> contents;
  private final List<Member> leaves = new ArrayList<>();
  private final Expr packed;

  public Parcel(List<Expr> contents) {
    this.contents = List.copyOf(contents);
    contents.forEach(view -> collect("value", view));
    packed = isBare() ? leaves.get(0).value() : Member.shape(leaves, this);
  }

  /** One value that is never null needs nothing around it. */
  private boolean isBare() {
    return leaves.size() == 1
        && !leaves.get(0).value().type().isOptional()
        && leaves.get(0).value().type() != Type.Special.NOTHING;
  }

  private static boolean isTree(Expr view) {
    return view instanceof Expr.Make make && make.type() instanceof Shape;
  }

  /** Whether a view is a constant, which need not cross. */
  public static boolean isKnown(Expr view) {
    return view instanceof Expr.Literal
        || view instanceof Expr.ListOf
        || view.is(ValueOperation.FOLDED);
  }

  private void collect(String hint, Expr view) {
    if (isTree(view)) {
      Member.of(view).forEach(member -> collect(member.name(), member.value()));
    } else if (!isKnown(view) && leaf(view) < 0) {
      String base = hint.equals("value") ? Exprs.nameOf(view) : hint;
      String name = base;
      for (int i = 2; Member.indexOf(leaves, name) >= 0; i++) {
        name = base + i;
      }
      leaves.add(new Member(name, view, Origin.fresh()));
    }
  }

  private int leaf(Expr view) {
    return leaves.stream().map(Member::value).toList().indexOf(view);
  }

  /** The object, on the side where it is made. */
  public Expr packed() {
    return packed;
  }

  public Type type() {
    return packed.type();
  }

  /** The same views, of an object that has crossed. */
  public List<Expr> unpack(Expr object) {
    List<Expr> crossed =
        isBare() ? List.of(object) : Member.of(object).stream().map(Member::value).toList();
    return contents.stream().map(view -> rebuild(view, crossed)).toList();
  }

  private Expr rebuild(Expr view, List<Expr> crossed) {
    if (view instanceof Expr.Make make && isTree(make)) {
      return new Expr.Make(
          make.type(), make.operands().stream().map(part -> rebuild(part, crossed)).toList());
    }
    return isKnown(view) ? view : crossed.get(leaf(view));
  }
}
