package dev.tenon.processor.check.bind;

import dev.tenon.processor.check.Library;
import dev.tenon.processor.check.Member;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.UpdateOperation;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds, by its key, the stored object that an update's value is for. */
record StoredObjects(Library library) {
  private static final Type KEY = Type.Opaque.of("java.lang.Object");

  /** A collection's children by their keys, or an absent one if they have none. */
  Expr children(ClassType child, Expr collection) {
    if (child.key().isEmpty()) {
      return Exprs.absent(child);
    }
    Var each = new Var(Var.hintFor(child, "child"), child);
    Expr key =
        library
            .conversions()
            .helpers()
            .call(
                "key",
                "keyOf" + Words.upperFirst(each.hint()),
                List.of(each),
                KEY.optional(),
                Trail.start(
                    Conversions.Mode.PLAIN, Caller.NONE, Ignores.NONE, "", new ArrayList<>()),
                (known, unused) -> storedKey(known.get(0), child));
    return UpdateOperation.CHILDREN.of(
        Type.Opaque.of("dev.tenon.spi.mapping.Children", child),
        collection,
        new Expr.Lambda(List.of(each), key));
  }

  /** The stored object that a row is for. One with another key is another object. */
  Expr find(Expr row, ClassType type, Var stored, Trail trail) {
    Expr key = keyOf(row, type, trail);
    if (!(stored.type().required() instanceof ClassType)) {
      return key == null
          ? Exprs.absent(type)
          : UpdateOperation.MATCH_CHILD.of(type.optional(), stored, key);
    }
    if (key == null) {
      return stored;
    }
    return Exprs.bind(
        key,
        wanted ->
            Exprs.when(
                Exprs.and(
                    Exprs.present(stored),
                    Exprs.or(
                        Exprs.not(Exprs.present(wanted)),
                        Exprs.bind(
                            storedKey(Exprs.force(stored), type),
                            own -> ValueOperation.EQUALS.test(wanted, own)))),
                Exprs.force(stored)));
  }

  /** Null if the row does not have all of it. */
  private @Nullable Expr keyOf(Expr row, ClassType type, Trail trail) {
    List<Member> members = Member.of(row);
    List<Expr> parts = new ArrayList<>();
    for (Property part : type.key()) {
      Member member = Member.find(members, part.name());
      if (member == null) {
        return null;
      }
      Trail at = trail.into(type, part.name(), member.origin());
      parts.add(
          Exprs.hold(
              part.name(),
              member.value(),
              known -> library.conversions().convert(known, part.type().optional(), at)));
    }
    return parts.isEmpty() || parts.stream().anyMatch(Exprs::isError) ? null : key(parts);
  }

  private Expr storedKey(Expr object, ClassType type) {
    return key(type.key().stream().map(part -> Exprs.getUnchecked(object, part)).toList());
  }

  private Expr key(List<Expr> parts) {
    if (parts.size() == 1) {
      return Exprs.retyped(Exprs.some(library.keys().canonical(parts.get(0))), KEY.optional());
    }
    return Exprs.some(Exprs.lift(parts, known -> library.keys().tuple(known)));
  }
}
