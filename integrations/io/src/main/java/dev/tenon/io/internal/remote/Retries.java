package dev.tenon.io.internal.remote;

import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Counts the failures of one request or one body, waits after each, and ends the run at last. */
final class Retries {
  private static final int MOST_ATTEMPTS = 5;
  private static final int MOST_TIME_OUTS = 2;
  private static final int MOST_RESUMPTIONS = 100;
  private static final long FIRST_WAIT_MILLIS = 100;

  private final String name;
  private int attempts;
  private int timeOuts;
  private int resumptions;

  Retries(String name) {
    this.name = name;
  }

  /**
   * The failure's own message is left out, as it may quote the request or the answer.
   *
   * @param broughtBytes whether the attempt got further than those before it
   */
  void after(IOException failure, boolean broughtBytes) {
    if (broughtBytes) {
      attempts = 0;
      timeOuts = 0;
      if (++resumptions > MOST_RESUMPTIONS) {
        throw ReadErrors.because(
            name, "the connection still broke after " + MOST_RESUMPTIONS + " resumptions");
      }
    } else if (failure instanceof SocketTimeoutException) {
      String reason = "timed out, as the server sent nothing for too long";
      if (++timeOuts >= MOST_TIME_OUTS) {
        throw giveUp(reason, attempts + 1);
      }
      after(reason, Duration.ZERO);
    } else {
      after(
          failure instanceof ConnectException
              ? "cannot connect to the server"
              : "the connection broke before the answer was complete",
          Duration.ZERO);
    }
  }

  void after(String reason, Duration leastWait) {
    if (++attempts >= MOST_ATTEMPTS) {
      throw giveUp(reason, attempts);
    }
    long backOff = FIRST_WAIT_MILLIS << (attempts - 1);
    try {
      // Partly by chance, so that threads which failed together do not come back together.
      Thread.sleep(
          Math.max(leastWait.toMillis(), backOff + ThreadLocalRandom.current().nextLong(backOff)));
    } catch (InterruptedException e) {
      throw ReadErrors.interrupted();
    }
  }

  private RuntimeException giveUp(String reason, int tries) {
    return ReadErrors.because(name, reason + "; tried " + tries + " times");
  }
}
