package dev.tenon.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sealed interface that only records implement, directly or through other sealed interfaces. */
public final class SealedType implements Type {
  private final JavaName name;
  private final List<Type> arguments;
  private List<RecordType> variants = List.of();

  public SealedType(JavaName name, List<Type> arguments) {
    this.name = name;
    this.arguments = arguments;
  }

  /** Completes the type. Its variants come later than its name, as they may refer to it. */
  public void define(List<RecordType> variants) {
    this.variants = List.copyOf(variants);
  }

  public JavaName name() {
    return name;
  }

  public List<Type> arguments() {
    return arguments;
  }

  public List<RecordType> variants() {
    return variants;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SealedType type
        && name.equals(type.name)
        && arguments.equals(type.arguments);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + arguments.hashCode();
  }

  @Override
  public String toString() {
    return name.simple() + Type.show(arguments);
  }
}
