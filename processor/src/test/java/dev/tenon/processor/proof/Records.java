package dev.tenon.processor.proof;

import com.google.common.primitives.Primitives;
import dev.tenon.processor.proof.oracle.Kind;
import dev.tenon.processor.proof.oracle.Struct;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries values between the reference and compiled records. */
final class Records {
  private Records() {}

  /** The reference's value as an instance of a compiled type. */
  static Object instance(Object value, Type type) {
    if (type instanceof ParameterizedType generic) {
      Type inner = generic.getActualTypeArguments()[0];
      if (generic.getRawType() == Optional.class) {
        return Optional.ofNullable(instance(value, inner));
      }
      List<Object> items =
          value == null
              ? null
              : ((List<?>) value).stream().map(item -> instance(item, inner)).toList();
      return items != null && generic.getRawType() == Set.class
          ? new LinkedHashSet<>(items)
          : items;
    }
    if (!(value instanceof Struct struct)) {
      return value;
    }
    Class<?> record = (Class<?>) type;
    return construct(
        record,
        Stream.of(record.getRecordComponents())
            .map(each -> instance(struct.values().get(each.getName()), each.getGenericType()))
            .toArray());
  }

  /** A compiled value as the reference holds it. */
  static Object value(Object instance) {
    if (instance instanceof Optional<?> optional) {
      return value(optional.orElse(null));
    }
    if (instance instanceof Collection<?> items) {
      return items.stream().map(Records::value).toList();
    }
    if (!(instance instanceof Record)) {
      return instance;
    }
    Map<String, Object> values = new LinkedHashMap<>();
    for (RecordComponent component : instance.getClass().getRecordComponents()) {
      values.put(component.getName(), value(call(component.getAccessor(), instance)));
    }
    return new Struct(values);
  }

  /** A derived type, as {@code expect} writes it. */
  static String spelling(Type type) {
    if (type instanceof ParameterizedType generic) {
      String inner = spelling(generic.getActualTypeArguments()[0]);
      return generic.getRawType() == Optional.class
          ? inner + "?"
          : ((Class<?>) generic.getRawType()).getSimpleName() + "<" + inner + ">";
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isRecord()) {
      return Stream.of(plain.getRecordComponents())
          .map(
              each ->
                  each.getName()
                      + ": "
                      + spelling(each.getGenericType())
                      + (isNullable(each) ? "?" : ""))
          .collect(Collectors.joining(", ", "{", "}"));
    }
    return Stream.of(Kind.values())
        .filter(kind -> kind.box() == plain)
        .map(Kind::spelling)
        .findFirst()
        .orElse(plain.getSimpleName());
  }

  /** A derived record reuses the input's nested records, however they say "optional". */
  private static boolean isNullable(RecordComponent component) {
    return Primitives.isWrapperType(component.getType())
        || component.getAnnotatedType().isAnnotationPresent(Nullable.class);
  }

  static Object construct(Class<?> type, Object... arguments) {
    try {
      Constructor<?> constructor = type.getDeclaredConstructors()[0];
      constructor.setAccessible(true);
      return constructor.newInstance(arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  static Method method(Class<?> type, String name) {
    return Stream.of(type.getMethods())
        .filter(method -> method.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  /** Calls a method, and throws what it throws. */
  static Object call(Method method, Object target, Object... arguments) {
    try {
      method.setAccessible(true);
      return method.invoke(target, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause() instanceof RuntimeException thrown
          ? thrown
          : new IllegalStateException(e.getCause());
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }
}
