package dev.tenon.cli;

import dev.tenon.FieldType.Scalar;
import java.util.List;

/** The type of a field that is to be printed. */
sealed interface Shape {
  record Single(Scalar type) implements Shape {}

  record Maybe(Shape value) implements Shape {}

  record ListOf(Shape element) implements Shape {}

  record MapOf(Shape value) implements Shape {}

  record Struct(List<Member> members) implements Shape {
    /** A constructor takes 255 slots, of which the record itself has one. */
    static final int MAX_SLOTS = 254;

    /** The record of as many of these members as Java allows. */
    static Struct fitting(List<Member> members, Findings findings) {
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
          return new Struct(members.subList(0, i));
        }
      }
      return new Struct(members);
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
}
