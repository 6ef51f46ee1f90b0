package dev.tenon.cli;

import dev.tenon.FieldType.Scalar;
import java.util.List;
import java.util.stream.Stream;

/** The type of a field that is to be printed. */
sealed interface Shape {
  /** A single value, with its {@code @Field} format or the empty string. */
  record Single(Scalar type, String format) implements Shape {
    static final Single TEXT = new Single(Scalar.STRING);

    Single(Scalar type) {
      this(type, "");
    }
  }

  record Maybe(Shape value) implements Shape {}

  record ListOf(Shape element) implements Shape {}

  record MapOf(Shape key, Shape value) implements Shape {}

  /**
   * A record, with the names in the file that it has no field for. Those must not bind by mistake.
   */
  record Struct(List<Member> members, List<String> others) implements Shape {
    /** A constructor takes 255 slots, of which the record itself has one. */
    static final int MAX_SLOTS = 254;

    /** The record of as many of these members as Java allows. */
    static Struct fitting(List<Member> members, List<String> others, Findings findings) {
      int slots = 0;
      for (int i = 0; i < members.size(); i++) {
        boolean wide =
            members.get(i).shape() instanceof Single single
                && (single.type() == Scalar.LONG || single.type() == Scalar.DOUBLE);
        slots += wide ? 2 : 1;
        if (slots > MAX_SLOTS) {
          findings.note(
              "A Java record holds no more, so the fields from %s on are left out."
                  .formatted(JavaText.literal(members.get(i).name())));
          return new Struct(
              members.subList(0, i),
              Stream.concat(others.stream(), members.stream().skip(i).map(Member::name)).toList());
        }
      }
      return new Struct(members, others);
    }
  }

  /**
   * A field.
   *
   * @param name its name in the file
   * @param remark what the user should know about it, or nothing
   */
  record Member(String name, Shape shape, String remark) {}

  default Shape optionalIf(boolean optional) {
    return optional && !(this instanceof Maybe) ? new Maybe(this) : this;
  }

  /** That of the single values in it. */
  default String format() {
    if (this instanceof Maybe maybe) {
      return maybe.value().format();
    }
    return this instanceof ListOf list ? list.element().format() : "";
  }
}
