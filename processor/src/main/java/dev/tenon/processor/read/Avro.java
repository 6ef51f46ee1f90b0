package dev.tenon.processor.read;

import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Validation;

/** The classes that Avro generates. Only their schema says which references may be null. */
final class Avro {
  private Avro() {}

  static boolean isRecord(Properties properties) {
    return properties.isA("org.apache.avro.specific.SpecificRecord");
  }

  static boolean isPlumbing(Properties properties, String getter) {
    return (getter.equals("schema") || getter.equals("specificData")) && isRecord(properties);
  }

  static Property getter(Property plain) {
    return Validation.canBeMissing(plain.component())
        ? plain.with(Property.Trait.MAY_BE_ABSENT)
        : plain;
  }

  /** The builder refuses a null, or a field left out, where the schema does not allow that. */
  static Property ofBuilder(Property plain) {
    return setter(plain).with(Property.Trait.UNSEEN_DEFAULT);
  }

  static Property setter(Property plain) {
    return Validation.canBeMissing(plain.component()) ? plain.optional() : plain;
  }
}
