package dev.tenon.processor.emit;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.SealedType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Var;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * How Java holds a value of each type.
 *
 * @param generated names the class of a shape or of a fold's state
 */
record JavaTypes(Function<Type, ClassName> generated) {
  static ClassName className(JavaName name) {
    List<String> simple = name.simpleNames();
    return ClassName.get(
        name.packageName(), simple.get(0), simple.subList(1, simple.size()).toArray(String[]::new));
  }

  TypeName of(Type type) {
    if (type instanceof Scalar scalar) {
      TypeName boxed =
          scalar == Scalar.BYTES
              ? ArrayTypeName.of(TypeName.BYTE)
              : ClassName.bestGuess(scalar.className());
      return scalar.isPrimitive() ? boxed.unbox() : boxed;
    } else if (type instanceof Type.Maybe) {
      return boxed(type.required());
    } else if (type instanceof Type.Wrapped) {
      return generic(ClassName.get(Optional.class), type.parts());
    } else if (type instanceof Type.ListType) {
      return generic(ClassName.get(List.class), type.parts());
    } else if (type instanceof Type.SetType) {
      return generic(ClassName.get(Set.class), type.parts());
    } else if (type instanceof Type.MapType) {
      return generic(ClassName.get(Map.class), type.parts());
    } else if (type instanceof RecordType record) {
      return generic(className(record.name()), record.arguments());
    } else if (type instanceof SealedType sealed) {
      return generic(className(sealed.name()), sealed.arguments());
    } else if (type instanceof ClassType object) {
      return of(object.declared());
    } else if (type.equals(Var.SELF.type())) {
      return generated.apply(type);
    } else if (type instanceof Type.Opaque opaque) {
      return generic(className(opaque.name()), opaque.arguments());
    } else if (type instanceof Type.EnumType constants) {
      return className(constants.name());
    } else if (type instanceof Type.ArrayOf array) {
      return ArrayTypeName.of(of(array.element()));
    } else if (type instanceof Type.Wildcard wildcard) {
      TypeName bound = wildcard.bound() == null ? ClassName.OBJECT : boxed(wildcard.bound());
      return wildcard.upper()
          ? WildcardTypeName.subtypeOf(bound)
          : WildcardTypeName.supertypeOf(bound);
    } else if (type instanceof Shape || type instanceof Type.State) {
      return generated.apply(type);
    }
    return type.isText() ? ClassName.get(String.class) : ClassName.OBJECT;
  }

  TypeName boxed(Type type) {
    return of(type).box();
  }

  TypeName of(Method.Parameter parameter) {
    return parameter.boxed() ? boxed(parameter.type()) : of(parameter.type());
  }

  TypeName generic(ClassName raw, List<Type> arguments) {
    return arguments.isEmpty()
        ? raw
        : ParameterizedTypeName.get(
            raw, arguments.stream().map(this::boxed).toArray(TypeName[]::new));
  }

  /** A required primitive, out of the box that Java holds it in. */
  static Java unboxed(Java box, Type type) {
    return type.isPrimitive()
        ? Java.call("$L.$LValue()", box.within(Java.Binding.CALL), type)
        : box;
  }
}
