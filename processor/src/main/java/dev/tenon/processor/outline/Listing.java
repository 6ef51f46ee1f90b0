package dev.tenon.processor.outline;

import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/**
 * A field of a row, with those in it. A record is listed as a whole where it holds itself, or where
 * the row has too many fields.
 */
record Listing(
    String name, String path, String externalPath, Type type, Origin origin, List<Listing> inner) {
  private static final int MOST_FIELDS = 4000;

  private record Pending(Listing listing, List<Type> around, boolean snakeCase) {}

  /** The row itself, which has the empty path. A result lists what it is made of. */
  static Listing of(Type row, boolean isResult) {
    Listing root = new Listing("", "", "", row, Origin.fresh(), new ArrayList<>());
    // Breadth first, so that it is the deepest records that stay closed.
    Deque<Pending> pending = new ArrayDeque<>(List.of(new Pending(root, List.of(), false)));
    int count = 0;
    while (!pending.isEmpty()) {
      Pending next = pending.remove();
      if (!(next.listing.type.innermost() instanceof Struct struct)
          || isClosed(struct, next.around)) {
        continue;
      }
      List<Field> fields =
          isResult && !struct.madeOf().isEmpty() ? struct.madeOf() : struct.fields();
      if (count + fields.size() > MOST_FIELDS) {
        continue;
      }
      count += fields.size();
      List<Type> around = new ArrayList<>(next.around);
      around.add(struct);
      boolean snakeCase =
          struct instanceof RecordType record
              ? Objects.requireNonNullElse(record.traits().snakeCase(), next.snakeCase)
              : next.snakeCase;
      for (Field field : fields) {
        pending.add(new Pending(next.listing.add(field, snakeCase), around, snakeCase));
      }
    }
    return root;
  }

  /** Entities refer to one another without end, so of those only the nearest are listed. */
  private static boolean isClosed(Struct struct, List<Type> around) {
    return (!(struct instanceof Shape) && around.contains(struct))
        || (struct.isOpaque() && around.size() > 1);
  }

  private Listing add(Field field, boolean snakeCase) {
    String external =
        Objects.requireNonNullElse(
            field.origin().externalName(), snakeCase ? Words.snake(field.name()) : field.name());
    Listing listing =
        new Listing(
            field.name(),
            path.isEmpty() ? field.name() : path + "." + field.name(),
            path.isEmpty() ? external : externalPath + "." + external,
            field.type(),
            field.origin(),
            new ArrayList<>());
    inner.add(listing);
    return listing;
  }

  /** Its type with {@code record} for any record, as the fields in that are listed too. */
  String typeText() {
    return text(type);
  }

  private static String text(Type type) {
    if (type.isOptional() && type.innermost() instanceof Struct) {
      return text(type.required()) + "?";
    } else if (type instanceof Type.ListType list) {
      return "List<" + text(list.element()) + ">";
    } else if (type instanceof Type.SetType set) {
      return "Set<" + text(set.element()) + ">";
    }
    return type instanceof Struct ? "record" : type.toString();
  }
}
