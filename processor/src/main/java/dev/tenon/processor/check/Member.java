package dev.tenon.processor.check;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A field of a row, with its value: a view. */
public record Member(String name, Expr value, Origin origin) {
  /** The fields of a required struct. */
  public static List<Member> of(Expr struct) {
    List<Field> fields = ((Struct) struct.type()).fields();
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < fields.size(); i++) {
      Field field = fields.get(i);
      Expr value =
          struct instanceof Expr.Make make && make.type() instanceof Shape
              ? make.operands().get(i)
              : Exprs.get(struct, field);
      members.add(new Member(field.name(), value, field.origin()));
    }
    return members;
  }

  /** The fields of a struct that may be absent, which then are absent too. */
  public static List<Member> ofOptional(Expr struct) {
    if (!struct.type().isOptional()) {
      return of(struct);
    }
    Expr present = Exprs.present(struct);
    return new ArrayList<>(
        of(Exprs.force(struct)).stream()
            .map(member -> member.with(Exprs.when(present, member.value)))
            .toList());
  }

  /** A struct of these fields. */
  public static Expr shape(List<Member> members) {
    return shape(members, null);
  }

  /** The same, of a type that only its owner uses. */
  static Expr shape(List<Member> members, @Nullable Object owner) {
    Shape shape =
        new Shape(
            members.stream()
                .map(member -> new Field(member.name, member.value.type(), member.origin))
                .toList(),
            owner);
    return Exprs.bindAll(
        members.stream().map(Member::value).toList(), views -> new Expr.Make(shape, views));
  }

  public static int indexOf(List<Member> members, String name) {
    return members.stream().map(Member::name).toList().indexOf(name);
  }

  public static @Nullable Member find(List<Member> members, String name) {
    int index = indexOf(members, name);
    return index < 0 ? null : members.get(index);
  }

  public Member with(Expr value) {
    return new Member(name, value, origin);
  }

  public Member renamed(String name) {
    return new Member(name, value, origin.renamed());
  }
}
