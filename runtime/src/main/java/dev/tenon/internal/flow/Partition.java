package dev.tenon.internal.flow;

import dev.tenon.spi.Batch;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Some rows that have yet to be produced. Only one that was recorded, or misplaced, is opened
 * twice.
 */
public interface Partition<T> {
  Pump open(Channel<T> out);

  /**
   * Whether it started on a wrong guess. That is known once the partitions before it have ended.
   */
  default boolean isMisplaced() {
    return false;
  }

  /** Whether it must not be started before the partitions ahead of it have ended. */
  default boolean waitsItsTurn() {
    return false;
  }

  /** Many partitions as one, all on the caller's thread. */
  static <T> Partition<T> inTurn(List<Partition<T>> partitions) {
    return InOrder.of(partitions, new Pace(1, 0));
  }

  /** A partition that is made from this one, and so is misplaced or waits if this one does. */
  default <R> Partition<R> into(Partition<R> derived) {
    return derived.with(this::isMisplaced, waitsItsTurn());
  }

  default Partition<T> with(BooleanSupplier misplaced, boolean waitsItsTurn) {
    return new Partition<>() {
      @Override
      public boolean waitsItsTurn() {
        return waitsItsTurn;
      }

      @Override
      public Pump open(Channel<T> out) {
        return Partition.this.open(out);
      }

      @Override
      public boolean isMisplaced() {
        return misplaced.getAsBoolean();
      }
    };
  }

  /** Moves a partition's rows into a channel, a little at a time. */
  interface Pump extends AutoCloseable {
    /** Moves about a batch, and says whether more may follow. */
    boolean step();

    @Override
    default void close() {}

    /** This pump, with something to do once it has been closed. */
    default Pump closing(Runnable afterClose) {
      return new Pump() {
        @Override
        public boolean step() {
          return Pump.this.step();
        }

        @Override
        public void close() {
          Pump.this.close();
          afterClose.run();
        }
      };
    }

    /** This pump, with something to do when its last step has been taken. */
    default Pump then(Runnable atEnd) {
      return new Pump() {
        @Override
        public boolean step() {
          boolean more = Pump.this.step();
          if (!more) {
            atEnd.run();
          }
          return more;
        }

        @Override
        public void close() {
          Pump.this.close();
        }
      };
    }
  }

  /** This partition with each batch handled by an operator, and its problems passed on. */
  default Pump open(Consumer<Batch<T>> rows, Consumer<Notice> notices) {
    return open(Channel.of(rows, notices));
  }
}
