package dev.tenon.io.internal.typed;

import dev.tenon.SchemaField;
import dev.tenon.TenonException;
import dev.tenon.spi.GeneratedSchema;
import dev.tenon.spi.Limit;
import java.util.ArrayList;
import java.util.List;

/**
 * Where a value stands in a record.
 *
 * @param path its Java path, for messages
 * @param inField its path within the nearest record, as a {@link Limit} has it
 * @param enclosing the records around it, the nearest last
 */
record FieldPlace(String path, String inField, List<GeneratedSchema<?>> enclosing) {
  static final FieldPlace TOP = new FieldPlace("", "", List.of());

  /**
   * A field of the record that stands here.
   *
   * @throws TenonException if that record holds itself
   */
  FieldPlace field(GeneratedSchema<?> record, SchemaField field) {
    // By class, as a schema that has come from another machine is a second instance.
    if (enclosing.stream()
        .anyMatch(
            outer -> outer.getClass() == record.getClass() && outer.name().equals(record.name()))) {
      throw new TenonException(
          ("`" + path + "` of " + enclosing.get(0).name() + " makes " + record.name())
              + " hold itself, and so it has no fixed columns; use Json");
    }
    List<GeneratedSchema<?>> records = new ArrayList<>(enclosing);
    records.add(record);
    return new FieldPlace((path.isEmpty() ? "" : path + ".") + field.name(), field.name(), records);
  }

  /** A collection's elements or a map's keys, for 0, or a map's values, for 1. */
  FieldPlace inside(int part) {
    return new FieldPlace(path + "[]", inField + "/" + part, enclosing);
  }

  /** The columns of the decimals here, given those of the sink. */
  DecimalColumns decimals(DecimalColumns usual) {
    Integer scale = enclosing.get(enclosing.size() - 1).scales().get(inField.split("/", 2)[0]);
    return scale == null ? usual : usual.withScale(scale);
  }

  List<Limit> limits() {
    return enclosing.get(enclosing.size() - 1).limits().stream()
        .filter(limit -> limit.path().equals(inField))
        .toList();
  }
}
