package dev.tenon.processor.check;

import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import java.util.HashSet;
import java.util.Set;

/** Which fields were read, and which were made by a step. */
public final class Usage {
  private final Set<Origin> used = new HashSet<>();
  private final Set<Origin> madeBySteps = new HashSet<>();
  private final Set<Origin> partial = new HashSet<>();

  /** Notes a record that {@code add a.b = ...} made, only to hold that field. */
  public void madePartial(Origin origin) {
    partial.add(origin);
  }

  public boolean isPartial(Origin origin) {
    return partial.stream().anyMatch(origin::descendsFrom);
  }

  public void use(Origin origin) {
    used.add(origin);
  }

  /** Marks a field, and every field in it. */
  public void use(Origin origin, Type type) {
    used.add(origin);
    useFieldsOf(type);
  }

  public void useFieldsOf(Type type) {
    if (type.innermost() instanceof Shape shape) {
      shape.fields().forEach(field -> use(field.origin(), field.type()));
    }
  }

  boolean isUsed(Origin origin) {
    return used.contains(origin);
  }

  void made(Origin origin) {
    madeBySteps.add(origin);
  }

  public boolean isMadeByStep(Origin origin) {
    return madeBySteps.contains(origin);
  }
}
