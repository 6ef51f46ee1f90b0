package dev.tenon.processor.model;

/** Which values can be wrong in a way that Java's own types allow. */
public final class Validation {
  private Validation() {}

  /** Whether a value of this type, once it is known not to be null, still has to be looked into. */
  public static boolean isNeeded(Type type) {
    return !type.isOpaque() && type.reachable().stream().anyMatch(Validation::hasOwnRule);
  }

  /** Whether a value has constraints, which neither parsing nor conversion has seen to. */
  public static boolean isConstrained(Type type) {
    return type.reachable().stream().anyMatch(Validation::hasOwnConstraints);
  }

  /** Whether a value can be wrong for some other reason than a null. */
  public static boolean goesBeyondNulls(Type type) {
    return isConstrained(type)
        || type.reachable().stream()
            .anyMatch(part -> part instanceof Type.OneOf closed && closed.declared());
  }

  public static boolean isConstrained(Component component) {
    return !component.constraints().isEmpty() || isConstrained(component.field().type());
  }

  private static boolean hasOwnConstraints(Type type) {
    return type instanceof RecordType record
        && (!record.assertions().isEmpty()
            || record.components().stream().anyMatch(each -> !each.constraints().isEmpty()));
  }

  private static boolean hasOwnRule(Type type) {
    if (type instanceof RecordType record) {
      return hasOwnConstraints(record)
          || record.components().stream().anyMatch(Validation::canBeMissing);
    }
    if (type instanceof Type.OneOf closed) {
      return closed.declared();
    }
    return (type.isCollection() || type instanceof Type.MapType)
        && !type.parts().stream().allMatch(Type::isOptional);
  }

  /** Whether a component is required, and yet can hold null. */
  public static boolean canBeMissing(Component component) {
    Type type = component.field().type();
    return !type.isOptional() && (component.boxed() || !type.isPrimitive());
  }
}
