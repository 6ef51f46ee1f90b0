package dev.tenon;

/**
 * Hears of each {@linkplain Engine#run(Writes) run into sinks}, on the caller's thread. What it
 * throws is logged, and never changes the run's result.
 */
@FunctionalInterface
public interface RunListener {
  /** Called before anything is read. It gives what is to hear of this run's end. */
  Ending started(Writes writes);

  /** Hears how one run ended. */
  interface Ending {
    /** Every sink has committed. */
    void succeeded(RunReport report);

    /** The run is about to throw this. */
    void failed(Throwable failure);
  }
}
