package dev.tenon.processor.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** OpenAPI's {@code JsonNullable}, which tells a value that was left out from one that is null. */
public final class JsonNullables {
  public static final String CLASS = "org.openapitools.jackson.nullable.JsonNullable";

  private JsonNullables() {}

  /** The optional type of what it holds, or null for any other type. */
  public static @Nullable Type contentOf(Type type) {
    return type.required() instanceof ClassType object
            && object.declared().is(CLASS)
            && object.declared().arguments().size() == 1
        ? object.declared().arguments().get(0).optional()
        : null;
  }

  /** One like another, for other contents. */
  public static Type holding(Type nullable, Type content) {
    ClassType model = (ClassType) nullable.required();
    Type.Opaque declared = model.declared();
    return model.with(
        new Type.Opaque(declared.name(), List.of(content.required()), declared.supertypes()));
  }
}
