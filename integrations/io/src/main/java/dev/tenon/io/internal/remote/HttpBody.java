package dev.tenon.io.internal.remote;

import java.io.IOException;
import java.io.InputStream;
import java.net.SocketTimeoutException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Flow;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/** The body of an answer. The JDK's own stream would wait for ever on one that stalls. */
final class HttpBody extends InputStream implements Flow.Subscriber<List<ByteBuffer>> {
  private static final int DELIVERIES_AHEAD = 16;

  private final Duration timeout;
  private final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
  private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
  private final Queue<ByteBuffer> unread = new ArrayDeque<>();
  private boolean hasEnded;

  private sealed interface Event {}

  private record Delivery(List<ByteBuffer> buffers) implements Event {}

  private record End(boolean isWhole) implements Event {}

  HttpBody(Duration timeout) {
    this.timeout = timeout;
  }

  @Override
  public void onSubscribe(Flow.Subscription given) {
    subscription.complete(given);
    given.request(DELIVERIES_AHEAD);
  }

  @Override
  public void onNext(List<ByteBuffer> buffers) {
    events.add(new Delivery(buffers));
  }

  @Override
  public void onError(Throwable failure) {
    events.add(new End(false));
  }

  @Override
  public void onComplete() {
    events.add(new End(true));
  }

  @Override
  public int read(byte[] into, int from, int most) throws IOException {
    while (unread.isEmpty() && !hasEnded) {
      await();
    }
    int count = 0;
    while (count < most && !unread.isEmpty()) {
      ByteBuffer next = unread.element();
      int taken = Math.min(most - count, next.remaining());
      next.get(into, from + count, taken);
      count += taken;
      if (!next.hasRemaining()) {
        unread.remove();
      }
    }
    return count == 0 && most > 0 ? -1 : count;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  private void await() throws IOException {
    Event event;
    try {
      event = events.poll(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      throw ReadErrors.interrupted();
    }
    if (event instanceof Delivery delivery) {
      delivery.buffers.stream().filter(ByteBuffer::hasRemaining).forEach(unread::add);
      subscription.join().request(1);
    } else if (event instanceof End end) {
      if (!end.isWhole) {
        throw new IOException("the body was cut short");
      }
      hasEnded = true;
    } else {
      throw new SocketTimeoutException();
    }
  }

  /** The connection serves another request only if the body has been read to its end. */
  @Override
  public void close() {
    if (!hasEnded) {
      CompletableFuture<?> unused = subscription.thenAccept(Flow.Subscription::cancel);
    }
  }
}
