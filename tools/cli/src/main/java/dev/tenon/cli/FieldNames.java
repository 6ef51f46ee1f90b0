package dev.tenon.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tenon.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a member is called in Java.
 *
 * @param binds whether that finds its column with no {@code @Field}
 */
record FieldNames(Shape.Member member, String java, boolean binds) {
  static List<FieldNames> of(Shape.Struct struct) {
    Map<String, Long> alike =
        Stream.concat(struct.members().stream().map(Shape.Member::name), struct.others().stream())
            .collect(groupingBy(Names::loose, counting()));
    JavaNames taken = new JavaNames();
    List<FieldNames> fields = new ArrayList<>();
    for (Shape.Member member : struct.members()) {
      String field = taken.field(member.name(), fields.size() + 1);
      String key = Names.loose(member.name());
      fields.add(
          new FieldNames(
              member,
              field,
              field.equals(member.name())
                  || (key.equals(Names.loose(field)) && alike.getOrDefault(key, 0L) == 1)));
    }
    return fields;
  }
}
