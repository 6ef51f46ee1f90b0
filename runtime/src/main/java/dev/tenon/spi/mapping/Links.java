package dev.tenon.spi.mapping;

import static java.util.Objects.requireNonNull;

import dev.tenon.spi.BadValue;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Maps objects that may refer to one another. Each is mapped once, and is known before its links
 * are followed, so a cycle comes out as a cycle.
 *
 * <p>What has been met belongs to the thread and not to a parameter, as the way round a cycle may
 * lead through other descriptors and the user's own methods.
 */
public final class Links {
  /** Links deeper than this wait until the stack has unwound. */
  private static final int DEEPEST_ON_STACK = 200;

  /** A getter that makes a new object on every call can lead on for ever. */
  private static final int LONGEST_CHAIN = 2_000_000;

  private static final ThreadLocal<Links> CURRENT = new ThreadLocal<>();
  private static final Object[] NO_ARGUMENTS = {};

  private final Map<Visit, Visit> visits = new HashMap<>();
  private final Deque<Waiting> waiting = new ArrayDeque<>();
  private @Nullable Visit innermost;
  private int depth;
  private int depthBeforeWaiting;

  /** How many of the objects on the stack do not exist yet. */
  private int unbuilt;

  private record Waiting(Runnable follow, int depth) {}

  /** One mapper's meeting with one object. */
  private static final class Visit {
    private final String mapper;
    private final Object source;
    private final @Nullable Object[] arguments;
    private @Nullable Object result;

    Visit(String mapper, Object source, @Nullable Object[] arguments) {
      this.mapper = mapper;
      this.source = source;
      this.arguments = arguments;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Visit visit
          && source == visit.source
          && mapper.equals(visit.mapper)
          && Arrays.equals(arguments, visit.arguments);
    }

    @Override
    public int hashCode() {
      return System.identityHashCode(source) * 31 + mapper.hashCode();
    }
  }

  private Links() {}

  /** Starts to remember objects, and says whether that was not yet so. */
  public static boolean open() {
    boolean outermost = CURRENT.get() == null;
    if (outermost) {
      CURRENT.set(new Links());
    }
    return outermost;
  }

  /** Forgets them, given what {@link #open} said. */
  public static void close(boolean outermost) {
    if (outermost) {
      CURRENT.remove();
    }
  }

  /**
   * What a mapper makes of an object, which it is asked for only the first time.
   *
   * @param type the name of the result's class
   * @param arguments the mapper's further ones
   */
  @SuppressWarnings("unchecked") // A mapper, and a class's name, stand for one type.
  public static <T> T once(
      String mapper, String type, Object source, Supplier<T> map, @Nullable Object... arguments) {
    Links links = CURRENT.get();
    if (links == null) {
      boolean outermost = open();
      try {
        return once(mapper, type, source, map, arguments);
      } catch (StackOverflowError e) {
        throw BadValue.from(e, "", "");
      } finally {
        close(outermost);
      }
    }
    T updated = updated(type, source);
    if (updated != null) {
      return updated;
    }
    Visit visit = new Visit(mapper, source, arguments);
    Visit earlier = links.visits.putIfAbsent(visit, visit);
    if (earlier == null) {
      return links.enter(visit, map);
    }
    if (earlier.result == null) {
      throw new BadValue(
          "cycle",
          null,
          "leads back to an object whose "
              + type.substring(type.lastIndexOf('.') + 1)
              + " needs this value in order to be built; remove or ignore the link back, or map to"
              + " a class that has a setter for it");
    }
    return (T) earlier.result;
  }

  private <T> T enter(Visit visit, Supplier<T> map) {
    Visit outer = innermost;
    innermost = visit;
    depth++;
    unbuilt++;
    boolean done = false;
    try {
      T result = map.get();
      built(visit, result);
      if (depth == 1) {
        followWaiting();
      }
      done = true;
      return result;
    } finally {
      innermost = outer;
      unbuilt -= visit.result == null ? 1 : 0;
      if (!done) {
        visits.remove(visit);
      }
      if (--depth == 0) {
        waiting.clear();
        depthBeforeWaiting = 0;
      }
    }
  }

  private void built(Visit visit, Object result) {
    unbuilt -= visit.result == null ? 1 : 0;
    visit.result = result;
  }

  private void followWaiting() {
    for (Waiting next = waiting.poll(); next != null; next = waiting.poll()) {
      if (next.depth > LONGEST_CHAIN) {
        throw new BadValue(
            "too-deep", null, "a chain of links is longer than " + LONGEST_CHAIN + " objects");
      }
      depthBeforeWaiting = next.depth;
      next.follow.run();
    }
  }

  /** Makes an object the result of the innermost {@link #once}, and then sets its links. */
  public static <T> T link(T result, Runnable follow) {
    Links links = CURRENT.get();
    links.built(requireNonNull(links.innermost), result);
    // A link may lead to an object that is waiting for this one, in its constructor.
    if (links.unbuilt > 0 || links.depth > DEEPEST_ON_STACK) {
      links.waiting.add(new Waiting(follow, links.depthBeforeWaiting + links.depth));
    } else {
      follow.run();
    }
    return result;
  }

  /** Notes that an object stands for a source from now on, as it is being updated from that. */
  public static void updating(String type, Object source, Object target) {
    Visit visit = new Visit(type, source, NO_ARGUMENTS);
    visit.result = target;
    CURRENT.get().visits.put(visit, visit);
  }

  /** The object that is being updated from a source, or null. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The name is the type's.
  public static <T> @Nullable T updated(String type, Object source) {
    Visit visit = CURRENT.get().visits.get(new Visit(type, source, NO_ARGUMENTS));
    return visit == null ? null : (T) visit.result;
  }
}
