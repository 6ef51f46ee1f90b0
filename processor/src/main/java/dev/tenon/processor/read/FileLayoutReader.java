package dev.tenon.processor.read;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FileLayout;
import dev.tenon.processor.model.FileLayout.Position;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gathers and checks a record's {@code @Position}s and scales, a component at a time. */
final class FileLayoutReader {
  private static final int LONGEST_LINE = 1 << 20;
  private static final int MOST_DECIMALS = 38;

  private final TypeReader types;
  private final Map<String, Position> positions = new LinkedHashMap<>();
  private final Map<String, Location> unplaced = new LinkedHashMap<>();
  private final Map<String, Integer> scales = new LinkedHashMap<>();

  FileLayoutReader(TypeReader types) {
    this.types = types;
  }

  void add(Field field, Annotations annotations, Location location) {
    if (!types.options().agreesWithSchemas()) {
      return;
    }
    addScale(field, number(annotations, "Field", "scale", -1), location);
    if (!annotations.has("Position")) {
      unplaced.put(field.name(), location);
      return;
    }
    String align = annotations.text("Position", "align");
    String pad = annotations.text("Position", "pad");
    Position position =
        new Position(
            number(annotations, "Position", "from", 1),
            number(annotations, "Position", "to", 1),
            align.endsWith("RIGHT")
                || (!align.endsWith("LEFT") && field.type().required().isNumber()),
            pad.isEmpty() ? ' ' : pad.charAt(0),
            number(annotations, "Position", "impliedDecimals", 0));
    String fault = faultOf(position, field.type().required());
    if (fault != null) {
      types.report(
          location,
          Code.BAD_ANNOTATION,
          "@Position on `" + field.name() + "` " + fault,
          "a column goes from its first character to its last, both counted from 1");
    }
    positions.put(field.name(), position);
  }

  private void addScale(Field field, int scale, Location location) {
    if (scale == -1) {
      return;
    } else if (field.type().innermost() != Scalar.DECIMAL) {
      types.report(
          location,
          Code.BAD_ANNOTATION,
          "`scale` is for a BigDecimal, but `" + field.name() + "` is " + field.type());
    } else if (scale < 0 || scale > MOST_DECIMALS) {
      types.report(
          location,
          Code.BAD_ANNOTATION,
          "the scale of `" + field.name() + "` must be from 0 to " + MOST_DECIMALS);
    }
    scales.put(field.name(), scale);
  }

  private @Nullable String faultOf(Position own, Type type) {
    if (!(type instanceof Scalar || type instanceof Type.EnumType || type.isText())) {
      return "needs a single value, not " + type;
    } else if (own.from() < 1) {
      return "starts at " + own.from();
    } else if (own.to() < own.from()) {
      return "ends at " + own.to() + ", before it starts at " + own.from();
    } else if (own.to() > LONGEST_LINE) {
      return "ends past the limit of " + LONGEST_LINE + " characters";
    } else if (own.impliedDecimals() != 0 && type != Scalar.DECIMAL && !type.isFloating()) {
      return "has impliedDecimals, which " + type + " cannot hold";
    } else if (own.impliedDecimals() < 0 || own.impliedDecimals() > MOST_DECIMALS) {
      return "must have from 0 to " + MOST_DECIMALS + " impliedDecimals";
    } else if (Character.isISOControl(own.pad()) || Character.isSurrogate(own.pad())) {
      return "pads with a character that cannot be seen";
    } else if (type.isNumber()
        && (Character.isDigit(own.pad()) || "+-.,".indexOf(own.pad()) >= 0)
        && !(own.pad() == '0' && own.alignsRight())) {
      return "pads with '" + own.pad() + "', which would change the number";
    }
    return positions.entrySet().stream()
        .filter(other -> other.getValue().from() <= own.to() && own.from() <= other.getValue().to())
        .map(
            other ->
                "overlaps `"
                    + other.getKey()
                    + "`, which goes from "
                    + other.getValue().from()
                    + " to "
                    + other.getValue().to())
        .findFirst()
        .orElse(null);
  }

  private static int number(Annotations annotations, String annotation, String member, int usual) {
    List<Object> given = annotations.values(annotation, member);
    return !given.isEmpty() && given.get(0) instanceof Integer number ? number : usual;
  }

  FileLayout finish() {
    if (!positions.isEmpty()) {
      unplaced.forEach(
          (name, location) ->
              types.report(
                  location,
                  Code.BAD_ANNOTATION,
                  "`" + name + "` has no @Position, though other components have",
                  "give it one, or leave it out of this record"));
    }
    return new FileLayout(List.copyOf(positions.values()), scales);
  }
}
