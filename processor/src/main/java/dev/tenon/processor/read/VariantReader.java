package dev.tenon.processor.read;

import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Finds the records that implement a sealed interface. */
record VariantReader(TypeReader reader, Types types) {
  boolean isSealedOverRecords(TypeElement element) {
    if (element.getKind() != ElementKind.INTERFACE
        || !element.getModifiers().contains(Modifier.SEALED)) {
      return false;
    }
    for (TypeMirror permitted : element.getPermittedSubclasses()) {
      if (permitted.getKind() == TypeKind.ERROR) {
        reader.missing(permitted.toString());
        return false;
      }
      TypeElement variant = (TypeElement) types.asElement(permitted);
      if (variant.getKind() != ElementKind.RECORD && !isSealedOverRecords(variant)) {
        return false;
      }
    }
    return true;
  }

  List<RecordType> variants(TypeElement parent, List<Type> arguments) {
    List<RecordType> variants = new ArrayList<>();
    for (TypeMirror permitted : parent.getPermittedSubclasses()) {
      TypeElement variant = (TypeElement) types.asElement(permitted);
      reader.checkVisible(variant);
      List<Type> own = argumentsOf(variant, parent, arguments);
      if (own != null) {
        variants.addAll(
            variant.getKind() == ElementKind.RECORD
                ? List.of(reader.record(variant, own))
                : variants(variant, own));
      }
    }
    return variants;
  }

  /** A variant's type arguments, from its parent's; null if it cannot be of the parent's type. */
  private @Nullable List<Type> argumentsOf(
      TypeElement variant, TypeElement parent, List<Type> arguments) {
    Map<Element, Type> variables = new HashMap<>();
    for (TypeMirror implemented : variant.getInterfaces()) {
      if (implemented instanceof DeclaredType declared && declared.asElement().equals(parent)) {
        for (int i = 0; i < declared.getTypeArguments().size(); i++) {
          TypeMirror argument = declared.getTypeArguments().get(i);
          if (argument.getKind() == TypeKind.TYPEVAR) {
            variables.put(((TypeVariable) argument).asElement(), arguments.get(i));
          } else if (!reader.read(argument).equals(arguments.get(i))) {
            return null;
          }
        }
      }
    }
    return variant.getTypeParameters().stream()
        .map(variable -> reader.read(variable.asType(), variables))
        .toList();
  }
}
