package dev.tenon.processor.typed;

import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Which rows of another collection belong to a row. It says nothing of how they are found, which
 * {@code plan} decides. {@link Flow.JoinInput} is where the other rows end, and {@link RowOp.Match}
 * where a row meets them. Two joins are the same only if they are the same object.
 */
public final class Join {

  /** What becomes of a row and its matches, which come in their own order. */
  public enum Kind {
    /** It goes on once for each. */
    INNER,
    /** The same, or once with an absent one if it has none. */
    LEFT,
    /** It goes on with its only match or an absent one. A second ends the run. */
    SINGLE,
    /**
     * It goes on with the last of the matches that are nearest to the first bound, or an absent
     * one.
     */
    NEAREST,
    /** It goes on only if it has one. */
    SEMI,
    /** It goes on only if it has none. */
    ANTI
  }

  /**
   * One side's keys. A row with an absent one matches nothing.
   *
   * @param views the keys as the row has them
   * @param keys the same where they are all present
   */
  public record Keys(List<Expr> views, List<GroupKey> keys) {

    public Expr arePresent() {
      return Exprs.allPresent(views);
    }

    List<Expr> operands() {
      return Stream.concat(views.stream(), keys.stream().map(GroupKey::canonical)).toList();
    }
  }

  /** That an order holds from a view of the other row to one of this row. Neither may be absent. */
  public record Bound(Expr theirs, Comparison order, Expr own) {
    /** The same, as the other side sees it. */
    public Bound reversed() {
      return new Bound(own, order.mirrored(), theirs);
    }
  }

  /**
   * The other collection.
   *
   * @param rows its flow, and what a match takes from each row
   * @param staged whether an engine runs it, and so knows where each row came from
   */
  public record Input(String name, Flow.Feed rows, Keys keys, boolean staged) {}

  private final Kind kind;
  private final Input other;
  private final Keys keys;
  private final List<Bound> bounds;
  private final Var candidate;
  private final Var match;
  private final Expr condition;
  private final Expr shownKeys;
  private final Site site;

  /**
   * A join on equal keys and on bounds, of which there may be none.
   *
   * @param condition what else a match must satisfy, given a variable for what it takes from the
   *     other row
   * @param shownKeys the row's keys, as text for a message
   */
  public Join(
      Kind kind,
      Input other,
      Keys keys,
      List<Bound> bounds,
      UnaryOperator<Expr> condition,
      Expr shownKeys,
      Site site) {
    Type taken = other.rows.row().type();
    this.kind = kind;
    this.other = other;
    this.keys = keys;
    this.bounds = bounds;
    this.candidate = new Var(other.name + (kind == Kind.INNER ? "Match" : "Candidate"), taken);
    this.match = kind == Kind.INNER ? candidate : new Var(other.name + "Match", taken.optional());
    this.condition = condition.apply(candidate);
    this.shownKeys = shownKeys;
    this.site = site;
  }

  public Kind kind() {
    return kind;
  }

  public Input other() {
    return other;
  }

  public Keys keys() {
    return keys;
  }

  public List<Bound> bounds() {
    return bounds;
  }

  /** Another row with equal keys, as the further condition sees it. */
  public Var candidate() {
    return candidate;
  }

  /** The other row, as what follows the join sees it. */
  public Var match() {
    return match;
  }

  public Expr condition() {
    return condition;
  }

  public Expr shownKeys() {
    return shownKeys;
  }

  public Site site() {
    return site;
  }
}
